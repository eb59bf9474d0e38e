import type { JSX } from 'preact';
import { other } from '../../game/seat.ts';
import type { View } from '../../referee/view.ts';
import type { DuelClient } from '../clients/duel-client.ts';
import { Confirm } from '../ui/dialog.tsx';
import { useAction } from '../ui/hooks.ts';
import { Trouble } from '../ui/page.tsx';

const WARNING =
  'Everyone who can see this duel will read its secret rolls and choices, which show much of both sheets. It cannot be sealed again.';

export function Unseal({
  client,
  view: { viewer, open, consent, duelists },
}: {
  client: DuelClient;
  view: View;
}): JSX.Element | null {
  const action = useAction();
  const by = client.mayRule ? 'gm' : viewer;
  if (open || consent.isUnsealed || by === 'audience') return null;
  const foe = by === 'gm' ? null : duelists[other(by)];
  if (foe && foe.player !== 'person') return null;
  if (foe && consent.from.includes(by))
    return <p role="status">The story is unsealed once {foe.name} agrees.</p>;
  const isAlone = foe && !consent.from.length;
  return (
    <>
      <Confirm
        label={isAlone ? 'Offer to unseal the story' : 'Unseal the story'}
        warning={isAlone ? `It happens only if ${foe.name} agrees too. ${WARNING}` : WARNING}
        onConfirm={() => action.run(() => client.send({ type: 'unseal', by }))}
      />
      <Trouble text={action.error} />
    </>
  );
}
