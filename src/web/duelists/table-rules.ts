import { signal } from '@preact/signals';
import { useLayoutEffect, useState } from 'preact/hooks';
import * as z from 'zod/mini';
import { line } from '../../game/fields.ts';
import { STARTS, TERMS, UNDECIDED } from '../../game/setup.ts';
import { rulesOf } from '../../referee/setup.ts';
import { RULE_SETS } from '../../rules/index.ts';
import { recall, remember } from '../storage/remembered.ts';
import { latest } from './roster.ts';
import { setupOf, type TermsForm, USUAL } from './terms.tsx';

export const LONGEST_NAME = 60;

export const namedRulesSchema = z.object({
  name: line(LONGEST_NAME),
  isDefault: z.optional(z.boolean()),
  agreed: z.object({
    rules: z.enum(RULE_SETS.map(({ id }) => id)),
    terms: z.enum(TERMS),
    options: z.readonly(z.array(z.string())),
    undecided: z.enum([...UNDECIDED, '']),
    armored: z.boolean(),
    from: z.optional(z.enum(STARTS)),
  }),
});

/** Rules, terms and options that a table has saved under a name. New duels start from the default one. */
export type NamedRules = z.infer<typeof namedRulesSchema>;

const KEY = 'named-rules';
const stored = (): readonly NamedRules[] => recall(KEY, []);

export const namedRules = signal(stored());

addEventListener('storage', () => {
  namedRules.value = stored();
});

function store(all: readonly NamedRules[]): void {
  remember(KEY, all);
  namedRules.value = all;
}

/** It replaces any of the same name. */
export function saveRules(saved: NamedRules): void {
  const others = stored().filter(({ name }) => name !== saved.name);
  store(
    [...others.map((each) => (saved.isDefault ? { ...each, isDefault: false } : each)), saved].sort((x, y) =>
      x.name.localeCompare(y.name),
    ),
  );
}

export function deleteRules(name: string): void {
  store(stored().filter((each) => each.name !== name));
}

export function areSame(one: TermsForm, two: TermsForm): boolean {
  return JSON.stringify(setupOf(one)) === JSON.stringify(setupOf(two));
}

export function defaultTerms(): TermsForm | undefined {
  return namedRules.value.find(({ isDefault }) => isDefault)?.agreed;
}

/** The table's default, or else those that were last chosen, or else the rules of the roster's latest duelist. */
export function usualTerms(): TermsForm {
  const [newest] = latest();
  return defaultTerms() ?? recall('agreed', newest ? { ...USUAL, rules: rulesOf(newest.sheet).id } : USUAL);
}

/** The terms on a set-up form. A change outlasts a reload and Back, but the next visit starts from any default. */
export function useTerms(
  last: TermsForm | undefined,
  keep: (agreed: TermsForm) => void,
): [TermsForm, (agreed: TermsForm) => void] {
  const [agreed, show] = useState<TermsForm>(
    () => history.state?.agreed ?? defaultTerms() ?? last ?? usualTerms(),
  );
  useEdition(agreed.rules);
  const set = (next: TermsForm): void => {
    history.replaceState({ ...history.state, agreed: next }, '');
    keep(next);
    show(next);
  };
  return [agreed, set];
}

/** The rules that this tab last showed a duel or its odds under. */
export function editionInUse(): string {
  return recall('edition', usualTerms().rules, 'tab');
}

export function noteEdition(rules: string): void {
  remember('edition', rules, 'tab');
}

export function useEdition(rules: string): void {
  useLayoutEffect(() => noteEdition(rules), [rules]);
}
