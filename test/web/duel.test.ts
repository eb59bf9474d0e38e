// @module-tag browser
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { RULE_SETS } from '../../src/index.ts';
import {
  anyMove,
  begin,
  button,
  confirm,
  downloaded,
  keyIn,
  move,
  playUntil,
  tap,
  tick,
  topic,
} from '../support/browser.js';
import { json } from '../support/command.ts';
import { text, useApp } from './fixtures.ts';

const app = useApp();

test('one tap starts an explained practice duel', { tags: ['long'] }, async () => {
  const page = await app.page();
  await page.goto(app.url);
  await tap(page, 'Practice duel');
  await text(page, '.coach').toMatch(/Perception Check at TN 10.*A master would choose/);
});

test('the coach quotes the rule for the question at hand, and not the first of its section', async () => {
  const page = await app.practice('l5r-4e');
  await playUntil(page, 'concession');
  await text(page, '.coach').toMatch(/^After the Assessment, either duelist may concede[^<*]*$/);
});

test('the coach names a choice as its button does', async () => {
  const page = await app.practice('l5r-1e');
  await playUntil(page, 'ladder');
  await text(page, '.coach').toMatch(/A master would choose "(Focus|Strike)"/);
});

test.each([
  [
    'l5r-1e',
    'Shiba Nagisa',
    /A master would choose ".*\. It beats ".*", because you can expect to learn more/,
  ],
  [
    'l5r-4e',
    'Mirumoto Isamu',
    /A master would choose ".*\. It beats ".*", because you win the contested roll \d+% of the time, not \d+%/,
  ],
])('%s has a practice duel too, whose coach gives reasons', async (rules, name, reason) => {
  const page = await app.practice(rules);
  await text(page, '.seat-a').toContain(name);
  await text(page, '.coach').toMatch(reason);
});

test('a seat is handed to the computer and taken back through a reload, and the fight is then taken to the table', {
  tags: ['long'],
}, async () => {
  const page = await app.page();
  const handOver = async (way) => {
    for (const name of ['More', 'Finish it for me', way]) await tap(page, name);
  };
  await begin(page, app.url, 'To the death', 'Swords are already drawn');
  await handOver('The computer plays Tetsuzan');
  await text(page, '.seat-b').toContain('The computer');
  await page.reload();
  await playUntil(page, 'action');
  await text(page, '.prompt h2').toMatch(/^Hori/);
  await handOver('Take Tetsuzan back');
  await text(page, '.seat-b').not.toContain('The computer');
  await handOver('Take the fight to my own table');
  await text(page, '.ending h2').toContain('The rest is fought at the table');
  await tap(page, 'Undo');
  await handOver('The computer finishes the duel');
  await text(page, '.story').toContain('kills or spares is for a person to choose');
  await tap(page, /^Spare/);
  await text(page, '.ending h2').toContain('wins the duel');
});

test.each(RULE_SETS)(
  'a whole duel to the death under $id, against a master, on a phone',
  { tags: ['long'] },
  async ({ name }) => {
    const page = await app.page({ seed: 3, realTaps: true });
    await begin(page, app.url, name, 'To the death', 'You against the computer');
    await playUntil(page);
    await text(page, '.ending h2').toMatch(/wins the duel|a draw/);
    await tap(page, 'More');
    const { finished, winner } = json(['replay', await downloaded(page, 'Export the duel')]);
    expect([finished, winner !== null]).toEqual([
      true,
      /wins/.test(await page.locator('.ending h2').innerText()),
    ]);
  },
);

