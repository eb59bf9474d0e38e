import { range, sum } from '../../common/lists.ts';
import { type Distribution, distributionOf } from '../../dice/distribution.ts';
import type { OfferedOption } from '../../game/choice.ts';
import { overruled } from '../../game/overrules.ts';
import { type Attempt, diceOf, tnOf } from '../../game/roll.ts';
import { other, type Pair, SEATS, type Seat } from '../../game/seat.ts';
import type { ReasonFigures } from '../../game/wording.ts';
import { withDice } from '../../solve/steps/extra-dice.ts';
import { type Moment, momentAt, nextMoments, offeredAt, pointsAt } from '../line.ts';

/** The figures of one roll: its TN, its chance without extra dice and with them all, and its mean damage. */
export interface CutFigures {
  readonly tn: number;
  readonly chance: number;
  readonly withExtraDice: number;
  readonly damage: number;
  /** Whether a point goes into the higher of those chances. */
  readonly isHelped: boolean;
}

export function blowOf(at: Moment, seat: Seat, offered: OfferedOption): CutFigures {
  const rolls = offered.rolls?.();
  const [own, damage] = [rolls?.own, rolls?.damage].map(
    (each) => each && overruled(at.position.overrules, each),
  );
  const totalsOf = ({ roll }: Attempt): Distribution =>
    distributionOf(diceOf(roll, at.solver.matchup.rules.game.tenDice));
  const tn = tnOf(own?.target, own?.raises);
  const chance = own ? totalsOf(own).atLeast(tn) : 0;
  const extraDice = own?.extraDice ? pointsAt(at, seat) : 0;
  const bonus = own && chance && rolls?.bonus ? meanOver(totalsOf(own), tn, rolls.bonus) / chance : 0;
  return {
    tn,
    chance,
    withExtraDice: own && extraDice ? withDice(totalsOf(own), extraDice).atLeast(tn) : chance,
    isHelped: extraDice > 0 || offered.declares?.point === true,
    damage: damage && at.position.terms !== 'touch' ? totalsOf(damage).mean + bonus : 0,
  };
}

/** A miss counts as 0. */
function meanOver(totals: Distribution, tn: number, bonus: (excess: number) => number): number {
  const chanceOf = (total: number): number => totals.atLeast(total) - totals.atLeast(total + 1);
  return sum(range(tn, totals.rarelyAbove(1e-6)).map((total) => chanceOf(total) * bonus(total - tn)));
}

type BlowFigures = Pick<
  ReasonFigures,
  'chance' | 'foeChance' | 'tn' | 'foeTn' | 'damage' | 'foeDamage' | 'first' | 'helped'
>;

/** The two cuts that best play comes to after a choice, on average over the contests on the way. */
export function blowsAfter(from: Moment, seat: Seat, chosen: OfferedOption): BlowFigures {
  const total = { chance: 0, foeChance: 0, tn: 0, foeTn: 0, damage: 0, foeDamage: 0, first: 0, helped: 0 };
  let reached = 0;
  const walk = (ways: ReturnType<typeof nextMoments>, reach: number, canWait: boolean): void => {
    for (const { chance, moment } of ways) {
      const cutters = cuttersAt(moment);
      // A turn may go on taking up a sword, and then the first cut is the other's.
      const isSpent =
        canWait &&
        cutters.length > 0 &&
        !cutters.some((each) => offeredAt(moment, each).some(({ declares }) => declares));
      if (!cutters.length || isSpent) {
        walk(nextMoments(moment), reach * chance, canWait && !isSpent);
        continue;
      }
      const { [seat]: own, [other(seat)]: foes } = cutsFrom(moment);
      const weight = reach * chance;
      reached += weight;
      total.first += cutters.includes(seat) ? weight / cutters.length : 0;
      total.chance += weight * (own?.withExtraDice ?? 0);
      total.foeChance += weight * (foes?.withExtraDice ?? 0);
      total.helped += own?.isHelped || foes?.isHelped ? weight : 0;
      total.tn += weight * (own?.tn ?? 0);
      total.foeTn += weight * (foes?.tn ?? 0);
      total.damage += weight * (own?.damage ?? 0);
      total.foeDamage += weight * (foes?.damage ?? 0);
    }
  };
  walk(nextMoments(from, { [seat]: chosen }), 1, true);
  for (const key of Object.keys(total) as (keyof BlowFigures)[]) total[key] /= reached || 1;
  const { terms } = from.position;
  const isChecked = from.solver.matchup.rules.counters.some(({ clearedBy }) => clearedBy);
  // Otherwise a hit decides the duel whatever its damage.
  return terms === 'death' || (terms !== 'touch' && isChecked)
    ? total
    : { ...total, damage: 0, foeDamage: 0 };
}

export function cuttersAt({ step }: Moment): Seat[] {
  if (step.kind === 'choose') return step.purpose === 'cut' ? [step.seat] : [];
  return step.kind === 'contest'
    ? SEATS.filter((seat) => step.sides[seat]?.declaring?.purpose === 'cut')
    : [];
}

/** The cuts at this step, and the reply if there is only one and it misses. */
function cutsFrom(at: Moment): Partial<Pair<CutFigures>> {
  const [only, both] = cuttersAt(at);
  const reply = only && !both && afterMissing(at, only);
  return { ...(reply && cutsAt(reply)), ...cutsAt(at) };
}

function cutsAt(at: Moment): Partial<Pair<CutFigures>> {
  const cuts: Partial<Pair<CutFigures>> = {};
  for (const seat of cuttersAt(at)) {
    const cut = plainCut(at, seat);
    if (cut) cuts[seat] = blowOf(at, seat, cut);
  }
  return cuts;
}

function plainCut(at: Moment, seat: Seat): OfferedOption | undefined {
  return offeredAt(at, seat).findLast(
    ({ declares }) =>
      declares?.raises === 0 &&
      !declares.invokes &&
      !declares.tactics &&
      (!declares.point || pointsAt(at, seat) > 0),
  );
}

/** Where the duel stands once a duelist has missed with every attack of this turn. */
function afterMissing(at: Moment, seat: Seat): Moment | null {
  const cut = plainCut(at, seat);
  const rolled = cut && nextMoments(at, { [seat]: cut })[0]?.moment;
  if (rolled?.step.kind !== 'check') return null;
  const next = momentAt(at.solver, rolled.position, rolled.step.failure());
  return next && cuttersAt(next).join() === seat ? afterMissing(next, seat) : next;
}
