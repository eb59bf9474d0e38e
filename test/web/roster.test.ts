// @module-tag browser
// @module-tag long
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { begin, button, confirm, downloaded, playUntil, settled, tap, tick } from '../support/browser.js';
import { json, scratch } from '../support/command.ts';
import { field, paste, readPaste, rule, samurai, text, useApp } from './fixtures.ts';

const app = useApp();

const open = (page, path) => page.goto(`${app.url}#/${path}`);
const roster = (page) =>
  open(page, 'duelists').then(() => page.locator('h1', { hasText: 'Duelists' }).waitFor());
const edit = (page, name) => roster(page).then(() => page.getByRole('link', { name }).click());

/** Ends the duel on the screen with the challenged so badly hurt. */
async function endWith(page, value, key = 'wounds', label = 'Wounds now') {
  await rule(page, 'stat', { 'For whom': 'b', Which: key, [label]: `${value}` });
  if (await page.locator('[data-topic=reward]').count()) return playUntil(page);
  await rule(page, 'end', { Why: 'Enough' });
  await playUntil(page);
}

async function carryBack(page, shown) {
  await tap(page, 'Carry all this back');
  await text(page, 'dialog').toContain(shown);
  await button(page, 'Update').dblclick();
  await text(page, '.hand').toContain('have been updated');
}

test("each duel's changes are carried back once, to one duelist, and a correction leaves a later duel alone", async () => {
  const page = await app.page();
  const addresses = [];
  for (const wounds of [3, 4]) {
    await begin(page, app.url, 'L5R first edition');
    await endWith(page, wounds);
    addresses.push(page.url());
  }
  await carryBack(page, 'Shiba Nagisa, who joins your rosterGlory earned: 0 → 1Wounds: 0 → 4');
  await page.goto(addresses[0]);
  await carryBack(page, 'Wounds: 4 → 7');
  for (const _ of ['the reward', 'the end']) await tap(page, 'Undo');
  await endWith(page, 1);
  await carryBack(page, 'Shiba NagisaWounds: 7 → 5');
  await roster(page);
  await text(page, '.list').toMatch(
    /^Matsu Raiden(?!.*Raiden).*Shiba Nagisa(?!.*Nagisa).*Wounds 5 · Glory earned 2/,
  );

  await begin(page, app.url);
  await text(page, '.seat-b').toContain('Wounds 5');
  await endWith(page, 60);
  await carryBack(page, 'Dead: no → yes');
  await roster(page);
  await text(page, '.list').toContain('Shiba NagisaDead');
  await open(page, 'new');
  await tap(page, 'Begin the duel');
  await text(page, '.trouble').toContain('Shiba Nagisa is dead');
});

test("a correction gives back nothing that rest has, and the computer's duelist is carried back to the roster too", async () => {
  const page = await app.page();
  await begin(page, app.url, 'L5R first edition');
  await endWith(page, 9);
  await carryBack(page, 'Wounds: 0 → 9');
  const first = page.url();
  await edit(page, 'Shiba Nagisa');
  await tap(page, 'Rest and heal');
  await tap(page, 'Save');
  await text(page, '.list').toContain('Nagisa');
  await begin(page, app.url, 'You against the computer');
  await rule(page, 'stat', { 'For whom': 'b', Which: 'wounds', 'Wounds now': '4' });
  await rule(page, 'end', { Why: 'Enough' });
  await carryBack(page, 'Wounds: 0 → 4');
  await page.goto(first);
  for (const _ of ['the reward', 'the end']) await tap(page, 'Undo');
  await endWith(page, 2);
  await carryBack(page, 'Shiba NagisaNo change');
});

