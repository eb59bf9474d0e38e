import { sum } from '../../common/lists.ts';
import { quoted } from '../../common/words.ts';
import { type DraftEntry, valueIn } from '../draft.ts';
import { type Mention, mentionsIn } from '../known.ts';
import { labelOf } from '../labels.ts';
import type { PlacedLine } from './sections.ts';
import { numberOf } from './wrapping.ts';

// How a duelist stands, where a block marks it on a track or tells it in words.

const LEVELS = 'healthy|nicked|grazed|hurt|injured|crippled|down|out';
const TRACK = new RegExp(
  String.raw`\b(${LEVELS})\b(?:\s?\([^()]{0,20}\)|\s[+-]\d+)?[\s:([]{0,3}(\d+)\s?(?:/|of)\s?(\d+)`,
  'gi',
);
const BOXES = new RegExp(
  String.raw`\b(void|vp|luck|drama(?:tic)?|wounds?|${LEVELS})\b(?:\s(?:points?|dice|wounds|spent|used|left|\d+|\([^()]{0,20}\))|:){0,4}[\s(]{0,2}((?:[☒☐]\s?)+)(?!\p{L})`,
  'giu',
);
const BOXED: Readonly<Record<string, string>> = {
  luck: 'advantages',
  drama: 'drama-dice',
  dramatic: 'dramatic-wounds',
};
const NO_VOID =
  /\b(?:(?:can ?not|can['’]t|may not|unable to|never) (?:spend|use)s? (?:any |his |her |their )?void|(?:no|out of|without) void points|void points:?\s(?:none|all spent))/i;
const NOT_ALWAYS =
  /\b(?:if|when|while|until|unless|opponent|foe|enem|target|more than|to (?!spend|use)|except|during|on|for)/i;

interface Marked {
  readonly found: RegExpExecArray;
  readonly line: number;
}

function marked(lines: readonly PlacedLine[], pattern: RegExp): Marked[] {
  return lines
    .flatMap((from) =>
      [...from.text.matchAll(pattern)].map((found) => ({ found, line: numberOf(from, found.index) })),
    )
    .slice(0, 20);
}

/** `Healthy 15/15, Nicked 4/6` is filled from the top, and `Healthy 0/15, Nicked 2/6` emptied from it. */
function woundTrack(lines: readonly PlacedLine[]): DraftEntry[] {
  const levels = marked(lines, TRACK);
  const [marks, sizes] = [2, 3].map((at) => levels.map(({ found }) => Number(found[at]))) as [
    number[],
    number[],
  ];
  const spare = sizes.map((size, at) => size - (marks[at] ?? 0));
  // A table may give each level's own wounds beside their running total.
  const isTable = levels.length > 1 && spare.every((each, at) => each === (sizes[at - 1] ?? 0));
  const [first] = levels;
  if (!first || isTable || !sum(marks) || (levels.length > 6 && !sum(spare))) return [];
  const taken = [marks, spare].find((own) =>
    own.every((each, at) => each >= 0 && (!each || !at || own[at - 1] === sizes[at - 1])),
  );
  const value = taken && levels.length > 1 && /^h.a/i.test(first.found[0]) ? sum(taken) : undefined;
  const doubt = `The wound track on line ${first.line} was ${value === undefined ? 'not read. Give any wounds taken' : `read as ${value} wounds taken`}.`;
  return [{ key: 'wounds', value, line: first.line, doubt }];
}

/** A tick is taken for a point that is spent, unless the label says otherwise. */
function ticks(lines: readonly PlacedLine[], isSeventhSea: boolean): DraftEntry[] {
  return marked(lines, BOXES).flatMap(({ found: [said, label = '', boxes = ''], line }): DraftEntry[] => {
    const [ticked = 0, empty = 0] = ['☒', '☐'].map((box) => boxes.split(box).length - 1);
    if (!/^v/i.test(label)) {
      const key = BOXED[label.toLowerCase()] ?? (isSeventhSea ? 'flesh-wounds' : 'wounds');
      const doubt = `The ticked boxes on line ${line} were not read. Give what they stand for as a number.`;
      return ticked ? [{ key, value: undefined, line, doubt }] : [];
    }
    const value = /left/i.test(said) ? ticked : empty;
    const doubt = `The boxes on line ${line} were read as ${value} of ${ticked + empty} Void points left.`;
    const ring = { key: 'void', value: ticked + empty, line };
    return ticked ? [ring, { key: 'void-points', value, line, doubt }] : [ring];
  });
}

function isDescribed({ kind, entry, end }: Mention, text: string): boolean {
  return entry !== undefined && kind !== 'school' && /^ ?[:(–—]/.test(text.slice(end));
}

/** It is passed over where it describes something that is built in. */
function voidDenied(lines: readonly PlacedLine[]): DraftEntry[] {
  return lines.flatMap((from) => {
    const sentence = from.text.split(/[.;] |\t(?=\D+:)/).find((each) => NO_VOID.test(each));
    if (!sentence || mentionsIn(sentence).some((mention) => isDescribed(mention, sentence))) return [];
    const [line, value] = [numberOf(from), NOT_ALWAYS.test(sentence) ? undefined : 0];
    const doubt = `${quoted(sentence)} on line ${line} was ${value === 0 ? 'read as 0 Void points' : 'not applied'}.`;
    return { key: 'void-points', value, line, doubt };
  });
}

/** A number that the block gives stands, and any of these that differs from it is a doubt. */
export function conditionIn(
  lines: readonly PlacedLine[],
  numbers: readonly DraftEntry[],
  isSeventhSea: boolean,
): DraftEntry[] {
  const all = [
    ...ticks(lines, isSeventhSea),
    ...(isSeventhSea ? [] : [...woundTrack(lines), ...voidDenied(lines)]),
  ];
  return all
    .filter(({ key }, at) => all.findIndex((each) => each.key === key) === at)
    .flatMap((entry) => {
      const given = valueIn(numbers, entry.key);
      if (given === undefined) return entry;
      const doubt = `Line ${entry.line} may say otherwise, but ${labelOf(entry.key)} ${given} was taken.`;
      return given === entry.value || !entry.doubt ? [] : { ...entry, value: undefined, doubt };
    });
}
