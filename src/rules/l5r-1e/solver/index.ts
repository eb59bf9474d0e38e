import { memo, once } from '../../../common/memo.ts';
import { percent } from '../../../common/words.ts';
import { QUIET_LIMIT } from '../../../game/ending.ts';
import { tnOf } from '../../../game/roll.ts';
import type { Equilibrium } from '../../../solve/matrix-game.ts';
import { DRAW, type Odds, oddsOf } from '../../../solve/odds.ts';
import type { Matchup, Position, Solver, Solving } from '../../../solve/solver.ts';
import { bestOption, type Weighed } from '../../../solve/weighed.ts';
import { l5rGame, type Samurai } from '../../l5r/sheet.ts';
import { NO_POINTS, type Plight, plightOf, spending, UNSPENT, Wounding } from '../../l5r/solver/plight.ts';
import { followsPoints, woundStep } from '../../l5r/solver/resheathing.ts';
import { paidFocuses } from '../../ladder.ts';
import { firstTurn, opener, rungs, weighLadder } from '../../ladder-odds.ts';
import { declarationsIn, spread, weighedAssessment, weighedBlow } from '../../weighing.ts';
import { ASSESSMENT_TN, assessmentRoll, perceptionRoll, strikeKills } from '../formulas.ts';
import type { FirstEditionPhase } from '../phases.ts';
import { Chances } from './chances.ts';
import { Exchange } from './exchange.ts';
import { plainExchanges } from './resheathing.ts';
import { plainFighting, weighFight } from './weigh-fight.ts';

type Here = Position<Samurai, FirstEditionPhase>;

/** The most Raises that a rough solver looks ahead to. The choice in hand is always weighed in full. */
const ROUGH_RAISES = 2;

