import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { other, ROLE_NAMES, SEATS } from '../../game/seat.ts';
import { type BoutOf, isSeat, type PersonalLink, type Snapshot } from '../../host/api.ts';
import { rulesNamed } from '../../rules/index.ts';
import type { DuelSnapshot } from '../clients/duel-client.ts';
import { RemoteDuelClient } from '../clients/remote.ts';
import { CarriedBefore, CarryBack } from '../duel/carry-back.tsx';
import { ReviewScreen } from '../duel/review.tsx';
import { DuelScreen } from '../duel/screen.tsx';
import { isListed } from '../duelists/roster.ts';
import { recall } from '../storage/remembered.ts';
import { tables, tournaments } from '../storage/stores.ts';
import { Button } from '../ui/controls.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Lines, Page, Trouble } from '../ui/page.tsx';
import { AnswerAhead } from './ahead.tsx';
import { DiscordSettings } from './by-post.tsx';
import { Deadlines } from './deadlines.tsx';
import { GmControls, StartWithout } from './gm-controls.tsx';
import { LinkCard } from './invite.tsx';
import { OrdersForm } from './orders.tsx';
import { KeepYourLink, OwnLink } from './own-link.tsx';
import { pathFor, titleOf } from './roles.ts';
import { termsOf } from './terms.ts';

/** These dialogs belong to the page, since the screen under them changes when the duel starts or starts again. */
type Shown = 'orders' | PersonalLink | null;

interface Props {
  readonly client: RemoteDuelClient;
  readonly received: Snapshot;
  show(dialog: Shown): void;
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
  const [client] = useState(() => new RemoteDuelClient(id, secret));
  const [shown, show] = useState<Shown>(null);
  const { connection } = client;
  useEffect(() => {
    connection.open();
    return () => connection.close();
  }, []);
  const [received, snapshot] = [connection.snapshot.value, client.snapshot.value];
  const title = received && tables.items.value && titleOf(received.lobby.names);
  // The link is stored before the duel is shown, since one who leaves at once would otherwise lose it.
  useLayoutEffect(() => {
    if (!received || !title || received.lobby.bout) return;
    const { role } = received;
    tables.put(
      { id: `${id} ${role}`, duel: id, secret, role, title },
      tables.find(`${id} ${role}`)?.revision,
    );
  }, [title]);

  const shut = connection.shut.value;
  const bracket = shut?.isMissing && wayBack(received?.lobby.bout, secret);
  if (bracket) {
    return (
      <Page title="This bout is off">
        <p>The game master has changed something that it rested on, or has deleted the tournament.</p>
        <a class="button primary" href={`#/${bracket}`}>
          Back to the tournament
        </a>
      </Page>
    );
  }
  if (shut || !received) {
    return (
      <Page
        title={
          !shut
            ? 'Opening the duel'
            : shut.isMissing
              ? 'This duel has been deleted'
              : 'This link no longer works'
        }
      >
        <Trouble text={shut?.message ?? (connection.isUp.value ? null : LOST)} />
      </Page>
    );
  }
  if (snapshot && reviewing)
    return <ReviewScreen client={client} story={snapshot.story} load={(signal) => client.review(signal)} />;
  const props = { client, received, show };
  return (
    <>
      {snapshot ? <Playing {...props} snapshot={snapshot} /> : <Waiting {...props} />}
      {shown === 'orders' && (
        <Dialog title="Standing orders" onClose={() => show(null)}>
          <OrdersForm
            rules={rulesNamed(received.lobby.rules)}
            orders={received.orders}
            hasRealDice={hasRealDice(received)}
            place={`${id}.${received.role}`}
            onSave={(orders) => client.api.orders.$put({ json: { orders } }).then(() => show(null))}
          />
        </Dialog>
      )}
      {shown && shown !== 'orders' && (
        <Dialog title={`The new link for ${ROLE_NAMES[shown.role]}`} onClose={() => show(null)}>
          <LinkCard
            label={`the new link for ${ROLE_NAMES[shown.role]}`}
            path={pathFor(id, shown.role, shown.secret)}
          />
        </Dialog>
      )}
    </>
  );
}

function bracketOf({ tournament }: BoutOf, secret: string): string {
  return `bracket/${tournament}/${secret}`;
}

/** A bout that has been called off is gone from the server, perhaps before its page was opened. */
function wayBack(bout: BoutOf | undefined, secret: string): string | undefined {
  return bout
    ? bracketOf(bout, secret)
    : tournaments.items.value?.find(({ path }) => path.endsWith(`/${secret}`))?.path;
}

