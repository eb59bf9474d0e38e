import type { JSX } from 'preact';
import { slug } from '../../common/words.ts';
import { ROLE_NAMES } from '../../game/seat.ts';
import { LARGEST_RECORD } from '../../referee/records/file.ts';
import { fileOf, idIn } from '../clients/duel-file.ts';
import { isKept, keepDuel } from '../clients/local.ts';
import { duelFrom } from '../clients/replaying.ts';
import { messageOf } from '../notices.ts';
import { SharedEntry } from '../shared/entry.tsx';
import { isBackup } from '../storage/backup.ts';
import type { StoredDuel } from '../storage/kept.ts';
import { duels, invitations, tables, tournaments } from '../storage/stores.ts';
import { Confirm } from '../ui/dialog.tsx';
import { bytesOf, download, FileDrop } from '../ui/files.tsx';
import { useAction } from '../ui/hooks.ts';
import { Page, Trouble } from '../ui/page.tsx';
import { ExportDuel } from './export.tsx';

async function importDuel(file: File): Promise<void> {
  const text = new TextDecoder().decode(await bytesOf(file, LARGEST_RECORD));
  if (isBackup(text)) throw new Error('That is a backup. Choose “Back up or restore” above to restore it.');
  const duel = await duelFrom(text);
  if (isKept(duel)) throw new Error('That duel is here already.');
  await keepDuel(duel, { origin: idIn(text) });
}

/** One bad file does not keep the others out. */
async function importAll(files: readonly File[]): Promise<void> {
  const faults: string[] = [];
  for (const file of files)
    await importDuel(file).catch((error: unknown) => faults.push(`${file.name}: ${messageOf(error)}`));
  if (faults.length) throw new Error(faults.join(' '));
}

const when = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' }).format;

export function DuelsPage(): JSX.Element {
  const action = useAction();
  const own = duels.items.value?.filter(({ bout }) => !tournaments.find(bout?.tournament ?? ''));
  const shared = [
    ...(tables.items.value ?? []).map((each) => ({
      ...each,
      store: tables,
      path: `table/${each.duel}/${each.secret}`,
      about: `You are ${ROLE_NAMES[each.role]}`,
    })),
    ...(invitations.items.value ?? []).map((each) => ({
      ...each,
      store: invitations,
      path: `invite/${each.id}`,
      about: 'The links that you made',
      duel: each.id,
      secret: each.links.audience ?? '',
    })),
  ];
  return (
    <Page title="Duels">
      <div class="buttons">
        <a class="button primary" href="#/new">
          New duel
        </a>
        <a class="button" href="#/new-tournament">
          New tournament
        </a>
        <a class="button" href="#/backup">
          Back up or restore
        </a>
      </div>
      {Boolean(tournaments.items.value?.length) && <h2>Tournaments</h2>}
      <ul class="list">
        {tournaments.items.value?.map(({ id, path, title, about, updated, live }) => (
          <li key={id}>
            <div>
              <a href={`#/${path}`}>{title}</a>
              <p class="muted">{`${about} ${when(updated)}`}</p>
            </div>
            {!live && (
              <Confirm
                kind="quiet"
                label="Forget"
                warning="The tournament stays on the server, but this browser will no longer have your link to it."
                onConfirm={() => tournaments.remove(id)}
              />
            )}
          </li>
        ))}
      </ul>
      {shared.length > 0 && <h2>Shared</h2>}
      <ul class="list">
        {shared.map(({ id, about, updated, store, ...entry }) => (
          <li key={entry.path}>
            <div>
              <SharedEntry {...entry} />
              <p class="muted">{`${about}. ${when(updated)}`}</p>
            </div>
            <Confirm
              kind="quiet"
              label="Forget"
              warning="The duel stays on the server, but this browser will no longer have your link to it."
              onConfirm={() => store.remove(id)}
            />
          </li>
        ))}
      </ul>
      <h2>On this device</h2>
      {own?.length === 0 && <p class="muted">None yet. Each duel is kept here as it is played.</p>}
      <ul class="list">
        {own?.map((duel) => (
          <LocalEntry key={duel.id} duel={duel} />
        ))}
      </ul>
      <Trouble text={action.error} />
      <FileDrop
        label="Drop or pick a saved duel (.duel.json) to import it"
        onFiles={(files) => action.run(() => importAll(files))}
      />
    </Page>
  );
}

function LocalEntry({ duel }: { duel: StoredDuel }): JSX.Element {
  const { id, title, state, isPassed = true, updated } = duel;
  return (
    <li>
      <div>
        <a href={`#/duel/${id}`}>{title}</a>
        <p class="muted">{`${state} ${when(updated)}`}</p>
      </div>
      <ExportDuel
        kind="quiet"
        label="Export"
        isSecret={isPassed}
        onExport={() => download(`${slug(title)}.duel.json`, fileOf(duel))}
      />
      <Confirm
        kind="quiet"
        label="Delete"
        warning={`The duel of ${title} will be gone for good.`}
        onConfirm={() => duels.remove(id)}
      />
    </li>
  );
}
