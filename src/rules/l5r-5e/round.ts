import { range } from '../../common/lists.ts';
import {
  adjust,
  type Choice,
  higher,
  type Next,
  type OfferedOption,
  other,
  type Pair,
  pair,
  rule,
  SEATS,
  type Seat,
  tell,
} from '../../game/index.ts';
import { isCompromised, lowerHonor, suffers } from './conditions.ts';
import { amount, become, cleared, LAST_ROUND, stateOf } from './counters.ts';
import { finishingBlow, withBlowsDue } from './finishing-blow.ts';
import { initiativeOf } from './formulas.ts';
import { conceding, judges } from './judges.ts';
import type { Context, Rule } from './sheet.ts';
import { action, stance, turnEnd, turnStart } from './turn.ts';
import * as say from './wording/asked.ts';
import { told } from './wording/told.ts';

/** Nothing is in hand, so any Finishing Blow that has waited falls now. */
export const carryOn: Rule = rule('carry-on', (duel) => withBlowsDue(duel, blowsDue()));

export const blowsDue: Rule = rule('blows-due', (duel) => {
  const [due, both] = SEATS.filter((seat) => stateOf(duel, seat, 'finishing') === 'due');
  if (both) return become(lowerHonor(duel), 'blow', 'paired', finishingBlow({ seat: lowerHonor(duel) }));
  if (due) return become(other(due), 'blow', 'alone', finishingBlow({ seat: other(due) }));
  if (amount(duel, 'a', 'decided')) return judges();
  const part = stateOf(duel, 'a', 'part');
  return part === 'between' ? staredown() : part === 'bids' ? bids() : nextTurn(duel);
});

function nextTurn(duel: Context): Next {
  const turns = pair((seat) => stateOf(duel, seat, 'turn'));
  const seat =
    SEATS.find((each) => turns[each] !== 'over' && turns[each] !== 'second') ??
    SEATS.find((each) => turns[each] === 'second');
  if (!seat) return roundEnd();
  if (turns[seat] === 'first' || turns[seat] === 'second') return turnStart({ seat });
  if (stateOf(duel, seat, 'barred') !== 'none') return stance({ seat });
  return turns[seat] !== 'finished' && stateOf(duel, seat, 'in-stance') === 'water'
    ? action({ seat })
    : turnEnd({ seat });
}

export const roundEnd: Rule = rule('round-end', (duel) =>
  duel.options.includes('one-cut') ||
  SEATS.some((seat) => amount(duel, seat, 'met-objective')) ||
  amount(duel, 'a', 'round') >= LAST_ROUND
    ? judges()
    : staredown(),
);

export const staredown: Rule = rule('staredown', (duel) => {
  const round = amount(duel, 'a', 'round') + 1;
  const strained = SEATS.reduce(
    (next: Next, seat) =>
      cleared(duel, seat, ['crane-used', 'crab-used', 'dragon-used'], adjust(seat, 'strife', round, next)),
    lastChance({ seat: 'a' }),
  );
  return adjust('a', 'round', 1, become('a', 'part', 'bids', tell(told.round(), strained)));
});

/** One who will have no bid is asked now whether he concedes, before the round's strife can cost him. The rest may at their bids. */
export const lastChance: Rule<{ seat: Seat }> = rule('last-chance', (duel, { seat }) => {
  const next = seat === 'a' ? lastChance({ seat: 'b' }) : tell(told.staredown(), carryOn());
  if (!isCompromised(duel, seat)) return next;
  const concede = conceding(duel, seat);
  const unstrained = (): Next =>
    SEATS.reduce(
      (rest, each) => adjust(each, 'strife', -amount(duel, 'a', 'round'), rest),
      concede.next(false),
    );
  return {
    kind: 'choose',
    seat,
    topic: 'stand',
    ask: say.lastChance,
    choices: [
      { id: 'stand', offer: say.stand, meets: { givingUp: 'no' }, next: () => next },
      { ...concede, next: unstrained },
    ],
  };
});

export const bids: Rule = rule('bids', (duel) => {
  const offered = (seat: Seat): OfferedOption[] =>
    range(0, duel.sheets[seat].focus).map((bid) => ({
      id: `${bid}`,
      offer: say.bid(bid),
      warn: say.ifStrained(bid),
    }));
  const [seat, both] = SEATS.filter((each) => !suffers(duel, each, 'Compromised'));
  if (!seat) return afterBids(duel, { a: 0, b: 0 });
  if (both)
    return {
      kind: 'sealed',
      sides: pair((each) => ({ topic: 'bid', ask: say.bidding, choices: offered(each) })),
      next: (_, picked) =>
        afterBids(
          duel,
          pair((each) => Number(picked[each])),
        ),
    };
  const alone = (each: OfferedOption, bid: number): Choice => ({
    ...each,
    next: () => afterBids(duel, { a: 0, b: 0, [seat]: bid }),
  });
  return { kind: 'choose', seat, topic: 'bid', ask: say.bidding, choices: offered(seat).map(alone) };
});

function afterBids(duel: Context, bid: Pair<number>): Next {
  const first = higher(pair((seat) => initiativeOf(duel, seat) + bid[seat])) ?? lowerHonor(duel);
  const ordered = become(first, 'turn', 'first', become(other(first), 'turn', 'second', carryOn()));
  const next = become('a', 'part', 'turns', tell(told.bids(first, bid), ordered));
  return adjust('a', 'strife', bid.a, adjust('b', 'strife', bid.b, next));
}
