import { quoted } from '../../common/words.ts';
import type { DraftEntry } from '../draft.ts';
import {
  emphasesIn,
  labelOf,
  NUMBER_KEYS,
  RING_KEYS,
  SIDE_KEYS,
  SIDE_RANKS,
  SKILL_KEYS,
  TRAIT_KEYS,
  words,
} from '../labels.ts';
import { type Finding, WEIGHT } from './evidence.ts';
import { isDice, isWord, keyIn, type Label, labelAt, numberIn, type Tokens, tokensOf } from './tokens.ts';
import { numberOf, type SourceLine } from './wrapping.ts';

/** A label with its number. */
export interface Score extends Finding {
  /** It follows some other name, as the Trait of a skill or an advantage does. */
  readonly isTrailing?: boolean;
  readonly opensLine?: boolean;
  /** It was bought on top of a skill's first ranks. */
  readonly isBought?: boolean;
}

/** A label in its line, with the place of its number. */
interface Spot {
  readonly tokens: Tokens;
  readonly label: Label;
  readonly place: number;
  readonly value: number;
}

const SIDES = SIDE_RANKS.map(({ key }) => key);
const WANTED = [...NUMBER_KEYS, ...SIDES, 'honor', 'glory', 'skill'];
const NOT_BEFORE_A_LABEL =
  words(`of the your his her their its if per at to by add spend than from honor honour glory
  status taint infamy wound technique mastery spell max maximum next great double lore doubt weakness blessing potential
  starting base full`);
const BEFORE_A_RANK = words(
  'rank ranks level lvl assess various varies vod voi skill school emphasis emphases focus assessment katana',
);
const GROUP = /^(?:traits?|rings?|stats|skills?|knacks|current)$/i;
const OTHER_ARMS =
  /arch|bow|firearm|pistol|musket|dirty|pugil|wrestl|jiu|knife|tanto|polearm|yari|spear|staff|whip|buckler|shield|panzer|fan|improv|unarmed/i;
const OTHER_SWORDS = /fencing|heavy/i;
const LOOSE =
  /\b((?<!(?:one|two|three|any|of|lore):? )(?:bugei|weapon|combat|martial)(?: skills)?|(?:all|every)(?: other| relevant| school)* skills?|(?<!(?:lore|craft|of|short):? )(?:swords?(?:manship|play)?|katana|duell?ing))(?: \([^()]{0,30}\))?(?:[\s:=]|are|at|rank){1,5}(10|[1-9])\b(?![./]\d| ?(?:koku|xp|p))/gi;
const COVERED = {
  iaijutsu: /^(?!sword|katana|weapon)/i,
  kenjutsu: /^(?!duel)/i,
  defense: /^(?!sword|katana|weapon|duel)/i,
};

/** With a doubt about how it was read. */
function doubted(score: Score, doubt: string, changes: Partial<Score> = {}): Score[] {
  return [{ ...score, ...changes, doubt }];
}

function isSkill({ key }: Label): boolean {
  return key === 'skill' || SKILL_KEYS.includes(key) || (SIDES.includes(key) && key !== 'taint');
}

/** What may stand about a skill's rank: its Trait, its roll and its emphases. */
function isSkillDetail(token: string): boolean {
  const key = keyIn(token) ?? '';
  const isTrait = (TRAIT_KEYS.includes(key) && !RING_KEYS.includes(key)) || /^[a-z/]$/i.test(token);
  return isTrait || isDice(token) || BEFORE_A_RANK.includes(token.toLowerCase());
}

/** The place of the first token after a label that is not mere padding before its value. */
function valuePlace(tokens: Tokens, from: number, isOfSkill: boolean): number {
  let index = from;
  for (let token = tokens[index]; token && index < from + 40; token = tokens[index]) {
    const length = '(['.includes(token)
      ? tokens.slice(index, index + 24).findIndex((each) => ')]'.includes(each))
      : 0;
    const isAlone =
      length === 2 && numberIn(tokens[index + 1]) !== undefined && numberIn(tokens[index + 3]) === undefined;
    if (isAlone || (length === 3 && /^rank$/i.test(tokens[index + 1] ?? '') && isOfSkill))
      return index + length - 1;
    const listsEmphases = token === ',' && /^(?:focus|ass?ess?ment)$/i.test(tokens[index + 1] ?? '');
    const isPadding =
      ':\t.='.includes(token) ||
      /^(?:rank|is|are)$/i.test(token) ||
      (isOfSkill && (isSkillDetail(token) || listsEmphases));
    if (length <= 0 && !isPadding) break;
    index += Math.max(0, length) + 1;
  }
  return index;
}

