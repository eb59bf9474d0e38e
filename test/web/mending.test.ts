// @module-tag browser
// @module-tag long
import { expect, test } from 'vitest';
import {
  anyMove,
  begin,
  button,
  confirm,
  keyIn,
  move,
  playUntil,
  tap,
  tick,
  topic,
} from '../support/browser.js';
import { field, paste, samurai, text, useApp } from './fixtures.ts';

const app = useApp();

const closed = (page) => expect.poll(() => page.locator('dialog').count()).toBe(0);

async function withAoiAndRen() {
  const page = await app.page();
  await page.goto(`${app.url}#/duelists`);
  for (const name of ['Ren', 'Aoi']) await paste(page, samurai(name));
  return page;
}

test('the rules follow the sheets, and a duelist who is mended at the set-up stays so', async () => {
  const page = await withAoiAndRen();
  await page.goto(`${app.url}#/new`);
  await text(page, '.more summary').toContain('L5R first edition');
  await tap(page, 'Mend');
  await field(page, 'Awareness').fill('5');
  await tap(page, 'Save');
  await closed(page);
  await field(page, 'The challenger').selectOption('hori');
  await text(page, '.more summary').toContain('7th Sea');
  await field(page, 'The challenger').selectOption({ label: 'Aoi' });
  await tap(page, 'Begin the duel');
  await text(page, '.prompt').toMatch(/Aoi: .*3k3 at TN 25.*Ren: .*5k5 at TN 15/);
});

test('both declare for a contest on one screen, through a reload, and one undo takes back both', async () => {
  const page = await withAoiAndRen();
  await begin(page, app.url, 'Real dice');
  await page.getByLabel('Spend Void').last().check();
  await page.reload();
  await text(page, '.prompt').toMatch(/Aoi: .*3k3.*Ren: .*4k4.*Aoi: Tap 3 dice/);
  await keyIn(page, 6);
  await text(page, '.prompt').toContain("Ren's Awareness roll: roll 4k4");
  await move(page, () => tap(page, 'Undo'));
  await text(page, '.prompt').toContain("Aoi's Awareness roll: roll 3k3");
  await move(page, () => tap(page, 'Undo'));
  expect(await page.getByLabel('Spend Void').count()).toBe(2);
  await text(page, '.seat-b').toContain('Void points 3');
});

test('a TN, a roll, wounds and a sheet are each changed from a tap on them, and a rematch has the mended sheet', async () => {
  const page = await withAoiAndRen();
  await begin(page, app.url, 'To the first touch');
  await playUntil(page, 'strike');
  await tap(page, 'Change the next TN');
  await field(page, 'TN, before Raises').fill('60');
  await tap(page, 'So rule');
  await text(page, '.prompt').toContain('at TN 60');
  await anyMove(page);
  await page.locator('.story').getByRole('button').last().click();
  await field(page, 'Die 1').fill('59');
  await tap(page, 'So rule');
  await playUntil(page);
  await text(page, '.story').toMatch(/corrects a roll.*made it/);

  await tap(page, 'Rematch');
  await expect.poll(() => topic(page)).toBe('contest');
  await tap(page, 'The wounds and sheet of Ren');
  await field(page, 'Wounds now').fill('4');
  await tap(page, 'So rule');
  await text(page, '.seat-b').toContain('Wounds 4');
  await tap(page, 'The wounds and sheet of Ren');
  await tap(page, 'Mend the sheet');
  await field(page, 'Awareness').fill('6');
  await tap(page, 'Save');
  await text(page, '.prompt').toMatch(/Ren: .*6k6/);
  await text(page, '.seat-b').toContain('Wounds 4');
  await playUntil(page);
  await tap(page, 'Rematch');
  await text(page, '.prompt').toMatch(/Ren: .*6k6/);
  await text(page, '.seat-b').not.toContain('Wounds');
});

test('the challenge is one letter, which outlasts a reload and a refusal, and one undo takes back', async () => {
  const page = await withAoiAndRen();
  await begin(page, app.url, 'Play out the challenge');
  await page.getByLabel('The cause').fill('A stolen poem');
  await page.getByLabel('The time').fill('in ten years');
  await tick(page, 'Another fights for Ren');
  const champions = await field(page, 'The champion of Ren').locator('option').allTextContents();
  expect(champions.length).toBeGreaterThan(2);
  expect(champions.filter((name) => /^(Aoi|Ren)/.test(name))).toEqual([]);
  await tap(page, 'Ren accepts');
  await text(page, '.trouble').toContain('within one year');
  await page.reload();
  await page.getByLabel('The time').fill('at dawn tomorrow');
  await tap(page, 'Ren accepts');
  await text(page, 'dialog .letter').toMatch(/A stolen poem.*at dawn tomorrow/is);
  await tap(page, 'Close');
  await text(page, '.seat-b').not.toContain('Ren');
  await tap(page, 'Undo');
  await expect.poll(() => topic(page)).toBe('challenge');
  expect(await page.getByLabel('The cause').inputValue()).toBe('A stolen poem');
  expect(await button(page, 'Ren accepts').isEnabled()).toBe(true);
});

test('at an open table the ladder is drawn, and the live odds are those of the advice', async () => {
  const page = await app.page();
  await begin(page, app.url, 'L5R first edition');
  await playUntil(page, 'ladder');
  expect(await page.locator('.rungs tbody tr').count()).toBe(2);
  await tap(page, 'More');
  await tick(page, 'Show the odds as it goes');
  await tap(page, 'Close');
  await text(page, '.live-odds').toMatch(/^\d+%\d+%$/);
  const [a, b] = (await page.locator('.live-odds').textContent()).match(/\d+/g);
  const isA = (await page.locator('.prompt').getAttribute('data-prompt')).startsWith('a');
  await tap(page, 'Advice');
  await text(page, '.advice li').toContain(`win ${isA ? a : b}%`);
});

test("a player who has not learned the other's ranks sees only his own row of the ladder", async () => {
  const page = await app.page();
  await begin(page, app.url, 'L5R first edition', 'You against the computer');
  await playUntil(page, 'ladder');
  expect(await page.locator('.rungs tbody th').allTextContents()).toEqual(['Raiden']);
});

test('on one phone a challenge is declined in one step, after an undo too, and leaves nothing to carry back', async () => {
  const page = await withAoiAndRen();
  await begin(page, app.url, 'Two players', 'Play out the challenge');
  await tap(page, 'Ren accepts');
  await tap(page, 'Close');
  await move(page, () => tap(page, /^I am /));
  await confirm(page, 'Undo');
  await confirm(page, 'Declines');
  await text(page, '.hand').toContain('There is no duel');
  await text(page, '.hand').not.toMatch(/Rematch|Carry|Review/);
});
