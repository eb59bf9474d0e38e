import { roundName } from '../analysis/court/tournament.ts';
import { runningStats } from '../game/rule-set.ts';
import { type Pair, pair, type Seat } from '../game/seat.ts';
import { statOf } from '../game/sheet.ts';
import { rulesNamed } from '../rules/index.ts';
import { hasPlayer, type STATUSES, statusAt } from './bouts.ts';
import { sheetNow, whyOut } from './carried.ts';
import { isForThird, isKnockOut, nextPlace, pathOf, placesIn, seedOf, sidesAt } from './draw.ts';
import type { TournamentPlan } from './plan.ts';
import { championOf, isOver, roundInHand, type StandingsRow, standings } from './standings.ts';
import { type BoutPlace, boutAt, boutId, GROUNDS, isWalkover, type LiveTournament } from './state.ts';

/** The game master, the audience, or an entrant's player. */
export type TournamentViewer = 'gm' | 'audience' | number;

/** A tournament as one onlooker may know it. It holds no sheet. */
export interface TournamentView {
  readonly viewer: TournamentViewer;
  readonly plan: TournamentPlan;
  readonly entrants: readonly EntrantView[];
  /** Empty until it starts. A round robin has the bouts of the `round` alone unless `all` are asked for, since it may have thousands. */
  readonly rounds: readonly { readonly name: string; readonly bouts: readonly BoutView[] }[];
  /** The one that was asked for, or else the first that is unfinished. */
  readonly round: number;
  /** For a round robin. */
  readonly standings: readonly StandingsRow[];
  /** A player's next bout, or else their last. */
  readonly yours: BoutView | null;
  readonly isOver: boolean;
  readonly champion: number | null;
}

export interface EntrantView {
  readonly name: string;
  readonly isPlayer: boolean;
  readonly hasSheet: boolean;
  readonly hasBoutLeft: boolean;
  /** From 1. */
  readonly seed: number | null;
  readonly out: ReturnType<typeof whyOut>;
  /** The wounds and points that carry, for the entrant's own player and the game master. */
  readonly carries?: Readonly<Record<string, number>>;
}

/** By `survival`, a drawn duel has left one or both unable to go on. */
export const SHOWN_GROUNDS = [...GROUNDS, 'survival'] as const;

export interface BoutView {
  readonly id: string;
  readonly roundName: string;
  readonly status: (typeof STATUSES)[number];
  /** `null` for nobody, and for someone who is not known yet. */
  readonly names: Pair<string | null>;
  readonly hasPlayer: boolean;
  readonly result: { readonly winner: Seat | null; readonly by: (typeof SHOWN_GROUNDS)[number] } | null;
  readonly duels: readonly string[];
  /** Who died in it. */
  readonly died: Pair<boolean>;
}

export const THIRD_PLACE = 'Third place';

export function nameOfRound(live: LiveTournament, round: number): string {
  return isKnockOut(live) ? roundName(round + 1, live.rounds.length) : `Round ${round + 1}`;
}

export function boutView(live: LiveTournament, place: BoutPlace): BoutView {
  const bout = boutAt(live, place);
  const { sides = sidesAt(live, place), result = null, duels = [] } = bout ?? {};
  return {
    id: boutId(place),
    roundName: isForThird(live, place) ? THIRD_PLACE : nameOfRound(live, place.round),
    status: statusAt(live, place),
    names: pair((seat) => live.entrants[sides[seat] ?? -1]?.name ?? null),
    hasPlayer: hasPlayer(live, sides),
    result: bout && result?.by === 'walkover' && !isWalkover(bout) ? { ...result, by: 'survival' } : result,
    duels: duels.map(({ id }) => id),
    died: pair(
      (seat) => result?.by !== 'correction' && duels.some(({ outcome }) => outcome?.wear[seat].dead),
    ),
  };
}

export function tournamentView(
  live: LiveTournament,
  viewer: TournamentViewer,
  asked?: number | 'all',
): TournamentView {
  const { plan, rounds } = live;
  const round =
    typeof asked === 'number' && rounds[asked]
      ? asked
      : (roundInHand(live) + rounds.length) % (rounds.length || 1);
  const own = typeof viewer === 'number' && (nextPlace(live, viewer) ?? pathOf(live, viewer).at(-1));
  const carried = runningStats(rulesNamed(plan.rules)).filter(({ kind }) =>
    plan.carry.some((each) => each === kind),
  );
  const carriedBy = (entrant: number): EntrantView['carries'] => {
    const sheet = sheetNow(live, entrant);
    return Object.fromEntries(carried.map(({ key, label }) => [label, statOf(sheet, key)]));
  };
  return {
    viewer,
    plan,
    entrants: live.entrants.map(({ name, isPlayer, sheet }, entrant) => ({
      name,
      isPlayer,
      hasSheet: sheet !== null,
      hasBoutLeft: !live.seeds || nextPlace(live, entrant) !== undefined,
      seed: (seedOf(live, entrant) ?? -1) + 1 || null,
      out: whyOut(live, entrant),
      ...(sheet && (viewer === 'gm' || viewer === entrant) && { carries: carriedBy(entrant) }),
    })),
    rounds: rounds.map((_, at) => ({
      name: nameOfRound(live, at),
      bouts:
        isKnockOut(live) || at === round || asked === 'all'
          ? placesIn(live, at).map((place) => boutView(live, place))
          : [],
    })),
    round,
    standings: isKnockOut(live) ? [] : standings(live),
    yours: own ? boutView(live, own) : null,
    isOver: isOver(live),
    champion: championOf(live),
  };
}
