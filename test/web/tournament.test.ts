// @module-tag browser
// @module-tag long
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import {
  anyMove,
  begin,
  button,
  confirm,
  downloaded,
  playUntil,
  settled,
  tap,
  tick,
} from '../support/browser.js';
import { webhook } from '../support/discord.js';
import { seated, startServer } from '../support/server.js';
import { toTheEnd, until } from '../support/serving.ts';
import { field as entrantsOf, hosted } from '../support/tournament.js';
import { field, paste, recorded, text, useApp } from './fixtures.ts';

const app = useApp();

const PLAYERS = ['Aoi', 'Ben', 'Chie', 'Dai'];
const HERS = ['Eiji', 'Fumi', 'Goro', 'Hana', 'Isao', 'Jun', 'Kei', 'Mai', 'Nao'];
const HEADER = 'Name,School,Earth,Water,Fire,Air,Void,Perception,Willpower,Iaijutsu';
/** No duel rolls Perception or Willpower, and nobody here asks after a school. */
const roster = (names) =>
  [HEADER, ...names.map((name, at) => `${name},School of ${name},3,2,4,3,2,8,9,${2 + (at % 4)}`)].join('\n');

const bout = (page, id) => page.locator(`[data-bout="${id}"]`);
const link = (page, name) => page.getByRole('link', { name });
const within = (locator, page, name) =>
  settled(page).then(() => locator.getByRole('button', { name }).click());

async function setOut(page, title) {
  await page.goto(`${app.url}#/new-tournament`);
  await field(page, 'Its name').fill(title);
  await field(page, 'Rules').selectOption('l5r-1e');
  await field(page, 'Terms').selectOption('touch');
}

/** Plays all the game master's own bouts that are ready. */
async function playHers(page) {
  while (await button(page, /without players/).count()) {
    await tap(page, /without players/);
    await page.getByText('The duels are being fought').first().waitFor({ state: 'detached' });
  }
}

/** Gives a bout to its loser, and says what the game master was told first. */
async function overturn(page, id) {
  await field(page, 'Round').selectOption(id[0]);
  await within(bout(page, id), page, 'Correct');
  await page.locator('dialog h2', { hasText: 'against' }).waitFor();
  await tick(page, / wins/);
  await text(page, 'dialog [role=status]').toMatch(/undoes|No other bout/);
  const warning = await page.locator('dialog [role=status]').textContent();
  await tap(page, 'So decide');
  await text(page, `[data-bout="${id}"]`).toContain('correction');
  await page.locator('dialog').waitFor({ state: 'detached' });
  await page.goto(page.url().split('?')[0]);
  return warning;
}

/** A player does whatever there is to do just now. */
async function attend(page) {
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  if (await link(page, 'Go to your bout').count()) {
    await link(page, 'Go to your bout').click();
    await page.locator('.hand').waitFor();
  }
  while (await page.locator('[data-prompt]').count()) await anyMove(page);
  if (await link(page, 'Back to the tournament').count()) {
    await link(page, 'Back to the tournament').click();
    await page.locator('.rounds').waitFor();
  }
}

