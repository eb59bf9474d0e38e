import { secureRandom } from '../../dice/random.ts';
import { withDiceRolled } from '../../host/auto-player.ts';
import { afterMoveIn, type OpenedDuel, overrulings, TournamentRunner } from '../../host/tournament-runner.ts';
import { apply } from '../../referee/apply.ts';
import type { Duel } from '../../referee/duel.ts';
import { writeRecord } from '../../referee/records/file.ts';
import { endingOf } from '../../text/bracket.ts';
import { outcomeIn } from '../../tournament/bouts.ts';
import { changedBouts, droppedDuels, type LiveTournament } from '../../tournament/state.ts';
import { keepDuel, ROLLING } from '../clients/local.ts';
import { duelFrom } from '../clients/replaying.ts';
import { helpers, leastBusyHelper, workers } from '../solver/client.ts';
import { newId } from '../storage/database.ts';
import type { StoredDuel, StoredTournament } from '../storage/kept.ts';
import { duels, tournaments } from '../storage/stores.ts';
import { yieldToBrowser } from '../ui/yield-to-browser.ts';

// A tournament that is run on this device. Its bouts' duels are kept with the other duels.

function keep(
  id: string,
  live: LiveTournament,
  sources?: StoredTournament['sources'],
  over?: number,
): Promise<boolean> {
  const about = `On this device. ${endingOf(live) ?? (live.seeds ? 'Still going.' : 'Not started.')}`;
  return tournaments.put({ id, title: live.plan.title, path: `bracket/${id}`, about, live, sources }, over);
}

export async function keepTournament(
  live: LiveTournament,
  sources: StoredTournament['sources'],
): Promise<string> {
  const id = newId();
  await keep(id, live, sources);
  return id;
}

function stored(id: string): StoredTournament & { live: LiveTournament } {
  const kept = tournaments.find(id);
  if (kept?.live) return { ...kept, live: kept.live };
  throw new Error('The tournament has been deleted.');
}

/** A duel is stored before the tournament that names it, and removed after. */
async function commit(id: string, next: LiveTournament, opened?: OpenedDuel): Promise<void> {
  const { live, sources, revision } = stored(id);
  await yieldToBrowser();
  if (opened)
    await keepDuel(
      withDiceRolled(opened.duel, ROLLING),
      { bout: { tournament: id, place: opened.place } },
      opened.id,
    );
  const isStored = await keep(id, next, sources, revision);
  const dropped = isStored ? changedBouts(live, next).flatMap(droppedDuels) : opened ? [opened.id] : [];
  await duels.remove(...dropped);
  if (!isStored)
    throw new Error('The tournament had moved on, so that was not done. This is where it stands.');
  for (const [duel, notice] of overrulings(live, next)) {
    const kept = duels.find(duel);
    if (kept)
      await duels.put(
        { ...kept, record: writeRecord(apply(await duelFrom(kept.record), notice)) },
        kept.revision,
      );
  }
}

export function runnerOf(id: string): TournamentRunner {
  return new TournamentRunner({
    random: secureRandom,
    newId,
    current: () => stored(id).live,
    commit: (next, opened) => commit(id, next, opened),
    fight: (request, seed) => workers.slow.run((solver) => solver.fight(request, seed)),
    threads: helpers.length,
    solveSome: (requests, milliseconds) =>
      leastBusyHelper().run((solver) => solver.solveSome(requests, milliseconds)),
    titleChances: (live, solved) => workers.odds.run((solver) => solver.titleChances(live, solved)),
  });
}

function afterMove(live: LiveTournament, { id, bout }: StoredDuel, duel: Duel): LiveTournament {
  return bout ? afterMoveIn(live, { id, place: bout.place, duel }, secureRandom, () => false) : live;
}

/** Throws if a move in a bout would change a result that later duels rest on. */
export function checkBout(kept: StoredDuel, next: Duel): void {
  const live = tournaments.find(kept.bout?.tournament ?? '')?.live;
  if (live) afterMove(live, kept, next);
}

/** Takes up what has happened in the bouts' own duels. */
export async function takeUpResults(id: string): Promise<void> {
  const { live, updated } = stored(id);
  const moved = (duels.items.value ?? []).filter((kept) => {
    const outcome = kept.bout?.tournament === id ? outcomeIn(live, kept.bout.place, kept.id) : undefined;
    return outcome === null ? kept.finished : outcome !== undefined && kept.updated > updated;
  });
  const opened = await Promise.all(moved.map(async (kept) => ({ kept, duel: await duelFrom(kept.record) })));
  const now = stored(id).live;
  const next = opened.reduce((each, { kept, duel }) => afterMove(each, kept, duel), now);
  if (next !== now) await commit(id, next);
}

export async function deleteTournament(id: string): Promise<void> {
  await tournaments.remove(id);
  await duels.remove(
    ...(duels.items.value ?? []).flatMap((kept) => (kept.bout?.tournament === id ? kept.id : [])),
  );
}
