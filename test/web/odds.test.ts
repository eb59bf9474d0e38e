// @module-tag browser
// @module-tag long
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { findBundled, forecast } from '../../src/index.ts';
import { tap, tick, unfolded } from '../support/browser.js';
import { json } from '../support/command.ts';
import { field, paste, samurai, text, useApp } from './fixtures.ts';

const app = useApp();

const link = (page, name) => page.getByRole('link', { name, exact: true }).click();

const NOVICE = { rules: 'l5r-4e', earth: 1, water: 2, fire: 2, air: 2, void: 1, iaijutsu: 2, kenjutsu: 2 };
const NOVICES = [
  { name: 'Aoi', ...NOVICE, fire: 3 },
  { name: 'Ren', ...NOVICE },
];
const novicesToTheDeath = () =>
  `${app.url}#/odds?${new URLSearchParams({ rules: 'l5r-4e', terms: 'death', sheets: JSON.stringify(NOVICES) })}`;

test('typing the digit that a field holds changes nothing, and a damaged link is left by the way that it names', async () => {
  const page = await app.page();
  await page.goto(`${app.url}#/odds?rules=7th-sea`);
  await field(page, 'Brawn of Ikoma Hori').click({ clickCount: 3 });
  await page.keyboard.type('3');
  await text(page, '.headline').toContain('Ikoma Hori against');
  await page.goto(`${app.url}#/odds?rules=7th-sea&sheets=[{`);
  await text(page).toContain('choose Odds above');
  await link(page, 'Odds');
  await text(page, '.headline').toContain('Ikoma Hori against');
});

test('the duelists change places with the ranks that are being tried', async () => {
  const page = await app.page();
  await page.goto(`${app.url}#/odds?rules=7th-sea`);
  await field(page, 'Brawn of Ikoma Hori').fill('4');
  await tap(page, 'Swap the duelists');
  await text(page, '.headline').toContain('Hida Tetsuzan against Ikoma Hori');
  await text(page, '#train').toBe("Spend Hida Tetsuzan's experience against Ikoma Hori");
  expect(await field(page, 'Brawn of Ikoma Hori').inputValue()).toBe('4');
});

test('the chosen duelists outlast a change of edition or of tab, and no figure is shown for another', async () => {
  const page = await app.page();
  await page.goto(`${app.url}#/odds?rules=l5r-1e&terms=death`);
  await text(page, '.what-if').toContain('Raiden');
  await field(page, 'This duelist').selectOption('shion');
  expect(await page.locator('.summary, .answer > :not(.tune)').allTextContents()).not.toContainEqual(
    expect.stringContaining('Raiden'),
  );
  await field(page, 'Rules').selectOption('l5r-4e');
  await link(page, 'Dice');
  await page.reload();
  await link(page, 'A duel');
  await text(page, '.headline').toContain(
    'Kakita Shion against Shiba Nagisa (L5R fourth edition, to the death',
  );
});

test('entrants stay when one more is pasted or the edition changes, and a tick leaves the list where it is', async () => {
  const page = await app.page();
  await page.goto(`${app.url}#/tournament?rules=l5r-1e`);
  await paste(page, samurai('Kaede'));
  await field(page, 'Rules').selectOption('l5r-4e');
  await text(page, '.figures').toMatch(/1\. Kakita Shion.*5\. Kaede/);
  const box = page.getByLabel('Shiba Nagisa');
  await box.scrollIntoViewIfNeeded();
  const before = await box.boundingBox();
  await box.uncheck();
  expect(await box.boundingBox()).toEqual(before);
  await text(page, '.figures').toMatch(/4\. Kaede/);
  expect(await box.boundingBox()).toEqual(before);
});

test('with text twice as large, the navigation is on the screen and no name in a bracket covers another', async () => {
  const page = await app.page();
  await (await page.context().newCDPSession(page)).send('Page.setFontSizes', { fontSizes: { standard: 32 } });
  await page.goto(`${app.url}#/tournament?rules=l5r-1e`);
  await paste(page, samurai('Kakita Toshimoko no Daidoji Uji the Younger'));
  await tap(page, 'See the bracket');
  const boxesOf = (selector) =>
    page.locator(selector).evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));
  const links = await boxesOf('.masthead a');
  expect(links[0].height).toBeGreaterThan(60);
  expect(Math.max(...links.map(({ right }) => right))).toBeLessThanOrEqual(360);
  const names = await boxesOf('.bracket > :first-child :is(h2, span)');
  expect(names.filter((name, at) => at && name.top < names[at - 1].bottom)).toEqual([]);
  await link(page, 'A duel');
  await text(page, '.headline').toContain('against');
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});

