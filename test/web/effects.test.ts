// @module-tag browser
// @module-tag long
import { expect, test } from 'vitest';
import { begin, button, keyIn, move, playUntil, tap, tick, topic } from '../support/browser.js';
import { field, paste, rule, samurai, text, useApp } from './fixtures.ts';

const app = useApp();

const open = (page, path) => page.goto(`${app.url}#/${path}`);
const edit = (page, name) => open(page, 'duelists').then(() => page.getByRole('link', { name }).click());

const bushi = (name, more = '') =>
  `name: ${name}\nrules: l5r-4e\nearth: 3\nwater: 2\nfire: 3\nair: 3\nvoid: 2\niaijutsu: 3\n${more}`;

async function withRoster(...sheets) {
  const page = await app.page();
  await open(page, 'duelists');
  for (const sheet of sheets) await paste(page, sheet);
  return page;
}

async function pick(page, search, name) {
  await tap(page, 'Add a school, advantage or kata');
  await page.getByLabel('Search by name').fill(search);
  await tap(page, `Add ${name}`);
}

async function save(page) {
  await tap(page, /^Save$/);
  await page.locator('h1', { hasText: 'Duelists' }).waitFor();
}

async function setUp(page, name) {
  await open(page, 'new');
  await tick(page, 'L5R fourth edition');
  await field(page, 'The challenger').selectOption({ label: name });
}

