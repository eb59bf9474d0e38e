import { memo } from '../common/memo.ts';
import {
  type DieKind,
  facesOfKind,
  kindsIn,
  marksOn,
  type SymbolDie,
  type SymbolPool,
  type Symbols,
} from './symbols.ts';

/** What some kept dice come to, and how many bonus dice are still to be rolled for them. Two of these add up as numbers. */
export type Keep = number;

const FIELD = 64;
export const ONE = {
  success: 1,
  opportunity: FIELD,
  strife: FIELD ** 2,
  ring: FIELD ** 3,
  skill: FIELD ** 4,
};

function field(keep: Keep, one: number): number {
  return (keep / one) & (FIELD - 1);
}

export function successesIn(keep: Keep): number {
  return keep & (FIELD - 1);
}

export function symbolsIn(keep: Keep): Symbols {
  return {
    successes: successesIn(keep),
    opportunities: field(keep, ONE.opportunity),
    strife: field(keep, ONE.strife),
  };
}

export function bonusDiceIn(keep: Keep): SymbolPool {
  return { ring: field(keep, ONE.ring), skill: field(keep, ONE.skill) };
}

/** Ring dice are rolled first. */
export function nextBonusDie(keep: Keep): DieKind | undefined {
  return keep < ONE.ring ? undefined : field(keep, ONE.ring) ? 'ring' : 'skill';
}

export function withoutBonusDice(keep: Keep): Keep {
  return keep % ONE.ring;
}

export function keepOf(die: SymbolDie): Keep {
  const worth: Record<string, number> = {
    S: ONE.success,
    X: ONE.success + ONE[die.kind],
    O: ONE.opportunity,
    t: ONE.strife,
  };
  return [...marksOn(die)].reduce((keep, mark) => keep + (worth[mark] ?? 0), 0);
}

/** What the symbols other than successes mean to the roller. */
export interface Stakes {
  /** `barred` dice cannot be kept, and then none need be. Strife that is `double-edged` may be wanted. */
  readonly strife: 'idle' | 'barred' | 'costly' | 'double-edged';
  readonly spends: boolean;
}

/** What a die counts as. One that may not be kept is no better than a blank. */
export function countedAs(die: SymbolDie, { strife, spends }: Stakes): Keep {
  const keep = keepOf(die);
  const [chances, strain] = [field(keep, ONE.opportunity), field(keep, ONE.strife)];
  if (strain && strife === 'barred') return 0;
  return keep - (spends ? 0 : chances * ONE.opportunity) - (strife === 'idle' ? strain * ONE.strife : 0);
}

/** Every different way to keep up to so many of these dice, with the places of the fewest that make it. */
export function waysToKeep(
  dice: readonly SymbolDie[],
  limit: number,
  isBarred: boolean,
): Map<Keep, number[]> {
  const ways = new Map<Keep, number[]>(isBarred ? [[0, []]] : []);
  for (const [at, die] of dice.entries()) {
    if (isBarred && field(keepOf(die), ONE.strife)) continue;
    for (const [keep, places] of [[0, []] as [Keep, number[]], ...ways]) {
      const more = keep + keepOf(die);
      if (places.length < Math.min(limit, (ways.get(more)?.length ?? limit + 1) - 1))
        ways.set(more, [...places, at]);
    }
  }
  return ways;
}

/** Whether one keep has all that another has, and no more strife. */
export function covers(one: Keep, two: Keep, isDoubleEdged: boolean): boolean {
  const strain = field(one, ONE.strife) - field(two, ONE.strife);
  return (
    (isDoubleEdged ? !strain : strain <= 0) &&
    successesIn(one) >= successesIn(two) &&
    field(one, ONE.opportunity) >= field(two, ONE.opportunity) &&
    field(one, ONE.ring) >= field(two, ONE.ring) &&
    field(one, ONE.skill) >= field(two, ONE.skill)
  );
}

/** The keeps that are worth a thought, of the dice that have been looked at so far, and how many dice each takes. */
interface Shortlist {
  readonly keeps: readonly Keep[];
  readonly sizes: readonly number[];
}

function withDie({ keeps, sizes }: Shortlist, die: Keep, limit: number, stakes: Stakes): Shortlist {
  const [all, counts] = [
    [...keeps, die],
    [...sizes, 1],
  ];
  for (let at = 0; at < keeps.length; at++) {
    if ((sizes[at] as number) >= limit) continue;
    all.push((keeps[at] as Keep) + die);
    counts.push((sizes[at] as number) + 1);
  }
  return pruned(all, counts, stakes);
}

