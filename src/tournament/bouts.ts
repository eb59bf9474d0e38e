import { Refusal } from '../common/refusal.ts';
import type { Random } from '../dice/random.ts';
import { type Pair, pair, SEATS } from '../game/seat.ts';
import type { Player } from '../game/setup.ts';
import type { SetupRequest } from '../referee/setup.ts';
import { ifUndecided } from '../referee/setup.ts';
import { rulesNamed } from '../rules/index.ts';
import { sheetNow, whyOut } from './carried.ts';
import { dueAt, emptyRounds, placesAfter, placesIn, seedOf } from './draw.ts';
import type { TournamentPlan } from './plan.ts';
import {
  type Bout,
  type BoutPlace,
  type BoutResult,
  boutAt,
  type DuelOutcome,
  type LiveTournament,
  withBout,
} from './state.ts';

/** A bout that is drawn this often goes by lot. */
export const MOST_DUELS = 3;

export const STATUSES = ['waiting', 'ready', 'under-way', 'undecided', 'settled'] as const;

/** An `undecided` bout waits for the game master's word. */
export function statusAt(live: LiveTournament, place: BoutPlace): (typeof STATUSES)[number] {
  const bout = boutAt(live, place);
  if (bout?.result) return 'settled';
  const last = bout?.duels.at(-1);
  if (!last) return dueAt(live, place) ? 'ready' : 'waiting';
  if (!last.outcome) return 'under-way';
  return live.plan.draws === 'again' && !last.outcome.adjourned ? 'ready' : 'undecided';
}

export function started(live: LiveTournament, seeds: readonly number[]): LiveTournament {
  const drawn = { ...live, seeds, rounds: emptyRounds(live, seeds.length) };
  return settled(drawn, placesIn(drawn, 0));
}

/** Gives the result of every bout, from these on, that cannot be fought. */
export function settled(from: LiveTournament, places: readonly BoutPlace[]): LiveTournament {
  let live = from;
  const queue = [...places];
  for (const place of queue) {
    const sides = statusAt(live, place) === 'ready' && dueAt(live, place);
    const result = sides && unfought(live, sides);
    if (!result) continue;
    live = withBout(live, place, { sides, duels: boutAt(live, place)?.duels ?? [], result });
    queue.push(...placesAfter(live, place));
  }
  return live;
}

function unfought(live: LiveTournament, sides: Pair<number | null>): BoutResult | null {
  const able = SEATS.filter((seat) => sides[seat] !== null && !whyOut(live, sides[seat]));
  if (sides.a === null || sides.b === null)
    return { winner: SEATS.find((seat) => sides[seat] !== null) ?? null, by: 'bye' };
  return able.length < 2 ? { winner: able[0] ?? null, by: 'walkover' } : null;
}

/** What a bout's last duel settles, if anything. `live` holds the bout, so that its wounds and deaths count. */
export function resultOf(live: LiveTournament, { sides, duels }: Bout, random: Random): BoutResult | null {
  const outcome = duels.at(-1)?.outcome;
  const { draws } = live.plan;
  if (!outcome || outcome.adjourned) return null;
  if (outcome.winner || draws === 'half') return { winner: outcome.winner, by: 'duel' };
  const seeds = pair((seat) => seedOf(live, sides[seat] ?? -1) ?? 0);
  const isByLot = draws === 'lot' || (draws === 'again' && duels.length >= MOST_DUELS);
  return (
    unfought(live, sides) ??
    (isByLot
      ? { winner: random() < 0.5 ? 'a' : 'b', by: 'lot' }
      : draws === 'seed'
        ? { winner: seeds.a < seeds.b ? 'a' : 'b', by: 'seed' }
        : null)
  );
}

/** The two who are to fight a duel here now. It throws unless there are two. */
export function fightersAt(live: LiveTournament, place: BoutPlace): Pair<number> {
  const status = statusAt(live, place);
  const { a = null, b = null } = (status === 'ready' && dueAt(live, place)) || {};
  if (a !== null && b !== null) return { a, b };
  throw new Refusal(
    'out-of-turn',
    status === 'waiting'
      ? 'That bout waits on an earlier one.'
      : 'That bout has been opened or settled already.',
  );
}

export function hasPlayer({ entrants }: LiveTournament, sides: Pair<number | null | undefined>): boolean {
  return SEATS.some((seat) => entrants[sides[seat] ?? -1]?.isPlayer);
}

/** What every bout's set-up has in common. */
export function conditionsOf({
  rules,
  terms,
  options,
  undecided,
  from,
  armored,
}: TournamentPlan): Omit<SetupRequest, 'sheets'> {
  const usual = ifUndecided(rulesNamed(rules), terms === 'death' ? 'fight' : 'resheathe');
  return { rules, terms, options, from, undecided: undecided ?? usual, armored: pair(() => armored) };
}

/** A bout keeps its secrets even between the game master's own entrants, since anyone may read its story. */
export function setupAt(live: LiveTournament, place: BoutPlace): SetupRequest {
  const { plan, entrants } = live;
  const sides = fightersAt(live, place);
  const gm = hasPlayer(live, sides);
  const hers = plan.gmPlays === 'person' && !gm ? 'master' : plan.gmPlays;
  const players = pair((seat): Player => (entrants[sides[seat]]?.isPlayer ? 'person' : hers));
  return {
    ...conditionsOf(plan),
    sheets: pair((seat) => sheetNow(live, sides[seat])),
    gm,
    usualReward: true,
    players,
    openDice: plan.openDice,
    realDice: pair((seat) => plan.realDice && players[seat] === 'person'),
  };
}

export function withDuel(live: LiveTournament, place: BoutPlace, id: string): LiveTournament {
  const duels = [...(boutAt(live, place)?.duels ?? []), { id, outcome: null }];
  return withBout(live, place, { sides: fightersAt(live, place), duels, result: null });
}

export function outcomeIn(
  live: LiveTournament,
  place: BoutPlace,
  id: string,
): DuelOutcome | null | undefined {
  return boutAt(live, place)?.duels.find((duel) => duel.id === id)?.outcome;
}
