import { readFileSync } from 'node:fs';
import { anyMove, begin, keyIn, move, playUntil, tap, tick, topic, untick } from './browser.js';

/** Walks through every screen of the app, and calls `visit` with a name at each. Any `cast` joins the roster. */
export async function tour(page, url, visit, cast) {
  const open = (path) => page.goto(`${url}#/${path}`);
  const see = async (name, selector) => {
    await page.locator(selector).first().waitFor({ timeout: 120_000 });
    await visit(name);
  };
  const dialog = async (name, opener, selector) => {
    await tap(page, opener);
    await see(name, selector);
    await tap(page, 'Close');
  };

  await open('');
  await see('home', '.home');
  await tap(page, 'Practice duel');
  await playUntil(page, 'ladder');
  await see('practice', '.coach i');

  await open('duelists');
  await tap(page, 'Paste or load');
  await page.getByLabel('Paste a stat block').fill(readFileSync('examples/stat-block.txt', 'utf8'));
  await see('paste', 'dialog');
  await tap(page, 'Read it');
  await see('understood', 'dialog .sheet');
  await tap(page, 'Keep this');
  await page.locator('.list a').waitFor();
  if (cast) {
    await tap(page, 'Paste or load');
    await page.getByLabel('Paste a stat block').fill(JSON.stringify(cast));
    await tap(page, 'Read it');
    await tap(page, 'Keep all');
    await page.locator('dialog').waitFor({ state: 'detached' });
  }
  await see('duelists', '.list a');
  await page.locator('.list a').first().click();
  await see('edit-duelist', '.steppers');

  await open('new');
  await see('set-up', '.picker');
  await dialog('mend', 'Mend', 'dialog .steppers');
  await tap(page, 'New duelist as the challenged');
  await see('new-duel', '.steppers');
  await page.getByLabel('The challenged', { exact: true }).selectOption('kasane');
  await begin(page, url, 'Play out the challenge');
  await see('challenge', '[data-topic=challenge]');
  await anyMove(page);
  await see('letter', '.letter');
  await tap(page, 'Close');
  await playUntil(page, 'ladder');
  for (let focuses = 0; focuses < 5; focuses++) await move(page, () => tap(page, /^Focus/));
  await see('focus-or-strike', '.ladder');
  await dialog('advice', 'Advice', '.advice li');
  await dialog('tn', 'Change the next TN', 'dialog');
  await dialog('wounds', /^The wounds and sheet/, 'dialog');
  await dialog('rule', 'The rule', 'dialog .manual');
  await tap(page, 'More');
  await tick(page, 'Show the odds as it goes');
  await see('more', '.menu');
  await dialog('ruling', "Game master's ruling", 'dialog dialog');
  await dialog('finish', 'Finish it for me', 'dialog dialog .choice');
  await dialog('copy', 'Copy the story', '.copyable');
  await tap(page, 'Close');
  await move(page, () => tap(page, /^Strike/));
  await see('declare', '.declare');
  await playUntil(page);
  await see('result', '.ending');
  await page.getByRole('link', { name: 'Review the duel' }).click();
  await see('review', '.dot');

  await open('new');
  await untick(page, 'Play out the challenge');
  await begin(page, url, 'L5R first edition', 'To the death', 'Real dice');
  await playUntil(page, 'strike');
  await tick(page, 'Spend Void');
  for (const face of ['10', '4', '8'])
    await page.locator('.keys').getByRole('button', { name: face, exact: true }).click();
  await see('keypad', '.keypad');
  await move(page, () => keyIn(page, 3));
  await playUntil(page, 'stance');
  await see('stance', '.choices');

  await open('new');
  await untick(page, 'Real dice');
  await begin(page, url, 'L5R fourth edition', 'Two players');
  await see('curtain', '.curtain');
  await playUntil(page, 'guard');
  await see('fourth-edition', '.choices');

  await begin(page, url, 'A game master runs both', 'To the death', 'Swords are already drawn');
  await playUntil(page, 'attack');
  await tap(page, 'More choices');
  await tick(page, 'Feint');
  await see('more-choices', '.with-rare');
  await open('new');
  await untick(page, 'Swords are already drawn');

  await begin(page, url, 'L5R fifth edition');
  for (const each of ['keep', 'opportunities', 'bid', 'action']) {
    await playUntil(page, each);
    await visit(`fifth-${each}`);
  }
  await open('new');
  await tick(page, 'L5R fourth edition');

  await open('duels');
  await see('duels', '.list a');
  await open('backup');
  await see('backup', '.drop');
  await open('odds?rules=7th-sea');
  await see('odds', '.what-if .figures');
  await tap(page, 'Find the smallest changes');
  await see('tune', '.tune li');
  await tap(page, 'Find the best purchases');
  await see('train', '.train li');
  await open('party?rules=l5r-1e');
  await see('party', '.party[aria-busy=false] td');
  await open('dice');
  await see('dice', '.chart');
  await open('tournament?rules=l5r-4e');
  await tap(page, 'Play one out');
  await see('tournament', '.sheet');
  await open('new-tournament');
  await page.getByLabel('Rules', { exact: true }).selectOption('l5r-1e');
  await tap(page, /^Add my whole roster/);
  await tap(page, 'Add the ready-made');
  await tick(page, "A player's");
  await see('new-tournament', '.entrants li');
  await tap(page, 'Create the tournament');
  await tap(page, 'Make the draw');
  await tap(page, /^Play it/);
  await see('bracket', '.chance');
  await page.locator('.rounds select').selectOption('1', { force: true });
  await tap(page, 'Correct');
  await tick(page, / wins/);
  await see('correct', 'dialog [role=status] > p');
  await tap(page, 'Close');
  await open('rules/l5r-1e');
  await see('rules', '.manual');

  await open('new');
  await tick(page, 'Each on their own');
  await begin(page, url, '7th Sea', 'There is a game master');
  await see('invite', '.qr path[d]');
  const invitation = (role) => page.getByRole('link', { name: `I am the ${role}` }).getAttribute('href');
  const links = [await invitation('challenger'), await invitation('challenged')];
  await page.goto(url + links[0]);
  await page.getByLabel('Your duelist', { exact: true }).selectOption('hori');
  await see('join', '.card');
  await tap(page, 'Take this seat');
  await page.getByText('The duel starts by itself').waitFor();
  await visit('waiting');
  await dialog('orders', 'Leave standing orders', 'dialog details');
  await page.goto(url + links[1]);
  await tap(page, 'Take this seat');
  await topic(page);
  await visit('shared-duel');
}
