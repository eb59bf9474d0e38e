import { range } from '../../../common/lists.ts';
import { memo } from '../../../common/memo.ts';
import { other, type Pair, pair, type Seat } from '../../../game/seat.ts';
import type { Terms } from '../../../game/setup.ts';
import { Attrition, type Blow, DECISIVE, type Fighter } from '../../../solve/attrition.ts';
import { either, KILLS, type Odds } from '../../../solve/odds.ts';
import { type Endurance, type Harm, Wounding, woundsKey } from './plight.ts';

/** What an edition's ordinary fight comes to, when both just attack. */
export interface Sparring {
  readonly terms: Terms;
  readonly endurance: Endurance;
  /** The fewest wounds that each will have. */
  readonly wounds: Pair<number>;
  /** The chance that A attacks first in a round. */
  readonly fasterA: number;
  hits(seat: Seat, wounds: number): number;
  harm(seat: Seat): Harm;
}

/** An attack that is still to come in this round. */
export interface Attack {
  readonly seat: Seat;
  hits(wounds: number): number;
  readonly harm: Harm;
}

export class Fight {
  private readonly sparring: Sparring;
  private readonly attrition: Attrition;
  private readonly wounding: Wounding;

  constructor(sparring: Sparring) {
    this.sparring = sparring;
    this.wounding = new Wounding(sparring.terms, sparring.endurance, (wounds) => this.round(wounds, 0));
    this.attrition = new Attrition(
      pair((seat) => this.fighter(seat)),
      () => sparring.fasterA,
    );
  }

  readonly round = memo(
    (wounds: Pair<number>, quiet: number) => woundsKey(wounds) * 32 + quiet,
    (wounds, quiet): Odds => this.attrition.round(this.states(wounds), quiet),
  );

  /** The rest of a round, attack by attack, and then plain rounds. */
  rest([attack, ...later]: readonly Attack[], wounds: Pair<number>, quiet: number, landed: boolean): Odds {
    if (!attack)
      return this.attrition.from({ states: this.states(wounds), left: { a: 0, b: 0 }, quiet, landed });
    const { seat, harm } = attack;
    const [hits, miss] = [attack.hits(wounds[seat]), this.rest(later, wounds, quiet, landed)];
    if (this.sparring.terms !== 'death')
      return either(hits, this.wounding.winningHit(wounds, seat, harm), miss);
    const blow = later.length
      ? this.wounding.blowAndThen(wounds, seat, harm, (hurt) => this.rest(later, hurt, 0, true))
      : this.wounding.blow(wounds, seat, harm);
    return either(hits * harm.lands, blow, miss);
  }

  private states(wounds: Pair<number>): Pair<number> {
    const { terms, wounds: fewest } = this.sparring;
    return terms === 'death' ? { a: wounds.a - fewest.a, b: wounds.b - fewest.b } : { a: 0, b: 0 };
  }

  private fighter(seat: Seat): Fighter {
    const { terms, wounds, endurance } = this.sparring;
    const harm = this.sparring.harm(seat);
    const last = pair((each) => (terms === 'death' ? endurance.fights[each] - wounds[each] : 0));
    const hits = range(0, last[seat]).map((own) => this.sparring.hits(seat, wounds[seat] + own));
    const foeLast = last[other(seat)];
    const blows = range(0, terms === 'death' ? foeLast : -1).map((from): Blow => {
      const states = range(from + 1, foeLast);
      const chances = states.map((to) => harm.lands * (harm.wounds.chances[to - from] ?? 0));
      return { fells: harm.lands * harm.wounds.atLeast(foeLast - from + 1), states, chances };
    });
    return {
      states: last[seat] + 1,
      actions: 1,
      hits: (own) => hits[own] ?? 0,
      blow: (_, target) => blows[target] ?? DECISIVE,
      wins: terms === 'death' ? KILLS[seat] : this.wounding.winningHit(wounds, seat, harm),
    };
  }
}
