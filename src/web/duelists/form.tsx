import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { capitalised, listed } from '../../common/words.ts';
import type { RuleSet } from '../../game/rule-set.ts';
import { pointsKey, type Stat, statOf } from '../../game/sheet.ts';
import type { ControlProps } from '../ui/controls.tsx';
import { Select, SomeOf, TextField } from '../ui/controls.tsx';
import { Stepper } from '../ui/stepper.tsx';
import type { FormSheet } from './draft.ts';

interface FormProps {
  readonly draft: FormSheet;
  /** Whose form it is, for a screen reader on a page that has two. */
  readonly of?: string;
  /** Gives only what has changed, so that nothing that the form does not show is touched. */
  onChange(changes: FormSheet): void;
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
          onChange={(value) => onChange({ [key]: value || null })}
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
          onChange={(value) => onChange({ [key]: value })}
        />
      ))}
    </div>
  );
}

export function schoolsOf({ catalogue }: RuleSet): string[] {
  return [...new Set(catalogue.flatMap(({ kind, name }) => (kind === 'technique' ? name : [])))];
}

/** What a rule set reads from a sheet besides its numbers. */
export function Details({ rules, ...form }: FormProps & { rules: RuleSet }): JSX.Element {
  const { details = [], game } = rules;
  const figures = details.flatMap(({ range, ...detail }) => (range ? { ...detail, ...range } : []));
  return (
    <>
      {details.map(({ key, label, examples, choices, isList, range }) => {
        const [value, own] = [
          [form.draft[key] ?? []].flat().map(String),
          form.of ? `${label} of ${form.of}` : label,
        ];
        const onChange = (next: readonly string[]): void => form.onChange({ [key]: next });
        if (range) return null;
        if (isList) return <Names key={key} label={own} hint={examples?.[0]} {...{ value, onChange }} />;
        if (!choices)
          return (
            <Words
              key={key}
              {...form}
              fields={[
                {
                  key,
                  label,
                  list: key === 'school' && rules.catalogue.length ? schoolsOf(rules) : examples,
                },
              ]}
            />
          );
        const items = [...new Set([...choices, ...value])].map((each) => ({
          value: each,
          label: capitalised(each),
        }));
        return <SomeOf key={key} label={own} {...{ items, value, onChange }} />;
      })}
      {figures.length > 0 && (
        <details>
          <summary>{listed(figures.map(({ label }) => label))}</summary>
          <Numbers
            {...form}
            draft={{ ...game.complete({ name: '', ...form.draft, [pointsKey(game)]: undefined }).sheet }}
            stats={figures}
          />
        </details>
      )}
    </>
  );
}

/** A list that is typed with commas. */
function Names({
  label,
  hint,
  value,
  onChange,
}: ControlProps<readonly string[]> & { hint?: string }): JSX.Element {
  const [typed, setTyped] = useState('');
  const namesIn = (text: string): string[] => text.split(',').flatMap((each) => each.trim() || []);
  return (
    <TextField
      {...{ label, hint }}
      value={`${namesIn(typed)}` === `${value}` ? typed : value.join(', ')}
      onChange={(text) => {
        setTyped(text);
        onChange(namesIn(text));
      }}
    />
  );
}

/** A kind of armour can do more than add to a TN, so it is never turned into a number unasked. */
export function Armor({ rules, ...form }: FormProps & { rules: RuleSet }): JSX.Element {
  const { game, vocabulary } = rules;
  const reduction = vocabulary.subjects.includes('reduction')
    ? game.reduction?.({ name: '', ...form.draft })
    : undefined;
  const kind = game.armors?.find((name) => name === form.draft.armor) ?? '';
  const kinds = (game.armors ?? []).map((armor) => ({
    value: armor,
    label: `${capitalised(armor)} (+${game.armor({ name: '', armor })} TN)`,
  }));
  return (
    <>
      {kinds.length > 0 && (
        <Select
          label={form.of ? `Kind of armour of ${form.of}` : 'Kind of armour'}
          value={kind}
          items={[{ value: '', label: 'None, or just a TN bonus' }, ...kinds]}
          onChange={(armor) => form.onChange({ armor: armor || null, reduction: null })}
        />
      )}
      {!kind && (
        <Numbers
          {...form}
          stats={[
            { key: 'armor', label: `Armour (${game.armorIs ?? 'TN'})`, min: 0, max: game.armorIs ? 20 : 50 },
          ]}
        />
      )}
      {reduction !== undefined && (
        <Numbers
          {...form}
          draft={{ reduction }}
          stats={[{ key: 'reduction', label: 'Reduction', min: 0, max: 50 }]}
        />
      )}
    </>
  );
}