/** Whether the numbers stand before their labels, as in `3 Earth, 2 Water`. */
function numbersLead(tokens: Tokens): boolean {
  if (numberIn(tokens[0]) === undefined || !labelAt(tokens, tokens[1] === '\t' ? 2 : 1)) return false;
  const last = tokens.findLastIndex((token) => isWord(token) && keyIn(token));
  return numberIn(tokens[valuePlace(tokens, last + 1, false)]) === undefined || tokens[last + 1] === '(';
}

/** The word before a label, with nothing but these marks between them. */
function wordBefore(tokens: Tokens, start: number, marks: string): string {
  const token = tokens.slice(Math.max(0, start - 3), start).findLast((each) => !marks.includes(each));
  return isWord(token) ? token.toLowerCase() : '';
}

function isInFormula({ tokens, label, place }: Spot): boolean {
  const [after, next] = [tokens[place + 1], tokens[place + 2]];
  const isJoined =
    tokens[label.start - 1] === '/' &&
    isWord(tokens[label.start - 2]) &&
    !/^(?:school|clan)$/i.test(tokens[label.start - 2] ?? '');
  return (
    /^[+×]$/.test(tokens[label.start - 1] ?? '') ||
    after === '×' ||
    (after === '+' && isWord(next)) ||
    (isJoined && !isSkill(label))
  );
}

