import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { other, pair, SEATS, type Seat, type Viewer } from '../../game/seat.ts';
import { storyOf } from '../../referee/log.ts';
import { beginDuel, LocalDuelClient } from '../clients/local.ts';
import { duelFrom } from '../clients/replaying.ts';
import { inRoster } from '../duelists/roster.ts';
import { go } from '../route.ts';
import type { StoredDuel } from '../storage/kept.ts';
import { duels, tournaments } from '../storage/stores.ts';
import { checkBout } from '../tournament/local.ts';
import { Button } from '../ui/controls.tsx';
import { Confirm } from '../ui/dialog.tsx';
import { useAsync } from '../ui/hooks.ts';
import { NotHere, Page } from '../ui/page.tsx';
import { yieldToBrowser } from '../ui/yield-to-browser.ts';
import { CarriedBefore, CarryBack } from './carry-back.tsx';
import { ReviewScreen } from './review.tsx';
import { DuelScreen, wasFought } from './screen.tsx';

export function LocalDuelPage({ id, reviewing }: { id: string; reviewing: boolean }): JSX.Element | null {
  const kept = duels.find(id);
  if (kept) return <LocalDuel kept={kept} reviewing={reviewing} />;
  return duels.items.value && <NotHere thing="duel" />;
}

function LocalDuel({ kept, reviewing }: { kept: StoredDuel; reviewing: boolean }): JSX.Element | null {
  const { value: client, error } = useAsync(kept.id, async () => {
    const duel = await duelFrom(kept.record);
    await yieldToBrowser();
    return new LocalDuelClient(kept, duel, (next) => checkBout(kept, next));
  });
  useEffect(() => void client?.follow(kept), [client, kept]);
  if (error) throw new Error(error);
  if (!client) return null;
  const { setup, state, result } = client.duel.value;
  const snapshot = client.snapshot.value;
  if (reviewing) return <LocalReview client={client} />;
  // A ready-made opponent whom the computer has played stays as made.
  const isOwn = (seat: Seat): unknown =>
    setup.players[seat] === 'person' || inRoster(state.duelists[seat].broughtSheet);
  const seats = SEATS.filter(isOwn).map((seat) => ({
    foe: state.duelists[other(seat)].sheet.name,
    seat,
    duelist: state.duelists[seat],
    award: result?.awards[seat] ?? 0,
    source: kept.sources?.[seat],
    inWords: kept.carried,
  }));
  const partOf = tournaments.find(kept.bout?.tournament ?? '');
  const rematch = async (): Promise<void> => {
    const { duelists } = state;
    const sheets = pair((seat) => duelists[seat].broughtSheet);
    const armored = pair((seat) =>
      sheets[seat].armor ? Boolean(duelists[seat].sheet.armor) : setup.armored[seat],
    );
    const sources = pair((seat) => (duelists[seat].fightsFor ? null : (kept.sources?.[seat] ?? null)));
    const request = { ...setup, sheets, armored, challenge: false };
    go(`duel/${await beginDuel(request, { sources, practice: kept.practice })}`);
  };
  return (
    <DuelScreen
      {...{ client, snapshot, partOf }}
      practice={kept.practice}
      onRematch={partOf ? undefined : rematch}
    >
      {result && wasFought(snapshot) && !kept.practice && !partOf && (
        <CarryBack duel={kept.origin ?? kept.id} seats={seats} apart={snapshot.isPassed} />
      )}
      {!result && <CarriedBefore duel={kept.origin ?? kept.id} />}
    </DuelScreen>
  );
}

function LocalReview({ client }: { client: LocalDuelClient }): JSX.Element {
  const { view, isPassed } = client.snapshot.value;
  const [viewer, setViewer] = useState<Viewer | null>(isPassed ? null : 'gm');
  if (viewer) {
    const story = storyOf(client.duel.value, viewer);
    return <ReviewScreen client={client} story={story} load={(signal) => client.review(viewer, signal)} />;
  }
  return (
    <Page title="Who is looking?">
      <p>A review shows secret rolls, and much of a sheet.</p>
      <div class="menu">
        {SEATS.map((seat) => (
          <Button key={seat} onClick={() => setViewer(seat)}>
            Only {view.duelists[seat].name}
          </Button>
        ))}
        <Confirm
          label="Show it for both of us"
          warning="Each of you will see the other's secrets."
          onConfirm={() => setViewer('gm')}
        />
        <a href={`#/${client.path}`}>Back to the duel</a>
      </div>
    </Page>
  );
}
