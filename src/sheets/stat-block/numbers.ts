import { sum } from '../../common/lists.ts';
import { RINGS } from '../../rules/l5r/sheet.ts';
import { type DraftEntry, valueIn } from '../draft.ts';
import { labelOf, RING_KEYS, TRAIT_KEYS } from '../labels.ts';
import { WEIGHT, weighed } from './evidence.ts';
import type { Score } from './scores.ts';
import type { BlockSection, PlacedLine } from './sections.ts';

export type ScoredLine = PlacedLine & { readonly scores: readonly Score[] };

/** The most that a score can weigh where it stands. It is `null` for one that is no score at all. */
function mostWeight(
  { key, weight, isTrailing, opensLine }: Score,
  line: ScoredLine,
  isAfterTraits: boolean,
): number | null {
  const { section, isProse, scores } = line;
  const isOwnSection = section === 'fields' || section === 'skills';
  const isTrait = TRAIT_KEYS.includes(key);
  if (isAfterTraits && (section === 'companions' || (isTrait && section === 'equipment'))) return null;
  const isRow = new Set(scores.map((each) => each.key)).size >= 3;
  if (isProse && !isRow && !(isOwnSection && weight === WEIGHT.field && (opensLine || section === 'skills')))
    return key === 'honor' || (isTrait && isAfterTraits) ? null : WEIGHT.prose;
  if (isTrait) {
    if (!isAfterTraits) return WEIGHT.field;
    // Once the Traits are given, lists of skills, advantages and spells name them again for other ends.
    const isRing = key === 'void' || RING_KEYS.includes(key);
    if (section === 'fields') return isTrailing ? WEIGHT.prose : WEIGHT.field;
    return isTrailing || (isRing && !isOwnSection && section !== 'story') ? null : WEIGHT.aside;
  }
  const isPlainlyLabelled =
    key === 'honor' || key === 'glory' || key === 'insight' || (key === 'rank' && weight === WEIGHT.field);
  if (isOwnSection || isPlainlyLabelled || scores.some((each) => each.key === 'insight')) return WEIGHT.field;
  return key === 'rank' || isTrailing ? WEIGHT.prose : WEIGHT.aside;
}

/** The scores of a block, each weighed by where it stands. */
export function findingsIn(lines: readonly ScoredLine[]): Score[] {
  const traits = new Set<string>();
  let home: BlockSection | undefined;
  return lines.flatMap((placed) => {
    const isAfterTraits = traits.size >= 5;
    // The Traits may stand below a heading that was left empty.
    if (traits.size < 2) home = placed.section;
    const line =
      placed.section === home && home === 'story' ? { ...placed, section: 'fields' as const } : placed;
    return line.scores.flatMap((score) => {
      const most = mostWeight(score, line, isAfterTraits);
      const weight = Math.min(score.weight, most ?? 0);
      if (weight > WEIGHT.prose && TRAIT_KEYS.includes(score.key)) traits.add(score.key);
      const isStray =
        isAfterTraits &&
        TRAIT_KEYS.includes(score.key) &&
        weight === WEIGHT.aside &&
        line.section !== 'fields';
      const doubt = isStray
        ? `${labelOf(score.key)} ${score.value} was taken from line ${score.line}, which is not among the Traits.`
        : undefined;
      return most === null ? [] : { ...score, weight, stray: doubt };
    });
  });
}

/** Rings are often left behind when a Trait changes. A Trait wins, and the ring stands only for one that is not given. */
function withoutStaleRings(entries: readonly DraftEntry[]): DraftEntry[] {
  return entries.flatMap((entry) => {
    const traits: readonly string[] = Reflect.get(RINGS, entry.key) ?? [];
    const lower = entries.find(
      ({ key, value }) => traits.includes(key) && Number(value) < Number(entry.value),
    );
    if (!lower) return entry;
    const doubt = `${labelOf(lower.key)} ${lower.value} is below ${labelOf(entry.key)} ${entry.value} on line ${entry.line}. The Trait was taken.`;
    return [
      { ...lower, doubt },
      ...traits.flatMap((key) => (valueIn(entries, key) ? [] : { ...entry, key })),
    ];
  });
}

/** A school gives a skill one rank, and `Iaijutsu +3` three more, unless a rank is given that may have them in it. */
function withBought(entries: readonly DraftEntry[], bought: readonly Score[]): DraftEntry[] {
  const raised = [...new Set(bought.map(({ key }) => key))].map((key) => {
    const own = bought.filter((each) => each.key === key);
    const first = Number(valueIn(entries, key) ?? 0);
    const more = sum(own.map(({ value }) => Number(value)));
    const value = first > more && first !== 2 ? first : Math.min(10, first + more);
    const doubt = `${labelOf(key)} ${first} and the +${more} on line ${own[0]?.line} were read as ${value}.`;
    return { key, value, line: own[0]?.line, doubt };
  });
  return [...entries.filter(({ key }) => !raised.some((each) => each.key === key)), ...raised];
}

/** All but the Rank, which has sources of its own. */
export function numbersFrom(findings: readonly Score[]): DraftEntry[] {
  const own = findings.filter(({ key }) => !['rank', 'school-rank', 'insight', 'skill'].includes(key));
  const isBought = ({ key, isBought }: Score): boolean => Boolean(isBought) && key !== 'emphases';
  const entries = withBought(
    withoutStaleRings(weighed(own.filter((each) => !isBought(each)))),
    own.filter((each) => isBought(each) && each.weight > WEIGHT.prose),
  );
  const points = entries.find(({ key }) => key === 'void-points');
  if (!points || valueIn(entries, 'void') !== undefined) return entries;
  const doubt = `No Void ring is given, so it was taken to be the ${points.value} Void points.`;
  return [...entries, { ...points, key: 'void', doubt }];
}
