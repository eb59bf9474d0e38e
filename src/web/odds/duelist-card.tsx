import type { JSX } from 'preact';
import type { RuleSet } from '../../game/rule-set.ts';
import type { Sheet } from '../../game/sheet.ts';
import { type FormSheet, statsUsed } from '../duelists/draft.ts';
import { Armor, Details, Numbers } from '../duelists/form.tsx';
import { type ListedDuelist, listFor, othersThan } from '../duelists/roster.ts';
import { differences, menuItems, nameInList } from '../duelists/words.ts';
import { Conditions } from '../effects/conditions.tsx';
import { EffectsEditor } from '../effects/editor.tsx';
import { Select } from '../ui/controls.tsx';
import { sheetTried } from './linked.ts';

interface CardProps {
  readonly label: string;
  /** For a screen reader. */
  readonly title: string;
  readonly rules: RuleSet;
  readonly options: readonly string[];
  readonly armored: boolean;
  readonly sheet: Sheet;
  onChoose(duelist: ListedDuelist): void;
  onChange(changes: FormSheet): void;
}

/** A duelist on an Odds page, with everything that can be tried on him. */
export function DuelistCard({
  label,
  title,
  rules,
  options,
  armored,
  sheet,
  onChoose,
  onChange,
}: CardProps): JSX.Element {
  const [own, others] = [listFor(rules), othersThan(rules)];
  const namesake = own.find((each) => each.sheet.name === sheet.name);
  const id = namesake && !differences(sheetTried(rules, namesake), sheet).length ? namesake.id : '';
  const form = { of: sheet.name, draft: { ...sheet }, onChange };
  const unlisted = namesake
    ? `${nameInList(namesake.sheet)} (changed)`
    : `${sheet.name} (not in your roster)`;
  return (
    <section class="card slim" aria-label={title}>
      <Select
        label={label}
        value={id}
        items={[...(id ? [] : [{ value: '', label: unlisted }]), ...menuItems(own, others)]}
        onChange={(picked) =>
          onChoose([...own, ...others].find((each) => each.id === picked) ?? { id: picked, sheet })
        }
      />
      <Numbers {...form} stats={statsUsed(rules, options, 'trait', 'skill', 'rank', 'points', 'wounds')} />
      {armored && <Armor {...form} rules={rules} />}
      <Conditions {...{ rules, sheet }} onChange={(holds) => onChange({ holds })} />
      <details>
        <summary>Techniques and advantages</summary>
        {rules.brings && <Details {...form} rules={rules} />}
        <EffectsEditor {...{ rules, options, sheet, onChange }} of={sheet.name} />
      </details>
    </section>
  );
}
