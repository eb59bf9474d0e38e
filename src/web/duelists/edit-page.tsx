import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { runningStats } from '../../game/rule-set.ts';
import { KATANA, pointsKey, type Sheet, statOf } from '../../game/sheet.ts';
import { atRest, careerOf, edited, fullPointsOf, sheetOf } from '../../referee/career.ts';
import { RENOWN } from '../../referee/changes.ts';
import { ruleSetsFor, rulesOf } from '../../referee/setup.ts';
import { RULE_SETS } from '../../rules/index.ts';
import { EffectsEditor } from '../effects/editor.tsx';
import { go } from '../route.ts';
import { newId } from '../storage/database.ts';
import { recall, remember, useRemembered } from '../storage/remembered.ts';
import { duelists } from '../storage/stores.ts';
import { Button, Select, Tick } from '../ui/controls.tsx';
import { useAction } from '../ui/hooks.ts';
import { Page, Trouble } from '../ui/page.tsx';
import { changed, type FormSheet, filledIn, partFor, sheetFrom } from './draft.ts';
import { Armor, Details, Numbers, schoolsOf, Words } from './form.tsx';
import { Ledger } from './ledger.tsx';
import { revised, withMore } from './revised.ts';
import { checkNameIsFree, type Member, memberWith, NEW, storeCareers } from './roster.ts';
import { usualTerms } from './table-rules.ts';
import { rest } from './upkeep.ts';
import { differences, labelOf } from './words.ts';

export function EditDuelistPage({ id }: { id: string }): JSX.Element | null {
  const entry = memberWith(id);
  if (entry || id === NEW) return <Editor entry={entry} />;
  return (
    duelists.items.value && (
      <Page title="No such duelist here">
        <p>
          They have been deleted, or are kept in another browser. <a href="#/duelists">See your roster.</a>
        </p>
      </Page>
    )
  );
}

/** The sheet as a form shows it: as it is stored, with these changes. */
function formFor(entry: Member | undefined, changes: FormSheet): Sheet & { fullPoints?: number } {
  const { fullPoints = entry && fullPointsOf(entry), ...own } = changes;
  const named = changed({ ...(entry?.rested ?? { rules: usualTerms().rules }) }, own).rules;
  const rules = RULE_SETS.find(({ id }) => id === named) ?? rulesOf(entry?.sheet ?? { name: '' });
  const { game } = rules;
  const ranks = game.stats.filter((stat) => !runningStats(rules).includes(stat));
  const blank = game.complete({ name: '', ...filledIn(ranks), rules: rules.id }).sheet;
  const typed = revised(rules, entry?.sheet ?? blank, partFor(game, own));
  // The ledger knows what was spent even where a lower rank hid it. Half-typed dice have no say in that.
  const lived =
    entry &&
    sheetOf({
      ...entry,
      rested: atRest({ ...typed, katana: undefined, bonuses: undefined }, Number(fullPoints ?? 0)),
    });
  const points = pointsKey(game);
  const draft = lived && !(points in own) ? { ...typed, [points]: statOf(lived, points) } : { ...typed };
  return {
    ...game.complete({ name: '', ...partFor(game, draft) }).sheet,
    fullPoints: Number(fullPoints) || undefined,
  };
}

/** Changes are kept until they are saved. A reload or Back goes on with them, and a later visit only offers to. */
function useUnsaved(entry: Member | undefined): {
  changes: FormSheet;
  isTakenUp: boolean;
  setChanges(changes: FormSheet | null): void;
} {
  const key = `draft.${entry?.id ?? NEW}`;
  const olderKey = `${key}.${entry?.revision}`;
  const [changes, store] = useRemembered<FormSheet>(key, recall(olderKey, {}));
  const [isTakenUp, setTakenUp] = useState(!entry || history.state?.editing === true);
  const setChanges = (next: FormSheet | null): void => {
    if (!isTakenUp) history.replaceState({ ...history.state, editing: true }, '');
    setTakenUp(true);
    remember(olderKey, null);
    store(next);
  };
  return { changes, isTakenUp, setChanges };
}

