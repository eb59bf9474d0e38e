import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import axe from 'axe-core';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { launch, newPage, tap } from '../support/browser.js';
import { startDiscord } from '../support/discord.js';
import { startServer } from '../support/server.js';

/** One browser and one server for a file of tests. Each page fails its test if it throws or reaches for another host. */
export function useApp() {
  const app = {};
  beforeAll(async () => {
    app.data = mkdtempSync(join(tmpdir(), 'iaijutsu-'));
    // A test's page is closed before the deepest optimising has paid for itself.
    app.browser = await launch(['--js-flags=--no-turbofan --min-semi-space-size=32']);
    app.discord = await startDiscord();
    app.server = await startServer(app.data, app.discord.flags);
    app.url = app.server.url;
  });
  afterAll(async () => {
    await Promise.all([app.browser?.close(), app.server?.kill()]);
    app.discord?.stop();
    rmSync(app.data, { recursive: true });
  });
  app.page = async (options) => {
    const page = await newPage(app.browser, options);
    onTestFinished(async () => {
      await page.context().close();
      expect(page.faults).toEqual([]);
    });
    return page;
  };
  app.practice = async (rules, options) => {
    const page = await app.page(options);
    await page.goto(app.url);
    await page.getByLabel('Rules to practise').selectOption(rules);
    await tap(page, 'Practice duel');
    return page;
  };
  /** A page of a browser that has stored what this fixture holds. */
  app.pageWith = (fixture) => {
    const storageState = JSON.parse(readFileSync(`test/fixtures/${fixture}.json`, 'utf8'));
    storageState.origins[0].origin = new URL(app.url).origin;
    return app.page({ storageState });
  };
  return app;
}

export async function accessibilityFaults(page) {
  if (await page.evaluate(() => !window.axe)) await page.evaluate(axe.source);
  const violations = await page.evaluate(
    async () => (await window.axe.run({ resultTypes: ['violations'] })).violations,
  );
  return violations.map(({ id, nodes }) => `${id} at ${nodes.map(({ target }) => target).join(' | ')}`);
}

/** A duelist's sheet to paste. */
export const samurai = (name, more = '') =>
  `name: ${name}\nrules: l5r-1e\nearth: 5\nwater: 2\nfire: 3\nair: 3\nvoid: 3\niaijutsu: 3\n${more}`;

export async function readPaste(page, sheet) {
  await tap(page, 'Paste or load');
  await page.getByLabel('Paste a stat block').fill(sheet);
  await tap(page, 'Read it');
}

export async function paste(page, sheet, keep = 'Keep this') {
  await readPaste(page, sheet);
  await tap(page, keep);
  await page.locator('dialog').waitFor({ state: 'detached' });
}

export const field = (page, label) => page.getByLabel(label, { exact: true });

/** Makes a ruling, from the kind and then a value for each of some fields. */
export async function rule(page, kind, fields) {
  await tap(page, 'More');
  await tap(page, "Game master's ruling");
  await field(page, 'Ruling').selectOption(kind);
  for (const [label, value] of Object.entries(fields)) {
    const control = field(page, label);
    await ((await control.evaluate(({ tagName }) => tagName === 'SELECT'))
      ? control.selectOption(value)
      : control.fill(value));
  }
  await tap(page, 'So rule');
  await expect.poll(() => page.locator('dialog').count()).toBe(0);
}

export const text = (page, selector = 'main') =>
  expect.poll(() => page.locator(selector).first().textContent(), { timeout: 90_000 });

export async function keptDuels(page) {
  await page.locator('main').waitFor();
  const { origins } = await page.context().storageState({ indexedDB: true });
  return origins[0].indexedDB[0].stores
    .find(({ name }) => name === 'duels')
    .records.map(({ value }) => value);
}

/** A page that records every byte that the API sends it, streams included, and every address that it asks for. */
export async function recorded(app) {
  const page = await app.page();
  const responses = new Map();
  page.addresses = [];
  page.received = () => [...responses.values()].join('\n');
  await page.exposeFunction(
    'record',
    (id, chunk) => responses.set(id, (responses.get(id) ?? '') + chunk).size,
  );
  await page.addInitScript(() => {
    const real = fetch;
    window.fetch = async (...args) => {
      const [id, response] = [Math.random(), await real(...args)];
      (async () => {
        for await (const chunk of response.clone().body.pipeThrough(new TextDecoderStream()))
          await window.record(id, chunk);
      })().catch(() => {});
      return response;
    };
  });
  page.on('request', (request) =>
    page.addresses.push(request.url().split('#')[0], request.headers().referer),
  );
  return page;
}
