import type { SolvingProgress, TournamentRunner } from '../../host/tournament-runner.ts';
import type { Aftermath } from '../../tournament/aftermath.ts';
import type { TournamentView } from '../../tournament/view.ts';
import { route, setQuery } from '../route.ts';
import { recall, remember } from '../storage/remembered.ts';

/** A tournament as the screens know it, whether it is on this device or on a server. */
export interface TournamentClient extends Pick<TournamentRunner, 'start' | 'play' | 'decide' | 'chances'> {
  readonly id: string;
  readonly view: TournamentView;
  /** The view with every round's bouts. */
  whole(): Promise<TournamentView>;
  aftermath(): Promise<Aftermath[]>;
  /** Where in the roster an entrant came from, if that is known. */
  sourceOf(entrant: number): string | null | undefined;
  undoes(
    ...decision: Parameters<TournamentRunner['undoes']>
  ): Promise<ReturnType<TournamentRunner['undoes']>>;
  /** The page of one of its duels. */
  pathTo(duel: string): string;
  /** A player's bout that is ready, where it does not open by itself. */
  open?(bout: string): Promise<void>;
}

function roundKey(): string {
  return `round.${route.value.path[1]}`;
}

/** The round that the page's address picks, or else the one that this tab last showed, from 0. */
export function askedRound(): number | undefined {
  const round = Number(route.value.query.get('round') ?? recall(roundKey(), '', 'tab'));
  return Number.isInteger(round) && round > 0 ? round - 1 : undefined;
}

export function askForRound(round: string): void {
  remember(roundKey(), round, 'tab');
  setQuery({ round });
}

/** Asks again until the solving is done. */
export async function untilDone<Answer extends SolvingProgress>(
  ask: () => Promise<Answer>,
  onProgress: (done: number) => void,
  signal?: AbortSignal,
): Promise<Answer> {
  for (;;) {
    const answer = await ask();
    signal?.throwIfAborted();
    if (answer.done >= 1) return answer;
    onProgress(answer.done);
  }
}
