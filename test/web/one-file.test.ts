// @module-tag browser
// @module-tag long
import { copyFileSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { anyMove, findChromium, playUntil, tap, topic, watchedPage } from '../support/browser.js';
import { run, scratch } from '../support/command.ts';
import { paste, text, useApp } from './fixtures.ts';

const app = useApp();

/** A browser that is started afresh on this profile, with no network. */
async function opened(profile, file) {
  const context = await chromium.launchPersistentContext(profile, {
    executablePath: findChromium(),
    offline: true,
    reducedMotion: 'reduce',
  });
  onTestFinished(() => context.close());
  const page = await watchedPage(context);
  page.on('request', (request) => /^http/.test(request.url()) && page.faults.push(request.url()));
  await page.goto(pathToFileURL(file).href);
  return page;
}

test('the served app offers the one file, which is within 2 MB and carries its licences', async () => {
  const page = await app.page();
  await page.goto(app.url);
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('link', { name: 'Download iaijutsu as one file' }).click(),
  ]);
  const file = readFileSync(await download.path(), 'utf8');
  expect(download.suggestedFilename()).toBe('iaijutsu.html');
  expect(file === readFileSync('dist/iaijutsu.html', 'utf8')).toBe(true);
  expect(statSync('dist/iaijutsu.html').size).toBeLessThanOrEqual(2e6);
  expect(['## preact', '## yaml', 'SIL Open Font License'].filter((each) => !file.includes(each))).toEqual(
    [],
  );
});

test('alone in a folder and offline, it plays with advice, solves on a worker, and keeps all for its next opening', async () => {
  const [profile, file] = [scratch(), join(scratch(), 'iaijutsu (1).html')];
  copyFileSync('dist/iaijutsu.html', file);
  const page = await opened(profile, file);
  const url = page.url();
  await text(page).toContain('kept by this browser');
  await tap(page, 'Practice duel');
  await playUntil(page, 'ladder');
  await tap(page, 'Advice');
  await text(page, '.advice').toContain('Score');
  expect(page.workers()).not.toEqual([]);
  await tap(page, 'Close');
  await anyMove(page);
  await playUntil(page, 'ladder');
  const story = await page.locator('.story').innerText();
  await page.reload();
  expect(await topic(page)).toBe('ladder');
  await page.goto(`${url}#/duelists`);
  await paste(page, readFileSync('examples/stat-block.txt', 'utf8'));
  await page.goto(`${url}#/odds?rules=l5r-1e`);
  const [headline] = run('odds examples/stat-block.txt raiden --rules l5r-1e').stdout.split('\n');
  await text(page, '.headline').toBe(headline.replace('l5r-1e', 'L5R first edition'));
  await tap(page, 'Share these odds');
  expect(await page.locator('dialog textarea').count()).toBe(1);
  expect(await page.evaluate(() => document.fonts.check('1em Newsreader'))).toBe(true);
  await page.context().close();

  const again = await opened(profile, file);
  await again.locator('.list a').click();
  expect(await topic(again)).toBe('ladder');
  expect(await again.locator('.story').innerText()).toBe(story);
  await playUntil(again);
  await again.goto(`${url}#/duelists`);
  await text(again, '.list').toContain('Kakita Umeko');
  await again.goto(`${url}#/new`);
  await text(again).toContain('need a server');
  expect([page.faults, again.faults]).toEqual([[], []]);
});

test('where the browser will keep nothing for a file, its first screen says so', async () => {
  const page = await app.page();
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException('', 'SecurityError');
    };
  });
  await page.goto(pathToFileURL('dist/iaijutsu.html').href);
  await text(page, '.notices').toContain('will be lost when the page closes');
});
