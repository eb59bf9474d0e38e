// @module-tag browser
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { serve } from '@hono/node-server';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import { expect, onTestFinished, test } from 'vitest';
import { anyMove, begin, PHONE, playUntil, settled, tap, topic } from '../support/browser.js';
import { json, run, scratch } from '../support/command.ts';
import { keptDuels, text, useApp } from './fixtures.ts';

const app = useApp();

/** A copy of the build on a host that only serves files, under a sub-path. */
async function staticHost() {
  const root = scratch();
  cpSync('dist/web', join(root, 'games/iaijutsu'), { recursive: true });
  const { port } = await new Promise((listening) => {
    const host = serve(
      { fetch: new Hono().use(serveStatic({ root })).fetch, hostname: '127.0.0.1', port: 0 },
      listening,
    );
    onTestFinished(() => host.close().closeAllConnections());
  });
  return { url: `http://127.0.0.1:${port}/games/iaijutsu/`, folder: join(root, 'games/iaijutsu') };
}

const cached = (page) =>
  page
    .evaluate(() => navigator.serviceWorker.ready)
    .then(() =>
      expect
        .poll(() => page.evaluate(() => navigator.serviceWorker.controller !== null), { timeout: 20_000 })
        .toBe(true),
    );

test('every page of the rules fits a phone', async () => {
  const page = await app.page();
  for (const name of readdirSync('docs/rules')) {
    await page.goto(`${app.url}#/rules/${name.replace('.md', '')}`);
    await text(page, 'h1').toBe(/^# (.*)/.exec(readFileSync(`docs/rules/${name}`, 'utf8'))[1]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth), name).toBe(PHONE.width);
  }
});

test('from a static host under a sub-path it works, and then offline, from a link with marks on it, solver and rules included', {
  tags: ['long'],
}, async () => {
  const { url } = await staticHost();
  const page = await app.page({ serviceWorkers: 'allow' });
  await page.goto(`${url}#/new`);
  await expect.poll(() => page.getByLabel('Each on their own').count()).toBe(0);
  await cached(page);
  await page.context().setOffline(true);
  await page.goto(`${url}?ref=discord`);
  await begin(page, url, 'To the first touch', 'You against the computer');
  await tap(page, 'The rule');
  await text(page, 'dialog').toContain('Perception Check at TN 10');
  await playUntil(page);
  await text(page, '.ending').toContain('Reputation');
});

test.each(['first', 'later'])(
  'a new release waits to be asked for on a %s visit, and the duel goes on under it',
  { tags: ['long'] },
  async (visit) => {
    const { url, folder } = await staticHost();
    const page = await app.page({ serviceWorkers: 'allow' });
    await page.goto(url);
    await cached(page);
    if (visit === 'later') await page.reload();
    await begin(page, url, 'L5R first edition');
    await playUntil(page, 'ladder');
    const edit = (name, from, to) =>
      writeFileSync(join(folder, name), readFileSync(join(folder, name), 'utf8').replace(from, to));
    edit('index.html', '<body>', '<body data-release="next">');
    edit('sw.js', /(index\.html",revision:")\w+/, '$1next');
    await page.evaluate(async () => (await navigator.serviceWorker.ready).update());
    await text(page, '.notices').toContain('A new version is ready');
    await anyMove(page);
    await tap(page, 'Load it');
    await page.locator('[data-release=next]').waitFor();
    await text(page, '.marker b').toBe('10');
  },
);

test('over plain HTTP, as a phone on a home network has it, a duel is played and kept', async () => {
  const page = await app.page();
  await page.context().route('http://table.test/**', async (route) =>
    route.fulfill({
      response: await route.fetch({ url: route.request().url().replace('http://table.test/', app.url) }),
    }),
  );
  await begin(page, 'http://table.test/', 'You against the computer');
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await playUntil(page, 'ladder');
  await page.reload();
  expect(await topic(page)).toBe('ladder');
});

test.each([
  ['blocked', () => Object.defineProperty(window, 'indexedDB', { get: () => undefined })],
  [
    'full',
    () =>
      Object.assign(IDBObjectStore.prototype, {
        put: () => new Function('throw new DOMException("", "QuotaExceededError")')(),
      }),
  ],
])('when storage is %s the page says so, and the duel can still be played', async (_, breakStorage) => {
  const page = await app.page({ bypassCSP: true });
  await page.addInitScript(breakStorage);
  await begin(page, app.url, 'To the first touch');
  await text(page, '.notices').toContain('storage is full or blocked');
  await playUntil(page);
});

test('what a browser stored in version 1 opens whole', async () => {
  const page = await app.pageWith('v1-browser');
  await page.goto(`${app.url}#/duelists`);
  await text(page, '.list').toContain('Kakita Umeko');
  await page.goto(`${app.url}#/new`);
  expect(await page.getByLabel('L5R first edition').isChecked()).toBe(true);
  await page.goto(`${app.url}#/duels`);
  await text(page).toMatch(/You are the audience.*The links that you made/);
  await page
    .getByRole('link', { name: /^Kakita Umeko against Shiba/ })
    .last()
    .click();
  await text(page, '.marker b').toBe('10');
});

test.each([1, 2])(
  'a duel that a browser stored in version %i is not written to until it is played',
  async (version) => {
    const page = await app.pageWith(`v${version}-browser`);
    await page.goto(`${app.url}#/duels`);
    const before = await keptDuels(page);
    await page
      .getByRole('link', { name: /against Shiba/ })
      .last()
      .click();
    expect(await topic(page)).toBe('ladder');
    expect(await keptDuels(page)).toEqual(before);
    await playUntil(page);
    expect((await keptDuels(page)).map(({ record }) => JSON.parse(record))).toMatchObject([
      { version: 2, result: {}, state: { waiting: [] } },
    ]);
  },
);

test('a pasted stat block, or a dropped file, is shown before it is kept, and a bad one is explained', async () => {
  const page = await app.page();
  await page.goto(`${app.url}#/duelists`);
  await tap(page, 'Paste or load');
  await page.getByLabel('Paste a stat block').fill('Doji Aki\nEarth 2 Water 2 Fire 3 Void 2');
  await tap(page, 'Read it');
  await text(page, '.trouble').toContain('lacks Reflexes');
  await page.getByLabel('Paste a stat block').fill(readFileSync('examples/stat-block.txt', 'utf8'));
  await tap(page, 'Read it');
  await text(page, '[data-key=name]').toContain('Line 1: Kakita Umeko');
  expect(await page.locator('[data-key=iaijutsu] input').inputValue()).toBe('4');
  expect(await page.locator('.list li').count()).toBe(0);
  await tap(page, 'Keep this');
  await tap(page, 'Paste or load');
  await page.locator('input[type=file]').setInputFiles('examples/court.csv');
  await tap(page, 'Keep all 16');
  await expect.poll(() => page.locator('.list li').count()).toBe(17);
});

test("the odds page gives the command line's figure, follows a stepper, and is reproduced by its link", {
  tags: ['long'],
}, async () => {
  const page = await app.page();
  const headline = (args, cwd) =>
    run(`odds ${args} --terms touch`, cwd).stdout.split('\n')[0].replace('l5r-1e', 'L5R first edition');
  await page.goto(`${app.url}#/odds?rules=l5r-1e&terms=touch`);
  await text(page, '.headline').toBe(headline('raiden nagisa'));
  await tap(page, 'Raise Void of Matsu Raiden');
  const folder = scratch();
  writeFileSync(
    join(folder, 'deeper.json'),
    JSON.stringify({ ...json('sheet raiden')[0], void: 3, 'void-points': 3 }),
  );
  await text(page, '.headline').toBe(headline('deeper.json nagisa', folder));
  const other = await app.page();
  await other.goto(page.url());
  await text(other, '.headline').toBe(headline('deeper.json nagisa', folder));
  await other.goto(page.url().slice(0, -20));
  await text(other).toContain('link is incomplete');

  await other.goto(`${app.url}#/dice?rolled=12&kept=4&tn=40&rules=l5r-1e`);
  await text(other, '.headline').toContain(
    `10k5 reaches TN 40 in ${(100 * json('chance 12k4 --tn 40').chance).toFixed(2)}%`,
  );
});

test('a link to the page that is open stays there, after a dialog has been closed too', async () => {
  const page = await app.page();
  await page.goto(`${app.url}#/rules`);
  for (const _ of ['to the page', 'and again']) {
    await settled(page).then(() => page.getByRole('link', { name: 'Duelists', exact: true }).click());
    await tap(page, 'Paste or load');
    await tap(page, 'Close');
  }
  await text(page, 'h1').toBe('Duelists');
});
