import { range, sum } from '../../../common/lists.ts';
import { percent } from '../../../common/words.ts';
import { tnOf } from '../../../game/roll.ts';
import { other, pair, type Seat } from '../../../game/seat.ts';
import { DRAW, Odds, oddsOf, victory } from '../../../solve/odds.ts';
import type { Position } from '../../../solve/solver.ts';
import { type Weighed, weighedPlainly } from '../../../solve/weighed.ts';
import { l5rGame, type Samurai } from '../../l5r/sheet.ts';
import { plightOf, UNSPENT } from '../../l5r/solver/plight.ts';
import { declarationsIn, spread, weighedAssessment, weighedBlow } from '../../weighing.ts';
import { assessmentRoll, assessmentTarget, EDGE, VOID_SHIELD, woundPenalty } from '../formulas.ts';
import {
  type FourthEditionPhase,
  FRESH_ROUND,
  type Guard,
  type Hits,
  type Round,
  type Strike,
} from '../phases.ts';
import type { Chances } from './chances.ts';
import type { Exchange } from './exchange.ts';
import type { Landing } from './landing.ts';
import { type Strikes, woundedIn } from './strikes.ts';

export type Here = Position<Samurai, FourthEditionPhase>;

export function weighAssessment(chances: Chances, exchange: Exchange, position: Here): Weighed[] {
  const { seat, sheets, attempt, foe } = position;
  const plight = plightOf(sheets);
  if (attempt?.total != null)
    return [weighedPlainly('rolled', afterAssessing(exchange, position, attempt.total), '')];
  const { worth, mix } = exchange.assessment(plight);
  return declarationsIn(position).map(({ id, raises, point }) => {
    const succeeds = spread(assessmentRoll(sheets[seat], point), l5rGame).atLeast(
      tnOf(assessmentTarget(sheets[seat], sheets[other(seat)]), raises),
    );
    return {
      ...weighedAssessment(id, worth[seat][Number(point)] ?? DRAW, succeeds, raises),
      mix: mix[seat][Number(point)],
      figures: [succeeds, chances.edges(plight.wounds, { ...UNSPENT, [seat]: point })[seat]],
      why: ([success = 0, edge = 0]) =>
        `It succeeds ${percent(success)} of the time, and gains the edge on Focus ${percent(edge)} if ${foe} spends no Void.`,
    };
  });
}

function afterAssessing(exchange: Exchange, { seat, sheets }: Here, total: number): Odds {
  const foes = spread(assessmentRoll(sheets[other(seat)], false), l5rGame);
  const level = total - woundPenalty(sheets[seat]) + woundPenalty(sheets[other(seat)]);
  const after = (edge: Seat | null): Odds => exchange.focus(plightOf(sheets), edge).odds;
  return new Odds()
    .add(foes.between(0, level - EDGE + 1), after(seat))
    .add(foes.between(level - EDGE + 1, level + EDGE), after(null))
    .add(foes.atLeast(level + EDGE), after(other(seat)));
}

export function weighFocus(
  chances: Chances,
  exchange: Exchange,
  position: Here,
  edge: Seat | null,
): Weighed[] {
  const { seat, sheets, foe } = position;
  const plight = plightOf(sheets);
  const { worth, mix } = exchange.focus(plight, edge);
  return declarationsIn(position).map(({ id, point }) => {
    const openings = chances.openings(plight.wounds, { ...UNSPENT, [seat]: point }, edge);
    return {
      id,
      odds: worth[seat][Number(point)] ?? DRAW,
      mix: mix[seat][Number(point)],
      figures: [sum(openings.filter(({ first }) => first === seat).map(({ chance }) => chance))],
      why: ([chance = 0]) => `You strike first ${percent(chance)} of the time, if ${foe} spends no Void.`,
    };
  });
}