test('an imported duel is carried back to the duelists of its names', async () => {
  const [page, folder] = [await app.page(), scratch()];
  await roster(page);
  await paste(page, JSON.stringify({ ...json('sheet hori')[0], renown: 10 }));
  const record = JSON.parse(readFileSync('test/fixtures/v1-finished.duel.json', 'utf8'));
  record.setup = { ...record.setup, players: { a: 'person', b: 'master' } };
  writeFileSync(join(folder, 'd.json'), JSON.stringify(record));
  await open(page, 'duels');
  await page.locator('input[type=file]').setInputFiles(join(folder, 'd.json'));
  await page.getByRole('link', { name: /against/ }).click();
  await carryBack(page, `Reputation earned: 10 → ${10 + record.result.awards.a}`);
  await roster(page);
  expect(await page.locator('.list li').count()).toBe(1);
});

test('what the first release carried back is not carried again', async () => {
  const page = await app.pageWith('v1-browser-carried');
  await open(page, 'duels');
  await page.getByRole('link', { name: /against/ }).click();
  await text(page, '.hand').toContain('have been updated');
  for (const _ of ['the reward', 'the end']) await tap(page, 'Undo');
  await endWith(page, 5);
  await carryBack(page, 'Shiba NagisaWounds: 7 → 5');
});

test('an edit changes what was touched, and nothing else', async () => {
  const page = await app.page();
  await roster(page);
  await paste(page, samurai('Kaede', 'armor: heavy\nrenown: 7\nwounds: 4\nweapons: [Bow]'));
  await edit(page, 'Kaede');
  expect(await field(page, 'Kind of armour').inputValue()).toBe('heavy');
  await tap(page, /^Raise Void$/);
  await tap(page, 'Save');
  const stored = async () => json(['sheet', await downloaded(page, 'Export all')])[0];
  expect(await stored()).toMatchObject({
    armor: 'heavy',
    renown: 7,
    void: 4,
    'void-points': 4,
    weapons: ['Bow'],
  });
  await paste(page, samurai('Kaede', 'kenjutsu: 5'), 'Replace what I have');
  expect(await stored()).toMatchObject({ kenjutsu: 5, renown: 7, wounds: 0 });

  await paste(page, samurai('Kaede'), 'Keep both');
  await edit(page, 'Kaede (2)');
  await field(page, 'Name').fill('Kaede');
  await tap(page, 'Save');
  await text(page, '.commit .trouble').toContain('already has Kaede');

  await open(page, 'duelists/new');
  await field(page, 'Rules').selectOption('7th-sea');
  await field(page, 'Clan').fill('Crane');
  await field(page, 'Brawn').fill('4');
  for (const rules of ['l5r-4e', '7th-sea']) await field(page, 'Rules').selectOption(rules);
  expect([await field(page, 'Clan').inputValue(), await field(page, 'Brawn').inputValue()]).toEqual([
    'Crane',
    '4',
  ]);
});

test('rest brings back all the Drama Dice that a duelist had, and shows only once it is saved', async () => {
  const page = await app.page();
  await open(page, 'new');
  await paste(page, 'name: Zed\nbrawn: 2\nfinesse: 2\nwits: 2\nresolve: 2\npanache: 2\ndrama-dice: 5');
  await begin(page, app.url);
  await endWith(page, 1, 'drama-dice', 'Drama Dice now');
  await carryBack(page, 'Drama Dice: 5 → 1');
  const dice = () => field(page, 'Drama Dice').inputValue();
  await edit(page, 'Zed');
  await tap(page, 'Rest and heal');
  await page.reload();
  await text(page, '.commit').toContain('Not saved yet. Drama Dice: 1 → 5');
  await edit(page, 'Zed');
  expect(await dice()).toBe('1');
  await tap(page, 'Go on with them');
  await tap(page, 'Save');
  await text(page, '.list').toContain('Drama Dice 5');
  await edit(page, 'Zed');
  await field(page, 'Drama Dice').fill('3');
  await tap(page, 'Save');
  const file = await downloaded(page, 'Export Zed');
  await settled(page).then(() => page.locator('li', { hasText: 'Zed' }).getByText('Delete').click());
  await tap(page, 'Yes: delete');
  await paste(page, readFileSync(file, 'utf8'));
  await edit(page, 'Zed');
  expect(await field(page, 'Drama Dice when rested').inputValue()).toBe('5');
});

