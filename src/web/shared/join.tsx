import type { JSX } from 'preact';
import { ROLE_NAMES } from '../../game/seat.ts';
import type { Sheet } from '../../game/sheet.ts';
import type { Invitation } from '../../host/api.ts';
import { rulesNamed } from '../../rules/index.ts';
import { DuelistPicker } from '../duelists/picker.tsx';
import { choiceOrFallback, listFor, type SeatChoice, sheetOfChoice, storedIdOf } from '../duelists/roster.ts';
import { go } from '../route.ts';
import { newId } from '../storage/database.ts';
import { recall, remember, useRemembered } from '../storage/remembered.ts';
import { tables } from '../storage/stores.ts';
import { Button, Tick } from '../ui/controls.tsx';
import { useAction, useAsync } from '../ui/hooks.ts';
import { Page, Trouble } from '../ui/page.tsx';
import { duelApi, replyTo, ServerError } from './api.ts';
import { lengthInWords } from './deadlines.tsx';
import { titleOf } from './roles.ts';
import { termsOf } from './terms.ts';

function claimKey(id: string, invitation: string): string {
  return `claim.${id}.${invitation.slice(0, 6)}`;
}

/** The key is kept, so that the same claim can be made again if its reply is lost. */
export async function takeSeat(id: string, invitation: string, sheet?: Sheet): Promise<void> {
  const key = recall(claimKey(id, invitation), newId());
  remember(claimKey(id, invitation), key);
  const { secret } = await replyTo(duelApi(id, invitation).claim.$post({ json: { key, sheet } }));
  go(`table/${id}/${secret}`, 'replace');
}

/** Opening an invitation only reads it, since chat programs open links to preview them. */
export function JoinPage({ id, secret }: { id: string; secret: string }): JSX.Element {
  const {
    value: invitation,
    error,
    retry,
  } = useAsync(secret, () => replyTo(duelApi(id, secret).invitation.$get()));
  const action = useAction();
  const claim = (sheet?: Sheet): Promise<void> => takeSeat(id, secret, sheet);
  // The game master may have gone on without this player since the page was opened.
  const lookAgain = (fault: unknown): never => {
    if (fault instanceof ServerError && fault.code === 'already-started') retry();
    throw fault;
  };
  const own = tables.items.value?.filter(({ duel }) => duel === id) ?? [];
  return (
    <Page title={invitation ? `You are invited as ${ROLE_NAMES[invitation.role]}` : 'An invitation'}>
      <Trouble text={error} onRetry={retry} />
      {error && recall(claimKey(id, secret), null) && !own.length && (
        <Button kind="primary" onClick={() => action.run(claim)}>
          It was me: take me to my seat
        </Button>
      )}
      {error &&
        own.map(({ secret: personal, role }) => (
          <p key={role}>
            <a href={`#/table/${id}/${personal}`}>Go to your place as {ROLE_NAMES[role]}</a>
          </p>
        ))}
      {invitation && (
        <Seat
          {...invitation}
          id={id}
          onTake={(sheet) => action.run(async () => claim(await sheet()).catch(lookAgain))}
        />
      )}
      <Trouble text={action.error} />
    </Page>
  );
}

function Seat({
  id,
  role,
  lobby,
  onTake,
}: Invitation & { id: string; onTake(sheet: () => Promise<Sheet | undefined>): void }): JSX.Element {
  const rules = rulesNamed(lobby.rules);
  const seat = role === 'a' || role === 'b' ? role : null;
  const prepared = seat && lobby.names[seat];
  const mayBring = seat !== null && !(lobby.ready.a && lobby.ready.b);
  const [wantsOwn, setBrings] = useRemembered(`brings.${id}.${role}`, false);
  const brings = wantsOwn || !prepared;
  const [chosen, setChoice] = useRemembered<SeatChoice | undefined>(`joining.${id}`, undefined);
  const choice = choiceOrFallback(
    rules,
    chosen,
    listFor(rules).filter(({ about }) => !about),
  );
  const sheet = async (): Promise<Sheet | undefined> => {
    const brought =
      mayBring && brings ? sheetOfChoice(rules, lobby.options, choice, 'your duelist') : undefined;
    const source = brought ? await storedIdOf(choice, brought) : null;
    if (source) setChoice({ id: source });
    remember(`brought.${id}.${role}`, source);
    return brought;
  };
  return (
    <>
      <p class="headline">{titleOf(lobby.names)}</p>
      <p>
        {termsOf(lobby)} {lobby.turnSeconds && `Each turn may take ${lengthInWords(lobby.turnSeconds)}.`}
      </p>
      {seat && !mayBring && <p>The duel has started. In this seat you play {prepared}.</p>}
      {mayBring && prepared && (
        <Tick
          label="I will bring my own duelist"
          detail={`Otherwise you play ${prepared}`}
          value={brings}
          onChange={setBrings}
        />
      )}
      {mayBring && brings && (
        <div class="card">
          <DuelistPicker
            who="your duelist"
            rules={rules}
            options={lobby.options}
            choice={choice}
            onChange={setChoice}
          />
          <p class="muted">Your opponent never receives this sheet.</p>
        </div>
      )}
      <div class="commit">
        <Button kind="primary" onClick={() => onTake(sheet)}>
          Take this seat
        </Button>
      </div>
    </>
  );
}
