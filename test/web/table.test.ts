// @module-tag browser
// @module-tag long
import { expect, test } from 'vitest';
import {
  anyMove,
  begin,
  button,
  fillDice,
  keyIn,
  move,
  playUntil,
  settled,
  tap,
  tick,
  topic,
  unfolded,
  untick,
} from '../support/browser.js';
import { field, keptDuels, rule, text, useApp } from './fixtures.ts';

const app = useApp();

const dialogs = (page) => expect.poll(() => page.locator('dialog[open]').count());
const keys = async (page, ...faces) => {
  for (const face of faces)
    await settled(page).then(() =>
      page
        .locator('.keys')
        .getByRole('button', { name: `${face}`, exact: true })
        .click(),
    );
};

async function write(page, line) {
  await tap(page, 'More');
  await page.getByLabel('A line of your own').fill(line);
}

test('a double tap on Undo takes back one entry, and giving up always asks first', async () => {
  const page = await app.page();
  await begin(page, app.url, '7th Sea');
  await playUntil(page, 'concession');
  await tap(page, /^Concede/);
  await text(page, 'dialog').toContain('Are you sure?');
  await tap(page, 'Close');
  await playUntil(page, 'ladder');
  for (const _ of [1, 2, 3]) await move(page, () => tap(page, /^Focus/));
  await move(page, () => button(page, 'Undo').dblclick({ delay: 80 }));
  await page.reload();
  await text(page, '.marker b').toBe('15');
});

test('a line of prose shows while it waits, outlives the tab, is told by its writer alone, and can follow the result', async () => {
  const first = await app.page();
  await begin(first, app.url, 'L5R first edition', 'To the first touch');
  await playUntil(first, 'ladder');
  const waits = (await first.locator('.prompt').getAttribute('data-prompt')).startsWith('a') ? 'b' : 'a';
  const name = { a: 'Raiden', b: 'Nagisa' }[waits];
  await write(first, 'The wind drops.');
  await field(first, 'Whose line it is').selectOption(waits);
  const page = await first.context().newPage();
  await page.goto(first.url());
  await first.close();
  await move(page, () => tap(page, /^Focus/));
  await text(page, '.hand').toContain(`Not told yet. ${name}: The wind drops.`);
  await text(page, '.story').not.toContain('The wind drops.');
  await move(page, () => tap(page, /^Focus/));
  await text(page, '.story').toContain(`${name}: The wind drops.`);
  await text(page, '.hand').not.toContain('Not told yet');

  await rule(page, 'end', { Why: 'Rain' });
  await playUntil(page);
  await write(page, 'They bow.');
  await tap(page, 'Say it now');
  await text(page, '.story').toContain('Game master: They bow.');
  expect((await page.locator('main').innerText()).match(/wins the duel|Glory gained/g)).toHaveLength(2);
});

test('tapped dice outlast Void, a ruling and a reload, and one die can be changed before or after the roll', async () => {
  const page = await app.page();
  await begin(page, app.url, 'L5R first edition', 'Real dice');
  await playUntil(page, 'strike');
  await keys(page, 1, 2, 9, 3);
  await tick(page, 'Spend Void');
  await rule(page, 'tn', { 'TN, before Raises': '90' });
  await page.reload();
  await tap(page, 'Take away the 9');
  await text(page, '.keypad .dice').toMatch(/^Take away the 1Take away the 2Take away the 3Tap/);
  expect(await page.getByLabel('Spend Void').isChecked()).toBe(true);
  await move(page, () => keyIn(page, 1));
  await text(page, '.story').toMatch(/1231+= \d+: \d+ short/);
  await text(page, '.keypad .dice').toMatch(/^Tap \d dice/);
  await rule(page, 'dice', { 'Die 2': '94' });
  await text(page, '.story').toMatch(/corrects a roll.*19410\+.*made it/);
  expect(await topic(page)).toBe('damage');
});

test('the set-up shows what is in force while its choices are folded away', async () => {
  const page = await app.page();
  await page.goto(`${app.url}#/new`);
  await tick(page, 'Real dice');
  await untick(page, 'Real dice for the challenged');
  await text(page, 'main').toMatch(/tap in\s*For the challenger only/);
  await tick(page, 'You against the computer');
  await tick(page, 'Proud');
  await text(page, '.more summary').toContain('It is proud');
});

test('one who gives only a total is told of an emphasis, on the roll that has it', async () => {
  const page = await app.page();
  await page.goto(`${app.url}#/new`);
  await tick(page, 'L5R fourth edition');
  await field(page, 'The challenger').selectOption('yukie');
  await begin(page, app.url, 'Real dice');
  await tap(page, 'Give the total');
  await text(page, '.keypad').toMatch(/The total(?!.*Reroll)/);
  await tap(page, 'Give each die');
  await playUntil(page, 'assessment');
  await playUntil(page, 'Assessment');
  await tap(page, 'Give the total');
  await text(page, '.keypad').toContain('Reroll each 1 once');
});

