import type { StepContext } from '../../game/phase.ts';
import type { RuleSet } from '../../game/rule-set.ts';
import { other, type Pair, pair, SEATS, type Seat } from '../../game/seat.ts';
import type { Sheet } from '../../game/sheet.ts';
import { askNumber, askOne, type Waiting } from '../question.ts';
import { adjustCounter, contextOf, goTo, heading, nameOf, type Referee, tell } from '../referee.ts';
import type { Result } from '../state.ts';

export type RewardPhase =
  | { readonly name: 'reward'; readonly winner: Seat | null }
  | { readonly name: 'own-reward'; readonly winner: Seat | null; readonly first: number | null }
  | { readonly name: 'over'; readonly result: Result };

/** The last phase. Without a result, it is that of a duel that was never fought. */
export function over(result: Result | null): RewardPhase {
  return { name: 'over', result: result ?? { winner: null, awards: pair(() => 0), dead: [] } };
}

export function finish(referee: Referee, winner: Seat | null): undefined {
  for (const seat of SEATS) {
    const duelist = referee.state.duelists[seat];
    for (const [key, amount] of Object.entries(duelist.lent)) adjustCounter(referee, seat, key, -amount);
    duelist.lent = {};
  }
  return goTo(referee, { name: 'reward', winner });
}

export function playReward(referee: Referee, phase: RewardPhase): Waiting {
  if (phase.name === 'over') return [];
  return phase.name === 'reward'
    ? reward(referee, phase.winner)
    : ownReward(referee, phase.winner, phase.first);
}

/** `duel` is as it ended, where it was fought here. */
export function usualAwards(
  { reward }: RuleSet,
  sheets: Pair<Sheet>,
  winner: Seat | null,
  duel?: StepContext,
): Pair<number> {
  const { forLosing = 1 } = reward;
  return pair((seat) =>
    !winner ? 0 : seat === winner ? reward.forBeating(sheets[other(seat)], duel, seat) : forLosing,
  );
}

function suggested(referee: Referee, winner: Seat | null): Pair<number> {
  const duel = contextOf(referee);
  return usualAwards(referee.rules, duel.sheets, winner, duel);
}

function reward(referee: Referee, winner: Seat | null): Waiting {
  const awards = suggested(referee, winner);
  const { name } = referee.rules.reward;
  if (!referee.rules.reward.suggested || referee.setup.usualReward) return close(referee, winner, awards);
  const text = `${winner ? `${nameOf(referee, winner)} has won` : 'It is a draw'}. How much ${name}?`;
  return askOne({ actor: 'gm', topic: 'reward', text, ...(!winner && { isForegone: true }) }, [
    {
      id: 'usual',
      label: 'As suggested',
      leadsTo: SEATS.map((seat) => `${nameOf(referee, seat)} ${awards[seat]}`).join(', '),
      take: () => close(referee, winner, awards),
    },
    {
      id: 'change',
      label: 'Other amounts',
      leadsTo: 'you name each',
      brief: ['Other amounts', ''],
      take: () => goTo(referee, { name: 'own-reward', winner, first: null }),
    },
  ]);
}

function ownReward(referee: Referee, winner: Seat | null, first: number | null): Waiting {
  const seat = first === null ? 'a' : 'b';
  const text = `How many points of ${referee.rules.reward.name} does ${nameOf(referee, seat)} gain?`;
  const limits = {
    min: -100,
    max: 100,
    usual: suggested(referee, winner)[seat],
  };
  return askNumber({ actor: 'gm', topic: 'reward-amount', text }, limits, (amount) => {
    if (first === null) goTo(referee, { name: 'own-reward', winner, first: amount });
    else close(referee, winner, { a: first, b: amount });
  });
}

function close(referee: Referee, winner: Seat | null, awards: Pair<number>): undefined {
  const { duelists } = referee.state;
  const forWhom = winner && duelists[winner].fightsFor ? ` for ${duelists[winner].fightsFor}` : '';
  heading(referee, 'The result');
  if (winner)
    tell(referee, 'victory', `${duelists[winner].name} wins the duel${forWhom}.`, {
      tone: 'result',
      seat: winner,
    });
  else tell(referee, 'draw', 'The duel is a draw.', { tone: 'result' });
  const gains = SEATS.map(
    (seat) =>
      `${duelists[seat].name} ${awards[seat]}${duelists[seat].dead && awards[seat] ? ' (posthumously)' : ''}`,
  );
  tell(referee, 'reward', `${referee.rules.reward.name} gained: ${gains.join(', ')}.`);
  return goTo(referee, over({ winner, awards, dead: SEATS.filter((seat) => duelists[seat].dead) }));
}