test('a game master with real dice makes two duelists in a few taps, and gets through four Focuses in at most 15 screens', {
  tags: ['long'],
}, async () => {
  const page = await app.page();
  await page.goto(app.url);
  await page.evaluate(() => {
    window.acts = 0;
    addEventListener('pointerdown', () => window.acts++, true);
  });
  await page.getByRole('link', { name: 'New duel' }).click();
  await tick(page, 'L5R first edition');
  await tick(page, 'Real dice');
  for (const [role, name] of [
    ['the challenger', 'Aoi'],
    ['the challenged', 'Ren'],
  ]) {
    await tap(page, `New duelist as ${role}`);
    await page.getByLabel(`Name of ${role}`).click();
    await page.keyboard.type(name);
    for (const stat of ['Agility', 'Reflexes', 'Awareness', 'Void', 'Iaijutsu'])
      await tap(page, `Raise ${stat} of ${role}`);
  }
  await tap(page, 'Begin the duel');
  await text(page, '.stage').toMatch(/Aoi.*Ren/);
  // At two seconds a tap, with ten for the names, that is under a minute.
  expect(await page.evaluate(() => window.acts)).toBeLessThanOrEqual(24);

  const focus = () => tap(page, /^Focus/);
  const screens = [
    () => keyIn(page, 9),
    () => keyIn(page, 2),
    () => tap(page, /^Go first/),
    ...[focus, focus, focus, focus],
    () => tap(page, /^Strike/),
    () => keyIn(page, 3),
    async () => {
      await tick(page, 'Spend Void');
      await tap(page, 'Raise Raises');
      await text(page, '.leads').toContain('7k4 at TN 30');
      await keyIn(page, 10, 4, 9, 8, 2);
    },
    async () => {
      await tap(page, 'Give the total');
      await page.keyboard.type('1');
      await tap(page, 'Done');
      await text(page, '.trouble').toContain('cannot come to 1');
      await page.keyboard.type('3');
      await tap(page, 'Done');
    },
    () => tap(page, /^As suggested/),
  ];
  for (const screen of screens) await move(page, screen);
  await text(page, '.ending h2').toBe('Aoi wins the duel.');
  expect(screens.length + 1).toBeLessThanOrEqual(15);
  expect(await page.getByRole('img', { name: '14, exploded, 10 + 4, kept' }).count()).toBe(1);

  await tap(page, 'Carry all this back');
  await tap(page, 'Update');
  await text(page, '.hand').toContain('have been updated');
  await page.getByRole('link', { name: 'Duelists' }).click();
  await text(page, '.list').toMatch(/Aoi.*Void points 2 · Glory earned 2.*Ren.*Wounds 13 · Glory earned 1/);
  expect(json(['sheet', await downloaded(page, 'Export all')])).toMatchObject([
    { name: 'Aoi', renown: 2 },
    { wounds: 13 },
  ]);

  await page.goBack();
  await move(page, () => tap(page, 'Undo'));
  await move(page, () => tap(page, /^Other amounts/));
  for (const _ of ['a', 'b']) {
    await page.getByLabel('Amount', { exact: true }).fill('9');
    await page.reload();
    // Until the prompt is back, `move` would take its coming for the move.
    await topic(page);
    await move(page, () => tap(page, 'Done'));
  }
  await tap(page, 'Carry all this back');
  await tap(page, 'Update');
  await text(page, '.hand').toContain('have been updated');
  await page.getByRole('link', { name: 'Duelists' }).click();
  await text(page, '.list').toMatch(/Aoi.*Glory earned 9.*Ren.*Glory earned 9/);
});

test('a reload, the Back button and a closed tab lose nothing, and the set-up is remembered', async () => {
  const page = await app.page();
  await begin(page, app.url, 'L5R first edition', 'Own TN');
  await playUntil(page, 'ladder');
  await anyMove(page);
  const before = await page.locator('main').innerText();
  await page.reload();
  await expect.poll(() => page.locator('main').innerText()).toBe(before);
  await page.goBack();
  expect(await page.getByLabel('Own TN').isChecked()).toBe(true);
  const tab = await page.context().newPage();
  await page.close();
  await tab.goto(app.url);
  await tab.getByRole('link', { name: /against/ }).click();
  await expect.poll(() => tab.locator('main').innerText()).toBe(before);
});

test("two tabs follow each other, and one that has fallen behind cannot write over the other's move", {
  tags: ['long'],
}, async () => {
  const page = await app.page();
  await begin(page, app.url, 'L5R first edition');
  await playUntil(page, 'ladder');
  const [following, behind] = [await page.context().newPage(), await page.context().newPage()];
  await behind.addInitScript(() => {
    BroadcastChannel.prototype.addEventListener = () => {};
  });
  for (const tab of [following, behind]) await tab.goto(page.url()).then(() => topic(tab));
  await anyMove(page);
  await text(following, '.marker b').toBe('10');
  await tap(behind, /^Strike/);
  await text(behind, '.marker b').toBe('10');
  await text(behind, 'body').toContain('another tab');
  await page.reload();
  expect(await topic(page)).toBe('ladder');
});

