import { playEnding } from '../game/ending.ts';
import { hasOneAnswer, type Prompt, usualAnswer } from '../game/prompt.ts';
import type { Seat } from '../game/seat.ts';
import type { Setup } from '../game/setup.ts';
import { playChallenge } from './ceremony/challenge.ts';
import { meet } from './ceremony/meeting.ts';
import type { Choice, Question, Step } from './question.ts';
import type { Scene } from './scene.ts';
import type { CommonPhase, Phase, Result } from './state.ts';

const COMMON: Record<CommonPhase['name'], 'before' | 'between' | 'after'> = {
  challenge: 'before',
  meeting: 'before',
  lull: 'between',
  undecided: 'between',
  mercy: 'after',
  reward: 'after',
  'own-reward': 'after',
  over: 'after',
};

export function isCommon(phase: Phase): phase is CommonPhase {
  return phase.name in COMMON;
}

/** Whether the winner is settled, even if mercy and rewards are still to come. */
export function isDecided(phase: Phase): boolean {
  return isCommon(phase) && COMMON[phase.name] === 'after';
}

export function resultOf(phase: Phase): Result | null {
  return isCommon(phase) && phase.name === 'over' ? phase.result : null;
}

/** Moves the state on until it needs someone, and returns what it needs: at most one question an actor. */
export function settle(scene: Scene): Question[] {
  for (;;) {
    const questions = step(scene);
    if (!questions) continue;
    const needless = questions.find(({ prompt }) => answersItself(scene.setup, prompt));
    const answer = needless && usualAnswer(needless.prompt);
    if (!answer) return questions;
    needless.take(answer);
  }
}

export function standingChoices(scene: Scene, seat: Seat): readonly Choice[] {
  const { phase } = scene.state;
  return (isCommon(phase) ? null : scene.rules.standing?.(scene, phase, seat)) ?? [];
}

function step(scene: Scene): Step {
  const { phase } = scene.state;
  if (!isCommon(phase)) return scene.rules.play(scene, phase);
  if (phase.name === 'challenge') return playChallenge(scene, phase);
  return phase.name === 'meeting' ? meet(scene) : playEnding(scene, phase);
}

/** A secret question is asked even when it has one answer, since skipping it would give the secret away. */
function answersItself(setup: Setup, prompt: Prompt): boolean {
  if (prompt.actor === 'gm' && !setup.gm) return prompt.shape !== 'dice';
  return hasOneAnswer(prompt) && (setup.open || !prompt.publicText);
}
