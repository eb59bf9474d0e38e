import { memo } from '../../../common/memo.ts';
import { other, type Pair, type Seat } from '../../../game/seat.ts';
import { bestFor, isBetter, KILLS, Odds } from '../../../solve/odds.ts';
import { plus, WOUND_KEYS, woundsKey } from '../../l5r/solver/plight.ts';
import { VOID_SHIELD } from '../formulas.ts';
import type { Chances } from './chances.ts';

/** In a duel to the death: the wounds so far, and who can still spend this round's Void point. */
export interface Wounded {
  readonly wounds: Pair<number>;
  readonly mayVoid: Pair<boolean>;
}

export type Then = (wounded: Wounded) => Odds;

export function woundedKey({ wounds, mayVoid }: Wounded): number {
  return woundsKey(wounds) * 4 + Number(mayVoid.a) * 2 + Number(mayVoid.b);
}

export function withoutVoid({ wounds, mayVoid }: Wounded, seat: Seat): Wounded {
  return { wounds, mayVoid: seat === 'a' ? { a: false, b: mayVoid.b } : { a: mayVoid.a, b: false } };
}

/** A hit's way to becoming wounds in a duel to the death, with Void on the damage and on the wounds played best. */
export class Landing {
  private readonly chances: Chances;
  private readonly striker: Seat;
  private readonly harmed: Then;
  private readonly unharmed: Then;

  /** `harmed` follows a hit that wounds, and `unharmed` one that Reduction absorbs. */
  constructor(chances: Chances, striker: Seat, harmed: Then, unharmed: Then) {
    this.chances = chances;
    this.striker = striker;
    this.harmed = memo(woundedKey, harmed);
    this.unharmed = unharmed;
  }

  readonly hit = memo(
    (wounded: Wounded, dice: number) => dice * 4 * WOUND_KEYS + woundedKey(wounded),
    (wounded, dice): Odds =>
      bestFor(
        this.striker,
        (wounded.mayVoid[this.striker] ? [false, true] : [false]).map((boosted) =>
          this.rolled(wounded, dice, boosted),
        ),
      ),
  );

  rolled(before: Wounded, dice: number, boosted: boolean): Odds {
    const wounded = boosted ? withoutVoid(before, this.striker) : before;
    const target = other(this.striker);
    const { lands, wounds } = this.chances.harm(this.striker, dice, boosted);
    const fatal = this.chances.endurance.lives[target] + VOID_SHIELD + 1 - wounded.wounds[target];
    const odds = new Odds().add(lands * wounds.atLeast(fatal), this.borne(wounded, fatal, false));
    // From the worst wounds down, so that each state's successors are known and the recursion stays shallow.
    for (let dealt = Math.min(fatal, wounds.chances.length) - 1; dealt > 0; dealt--) {
      const chance = lands * (wounds.chances[dealt] ?? 0);
      if (!chance) continue;
      const plain = this.borne(wounded, dealt, false);
      const shielded = wounded.mayVoid[target] ? this.borne(wounded, dealt, true) : plain;
      odds.add(chance, isBetter(target, shielded, plain) ? shielded : plain);
    }
    return lands < 1 - 1e-12 ? odds.add(1 - lands, this.unharmed(wounded)) : odds;
  }

  borne(before: Wounded, dealt: number, shielded: boolean): Odds {
    const target = other(this.striker);
    const { wounds, mayVoid } = shielded ? withoutVoid(before, target) : before;
    const taken = Math.min(
      Math.max(0, dealt - (shielded ? VOID_SHIELD : 0)),
      this.chances.endurance.lives[target] + 1 - wounds[target],
    );
    return this.harmed({ wounds: plus(wounds, target, taken), mayVoid });
  }
}

/** Ends the duel if anyone has fallen, and otherwise goes on. If both have, nobody is left to kill. */
export function unlessFallen({ endurance: { fights, lives } }: Chances, then: Then): Then {
  return (wounded) => {
    const { a, b } = wounded.wounds;
    if (a <= fights.a) return b <= fights.b ? then(wounded) : KILLS.a;
    if (b <= fights.b) return KILLS.b;
    return Object.assign(new Odds(), { diesA: Number(a > lives.a), diesB: Number(b > lives.b) });
  };
}