/** `1+2`, `1+2 = 3`, `2 → 3` and `2 (now 3)` are each 3. In `2 (3)`, `2/3` and `2 (+1)` either may be meant. */
function summed({ tokens, label, place, value }: Spot): Pick<DraftEntry, 'value' | 'doubt'> {
  const after = tokens.slice(place + 1, place + 6).join(' ');
  const [, now] = /^\( now (\d)\b/i.exec(after) ?? [];
  if (now) return { value: Number(now) };
  const second =
    TRAIT_KEYS.includes(label.key) && label.key !== 'void'
      ? /^(?:\/ \d\b|\( (?:\d \/ )?\d \))/
      : /^\( \+ \d \)/;
  if (
    second
      .exec(after)?.[0]
      .match(/\d/g)
      ?.some((each) => Number(each) !== value || isSkill(label))
  )
    return { value, doubt: `${labelOf(label.key)} has more than one number, and ${value} was taken.` };
  let [total, at] = [value, place + 1];
  for (
    let next = numberIn(tokens[at + 1]);
    next !== undefined && /^[+=→]$/.test(tokens[at] ?? '');
    next = numberIn(tokens[at + 1])
  ) {
    total = tokens[at] === '+' ? total + next : next;
    at += 2;
  }
  if (total === value || total > 10) return { value };
  return {
    value: total,
    doubt: `${labelOf(label.key)} ${tokens.slice(place, at).join('')} was read as ${total}.`,
  };
}

/** A bare Rank also heads techniques and wound levels, so it is a field only where it stands alone. */
function rankWeight({ tokens, label, place }: Spot): number {
  const [before = '', after = '\t', next] = [tokens[label.start - 1], tokens[place + 1], place + 2];
  const isByInsight = tokens.some((token) => /^insight$/i.test(token));
  const isOpen = before === '(' ? isByInsight : !isWord(before) || tokens[label.end] === ':';
  const isClosed = ',;\t.)/'.includes(after)
    ? after !== '\t' || numberIn(tokens[next]) === undefined
    : (after === '(' && (isByInsight || tokens[label.end] === ':' || Number(tokens[next]) > 10)) ||
      (isWord(after) &&
        (tokens[next] === ':' || keyIn(after) !== undefined) &&
        numberIn(tokens[valuePlace(tokens, next, false)]) !== undefined) ||
      (tokens[label.end] === ':' && tokens.slice(next, next + 2).includes(':') && isWord(after));
  return isOpen && isClosed ? WEIGHT.aside : WEIGHT.prose;
}

function weightOf(spot: Spot): number {
  const { tokens, label, place } = spot;
  if (label.spelling === 'far') return WEIGHT.guess;
  if (/^rank$/i.test(label.text)) return rankWeight(spot);
  // A mastery is explained as `Kenjutsu 3: +1k0 damage`, and a ring heads its Traits as `Air 3: Reflexes 4`.
  if (isSkill(label) && tokens[place + 1] === ':') return WEIGHT.prose;
  const before = tokens[label.start - 1];
  const isOpen = !isWord(before) || GROUP.test(before) || tokens[label.end] === ':' || place < label.start;
  return isOpen && label.spelling === 'right' ? WEIGHT.field : WEIGHT.aside;
}

function emphasesAbout({ tokens, label, place }: Spot): DraftEntry[] {
  const from = Math.max(place + 1, label.end);
  let depth = 0;
  const after = tokens.slice(from, from + 24);
  const end = after.findIndex((token, at) => {
    depth += Number('(['.includes(token)) - Number(')]'.includes(token));
    // A katana that is next in a list, or has dice after it, is the sword itself.
    if (
      !depth &&
      /^katana$/i.test(token) &&
      !isWord(after[at - 1]) &&
      after.slice(at + 1, at + (isWord(after[at + 1]) ? 1 : 3)).some((each) => /^\d+k/i.test(each))
    )
      return true;
    const endsSkill =
      numberIn(token) !== undefined ||
      (label.key === 'kenjutsu' && ',;.'.includes(token) && !/^emph/i.test(after[at + 1] ?? ''));
    return isWord(token)
      ? !(depth > 0 && (token.length > 7 || label.key === 'kenjutsu')) && !isSkillDetail(token)
      : !depth && endsSkill;
  });
  return emphasesIn(
    [...tokens.slice(label.end, place), ...after.slice(0, end < 0 ? undefined : end)].join(' '),
    label.key,
  );
}

function knackScores(score: Score, { tokens, label, place }: Spot): Score[] {
  const heading = tokens.slice(
    0,
    Math.max(
      Number(!keyIn(tokens[0] ?? '') && keyIn(tokens[1] ?? '') === 'attack'),
      tokens.slice(0, 4).indexOf(':'),
    ),
  );
  const bracket = tokens.slice(label.end, place).filter(isWord);
  const weapon = (bracket.length ? bracket : heading).join(' ');
  if (OTHER_ARMS.test(weapon)) return [];
  if (!OTHER_SWORDS.test(weapon) || SIDES.includes(label.key)) return [score];
  const doubt = `${labelOf(label.key)} with ${quoted(weapon)} stands in for the katana's.`;
  return doubted(score, doubt, { weight: WEIGHT.aside });
}

/** A bare "Wounds" more often heads a table of wound levels, or the most that can be borne, than wounds taken. */
function woundScores(score: Score, { tokens, place, value }: Spot, nextLine: string): Score[] {
  const after = tokens.slice(place + 1, place + 4).join('');
  const isOutOf = Number(/^\/(\d+)(?:$|[^/\d])/.exec(after)?.[1]) > value;
  const isTable =
    !isOutOf && tokens.slice(place + 1, place + 3).some((token) => /^[:(,+/\d]|^healthy/i.test(token));
  if (isTable || /^(?:\d|nicked|healthy)/i.test(nextLine) || score.weight < WEIGHT.field) return [];
  if (value >= 30 && !isOutOf)
    return doubted(score, `Wounds ${value} was read as the most that can be borne.`, { value: 0 });
  return value ? doubted(score, `Wounds ${value} was read as wounds already taken.`) : [score];
}

/** `3 (2 left)` and `3 (1 spent)` */
function pointsLeft({ tokens, place, value }: Spot): number | undefined {
  const [, points, spent] =
    /^\( (\d+) (?:points? \)|(?:points? )?(?:left|remain|(spent|used)))/i.exec(
      tokens.slice(place + 1, place + 5).join(' '),
    ) ?? [];
  return points === undefined ? undefined : spent ? value - Number(points) : Number(points);
}

function voidScores(score: Score, spot: Spot): Score[] {
  const { tokens, place, value } = spot;
  const most = tokens[place + 1] === '/' ? numberIn(tokens[place + 2]) : undefined;
  const left = most === undefined ? pointsLeft(spot) : Math.min(value, most);
  const ring = most === undefined ? score : { ...score, value: Math.max(value, most) };
  return left === undefined
    ? [ring]
    : [ring, { ...score, key: 'void-points', value: left, weight: WEIGHT.aside }];
}

function scoresAt(spot: Spot, line: number, nextLine: string): Score[] {
  const { tokens, label, value } = spot;
  const { key, text, spelling } = label;
  const isRanked = isSkill(label) || TRAIT_KEYS.includes(key);
  const score: Score = {
    ...{ key, value, line, weight: weightOf(spot) },
    ...(spelling !== 'right' && {
      [spelling === 'far' ? 'doubt' : 'note']: `${quoted(text)} was read as ${labelOf(key)}.`,
    }),
    ...((isRanked || key === 'honor') && spot.place > label.start && summed(spot)),
    opensLine: label.start === 0,
    isTrailing: !/^(?:|traits?|rings?|stats|air|earth|fire|water)$/.test(
      wordBefore(tokens, label.start, ':(\t'),
    ),
  };
  if (key === 'glory')
    return value <= 100 && score.weight === WEIGHT.field
      ? [{ ...score, value: value >= 11 ? value / 10 : Math.min(10, value) }]
      : [];
  if (key === 'honor' && value > 10 && value <= 100 && score.weight === WEIGHT.field)
    return doubted(score, `Honor ${value} was read as points, or Honor ${value / 10}.`, {
      value: value / 10,
    });
  const isUnlikely =
    value > 10 && (score.weight < WEIGHT.field ? isRanked : ['skill', 'honor', ...SIDES].includes(key));
  if (
    isUnlikely ||
    (key === 'reduction' && !value) ||
    (key !== 'honor' && !Number.isInteger(value) && !isRanked && key !== 'taint')
  )
    return [];
  if (key === 'taint') return value >= 1 ? [{ ...score, value: Math.floor(value) }] : [];
  if (key === 'rank' && value > 10 && value <= 20 && score.weight === WEIGHT.field)
    return doubted(score, `Rank ${value} was read as 10, the most that a sheet has.`, { value: 10 });
  if (key === 'rank' && value > 10) return value >= 100 ? [{ ...score, key: 'insight' }] : [];
  const [, total] = /^[(/] (\d{3})$/.exec(tokens.slice(spot.place + 1, spot.place + 3).join(' ')) ?? [];
  if (total && (key === 'rank' || key === 'insight') && value <= 10)
    return [score, { ...score, key: 'insight', value: Number(total) }];
  if (key === 'void-points') return [{ ...score, value: pointsLeft(spot) ?? value }];
  if (key === 'void') return voidScores(score, spot);
  if (key === 'iaijutsu' || key === 'kenjutsu')
    return [score, ...emphasesAbout(spot).map((entry) => ({ ...entry, line, weight: score.weight }))];
  if (key === 'attack' || key === 'parry' || (SIDES.includes(key) && !SIDE_KEYS.includes(key)))
    return knackScores(score, spot);
  return key === 'wounds' && !text.includes(' ') ? woundScores(score, spot, nextLine) : [score];
}

/** `Swords 4` and `all Bugei skills at 3` are guesses, which a skill's own rank overrules. */
function looseScores(line: SourceLine): Score[] {
  const text = line.text.replace(/\b(\d) in (all [\p{L} ]{0,20}skills)/giu, '$2 at $1');
  return [...text.matchAll(LOOSE)].flatMap(({ 0: said, 1: name = '', 2: rank, index }) =>
    Object.entries(COVERED).flatMap(([key, names]) => {
      const doubt = `${quoted(said)} was read as ${labelOf(key)} ${rank}.`;
      return names.test(name)
        ? { key, value: Number(rank), line: numberOf(line, index), weight: WEIGHT.guess, doubt }
        : [];
    }),
  );
}

export function scan(line: SourceLine, nextLine: string = ''): Score[] {
  const { tokens, offsets } = tokensOf(line.text);
  const scores = looseScores(line);
  const leads = numbersLead(tokens);
  const last = leads ? tokens.length : tokens.findLastIndex((token) => numberIn(token) !== undefined);
  for (let index = 0; index < last; index++) {
    if (!isWord(tokens[index])) continue;
    const label = labelAt(tokens, index);
    if (!label) continue;
    const next = leads
      ? index - (tokens[index - 1] === '\t' ? 2 : 1)
      : valuePlace(tokens, label.end, isSkill(label));
    const isBought =
      tokens[next] === '+' &&
      SKILL_KEYS.includes(label.key) &&
      !isWord(tokens[next + 2]?.replace(/^\p{Lu}.*|^ranks?$/u, ''));
    const place = next + Number(isBought);
    const value = numberIn(tokens[place]);
    const isOwn =
      /^(?:is|are)$/.test(tokens[label.end] ?? '') ||
      !NOT_BEFORE_A_LABEL.includes(wordBefore(tokens, index, tokens[label.end] === ':' ? '' : ':('));
    const spot = value === undefined ? undefined : { tokens, label, place, value };
    if (spot && isOwn && tokens[label.end] !== 'of' && WANTED.includes(label.key) && !isInFormula(spot))
      scores.push(
        ...scoresAt(spot, numberOf(line, offsets[place]), nextLine).map((score) => ({ ...score, isBought })),
      );
    index = spot && isSkill(label) && !leads ? place : label.end - 1;
  }
  return scores;
}