test('a school and an advantage are found and picked, and one that lacks a rank says so until it is given', async () => {
  const page = await withRoster(bushi('Aoi'));
  await edit(page, 'Aoi');
  await pick(page, 'matsu', 'Matsu Berserker');
  await text(page, '.effects').toContain('Not applied: the sheet gives no Honor');
  await field(page, 'Honor').fill('6,5');
  await text(page, '.effects').toContain("1. The Lion's Roar: +Honor Rank to damage.");
  await field(page, 'School').fill('Matsu Berserker 2');
  await expect.poll(() => field(page, 'Rank').inputValue()).toBe('2');
  await pick(page, 'reroll', 'Luck');
  await tap(page, 'Add a school, advantage or kata');
  await page.getByLabel('Search by name').fill('Moonstruck');
  await tap(page, 'List it under advantages');
  await page.reload();
  await save(page);
  await setUp(page, 'Aoi');
  await text(page, '.picker').toContain('Not applied: Moonstruck.');
  await page.getByRole('button', { name: 'Mend' }).first().click();
  await text(page, 'dialog .effects').toMatch(/The Lion's Roar.*Luck/);
});

test('a house effect is built from menus, said back, kept through a reload, and reused on another sheet', async () => {
  const page = await withRoster(bushi('Aoi'), bushi('Ren'));
  await edit(page, 'Aoi');
  await tap(page, 'Make a house effect');
  await tap(page, 'Add it to the sheet');
  await text(page, 'dialog .trouble').toContain('needs a name');
  await field(page, 'Its name').fill('Last <b>stand');
  await field(page, 'Which roll').selectOption('hit');
  await field(page, 'Plus a rank').selectOption('Earth');
  await field(page, 'When').selectOption('wounded');
  const verb = page.locator('dialog select').first();
  const first = await verb.inputValue();
  for (const kind of ['reroll', first]) await verb.selectOption(kind);
  expect([await field(page, 'Which roll').inputValue(), await field(page, 'When').inputValue()]).toEqual([
    'hit',
    'wounded',
  ]);
  await field(page, 'Plus a rank').selectOption('Earth');
  await page.reload();
  await tap(page, 'Make a house effect');
  const sentence = '+1k0 + Earth to rolls to hit, with a wound penalty.';
  await text(page, 'dialog [role=status]').toBe(sentence);
  await tap(page, 'Add it to the sheet');
  await save(page);

  await edit(page, 'Ren');
  await tap(page, 'Make a house effect');
  await page.getByText('Or reuse one').click();
  await tap(page, 'Reuse Last <b>stand');
  await save(page);
  await edit(page, 'Ren');
  await text(page, '.effects').toContain(`Last <b>stand house effect${sentence}`);
});

test('an entry from memory is opened as a house effect, and the duel goes by the changed copy', async () => {
  const page = await withRoster(samurai('Aoi'));
  await edit(page, 'Aoi');
  await tap(page, 'Add a school or advantage');
  await tap(page, 'Add Kakita Bushi');
  await text(page, '.effects').toContain('1. (from memory) +Iaijutsu to initiative.');
  await tap(page, /^Open Kakita Bushi 1/);
  await text(page, '.effects').toMatch(/Kakita Bushi 1 house effect.*replaces the built-in one/);
  await text(page, '.effects').not.toContain('from memory');
  await tap(page, 'Change part 1');
  await field(page, 'Plus a rank').selectOption('Void');
  await tap(page, 'Change it');
  await tap(page, 'Change part 2');
  await field(page, 'Amount').fill('+1');
  await tap(page, 'Change it');
  await save(page);
  await edit(page, 'Aoi');
  await text(page, '.effects').toContain('+Void to initiative. +1 to Kenjutsu.');

  await open(page, 'new');
  await tick(page, 'L5R first edition');
  await field(page, 'The challenger').selectOption({ label: 'Aoi' });
  await tap(page, 'Begin the duel');
  await text(page, '.story').toContain('Aoi brings Kakita Bushi 1');
  await text(page, '.story').not.toContain('Kakita Bushi 1 (from memory)');
});

test('removing the copy of an entry takes all its parts, and brings the entry back', async () => {
  const page = await withRoster(samurai('Aoi', 'school: Shiba Bushi 1'));
  await edit(page, 'Aoi');
  await text(page, '.effects').toContain('from memory');
  const before = await page.locator('.effects').textContent();
  await tap(page, /^Open Shiba Bushi 1/);
  await text(page, '.effects').toContain('Shiba Bushi 1 with more Void');
  await tap(page, /^Remove Shiba Bushi 1$/);
  await text(page, '.effects').toBe(before);
});

test('a Swordsman School says that it needs its optional rule, and a sword knack is offered in the fight', async () => {
  const page = await withRoster();
  await open(page, 'duelists/new');
  await field(page, 'Name').fill('Aoi');
  await tap(page, 'Add a school or advantage');
  await page.getByLabel('Search by name').fill('Ambrogia');
  await text(page, 'dialog li').toContain('counts only with the optional rule Swordsman Schools');
  await tap(page, 'Add Ambrogia');
  await page.getByText('Sword knacks').click();
  await field(page, 'Lunge').fill('2');
  await save(page);
  await open(page, 'new');
  await field(page, 'The challenger').selectOption({ label: 'Aoi' });
  await field(page, 'The challenged').selectOption({ label: 'Aoi' });
  await begin(page, app.url, 'To the death', 'Swords are already drawn');
  await playUntil(page, 'action');
  await tap(page, 'More choices');
  await tick(page, 'Lunge');
  await text(page, '.choice.lead b').toContain('Lunge');
});

test('Luck rerolls real dice, and its use is carried back and restored by rest', async () => {
  const page = await withRoster(bushi('Aoi', 'advantages: [Luck 2]\ndisadvantages: [Phobia 1]'));
  await setUp(page, 'Aoi');
  await tick(page, 'Only if its object is at hand');
  await tick(page, 'Real dice');
  await tap(page, 'Begin the duel');
  await playUntil(page, 'reroll');
  await text(page, '.story').toContain('Phobia');
  await move(page, () => tap(page, /^Reroll with Luck/));
  await move(page, () => keyIn(page, 9));
  await text(page, '.story').toMatch(/By Luck, Aoi's \w+ is now/);
  await rule(page, 'end', { Why: 'Enough' });
  await playUntil(page);
  await tap(page, 'Carry all this back');
  await text(page, 'dialog').toContain('Uses of Luck: all → 1');
  await button(page, 'Update').click();
  await text(page, '.hand').toContain('updated');

  await edit(page, 'Aoi');
  const uses = page.getByRole('spinbutton', { name: /Uses left/ });
  expect(await uses.inputValue()).toBe('1');
  await tap(page, 'Rest and heal');
  await expect.poll(() => uses.inputValue()).toBe('2');
  await save(page);
  await setUp(page, 'Aoi');
  expect(await page.getByLabel('Only if its object is at hand').isChecked()).toBe(false);
});

test('the game master inflicts Unlucky on a roll that was made', async () => {
  const page = await withRoster(bushi('Aoi', 'disadvantages: [Unlucky 1]'));
  await setUp(page, 'Aoi');
  await tap(page, 'Begin the duel');
  await playUntil(page, 'focus');
  await rule(page, 'inflict', {});
  await text(page, '.story').toContain('calls on Unlucky: Aoi rolls the Assessment again');
  expect(await topic(page)).not.toBe('over');
});

test("a table's rules are saved, made the default, and set up the same duel from their link", async () => {
  const page = await app.page();
  await open(page, 'new');
  for (const choice of ['L5R fourth edition', 'Center Once']) await tick(page, choice);
  await tap(page, 'Save or share these rules');
  await field(page, 'Their name').fill("Thursday's table");
  await tap(page, 'Save them');
  await tick(page, 'Make them the default');
  const link = await page.getByLabel('the link to these rules').first().inputValue();
  await tap(page, 'Close');
  await begin(page, app.url, '7th Sea');
  await open(page, 'new');
  await expect.poll(() => page.getByLabel('Center Once').isChecked()).toBe(true);

  const players = await app.page();
  await players.goto(link);
  await text(players, '.card').toContain("Thursday's table");
  await tap(players, 'Begin the duel');
  await text(players, '.story').toContain('Center Once');
});

test('the Odds page says what each effect is worth, and what it does not count', async () => {
  const page = await withRoster(bushi('Aoi', 'advantages: [Luck 1, Moonstruck]'));
  await open(page, 'odds');
  await field(page, 'Rules').selectOption('l5r-4e');
  await field(page, 'This duelist').selectOption({ label: 'Aoi' });
  await text(page).toContain('Not counted for Aoi: Moonstruck');
  await text(page).toMatch(/What each effect.*Luck 1\+\d/);
});
