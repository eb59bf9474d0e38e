// @module-tag browser
// @module-tag long
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import {
  begin,
  button,
  confirm,
  downloaded,
  move,
  playUntil,
  settled,
  tap,
  tick,
} from '../support/browser.js';
import { field as entrants, hosted } from '../support/tournament.js';
import { field, paste, rule, samurai, text, useApp } from './fixtures.ts';

const app = useApp();

const open = (page, path) => page.goto(`${app.url}#/${path}`);
const link = (page, name) => settled(page).then(() => page.getByRole('link', { name }).first().click());

async function roster(page) {
  await open(page, 'duelists');
  await page.locator('h1', { hasText: 'Duelists' }).waitFor();
  await page.locator('.list li').first().waitFor();
  return page.locator('.list li > div').allTextContents();
}

async function update(page, label, shown) {
  await tap(page, label);
  await text(page, 'dialog').toMatch(shown);
  await tap(page, 'Update');
  await page.locator('dialog').waitFor({ state: 'detached' });
}

async function decide(page, round, choice) {
  await field(page, 'Round').selectOption(`${round}`);
  await tap(page, /^Correct|^Enter a result/);
  await tick(page, choice);
  await text(page, 'dialog [role=status]').toMatch(/undo/);
  await tap(page, 'So decide');
  await page.locator('dialog').waitFor({ state: 'detached' });
}

/** A finished duel in which the challenged takes 5 wounds. */
async function fought(page) {
  await begin(page, app.url, 'L5R first edition');
  await rule(page, 'stat', { 'For whom': 'b', Which: 'wounds', 'Wounds now': '5' });
  await rule(page, 'end', { Why: 'Enough' });
  await playUntil(page);
  return page.url();
}

test('a tournament comes home in one step, the roster follows its corrections, and a new death is shown first', async () => {
  const page = await app.page();
  await open(page, 'new-tournament');
  await field(page, 'Rules').selectOption('l5r-1e');
  await field(page, 'Terms').selectOption('death');
  await paste(page, `${samurai('Aoi')}---\n${samurai('Ben', 'rank: 3')}`, 'Keep all');
  await tick(page, /^Wounds/);
  for (const name of ['Create the tournament', 'Make the draw']) await tap(page, name);
  await decide(page, 1, 'Aoi wins');
  const bracket = page.url();
  await tap(page, 'Carry all this back');
  await page.getByLabel(/^Wounds/).uncheck();
  await text(page, 'dialog').toMatch(/AoiGlory earned: 0 → 4.*BenGlory earned: 0 → 1/);
  await tap(page, 'Update');
  await text(page).toContain('follows any correction');

  await decide(page, 1, 'It is fought afresh');
  await text(page, '.notices').toContain('brought up to date');
  expect((await roster(page)).join()).not.toContain('Glory');
  await page.goto(bracket);
  await tap(page, 'Play it');
  await text(page).toContain('There has been a death');
  expect((await roster(page)).join()).not.toContain('Dead');
  await page.goto(bracket);
  await update(page, 'Carry all this back', /^Update the rosterClose(Aoi|Ben) dies\./);
  const after = await roster(page);
  expect(after.join()).toMatch(/^(?!.*Wounds).*Dead/);

  const [dead, victor] = after[0].includes('Dead') ? ['Aoi', 'Ben'] : ['Ben', 'Aoi'];
  await page.goto(bracket);
  await decide(page, 1, `${dead} wins`);
  await text(page, '.notices').toContain('brought up to date');
  await link(page, 'The story');
  await text(page, '.ending').toContain(`overrules this duel: the bout goes to ${dead}`);
  expect(await button(page, /Carry/).count()).toBe(0);
  expect((await roster(page)).join()).not.toContain('Dead');
  await page.goto(bracket);
  await decide(page, 1, `${victor} wins`);
  await update(page, 'Carry all this back', `${dead} dies.`);
  expect(await roster(page)).toEqual(after);
});

test("a player brings home his own entrant of a hosted tournament, and is sent nobody else's", async () => {
  const court = await hosted(app.server, { entrants: entrants(2, 2) });
  await court.gm.request('POST', '/start');
  await court.gm.request('POST', '/decisions', {
    decision: { type: 'result', bout: '1-1', winner: 'b' },
    undoing: ['1-1'],
  });
  const page = await app.page();
  await open(page, `bracket/${court.id}/${court.entrants[1].secret}`);
  await update(page, 'Carry all this back', 'Samurai 1, who joins your rosterGlory earned: 0 → 2');
  expect(await roster(page)).toEqual([expect.stringMatching(/^Samurai 1.*Glory earned 2$/)]);
  expect((await court.entrants[1].request('GET', '/aftermath')).body.entrants).toHaveLength(1);
});

