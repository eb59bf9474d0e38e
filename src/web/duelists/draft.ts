import { capitalised } from '../../common/words.ts';
import { checkSheet } from '../../game/check-sheet.ts';
import type { RuleSet } from '../../game/rule-set.ts';
import type { Game, Sheet, Stat } from '../../game/sheet.ts';
import { GAMES } from '../../rules/index.ts';

/** A sheet as a form holds it, which may not yet be a good one. Among changes to one, `null` takes a key off. */
export type FormSheet = Readonly<Record<string, unknown>>;

export function changed(draft: FormSheet, changes: FormSheet): FormSheet {
  return Object.fromEntries(Object.entries({ ...draft, ...changes }).filter(([, value]) => value != null));
}

/** The stats that a duel under these rules reads. */
export function statsUsed(rules: RuleSet, options: readonly string[], ...kinds: Stat['kind'][]): Stat[] {
  const used = rules.uses(options);
  return rules.game.stats.filter(({ key, kind }) => used.includes(key) && kinds.includes(kind));
}

function isStatOf({ stats }: Game, key: string): boolean {
  return stats.some((stat) => stat.key === key);
}

/** A draft keeps what was typed for every game, so that changing the rules and back loses nothing. */
export function partFor(game: Game, draft: FormSheet): FormSheet {
  const belongs = ([key, value]: [string, unknown]): boolean =>
    key in game.written.shape &&
    (isStatOf(game, key) || !GAMES.some((each) => isStatOf(each, key))) &&
    (key !== 'armor' || typeof value === 'number' || game.armors !== undefined);
  return Object.fromEntries(Object.entries(draft).filter(belongs));
}

/** These stats at what an ordinary duelist has, unless the draft says otherwise. */
export function filledIn(stats: readonly Stat[], draft: FormSheet = {}): FormSheet {
  return { ...Object.fromEntries(stats.map(({ key, kind }) => [key, kind === 'rank' ? 1 : 2])), ...draft };
}

export function sheetFrom(game: Game, draft: FormSheet, who: string = 'a duelist'): Sheet {
  if (!String(draft.name ?? '').trim()) throw new Error(`${capitalised(who)} needs a name.`);
  return checkSheet(game, partFor(game, draft)).sheet;
}
