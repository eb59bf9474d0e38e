import { memo } from '../common/memo.ts';
import { ENDING } from './ending.ts';
import type { Next, Phase, StepContext } from './phase.ts';
import type { RuleSet } from './rule-set.ts';
import type { Step } from './step.ts';

const rulesByName = memo(
  ({ flow }: RuleSet) => new Map([...ENDING, ...flow].map((rule) => [rule.phaseName, rule])),
);

const NO_STEPS = new Set(['end', 'tell', 'amend', 'adjust', 'assign', 'learn', 'notice']);

/** What the rules call for in a phase: a step, or only to move on. It changes nothing. */
export function play(duel: StepContext, phase: Phase): Step | Next {
  const found = rulesByName(duel.rules).get(phase.name);
  if (!found) throw new Error(`The flow of ${duel.rules.id} does not list the rule "${phase.name}".`);
  return found.play(duel, phase);
}

export function isPhase(next: Step | Next): next is Phase {
  return 'name' in next;
}

export function isStep(next: Step | Next): next is Step {
  return !isPhase(next) && !NO_STEPS.has(next.kind);
}

/** The first step that `next` comes to with the counters as they are, or `null` if it comes to the end or to none. */
export function firstStep(duel: StepContext, next: Step | Next, passed: readonly string[] = []): Step | null {
  if (isStep(next)) return next;
  if (isPhase(next)) {
    const key = JSON.stringify(next);
    return passed.includes(key) ? null : firstStep(duel, play(duel, next), [...passed, key]);
  }
  if (next.kind === 'end') return null;
  return next.kind === 'amend'
    ? firstStep({ ...duel, ...next.changes }, next.next)
    : firstStep(duel, next.next, passed);
}