test('what version 2 stored opens as it was, counts once, and is mended by bringing its tournament home', async () => {
  const page = await app.pageWith('v2-browser-carried');
  const before = await roster(page);
  expect(before).toEqual([
    'AoiDead · L5R first edition · Void points 0 · Wounds 49 · Glory earned 2',
    'BenL5R first edition · Void points 0 · Glory earned 5',
    'ChieAt -4 dice · L5R first edition · Void points 0 · Wounds 17 · Glory earned 4',
    'Matsu RaidenAt -1 die · L5R first edition · Matsu Bushi · Void points 2 · Wounds 8 · Glory earned 2',
    'Shiba NagisaL5R first edition · Shiba Bushi · Void points 4 · Glory earned 6',
  ]);
  for (const at of [0, 1]) {
    await open(page, 'duels');
    await page.getByRole('link', { name: 'Raiden against' }).nth(at).click();
    await text(page, '.hand').toContain('have been updated');
  }
  // That was the earlier duel, whose wounds a rest has healed since.
  await tap(page, 'Change what was carried back');
  await tap(page, 'Take it all back');
  await open(page, 'duels');
  await link(page, 'The Spring Court');
  await update(page, 'Carry all this back', 'No wounds carried from bout to bout');
  expect(await roster(page)).toEqual([
    'AoiL5R first edition · Void points 2 · Glory earned 2',
    'BenL5R first edition · Void points 2 · Glory earned 5',
    'ChieL5R first edition · Void points 3 · Glory earned 4',
    before[3].replace('earned 2', 'earned 1'),
    before[4].replace('earned 6', 'earned 3'),
  ]);
});

test("version 3's storage and backup open with their ledgers", async () => {
  const [page, other] = [await app.pageWith('v3-browser'), await app.page()];
  await open(other, 'backup');
  await other.locator('input[type=file]').setInputFiles('test/fixtures/v3.backup.json');
  await text(other).toContain('Restored 3 duelists and 2 duels');
  expect(await roster(other)).toEqual(await roster(page));
  await link(other, 'Matsu Raiden');
  await text(other, 'details:has(> summary:text("Career"))').toMatch(
    /A duel with Shiba Nagisa.*Glory earned \+\d/,
  );
});

test('one who had both seats comes back from one of them', async () => {
  const page = await app.page();
  await open(page, 'new');
  await tick(page, 'L5R first edition');
  for (const seat of ['The challenger', 'The challenged']) await field(page, seat).selectOption('nagisa');
  await fought(page);
  await update(page, "Carry this back to Nagisa (B)'s sheet", 'Wounds: 0 → 5');
  await update(page, "Carry this back to Nagisa (A)'s sheet", 'Wounds: 5 → 0');
  expect(await roster(page)).toEqual([expect.stringMatching(/Void points \d · Glory earned 3$/)]);
});

test('a duelist who is brought in again is not offered an old duel, and a newer sheet sheds what it lacks', async () => {
  const page = await app.page();
  const duel = await fought(page);
  await update(page, 'Carry all this back', 'Wounds: 0 → 5');
  const before = await roster(page);
  const file = readFileSync(await downloaded(page, 'Export Shiba Nagisa'), 'utf8');
  await confirm(page, 'Delete');
  await paste(page, file);
  expect(await roster(page)).toEqual(before);
  await page.goto(duel);
  await text(page, '.hand').toContain('have been updated');
  await tap(page, 'Undo');
  await text(page, '.hand').toContain('Your roster still has what this duel came to before');
  await move(page, () => tap(page, 'Other amounts'));
  for (const amount of ['3', '6'])
    await move(page, () =>
      field(page, 'Amount')
        .fill(amount)
        .then(() => tap(page, 'Done')),
    );
  await update(page, 'Carry all this back', 'Glory earned: 1 → 6');
  await roster(page);
  await paste(page, file, 'Replace what I have');
  expect((await roster(page)).at(-1)).toContain('Glory earned 6');

  const replace = async (more) => {
    await roster(page);
    await paste(page, samurai('Shiba Nagisa', more), 'Replace what I have');
    return readFileSync(await downloaded(page, 'Export Shiba Nagisa'), 'utf8');
  };
  expect(await replace('effects: [{ name: Slippery, add: +5, to: armor-tn }]')).toMatch(
    /^wounds: 5.*Slippery/ms,
  );
  expect(await replace('wounds: 0')).toMatch(/^(?!.*Slippery).*^wounds: 0.*^renown: 6/ms);
  await link(page, 'Shiba Nagisa');
  await page.getByText('Career').click();
  await confirm(page, 'Take it back');
  await text(page, 'details:has(> summary:text("Career"))').not.toContain('A duel with');
});

