import { availableParallelism } from 'node:os';
import QuickLRU from 'quick-lru';
import { secureRandom } from '../../dice/random.ts';
import { type Actor, pair, SEATS, type Viewer } from '../../game/seat.ts';
import type { BoutOf, HostedView } from '../../host/api.ts';
import { afterMoveIn, type OpenedDuel, overrulings, TournamentRunner } from '../../host/tournament-runner.ts';
import { apply } from '../../referee/apply.ts';
import { startDuel } from '../../referee/duel.ts';
import { lastByHand } from '../../referee/log.ts';
import { titleOfBout } from '../../text/bracket.ts';
import { setupAt, statusAt, withDuel } from '../../tournament/bouts.ts';
import { nextPlace } from '../../tournament/draw.ts';
import { boutAt, changedBouts, droppedDuels, type LiveTournament } from '../../tournament/state.ts';
import { boutView, nameOfRound, type TournamentViewer } from '../../tournament/view.ts';
import { ApiError } from '../api-error.ts';
import type { Database } from '../database/database.ts';
import type { Channels } from '../discord/channels.ts';
import type { Outbox } from '../discord/outbox.ts';
import type { AutoPlayers } from '../duels/auto-players.ts';
import { planOf } from '../duels/plan.ts';
import type { Room } from '../duels/room.ts';
import type { Rooms } from '../duels/rooms.ts';
import { peopleAwaited } from '../duels/turns.ts';
import { newId } from '../secrets.ts';
import type { Requester, Solvers } from '../solvers/solvers.ts';
import { farewell, newsOf } from './news.ts';
import { deleteTournament, type HostedTournament, loadTournament, storeTournament } from './store.ts';

const KEPT_IN_MEMORY = 100;

interface Needs {
  readonly db: Database;
  readonly rooms: Rooms;
  readonly channels: Channels;
  readonly outbox: Outbox;
  readonly solvers: Solvers;
  readonly autoPlayers: AutoPlayers;
}

/** Who acts for this actor of a bout. */
export function holderOf({ sides, hers }: BoutOf, actor: Actor): TournamentViewer {
  return actor === 'gm' || actor === hers ? 'gm' : sides[actor];
}

/** Every hosted tournament. A change to one is stored in the same write as the duels that it opens, drops or follows from. */
export class Tournaments {
  private readonly needs: Needs;
  private readonly loaded = new QuickLRU<string, HostedTournament>({ maxSize: KEPT_IN_MEMORY });

  constructor(needs: Needs) {
    this.needs = needs;
    needs.rooms.follow((before, after) => this.follow(before, after));
  }

  find(id: string): HostedTournament | null {
    const { db } = this.needs;
    const hosted = this.loaded.get(id) ?? db.read(() => loadTournament(db, id));
    if (hosted) this.loaded.set(id, hosted);
    return hosted;
  }

  /** A tournament's links open its bouts too. An entrant who is not in one watches it. */
  roleIn({ tournament, sides }: BoutOf, hash: string): Viewer | undefined {
    const holder = this.find(tournament)?.passes.get(hash);
    return typeof holder === 'number' ? (SEATS.find((seat) => sides[seat] === holder) ?? 'audience') : holder;
  }

  /** The duels that wait for this link. */
  turnsOf({ live }: HostedTournament, viewer: TournamentViewer): HostedView['turns'] {
    const duels = live.entrants.flatMap(({ isPlayer }, entrant) => {
      const place = isPlayer && (viewer === 'gm' || viewer === entrant) && nextPlace(live, entrant);
      return (place && boutAt(live, place)?.duels.at(-1)?.id) || [];
    });
    return [...new Set(duels)].flatMap((id) => {
      const room = this.needs.rooms.find(id);
      const bout = room?.plan.bout;
      const actor = bout && peopleAwaited(room.duel).find((each) => holderOf(bout, each) === viewer);
      const due = actor && room.deadlines[actor]?.due;
      return actor
        ? {
            duel: id,
            title: titleOfBout(boutView(live, bout.place)),
            due: due ? new Date(due).toISOString() : null,
          }
        : [];
    });
  }

  runnerOf(id: string, requester: Requester): TournamentRunner {
    const { solvers } = this.needs;
    const stored = (): HostedTournament => {
      const hosted = this.find(id);
      if (hosted) return hosted;
      throw new ApiError('no-access', 'The tournament has been deleted.', 'missing');
    };
    return new TournamentRunner({
      random: secureRandom,
      newId,
      current: () => stored().live,
      commit: (live, opened) => this.advance(stored(), live, opened ? [opened] : []),
      fight: (request, seed) => solvers.run(requester, id, 'fight', [request, seed]),
      // One client may not have all the server's solvers.
      threads: Math.min(2, availableParallelism()),
      solveSome: (requests, milliseconds) => solvers.run(requester, id, 'solve', [requests, milliseconds]),
      titleChances: (live, solved) => solvers.run(requester, id, 'forecast', [live, solved]),
    });
  }

