import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test, vi } from 'vitest';
import { startDiscord, webhook } from './support/discord.js';
import { Client, SHEETS, seated, startServer } from './support/server.js';
import { serving, told, toTheEnd, until } from './support/serving.ts';
import { field, hosted, moveOn, Pass } from './support/tournament.js';

const USERS = { a: '111', b: '222', gm: '333' };

/** These tests mostly wait, so they run side by side, and each must clear up through its own context. */
function byPost(name, work, tags = ['long']) {
  test.concurrent(name, { tags }, async ({ onTestFinished }) => {
    const discord = await startDiscord();
    const data = mkdtempSync(join(tmpdir(), 'iaijutsu-'));
    const start = (flags = []) => startServer(data, [...discord.flags, ...flags]);
    const server = Object.assign(await start(), { data });
    onTestFinished(async () => {
      await server.kill();
      discord.stop();
      rmSync(data, { recursive: true });
    });
    const restart = async (down = 0, flags = []) => {
      await server.kill();
      await sleep(down);
      Object.assign(server, await start(flags));
    };
    await work({ server, discord, restart });
    expect([discord.faults, server.log.includes('Token-of')]).toEqual([[], false]);
  });
}

const quickly = (name, work) => byPost(name, work, []);
const soon = (check) => vi.waitFor(check, { timeout: 60_000, interval: 100 });
const posting = (server, more = {}) =>
  seated(server, { discord: { webhook: webhook(), users: USERS }, ...more });
const say = async (client, prose) =>
  client.request('POST', '/moves', { type: 'say', prose, prompt: (await client.look()).view.number });

