import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { count } from '../../common/words.ts';
import { boutLine, championLine, planInWords, titleOfBout } from '../../text/bracket.ts';
import type { TournamentView } from '../../tournament/view.ts';
import { roster } from '../duelists/roster.ts';
import { Button } from '../ui/controls.tsx';
import { useAction, useAsync } from '../ui/hooks.ts';
import { Page, Trouble, Working } from '../ui/page.tsx';
import { Bracket } from './bracket.tsx';
import { BringHome } from './bring-home.tsx';
import { type TournamentClient, untilDone } from './client.ts';
import { Entrants } from './entrants.tsx';
import { Sharing } from './sharing.tsx';

interface Props {
  readonly client: TournamentClient;
  /** Shown above the bracket. */
  readonly children?: ComponentChildren;
  readonly tools?: ComponentChildren;
  readonly isYourTurn?: boolean;
  beside?(entrant: number): ComponentChildren;
}

const MOST_POINTED_TO = 3;

/** All of a view that the chances turn on. */
function standingOf({ entrants, standings, rounds }: TournamentView): string {
  return JSON.stringify([
    entrants,
    standings.length ? standings : rounds.map(({ bouts }) => bouts.map(({ result }) => result)),
  ]);
}

export function TournamentScreen({ client, children, tools, isYourTurn, beside }: Props): JSX.Element {
  const { view } = client;
  const isHers = view.viewer === 'gm';
  const isDrawn = view.rounds.length > 0;
  const action = useAction();
  const [done, setDone] = useState(0);
  const [solved, setSolved] = useState(0);
  const wantsChances = isHers && isDrawn && !view.isOver && !action.busy;
  const odds = useAsync(wantsChances && standingOf(view), async (signal) => {
    setSolved(0);
    return wantsChances ? untilDone(client.chances, setSolved, signal) : null;
  });
  const chances = odds.value?.chances ?? undefined;
  const champion = championLine(view);
  useEffect(action.forget, [view]);

  const play = (bouts: readonly string[]): Promise<void> =>
    action.run(async () => {
      for (const [at, bout] of bouts.entries()) {
        setDone(at / bouts.length);
        await client.play(bout);
      }
    });
  const due = view.rounds
    .map(({ name, bouts }) => ({
      name,
      ids: bouts.flatMap(({ id, status, hasPlayer }) => (status === 'ready' && !hasPlayer ? id : [])),
    }))
    .find(({ ids }) => ids.length);
  const players = view.rounds
    .flatMap(({ bouts }) => bouts)
    .find(({ status, hasPlayer }) => status === 'ready' && hasPlayer);

  return (
    <Page title={view.plan.title} tabTitle={isYourTurn ? '● Your turn' : undefined} wide>
      {champion && (
        <p class="headline champion" role="status">
          {champion}
        </p>
      )}
      <p class="muted">{planInWords(view.plan)}</p>
      {children}
      {!view.isOver && <YourBout client={client} />}
      {typeof view.viewer !== 'number' && <UnderWay client={client} />}
      {isHers && !action.busy && (
        <div class="buttons">
          {!isDrawn && (
            <Button kind="primary" onClick={() => action.run(() => untilDone(client.start, setDone))}>
              Make the draw
            </Button>
          )}
          {players && (
            <Button kind="primary" onClick={() => action.run(() => client.open?.(players.id))}>
              {players.roundName}: open the duel of {titleOfBout(players)}
            </Button>
          )}
          {due && (
            <Button kind={players ? undefined : 'primary'} onClick={() => play(due.ids)}>
              {due.name}: play {count(due.ids.length, 'bout')} without players
            </Button>
          )}
        </div>
      )}
      {action.busy && (
        <Working done={done}>{isDrawn ? 'The duels are being fought…' : 'Making the draw…'}</Working>
      )}
      <Trouble text={action.error} />
      {isDrawn && !action.busy && view.viewer !== 'audience' && roster.value && <BringHome client={client} />}
      {isHers && isDrawn && !view.isOver && (
        <p class="muted small">A percentage is that entrant's chance of the title, and not of the bout.</p>
      )}
      {isDrawn && (
        <Bracket
          {...{ client, chances }}
          isBusy={action.busy}
          onPlay={({ id, hasPlayer }) => (hasPlayer ? action.run(() => client.open?.(id)) : play([id]))}
        />
      )}
      <Entrants {...{ client, chances, beside }} />
      {wantsChances && odds.pending && (
        <Working done={solved}>Working out each entrant's chance of the title…</Working>
      )}
      {odds.error && (
        <p class="muted">
          The chances could not be worked out. {odds.error} <Button onClick={odds.retry}>Try again</Button>
        </p>
      )}
      {chances && (
        <p class="muted small">
          The chances are for the game master's eyes. They assume best play, and that everyone starts each
          bout as they are now.
          {odds.value?.isRough && ' With so many still in, they are rough.'}
        </p>
      )}
      <div class="buttons">
        {isDrawn && <Sharing client={client} />}
        {tools}
      </div>
    </Page>
  );
}

function UnderWay({ client: { view, pathTo } }: { client: TournamentClient }): JSX.Element {
  const bouts = view.rounds.flatMap(({ bouts }) => bouts).filter(({ status }) => status === 'under-way');
  return (
    <div class="buttons">
      {bouts.slice(0, MOST_POINTED_TO).map((bout) => (
        <a key={bout.id} class="button primary" href={`#/${pathTo(bout.duels.at(-1) ?? '')}`}>
          Under way: {titleOfBout(bout)}
        </a>
      ))}
      {bouts.length > MOST_POINTED_TO && <p>And {bouts.length - MOST_POINTED_TO} more, below.</p>}
    </div>
  );
}

function YourBout({ client: { view, pathTo } }: { client: TournamentClient }): JSX.Element | null {
  const bout = view.yours;
  if (!bout) return null;
  const duel = bout.duels.at(-1);
  return (
    <section class="card" aria-label="Your bout">
      <p role="status">
        <b>{bout.status === 'settled' ? 'You have no more bouts. Your last' : 'Your next bout'}</b>,{' '}
        {bout.roundName}:{' '}
        {bout.status === 'waiting'
          ? `${titleOfBout(bout)}. It opens here once the players and the game master have settled the bouts before it.`
          : boutLine(bout)}
      </p>
      {bout.status === 'under-way' && duel && (
        <a class="button primary" href={`#/${pathTo(duel)}`}>
          Go to your bout
        </a>
      )}
    </section>
  );
}
