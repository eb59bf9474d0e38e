import { memo } from '../common/memo.ts';
import {
  bonusDiceIn,
  facesAt,
  type Keep,
  nextBonusDie,
  ONE,
  type Stakes,
  successesIn,
  symbolsIn,
  throwsOf,
  withoutBonusDice,
} from './keeps.ts';
import type { DieKind, SymbolPool } from './symbols.ts';

/** What the end of a check is worth to its roller, in any terms that can be averaged. */
export interface Valuation<Value> {
  of(kept: Keep): Value;
  merit(value: Value): number;
  mean(values: readonly Value[], chances: readonly number[]): Value;
}

/** The worth of symbol dice to one who keeps and drops them as well as he can. */
export class KeepSolver<Value> {
  private readonly known = new Map<Keep, Value>();

  /** Once there are `enough` successes, or on a line that is less likely than `remote`, bonus dice are taken to add a success each half of the time, and now and then two more. */
  constructor(
    private readonly valuation: Valuation<Value>,
    private readonly stakes: Stakes,
    private readonly enough: number,
    private readonly remote: number = 0,
  ) {}

  /** With its bonus dice still to be rolled. */
  worth(keep: Keep, chance: number = 1): Value {
    const known = this.known.get(keep);
    if (known !== undefined) return known;
    const kind = nextBonusDie(keep);
    if (kind && chance < this.remote) return this.cutShort(keep);
    const value = !kind
      ? this.valuation.of(keep)
      : successesIn(keep) < this.enough
        ? this.beforeBonusDie(keep, kind, chance)
        : this.cutShort(keep);
    this.known.set(keep, value);
    return value;
  }

  /** The first of equals. */
  best(keeps: readonly Keep[]): Keep {
    const merit = (keep: Keep): number => this.valuation.merit(this.worth(keep));
    return keeps.reduce((best, next) => (merit(next) > merit(best) ? next : best));
  }

  /** Before any die is rolled. */
  expected(pool: SymbolPool): Value {
    const { keeps, offered, shortlists } = throwsOf(pool, this.stakes);
    const values = keeps.map((keep, at) => this.worth(keep, offered[at]));
    const merits = Float64Array.from(values, this.valuation.merit);
    const chances = keeps.map(() => 0);
    for (const { places, chance } of shortlists) {
      let best = places[0] as number;
      for (const place of places) if ((merits[place] as number) > (merits[best] as number)) best = place;
      chances[best] = (chances[best] as number) + chance;
    }
    return this.valuation.mean(values, chances);
  }

  private cutShort(keep: Keep): Value {
    const [kept, { ring, skill }] = [withoutBonusDice(keep), bonusDiceIn(keep)];
    const values = [0, ring + skill, ring + skill + 2].map((more) => this.worth(kept + more * ONE.success));
    return this.valuation.mean(values, [0.5, 0.42, 0.08]);
  }

  beforeBonusDie(keep: Keep, kind: DieKind, chance: number = 1): Value {
    const { merit, mean } = this.valuation;
    const [values, chances]: [Value[], number[]] = [[], []];
    for (const face of facesAt(kind, this.stakes)) {
      let best: Value | undefined;
      for (const way of afterBonusDie(keep - ONE[kind], face.keep)) {
        const value = this.worth(way, chance * face.chance);
        if (best === undefined || merit(value) > merit(best)) best = value;
      }
      values.push(best as Value);
      chances.push(face.chance);
    }
    return mean(values, chances);
  }
}

/** A bonus die is kept as a matter of course, unless it shows strife. */
export function afterBonusDie(kept: Keep, die: Keep): Keep[] {
  return symbolsIn(die).strife ? [kept, kept + die] : [kept + die];
}

export function meanOf(values: readonly number[], chances: readonly number[]): number {
  return values.reduce((total, value, at) => total + value * (chances[at] as number), 0);
}

const chanceUnder = memo((ring: number, skill: number, tn: number, isBarred: boolean): number => {
  const of = (kept: Keep): number => Number(successesIn(kept) >= tn);
  const stakes: Stakes = { strife: isBarred ? 'barred' : 'idle', spends: false };
  return new KeepSolver({ of, merit: Number, mean: meanOf }, stakes, tn).expected({ ring, skill });
});

/** The highest chance to reach a TN. One who `isBarred` keeps no strife. */
export function chanceToReach({ ring, skill }: SymbolPool, tn: number, isBarred: boolean): number {
  return chanceUnder(ring, skill, tn, isBarred);
}

export interface KeepChances {
  readonly chance: number;
  readonly strife: number;
}

/** So much chance is never given up for one less strife. */
const NEXT_TO_NOTHING = 1e-10;

/** For one who keeps for the highest chance to reach a TN, and then for the least strife. */
export function keepingToReach(tn: number, isBarred: boolean): KeepSolver<KeepChances> {
  const meanBy = (
    key: keyof KeepChances,
    values: readonly KeepChances[],
    chances: readonly number[],
  ): number =>
    meanOf(
      values.map((value) => value[key]),
      chances,
    );
  return new KeepSolver<KeepChances>(
    {
      of: (kept) => ({ chance: Number(successesIn(kept) >= tn), strife: symbolsIn(kept).strife }),
      merit: ({ chance, strife }) => chance - NEXT_TO_NOTHING * strife,
      mean: (...all) => ({ chance: meanBy('chance', ...all), strife: meanBy('strife', ...all) }),
    },
    { strife: isBarred ? 'barred' : 'costly', spends: false },
    tn,
  );
}
