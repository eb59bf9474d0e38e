import { memo } from '../../../common/memo.ts';
import { Distribution } from '../../../dice/distribution.ts';
import { other, type Pair, pair, type Seat } from '../../../game/seat.ts';
import type { Terms } from '../../../game/setup.ts';
import { type Equilibrium, equilibrium } from '../../../solve/matrix-game.ts';
import { KILLS, Odds, victory } from '../../../solve/odds.ts';
import type { Samurai } from '../sheet.ts';

/** All that a duel changes about two samurai. */
export interface Plight {
  readonly wounds: Pair<number>;
  readonly points: Pair<number>;
}

export const NO_POINTS: Pair<number> = { a: 0, b: 0 };

export const UNSPENT: Pair<boolean> = { a: false, b: false };

export function plightOf(sheets: Pair<Samurai>): Plight {
  return { wounds: pair((seat) => sheets[seat].wounds), points: pair((seat) => sheets[seat]['void-points']) };
}

export function plus(amounts: Pair<number>, seat: Seat, amount: number): Pair<number> {
  return seat === 'a' ? { a: amounts.a + amount, b: amounts.b } : { a: amounts.a, b: amounts.b + amount };
}

export function spending(plight: Plight, seat: Seat, point: boolean): Plight {
  return point ? { wounds: plight.wounds, points: plus(plight.points, seat, -1) } : plight;
}

/** Both decide in secret whether to spend a Void point. Each one's first option is to keep it. */
export function voidGame(plight: Plight, outcome: (spent: Pair<boolean>, left: Plight) => Odds): Equilibrium {
  const options = pair((seat) => (plight.points[seat] ? [false, true] : [false]));
  return equilibrium(
    options.a.map((a) => options.b.map((b) => outcome({ a, b }, spending(spending(plight, 'a', a), 'b', b)))),
  );
}

/** Points beyond those that can still be spent make no difference, and states without them can be shared. */
export function withAtMost(most: number, plight: Plight): Plight {
  const { a, b } = plight.points;
  return a <= most && b <= most
    ? plight
    : { wounds: plight.wounds, points: { a: Math.min(a, most), b: Math.min(b, most) } };
}

/** No samurai lives with 200 wounds, so every `woundsKey` is below this. */
export const WOUND_KEYS = 200 * 200;

export function woundsKey({ a, b }: Pair<number>): number {
  return a * 200 + b;
}

export const PLIGHT_KEYS = WOUND_KEYS * 11 * 11;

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

/**
 * Makes each different damage roll into one `Harm`, so that sums over it can be shared.
 * A total between two multiples of `step` counts as partly each.
 */
export function harms(step: number): (damage: Distribution) => Harm {
  const known = new Map<Distribution, Harm>();
  const make = (damage: Distribution): Harm => {
    const chances = new Float64Array(damage.chances.length + step);
    for (const [total, chance] of damage.chances.entries()) {
      const over = total % step;
      chances[total - over] = (chances[total - over] ?? 0) + chance * (1 - over / step);
      chances[total - over + step] = (chances[total - over + step] ?? 0) + chance * (over / step);
    }
    const lands = chances.fill(0, 0, 1).reduce((all, chance) => all + chance, 0);
    return {
      id: known.size,
      lands,
      wounds: new Distribution(chances.map((chance) => chance / (lands || 1))),
    };
  };
  return (damage) => {
    const harm = known.get(damage) ?? make(damage);
    known.set(damage, harm);
    return harm;
  };
}

function blowKey(wounds: Pair<number>, striker: Seat, harm: Harm): number {
  return (harm.id * WOUND_KEYS + woundsKey(wounds)) * 2 + Number(striker === 'a');
}

/** What blows are worth, given the odds once they have been borne and the exchange is over. */
export class Wounding {
  private readonly terms: Terms;
  private readonly endurance: Endurance;
  private readonly after: (wounds: Pair<number>) => Odds;

  constructor(terms: Terms, endurance: Endurance, after: (wounds: Pair<number>) => Odds) {
    this.terms = terms;
    this.endurance = endurance;
    this.after = memo(woundsKey, after);
  }

  /** The chance that a blow which lands takes its target past the wounds that one can fight or live with. */
  exceeds(limit: keyof Endurance, wounds: Pair<number>, target: Seat, harm: Harm): number {
    return harm.wounds.atLeast(this.endurance[limit][target] - wounds[target] + 1);
  }

  /** A first hit that ends the duel, and may still kill. */
  readonly winningHit = memo(
    blowKey,
    (wounds: Pair<number>, striker: Seat, harm: Harm): Odds =>
      victory(
        striker,
        this.terms === 'touch' ? 0 : harm.lands * this.exceeds('lives', wounds, other(striker), harm),
      ),
  );

  /** In a duel to the death, a blow that lands and ends the exchange. */
  readonly blow = memo(
    blowKey,
    (wounds: Pair<number>, striker: Seat, harm: Harm): Odds =>
      this.blowAndThen(wounds, striker, harm, this.after),
  );

  /** `then` values the wounds that leave the target standing. */
  blowAndThen(wounds: Pair<number>, striker: Seat, harm: Harm, then: (wounds: Pair<number>) => Odds): Odds {
    const target = other(striker);
    return this.whileStanding(wounds, target, harm, then).add(
      this.exceeds('fights', wounds, target, harm),
      KILLS[striker],
    );
  }

  /** In a duel to the death, two blows that land at once. If both fall, nobody is left to kill. */
  readonly blows = memo(
    (wounds: Pair<number>, by: Pair<Harm>) => (by.a.id * 256 + by.b.id) * WOUND_KEYS + woundsKey(wounds),
    (wounds, by): Odds => {
      const falls = pair((seat) => this.exceeds('fights', wounds, seat, by[other(seat)]));
      const dies = pair((seat) => this.exceeds('lives', wounds, seat, by[other(seat)]));
      const odds = this.whileStanding(wounds, 'a', by.b, (hurt) => this.blow(hurt, 'a', by.a));
      odds.add(falls.a * (1 - falls.b), KILLS.b);
      odds.diesA += dies.a * falls.b;
      odds.diesB += dies.b * falls.a;
      return odds;
    },
  );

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
