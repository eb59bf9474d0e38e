import { expect } from 'vitest';
import * as z from 'zod/mini';
import { seededRandom } from '../../src/dice/random.ts';
import { overrulings, TournamentRunner } from '../../src/host/tournament-runner.ts';
import { apply, Refusal } from '../../src/index.ts';
import { titleChances } from '../../src/tournament/chances.ts';
import { newTournament } from '../../src/tournament/entry.ts';
import { planSchema } from '../../src/tournament/plan.ts';
import { fight, solveSome } from '../../src/tournament/solving.ts';
import { tournamentView } from '../../src/tournament/view.ts';

/** A tournament that is kept in memory, once its draw is made. */
export async function held(entrants, plan = {}, seed = 1) {
  const random = seededRandom(seed);
  const court = {
    live: newTournament(z.parse(planSchema, { rules: 'l5r-1e', gmPlays: 'ordinary', ...plan }), entrants),
    duels: new Map(),
    view: (round) => tournamentView(court.live, 'gm', round),
    bouts: () => court.live.rounds.flatMap((_, round) => court.view(round).rounds[round].bouts),
    ready: () => court.bouts().find(({ status }) => status === 'ready'),
    bout: (id) => court.bouts().find((bout) => bout.id === id),
    decide: (decision) =>
      court.runner.decide(
        decision,
        court.runner.undoes(decision).map(({ bout }) => bout),
      ),
    async playOut() {
      for (let next = court.ready(); next; next = court.ready()) await court.runner.play(next.id);
    },
    async chances() {
      for (;;) {
        const { chances } = await court.runner.chances();
        if (chances) return chances;
      }
    },
  };
  court.runner = new TournamentRunner({
    random,
    newId: () => `duel-${court.duels.size}`,
    current: () => court.live,
    commit(next, opened) {
      for (const [id, notice] of overrulings(court.live, next))
        court.duels.get(id).duel = apply(court.duels.get(id).duel, notice);
      court.live = next;
      if (opened) court.duels.set(opened.id, opened);
    },
    fight: async (request) => fight(request, random),
    threads: 2,
    solveSome: async (...asked) => solveSome(...asked),
    titleChances: async (...asked) => titleChances(...asked),
  });
  while ((await court.runner.start()).done < 1);
  return court;
}

export const wins = (bout, winner) => ({ type: 'result', bout, winner });

/** Plays or rules on a bout, or withdraws or reinstates an entrant. It may be refused, but must not break. */
export async function attempt(court, type, bout, entrant) {
  const decision =
    type === 'reopen' ? { type, bout } : type.length > 1 ? { type, entrant } : wins(bout, type);
  try {
    await (type === 'play' ? court.runner.play(bout) : court.decide(decision));
  } catch (error) {
    expect(error).toBeInstanceOf(Refusal);
  }
}
