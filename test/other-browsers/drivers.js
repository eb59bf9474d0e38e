import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { userInfo } from 'node:os';
import { launch } from 'puppeteer-core';
import { Builder, By, Key } from 'selenium-webdriver';
import { vi } from 'vitest';
import { freePort, pathOf } from '../support/command.ts';

// Each gives a real browser behind the same few calls. Elements are named by XPath, and `run` runs a function in the page.

/** Firefox speaks WebDriver BiDi by itself, so it needs no driver. */
async function startFirefox() {
  const browser = await launch({
    browser: 'firefox',
    executablePath: pathOf('firefox-esr', 'firefox'),
    // Firefox refuses to run as root in another user's home, which is what a job in a container is given.
    env: { ...process.env, HOME: userInfo().homedir },
    defaultViewport: { width: 390, height: 760 },
  });
  const page = await browser.newPage();
  const at = (xpath) => page.waitForSelector(`xpath/${xpath}`, { timeout: 2000 });
  return {
    open: (url) => page.goto(url),
    reload: () => page.reload(),
    click: async (xpath) => (await at(xpath)).click(),
    type: async (xpath, text) => (await at(xpath)).type(text),
    upload: async (xpath, file) => (await at(xpath)).uploadFile(file),
    run: (work, argument) => page.evaluate(work, argument),
    picture: () => page.screenshot(),
    close: () => browser.close(),
  };
}

/** WebKitGTK has no headless mode, so it is given a screen of its own. */
async function startWebKit() {
  const port = await freePort();
  const command = ['--auto-servernum', pathOf('WebKitWebDriver'), `--port=${port}`];
  const service = spawn('xvfb-run', command, { stdio: 'ignore', detached: true });
  const url = `http://127.0.0.1:${port}`;
  await vi.waitFor(() => fetch(`${url}/status`), 30_000);
  const driver = await new Builder()
    .usingServer(url)
    .withCapabilities({ browserName: 'MiniBrowser' })
    .build();
  await driver.manage().window().setRect({ width: 390, height: 800 });
  const at = (xpath) => driver.findElement(By.xpath(xpath));
  return {
    open: (address) => driver.get(address),
    reload: () => driver.navigate().refresh(),
    click: (xpath) => at(xpath).click(),
    type: (xpath, text) => at(xpath).sendKeys(text.replaceAll('\n', Key.RETURN)),
    upload: (xpath, file) => at(xpath).sendKeys(file),
    run: (work, argument) => driver.executeScript(`return (${work})(arguments[0])`, argument),
    picture: async () => Buffer.from(await driver.takeScreenshot(), 'base64'),
    async close() {
      await driver.quit();
      process.kill(-service.pid);
      await once(service, 'exit');
    },
  };
}

export const BROWSERS = { Firefox: startFirefox, WebKit: startWebKit };
