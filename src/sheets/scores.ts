import { quoted } from '../common/words.ts';
import type { Draft, Entry } from './draft.ts';
import { keyOf, labelOf, NUMBER_KEYS, nearKey, RING_KEYS, SKILL_KEYS, TRAIT_KEYS, words } from './labels.ts';

/** A label with a number. One that is not `sure` may be prose, and yields to any that is. */
interface Score extends Entry {
  readonly sure: boolean;
  readonly note?: string;
  /** It follows some other name, as the Trait of a skill or an advantage does. */
  readonly trailing?: boolean;
}

interface Label {
  readonly key: string;
  readonly text: string;
  readonly start: number;
  readonly end: number;
  readonly misspelt: boolean;
}

type Tokens = readonly string[];

const TOKEN =
  /[+-]?\d+[kg]\d+(?:[+-]\d+\b)?|\d+(?:st|nd|rd|th)\b|(?:\+|(?<=[\s:])-)?\d+(?:\.\d+)?|\p{L}[\p{L}\p{M}'’]*|[●■◆⬤○□◇](?: ?[●■◆⬤○□◇])*|[()[\],;/:\t]|\.(?!\S)/giu;
const NUMBER = /^-?\d+(?:\.\d+)?$/;
const DICE = /^[+-]?\d+[kg]\d/i;

/** These have a governing Trait beside them in a table of skills, where it is no score. */
const OTHER_SKILLS =
  words(`acting archery artisan athletics battle calligraphy ceremony commerce courtier craft
  defense defence divination engineering etiquette fan forgery games handling heraldry horsemanship hunting
  instruction intimidation investigation jiujutsu knives kyujutsu lore medicine meditation music ninjutsu
  perform polearms sailing shintao sincerity spears spellcraft staves stealth storytelling temptation theology`);
const NOT_BEFORE_A_LABEL =
  words(`of the your his her their its if per at to a by add spend than from honor honour
  glory status taint infamy wound technique mastery spell max maximum next great double lore doubt weakness blessing`);
const BEFORE_A_RANK = words(
  'rank ranks level various varies void vod skill school emphasis emphases focus assessment katana',
);
const PROSE =
  /^(?:(?:dis)?advantages?|spells?|techniques?|katas?|kiho|notes?|special|history|background|equipment|outfit)\b/i;
const LISTS = /^(?:skills?|knacks|(?:dis)?advantages|techniques|spells)\b/i;
const OTHER_ARMS =
  /arch|bow|firearm|pistol|musket|dirty|pugil|wrestl|jiu|knife|tanto|polearm|yari|spear|staff|whip|buckler|shield|panzer|fan|improv|unarmed/i;
const OTHER_SWORDS = /fencing|heavy/i;

function isWord(token: string | undefined): token is string {
  return /^\p{L}/u.test(token ?? '');
}

function numberIn(token: string = ''): number | undefined {
  if (NUMBER.test(token)) return Number(token);
  return /^[●■◆⬤]/u.test(token) ? token.match(/[●■◆⬤]/gu)?.length : undefined;
}

function labelAt(tokens: Tokens, start: number): Label | undefined {
  const run = tokens.slice(start, start + 3);
  const texts = [3, 2, 1]
    .filter((length) => length <= run.length && run.slice(0, length).every(isWord))
    .map((length) => ({ text: run.slice(0, length).join(' '), start, end: start + length }));
  for (const each of texts) {
    const exact = keyOf(each.text);
    const key =
      exact ?? (each.end - start === 1 || /^(?:f|dr|v)/i.test(each.text) ? nearKey(each.text) : undefined);
    const overreaches = !exact && each.end - start > 1 && !key?.includes('-');
    if (key && !overreaches) return { ...each, key, misspelt: !exact };
  }
  return undefined;
}

/** Where a short bracket that opens here ends. */
function pastBracket(tokens: Tokens, index: number): number | undefined {
  if (tokens[index] !== '(' && tokens[index] !== '[') return undefined;
  const length = tokens.slice(index, index + 12).findIndex((token) => token === ')' || token === ']');
  return length < 0 ? undefined : index + length + 1;
}

/** What may stand about a skill's rank: its Trait, its roll and its emphases. */
function isSkillDetail(token: string): boolean {
  const key = keyOf(token) ?? '';
  const trait = (TRAIT_KEYS.includes(key) && !RING_KEYS.includes(key)) || /^[a-z/]$/i.test(token);
  return trait || DICE.test(token) || BEFORE_A_RANK.includes(token.toLowerCase());
}

/** The place of the first token after a label that is not mere padding before its value. */
function valuePlace(tokens: Tokens, from: number, skill: boolean): number {
  let index = from;
  while (index < Math.min(tokens.length, from + 20)) {
    const token = tokens[index] ?? '';
    const past = pastBracket(tokens, index);
    if (past === index + 3 && NUMBER.test(tokens[index + 1] ?? '')) return index + 1;
    const listedEmphases = token === ',' && /^(?:focus|assessment)$/i.test(tokens[index + 1] ?? '');
    const padding =
      ':\t.'.includes(token) || /^rank$/i.test(token) || (skill && (isSkillDetail(token) || listedEmphases));
    if (!past && !padding) break;
    index = past ?? index + 1;
  }
  return index;
}

export function emphasesIn(text: string): Entry[] {
  const value = ['assessment', 'focus'].filter((word) => new RegExp(`\\b${word}\\b`, 'i').test(text));
  return value.length ? [{ key: 'emphases', value }] : [];
}

function emphasesAbout(tokens: Tokens, label: Label, place: number): Entry[] {
  const after = tokens.slice(place + 1, place + 24);
  const end = after.findIndex((token) => (isWord(token) ? !isSkillDetail(token) : NUMBER.test(token)));
  return emphasesIn(
    [...tokens.slice(label.end, place), ...after.slice(0, end < 0 ? undefined : end)].join(' '),
  );
}

/** The word before a label, with nothing but these marks between them. */
function wordBefore(tokens: Tokens, start: number, marks: string): string {
  const token = tokens.slice(Math.max(0, start - 2), start).findLast((each) => !marks.includes(each));
  return isWord(token) ? token.toLowerCase() : '';
}

function isSure(tokens: Tokens, label: Label, place: number): boolean {
  const colon = tokens[label.end] === ':';
  if (label.key === 'reduction') return false;
  // A list of techniques runs "Rank 1: The Way of the Crane".
  if (label.key === 'rank' && label.text.length === 4 && !colon) {
    return !isWord(tokens[label.start - 1]) && ',;\t.'.includes(tokens[place + 1] ?? '');
  }
  return colon || !isWord(tokens[label.start - 1]);
}

function knackScores(score: Score, tokens: Tokens, label: Label, place: number): Score[] {
  const heading = tokens.slice(0, Math.max(0, tokens.slice(0, 4).indexOf(':')));
  const bracket = tokens.slice(label.end, place).filter(isWord);
  const weapon = (bracket.length ? bracket : heading).join(' ');
  if (OTHER_ARMS.test(weapon)) return [];
  if (!OTHER_SWORDS.test(weapon)) return [score];
  return [
    {
      ...score,
      sure: false,
      note: `${labelOf(label.key)} with ${quoted(weapon)} stands in for the katana's.`,
    },
  ];
}

/** A bare "Wounds" more often heads a table of wound levels, or the most that can be borne, than wounds taken. */
function woundScores(score: Score, tokens: Tokens, place: number, nextLine: string): Score[] {
  const table = tokens.slice(place + 1, place + 3).some((token) => /^[:(,+\d-]|^healthy/i.test(token));
  if (table || /^(?:\d|nicked|healthy)/i.test(nextLine) || Number(score.value) >= 30) return [];
  return [
    { ...score, note: score.value ? `Wounds ${score.value} was read as wounds already taken.` : undefined },
  ];
}

function labelScores(tokens: Tokens, label: Label, place: number, nextLine: string): Score[] {
  const { key, text } = label;
  const value = numberIn(tokens[place]);
  if (value === undefined || (key === 'reduction' && !value)) return [];
  const note = label.misspelt ? `${quoted(text)} was read as ${labelOf(key)}.` : undefined;
  const trailing = /^(?!(?:traits?|rings?|stats)$)./.test(wordBefore(tokens, label.start, ':(\t'));
  const score = { key, value, note, trailing, sure: isSure(tokens, label, place) };
  const most = tokens[place + 1] === '/' ? numberIn(tokens[place + 2]) : undefined;
  if (key === 'void' && most !== undefined) {
    return [
      { ...score, value: Math.max(value, most) },
      { key: 'void-points', value: Math.min(value, most), sure: false },
    ];
  }
  const left = key === 'void' && /^\( (\d+) points?/i.exec(tokens.slice(place + 1, place + 4).join(' '));
  if (left) return [score, { key: 'void-points', value: Number(left[1]), sure: false }];
  if (key === 'iaijutsu')
    return [score, ...emphasesAbout(tokens, label, place).map((entry) => ({ ...entry, sure: score.sure }))];
  if (key === 'attack' || key === 'parry') return knackScores(score, tokens, label, place);
  if (key === 'wounds' && !text.includes(' ')) return woundScores(score, tokens, place, nextLine);
  return [score];
}

/** The words that end here, if they are few enough to be a label. */
function otherLabel(tokens: Tokens, last: number): string[] {
  const run = tokens.slice(Math.max(0, last - 4), last + 1);
  const before = run.findLastIndex((token) => !isWord(token));
  const nextColumn = run[before] === ':' && tokens[last + 1] === ':';
  const label = run.slice(nextColumn ? -1 : before + 1);
  return label.length > 4 ? [] : [label.join(' ')];
}

/** Every score on one line, and the labels of its other numbers. */
export function scanLine(line: string, nextLine: string = ''): { scores: Score[]; others: string[] } {
  const tokens: Tokens = line.match(TOKEN) ?? [];
  const scores: Score[] = [];
  const others: string[] = [];
  for (let index = 0; index < tokens.length; index++) {
    const token = tokens[index];
    if (!isWord(token)) continue;
    const label = labelAt(tokens, index);
    const wanted = label && NUMBER_KEYS.includes(label.key);
    const skill = label ? SKILL_KEYS.includes(label.key) : OTHER_SKILLS.includes(token.toLowerCase());
    const place = valuePlace(tokens, label?.end ?? index + 1, skill);
    const numbered = numberIn(tokens[place]) !== undefined;
    const marks = tokens[label?.end ?? index] === ':' ? '' : ':';
    const prose = NOT_BEFORE_A_LABEL.includes(wordBefore(tokens, index, marks));
    if (wanted && !prose) scores.push(...labelScores(tokens, label, place, nextLine));
    if (!label && numbered) others.push(...otherLabel(tokens, index));
    if (numbered && skill) index = place;
    else if (label) index = label.end - 1;
  }
  const doubted = PROSE.test(line);
  return { scores: doubted ? scores.map((score) => ({ ...score, sure: false })) : scores, others };
}

/** Sure scores are all kept, so that a contradiction among them is refused. Otherwise the first one serves. */
function settled(key: string, scores: readonly Score[]): { kept: Score[]; doubts: string[] } {
  const sure = scores.filter((score) => score.sure);
  const unsure = key === 'rank' ? scores.toSorted((a, b) => Number(b.value) - Number(a.value)) : scores;
  const kept = sure.length ? sure : unsure.slice(0, 1);
  const other = scores.find((score) => !score.sure && score.value !== kept[0]?.value);
  const matters = other && !other.note && (TRAIT_KEYS.includes(key) || SKILL_KEYS.includes(key));
  const doubt = `${labelOf(key)} was read as ${kept[0]?.value}, though the text also mentions ${other?.value}.`;
  return { kept, doubts: matters ? [doubt] : [] };
}

/** Once the Traits are given, lists of skills, advantages and spells name them again for other ends. */
function withoutEchoes(lines: readonly string[], scores: readonly (readonly Score[])[]): Score[] {
  const traits = new Set<string>();
  let list = '';
  return lines.flatMap((line, index) => {
    if (traits.size >= 5) list = LISTS.exec(line)?.[0].toLowerCase() ?? list;
    return (scores[index] ?? []).filter(({ key, trailing }) => {
      if (!TRAIT_KEYS.includes(key)) return true;
      traits.add(key);
      const spell = list === 'spells' && (key === 'void' || RING_KEYS.includes(key));
      return !spell && !(list && trailing);
    });
  });
}

/** The numbers in the lines of a stat block. `loose` keys have a value that a better source may overrule. */
export function scoresIn(lines: readonly string[]): Draft & { readonly loose: readonly string[] } {
  const scanned = lines.map((line, index) => scanLine(line, lines[index + 1]));
  const scores = withoutEchoes(
    lines,
    scanned.map((each) => each.scores),
  );
  const keys = [...new Set(scores.map(({ key }) => key))];
  const outcomes = keys.map((key) =>
    settled(
      key,
      scores.filter((score) => score.key === key),
    ),
  );
  const kept = outcomes.flatMap((outcome) => outcome.kept);
  return {
    entries: kept.map(({ key, value }) => ({ key, value })),
    ignored: scanned.flatMap(({ others }) => others),
    notes: [...kept.flatMap(({ note }) => note ?? []), ...outcomes.flatMap(({ doubts }) => doubts)],
    loose: kept.filter(({ sure }) => !sure).map(({ key }) => key),
  };
}
