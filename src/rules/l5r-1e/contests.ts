import type { ContestOutcome, ContestSide, Next, Pair, Seat } from '../../game/index.ts';
import { higher, pair, rule, tell } from '../../game/index.ts';
import type { StrikeCall } from '../common/ladder.ts';
import { contest, higherTotal, side } from '../common/rolls.ts';
import { declared, withVoid } from '../l5r/blows.ts';
import type { Context, Rule } from '../l5r/sheet.ts';
import { type ContestedTrait, contestOf } from './formulas.ts';
import { clash, ladder, strike } from './strikes.ts';
import * as say from './wording.ts';
import { told } from './wording.ts';

/** If just one succeeds he wins, and otherwise the higher total does. The winner chooses who goes first. */
export const awareness: Rule = rule('awareness', (duel) =>
  contest(sides(duel, 'awareness', null), (winner) => (winner ? keener(winner) : awarenessTie()), {
    sealed: true,
    countsSuccess: true,
    winner: (outcome) => aloneSucceeds(outcome) ?? higherTotal(outcome),
  }),
);

export const awarenessTie: Rule = rule('tie', () => ({ kind: 'tie', secret: true, next: keener }));

function keener(chooser: Seat): Next {
  return tell(told.contest(chooser), ladder.whoGoesFirst({ chooser }));
}

/** Kharmic Strike: one who alone succeeds cuts first. Otherwise both cut at once, off balance if both failed. */
export const reflexes: Rule<StrikeCall> = rule('reflexes', (duel, { caller, focuses }) => {
  const next = (striker: Seat | null, outcome: ContestOutcome): Next => {
    if (striker) return tell(told.opening(striker), strike({ caller, focuses, striker, replying: false }));
    const [shaken, quicker] = [!outcome.success.a, higherTotal(outcome)];
    const both = clash({ caller, focuses, shaken, quicker: duel.terms === 'death' ? null : quicker });
    return tell(told.clash(undefined, { shaken, quicker }), both);
  };
  return contest(sides(duel, 'reflexes', caller), next, {
    sealed: true,
    countsSuccess: true,
    winner: aloneSucceeds,
  });
});

function aloneSucceeds({ success }: ContestOutcome): Seat | null {
  return higher(pair((seat) => Number(success[seat])));
}

function sides(duel: Context, trait: ContestedTrait, caller: Seat | null): Pair<ContestSide> {
  return pair((seat) =>
    side(say.contest(trait, seat === caller), (each) => contestOf(duel, seat, trait, seat === caller, each), {
      topic: 'contest',
      ways: withVoid(duel, seat, 'trait'),
      shown: (each) => declared(seat, each),
    }),
  );
}
