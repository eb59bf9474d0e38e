import { capitalised } from '../../common/words.ts';
import { CLANS, OTHER_WEAPONS } from '../../rules/l5r/names.ts';
import { ARMORS } from '../../rules/l5r/sheet.ts';
import type { DraftEntry } from '../draft.ts';
import { suitsIn } from '../known.ts';
import { emphasesIn } from '../labels.ts';
import { bladeIn } from '../perks.ts';
import { armorEntries } from '../programs/character.ts';
import { labelled } from './fields.ts';
import { matching, type PlacedLine } from './sections.ts';
import { numberOf } from './wrapping.ts';

/** A damage roll on a stat block includes Strength, so only the blade's own rating is taken, which has few dice. */
const KATANA =
  /(?:katana|blade)\b.{0,40}\bDR:?\s?([1-4]k\d)|^katana:?\s(?:\([^()]*\):?\s)?\(?([1-4]k\d)\)?$|^(?!.*(?:attack|damage|dmg|hit))(?:(?:weapons?|equipment|gear|outfit|fine)\b.*?katana\W{1,3}|.*?katana \()([1-4]k\d)(?!.{0,3}\dk)/i;
/** Any other sword with so few dice beside it, or whatever is named first among the weapons or gear. */
const OTHER_SWORD =
  /(?<!(?:attack|atk|jutsu|hit|short|wooden)\b[^.;]{0,20})(?:\b(?:swords?|blade|katana)\b|^(?:weapons?|equipment|gear):)(?:(?!attack|atk|hit|jutsu)[^\d;+]){0,40}\b([2-4]k[1-4])\b(?: \([^()]{1,20}\))?/gi;
const NO_SWORD = new RegExp(`\\b(?:${OTHER_WEAPONS.join('|')}|bow|club|knife|spear|staff|unarmed)\\b`, 'i');
/** `+6 4`, `5 3` and `(+5 TN, Reduction 3)` after a suit's name. */
const OWN_NUMBERS =
  /^[\s:(–—-]*(?:(?:a?tn|bonus|armou?r|\W){0,6}\+ ?(\d\d?)\b(?!k)|(1?\d)(?=\s\d\b))(?:(?:to|a?tn|armou?r|red(?:uction)?|[\s,;/:+]){1,12}(10|\d)\b(?! ?(?:koku|bu|k\d)))?/i;
export const NO_ARMOR = /\barmou?r:?\s(?:none|no)\b|wears? no armou?r/i;
const MAY_BE_OFF = /\b(?:left|home|not worn|stored|spare|rarely|never|only)\b/i;
const IN_QUESTION = /☐|\b(?:no|without) armou?r|armou?r(?: \([^()]*\))? or\b/i;
const ARMOR_BONUS =
  /\b(?:armou?r(?:(?: tn)? bonus| tn(?=:?\s\+))?|^tn bonus):?\s(\+\d+|10|\d)\b(?![.k])|(\+\d+) (?:from |for )?armou?r\b(?! tn)/i;
export const STATED_BONUS = /\b(assess|focus|strike|attack|damage)(?:ment)? bonus:?\s([+-]\d[\dk+-]*)/gi;
const CLAN = new RegExp(`\\b(${CLANS}) clan\\b(?!:)|^(${CLANS})$`, 'i');
/** Further down, as after a forum's small talk, a clan counts only where it opens a line. */
const CLAN_FIRST = new RegExp(`^(${CLANS}) clan\\b(?!:)`, 'i');
const KIND = /(?:^|[(,:–—-]\s?)(hero|villain|henchman)(?:$|\))/i;

function field(key: string, lines: readonly PlacedLine[], label: string): DraftEntry | undefined {
  const [found] = labelled(lines, label);
  return found && { key, value: found.text, line: found.line };
}

/** One that the heading names. */
function editionIn(lines: readonly PlacedLine[]): DraftEntry | undefined {
  const named = matching('rules', lines.slice(0, 4), /\b(1st|first|4th|fourth) ed(?:ition)?\b/i);
  return named && { ...named, value: /^(?:1|fi)/i.test(`${named.value}`) ? 'l5r-1e' : 'l5r-4e' };
}

/** The first suit that is named, with any numbers of its own, or else a bonus. */
function armorIn(lines: readonly PlacedLine[], isSeventhSea: boolean): DraftEntry[] {
  const suits = lines.flatMap((from) =>
    suitsIn(isSeventhSea ? '' : from.text).map((each) => ({
      ...each,
      text: from.text,
      line: numberOf(from),
    })),
  );
  const own = suits.find(({ suit, after }) => suit === suits[0]?.suit && OWN_NUMBERS.test(after)) ?? suits[0];
  const stated = matching('armor', lines, ARMOR_BONUS);
  const unread =
    own || stated ? undefined : matching('armor', lines, /(?<!no )\barmou?r\b(?! ?(?:tn|pierc))/i);
  if (unread) return [{ ...unread, doubt: 'Armour is mentioned, but no kind or bonus was found beside it.' }];
  const isHeavy = Number(stated?.value) === ARMORS.heavy.bonus && !isSeventhSea;
  if (!own) return stated ? [{ ...stated, value: isHeavy ? 'heavy' : stated.value }] : [];
  const usual = ARMORS[own.suit as keyof typeof ARMORS];
  const [, signed, plain, reduction = usual.reduction] = OWN_NUMBERS.exec(own.after) ?? [];
  const bonus = Number(signed ?? plain ?? stated?.value) || usual.bonus;
  const [armor, ...rest] = armorEntries(bonus, Number(reduction), own.suit).map((entry) => ({
    ...entry,
    line: own.line,
  }));
  const isSentence = /^\p{L}+ \p{Ll}+ \p{Ll}/u.test(own.text) && own.text.endsWith('.');
  const isUnsure =
    isSentence || IN_QUESTION.test(own.text) || MAY_BE_OFF.test(own.after.split(/[,;]/)[0] ?? '');
  return armor
    ? [{ ...armor, ...(isUnsure && { doubt: `The ${own.suit} armour was taken to be worn.` }) }, ...rest]
    : [];
}

/** A sword that has dice of its own is taken for the katana, unless one is given. */
function swordIn(lines: readonly PlacedLine[], katana: DraftEntry | undefined): DraftEntry[] {
  const [other] = lines.flatMap((from) =>
    [...from.text.matchAll(OTHER_SWORD)].flatMap(([said, dice]) =>
      NO_SWORD.test(said) || dice === (katana?.value ?? '3k2') ? [] : { dice, line: numberOf(from) },
    ),
  );
  if (!other) return katana ? [katana] : [];
  const doubt = `The ${other.dice} on line ${other.line} was ${katana ? 'not ' : ''}taken for the katana's own dice.`;
  return [{ key: 'katana', value: other.dice, line: other.line, ...katana, doubt }];
}

/** Equipment, and whatever else is told in words. What sentences and techniques say of armour is not worn. */
export function particularsIn(lines: readonly PlacedLine[], isSeventhSea: boolean): DraftEntry[] {
  const own = lines.filter(
    ({ section, isProse, text }) =>
      section === 'equipment' ||
      text.split(' ').length <= 3 ||
      /^(?:armou?r|a)(?: ?tn)?:/i.test(text) ||
      (!isProse && section !== 'techniques' && section !== 'spells' && !/^rank \d/i.test(text)),
  );
  const heading = own.filter(({ section }) => section === 'fields');
  const worn = own.some(({ text }) => NO_ARMOR.test(text)) ? [] : own;
  const spoken = new Set(own.flatMap(({ text }) => text.toLowerCase().match(/[\p{L}-]+/gu) ?? []));
  const bladeLine = own.find(({ text }) => bladeIn(text));
  const blade = bladeLine && bladeIn(bladeLine.text);
  const weapons = [
    ...(blade ? [blade.name] : []),
    ...OTHER_WEAPONS.filter((weapon) => spoken.has(weapon)).map(capitalised),
  ];
  const bonuses = lines.flatMap((line) =>
    [...line.text.matchAll(STATED_BONUS)].map(([, roll = '', value]) => ({
      key: `bonuses.${roll.toLowerCase()}`,
      value,
      line: numberOf(line),
    })),
  );
  const emphases = matching('emphases', lines, /(?:\bemphas[ei]s(?::| in)|^emphas[ei]s\t)([^:]*)/i);
  const all = [
    field('clan', lines, 'clan') ??
      matching('clan', lines.slice(0, 4), CLAN) ??
      matching('clan', heading, CLAN_FIRST),
    field('rules', lines, '(?:rules|system)(?=:)') ?? (isSeventhSea ? undefined : editionIn(lines)),
    ...swordIn(
      lines,
      matching('katana', lines, KATANA) ??
        (blade && { key: 'katana', value: blade.dice, line: numberOf(bladeLine) }),
    ),
    ...armorIn(worn, isSeventhSea),
    weapons.length ? { key: 'weapons', value: weapons.slice(0, 20) } : undefined,
    isSeventhSea ? matching('kind', lines.slice(0, 4), KIND) : undefined,
    ...emphasesIn(`${emphases?.value}`).map((entry) => ({ ...emphases, ...entry })),
    ...bonuses,
  ];
  return all.filter((entry) => entry !== undefined);
}
