import { Refusal } from '../common/refusal.ts';
import { quoted } from '../common/words.ts';
import type { Die, Throw } from './die.ts';
import { isSymbolPool, parseSymbols } from './symbols.ts';
import { type AnyDice, type Dice, facesOf } from './throw.ts';

/** Reads real dice as people type them: `5 14 1`, `5,10+4,1`, or `1>7` for a 1 that an emphasis rerolled. */
export function parseFaces(text: string, dice: Dice): Die[] {
  const entries = text.replace(/\s*([+>])\s*/g, '$1').match(/[^\s,;]+/g) ?? [];
  return entries.map((entry) => {
    const [, rerolled, chain] = /^(1>)?(\d+(?:\+\d+)*)$/.exec(entry) ?? [];
    if (chain === undefined) {
      throw new Refusal(
        'bad-dice',
        `${quoted(entry)} is not a die. Type one number for each die, like 5 14 1.`,
      );
    }
    if (rerolled && !dice.emphasis) {
      throw new Refusal('bad-dice', `${entry} rerolls a 1, but this roll has no emphasis.`);
    }
    const faces = chain.split('+').flatMap((value) => facesOf(dice, Number(value)));
    return rerolled ? [1, ...faces] : faces;
  });
}

/** As `parseFaces`, but one number for several dice is their total, as is any number after `=`. */
export function parseThrow(text: string, dice: AnyDice): Throw {
  if (isSymbolPool(dice)) return parseSymbols(text, dice);
  if (!text.trim() && dice.pool.rolled) throw new Refusal('bad-dice', 'Type what the dice show.');
  const [, equals, total] = /^(=?)\s*(\d+)$/.exec(text.trim()) ?? [];
  return total && (equals || dice.pool.rolled > 1)
    ? { total: Number(total) }
    : { faces: parseFaces(text, dice) };
}
