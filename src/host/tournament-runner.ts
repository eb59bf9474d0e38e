import QuickLRU from 'quick-lru';
import type { Chances } from '../analysis/chances.ts';
import { MOST_PAIRED } from '../analysis/court/tournament.ts';
import { range, sum } from '../common/lists.ts';
import { Refusal } from '../common/refusal.ts';
import type { Random } from '../dice/random.ts';
import { type Duel, startDuel } from '../referee/duel.ts';
import type { Input } from '../referee/input.ts';
import type { SetupRequest } from '../referee/setup.ts';
import { lossLine, overrulingLine } from '../text/bracket.ts';
import { conditionsOf, setupAt, started, statusAt, withDuel } from '../tournament/bouts.ts';
import { outcomeOf } from '../tournament/carried.ts';
import { stillFighting } from '../tournament/chances.ts';
import { placeNamed } from '../tournament/draw.ts';
import { starters } from '../tournament/entry.ts';
import { decided, type GmDecision, losses, withOutcome } from '../tournament/results.ts';
import {
  type BoutPlace,
  boutId,
  changedBouts,
  droppedDuels,
  type LiveTournament,
} from '../tournament/state.ts';
import { type Strengths, strengthsOf } from '../tournament/strengths.ts';

/** A duel that a bout has just been given. */
export interface OpenedDuel {
  readonly id: string;
  readonly place: BoutPlace;
  readonly duel: Duel;
}

/** What a front end lends to a tournament. */
export interface TournamentStore {
  readonly random: Random;
  newId(): string;
  /** The tournament as it is stored. */
  current(): LiveTournament;
  /** Stores it with any new duel, deletes the duels that it has dropped, and adds its `overrulings` to their stories. */
  commit(next: LiveTournament, opened?: OpenedDuel): Promise<unknown> | unknown;
  /** On another thread, so its dice come from a seed. */
  fight(request: SetupRequest, seed: number): Promise<Duel>;
  /** How many of these it can have at work at once. */
  readonly threads: number;
  solveSome(requests: readonly SetupRequest[], milliseconds: number): Promise<Chances[]>;
  titleChances(live: LiveTournament, solved: readonly Chances[]): Promise<number[]>;
}

/** The share of some solving that is done. Below 1, ask again. */
export interface SolvingProgress {
  readonly done: number;
}

export interface TitleChances extends SolvingProgress {
  /** By entrant, once it is done. */
  readonly chances: readonly number[] | null;
  /** The field is too large to solve every pairing, so they come from a rating of each entrant. */
  readonly isRough: boolean;
}

export interface UndoneBout {
  readonly bout: string;
  readonly text: string;
}

const SOLVING_MS = 1000;
const SENT_TO_SOLVE = 200;

const solved = new QuickLRU<string, Chances>({ maxSize: 5000 });

/** Does the game master's bidding in a tournament, on one device or on a server. */
export class TournamentRunner {
  private readonly storage: TournamentStore;

  constructor(storage: TournamentStore) {
    this.storage = storage;
  }

  /** Makes the draw, once any solving that the seeding needs is done. */
  async start(): Promise<SolvingProgress> {
    const { storage } = this;
    const live = storage.current();
    const field = starters(live);
    const { seeding } = live.plan;
    const strengths = strengthsOf(live, seeding === 'strength' ? field : []);
    const { done, known } = await this.solve(live, strengths);
    if (!known || storage.current().entrants !== live.entrants) return { done: Math.min(done, 0.99) };
    starters(storage.current());
    const beats = strengths.beats(known);
    const merits = live.entrants.map((_, entrant) =>
      seeding === 'lot' ? storage.random() : sum(field.map((rival) => beats(entrant, rival))),
    );
    await storage.commit(
      started(
        live,
        field.toSorted((x, y) => (merits[y] ?? 0) - (merits[x] ?? 0)),
      ),
    );
    return { done };
  }

