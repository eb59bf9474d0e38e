import { klona } from 'klona/json';
import { Refusal } from '../common/refusal.ts';
import { listed, quoted } from '../common/words.ts';
import type { Event } from '../game/event.ts';
import type { Prompt } from '../game/prompt.ts';
import { ACTORS, type Actor, pair } from '../game/seat.ts';
import type { Setup } from '../game/setup.ts';
import type { Sheet } from '../game/sheet.ts';
import { rulesNamed } from '../rules/index.ts';
import { newState } from './ceremony/meeting.ts';
import { actionsOf, resultOf, settle } from './flow.ts';
import { type Input, isRemark, makerOf } from './input.ts';
import {
  type History,
  type LogEntry,
  lastEntered,
  lastRoll,
  movesInForce,
  type RollOf,
  renumbers,
  rollCorrectedBy,
} from './log.ts';
import type { Pending } from './question.ts';
import { checkCurrent } from './records/outdated.ts';
import { statsIn } from './records/stats.ts';
import type { Referee } from './referee.ts';
import { eventsBefore } from './remarks.ts';
import { rule } from './ruling.ts';
import { type SetupRequest, setUp } from './setup.ts';
import type { DuelState, Result } from './state.ts';

/** A duel at one moment. It is plain data, and is never changed: `apply` gives the next one. */
export interface Duel extends History {
  readonly state: DuelState;
  /** At most one for each actor. */
  readonly prompts: readonly Prompt[];
  /** The number of each actor's present or next prompt. It counts only what that actor can see. */
  readonly numbers: Readonly<Record<Actor, number>>;
}

export function startDuel(request: SetupRequest): Duel {
  return begin(setUp(request));
}

function withoutEffects({ effects: _, ...sheet }: Sheet): Sheet {
  return sheet;
}

/** A duel that was set up earlier, at its start again. It keeps the effects that it began with. */
export function restartDuel(setup: Setup): Duel {
  // Its house effects were worked out then, and a sheet's own list of them need not pass today's checks.
  const checked = setUp({ ...setup, sheets: pair((seat) => withoutEffects(setup.sheets[seat])) });
  const sheets = pair((seat) => {
    const { effects } = setup.sheets[seat];
    return { ...checked.sheets[seat], ...(effects && { effects }) };
  });
  return begin({ ...checked, sheets, revision: setup.revision, effects: setup.effects });
}

function begin(setup: Setup): Duel {
  const referee = newReferee(setup);
  return { setup, log: [], ...moment(referee), opening: referee.events, numbers: { a: 1, b: 1, gm: 1 } };
}

/** The duel after one more input. An input that is not legal now throws a `Refusal`. */
export function apply(duel: Duel, input: Input): Duel {
  checkNumber(duel, input);
  if (isRemark(input)) return { ...duel, log: [...duel.log, { input, events: eventsBefore(duel, input) }] };
  checkCurrent(duel);
  const { referee, events } = input.type === 'undo' ? undo(duel) : advance(duel, input);
  const next = moment(referee);
  const entry = { input, events, stats: statsIn(duel.setup, next.state) };
  const moved = ACTORS.filter((actor) => renumbers(entry, actor));
  const numbers = {
    ...duel.numbers,
    ...Object.fromEntries(moved.map((actor) => [actor, duel.numbers[actor] + 1])),
  };
  return { ...duel, ...next, numbers, log: [...duel.log, entry] };
}

export function newReferee(setup: Setup): Referee {
  return refereeOf({ setup, state: newState(rulesNamed(setup.rules), setup) });
}

export function refereeOf({ setup, state }: Pick<Duel, 'setup' | 'state'>): Referee {
  return { setup, rules: rulesNamed(setup.rules), state, events: [] };
}

export function actorName({ state }: Pick<Duel, 'state'>, actor: Actor): string {
  return actor === 'gm' ? 'the game master' : state.duelists[actor].name;
}

function moment(referee: Referee): { state: DuelState; prompts: Prompt[]; result: Result | null } {
  const prompts = settle(referee).map(({ prompt }) => prompt);
  return { state: referee.state, prompts, result: resultOf(referee.state.phase) };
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

function questionFor(referee: Referee, questions: readonly Pending[], actor: Actor): Pending {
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
