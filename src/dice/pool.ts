import { Refusal } from '../common/refusal.ts';
import { quoted, signed } from '../common/words.ts';

/** `XkY+Z`: roll X dice, add the highest Y, add Z. As a bonus, any of the three may be negative. */
export interface Pool {
  readonly rolled: number;
  readonly kept: number;
  readonly flat: number;
}

/** A game's way of turning a pool of ten or more dice into one of ten. */
export type TenDiceRule = (pool: Pool) => Pool;

export const MOST_DICE = 100;
export const MOST_FLAT = 1000;

export function pool(rolled: number, kept: number, flat: number = 0): Pool {
  return { rolled, kept, flat };
}

export function addPools(pools: readonly Pool[]): Pool {
  const total = { rolled: 0, kept: 0, flat: 0 };
  for (const { rolled, kept, flat } of pools) {
    total.rolled += rolled;
    total.kept += kept;
    total.flat += flat;
  }
  return total;
}

/** The dice that are really thrown, once every bonus and penalty has been added up. */
export function limitPool(asked: Pool, tenDice?: TenDiceRule): Pool {
  if (asked.rolled < 1 || asked.kept < 1) return pool(0, 0);
  if (asked.rolled >= 10 && tenDice) return tenDice(asked);
  return pool(asked.rolled, Math.min(asked.kept, asked.rolled), asked.flat);
}

export function formatPool({ rolled, kept, flat }: Pool): string {
  return `${rolled}k${kept}${flat ? signed(flat) : ''}`;
}

export function formatBonus(bonus: Pool): string {
  const { rolled, kept, flat } = bonus;
  if (!rolled && !kept) return signed(flat);
  const tail = flat ? signed(flat) : '';
  if (rolled * kept < 0) return `${signed(rolled)}k0${kept < 0 ? '-' : '+'}0k${Math.abs(kept)}${tail}`;
  return `${rolled + kept < 0 ? '-' : '+'}${Math.abs(rolled)}k${Math.abs(kept)}${tail}`;
}

const TERM = /^([+-]?)(\d+)(?:(?:d10!{0,2})?(?:kh?|keep)(\d+))?$/;

/** Reads a sum of dice and numbers, such as `+1k1+2` or `-5`. */
export function parseBonus(text: string): Pool {
  const terms = text
    .toLowerCase()
    .replace(/[−–]/g, '-')
    .replace(/(?<!\d)\s+|\s+(?![\s\d])/g, '')
    .split(/(?=[+-])/);
  const total = addPools(terms.map((term) => parseTerm(term, text)));
  if (
    Math.max(Math.abs(total.rolled), Math.abs(total.kept)) <= MOST_DICE &&
    Math.abs(total.flat) <= MOST_FLAT
  ) {
    return total;
  }
  throw new Refusal(
    'too-large',
    `${quoted(text)} is too large: a pool has at most ${MOST_DICE} dice and a bonus of ${MOST_FLAT}.`,
  );
}

/** Reads a pool such as `5k3`, `4K2 +2`, `3k3+0k1` or Roll20's `6d10!!k3`. */
export function parsePool(text: string): Pool {
  const total = parseBonus(text);
  if (!/k/i.test(text) || /^\s*[-−–]\s*\d+\s*[a-z]/i.test(text)) throw notAPool(text);
  return total;
}

function parseTerm(term: string, text: string): Pool {
  const [, sign, first, kept] = TERM.exec(term) ?? [];
  if (first === undefined) throw notAPool(text);
  const value = (digits: string): number => (sign === '-' ? 0 - Number(digits) : Number(digits));
  return kept === undefined ? pool(0, 0, value(first)) : pool(value(first), value(kept));
}

function notAPool(text: string): Refusal {
  return new Refusal(
    'bad-pool',
    `${quoted(text)} is not a dice pool. Write 5k3 (roll five, keep three) or 5k3+2.`,
  );
}
