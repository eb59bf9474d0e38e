import { slug } from '../common/words.ts';
import type { RuleSet } from '../game/rule-set.ts';
import { type Completed, checkSheet } from '../game/sheet.ts';
import { RULE_SETS } from '../rules/index.ts';

export interface BundledDuelist extends Completed {
  /** The given name, which is all that a command needs. */
  readonly id: string;
  readonly about: string;
  readonly rules: RuleSet;
}

export function bundledDuelists(): BundledDuelist[] {
  return RULE_SETS.flatMap((rules) =>
    rules.duelists.map(({ about, sheet }) => ({
      ...checkSheet(rules.game, { rules: rules.id, ...sheet }),
      id: slug(sheet.name).split('-').at(-1) ?? '',
      about,
      rules,
    })),
  );
}

export function findBundled(name: string): BundledDuelist | undefined {
  return bundledDuelists().find(({ id, sheet }) => [id, slug(sheet.name)].includes(slug(name)));
}
