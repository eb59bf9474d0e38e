import type { JSX } from 'preact';
import type { RuleSet } from '../../kernel/rule-set.ts';
import { statOf } from '../../kernel/sheet.ts';
import { capitalised } from '../../words.ts';
import { notify } from '../notices.ts';
import { Button, Select } from '../ui/controls.tsx';
import { Details, Numbers, Words } from './form.tsx';
import { ImportDuelists } from './import.tsx';
import { type Choice, type Draft, filledIn, listFor, NEW, statsUsed } from './roster.ts';

interface PickerProps {
  /** Such as "the challenger". */
  readonly who: string;
  readonly rules: RuleSet;
  readonly options: readonly string[];
  readonly choice: Choice;
  /** Keeps the numbers of a listed duelist off the screen. */
  readonly discreet?: boolean;
  onChange(choice: Choice): void;
}

export function DuelistPicker({ who, rules, options, choice, discreet, onChange }: PickerProps): JSX.Element {
  const listed = listFor(rules);
  const chosen = listed.find(({ id }) => id === choice.id);
  const stats = statsUsed(rules, options, 'trait', 'skill', 'rank');
  const form = {
    of: who,
    draft: filledIn(rules, options, choice.draft),
    onChange: (draft: Draft) => onChange({ id: NEW, draft }),
  };
  const items = [
    ...listed.map(({ id, sheet }) => ({ value: id, label: sheet.name })),
    { value: NEW, label: 'A new duelist…' },
  ];
  const hurts = statsUsed(rules, options, 'wounds').filter(({ key }) => chosen && statOf(chosen.sheet, key));
  const added = (ids: string[]): void => {
    const id = ids.find((each) => listFor(rules).some((duelist) => duelist.id === each));
    if (id) onChange({ id });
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
        onChange={(id) => onChange({ ...choice, id })}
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
          <div class="buttons">
            <Button label={`New duelist as ${who}`} onClick={() => onChange({ ...choice, id: NEW })}>
              New duelist
            </Button>
            <ImportDuelists onAdded={added} />
          </div>
        </>
      ) : (
        <>
          <Words {...form} fields={[{ key: 'name', label: 'Name' }]} />
          <Numbers {...form} stats={stats} />
          <Details {...form} rules={rules} />
          <ImportDuelists onAdded={added} />
        </>
      )}
    </div>
  );
}