test('a dice ruling made while a roll waits on a Drama Die is for that roll', async () => {
  const page = await app.page();
  await begin(page, app.url, '7th Sea', 'Real dice');
  await playUntil(page, 'strike');
  await move(page, () => keyIn(page, 1));
  expect(await topic(page)).toBe('drama');
  await rule(page, 'pool', { 'Dice: 7k4 replaces the pool, and +1k0 or -5 adds to it': '2k2' });
  await text(page, '.prompt h2').toContain('strike: roll 2k2');
});

test('a sheet is not shown to an opponent: at the set-up, in the review, or by export', async () => {
  const page = await app.page();
  await page.goto(`${app.url}#/new`);
  await tick(page, 'Each on their own');
  await field(page, 'Who plays the challenged').selectOption('computer');
  await text(page).not.toMatch(/Brawn\s\d/);
  await tick(page, 'Two players');
  for (const [role, name] of [
    ['the challenger', 'Aoi'],
    ['the challenged', 'Ren'],
  ]) {
    await tap(page, `New duelist as ${role}`);
    await field(page, `Name of ${role}`).fill(name);
    expect(await page.getByRole('spinbutton', { name: 'Brawn' }).count()).toBe(1);
  }
  await page.reload();
  await text(page).toMatch(/sheet of Aoi is hidden.*sheet of Ren is hidden/);
  await begin(page, app.url, 'To the first touch');
  await tap(page, 'More');
  await tap(page, "Game master's ruling");
  await field(page, 'Ruling').selectOption('stat');
  await field(page, 'Which').selectOption('drama-dice');
  await tap(page, 'So rule');
  expect(await field(page, 'Drama Dice now').inputValue()).toBe('');
  for (const _ of ['ruling', 'more']) await tap(page, 'Close');
  await playUntil(page);
  await tap(page, 'More');
  await tap(page, 'Export the duel');
  await text(page, 'dialog dialog').toContain('only if both players agree');
  for (const _ of ['sure', 'more']) await tap(page, 'Close');
  await page.getByRole('link', { name: 'Review the duel' }).click();
  await tap(page, 'Only Aoi');
  await text(page, '.review').toContain("Aoi's Perception Check");
  await text(page).not.toContain("Ren's Perception Check");
});

test('a story in parts is new until its last part has been copied, and is never an empty box', async () => {
  const page = await app.page({ seed: 3 });
  await begin(page, app.url, '7th Sea', 'To the death');
  while ((await page.locator('.told').count()) < 50) await anyMove(page);
  const reopened = async () => {
    await page.reload();
    await tap(page, 'More');
    await tap(page, 'Copy the story');
    return page.locator('textarea').evaluateAll((boxes) => boxes.map(({ value }) => value));
  };
  const parts = await reopened();
  expect(parts.length).toBeGreaterThan(1);
  await tap(page, 'Copy message 1 of');
  expect(await reopened()).toEqual(parts);
  await tap(page, `Copy message ${parts.length} of`);
  expect(await reopened()).toEqual(parts);
  await text(page, 'dialog dialog').toContain('Nothing is new');
});

test('Back closes one dialog at a time, and takes no extra press once they are closed', async () => {
  const page = await app.page();
  await begin(page, app.url);
  const duel = page.url();
  await tap(page, 'More');
  await tap(page, /^Sheets/);
  for (const left of [1, 0]) {
    await page.goBack();
    await dialogs(page).toBe(left);
    expect(page.url()).toBe(duel);
  }
  await tap(page, 'The rule');
  await tap(page, 'Close');
  await page.goBack();
  await text(page, 'h1').toBe('A new duel');
});

test("in a long duel's review no marker covers another", async () => {
  const page = await app.page({ seed: 3 });
  await begin(page, app.url, '7th Sea', 'To the death');
  await playUntil(page);
  await page.getByRole('link', { name: 'Review the duel' }).click();
  await page.locator('.dot').first().waitFor({ timeout: 100_000 });
  expect(await page.locator('.verdict').count()).toBeGreaterThan(25);
  const boxes = await page
    .locator('.dot')
    .evaluateAll((dots) => dots.map((dot) => dot.getBoundingClientRect().toJSON()));
  const covers = (x, y) =>
    x !== y && x.left < y.right && y.left < x.right && x.top < y.bottom && y.top < x.bottom;
  expect(boxes.filter((x) => boxes.some((y) => covers(x, y)))).toEqual([]);
});

test.each(['7th Sea', 'L5R first edition', 'L5R fourth edition'])(
  'on the smallest phone, no keypad of a fight under %s needs scrolling',
  async (rules) => {
    const page = await app.page({ viewport: { width: 360, height: 640 } });
    await page.goto(`${app.url}#/new`);
    await tick(page, 'To the death');
    await (await unfolded(page, 'If the strikes decide nothing')).selectOption('fight');
    await begin(page, app.url, rules, 'Real dice');
    const overflow = {};
    for (let blows = 0; blows < 3; ) {
      const about = await topic(page);
      if (!(await page.locator('.keypad').count())) await anyMove(page);
      else {
        await move(page, async () => {
          await fillDice(page, about === 'attack' || about === 'action' ? 9 : 1);
          const extra = await page.evaluate(() => document.documentElement.scrollHeight - innerHeight);
          if (extra > 0) overflow[about] = extra;
          await tap(page, 'Done');
        });
        blows += Number(about === 'attack' || about === 'action');
      }
    }
    expect(overflow).toEqual({});
  },
);

