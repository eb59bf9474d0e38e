import type { JSX } from 'preact';
import type { Snapshot } from '../../host/api.ts';
import { useAsync } from '../ui/hooks.ts';
import { duelApi, replyTo } from './api.ts';
import { titleOf } from './roles.ts';

interface EntryProps {
  readonly duel: string;
  readonly secret: string;
  readonly path: string;
  /** What the duel was called when it was last opened. */
  readonly title: string;
}

function progressOf({ role, view, outdated }: Snapshot): string {
  if (!view) return 'Not started';
  if (view.result) return 'Over';
  if (outdated?.ways.length) return 'Your turn';
  if (role === 'audience') return 'Under way';
  return view.waiting.some(({ actor }) => actor === role) ? 'Your turn' : 'Waiting for others';
}

/** A shared duel in a list, as the server has it now. */
export function SharedEntry({ duel, secret, path, title }: EntryProps): JSX.Element {
  const { value, error } = useAsync(secret, (signal) =>
    replyTo(duelApi(duel, secret, { signal }).index.$get({ query: {} })),
  );
  return (
    <>
      <a href={`#/${path}`}>{value ? titleOf(value.lobby.names) : title}</a>
      <p>{value ? <b>{progressOf(value)}</b> : (error ?? '…')}</p>
    </>
  );
}
