import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { SEATS } from '../../kernel/seat.ts';
import { rulesNamed } from '../../rules/index.ts';
import type { Snapshot } from '../../server/api.ts';
import { CarryBack } from '../duel/carry-back.tsx';
import { ReviewScreen } from '../duel/review.tsx';
import { DuelScreen } from '../duel/screen.tsx';
import { listFor } from '../duelists/roster.ts';
import type { Carried } from '../storage/database.ts';
import { useRemembered } from '../storage/remembered.ts';
import { tables } from '../storage/shelves.ts';
import { RemoteTable } from '../table/remote.ts';
import { Button } from '../ui/controls.tsx';
import { Opens } from '../ui/dialog.tsx';
import { Page, Trouble } from '../ui/page.tsx';
import { LinkCard } from './invite.tsx';
import { OrdersForm } from './orders.tsx';
import { ROLE_NAMES, termsOf, titleOf } from './roles.ts';
import { StartWithout, Stewardship } from './stewardship.tsx';

interface Props {
  readonly table: RemoteTable;
  readonly snapshot: Snapshot;
}

const LOST = 'The connection is lost. Trying again…';

export function SharedDuelPage({
  id,
  secret,
  reviewing,
}: {
  id: string;
  secret: string;
  reviewing: boolean;
}): JSX.Element {
  const [table] = useState(() => new RemoteTable(id, secret));
  useEffect(() => table.join(), []);
  const [snapshot, sight] = [table.snapshot.value, table.sight.value];
  const title = snapshot && tables.items.value && titleOf(snapshot.lobby.names);
  useEffect(() => {
    if (!snapshot || !title) return;
    const { role } = snapshot;
    tables.put(
      { id: `${id} ${role}`, duel: id, secret, role, title },
      tables.find(`${id} ${role}`)?.revision,
    );
  }, [title]);

  if (table.shut.value || !snapshot) {
    return (
      <Page title={table.shut.value ? 'This link no longer works' : 'Opening the duel'}>
        <Trouble text={table.shut.value ?? (table.connected.value ? null : LOST)} />
      </Page>
    );
  }
  if (!sight) return <Waiting table={table} snapshot={snapshot} />;
  if (reviewing) return <ReviewScreen table={table} story={sight.story} />;
  const absent =
    snapshot.role === 'gm'
      ? SEATS.filter(
          (seat) =>
            sight.view.duelists[seat].player === 'person' &&
            sight.view.prompts.some(({ actor }) => actor === seat),
        )
      : [];
  return (
    <DuelScreen table={table} sight={sight} more={<LinkTools table={table} snapshot={snapshot} />}>
      <Trouble text={table.connected.value ? snapshot.lobby.notice : LOST} />
      <div class="buttons">
        {absent.map((seat) => (
          <Button
            key={seat}
            onClick={() =>
              Object.assign(table.actingFor, { value: table.actingFor.value === seat ? null : seat })
            }
          >
            {table.actingFor.value === seat ? 'Leave it to' : 'Act for'} {sight.view.duelists[seat].name}
          </Button>
        ))}
        {sight.view.result ? (
          <Homecoming table={table} snapshot={snapshot} />
        ) : (
          <StandingOrders table={table} snapshot={snapshot} />
        )}
      </div>
    </DuelScreen>
  );
}

function Waiting({ table, snapshot }: Props): JSX.Element {
  const { lobby, role } = snapshot;
  const empty = SEATS.filter((seat) => !lobby.ready[seat]);
  return (
    <Page title={`Waiting for ${empty.map((seat) => ROLE_NAMES[seat]).join(' and ')}`}>
      <p class="headline">{titleOf(lobby.names)}</p>
      <p>
        {termsOf(lobby)} You are {ROLE_NAMES[role]}. The duel starts by itself when both seats are taken, and
        you can close this page until then.
      </p>
      <Trouble text={table.connected.value ? null : LOST} />
      <div class="buttons">
        <StandingOrders table={table} snapshot={snapshot} />
        {role === 'gm' && empty.map((seat) => <StartWithout key={seat} {...{ table, lobby, seat }} />)}
        <LinkTools table={table} snapshot={snapshot} />
      </div>
    </Page>
  );
}

function StandingOrders({ table, snapshot: { role, lobby, orders } }: Props): JSX.Element | null {
  if (role !== 'a' && role !== 'b') return null;
  return (
    <Opens label={orders ? 'Change your standing orders' : 'Leave standing orders'} title="Standing orders">
      {(close) => (
        <OrdersForm
          rules={rulesNamed(lobby.rules)}
          orders={orders}
          onSave={(next) => table.call('PUT', '/orders', { orders: next }).then(close)}
        />
      )}
    </Opens>
  );
}

function LinkTools({ table, snapshot: { role, lobby } }: Props): JSX.Element {
  return (
    <>
      <Opens label={role === 'audience' ? 'The link to watch' : 'Your personal link'}>
        {() => (
          <LinkCard label="your link" path={table.path}>
            {role !== 'audience' && (
              <p class="muted">It opens your seat on any of your devices. Keep it to yourself.</p>
            )}
          </LinkCard>
        )}
      </Opens>
      {role === 'gm' && <Stewardship table={table} lobby={lobby} />}
    </>
  );
}

function Homecoming({ table, snapshot: { role, view } }: Props): JSX.Element | null {
  const [carried, setCarried] = useRemembered<Carried>(`carried.${table.id}.${role}`, {});
  const duelist = (role === 'a' || role === 'b') && view?.duelists[role].inside;
  if (!duelist || !view.result) return null;
  const rules = rulesNamed(view.rules);
  const source = listFor(rules).find(({ sheet }) => sheet.name === duelist.sheet.name);
  const returning = {
    duelist,
    award: view.result.awards[role],
    source: source?.id,
    original: source?.sheet ?? duelist.sheet,
  };
  return <CarryBack rules={rules} returning={[returning]} carried={carried} onDone={setCarried} />;
}
