import { other, pair } from '../../../kernel/seat.ts';
import { memo, once } from '../../../memo.ts';
import type { Odds } from '../../../odds/odds.ts';
import type { Matchup, Solver, Solving, Standing } from '../../../odds/solver.ts';
import { bestOption, type Weighed, weighedPlainly } from '../../../odds/weighed.ts';
import { firstTurn, fromContest, opener, paidFocuses, rungs, weighLadder } from '../../ladder-odds.ts';
import type { SeventhSeaPhase } from '../phases.ts';
import type { Swordsman } from '../sheet.ts';
import { Exchange } from './exchange.ts';
import { Sequels } from './sequels.ts';
import {
  diceOf,
  type Here,
  hurtOf,
  weighAction,
  weighAttack,
  weighDefence,
  weighPerception,
  weighStrike,
  weighWoundCheck,
} from './weigh.ts';

const PLAIN: Record<string, string> = { drama: 'stop', defence: 'endure', action: 'plain', strike: 'plain' };

function solver(matchup: Matchup<Swordsman>): Solver<Swordsman, SeventhSeaPhase> {
  const sequels = new Sequels(matchup);
  const fighting = once(() =>
    matchup.sequel === 'fight' ? sequels : new Sequels({ ...matchup, sequel: 'fight' }),
  );
  const exchangeAt = memo(
    ({ sheets, quiet }: Standing<Swordsman>) => JSON.stringify([hurtOf(sheets), quiet]),
    ({ sheets, quiet }) => new Exchange(sequels, hurtOf(sheets), quiet),
  );
  const keener = ({ sheets }: Standing<Swordsman>): number =>
    sequels.keener(pair((seat) => sheets[seat]['dramatic-wounds']));
  const exchange = (standing: Standing<Swordsman>): Odds =>
    fromContest(exchangeAt(standing).climb(), keener(standing), diceOf(standing.sheets));

  function weigh(position: Here): Weighed[] {
    const { phase, sheets, foe } = position;
    // An exchange with a blow in it counts as the one before the first quiet one.
    const now = (): Exchange => exchangeAt({ sheets, quiet: position.landed ? -1 : position.quiet });
    switch (phase.name) {
      case 'perception':
        return weighPerception(sequels, now(), position);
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
        return weighStrike(sequels, now(), position, phase);
      case 'wound-check':
        return weighWoundCheck(isInFight(position) ? fighting() : sequels, now, position, phase);
      case 'actions':
        return weighAction(fighting(), position, phase.round);
      case 'attack':
        return weighAttack(fighting(), position, phase.round);
      case 'defence':
        return weighDefence(fighting(), position, phase);
      default:
        return [];
    }
  }

  return {
    exact: matchup.sequel === 'draw' || matchup.terms === 'touch',
    plainAfterResheathing: matchup.sequel === 'resheathe',
    exchange,
    fight: ({ sheets, quiet }) => fighting().after(hurtOf(sheets), quiet),
    weigh,
    assumed(position, resheathed) {
      const { phase, seat, sheets, quiet, foe, prompt } = position;
      if (resheathed && (phase.name === 'first' || phase.name === 'ladder')) {
        return bestOption(
          seat,
          weighLadder(sequels.plainClimb(hurtOf(sheets), quiet), phase, { a: 0, b: 0 }, foe),
        );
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