  /** Fights a bout between the game master's entrants to its result, or opens a player's. Asking twice does it once. */
  async play(bout: string): Promise<void> {
    const { storage } = this;
    const place = placeNamed(storage.current(), bout);
    const due = (): SetupRequest | null =>
      statusAt(storage.current(), place) === 'ready' ? setupAt(storage.current(), place) : null;
    if (statusAt(storage.current(), place) === 'waiting')
      throw new Refusal('out-of-turn', 'That bout waits on an earlier one.');
    for (let request = due(); request; request = due()) {
      const duel = request.gm
        ? startDuel(request)
        : await storage.fight(request, Math.floor(storage.random() * 2 ** 32));
      if (JSON.stringify(due()) !== JSON.stringify(request)) continue;
      const [live, id] = [storage.current(), storage.newId()];
      const next = withOutcome(
        withDuel(live, place, id),
        place,
        id,
        outcomeOf(live.plan, duel),
        storage.random,
      );
      await storage.commit(next, { id, place, duel });
    }
  }

  undoes(decision: GmDecision): UndoneBout[] {
    const live = this.storage.current();
    return undoingIn(live, decided(live, decision));
  }

  /** `undoing` names the bouts that she has been told of. If it would undo any other, it is refused. */
  async decide(decision: GmDecision, undoing: readonly string[]): Promise<void> {
    const live = this.storage.current();
    const next = decided(live, decision);
    const untold = undoingIn(live, next).filter(({ bout }) => !undoing.includes(bout));
    if (untold.length)
      throw new Refusal(
        'would-undo',
        `Nothing was changed, since that would undo more. ${untold
          .slice(0, 5)
          .map(({ text }) => text)
          .join(' ')}`,
      );
    await this.storage.commit(next);
  }

  async chances(): Promise<TitleChances> {
    const live = this.storage.current();
    if (!live.seeds) throw new Refusal('out-of-turn', 'There are no chances until the draw is made.');
    const field = stillFighting(live);
    const { done, known } = await this.solve(live, strengthsOf(live, field));
    const chances = known ? await this.storage.titleChances(live, known) : null;
    return { done, chances, isRough: field.length > MOST_PAIRED };
  }

  /** Solves for a moment, and remembers it, so that no one question takes long. */
  private async solve(
    live: LiveTournament,
    { pairings }: Strengths,
  ): Promise<SolvingProgress & { known?: Chances[] }> {
    const wanted = pairings.map((sheets) => {
      const request = { ...conditionsOf(live.plan), sheets };
      return { request, key: JSON.stringify(request) };
    });
    const next = wanted.filter(({ key }) => !solved.get(key)).slice(0, SENT_TO_SOLVE);
    const { threads } = this.storage;
    const shares = range(0, Math.min(threads, next.length) - 1).map((thread) =>
      next.filter((_, at) => at % threads === thread),
    );
    await Promise.all(
      shares.map(async (share) => {
        const answers = await this.storage.solveSome(
          share.map(({ request }) => request),
          SOLVING_MS,
        );
        for (const [at, chances] of answers.entries()) solved.set(share[at]?.key ?? '', chances);
      }),
    );
    const known = wanted.flatMap(({ key }) => solved.get(key) ?? []);
    return known.length < wanted.length ? { done: known.length / wanted.length } : { done: 1, known };
  }
}

/** The notices that a change puts in the stories of its bouts' duels, by each duel's id. */
export function overrulings(before: LiveTournament, after: LiveTournament): [duel: string, notice: Input][] {
  return changedBouts(before, after).flatMap((change) => {
    const [duel, text] = [change.after?.duels.at(-1), overrulingLine(after, change)];
    const isSameDuel = duel?.outcome === change.before?.duels.find(({ id }) => id === duel?.id)?.outcome;
    return duel && text && isSameDuel ? [[duel.id, { type: 'notice', text }]] : [];
  });
}

function undoingIn(live: LiveTournament, next: LiveTournament): UndoneBout[] {
  return losses(live, next).map((change) => ({ bout: boutId(change.place), text: lossLine(live, change) }));
}

/** The tournament after a move in one of its duels. A move that would undo a later bout is refused, unless that `isUntouched`. */
export function afterMoveIn(
  live: LiveTournament,
  { id, place, duel }: OpenedDuel,
  random: Random,
  isUntouched: (duel: string) => boolean,
): LiveTournament {
  const next = withOutcome(live, place, id, outcomeOf(live.plan, duel), random);
  const lost = losses(live, next).find((change) => {
    const dropped = droppedDuels(change);
    return !dropped.length || !dropped.every(isUntouched);
  });
  if (!lost) return next;
  throw new Refusal(
    'would-undo',
    "Later duels rest on this one's result. Correct the bout from the tournament's page, which says what that undoes.",
  );
}
