import type { JSX } from 'preact';
import { capitalised } from '../../common/words.ts';
import type { OutdatedNotice } from '../../text/outdated.ts';
import type { DuelClient } from '../clients/duel-client.ts';
import { useAction } from '../ui/hooks.ts';
import { Lines, Trouble } from '../ui/page.tsx';

/** Stands in for the prompt of an outdated duel. */
export function WayOnPanel({ client, notice }: { client: DuelClient; notice: OutdatedNotice }): JSX.Element {
  const action = useAction();
  return (
    <div class="prompt" data-topic="outdated">
      <h2>Where does the duel go on from?</h2>
      <Lines lines={notice.lines} />
      <Trouble text={action.error} />
      <div class="choices">
        {notice.ways.map(({ id, label, leadsTo }) => (
          <button key={id} type="button" class="choice" onClick={() => action.run(() => client.rewind(id))}>
            <b>{label}</b> <span>{capitalised(leadsTo)}</span>
          </button>
        ))}
      </div>
    </div>
  );
}
