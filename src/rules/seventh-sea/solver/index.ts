import QuickLRU from 'quick-lru';
import { once } from '../../../common/memo.ts';
import { QUIET_LIMIT } from '../../../game/ending.ts';
import { other, type Pair } from '../../../game/seat.ts';
import { DRAW, type Odds } from '../../../solve/odds.ts';
import type { Matchup, Solver, Solving, Standing } from '../../../solve/solver.ts';
import { bestOption, type Weighed, weighedPlainly } from '../../../solve/weighed.ts';
import { paidFocuses } from '../../ladder.ts';
import { firstTurn, fromContest, opener, rungs, weighLadder } from '../../ladder-odds.ts';
import type { SeventhSeaPhase } from '../phases.ts';
import type { Swordsman } from '../sheet.ts';
import { Chances } from './chances.ts';
import { Exchange } from './exchange.ts';
import { Fight } from './fight.ts';
import { NO_DICE, Resheathing } from './resheathing.ts';
import {
  checkedInExchange,
  diceOf,
  type Here,
  hurtOf,
  weighPerception,
  weighStrike,
  weighWoundCheck,
} from './weigh.ts';
import { checkedInFight, leftIn, weighAction, weighAttack, weighDefence } from './weigh-fight.ts';
import type { Hurt } from './wounds.ts';

const PLAIN: Record<string, string> = { drama: 'stop', defence: 'endure', action: 'plain', strike: 'plain' };

function solver(matchup: Matchup<Swordsman>): Solver<Swordsman, SeventhSeaPhase> {
  const { sequel, terms } = matchup;
  const chances = new Chances(matchup);
  const fight = once(() => new Fight(chances));
  const resheathing = new Resheathing(chances);

  function after(hurt: Pair<Hurt>, quiet: number): Odds {
    if (sequel === 'draw' || quiet >= QUIET_LIMIT) return DRAW;
    return sequel === 'fight' ? fight().round(hurt, quiet) : resheathing.from(hurt, quiet);
  }

  // Only the last few are kept, since a long simulation meets a new one at nearly every wound.
  const exchanges = new QuickLRU<string, Exchange>({ maxSize: 8 });
  function exchangeAt({ sheets, quiet }: Standing<Swordsman>): Exchange {
    const key = JSON.stringify([hurtOf(sheets), quiet]);
    const exchange = exchanges.get(key) ?? new Exchange(chances, hurtOf(sheets), quiet, after);
    exchanges.set(key, exchange);
    return exchange;
  }

  function weigh(position: Here): Weighed[] {
    const { phase, seat, sheets, foe } = position;
    // An exchange with a blow in it counts as the one before the first quiet one.
    const now = (): Exchange => exchangeAt({ sheets, quiet: position.landed ? -1 : position.quiet });
    switch (phase.name) {
      case 'perception':
        return weighPerception(chances, now(), position);
      case 'concession':
        return [
          weighedPlainly(
            'continue',
            fromContest(now().climb(), Number(phase.chooser === 'a'), diceOf(sheets)),
            'The duel is fought.',
          ),
        ];
      case 'first':
      case 'ladder':
        return weighLadder(now().climb(), phase, diceOf(sheets), foe);
      case 'strike':
        return weighStrike(chances, now(), position, phase);
      case 'wound-check':
        if (phase.ifScratched.name !== 'actions')
          return weighWoundCheck(position, checkedInExchange(now(), position, phase));
        return weighWoundCheck(
          position,
          checkedInFight(fight(), seat, hurtOf(sheets), leftIn(phase.ifScratched.round)),
        );
      case 'actions':
        return weighAction(fight(), position, phase.round);
      case 'attack':
        return weighAttack(fight(), position, phase.round);
      case 'defence':
        return weighDefence(fight(), position, phase);
      default:
        return [];
    }
  }

  const keener = ({ sheets }: Standing<Swordsman>): number => chances.keener(hurtOf(sheets));
  return {
    exact: sequel === 'draw' || terms === 'touch',
    plainAfterResheathing: sequel === 'resheathe',
    exchange: (standing) =>
      fromContest(exchangeAt(standing).climb(), keener(standing), diceOf(standing.sheets)),
    fight: ({ sheets, quiet }) => fight().round(hurtOf(sheets), quiet),
    weigh,
    assumed(position, resheathed) {
      const { phase, seat, sheets, quiet, foe, prompt } = position;
      if (resheathed && (phase.name === 'first' || phase.name === 'ladder')) {
        return bestOption(seat, weighLadder(resheathing.climb(hurtOf(sheets), quiet), phase, NO_DICE, foe));
      }
      return resheathed || phase.name === 'perception' || isInFight(position)
        ? (PLAIN[prompt.topic] ?? prompt.usual)
        : null;
    },
    ladder: {
      start: firstTurn,
      opener: (standing) => opener(exchangeAt(standing).climb(), keener(standing), diceOf(standing.sheets)),
      rungs: (standing, first) => rungs(exchangeAt(standing).climb(), first, 0, diceOf(standing.sheets)),
    },
  };
}

function isInFight({ phase }: Here): boolean {
  return 'round' in phase || (phase.name === 'wound-check' && phase.ifScratched.name === 'actions');
}

export const solving: Solving<Swordsman, SeventhSeaPhase> = {
  solver,
  unseenCost(phase, seat, { panache }) {
    if (phase.name === 'ladder') return paidFocuses(panache, phase.focuses, seat, phase.turn);
    const strike = phase.name === 'wound-check' ? phase.ifScratched : phase;
    if (strike.name !== 'strike') return 0;
    return paidFocuses(
      panache,
      strike.focuses,
      seat,
      strike.earlierRaises === null ? other(strike.striker) : strike.striker,
    );
  },
};
