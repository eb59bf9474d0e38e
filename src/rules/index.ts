import { Refusal } from '../common/refusal.ts';
import { listed, quoted, slug } from '../common/words.ts';
import { asItCounts, broughtBy, reportOn } from '../game/effects/brought.ts';
import type { RuleSet } from '../game/rule-set.ts';
import type { Game, Sheet } from '../game/sheet.ts';
import { firstEdition } from './l5r-1e/index.ts';
import { fourthEdition } from './l5r-4e/index.ts';
import { fifthEdition } from './l5r-5e/index.ts';
import { seventhSea } from './seventh-sea/index.ts';

export const RULE_SETS: readonly RuleSet[] = [seventhSea, firstEdition, fourthEdition, fifthEdition];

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

/** What a rule set has to say of a sheet: its wound levels, and what becomes of its effects. */
export function remarksOn(sheet: Sheet, id: string | undefined = sheet.rules): readonly string[] {
  const rules = RULE_SETS.find((each) => each.id === id);
  if (!rules) return [];
  const brought = broughtBy(rules, sheet);
  const effects = brought.flatMap((each) => each.effects);
  const { applied, notApplied } = reportOn(brought);
  return [
    ...(rules.remarks?.(asItCounts(rules.game, sheet, effects), effects) ?? []),
    ...applied,
    ...notApplied.map((line) => `Not applied: ${line}`),
  ];
}
