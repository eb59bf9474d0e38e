import { range, sum } from '../common/lists.ts';
import { Refusal } from '../common/refusal.ts';
import { count } from '../common/words.ts';
import type { D10, Die, Throw } from './die.ts';
import { formatPool, type Pool } from './pool.ts';
import { diceIn, isSymbolPool, type SymbolPool, throwSymbols } from './symbols.ts';

/** A pool within the ten-dice limit, and how its dice behave. */
export interface Dice {
  readonly pool: Pool;
  /** The lowest face that is rolled again and added, if any is. */
  readonly explodes: 9 | 10 | null;
  /** A first face of 1 is rolled again, once, and the new face stands. */
  readonly emphasis: boolean;
  /** As when a blow is pulled. */
  readonly keepsLowest?: boolean;
  /** The highest of the dice that are kept does not count. */
  readonly dropsHighest?: boolean;
}

export interface Tally {
  readonly total: number;
  readonly dice: readonly { readonly faces: Die; readonly kept: boolean }[];
}

const MOST_A_DIE_SHOWS = 200;

/** Whatever a prompt can ask to have rolled. */
export type AnyDice = Dice | SymbolPool;

export function throwDice(dice: AnyDice, d10: D10): Throw {
  if (isSymbolPool(dice)) return throwSymbols(dice, d10);
  const throwDie = (): Die => {
    const faces = [d10()];
    while (rollsAgain(dice, faces)) faces.push(d10());
    return faces;
  };
  return { faces: range(1, dice.pool.rolled).map(throwDie) };
}

export function countOf(dice: AnyDice): number {
  return isSymbolPool(dice) ? dice.ring + dice.skill : dice.pool.rolled;
}

/** Refuses a throw that these dice cannot show. */
export function checkThrow(dice: AnyDice, thrown: Throw): void {
  if (isSymbolPool(dice)) diceIn(dice, thrown);
  else tally(dice, thrown);
}

/** Adds up a throw, and refuses one that these dice cannot show. */
export function tally(dice: Dice, thrown: Throw): Tally {
  if ('total' in thrown) return { total: checkTotal(dice, thrown.total), dice: [] };
  const { rolled, kept, flat } = dice.pool;
  if (thrown.faces.length !== rolled) {
    throw badDice(`${formatPool(dice.pool)} rolls ${count(rolled, 'die', 'dice')}, not ${thrown.faces.length}. \
A die that explodes is still one die: write a 10 and then a 4 as 14 or 10+4.`);
  }
  const values = thrown.faces.map((die, index) => ({ index, value: sum(checkDie(dice, die)) }));
  const best = values
    .sort((a, b) => (dice.keepsLowest ? a.value - b.value : b.value - a.value))
    .slice(0, kept);
  if (dice.dropsHighest) best.splice(dice.keepsLowest ? -1 : 0, 1);
  return {
    total: Math.max(0, sum(best.map(({ value }) => value)) + flat),
    dice: thrown.faces.map((faces, at) => ({ faces, kept: best.some(({ index }) => index === at) })),
  };
}

/** Faces that add up to one die's value. Where no die can show it, the faces are ones that `tally` refuses. */
export function facesOf(dice: Dice, value: number): Die {
  if (value <= 10 || value > MOST_A_DIE_SHOWS || !dice.explodes) return [value];
  if (dice.explodes === 9 && value === 19) return [9, 9, 1];
  const first = dice.explodes === 9 && value === 20 ? 9 : 10;
  return [first, ...facesOf(dice, value - first)];
}

/** Whether a die that has shown these faces is to be rolled again. */
export function rollsAgain(dice: Dice, die: Die): boolean {
  return explodes(dice, die.at(-1)) || (dice.emphasis && die.length === 1 && die[0] === 1);
}

export function isRerolled(die: Die): boolean {
  return die.length > 1 && die[0] === 1;
}

function explodes(dice: Dice, face: number | undefined): boolean {
  return dice.explodes !== null && face !== undefined && face >= dice.explodes;
}

/** The faces of a die that count. */
function checkDie(dice: Dice, die: Die): Die {
  const faces = dice.emphasis && isRerolled(die) ? die.slice(1) : die;
  const last = faces.at(-1);
  if (!dice.explodes && (faces.length > 1 || sum(faces) > 10)) {
    throw badDice(`These dice do not explode, so none can show ${faces.join('+')}. A 10 is just 10.`);
  }
  if (last === undefined || faces.some((face) => !Number.isInteger(face) || face < 1 || face > 10)) {
    throw badDice(
      `A ten-sided die cannot show ${faces.join('+')}. Its faces are 1 to 10, and a 0 is the 10.`,
    );
  }
  if (faces.slice(0, -1).some((face) => !explodes(dice, face))) {
    throw badDice(
      `A die cannot show ${faces.join('+')}: only a ${dice.explodes === 9 ? '9 or a ' : ''}10 is rolled again and added.`,
    );
  }
  if (explodes(dice, last)) {
    throw badDice(
      `A die cannot end on a ${last}. Roll it again and add: ${faces.join('+')}+4 is ${sum(faces) + 4}.`,
    );
  }
  return faces;
}

function checkTotal(dice: Dice, total: number): number {
  const { flat } = dice.pool;
  const kept = Math.max(0, dice.pool.kept - Number(dice.dropsHighest ?? false));
  const least = Math.max(0, kept + flat);
  const most = Math.max(0, kept * (dice.explodes ? MOST_A_DIE_SHOWS : 10) + flat);
  if (!Number.isInteger(total) || total < least || total > most) {
    throw badDice(
      `${formatPool(dice.pool)} cannot come to ${total}: ${dice.explodes && total >= least ? 'that is more than these dice will ever show' : `its total is from ${least}${dice.explodes ? ' up' : ` to ${most}`}`}. If that is one die, give all the dice.`,
    );
  }
  if (kept === 1 && total > 0 && dice.explodes === 10) checkDie(dice, facesOf(dice, total - flat));
  return total;
}

function badDice(message: string): Refusal {
  return new Refusal('bad-dice', message);
}
