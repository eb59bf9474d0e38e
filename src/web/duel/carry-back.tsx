import type { JSX } from 'preact';
import type { Duelist } from '../../kernel/bout.ts';
import type { RuleSet } from '../../kernel/rule-set.ts';
import { type Sheet, statOf } from '../../kernel/sheet.ts';
import { runningStats } from '../../referee/ruling.ts';
import { signed } from '../../words.ts';
import { addToRoster, listFor } from '../duelists/roster.ts';
import type { Carried } from '../storage/database.ts';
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

async function carry(rules: RuleSet, returning: Returning, before?: Carried[string]): Promise<string> {
  const { duelist, award, source, original } = returning;
  const champion = listFor(rules).find(({ sheet }) => sheet.name === duelist.sheet.name);
  const entry = duelists.find(before?.id ?? (duelist.fightsFor ? champion?.id : source) ?? '');
  const base = entry?.sheet ?? (duelist.fightsFor ? (champion?.sheet ?? duelist.sheet) : original);
  const running = runningStats(rules).map(({ key }) => [key, statOf(duelist.sheet, key)]);
  const renown = (base.renown ?? 0) + award - (entry && before ? before.award : 0);
  const sheet = { ...base, ...Object.fromEntries(running), renown };
  if (!entry) return addToRoster(sheet);
  if (await duelists.put({ id: entry.id, sheet }, entry.revision)) return entry.id;
  throw new Error(`${sheet.name} has just been changed in another tab. Try again.`);
}

export function CarryBack({
  rules,
  returning,
  carried = {},
  onDone,
}: {
  rules: RuleSet;
  returning: readonly Returning[];
  carried?: Carried;
  onDone(carried: Carried): unknown;
}): JSX.Element {
  const action = useAction();
  const changes = ({ duelist: { sheet, dead }, award }: Returning): string =>
    [
      ...runningStats(rules).map(({ key, label }) => `${label} ${statOf(sheet, key)}`),
      `${rules.reward.name} ${signed(award)}${dead ? ', posthumously' : ''}`,
    ].join(', ');
  const carryAll = async (): Promise<void> => {
    const done = { ...carried };
    for (const each of returning) {
      const id = await carry(rules, each, carried[each.duelist.name]);
      done[each.duelist.name] = { id, award: each.award, changes: changes(each) };
    }
    await onDone(done);
  };
  if (returning.every((each) => carried[each.duelist.name]?.changes === changes(each)))
    return <p class="muted">The sheets in your roster have been updated.</p>;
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