function Editor({ entry }: { entry: Member | undefined }): JSX.Element {
  const { changes, isTakenUp, setChanges } = useUnsaved(entry);
  const action = useAction();
  const shown = formFor(entry, isTakenUp ? changes : {});
  const unsaved = entry ? differences(formFor(entry, {}), formFor(entry, changes)).join('; ') : '';
  const { fullPoints, ...sheet } = shown;
  const rules = rulesOf(sheet);
  const { game } = rules;

  const edit = (more: FormSheet): void =>
    setChanges(withMore(isTakenUp ? changes : {}, more, (fewer) => formFor(entry, fewer)));
  const save = async (): Promise<void> => {
    const checked = sheetFrom(game, { ...sheet });
    if (checked.name !== entry?.sheet.name) checkNameIsFree(checked, entry?.id);
    const career = entry ? edited(entry, checked, fullPoints) : careerOf(checked);
    await storeCareers([{ id: entry?.id ?? newId(), career, over: entry }]);
    setChanges(null);
    go('duelists');
  };

  const form = { draft: { ...shown }, onChange: edit };
  const editions = (entry ? ruleSetsFor(entry.sheet) : RULE_SETS).map(({ id, name }) => ({
    value: id,
    label: name,
  }));
  const whenRested = game.stats
    .filter(({ key }) => key === pointsKey(game) && entry && fullPointsOf(entry))
    .map((stat) => ({ ...stat, key: 'fullPoints', label: labelOf(sheet, 'fullPoints') }));
  return (
    <Page title={entry ? entry.sheet.name : 'A new duelist'}>
      {unsaved && !isTakenUp && (
        <div class="trouble">
          <p>Below is what is stored. Last time you left these changes unsaved: {unsaved}.</p>
          <div class="buttons">
            <Button onClick={() => setChanges(changes)}>Go on with them</Button>
            <Button onClick={() => setChanges(null)}>Discard them</Button>
          </div>
        </div>
      )}
      <Select
        label="Rules"
        value={sheet.rules ?? ''}
        items={
          !entry || entry.sheet.rules
            ? editions
            : [{ value: '', label: `${game.name}, no edition named` }, ...editions]
        }
        onChange={(id) => edit({ rules: id || null })}
      />
      <Words
        {...form}
        fields={[
          { key: 'name', label: 'Name' },
          { key: 'clan', label: 'Clan' },
          ...(rules.details ? [] : [{ key: 'school', label: 'School', list: schoolsOf(rules) }]),
        ]}
      />
      <Numbers {...form} stats={game.stats.filter((stat) => !runningStats(rules).includes(stat))} />
      <Details {...form} rules={rules} />
      <h2>{rules.brings ? 'In a duel' : 'Techniques, advantages and house effects'}</h2>
      <EffectsEditor rules={rules} sheet={sheet} onChange={edit} />
      <h2>As things stand</h2>
      <Numbers
        {...form}
        stats={[...runningStats(rules), ...whenRested, { ...RENOWN, label: labelOf(sheet, RENOWN.key) }]}
      />
      {entry && (
        <Tick label="Dead" value={sheet.dead === true} onChange={(dead) => edit({ dead: dead || null })} />
      )}
      <Button onClick={() => edit(rest(sheet, fullPoints))}>Rest and heal</Button>
      {entry && <Ledger member={entry} />}
      <h2>Equipment</h2>
      <Armor {...form} rules={rules} />
      {'katana' in game.written.shape && (
        <Words {...form} fields={[{ key: 'katana', label: 'Katana', hint: KATANA }]} />
      )}
      <details hidden={!('bonuses' in game.written.shape)}>
        <summary>Plain bonuses on rolls</summary>
        <Words
          draft={sheet.bonuses ?? {}}
          onChange={(more) => edit({ bonuses: changed(sheet.bonuses ?? {}, more) })}
          fields={['assess', 'focus', 'strike', 'attack', 'damage'].map((roll) => ({
            key: roll,
            label: `On ${roll === 'assess' ? 'assessment' : roll}`,
            hint: '+1k1+2',
          }))}
        />
      </details>
      <div class="commit">
        <Trouble text={action.error} />
        {unsaved && isTakenUp && (
          <p class="note-line" role="status">
            <span>Not saved yet. {unsaved}</span>
            <Button kind="quiet" onClick={() => setChanges(null)}>
              Discard
            </Button>
          </p>
        )}
        <Button kind="primary" onClick={() => action.run(save)}>
          Save
        </Button>
      </div>
    </Page>
  );
}
