import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { count, listed } from '../../common/words.ts';
import { Button } from '../ui/controls.tsx';
import { bytesOf, download, FileDrop } from '../ui/files.tsx';
import { useAction, useAsync } from '../ui/hooks.ts';
import { Page, Trouble } from '../ui/page.tsx';
import { LARGEST_BACKUP, type RestoredCounts, restoreBackup, writeBackup } from './backup.ts';
import { askToBeKept } from './database.ts';

function inWords({
  duelists,
  duels,
  links,
  rules,
  tournaments,
  passedOver,
  renamed,
}: RestoredCounts): string {
  const amounts = [
    count(duelists, 'duelist'),
    count(duels, 'duel'),
    ...(links ? [count(links, 'link to a shared duel', 'links to shared duels')] : []),
    ...(tournaments ? [count(tournaments, 'tournament')] : []),
    ...(rules ? [count(rules, 'set of rules', 'sets of rules')] : []),
  ];
  const rest = passedOver
    ? ` ${count(passedOver, 'other thing was', 'other things were')} here already, the same or newer.`
    : '';
  const namesakes = renamed.length
    ? ` Where you had another duelist of the same name, both are kept: see ${listed(renamed)}.`
    : '';
  return `Restored ${listed(amounts)}.${rest}${namesakes}`;
}

export function BackupPage(): JSX.Element {
  const isKept = useAsync(null, askToBeKept).value;
  const [reports, setReports] = useState<readonly string[]>([]);
  const action = useAction();
  const save = async (): Promise<void> => {
    const { text, isWhole } = await writeBackup();
    download(`iaijutsu-${new Date().toLocaleDateString('sv')}${isWhole ? '' : '-partial'}.backup.json`, text);
    if (!isWhole)
      throw new Error(
        "This browser's storage could not be read, so that backup holds only what this page has open. Keep any earlier one too.",
      );
  };
  const restore = async (files: File[]): Promise<void> => {
    setReports([]);
    for (const file of files) {
      const restored = await restoreBackup(new TextDecoder().decode(await bytesOf(file, LARGEST_BACKUP)));
      setReports((earlier) => [...earlier, inWords(restored)]);
    }
  };
  return (
    <Page title="Back up and restore">
      <p>
        Your duelists, duels and tournaments, and your links to shared ones, are kept in this browser alone.{' '}
        {isKept
          ? 'Clearing your browsing data would erase them.'
          : 'A browser may erase them by itself, as Safari can after seven days without a visit, so save a backup.'}
      </p>
      <Button kind="primary" onClick={() => action.run(save)}>
        Save a backup
      </Button>
      <p class="muted">The file holds every sheet and your personal links, so keep it to yourself.</p>
      <FileDrop
        label="Drop or pick a backup to restore it. Nothing here is deleted, and the newer of two copies is kept."
        onFiles={(files) => action.run(() => restore(files))}
      />
      <Trouble text={action.error} />
      <p role="status">{reports.join(' ')}</p>
    </Page>
  );
}