  store(before: HostedTournament | null, next: HostedTournament): void {
    const { db, rooms } = this.needs;
    db.write(() => {
      storeTournament(db, before, next);
      db.afterwards(() => this.loaded.set(next.id, next));
      // A link that has been replaced must lose its streams.
      if (before && before.passes !== next.passes) db.afterwards(() => rooms.announce());
    });
  }

  /** Shuts out whoever holds a link, with the Discord id and the standing orders that were given through it. */
  replaceLink(hosted: HostedTournament, holder: TournamentViewer, hash: string): void {
    const { db, rooms, channels } = this.needs;
    const { id, live } = hosted;
    const passes = new Map([...hosted.passes].filter(([, each]) => each !== holder)).set(hash, holder);
    const place = typeof holder === 'number' && nextPlace(live, holder);
    const room = rooms.find((place && boutAt(live, place)?.duels.at(-1)?.id) || '');
    const seat = SEATS.find((each) => room?.plan.bout?.sides[each] === holder);
    db.write(() => {
      this.store(hosted, { ...hosted, passes });
      channels.forget(id, holder);
      if (room && seat) rooms.change(room, { orders: { ...room.orders, [seat]: null } });
    });
  }

  /** Players' bouts open as soon as they are due, so that nobody waits for a tap. */
  advance(before: HostedTournament, next: LiveTournament, given: readonly OpenedDuel[] = []): void {
    const { db, rooms, channels, outbox, autoPlayers } = this.needs;
    const opened = [...given];
    let live = next;
    for (const [entrant, { isPlayer }] of next.entrants.entries()) {
      const place = isPlayer && nextPlace(live, entrant);
      if (!place || statusAt(live, place) !== 'ready') continue;
      const id = newId();
      opened.push({ id, place, duel: startDuel(setupAt(live, place)) });
      live = withDuel(live, place, id);
    }
    db.write(() => {
      this.store(before, { ...before, live });
      for (const id of changedBouts(before.live, live).flatMap(droppedDuels)) rooms.delete(id);
      for (const [id, notice] of overrulings(before.live, live)) {
        const room = rooms.find(id);
        if (room?.duel) rooms.change(room, { duel: apply(room.duel, notice) });
      }
      if (channels.find(before.id).isOn) outbox.add(before.id, newsOf(before.live, live));
      for (const { id, place, duel } of opened) {
        const sides = pair((seat) => boutAt(live, place)?.sides[seat] ?? -1);
        const bout = {
          tournament: before.id,
          place,
          sides,
          hers: SEATS.find((seat) => !live.entrants[sides[seat]]?.isPlayer),
          title: `${live.plan.title}: ${nameOfRound(live, place.round)}`,
        };
        rooms.create(
          id,
          { ...planOf(duel), gm: true, turnSeconds: before.turnSeconds ?? undefined, bout },
          { duel },
        );
        db.afterwards(() => autoPlayers.wake(id));
      }
    });
  }

  delete({ id, live }: HostedTournament): void {
    const { db, rooms, outbox } = this.needs;
    db.write(() => {
      for (const duel of live.rounds.flat().flatMap((bout) => bout?.duels ?? [])) rooms.delete(duel.id);
      outbox.close(id, farewell(live));
      deleteTournament(db, id);
      db.afterwards(() => this.loaded.delete(id));
    });
  }

  /** A duel's result flows into its bracket. */
  private follow(before: Room, { id, plan: { bout }, duel }: Room): void {
    const hosted = bout && before.duel && duel !== before.duel && this.find(bout.tournament);
    if (!hosted || !duel) return;
    const isUntouched = (later: string): boolean => {
      const { log = [], result } = this.needs.rooms.find(later)?.duel ?? {};
      return !result && lastByHand(log) < 0;
    };
    const next = afterMoveIn(hosted.live, { id, place: bout.place, duel }, secureRandom, isUntouched);
    if (next === hosted.live) return;
    this.advance(hosted, next);
    if (this.needs.channels.find(hosted.id).isOn)
      this.needs.outbox.add(hosted.id, [{ duel: hosted.id, actor: 'gm' }]);
  }
}
