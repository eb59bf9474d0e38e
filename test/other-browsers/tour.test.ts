// @module-tag browser
// @module-tag long
import { copyFileSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, afterEach, beforeAll, describe, expect, test, vi } from 'vitest';
import { loadDice } from '../support/browser.js';
import { run, scratch } from '../support/command.ts';
import { addHastyPlayer } from '../support/hasty-player.js';
import { Client, SHEETS, startServer } from '../support/server.js';
import { BROWSERS } from './drivers.js';

const PATIENTLY = { timeout: 30_000, interval: 50 };
const server = {};

// A file whose tests are all left out is still loaded, but its hooks do not run.
beforeAll(async () => {
  const data = mkdtempSync(join(tmpdir(), 'iaijutsu-'));
  Object.assign(server, await startServer(data));
  return async () => {
    await server.kill();
    rmSync(data, { recursive: true });
  };
});

describe.each(Object.keys(BROWSERS))('in %s', (name) => {
  const browser = {};
  beforeAll(async () => void Object.assign(browser, await BROWSERS[name]()));
  afterAll(() => browser.close?.());
  afterEach(async () => expect(await browser.run(() => window.faults)).toEqual([]));

  const read = (selector) => browser.run((css) => document.querySelector(css)?.textContent ?? '', selector);
  const text = (selector) => expect.poll(() => read(selector), PATIENTLY);

  async function watch() {
    await browser.run(loadDice, 11);
    await browser.run(addHastyPlayer);
    await browser.run(() => {
      window.faults ??= [];
      for (const kind of ['error', 'unhandledrejection', 'securitypolicyviolation'])
        addEventListener(kind, (event) =>
          window.faults.push(`${kind}: ${event.message ?? event.reason ?? event.blockedURI}`),
        );
    });
  }
  const open = (url) => browser.open(url).then(watch);
  const reload = () => browser.reload().then(watch);

  const click = (xpath) =>
    vi.waitFor(async () => {
      await browser.run(() => window.hasty.settle());
      await browser.click(xpath);
    }, PATIENTLY);
  const tap = (words) => click(`(//button[starts-with(normalize-space(), "${words}")])[last()]`);

  /** Each screen must fit a phone. With PICTURES set to a folder, it is kept there to be looked at. */
  async function see(screen) {
    expect(await browser.run(() => document.documentElement.scrollWidth <= innerWidth), screen).toBe(true);
    if (!process.env.PICTURES) return;
    mkdirSync(process.env.PICTURES, { recursive: true });
    writeFileSync(join(process.env.PICTURES, `${name}-${screen}.png`), await browser.picture());
  }

  const prompt = () =>
    vi.waitUntil(
      () =>
        browser.run(() => {
          const { topic, prompt: number } = document.querySelector('.prompt')?.dataset ?? {};
          return document.querySelector('.ending') ? { topic: 'over' } : topic && { topic, number };
        }),
      PATIENTLY,
    );

  /** Takes the first choice each time, but calls Strike. */
  async function playUntil(wanted) {
    for (let now = await prompt(); ![wanted, 'over'].includes(now.topic); now = await prompt()) {
      const inPrompt = (xpath) => click(`//*[@data-prompt]${xpath}`);
      while (now.topic === 'facts' && (await read('.prompt .primary:disabled')))
        await inPrompt('//label[not(input[@checked])]');
      if (now.topic === 'ladder') await tap('Strike');
      else
        await inPrompt(
          '//button[contains(@class, "choice") or contains(@class, "primary") or parent::*[contains(@class, "facts")]]',
        );
      await expect.poll(prompt, PATIENTLY).not.toEqual(now);
    }
  }

  async function practise(url) {
    await open(url);
    await see('home');
    await tap('Practice duel');
    await playUntil('ladder');
    await tap('Advice');
    await text('.advice').toContain('Score');
    await see('advice');
    await tap('Close');
    await text('dialog').toBe('');
    await see('duel');
    const story = await read('.story');
    await reload();
    await text('.story').toBe(story);
    await playUntil('over');
    await see('result');
    expect(await read('.notices')).toBe('');
  }

  async function solve(url, duelists) {
    await open(`${url}#/odds?rules=l5r-1e`);
    const [headline] = run(`odds ${duelists} --rules l5r-1e`).stdout.split('\n');
    await text('.headline').toBe(headline.replace('l5r-1e', 'L5R first edition'));
    await see('odds');
  }

  test('a practice duel has advice, outlasts a reload, and ends', () => practise(server.url));

  test('a pasted stat block and a picked file are read and kept', async () => {
    await open(`${server.url}#/duelists`);
    await tap('Paste or load');
    await text('dialog').toContain('Paste a stat block');
    await browser.type('//dialog//textarea', readFileSync('examples/stat-block.txt', 'utf8'));
    await tap('Read it');
    await text('[data-key=name]').toContain('Line 1: Kakita Umeko');
    await see('reading');
    await tap('Keep this');
    await text('dialog').toBe('');
    await tap('Paste or load');
    await text('dialog').toContain('Paste a stat block');
    await browser.upload('//input[@type="file"]', resolve('examples/court.csv'));
    await tap('Keep all 16');
    await text('dialog').toBe('');
    await reload();
    await expect
      .poll(() => browser.run(() => document.querySelectorAll('.list li').length), PATIENTLY)
      .toBe(17);
    await see('duelists');
  });

  test("the odds are the command line's", () =>
    solve(server.url, 'examples/court.csv#Mame examples/court.csv#Heisuke'));

  test("a shared duel is made and joined, and the other player's moves arrive", async () => {
    await open(`${server.url}#/new`);
    await click('//details[@class="more"]/summary');
    await click('//label[contains(., "L5R first edition")]');
    await click('//label[contains(., "Each on their own")]');
    await see('new-duel');
    await tap('Make the links');
    await vi.waitUntil(() => browser.run(() => document.querySelector('.qr path[d]') !== null), PATIENTLY);
    await see('links');
    const [own, foes] = await browser.run(() =>
      [...document.querySelectorAll('.link-card textarea')].map(({ value }) => value),
    );
    await open(own);
    await text('.picker').toContain('Shinjo Kohaku');
    await browser.run(() => {
      const list = Object.assign(document.querySelector('.picker select'), { value: 'kohaku' });
      list.dispatchEvent(new Event('change'));
    });
    await tap('Take this seat');
    await text('main').toContain('The duel starts by itself');
    const [id, invitation] = foes.split('/').slice(-2);
    const { body } = await server.request('POST', `duels/${id}/claim`, invitation, { sheet: SHEETS.b });
    const foe = new Client(server, id, body.secret);
    await foe.request('PUT', '/orders', { orders: { otherwise: 'ordinary' } });
    await playUntil('over');
    expect((await foe.look()).view.result).toBeTruthy();
    await see('shared');
  });

  test('the one file plays, outlasts a reload and solves', async () => {
    const file = join(scratch(), 'iaijutsu.html');
    copyFileSync('dist/iaijutsu.html', file);
    await practise(pathToFileURL(file).href);
    await solve(pathToFileURL(file).href, 'raiden nagisa');
  });
});
