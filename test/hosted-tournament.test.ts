import { expect, test } from 'vitest';
import * as z from 'zod';
import { serving } from './support/serving.ts';
import { answerUsually, field, hosted, moveOn, Pass, samurai } from './support/tournament.js';

const EVERYONE = ['gm', 'entrant', 'audience'];
const WITHDRAWAL = { decision: { type: 'withdraw', entrant: 3 } };
/** Who may call each route, and with what. */
const ROUTES = {
  'get ': [EVERYONE],
  'put /entrants/{entrant}': [['gm', 'entrant'], { sheet: samurai('Aoi') }],
  'get /entrants/{entrant}': [['gm']],
  'get /aftermath': [['gm', 'entrant']],
  'post /start': [['gm']],
  'post /bouts/{bout}/play': [['gm']],
  'post /undoes': [['gm'], WITHDRAWAL],
  'post /decisions': [['gm'], { ...WITHDRAWAL, undoing: ['1-1'] }],
  'get /chances': [['gm']],
  'post /links/{holder}': [['gm']],
  'put /discord': [['gm'], { discord: null }],
  'put /discord-user': [['gm', 'entrant'], { user: '5' }],
  'delete ': [['gm']],
};

test('every route refuses a stranger and the wrong role, and answers as its OpenAPI description says', {
  tags: ['long'],
}, async () => {
  const server = await serving();
  const { paths } = (await server.request('GET', 'openapi.json')).body;
  const [court, other] = [
    await hosted(server, { entrants: field(4, 1) }),
    await hosted(server, { entrants: field(2) }),
  ];
  const described = Object.entries(paths).flatMap(([path, methods]) =>
    path.includes('tournaments/{id}')
      ? Object.keys(methods).map((method) => `${method} ${path.split('{id}')[1]}`)
      : [],
  );
  expect(described.toSorted()).toEqual(Object.keys(ROUTES).toSorted());
  const passes = { audience: court.audience, entrant: court.entrants[0], gm: court.gm };
  for (const [route, [allowed, body]] of Object.entries(ROUTES)) {
    const [method, path] = route.split(' ');
    const filled = path.replace('{entrant}', '0').replace('{bout}', '1-2').replace('{holder}', 'audience');
    const call = (secret) => new Pass(server, court.id, secret).request(method.toUpperCase(), filled, body);
    for (const secret of [null, 'guess', other.gm.secret])
      expect((await call(secret)).status, route).toBe(401);
    const { schema } =
      paths[`/api/tournaments/{id}${path}`][method].responses[200].content['application/json'];
    for (const [role, { secret }] of Object.entries(passes)) {
      const reply = await call(secret);
      expect(reply.status, `${route} as ${role}`).toBe(allowed.includes(role) ? 200 : 403);
      if (reply.status === 200)
        expect(z.fromJSONSchema(schema).safeParse(reply.body).error, route).toBe(undefined);
      if (reply.body.secret) passes.audience.secret = reply.body.secret;
    }
  }
  expect((await court.gm.request('GET')).status).toBe(401);
});

test("one link opens every bout, as a duelist in one's own and as the audience in any other", async () => {
  const court = await hosted(await serving(), {
    entrants: [{ name: 'Ann', player: true }, ...field(4, 2).slice(1)],
  });
  const [ann, ben] = court.entrants;
  expect((await court.gm.request('POST', '/start')).body.message).toContain('No sheet has come for Ann');
  expect((await ben.request('PUT', '/entrants/0', { sheet: samurai('Aoi') })).status).toBe(403);
  await ann.request('PUT', '/entrants/0', { sheet: samurai('Aoi', { school: 'Hidden Heron' }) });
  await court.gm.request('POST', '/start');
  expect((await ann.request('PUT', '/entrants/0', { sheet: samurai('Aoi') })).status).toBe(409);

  const { yours } = await ann.look();
  expect(yours).toMatchObject({ status: 'under-way', names: { a: 'Aoi', b: 'Samurai 3' } });
  const [duel] = yours.duels;
  const looks = await Promise.all([ann, ben, court.audience, court.gm].map((pass) => pass.duel(duel).look()));
  expect(looks.map((look) => [look.role, JSON.stringify(look).includes('Hidden Heron')])).toEqual([
    ['a', true],
    ['audience', false],
    ['audience', false],
    ['gm', true],
  ]);
  for (const [method, path] of [
    ['DELETE', ''],
    ['POST', '/links/a'],
  ])
    expect((await court.gm.duel(duel).request(method, path)).status).toBe(403);

  const stream = await ann.duel(duel).follow();
  const { secret } = (await court.gm.request('POST', '/links/0')).body;
  await expect.poll(() => stream.ended).toBe(true);
  expect((await ann.duel(duel).request('GET')).status).toBe(401);
  expect((await Object.assign(ann, { secret }).duel(duel).look()).role).toBe('a');
});

