import type { JSX } from 'preact';
import { LARGEST_RECORD, readRecord, restore } from '../../referee/record.ts';
import { slug } from '../../words.ts';
import { messageOf, notify } from '../notices.ts';
import { ROLE_NAMES } from '../shared/roles.ts';
import { Standing } from '../shared/standing.tsx';
import { duels, invitations, tables } from '../storage/shelves.ts';
import { keepDuel } from '../table/local.ts';
import { Button } from '../ui/controls.tsx';
import { Confirm } from '../ui/dialog.tsx';
import { bytesOf, download, FileDrop } from '../ui/files.tsx';
import { useAction } from '../ui/hooks.ts';
import { Page, Trouble } from '../ui/page.tsx';

async function importDuel(file: File): Promise<void> {
  const text = new TextDecoder().decode(await bytesOf(file, LARGEST_RECORD));
  try {
    const { duel, shelved, warning } = restore(readRecord(text));
    if (warning) notify(warning);
    await keepDuel(duel, {}, shelved);
  } catch (error) {
    throw new Error(`${file.name}: ${messageOf(error)}`);
  }
}

const day = (time: number): string => new Date(time).toLocaleDateString(undefined, { dateStyle: 'medium' });

export function DuelsPage(): JSX.Element {
  const action = useAction();
  const shared = [
    ...(tables.items.value ?? []).map((each) => ({
      ...each,
      shelf: tables,
      path: `table/${each.duel}/${each.secret}`,
      about: `You are ${ROLE_NAMES[each.role]}`,
      standing: <Standing id={each.duel} secret={each.secret} />,
    })),
    ...(invitations.items.value ?? []).map((each) => ({
      ...each,
      shelf: invitations,
      path: `invite/${each.id}`,
      about: 'The links that you made',
      standing: null,
    })),
  ];
  return (
    <Page title="Duels">
      <p>
        <a class="button primary" href="#/new">
          New duel
        </a>
      </p>
      {shared.length > 0 && <h2>Shared</h2>}
      <ul class="list">
        {shared.map(({ id, title, about, standing, path, updated, shelf }) => (
          <li key={path}>
            <div>
              <a href={`#/${path}`}>{title}</a>
              {standing}
              <p class="muted">{`${about}. ${day(updated)}`}</p>
            </div>
            <Confirm
              kind="quiet"
              label="Forget"
              warning="The duel stays on the server, but this browser will no longer have your link to it."
              onConfirm={() => shelf.remove(id)}
            />
          </li>
        ))}
      </ul>
      <h2>On this device</h2>
      {duels.items.value?.length === 0 && (
        <p class="muted">None yet. Each duel is kept here as it is played.</p>
      )}
      <ul class="list">
        {duels.items.value?.map(({ id, title, state, record, updated }) => (
          <li key={id}>
            <div>
              <a href={`#/duel/${id}`}>{title}</a>
              <p class="muted">{`${state} ${day(updated)}`}</p>
            </div>
            <Button
              kind="quiet"
              label={`Export ${title}`}
              onClick={() => download(`${slug(title)}.duel.json`, record)}
            >
              Export
            </Button>
            <Confirm
              kind="quiet"
              label="Delete"
              warning={`The duel of ${title} will be gone for good.`}
              onConfirm={() => duels.remove(id)}
            />
          </li>
        ))}
      </ul>
      <Trouble text={action.error} />
      <FileDrop
        label="Drop or pick a saved duel (.duel.json) to import it"
        onFiles={(files) => action.run(() => Promise.all(files.map(importDuel)))}
      />
    </Page>
  );
}
