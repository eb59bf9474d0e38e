import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';
import { addHastyPlayer } from './hasty-player.js';

/** The first takes a third less work than a whole browser does. */
const NAMES = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome.exe',
];
const HOW =
  'The browser tests need Chromium. Install it (on Debian, "apt-get install chromium"), or set CHROMIUM_PATH to the path of Chromium or Chrome.';

const OWN = /^(blob:)?(https?:\/\/(127\.0\.0\.1|table\.test)|file:|null\/|data:)/;

export const PHONE = { width: 360, height: 640 };
export const DESKTOP = { width: 1280, height: 800 };

export function findChromium() {
  if (process.env.CHROMIUM_PATH) return process.env.CHROMIUM_PATH;
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = [...onPath, chromium.executablePath()].find((path) => existsSync(path));
  if (found) return found;
  try {
    execFileSync(
      process.execPath,
      ['node_modules/playwright-core/cli.js', 'install', '--no-shell', 'chromium'],
      { stdio: 'inherit', timeout: 240_000 },
    );
    return chromium.executablePath();
  } catch (cause) {
    throw new Error(HOW, { cause });
  }
}

export function launch(args = []) {
  return chromium
    .launch({ executablePath: findChromium(), args: ['--disable-gpu', ...args] })
    .catch((cause) => Promise.reject(new Error(HOW, { cause })));
}

/** A page in a browser profile of its own. Whatever goes wrong in it is collected in `page.faults`. */
export async function newPage(browser, { seed, realTaps, ...options } = {}) {
  const context = await browser.newContext({
    viewport: PHONE,
    reducedMotion: 'reduce',
    serviceWorkers: 'block',
    ...options,
  });
  if (realTaps) await context.exposeBinding('tapAt', ({ page }, x, y) => page.mouse.click(x, y));
  return watchedPage(context, seed);
}

export async function watchedPage(context, seed = 11) {
  context.setDefaultTimeout(20_000);
  await context.addInitScript(loadDice, seed);
  await context.addInitScript(addHastyPlayer);
  const page = await context.newPage();
  // A change of fragment is heard in a later task, and two in a row would pass for one.
  const goto = page.goto.bind(page);
  page.goto = async (...args) =>
    (await goto(...args)) ?? page.evaluate(() => new Promise((on) => setTimeout(on)));
  page.faults = [];
  page.on('pageerror', (error) => page.faults.push(error.message));
  page.on(
    'console',
    (message) => /Content Security Policy/.test(message.text()) && page.faults.push(message.text()),
  );
  page.on('request', (request) => !OWN.test(request.url()) && page.faults.push(request.url()));
  return page;
}

/** Run in a page, it makes its dice the same every time. */
export function loadDice(start) {
  const real = crypto.getRandomValues.bind(crypto);
  crypto.getRandomValues = (array) => {
    if (!(array instanceof Uint32Array)) return real(array);
    for (let at = 0; at < array.length; at++) {
      sessionStorage.dice = (Math.imul(Number(sessionStorage.dice ?? start), 1664525) + 1013904223) >>> 0;
      array[at] = Number(sessionStorage.dice);
    }
    return array;
  };
}

export const button = (page, name) => page.getByRole('button', { name }).last();
export const tap = (page, name) => settled(page).then(() => button(page, name).click());

/** A field, with every fold round it opened. */
export async function unfolded(page, name) {
  const found = page.getByLabel(name).first();
  await found.waitFor({ state: 'attached' });
  await settled(page);
  await found.evaluate((element) => {
    for (let fold = element.closest('details'); fold; fold = fold.parentElement.closest('details'))
      if (!fold.open) fold.querySelector('summary').click();
  });
  return found;
}

export const tick = async (page, name) => (await unfolded(page, name)).check();
export const untick = async (page, name) => (await unfolded(page, name)).uncheck();

export const settled = (page) => page.evaluate(() => hasty.settle());

/** Taps something that asks "Are you sure?", and says yes. */
export async function confirm(page, name) {
  await tap(page, name);
  await tap(page, /^Yes: /);
}

export async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent('download'), tap(page, name)]);
  return download.path();
}

/** Starts a duel from the set-up page, having ticked these choices. */
export async function begin(page, url, ...choices) {
  await page.goto(`${url}#/new`);
  for (const choice of choices) await tick(page, choice);
  await tap(page, /Begin the duel|Make the links/);
  await page.locator('.prompt, .link-card').first().waitFor();
}

/** The topic of the prompt on the screen, once there is one, or else `over` or `curtain`. */
export const topic = (page) => page.evaluate(() => hasty.topic());

/** Does something on the prompt's screen, and waits for the next screen. */
export async function move(page, act) {
  const before = await page.evaluate(() => hasty.unmoved());
  await act();
  await page.evaluate((shown) => hasty.movedOn(shown), before);
}

/** Taps in real dice. Any that are not given show the last face that is. */
export async function keyIn(page, ...faces) {
  const keys = page.locator('.keys');
  for (let at = 0; await button(page, 'Done').isDisabled(); at++)
    await keys.getByRole('button', { name: `${faces[at] ?? faces.at(-1)}`, exact: true }).click();
  await tap(page, 'Done');
}

export const fillDice = (page, face) => page.evaluate((each) => hasty.fillDice(each), face);
export const anyMove = (page) => page.evaluate(() => hasty.move());
export const playUntil = (page, wanted = 'over') => page.evaluate((until) => hasty.playUntil(until), wanted);
