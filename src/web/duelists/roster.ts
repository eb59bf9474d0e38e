import { checkDuelist } from '../../kernel/meeting.ts';
import type { RuleSet } from '../../kernel/rule-set.ts';
import { checkSheet, type Sheet, type Stat } from '../../kernel/sheet.ts';
import { once } from '../../memo.ts';
import { bundledDuelists } from '../../referee/bundled.ts';
import { ruleSetsFor } from '../../referee/setup.ts';
import { newId } from '../storage/database.ts';
import { duelists } from '../storage/shelves.ts';

/** A sheet as a form holds it, which may not yet be a good one. */
export type Draft = Readonly<Record<string, unknown>>;

export interface Listed {
  readonly id: string;
  readonly sheet: Sheet;
  /** Only a bundled duelist has this. */
  readonly about?: string;
}

/** A duelist chosen for a seat: one of those listed, or `NEW` with a draft. */
export interface Choice {
  readonly id: string;
  readonly draft?: Draft;
}

export const NEW = 'new';

const bundled = once(bundledDuelists);

/** Everyone who can duel under these rules: the browser's own roster, and then the bundled duelists. */
export function listFor(rules: RuleSet): Listed[] {
  const own = (duelists.items.value ?? []).filter(({ sheet }) => ruleSetsFor(sheet).includes(rules));
  return [
    ...own.toSorted((x, y) => x.sheet.name.localeCompare(y.sheet.name)),
    ...bundled().filter((duelist) => duelist.rules === rules),
  ];
}

/** The stats that a duel under these rules reads. */
export function statsUsed(rules: RuleSet, options: readonly string[], ...kinds: Stat['kind'][]): Stat[] {
  const used = rules.uses(options);
  return rules.game.stats.filter(({ key, kind }) => used.includes(key) && kinds.includes(kind));
}

/** Every number at what an ordinary duelist has, unless the draft says otherwise. */
export function filledIn(rules: RuleSet, options: readonly string[], draft: Draft = {}): Draft {
  const usual = statsUsed(rules, options, 'trait', 'skill', 'rank').map(({ key, kind }) => [
    key,
    kind === 'rank' ? 1 : 2,
  ]);
  return { ...Object.fromEntries(usual), ...draft };
}

export function sheetFrom(rules: RuleSet, draft: Draft): Sheet {
  if (!String(draft.name ?? '').trim()) throw new Error('A duelist needs a name.');
  return checkSheet(rules.game, { rules: rules.id, ...draft }).sheet;
}

/** A choice that no longer fits the rules falls back to a bundled duelist. */
export function resolved(rules: RuleSet, choice: Choice | undefined, usual: number): Choice {
  const fits = choice && (choice.id === NEW || listFor(rules).some(({ id }) => id === choice.id));
  return fits ? choice : { id: listFor(rules).filter(({ about }) => about)[usual]?.id ?? NEW };
}

export function sheetOfChoice(rules: RuleSet, options: readonly string[], { id, draft }: Choice): Sheet {
  return checkDuelist(
    rules,
    listFor(rules).find((each) => each.id === id)?.sheet ?? sheetFrom(rules, filledIn(rules, options, draft)),
  );
}

export async function addToRoster(sheet: Sheet): Promise<string> {
  const id = newId();
  await duelists.put({ id, sheet });
  return id;
}

/** The roster's id for a choice, once a newly made duelist has been added to it. */
export async function kept(choice: Choice, sheet: Sheet): Promise<string> {
  return choice.id === NEW ? addToRoster(sheet) : choice.id;
}
