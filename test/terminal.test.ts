import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { json, run, Session, scratch } from './support/command.ts';

const PASTED = 'Doji Aki\rEarth 2 Water 2 Fire 3 Void 2\rIaijutsu 3\rend';

test('a game master is led from no arguments to a result, with real dice, a slip and a ruling', {
  tags: ['long'],
}, async () => {
  const folder = scratch();
  const session = new Session('duel', folder);
  await session.answer('Which rules', '2');
  await session.answer('Any optional rules?', '4');
  await session.answer('Who is the challenger?', 'paste');
  await session.answer('Paste the stat block', PASTED);
  await session.answer('The sheet lacks Reflexes', 'Air 3\rend');
  await session.answer('Keep Doji Aki in a file', '');
  await session.answer('Whom does Doji Aki challenge?', 'kohaku');
  await session.answer('What are the terms?', '');
  await session.answer('Who is at the keyboard?', '1');
  await session.answer('Who rolls the dice?', '2');
  await session.answer('Has the challenge been made?', '1');
  await session.sees('Kenjutsu 0 (unskilled)');
  await session.answer('Aki: Awareness', '');
  await session.answer('Kohaku: Awareness', '');
  await session.answer('roll 3k3', '10 4 4');
  await session.answer('cannot end on a 10', '13 4 4');
  await session.answer('roll 2k2', '7');
  await session.answer('Call on Luck?', 'keep');
  await session.answer('who has the first turn', 'go');
  await session.answer('Aki: Focus or Strike?', 'say The wind drops.');
  await session.sees('Aki: The wind drops.');
  await session.answer('Aki: Focus or Strike?', 'f');
  await session.answer(
    'Strike: you lose focus; Aki cuts first at TN 10 (>99% to hit), then you at TN 5',
    'strike',
  );
  await session.answer('Aki cuts first', 'gm');
  await session.answer('What is the ruling?', 'change the tn');
  await session.answer('For whom?', '');
  await session.answer("Which of Aki's rolls?", '');
  await session.answer('What TN', '20');
  await session.answer('6k3 at TN 20', '1');
  await session.answer('roll 6k3', '12');
  await session.answer('Kohaku strikes back', 'undo');
  await session.answer('roll 6k3', '21');
  await session.answer("Aki's damage", '3 3 3 2 1');
  await session.answer('How much Glory', 'gm');
  await session.answer('What is the ruling?', 'correct');
  await session.answer('For whom?', '');
  await session.answer('The last damage, which came to 6', '');
  await session.sees('> 3 3 3 2 1');
  session.process.write('\x7f8\r');
  await session.sees('Kohaku takes 11 wounds');
  await session.answer('How much Glory', '');
  await session.answer('The duel is over', 'say GM: The crowd stirs.');
  await session.sees('Game master: The crowd stirs.');
  await session.answer('The duel is over', 'gm');
  await session.answer('Correct what the dice showed', '');
  await session.answer('The duel is over', '');
  expect(await session.exit).toBe(0);
  expect(json('sheet doji-aki.yaml', folder)).toMatchObject([{ name: 'Doji Aki', reflexes: 3 }]);
  expect(json('replay aki-vs-kohaku.duel.json', folder)).toMatchObject({
    winner: 'a',
    awards: { a: 2, b: 1 },
  });
  expect(run('replay aki-vs-kohaku.duel.json', folder).stdout).toContain('[undone] total 12');
  expect(run(['resume', 'aki-vs-kohaku.duel.json', '--say', 'b: Well cut.'], folder).status).toBe(0);
  expect(run('replay aki-vs-kohaku.duel.json', folder).stdout).toMatch(/Aki wins.*Kohaku: Well cut\./s);
});

