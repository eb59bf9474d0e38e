import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { ROLE_NAMES, SEATS, type Seat, type Viewer } from '../../game/seat.ts';
import type { Lobby, PersonalLink } from '../../host/api.ts';
import { rulesNamed } from '../../rules/index.ts';
import type { RemoteDuelClient } from '../clients/remote.ts';
import { DuelistPicker } from '../duelists/picker.tsx';
import { choiceOrFallback, readyMade, sheetOfChoice } from '../duelists/roster.ts';
import { go } from '../route.ts';
import { invitations, tables } from '../storage/stores.ts';
import { Button } from '../ui/controls.tsx';
import { Confirm, Opens } from '../ui/dialog.tsx';
import { useAction } from '../ui/hooks.ts';
import { Trouble } from '../ui/page.tsx';
import { replyTo } from './api.ts';
import { takeSeat } from './join.tsx';
import { pathFor } from './roles.ts';

interface Props {
  readonly client: RemoteDuelClient;
  readonly lobby: Lobby;
}

type Replacing = Props & { onReplaced(link: PersonalLink): void };

/** What only the game master of a shared duel can do to it. */
export function GmControls({ client, lobby, onReplaced }: Replacing): JSX.Element {
  const action = useAction();
  const remove = async (): Promise<void> => {
    await client.api.index.$delete();
    await Promise.all([tables.remove(`${client.id} gm`), invitations.remove(client.id)]);
    go('duels');
  };
  return (
    <>
      <Opens label="Replace a link">
        {(close) => (
          <ReplaceLink
            {...{ client, lobby }}
            onReplaced={(link) => {
              close();
              onReplaced(link);
            }}
          />
        )}
      </Opens>
      <Confirm
        label="Delete the duel"
        warning="It will be gone for everyone, for good."
        onConfirm={() => action.run(remove)}
      />
      <Trouble text={action.error} />
    </>
  );
}

function ReplaceLink({ client, lobby, onReplaced }: Replacing): JSX.Element {
  const action = useAction();
  const replace = async (role: Viewer): Promise<void> => {
    const next = await replyTo(client.api.links[':role'].$post({ param: { role } }));
    const made = invitations.find(client.id);
    if (made)
      await invitations.put({ ...made, links: { ...made.links, [role]: next.secret } }, made.revision);
    if (role !== 'gm') return onReplaced(next);
    // Nobody else can let her in again, so she takes her new seat at once.
    await takeSeat(client.id, next.secret).catch(() => go(pathFor(client.id, role, next.secret), 'replace'));
  };
  const snapshot = client.snapshot.value;
  const sheetsFate =
    snapshot?.undoable || snapshot?.outdated
      ? 'The duel is under way, so the seat keeps its sheet. To be rid of that too, first undo every move.'
      : 'Nobody has moved yet, so any sheet that was brought to the seat leaves with it.';
  const warningFor = (role: Viewer): string =>
    `The old link stops working at once, and everyone is told.${
      role === 'a' || role === 'b'
        ? ` Any Discord id or standing orders given through it are withdrawn. ${sheetsFate}`
        : ''
    }`;
  return (
    <div class="menu">
      <p>For a link that has leaked or been lost.</p>
      {[...SEATS.filter((seat) => lobby.players[seat] === 'person'), ...(['gm', 'audience'] as const)].map(
        (role) => (
          <Confirm
            key={role}
            label={`A new link for ${ROLE_NAMES[role]}`}
            warning={warningFor(role)}
            onConfirm={() => action.run(() => replace(role))}
          />
        ),
      )}
      <Trouble text={action.error} />
    </div>
  );
}

export function StartWithout({ client, lobby, seat }: Props & { seat: Seat }): JSX.Element {
  const rules = rulesNamed(lobby.rules);
  const [choice, setChoice] = useState(() =>
    choiceOrFallback(rules, undefined, readyMade(rules).slice(seat === 'a' ? 1 : 2)),
  );
  const action = useAction();
  const prepared = lobby.names[seat];
  const ready = (): Promise<unknown> =>
    client.api.seats[':role'].$put({
      param: { role: seat },
      json: prepared ? {} : { sheet: sheetOfChoice(rules, lobby.options, choice, ROLE_NAMES[seat]) },
    });
  return (
    <Opens label={`Go on without ${ROLE_NAMES[seat]}`}>
      {() => (
        <>
          <p>You can act for them until they take their seat{prepared ? `, as ${prepared}` : ''}.</p>
          {!prepared && (
            <DuelistPicker
              who={ROLE_NAMES[seat]}
              rules={rules}
              options={lobby.options}
              choice={choice}
              onChange={setChoice}
            />
          )}
          <Trouble text={action.error} />
          <Button kind="primary" onClick={() => action.run(ready)}>
            Make the seat ready
          </Button>
        </>
      )}
    </Opens>
  );
}