describe('Discord', () => {
  quickly(
    "gets the audience's story, several beats to a message, and calls whoever must act",
    async ({ server, discord }) => {
      const clients = await posting(server, {
        discord: { webhook: webhook(), thread: 'https://discord.com/channels/9/77', users: USERS },
      });
      await until(clients, 'ladder');
      const [{ actor }] = (await clients.gm.look()).view.prompts;
      await soon(() =>
        expect(discord.posts.at(-1)).toMatchObject({
          pings: [USERS[actor]],
          content: expect.stringMatching(new RegExp(`<@${USERS[actor]}> .*chooses: Focus`)),
        }),
      );
      await toTheEnd(clients);
      await soon(() => expect(discord.said()).toContain('The result'));

      const { text } = (await clients.audience.request('GET', '/transcript?format=markdown')).body;
      const lines = (all) =>
        all
          .split('\n')
          .map((line) => line.trim())
          .filter((line) => line && !/\*\*Next:|told here/.test(line));
      expect(lines(discord.said())).toEqual(lines(text));
      expect(discord.posts.length).toBeLessThan(lines(text).length / 3);
      expect(new Set(discord.posts.map(({ thread }) => thread))).toEqual(new Set(['77']));
      for (const path of ['', '/record', '/transcript'])
        expect(JSON.stringify(await clients.gm.request('GET', path))).not.toContain('Token-of');
    },
  );

  quickly('is never given a secret, and names and prose ping nobody', async ({ server, discord }) => {
    const clients = await posting(server, { discord: { webhook: webhook() } });
    await say(
      clients.a,
      `@everyone <@222> <@&5> see http://table.test/#/table/${clients.id}/${clients.a.secret} or ${clients.b.secret}`,
    );
    await soon(() => expect(discord.said()).toContain('everyone'));
    expect(discord.posts.flatMap(({ pings }) => pings)).toEqual([]);
    expect(discord.said().replaceAll('\\', '')).not.toMatch(
      new RegExp(`${clients.a.secret}|${clients.b.secret}|<@\\d|@everyone`),
    );

    await clients.b.request('PUT', '/discord-user', { user: '999' });
    expect([(await clients.b.look()).discord.user, (await clients.a.look()).discord.user]).toEqual([
      '999',
      null,
    ]);
  });

  byPost('does not call a player whose standing orders answer for him', async ({ server, discord }) => {
    const clients = await posting(server, { gm: false });
    await clients.a.request('PUT', '/orders', { orders: { otherwise: 'advice' } });
    await soon(() => expect(discord.posts.flatMap(({ pings }) => pings)).toContain('222'));
    await clients.b.request('PUT', '/orders', { orders: { otherwise: 'ordinary' } });
    await soon(() => expect(discord.said()).toContain('The result'));
    expect(discord.posts.flatMap(({ pings }) => pings)).not.toContain('111');
  });

  byPost('takes only its own addresses, and a test post says how it went', async ({ server, discord }) => {
    const tried = async (body) => (await server.request('POST', 'discord/test', null, body)).status;
    const others = [
      discord.flags[1],
      'http://discord.com/api/webhooks/1/Token-of_1',
      'https://discord.com.example.org/api/webhooks/1/Token-of_1',
      'https://discord.com@example.org/api/webhooks/1/Token-of_1',
      'https://discord.com/api/webhooks/1/../../users',
      'https://discord.com/api/webhooks/1/Token-of_1/slack',
    ];
    for (const address of others) {
      const { status, body } = await server.request('POST', 'duels', null, {
        rules: 'l5r-1e',
        discord: { webhook: address },
      });
      expect([status, await tried({ webhook: address }), body.message.includes('Token-of')]).toEqual([
        400,
        400,
        false,
      ]);
    }
    expect([await tried({ webhook: webhook(), thread: 'general' }), discord.requests]).toEqual([400, 0]);
    expect(
      await tried({ webhook: ` ${webhook().replace('discord', 'canary.discordapp')}?thread_id=5\n` }),
    ).toBe(200);
    expect(discord.posts).toMatchObject([{ thread: '5', content: expect.stringContaining('test post') }]);
    discord.answers.push(404, 'redirect');
    expect([await tried({ webhook: webhook() }), await tried({ webhook: webhook() })]).toEqual([502, 502]);
  });

  byPost(
    'gets every post once and in order, though it refuses, stalls and rate-limits, and the server restarts',
    async ({ server, discord, restart }) => {
      discord.answers.push('drop', 'limit', 500, 'redirect', 'stall');
      const clients = await posting(server);
      const lines = Array.from({ length: 30 }, (_, at) => `Line ${at} ${'of a long poem '.repeat(30)}`);
      for (const line of lines) expect((await say(clients.a, line)).status).toBe(200);
      await soon(async () => expect((await clients.gm.look()).discord.trouble).toMatch(/They wait here/));
      expect((await clients.a.look()).discord.trouble).toBe(null);
      await soon(() => expect(discord.answers).toEqual([]));
      discord.answers.push('stall');
      await soon(() => expect(discord.answers).toEqual([]));
      await restart();
      await soon(() => expect(discord.said()).toContain('Line 29'));
      expect(discord.said().match(/Line \d+/g)).toEqual(lines.map((_, at) => `Line ${at}`));
      expect((await clients.gm.look()).discord.trouble).toBe(null);
    },
  );

  byPost(
    'loses a webhook that answers 404, the game master is told, and she can give another',
    async ({ server, discord }) => {
      discord.answers.push(404);
      const clients = await posting(server);
      const stream = await clients.gm.follow();
      await soon(() =>
        expect(stream.snapshots.at(-1).discord).toMatchObject({
          isOn: false,
          trouble: expect.stringContaining('no longer knows'),
        }),
      );
      await until(clients, 'ladder');
      await sleep(1500);
      expect(discord.requests).toBe(1);
      await clients.gm.request('PUT', '/discord', { discord: { webhook: webhook(2) } });
      await soon(() => expect(discord.said(2)).toContain('chooses: Focus'));
      stream.stop();
    },
  );

  byPost(
    'is not sent to during a long rate limit, which holds up neither a new webhook nor a stop',
    async ({ server, discord }) => {
      discord.answers.push([429, { retry_after: 3600, global: false }]);
      const { gm } = await posting(server);
      await soon(async () => expect((await gm.look()).discord.trouble).toMatch(/They wait here/));
      expect(discord.requests).toBe(1);
      await gm.request('PUT', '/discord', { discord: { webhook: webhook(2) } });
      await soon(() => expect(discord.said(2)).toContain('Aoi faces Ren'));
      await gm.request('PUT', '/discord', { discord: { webhook: webhook(1) } });
      expect(await server.kill('SIGTERM')).toEqual([0, null]);
      expect(discord.said(1)).toBe('');
    },
  );

  byPost(
    'is not hammered after a rate limit that names no wait, nor waited on after half a reply',
    async ({ server, discord }) => {
      discord.answers.push([429, {}], [500], [200]);
      const started = Date.now();
      const { a } = await posting(server);
      await soon(() => expect(discord.answers).toHaveLength(1));
      expect(Date.now() - started).toBeGreaterThan(2000);
      await soon(() => expect(discord.answers).toEqual([]));
      await say(a, 'After all that');
      await soon(() => expect(discord.said()).toContain('After all that'));
      expect(discord.said()).not.toContain('will be told here');
    },
  );

  for (const [what, answer, trouble] of [
    ['a deleted thread', [400, { code: 10003 }], 'no longer knows'],
    ['a locked thread', [403, { code: 160005 }], 'does not let this webhook post'],
    ['a forum with no thread', [400, { code: 220001 }], 'does not let this webhook post'],
  ])
    byPost(`stops being posted to at ${what}`, async ({ server, discord }) => {
      discord.answers.push(answer);
      const { gm } = await posting(server);
      await soon(async () =>
        expect((await gm.look()).discord).toMatchObject({
          isOn: false,
          trouble: expect.stringContaining(trouble),
        }),
      );
    });

  byPost(
    'may refuse one post, and the game master is told until a later one goes out',
    async ({ server, discord }) => {
      discord.answers.push([403, { code: 200000 }]);
      const { a, gm } = await posting(server);
      await soon(async () => expect((await gm.look()).discord.trouble).toMatch(/refused a post/));
      await say(a, 'Something milder');
      await soon(async () => expect((await gm.look()).discord).toMatchObject({ isOn: true, trouble: null }));
    },
  );

  byPost(
    'stops mentioning whoever had a link that is replaced, and is told of a deletion',
    async ({ server, discord }) => {
      const { id, a, gm } = await posting(server);
      await soon(() => expect(discord.said()).toContain('<@111>'));
      const { secret } = (await gm.request('POST', '/links/a')).body;
      const claimed = await server.request('POST', `duels/${id}/claim`, secret, { sheet: SHEETS.a });
      expect((await new Client(server, id, claimed.body.secret).look()).discord.user).toBe(null);
      expect((await a.request('GET')).body).toEqual({
        code: 'no-access',
        message: expect.stringContaining('replaced'),
      });
      await gm.request('DELETE');
      await soon(() => expect(discord.said()).toContain('has deleted the duel of Aoi against Ren'));
      expect((await a.request('GET')).body).toMatchObject({
        missing: true,
        message: expect.stringContaining('deleted'),
      });
      await soon(() =>
        expect(readFileSync(join(server.data, 'duels.sqlite'), 'latin1')).not.toContain('Token-of'),
      );
    },
  );

  byPost(
    "is told a round robin's standings, and forgets the id given through a replaced link",
    async ({ server, discord }) => {
      const court = await hosted(server, {
        format: 'round-robin',
        entrants: field(3, 1),
        discord: { webhook: webhook(), users: { 0: '444' } },
      });
      const { secret } = (await court.gm.request('POST', '/links/0')).body;
      expect((await new Pass(server, court.id, secret).look()).discord.user).toBe(null);
      await court.gm.request('POST', '/start');
      for (const { id } of (await court.gm.request('GET', '?round=all')).body.rounds.flatMap(
        ({ bouts }) => bouts,
      ))
        await court.gm.request('POST', '/decisions', {
          decision: { type: 'result', bout: id, winner: null },
          undoing: [id],
        });
      await court.gm.request('DELETE');
      await soon(() =>
        expect(discord.said()).toMatch(
          /Standings after Round 1.*Final standings.*Samurai 0: 1 point \(ahead of Samurai 1 as the higher seed\).*champion.*deleted the tournament/s,
        ),
      );
    },
  );

  byPost('is left only so many posts', async ({ server, discord, restart }) => {
    await restart(0, ['--limit', 'posts-waiting=5']);
    discord.answers.push('stall');
    const clients = await posting(server);
    for (const line of ['One', 'Two', 'Three']) expect((await say(clients.a, line)).status).toBe(200);
    expect((await clients.gm.look()).discord.trouble).toMatch(/being left out/);
  });

  byPost(
    "is told a tournament's draw, results and champion, and calls its players",
    async ({ server, discord }) => {
      const court = await hosted(server, {
        title: 'The Topaz',
        entrants: field(4, 1),
        discord: { webhook: webhook() },
      });
      await court.entrants[0].request('PUT', '/discord-user', { user: '444' });
      await court.gm.request('POST', '/start');
      await soon(() => expect(discord.posts.at(-1)?.pings).toEqual(['444']));
      const own = court.entrants[0].duel((await court.entrants[0].look()).yours.duels[0]);
      await own.request('PUT', '/orders', { orders: { otherwise: 'ordinary' } });
      await soon(() => expect(discord.posts.at(-1).content).toContain('the game master has 1 bout to play'));
      while (await moveOn(court));
      await soon(() =>
        expect(discord.said()).toMatch(
          /The Topaz.*The draw is made.*Semi-final: Samurai \d beats.*Final: .*is the champion/s,
        ),
      );
      expect(discord.said()).toContain('Samurai 0 faces Samurai 3');
      expect(discord.said()).not.toContain('Samurai 1 faces Samurai 2');
    },
  );
});

