import type { JSX } from 'preact';
import { capitalised, listed } from '../../common/words.ts';
import {
  type Start,
  TERMS,
  TERMS_IN_WORDS,
  type Terms,
  type UNDECIDED,
  type Undecided,
} from '../../game/setup.ts';
import { RULE_SETS, rulesNamed } from '../../rules/index.ts';
import { type ControlProps, OneOf, Select, SomeOf, Tick } from '../ui/controls.tsx';

/** The rules and terms of a duel, as a form holds them. */
export interface TermsForm {
  readonly rules: string;
  readonly terms: Terms;
  readonly options: readonly string[];
  /** Empty for whatever is usual. */
  readonly undecided: Sequel | '';
  readonly armored: boolean;
  readonly from?: Start;
}

export const USUAL: TermsForm = {
  rules: RULE_SETS[0]?.id ?? '',
  terms: 'first-blood',
  options: [],
  undecided: '',
  armored: false,
};

type Sequel = (typeof UNDECIDED)[number];

const IF_UNDECIDED: Record<Sequel, string> = {
  ask: 'Ask the duelists',
  fight: 'They fight on',
  resheathe: 'They resheathe',
  draw: 'It is a draw',
};

interface Props {
  readonly agreed: TermsForm;
  /** Drop-down lists in place of choices that explain themselves. */
  readonly brief?: boolean;
  onChange(agreed: TermsForm): void;
}

/** Without what was agreed for other rules, and means nothing under these. */
function inForce(agreed: TermsForm): TermsForm {
  const rules = rulesNamed(agreed.rules);
  const own = rules.options.filter(({ id }) => agreed.options.includes(id));
  const options = (
    own.some(({ standsAlone }) => standsAlone) ? own.filter(({ standsAlone }) => standsAlone) : own
  ).map(({ id }) => id);
  return { ...agreed, options, ...(!rules.undecided && { undecided: '', from: undefined }) };
}

export function setupOf(agreed: TermsForm): {
  rules: string;
  terms: Terms;
  options: string[];
  undecided?: Sequel;
  from?: Start;
  armored: { a: boolean; b: boolean };
} {
  const { rules, terms, options, undecided, armored, from } = inForce(agreed);
  return {
    rules,
    terms,
    options: [...options],
    undecided: undecided || undefined,
    from,
    armored: { a: armored, b: armored },
  };
}

/** A few words for each thing that is not as usual, besides the rules and the terms. */
export function extrasIn(agreed: TermsForm): string[] {
  const { rules, options, armored, from, undecided } = inForce(agreed);
  return [
    ...rulesNamed(rules).options.flatMap(({ id, label }) => (options.includes(id) ? label : [])),
    ...(armored ? ['Armour stays on'] : []),
    ...(from ? ['Swords are already drawn'] : undecided ? [IF_UNDECIDED[undecided]] : []),
  ];
}

export function termsInWords(all: TermsForm): string {
  const agreed = inForce(all);
  const { name, options } = rulesNamed(agreed.rules);
  const labels = options.filter(({ id }) => agreed.options.includes(id)).map(({ label }) => label);
  const sentences = [
    `${name}, ${TERMS_IN_WORDS[agreed.terms]}, with ${listed(labels) || 'no optional rule'}`,
    agreed.armored && 'Armour stays on',
    agreed.from
      ? 'Swords are already drawn'
      : agreed.undecided && `If the strikes decide nothing: ${IF_UNDECIDED[agreed.undecided].toLowerCase()}`,
  ];
  return `${sentences.filter(Boolean).join('. ')}.`;
}

export function RulesChoice({ agreed, brief, onChange }: Props): JSX.Element {
  const Control = brief ? Select<string> : OneOf<string>;
  const items = RULE_SETS.map(({ id, name, summary }) => ({ value: id, label: name, detail: summary }));
  return (
    <Control
      label="Rules"
      value={agreed.rules}
      items={items}
      onChange={(rules) => onChange({ ...agreed, rules })}
    />
  );
}

export function TermsChoice({ agreed, brief, onChange }: Props): JSX.Element {
  const choice = {
    label: 'Terms',
    value: agreed.terms,
    items: TERMS.map((value) => ({ value, label: capitalised(TERMS_IN_WORDS[value]) })),
    onChange: (terms: Terms) => onChange({ ...agreed, terms }),
  };
  if (brief) return <Select {...choice} />;
  return (
    <div class="in-a-row">
      <OneOf {...choice} />
      <p class="muted small">{rulesNamed(agreed.rules).victory[agreed.terms]}</p>
    </div>
  );
}

export function OptionsChoice({ agreed, onChange }: Props): JSX.Element | null {
  const items = rulesNamed(agreed.rules).options.map(({ id, label, summary }) => ({
    value: id,
    label,
    detail: capitalised(summary),
  }));
  const alone = rulesNamed(agreed.rules).options.flatMap(({ id, standsAlone }) => (standsAlone ? id : []));
  const withLatest = (options: string[]): string[] =>
    alone.includes(options.at(-1) ?? '') ? options.slice(-1) : options.filter((id) => !alone.includes(id));
  return items.length ? (
    <SomeOf
      label="Optional rules"
      value={agreed.options}
      items={items}
      onChange={(options) => onChange({ ...agreed, options: withLatest([...options]) })}
    />
  ) : null;
}

export function ArmorChoice({ agreed, onChange }: Props): JSX.Element {
  return (
    <Tick
      label="Armour stays on"
      detail={capitalised(rulesNamed(agreed.rules).armor)}
      value={agreed.armored}
      onChange={(armored) => onChange({ ...agreed, armored })}
    />
  );
}

export function OpenDiceChoice(props: Omit<ControlProps<boolean>, 'label'>): JSX.Element {
  return (
    <Tick
      label="Open dice"
      detail="Everyone sees every roll, though sheets and choices stay secret"
      {...props}
    />
  );
}

export function StartChoice({ agreed, onChange }: Props): JSX.Element | null {
  if (!rulesNamed(agreed.rules).undecided) return null;
  return (
    <Tick
      label="Swords are already drawn"
      detail="A kenjutsu duel: an ordinary fight, with no iaijutsu exchange"
      value={agreed.from === 'fight'}
      onChange={(drawn) => onChange({ ...agreed, from: drawn ? 'fight' : undefined })}
    />
  );
}

export function IfUndecidedChoice({
  agreed,
  usual,
  onChange,
}: Props & { usual: Undecided | undefined }): JSX.Element | null {
  if (agreed.from === 'fight' || !usual || usual === 'judges' || !rulesNamed(agreed.rules).undecided)
    return null;
  const items = (Object.keys(IF_UNDECIDED) as Sequel[])
    .filter((value) => value !== 'ask' || usual === 'ask')
    .map((value) => ({ value, label: IF_UNDECIDED[value] }));
  return (
    <Select
      label="If the strikes decide nothing"
      value={agreed.undecided || usual}
      items={items}
      onChange={(undecided) => onChange({ ...agreed, undecided: undecided === usual ? '' : undecided })}
    />
  );
}
