import type { JSX } from 'preact';
import type { Viewer } from '../../game/seat.ts';
import type { DuelClient } from '../clients/duel-client.ts';
import { useRemembered } from '../storage/remembered.ts';
import { Button } from '../ui/controls.tsx';
import { Opens } from '../ui/dialog.tsx';
import { LinkCard } from './invite.tsx';

interface Props {
  readonly client: DuelClient;
  readonly role: Viewer;
}

export function OwnLink({ client, role, brief }: Props & { brief?: boolean }): JSX.Element {
  const title = role === 'audience' ? 'The link to watch' : 'Your personal link';
  return (
    <Opens label={brief ? 'Show it' : title} title={title} kind={brief ? 'quiet' : undefined}>
      {() => (
        <LinkCard label="your link" path={client.path}>
          {role !== 'audience' && (
            <p class="muted">
              It opens your seat on any of your devices, and your invitation no longer does. Save it
              somewhere, and keep it to yourself.
            </p>
          )}
        </LinkCard>
      )}
    </Opens>
  );
}

/** Stays until it is dismissed, since a seat whose link is lost may be lost for good. */
export function KeepYourLink({ client, role }: Props): JSX.Element | null {
  const [isSaved, setSaved] = useRemembered(`link-saved.${client.id}.${role}`, role === 'audience');
  return isSaved ? null : (
    <div class="note-line">
      <span>Keep your personal link. It is your way back if this browser forgets.</span>
      <OwnLink brief client={client} role={role} />
      <Button kind="quiet" onClick={() => setSaved(true)}>
        Got it
      </Button>
    </div>
  );
}
