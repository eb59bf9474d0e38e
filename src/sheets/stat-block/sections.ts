import type { DraftEntry } from '../draft.ts';
import { words } from '../labels.ts';
import { numberOf, type SourceLine } from './wrapping.ts';

const HEADINGS = {
  perks:
    'advantages ?(?:/|and|&) ?disadvantages|ad(?:v|s|vs|vantages)? ?[/&] ?dis(?:ad|adv)?s?|perks|merits (?:and|&) flaws',
  advantages: 'advantages?|adv|merits',
  disadvantages: 'disadvantages?|disadv?s?|flaws',
  kata: '(?:known )?katas?(?: known)?',
  skills: '(?:[\\p{L}-]+ )?(?:skills?(?!\\W+rank\\W+effect$)|knacks)',
  techniques:
    '(?:(?:\\p{L}+ ){1,3}(?=techniques$)|school )?techniques?|(?:mastery|special) abilities|masteries|skill\\W+rank\\W+effect$|kihos?|tattoos',
  spells: 'spells?',
  equipment: 'equipment|outfit|gear|inventory|items|possessions|weapons?',
  companions: '(?:his |her |my )?(?:horse|mount|steed|pony|pet|(?:animal )?companion|familiar)',
  story:
    'background|history|description|appearance|personality|notes?|bio(?:graphy)?|(?:xp|experience)(?: log| spent| expenditures?)?|allies(?=:$| and| &)|enemies|(?:next|planned|future) (?:xp|purchases?)|wish ?list|goals',
  fields: 'rings?(?: (?:and|&) traits)?|traits?|(?:combat )?stat(?:istic)?s|attributes|combat$',
};

export type BlockSection = keyof typeof HEADINGS;

/** Those that list advantages, disadvantages or kata. */
export const LISTS: readonly BlockSection[] = ['advantages', 'disadvantages', 'perks', 'kata'];

const SECTIONS = Object.keys(HEADINGS) as BlockSection[];
const HEADING = new RegExp(
  `^(?:${SECTIONS.map((each) => `(${HEADINGS[each]})`).join('|')})\\b(?!/)(?: ?[([][^()[\\]]*[)\\]])?(?: edit)?\\s?([:=–—-]?)\\s?(.*)`,
  'iu',
);
const COLUMNS = /^(?:name|skill|rank|trait|cost|roll|points?|effect|mechanic|\d+ points)\b/i;
const SMALL_WORDS = new Set(
  words(
    `a an the is are was has have had he she his her they their you your to in on with when if may can that who by as at for and`,
  ),
);

/** The part of the stat block that a line is in. */
interface Place {
  readonly section: BlockSection;
  /** What follows any heading on it. */
  readonly rest: string;
  /** Whether no empty line parts it from the start of its section. */
  readonly isInList: boolean;
  readonly isProse: boolean;
  /** Counts up at each empty line. */
  readonly paragraph: number;
}

export type PlacedLine = SourceLine & Place;

function isSentence(text: string): boolean {
  const all = text.replace(/\([^()]*\)/g, '').match(/\p{L}+/gu) ?? [];
  const small = all.filter((word, at) => SMALL_WORDS.has(at ? word : word.toLowerCase())).length;
  return small >= 2 && small * 6 >= all.length;
}

/** A heading on a line of its own holds until the next. One with its list beside it holds until that list ends. */
export function placed<Each extends SourceLine>(lines: readonly Each[]): (Each & Place)[] {
  let section: BlockSection = 'fields';
  let [isBeside, hasItems, isInList] = [false, false, true];
  let paragraph = 0;
  return lines.flatMap((line) => {
    const { text } = line;
    const [, ...parts] = HEADING.exec(text) ?? [];
    const [mark, after = ''] = parts.slice(SECTIONS.length);
    const named = SECTIONS[parts.findIndex(Boolean)];
    const rest = COLUMNS.test(after) && !mark ? '' : after;
    // `History 2` is a skill, and `Kata master` no heading.
    const opens =
      named && (!rest || (mark ? /\p{L}/u.test(rest) : /^\p{Lu}.*[,\d]/u.test(rest) && named !== 'story'));
    if (opens) [section, isBeside, hasItems, isInList] = [named, rest !== '', rest !== '', true];
    else if (isBeside && (!text || /^[\p{L} /]+(?::| =)/u.test(text)))
      [section, isBeside] = ['fields', false];
    else if (section === 'companions' && !text) section = 'fields';
    else if (text) hasItems = true;
    else if (hasItems) isInList = false;
    if (!text) paragraph++;
    return text
      ? { ...line, section, paragraph, rest: opens ? rest : text, isInList, isProse: isSentence(text) }
      : [];
  });
}

/** What the first line that fits a pattern has in its brackets. */
export function matching(key: string, lines: readonly PlacedLine[], pattern: RegExp): DraftEntry | undefined {
  const line = lines.find(({ text }) => pattern.test(text));
  const found = line && pattern.exec(line.text);
  return found ? { key, value: found.slice(1).find(Boolean), line: numberOf(line, found.index) } : undefined;
}
