import { Distribution } from '../../../dice/distribution.ts';
import { other, type Pair, pair, type Seat } from '../../../kernel/seat.ts';
import type { Terms } from '../../../kernel/setup.ts';
import { memo } from '../../../memo.ts';
import { Odds, victory } from '../../../odds/odds.ts';
import type { Samurai } from '../sheet.ts';

/** All that a duel changes about two samurai. */
export interface Plight {
  readonly wounds: Pair<number>;
  readonly points: Pair<number>;
}

export const NO_POINTS: Pair<number> = { a: 0, b: 0 };

export function plightOf(sheets: Pair<Samurai>): Plight {
  return { wounds: pair((seat) => sheets[seat].wounds), points: pair((seat) => sheets[seat]['void-points']) };
}

export function plus(amounts: Pair<number>, seat: Seat, amount: number): Pair<number> {
  return seat === 'a' ? { a: amounts.a + amount, b: amounts.b } : { a: amounts.a, b: amounts.b + amount };
}

export function spending(plight: Plight, seat: Seat, point: boolean): Plight {
  return point ? { wounds: plight.wounds, points: plus(plight.points, seat, -1) } : plight;
}

export function woundsKey({ a, b }: Pair<number>): number {
  return a * 256 + b;
}

export function plightKey({ wounds, points }: Plight): number {
  return (woundsKey(wounds) * 11 + points.a) * 11 + points.b;
}

/** The most wounds that each can fight with, and can live with. */
export interface Endurance {
  readonly fights: Pair<number>;
  readonly lives: Pair<number>;
}

/** A damage roll as it reaches its target. */
export interface Harm {
  /** Tells it from the solver's other damage rolls. */
  readonly id: number;
  /** The chance that it does any wound at all. */
  readonly lands: number;
  /** The wounds, given that it does. */
  readonly wounds: Distribution;
}

/** Makes each different damage roll into one `Harm`, so that sums over it can be shared. */
export function harms(): (damage: Distribution) => Harm {
  const known = new Map<Distribution, Harm>();
  return (damage) => {
    const lands = damage.atLeast(1);
    const harm = known.get(damage) ?? {
      id: known.size,
      lands,
      wounds: new Distribution(damage.chances.map((chance, total) => (total && lands ? chance / lands : 0))),
    };
    known.set(damage, harm);
    return harm;
  };
}

/** What blows are worth, given the odds once they have been borne and the exchange is over. */
export class Wounding {
  private readonly terms: Terms;
  private readonly endurance: Endurance;
  private readonly borne: (wounds: Pair<number>, target: Seat, harm: Harm) => Odds;

  constructor(terms: Terms, endurance: Endurance, after: (wounds: Pair<number>) => Odds) {
    this.terms = terms;
    this.endurance = endurance;
    this.borne = memo(
      (wounds: Pair<number>, target: Seat, harm: Harm) =>
        (woundsKey(wounds) * 256 + harm.id) * 2 + Number(target === 'a'),
      (wounds, target, harm) => this.whileStanding(wounds, target, harm, after),
    );
  }

  /** The chance that a blow which lands takes its target past the wounds that one can fight or live with. */
  exceeds(limit: keyof Endurance, wounds: Pair<number>, target: Seat, harm: Harm): number {
    return harm.wounds.atLeast(this.endurance[limit][target] - wounds[target] + 1);
  }

  /** A first hit that ends the duel, and may still kill. */
  winningHit(wounds: Pair<number>, striker: Seat, harm: Harm): Odds {
    return victory(
      striker,
      this.terms === 'touch' ? 0 : harm.lands * this.exceeds('lives', wounds, other(striker), harm),
    );
  }

  /** In a duel to the death, a blow that lands. `then` values the wounds that leave the target standing. */
  blow(wounds: Pair<number>, striker: Seat, harm: Harm, then?: (wounds: Pair<number>) => Odds): Odds {
    const target = other(striker);
    const standing = then ? this.whileStanding(wounds, target, harm, then) : this.borne(wounds, target, harm);
    return new Odds().add(1, standing).add(this.exceeds('fights', wounds, target, harm), victory(striker, 1));
  }

  /** In a duel to the death, two blows that land at once. If both fall, nobody is left to kill. */
  blows(wounds: Pair<number>, by: Pair<Harm>): Odds {
    const falls = pair((seat) => this.exceeds('fights', wounds, seat, by[other(seat)]));
    const dies = pair((seat) => this.exceeds('lives', wounds, seat, by[other(seat)]));
    const odds = this.whileStanding(wounds, 'a', by.b, (hurt) => this.borne(hurt, 'b', by.a));
    odds.add(falls.b * (1 - falls.a), victory('a', 1)).add(falls.a * (1 - falls.b), victory('b', 1));
    odds.diesA += dies.a * falls.b;
    odds.diesB += dies.b * falls.a;
    return odds;
  }

  private whileStanding(
    wounds: Pair<number>,
    target: Seat,
    harm: Harm,
    then: (wounds: Pair<number>) => Odds,
  ): Odds {
    const odds = new Odds();
    const { chances } = harm.wounds;
    // From the worst wounds down, so that each state's successors are known and the recursion stays shallow.
    for (
      let taken = Math.min(chances.length - 1, this.endurance.fights[target] - wounds[target]);
      taken > 0;
      taken--
    ) {
      const chance = chances[taken];
      if (chance) odds.add(chance, then(plus(wounds, target, taken)));
    }
    return odds;
  }
}
