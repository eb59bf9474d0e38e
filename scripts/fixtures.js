// Makes any of test/fixtures/vN-* that this build's format versions lack. One that is there is never remade.
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Database from 'libsql';
import {
  apply,
  d10From,
  findBundled,
  programInput,
  seededRandom,
  startDuel,
  usualAnswer,
  writeRecord,
} from '../dist/lib/index.js';
import { begin, downloaded, launch, newPage, playUntil, tap } from '../test/support/browser.js';
import { nextMove, seated, startServer } from '../test/support/server.js';
import { field, hosted } from '../test/support/tournament.js';

/** A duel with a ruling, an undo and a line of prose in it, played as an ordinary samurai would until `isDone`. */
function played(a, b, setup, isDone) {
  const d10 = d10From(seededRandom(2));
  const sheets = { a: findBundled(a).sheet, b: findBundled(b).sheet };
  const ruling = { type: 'ruling', ruling: { kind: 'pool', seat: 'a', roll: 'strike', pool: '+1k0' } };
  const opening = [ruling, { type: 'undo' }, ruling, { type: 'say', by: 'a', prose: 'The wind drops.' }];
  let duel = opening.reduce(apply, startDuel({ sheets, ...setup }));
  while (!isDone(duel)) {
    const [prompt] = duel.prompts;
    duel = apply(
      duel,
      programInput(duel, d10) ?? { type: 'answer', by: prompt.actor, answer: usualAnswer(prompt) },
    );
  }
  return writeRecord(duel);
}

const finished = played('hori', 'kasane', { challenge: true }, ({ result }) => result);
const unfinished = played('akane', 'yukie', {}, ({ prompts }) => prompts[0].topic === 'strike');
const named = (version, ending) => `test/fixtures/v${version}${ending}`;
const write = (path, text) => existsSync(path) || writeFileSync(path, text);
const writeJson = (path, value) => write(path, `${JSON.stringify(value, null, 1)}\n`);

write(named(JSON.parse(finished).version, '-finished.duel.json'), finished);
write(named(JSON.parse(unfinished).version, '-unfinished.duel.json'), unfinished);

const data = mkdtempSync(join(tmpdir(), 'iaijutsu-'));
const [server, browser] = await Promise.all([startServer(data), launch()]);
try {
  const clients = await seated(server);
  await clients.a.request('PUT', '/orders', { orders: { otherwise: 'wait', mercy: 'spare' } });
  while ((await clients.gm.look()).view.prompts[0].topic !== 'ladder') await nextMove(clients);
  const court = await hosted(server, { entrants: field(3, 1) });
  await court.gm.request('POST', '/start');
  await court.gm.request('POST', '/bouts/1-2/play');
  const [{ user_version: schema }] = new Database(join(data, 'duels.sqlite'))
    .prepare('PRAGMA user_version')
    .all();
  const folder = `test/fixtures/v${schema}-server`;
  mkdirSync(folder, { recursive: true });
  writeJson(`${folder}/links.json`, {
    tournament: { id: court.id, secret: court.gm.secret, bouts: await court.gm.bouts() },
    id: clients.id,
    secrets: Object.fromEntries(['a', 'b', 'gm'].map((role) => [role, clients[role].secret])),
    events: (await clients.gm.look()).events.length,
  });
  cpSync(join(data, 'duels.sqlite'), `${folder}/duels.sqlite`, { force: false });

  const page = await newPage(browser);
  await page.goto(`${server.url}#/duelists`);
  await tap(page, 'Paste or load');
  await page.locator('input[type=file]').setInputFiles('examples/stat-block.txt');
  await tap(page, 'Keep this');
  await begin(page, server.url, 'L5R first edition');
  await playUntil(page);
  await tap(page, 'Carry all this back');
  await tap(page, 'Update');
  await page.getByText('have been updated').waitFor();
  await begin(page, server.url, 'L5R fourth edition');
  await playUntil(page, 'focus');
  const storage = await page.context().storageState({ indexedDB: true });
  writeJson(named(storage.origins[0].indexedDB[0].version, '-browser.json'), storage);
  await page.goto(`${server.url}#/backup`);
  const backup = readFileSync(await downloaded(page, 'Save a backup'), 'utf8');
  write(named(JSON.parse(backup).version, '.backup.json'), backup);
} finally {
  await Promise.all([browser.close(), server.kill()]);
  rmSync(data, { recursive: true });
}