export function weighGuard(
  chances: Chances,
  strikes: Strikes,
  { seat, sheets, foe }: Here,
  { first, freeRaises }: Guard,
): Weighed[] {
  const plight = plightOf(sheets);
  const { worth, mix } = strikes.guard(plight, first, freeRaises);
  return worth[seat].map((odds, guarded) => {
    const round = { ...FRESH_ROUND, guarded: { ...UNSPENT, [seat]: guarded > 0 } };
    return {
      id: guarded ? 'guard' : 'no-guard',
      odds,
      mix: mix[seat][guarded],
      figures: [
        chances.hits(
          'strike',
          other(seat),
          plight.wounds[other(seat)],
          round,
          first === other(seat) ? -freeRaises : 0,
          false,
        ),
      ],
      why: ([chance = 0]) => `${foe}'s cut hits ${percent(chance)} of the time, before Void.`,
    };
  });
}

export function weighStrike(
  chances: Chances,
  strikes: Strikes,
  position: Here,
  { round, replying, freeRaises, freeDice }: Strike,
): Weighed[] {
  const { seat, sheets } = position;
  const cut = { plight: plightOf(sheets), round, seat, replying, freeRaises };
  const weighed = (id: string, odds: Odds, dice: number, point: boolean): Weighed =>
    weighedBlow(
      id,
      odds,
      strikes.gamble(cut, dice, point).chance,
      chances.matchup.terms === 'death' ? chances.damage(seat, dice, false) : undefined,
    );
  if (freeDice === null)
    return range(0, freeRaises).map((dice) =>
      weighed(`damage-${dice}`, strikes.best(cut, dice), dice, false),
    );
  return declarationsIn(position).map(({ id, raises, point }) =>
    weighed(id, oddsOf(strikes.gamble(cut, freeDice + raises, point)), freeDice + raises, point),
  );
}

export function weighClash(chances: Chances, strikes: Strikes, position: Here, round: Round): Weighed[] {
  const { seat, sheets } = position;
  const plight = plightOf(sheets);
  const { mix } = strikes.clash(plight, round);
  return declarationsIn(position).map(({ id, raises, point }) => {
    const odds = new Odds();
    for (const [index, foes] of strikes.declarations(plight, round, other(seat)).entries()) {
      odds.add(
        mix[other(seat)][index] ?? 0,
        strikes.clashWith(
          plight,
          round,
          pair((each) => (each === seat ? { raises, point } : foes)),
        ),
      );
    }
    const index = strikes
      .declarations(plight, round, seat)
      .findIndex((each) => each.raises === raises && each.point === point);
    const hits = chances.hits('strike', seat, plight.wounds[seat], round, raises, point);
    return {
      ...weighedBlow(id, odds, hits, chances.damage(seat, raises, false)),
      mix: mix[seat][index] ?? 0,
    };
  });
}

/** Void on damage or on wounds. `landing` is absent where the duel is already decided, and only a life can still be at stake. */
export function weighHit(
  chances: Chances,
  landing: Landing | null,
  { seat, sheets }: Here,
  { round, hits: [hit], winner }: Hits,
): Weighed[] {
  if (!hit) return [];
  const wounded = woundedIn(plightOf(sheets), round);
  const dice = hit.raises + hit.freeDice;
  const decided = winner ? victory(winner, 0) : DRAW;
  return (wounded.mayVoid[seat] ? [false, true] : [false]).map((spends) => {
    const id = spends ? 'void' : 'plain';
    if (hit.dealt === null) {
      const figures = [chances.damage(seat, dice, spends).mean];
      return {
        id,
        odds: landing?.rolled(wounded, dice, spends) ?? decided,
        figures,
        why: ([mean = 0]) => `It does about ${Math.round(mean)} damage.`,
      };
    }
    const taken = Math.max(0, hit.dealt - (spends ? VOID_SHIELD : 0));
    const dies = Number(wounded.wounds[seat] + taken > chances.endurance.lives[seat]);
    const odds =
      landing?.borne(wounded, hit.dealt, spends) ??
      Object.assign(new Odds().add(1, decided), { [seat === 'a' ? 'diesA' : 'diesB']: dies });
    return {
      ...weighedPlainly(id, odds, `You take ${taken} of the ${hit.dealt}.`),
      merit: dies || landing ? 0 : -taken,
    };
  });
}