test('a new duelist can be typed in, and plays against the computer without seeing its sheet', async () => {
  const session = new Session('duel --rules 7th-sea --terms touch --computer b --seed 1', scratch());
  await session.answer('Any optional rules?', '');
  await session.answer('Who is the challenger?', 'type');
  await session.answer('Name?', 'Moto Ren');
  await session.answer('Brawn?', '11');
  await session.answer('from 1 to 10', '9');
  await session.answer('Finesse?', 'back');
  await session.answer('Brawn?', '2');
  for (const stat of [
    'Finesse',
    'Wits',
    'Resolve',
    'Panache',
    'First Strike',
    'Attack',
    'Parry',
    'Footwork',
    'Mastery Level',
  ]) {
    await session.answer(`${stat}?`, '2');
  }
  await session.answer('Keep Moto Ren', 'no');
  await session.answer('challenge?', 'kasane');
  await session.sees('Brawn 2, Finesse 2');
  await session.answer('Ren studies Kasane', 'advice');
  await session.answer('gives the working', 'advice why');
  await session.answer('averaged over the sheets that Kasane might have', 'sheet');
  await session.answer('The rest is secret', 'quit');
  expect(await session.exit).toBe(0);
  expect(session.screen).not.toMatch(/Finesse 4|Kasane's Perception/);
});

test('a player who has had enough of a fight has the computer finish it', async () => {
  const folder = scratch();
  const session = new Session(
    'duel raiden nagisa --from fight --terms death --computer b --temper proud --seed 1',
    folder,
  );
  await session.answer('which stance', 'finish');
  await session.answer('The computer finishes the duel', '2');
  expect(await session.exit).toBe(0);
  expect(session.screen).toMatch(
    /Both swords are already drawn.*hands Raiden to the computer.*wins the duel/s,
  );
});

/** A fourth-edition fight with real dice, at Akane's first attack. */
async function atAttack() {
  const session = new Session(
    'duel akane isamu --from fight --terms death --real-dice both --no-challenge',
    scratch(),
  );
  await session.answer('Who is at the keyboard?', '1');
  await session.answer('Akane: which stance', '');
  await session.answer('Isamu: which stance', '');
  await session.answer("Akane's initiative", '40');
  await session.answer("Isamu's initiative", '10');
  await session.sees('More choices…');
  return session;
}

test.each(['Feint', 'Disarm'])('a %s can be typed at an attack, though it is not listed', async (name) => {
  const session = await atAttack();
  expect(session.screen.slice(session.mark)).not.toContain(name);
  await session.answer('More choices…', name.toLowerCase());
  await session.answer(`${name}: how?`, '1');
  await session.sees(`Akane declares ${name}.`);
  await session.answer("Akane's attack: roll", 'quit');
  expect(await session.exit).toBe(0);
});

test('More choices lists the rare options of an attack', async () => {
  const session = await atAttack();
  await session.answer('More choices…', 'more choices');
  await session.sees('Which?');
  for (const name of ['Feint', 'Knockdown', 'Disarm', 'Wait']) await session.sees(name);
  await session.answer('Which?', 'wait');
  await session.answer('Akane waits, and lets Isamu go first', 'quit');
  expect(await session.exit).toBe(0);
});

test('two players at one keyboard never see the secrets of the other', async () => {
  const session = new Session('duel hori kasane --secret --real-dice both --no-challenge', scratch());
  await session.answer('Hori: press Enter', '', { clears: true });
  await session.answer('Hori studies Kasane', '1');
  expect(session.screen).not.toContain('Finesse 4');
  await session.answer('roll 3k3', '2 3 4');
  await session.answer('Spend a Drama Die?', 'stop');
  await session.answer('show it to Kasane', '', { clears: true });
  await session.answer('Kasane: press Enter', '', { clears: true });
  await session.sees('Kasane studies Hori');
  expect(session.screen).toContain('Finesse 4');
  expect(session.screen).not.toMatch(/Finesse 3|3k3|2 3 4/);
});

test.each([
  ['Ctrl-C', (process) => process.write('\x03')],
  ['a kill', (process) => process.kill('SIGKILL')],
])('%s loses only the unanswered prompt', async (_, stop) => {
  const folder = scratch();
  const first = new Session('duel nagisa shion --open --no-challenge --real-dice both', folder);
  await first.answer('Nagisa: Awareness', 'void');
  await first.sees('Shion: Awareness');
  stop(first.process);
  await first.exit;
  await expect.poll(() => first.screen).toContain('iaijutsu resume nagisa-vs-shion.duel.json');

  const second = new Session('resume nagisa-vs-shion.duel.json', folder);
  await second.answer('Shion: Awareness', '');
  await second.sees('Nagisa declares a Void point');
});

test("a duel takes a new file rather than write over another's", async () => {
  const folder = scratch();
  writeFileSync(join(folder, 'nagisa-vs-shion.duel.json'), 'first');
  const session = new Session('duel nagisa shion --open --no-challenge --seed 1', folder);
  await session.sees('Nagisa: Awareness');
  writeFileSync(join(folder, 'nagisa-vs-shion-2.duel.json'), 'second');
  await session.answer('Nagisa: Awareness', '');
  await session.sees('goes on in nagisa-vs-shion-2-2.duel.json');
  const contents = readdirSync(folder).map((name) => readFileSync(join(folder, name), 'utf8').slice(0, 6));
  expect(contents.sort()).toEqual(['first', 'second', '{\n  "f']);
});
