// @module-tag long
import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { Session, SHELL } from './support/command.ts';
import { seated, startServer } from './support/server.js';

let root: string;
let clone: string;
const sh = (cwd, command, ...args) =>
  execFileSync(command, args, { cwd, env: SHELL, encoding: 'utf8', stdio: 'pipe' });

// Packing rebuilds, so all of this happens in a copy.
beforeAll(() => {
  root = mkdtempSync(join(tmpdir(), 'iaijutsu-'));
  clone = join(root, 'clone');
  const files = sh('.', 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard').split('\0');
  for (const file of files.filter(existsSync)) cpSync(file, join(clone, file));
  sh(clone, 'git', 'init');
  sh(clone, 'git', 'add', '.');
  sh(clone, 'git', '-c', 'user.name=test', '-c', 'user.email=test@example.invalid', 'commit', '-m', 'Copy');
});

afterAll(() => rmSync(root, { recursive: true, force: true }));

test('in a fresh clone, npm start installs, builds and serves the app, or starts a duel', async () => {
  const session = new Session(`start -- --port 0 --data ${join(root, 'data')}`, clone, ['npm']);
  await session.sees('Ctrl-C stops the server', 280_000);
  expect(await (await fetch(/Open (\S+)/.exec(session.screen)[1])).text()).toContain(
    '<title>iaijutsu</title>',
  );
  session.process.write('\x03');
  await new Session('start -- duel', clone, ['npm']).sees('Which rules does your table play?');
  // This is what npm is given once PowerShell has dropped the `--`.
  await new Session('start chance 5k3 --tn 25', clone, ['npm']).sees('npm has kept --tn for itself');
  expect(sh(clone, 'node', 'start.js', 'chance', '5k3', '--tn', '25')).toContain('TN 25');
}, 300_000);

function tarball() {
  if (!existsSync(join(clone, 'node_modules'))) sh(clone, 'npm', 'ci', '--no-audit');
  sh(clone, 'npm', 'pack');
  return join(
    clone,
    readdirSync(clone).find((name) => name.endsWith('.tgz')),
  );
}

const PROGRAM = `
import { findBundled, startDuel, type View, viewOf } from 'iaijutsu';
const sheet = findBundled('hori')?.sheet ?? { name: '' };
const view: View = viewOf(startDuel({ sheets: { a: sheet, b: sheet } }), 'a');
console.log(view.prompts[0]?.topic);
`;

test.each([
  ['tarball', tarball],
  ['git', () => `git+${pathToFileURL(clone)}`],
])(
  'installed from its %s into an empty folder, it runs a duel, hosts one, and serves as a typed library',
  async (name, source) => {
    const folder = join(root, name);
    mkdirSync(folder);
    writeFileSync(join(folder, 'package.json'), '{"type": "module"}');
    sh(folder, 'npm', 'install', '--no-audit', '--prefer-offline', source());
    const result = JSON.parse(
      sh(folder, 'npx', '--no', 'iaijutsu', 'duel', 'raiden', 'nagisa', '--computer', 'both', '--json'),
    );
    expect(result.finished).toBe(true);

    const server = await startServer(
      join(folder, 'data'),
      [],
      [join(folder, 'node_modules/.bin/iaijutsu')],
      folder,
    );
    onTestFinished(() => server.kill());
    const [, script] = /src="([^"]+)"/.exec(await (await fetch(server.url)).text());
    for (const file of [script, 'iaijutsu.html', 'api/openapi.json'])
      expect((await fetch(new URL(file, server.url))).status).toBe(200);
    const { a, b } = await seated(server, { gm: false });
    for (const client of [a, b]) await client.request('PUT', '/orders', { orders: { otherwise: 'advice' } });
    await expect.poll(async () => (await a.look()).view.result, { timeout: 60_000 }).toBeTruthy();

    writeFileSync(join(folder, 'program.ts'), PROGRAM);
    sh(
      folder,
      resolve('node_modules/.bin/tsc'),
      '--strict',
      '--skipLibCheck',
      '--module',
      'nodenext',
      'program.ts',
    );
    expect(sh(folder, process.execPath, 'program.js')).toBe('assessment\n');
  },
  300_000,
);
