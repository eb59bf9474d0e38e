import type { ComponentChildren, JSX } from 'preact';
import type { RuleSet } from '../../game/rule-set.ts';
import type { Sheet } from '../../game/sheet.ts';
import { EffectsEditor } from '../effects/editor.tsx';
import { useRemembered } from '../storage/remembered.ts';
import { Button } from '../ui/controls.tsx';
import { useAction } from '../ui/hooks.ts';
import { Trouble } from '../ui/page.tsx';
import { type FormSheet, sheetFrom, statsUsed } from './draft.ts';
import { Armor, Details, Numbers } from './form.tsx';
import { revised, withMore } from './revised.ts';
import { differences } from './words.ts';

interface MendProps {
  /** What the changes are remembered under, until they are saved. */
  readonly id: string;
  readonly rules: RuleSet;
  readonly options: readonly string[];
  readonly sheet: Sheet;
  /** Whether the form below has changed anything by itself. */
  readonly isChanged?: boolean;
  readonly children?: ComponentChildren;
  /** `mended` makes the same changes to any copy of the sheet. */
  onSave(mended: (sheet: Sheet) => Sheet): Promise<unknown>;
}

/** All of a sheet that a duel reads, to be put right where it is being used. */
export function Mend({ id, rules, options, sheet, isChanged, children, onSave }: MendProps): JSX.Element {
  const [changes, setChanges] = useRemembered<FormSheet>(`mending.${id}`, {});
  const action = useAction();
  const shown = revised(rules, sheet, changes);
  const unsaved = differences(revised(rules, sheet, {}), shown).join('; ');
  const form = {
    draft: { ...shown },
    onChange: (more: FormSheet) =>
      setChanges(withMore(changes, more, (fewer) => revised(rules, sheet, fewer))),
  };
  const save = async (): Promise<void> => {
    await onSave((copy) => sheetFrom(rules.game, { ...revised(rules, copy, changes) }));
    setChanges(null);
  };
  return (
    <>
      <Numbers {...form} stats={statsUsed(rules, options, 'trait', 'skill', 'rank')} />
      <Details {...form} rules={rules} />
      <EffectsEditor {...{ rules, options }} sheet={shown} onChange={form.onChange} />
      <Armor {...form} rules={rules} />
      {children}
      <div class="commit">
        <Trouble text={action.error} />
        {unsaved && (
          <p class="note-line" role="status">
            <span>Not saved yet. {unsaved}</span>
            <Button kind="quiet" onClick={() => setChanges(null)}>
              Discard
            </Button>
          </p>
        )}
        <Button kind="primary" disabled={!unsaved && !isChanged} onClick={() => action.run(save)}>
          Save
        </Button>
      </div>
    </>
  );
}