test('a hosted tournament of 13 reaches a champion through a restart and a correction, and no sheet reaches a rival', {
  timeout: 240_000,
}, async () => {
  const gm = await app.page();
  await setOut(gm, 'The Winter Court');
  await tick(gm, 'Each on their own');
  for (const [at, name] of PLAYERS.entries()) {
    await tap(gm, 'Add a player who brings');
    await gm.getByLabel(`${at + 1}. A player`).fill(`${name}'s player`);
  }
  await paste(gm, roster(HERS), 'Keep all 9');
  await gm.reload();
  await text(gm).toContain('13 entrants');
  await tap(gm, 'Create the tournament');
  await tap(gm, 'Hand out the links');
  const linkFor = (name) => gm.locator(`textarea[aria-label="the link for ${name}"]`).inputValue();

  const pages = {};
  for (const name of [...PLAYERS, 'audience']) {
    pages[name] = await recorded(app);
    await pages[name].goto(await linkFor(name === 'audience' ? 'the audience' : `${name}'s player`));
    if (name === 'audience') continue;
    await paste(pages[name], roster([name]));
    await tap(pages[name], 'Enter this duelist');
    await text(pages[name]).toContain(`You are entered as ${name}`);
  }
  await tap(gm, 'Close');
  await tap(gm, 'Make the draw');
  await text(gm, '.entrants').toMatch(/\d%/);
  await playHers(gm);

  await app.server.kill();
  await text(pages.audience).toContain('The connection is lost');
  Object.assign(app.server, await startServer(app.data, ['--port', app.server.port, ...app.discord.flags]));
  expect(await overturn(gm, '1-4')).toMatch(
    /This undoes 1 bout.*Quarter-final: .*Its duel is deleted|No other bout/,
  );

  await pages.audience.getByLabel('Round').selectOption('1');
  await bout(pages.audience, '1-4').getByRole('link').first().click();
  await text(pages.audience, '.ending').toContain('wins');
  await link(pages.audience, 'Back to the tournament').click();
  while (!(await gm.locator('.champion').count())) {
    await gm.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
    await playHers(gm);
    await Promise.all(PLAYERS.map((name) => attend(pages[name])));
    // Faster than this, six browsers at one address would meet the limit on requests.
    await gm.waitForTimeout(500);
  }
  const champion = await gm.locator('.champion').textContent();
  for (const [name, page] of Object.entries(pages)) {
    await attend(page);
    await text(page, '.champion').toBe(champion);
    const received = page.received();
    expect(new Set(received.match(/(?<=School of )\w+/g))).toEqual(
      new Set(name === 'audience' ? [] : [name]),
    );
    expect(received).not.toMatch(/"chances"/);
    const views = [...received.matchAll(/^(?:data: )?(\{"role".*\})$/gm)].map(([, snapshot]) =>
      JSON.parse(snapshot),
    );
    const sheets = views.flatMap(({ view }) =>
      Object.values(view.duelists).flatMap(({ inside }) => inside?.sheet.name ?? []),
    );
    expect([views.length > 0, new Set(sheets)]).toEqual([true, new Set(name === 'audience' ? [] : [name])]);
    expect(
      views.flatMap(({ role, events }) => events.filter(({ secret, seat }) => secret && seat !== role)),
    ).toEqual([]);
  }
});

test('a bout that was called off before its page was opened leads back to the tournament', async () => {
  const { gm, entrants } = await hosted(app.server, { entrants: entrantsOf(2, 1) });
  await gm.request('POST', '/start');
  const page = await app.page();
  await page.goto(`${app.url}#/bracket/${gm.id}/${entrants[0].secret}`);
  const toBout = await link(page, 'Go to your bout').getAttribute('href');
  const [{ id }] = await gm.bouts();
  const decision = { type: 'result', bout: id, winner: 'b' };
  const { undoing } = (await gm.request('POST', '/undoes', { decision })).body;
  await gm.request('POST', '/decisions', { decision, undoing: undoing.map((each) => each.bout) });

  await page.goto(app.url + toBout);
  await text(page).toContain('This bout is off');
  await page.reload();
  await link(page, 'Back to the tournament').click();
  await text(page, '.champion').toContain('Samurai');
});

test('a tournament of 13 on one device does the same offline, and can be copied, pictured and backed up', {
  timeout: 240_000,
}, async () => {
  const page = await app.page({ serviceWorkers: 'allow' });
  await page.goto(app.url);
  await page.evaluate(() => navigator.serviceWorker.ready);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.context().setOffline(true);
  await setOut(page, '@everyone *Topaz*');
  await paste(page, roster([...PLAYERS, ...HERS]), 'Keep all 13');
  for (const at of PLAYERS.keys())
    await settled(page).then(() => page.getByLabel("A player's").nth(at).check());
  await tap(page, 'Create the tournament');
  await tap(page, 'Make the draw');
  await text(page, '.entrants').toMatch(/\d%/);

  const playRound = async () => {
    await playHers(page);
    if (!(await button(page, /: open the duel of/).count())) return;
    await tap(page, /: open the duel of/);
    await playUntil(page);
    await link(page, 'Back to the tournament').click();
    await expect.poll(() => page.locator('[data-status=under-way]').count()).toBe(0);
    await page.locator('.rounds').waitFor();
  };
  while (!(await page.locator('[data-bout="2-2"][data-status=settled]').count())) await playRound();
  await page.reload();

  await field(page, 'Round').selectOption('1');
  await bout(page, '1-2').getByRole('link').last().click();
  await text(page, '.ending').toContain('wins');
  await page.goBack();
  expect(await overturn(page, '1-4')).toMatch(/This undoes \d bouts?.*Quarter-final: .*deleted/);
  while (!(await page.locator('.champion').count())) await playRound();
  const champion = await page.locator('.champion').textContent();

  await tap(page, 'Copy the bracket');
  const copied = await page.locator('dialog textarea').inputValue();
  expect(copied).toMatch(/\\\*Topaz.*is the champion.*Round 1.*Aoi has a bye.*correction.*Final/s);
  expect(copied).not.toMatch(/@everyone|%/);
  await tap(page, 'Close');
  const picture = readFileSync(await downloaded(page, 'Save a picture'));
  expect([picture.toString('latin1', 1, 4), picture.readUInt32BE(16)]).toEqual(['PNG', 1996]);

  await page.goto(`${app.url}#/backup`);
  const backup = await downloaded(page, 'Save a backup');
  const other = await app.page();
  await other.goto(`${app.url}#/backup`);
  await other.locator('input[type=file]').setInputFiles(backup);
  await text(other).toContain('1 tournament');
  await other.goto(`${app.url}#/duels`);
  await text(other).toContain('None yet');
  await link(other, 'Topaz').click();
  await text(other, '.champion').toBe(champion);
});