test("a backup leaves alone another duelist of the same name, a ready-made one's too, and restores once", async () => {
  const [page, other] = [await app.page(), await app.page()];
  for (const [each, more] of [
    [other, 'kenjutsu: 1'],
    [page, 'kenjutsu: 7'],
  ]) {
    await fought(each);
    await update(each, 'Carry all this back', 'Wounds: 0 → 5');
    await roster(each);
    await paste(each, samurai('Kaede', more));
  }
  await open(page, 'backup');
  const backup = await downloaded(page, 'Save a backup');
  await open(other, 'backup');
  for (const report of [/Restored 3 duelists.*both are kept.*Kaede \(2\)/, /Restored 0 duelists/]) {
    await other.locator('input[type=file]').setInputFiles(backup);
    await text(other).toMatch(report);
  }
  expect(await roster(other)).toHaveLength(6);
  await other.getByRole('link', { name: 'Kaede', exact: true }).click();
  expect(await field(other, 'Kenjutsu').first().inputValue()).toBe('1');

  await roster(other);
  await link(other, 'Kaede (2)');
  await tap(other, 'Raise Agility');
  await tap(other, 'Save');
  await text(other, '.list').toContain('Kaede');
  await open(other, 'backup');
  await page.locator('input[type=file]').setInputFiles(await downloaded(other, 'Save a backup'));
  await text(page).toContain('Restored');
  expect((await roster(page)).flatMap((line) => /^Kaede( \(\d\))?/.exec(line)?.[0] ?? [])).toEqual([
    'Kaede',
    'Kaede (2)',
  ]);
});

test('storage that is newer says which copy to open, and storage that cannot be read makes no backup', async () => {
  const page = await app.page();
  await page.goto(`${app.url}api/info`);
  await page.evaluate(
    () => new Promise((done) => Object.assign(indexedDB.open('iaijutsu', 99), { onsuccess: done })),
  );
  await open(page, 'backup');
  await text(page, 'body').toMatch(/^(?!.*(full|Save a backup)).*open the newer one/s);

  const blocked = await app.page();
  await blocked.addInitScript(() => {
    IDBObjectStore.prototype.getAll = () => {
      throw new DOMException('No', 'UnknownError');
    };
  });
  await open(blocked, 'backup');
  await tap(blocked, 'Save a backup');
  await text(blocked, '.trouble').toContain('no backup was made');
});

test.each([
  ['on their page', (page) => link(page, 'Kaede'), ''],
  [
    'in the odds',
    (page) =>
      open(page, 'odds?rules=l5r-4e')
        .then(() => field(page, 'This duelist').selectOption({ label: 'Kaede' }))
        .then(() => page.getByText('Techniques and advantages').first().click()),
    ' of Kaede',
  ],
])('a step and its reverse cancel, %s', async (_, show, of) => {
  const page = await app.page();
  await open(page, 'duelists');
  const more = 'school: Kakita Bushi 1\nvoid-points: 0\nadvantages: [Luck 2]\nuses-left: { Luck: 1 }';
  await paste(page, samurai('Kaede', more).replace('1e', '4e'));
  await show(page);
  const step = (name) =>
    settled(page).then(() => page.getByRole('button', { name, exact: true }).first().click());
  const values = () =>
    Promise.all(
      [`Rank${of}`, `Void points${of}`, 'Uses left of Luck'].map((label) =>
        field(page, label).first().inputValue(),
      ),
    );
  for (const name of ['Raise Rank of Kakita Bushi', `Lower Void${of}`, 'Raise Rank of Luck'])
    await step(name);
  await expect.poll(values).toEqual(['2', '0', '1']);
  for (const name of ['Lower Rank of Kakita Bushi', `Raise Void${of}`, 'Lower Rank of Luck'])
    await step(name);
  await expect.poll(values).toEqual(['1', '0', '1']);
  await text(page).not.toMatch(/Not saved yet|as below/);
});
