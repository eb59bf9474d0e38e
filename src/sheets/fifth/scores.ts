import type { DraftEntry } from '../draft.ts';
import { labelOf } from '../labels.ts';
import { numberOf, type SourceLine } from '../stat-block/wrapping.ts';
import { fifthKey, NUMBER_LABELS } from './labels.ts';

// The numbers of a stat block, whichever way its labels stand to them.

/** Labels whose numbers are not wanted, and must not be taken for a neighbour's. */
const OTHERS = `conflict rank, combat, intrigue, status, artisan, scholar, social, trade, ranged, unarmed, tactics, martial arts ranged, martial arts unarmed, ma ranged, ma unarmed, honor rank, glory rank, status rank, max void points, void points max, xp`;

const LABEL = [...NUMBER_LABELS, ...OTHERS.split(', ')]
  .sort((x, y) => y.length - x.length)
  .map((label) => label.replace(/[ -]/g, '[^\\p{L}\\d]{1,3}'))
  .join('|');

/** A signed number is a demeanor's or a bonus, and one of dice or of a range is no score. */
const TOKEN = new RegExp(
  `(?<label>(?<![\\p{L}])(?:${LABEL})(?![\\p{L}]))|(?<other>[+−-]\\d+|\\d+(?:-\\d|[kd]\\d)\\w*|\\p{L}+)|(?<number>\\d+)(?: ?(?:\\/|of) ?\\d+)?|(?<dots>[●•☒]+)[○☐]*`,
  'giu',
);

/** Rules text speaks of rings and skills too. */
const PROSE = /\b(?:check|demeanou?r|(?:may|must|when|once per|suffers?|receives?)\b)/i;

/** The old figure in `1 -> 2`, or in `30 (+5 = 35)`. */
const SINCE_RAISED = /\b\d+ ?(?:[-=]?>|→|\(? ?[+−-] ?\d+ ?=)(?= ?\d)/g;

interface Token {
  readonly key?: string;
  readonly value?: number;
  readonly line: number;
}

/** Stretches that hold nothing but labels and numbers. */
function runsIn(lines: readonly SourceLine[]): Token[][] {
  const runs: Token[][] = [[]];
  for (const line of lines) {
    const text = line.text
      .slice(0, PROSE.exec(line.text)?.index)
      .replace(SINCE_RAISED, (old) => ' '.repeat(old.length))
      .replace(/\((?:air|earth|fire|water|void)\)/gi, ' x ');
    for (const { groups: { label, other, number, dots } = {}, index } of text.matchAll(TOKEN)) {
      const at = numberOf(line, index);
      if (other) runs.push([]);
      else
        runs
          .at(-1)
          ?.push(
            label
              ? { key: fifthKey(label) ?? '', line: at }
              : { value: dots?.length ?? Number(number), line: at },
          );
    }
    if (text.length !== line.text.length) runs.push([]);
  }
  return runs;
}

const isLabel = ({ key }: Token): boolean => key !== undefined;

/** Labels may each be followed by a number, or each follow one, or head a row of them. */
function paired(run: readonly Token[]): DraftEntry[] {
  const alternates = run.length > 2 && run.every((token, at) => isLabel(token) === (at % 2 === 1));
  const tokens = alternates && run.length % 2 === 0 ? run.map((_, at) => run[at ^ 1] as Token) : run;
  const shape = tokens.map((token) => (isLabel(token) ? 'L' : 'n')).join('');
  return [...shape.matchAll(/(L+)(n+)/g)].flatMap(({ 1: labels = '', 2: numbers = '', index }) => {
    const count = Math.min(labels.length, numbers.length);
    const [from, to] = [index + labels.length - count, index + labels.length];
    const isRagged = count > 1 && labels.length !== numbers.length;
    return tokens.slice(from, to).flatMap(({ key }, at) => {
      const { value, line } = tokens[to + at] as Token;
      const doubt = isRagged
        ? `${labelOf(key ?? '')} was taken from a row with ${labels.length} labels and ${numbers.length} numbers.`
        : undefined;
      return key ? { key, value, line, doubt } : [];
    });
  });
}

export function scoresIn(lines: readonly SourceLine[]): DraftEntry[] {
  return runsIn(lines).flatMap(paired);
}

/** The first of each. One that is given otherwise further on is in doubt. */
export function firstOfEach(scores: readonly DraftEntry[]): DraftEntry[] {
  return [...new Set(scores.map(({ key }) => key))].map((key) => {
    const [first, ...rest] = scores.filter((each) => each.key === key) as [DraftEntry, ...DraftEntry[]];
    const rival = rest.find(({ value }) => value !== first.value);
    return rival
      ? {
          ...first,
          doubt: `${labelOf(key)} ${first.value} was taken, though line ${rival.line} has ${rival.value}.`,
        }
      : first;
  });
}
