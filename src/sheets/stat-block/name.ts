import { entryNamed } from '../../game/effects/catalogue.ts';
import type { DraftEntry } from '../draft.ts';
import { CATALOGUE, mentionsIn } from '../known.ts';
import { keyOf, TRAIT_KEYS } from '../labels.ts';
import { isFamily } from '../programs/origins.ts';
import { WEIGHT } from './evidence.ts';
import { labelled, NEXT_LABEL } from './fields.ts';
import type { ScoredLine } from './numbers.ts';
import { isSchool } from './school.ts';
import { scan } from './scores.ts';
import { numberOf, type SourceLine } from './wrapping.ts';

const TITLE =
  /^(?:(?:l5r|7th sea|legend of the five rings)\b.*|(?:character |rpg )?(?:sheet|stats|stat block|statistics|information)|rings?|traits?|rings (?:and|&) traits|skills?|knacks|(?:dis)?advantages|techniques|spells|equipment|(?:his |her |my )?(?:horse|mount|steed|pony))(?: edit)?:?$/i;
const NAME_END =
  /, |['’]s page| played by| [–—-] |: ?|\. (?=\S+ \d)| is an? | (?:first|fourth|\d\w\w) edition| ?\[| \((?=[^()]{0,60}(?:\d|hero|villain|henchman|clan|bushi|deceased|dead|npc|retired))/i;
const NO_NAME =
  /^(?:(?:name|school|clan|family|player|hono(?:u)?r|glory|status|(?:sample )?npc)\b|(?:\S+ ){6}\S+$|["“].*["”]$|\P{L}+$)|[.!?]$|\brank \d|^\S+ clan$/iu;
/** As in The Way of the Crane, or Speed of Lightning. */
const TECHNIQUE = /^(?:the )?[\p{L}']+(?: [\p{L}']+)? of /iu;

export function traitsOn({ scores }: Pick<ScoredLine, 'scores'>): string[] {
  return scores.flatMap(({ key, weight }) => (weight > WEIGHT.prose && TRAIT_KEYS.includes(key) ? key : []));
}

/** The name that a line opens with, before any title, school or scores. */
export function leadingName(line: SourceLine & Pick<ScoredLine, 'scores'>): string | undefined {
  const { text } = line;
  const [head = '', rest = ''] = text.split(NAME_END);
  const name = head
    .split(NEXT_LABEL)[0]
    ?.replace(/^about /i, '')
    .trim();
  if (!name || name.length > 60 || keyOf(name) || TITLE.test(text) || TITLE.test(name)) return undefined;
  const isLabel =
    text[head.length] === ':' &&
    rest &&
    !line.scores.some(({ key }) => TRAIT_KEYS.includes(key)) &&
    !isSchool(rest);
  const isOther = isLabel || NO_NAME.test(name) || scan({ ...line, text: name }).length > 0;
  const isTechnique = (TECHNIQUE.test(name) && !ofFamily(name)) || mentionsIn(name)[0]?.kind === 'technique';
  return isOther || isSchool(name) || entryNamed(CATALOGUE, name) || isTechnique ? undefined : name;
}

export function ofFamily(name: string): boolean {
  return isFamily(name.split(' ')[0] ?? '');
}

/** A labelled name, or else one that stands above the Traits. Below the school's own line it takes a family to tell one. */
export function nameOf(lines: readonly ScoredLine[]): DraftEntry | undefined {
  const first = lines.findIndex(({ scores }) => scores.some(({ key }) => TRAIT_KEYS.includes(key)));
  const top = lines.slice(0, Math.min(6, first + 1));
  const headed = lines.filter(
    ({ text }, at) =>
      at < top.length ||
      /(?:^|\t)(?:character )?name\s?[:=]/i.test(text) ||
      (at < first && /^name (?!clan|school|rank|trait|cost)/i.test(text)),
  );
  const [field] = labelled(headed, '(?:character |full )?name(?!\\s(?:clan|school)\\b)|character(?=:)');
  if (field) return { key: 'name', value: field.text.replace(/,? rank \d.*/i, ''), line: field.line };
  const namesIn = (some: readonly ScoredLine[]): { key: string; value: string; line: number }[] =>
    some.flatMap((line) => {
      const value = leadingName(line);
      return value ? { key: 'name', value, line: numberOf(line) } : [];
    });
  const school = top.findIndex(({ text }) => isSchool(text));
  const isWhole = ({ value }: { value: string }): boolean =>
    ofFamily(value) && / (?!(?:family|clan|blade|ancestor)$)/i.test(value);
  const [plain] = namesIn(school < 0 ? top : top.slice(0, school));
  // A player's name, a title or a sentence may come before a samurai's.
  const within = top.flatMap((line) =>
    [...line.text.matchAll(/(?<=^|[:–—-] |as )\p{Lu}\p{L}+ \p{Lu}\p{L}+(?:-\p{L}+)?/gu)].flatMap(([value]) =>
      isWhole({ value }) && !isSchool(value) && !mentionsIn(line.text).length
        ? { key: 'name', value, line: numberOf(line) }
        : [],
    ),
  );
  const isBetter = ({ line }: { line: number }): boolean =>
    !plain || line === plain.line || / \p{Ll}{3}/u.test(plain.value);
  const above = namesIn(top).find(isWhole) ?? within.find(isBetter) ?? plain;
  const [title] = labelled(top, '(?:title|(?:sample )?npc)(?=:)');
  if (!above && title)
    return { key: 'name', value: title.text.replace(/^"|"$|\. \S+$/g, ''), line: title.line };
  // Some sites put the name at the foot of the page.
  const below = above
    ? undefined
    : namesIn(lines.slice(-3).filter(({ text }) => /^\S+ \S+$/.test(text))).find(isWhole);
  return above ?? (below && { ...below, note: `The name was taken from line ${below.line}.` });
}
