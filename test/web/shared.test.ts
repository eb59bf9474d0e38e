// @module-tag browser
import { expect, test } from 'vitest';
import { anyMove, begin, confirm, downloaded, tap, tick } from '../support/browser.js';
import { SHEETS, seated, startServer } from '../support/server.js';
import { toTheEnd, until } from '../support/serving.ts';
import { field, paste, recorded, text, useApp } from './fixtures.ts';

const app = useApp();

/** Each has a Perception, a school and a Willpower that nothing in this duel reveals. */
const BLOCKS = {
  a: 'Doji Aoi\nSchool: Hidden Heron\nEarth 2 Willpower 7 Water 2 Perception 8 Fire 3 Air 3 Void 3\nIaijutsu 3 Kenjutsu 3',
  b: 'Matsu Ren\nSchool: Veiled Tiger\nEarth 2 Willpower 9 Water 2 Perception 6 Fire 4 Air 2 Void 4\nIaijutsu 5 Kenjutsu 2',
};
const SECRETS = {
  a: /Hidden Heron|"willpower":7|"perception":8/,
  b: /Veiled Tiger|"willpower":9|"perception":6/,
};
const NAMES = { a: 'Aoi', b: 'Ren' };

function snapshotsIn(page) {
  const lines = page.received().split('\n');
  return lines
    .filter((line) => line.includes('"view"'))
    .map((line) => JSON.parse(line.replace(/^data: /, '')));
}

