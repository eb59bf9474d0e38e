import type { DraftEntry } from '../draft.ts';
import { labelOf, SKILL_KEYS, TRAIT_KEYS } from '../labels.ts';

/** How good a source is: a labelled field, something said beside another thing, a sentence, or a guess at a label. */
export const WEIGHT = { field: 3, aside: 2, prose: 1, guess: 0 } as const;

export interface Finding extends DraftEntry {
  readonly weight: number;
  /** The doubt that it comes with if no better source is found. */
  readonly stray?: string;
}

export function strongest<Each extends Finding>(findings: readonly Each[]): Each[] {
  const most = findings.reduce((weight, each) => Math.max(weight, each.weight), 0);
  return findings.filter(({ weight }) => weight === most);
}

export function disagreement(taken: DraftEntry, other: DraftEntry): string {
  return `${labelOf(taken.key)} is ${taken.value} on line ${taken.line}, but ${other.value} on line ${other.line}. ${taken.value} was taken.`;
}

/** The value with the best source. Of equals it is the first, or a skill's highest, since sheets list what it started at too. */
function settled(findings: readonly Finding[]): DraftEntry[] {
  const best = strongest(findings);
  const isSkill = SKILL_KEYS.includes(best[0]?.key ?? '');
  const [taken] = isSkill ? best.toSorted((x, y) => Number(y.value) - Number(x.value)) : best;
  if (!taken || taken.key === 'emphases')
    return findings.filter(({ weight }) => weight >= Math.min(WEIGHT.aside, taken?.weight ?? 0));
  const matters = isSkill || TRAIT_KEYS.includes(taken.key);
  const rival =
    best.find(({ value }) => value !== taken.value) ??
    findings.find(
      ({ value, weight, doubt }) =>
        matters && weight === WEIGHT.aside && !doubt && Number(value) > Number(taken.value),
    );
  const fromProse =
    taken.weight === WEIGHT.prose
      ? `${labelOf(taken.key)} ${taken.value} was taken from a mention on line ${taken.line}.`
      : taken.stray;
  return [{ ...taken, doubt: rival ? disagreement(taken, rival) : (taken.doubt ?? fromProse) }];
}

export function weighed(findings: readonly Finding[]): DraftEntry[] {
  return [...new Set(findings.map(({ key }) => key))].flatMap((key) =>
    settled(findings.filter((each) => each.key === key)),
  );
}
