import { GAMES } from '../../rules/index.ts';
import { CLANS } from '../../rules/l5r/names.ts';
import { mentionsIn, schoolIn } from '../known.ts';
import { isFamily } from '../programs/origins.ts';
import { masteryIn, masteryLevel } from '../schools.ts';
import { type Field, fieldIn, labelled } from './fields.ts';
import type { PlacedLine } from './sections.ts';

const LABEL = String.raw`(?:(?:swordsman|advanced|alternate|current|basic) )?(?:schools?|paths?|(?:dojo|training)(?=:.*(?:academy|school)))(?: \d)?(?:\s?(?:/|and|&|\s)\s?(?:rank|level)s?| \(rank\))?`;
const CALLING =
  /^(\p{L}+) (?:\p{L}+ )?(?:bushi|shugenja|courtier|duell?ist|yojimbo|magistrate|monk|ninja|swordsman)$/iu;
/** Three words in small letters, among others with capitals. */
const SENTENCE = /^\p{Lu}(?:[^()]*? (?!of |the |and |rank |school)\p{Ll}{2,}\b){3}/u;
/** What may stand about a school's name. */
const TRIMMINGS = /\b(?:rank|level|school|path|techniques?|apprentice|journeyman)\b|\d+/gi;
const CLAN = new RegExp(`^(?:${CLANS})(?: clan)? (?=\\S+ \\p{L})`, 'iu');
/** A line under one of these labels is about the duelist. Under any other it may be about anyone. */
const OWN_LABEL = /^(?:name|character|concept|class|profession|occupation|techniques?)$/i;
export const OF_ANOTHER =
  /\b(?:enem|rival|nemes|sensei|ally|allies|lore\b|know the|hate|against|(?:fa|mo|bro)ther|sister|husband|wife|betroth|friend|lord\b|love|slain|killed|different)/i;

function isKnown(name: string): boolean {
  return GAMES.some((game) =>
    mentionsIn(name, game).some(
      ({ kind, start, end }) =>
        kind === 'school' && /^(?:the )?$/i.test(name.slice(0, start)) && end === name.length,
    ),
  );
}

/** Whether this is a school and no more: one that is known, a family's, or anything that is called one. */
export function isSchool(text: string): boolean {
  const [head = ''] = text.split(/[(,:/]| [–—-] /);
  const name = head.replace(TRIMMINGS, '').trim();
  return (
    [text.replace(/\)$/, ''), name, name.replace(CLAN, '')].some(
      (each) => isKnown(each) || isFamily(CALLING.exec(each)?.[1] ?? ''),
    ) ||
    (/^(?!different|founded)(?:\p{L}+ ){1,3}school\b(?! \p{L}(?!ank))/iu.test(head) &&
      (!name.includes(' ') || isFamily(name.split(' ')[0] ?? '')))
  );
}

/** Each stretch of a line, from its start or from a mark, that starts with a school. */
function schoolsOn(from: PlacedLine): Field[] {
  const [, label = 'name'] = /^([\p{L} ]+):/u.exec(from.text) ?? [];
  if (!OWN_LABEL.test(label) && !isSchool(label)) return [];
  const marks = from.isProse ? /^|\b(?:(?:is|as) an?|school of) /g : /^|[\t(]|[,:] | [–—-] |\/ ?/g;
  return [...from.text.slice(0, 300).matchAll(marks)].flatMap(({ 0: mark, index }) => {
    const field = fieldIn(from, index + mark.length);
    const text = field.text
      .slice(0, 120)
      .replace(/(?<!\(.*)\).*|\.(?: .*)?$| (?:of the \p{L}+ clan|who|from)\b.*|(?<=\)):.*/iu, '')
      .replace(CLAN, (clan, _, whole) => (mentionsIn(whole)[0]?.start === 0 ? clan : ''));
    return isSchool(text) && !OF_ANOTHER.test(from.text.slice(0, index)) ? { ...field, text } : [];
  });
}

function labelledSchools(lines: readonly PlacedLine[]): Field[] {
  const own = lines.filter(
    ({ section, text }) =>
      (section === 'fields' || /^\S* ?(?:school|path)/i.test(text)) &&
      !/^school (?:skill|technique)/i.test(text) &&
      !OF_ANOTHER.test(text.split(/school|path/i)[0] ?? ''),
  );
  return labelled(own, LABEL)
    .map((field) => {
      // `Kakita School: Journeyman` has the school before the label.
      const [, school] = /(\p{L}+) school:/iu.exec(field.from.text) ?? [];
      const level = masteryLevel(field.text) ? ` (${field.text})` : '';
      return school && !/^swordsman$/i.test(school) && (level || /^\d/.test(field.text))
        ? { ...field, text: school + level }
        : field;
    })
    .filter(({ text, from }) => isSchool(text) || /^[^\d]*[:=–—\t-]|\d|\(/.test(from.text))
    .filter(({ text }) => !/^(?:rank\b\W*\d*|none|n\/a|(?:to|of) .*)$/i.test(text))
    .filter(({ text }) => !SENTENCE.test(text) || mentionsIn(text).some(({ kind }) => kind === 'school'));
}

/** A school that is named far below the first is more often another's. */
function isNear(each: Field, first: Field): boolean {
  return each === first || (isSchool(each.text) && each.line > first.line && each.line <= first.line + 4);
}

/** The text that names the duelist's schools: a labelled field, or else a line of its own, a heading or a sentence. */
export function namedSchools(lines: readonly PlacedLine[]): { fields: Field[]; doubt?: string } {
  const named = labelledSchools(lines);
  const [first] = named;
  if (first && named.some(({ text }) => isSchool(text) || masteryIn(text)))
    return {
      fields: named.filter((each) => isNear(each, first) || /^(?:adv|alt|path)/i.test(each.from.text)),
    };

  const merit = ({ text, from }: Field): number =>
    2 * Number(schoolIn(text)?.kind !== 'path') + Number(!from.isProse);
  const mayNameOne = ({ section, isProse, isInList, text }: PlacedLine): boolean =>
    isProse ||
    !isInList ||
    ['fields', 'techniques'].includes(section) ||
    /\((?:appr|journey|master)/i.test(text);
  const all = lines.filter((line) => line.section !== 'story' && mayNameOne(line)).flatMap(schoolsOn);
  const [found] = all.toSorted((x, y) => merit(y) - merit(x));
  if (!found || (first && !schoolIn(found.text))) return { fields: named.slice(0, 1) };
  // `Moto Bushi Rank 1: The Way of the Unicorn` gives the technique's rank, and not the duelist's.
  if (found.from.section === 'techniques' || /\d ?[:–—-] ?\p{L}|technique/iu.test(found.text))
    return {
      fields: [{ ...found, text: found.text.replace(/^rank \d+ | ?(?:rank )?\d.*| techniques?\b.*/gi, '') }],
    };
  const doubt = `The school was taken to be the one that line ${found.line} mentions.`;
  return {
    fields: all.filter((each) => each === found || (isNear(each, found) && each.text === each.from.text)),
    ...((first || found.from.isProse) && { doubt }),
  };
}
