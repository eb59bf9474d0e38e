import type { ComponentChildren, JSX } from 'preact';
import { capitalised } from '../../common/words.ts';
import { ROLE_NAMES, VIEWERS } from '../../game/seat.ts';
import { invitations } from '../storage/stores.ts';
import { Copyable } from '../ui/files.tsx';
import { useAsync } from '../ui/hooks.ts';
import { Page } from '../ui/page.tsx';
import { QrCode } from '../ui/qr.tsx';
import { linkTo, serverInfo } from './api.ts';
import { pathFor } from './roles.ts';

export function LinkCard({
  label,
  path,
  children,
}: {
  label: string;
  path: string;
  children?: ComponentChildren;
}): JSX.Element {
  const link = linkTo(path, useAsync(null, serverInfo).value);
  return (
    <div class="link-card">
      <QrCode text={link} label={label} />
      <div>
        <Copyable label={label} rows={3} text={link} />
        {children}
      </div>
    </div>
  );
}

/** Warns that links will not work elsewhere, if that is so. */
export function OnlyHere(): JSX.Element | null {
  const { value: info } = useAsync(null, serverInfo);
  return /\/\/(localhost|127\.0\.0\.1|\[::1\])/.test(linkTo('', info)) ? (
    <p class="trouble">
      For now, only this computer can open these links. To let in phones on your network, stop the server and
      start it again with --host 0.0.0.0. Everything will still be here.
    </p>
  ) : null;
}

export function InvitePage({ id }: { id: string }): JSX.Element | null {
  const links = invitations.find(id)?.links;
  if (!links) return invitations.items.value && <Page title="These links were made in another browser" />;
  return (
    <Page title="Hand out the links" wide>
      <p>
        Send each person their link, or let them scan it. An invitation works once, when its seat is taken
        with a tap. The audience's link is for anyone.
      </p>
      <OnlyHere />
      <div class="columns">
        {VIEWERS.map(
          (role) =>
            links[role] && (
              <section key={role} class="card" aria-label={capitalised(ROLE_NAMES[role])}>
                <h2>{capitalised(ROLE_NAMES[role])}</h2>
                <LinkCard label={`the link for ${ROLE_NAMES[role]}`} path={pathFor(id, role, links[role])}>
                  <a href={`#/${pathFor(id, role, links[role])}`}>
                    {role === 'audience' ? 'Watch from here' : `I am ${ROLE_NAMES[role]}`}
                  </a>
                </LinkCard>
              </section>
            ),
        )}
      </div>
    </Page>
  );
}