test('a number that is mistyped is kept as typed, explained, and never recorded as another', async () => {
  const page = await app.page();
  await open(page, 'duelists/new');
  await field(page, 'Name').fill('Aoi');
  for (const typed of ['3.5', '0,5', '35']) {
    await field(page, 'Brawn').click({ clickCount: 3 });
    await page.keyboard.type(typed);
    await tap(page, 'Save');
    expect(await field(page, 'Brawn').inputValue()).toBe(typed);
    await text(page, '.stepper small').toBe('A whole number from 1 to 10');
  }
  await field(page, 'Brawn').fill('');
  await tap(page, 'Save');
  await field(page, 'Brawn').fill('10');
  await tap(page, 'Save');
  expect(json(['sheet', await downloaded(page, 'Export all')])).toMatchObject([{ brawn: 10 }]);
});

test('New duel keeps its duelists, typed or chosen, through every change of rules', async () => {
  const page = await app.page();
  await open(page, 'new');
  await tap(page, 'New duelist as the challenger');
  await field(page, 'Name of the challenger').fill('Aoi');
  await tap(page, 'Raise Brawn');
  await tick(page, 'L5R first edition');
  await field(page, 'The challenged').selectOption('shion');
  await tick(page, '7th Sea');
  expect(await field(page, 'Brawn of the challenger').inputValue()).toBe('3');
  await begin(page, app.url, 'L5R fourth edition');
  await text(page, '.stage').toMatch(/Aoi.*Kakita Shion/);
});

test('the browser is asked to keep its storage, and one file brings everything to another', async () => {
  const [page, other, folder] = [await app.page(), await app.page(), scratch()];
  await page.addInitScript(() => {
    navigator.storage.persist = async () => Boolean(Object.assign(window, { asked: true }));
  });
  await roster(page);
  await paste(page, samurai('Kaede'));
  expect(await page.evaluate(() => window.asked)).toBe(true);
  await begin(page, app.url, 'L5R first edition');
  await begin(page, app.url, 'Each on their own');
  await page.getByRole('link', { name: 'I am the challenger' }).click();
  await tap(page, 'Take this seat');
  await text(page).toContain('Keep your personal link');
  await open(page, 'backup');
  const backup = await downloaded(page, 'Save a backup');

  const restore = async (path) => other.locator('input[type=file]').setInputFiles(path);
  await open(other, 'backup');
  writeFileSync(join(folder, 'short.json'), readFileSync(backup, 'utf8').slice(0, -50));
  await restore(join(folder, 'short.json'));
  await text(other, '.trouble').toContain('nothing was changed');
  await restore(backup);
  await text(other).toContain('Restored 1 duelist, 1 duel and 2 links');
  await restore(backup);
  await text(other).toContain('4 other things were here already');
  await open(other, 'duels');
  await text(other).toMatch(
    /Kaede awaits a foe.*You are the challenger.*Kaede awaits a foe.*Kaede against Matsu Raiden/,
  );
  await other.getByRole('link', { name: 'Kaede awaits a foe' }).first().click();
  await text(other).toContain('You are the challenger');
  await roster(other);
  await confirm(other, 'Delete');

  await open(other, 'backup');
  await restore('test/fixtures/v1.backup.json');
  await text(other).toMatch(/Restored 2 duelists and 1 duel\./);
  await restore('test/fixtures/v2.backup.json');
  await text(other).toMatch(/Restored 1 duelist and 1 duel\./);
});

test('a duelist who is exported and brought in again is still dead, and a backup does not double her', async () => {
  const page = await app.page();
  await roster(page);
  await paste(page, samurai('Kaede'));
  await edit(page, 'Kaede');
  await tick(page, 'Dead');
  await tap(page, 'Save');
  await text(page).toMatch(/KaedeDead/);
  await open(page, 'backup');
  const backup = await downloaded(page, 'Save a backup');
  await roster(page);
  const file = await downloaded(page, 'Export Kaede');
  await confirm(page, 'Delete');
  await paste(page, readFileSync(file, 'utf8'));
  await text(page).toMatch(/KaedeDead/);
  await open(page, 'backup');
  await page.locator('input[type=file]').setInputFiles(backup);
  await text(page).toContain('here already');
  await roster(page);
  expect(await page.getByRole('link', { name: 'Kaede' }).count()).toBe(1);
});

