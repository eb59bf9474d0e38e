import { klona } from 'klona/json';
import { Refusal } from '../common/refusal.ts';
import { listed, quoted } from '../common/words.ts';
import type { Event } from '../game/event.ts';
import { ACTORS, type Actor } from '../game/seat.ts';
import type { Setup } from '../game/setup.ts';
import { actorName, type Duel, momentOf, newReferee, refereeOf } from './duel.ts';
import { actionsOf, settle } from './flow.ts';
import { type Input, isRemark, makerOf } from './input.ts';
import {
  type LogEntry,
  lastEntered,
  lastRoll,
  movesInForce,
  type RollOf,
  renumbers,
  rollCorrectedBy,
} from './log.ts';
import type { PendingPrompt } from './question.ts';
import { checkCurrent } from './records/outdated.ts';
import { statsIn } from './records/stats.ts';
import type { Referee } from './referee.ts';
import { eventsBefore } from './remarks.ts';
import { rule } from './rulings/rule.ts';

/** The duel after one more input. An input that is not legal now throws a `Refusal`. */
export function apply(duel: Duel, input: Input): Duel {
  checkNumber(duel, input);
  if (isRemark(input)) return { ...duel, log: [...duel.log, { input, events: eventsBefore(duel, input) }] };
  checkCurrent(duel);
  const { referee, events } = input.type === 'undo' ? undo(duel) : advance(duel, input);
  const next = momentOf(referee);
  const entry = { input, events, stats: statsIn(duel.setup, next.state) };
  const moved = ACTORS.filter((actor) => renumbers(entry, actor));
  const numbers = {
    ...duel.numbers,
    ...Object.fromEntries(moved.map((actor) => [actor, duel.numbers[actor] + 1])),
  };
  return { ...duel, ...next, numbers, log: [...duel.log, entry] };
}

interface Advanced {
  readonly referee: Referee;
  readonly events: readonly Event[];
}

function checkNumber({ numbers }: Duel, input: Input): void {
  // The game master sees a duelist's number only on a prompt, so anything else that she does goes by her own.
  const due = numbers[input.proxy && input.type !== 'answer' ? 'gm' : makerOf(input)];
  if (input.prompt === undefined || input.prompt === due) return;
  throw new Refusal(
    'stale-prompt',
    input.prompt < due
      ? 'That answers an earlier question. The duel has moved on since it was asked.'
      : 'That answers a question that has not been asked yet.',
  );
}

function advance(duel: Duel, input: Input): Advanced {
  const corrected = rollCorrectedBy(input);
  if (duel.result && !corrected) throw new Refusal('duel-over', 'The duel is over.');
  const referee = corrected
    ? refereeBefore(duel, corrected)
    : refereeOf({ setup: duel.setup, state: klona(duel.state) });
  referee.events.push(...eventsBefore(duel, input));
  take(referee, input);
  return { referee, events: referee.events };
}

function take(referee: Referee, input: Input): void {
  const questions = settle(referee);
  if (input.type === 'answer') questionFor(referee, questions, input.by).take(input.answer);
  if (input.type === 'ruling') rule(referee, input.ruling);
  if (input.type === 'action') {
    const choice = actionsOf(referee, input.by).find(({ id }) => id === input.action);
    if (!choice)
      throw new Refusal('out-of-turn', `${actorName(referee, input.by)} cannot ${quoted(input.action)} now.`);
    choice.take();
  }
}

function questionFor(referee: Referee, questions: readonly PendingPrompt[], actor: Actor): PendingPrompt {
  const question = questions.find(({ prompt }) => prompt.actor === actor);
  if (question) return question;
  const waiting = listed(questions.map(({ prompt }) => actorName(referee, prompt.actor)));
  throw new Refusal(
    'out-of-turn',
    `It is not ${actorName(referee, actor)}'s turn. The duel is waiting for ${waiting}.`,
  );
}

/** Goes back to before the last input that a person made. What the program did after it goes too. */
function undo(duel: Duel): Advanced {
  const last = lastEntered(duel);
  if (!last) throw new Refusal('nothing-to-undo', 'There is nothing to undo.');
  const referee = refereeAfter(
    duel.setup,
    movesInForce([...duel.log, { input: { type: 'undo' }, events: [] }]),
  );
  const what = last.type === 'say' ? 'line is taken back' : 'entry is taken back, with all that followed it';
  const text = `Undo: ${actorName(duel, makerOf(last))}'s last ${what}.`;
  return { referee, events: [{ kind: 'undo', tone: 'ruling', text }] };
}

function refereeBefore(duel: Duel, { seat, roll }: RollOf): Referee {
  const entries = movesInForce(duel.log);
  const at = lastRoll(entries, { seat, roll });
  if (at >= 0) return refereeAfter(duel.setup, entries.slice(0, at));
  throw new Refusal('bad-ruling', `${actorName(duel, seat)} has made no ${quoted(roll)} to correct.`);
}

/** The duel played afresh, with nothing told yet. */
function refereeAfter(setup: Setup, entries: readonly LogEntry[]): Referee {
  const referee = { ...newReferee(setup), isUnheard: true };
  for (const { input } of entries) take(referee, input);
  settle(referee);
  return refereeOf(referee);
}
