import { execFileSync } from 'node:child_process';
import { Agent, request } from 'node:http';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { createParser } from 'eventsource-parser';
import Database from 'libsql';
import { startDiscord, webhook } from '../test/support/discord.js';
import { nextMove, seated, startServer, usualAnswer } from '../test/support/server.js';
import { field, hosted } from '../test/support/tournament.js';
import { quantile, report, scratch } from './measure.js';

const LIVE = 1000;
const MOVES_A_SECOND = 100;
const SECONDS = 30;
/** All the load comes from one address. */
const LIMITS = ['requests-a-minute', 'duels-an-hour', 'tournaments-an-hour', 'streams-a-client'].flatMap(
  (name) => ['--limit', `${name}=1000000`],
);

const discord = await startDiscord();
LIMITS.push(...discord.flags);
let channels = 0;
/** Every duel is on a clock, and has a webhook of its own. */
const byPost = () => ({
  turnSeconds: 3600,
  discord: { webhook: webhook(++channels), users: { a: '1', b: '2' } },
});

const agent = new Agent({ keepAlive: true });

function open(client, method, path, body) {
  const headers = { Authorization: `Bearer ${client.secret}`, 'Content-Type': 'application/json' };
  return new Promise((answered, failed) => {
    request(`${client.server.url}api/duels/${client.id}${path}`, { method, headers, agent }, answered)
      .on('error', failed)
      .end(body && JSON.stringify(body));
  });
}

async function send(client, method, path, body) {
  const response = (await open(client, method, path, body)).resume();
  if (response.statusCode !== 200) throw new Error(`${method} ${path} gave ${response.statusCode}`);
}

/** A duel with both duelists and the game master following it. */
async function liveDuel(server) {
  const duel = {
    clients: await seated(server, { terms: 'death', ...byPost() }),
    views: {},
    onView: () => {},
  };
  for (const role of ['a', 'b', 'gm']) {
    await new Promise((first) => {
      const parser = createParser({
        onEvent({ data }) {
          duel.views[role] = JSON.parse(data).view;
          duel.onView();
          first();
        },
      });
      open(duel.clients[role], 'GET', '/stream').then((stream) =>
        stream
          .setEncoding('utf8')
          .on('data', parser.feed)
          .on('error', () => {}),
      );
    });
  }
  return duel;
}

/** From sending a move until the mover's stream and the game master's have both delivered it. */
async function delivered(duel) {
  const [prompt] = duel.views.gm.prompts;
  const before = { ...duel.views };
  const arrival = new Promise((done) => {
    duel.onView = () =>
      duel.views.gm !== before.gm && duel.views[prompt.actor] !== before[prompt.actor] && done();
  });
  const start = performance.now();
  await Promise.all([
    arrival,
    send(duel.clients[prompt.actor], 'POST', '/moves', {
      type: 'answer',
      prompt: prompt.number,
      answer: usualAnswer(prompt),
    }),
  ]);
  return performance.now() - start;
}

/** The barest route that writes: orders for a duel that has not started, which commit one row and tell nobody. */
async function bare(client, index) {
  const start = performance.now();
  await send(client, 'PUT', '/orders', { orders: { otherwise: 'wait', raises: index % 2 } });
  return performance.now() - start;
}

/** Starts work at a steady rate, however long each takes. */
async function atSteadyRate(work) {
  const start = performance.now();
  const times = [];
  for (let index = 0; index < MOVES_A_SECOND * SECONDS; index++) {
    await sleep(Math.max(0, start + (1000 * index) / MOVES_A_SECOND - performance.now()));
    times.push(work(index));
  }
  return Promise.all(times);
}

async function caughtUp() {
  for (let posted = -1; posted < discord.posts.length; await sleep(3000)) posted = discord.posts.length;
}

async function underLoad() {
  const server = await startServer(join(scratch, 'load'), LIMITS);
  try {
    const duels = [];
    while (duels.length < LIVE) duels.push(await liveDuel(server));
    const { id, links } = (await server.request('POST', 'duels', null, { rules: 'l5r-1e', sheets: {} })).body;
    const { secret } = (
      await server.request('POST', `duels/${id}/claim`, links.a, {
        sheet: { name: 'Idle', earth: 2, water: 2, fire: 2, air: 2, void: 2 },
      })
    ).body;
    await caughtUp();
    const floor = quantile(await atSteadyRate((index) => bare({ server, id, secret }, index)), 0.99);
    const moves = quantile(await atSteadyRate((index) => delivered(duels[index % LIVE])), 0.99);
    const megabytes = Number(execFileSync('ps', ['-o', 'rss=', '-p', `${server.child.pid}`])) / 1024;
    report(
      `${LIVE} live duels, 3 streams each, ${MOVES_A_SECOND} moves a second, under 300 MB`,
      `${megabytes.toFixed(0)} MB`,
      megabytes < 300,
    );
    report(
      '99th percentile from move to delivery, within 10× a one-row commit',
      `${(moves / floor).toFixed(1)}× (${moves.toFixed(1)} ms, ${floor.toFixed(1)} ms)`,
      moves <= 10 * floor,
    );
    await caughtUp();
    report(
      'messages posted, none against the schema or a rate limit',
      discord.posts.length,
      !discord.faults.length,
    );
  } finally {
    await server.kill();
  }
}

