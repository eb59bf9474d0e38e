import { distance } from 'fastest-levenshtein';
import { sortedLetters } from '../../game/effects/catalogue.ts';
import { OTHER_SKILLS } from '../../rules/l5r/names.ts';
import { keyOf, nearKey, SIDE_RANKS, squashed } from '../labels.ts';

export type Tokens = readonly string[];

const TOKEN =
  /[+-]?\d+(?:\.5)?[kg]\d+(?:[+-]\d+\b)?|\d+(?:st|nd|rd|th| ?[xh]p| ?pts?)\b|\d+(?:\.\d+)?|\p{sc=Latin}[\p{sc=Latin}\p{M}'’]*|[●■◆⬤○□◇](?: ?[●■◆⬤○□◇])*|[-=]+>|[()[\],;/:\t+×=→]|\.(?!\S)/giu;

/** The words, numbers and marks of a line, and where each starts. */
export function tokensOf(text: string): { tokens: Tokens; offsets: readonly number[] } {
  const found = [...text.matchAll(TOKEN)];
  return {
    tokens: found.map(([token]) => (/^x$/i.test(token) ? '×' : token.endsWith('>') ? '→' : token)),
    offsets: found.map(({ index }) => index),
  };
}

export function isWord(token: string | undefined): token is string {
  return /^\p{L}/u.test(token ?? '');
}

export function isDice(token: string = ''): boolean {
  return /^[+-]?[\d.]+[kg]\d/i.test(token);
}

/** A number, or a row of filled dots. */
export function numberIn(token: string = ''): number | undefined {
  if (/^\d+(?:\.\d+)?$/.test(token)) return Number(token);
  return /^[●■◆⬤]/u.test(token) ? token.match(/[●■◆⬤]/gu)?.length : undefined;
}

export interface Label {
  /** A sheet's key, or `skill` for one that no duel rolls. */
  readonly key: string;
  readonly text: string;
  readonly start: number;
  readonly end: number;
  readonly spelling: 'right' | 'near' | 'far';
}

/** With a capital, or they would be words. */
const TWO_LETTERS: Readonly<Record<string, string>> = {
  AG: 'agility',
  AW: 'awareness',
  BR: 'brawn',
  RF: 'reflexes',
  RE: 'reflexes',
  WI: 'willpower',
  WL: 'willpower',
  PE: 'perception',
  IN: 'intelligence',
  VO: 'void',
  VD: 'void',
};
const THREE_LETTERS = ['sta', 'wil', 'str', 'per', 'agi', 'int', 'ref', 'awa'];
/** The one Lore that effects read. */
const THEOLOGY = /^lore (?:\( theology \)|(?:: )?theology\b)/i;
const SWORD_SKILLS = ['iaijutsu', 'kenjutsu'];
const JUTSU = [...SWORD_SKILLS, ...OTHER_SKILLS.filter((skill) => /j[ui]tsu$/.test(skill))];

/** The key for a label that is spelt as it should be. */
export function keyIn(text: string): string | undefined {
  const word = text.toLowerCase();
  if (/^(?:honn?[oe]u?r|glory)(?: rank)?$/.test(word)) return word[0] === 'h' ? 'honor' : 'glory';
  if (/^(?:shadowlands? )?taint(?: rank)?$/.test(word)) return 'taint';
  return (
    keyOf(text) ??
    (/^\p{Lu}.$/u.test(text) ? TWO_LETTERS[text.toUpperCase()] : undefined) ??
    SIDE_RANKS.find(
      ({ key }) => key === word.replace('à', 'a').replace('defence', 'defense').replaceAll(' ', '-'),
    )?.key ??
    (OTHER_SKILLS.includes(word) ? 'skill' : undefined)
  );
}

/** The nearest of all the martial skills, by the order of their letters and by which they have. */
function nearSkill(word: string): string | undefined {
  if (word.length < 6 || !/j|^iai/.test(word)) return undefined;
  const apart = (skill: string): number =>
    distance(word, skill) +
    distance(sortedLetters(word), sortedLetters(skill)) +
    Number(word[0] !== skill[0]);
  const [nearest = ''] = JUTSU.toSorted((x, y) => apart(x) - apart(y));
  return apart(nearest) > 6 || word[0] !== nearest[0]
    ? undefined
    : SWORD_SKILLS.includes(nearest)
      ? nearest
      : 'skill';
}

function farTrait(word: string): string | undefined {
  if (word === 'st') return 'strength';
  const near =
    word.length === 3 && word !== 'age' ? THREE_LETTERS.filter((each) => distance(each, word) === 1) : [];
  return near.length === 1 ? keyOf(near[0] ?? '') : undefined;
}

export function labelAt(tokens: Tokens, start: number): Label | undefined {
  if (/^(?:per|will)$/.test(tokens[start] ?? '') && isWord(tokens[start + 1])) return undefined;
  const lore =
    /^lore$/i.test(tokens[start] ?? '') && THEOLOGY.exec(tokens.slice(start, start + 4).join(' '))?.[0];
  if (lore)
    return { key: 'theology', text: lore, start, end: start + lore.split(' ').length, spelling: 'right' };
  const run = tokens.slice(start, start + 3);
  const length = run.findIndex((token) => !isWord(token));
  for (let end = start + (length < 0 ? run.length : length); end > start; end--) {
    const text = tokens.slice(start, end).join(' ');
    const found = (key: string | undefined, spelling: Label['spelling']): Label | undefined =>
      key ? { key, text, start, end, spelling } : undefined;
    const [near, word] = [(): string | undefined => nearKey(text), (): string => squashed(text)];
    const label =
      found(keyIn(text), 'right') ??
      (end === start + 1
        ? (found(nearSkill(word()) ?? near(), 'near') ?? found(farTrait(word()), 'far'))
        : found(/^(?:f|dr|v)/i.test(text) && near()?.includes('-') ? near() : undefined, 'near'));
    if (label) return label;
  }
  return undefined;
}
