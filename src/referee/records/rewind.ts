import { Refusal } from '../../common/refusal.ts';
import { apply } from '../apply.ts';
import { type Duel, restartDuel } from '../duel.ts';
import { type LogEntry, notUndone, numbersAfter } from '../log.ts';
import { replayed, sameCourse, sameDice } from './replay.ts';

/** Both go back to the last move that follows. `keep` then makes the later moves again, as far as they fit. */
export const WAYS_ON = ['keep', 'back'] as const;

export type WayOn = (typeof WAYS_ON)[number];

/** The ways in which a duel can go on, the one that keeps the most dice first. Only an outdated, unfinished one has any. */
export function waysOn({ outdated, result }: Duel): WayOn[] {
  return outdated && !result ? WAYS_ON.filter((way) => way === 'back' || outdated.fit > 0) : [];
}

/** Brings an outdated duel under today's rules. What is taken back stays in its story, struck out. */
export function rewind(duel: Duel, way: WayOn): Duel {
  const { outdated, setup, opening, shelved } = duel;
  if (!outdated || !waysOn(duel).length)
    throw new Refusal('out-of-turn', 'This duel is not waiting to be told where it goes on from.');
  const moves = notUndone(duel.log);
  const [stay, later] = [moves.slice(0, outdated.follow), moves.slice(outdated.follow)];
  const again = way === 'keep' ? later.slice(0, outdated.fit) : [];
  const text = `A rule has changed, and the duel goes on under today's rules.${fateOf(later, again)}`;
  const log = [
    ...duel.log,
    {
      input: { type: 'notice', text },
      events: [{ kind: 'rewind', tone: 'ruling', text }],
      backTo: stay.length,
    } as const,
  ];
  const played = stay.reduce(
    (before, { input }) => apply(before, { ...input, prompt: undefined }),
    restartDuel(setup),
  );
  return playedAgain(
    { ...played, opening, log, ...(shelved && { shelved }), numbers: numbersAfter(log) },
    again,
  );
}

/** Makes recorded moves again, until one does not fit, or one has turned the duel from the course that the next assumed. */
export function playedAgain(from: Duel, moves: readonly LogEntry[]): Duel {
  let duel = from;
  for (const move of moves) {
    const next = replayed(duel, move);
    const now = next?.log.at(-1);
    if (!next || !now || !sameDice(move, now)) break;
    duel = next;
    if (!sameCourse(move, now)) break;
  }
  return duel;
}

function fateOf(later: readonly LogEntry[], again: readonly LogEntry[]): string {
  if (!later.length) return '';
  if (!again.length) return ' All from where the change first mattered is taken back, and played afresh.';
  return ' All from where the change first mattered is told again, with the choices and dice that still fit.';
}