test("on a shared device, and against the computer, the other seat's secrets are not in the page", {
  tags: ['long'],
}, async () => {
  const page = await app.page();
  await begin(page, app.url, 'Two players');
  const SECRETS = {
    Hori: /Hori's Perception|Hori learns/,
    Tetsuzan: /Tetsuzan's Perception|Tetsuzan learns/,
  };
  const seen = new Set();
  for (let holder = null; (await topic(page)) !== 'strike'; await anyMove(page)) {
    const html = await page.content();
    if (await page.locator('.curtain').count()) holder = null;
    for (const [name, secret] of Object.entries(SECRETS)) {
      if (name !== holder) expect(html).not.toMatch(secret);
      else if (secret.test(html)) seen.add(name);
    }
    holder = /I am (\w+)/.exec(html)?.[1] ?? holder;
  }
  expect(seen.size).toBe(2);

  await begin(page, app.url, 'You against the computer');
  await playUntil(page, 'ladder');
  await tap(page, 'More');
  await tap(page, /^Sheets/);
  await text(page, 'dialog dialog').toMatch(/Brawn\s3/);
  expect(await page.content()).not.toMatch(/Brawn&nbsp;4|Tetsuzan's Perception|Tetsuzan learns/);
});

test('the game master overrules and undoes, and the story shows it, and copies whole or since the last copy', async () => {
  const page = await app.page();
  await begin(page, app.url, 'L5R first edition');
  await playUntil(page, 'ladder');
  await tap(page, 'More');
  await tap(page, "Game master's ruling");
  await page.getByLabel('Ruling', { exact: true }).selectOption('stat');
  await page.getByLabel('Which', { exact: true }).selectOption('void-points');
  await page.getByLabel('Void points now', { exact: true }).fill('7');
  await tap(page, 'So rule');
  await text(page, '.stage').toContain('Void points 7');
  const copied = async () => {
    await tap(page, 'More');
    await tap(page, 'Copy the story');
    const story = await page.getByLabel('the story', { exact: true }).inputValue();
    await tap(page, 'Copy the story');
    for (const _ of ['copy', 'more']) await page.keyboard.press('Escape');
    return story;
  };
  expect(await copied()).toMatch(/^### The meeting.*game master sets/s);
  await tap(page, 'Undo');
  await text(page, '.story').toMatch(/Void points to 7\. undoneUndo/);
  expect(await copied()).toMatch(/^\*\*Undo: /);
});

test('a duel from the command line is imported, and a click on its chart goes to that decision', {
  tags: ['long'],
}, async () => {
  const page = await app.page();
  await page.goto(`${app.url}#/duels`);
  await page.locator('input[type=file]').setInputFiles('examples/court.csv');
  await text(page, '.trouble').toContain('not a saved duel');
  await page.locator('input[type=file]').setInputFiles('test/fixtures/v1-finished.duel.json');
  await page.getByRole('link', { name: 'Ikoma Hori against Doji Kasane' }).click();
  await page.getByRole('link', { name: 'Review the duel' }).click();
  await confirm(page, 'Show it for both of us');
  await page.locator('.dot.costly').last().click();
  await text(page, '.verdict:focus').toContain('The best choice was');
  await page.goto(`${app.url}#/duels`);
  await page.locator('input[type=file]').setInputFiles('test/fixtures/v1-finished.duel.json');
  await text(page, '.trouble').toContain('is here already');
  await tap(page, 'Export');
  const { shelved: _, ...imported } = JSON.parse(readFileSync('test/fixtures/v1-finished.duel.json', 'utf8'));
  expect(JSON.parse(readFileSync(await downloaded(page, 'Yes: export'), 'utf8'))).toMatchObject({
    ...imported,
    version: 2,
  });
});

test('a whole duel can be played from the keyboard, and a hostile name stays text', async () => {
  const page = await app.page();
  const name = '<img src=x onerror=alert(1)> [b]';
  await page.goto(`${app.url}#/new`);
  await tap(page, 'New duelist as the challenger');
  await page.getByLabel('Name of the challenger').fill(name);
  await tick(page, 'To the first touch');
  await button(page, 'Begin the duel').press('Enter');
  while ((await topic(page)) !== 'over') {
    await move(page, async () => {
      await page.locator('.prompt:focus-within').waitFor();
      do await page.keyboard.press('Tab');
      while (!(await page.locator('.choice:focus').count()));
      await page.keyboard.press('Enter');
    });
  }
  await text(page, '.stage').toContain(name);
  expect(await page.locator('img').count()).toBe(0);
});

test('a double tap neither plays for the opponent nor lifts the curtain', async () => {
  const page = await app.page();
  const twice = (name) => move(page, () => button(page, name).dblclick({ delay: 80 }));
  await begin(page, app.url, 'L5R first edition');
  await playUntil(page, 'ladder');
  await twice(/^Focus/);
  await text(page, '.marker b').toBe('10');

  await begin(page, app.url, 'Two players');
  await playUntil(page, 'ladder');
  await twice(/^Focus/);
  expect(await page.locator('.curtain').count()).toBe(1);
});

test('a champion from the roster is carried back to that sheet, and the letter prints alone', {
  tags: ['long'],
}, async () => {
  const page = await app.page();
  await page.goto(`${app.url}#/duelists`);
  for (const keep of ['Keep this', 'Replace']) {
    await tap(page, 'Paste or load');
    await page
      .getByLabel('Paste a stat block')
      .fill('name: Kaede\nrules: l5r-1e\nearth: 3\nwater: 3\nfire: 3\nair: 3\nvoid: 3\niaijutsu: 3');
    await tap(page, 'Read it');
    await tap(page, keep);
  }
  await page.goto(`${app.url}#/new`);
  await page.getByLabel('The challenger', { exact: true }).selectOption('raiden');
  await page.getByLabel('The challenged', { exact: true }).selectOption('nagisa');
  await begin(page, app.url, 'Play out the challenge');
  await tick(page, 'Another fights for Raiden');
  await page.getByLabel('The champion of Raiden', { exact: true }).selectOption({ label: 'Kaede' });
  await tap(page, 'Nagisa accepts');
  await page.locator('dialog .letter').waitFor();
  await page.emulateMedia({ media: 'print' });
  expect(await page.locator('.dialog-head').isVisible()).toBe(false);
  await page.emulateMedia({ media: 'screen' });
  await playUntil(page);
  await tap(page, 'Carry all this back');
  await tap(page, 'Update');
  await text(page, '.hand').toContain('have been updated');
  await page.getByRole('link', { name: 'Duelists' }).click();
  await text(page, '.list').toMatch(/Kaede.*Glory earned/);
  expect(await page.locator('.list a', { hasText: 'Kaede' }).count()).toBe(1);
});
