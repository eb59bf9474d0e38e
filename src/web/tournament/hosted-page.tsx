import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import type { HostedView } from '../../host/api.ts';
import { go } from '../route.ts';
import { DiscordSettings } from '../shared/by-post.tsx';
import { lengthInWords, when } from '../shared/deadlines.tsx';
import { storedTournamentId } from '../storage/kept.ts';
import { tournaments } from '../storage/stores.ts';
import { Confirm, Opens } from '../ui/dialog.tsx';
import { useAction } from '../ui/hooks.ts';
import { Page, Trouble } from '../ui/page.tsx';
import { BringSheet, EnteredSheet } from './bring-sheet.tsx';
import { askedRound } from './client.ts';
import { keepLink, Links } from './links.tsx';
import { RemoteTournament } from './remote.ts';
import { TournamentScreen } from './screen.tsx';

export function HostedTournamentPage({ id, secret }: { id: string; secret: string }): JSX.Element {
  const [remote] = useState(() => new RemoteTournament(id, secret));
  useEffect(() => remote.watch(), []);
  useEffect(() => void remote.look(), [askedRound()]);
  const [view, trouble] = [remote.view.value, remote.trouble.value];
  const own = view && typeof view.viewer === 'number' ? view.entrants[view.viewer]?.name : undefined;
  useLayoutEffect(() => {
    if (view && tournaments.items.value) keepLink(remote, view.plan.title, view.viewer, own);
  }, [Boolean(view && tournaments.items.value), own]);
  if (view && !trouble?.isShut) return <Hosted {...{ remote, view }} />;
  return (
    <Page
      title={
        !trouble?.isShut
          ? 'Opening the tournament'
          : trouble.isMissing
            ? 'This tournament has been deleted'
            : 'This link no longer works'
      }
    >
      <Trouble text={trouble?.text} />
    </Page>
  );
}

function Hosted({ remote, view }: { remote: RemoteTournament; view: HostedView }): JSX.Element {
  const { viewer, discord, turnSeconds, turns, entrants, rounds } = view;
  const action = useAction();
  const remove = async (): Promise<void> => {
    await remote.ask.index.$delete();
    await tournaments.remove(storedTournamentId(remote.id, 'gm'));
    go('duels');
  };
  const settings = viewer !== 'audience' && (
    <DiscordSettings place={remote.id} posting={discord} api={remote.change} />
  );
  return (
    <TournamentScreen
      client={remote.clientFor(view)}
      isYourTurn={turns.length > 0}
      beside={(entrant) =>
        viewer === 'gm' &&
        entrants[entrant]?.isPlayer && (
          <Opens kind="quiet" label="Sheet" title={entrants[entrant]?.name}>
            {(close) => <EnteredSheet {...{ remote, view, entrant }} onBrought={close} />}
          </Opens>
        )
      }
      tools={
        viewer === 'gm' && (
          <Confirm
            label="Delete the tournament"
            warning="It will be gone for everyone, with all its duels, for good."
            onConfirm={() => action.run(remove)}
          />
        )
      }
    >
      {turnSeconds && (
        <p class="muted">
          Each turn of a player's bout may take {lengthInWords(turnSeconds)}.
          {!rounds.length && ' The first bouts open, and their clocks start, when the draw is made.'}
        </p>
      )}
      <Trouble text={remote.trouble.value?.text ?? action.error ?? discord.trouble} />
      {turns.map(({ duel, title, due }) => (
        <p key={duel} class="trouble" role="status">
          <b>It is your turn</b> in <a href={`#/table/${duel}/${remote.secret}`}>{title}</a>
          {due && `, until ${when(new Date(due))}`}.
        </p>
      ))}
      {typeof viewer === 'number' && !rounds.length && (
        <section class="card" aria-label="Your duelist">
          <p role="status">
            {entrants[viewer]?.hasSheet
              ? `You are entered as ${entrants[viewer]?.name}. Your first bout will appear here once the game master has made the draw.`
              : `Welcome, ${entrants[viewer]?.name}. Choose the duelist whom you enter.`}{' '}
            This link is yours for the whole tournament, so keep it to yourself.
          </p>
          {entrants[viewer]?.hasSheet ? (
            <Opens label="Enter another duelist instead">
              {(close) => <BringSheet {...{ remote, view }} entrant={viewer} onBrought={close} />}
            </Opens>
          ) : (
            <BringSheet {...{ remote, view }} entrant={viewer} />
          )}
        </section>
      )}
      <div class="buttons">
        {viewer === 'gm' && (
          <Opens label="Hand out the links" kind={rounds.length ? undefined : 'primary'}>
            {() => <Links {...{ remote, view }} />}
          </Opens>
        )}
        {settings}
      </div>
    </TournamentScreen>
  );
}
