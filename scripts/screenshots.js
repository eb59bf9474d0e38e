// Makes the README's pictures. Given a folder, it puts every screen there instead, at both sizes and in both themes.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { DESKTOP, launch, newPage, PHONE } from '../test/support/browser.js';
import { startServer } from '../test/support/server.js';
import { tour } from '../test/support/tour.js';

const FOR_THE_README = ['phone-light-focus-or-strike', 'phone-dark-result', 'desktop-light-odds'];

const [folder] = process.argv.slice(2);
const data = mkdtempSync(join(tmpdir(), 'iaijutsu-'));
const [server, browser] = await Promise.all([startServer(data), launch()]);
try {
  for (const [size, viewport] of Object.entries({ phone: PHONE, desktop: DESKTOP })) {
    const page = await newPage(browser, { viewport, deviceScaleFactor: folder ? 1 : 1.5 });
    await tour(page, server.url, async (screen) => {
      for (const colorScheme of ['light', 'dark']) {
        const name = `${size}-${colorScheme}-${screen}`;
        if (!folder && !FOR_THE_README.includes(name)) continue;
        await page.emulateMedia({ colorScheme });
        await page.screenshot({ path: join(folder ?? 'docs/pictures', `${name}.png`) });
      }
    });
  }
} finally {
  await Promise.all([browser.close(), server.kill()]);
  rmSync(data, { recursive: true });
}
