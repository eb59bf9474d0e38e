import { percent } from '../common/words.ts';
import { other, type Pair, type Seat } from '../game/seat.ts';
import { bestFor, either, isBetter, type Odds } from '../solve/odds.ts';
import { bestOf, type Rung, strikesAt } from '../solve/rung.ts';
import type { Weighed } from '../solve/weighed.ts';
import { freeFocusesLeft, type LadderPhase, sharedTn } from './ladder.ts';

/** What the ladder's odds need from a rule set. */
export interface Climb {
  readonly free: Pair<number>;
  /** The odds once Strike is called. */
  called(caller: Seat, focuses: number, points: Pair<number>): Odds;
  /** The chance of a duelist's strike to hit, on the dice alone. */
  hits(seat: Seat, caller: Seat, focuses: number): number;
}

type Turns = Pick<Climb, 'free' | 'called'>;

/** Strike's odds and then Focus's, if there is a Focus left. */
function choices(climb: Turns, turn: Seat, focuses: number, points: Pair<number>): [Odds] | [Odds, Odds] {
  const strike = climb.called(turn, focuses, points);
  const left = afterFocus(climb, turn, focuses, points);
  return left ? [strike, fromTurn(climb, other(turn), focuses + 1, left)] : [strike];
}

function afterFocus({ free }: Turns, turn: Seat, focuses: number, points: Pair<number>): Pair<number> | null {
  if (freeFocusesLeft(free[turn], focuses)) return points;
  return points[turn] ? { ...points, [turn]: points[turn] - 1 } : null;
}

function fromTurn(climb: Turns, turn: Seat, focuses: number, points: Pair<number>): Odds {
  return bestFor(turn, choices(climb, turn, focuses, points));
}

/** The odds when A has this chance of choosing who takes the first turn. */
export function fromContest(climb: Turns, chanceOfA: number, points: Pair<number>): Odds {
  const [a, b] = [fromTurn(climb, 'a', 0, points), fromTurn(climb, 'b', 0, points)];
  return either(chanceOfA, bestFor('a', [a, b]), bestFor('b', [b, a]));
}

export function firstTurn(turn: Seat): LadderPhase {
  return { name: 'ladder', turn, focuses: 0 };
}

/** Who has the first turn, if the likelier winner of the contest chooses well. */
export function opener(climb: Turns, chanceOfA: number, points: Pair<number>): Seat {
  const chooser = chanceOfA >= 0.5 ? 'a' : 'b';
  const passes = isBetter(
    chooser,
    fromTurn(climb, other(chooser), 0, points),
    fromTurn(climb, chooser, 0, points),
  );
  return passes ? other(chooser) : chooser;
}

export function rungs(climb: Climb, seat: Seat, focuses: number, points: Pair<number>): Rung[] {
  const left = afterFocus(climb, seat, focuses, points);
  const above = left ? rungs(climb, other(seat), focuses + 1, left) : [];
  const hits = { a: climb.hits('a', seat, focuses), b: climb.hits('b', seat, focuses) };
  const focus = above[0] ? bestOf(above[0]) : null;
  return [
    { tn: sharedTn(focuses), seat, hits, strike: climb.called(seat, focuses, points), focus },
    ...above,
  ];
}

export function weighLadder(climb: Climb, phase: LadderPhase, points: Pair<number>, foe: string): Weighed[] {
  if (phase.name === 'first') {
    return (['first', 'pass'] as const).flatMap((id) => {
      const turns = rungs(climb, id === 'first' ? phase.chooser : other(phase.chooser), 0, points);
      const call = turns.find(strikesAt);
      if (!call) return [];
      const why = ([tn = 0, byFoe = 0]: readonly number[]): string =>
        `With best play ${byFoe > 0.5 ? `${foe} is` : 'you are'} then the likelier to call Strike, at about TN ${5 * Math.round(tn / 5)}.`;
      return [{ id, odds: bestOf(call), figures: [call.tn, Number(call.seat !== phase.chooser)], why }];
    });
  }
  const { turn, focuses } = phase;
  const [strike, focus] = choices(climb, turn, focuses, points);
  const chances = (caller: Seat, at: number): number[] => [
    climb.hits(turn, caller, at),
    climb.hits(other(turn), caller, at),
  ];
  const calling: Weighed = {
    id: 'strike',
    odds: strike,
    figures: chances(turn, focuses),
    why: ([own = 0, foes = 0]) =>
      `${foe} gets the opening and hits ${percent(foes)} of the time on the dice alone, against your ${percent(own)}.`,
  };
  if (!focus) return [calling];
  const why = ([own = 0, foes = 0]: readonly number[]): string =>
    `If ${foe} then calls Strike, you get the opening and hit ${percent(own)} of the time on the dice alone, against ${foe}'s ${percent(foes)}.`;
  return [calling, { id: 'focus', odds: focus, figures: chances(other(turn), focuses + 1), why }];
}
