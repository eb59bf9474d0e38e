import * as z from 'zod/mini';
import { other, type Pair, SEATS, type Seat } from '../game/seat.ts';
import type { Sheet } from '../game/sheet.ts';
import { pairOf } from '../referee/setup.ts';
import { planSchema, type TournamentPlan } from './plan.ts';

/** A tournament that is being played. It is plain data, and is never changed. Entrants are known by their place in the list. */
export interface LiveTournament {
  readonly plan: TournamentPlan;
  readonly entrants: readonly Entrant[];
  /** The entrants, best seed first, once it has started. */
  readonly seeds: readonly number[] | null;
  /** A bout is `null` until something has happened in it. */
  readonly rounds: readonly (readonly (Bout | null)[])[];
}

export interface Entrant {
  readonly name: string;
  /** A player may bring one later. */
  readonly sheet: Sheet | null;
  readonly isPlayer: boolean;
  readonly withdrawn?: boolean;
}

/** Where a bout is, counting from 0. */
export interface BoutPlace {
  readonly round: number;
  readonly index: number;
}

export interface Bout {
  /** `null` where there is nobody. */
  readonly sides: Pair<number | null>;
  /** More than one, if a drawn duel was fought again. */
  readonly duels: readonly { readonly id: string; readonly outcome: DuelOutcome | null }[];
  readonly result: BoutResult | null;
}

/** What is written over an entrant's sheet for later bouts. */
export type CarriedState = Readonly<Record<string, unknown>>;

export interface DuelOutcome {
  readonly winner: Seat | null;
  readonly adjourned: boolean;
  readonly wear: Pair<CarriedState>;
  /** Where they are not what the two sheets alone would suggest. */
  readonly awards?: Pair<number>;
}

export const GROUNDS = ['duel', 'ruling', 'correction', 'seed', 'lot', 'bye', 'walkover'] as const;

export interface BoutResult {
  readonly winner: Seat | null;
  /** A `correction` overrules the bout's duels, so that nothing carries from them. */
  readonly by: (typeof GROUNDS)[number];
}

const winner = z.nullable(z.enum(SEATS));
const wear = pairOf(z.record(z.string(), z.unknown()));
const bout = z.object({
  sides: pairOf(z.nullable(z.int())),
  duels: z.array(
    z.object({
      id: z.string(),
      outcome: z.nullable(
        z.object({ winner, adjourned: z.boolean(), wear, awards: z.optional(pairOf(z.int())) }),
      ),
    }),
  ),
  result: z.nullable(z.object({ winner, by: z.enum(GROUNDS) })),
});

export const tournamentSchema = z.object({
  plan: planSchema,
  entrants: z.array(
    z.object({
      name: z.string(),
      sheet: z.nullable(z.looseObject({ name: z.string() })),
      isPlayer: z.boolean(),
      withdrawn: z.optional(z.boolean()),
    }),
  ),
  seeds: z.nullable(z.array(z.int())),
  rounds: z.array(z.array(z.nullable(bout))),
});

export function boutAt({ rounds }: LiveTournament, { round, index }: BoutPlace): Bout | null {
  return rounds[round]?.[index] ?? null;
}

export function withBout(
  live: LiveTournament,
  { round, index }: BoutPlace,
  bout: Bout | null,
): LiveTournament {
  return { ...live, rounds: live.rounds.with(round, (live.rounds[round] ?? []).with(index, bout)) };
}

export function winnerOf({ sides, result }: Bout): number | null {
  return result?.winner ? sides[result.winner] : null;
}

export function loserOf({ sides, result }: Bout): number | null {
  return result?.winner ? sides[other(result.winner)] : null;
}

/** Whether its result is the game master's word. */
export function isHers(bout: Bout | null): boolean {
  return bout?.result?.by === 'ruling' || bout?.result?.by === 'correction';
}

/** A bout that was drawn and then left one or both unable to go on is stored on the same grounds, but it was fought. */
export function isWalkover({ result, duels }: Bout): boolean {
  return result?.by === 'walkover' && !duels.length;
}

export function seatOf({ sides }: Bout, entrant: number): Seat | undefined {
  return SEATS.find((seat) => sides[seat] === entrant);
}

/** Such as `2-3`, for the third bout of the second round. */
export function boutId({ round, index }: BoutPlace): string {
  return `${round + 1}-${index + 1}`;
}

export interface BoutChange {
  readonly place: BoutPlace;
  readonly before: Bout | null;
  readonly after: Bout | null;
}

/** The bouts that differ. A round that is the same object is not looked into. */
export function changedBouts(before: LiveTournament, after: LiveTournament): BoutChange[] {
  return after.rounds.flatMap((bouts, round) =>
    bouts === before.rounds[round]
      ? []
      : bouts.flatMap((bout, index) => {
          const old = boutAt(before, { round, index });
          return bout === old ? [] : { place: { round, index }, before: old, after: bout };
        }),
  );
}

/** The ids of the duels that a bout has lost. */
export function droppedDuels({ before, after }: BoutChange): string[] {
  return (before?.duels ?? []).flatMap(({ id }) => (after?.duels.some((duel) => duel.id === id) ? [] : id));
}
