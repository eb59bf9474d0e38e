import { type D10, throwDice } from '../dice/throw.ts';
import { type Answer, type Prompt, usualAnswer } from '../game/prompt.ts';
import type { Setup } from '../game/setup.ts';
import { diceThatStand } from './corrections.ts';
import type { Duel } from './duel.ts';
import type { Input } from './input.ts';
import { type View, viewOf } from './view.ts';

/** How the computer answers a prompt. It is handed its own seat's view, and nothing else. */
export type Policy = (view: View, prompt: Prompt) => Answer | null;

export const ordinarySamurai: Policy = (_, prompt) => usualAnswer(prompt);

/** The next input that is the program's to make: its dice, or the computer's choice. */
export function programInput(duel: Duel, d10: D10, policy: Policy = ordinarySamurai): Input | null {
  for (const prompt of duel.prompts) {
    const answer = programAnswer(duel, prompt, d10, policy);
    if (answer) return { type: 'answer', by: prompt.actor, answer, auto: true };
  }
  return null;
}

function programAnswer(duel: Duel, prompt: Prompt, d10: D10, policy: Policy): Answer | null {
  const { actor } = prompt;
  if (prompt.shape === 'dice')
    return (
      diceThatStand(duel.log, prompt) ??
      (isRolledByHand(duel.setup, prompt) ? null : throwDice(prompt.dice, d10))
    );
  return actor === 'gm' || duel.setup.players[actor] === 'person'
    ? null
    : policy(viewOf(duel, actor), prompt);
}

/** Waiting for a die that breaks a tie would show that there was one, so only an open table rolls it by hand. */
function isRolledByHand({ realDice, open }: Setup, { actor, dice }: Prompt & { shape: 'dice' }): boolean {
  return dice.pool.rolled > 0 && (actor === 'gm' ? open && realDice.a && realDice.b : realDice[actor]);
}
