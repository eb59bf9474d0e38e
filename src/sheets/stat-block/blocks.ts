import { RINGS } from '../../rules/l5r/sheet.ts';
import { type Draft, type DraftEntry, valueIn } from '../draft.ts';
import { SKILL_KEYS, TRAIT_KEYS } from '../labels.ts';
import { WEIGHT } from './evidence.ts';
import { leadingName, ofFamily, traitsOn } from './name.ts';
import type { Score } from './scores.ts';
import { numberOf, type SourceLine } from './wrapping.ts';

// Several duelists in one text, or one duelist at several ranks.

export type Block = readonly (SourceLine & { readonly scores: readonly Score[] })[];

const RANK_HEADING =
  /^(?!.*(?:hono|glory|status|taint|mastery|wound))[^\d:]{0,40}\brank (\d+)\b\W*(?:version|stats|build|$|(?<=:\s?)\p{L}+:? \d)/iu;

const RANK_STATED = /^(?!hono|glory|status).*?(?:rank|school)\D{0,40}(\d+)/i;
const UNNAMED = {
  key: 'name',
  value: 'Unnamed duelist',
  note: 'No name was found. Put it on the first line.',
};

/** The rank that a line heads, as `At Rank 3:` and `Kakita Sen (Rank 3)` do. */
function rankHeaded({ text }: SourceLine): number {
  return Number(RANK_HEADING.exec(text)?.[1] ?? 0);
}

export function headedRank([first]: Block): Score[] {
  return first && rankHeaded(first)
    ? [{ key: 'rank', value: rankHeaded(first), line: numberOf(first), weight: WEIGHT.field }]
    : [];
}

/** A block starts at a name once five Traits after it repeat the ones before. */
function namedBlocks(lines: Block): Block[] {
  const starts = [0];
  let seen = new Set<string>();
  let repeated = new Set<string>();
  let candidate: number | undefined;
  lines.forEach((line, index) => {
    const traits = traitsOn(line);
    const opens = (): boolean =>
      !lines[index - 1]?.text ||
      (index - (candidate ?? -Infinity) > 4 && traits.length + traitsOn(lines[index + 1] ?? line).length > 0);
    const isTitled = (): boolean =>
      /^name\s?:/i.test(line.text) || (opens() && /^\D+$/.test(leadingName(line) ?? ''));
    if (seen.size >= 5 && !repeated.size && isTitled()) candidate = index;
    // One block may give rings and the next Traits, so below a samurai's name any of them counts.
    const isNamed = candidate && traits.length > 0 && ofFamily(leadingName(lines[candidate] ?? line) ?? '');
    for (const key of traits) (candidate && (seen.has(key) || isNamed) ? repeated : seen).add(key);
    if (!candidate || repeated.size < 5) return;
    starts.push(candidate);
    [seen, repeated, candidate] = [repeated, new Set(), undefined];
  });
  return starts.map((start, index) => lines.slice(start, starts[index + 1]));
}

function scoresOf(lines: Block): Score[] {
  return lines
    .flatMap(({ scores }) => scores)
    .filter(({ key, weight }) => weight === WEIGHT.field && [...TRAIT_KEYS, ...SKILL_KEYS].includes(key));
}

/** A later rank starts at its heading, if a score below that is higher than it was above. */
function ranksOf(block: Block): Block[] {
  const headings = block
    .flatMap((line, at) => (rankHeaded(line) > 1 ? { at, rank: rankHeaded(line) } : []))
    .slice(0, 10);
  const { at: start } =
    headings.find(({ at, rank }, nth) => {
      const [above, below] = [block.slice(0, at), scoresOf(block.slice(at, headings[nth + 1]?.at))];
      const earlier = above.map(({ text }) => RANK_STATED.exec(text)?.[1]).find(Boolean) ?? 1;
      const isBelow = ({ key, value }: Score): boolean =>
        below.some((each) => each.key === key && Number(each.value) > Number(value));
      return (
        rank > Number(earlier) &&
        (scoresOf(above).length >= 5 || headings[0]?.at === 0) &&
        scoresOf(above).some(isBelow)
      );
    }) ?? {};
  return start ? [block.slice(0, start), ...ranksOf(block.slice(start))] : [block];
}

export function blocksOf(lines: Block): Block[] {
  return namedBlocks(lines).flatMap(ranksOf);
}

/** A later rank of a duelist says only what has changed, and has the rest from the one before. */
function inherited(own: readonly DraftEntry[], earlier: readonly DraftEntry[] | undefined): DraftEntry[] {
  const isWhole = TRAIT_KEYS.filter((key) => valueIn(own, key)).length >= 5;
  if (!earlier || !(Number(valueIn(own, 'rank')) > Number(valueIn(earlier, 'rank') ?? 1))) return [];
  if (isWhole && ![undefined, valueIn(earlier, 'name')].includes(valueIn(own, 'name'))) return [];
  const isPassed = ({ key, value }: DraftEntry): boolean =>
    Object.entries(RINGS).some(
      ([ring, traits]) => traits.some((each) => each === key) && Number(valueIn(own, ring)) > Number(value),
    );
  const isOpen = (entry: DraftEntry): boolean =>
    valueIn(own, entry.key) === undefined &&
    !isPassed(entry) &&
    !/^(?:school-|void-|insight)/.test(entry.key);
  return earlier.filter((entry) => entry.key === 'name' || Array.isArray(entry.value) || isOpen(entry));
}

/** Each with a name. Those that are ranks of one duelist are told apart by them. */
export function withEarlierRanks(drafts: readonly Draft[]): Draft[] {
  const all: (Draft & { isLater: boolean })[] = [];
  for (const draft of drafts) {
    const kept = inherited(draft.entries, all.at(-1)?.entries);
    all.push({ ...draft, entries: [...kept, ...draft.entries], isLater: kept.length > 0 });
  }
  return all.map(({ isLater, ...draft }, at) => {
    const name = draft.entries.find(({ key }) => key === 'name') ?? UNNAMED;
    const value =
      isLater || all[at + 1]?.isLater
        ? `${name.value} (Rank ${valueIn(draft.entries, 'rank') ?? 1})`
        : name.value;
    return { ...draft, entries: [{ ...name, value }, ...draft.entries.filter(({ key }) => key !== 'name')] };
  });
}
