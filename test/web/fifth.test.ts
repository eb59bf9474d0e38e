// @module-tag browser
import { expect, test } from 'vitest';
import { anyMove, begin, move, playUntil, tap, tick, topic } from '../support/browser.js';
import { startServer } from '../support/server.js';
import { accessibilityFaults, text, useApp } from './fixtures.ts';

const app = useApp();
const RULES = 'L5R fifth edition';

test("a newcomer's practice duel is coached, and ends in at most 25 taps", async () => {
  const page = await app.practice('l5r-5e', { realTaps: true });
  await text(page, '.coach').toMatch(/checks Meditation at TN 1.*A master would choose/);
  await page.evaluate(() => {
    window.taps = 0;
    addEventListener('pointerdown', () => window.taps++, true);
  });
  await playUntil(page);
  await text(page, '.ending h2').toMatch(/wins the duel|a draw/);
  const taps = await page.evaluate(() => window.taps);
  expect(taps).toBeGreaterThan(4);
  expect(taps + 3).toBeLessThanOrEqual(25);
});

test('the coach names the dice that are already chosen, and the story shows what their pictures mean', async () => {
  const page = await app.practice('l5r-5e');
  await text(page, '.story').toMatch(/On the dice:\s+success\s+explosive success\s+opportunity\s+strife/);
  await playUntil(page, 'keep');
  const chosen = await page.locator('.choice.lead span').textContent();
  await text(page, '.coach').toContain(`A master would keep ${chosen}.`);
});

test('real dice are entered by their faces, the best keep is chosen, and another outlasts a reload', async () => {
  const page = await app.page();
  await begin(page, app.url, RULES, 'Real dice');
  await move(page, () => tap(page, /^Fire/));
  for (const face of ['ring die, success', 'ring die, blank', 'ring die, opportunity'])
    await page.locator('.keys').getByRole('button', { name: face, exact: true }).click();
  for (const face of ['skill die, success and strife', 'skill die, opportunity'])
    await page.locator('.keys').getByRole('button', { name: face, exact: true }).click();
  expect(await accessibilityFaults(page)).toEqual([]);
  await move(page, () => tap(page, 'Done'));
  await text(page, '.choice.lead').toMatch(/1 success, \d opportunit[a-z]+$/);
  await page.locator('.held').getByRole('button', { name: 'success and strife' }).click();
  await page.reload();
  await text(page, '.choice.lead').toContain('1 strife');
  expect(await accessibilityFaults(page)).toEqual([]);
  await move(page, () => tap(page, /^Keep these/));
  await move(page, () => tap(page, /^Spend Inflame/));
  await text(page, '.seat-a').toContain('Strife 2/10');
});

test('a shared duel survives a restart between sealed bids, and shows nobody the strife of another', {
  tags: ['long'],
}, async () => {
  const [a, b] = [await app.page(), await app.page()];
  await a.goto(`${app.url}#/new`);
  await tick(a, 'Each on their own');
  await begin(a, app.url, RULES);
  const link = (role) => a.getByLabel(`the link for the ${role}`, { exact: true }).inputValue();
  for (const [page, address, duelist] of [
    [b, await link('challenged'), 'tomoe'],
    [a, await link('challenger'), 'asuka'],
  ]) {
    await page.goto(address);
    await page.getByLabel('Your duelist', { exact: true }).selectOption(duelist);
    await tap(page, 'Take this seat');
    await page.waitForURL(/#\/table\//);
  }
  const playWhile = async (isWanted) => {
    while (await isWanted())
      for (const page of [a, b])
        if ((await page.locator('[data-prompt]').count()) && (await isWanted())) await anyMove(page);
  };
  const bidding = (page) => page.locator('[data-topic=bid]').count();
  await playWhile(async () => !(await bidding(a)) && !(await bidding(b)));
  await move(a, () => tap(a, /^Bid 1/));
  await app.server.kill();
  await text(b).toContain('connection is lost');
  app.server = await startServer(app.data, ['--port', app.server.port]);
  for (const page of [a, b]) await text(page).not.toContain('connection is lost');
  await text(b, '.story').not.toMatch(/bids 1/);
  await text(b, '.seat-a').not.toContain('Strife');
  expect(await topic(b)).toBe('bid');
  await move(b, () => tap(b, /^No bid/));
  await text(b, '.story').toMatch(/Asuka bids 1/);
  await playWhile(async () => !(await a.locator('.ending').count()));
  await text(b, '.ending h2').toBe(await a.locator('.ending h2').innerText());
});
