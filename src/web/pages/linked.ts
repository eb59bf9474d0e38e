import * as z from 'zod/mini';
import type { RuleSet } from '../../game/rule-set.ts';
import { TERMS, UNDECIDED } from '../../game/setup.ts';
import { checkSheet, type Sheet } from '../../game/sheet.ts';
import { rulesNamed } from '../../rules/index.ts';
import { inRoster } from '../duelists/roster.ts';
import { usualTerms } from '../duelists/table-rules.ts';
import { type Agreed, USUAL } from '../duelists/terms.tsx';
import { route, setQuery } from '../route.ts';
import { recall, remember } from '../storage/remembered.ts';

export const ODDS_TABS = { odds: 'A duel', dice: 'Dice', tournament: 'A tournament' };

/** The rules and terms in the page's address, or else the usual ones. */
export function linkedTerms(): Agreed {
  const { query } = route.value;
  if (!query.has('rules')) return { ...usualTerms(), undecided: '' };
  return {
    rules: query.get('rules') ?? '',
    terms: TERMS.find((terms) => terms === query.get('terms')) ?? USUAL.terms,
    options: query.get('with')?.split(',') ?? [],
    undecided: UNDECIDED.find((undecided) => undecided === query.get('undecided')) ?? '',
    armored: query.get('armored') === 'true',
    from: query.get('from') === 'fight' ? 'fight' : undefined,
  };
}

/** The sheets that this browser last put in a page's address, and when. */
interface Chosen {
  readonly sheets?: string;
  readonly at: number;
}

const chosenKey = (): string => `chosen.${route.value.path[0]}`;

export function setLink(link: Record<string, string>): void {
  remember(chosenKey(), { sheets: link.sheets, at: Date.now() } satisfies Chosen);
  setQuery(link);
}

/** Those chosen here follow any later change in the roster, such as a duel's wounds. Another's link stays as it is. */
export function linkedSheets(rules: RuleSet): Sheet[] | null {
  const text = route.value.query.get('sheets');
  const chosen = recall<Chosen>(chosenKey(), { at: 0 });
  const latest = (sheet: Sheet): Sheet => {
    const kept = chosen.sheets === text && inRoster(sheet);
    return kept && kept.updated > chosen.at ? kept.sheet : sheet;
  };
  try {
    return text
      ? z
          .parse(z.array(z.unknown()), JSON.parse(text))
          .map((sheet) => latest(checkSheet(rules.game, sheet).sheet))
      : null;
  } catch {
    throw new Error(
      'This link is incomplete or damaged. Ask for it again, or choose Odds above to start afresh.',
    );
  }
}

/** Sheets serve every edition of their game, so they stay through any change but one of game. */
export function linkAfter(agreed: Agreed, next: Agreed, sheets: readonly Sheet[]): Record<string, string> {
  return linkFor(next, rulesNamed(next.rules).game === rulesNamed(agreed.rules).game ? sheets : null);
}

export function linkFor(
  { rules, terms, options, undecided, armored, from }: Agreed,
  sheets: readonly object[] | null,
): Record<string, string> {
  return {
    rules,
    terms,
    with: options.join(','),
    undecided,
    armored: `${armored}`,
    ...(from && { from }),
    sheets: sheets ? JSON.stringify(sheets) : '',
  };
}
