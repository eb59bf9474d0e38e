import { memo } from '../../../common/memo.ts';
import type { Distribution } from '../../../dice/distribution.ts';
import { RAISE, tnOf } from '../../../game/roll.ts';
import { higher, other, type Pair, pair, type Seat } from '../../../game/seat.ts';
import { chanceOfA } from '../../../solve/odds.ts';
import type { Matchup } from '../../../solve/solver.ts';
import { l5rGame, type Samurai } from '../../l5r/sheet.ts';
import { type Endurance, type Harm, harms } from '../../l5r/solver/plight.ts';
import { spread } from '../../weighing.ts';
import {
  armorTn,
  assessmentRoll,
  attackRoll,
  blowTarget,
  damageRoll,
  EDGE,
  focusRoll,
  focusStep,
  freeRaisesFor,
  initiativeRoll,
  reductionOf,
  strikeRoll,
  woundPenalty,
  woundsAtEndOf,
} from '../formulas.ts';
import { FRESH_ROUND, footingOf, type Round } from '../phases.ts';

/** One way for the Focus roll to come out. */
export interface Opening {
  readonly first: Seat | null;
  readonly freeRaises: number;
  readonly chance: number;
}

/** Margins of Focus rarer than this are counted with the last one that is not. */
const RARE = { fine: 1e-13, rough: 1e-3 };

const BOTH_GUARD: Round = { ...FRESH_ROUND, guarded: { a: true, b: true } };

const bit = (flag: boolean): number => Number(flag);

/** The chance that A has the higher initiative. */
export function fasterA(sheets: Pair<Samurai>): number {
  const rolls = pair((seat) => spread(initiativeRoll(sheets[seat]), l5rGame));
  return rolls.a.beats(rolls.b, chanceOfA(higher(pair((seat) => sheets[seat].reflexes))));
}

export function enduranceOf(sheets: Pair<Samurai>): Endurance {
  return {
    fights: pair((seat) => woundsAtEndOf(sheets[seat], 'Crippled')),
    lives: pair((seat) => woundsAtEndOf(sheets[seat], 'Out')),
  };
}

/** What the dice of one matchup can do once initiative is known, worked out once. */
export class Chances {
  readonly matchup: Matchup<Samurai>;
  readonly initiative: Seat;
  readonly endurance: Endurance;
  private readonly harmOf: (damage: Distribution) => Harm;

  constructor(matchup: Matchup<Samurai>, initiative: Seat, woundStep: number = 1) {
    this.matchup = matchup;
    this.initiative = initiative;
    this.endurance = enduranceOf(matchup.sheets);
    this.harmOf = harms(woundStep);
  }

  readonly hurt = memo(
    (seat: Seat, wounds: number) => wounds * 2 + bit(seat === 'a'),
    (seat, wounds): Samurai => ({ ...this.matchup.sheets[seat], wounds }),
  );

  /** The chance that each gains the edge in Assessment. */
  readonly edges = memo(
    (wounds: Pair<number>, points: Pair<boolean>) => this.contestKey(wounds, points),
    (wounds, points): Pair<number> => {
      const rolls = pair((seat) => spread(assessmentRoll(this.matchup.sheets[seat], points[seat]), l5rGame));
      return pair((seat) => rolls[seat].leads(rolls[other(seat)], EDGE + this.handicap(wounds, seat)));
    },
  );

  readonly openings = memo(
    (wounds: Pair<number>, points: Pair<boolean>, edge: Seat | null) =>
      this.contestKey(wounds, points) * 3 + (edge ? 1 + bit(edge === 'a') : 0),
    (wounds, points, edge): Opening[] => {
      const { sheets, terms, rough } = this.matchup;
      const rolls = pair((seat) => spread(focusRoll(sheets[seat], points[seat], seat === edge), l5rGame));
      const leads = (seat: Seat, margin: number): number =>
        rolls[seat].leads(rolls[other(seat)], margin + this.handicap(wounds, seat));
      const openings: Opening[] = [];
      let kharmic = 1;
      for (const first of ['a', 'b'] as const) {
        const step = focusStep(sheets[first]);
        let atLeast = leads(first, step);
        kharmic -= atLeast;
        for (let margin = step; atLeast > 0; margin += step) {
          const more = leads(first, margin + step);
          const freeRaises = freeRaisesFor(sheets[first], margin);
          // Where the first hit decides, free Raises beyond a certain hit change nothing.
          const enough =
            terms !== 'death' &&
            this.hits('strike', first, wounds[first], BOTH_GUARD, -freeRaises, false) > 1 - RARE.fine;
          const beyond = enough || more < RARE[rough ? 'rough' : 'fine'] ? 0 : more;
          openings.push({ first, freeRaises, chance: atLeast - beyond });
          atLeast = beyond;
        }
      }
      return [...openings, { first: null, freeRaises: 0, chance: Math.max(0, kharmic) }];
    },
  );

  /** `raises` may be negative, for free Raises that lower the TN. */
  hits(
    kind: 'strike' | 'attack',
    seat: Seat,
    wounds: number,
    round: Round,
    raises: number,
    point: boolean,
  ): number {
    const { roll, tn } = this.blow(kind, seat, wounds, round, point);
    return roll.atLeast(tn + RAISE * raises);
  }

  /** The wounds that get past the other's Reduction. */
  readonly damage = memo(damageKey, (seat: Seat, dice: number, point: boolean): Distribution => {
    const { sheets } = this.matchup;
    return spread(damageRoll(sheets[seat], dice, 0, point), l5rGame).shifted(
      -reductionOf(sheets[other(seat)]),
    );
  });

  readonly harm = memo(
    damageKey,
    (seat: Seat, dice: number, point: boolean): Harm => this.harmOf(this.damage(seat, dice, point)),
  );

  private readonly blow = memo(
    (kind: 'strike' | 'attack', seat: Seat, wounds: number, { guarded, fullAttack }: Round, point: boolean) =>
      wounds * 64 +
      bit(kind === 'strike') * 32 +
      bit(seat === 'a') * 16 +
      bit(guarded[other(seat)]) * 8 +
      bit(fullAttack.a) * 4 +
      bit(fullAttack.b) * 2 +
      bit(point),
    (kind, seat, wounds, round, point): { roll: Distribution; tn: number } => {
      const { sheets } = this.matchup;
      const foes = armorTn(sheets[other(seat)], footingOf(round, this.initiative, other(seat)), kind);
      const roll = (kind === 'strike' ? strikeRoll : attackRoll)(
        sheets[seat],
        point,
        footingOf(round, this.initiative, seat),
      );
      return { roll: spread(roll, l5rGame), tn: tnOf(blowTarget(this.hurt(seat, wounds), foes, 0)) };
    },
  );

  /** How much further ahead wounds make this duelist need to be. */
  private handicap(wounds: Pair<number>, seat: Seat): number {
    return (
      woundPenalty(this.hurt(seat, wounds[seat])) - woundPenalty(this.hurt(other(seat), wounds[other(seat)]))
    );
  }

  private contestKey(wounds: Pair<number>, points: Pair<boolean>): number {
    const { a, b } = pair((seat) => woundPenalty(this.hurt(seat, wounds[seat])));
    return (a * 32 + b) * 4 + bit(points.a) * 2 + bit(points.b);
  }
}

function damageKey(seat: Seat, dice: number, point: boolean): number {
  return dice * 4 + bit(point) * 2 + bit(seat === 'a');
}