function pruned(keeps: readonly Keep[], sizes: readonly number[], { strife }: Stakes): Shortlist {
  const left = { keeps: [] as Keep[], sizes: [] as number[] };
  for (let at = 0; at < keeps.length; at++) {
    const [keep, size] = [keeps[at] as Keep, sizes[at] as number];
    let isCovered = false;
    for (let rival = 0; rival < keeps.length && !isCovered; rival++) {
      const more = (sizes[rival] as number) - size;
      isCovered =
        more <= 0 &&
        (keeps[rival] === keep
          ? more < 0 || rival < at
          : covers(keeps[rival] as Keep, keep, strife === 'double-edged'));
    }
    if (isCovered) continue;
    left.keeps.push(keep);
    left.sizes.push(size);
  }
  return left;
}

function finished({ keeps }: Shortlist, stakes: Stakes): Keep[] {
  return pruned(
    keeps,
    keeps.map(() => 0),
    stakes,
  ).keeps.toSorted((x, y) => x - y);
}

const NO_DICE: Shortlist = { keeps: [], sizes: [] };

/** The ways to keep these dice that no other way covers. */
export function shortlistOf(dice: readonly Keep[], limit: number, stakes: Stakes): Keep[] {
  return finished(
    dice.reduce((list, die) => withDie(list, die, limit, stakes), NO_DICE),
    stakes,
  );
}

export interface Face {
  readonly keep: Keep;
  readonly chance: number;
}

const facesUnder = memo((kind: DieKind, strife: Stakes['strife'], spends: boolean): Face[] => {
  const chances = new Map<Keep, number>();
  for (const die of facesOfKind(kind)) {
    const keep = countedAs(die, { strife, spends });
    chances.set(keep, (chances.get(keep) ?? 0) + die.chance);
  }
  return [...chances].map(([keep, chance]) => ({ keep, chance }));
});

export function facesAt(kind: DieKind, { strife, spends }: Stakes): Face[] {
  return facesUnder(kind, strife, spends);
}

/** Every shortlist that a pool can come to. Each lists places among `keeps`. */
export interface Throws {
  readonly keeps: readonly Keep[];
  /** How often each is on the shortlist. */
  readonly offered: readonly number[];
  readonly shortlists: readonly { readonly places: readonly number[]; readonly chance: number }[];
}

const throwsUnder = memo((ring: number, skill: number, strife: Stakes['strife'], spends: boolean): Throws => {
  const stakes = { strife, spends };
  let lists = [{ list: NO_DICE, chance: 1 }];
  for (const kind of kindsIn({ ring, skill })) {
    const next = new Map<string, (typeof lists)[number]>();
    for (const before of lists)
      for (const { keep, chance } of facesAt(kind, stakes)) {
        const list = withDie(before.list, keep, ring, stakes);
        const key = `${list.keeps.map((each, at) => FIELD * each + (list.sizes[at] as number)).sort((x, y) => x - y)}`;
        next.set(key, { list, chance: (next.get(key)?.chance ?? 0) + before.chance * chance });
      }
    lists = [...next.values()];
  }
  const places = new Map<Keep, number>();
  const shortlists = new Map<string, Throws['shortlists'][number]>();
  for (const { list, chance } of lists) {
    const own = finished(list, stakes).map(
      (keep) => places.get(keep) ?? places.set(keep, places.size).size - 1,
    );
    shortlists.set(`${own}`, { places: own, chance: chance + (shortlists.get(`${own}`)?.chance ?? 0) });
  }
  const offered = [...places].map(() => 0);
  for (const { places: own, chance } of shortlists.values())
    for (const place of own) offered[place] = (offered[place] as number) + chance;
  return { keeps: [...places.keys()], offered, shortlists: [...shortlists.values()] };
});

/** As many dice can be kept as there are ring dice. */
export function throwsOf({ ring, skill }: SymbolPool, { strife, spends }: Stakes): Throws {
  return throwsUnder(ring, skill, strife, spends);
}

/** The order to put keeps in, for where the odds are the same: successes are still worth having. */
export function plainlyBetter(one: Keep, two: Keep): number {
  const merit = (keep: Keep): number =>
    100 * successesIn(keep) +
    50 * (field(keep, ONE.ring) + field(keep, ONE.skill)) -
    10 * field(keep, ONE.strife) +
    field(keep, ONE.opportunity);
  return merit(two) - merit(one);
}
