import * as z from 'zod/mini';
import { Refusal } from '../common/refusal.ts';
import { plain, quoted, shortJson } from '../common/words.ts';
import { checkHouseEffects } from './effects/house.ts';
import type { CompletedSheet, Game, Sheet } from './sheet.ts';

/** Checks any value as a sheet of this game, and completes it. */
export function checkSheet<S extends Sheet>(game: Game<S>, value: unknown): CompletedSheet<S> {
  const result = z.safeParse(game.written, value, { reportInput: true });
  if (result.success) {
    const completed = game.complete(result.data);
    checkHouseEffects(game, completed.sheet);
    return completed;
  }
  const faults = result.error.issues.map((issue) => {
    const key = placeOf(value, issue.path);
    if (issue.code === 'unrecognized_keys') return `${key} has no place for ${plain(issue.keys.join(', '))}.`;
    if (issue.input === undefined) return `${key} is missing.`;
    return `${key} is ${shortJson(issue.input)}, but ${issue.message}.`;
  });
  throw new Refusal('bad-sheet', plain(faults.slice(0, 5).join(' ')));
}

/** A fault in a house effect is placed by the effect's name. */
function placeOf(value: unknown, path: readonly PropertyKey[]): string {
  const [key, index, inner] = path;
  if (key !== 'effects' || typeof index !== 'number') return path.join('.') || 'The sheet';
  const { name } = Object(Object(value).effects[index]);
  const effect = `effect ${typeof name === 'string' && name.trim() ? quoted(name) : `number ${index + 1}`}`;
  return inner ? `In the ${effect}, ${String(inner)}` : `The ${effect}`;
}
