import type { JSX } from 'preact';
import type { Snapshot } from '../../server/api.ts';
import { useAsync } from '../ui/hooks.ts';
import { call } from './api.ts';

function standingIn({ role, view }: Snapshot): string {
  if (!view) return 'Not started';
  if (view.result) return 'Over';
  return view.waiting.some(({ actor }) => actor === role) ? 'Your turn' : 'Waiting for others';
}

/** Where a shared duel stands now, for a player who comes back to a list of them. */
export function Standing({ id, secret }: { id: string; secret: string }): JSX.Element {
  const { value, error } = useAsync(secret, () => call<Snapshot>('GET', `duels/${id}`, secret));
  return <p>{value ? <b>{standingIn(value)}</b> : (error ?? '…')}</p>;
}