test("an undo in a bout's duel takes its result out of the bracket, until the next bout has been played in", async () => {
  const court = await hosted(await serving(), { entrants: field(4, 4), terms: 'touch' });
  await court.gm.request('POST', '/start');
  const stages = async () => (await court.gm.bouts()).map(({ status }) => status);
  const finish = async (at) => {
    while ((await stages())[at] === 'under-way')
      for (const player of court.entrants)
        await answerUsually(player.duel((await court.gm.bouts())[at].duels.at(-1)));
  };
  const undo = async () => {
    const duel = court.gm.duel((await court.gm.bouts())[0].duels.at(-1));
    return duel.request('POST', '/moves', { type: 'undo', prompt: (await duel.look()).view.number });
  };
  await finish(0);
  await finish(1);
  const [
    ,
    ,
    {
      duels: [final],
    },
  ] = await court.gm.bouts();
  expect((await undo()).status).toBe(200);
  expect([await stages(), (await court.gm.duel(final).request('GET')).status]).toEqual([
    ['under-way', 'settled', 'waiting'],
    401,
  ]);

  await finish(0);
  await moveOn(court);
  const before = await court.gm.bouts();
  expect((await undo()).body).toMatchObject({ code: 'would-undo' });
  expect(await court.gm.bouts()).toEqual(before);
});

test('128 entrants are taken, and past each limit comes a clear refusal', async () => {
  const server = await serving(['--limit', 'tournaments-an-hour=3']);
  const wordy = field(128).map(({ sheet }) => ({
    sheet: {
      ...sheet,
      advantages: Array.from({ length: 12 }, (_, at) => `A long advantage that nobody has heard of ${at}`),
    },
  }));
  const court = await hosted(server, { entrants: wordy, format: 'round-robin' });
  await court.gm.request('POST', '/start');
  const { rounds } = (await court.audience.request('GET', '?round=126')).body;
  expect([rounds.length, rounds[0].bouts.length, rounds[126].bouts.length]).toEqual([127, 0, 64]);
  await expect(hosted(server, { entrants: field(129) })).rejects.toThrow('from 2 to 128');
  await expect(hosted(server, { entrants: field(2), options: ['luck'] })).rejects.toThrow('no optional rule');
  await expect(hosted(server, { entrants: field(2) })).rejects.toThrow('3 tournaments an hour');
});

test('the game master plays her own entrant as its player, and each link is told when a duel waits for it', async () => {
  const court = await hosted(await serving(), { entrants: field(2, 1), gmPlays: 'person', turnSeconds: 600 });
  await court.gm.request('POST', '/start');
  const turns = () =>
    Promise.all(
      [court.gm, court.entrants[0], court.audience].map(async (pass) => (await pass.look()).turns.length),
    );
  expect(await turns()).toEqual([1, 1, 0]);
  const [{ duel, due }] = (await court.gm.look()).turns;
  expect(due).toBe((await court.gm.duel(duel).look()).deadlines.b);
  const { body } = await court.gm
    .duel(duel)
    .request('POST', '/moves', { type: 'answer', by: 'b', prompt: 1, answer: { pick: 'skip' } });
  expect(body.view.waiting.map(({ actor }) => actor)).toEqual(['a']);
  expect([
    await turns(),
    (await court.audience.duel(duel).look()).events.filter(({ kind }) => kind === 'proxy'),
  ]).toEqual([[0, 1, 0], []]);
});