test('a paste says when its own figures agree, and one tap takes what was found and not used', async () => {
  const page = await app.page();
  await roster(page);
  await readPaste(
    page,
    'Ujina Sen\nAir 3 Earth 2 Fire 3 Water 2 Void 2\nArmor TN 25 Reduction 3\nGlory 2.5\nAdvantages: Quick\nNotes\nHer Luck 2 is a byword.\nRules: L5R 4e',
  );
  await text(page, '.agreement').toContain("gives the block's own Armor TN and Reduction");
  await text(page, '.unused').toContain('Line 7: Her Luck 2 is a byword.');
  await tap(page, 'Take Luck 2');
  await tap(page, 'Back');
  await tap(page, 'Read it');
  await tap(page, 'Put back Luck 2');
  expect(await field(page, 'Advantages').inputValue()).toBe('Quick');
  await tap(page, 'Take Luck 2');
  await page.reload();
  await tap(page, 'Paste or load');
  await text(page, '.unused').toContain('Put back');
  expect(await field(page, 'Advantages').inputValue()).toBe('Quick, Luck 2');
  await tap(page, 'Keep this');
  await edit(page, 'Ujina Sen');
  await text(page).toMatch(/Luck.*Twice/);
  expect(await field(page, 'Glory').inputValue()).toBe('2.5');
});

test('a Rank that no line gives follows a school that is taken, until it is set by hand', async () => {
  const page = await app.page();
  await roster(page);
  await readPaste(
    page,
    'Hida Goro\nAir 2 Earth 2 Fire 2 Water 2 Void 2\nNotes\nAsk about Hida Bushi 3 later',
  );
  const rank = () => expect.poll(() => page.locator('[data-key=rank] input').inputValue());
  await tap(page, 'Take Hida Bushi');
  await rank().toBe('3');
  await tap(page, 'Put back Hida Bushi');
  await rank().toBe('1');
  await tap(page, 'Raise Rank');
  await tap(page, 'Take Hida Bushi');
  await rank().toBe('2');
});

test('a paste is shown against its lines, with doubts marked, and corrections outlast a reload and are kept', async () => {
  const page = await app.page();
  await roster(page);
  await readPaste(
    page,
    'Ujina <i>Sen\nAir 3 Earth 2 Fire 3 Water 2 Void 2\nRank: 1\nInsight 153\nHonor 6.5\nIaijutsu (Focus) 4\nAdvantages: Luck (6)',
  );
  await text(page, '.reading .doubtful').toMatch(
    /Rank.*Line 3: Rank: 1 Check this\..*Insight 153 on line 4 gives 2/,
  );
  await text(page, '[data-key=reflexes]').toContain('Line 2: Air 3 Earth 2');
  await field(page, 'Insight').fill('160');
  await text(page, '[data-key=insight]').toContain('That gives Rank 2. The duel goes by Rank 1');
  await field(page, 'Rank').fill('2');
  await text(page, '[data-key=insight]').not.toContain('That gives');
  await field(page, 'Void').fill('3');
  await field(page, 'Honor').fill('high');
  await page.reload();
  await tap(page, 'Paste or load… (1 not yet kept)');
  expect(await page.locator('.doubtful').count()).toBe(0);
  await tap(page, 'Keep this');
  await text(page, 'dialog .trouble').toContain('must be a number from 0 to 10');
  await field(page, 'Honor').fill('7');
  await tap(page, 'Keep this');
  await text(page).toContain('Insight 160');
  await edit(page, 'Ujina Sen');
  const values = ['Rank', 'Void', 'Void points', 'Honor'].map((label) => field(page, label).inputValue());
  expect(await Promise.all(values)).toEqual(['2', '3', '3', '7']);
});
