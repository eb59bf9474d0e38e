import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { json, run, Session, scratch } from './support/command.ts';
import { asVersion1, killed, saved, wounded, woundsFixed } from './support/records.ts';
import { over, servingRecord, told, toTheEnd } from './support/serving.ts';

describe('at the terminal, after a rule has changed', () => {
  function fileOf(record) {
    const folder = scratch();
    writeFileSync(join(folder, 'd.json'), JSON.stringify(record));
    const read = () => readFileSync(join(folder, 'd.json'), 'utf8');
    return { folder, read, before: read() };
  }

  test('an unfinished duel is told as it was, and nothing is written until someone chooses', async () => {
    const { folder, read, before } = fileOf(woundsFixed(saved(wounded().duel), 3));
    const { stdout, stderr } = run('replay d.json', folder);
    expect([stdout, stderr]).toEqual([
      expect.stringMatching(/takes 7 wounds.*decided nothing\.\n$/s),
      expect.stringContaining('A rule has changed'),
    ]);
    expect(json('replay d.json', folder)).toMatchObject({ outdated: true, waiting: [] });
    expect(run('resume d.json', folder)).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/--rewind\skeep/),
    });
    expect(run('resume d.json --undo', folder).status).toBe(2);
    const leaving = new Session('resume d.json', folder);
    await leaving.answer('Where does the duel go on from?', '');
    expect([await leaving.exit, read()]).toEqual([0, before]);
    expect(leaving.screen).toMatch(/Next it was told: .*takes 7 wounds.*would tell: .*takes 4 wounds/);

    const keeping = new Session('resume d.json', folder);
    await keeping.answer('Where does the duel go on from?', 'keep');
    await keeping.sees("goes on under today's rules");
    expect(JSON.parse(read()).state.duelists.b.sheet.wounds).toBe(4);
  });

  test('a script can say where it goes on from', () => {
    const record = woundsFixed(asVersion1(saved(wounded({ gm: false }).duel)), 3);
    record.setup.players = { a: 'ordinary', b: 'ordinary' };
    const { folder } = fileOf(record);
    expect(json('resume d.json --rewind back', folder).finished).toBe(true);
    expect(json('replay d.json', folder).events.find(({ kind }) => kind === 'wounds').undone).toBe(true);
  });

  test('a finished duel keeps its dead through a review, a last word and an attempt to undo', {
    tags: ['long'],
  }, () => {
    const { folder, read, before } = fileOf(woundsFixed(asVersion1(saved(killed().duel)), 3));
    expect(run('review d.json', folder)).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/Focus or Strike.*A rule has changed/s),
    });
    expect(run('resume d.json', folder).stdout).toMatch(/This duel is over\.\n$/);
    expect(run('resume d.json --undo', folder).stderr).toMatch(/as\sit\swas\stold/);
    expect(read()).toBe(before);
    expect(json(['resume', 'd.json', '--say', 'a: Forgive me.'], folder).dead).toEqual(['b']);
    expect(JSON.parse(read()).state.duelists.b).toMatchObject({ dead: true, sheet: { wounds: 43 } });
  });
});

describe('on a server, after a rule has changed', () => {
  const outdated = (setup) => woundsFixed(saved(wounded(setup).duel), 3);
  const ways = async (client) => (await client.look()).outdated.ways.map(({ id }) => id);
  const rewind = async (client, way) => (await client.request('POST', '/rewind', { way })).status;

  test('no request writes or rolls, with a wrong secret or a right one, until the game master chooses', async () => {
    const { server, id, a, b, gm, audience } = await servingRecord(outdated());
    const stored = () => readFileSync(join(server.data, 'duels.sqlite'));
    const before = stored();
    expect((await server.request('GET', `duels/${id}`, 'wrong')).status).toBe(401);
    const stream = await audience.follow();
    const { view } = await b.look();
    expect([view.duelists.b.wounds.wounds, view.prompts]).toEqual([7, []]);
    expect(await Promise.all([a, gm, audience].map(ways))).toEqual([[], ['keep', 'back'], []]);
    expect(await rewind(a, 'keep')).toBe(403);
    const move = { type: 'answer', prompt: view.number, answer: { pick: 'fight' } };
    expect(await b.request('POST', '/moves', move)).toMatchObject({
      status: 409,
      body: { code: 'outdated' },
    });
    expect((await gm.request('GET', '/record')).body.state.duelists.b.sheet.wounds).toBe(7);
    expect(stored().equals(before)).toBe(true);

    expect([await rewind(gm, 'back'), await rewind(gm, 'back')]).toEqual([200, 409]);
    await expect
      .poll(() => stream.snapshots.at(-1).events.find(({ text }) => text.includes('takes 7 wounds'))?.undone)
      .toBe(true);
    await toTheEnd({ a, b, gm });
  });

  test('without a game master either duelist goes on, but not so as to roll again, and orders wait until then', async () => {
    const { a, b, audience } = await servingRecord(outdated({ gm: false }));
    for (const client of [a, b])
      await client.request('PUT', '/orders', { orders: { otherwise: 'ordinary' } });
    expect(await Promise.all([a, b, audience].map(ways))).toEqual([['keep'], ['keep'], []]);
    expect([await rewind(b, 'back'), await rewind(audience, 'keep'), await rewind(b, 'keep')]).toEqual([
      403, 403, 200,
    ]);
    await over(a);
    expect(await told(a)).toMatch(/takes 7 wounds.*today's rules.*takes 4 wounds/s);
  });

  test('the notice gives away no secret roll', async () => {
    const record = saved(wounded().duel);
    record.setup.sheets.a.awareness++;
    const { a, b, audience } = await servingRecord(record);
    const mentions = async (client) => /Aoi's Awareness roll/.test((await client.look()).outdated.lines);
    expect(await Promise.all([a, b, audience].map(mentions))).toEqual([true, false, false]);
  });

  test('a duel that would now roll a die of its own accord waits too', async () => {
    const record = saved(wounded().duel);
    record.log.pop();
    const { gm } = await servingRecord(record);
    expect(await ways(gm)).toEqual(['back']);
    expect((await gm.request('GET', '/record')).body.log).toHaveLength(record.log.length);
  });

  test('a finished duel keeps its dead, and is reviewed', async () => {
    const { b } = await servingRecord(woundsFixed(saved(killed().duel), 3));
    expect((await b.look()).view.duelists.b.inside).toMatchObject({ dead: true, sheet: { wounds: 43 } });
    expect((await b.request('GET', '/review')).body.note).toContain('A rule has changed');
  });
});
