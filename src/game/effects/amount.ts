import { Refusal } from '../../common/refusal.ts';
import { quoted } from '../../common/words.ts';
import { addPools, type Pool, pool } from '../../dice/pool.ts';

const TOKEN = /\d+|\p{L}[\p{L}' ]*\p{L}|\S/gu;
const FOES_RANK = /^foe'?s /;

/** The one rank that changes in a duel. Only the foe's can be named. */
export const WOUND_PENALTY = 'wound penalty';

function tokensOf(text: string): string[] {
  const plain = text
    .toLowerCase()
    .replace(/[−–]/g, '-')
    .replace(/’/g, "'")
    .replace(/\*|(?<!\p{L})x(?!\p{L})/gu, '×');
  return plain.match(TOKEN) ?? [];
}

/** A rank that an amount names, in lower case. */
export interface NamedRank {
  readonly rank: string;
  readonly isFoes: boolean;
}

function named(token: string): NamedRank | null {
  if (!/^\p{L}./u.test(token) || token === 'max') return null;
  return { rank: token.replace(FOES_RANK, ''), isFoes: FOES_RANK.test(token) };
}

export function ranksIn(text: string): NamedRank[] {
  return tokensOf(text).flatMap((token) => named(token) ?? []);
}

/** The same amount, with a number for each rank that `rankOf` knows. */
export function withRanks(text: string, rankOf: (name: NamedRank) => number | undefined): string {
  return tokensOf(text)
    .map((token) => {
      const name = named(token);
      return (name && rankOf(name)) ?? token;
    })
    .join(' ');
}

/** The least and the most that a number can be. */
export type Span = readonly [least: number, most: number];

/** The most that one effect may come to, either way. */
export const LARGEST = { dice: 10, flat: 100 };

function spanOf(...numbers: number[]): Span {
  return [Math.min(...numbers), Math.max(...numbers)];
}

function times([a, b]: Span, [c, d]: Span): Span {
  return spanOf(a * c, a * d, b * c, b * d);
}

/** Division rounds down, and dividing by 0 changes nothing. */
function over(span: Span, [c, d]: Span): Span {
  const divisors = [c, d, ...[-1, 0, 1].filter((small) => c < small && small < d)];
  return spanOf(...divisors.flatMap((by) => span.map((each) => Math.floor(each / (by || 1)))));
}

/**
 * Works out `+1k1 + 3`, `(5 - 2)k0`, `7 / 2` or `max(1, 6 - 4)`, at its least and at its most while each rank that it
 * names stays within its span.
 */
export function boundsOf(text: string, spanOfRank?: (name: NamedRank) => Span): [least: Pool, most: Pool] {
  const tokens = tokensOf(text);
  const fail = (): never => {
    throw new Refusal('bad-sheet', `${quoted(text)} is not an amount. Write one as +5, +1k0 or +2 × Earth.`);
  };
  const took = (token: string): boolean => tokens[0] === token && tokens.shift() !== undefined;
  const numberBefore = (closing: string): Span => {
    const ends = sum();
    return ends.some(({ rolled, kept }) => rolled || kept) || !took(closing)
      ? fail()
      : [ends[0].flat, ends[1].flat];
  };

  function atom(): Span {
    if (took('(')) return numberBefore(')');
    if (took('max')) {
      const [one, two] = took('(') ? [numberBefore(','), numberBefore(')')] : fail();
      return [Math.max(one[0], two[0]), Math.max(one[1], two[1])];
    }
    const token = tokens.shift() ?? '';
    if (/^\d+$/.test(token)) return spanOf(Number(token));
    const name = named(token);
    return (name && spanOfRank?.(name)) ?? fail();
  }

  function product(): Span {
    for (let value = atom(); ; ) {
      if (took('×')) value = times(value, atom());
      else if (took('/')) value = over(value, atom());
      else return value;
    }
  }

  function sum(): [Pool, Pool] {
    const terms: ((end: 0 | 1) => Pool)[] = [];
    do {
      const sign = spanOf(took('-') ? -1 : 1);
      if (sign[0] > 0) took('+');
      const first = times(sign, product());
      const kept = took('k') && times(sign, product());
      terms.push((end) => (kept ? pool(first[end], kept[end]) : pool(0, 0, first[end])));
    } while (tokens[0] === '+' || tokens[0] === '-');
    return [addPools(terms.map((term) => term(0))), addPools(terms.map((term) => term(1)))];
  }

  const bounds = sum();
  return tokens.length ? fail() : bounds;
}

/** An amount whose ranks are all numbers. It is held to the limit, since effects can lift a rank past what was checked. */
export function poolOf(text: string): Pool {
  const [{ rolled, kept, flat }] = boundsOf(text);
  const within = (amount: number, most: number): number => Math.max(-most, Math.min(most, amount));
  return pool(within(rolled, LARGEST.dice), within(kept, LARGEST.dice), within(flat, LARGEST.flat));
}
