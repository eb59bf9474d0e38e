import { count } from '../../common/words.ts';
import { type Attempt, explainParts, sumOf } from '../../game/roll.ts';
import { other, pair, SEATS, type Seat } from '../../game/seat.ts';
import type { Contest, ContestSide } from '../../game/step.ts';
import { reveal } from '../facts.ts';
import { askOne, askSeveral, both, type Waiting } from '../question.ts';
import { confide, nameOf, type Referee, tellOfRoll, unknownFacts } from '../referee.ts';
import { seeContest, seeWhereItLed } from '../seeing.ts';
import { declarations, declare, declareTogether, show } from './choices.ts';
import { mayBeRerolled, rerollInTurn } from './contest-rerolls.ts';
import { offerExtraDice } from './extra-dice.ts';
import { follow } from './follow.ts';
import { tnFor } from './overrules.ts';
import { conclude, isNearMiss, roll, shortfall, totalOf } from './rolls.ts';
import { sceneFor } from './wording.ts';

export function contest(referee: Referee, step: Contest): Waiting {
  const { sides, sealed, band } = step;
  const declared = declarations(referee);
  const attempts = pair((seat) => sides[seat]?.attempt(declared[seat]));
  const throwDice = (seat: Seat): Waiting => {
    const [declaring, attempt] = [sides[seat]?.declaring, attempts[seat]];
    const declaration =
      declaring && declare(referee, seat, declaring, () => show(referee, seat, declaring, 'in secret'));
    return declaration ?? (attempt && roll(referee, attempt));
  };
  const play = (seat: Seat): Waiting => {
    const [side, attempt] = [sides[seat], attempts[seat]];
    if (!side || !attempt) return;
    return (
      throwDice(seat) ?? improve(referee, step, side, attempt) ?? chooseFacts(referee, step, side, attempt)
    );
  };
  const waiting =
    (sealed
      ? declareTogether(
          referee,
          pair((seat) => sides[seat]?.declaring),
        )
      : undefined) ??
    (mayBeRerolled(referee, attempts)
      ? (both(throwDice) ?? rerollInTurn(referee, step, attempts))
      : undefined) ??
    both(play);
  if (waiting) return waiting;

  // Facts wait for both rolls, so that neither gains by finishing last.
  for (const seat of SEATS) revealChosen(referee, seat, sides[seat]);
  const success = pair((seat) => attempts[seat] !== undefined && conclude(referee, attempts[seat]) <= 0);
  const totals = pair((seat) => comparedTotal(referee, seat, attempts[seat]));
  const { phase } = referee.state;
  if (band) seeContest(referee, attempts, sealed === true);
  follow(referee, step.next({ success, band: band?.(totals.a - totals.b) ?? 0 }, declared));
  return seeWhereItLed(referee, phase);
}

/** In secret any total may be too low. At an open table, only one who is behind has a reason to add to it. */
function improve(referee: Referee, step: Contest, { learns = [] }: ContestSide, attempt: Attempt): Waiting {
  const { seat, extraDice } = attempt;
  if (!extraDice || !referee.setup.open) return offerExtraDice(referee, attempt, { higherIsBetter: true });
  const foes = totalOf(referee, other(seat));
  if (foes === null) return [];
  const total = foes + Number(step.winner?.({ success: { a: true, b: true }, band: 0 }) !== seat);
  const isCurious = unknownFacts(referee, seat, learns).length > 0;
  if (isCurious && tnFor(referee, attempt) >= total) return offerExtraDice(referee, attempt);
  const words = `needs ${total} to beat ${nameOf(referee, other(seat))}'s ${foes}`;
  return offerExtraDice(referee, attempt, { goal: { total, words } });
}

/** A success gives one fact of the roller's choice, and one more for each Raise. */
function chooseFacts(
  referee: Referee,
  { sealed }: Contest,
  { learns = [] }: ContestSide,
  attempt: Attempt,
): Waiting {
  const { seat } = attempt;
  const { progress } = referee.state.duelists[seat];
  const unknown = unknownFacts(referee, seat, learns);
  if (!progress || progress.facts || !unknown.length) return;
  const scene = sceneFor(referee, seat);
  const { name, foe } = scene;
  const asked = { actor: seat, topic: 'facts', publicText: attempt.publicText?.(scene) };
  const take = (ids: string[] = []): void => {
    progress.facts = ids;
  };
  const short = shortfall(referee, attempt);
  if (short <= 0 || isNearMiss(attempt, short)) {
    const amount = Math.min(unknown.length, short > 0 ? 1 : 1 + progress.raises);
    const text = `${name} sees through ${foe}. Choose ${count(amount, 'fact')} to learn.`;
    const options = unknown.map(({ id, label }) => ({ id, label, leadsTo: `you learn ${foe}'s ${label}` }));
    return askSeveral({ ...asked, text }, options, amount, take);
  }
  if (!sealed || referee.setup.open) return;
  // Both roll at a known moment, so a duel that waited only for whoever succeeded would show who had.
  return askOne({ ...asked, text: `${name} cannot read ${foe}.` }, [
    { id: 'look-on', label: 'Go on', leadsTo: `${foe} is not told that you missed`, take },
  ]);
}

function revealChosen(referee: Referee, seat: Seat, side: ContestSide | null): void {
  const { progress, name } = referee.state.duelists[seat];
  if (progress?.facts?.length) reveal(referee, seat, progress.facts);
  else if (progress?.roll && unknownFacts(referee, seat, side?.learns ?? []).length)
    confide(referee, seat, 'learned-nothing', `${name} learns nothing.`);
}

function comparedTotal(referee: Referee, seat: Seat, attempt: Attempt | undefined): number {
  const total = (totalOf(referee, seat) ?? 0) - sumOf(attempt?.handicap);
  const parts = explainParts((attempt?.handicap ?? []).map(([label, amount]) => [label, -amount]));
  const text = `For the comparison, ${nameOf(referee, seat)}'s total counts as ${total} (${parts}).`;
  if (attempt && parts) tellOfRoll(referee, attempt, 'penalty', text, { tone: 'aside' });
  return total;
}