/** A server whose database holds this many copies of one finished duel. */
async function withFinished(count) {
  const data = join(scratch, `stored-${count}`);
  const first = await startServer(data, LIMITS);
  const clients = await seated(first, { terms: 'death' });
  while (await nextMove(clients));
  await first.kill();
  const db = new Database(join(data, 'duels.sqlite'));
  db.exec(`
    CREATE TEMP TABLE copies AS WITH RECURSIVE n(i) AS (SELECT 2 UNION ALL SELECT i + 1 FROM n WHERE i < ${count}) SELECT hex(randomblob(6)) AS id FROM n;
    INSERT INTO duels SELECT copies.id, created, plan, orders, start, result, state FROM copies, duels;
    INSERT INTO entries SELECT id, number, entry FROM copies CROSS JOIN entries;
    INSERT INTO links SELECT id, hash, role, kind FROM copies, links;`);
  db.close();
  return startServer(data, LIMITS);
}

async function asItGrows() {
  const servers = [await withFinished(1000), await withFinished(10_000)];
  try {
    const times = [[], []];
    for (let round = 0; round < 100; round++) {
      for (const [at, server] of servers.entries()) {
        const duel = await liveDuel(server);
        for (let move = 0; move < 5; move++) times[at].push(await delivered(duel));
      }
    }
    const [few, many] = times.map((each) => quantile(each, 0.5));
    report(
      'a move with 10,000 duels stored, within 1.5× of one with 1,000',
      `${(many / few).toFixed(2)}× (${many.toFixed(1)} ms, ${few.toFixed(1)} ms)`,
      many <= 1.5 * few,
    );
  } finally {
    await Promise.all(servers.map((server) => server.kill()));
  }
}

/** The time of each bout of tournaments of this size, played one after another, that a step takes. */
async function* boutTimes(server, entrants, plan, step) {
  for (;;) {
    const { gm } = await hosted(server, {
      entrants: field(entrants),
      discord: { webhook: webhook(++channels) },
      ...plan,
    });
    await gm.request('POST', '/start');
    for (let view = await gm.look(); !view.isOver; view = await gm.look()) {
      for (const { id } of view.rounds[view.round].bouts.filter(({ status }) => status === 'ready')) {
        const start = performance.now();
        const { status } = await step(gm, id);
        if (status !== 200) throw new Error(`A bout gave ${status}`);
        yield performance.now() - start;
      }
    }
  }
}

async function tournaments() {
  const server = await startServer(join(scratch, 'tournaments'), LIMITS);
  const steps = {
    fought: (gm, bout) => gm.request('POST', `/bouts/${bout}/play`),
    entered: (gm, bout) =>
      gm.request('POST', '/decisions', { decision: { type: 'result', bout, winner: 'a' } }),
  };
  const kinds = [
    ['knock-out', 'fought', 127],
    ['knock-out', 'entered', 254],
    ['round-robin', 'fought', 256],
    ['round-robin', 'entered', 8128],
  ];
  try {
    for (const [format, how, bouts] of kinds) {
      const sizes = [16, 128].map((entrants) => ({
        times: [],
        each: boutTimes(server, entrants, { format }, steps[how]),
      }));
      for (let bout = 0; bout < bouts; bout++)
        for (const { times, each } of sizes)
          if (bout % Math.ceil(bouts / 500) === 0 || each === sizes[1].each)
            times.push((await each.next()).value);
      const [small, large] = sizes.map(({ times }) => quantile(times, 0.5));
      report(
        `a bout ${how} in a ${format} of 128, within 2× of one of 16`,
        `${(large / small).toFixed(2)}× (${large.toFixed(1)} ms, ${small.toFixed(1)} ms)`,
        large <= 2 * small,
      );
    }
  } finally {
    await server.kill();
  }
}

async function reinstating() {
  const server = await startServer(join(scratch, 'reinstating'), LIMITS);
  try {
    const { gm } = await hosted(server, { format: 'round-robin', entrants: field(128) });
    const decide = (decision) => gm.request('POST', '/decisions', { decision });
    await gm.request('POST', '/start');
    await decide({ type: 'withdraw', entrant: 5 });
    for (const { bouts } of (await gm.request('GET', '?round=all')).body.rounds)
      for (const { id, names } of bouts)
        if (!Object.values(names).includes('Samurai 5'))
          await decide({ type: 'result', bout: id, winner: 'a' });
    const timed = async (ask) => {
      const start = performance.now();
      if ((await ask()).status !== 200) throw new Error('It was refused');
      return performance.now() - start;
    };
    const look = await timed(() => gm.request('GET'));
    const back = await timed(() => decide({ type: 'reinstate', entrant: 5 }));
    report(
      'reinstating one who forfeited all of a round robin of 128, within 5× a look at it',
      `${(back / look).toFixed(1)}× (${back.toFixed(0)} ms, ${look.toFixed(0)} ms)`,
      back <= 5 * look,
    );
  } finally {
    await server.kill();
  }
}

export default async function server() {
  await tournaments();
  await reinstating();
  await underLoad();
  await asItGrows();
  discord.stop();
}
