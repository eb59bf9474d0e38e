import { slug } from '../common/words.ts';
import { checkSheet } from '../game/check-sheet.ts';
import type { RuleSet } from '../game/rule-set.ts';
import type { CompletedSheet } from '../game/sheet.ts';
import { RULE_SETS } from '../rules/index.ts';

export interface BundledDuelist extends CompletedSheet {
  /** The given name, which is all that a command needs. */
  readonly id: string;
  readonly about: string;
  readonly rules: RuleSet;
}

const WRITTEN = RULE_SETS.flatMap((rules) =>
  rules.duelists.map(({ about, sheet }) => ({
    id: slug(sheet.name).split('-').at(-1) ?? '',
    about,
    rules,
    sheet,
  })),
);

function checked({ sheet, ...rest }: (typeof WRITTEN)[number]): BundledDuelist {
  return { ...checkSheet(rest.rules.game, { rules: rest.rules.id, ...sheet }), ...rest };
}

export function bundledDuelists(): BundledDuelist[] {
  return WRITTEN.map(checked);
}

export function findBundled(name: string): BundledDuelist | undefined {
  const found = WRITTEN.find(({ id, sheet }) => [id, slug(sheet.name)].includes(slug(name)));
  return found && checked(found);
}