describe('the clock', () => {
  byPost(
    'tells everyone of each turn that runs out, though nothing else is told between them',
    async ({ server }) => {
      const { audience } = await seated(server, {
        rules: 'l5r-4e',
        terms: 'touch',
        undecided: 'draw',
        turnSeconds: 1,
        players: { a: 'person', b: 'ordinary' },
        sheets: { b: SHEETS.b },
      });
      const turns = new Set();
      const stream = await audience.follow();
      await soon(async () => expect((await audience.look()).view.result).toBeTruthy());
      for (const { deadlines } of stream.snapshots) if (deadlines.a) turns.add(deadlines.a);
      stream.stop();
      expect((await told(audience)).match(/Time has run out for Aoi/g)).toHaveLength(turns.size);
      expect(turns.size).toBeGreaterThan(1);
    },
  );

  byPost(
    'plays for two who never come, spares the loser, and gives the game master her usual answers',
    async ({ server }) => {
      const clients = await seated(server, { rules: 'l5r-4e', terms: 'death', turnSeconds: 1 });
      await clients.gm.request('POST', '/moves', {
        type: 'ruling',
        prompt: 1,
        ruling: { kind: 'stat', seat: 'b', key: 'wounds', value: 36 },
      });
      await soon(async () =>
        expect((await clients.audience.look()).view.result).toMatchObject({ winner: 'a', dead: [] }),
      );
      expect(await told(clients.audience)).toMatch(
        /Time has run out for Aoi.*spares Ren.*game master's time has run out.*Glory gained/s,
      );
    },
  );

  byPost(
    'answers a run of secret questions at one go, rolls real dice, and keeps to the orders',
    async ({ server }) => {
      const clients = await seated(server, { turnSeconds: 1, realDice: { a: true, b: true } });
      const orders = { otherwise: 'wait', raises: 1, learn: ['void'] };
      await clients.a.request('PUT', '/orders', { orders });
      await clients.b.request('PUT', '/orders', { orders });
      await soon(async () => expect((await clients.audience.look()).view.result).toBeTruthy());
      const { events } = await clients.audience.look();
      expect(events.filter(({ realDice }) => realDice)).toEqual([]);
      expect(events.find(({ roll }) => roll?.tn).roll.tnSources).toContain('1 Raise');
      const late = (all) => all.filter(({ kind }) => kind === 'late').length;
      expect(late(events)).toBeLessThan(late((await clients.gm.look()).events));
    },
  );

  byPost(
    'shows everyone a deadline that only a public move changes, and reminds the slow',
    async ({ server, discord }) => {
      const clients = await posting(server, { turnSeconds: 12, realDice: { a: true, b: true } });
      const { deadlines } = await clients.audience.look();
      expect(Date.parse(deadlines.a) - Date.now()).toBeGreaterThan(5000);
      await say(clients.a, 'I am thinking.');
      await clients.a.answer({ pick: 'plain' });
      for (const role of ['a', 'b', 'gm', 'audience'])
        expect((await clients[role].look()).deadlines).toEqual(deadlines);
      await soon(() => expect(discord.said()).toMatch(/<@222> \*\*Time is running out.*<t:\d+:f>/));
    },
  );

  byPost('does not count the time that the server was down', async ({ server, restart }) => {
    const clients = await seated(server, { turnSeconds: 8 });
    const before = Date.parse((await clients.a.look()).deadlines.a);
    await restart(9000);
    expect(Date.parse((await clients.a.look()).deadlines.a) - before).toBeGreaterThanOrEqual(9000);
    expect(await told(clients.gm)).not.toContain('run out');
    await soon(async () => expect(await told(clients.gm)).toContain('Time has run out'));
  });

  byPost('takes a tournament of absent players to its champion', async ({ server }) => {
    const court = await hosted(server, {
      rules: 'l5r-4e',
      entrants: field(2, 2),
      turnSeconds: 1,
      draws: 'seed',
      undecided: 'draw',
    });
    await court.gm.request('POST', '/start');
    await soon(async () => expect((await court.gm.look()).champion).not.toBe(null));
    const [{ duels }] = await court.gm.bouts();
    await soon(async () => expect((await court.audience.duel(duels[0]).look()).view.result).toBeTruthy());
  });
});

