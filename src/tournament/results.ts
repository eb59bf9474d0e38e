import * as z from 'zod/mini';
import { Refusal } from '../common/refusal.ts';
import type { Random } from '../dice/random.ts';
import { SEATS, type Seat } from '../game/seat.ts';
import { outcomeIn, resultOf, settled } from './bouts.ts';
import { sheetNow, whyOut } from './carried.ts';
import {
  dueAt,
  isKnockOut,
  nextPlace,
  pathOf,
  placeNamed,
  placesAfter,
  placesIn,
  seedOf,
  sidesAt,
} from './draw.ts';
import { entrantAt } from './entry.ts';
import {
  type Bout,
  type BoutChange,
  type BoutPlace,
  type BoutResult,
  boutAt,
  changedBouts,
  type DuelOutcome,
  droppedDuels,
  isHers,
  isWalkover,
  type LiveTournament,
  winnerOf,
  withBout,
} from './state.ts';

// Results as they come in, and as the game master changes them.

const bout = z.string().check(z.describe('Such as "2-3", the third bout of the second round'));
const entrant = z.int().check(z.describe('A place in the list of entrants, from 0'));

export const decisionSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('result'), bout, winner: z.nullable(z.enum(SEATS)) }),
  z.strictObject({ type: z.literal('reopen'), bout }),
  z.strictObject({ type: z.literal('withdraw'), entrant }),
  z.strictObject({ type: z.literal('reinstate'), entrant }),
]);

export type GmDecision = z.infer<typeof decisionSchema>;

function isSame(one: unknown, two: unknown): boolean {
  return JSON.stringify(one) === JSON.stringify(two);
}

/** The tournament once one of its duels has this outcome, or has none again. The game master's own result stands. */
export function withOutcome(
  live: LiveTournament,
  place: BoutPlace,
  id: string,
  outcome: DuelOutcome | null,
  random: Random,
): LiveTournament {
  const [old, known] = [boutAt(live, place), outcomeIn(live, place, id)];
  if (!old || known === undefined || isSame(known, outcome)) return live;
  const earlier = old.duels.slice(
    0,
    old.duels.findIndex((duel) => duel.id === id),
  );
  const bout = { ...old, duels: [...earlier, { id, outcome }] };
  const result =
    isHers(old) && old.result
      ? outcome
        ? byHerWord(live, bout, old.result.winner)
        : old.result
      : resultOf(withBout(live, place, bout), bout, random);
  return revised(live, [place], { ...bout, result });
}

export function decided(live: LiveTournament, decision: GmDecision): LiveTournament {
  if (decision.type === 'withdraw') return withdrawn(live, decision.entrant);
  if (decision.type === 'reinstate') return reinstated(live, decision.entrant);
  const place = placeNamed(live, decision.bout);
  return revised(live, [place], decision.type === 'result' ? ruled(live, place, decision.winner) : null);
}

function ruled(live: LiveTournament, place: BoutPlace, winner: Seat | null): Bout {
  const old = boutAt(live, place);
  const sides = old?.sides ?? dueAt(live, place);
  if (!sides) throw new Refusal('out-of-turn', 'That bout waits on an earlier one.');
  if (sides.a === null || sides.b === null) throw new Refusal('bad-ruling', 'A bye has no result to enter.');
  if (!winner && isKnockOut(live)) throw new Refusal('bad-ruling', 'In a knock-out, a bout needs a winner.');
  if (old?.result?.winner === winner) return old;
  const bout = { sides, duels: old?.duels.filter(({ outcome }) => outcome) ?? [], result: null };
  const result = byHerWord(live, bout, winner);
  const wasContested = !isKnockOut(live) && old?.result && !isWalkover(old);
  for (const seat of result.by === 'duel' ? [] : winner ? [winner] : SEATS) {
    const entrant = sides[seat] ?? -1;
    const out = whyOut(live, entrant, place.round);
    if (out && !(out === 'withdrawn' && wasContested))
      throw new Refusal('bad-ruling', `${entrantAt(live, entrant).name} ${CANNOT_WIN[out]}`);
  }
  return { ...bout, result };
}

