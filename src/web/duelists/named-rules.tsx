import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { quoted } from '../../common/words.ts';
import { linkFor } from '../odds/linked.ts';
import { Button, Select, TextField, Tick } from '../ui/controls.tsx';
import { Confirm, Opens } from '../ui/dialog.tsx';
import { useAction } from '../ui/hooks.ts';
import { Trouble } from '../ui/page.tsx';
import { PageLink } from '../ui/page-link.tsx';
import { areSame, deleteRules, LONGEST_NAME, type NamedRules, namedRules, saveRules } from './table-rules.ts';
import { type TermsForm, termsInWords } from './terms.tsx';

interface Props {
  readonly agreed: TermsForm;
  onChange(agreed: TermsForm): void;
}

function savedAs(agreed: TermsForm): NamedRules | undefined {
  const alike = namedRules.value.filter((each) => areSame(each.agreed, agreed));
  return alike.find(({ isDefault }) => isDefault) ?? alike[0];
}

export function NamedRulesChoice({ agreed, onChange }: Props): JSX.Element | null {
  const all = namedRules.value;
  const saved = savedAs(agreed);
  if (!all.length) return null;
  return (
    <Select
      label="Your table's rules"
      value={saved?.name ?? ''}
      items={[
        ...(saved ? [] : [{ value: '', label: 'As chosen below' }]),
        ...all.map(({ name, isDefault }) => ({
          value: name,
          label: isDefault ? `${name} (the default)` : name,
        })),
      ]}
      onChange={(name) => onChange(all.find((each) => each.name === name)?.agreed ?? agreed)}
    />
  );
}

/** `offered` is the name that a link gave them. */
export function KeepRules({ agreed, offered }: { agreed: TermsForm; offered?: string }): JSX.Element {
  const label = savedAs(agreed) ? 'Share or change these saved rules' : 'Save or share these rules';
  return (
    <Opens label={label} title="Your table's rules">
      {() => <Keeping {...{ agreed, offered }} />}
    </Opens>
  );
}

function Keeping({ agreed, offered = '' }: { agreed: TermsForm; offered?: string }): JSX.Element {
  const [name, setName] = useState(savedAs(agreed)?.name ?? offered);
  const action = useAction();
  const namesake = namedRules.value.find((each) => each.name === name.trim());
  const saved = namesake && areSame(namesake.agreed, agreed) ? namesake : undefined;
  const save = (): void => {
    if (!name.trim()) throw new Error('Give these rules a name.');
    saveRules({ name: name.trim(), agreed, isDefault: namesake?.isDefault });
  };
  const { sheets: _, ...query } = linkFor(agreed, null);
  const path = `new?${new URLSearchParams({ name: name.trim(), ...query })}`;
  return (
    <>
      <p>{termsInWords(agreed)}</p>
      <TextField
        label="Their name"
        hint="Thursday's table"
        longest={LONGEST_NAME}
        value={name}
        onChange={setName}
      />
      <Trouble text={action.error} />
      {saved ? (
        <>
          <p role="status">They are saved in this browser.</p>
          <Tick
            label="Make them the default"
            detail="New duels, tournaments and odds start from them"
            value={saved.isDefault === true}
            onChange={(isDefault) => saveRules({ ...saved, isDefault })}
          />
          <Confirm
            kind="quiet"
            label="Delete them"
            warning={`${quoted(saved.name)} will be gone from this browser.`}
            onConfirm={() => deleteRules(saved.name)}
          />
        </>
      ) : (
        <Button kind="primary" onClick={() => action.run(save)}>
          {namesake ? `Replace the saved ${quoted(namesake.name)}` : 'Save them'}
        </Button>
      )}
      <PageLink title="A link for your players" label="the link to these rules" path={path} />
    </>
  );
}
