import type { JSX } from 'preact';
import { capitalised, listed as inWords } from '../../common/words.ts';
import { broughtBy } from '../../game/effects/brought.ts';
import type { RuleSet } from '../../game/rule-set.ts';
import { type Sheet, statOf } from '../../game/sheet.ts';
import { conditionalOn } from '../../referee/setup.ts';
import { Conditions } from '../effects/conditions.tsx';
import { notify } from '../notices.ts';
import { Button, Select } from '../ui/controls.tsx';
import { Confirm } from '../ui/dialog.tsx';
import { changed, type Draft, statsUsed } from './draft.ts';
import { Details, Numbers, Words } from './form.tsx';
import { ImportDuelists } from './import.tsx';
import { type Choice, draftOf, listFor, NEW, withHolds } from './roster.ts';
import { nameInList } from './words.ts';

interface PickerProps {
  /** Such as "the challenger". */
  readonly who: string;
  readonly rules: RuleSet;
  readonly options: readonly string[];
  readonly choice: Choice;
  /** Keeps the numbers of a listed duelist off the screen. */
  readonly discreet?: boolean;
  /** Where an opponent shares the screen, a sheet that is being typed can be put away. */
  readonly hiding?: { readonly isOn: boolean; set(on: boolean): void };
  onChange(choice: Choice): void;
}

export function DuelistPicker({
  who,
  rules,
  options,
  choice,
  discreet,
  hiding,
  onChange,
}: PickerProps): JSX.Element {
  const listed = listFor(rules);
  const chosen = listed.find(({ id }) => id === choice.id);
  const stats = statsUsed(rules, options, 'trait', 'skill', 'rank');
  const form = {
    of: who,
    draft: draftOf(rules, options, choice),
    onChange: (changes: Draft) => onChange({ id: NEW, draft: changed(choice.draft ?? {}, changes) }),
  };
  const items = [
    ...listed.map((each) => ({
      value: each.id,
      label: nameInList(each.sheet),
    })),
    { value: NEW, label: 'A new duelist…' },
  ];
  const hurts = statsUsed(rules, options, 'wounds').filter(({ key }) => chosen && statOf(chosen.sheet, key));
  const added = (ids: string[]): void => {
    const id = ids.find((each) => listFor(rules).some((duelist) => duelist.id === each));
    if (id) onChange({ ...choice, id, holds: undefined });
    else
      notify(
        `That duelist is in your roster, but the sheet is for another game than ${rules.game.name}. Change the rules to use it.`,
      );
  };
  return (
    <div class="picker">
      <Select
        label={capitalised(who)}
        value={choice.id}
        items={items}
        onChange={(id) => onChange({ ...choice, id, holds: undefined })}
      />
      {chosen ? (
        <>
          <p class="muted">
            {chosen.about && `${capitalised(chosen.about)}. `}
            {!discreet &&
              [...stats, ...hurts]
                .map(({ key, label }) => `${label}\u00a0${statOf(chosen.sheet, key)}`)
                .join(', ')}
          </p>
          {!discreet && <Listing rules={rules} sheet={chosen.sheet} />}
          {conditionalOn(rules, chosen.sheet).length > 0 && (
            <details open={!discreet}>
              <summary>Conditions that the table judges</summary>
              <Conditions
                rules={rules}
                sheet={withHolds(chosen.sheet, choice)}
                onChange={(holds) => onChange({ ...choice, holds })}
              />
            </details>
          )}
          <div class="buttons">
            <Button label={`New duelist as ${who}`} onClick={() => onChange({ ...choice, id: NEW })}>
              New duelist
            </Button>
            <ImportDuelists onAdded={added} />
          </div>
        </>
      ) : hiding?.isOn ? (
        <>
          <p class="muted">The sheet{form.draft.name ? ` of ${form.draft.name}` : ''} is hidden.</p>
          <Confirm
            label={`Show the sheet of ${who}`}
            warning="It is secret, so only its own player should be looking."
            onConfirm={() => hiding.set(false)}
          />
        </>
      ) : (
        <>
          <Words {...form} fields={[{ key: 'name', label: 'Name' }]} />
          <Numbers {...form} stats={stats} />
          <Details {...form} rules={rules} />
          <div class="buttons">
            {hiding && <Button onClick={() => hiding.set(true)}>Hide this sheet</Button>}
            <ImportDuelists onAdded={added} />
          </div>
        </>
      )}
    </div>
  );
}

function Listing({ rules, sheet }: { rules: RuleSet; sheet: Sheet }): JSX.Element {
  const brought = broughtBy(rules, sheet).filter(
    ({ kind, onlyIf }) => kind !== 'rule' && kind !== 'mastery' && !onlyIf,
  );
  const [applied, not] = [true, false].map((isSo) =>
    inWords(
      brought.flatMap(({ label, effects, fault }) =>
        (isSo ? effects.length : fault && !effects.length) ? label : [],
      ),
    ),
  );
  return (
    <p class="muted small">
      {applied && `With ${applied}. `}
      {not && `Not applied: ${not}.`}
    </p>
  );
}
