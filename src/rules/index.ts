import { Refusal } from '../common/refusal.ts';
import { listed, quoted, slug } from '../common/words.ts';
import type { RuleSet } from '../game/rule-set.ts';
import type { Game, Sheet } from '../game/sheet.ts';
import { firstEdition } from './l5r-1e/index.ts';
import { fourthEdition } from './l5r-4e/index.ts';
import { seventhSea } from './seventh-sea/index.ts';

export const RULE_SETS: readonly RuleSet[] = [seventhSea, firstEdition, fourthEdition];

export const GAMES: readonly Game[] = [...new Set(RULE_SETS.map(({ game }) => game))];

/** A rule set by its id, or by any name that people give it. */
export function rulesNamed(text: string): RuleSet {
  const bare = (name: string): string => slug(name).replaceAll('-', '');
  const found =
    RULE_SETS.find(({ id }) => id === text) ??
    RULE_SETS.find(({ id, name, aliases }) => [id, name, ...aliases].map(bare).includes(bare(text)));
  if (found) return found;
  throw new Refusal(
    'bad-setup',
    `There are no rules called ${quoted(text)}. Choose ${listed(
      RULE_SETS.map(({ id }) => id),
      'or',
    )}.`,
  );
}

/** What a rule set has to say of a sheet, such as its wound levels. */
export function remarksOn(sheet: Sheet, id: string | undefined = sheet.rules): readonly string[] {
  return RULE_SETS.find((rules) => rules.id === id)?.remarks?.(sheet) ?? [];
}
