import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { SEATS, type Seat, type Viewer } from '../../kernel/seat.ts';
import { rulesNamed } from '../../rules/index.ts';
import type { Lobby } from '../../server/api.ts';
import { DuelistPicker } from '../duelists/picker.tsx';
import { resolved, sheetOfChoice } from '../duelists/roster.ts';
import { go } from '../route.ts';
import { invitations, tables } from '../storage/shelves.ts';
import type { RemoteTable } from '../table/remote.ts';
import { Button } from '../ui/controls.tsx';
import { Confirm, Opens } from '../ui/dialog.tsx';
import { useAction } from '../ui/hooks.ts';
import { Trouble } from '../ui/page.tsx';
import { LinkCard } from './invite.tsx';
import { pathFor, ROLE_NAMES } from './roles.ts';

interface Props {
  readonly table: RemoteTable;
  readonly lobby: Lobby;
}

/** What only the game master of a shared duel can do to it. */
export function Stewardship({ table, lobby }: Props): JSX.Element {
  const action = useAction();
  const remove = async (): Promise<void> => {
    await table.call('DELETE', '');
    await Promise.all([tables.remove(`${table.id} gm`), invitations.remove(table.id)]);
    go('duels');
  };
  return (
    <>
      <Opens label="Replace a link">{() => <ReplaceLink table={table} lobby={lobby} />}</Opens>
      <Confirm
        label="Delete the duel"
        warning="It will be gone for everyone, for good."
        onConfirm={() => action.run(remove)}
      />
      <Trouble text={action.error} />
    </>
  );
}

function ReplaceLink({ table, lobby }: Props): JSX.Element {
  const [issued, setIssued] = useState<{ role: Viewer; secret: string } | null>(null);
  const action = useAction();
  const replace = async (role: Viewer): Promise<void> => {
    const next = await table.call<{ role: Viewer; secret: string }>('POST', `/links/${role}`);
    const made = invitations.find(table.id);
    if (made)
      await invitations.put({ ...made, links: { ...made.links, [role]: next.secret } }, made.revision);
    if (role === 'gm') go(pathFor(table.id, role, next.secret), 'replace');
    setIssued(next);
  };
  if (issued)
    return (
      <LinkCard
        label={`the new link for ${ROLE_NAMES[issued.role]}`}
        path={pathFor(table.id, issued.role, issued.secret)}
      />
    );
  return (
    <div class="menu">
      <p>For a link that has leaked or been lost. The old one stops working at once.</p>
      {[...SEATS.filter((seat) => lobby.players[seat] === 'person'), ...(['gm', 'audience'] as const)].map(
        (role) => (
          <Button key={role} onClick={() => action.run(() => replace(role))}>
            A new link for {ROLE_NAMES[role]}
          </Button>
        ),
      )}
      <Trouble text={action.error} />
    </div>
  );
}

export function StartWithout({ table, lobby, seat }: Props & { seat: Seat }): JSX.Element {
  const rules = rulesNamed(lobby.rules);
  const [choice, setChoice] = useState(() => resolved(rules, undefined, seat === 'a' ? 1 : 2));
  const action = useAction();
  const prepared = lobby.names[seat];
  const ready = (): Promise<unknown> =>
    table.call(
      'PUT',
      `/seats/${seat}`,
      prepared ? {} : { sheet: sheetOfChoice(rules, lobby.options, choice) },
    );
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
