import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { KATANA, type Sheet, statOf } from '../../kernel/sheet.ts';
import { runningStats } from '../../referee/ruling.ts';
import { ruleSetsFor } from '../../referee/setup.ts';
import { RULE_SETS, rulesNamed } from '../../rules/index.ts';
import { slug } from '../../words.ts';
import { Details, Numbers, Words } from '../duelists/form.tsx';
import { ImportDuelists } from '../duelists/import.tsx';
import { type Draft, filledIn, NEW, sheetFrom } from '../duelists/roster.ts';
import { USUAL } from '../duelists/terms.tsx';
import { go } from '../route.ts';
import { lanes } from '../solver/client.ts';
import { type KeptDuelist, newId } from '../storage/database.ts';
import { recall, remember, useRemembered } from '../storage/remembered.ts';
import { duelists } from '../storage/shelves.ts';
import { Button, Select, Stepper } from '../ui/controls.tsx';
import { Confirm } from '../ui/dialog.tsx';
import { download } from '../ui/files.tsx';
import { useAction } from '../ui/hooks.ts';
import { Page, Trouble } from '../ui/page.tsx';

async function exportSheets(name: string, sheets: readonly Sheet[]): Promise<void> {
  download(`${slug(name) || 'duelist'}.yaml`, await lanes.duel.run((solver) => solver.writeSheets(sheets)));
}

function about(sheet: Sheet): string {
  const [rules] = ruleSetsFor(sheet);
  const running = rules
    ? runningStats(rules).filter(({ key, kind }) => kind === 'points' || statOf(sheet, key))
    : [];
  const earned = sheet.renown && `${rules?.reward.name} earned ${sheet.renown}`;
  return [
    rules?.game.name,
    sheet.school,
    ...running.map(({ key, label }) => `${label} ${statOf(sheet, key)}`),
    earned,
  ]
    .filter(Boolean)
    .join(' · ');
}

export function DuelistsPage(): JSX.Element {
  const all = duelists.items.value?.toSorted((x, y) => x.sheet.name.localeCompare(y.sheet.name));
  return (
    <Page title="Duelists">
      <div class="buttons">
        <a class="button primary" href={`#/duelists/${NEW}`}>
          New duelist
        </a>
        <ImportDuelists />
        {Boolean(all?.length) && (
          <Button onClick={() => exportSheets('duelists', all?.map(({ sheet }) => sheet) ?? [])}>
            Export all
          </Button>
        )}
      </div>
      {all?.length === 0 && (
        <p class="muted">
          Your own duelists are kept here, in this browser. A few ready-made ones are offered whenever you
          start a duel.
        </p>
      )}
      <ul class="list">
        {all?.map(({ id, sheet }) => (
          <li key={id}>
            <div>
              <a href={`#/duelists/${id}`}>{sheet.name}</a>
              <p class="muted">{about(sheet)}</p>
            </div>
            <Button
              kind="quiet"
              label={`Export ${sheet.name}`}
              onClick={() => exportSheets(sheet.name, [sheet])}
            >
              Export
            </Button>
            <Confirm
              kind="quiet"
              label="Delete"
              warning={`${sheet.name} will be gone from your roster for good.`}
              onConfirm={() => duelists.remove(id)}
            />
          </li>
        ))}
      </ul>
    </Page>
  );
}

export function EditDuelistPage({ id }: { id: string }): JSX.Element | null {
  return duelists.items.value && <Editor entry={duelists.find(id)} />;
}

function Editor({ entry: now }: { entry: KeptDuelist | undefined }): JSX.Element {
  const [entry] = useState(now);
  const key = `draft.${entry ? `${entry.id}.${entry.revision}` : NEW}`;
  const [typed, setTyped] = useRemembered<Draft>(
    key,
    entry ? { ...entry.sheet } : { rules: recall('agreed', USUAL).rules },
  );
  const action = useAction();
  const sets = entry ? ruleSetsFor(entry.sheet) : RULE_SETS;
  const rules = rulesNamed(String(typed.rules ?? sets.at(-1)?.id));
  const { game } = rules;
  const draft = {
    ...Object.fromEntries(game.stats.filter(({ kind }) => kind === 'trait').map((stat) => [stat.key, 2])),
    ...filledIn(rules, [], typed),
  };
  const form = { draft, onChange: setTyped };
  const rested: Draft = Object.fromEntries(
    Object.entries(draft).filter(([name]) => !runningStats(rules).some((stat) => stat.key === name)),
  );
  const { sheet: completed } = game.complete({ ...draft, name: '' });
  const save = async (): Promise<void> => {
    if (
      !(await duelists.put({ id: entry?.id ?? newId(), sheet: sheetFrom(rules, draft) }, entry?.revision))
    ) {
      throw new Error(
        'This duelist has been changed in another tab, so nothing was saved. Reload to see those changes.',
      );
    }
    remember(key, null);
    go('duelists');
  };
  return (
    <Page title={entry ? entry.sheet.name : 'A new duelist'}>
      <Select
        label="Rules"
        value={rules.id}
        items={sets.map(({ id, name }) => ({ value: id, label: name }))}
        onChange={(id) =>
          setTyped(rulesNamed(id).game === game ? { ...draft, rules: id } : { name: typed.name, rules: id })
        }
      />
      <Words
        {...form}
        fields={[
          { key: 'name', label: 'Name' },
          { key: 'clan', label: 'Clan' },
          ...(rules.details ? [] : [{ key: 'school', label: 'School' }]),
        ]}
      />
      <Numbers {...form} stats={game.stats.filter((stat) => !runningStats(rules).includes(stat))} />
      <Details {...form} rules={rules} />
      <h2>As things stand</h2>
      <Numbers
        stats={runningStats(rules)}
        draft={{ ...completed }}
        onChange={(next) => setTyped({ ...next, name: typed.name })}
      />
      <Button onClick={() => setTyped(rested)}>Rest and heal</Button>
      <h2>Equipment</h2>
      <div class="steppers">
        <Stepper
          label="Armour (TN)"
          min={0}
          max={50}
          value={game.armor(completed)}
          onChange={(armor) => setTyped({ ...draft, armor })}
        />
      </div>
      <Words {...form} fields={[{ key: 'katana', label: 'Katana', hint: KATANA }]} />
      <details>
        <summary>Bonuses from techniques and advantages</summary>
        <Words
          draft={completed.bonuses ?? {}}
          onChange={(bonuses) => setTyped({ ...draft, bonuses })}
          fields={['assess', 'focus', 'strike', 'attack', 'damage'].map((roll) => ({
            key: roll,
            label: `On ${roll === 'assess' ? 'assessment' : roll}`,
            hint: '+1k1+2',
          }))}
        />
      </details>
      <div class="commit">
        <Trouble text={action.error} />
        <Button kind="primary" onClick={() => action.run(save)}>
          Save
        </Button>
      </div>
    </Page>
  );
}
