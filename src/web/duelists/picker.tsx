import type { JSX } from 'preact';
import { capitalised, listed as inWords } from '../../common/words.ts';
import { broughtBy } from '../../game/effects/brought.ts';
import type { RuleSet } from '../../game/rule-set.ts';
import { type Sheet, statOf } from '../../game/sheet.ts';
import { conditionalOn } from '../../referee/setup.ts';
import { Conditions } from '../effects/conditions.tsx';
import { notify } from '../notices.ts';
import { Button, Select } from '../ui/controls.tsx';
import { Confirm, Opens } from '../ui/dialog.tsx';
import { changed, type FormSheet, statsUsed } from './draft.ts';
import { Details, Numbers, Words } from './form.tsx';
import { ImportDuelists } from './import.tsx';
import { Mend } from './mend.tsx';
import {
  draftOf,
  listFor,
  memberWith,
  mendInRoster,
  NEW,
  othersThan,
  type SeatChoice,
  withHolds,
} from './roster.ts';
import { menuItems } from './words.ts';

interface PickerProps {
  /** Such as "the challenger". */
  readonly who: string;
  readonly rules: RuleSet;
  readonly options: readonly string[];
  readonly choice: SeatChoice;
  /** Keeps the numbers of a listed duelist off the screen. */
  readonly discreet?: boolean;
  /** Where an opponent shares the screen, a sheet that is being typed can be put away. */
  readonly hiding?: { readonly isOn: boolean; set(on: boolean): void };
  /** The names of those who cannot be chosen. */
  readonly except?: readonly string[];
  /** With this, the duelists of every game are on offer. */
  readonly isAnyGame?: boolean;
  onChange(choice: SeatChoice, sheet?: Sheet): void;
}

export function DuelistPicker({
  who,
  rules,
  options,
  choice,
  discreet,
  hiding,
  except = [],
  isAnyGame,
  onChange,
}: PickerProps): JSX.Element {
  const listed = listFor(rules).filter(({ sheet }) => !except.includes(sheet.name));
  const others = isAnyGame ? othersThan(rules) : [];
  const chosen = listed.find(({ id }) => id === choice.id);
  const stats = statsUsed(rules, options, 'trait', 'skill', 'rank');
  const form = {
    of: who,
    draft: draftOf(rules, options, choice),
    onChange: (changes: FormSheet) => onChange({ id: NEW, draft: changed(choice.draft ?? {}, changes) }),
  };
  const items = menuItems(listed, others).toSpliced(listed.length, 0, {
    value: NEW,
    label: 'A new duelist…',
  });
  const pick = (id: string): void =>
    onChange(
      { ...choice, id, holds: undefined },
      [...listFor(rules), ...othersThan(rules)].find((each) => each.id === id)?.sheet,
    );
  const added = (ids: string[]): void => {
    const id =
      ids.find((each) => listFor(rules).some((duelist) => duelist.id === each)) ?? (isAnyGame && ids[0]);
    if (id) pick(id);
    else notify(`That duelist is in your roster, but the sheet is for another game than ${rules.game.name}.`);
  };
  return (
    <div class="picker">
      <Select label={capitalised(who)} value={choice.id} items={items} onChange={pick} />
      {chosen ? (
        <>
          {!discreet && <Caveats {...{ rules, options }} sheet={chosen.sheet} />}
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
          <div class="buttons lesser">
            {!discreet && (
              <Opens kind="quiet" label="Mend" title={chosen.sheet.name}>
                {(close) => (
                  <>
                    {chosen.about && <p class="muted">{capitalised(chosen.about)}.</p>}
                    <Mend
                      {...{ id: chosen.id, rules, options, sheet: chosen.sheet }}
                      onSave={(mended) =>
                        mendInRoster(mended(chosen.sheet), memberWith(chosen.id)).then(close)
                      }
                    />
                  </>
                )}
              </Opens>
            )}
            <Button
              kind="quiet"
              label={`New duelist as ${who}`}
              onClick={() => onChange({ ...choice, id: NEW })}
            >
              New duelist
            </Button>
            <ImportDuelists kind="quiet" onAdded={added} />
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

/** Only what would surprise: wounds that are brought along, and what is not applied. */
function Caveats({
  rules,
  options,
  sheet,
}: Pick<PickerProps, 'rules' | 'options'> & { sheet: Sheet }): JSX.Element | null {
  const hurts = statsUsed(rules, options, 'wounds').flatMap(({ key, label }) =>
    statOf(sheet, key) ? `${label}\u00a0${statOf(sheet, key)}.` : [],
  );
  const left = broughtBy(rules, sheet, { options }).flatMap(({ label, kind, onlyIf, effects, fault }) =>
    kind !== 'rule' && !onlyIf && fault && !effects.length ? label : [],
  );
  const text = [...hurts, ...(left.length ? [`Not applied: ${inWords(left)}.`] : [])].join(' ');
  return text ? <p class="muted small">{text}</p> : null;
}