test('a duel by post is set up with a test post and a clock, and a player asks to be mentioned', async () => {
  const page = await app.page();
  await page.goto(`${app.url}#/new`);
  await tick(page, 'Each on their own');
  await field(page, 'Time for each turn').selectOption({ label: '2 days' });
  await field(page, 'A Discord webhook').fill('https://example.org/hook');
  await tap(page, 'Send a test post');
  await text(page, '.trouble').toContain('not a Discord webhook');
  await field(page, 'A Discord webhook').fill(webhook(7));
  await tap(page, 'Send a test post');
  await text(page).toContain('Look for it in Discord');
  await field(page, 'Who plays the challenger').selectOption('prepared');
  await field(page, 'Who plays the challenged').selectOption('computer');
  await begin(page, app.url, 'Open dice');
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain('Token-of');
  await link(page, 'I am the challenger').click();
  await text(page).toContain('Every roll is made in the open. Each turn may take 2 days.');
  await tap(page, 'Take this seat');
  await text(page, '.deadline').toMatch(/You have until .*: 47 hours more/);
  await tap(page, 'Be mentioned on Discord');
  await field(page, 'Your Discord id').fill('<@42>');
  await tap(page, 'Mention me');
  await text(page, 'dialog').toContain('You are mentioned as 42');
  await tap(page, 'Close');
  await playUntil(page, 'concession');
  await expect.poll(() => app.discord.posts.at(-1).pings, { timeout: 20_000 }).toEqual(['42']);
  expect([app.discord.said(7).includes('test post'), app.discord.faults]).toEqual([true, []]);
});

test('a player answers ahead from the prompt, through a reload, and afterwards both unseal the story', async () => {
  const clients = await seated(app.server);
  await until(clients, 'ladder');
  const [{ actor }] = (await clients.gm.look()).view.prompts;
  const foe = clients[actor === 'a' ? 'b' : 'a'];
  const page = await app.page();
  await page.goto(`${app.url}#/table/${clients.id}/${clients[actor].secret}`);
  await page.getByText('Answer ahead').click();
  await tick(page, 'And go on Focusing up to TN 20');
  await field(page, 'A line for your next Focus').fill('The wind drops.');
  await field(page, 'A line for your Strike').fill('Now.');
  await page.reload();
  await tap(page, /^Focus/);
  await foe.request('PUT', '/orders', {
    orders: { otherwise: 'wait', focus: { upToTn: 200, payForAtMost: 3 } },
  });
  await text(page, '.story').toMatch(/The wind drops.*Now\./);

  await toTheEnd(clients);
  await confirm(page, 'Offer to unseal');
  await text(page, '.story').toContain('offers to unseal');
  const before = await page.locator('.story').textContent();
  await foe.request('POST', '/moves', { type: 'unseal', prompt: (await foe.look()).view.number });
  await text(page, '.story').toContain('Both duelists agree');
  const name = actor === 'a' ? 'Ren' : 'Aoi';
  expect(
    [before, await page.locator('.story').textContent()].map((story) => story.includes(`${name} learns`)),
  ).toEqual([false, true]);
});
