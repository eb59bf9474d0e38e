import type { JSX } from 'preact';
import type { Duelist } from '../../kernel/bout.ts';
import type { RuleSet } from '../../kernel/rule-set.ts';
import { type Sheet, statOf } from '../../kernel/sheet.ts';
import { runningStats } from '../../referee/ruling.ts';
import { signed } from '../../words.ts';
import { addToRoster } from '../duelists/roster.ts';
import { duelists } from '../storage/shelves.ts';
import { Button } from '../ui/controls.tsx';
import { Opens } from '../ui/dialog.tsx';
import { useAction } from '../ui/hooks.ts';
import { Lines, Trouble } from '../ui/page.tsx';

export interface Returning {
  readonly duelist: Duelist;
  readonly award: number;
  /** Where in the roster the duelist came from. One who is not there is added. */
  readonly source: string | null | undefined;
  /** The whole sheet, with the armour that the duel took off. */
  readonly original: Sheet;
}

async function carry(rules: RuleSet, { duelist, award, source, original }: Returning): Promise<void> {
  const entry = duelist.fightsFor ? undefined : duelists.find(source ?? '');
  const base = entry?.sheet ?? (duelist.fightsFor ? duelist.sheet : original);
  const running = runningStats(rules).map(({ key }) => [key, statOf(duelist.sheet, key)]);
  const sheet = { ...base, ...Object.fromEntries(running), renown: (base.renown ?? 0) + award };
  if (!entry) await addToRoster(sheet);
  else if (!(await duelists.put({ id: entry.id, sheet }, entry.revision)))
    throw new Error(`${sheet.name} has just been changed in another tab. Try again.`);
}

export function CarryBack({
  rules,
  returning,
  onDone,
}: {
  rules: RuleSet;
  returning: readonly Returning[];
  onDone(): unknown;
}): JSX.Element {
  const action = useAction();
  const changes = ({ duelist: { sheet, dead }, award }: Returning): string =>
    [
      ...runningStats(rules).map(({ key, label }) => `${label} ${statOf(sheet, key)}`),
      `${rules.reward.name} ${signed(award)}${dead ? ', posthumously' : ''}`,
    ].join(', ');
  const carryAll = async (): Promise<void> => {
    for (const each of returning) await carry(rules, each);
    await onDone();
  };
  return (
    <Opens label="Carry all this back to the sheets" title="Update the roster">
      {() => (
        <>
          {returning.map((each, at) => (
            <Lines key={at} class="sheet" lines={[each.duelist.sheet.name, changes(each)]} />
          ))}
          <Trouble text={action.error} />
          <Button kind="primary" onClick={() => action.run(carryAll)}>
            Update
          </Button>
        </>
      )}
    </Opens>
  );
}
