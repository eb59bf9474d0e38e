import type {
  Attempt,
  Check,
  Contest,
  Declaration,
  Declaring,
  Next,
  Offered,
  Outcome,
  Pair,
  Seat,
  Side,
  StepContext,
} from '../../game/index.ts';
import { higher, pair, statOf, tell } from '../../game/index.ts';
import { declarations } from './raises.ts';
import { type Blow, type RollWords, told } from './wording.ts';

interface Siding extends Omit<Declaring, 'ask' | 'choices'>, Pick<Side, 'learns'> {
  readonly mostRaises?: number;
  readonly mayPay?: boolean;
  readonly orElse?: Offered;
}

/** A duelist's side of a contest, which they declare and roll in secret. */
export function side(words: RollWords, roll: (declared: Declaration) => Attempt, siding: Siding): Side {
  const { ask, offer, why, publicText } = words;
  const { topic, purpose = 'other', usual, shown, learns, mostRaises = 0, mayPay, orElse = [] } = siding;
  const attempt = (declared: Declaration): Attempt => ({ publicText, ...roll(declared) });
  const rolling = declarations({ mostRaises, mayPay, offer, why, rolls: (each) => ({ own: attempt(each) }) });
  return {
    declaring: { topic, purpose, usual, shown, ask, choices: rolling.concat(orElse) },
    attempt,
    learns,
  };
}

export function ranks({ sheets }: StepContext, key: string): Pair<number> {
  return pair((seat) => statOf(sheets[seat], key));
}

export function higherTotal({ band }: Outcome, ...tieBreaks: Pair<number>[]): Seat | null {
  return higher({ a: band, b: 0 }, ...tieBreaks);
}

/** A contest for the higher total, unless it says how else it is won. */
export function contest(
  sides: Contest['sides'],
  next: (winner: Seat | null, outcome: Outcome) => Next,
  { winner = higherTotal, band = Math.sign, sealed, countsSuccess }: Partial<Contest> = {},
): Contest {
  return {
    kind: 'contest',
    sides,
    sealed,
    countsSuccess,
    band,
    winner,
    next: (each) => next(winner(each), each),
  };
}

/** Rolls a strike or an attack. */
export function blowCheck(blow: Blow, attempt: Attempt, hit: () => Next, miss: () => Next): Check {
  return {
    kind: 'check',
    attempt,
    success: () => tell(told.hit(attempt.seat, { blow }), hit()),
    failure: () => tell(told.miss(attempt.seat, { blow }), miss()),
  };
}
