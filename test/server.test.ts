import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import Database from 'libsql';
import { describe, expect, test } from 'vitest';
import * as z from 'zod';
import { seededRandom } from '../src/index.ts';
import { commandAfter, scratch } from './support/command.ts';
import { webhook } from './support/discord.js';
import { survivesKills } from './support/kills.js';
import { Client, SHEETS, seated } from './support/server.js';
import { over, serving, told, toTheEnd, until } from './support/serving.ts';

describe('seats', () => {
  test('reading an invitation claims nothing, claiming works once, and a lost reply can be asked for again', async () => {
    const server = await serving();
    const { id, links } = (await server.request('POST', 'duels', null, { rules: 'l5r-1e' })).body;
    const invited = new Client(server, id, links.a);
    const claim = { key: 'a key that is long enough', sheet: SHEETS.a };
    expect(Object.keys(links)).toEqual(['a', 'b', 'audience']);
    expect((await invited.request('GET', '/invitation')).body.role).toBe('a');
    expect((await invited.request('POST', '/claim', { sheet: { name: 'Nobody' } })).status).toBe(400);
    const { secret } = (await invited.request('POST', '/claim', claim)).body;
    expect((await invited.request('POST', '/claim', claim)).body.secret).toBe(secret);
    expect((await invited.request('POST', '/claim', { sheet: SHEETS.b })).body.code).toBe('already-claimed');
    expect((await invited.request('GET', '/invitation')).status).toBe(410);
    expect(await new Client(server, id, secret).look()).toMatchObject({
      role: 'a',
      view: null,
      lobby: { ready: { a: true, b: false } },
    });
  });

  test('secrets are in neither the database nor the log', async () => {
    const server = await serving();
    const clients = await seated(server);
    const stored =
      readdirSync(server.data)
        .map((name) => readFileSync(join(server.data, name), 'latin1'))
        .join() + server.log;
    expect(stored).toContain(clients.id);
    for (const secret of [...Object.values(clients.links), clients.a.secret, clients.gm.secret])
      expect(stored).not.toContain(secret);
  });

  test('the game master can start without a player, act for them, and undo for all to see', async () => {
    const server = await serving();
    const { id, links } = (
      await server.request('POST', 'duels', null, { rules: '1e', gm: true, sheets: { a: SHEETS.a } })
    ).body;
    const gm = new Client(
      server,
      id,
      (await server.request('POST', `duels/${id}/claim`, links.gm, {})).body.secret,
    );
    expect((await gm.request('PUT', '/seats/b', {})).body.message).toContain('Bring a sheet');
    await gm.request('PUT', '/seats/a', {});
    const { view } = (await gm.request('PUT', '/seats/b', { sheet: SHEETS.b })).body;
    await gm.request('POST', '/moves', {
      type: 'answer',
      by: 'a',
      prompt: view.prompts[0].number,
      answer: { pick: 'skip' },
    });
    const undo = { type: 'undo', prompt: view.number };
    for (const _ of ['once', 'and repeated'])
      expect((await gm.request('POST', '/moves', undo)).status).toBe(200);
    const late = new Client(
      server,
      id,
      (await server.request('POST', `duels/${id}/claim`, links.a, {})).body.secret,
    );
    expect(await told(late)).toContain('The game master acts for Aoi');
    expect((await told(new Client(server, id, links.audience))).match(/Undo|acts for/g)).toEqual([
      'acts for',
      'Undo',
    ]);
  });

  test('a replaced link stops working at once, streams included, and a deleted duel is gone', async () => {
    const server = await serving();
    const { a, gm, id } = await seated(server);
    const stream = await a.follow();
    const { secret } = (await gm.request('POST', '/links/a')).body;
    await expect.poll(() => stream.ended).toBe(true);
    expect((await a.request('GET')).status).toBe(401);
    const again = new Client(
      server,
      id,
      (await server.request('POST', `duels/${id}/claim`, secret, { sheet: SHEETS.a })).body.secret,
    );
    expect((await again.look()).view.prompts).toHaveLength(1);
    await gm.request('DELETE');
    expect((await again.request('GET')).status).toBe(401);
    expect(readFileSync(join(server.data, 'duels.sqlite'), 'latin1')).not.toContain('Secret School');
  });

  test("a replaced link is announced, and until the first move takes a stranger's sheet with it", async () => {
    const server = await serving();
    const { id, gm, b, audience } = await seated(server, {
      sheets: { a: { ...SHEETS.a, name: 'Prepared' } },
    });
    const replace = async () => (await gm.request('POST', '/links/a')).body.secret;
    await b.request('POST', '/moves', { type: 'say', prose: 'Who are you?', prompt: 1 });
    const invitation = await replace();
    const emptied = await audience.look();
    expect(emptied).toMatchObject({
      view: null,
      lobby: { names: { a: 'Prepared', b: 'Ren' }, ready: { a: false } },
    });
    expect(emptied.lobby.announced).toEqual([
      expect.stringMatching(/replaced the link for the challenger.*orders/),
    ]);
    await server.kill();
    Object.assign(server, await serving([], server.data));
    await server.request('POST', `duels/${id}/claim`, invitation, {
      sheet: { ...SHEETS.a, name: 'Rightful' },
    });
    expect(await told(audience)).toMatch(
      /^The meeting\nRightful faces Ren.*Ren: Who are you\?.*replaced the link/s,
    );
    expect(JSON.stringify(await audience.look())).not.toMatch(/Prepared|iaijutsu":3/);

    await b.answer({ pick: 'skip' });
    await replace();
    await gm.request('POST', '/moves', { type: 'undo', prompt: 1 });
    const { view, events } = await audience.look();
    expect(view.duelists.a.name).toBe('Rightful');
    expect(events.filter(({ kind, undone }) => kind === 'notice' && !undone)).toHaveLength(2);
  });

  test("the game master concedes for a player with her own view's number", async () => {
    const clients = await seated(await serving());
    await until(clients, 'ladder');
    const move = {
      type: 'action',
      by: 'b',
      action: 'concede',
      prompt: (await clients.gm.look()).view.number,
    };
    expect((await clients.gm.request('POST', '/moves', move)).status).toBe(200);
    expect(await told(clients.a)).toMatch(/acts for Ren\.\nRen bows/);
  });

  test('the computer takes a seat, and plays it', { tags: ['long'] }, async () => {
    const server = await serving();
    const { a } = await seated(server, {
      gm: false,
      players: { a: 'person', b: 'master' },
      sheets: { b: SHEETS.b },
    });
    await a.request('PUT', '/orders', { orders: { otherwise: 'ordinary' } });
    await over(a);
  });

  test('the game master alone can have the computer finish a fight, in which it keeps the temper that it was given', {
    tags: ['long'],
  }, async () => {
    const { a, gm } = await seated(await serving(), {
      terms: 'death',
      from: 'fight',
      tempers: { a: 'proud', b: 'proud' },
    });
    const handOver = async (client) => {
      const ruling = { kind: 'hand-over', seats: ['a', 'b'], player: 'ordinary' };
      return client.request('POST', '/moves', {
        type: 'ruling',
        ruling,
        prompt: (await client.look()).view.number,
      });
    };
    expect((await a.look()).view.prompts[0].topic).toBe('stance');
    expect((await handOver(a)).status).toBe(403);
    expect((await handOver(gm)).status).toBe(200);
    await expect
      .poll(async () => (await gm.look()).view.prompts[0]?.topic, { timeout: 60_000 })
      .toBe('reward');
    expect((await a.look()).view.duelists.b).toMatchObject({ player: 'ordinary', temper: 'proud' });
  });
});

describe('moves', () => {
  test('a repeated move is applied once, a stale one is refused with the reason, and two at once both count', async () => {
    const { a, b, gm } = await seated(await serving());
    const move = { type: 'answer', prompt: 1, answer: { pick: 'skip' } };
    const replies = await Promise.all([a, b, a, b].map((client) => client.request('POST', '/moves', move)));
    expect(replies.map(({ status }) => status)).toEqual([200, 200, 200, 200]);
    expect((await gm.request('GET', '/record')).body.log).toHaveLength(2);
    expect(await a.request('POST', '/moves', { ...move, answer: { pick: 'plain' } })).toMatchObject({
      status: 409,
      body: { code: 'stale-prompt' },
    });
  });

  test('the server rolls, unless the set-up allows real dice; then the Raises come first, and the record marks the dice', async () => {
    const { a, b } = await seated(await serving(), { realDice: { a: true, b: false } });
    expect((await a.answer({ total: 30 })).status).toBe(400);
    await a.answer({ pick: 'raise-1' });
    expect((await a.answer({ total: 14 })).body.events).toMatchObject([
      { realDice: true, roll: { total: 14, tn: 15 } },
    ]);
    expect((await b.answer({ pick: 'plain' })).body.events.find(({ roll }) => roll).realDice).toBe(false);
  });

  test("a seat's secret moves send nothing to the others, and a stream catches up from where it was", async () => {
    const { a, b, audience } = await seated(await serving(), { realDice: { a: true, b: true } });
    const streams = await Promise.all([b.follow(), audience.follow()]);
    await a.answer({ pick: 'void' });
    await a.answer({ total: 30 });
    await a.answer({ picks: ['void'] });
    for (const { snapshots } of streams) {
      await expect.poll(() => snapshots.at(-1)?.view.waiting).toMatchObject([{ actor: 'b' }]);
      expect(snapshots).toHaveLength(2);
    }
    const { events } = await a.look();
    const resumed = await a.follow({ 'Last-Event-ID': `${events.length - 1}` });
    await expect.poll(() => resumed.snapshots[0]?.events).toEqual(events.slice(-1));
  });

  test('a write that fails is reported, and is neither acknowledged nor broadcast', {
    tags: ['long'],
  }, async () => {
    const server = await serving();
    const { a, gm } = await seated(server);
    const stream = await gm.follow();
    const rival = new Database(join(server.data, 'duels.sqlite'));
    rival.exec('BEGIN IMMEDIATE');
    expect(await a.answer({ pick: 'skip' })).toMatchObject({ status: 503, body: { code: 'not-stored' } });
    rival.exec('ROLLBACK');
    expect(server.log).toContain('Could not write');
    expect(stream.snapshots).toHaveLength(1);
    expect((await gm.request('GET', '/record')).body.log).toEqual([]);
    expect((await a.answer({ pick: 'skip' })).status).toBe(200);
  });

  test('every acknowledged move outlives a SIGKILL, and every duel goes on', { tags: ['long'] }, async () => {
    expect((await survivesKills(scratch(), 4, seededRandom(1))).moves).toBeGreaterThan(4);
  });
});

describe('standing orders', () => {
  test('let a whole duel be fought with one visit from each player', async () => {
    const { a, b } = await seated(await serving(), { gm: false, terms: 'death' });
    const orders = {
      otherwise: 'wait',
      learn: ['void'],
      goFirst: true,
      focus: { upToTn: 60, payForAtMost: 1 },
      spendOnCut: true,
      raises: 0,
      undecided: 'fight',
      stance: 'full-attack',
      mercy: 'spare',
    };
    await a.request('PUT', '/orders', { orders });
    expect(
      (await b.request('PUT', '/orders', { orders: { ...orders, focus: { upToTn: 100, payForAtMost: 3 } } }))
        .body.orders.focus.upToTn,
    ).toBe(100);
    await over(a);
    const story = await told(a);
    expect(story.match(/That Focus cost Aoi/g)).toHaveLength(1);
    expect(story).toMatch(/Aoi's focus breaks/);
    expect(story).not.toMatch(/ends it with one stroke|keeps a guard up/);
    expect(JSON.stringify(await a.look())).not.toContain('"upToTn":100');
  });

  test('stop at a TN, wait where they are silent, and can be changed until they are used', async () => {
    const clients = await seated(await serving());
    await clients.a.request('PUT', '/orders', {
      orders: { otherwise: 'wait', focus: { upToTn: 5, payForAtMost: 0 } },
    });
    await clients.a.request('PUT', '/orders', { orders: null });
    await until(clients, 'ladder');
    const strikes = async () => (await clients.gm.look()).view.prompts[0]?.topic;
    for (const client of [clients.a, clients.b])
      await client.request('PUT', '/orders', {
        orders: { otherwise: 'wait', focus: { upToTn: 20, payForAtMost: 0 } },
      });
    await expect.poll(strikes).toBe('strike');
    expect(await told(clients.audience)).toMatch(/rises to 20\.\n\w+'s focus breaks/);
  });

  test('are undone one move at a time, and then wait, and say so, until she rules or they are left again', {
    tags: ['long'],
  }, async () => {
    const { a, b, gm } = await seated(await serving());
    for (const client of [a, b])
      await client.request('PUT', '/orders', { orders: { otherwise: 'ordinary' } });
    const asked = async () => (await gm.look()).view.prompts[0];
    await expect.poll(async () => (await asked()).actor, { timeout: 30_000 }).toBe('gm');
    const send = async (move) =>
      gm.request('POST', '/moves', { ...move, prompt: (await gm.look()).view.number });
    const { body } = await send({ type: 'undo' });
    expect(body.events.some(({ text, undone }) => /focus breaks/.test(text) && !undone)).toBe(true);
    expect([(await a.look()).ordersWait, (await b.look()).ordersWait]).toEqual([true, true]);
    await a.request('POST', '/moves', { type: 'say', prose: 'Well?', prompt: (await a.look()).view.number });
    await b.request('GET', '/advice');
    await a.request('GET', '/advice');
    expect((await gm.look()).view.prompts).toEqual(body.view.prompts);
    await send({ type: 'ruling', ruling: { kind: 'pool', seat: 'a', roll: 'damage', pool: '+1k0' } });
    await expect.poll(async () => (await asked()).actor, { timeout: 30_000 }).toBe('gm');

    const [{ actor }] = (await send({ type: 'undo' })).body.view.prompts;
    const left = await { a, b }[actor].request('PUT', '/orders', { orders: { otherwise: 'ordinary' } });
    expect([left.body.ordersWait, left.body.orders]).toEqual([false, { otherwise: 'ordinary' }]);
    await expect.poll(async () => (await asked()).actor, { timeout: 30_000 }).toBe('gm');
  });

  test.each([{ learn: ['panache'] }, { concedeIf: [{ fact: 'Iaijutsu', atLeast: 1 }] }])(
    'that name an unknown fact are refused: %j',
    async (order) => {
      const { a } = await seated(await serving());
      const { body } = await a.request('PUT', '/orders', { orders: { otherwise: 'wait', ...order } });
      expect(body.message).toMatch(/cannot name .* Choose .*iaijutsu/);
    },
  );

  test('concede on what is learned', { tags: ['long'] }, async () => {
    const { a, b, gm } = await seated(await serving());
    await a.request('PUT', '/orders', {
      orders: { otherwise: 'advice', concedeIf: [{ fact: 'iaijutsu', atLeast: 4 }] },
    });
    await gm.request('POST', '/moves', {
      type: 'ruling',
      prompt: 1,
      ruling: { kind: 'reveal', seat: 'a', fact: 'iaijutsu' },
    });
    await b.answer({ pick: 'skip' });
    await expect.poll(() => told(b), { timeout: 30_000 }).toContain('Aoi bows, and concedes');
  });

  test('yield when hurt', async () => {
    const clients = await seated(await serving(), { terms: 'death', undecided: 'fight' });
    for (const seat of ['a', 'b']) {
      const { number } = (await clients.gm.look()).view;
      await clients.gm.request('POST', '/moves', {
        type: 'ruling',
        prompt: number,
        ruling: { kind: 'tn', seat, roll: 'strike', tn: 500 },
      });
    }
    await clients.a.request('PUT', '/orders', { orders: { otherwise: 'ordinary', yieldAtWounds: 0 } });
    await clients.b.request('PUT', '/orders', { orders: { otherwise: 'ordinary', mercy: 'spare' } });
    await expect
      .poll(() => told(clients.audience), { timeout: 30_000 })
      .toMatch(/Aoi lowers the blade and yields.*spares Aoi/s);
  });
});

describe('a move that answers no prompt', () => {
  const send = async (client, move, prompt) =>
    (await client.request('POST', '/moves', { ...move, prompt: prompt ?? (await client.look()).view.number }))
      .status;

  test('is told as often as it is said, and once for each time however often it is sent', async () => {
    const { a, b, gm } = await seated(await serving());
    const line = { type: 'say', prose: 'The wind drops.' };
    for (const client of [gm, gm, a, a]) {
      const { number } = (await client.look()).view;
      expect([await send(client, line, number), await send(client, line, number)]).toEqual([200, 200]);
    }
    expect((await told(b)).match(/The wind drops/g)).toHaveLength(4);
  });

  test('is not held up by a move that came meanwhile, unless it would undo that unseen', async () => {
    const { a, b, gm } = await seated(await serving());
    await a.answer({ pick: 'skip' });
    const { number } = (await gm.look()).view;
    await b.answer({ pick: 'skip' });
    expect(await send(gm, { type: 'undo' }, number)).toBe(409);
    expect(await told(gm)).not.toContain('Undo');
    expect(await send(gm, { type: 'say', prose: 'Well?' }, number)).toBe(200);
    expect(await send(gm, { type: 'undo' })).toBe(200);
  });
});

test("no link's secret is told or stored, however it is pasted", async () => {
  const server = await serving();
  const [{ id, a, audience }, elsewhere] = [await seated(server), await seated(server)];
  const pasted = [
    `${server.url}#/table/${id}/${a.secret}`,
    `_${a.secret}_`,
    `x${a.secret}`,
    webhook(),
    `#/table/${elsewhere.id}/${elsewhere.b.secret}`,
  ];
  const prose = `${pasted.join(' ')} The-Sword-That-Never-Ran`;
  await a.request('POST', '/moves', { type: 'say', prose, prompt: 1 });
  await a.request('PUT', '/orders', { orders: { otherwise: 'wait', lines: { cut: prose } } });
  expect(await told(audience)).toMatch(/(\(a secret\).*){5} The-Sword-That-Never-Ran/);
  for (const secret of [a.secret, elsewhere.b.secret])
    expect(readFileSync(join(server.data, 'duels.sqlite'), 'latin1')).not.toContain(secret);
});

test('a player cannot move for a seat that the computer holds', async () => {
  const server = await serving([], scratch(), commandAfter('if (process.send) process.send = () => true;'));
  const { a, gm } = await seated(server);
  await gm.request('POST', '/moves', {
    type: 'ruling',
    prompt: 1,
    ruling: { kind: 'hand-over', seats: ['a'], player: 'master' },
  });
  expect((await a.answer({ pick: 'skip' })).body.message).toContain('The computer is playing your seat');
});

test('orders roll for one who has real dice only if told to, and the story does not call those dice real', async () => {
  const { a, b } = await seated(await serving(), { realDice: { a: true, b: false } });
  await b.request('PUT', '/orders', { orders: { otherwise: 'ordinary' } });
  await a.request('PUT', '/orders', { orders: { otherwise: 'ordinary' } });
  await expect.poll(async () => (await a.look()).view.prompts[0]?.shape).toBe('dice');
  await a.request('PUT', '/orders', { orders: { otherwise: 'ordinary', rollForMe: true } });
  await expect.poll(() => told(a), { timeout: 30_000 }).toMatch(/Aoi's strike|Aoi's damage|Aoi takes/);
  expect((await a.look()).events.filter(({ realDice }) => realDice)).toEqual([]);
});

describe('the API', () => {
  test('refuses a body that is nested without end, and keeps a connection for longer than Caddy does', async () => {
    const server = await serving();
    const response = await fetch(`${server.url}api/duels`, {
      method: 'POST',
      headers: { 'Content-Type': 'application/json' },
      body: `{"rules":"1e","sheets":{"a":{"name":"Aoi","void":${'['.repeat(30_000)}${']'.repeat(30_000)}}}}`,
    });
    expect([response.status, response.headers.get('Keep-Alive')]).toEqual([400, 'timeout=130']);
  });

  test('a claim that is not JSON is refused with the reason, and leaves the invitation unspent', async () => {
    const server = await serving();
    const { id, links } = (await server.request('POST', 'duels', null, { rules: '1e' })).body;
    const claim = async (type, body) => {
      const headers = { Authorization: `Bearer ${links.a}`, 'Content-Type': type };
      return (await fetch(`${server.url}api/duels/${id}/claim`, { method: 'POST', headers, body })).json();
    };
    const body = JSON.stringify({ sheet: SHEETS.a });
    for (const type of ['text/plain', 'application/x-www-form-urlencoded', 'application/jsonp'])
      expect((await claim(type, body)).message).toMatch(/^Send JSON/);
    expect((await claim('application/json', body.slice(1))).message).toBe('The body is not valid JSON.');
    expect((await claim('application/json; charset=utf-8', body)).role).toBe('a');
  });

  test('a move whose body is slow to come is refused if its link has been replaced meanwhile', async () => {
    const server = await serving();
    const { id, a, gm } = await seated(server);
    const body = JSON.stringify({ type: 'say', prose: 'Wait for me', prompt: (await a.look()).view.number });
    const slow = request(`${server.url}api/duels/${id}/moves`, {
      method: 'POST',
      headers: {
        Authorization: `Bearer ${a.secret}`,
        'Content-Type': 'application/json',
        'Content-Length': body.length,
        Expect: '100-continue',
      },
    });
    await once(slow, 'continue');
    await gm.request('POST', '/links/a');
    const [reply] = await once(slow.end(body), 'response');
    expect(reply.resume().statusCode).toBe(401);
  });

  const BODIES = {
    moves: { type: 'undo', prompt: 99 },
    orders: { orders: null },
    rewind: { way: 'keep' },
    discord: { discord: null },
  };
  const ALLOWED = {
    'get /invitation': [],
    'post /claim': [],
    'get ': ['a', 'b', 'gm', 'audience'],
    'get /stream': ['a', 'b', 'gm', 'audience'],
    'get /transcript': ['a', 'b', 'gm', 'audience'],
    'get /advice': ['a', 'b', 'gm'],
    'get /review': ['a', 'b', 'gm'],
    'post /moves': ['gm'],
    'post /rewind': ['gm'],
    'put /orders': ['a', 'b'],
    'put /discord': ['gm'],
    'put /discord-user': ['a', 'b', 'gm'],
    'get /record': ['gm'],
    'put /seats/{role}': ['gm'],
    'post /links/{role}': ['gm'],
    'delete ': ['gm'],
  };

  test("every route refuses no secret, another duel's, an invitation and another seat's", async () => {
    const server = await serving();
    const { paths } = (await server.request('GET', 'openapi.json')).body;
    const routes = Object.entries(paths).flatMap(([path, methods]) =>
      path.includes('duels/{id}')
        ? Object.keys(methods).map((method) => `${method} ${path.split('{id}')[1]}`)
        : [],
    );
    expect(routes.toSorted()).toEqual(Object.keys(ALLOWED).toSorted());
    const stranger = await seated(server);
    for (const route of routes) {
      const clients = await seated(server);
      const [method, path] = route.replace('{role}', 'a').split(' ');
      const status = async (secret) => {
        const client = new Client(server, clients.id, secret);
        if (path === '/stream') return (await client.follow()).status;
        return (
          await client.request(
            method.toUpperCase(),
            path,
            ['put', 'post'].includes(method) ? (BODIES[path.slice(1)] ?? {}) : undefined,
          )
        ).status;
      };
      for (const secret of [null, 'guess', stranger.gm.secret, stranger.a.secret, stranger.links.a])
        expect(await status(secret), route).toBe(401);
      expect([403, 410], route).toContain(await status(clients.links.gm));
      for (const role of ['a', 'b', 'audience', 'gm'])
        expect((await status(clients[role].secret)) !== 403, `${route} as ${role}`).toBe(
          ALLOWED[route].includes(role),
        );
    }
  });

  test("a seat cannot move for the other, or ask for the other's advice, and sees only its own review, even when all ask at once", {
    tags: ['long'],
  }, async () => {
    const clients = await seated(await serving());
    const { a, gm } = clients;
    expect(
      (await a.request('POST', '/moves', { type: 'answer', by: 'b', prompt: 1, answer: { pick: 'skip' } }))
        .status,
    ).toBe(403);
    expect((await a.request('GET', '/advice?seat=b')).status).toBe(409);
    expect((await a.request('GET', '/advice')).body.openBook).toBe(false);
    expect((await gm.request('GET', '/advice?seat=b')).body.openBook).toBe(true);
    await toTheEnd(clients);
    const seats = async (client) =>
      [...new Set((await client.request('GET', '/review')).body.decisions.map(({ seat }) => seat))].sort();
    expect(await Promise.all([a, gm, a, clients.b].map(seats))).toEqual([['a'], ['a', 'b'], ['a'], ['b']]);
    for (const path of ['', '/transcript', '/review'])
      expect(JSON.stringify(await a.request('GET', path))).not.toContain('Secret School');
  });

  test('answers as its OpenAPI description says', { tags: ['long'] }, async () => {
    const server = await serving();
    const { paths } = (await server.request('GET', 'openapi.json')).body;
    const clients = await seated(server);
    const check = async (path, client = clients.a) => {
      const schema = paths[`/api/duels/{id}${path}`].get.responses[200].content['application/json'].schema;
      const { status, body } = await client.request('GET', path);
      expect([status, z.fromJSONSchema(schema).safeParse(body).error], path).toEqual([200, undefined]);
    };
    for (const path of ['', '/advice', '/transcript']) await check(path);
    await toTheEnd(clients);
    for (const path of ['', '/review', '/record']) await check(path, clients.gm);
  });

  test('past each limit comes a clear refusal', async () => {
    const server = await serving([
      '--limit',
      'duels-an-hour=1',
      '--limit',
      'streams-a-client=2',
      '--limit',
      'requests-a-minute=30',
    ]);
    const { a } = await seated(server);
    const refusal = async (reply) => (await reply).body.message;
    expect(await refusal(server.request('POST', 'duels', null, { rules: '1e' }))).toContain(
      '1 duels an hour',
    );
    const move = { type: 'answer', prompt: 1, answer: { pick: 'skip' } };
    expect(await refusal(a.request('POST', '/moves', { ...move, prose: 'x'.repeat(501) }))).toContain(
      'the most is 500',
    );
    expect(await refusal(a.request('POST', '/moves', { ...move, prose: 'x'.repeat(70_000) }))).toContain(
      'at most 64000 bytes',
    );
    expect(await refusal(a.request('POST', '/moves', { ...move, prompt: 'one' }))).toMatch(
      /^prompt: must be the number of the prompt/,
    );
    const streams = [await a.follow(), await a.follow(), await a.follow()];
    expect(streams.map(({ status }) => status)).toEqual([200, 200, 429]);
    streams[0].stop();
    await expect.poll(async () => (await a.follow()).status).toBe(200);
    for (let request = 0; request < 30; request++) await a.request('GET');
    expect(await refusal(a.request('GET'))).toContain('30 requests a minute');
  });
});