test('a rough answer is refined in place to that of the command line, and says when it is done', async () => {
  const page = await app.page();
  await page.goto(novicesToTheDeath());
  const place = () => field(page, 'Rules').boundingBox();
  const before = await place();
  await text(page, '.summary').toMatch(/Aoi wins.*Rough figures/);
  expect(await place()).toEqual(before);
  await text(page, '.summary').toContain('The final estimate, good to');
  expect(await place()).toEqual(before);
  for (const sheet of NOVICES) writeFileSync(join(app.data, `${sheet.name}.json`), JSON.stringify(sheet));
  const { score } = json('odds Aoi.json Ren.json --terms death', app.data);
  await text(page, '.headline').toContain(`score about ${(100 * score).toFixed(1)}%`);
});

test('working out the ranks can be stopped with its rows kept, and started again', async () => {
  const page = await app.page();
  await page.goto(novicesToTheDeath());
  await text(page, '.what-if').toContain('Strength');
  await tap(page, 'Stop here');
  await text(page, '.answer').toMatch(/Stopped \d+% of the way\. This is what had been found\..*Strength/);
  await tap(page, 'Start again');
  await text(page, '.answer').toContain('Working out what each rank is worth');
});

test('a duel that is mostly drawn says what going on would come to, and one can start at the fight', async () => {
  const page = await app.page();
  await page.goto(`${app.url}#/odds?rules=l5r-1e`);
  await text(page, '.answer').toMatch(
    /If they resheathe instead of drawing, Raiden wins 21.6%.*If they fight on/,
  );
  await tick(page, 'Swords are already drawn');
  await page.reload();
  await text(page, '.headline').toMatch(
    new RegExp(`swords drawn.*score ${(100 * json('odds raiden nagisa --from fight').score).toFixed(1)}%`),
  );
});

test("a party's rows follow the villain, who is tuned against it through a reload, and kept once however often that is tapped", async () => {
  const page = await app.page();
  await page.goto(`${app.url}#/party?rules=7th-sea`);
  await field(page, 'The villain').selectOption({ label: 'Ikoma Hori' });
  for (const box of await page.getByRole('group', { name: 'The party' }).locator('label').all())
    await box.getByRole('checkbox').setChecked(/Tetsuzan|Kasane/.test(await box.textContent()));
  const kasaneWins = (villain) =>
    `Doji Kasane${Math.round(100 * forecast({ sheets: { a: villain, b: findBundled('kasane').sheet } }).loss)}%`;
  await page.getByRole('spinbutton', { name: 'Finesse' }).fill('5');
  await text(page, '.party').toContain(kasaneWins({ ...findBundled('hori').sheet, finesse: 5 }));
  await page.getByRole('spinbutton', { name: 'Finesse' }).fill('3');
  await text(page, '.party').toContain(kasaneWins(findBundled('hori').sheet));
  await field(page, 'Wanted, in %').fill('70');
  await tap(page, 'Find the smallest changes');
  await page.reload();
  const [best] = json('tune hori tetsuzan kasane --score 70');
  await text(page, '.tune li:first-child').toMatch(
    new RegExp(`Score ${(100 * best.score).toFixed(1)}%.*against Doji Kasane`),
  );
  await page.getByRole('button', { name: 'Keep as a sheet' }).first().dblclick();
  await text(page, '.tune').toContain('Kept in your roster as Ikoma Hori (tuned)');
  await link(page, 'Duelists');
  await text(page, '.list').toContain('Ikoma Hori (tuned)');
  expect(await page.locator('.list a').count()).toBe(1);
});

test("experience is spent as the command spends it, at the table's own prices, through a reload", async () => {
  const page = await app.page();
  await page.goto(`${app.url}#/odds?rules=l5r-1e`);
  await (await unfolded(page, /^A Trait/)).fill('2');
  await tap(page, 'Find the best purchases');
  await page.reload();
  const [best] = json('train raiden nagisa --xp 20 --price trait=2');
  await text(page, '.train li:first-child').toMatch(
    new RegExp(`for ${best.xp} XP.*Score ${(100 * best.score).toFixed(1)}%`),
  );
  await page.getByRole('button', { name: 'Try it here' }).first().click();
  await text(page, '.headline').toContain(`score ${(100 * best.score).toFixed(1)}%`);
});

