import { type Attempt, sumOf } from '../../game/roll.ts';
import { other, type Pair, pair, SEATS, type Seat } from '../../game/seat.ts';
import type { Contest } from '../../game/step.ts';
import type { Waiting } from '../question.ts';
import { isHidden, nameOf, type Referee, unknownFacts } from '../referee.ts';
import { tnFor } from './overrules.ts';
import { offerRerolls, type RollStatus, rerollsLeft } from './rerolls.ts';
import { hidesTn, shortfall, totalOf } from './rolls.ts';

type Attempts = Pair<Attempt | undefined>;

/** More than any total will lead by. */
const FAR_AHEAD = 10_000;

export function mayBeRerolled(referee: Referee, attempts: Attempts): boolean {
  return SEATS.some((seat) => {
    const attempt = attempts[seat];
    return (
      attempt && (referee.state.duelists[seat].progress?.rollingAgain || rerollsLeft(referee, attempt).length)
    );
  });
}

/** Once both have rolled, the one with the lower total may roll again, and then the other. If they are level, A is first. */
export function rerollInTurn(referee: Referee, step: Contest, attempts: Attempts): Waiting {
  const first = pair(
    (seat) => (referee.state.duelists[seat].progress?.firstTotal ?? 0) - sumOf(attempts[seat]?.handicap),
  );
  for (const seat of first.b < first.a ? SEATS.toReversed() : SEATS) {
    const attempt = attempts[seat];
    const waiting =
      attempt && offerRerolls(referee, attempt, () => standingIn(referee, step, attempts, attempt));
    if (waiting) return waiting;
  }
}

/** Where totals are secret a duelist is told only who has the better of it. */
function standingIn(referee: Referee, step: Contest, attempts: Attempts, attempt: Attempt): RollStatus {
  const { band, winner, countsSuccess, sides } = step;
  const { seat } = attempt;
  const [foe, foes] = [nameOf(referee, other(seat)), attempts[other(seat)]];
  const totals = pair((each) => (totalOf(referee, each) ?? 0) - sumOf(attempts[each]?.handicap));
  const success = pair((each) => attempts[each] !== undefined && shortfall(referee, attempts[each]) <= 0);
  const lead = totals.a - totals.b;
  const ahead = winner?.({ success, band: band?.(lead) ?? 0 }) ?? null;
  const { progress } = referee.state.duelists[seat];
  if (progress) progress.ahead = ahead;

  const hasTn =
    attempt.target && (countsSuccess || unknownFacts(referee, seat, sides[seat]?.learns ?? []).length);
  const tn = hasTn && !hidesTn(referee, attempt) ? tnFor(referee, attempt) : undefined;
  const isSecret = !referee.setup.open && isHidden(referee, foes);
  const stands =
    ahead === seat
      ? 'you have the better of it'
      : ahead
        ? `${foe} has the better of it`
        : countsSuccess
          ? 'neither has the better of it'
          : 'neither leads by enough to win it';
  const countsAs = (each: Seat): string =>
    band && sumOf(attempts[each]?.handicap) ? ` (${totals[each]} after penalties)` : '';
  const against = [
    tn !== undefined && `TN ${tn}`,
    band && !isSecret && `${foe}'s ${totalOf(referee, other(seat))}${countsAs(other(seat))}`,
  ].filter(Boolean);
  const mayGain =
    band &&
    (band(lead) !== band(seat === 'a' ? FAR_AHEAD : -FAR_AHEAD) ||
      (foes && rerollsLeft(referee, foes).length));
  return {
    words: `${countsAs(seat)}${against.length ? ` against ${against.join(' and ')}` : ''}${band && isSecret ? `, and as it stands ${stands}` : ''}`,
    ifKept: band ? stands : success[seat] ? 'it succeeds' : 'it fails',
    mayHelp: Boolean(mayGain || (hasTn && (!success[seat] || (attempt.publicText && !referee.setup.open)))),
    // An ordinary samurai keeps such effects for what decides the cuts.
    isBad: band
      ? sides[seat]?.declaring?.usual !== undefined && ahead === other(seat)
      : sides[seat]?.declaring?.purpose === 'cut' && !success[seat],
    needs: band ? undefined : tn,
  };
}
