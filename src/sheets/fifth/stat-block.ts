import { capitalised, listed } from '../../common/words.ts';
import { abilityNamed, SCHOOLS } from '../../rules/l5r-5e/abilities.ts';
import { RINGS } from '../../rules/l5r-5e/sheet.ts';
import { badSheet, type Draft, type DraftEntry, type Find, refuseCrowds } from '../draft.ts';
import { OF_ANOTHER } from '../stat-block/school.ts';
import { numberOf, type SourceLine } from '../stat-block/wrapping.ts';
import { FIFTH, fifthKey, isFifth, LIST_KEYS, resistanceOf, SUITS, tidyName } from './labels.ts';
import { techniquesIn } from './native.ts';
import { firstOfEach, scoresIn } from './scores.ts';

const KIND = /^(?:adversary|minion)\b(?!\s?:)|\b(?:ADVERSARY|MINION)\b|\((?:[Aa]dversary|[Mm]inion)\)/;
const HEADING =
  /^(?:favou?red )?(?:weapons?|gear|equipment|outfit|inventory|stuff|items|possessions|belongings|carrying|wearing|armou?r|skills?|rings|societal|personal|derived|attributes|demeanou?r|ninj[oō]|giri|background|history|notes?|description|appearance|relationships|titles?|rituals?|invocations?|curriculum|advancements?|xp|experience|wish ?list|planned|to (?:buy|learn))\b/i;
const NOT_YET = /\b(?:curriculum|wish ?list|plan(?:ned|s)?|wants?|next|to (?:buy|learn)|not yet)\b/i;
const LEFT_BEHIND = /\b(?:left|at home|stored|in storage|lost|sold)\b/i;
const LONGEST_NAME = 60;

export function isFifthBlock(text: string): boolean {
  return isFifth((labels) =>
    new RegExp(
      `\\b(?:${labels})\\b(?: ?\\([^()]{0,40}\\))?[^\\w+]{0,8}[\\d●]|(?:^|\\t)(?:${labels})(?:\\t|$)`,
      'im',
    ).test(text),
  );
}

function isRing({ key }: DraftEntry): boolean {
  return RINGS.some((ring) => ring === key);
}

function isName({ text }: SourceLine): boolean {
  return (
    /^name\s?:/i.test(text) ||
    (/^\p{Lu}[^\d:]{1,60}$/u.test(text) &&
      !HEADING.test(text) &&
      !fifthKey(text) &&
      !abilityNamed(text) &&
      !/\.$/.test(text))
  );
}

/** Each duelist has five rings, and begins at the last name above them that stands apart. */
function blocksOf(lines: readonly SourceLine[]): SourceLine[][] {
  const rings = scoresIn(lines).filter(isRing);
  const sets = rings.filter((_, at) => new Set(rings.slice(at, at + 5).map(({ key }) => key)).size === 5);
  const starts = [0];
  let last = 0;
  for (const set of sets) {
    const at = rings.indexOf(set);
    if (at < last) continue;
    const between = (line: SourceLine): boolean =>
      numberOf(line) > (rings[last - 1]?.line ?? Number.POSITIVE_INFINITY) &&
      numberOf(line) <= (set.line ?? 0);
    const opens = (line: SourceLine, index: number): boolean =>
      between(line) &&
      isName(line) &&
      (!lines[index - 1]?.text || /^name/i.test(line.text) || KIND.test(lines[index + 1]?.text ?? ''));
    const start = lines.findLastIndex(opens);
    if (start > 0) refuseCrowds(starts.push(start));
    last = at + 5;
  }
  return starts.map((start, at) => lines.slice(start, starts[at + 1]));
}

function field(lines: readonly SourceLine[], label: string): Omit<DraftEntry, 'key'> | undefined {
  const pattern = new RegExp(
    `(?:^|\\t|[,;.] )(?:${label})\\s?[:\\t]\\s?([^\\t]+?)(?=\\t|[,;]? \\p{L}+(?: rank)?:|$)`,
    'iu',
  );
  const line = lines.find(({ text }) => pattern.test(text));
  return line && { value: pattern.exec(line.text)?.[1], line: numberOf(line) };
}