test('in a short laptop window, the tools under a keypad need no scrolling', async () => {
  const page = await app.page({ viewport: { width: 1366, height: 650 } });
  await begin(page, app.url, 'L5R first edition', 'Real dice');
  await playUntil(page, 'strike');
  await page.evaluate(() => scrollTo(0, 0));
  const { y, height } = await button(page, 'More').boundingBox();
  expect(y + height).toBeLessThanOrEqual(650);
});

test.each([
  ['on the worker', 1],
  ['in the page, where the worker cannot be had', 0],
])('a long duel is opened and undone %s', async (_, workers) => {
  const page = await app.page();
  if (!workers) await page.route('**/worker-*.js', (route) => route.abort());
  await begin(page, app.url, 'To the death');
  await playUntil(page, 'defence');
  const asked = await page.locator('.prompt h2').innerText();
  await anyMove(page);
  expect(JSON.parse((await keptDuels(page))[0].record).log.length).toBeGreaterThan(12);
  await page.reload();
  await topic(page);
  await move(page, () => tap(page, 'Undo'));
  expect(await page.locator('.prompt h2').innerText()).toBe(asked);
  await expect.poll(() => page.workers().length).toBe(workers);
});

test('on one device a curtain falls before each choice of the duel, and hidden sheets are not uncovered unasked', async () => {
  const page = await app.page();
  await page.goto(`${app.url}#/new`);
  await tick(page, 'Two players, one device');
  await tap(page, 'New duelist as the challenger');
  await field(page, 'Name of the challenger').fill('Aoi');
  await tap(page, 'Hide this sheet');
  await page.getByLabel('A game master runs both').click();
  await text(page, 'dialog').toContain('Go on only if their players agree');
  await tap(page, 'Close');
  expect(await field(page, 'Brawn of the challenger').count()).toBe(0);
  await begin(page, app.url);
  for (const asked of ['concession', 'first']) {
    await playUntil(page, asked);
    const [chooser] = (await page.locator('[data-prompt]').getAttribute('data-prompt')).split(' ');
    await text(page, `.seat-${chooser}`).toContain('Drama Dice');
    await anyMove(page);
  }
});

const SMALLEST = { width: 360, height: 640 };
const DRAWN = ['L5R fourth edition', 'To the death', 'Swords are already drawn'];

test('a Feint is under More choices, outlasts a reload, and goes with Fewer choices', async () => {
  const page = await app.page({ viewport: SMALLEST });
  await begin(page, app.url, ...DRAWN);
  await playUntil(page, 'attack');
  await text(page, '.prompt').not.toMatch(/Feint|Knockdown|Disarm/);
  const plain = await page.locator('.choice.lead').textContent();
  await tap(page, 'More choices');
  await tick(page, 'Disarm');
  expect(await field(page, 'Raises').inputValue()).toBe('0');
  await tap(page, 'Fewer choices');
  await text(page, '.choice.lead').toBe(plain);
  await tap(page, 'More choices');
  await text(page, '.choice.lead').toBe(plain);

  await tick(page, 'Feint');
  await page.reload();
  await text(page, '.prompt').toMatch(/half of what the roll beats the TN by.*Feint \dk\d/);
  expect(await page.getByLabel('Feint').isChecked()).toBe(true);
  await move(page, () => tap(page, /^Feint/));
  await text(page, '.story').toMatch(/feint/i);
  await playUntil(page, 'attack');
  await text(page, '.prompt').not.toContain('Feint');
});

test('on the smallest phone the stances fit, and More choices breaks no word and moves no box', async () => {
  const page = await app.page({ viewport: SMALLEST });
  const overflow = () => page.evaluate(() => document.documentElement.scrollHeight - innerHeight);
  const boxes = () => page.locator('.declare .tick').allTextContents();
  await begin(page, app.url, ...DRAWN, 'Real dice');
  expect([await topic(page), await overflow()]).toEqual(['stance', 0]);
  await playUntil(page, 'guard');
  await tap(page, 'More choices');
  await text(page, '.prompt').toContain('+10 initiative');
  expect(await overflow()).toBe(0);
  await playUntil(page, 'attack');
  const usual = await boxes();
  await tap(page, 'More choices');
  await text(page, '.prompt').toContain('Full Defense');
  expect((await boxes()).slice(0, usual.length)).toEqual(usual);
  const lines = await page
    .locator('.other-answers .choice b')
    .evaluateAll((all) =>
      all.map((b) => Math.round(b.offsetHeight / Number.parseFloat(getComputedStyle(b).lineHeight))),
    );
  expect(new Set(lines)).toEqual(new Set([1]));
  await move(page, () => tap(page, /^Defense/));
  await text(page, '.stage').toContain('Stance Defense');
});
