import { ENDING } from './ending.ts';
import type { Next, Phase, StepContext } from './phase.ts';
import type { Step } from './step.ts';

/** What the rules call for in a phase: a step, or only to move on. It changes nothing. */
export function play(duel: StepContext, phase: Phase): Step | Next {
  const isIt = ({ phaseName }: { phaseName: string }): boolean => phaseName === phase.name;
  const found = duel.rules.flow.find(isIt) ?? ENDING.find(isIt);
  if (!found) throw new Error(`The flow of ${duel.rules.id} does not list the rule "${phase.name}".`);
  return found.play(duel, phase);
}

export function isPhase(next: Step | Next): next is Phase {
  return 'name' in next;
}

export function isStep(next: Step | Next): next is Step {
  return !isPhase(next) && !['end', 'tell', 'amend', 'learn', 'notice'].includes(next.kind);
}

/** The first step that `next` comes to, or `null` if it comes to the end. */
export function firstStep(duel: StepContext, next: Step | Next): Step | null {
  if (isStep(next)) return next;
  if (isPhase(next)) return firstStep(duel, play(duel, next));
  if (next.kind === 'end') return null;
  return firstStep(next.kind === 'amend' ? { ...duel, ...next.changes } : duel, next.next);
}
