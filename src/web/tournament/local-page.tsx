import type { JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { aftermathOf } from '../../tournament/aftermath.ts';
import { placeNamed } from '../../tournament/draw.ts';
import { boutAt, type LiveTournament } from '../../tournament/state.ts';
import { tournamentView } from '../../tournament/view.ts';
import { messageOf, notify } from '../notices.ts';
import { go } from '../route.ts';
import { duels, tournaments } from '../storage/stores.ts';
import { Confirm } from '../ui/dialog.tsx';
import { NotHere } from '../ui/page.tsx';
import { askedRound, type TournamentClient } from './client.ts';
import { deleteTournament, runnerOf, takeUpResults } from './local.ts';
import { TournamentScreen } from './screen.tsx';

export function LocalTournamentPage({ id }: { id: string }): JSX.Element | null {
  const live = tournaments.find(id)?.live;
  if (live) return <LocalTournament {...{ id, live }} />;
  return tournaments.items.value && <NotHere thing="tournament" />;
}

function LocalTournament({ id, live }: { id: string; live: LiveTournament }): JSX.Element {
  useEffect(() => {
    takeUpResults(id).catch((error: unknown) => notify(messageOf(error)));
  }, [duels.items.value]);
  const round = askedRound();
  const runner = runnerOf(id);
  const client: TournamentClient = {
    id,
    whole: async () => tournamentView(live, 'gm', 'all'),
    aftermath: async () => aftermathOf(live, 'gm'),
    sourceOf: (entrant) => tournaments.find(id)?.sources?.[entrant],
    view: useMemo(() => tournamentView(live, 'gm', round), [live, round]),
    start: () => runner.start(),
    play: (bout) => runner.play(bout),
    undoes: async (decision) => runner.undoes(decision),
    decide: (decision, undoing) => runner.decide(decision, undoing),
    chances: () => runner.chances(),
    pathTo: (duel) => `duel/${duel}`,
    async open(bout) {
      await runner.play(bout);
      const duel = boutAt(tournaments.find(id)?.live ?? live, placeNamed(live, bout))?.duels.at(-1);
      if (duel) go(`duel/${duel.id}`);
    },
  };
  return (
    <TournamentScreen
      client={client}
      tools={
        <Confirm
          label="Delete the tournament"
          warning="It will be gone for good, with all its duels. What was carried back to your roster stays."
          onConfirm={() => {
            go('duels');
            deleteTournament(id);
          }}
        />
      }
    />
  );
}
