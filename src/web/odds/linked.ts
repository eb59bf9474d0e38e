import { useEffect } from 'preact/hooks';
import * as z from 'zod/mini';
import { checkSheet } from '../../game/check-sheet.ts';
import type { RuleSet } from '../../game/rule-set.ts';
import { TERMS, UNDECIDED } from '../../game/setup.ts';
import type { Sheet } from '../../game/sheet.ts';
import { rulesNamed } from '../../rules/index.ts';
import type { FormSheet } from '../duelists/draft.ts';
import { revised, withMore } from '../duelists/revised.ts';
import { inRoster, type ListedDuelist, roster } from '../duelists/roster.ts';
import { defaultTerms, useEdition, usualTerms } from '../duelists/table-rules.ts';
import { type TermsForm, USUAL } from '../duelists/terms.tsx';
import { route, setQuery } from '../route.ts';
import { recall, remember } from '../storage/remembered.ts';

export const ODDS_TABS = { odds: 'A duel', party: 'A party', dice: 'Dice', tournament: 'A tournament' };

/** The rules and terms in the page's address. */
export function linkedTerms(): TermsForm {
  const { query } = route.value;
  return {
    rules: query.get('rules') ?? '',
    terms: TERMS.find((terms) => terms === query.get('terms')) ?? USUAL.terms,
    options: query.get('with')?.split(',') ?? [],
    undecided: UNDECIDED.find((undecided) => undecided === query.get('undecided')) ?? '',
    armored: query.get('armored') === 'true',
    from: query.get('from') === 'fight' ? 'fight' : undefined,
  };
}

function linkedSheets(rules: RuleSet): Sheet[] | undefined {
  const text = route.value.query.get('sheets');
  try {
    return text
      ? z.parse(z.array(z.unknown()), JSON.parse(text)).map((sheet) => checkSheet(rules.game, sheet).sheet)
      : undefined;
  } catch {
    throw new Error(
      'This link is incomplete or damaged. Ask for it again, or choose Odds above to start afresh.',
    );
  }
}

/** A duelist on an Odds page. One who was chosen by `id` follows the roster, under any changes that are being tried. */
export interface OddsDuelist {
  readonly id?: string;
  readonly sheet: Sheet;
  readonly changes?: FormSheet;
}

export function chosen({ id, sheet }: ListedDuelist): OddsDuelist {
  return { id, sheet };
}

/** The dead have odds too. */
export function sheetTried(rules: RuleSet, { id, sheet, changes = {} }: OddsDuelist): Sheet {
  const { dead: _, ...latest } = (id && inRoster(sheet, id)?.sheet) || sheet;
  return revised(rules, latest, changes);
}

export function withChanges(rules: RuleSet, tried: OddsDuelist, more: FormSheet): OddsDuelist {
  const changes = withMore(tried.changes ?? {}, more, (fewer) =>
    sheetTried(rules, { ...tried, changes: fewer }),
  );
  return { ...tried, changes };
}

/** What has been chosen on a page. Whatever has not is the usual. */
interface Settings {
  readonly agreed?: TermsForm;
  readonly duelists?: readonly OddsDuelist[];
}

/** Sheets serve every edition of their game, so they stay through any change but one of game. */
function under(next: TermsForm | undefined, { agreed, duelists }: Settings): Settings {
  const isSameGame = next && agreed && rulesNamed(next.rules).game === rulesNamed(agreed.rules).game;
  return { agreed: next, duelists: isSameGame ? duelists : undefined };
}

function linkedSettings(): Settings {
  const agreed = route.value.query.has('rules') ? linkedTerms() : undefined;
  const sheets = linkedSheets(rulesNamed((agreed ?? usualTerms()).rules));
  return { agreed, duelists: sheets?.map((sheet) => ({ sheet })) };
}

/** All of an address but the seed of a bracket that was played out. */
function settingsIn(address: URLSearchParams | Record<string, string>): string {
  return JSON.stringify([...new URLSearchParams(address)].filter(([name]) => name !== 'seed'));
}

interface Linked {
  readonly agreed: TermsForm;
  readonly duelists: readonly OddsDuelist[];
  readonly sheets: readonly Sheet[];
  setAgreed(agreed: TermsForm): void;
  /** They may bring other rules with them. */
  setDuelists(duelists: readonly OddsDuelist[], rules?: string): void;
}

/** A page's address always holds the very sheets and terms that it shows. One that came as a link stays as it came. */
export function useLinked(usualDuelists: (rules: RuleSet) => readonly ListedDuelist[]): Linked {
  const { query, path } = route.value;
  const key = `settings.${path[0]}`;
  const own = recall<Settings & { address?: string; usual?: string }>(key, {}, 'tab');
  const isOwn = own.address === settingsIn(query);
  // A default that has been saved since takes over.
  const usual = JSON.stringify(defaultTerms() ?? null);
  const settings = !isOwn
    ? linkedSettings()
    : own.usual === usual
      ? own
      : under(defaultTerms() ?? own.agreed, own);
  const filledIn = ({
    agreed = usualTerms(),
    duelists,
  }: Settings): Omit<Linked, 'setAgreed' | 'setDuelists'> => {
    const rules = rulesNamed(agreed.rules);
    const all = duelists ?? usualDuelists(rules).map(chosen);
    return { agreed, duelists: all, sheets: all.map((each) => sheetTried(rules, each)) };
  };
  const set = (next: Settings, seed?: string | null): void => {
    const { agreed, sheets } = filledIn(next);
    const link = linkFor(agreed, sheets);
    remember(key, { ...next, address: settingsIn(link), usual }, 'tab');
    setQuery({ ...link, ...(seed && { seed }) });
  };
  const shown = filledIn(settings);
  const isStale =
    !isOwn || own.usual !== usual || own.address !== settingsIn(linkFor(shown.agreed, shown.sheets));
  useEdition(shown.agreed.rules);
  useEffect(() => {
    // An effect can run after a tap has already changed the address.
    if (isStale && roster.value && route.value.query === query && route.value.hash === location.hash)
      set(settings, isOwn ? null : query.get('seed'));
  });
  return {
    ...shown,
    setAgreed: (agreed) => set(under(agreed, shown)),
    setDuelists: (duelists, rules = shown.agreed.rules) =>
      set({ agreed: { ...shown.agreed, rules }, duelists }),
  };
}

export function linkFor(
  { rules, terms, options, undecided, armored, from }: TermsForm,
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
