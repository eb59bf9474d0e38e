import { gzipSync } from 'node:zlib';
import {
  apply,
  d10From,
  findBundled,
  programInput,
  seededRandom,
  startDuel,
  usualAnswer,
  writeRecord,
} from '../dist/lib/index.js';
import { anyMove, launch, move, newPage, tap, tick, topic } from '../test/support/browser.js';
import { startServer } from '../test/support/server.js';
import { tour } from '../test/support/tour.js';
import { report, scratch } from './measure.js';

async function firstScreen(browser, url) {
  const page = await newPage(browser);
  const sizes = [];
  page.on(
    'response',
    (response) =>
      response.url().endsWith('.js') && sizes.push(response.body().then((body) => gzipSync(body).length)),
  );
  await page.goto(url, { waitUntil: 'networkidle' });
  await page.locator('.home').waitFor();
  return (await Promise.all(sizes)).reduce((a, b) => a + b) / 1000;
}

/** A 7th Sea duel to the death, late in its fight, is imported, opened, undone and played on. */
async function longDuel(page, url, visit) {
  const d10 = d10From(seededRandom(5));
  const [a, b] = ['hori', 'tetsuzan'].map((name) => findBundled(name).sheet);
  const moments = [startDuel({ sheets: { a, b }, terms: 'death', open: true })];
  for (let [duel] = moments; !duel.result; moments.push(duel)) {
    const [prompt] = duel.prompts;
    duel = apply(
      duel,
      programInput(duel, d10) ?? { type: 'answer', by: prompt.actor, answer: usualAnswer(prompt) },
    );
  }
  const late = moments.findLast(({ prompts }) => prompts[0]?.topic === 'action');
  await page.goto(`${url}#/duels`);
  await page.locator('input[type=file]').setInputFiles({
    name: 'long.duel.json',
    mimeType: 'application/json',
    buffer: Buffer.from(writeRecord(late)),
  });
  await page.getByRole('link', { name: /Hori against .*Tetsuzan/ }).click();
  await topic(page);
  await visit(`a duel of ${late.log.length} entries`);
  await move(page, () => tap(page, 'Undo'));
  await visit('an undo in it');
  await anyMove(page);
  await visit('a move in it');
}

/** The chances in a round robin come from playing it out thousands of times. */
async function roundRobin(page, url, visit) {
  await page.goto(`${url}#/new-tournament`);
  await tap(page, 'Paste or load');
  await page.locator('input[type=file]').setInputFiles('examples/court.csv');
  await tap(page, 'Keep all 16');
  await tick(page, 'Round robin');
  await tap(page, 'Create the tournament');
  await tap(page, 'Make the draw');
  await page.locator('.chance').first().waitFor();
  await visit('the chances in a round robin');
}

/** The longest task on the page's thread during a tour of every screen, after the page has loaded. */
async function longestTask(browser, url) {
  const page = await newPage(browser, { reducedMotion: 'no-preference', realTaps: true });
  const rest = page.waitForResponse(/duel-pages/);
  await page.goto(url);
  await rest;
  await page.waitForTimeout(500);
  await (await page.context().newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: 4 });
  await page.evaluate(() => {
    window.blocked = [];
    // The test driver's own scripts run on this thread too, so only frames in which the app's ran are counted.
    new PerformanceObserver((list) => {
      for (const frame of list.getEntries()) {
        const own = frame.scripts.filter(({ sourceURL }) => sourceURL.includes('/assets/'));
        if (own.length)
          window.blocked.push(
            frame.blockingDuration +
              50 -
              frame.scripts
                .filter((script) => !own.includes(script))
                .reduce((ms, script) => ms + script.duration, 0),
          );
      }
    }).observe({ type: 'long-animation-frame' });
  });
  const worst = { ms: 0, screen: '' };
  const visit = async (screen) => {
    const ms = Math.max(0, ...(await page.evaluate(() => window.blocked.splice(0))));
    if (ms > worst.ms) Object.assign(worst, { ms, screen });
  };
  await tour(page, url, visit);
  await longDuel(page, url, visit);
  await roundRobin(page, url, visit);
  return worst;
}

export default async function web() {
  const [server, browser] = await Promise.all([startServer(scratch), launch()]);
  try {
    const kilobytes = await firstScreen(browser, server.url);
    report(
      'script for the first screen, gzipped, at most 120 kB',
      `${kilobytes.toFixed(1)} kB`,
      kilobytes <= 120,
    );
    const { ms, screen } = await longestTask(browser, server.url);
    report(
      'longest block after a tap, with the CPU slowed 4×, under 100 ms',
      `${ms.toFixed(0)} ms, on the way to "${screen}"`,
      ms < 100,
    );
  } finally {
    await Promise.all([browser.close(), server.kill()]);
  }
}