function Playing({ snapshot, ...props }: Props & { snapshot: DuelSnapshot }): JSX.Element {
  const { client, received } = props;
  const { view } = snapshot;
  const {
    role,
    lobby: { bout },
  } = received;
  const partOf = bout && { title: bout.title, path: bracketOf(bout, client.secret) };
  const absent = view.prompts.flatMap((prompt) => {
    const { actor } = prompt;
    const isPlayers = actor !== 'gm' && actor !== bout?.hers && view.duelists[actor].player === 'person';
    return client.mayRule && isPlayers ? { prompt, name: view.duelists[actor].name } : [];
  });
  return (
    <DuelScreen {...{ client, snapshot, partOf }} more={!bout && <LinkTools {...props} />}>
      <Trouble text={client.connection.isUp.value ? received.discord.trouble : LOST} />
      <Deadlines snapshot={received} />
      {isSeat(role) && <AnswerAhead {...{ client, view }} seat={role} />}
      {received.ordersWait && (
        <p class="trouble" role="status">
          Since the undo, your standing orders wait until someone moves. To have them played now, leave them
          again.
        </p>
      )}
      {received.orders && !received.orders.rollForMe && !view.result && hasRealDice(received) && (
        <p class="muted small" role="status">
          Your standing orders stop at each roll, until you give your real dice. Change them to have the
          server roll.
        </p>
      )}
      <div class="buttons">
        {absent.map(({ prompt, name }) => (
          <Button
            key={prompt.actor}
            onClick={() =>
              Object.assign(client.actingOn, { value: snapshot.prompt === prompt ? null : prompt })
            }
          >
            {snapshot.prompt === prompt ? 'Leave it to' : 'Act for'} {name}
          </Button>
        ))}
        {!view.result && <OrdersButton {...props} />}
        {!view.result && received.discord.isOn && <Discord {...props} />}
      </div>
      {!bout && (view.result ? <CarryBackOwn {...props} /> : <KeepYourLink client={client} role={role} />)}
      {!view.result && <CarriedBefore duel={client.id} />}
    </DuelScreen>
  );
}

function Waiting(props: Props): JSX.Element {
  const { client } = props;
  const { lobby, role } = props.received;
  const empty = SEATS.filter((seat) => !lobby.ready[seat]);
  return (
    <Page title={`Waiting for ${empty.map((seat) => ROLE_NAMES[seat]).join(' and ')}`}>
      <p class="headline">{titleOf(lobby.names)}</p>
      <p>
        {termsOf(lobby)} You are {ROLE_NAMES[role]}. The duel starts by itself when both seats are taken, and
        you can close this page until then.
      </p>
      <Lines lines={[...new Set(lobby.announced)]} />
      <KeepYourLink client={client} role={role} />
      <Trouble text={client.connection.isUp.value ? props.received.discord.trouble : LOST} />
      <div class="buttons">
        <OrdersButton {...props} />
        {role === 'gm' && empty.map((seat) => <StartWithout key={seat} {...{ client, lobby, seat }} />)}
        <LinkTools {...props} />
      </div>
    </Page>
  );
}

function hasRealDice({ role, view, lobby }: Snapshot): boolean {
  return isSeat(role) && (view?.duelists[role].realDice ?? lobby.realDice[role]);
}

function OrdersButton({ received: { role, orders }, show }: Props): JSX.Element | null {
  if (role !== 'a' && role !== 'b') return null;
  return (
    <Button onClick={() => show('orders')}>
      {orders ? 'Change your standing orders' : 'Leave standing orders'}
    </Button>
  );
}

function Discord({ client, received: { role, discord } }: Props): JSX.Element | null {
  return role === 'audience' ? null : (
    <DiscordSettings place={client.id} posting={discord} api={client.api} />
  );
}

function LinkTools(props: Props): JSX.Element {
  const {
    client,
    received: { role, lobby },
    show,
  } = props;
  return (
    <>
      <Discord {...props} />
      <OwnLink client={client} role={role} />
      {role === 'gm' && <GmControls client={client} lobby={lobby} onReplaced={show} />}
    </>
  );
}

/** A player carries back their own duelist, and the game master those whom she could have chosen herself. */
function CarryBackOwn({ client: { id }, received: { role, view } }: Props): JSX.Element {
  const seats = SEATS.flatMap((seat) => {
    const duelist = view?.duelists[seat].inside;
    if (!duelist || (role === 'gm' && !isListed(duelist.broughtSheet))) return [];
    return {
      seat,
      foe: view.duelists[other(seat)].fullName,
      duelist,
      award: view.result?.awards[seat] ?? 0,
      source: recall(`brought.${id}.${seat}`, null),
      inWords: recall(`carried.${id}.${seat}`, {}),
    };
  });
  return <CarryBack duel={id} seats={seats} />;
}
