import type { Bout, Result } from '../kernel/bout.ts';
import type { Event } from '../kernel/event.ts';
import { resultOf, settle, standingChoices } from '../kernel/flow.ts';
import { newBout } from '../kernel/meeting.ts';
import type { Prompt } from '../kernel/prompt.ts';
import { checkText, type Question } from '../kernel/question.ts';
import { type Scene, tell } from '../kernel/scene.ts';
import { ACTORS, type Actor } from '../kernel/seat.ts';
import type { Setup } from '../kernel/setup.ts';
import { Refusal } from '../refusal.ts';
import { rulesNamed } from '../rules/index.ts';
import { listed, quoted } from '../words.ts';
import { type Input, makerOf } from './input.ts';
import { type History, lastByHand, standing, undoable } from './log.ts';
import { rule } from './ruling.ts';
import { type SetupRequest, setUp } from './setup.ts';

/** A duel at one moment. It is plain data, and is never changed: `apply` gives the next one. */
export interface Duel extends History {
  readonly bout: Bout;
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
  if (input.prompt !== undefined && input.prompt !== duel.numbers[makerOf(input)]) {
    throw new Refusal(
      'stale-prompt',
      input.prompt < duel.numbers[makerOf(input)]
        ? 'That answers an earlier question. The duel has moved on since it was asked.'
        : 'That answers a question that has not been asked yet.',
    );
  }
  const { scene, events } = input.type === 'undo' ? undo(duel) : advance(duel, input);
  const next = moment(scene);
  const moved = input.type === 'answer' ? [input.by] : ACTORS;
  const numbers = {
    ...duel.numbers,
    ...Object.fromEntries(moved.map((actor) => [actor, duel.numbers[actor] + 1])),
  };
  return { ...duel, ...next, numbers, log: [...duel.log, { input, events }] };
}

export function openScene(setup: Setup): Scene {
  return sceneOf({ setup, bout: newBout(rulesNamed(setup.rules), setup) });
}

export function sceneOf({ setup, bout }: Pick<Duel, 'setup' | 'bout'>): Scene {
  return { setup, rules: rulesNamed(setup.rules), bout, events: [] };
}

export function actorName({ bout }: Pick<Duel, 'bout'>, actor: Actor): string {
  return actor === 'gm' ? 'the game master' : bout.duelists[actor].name;
}

function moment(scene: Scene): { bout: Bout; prompts: Prompt[]; result: Result | null } {
  const prompts = settle(scene).map(({ prompt }) => prompt);
  return { bout: scene.bout, prompts, result: resultOf(scene.bout.phase) };
}

interface Advanced {
  readonly scene: Scene;
  readonly events: readonly Event[];
}

function advance(duel: Duel, input: Input): Advanced {
  if (duel.result) throw new Refusal('duel-over', 'The duel is over.');
  const scene = sceneOf({ setup: duel.setup, bout: structuredClone(duel.bout) });
  take(scene, input);
  return { scene, events: scene.events };
}

function take(scene: Scene, input: Input): void {
  const questions = settle(scene);
  const by = makerOf(input);
  if (input.proxy && by !== 'gm') {
    // Saying so to everyone would show how many secret questions the duelist was asked.
    const secret = input.type === 'answer' && questionFor(scene, questions, by).prompt.cover !== undefined;
    tell(scene, 'proxy', `The game master acts for ${actorName(scene, by)}.`, {
      tone: 'aside',
      ...(secret && { to: [by, 'gm'] }),
    });
  }
  if (input.prose !== undefined) {
    const speaker = by === 'gm' || input.proxy ? 'Game master' : actorName(scene, by);
    tell(scene, 'prose', `${speaker}: ${checkText(input.prose)}`, {
      tone: 'prose',
      ...(by !== 'gm' && { seat: by }),
    });
  }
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
  const entries = standing(duel.log);
  const scene = openScene(duel.setup);
  for (const { input } of entries.slice(0, lastByHand(entries))) take(scene, input);
  const whose = actorName(duel, actor);
  const text = `Undo: ${whose}'s last entry is taken back, with all that followed it.`;
  return { scene, events: [{ kind: 'undo', tone: 'ruling', text }] };
}
