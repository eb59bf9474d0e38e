import { range, sum } from '../common/lists.ts';
import { Refusal } from '../common/refusal.ts';
import { count, listed, quoted } from '../common/words.ts';
import type { D10, Throw } from './die.ts';

// Dice whose faces show symbols: S a success, X one that explodes, O an opportunity and t strife.

const FACES = {
  ring: ['', 'Ot', 'O', 'St', 'S', 'Xt'],
  skill: ['', '', 'O', 'O', 'O', 'St', 'St', 'S', 'S', 'SO', 'Xt', 'X'],
} as const;

export const DIE_KINDS = ['ring', 'skill'] as const;
export const MOST_OF_A_KIND = 10;

export type DieKind = (typeof DIE_KINDS)[number];
export type SymbolPool = Readonly<Record<DieKind, number>>;

export interface SymbolDie {
  readonly kind: DieKind;
  /** Counted from 1. */
  readonly face: number;
}

export interface Symbols {
  readonly successes: number;
  readonly opportunities: number;
  readonly strife: number;
}

export function isSymbolPool(dice: object): dice is SymbolPool {
  return 'ring' in dice;
}

export function marksOn({ kind, face }: SymbolDie): string {
  return FACES[kind][face - 1] ?? '';
}

export function isSuccess(die: SymbolDie): boolean {
  return /[SX]/.test(marksOn(die));
}

export function symbolsOn(dice: readonly SymbolDie[]): Symbols {
  const showing = (mark: RegExp): number => dice.filter((die) => mark.test(marksOn(die))).length;
  return { successes: showing(/[SX]/), opportunities: showing(/O/), strife: showing(/t/) };
}

export function sidesOf(kind: DieKind): SymbolDie[] {
  return FACES[kind].map((_, at) => ({ kind, face: at + 1 }));
}

/** One die for each different face of a kind, with the chance of that face. */
export function facesOfKind(kind: DieKind): (SymbolDie & { readonly chance: number })[] {
  const all: readonly string[] = FACES[kind];
  return [...new Set(all)].map((marks) => ({
    kind,
    face: all.indexOf(marks) + 1,
    chance: all.filter((each) => each === marks).length / all.length,
  }));
}

/** Ring dice come first. */
export function kindsIn(pool: SymbolPool): DieKind[] {
  return DIE_KINDS.flatMap((kind) => range(1, pool[kind]).map(() => kind));
}

export function poolOf(dice: readonly Pick<SymbolDie, 'kind'>[]): SymbolPool {
  const ring = dice.filter(({ kind }) => kind === 'ring').length;
  return { ring, skill: dice.length - ring };
}

export function formatSymbolPool({ ring, skill }: SymbolPool): string {
  return `${ring || !skill ? `${ring}r` : ''}${skill ? `${skill}s` : ''}`;
}

export function poolInWords({ ring, skill }: SymbolPool): string {
  return listed([
    ...(ring ? [count(ring, 'ring die', 'ring dice')] : []),
    ...(skill ? [count(skill, 'skill die', 'skill dice')] : []),
  ]);
}

/** Reads a sum such as `3r2s`, `+1r` or `3r2s-1s`. Either amount may come to less than none. */
export function parseSymbolSum(text: string): SymbolPool {
  const written = text.toLowerCase().replace(/[−–]/g, '-').replace(/\s/g, '');
  if (!/^(?:[+-]?(?:\d{1,3}[rs]){1,2}){1,20}$/.test(written))
    throw new Refusal(
      'bad-pool',
      `${quoted(text)} is not a pool of these dice. Write 3r2s, for three ring dice and two skill dice.`,
    );
  const amountOf = (letter: string): number =>
    sum(
      written
        .split(/(?=[+-])/)
        .flatMap((term) =>
          [...term.matchAll(new RegExp(`(\\d+)${letter}`, 'g'))].map(
            ([, n]) => Number(n) * (term[0] === '-' ? -1 : 1),
          ),
        ),
    );
  return { ring: amountOf('r') + 0, skill: amountOf('s') + 0 };
}

