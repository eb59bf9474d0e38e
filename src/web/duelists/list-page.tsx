import type { JSX } from 'preact';
import { slug } from '../../common/words.ts';
import type { Career } from '../../referee/career.ts';
import { workers } from '../solver/client.ts';
import { duelists } from '../storage/stores.ts';
import { Button } from '../ui/controls.tsx';
import { Confirm } from '../ui/dialog.tsx';
import { download } from '../ui/files.tsx';
import { useAction } from '../ui/hooks.ts';
import { Page, Trouble } from '../ui/page.tsx';
import { ImportDuelists } from './import.tsx';
import { NEW, roster } from './roster.ts';
import { exported } from './upkeep.ts';
import { summaryOf } from './words.ts';

export function DuelistsPage(): JSX.Element {
  const all = roster.value?.toSorted((x, y) => x.sheet.name.localeCompare(y.sheet.name));
  const action = useAction();
  const exportSheets = (name: string, careers: readonly Career[]): Promise<void> =>
    action.run(async () =>
      download(
        `${slug(name) || 'duelist'}.yaml`,
        await workers.duel.run((solver) => solver.writeSheets(careers.map(exported))),
      ),
    );
  return (
    <Page title="Duelists">
      <div class="buttons">
        <a class="button primary" href={`#/duelists/${NEW}`}>
          New duelist
        </a>
        <ImportDuelists />
        {Boolean(all?.length) && (
          <Button onClick={() => exportSheets('duelists', all ?? [])}>Export all</Button>
        )}
        <a class="button" href="#/backup">
          Back up or restore
        </a>
      </div>
      <Trouble text={action.error} />
      {all?.length === 0 && (
        <p class="muted">
          Your own duelists are kept here, in this browser. A few ready-made ones are offered whenever you
          start a duel.
        </p>
      )}
      <ul class="list">
        {all?.map(({ id, sheet, ...career }) => (
          <li key={id}>
            <div>
              <a href={`#/duelists/${id}`}>{sheet.name}</a>
              <p class="muted">{summaryOf(sheet)}</p>
            </div>
            <Button
              kind="quiet"
              label={`Export ${sheet.name}`}
              onClick={() => exportSheets(sheet.name, [career])}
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
