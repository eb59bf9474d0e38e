// @module-tag browser
// @module-tag long
import { expect, test } from 'vitest';
import { button, playUntil, tap, topic } from '../support/browser.js';
import { asVersion1, killed, saved, wounded, woundsFixed } from '../support/records.ts';
import { servingRecord } from '../support/serving.ts';
import { accessibilityFaults, keptDuels, text, useApp } from './fixtures.ts';

const app = useApp();

async function imported(record) {
  const page = await app.page();
  await page.goto(`${app.url}#/duels`);
  const file = { name: 'd.json', mimeType: 'application/json', buffer: Buffer.from(JSON.stringify(record)) };
  await page.locator('input[type=file]').setInputFiles(file);
  await page.getByRole('link', { name: 'Aoi against Ren' }).waitFor();
  const before = await keptDuels(page);
  await page.getByRole('link', { name: 'Aoi against Ren' }).click();
  return { page, before };
}

test('an unfinished duel is shown as it was told, rolls nothing, and goes on from where a person says', async () => {
  const { page, before } = await imported(woundsFixed(saved(wounded().duel), 3));
  await page.reload();
  expect(await topic(page)).toBe('outdated');
  await text(page, '.seat-b').toContain('Wounds 7');
  expect([await keptDuels(page), await page.evaluate(() => sessionStorage.dice)]).toEqual([
    before,
    undefined,
  ]);
  expect(await button(page, 'Undo').count()).toBe(0);
  expect(await accessibilityFaults(page)).toEqual([]);
  await tap(page, /^Keep every choice and die/);
  await text(page, '.seat-b').toContain('Wounds 4');
  await page.reload();
  await playUntil(page);
});

test('a finished duel keeps its dead, is carried back as it ended, and is reviewed', async () => {
  const record = saved(killed({ players: { a: 'ordinary', b: 'person' } }).duel);
  const { page } = await imported(woundsFixed(asVersion1(record), 3));
  await text(page, '.seat-b').toMatch(/Wounds 43.*Dead/);
  await text(page, '.ending').toContain('stands as it was told');
  await tap(page, 'Carry all this back');
  await text(page, 'dialog').toMatch(/Wounds: 0 → 43/);
  await tap(page, 'Update');
  await page.getByRole('link', { name: 'Review the duel' }).click();
  await text(page).toMatch(/graded only as far.*gave away/);
});

test('in a shared duel a player is told whom it waits for, and sees it go on', async () => {
  const { server, id, b, gm } = await servingRecord(woundsFixed(saved(wounded().duel), 3));
  const [player, master] = [await app.page(), await app.page()];
  await player.goto(`${server.url}#/table/${id}/${b.secret}`);
  await master.goto(`${server.url}#/table/${id}/${gm.secret}`);
  await text(player, '.prompt').toContain('It is for the game master to say');
  await tap(master, /^Keep every choice and die/);
  await text(player, '.seat-b').toContain('Wounds 4');
  await text(player, '.told.undone:has-text("wounds")').toContain('takes 7 wounds');
});
