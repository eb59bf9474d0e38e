import { type Orders, obey } from '../analysis/computer/orders.ts';
import type { D10 } from '../dice/die.ts';
import { throwDice } from '../dice/throw.ts';
import { usualAnswer } from '../game/prompt.ts';
import type { Actor } from '../game/seat.ts';
import type { Duel } from '../referee/duel.ts';
import type { Input } from '../referee/input.ts';
import { viewOf } from '../referee/view.ts';

/** Whatever the orders say, giving up and killing are left to the player. */
const FOR_THE_ABSENT = {
  otherwise: 'ordinary',
  concedeIf: [],
  yieldAtWounds: undefined,
  mercy: 'spare',
} satisfies Orders;

/** The move that is made for someone whose time has run out, if there is one to make. */
export function lateInput(duel: Duel, by: Actor, orders: Orders | null, d10: D10): Input | null {
  const prompt = duel.prompts.find(({ actor }) => actor === by);
  if (!prompt) return null;
  if (prompt.shape === 'dice')
    return { type: 'answer', by, answer: throwDice(prompt.dice, d10), auto: true, late: true };
  const answer =
    by === 'gm' || prompt.shape === 'number'
      ? usualAnswer(prompt)
      : obey({ ...orders, ...FOR_THE_ABSENT }, viewOf(duel, by), { ...prompt, actor: by });
  return answer && answer !== 'concede' && !('among' in answer)
    ? { type: 'answer', by, answer, late: true }
    : null;
}
