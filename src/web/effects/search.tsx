import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { RuleSet } from '../../game/rule-set.ts';
import type { Sheet } from '../../game/sheet.ts';
import type { FormSheet } from '../duelists/draft.ts';
import { Button, TextField } from '../ui/controls.tsx';
import { Lines } from '../ui/page.tsx';
import { adding, isOn, LISTS, pickable } from './listing.ts';

/** Finds a school, an advantage or a kata by its name or by what it does. */
export function Search({
  rules,
  sheet,
  onPick,
}: {
  rules: RuleSet;
  sheet: Sheet;
  onPick(changes: FormSheet): void;
}): JSX.Element {
  const [search, setSearch] = useState('');
  const found = pickable(rules, search);
  const typed = search.trim();
  return (
    <>
      <TextField
        label="Search by name, or by what it does"
        hint="Luck, Kakita, initiative"
        longest={80}
        value={search}
        onChange={setSearch}
      />
      <ul class="list">
        {found.map(({ entry, lines }) => (
          <li key={entry.name}>
            <div>
              <b>{entry.name}</b>{' '}
              <span class="muted small">{entry.kind === 'technique' ? 'school' : entry.kind}</span>
              <Lines class="small" lines={lines} />
            </div>
            {isOn(rules, sheet, entry) ? (
              <span class="muted small">On the sheet</span>
            ) : (
              <Button label={`Add ${entry.name}`} onClick={() => onPick(adding(rules, sheet, entry))}>
                Add
              </Button>
            )}
          </li>
        ))}
      </ul>
      {typed && !found.length && (
        <>
          <p role="status">
            Nothing like that is built in for {rules.name}. You can make it as a house effect. Or list it, and
            each duel will say that it is not applied.
          </p>
          <div class="buttons">
            {LISTS.map((key) => (
              <Button key={key} onClick={() => onPick({ [key]: [...(sheet[key] ?? []), typed] })}>
                List it under {key}
              </Button>
            ))}
          </div>
        </>
      )}
    </>
  );
}