function solver(matchup: Matchup<Samurai>): Solver<Samurai, FirstEditionPhase> {
  const { terms, options, sequel } = matchup;
  const chances = new Chances(matchup);
  const fight = once(() => chances.fight());
  const woundsCarry = terms === 'death' && !strikeKills(options, terms);
  const keepsPoints = followsPoints(matchup, woundsCarry);
  const plainAfterResheathing = sequel === 'resheathe' && !keepsPoints;
  const step = woundStep(matchup, chances.endurance, woundsCarry);
  const later = once(() => plainExchanges(new Chances(matchup, step), step));
  const mostRaises = matchup.rough ? ROUGH_RAISES : Number.POSITIVE_INFINITY;

  /** The odds once an exchange has decided nothing, and has brought the count of quiet ones to this. */
  function afterExchange(plight: Plight, quiet: number): Odds {
    if (sequel === 'draw' || quiet >= QUIET_LIMIT) return DRAW;
    if (sequel === 'fight') return fight().round(plight.wounds, quiet);
    return keepsPoints ? exchangeAt(quiet, false).awareness(plight).odds : later()(plight.wounds, quiet);
  }

  const wounding = new Wounding(terms, chances.endurance, (wounds) =>
    afterExchange({ wounds, points: NO_POINTS }, 0),
  );

  /** An exchange with a blow in it counts as the one before the first quiet one. */
  const exchangeAt: (quiet: number, plain: boolean) => Exchange = memo(
    (quiet: number, plain: boolean) => quiet * 2 + Number(plain),
    (quiet, plain) => {
      const bloodied = quiet < 0 ? undefined : exchangeAt(-1, plain);
      return new Exchange(chances, {
        wounding,
        keepsPoints,
        mostRaises: plain ? 0 : mostRaises,
        bloodied,
        quiet: (plight) => afterExchange(plight, quiet + 1),
      });
    },
  );

  function weigh(position: Here, plain: boolean): Weighed[] {
    const { phase, seat, sheets, foe } = position;
    const plight = plain ? { ...plightOf(sheets), points: NO_POINTS } : plightOf(sheets);
    const exchange = exchangeAt(position.landed ? -1 : position.quiet, plain);
    const declared = declarationsIn(position);
    const secretly = (
      { worth, mix }: Equilibrium,
      why: (point: boolean) => Pick<Weighed, 'figures' | 'why'>,
    ): Weighed[] =>
      declared.map(({ id, point }) => ({
        id,
        odds: worth[seat][Number(point)] ?? DRAW,
        mix: mix[seat][Number(point)],
        ...why(point),
      }));

    switch (phase.name) {
      case 'school':
      case 'assessment':
        return declared.map(({ id, raises, point }) => {
          const [roll, base] =
            phase.name === 'school' ? [perceptionRoll, Number(phase.tn)] : [assessmentRoll, ASSESSMENT_TN];
          const succeeds = spread(roll(sheets[seat], point), l5rGame).atLeast(tnOf({ base }, raises));
          const weighed = weighedAssessment(
            id,
            exchange.awareness(spending(plight, seat, point)).odds,
            succeeds,
            raises,
          );
          return point ? { ...weighed, merit: 0 } : weighed;
        });
      case 'awareness':
        return secretly(exchange.awareness(plight), (point) => {
          const wins = chances.keener(plight.wounds, { ...UNSPENT, [seat]: point });
          return {
            figures: [seat === 'a' ? wins : 1 - wins],
            why: ([chance = 0]) =>
              `You win the contest ${percent(chance)} of the time, if ${foe} spends no Void.`,
          };
        });
      case 'reflexes':
        return secretly(exchange.reflexes(plight, phase), (point) => {
          const { only } = chances.contest('reflexes', phase.caller, plight.wounds, {
            ...UNSPENT,
            [seat]: point,
          });
          return {
            figures: [only[seat]],
            why: ([chance = 0]) =>
              `You alone are quick enough ${percent(chance)} of the time, if ${foe} spends no Void.`,
          };
        });
      case 'first':
      case 'ladder':
        return weighLadder(exchange.climb(plight), phase, plight.points, foe);
      case 'strike':
        return declared.map((each) =>
          weighedBlow(
            each.id,
            oddsOf(exchange.strikeWith(plight, phase, each)),
            exchange.hits(plight, phase, seat, each, false),
            damage(phase.focuses, each.raises),
          ),
        );
      case 'clash':
        return declared.map((each) => {
          const { odds, mix } = exchange.inClash(plight, phase, seat, each);
          return {
            ...weighedBlow(
              each.id,
              odds,
              exchange.hits(plight, phase, seat, each, phase.shaken),
              damage(phase.focuses, each.raises),
            ),
            mix,
          };
        });
      case 'stances':
      case 'attack':
        return weighFight(fight(), chances.attacking, position, phase.round);
      default:
        return [];
    }

    function damage(focuses: number, raises: number): ReturnType<Chances['damage']> | undefined {
      return woundsCarry ? chances.damage(seat, focuses, raises) : undefined;
    }
  }

  return {
    exact: step === 1,
    plainAfterResheathing,
    exchange: ({ sheets, quiet }) => exchangeAt(quiet, false).awareness(plightOf(sheets)).odds,
    fight: ({ sheets, quiet }) => fight().round(plightOf(sheets).wounds, quiet),
    weigh: (position) => weigh(position, false),
    assumed(position, resheathed) {
      const { name } = position.phase;
      if (name === 'stances' || name === 'attack') return plainFighting(position);
      if (!resheathed || !plainAfterResheathing) return null;
      if (name === 'first' || name === 'ladder') return bestOption(position.seat, weigh(position, true));
      return declarationsIn(position)[0]?.id ?? null;
    },
    ladder: {
      start: firstTurn,
      opener({ sheets, quiet }) {
        const plight = plightOf(sheets);
        return opener(
          exchangeAt(quiet, false).climb(plight),
          chances.keener(plight.wounds, UNSPENT),
          plight.points,
        );
      },
      rungs: ({ sheets, quiet }, first) =>
        rungs(exchangeAt(quiet, false).climb(plightOf(sheets)), first, 0, plightOf(sheets).points),
    },
  };
}

export const solving: Solving<Samurai, FirstEditionPhase> = {
  solver,
  unseenCost(phase, seat, sheet) {
    if (phase.name === 'ladder') return paidFocuses(sheet.void, phase.focuses, seat, phase.turn);
    return 'caller' in phase ? paidFocuses(sheet.void, phase.focuses, seat, phase.caller) : 0;
  },
};
