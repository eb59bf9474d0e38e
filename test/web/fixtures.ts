import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { launch, newPage } from '../support/browser.js';
import { startServer } from '../support/server.js';

/** One browser and one server for a file of tests. Each page fails its test if it throws or reaches for another host. */
export function useApp() {
  const app = { data: mkdtempSync(join(tmpdir(), 'iaijutsu-')) };
  beforeAll(async () => {
    app.browser = await launch();
    app.server = await startServer(app.data);
    app.url = app.server.url;
  });
  afterAll(async () => {
    await Promise.all([app.browser?.close(), app.server?.kill()]);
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
  return app;
}

export const text = (page, selector = 'main') =>
  expect.poll(() => page.locator(selector).first().textContent(), { timeout: 30_000 });
