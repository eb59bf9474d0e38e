import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { count } from '../../common/words.ts';
import { SEATS, type Seat } from '../../game/seat.ts';
import type { GmDecision } from '../../tournament/results.ts';
import type { BoutView } from '../../tournament/view.ts';
import { Button, type MenuOption, OneOf } from '../ui/controls.tsx';
import { useAction, useAsync } from '../ui/hooks.ts';
import { Lines, Trouble } from '../ui/page.tsx';
import type { TournamentClient } from './client.ts';

interface Props {
  readonly client: TournamentClient;
  onDone(): void;
}

const MOST_LISTED = 20;

/** Says what a decision would undo, before it can be made. */
export function Decide({
  client,
  decision,
  label,
  onDone,
}: Props & { decision: GmDecision; label: string }): JSX.Element {
  const { value: undoing, error, retry } = useAsync(JSON.stringify(decision), () => client.undoes(decision));
  const action = useAction();
  const decide = (bouts: readonly string[]): Promise<void> =>
    client.decide(decision, bouts).then(onDone, (fault: unknown) => {
      retry();
      throw fault;
    });
  const more = (undoing?.length ?? 0) - MOST_LISTED;
  return (
    <>
      <div role="status">
        {undoing && (
          <p>
            {undoing.length ? (
              <b>This undoes {count(undoing.length, 'bout')}, for good:</b>
            ) : (
              'No other bout is undone by this.'
            )}
          </p>
        )}
        <Lines
          class="small"
          lines={[
            ...(undoing ?? []).slice(0, MOST_LISTED).map(({ text }) => text),
            ...(more > 0 ? [`And ${more} more.`] : []),
          ]}
        />
      </div>
      <Trouble text={action.error ?? error} />
      <Button
        kind="primary"
        disabled={!undoing}
        onClick={() => undoing && action.run(() => decide(undoing.map(({ bout }) => bout)))}
      >
        {label}
      </Button>
    </>
  );
}

type Picked = Seat | 'draw' | 'again';

export function DecideBout({ client, bout, onDone }: Props & { bout: BoutView }): JSX.Element {
  const { id, names, result, duels } = bout;
  const [picked, setPicked] = useState<Picked | null>(null);
  const items: (MenuOption<Picked | null> | false)[] = [
    ...SEATS.map((seat) => result?.winner !== seat && { value: seat, label: `${names[seat]} wins` }),
    client.view.plan.format === 'round-robin' &&
      result?.winner !== null && { value: 'draw', label: 'A draw', detail: 'Half a point each' },
    result?.by !== 'walkover' &&
      (result !== null || duels.length > 0) && { value: 'again', label: 'It is fought afresh' },
  ];
  const decision: GmDecision | null =
    picked &&
    (picked === 'again'
      ? { type: 'reopen', bout: id }
      : { type: 'result', bout: id, winner: picked === 'draw' ? null : picked });
  return (
    <>
      <OneOf
        label="The result"
        value={picked}
        items={items.filter((item) => item !== false)}
        onChange={setPicked}
      />
      {picked &&
        picked !== 'again' &&
        (result?.by === 'correction' || (result?.by === 'duel' && result.winner)) && (
          <p class="muted">
            Its story is kept. Its wounds, any death and its reward count only while the result is the duel's
            own.
          </p>
        )}
      {decision && <Decide {...{ client, decision, onDone }} label="So decide" />}
    </>
  );
}
