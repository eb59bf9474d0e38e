import { pair, SEATS } from '../../game/seat.ts';
import { over } from '../ceremony/reward.ts';
import { type Duel, restartDuel } from '../duel.ts';
import { type History, movesInForce, notUndone, numbersAfter } from '../log.ts';
import type { DuelState, Result } from '../state.ts';
import { whyOutdated } from './outdated.ts';
import type { DuelRecord } from './record.ts';
import { replayed, replayedAsRecorded } from './replay.ts';
import { playedAgain } from './rewind.ts';

export interface Restored {
  readonly duel: Duel;
  /** Says that the duel is outdated, if it is. */
  readonly warning: string | null;
}

/** A saved duel with its own story and state, whatever has become of the rules. */
export function restore(record: DuelRecord): Restored {
  const { opening, log, result, shelved } = record;
  const moves = notUndone(log);
  let played = restartDuel(record.setup);
  for (const move of moves) {
    const next = replayedAsRecorded(played, move);
    if (!next) break;
    played = next;
  }
  const duel = { ...played, opening, log, ...(shelved?.length && { shelved }), numbers: numbersAfter(log) };
  const rest = moves.slice(played.log.length);
  if (!rest.length && endsAlike(played, record)) return { duel, warning: null };
  const outdated = {
    follow: played.log.length,
    fit: playedAgain(played, rest).log.length - played.log.length,
    now: (rest[0] && replayed(played, rest[0])?.log.at(-1)?.events) ?? [],
  };
  const asTold = { ...duel, result, state: stateAsTold(played.state, record), prompts: [], outdated };
  return { duel: asTold, warning: whyOutdated(asTold) };
}

/** A duel that now waited for something else might roll a die that nobody had called for. */
function endsAlike(played: Duel, { result, state }: DuelRecord): boolean {
  const ending = (ended: Result | null, waiting: readonly { actor: string; topic: string }[]): string =>
    JSON.stringify([
      ended && [ended.winner, ended.dead, SEATS.map((seat) => ended.awards[seat])],
      waiting.map(({ actor, topic }) => [actor, topic]),
    ]);
  return ending(played.result, played.prompts) === ending(result, state?.waiting ?? played.prompts);
}

/** `played` is the state after the last move that follows. It fills in whatever the record does not hold. */
function stateAsTold(played: DuelState, record: DuelRecord): DuelState {
  const { duelists, waiting: _, ...saved } = record.state ?? { duelists: duelistsAsTold(played, record) };
  return {
    ...played,
    ...saved,
    duelists: pair((seat) => ({ ...played.duelists[seat], ...duelists[seat] })),
    // No rule has anything to ask or offer in this phase, so it serves an unfinished duel too.
    phase: over(record.result),
  };
}

function duelistsAsTold({ duelists }: DuelState, { log }: History): DuelState['duelists'] {
  const moves = movesInForce(log);
  const events = moves.flatMap((move) => move.events);
  return pair((seat) => ({
    ...duelists[seat],
    sheet: { ...duelists[seat].sheet, ...moves.at(-1)?.stats?.[seat] },
    dead: events.some((event) => event.kind === 'death' && event.seat === seat),
  }));
}