export function parseSymbolPool(text: string): SymbolPool {
  const { ring, skill } = parseSymbolSum(text);
  if (ring >= 1 && skill >= 0 && Math.max(ring, skill) <= MOST_OF_A_KIND) return { ring, skill };
  throw new Refusal(
    'bad-pool',
    `${quoted(text)} cannot be rolled: a pool has from 1 to ${MOST_OF_A_KIND} ring dice, and up to ${MOST_OF_A_KIND} skill dice.`,
  );
}

export function throwSymbols(pool: SymbolPool, d10: D10): Throw {
  const faceOf = (sides: number): number => {
    // Six and twelve both go into 96.
    const number = 10 * d10() + d10() - 11;
    return number < 96 ? 1 + (number % sides) : faceOf(sides);
  };
  return { faces: kindsIn(pool).map((kind) => [faceOf(FACES[kind].length)]) };
}

/** The dice of a throw. It refuses one that this pool cannot show. */
export function diceIn(pool: SymbolPool, thrown: Throw): SymbolDie[] {
  const kinds = kindsIn(pool);
  if (!('faces' in thrown) || thrown.faces.length !== kinds.length)
    throw new Refusal('bad-dice', `Give the face of each die, and no more: ${poolInWords(pool)}.`);
  return kinds.map((kind, at) => {
    const [face = 0, more] = thrown.faces[at] ?? [];
    if (more === undefined && FACES[kind][face - 1] !== undefined) return { kind, face };
    throw noSuchFace(kind, `${thrown.faces[at]?.join('+')}`);
  });
}

/** Reads real dice by their symbols, as in `St O - X`, or by the numbers of their faces. */
export function parseSymbols(text: string, pool: SymbolPool): Throw {
  const kinds = kindsIn(pool);
  const letters = (marks: string): string => [...marks.toLowerCase().replaceAll('+', '')].sort().join('');
  const faces = (text.match(/[^\s,;]+/g) ?? []).map((entry, at) => {
    const kind = kinds[at] ?? 'skill';
    const marks = /^(?:[-–_.0]|b|blank)$/i.test(entry) ? '' : letters(entry);
    const face = FACES[kind].findIndex((each) => letters(each) === marks) + 1 || Number(entry);
    if (!face) throw noSuchFace(kind, quoted(entry));
    return [face];
  });
  return { faces };
}

function noSuchFace(kind: DieKind, shown: string): Refusal {
  const faces = facesOfKind(kind).map(shortFace);
  return new Refusal(
    'bad-dice',
    `A ${kind} die cannot show ${shown}. Its faces are ${listed(faces)}, or 1 to ${FACES[kind].length} by number. Ring dice come first.`,
  );
}

export function shortFace(die: SymbolDie): string {
  return marksOn(die) || '-';
}

export function faceInWords(die: SymbolDie): string {
  const words: Record<string, string> = {
    S: 'success',
    X: 'explosive success',
    O: 'opportunity',
    t: 'strife',
  };
  return listed([...marksOn(die)].map((mark) => words[mark] ?? '')) || 'blank';
}

export function symbolsInWords({ successes, opportunities, strife }: Symbols): string {
  return [
    count(successes, 'success', 'successes'),
    ...(opportunities ? [count(opportunities, 'opportunity', 'opportunities')] : []),
    ...(strife ? [`${strife} strife`] : []),
  ].join(', ');
}

export const LEGEND = 'S success, X explosive success, O opportunity, t strife, - blank';

/** "ring: St O -; skill: X S". */
export function facesInShort(dice: readonly SymbolDie[]): string {
  return DIE_KINDS.flatMap((kind) => {
    const faces = dice.filter((die) => die.kind === kind).map(shortFace);
    return faces.length ? `${kind}: ${faces.join(' ')}` : [];
  }).join('; ');
}
