import type { Effect } from './effects/effect.ts';
import { type Sheet, statOf } from './sheet.ts';

export type FactValue = number | string | readonly string[];

/** Something that one duelist can learn about the other. */
export interface Fact<S extends Sheet = Sheet> {
  readonly id: string;
  readonly label: string;
  /** It can change during a duel, so it is worth learning again. */
  readonly changes?: boolean;
  /** No assessment gives it. */
  readonly learnedApart?: boolean;
  say(sheet: S, effects: readonly Effect[]): string;
  /** What it gives away, by the sheet's keys. */
  read(sheet: S): Record<string, FactValue>;
}

export function statFact(key: string, label: string, changes: boolean = false): Fact {
  return {
    id: key,
    label,
    changes,
    say: (sheet) => `${label} ${statOf(sheet, key)}`,
    read: (sheet) => ({ [key]: statOf(sheet, key) }),
  };
}
