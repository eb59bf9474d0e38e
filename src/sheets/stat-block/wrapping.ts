import { type Mention, mentionsIn } from '../known.ts';
import { keyOf, SKILL_KEYS, TRAIT_KEYS } from '../labels.ts';
import { keyIn, labelAt } from './tokens.ts';

// Puts together what a PDF or a narrow column has broken apart.

export interface SourceLine {
  readonly text: string;
  /** Where in the text each line of the file starts. */
  readonly starts: readonly { readonly at: number; readonly number: number }[];
}

/** The line of the file that this much of the way into a line is on. */
export function numberOf({ starts }: SourceLine, offset: number = 0): number {
  return starts.findLast(({ at }) => at <= offset)?.number ?? 0;
}

/** A line's last word and any before it, leaving aside emphases, a Trait and a mark. */
const LAST_LABEL = /(\p{L}+ (?!\p{Lu}{2,3}$))?(\p{L}+)(?: ?\([^()]*\)| (?!AIR)\p{Lu}{2,3})*(?::| [-=])?$/u;

function isLabel(text: string): boolean {
  return /^(?:status|init(?:iative)?)$/i.test(text) || labelAt(text.split(' '), 0) !== undefined;
}

/** A list of skills runs on while its last has no rank, or while more follow. */
function listRunsOn(above: string, below: string): boolean {
  if (!/^(?:\p{L}+ )?(?:skills|knacks):./iu.test(above) || /^[\p{L} ]+: ?\D/u.test(below)) return false;
  const last = above.split(/[,;](?![^(]*\))/).at(-1) ?? '';
  return /\d/.test(above + below) && (!/\b\d+\b/.test(last) || /^[^:.]{0,30}[,;]/.test(below));
}

/** A row of labels over a row of numbers. Columns after the known ones may have several words. */
function pairedRows(labels: string, numbers: string): string | undefined {
  if (!/^(?:(?:rank|value)s?\s)?\+?\d[\d.k+]*(?:[\s,;/]+\+?\d[\d.k+]*)+$/i.test(numbers) || /\d/.test(labels))
    return undefined;
  const values = numbers.split(/[\s,;]+/);
  const ways = [labels.split(/[\t,;]/), labels.split(/\s/)];
  const cells =
    ways.find(({ length }) => length === values.length) ??
    ways[1]?.filter((_, at, all) => all.slice(0, at + 1).every(isLabel));
  return cells?.some(isLabel) && cells.length > 1 && cells.length <= values.length
    ? cells.map((label, at) => `${label} ${values[at]}`).join('\t')
    : undefined;
}

/** Whether the number that starts a line belongs to what the one above ends with. A skill's Trait may stand between. */
function takesNumber(above: string, below: string): boolean {
  const [, before = '', last = ''] = LAST_LABEL.exec(above.slice(-80)) ?? [];
  if (!last || /^\d+\S? \p{L}/u.test(above)) return false;
  const isSkill = !before && ['skill', ...SKILL_KEYS].includes(labelAt([last], 0)?.key ?? '');
  const [, rest] = /^\+?\d[\d.]*(.*)/.exec(below) ?? [];
  if (rest === undefined)
    return isSkill && TRAIT_KEYS.includes(keyIn(/^\p{Lu}{2,3}\b/u.exec(below)?.[0] ?? '') ?? '');
  const isInList = (isLabel(last) || /[,;] [^,;]+$/.test(above.slice(-50))) && /\d|:./.test(above);
  if (below[0] === '+') return /^(?: ?tn)?$/i.test(rest);
  return !/^[:k]/i.test(rest) && (isSkill || isInList || /^(?:[,;]|$)/.test(rest));
}

/** Whether a known name or label runs across the break. */
function spansBreak(above: string, below: string): boolean {
  const ends = /(?:[\p{L}']+ ){0,2}[\p{L}']+$/u.exec(above.slice(-60))?.[0].split(' ') ?? [];
  const starts = /^[\p{L}']+(?: [\p{L}']+){0,2}/u.exec(below)?.[0].split(' ') ?? [];
  const isName = ({ start, end, kind }: Mention): boolean =>
    kind !== 'technique' && start < ends.join(' ').length && end > ends.join(' ').length;
  const isKey = (phrase: string): boolean =>
    keyOf(phrase) !== undefined || /^(?:honou?r|glory|status|taint) rank$/i.test(phrase);
  return (
    (!/^[\p{L} ]+:/u.test(below) && mentionsIn([...ends, ...starts].join(' ')).some(isName)) ||
    ends.some((_, from) =>
      starts.some((_, to) => isKey([...ends.slice(from), ...starts.slice(0, to + 1)].join(' '))),
    )
  );
}

function runsOn(above: string, below: string): boolean {
  const isLabelled = /^[\p{L} /]+:/u.test(below);
  return (
    takesNumber(above, below) ||
    listRunsOn(above, below) ||
    (/^(?:[(,)]|[☒☐\s]+$)/.test(below) && !below.includes(':')) ||
    (!isLabelled && /[,/]$|\([^()]{0,40}$/.test(above.slice(-50))) ||
    (!isLabelled && /(?:name|school|clan)(?:[ /]ranks?)?:$/i.test(above.slice(-30))) ||
    spansBreak(above, below)
  );
}

function together(above: SourceLine, text: string, below: SourceLine): SourceLine {
  return {
    text: text + below.text,
    starts: [...above.starts, { at: text.length, number: numberOf(below) }],
  };
}

function joined(above: SourceLine, below: SourceLine, isAfterGap: boolean): SourceLine | undefined {
  const rows = pairedRows(above.text, below.text);
  if (rows) return { ...below, text: rows };
  if (isAfterGap)
    return /^\+?\d+$/.test(below.text) && takesNumber(above.text, below.text)
      ? together(above, `${above.text} `, below)
      : undefined;
  if (/\p{Ll}-\n\p{Ll}|\p{Lu}-\n\p{L}/u.test(`${above.text.slice(-2)}\n${below.text[0]}`))
    return together(above, above.text.slice(0, -1), below);
  return runsOn(above.text, below.text) ? together(above, `${above.text} `, below) : undefined;
}

export function rejoined(lines: readonly SourceLine[], longest: number): SourceLine[] {
  const all: SourceLine[] = [];
  for (const line of lines) {
    const back = all.at(-1)?.text ? 1 : 2;
    const above = all.at(-back);
    const both = above?.text && line.text && above.text.length < longest && joined(above, line, back > 1);
    if (both) all.splice(-back, back, both);
    else all.push(line);
  }
  return all;
}
