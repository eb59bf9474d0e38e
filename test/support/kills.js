import { deepStrictEqual, equal, ok } from 'node:assert';
import { setTimeout as sleep } from 'node:timers/promises';
import { nextMove, seated, startServer } from './server.js';

const TABLES = 4;

/** Kills the server at a random moment of play, again and again, and checks each time that nothing was lost. */
export async function survivesKills(data, kills, random = Math.random) {
  const limits = ['--limit', 'requests-a-minute=1000000', '--limit', 'duels-an-hour=1000000'];
  const server = await startServer(data, limits);
  const duels = [];
  const playing = Array.from({ length: TABLES }, () => null);

  async function play(table) {
    for (;;) {
      playing[table] ??=
        duels[duels.push({ clients: await seated(server, { terms: 'death' }), acknowledged: [] }) - 1];
      const made = await nextMove(playing[table].clients);
      if (!made) playing[table] = null;
      else {
        equal(made.status, 200, JSON.stringify(made.body));
        playing[table].acknowledged.push(made.move);
      }
    }
  }

  try {
    for (let kill = 0; kill < kills; kill++) {
      const touched = new Set(playing);
      const known = duels.length;
      // Only a lost connection may stop play, and fetch reports that as a TypeError of its own wording.
      const players = playing.map((_, table) =>
        play(table).catch((error) => ok(/fetch failed|terminated/.test(error.message), error)),
      );
      await sleep(100 + 400 * random());
      await server.kill();
      await Promise.all(players);
      Object.assign(server, await startServer(data, limits));

      for (const { clients, acknowledged } of duels.filter(
        (duel, at) => at >= known || touched.has(duel) || kill === kills - 1,
      )) {
        const { log } = (await clients.gm.request('GET', '/record')).body;
        const stored = (move) =>
          log.find(({ input }) => input.by === move.by && input.prompt === move.prompt)?.input;
        for (const move of acknowledged) deepStrictEqual(stored(move), move);
      }
    }
    for (const { clients } of duels) {
      for (let made = await nextMove(clients); made; made = await nextMove(clients)) equal(made.status, 200);
      ok((await clients.a.look()).view.result);
    }
    return {
      duels: duels.length,
      moves: duels.reduce((total, { acknowledged }) => total + acknowledged.length, 0),
    };
  } finally {
    await server.kill();
  }
}