test('an answer ahead goes on Focusing and Strikes, each with its line, and is applied once', async () => {
  const clients = await seated(await serving());
  await until(clients, 'ladder');
  const [{ actor, number }] = (await clients.gm.look()).view.prompts;
  const [own, foe] = [clients[actor], clients[actor === 'a' ? 'b' : 'a']];
  const lines = { focus: ['The wind drops.', 'A leaf falls.'], strike: 'Now.' };
  const move = {
    type: 'answer',
    prompt: number,
    answer: { pick: 'focus' },
    ahead: { focus: { upToTn: 30, payForAtMost: 3 }, lines },
  };
  expect((await own.request('POST', '/moves', { ...move, ahead: { learn: ['luck'] } })).status).toBe(400);
  expect((await own.request('POST', '/moves', move)).status).toBe(200);
  expect((await own.request('POST', '/moves', move)).status).toBe(200);
  expect(JSON.stringify(await foe.look())).not.toMatch(/wind|upToTn/);
  await foe.request('PUT', '/orders', {
    orders: { otherwise: 'wait', focus: { upToTn: 200, payForAtMost: 3 } },
  });
  await soon(async () =>
    expect(await told(clients.audience)).toMatch(/The wind drops.*TN.*20.*A leaf falls.*30.*Now\..*Strike/s),
  );
  expect((await own.look()).orders).toMatchObject({ otherwise: 'wait', focus: { upToTn: 30 } });
});

test('a shared story is unsealed by both duelists, and streams then have it whole', async () => {
  const clients = await seated(await serving());
  const unseal = async (client) =>
    client.request('POST', '/moves', { type: 'unseal', prompt: (await client.look()).view.number });
  expect((await unseal(clients.gm)).status).toBe(409);
  await toTheEnd(clients);
  const stream = await clients.audience.follow();
  const sealed = await told(clients.audience);
  expect((await unseal(clients.audience)).status).toBe(403);
  await unseal(clients.a);
  expect(await told(clients.audience)).toBe(`${sealed}\nAoi offers to unseal the story, if Ren agrees.`);
  await unseal(clients.b);
  expect(await told(clients.audience)).toBe(await told(clients.gm));
  await soon(() =>
    expect(stream.snapshots.at(-1)).toMatchObject({ from: 0, view: { consent: { isUnsealed: true } } }),
  );
  stream.stop();
});