test('four browsers fight a duel through a reload and a restart, and each receives only what is theirs', async () => {
  const pages = {
    a: await recorded(app),
    b: await recorded(app),
    gm: await recorded(app),
    audience: await recorded(app),
  };
  await pages.gm.goto(`${app.url}#/new`);
  await tick(pages.gm, 'Each on their own');
  await begin(pages.gm, app.url, 'L5R first edition', 'There is a game master');
  const link = (role) => pages.gm.getByLabel(`the link for the ${role}`, { exact: true }).inputValue();
  const links = {
    a: await link('challenger'),
    b: await link('challenged'),
    gm: await link('game master'),
    audience: await link('audience'),
  };
  for (const [role, page] of Object.entries(pages)) {
    await page.goto(links[role]);
    if (BLOCKS[role]) {
      await tap(page, 'Paste or load');
      await page.getByLabel('Paste a stat block').fill(BLOCKS[role]);
      await tap(page, 'Read it');
      await tap(page, 'Keep this');
      await page.getByRole('button', { name: 'Mend' }).waitFor();
    }
    if (role !== 'audience') await tap(page, 'Take this seat');
    await page.waitForURL(/#\/table\//);
  }
  await expect.poll(() => pages.a.title()).toBe('● Your turn · iaijutsu');
  await expect.poll(() => pages.audience.title()).toBe('Waiting for Aoi and Ren · iaijutsu');
  await tap(pages.a, 'Advice');
  await text(pages.a, '.advice').toContain('Score');
  await tap(pages.a, 'Close');

  const isOver = () => pages.audience.locator('.ending').count();
  for (let moves = 0; !(await isOver()); ) {
    for (const page of [pages.a, pages.b, pages.gm]) {
      if (!(await page.locator('[data-prompt]').count())) continue;
      await anyMove(page);
      if (++moves === 5) await pages.b.reload();
      if (moves !== 8) continue;
      await app.server.kill();
      await text(pages.audience).toContain('connection is lost');
      app.server = await startServer(app.data, ['--port', app.server.port]);
      for (const each of Object.values(pages)) await text(each).not.toContain('connection is lost');
    }
  }
  const result = await pages.audience.locator('.ending h2').innerText();
  for (const page of Object.values(pages)) await text(page, '.ending h2').toBe(result);

  for (const secret of Object.values(SECRETS)) expect(pages.gm.received()).toMatch(secret);
  for (const [role, others] of [
    ['a', ['b']],
    ['b', ['a']],
    ['audience', ['a', 'b']],
  ]) {
    const snapshots = snapshotsIn(pages[role]).filter(({ view }) => view);
    const events = new Map(
      snapshots.flatMap((snapshot) => snapshot.events.map((event) => [event.number, event])),
    );
    const strikes = [...events.values()].find((event) => event.text === 'The strikes').number;
    for (const other of others) {
      expect(pages[role].received()).not.toMatch(SECRETS[other]);
      const rolls = [...events.values()].filter(({ roll, seat }) => roll && seat === other);
      expect(rolls.filter(({ number }) => number < strikes)).toEqual([]);
      expect([...events.values()].filter((event) => event.text.startsWith(`${NAMES[other]} learns`))).toEqual(
        [],
      );
      for (const { view, from, events: news } of snapshots) {
        expect(view.duelists[other]).toMatchObject({ inside: null, reserves: [] });
        expect(view.prompts.filter(({ actor }) => actor !== role)).toEqual([]);
        const { knows = {}, learned = {} } = view.duelists[role]?.inside ?? {};
        const shown = rolls
          .filter(({ number }) => number <= from + news.length)
          .map(({ roll }) => roll.sources.toLowerCase())
          .join();
        for (const [key, value] of Object.entries(knows))
          expect(key in learned || shown.includes(`${key} ${value}`), key).toBe(true);
      }
    }
    const secret = pages[role].url().split('/').at(-1);
    expect(pages[role].addresses.join()).not.toContain(secret);
  }

  await pages.a.goto(`${app.url}#/duels`);
  await text(pages.a, '.list li').toMatch(/Doji Aoi against Matsu Ren.*Over.*You are the challenger/);
  await pages.b.goto(links.a);
  await text(pages.b).toContain('invitation has been used');
});

test('a player leaves orders and goes, and the game master acts for the other, undoes, and deletes the duel', {
  tags: ['long'],
}, async () => {
  const [gm, player] = [await app.page(), await app.page()];
  await gm.goto(`${app.url}#/new`);
  await tick(gm, 'Each on their own');
  for (const role of ['challenger', 'challenged'])
    await gm.getByLabel(`Who plays the ${role}`).selectOption('prepared');
  await begin(gm, app.url, 'L5R first edition', 'There is a game master');
  await player.goto(await gm.getByLabel('the link for the challenger', { exact: true }).inputValue());
  await tap(player, 'Take this seat');
  await tap(player, 'Leave standing orders');
  await tick(player, 'Focus up to a TN');
  await tap(player, 'Leave these orders');
  await text(player).toContain('Change your standing orders');

  await gm.getByRole('link', { name: 'I am the game master' }).click();
  await tap(gm, 'Take this seat');
  await tap(gm, 'Go on without the challenged');
  await tap(gm, 'Make the seat ready');
  await text(gm, '.waiting p').toBe('Nagisa studies Raiden.');
  await tap(gm, 'Act for Nagisa');
  await tap(gm, /^Do not roll/);
  await text(gm, '.story').toContain('The game master acts for Nagisa');
  // Until the orders have answered, the page may shift under a tap.
  await text(gm, '.waiting').toMatch(/^Waiting for NagisaNagisa .* contested Awareness/);
  await tap(gm, 'Undo');
  await text(player, '.story').toMatch(/Undo: \w+'s last entry/);
  await tap(gm, 'More');
  await tap(gm, 'Delete the duel');
  await tap(gm, 'Yes');
  await text(player).toContain('This duel has been deleted');
});

const seatOf = ({ id, secret }) => `${app.url}#/table/${id}/${secret}`;

test('orders that are being typed outlast the start of the duel, and a reload', async () => {
  const page = await app.page();
  const { id, links } = (await app.server.request('POST', 'duels', null, { rules: '1e', sheets: SHEETS }))
    .body;
  await page.goto(`${app.url}#/join/${id}/${links.a}`);
  await tap(page, 'Take this seat');
  await tap(page, 'Leave standing orders');
  await field(page, 'On my cuts').selectOption('2');
  await app.server.request('POST', `duels/${id}/claim`, links.b, {});
  await page.locator('.stage').waitFor();
  expect(await field(page, 'On my cuts').inputValue()).toBe('2');
  await page.reload();
  await tap(page, 'Leave standing orders');
  expect(await field(page, 'On my cuts').inputValue()).toBe('2');
});

test('the game master replaces a link, having been told what that does, and concedes for a player', async () => {
  const [clients, gm, player] = [await seated(app.server), await app.page(), await app.page()];
  await Promise.all([gm.goto(seatOf(clients.gm)), player.goto(seatOf(clients.b))]);
  await tap(gm, 'More');
  await tap(gm, 'Replace a link');
  await tap(gm, 'A new link for the challenger');
  await text(gm, 'dialog dialog dialog').toMatch(/orders.*withdrawn.*sheet.*leaves with it/);
  await tap(gm, /^Yes: /);
  await text(player).toMatch(/Waiting for the challenger.*replaced the link for the challenger/);
  const invitation = (await field(gm, 'the new link for the challenger').inputValue()).split('/').at(-1);
  await tap(gm, 'Close');
  const claim = { sheet: { ...SHEETS.a, name: 'Rightful' } };
  clients.a.secret = (
    await app.server.request('POST', `duels/${clients.id}/claim`, invitation, claim)
  ).body.secret;
  await until(clients, 'ladder');
  await text(gm, '.marker b').toBe('5');
  await tap(gm, 'More');
  await confirm(gm, 'Concede, as Ren');
  await text(player, '.story').toMatch(/Rightful faces Ren.*acts for Ren.*Ren bows/);
});

test('eight duels in eight tabs all open, take moves and follow them', { tags: ['long'] }, async () => {
  const context = (await app.page()).context();
  const tables = [];
  for (let count = 0; count < 8; count++) {
    const [clients, tab] = [await seated(app.server), await context.newPage()];
    await tab.goto(seatOf(clients.a));
    await tab.locator('.prompt').waitFor();
    tables.push({ clients, tab });
  }
  for (const { clients } of tables)
    await clients.b.request('POST', '/moves', { type: 'say', prose: 'Here.', prompt: 1 });
  for (const { tab } of tables) {
    await text(tab, '.story').toContain('Ren: Here.');
    await tap(tab, /^Do not roll/);
    await text(tab, '.waiting').toContain('Waiting for Ren');
  }
});

test('a server that has stopped answering is noticed, and a move made meanwhile counts once', {
  tags: ['long'],
}, async () => {
  const [{ a, gm }, page] = [await seated(app.server), await app.page()];
  await page.goto(seatOf(a));
  await page.locator('.prompt').waitFor();
  app.server.child.kill('SIGSTOP');
  try {
    await tap(page, 'More');
    await page.getByLabel('A line of your own').fill('Hello?');
    await tap(page, 'Close');
    await tap(page, /^Do not roll/);
    await page.getByText('Still sending').waitFor();
    await text(page).toContain('connection is lost');
    await text(page).toContain('did not answer');
  } finally {
    app.server.child.kill('SIGCONT');
  }
  await text(page, '.hand').toMatch(/^Waiting for Ren(?!.*(connection is lost|Not told yet))/);
  expect((await gm.request('GET', '/record')).body.log).toHaveLength(1);
});

test('a correction that is being typed stays on its roll while the players move on', async () => {
  const [clients, gm] = [await seated(app.server, { realDice: { a: true, b: false } }), await app.page()];
  for (const answer of [{ pick: 'plain' }, { total: 3 }]) await clients.a.answer(answer);
  await clients.b.answer({ pick: 'skip' });
  await gm.goto(seatOf(clients.gm));
  await tap(gm, 'More');
  await tap(gm, "Game master's ruling");
  await field(gm, 'Ruling').selectOption('dice');
  await field(gm, 'For whom').selectOption('a');
  await field(gm, 'Total').fill('20');
  for (const seat of ['a', 'b']) await clients[seat].answer({ pick: 'plain' });
  await clients.a.answer({ total: 9 });
  await text(gm, '.story').toContain('wins the contest');
  await tap(gm, 'So rule');
  await expect.poll(async () => (await clients.a.look()).view.prompts[0]?.topic).toBe('facts');
});

test('a game master who replaces her own link keeps her seat, and carries the duel back once, exported or not', async () => {
  const [clients, gm] = [await seated(app.server), await app.page()];
  await toTheEnd(clients);
  await gm.goto(`${app.url}#/duelists`);
  await paste(gm, JSON.stringify(SHEETS.a));
  await gm.goto(seatOf(clients.gm));
  await tap(gm, 'More');
  await tap(gm, 'Replace a link');
  await confirm(gm, 'A new link for the game master');
  await gm.waitForURL((url) => url.href !== seatOf(clients.gm));
  await tap(gm, 'Carry all this back');
  await tap(gm, 'Update');
  await tap(gm, 'More');
  const file = await downloaded(gm, 'Export the duel');
  await gm.goto(`${app.url}#/duels`);
  await text(gm).toContain('OverYou are the game master');
  await gm.locator('input[type=file]').setInputFiles(file);
  await gm.locator('a[href^="#/duel/"]').click();
  await text(gm, '.hand').toContain("Carry this back to Ren's sheet");
  await text(gm, '.hand').not.toContain("Carry this back to Aoi's sheet");
});

const pageOf = async ({ id, secret }) => {
  const page = await app.page();
  await page.goto(`${app.url}#/table/${id}/${secret}`);
  return page;
};

test('orders that were given since show through an abandoned draft, and real dice are warned of', async () => {
  const { a } = await seated(app.server, { realDice: { a: true, b: true } });
  const page = await pageOf(a);
  await tap(page, 'Leave standing orders');
  await page.getByLabel('The server rolls my dice').uncheck();
  await field(page, 'On my cuts').selectOption('1');
  await field(page, 'If the choice is mine').selectOption('true');
  await tap(page, 'Close');
  await a.request('PUT', '/orders', { orders: { otherwise: 'wait', raises: 3 } });
  await text(page, '.hand').toContain('Your standing orders stop at each roll');
  await tap(page, 'Change your standing orders');
  const labels = ['Wherever I give no order', 'On my cuts', 'If the choice is mine'];
  expect(await Promise.all(labels.map((label) => field(page, label).inputValue()))).toEqual([
    'wait',
    '3',
    'true',
  ]);
});

test('acting for a player ends when he answers, and a story that is unsealed is copied whole', async () => {
  const clients = await seated(app.server);
  const [gm, page] = [await pageOf(clients.gm), await pageOf(clients.a)];
  await tap(gm, 'Act for Aoi');
  await text(gm, '.prompt').toContain('Aoi');
  await until(clients, 'ladder');
  await text(gm, '.hand').toMatch(/^Waiting for.*Act for/);
  await toTheEnd(clients);
  const copied = async () => {
    await tap(page, 'Copy the story');
    await field(page, 'For').selectOption('text');
    const story = await field(page, 'the story').inputValue();
    await tap(page, /^Copy the story$/);
    await text(page, 'dialog').toContain('Copied');
    await tap(page, 'Close');
    return story;
  };
  await page.locator('.ending').waitFor();
  expect(await copied()).not.toContain("Ren's assessment");
  await confirm(gm, 'Unseal the story');
  await text(page, '.story').toContain('unseals');
  expect(await copied()).toMatch(/Aoi faces Ren.*Ren's assessment/s);
});

test('an invitation that was open while the game master went on without its player still leads to the seat', async () => {
  const { id, links } = (await app.server.request('POST', 'duels', null, { rules: 'l5r-1e', gm: true })).body;
  const page = await app.page();
  await page.goto(`${app.url}#/join/${id}/${links.a}`);
  await field(page, 'Your duelist').selectOption('raiden');
  const { secret } = (await app.server.request('POST', `duels/${id}/claim`, links.gm, {})).body;
  for (const seat of ['a', 'b'])
    await app.server.request('PUT', `duels/${id}/seats/${seat}`, secret, { sheet: SHEETS[seat] });
  await tap(page, 'Take this seat');
  await text(page).toContain('In this seat you play Aoi');
  await tap(page, 'Take this seat');
  await text(page, '.prompt').toContain('Aoi');
});
