import { Refusal } from '../common/refusal.ts';
import { listed, quoted } from '../common/words.ts';
import type { Event } from '../game/event.ts';
import type { Prompt } from '../game/prompt.ts';
import { ACTORS, type Actor } from '../game/seat.ts';
import type { Setup } from '../game/setup.ts';
import { rulesNamed } from '../rules/index.ts';
import { newState } from './ceremony/meeting.ts';
import { resultOf, settle, standingChoices } from './flow.ts';
import { type Input, isRemark, makerOf } from './input.ts';
import {
  type Entry,
  type History,
  lastRoll,
  movesInForce,
  type RollOf,
  rollCorrectedBy,
  undoable,
} from './log.ts';
import type { Question } from './question.ts';
import { checkCurrent } from './records/outdated.ts';
import { statsIn } from './records/stats.ts';
import { eventsBefore } from './remarks.ts';
import { rule } from './ruling.ts';
import type { Scene } from './scene.ts';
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
  const setup = setUp(request);
  const scene = openScene(setup);
  return { setup, log: [], ...moment(scene), opening: scene.events, numbers: { a: 1, b: 1, gm: 1 } };
}

/** The duel after one more input. An input that is not legal now throws a `Refusal`. */
export function apply(duel: Duel, input: Input): Duel {
  checkNumber(duel, input);
  if (isRemark(input)) return { ...duel, log: [...duel.log, { input, events: eventsBefore(duel, input) }] };
  checkCurrent(duel);
  const { scene, events } = input.type === 'undo' ? undo(duel) : advance(duel, input);
  const next = moment(scene);
  const moved = input.type === 'answer' ? [input.by] : ACTORS;
  const numbers = {
    ...duel.numbers,
    ...Object.fromEntries(moved.map((actor) => [actor, duel.numbers[actor] + 1])),
  };
  return {
    ...duel,
    ...next,
    numbers,
    log: [...duel.log, { input, events, stats: statsIn(duel.setup, next.state) }],
  };
}

export function openScene(setup: Setup): Scene {
  return sceneOf({ setup, state: newState(rulesNamed(setup.rules), setup) });
}

export function sceneOf({ setup, state }: Pick<Duel, 'setup' | 'state'>): Scene {
  return { setup, rules: rulesNamed(setup.rules), state, events: [] };
}

export function actorName({ state }: Pick<Duel, 'state'>, actor: Actor): string {
  return actor === 'gm' ? 'the game master' : state.duelists[actor].name;
}

function moment(scene: Scene): { state: DuelState; prompts: Prompt[]; result: Result | null } {
  const prompts = settle(scene).map(({ prompt }) => prompt);
  return { state: scene.state, prompts, result: resultOf(scene.state.phase) };
}

interface Advanced {
  readonly scene: Scene;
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
  const scene = corrected
    ? sceneBefore(duel, corrected)
    : sceneOf({ setup: duel.setup, state: structuredClone(duel.state) });
  scene.events.push(...eventsBefore(duel, input));
  take(scene, input);
  return { scene, events: scene.events };
}

function take(scene: Scene, input: Input): void {
  const questions = settle(scene);
  if (input.type === 'answer') questionFor(scene, questions, input.by).take(input.answer);
  if (input.type === 'ruling') rule(scene, input.ruling);
  if (input.type === 'action') {
    const choice = standingChoices(scene, input.by).find(({ id }) => id === input.action);
    if (!choice)
      throw new Refusal('out-of-turn', `${actorName(scene, input.by)} cannot ${quoted(input.action)} now.`);
    choice.take();
  }
}

function questionFor(scene: Scene, questions: readonly Question[], actor: Actor): Question {
  const question = questions.find(({ prompt }) => prompt.actor === actor);
  if (question) return question;
  const waiting = listed(questions.map(({ prompt }) => actorName(scene, prompt.actor)));
  throw new Refusal(
    'out-of-turn',
    `It is not ${actorName(scene, actor)}'s turn. The duel is waiting for ${waiting}.`,
  );
}

/** Goes back to before the last input that a person made. What the program did after it goes too. */
function undo(duel: Duel): Advanced {
  const actor = undoable(duel);
  if (!actor) throw new Refusal('nothing-to-undo', 'There is nothing to undo.');
  const scene = sceneAfter(duel.setup, movesInForce([...duel.log, { input: { type: 'undo' }, events: [] }]));
  const text = `Undo: ${actorName(duel, actor)}'s last entry is taken back, with all that followed it.`;
  return { scene, events: [{ kind: 'undo', tone: 'ruling', text }] };
}

function sceneBefore(duel: Duel, { seat, roll }: RollOf): Scene {
  const entries = movesInForce(duel.log);
  const at = lastRoll(entries, { seat, roll });
  if (at >= 0) return sceneAfter(duel.setup, entries.slice(0, at));
  throw new Refusal('bad-ruling', `${actorName(duel, seat)} has made no ${quoted(roll)} to correct.`);
}

/** The duel played afresh, with nothing told yet. */
function sceneAfter(setup: Setup, entries: readonly Entry[]): Scene {
  const scene = openScene(setup);
  for (const { input } of entries) take(scene, input);
  settle(scene);
  return { ...scene, events: [] };
}
