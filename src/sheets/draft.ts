import { checkSheet, type Game, type Sheet } from '../kernel/sheet.ts';
import { Refusal } from '../refusal.ts';
import { l5rGame } from '../rules/l5r/sheet.ts';
import { seventhSeaGame } from '../rules/seventh-sea/sheet.ts';
import { listed, quoted, signed } from '../words.ts';
import { NUMBER_KEYS } from './labels.ts';

export interface Reading {
  readonly sheet: Sheet;
  readonly game: Game;
  /** A phrase for each value that the source did not give. */
  readonly assumed: readonly string[];
  /** Whole sentences on what was ignored, read as a misspelling, or uncertain. */
  readonly notes: readonly string[];
}

export interface Entry {
  readonly key: string;
  readonly value: unknown;
}

export function readingOf(entries: readonly Entry[], ignored: readonly string[]): Reading {
  const given: Record<string, unknown> = {};
  const bonuses: Record<string, unknown> = {};
  for (const { key, value } of entries) {
    if (key.startsWith('bonuses.')) bonuses[key.slice(8)] = typeof value === 'number' ? signed(value) : value;
    else if (key in given) throw new Refusal('bad-sheet', `${key} is given twice.`);
    else given[key] = NUMBER_KEYS.includes(key) && /^\d+$/.test(String(value)) ? Number(value) : value;
  }
  if (Object.keys(bonuses).length) given.bonuses = bonuses;
  const game: Game = 'brawn' in given || 'panache' in given ? seventhSeaGame : l5rGame;
  if (game === seventhSeaGame) given.rules = '7th-sea';
  const notes = ignored.length ? [`A duel has no use for ${listed(ignored.map(quoted))}.`] : [];
  return { ...checkSheet(game, given), game, notes };
}