test('a roll pasted from a forum sets the dice, is said back, and outlasts a reload', async () => {
  const page = await app.page();
  await page.goto(`${app.url}#/dice`);
  await field(page, 'Type or paste a roll').pressSequentially('5d10o10l2');
  await page.reload();
  await text(page, '.headline').toMatch(/^5k2 \(keeping the lowest\).*averages 6\.04/);
  await field(page, 'Type or paste a roll').fill('7d10e10k4 TN 35');
  await text(page, '.headline').toMatch(/^7k4 \(e10 read as exploding without limit.*reaches TN 35 /);
  await field(page, 'Type or paste a roll').fill('-5k2');
  await text(page, '.trouble').toContain('is not a dice pool');
});

test('the odds come back as they were left, by way of the top menu', async () => {
  const page = await app.page();
  await page.goto(`${app.url}#/odds?rules=l5r-1e&terms=touch`);
  await text(page, '.headline').toContain('first touch');
  for (const name of ['Duelists', 'Odds']) await page.getByRole('link', { name, exact: true }).click();
  await text(page, '.headline').toContain('first touch');
});

test("the odds follow a later change to a chosen duelist's sheet, and another's link does not", async () => {
  const page = await app.page();
  const wounds = () => expect.poll(() => field(page, 'Wounds of Kaede').inputValue());
  await page.goto(`${app.url}#/duelists`);
  await paste(page, samurai('Kaede'));
  await page.goto(`${app.url}#/odds?rules=l5r-1e&terms=touch`);
  await field(page, 'This duelist').selectOption({ label: 'Kaede' });
  await wounds().toBe('0');
  const received = page.url().replace('Nagisa', 'Nami');
  await link(page, 'Duelists');
  await paste(page, samurai('Kaede', 'wounds: 12'), 'Replace');
  await link(page, 'Odds');
  await wounds().toBe('12');
  await tap(page, 'Raise Wounds of Kaede');
  await page.reload();
  await wounds().toBe('13');
  await page.goto(received);
  await wounds().toBe('0');
});

test('the odds follow the roster under the ranks that are being tried, and the address gives the same figures', async () => {
  const [page, other] = [await app.page(), await app.page()];
  await page.goto(`${app.url}#/duelists`);
  await paste(page, samurai('Kaede'));
  await page.goto(`${app.url}#/odds?rules=l5r-1e`);
  await field(page, 'This duelist').selectOption({ label: 'Kaede' });
  await tap(page, 'Raise Iaijutsu of Kaede');
  await page.goto(`${app.url}#/duelists`);
  await link(page, 'Kaede');
  await tap(page, 'Raise Agility');
  await tap(page, 'Save');
  await text(page, '.list').toContain('Kaede');
  await link(page, 'Odds');
  await text(page, '.headline').toContain('Kaede');
  expect(
    await Promise.all(['Iaijutsu', 'Agility'].map((stat) => field(page, `${stat} of Kaede`).inputValue())),
  ).toEqual(['4', '4']);
  await other.goto(page.url());
  await text(other, '.headline').toBe(await page.locator('.headline').textContent());
});

test("a mistyped rank gives no figures, and trying one of Tune's results keeps the rest", async () => {
  const page = await app.page();
  await page.goto(`${app.url}#/odds?rules=l5r-1e&terms=touch`);
  await text(page, '.summary').toContain('These figures are exact.');
  const [rank, address] = [page.getByRole('spinbutton', { name: /^Iaijutsu/ }).first(), page.url()];
  const was = await rank.inputValue();
  await rank.click();
  await page.keyboard.type('15');
  await text(page, '.summary').toMatch(/^There are no figures until/);
  expect(page.url()).toBe(address);
  await rank.fill(was);
  await field(page, 'Wanted, in %').fill('75');
  await tap(page, 'Find the smallest changes');
  await text(page, '.tune').toContain('the smallest changes found that');
  const ways = await page.locator('.tune li > b').allTextContents();
  await tap(page, 'Try it here');
  await text(page, '.tune .advice').toContain('Shown above');
  expect([await page.locator('.tune li > b').allTextContents(), page.url() === address]).toEqual([
    ways,
    false,
  ]);
});

test('Dice names the edition in use, and default rules are where every page starts', async () => {
  const page = await app.page();
  await page.goto(`${app.url}#/odds`);
  for (const [rules, name] of [
    ['l5r-4e', 'L5R fourth edition'],
    ['l5r-1e', 'L5R first edition'],
  ]) {
    await field(page, 'Rules').selectOption(rules);
    await link(page, 'Dice');
    await text(page, '.headline').toContain(`under ${name}`);
    await link(page, 'A duel');
    await text(page, 'h1').toBe('The odds of a duel');
  }
  const odds = page.url().split('#/')[1];
  await link(page, 'A tournament');
  await text(page, 'h1').toBe('A tournament');
  await page.goto(`${app.url}#/new-tournament`);
  await text(page, 'h1').toBe('A new tournament');
  await field(page, 'Terms').selectOption('touch');
  await page.goto(`${app.url}#/new?rules=l5r-4e&terms=death&undecided=resheathe&name=Ours`);
  await text(page, 'h1').toBe('A new duel');
  await page.getByRole('button', { name: 'Save or share' }).first().click();
  await tap(page, 'Save them');
  await tick(page, 'Make them the default');
  for (const path of ['new', 'new-tournament', odds]) {
    await page.goto(`${app.url}#/duels`);
    await page.goto(`${app.url}#/${path}`);
    await expect.poll(() => field(page, "Your table's rules").inputValue(), { message: path }).toBe('Ours');
  }
  await field(page, 'This duelist').selectOption('yukie');
  for (const name of ['Duelists', 'Odds']) await link(page, name);
  await text(page, '.headline').toContain('Yukie');
  await link(page, 'A tournament');
  await text(page, 'h1').toBe('A tournament');
  expect(await field(page, 'Rules').inputValue()).toBe('l5r-4e');
});