const CANNOT_WIN = {
  dead: 'died in an earlier bout. Correct that one first.',
  withdrawn: 'has withdrawn, and so must be reinstated first.',
  'too hurt to fight': 'was too hurt to fight after an earlier bout. Correct that one first.',
};

/** Where her word is what the duel gave, the duel stands, with all that it did. */
function byHerWord({ plan }: LiveTournament, { duels }: Bout, winner: Seat | null): BoutResult {
  const outcome = duels.at(-1)?.outcome;
  const isDecisive = outcome && !outcome.adjourned && (outcome.winner || plan.draws === 'half');
  if (isDecisive && outcome.winner === winner) return { winner, by: 'duel' };
  return { winner, by: outcome?.winner ? 'correction' : 'ruling' };
}

function withdrawn(live: LiveTournament, entrant: number): LiveTournament {
  const out = {
    ...live,
    entrants: live.entrants.with(entrant, { ...entrantAt(live, entrant), withdrawn: true }),
  };
  const place = nextPlace(live, entrant);
  return place ? revised(out, [place], null) : out;
}

function reinstated(live: LiveTournament, entrant: number): LiveTournament {
  const { withdrawn: _, ...own } = entrantAt(live, entrant);
  if (live.seeds && seedOf(live, entrant) === undefined)
    throw new Refusal('bad-ruling', `The draw was made without ${own.name}.`);
  const back = { ...live, entrants: live.entrants.with(entrant, own) };
  const forfeited = pathOf(live, entrant).filter((place) => {
    const bout = boutAt(live, place);
    return bout && isWalkover(bout) && winnerOf(bout) !== entrant;
  });
  return revised(back, forfeited, null);
}

/** These bouts are replaced. Later ones are undone if they would have had other duelists, or in another state. */
function revised(before: LiveTournament, places: readonly BoutPlace[], bout: Bout | null): LiveTournament {
  let live = before;
  const reopened: BoutPlace[] = [];
  const touched = new Set<number | null>();
  const replace = (place: BoutPlace, next: Bout | null): void => {
    const old = boutAt(before, place);
    // A bout that had no duel can matter to another only by when it is settled.
    const matters = isKnockOut(live) || mayWear(live) || old?.duels.length;
    if (matters && (old?.result || !places.includes(place)))
      touched.add(old?.sides.a ?? null).add(old?.sides.b ?? null);
    live = withBout(live, place, next);
    reopened.push(place);
  };
  for (const round of live.rounds.keys()) {
    for (const later of touched.size ? placesIn(live, round) : []) {
      const { sides } = boutAt(live, later) ?? {};
      if (!sides || !(isKnockOut(live) || touched.has(sides.a) || touched.has(sides.b))) continue;
      if (!isSame(groundsAt(before, later), groundsAt(live, later))) replace(later, null);
    }
    for (const place of places.filter((each) => each.round === round)) replace(place, bout);
  }
  return settled(live, [...reopened, ...places.flatMap((place) => placesAfter(live, place))]);
}

function mayWear({ plan }: LiveTournament): boolean {
  return plan.carry.length > 0 || plan.terms === 'death';
}

/** All that a bout rests on: who fights it, in what state, and any earlier bout that could yet change that. */
function groundsAt(live: LiveTournament, place: BoutPlace): unknown {
  return Object.values(sidesAt(live, place)).map((side) =>
    typeof side === 'number'
      ? [
          side,
          sheetNow(live, side, place.round),
          mayWear(live) && (nextPlace(live, side)?.round ?? place.round) < place.round,
        ]
      : `${side}`,
  );
}

/** The bouts in which a change loses a duel, or a result that was entered. Byes and walkovers come back by themselves. */
export function losses(before: LiveTournament, after: LiveTournament): BoutChange[] {
  return changedBouts(before, after).filter(
    (change) =>
      droppedDuels(change).length ||
      (isHers(change.before) && !isHers(change.after) && change.after?.result?.by !== 'duel'),
  );
}
