import type { JSX } from 'preact';
import type { TournamentView, TournamentViewer } from '../../tournament/view.ts';
import { go } from '../route.ts';
import { replyTo } from '../shared/api.ts';
import { LinkCard, OnlyHere } from '../shared/invite.tsx';
import type { StoredTournament } from '../storage/kept.ts';
import { storedTournamentId } from '../storage/kept.ts';
import { tournaments } from '../storage/stores.ts';
import { Confirm } from '../ui/dialog.tsx';
import { useAction } from '../ui/hooks.ts';
import { Trouble } from '../ui/page.tsx';
import type { RemoteTournament } from './remote.ts';

/** Notes a link in this browser. `links` are the others', for the game master who made them. */
export function keepLink(
  { id, secret }: { id: string; secret: string },
  title: string,
  viewer: TournamentViewer,
  name?: string,
  more?: Pick<StoredTournament, 'links' | 'sources'>,
): Promise<unknown> {
  const kept = tournaments.find(storedTournamentId(id, viewer));
  const about = viewer === 'audience' ? 'You are watching.' : `You are ${name ?? 'the game master'}.`;
  return tournaments.put(
    { ...kept, ...more, id: storedTournamentId(id, viewer), title, path: `bracket/${id}/${secret}`, about },
    kept?.revision,
  );
}

export function Links({
  remote,
  view: { entrants, plan },
}: {
  remote: RemoteTournament;
  view: TournamentView;
}): JSX.Element {
  const links = tournaments.find(storedTournamentId(remote.id, 'gm'))?.links ?? {};
  const action = useAction();
  const holders: { holder: TournamentViewer; name: string; secret?: string | null }[] = [
    ...entrants.flatMap(({ name, isPlayer }, holder) =>
      isPlayer ? { holder, name, secret: links.entrants?.[holder] } : [],
    ),
    { holder: 'audience', name: 'the audience', secret: links.audience },
    { holder: 'gm', name: 'the game master', secret: remote.secret },
  ];
  const replace = async (holder: TournamentViewer): Promise<void> => {
    const { secret } = await replyTo(remote.ask.links[':holder'].$post({ param: { holder: `${holder}` } }));
    const change =
      typeof holder === 'number'
        ? { entrants: entrants.map((_, at) => (at === holder ? secret : (links.entrants?.[at] ?? null))) }
        : { [holder]: secret };
    const own = holder === 'gm' ? secret : remote.secret;
    await keepLink({ id: remote.id, secret: own }, plan.title, 'gm', undefined, {
      links: { ...links, ...change },
    });
    if (holder === 'gm') go(`bracket/${remote.id}/${own}`, 'replace');
  };
  return (
    <>
      <p>
        Send each player their link privately. It is theirs for the whole tournament. The audience's is for
        anyone, and your own is for your other devices.
      </p>
      <OnlyHere />
      <Trouble text={action.error} />
      {holders.map(({ holder, name, secret }, at) => (
        <details key={holder} open={!at && holder !== 'gm'}>
          <summary>For {name}</summary>
          {secret ? (
            <LinkCard label={`the link for ${name}`} path={`bracket/${remote.id}/${secret}`} />
          ) : (
            <p class="muted">It was made in another browser, and the server keeps no copy.</p>
          )}
          <Confirm
            kind="quiet"
            label={`A new link for ${name}`}
            warning="The old link stops working at once, and any Discord id or standing orders given through it are withdrawn."
            onConfirm={() => action.run(() => replace(holder))}
          />
        </details>
      ))}
    </>
  );
}
