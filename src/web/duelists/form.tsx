import type { JSX } from 'preact';
import type { RuleSet } from '../../kernel/rule-set.ts';
import { type Stat, statOf } from '../../kernel/sheet.ts';
import { capitalised } from '../../words.ts';
import { SomeOf, Stepper, TextField } from '../ui/controls.tsx';
import type { Draft } from './roster.ts';

interface FormProps {
  readonly draft: Draft;
  /** Whose form it is, for a screen reader on a page that has two. */
  readonly of?: string;
  onChange(draft: Draft): void;
}

/** A blank is left off the sheet. */
function withValue(draft: Draft, key: string, value: unknown): Draft {
  const { [key]: _, ...rest } = draft;
  return value === '' ? rest : { ...rest, [key]: value };
}

export function Words({
  draft,
  of,
  onChange,
  fields,
}: FormProps & {
  fields: readonly { key: string; label: string; hint?: string; list?: readonly string[] }[];
}): JSX.Element {
  return (
    <>
      {fields.map(({ key, label, ...rest }) => (
        <TextField
          key={key}
          {...rest}
          label={of ? `${label} of ${of}` : label}
          value={String(draft[key] ?? '')}
          onChange={(value) => onChange(withValue(draft, key, value))}
        />
      ))}
    </>
  );
}

export function Numbers({
  draft,
  of,
  onChange,
  stats,
}: FormProps & { stats: readonly Pick<Stat, 'key' | 'label' | 'min' | 'max'>[] }): JSX.Element {
  return (
    <div class="steppers">
      {stats.map(({ key, label, min, max }) => (
        <Stepper
          key={key}
          {...{ label, of, min, max }}
          value={statOf({ name: '', ...draft }, key)}
          onChange={(value) => onChange({ ...draft, [key]: value })}
        />
      ))}
    </div>
  );
}

/** What a rule set reads from a sheet besides its numbers. */
export function Details({ rules, ...form }: FormProps & { rules: RuleSet }): JSX.Element {
  return (
    <>
      {rules.details?.map(({ key, label, examples, choices }) =>
        choices ? (
          <SomeOf
            key={key}
            label={form.of ? `${label} of ${form.of}` : label}
            items={choices.map((value) => ({ value, label: capitalised(value) }))}
            value={[form.draft[key] ?? []].flat().map(String)}
            onChange={(value) => form.onChange({ ...form.draft, [key]: value })}
          />
        ) : (
          <Words key={key} {...form} fields={[{ key, label, list: examples }]} />
        ),
      )}
    </>
  );
}
