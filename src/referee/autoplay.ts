import type { D10 } from '../dice/die.ts';
import { countOf, throwDice } from '../dice/throw.ts';
import { type Answer, type Prompt, usualAnswer } from '../game/prompt.ts';
import { SEATS } from '../game/seat.ts';
import type { Duel } from './duel.ts';
import type { Input } from './input.ts';
import { diceThatStand } from './rulings/corrections.ts';
import { rollsByHand } from './state.ts';
import { type View, viewOf } from './view.ts';

/** How the computer answers a prompt. It is handed its own seat's view, and dice for where it mixes its play. */
export type Policy = (view: View, prompt: Prompt, d10?: D10) => Answer | null;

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
  if (prompt.isForegone) return usualAnswer(prompt);
  if (prompt.shape === 'dice')
    return (
      diceThatStand(duel.log, prompt) ?? (isRolledByHand(duel, prompt) ? null : throwDice(prompt.dice, d10))
    );
  return actor === 'gm' || duel.state.sitters[actor].player === 'person'
    ? null
    : policy(viewOf(duel, actor), prompt, d10);
}

/** Waiting for a die that breaks a tie would show that there was one, so only an open table rolls it by hand. */
function isRolledByHand({ setup, state }: Duel, { actor, dice }: Prompt & { shape: 'dice' }): boolean {
  const rollers = actor === 'gm' ? SEATS : [actor];
  return (
    countOf(dice) > 0 &&
    (actor !== 'gm' || setup.open) &&
    rollers.every((seat) => rollsByHand(state.sitters[seat]))
  );
}