function identityIn(lines: readonly SourceLine[], top: readonly SourceLine[]): DraftEntry[] {
  const title = top.find(
    ({ text }) => /\p{L}/u.test(text) && !/^(?:l5r|legend of|character sheet)/i.test(text),
  );
  const heading = title?.text
    .split(/\t| [–—-] | \(|:/)[0]
    ?.replace(KIND, '')
    .trim();
  const isTitled =
    title &&
    heading &&
    heading.length <= LONGEST_NAME &&
    !fifthKey(heading) &&
    !HEADING.test(heading) &&
    !scoresIn([{ ...title, text: heading }]).length;
  const name =
    field(lines, '(?:character )?name') ??
    (isTitled
      ? { value: tidyName(heading), line: numberOf(title) }
      : { value: 'Unnamed duelist', note: 'No name was found. Put it on the first line.' });
  const named = top.flatMap((line) => {
    const known = SCHOOLS.find((school) =>
      new RegExp(school.split(/[ -]/).slice(0, 2).join('[ -]'), 'i').test(line.text),
    );
    const [, titled, ranked] =
      / [–—-] ((?:\p{Lu}[\p{L}-]+ ){2,4})(?:[Rr]ank )?([1-6])$/u.exec(line.text) ?? [];
    const value = known ?? /(?:\p{Lu}[\p{L}-]+ ){2,4}(?=School\b)/u.exec(line.text)?.[0] ?? titled;
    const rank =
      /(?:school|rank|duelist|defender|adept|commander|guardian)\W{1,3}(\d)\b/i.exec(line.text)?.[1] ??
      ranked ??
      '';
    return value && !OF_ANOTHER.test(line.text) ? { value: `${value} ${rank}`, line: numberOf(line) } : [];
  });
  const school = field(lines, 'school(?: ?(?:\\/|and|&) ?rank)?') ?? named[0];
  const clan = field(lines, 'clan') ?? {
    value: /(\p{Lu}\p{Ll}+) Clan\b/u.exec(top.map(({ text }) => text).join('\n'))?.[1],
  };
  return [
    { key: 'name', ...name },
    { key: 'clan', ...clan },
    ...(school ? [{ key: 'school', ...school }] : []),
  ];
}

/** The lists of techniques, advantages and disadvantages, each under its heading. */
function listsIn(lines: readonly SourceLine[]): { entries: DraftEntry[]; within: Set<SourceLine> } {
  const [entries, within]: [DraftEntry[], Set<SourceLine>] = [[], new Set()];
  let key: string | undefined;
  for (const [at, line] of lines.entries()) {
    const [, label = line.text, rest = ''] = /^([^:\t]{1,40})[:\t]\s?(.*)/.exec(line.text) ?? [];
    const headed = [label, ...label.split(/ (?:and|&) |\/|\(/)]
      .map(fifthKey)
      .find((each) => each && LIST_KEYS.includes(each) && each !== 'weapons');
    const isScore = !abilityNamed(line.text) && !/\(|rank/i.test(line.text) && scoresIn([line]).length > 0;
    if (headed && !NOT_YET.test(label)) key = headed;
    else if (HEADING.test(line.text) || isScore || fifthKey(label) || NOT_YET.test(label)) key = undefined;
    if (!key || !line.text) continue;
    within.add(line);
    const text = (headed ? rest : line.text)
      .replace(/^rank \d\W+/i, '')
      .replace(/\([^()]*\)|\[[^[\]]*\]/g, '');
    // A name may have its rules after it, and rules may run on below.
    const [head = ''] = text.split(/(?<!cut): | [–—-] |\. /i);
    const isRules = /^\p{Ll}|\.$/u.test(head) && !abilityNamed(head.slice(0, LONGEST_NAME));
    const names =
      isRules && !headed
        ? []
        : head
            .split(/[,;\t]/)
            .map((name) => name.trim())
            .filter((name) => /^\p{Lu}/u.test(name) && name.split(' ').length < 7 && !/^none/i.test(name));
    const isApart = !headed && !lines[at - 1]?.text && key !== 'techniques' && !/[:(]/.test(line.text);
    if (names.length && !NOT_YET.test(line.text.slice(0, head.length + 20)) && !isApart)
      entries.push({ key, value: names.map(tidyName), line: numberOf(line) });
  }
  return { entries, within };
}

/** What is worn, or else the best that is carried. */
function armorIn(lines: readonly SourceLine[]): DraftEntry[] {
  const suits = lines.flatMap((line) =>
    line.text.split(/[,;](?![^(]*\))/).flatMap((item) => {
      const stated =
        /(?:physical(?: resistance)?|(?<!supernatural )resistance|^armou?r)\W{1,3}(\d+)|(\d+) physical/i.exec(
          item,
        );
      const named = [...item.matchAll(SUITS)].find(
        ([whole]) => /\s/.test(whole) || /armou?r/i.test(line.text),
      )?.[1];
      const value = stated ? Number(stated[1] ?? stated[2]) : named && resistanceOf(named);
      const isWorn =
        /^[^:]*(?:equipped|worn|wearing)/i.test(line.text) || /\b(?:equipped|worn)\b/i.test(item);
      return typeof value === 'number' && !LEFT_BEHIND.test(item)
        ? { key: 'armor', value, line: numberOf(line), isWorn }
        : [];
    }),
  );
  return suits.sort((x, y) => Number(y.isWorn) - Number(x.isWorn) || y.value - x.value).slice(0, 1);
}

function blockDraft(lines: readonly SourceLine[]): Draft {
  const { entries: lists, within } = listsIn(lines);
  const plain = lines.filter((line) => !within.has(line));
  const all = scoresIn(plain);
  const firstRing = all.find(isRing)?.line ?? 0;
  const lacking = RINGS.filter((ring) => !all.some(({ key }) => key === ring)).map(capitalised);
  if (lacking.length)
    throw badSheet(
      `This fifth-edition stat block lacks ${listed(lacking)}. In print the rings are pictures, which are lost in copying. Add a line such as: Air 2, Earth 3, Fire 3, Water 2, Void 2.`,
    );
  const top = plain.filter((line, at) => at < 2 || numberOf(line) <= firstRing);
  const isMinion = top.some(({ text }) => KIND.test(text) && /minion/i.test(text));
  const scores = firstOfEach(all);
  const finds: Find[] = lines.flatMap((line) => techniquesIn(line.text, numberOf(line)));
  const points =
    isMinion && !scores.some(({ key }) => key === 'void-points') ? [{ key: 'void-points', value: 0 }] : [];
  const skills = ['melee', 'meditation', 'fitness'].flatMap((key): Find[] => {
    const line = plain.find(
      ({ text }) => new RegExp(`\\b${key}\\b(?!.*check)`, 'i').test(text) && !/range|damage/i.test(text),
    );
    return line && !scores.some((each) => each.key === key || each.key === 'martial')
      ? [{ key, label: `${capitalised(key)} 1`, value: 1, line: numberOf(line) }]
      : [];
  });
  return {
    entries: [...identityIn(plain, top), ...scores, ...points, ...lists, ...armorIn(plain)],
    ignored: [],
    notes: [],
    finds: [...finds, ...skills],
    rules: FIFTH,
  };
}

export function fifthBlockDrafts(lines: readonly SourceLine[]): Draft[] {
  return blocksOf(lines).map(blockDraft);
}
