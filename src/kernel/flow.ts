import type { CommonPhase, Phase, Result } from './bout.ts';
import { playChallenge } from './challenge.ts';
import { playEnding } from './ending.ts';
import { meet } from './meeting.ts';
import { hasOneAnswer, type Prompt, usualAnswer } from './prompt.ts';
import type { Choice, Question, Step } from './question.ts';
import type { Scene } from './scene.ts';
import type { Seat } from './seat.ts';
import type { Setup } from './setup.ts';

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

/** Moves the bout on until it needs someone, and returns what it needs: at most one question an actor. */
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
  const { phase } = scene.bout;
  return (isCommon(phase) ? null : scene.rules.standing?.(scene, phase, seat)) ?? [];
}

function step(scene: Scene): Step {
  const { phase } = scene.bout;
  if (!isCommon(phase)) return scene.rules.play(scene, phase);
  if (phase.name === 'challenge') return playChallenge(scene, phase);
  return phase.name === 'meeting' ? meet(scene) : playEnding(scene, phase);
}

/** A secret question is asked even when it has one answer, since skipping it would give the secret away. */
function answersItself(setup: Setup, prompt: Prompt): boolean {
  if (prompt.actor === 'gm' && !setup.gm) return prompt.shape !== 'dice';
  return hasOneAnswer(prompt) && (setup.open || !prompt.cover);
}
