import { memo } from '../../../common/memo.ts';
import type { Distribution } from '../../../dice/distribution.ts';
import { tnOf } from '../../../game/roll.ts';
import { higher, other, type Pair, pair, type Seat } from '../../../game/seat.ts';
import { chanceOfA } from '../../../solve/odds.ts';
import type { Matchup } from '../../../solve/solver.ts';
import { l5rGame, type Samurai } from '../../l5r/sheet.ts';
import { Fight } from '../../l5r/solver/fight.ts';
import { type Endurance, type Harm, harms, plightOf } from '../../l5r/solver/plight.ts';
import { spread } from '../../weighing.ts';
import {
  attackRoll,
  attackTarget,
  type Contested,
  contestRoll,
  contestTarget,
  damageRoll,
  initiativeRoll,
  strikeRoll,
  woundLevel,
  woundsToBear,
  woundsToSurvive,
} from '../formulas.ts';
import type { Attacking } from './weigh-fight.ts';

/** How a contested roll falls out. Where both succeed or both fail, it is split by who has the higher total. */
export interface Contest {
  readonly only: Pair<number>;
  readonly both: Pair<number> & { readonly equal: number };
  readonly neither: Pair<number> & { readonly equal: number };
}

const bit = (flag: boolean): number => Number(flag);

const blowKey = (seat: Seat, focuses: number, raises: number): number =>
  (focuses * 32 + raises) * 2 + bit(seat === 'a');

/** What the dice of one matchup can do, worked out once. */
export class Chances {
  readonly matchup: Matchup<Samurai>;
  readonly endurance: Endurance;
  private readonly harmOf: (damage: Distribution) => Harm;

  constructor(matchup: Matchup<Samurai>, woundStep: number = 1) {
    this.harmOf = harms(woundStep);
    this.matchup = matchup;
    this.endurance = {
      fights: pair((seat) => woundsToBear(matchup.sheets[seat])),
      lives: pair((seat) => woundsToSurvive(matchup.sheets[seat])),
    };
  }

  readonly hurt = memo(
    (seat: Seat, wounds: number) => wounds * 2 + bit(seat === 'a'),
    (seat, wounds): Samurai => ({ ...this.matchup.sheets[seat], wounds }),
  );

  readonly strike = memo(
    (seat: Seat, wounds: number, point: boolean, shaken: boolean) =>
      wounds * 8 + bit(seat === 'a') * 4 + bit(point) * 2 + bit(shaken),
    (seat, wounds, point, shaken): Distribution =>
      spread(strikeRoll(this.hurt(seat, wounds), point, shaken), l5rGame),
  );

  readonly damage = memo(
    blowKey,
    (seat, focuses, raises): Distribution =>
      spread(damageRoll(this.matchup.sheets[seat], this.matchup.options, focuses, raises), l5rGame),
  );

  readonly harm = memo(
    blowKey,
    (seat: Seat, focuses: number, raises: number): Harm => this.harmOf(this.damage(seat, focuses, raises)),
  );

  readonly contest = memo(
    (trait: Contested, caller: Seat | null, wounds: Pair<number>, points: Pair<boolean>) =>
      `${trait} ${caller} ${woundLevel(this.hurt('a', wounds.a))} ${woundLevel(this.hurt('b', wounds.b))} ${points.a} ${points.b}`,
    (trait, caller, wounds, points): Contest => {
      const rolls = pair((seat) =>
        spread(contestRoll(this.hurt(seat, wounds[seat]), trait, points[seat]), l5rGame),
      );
      const tns = pair((seat) =>
        tnOf(contestTarget(this.matchup.sheets[other(seat)], trait, seat === caller)),
      );
      const [both, neither] = [
        { a: 0, b: 0, equal: 0 },
        { a: 0, b: 0, equal: 0 },
      ];
      for (const [total, chance] of rolls.a.chances.entries()) {
        // B's totals on the same side of B's TN as this total is of A's.
        const [into, low, high] =
          total >= tns.a ? [both, tns.b, Number.POSITIVE_INFINITY] : [neither, 0, tns.b];
        into.a += chance * rolls.b.between(low, Math.min(high, total));
        into.equal += chance * rolls.b.between(Math.max(low, total), Math.min(high, total + 1));
        into.b += chance * rolls.b.between(Math.max(low, total + 1), high);
      }
      const succeeds = pair((seat) => rolls[seat].atLeast(tns[seat]));
      return { only: pair((seat) => succeeds[seat] * (1 - succeeds[other(seat)])), both, neither };
    },
  );

  /** The chance that A wins the contest of Awareness. */
  keener(wounds: Pair<number>, points: Pair<boolean>): number {
    const { only, both, neither } = this.contest('awareness', null, wounds, points);
    return only.a + both.a + neither.a + (both.equal + neither.equal) / 2;
  }

  readonly attacking: Attacking = (seat, fullAttack, { raises, point }) => {
    const tn = tnOf(attackTarget(this.matchup.sheets[other(seat)], fullAttack[other(seat)]), raises);
    const hits = (wounds: number): number =>
      spread(attackRoll(this.hurt(seat, wounds), point, fullAttack[seat]), l5rGame).atLeast(tn);
    return { seat, hits, harm: this.harm(seat, 0, raises), damage: this.damage(seat, 0, raises) };
  };

  fight(): Fight {
    const { sheets, terms } = this.matchup;
    const initiative = pair((seat) => spread(initiativeRoll(sheets[seat]), l5rGame));
    const onTie = chanceOfA(higher(pair((seat) => sheets[seat].reflexes)));
    const plain = pair((seat) => this.attacking(seat, { a: false, b: false }, { raises: 0, point: false }));
    return new Fight({
      terms,
      endurance: this.endurance,
      wounds: plightOf(sheets).wounds,
      fasterA: initiative.a.beats(initiative.b, onTie),
      hits: (seat, wounds) => plain[seat].hits(wounds),
      harm: (seat) => plain[seat].harm,
    });
  }
}
