// @module-tag browser
// @module-tag long
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { get } from 'node:https';
import { join } from 'node:path';
import Database from 'libsql';
import { describe, expect, onTestFinished, test } from 'vitest';
import { anyMove, begin, launch, newPage, tap, tick } from './support/browser.js';
import { commandAfter, freePort, has, run, scratch } from './support/command.ts';
import { startDiscord, webhook } from './support/discord.js';
import { Client, nextMove, seated } from './support/server.js';
import { serving, told, toTheEnd } from './support/serving.ts';

const DOMAIN = 'table.test';
const SERVICE = readFileSync('examples/iaijutsu.service', 'utf8');
/** The service's own flags, but for its folder. */
const FLAGS = /^ExecStart=.* serve (.*) --data \S+$/m.exec(SERVICE)[1].split(' ');

/** Caddy with the manual's own Caddyfile. It is kept to loopback, and signs its certificate itself. */
async function behindCaddy(server) {
  const [home, port] = [scratch(), await freePort()];
  const [, recipe] = /```caddyfile\n(.*?)```/s.exec(readFileSync('docs/hosting.md', 'utf8'));
  const options = `admin off, local_certs, skip_install_trust, auto_https disable_redirects, default_bind 127.0.0.1, https_port ${port}`;
  const site = recipe.replace('duels.example.org', DOMAIN).replace('8455', server.port);
  writeFileSync(join(home, 'Caddyfile'), `{\n${options.replaceAll(', ', '\n')}\n}\n${site}`);
  const env = { PATH: process.env.PATH, HOME: home, XDG_DATA_HOME: home, XDG_CONFIG_HOME: home };
  const caddy = spawn('caddy', ['run', '--config', 'Caddyfile'], { cwd: home, env, stdio: 'ignore' });
  onTestFinished(() => caddy.kill('SIGKILL') && once(caddy, 'exit'));
  const status = async (path, more = {}) => {
    const ca = readFileSync(join(home, 'caddy/pki/authorities/local/root.crt'));
    const headers = { Host: DOMAIN, ...more.headers };
    const asked = get({
      host: '127.0.0.1',
      servername: DOMAIN,
      port,
      path,
      ca,
      agent: false,
      ...more,
      headers,
    });
    return (await once(asked, 'response'))[0].resume().statusCode;
  };
  await expect.poll(() => status('/'), { timeout: 30_000 }).toBe(200);
  return { url: `https://${DOMAIN}:${port}/`, status };
}

describe.runIf(has('caddy'))("behind the manual's Caddy", () => {
  test('links use the public address, and moves are streamed as they are made, through a restart too', async () => {
    const server = await serving(FLAGS);
    const { url } = await behindCaddy(server);
    const browser = await launch([`--host-resolver-rules=MAP ${DOMAIN} 127.0.0.1`]);
    onTestFinished(() => browser.close());
    const [player, audience] = await Promise.all(
      [1, 2].map(() => newPage(browser, { ignoreHTTPSErrors: true })),
    );
    await player.goto(`${url}#/new`);
    await tick(player, 'Each on their own');
    await begin(player, url, 'L5R first edition');
    const link = (role) => player.getByLabel(`the link for the ${role}`, { exact: true }).inputValue();
    const links = await Promise.all(['challenger', 'challenged', 'audience'].map(link));
    expect(links.map((each) => each.split('#')[0])).toEqual([url, url, url]);
    const looks = [];
    audience.on('request', (asked) => /api\/duels\/[^/]+$/.test(asked.url()) && looks.push(asked.url()));
    await audience.goto(links[2]);
    for (const [page, invitation] of [
      [await newPage(browser, { ignoreHTTPSErrors: true }), links[1]],
      [player, links[0]],
    ]) {
      await page.goto(invitation);
      await page
        .getByLabel('Your duelist', { exact: true })
        .selectOption(page === player ? 'kohaku' : 'raiden');
      await tap(page, 'Take this seat');
      await page.waitForURL(/#\/table\//);
    }
    await expect.poll(() => audience.title()).toMatch(/^Waiting for \w+ and \w+/);
    looks.length = 0;
    const told = () => audience.locator('main').innerText();
    const say = async (line) => {
      const [id, secret] = player.url().split('/').slice(-2);
      const client = new Client(server, id, secret);
      await client.request('POST', '/moves', {
        type: 'say',
        prose: line,
        prompt: (await client.look()).view.number,
      });
      await expect.poll(told, { timeout: 20_000 }).toContain(line);
    };
    await say('The wind drops.');
    expect(looks).toEqual([]);

    await server.kill('SIGTERM');
    await expect.poll(told, { timeout: 20_000 }).toContain('connection is lost');
    Object.assign(server, await serving([...FLAGS, '--port', server.port], server.data));
    await say('The wind rises.');
    await anyMove(player);
    expect([player.faults, audience.faults]).toEqual([[], []]);
  });

  test("limits count each client's own address, and no client can name another", async () => {
    const { status } = await behindCaddy(await serving([...FLAGS, '--limit', 'requests-a-minute=1']));
    const from = (localAddress, headers) => status('/api/health', { localAddress, headers });
    expect(await from('127.0.0.2')).toBe(200);
    expect(await from('127.0.0.3')).toBe(200);
    expect(await from('127.0.0.2')).toBe(429);
    expect(await from('127.0.0.3', { 'X-Forwarded-For': '192.0.2.9' })).toBe(429);
  });
});

test.runIf(has('systemd-analyze'))('systemd finds no fault in the service file', () => {
  const { status, stderr } = spawnSync('systemd-analyze', ['verify', 'examples/iaijutsu.service'], {
    encoding: 'utf8',
  });
  expect([status, stderr.match(/.*iaijutsu.*/g)]).toEqual([0, null]);
});

test("a user with no home folder, such as the service's, can serve and back up", async () => {
  const command = commandAfter("require('os').homedir = () => { throw new Error('ENOENT'); };");
  const server = await serving([], scratch(), command);
  expect((await server.request('GET', 'health')).status).toBe(200);
  const here = scratch();
  expect(run(['backup', '--data', server.data], here, command).status).toBe(0);
  expect(readdirSync(here)).toHaveLength(1);
});

test("a browser may keep the app's scripts, but asks each time for its page, and for a script that is missing", async () => {
  const { url } = await serving();
  const [, script] = /src="([^"]+)"/.exec(await (await fetch(url)).text());
  const keeping = async (path) => (await fetch(new URL(path, url))).headers.get('Cache-Control');
  expect(await Promise.all([script, '', 'sw.js', 'assets/gone.js'].map(keeping))).toEqual([
    'max-age=31536000, immutable',
    ...Array(3).fill('no-cache'),
  ]);
});

test('the health route says whether the duels can be read', async () => {
  const server = await serving();
  expect(await server.request('GET', 'health')).toEqual({ status: 200, body: { status: 'ok' } });
  const rival = new Database(join(server.data, 'duels.sqlite'));
  rival.exec('BEGIN EXCLUSIVE');
  expect((await server.request('GET', 'health')).status).toBe(503);
  rival.exec('ROLLBACK');
  expect((await server.request('GET', 'health')).status).toBe(200);
});

test('SIGTERM lets a request and a post finish, ends the streams, and repeats nothing afterwards', async () => {
  const discord = await startDiscord({ slowness: 1000 });
  onTestFinished(discord.stop);
  const server = await serving(discord.flags);
  const clients = await seated(server, { discord: { webhook: webhook() } });
  await clients.audience.follow();
  const headers = { 'Content-Type': 'application/json', Expect: '100-continue' };
  const inHand = request(`${server.url}api/duels`, { method: 'POST', headers });
  await once(inHand, 'continue');
  await expect.poll(() => discord.posts.length, { timeout: 20_000 }).toBe(1);

  const exited = server.kill('SIGTERM');
  await expect.poll(() => fetch(server.url).catch(() => 'refused')).toBe('refused');
  const [answer] = await once(inHand.end('{"rules": "1e"}'), 'response');
  expect(answer.resume().statusCode).toBe(200);
  expect(await exited).toEqual([0, null]);
  const waiting = new Database(join(server.data, 'duels.sqlite')).prepare('SELECT post FROM posts').all();
  expect(waiting).toEqual([]);
  expect(server.log).toContain('has stopped');
});

describe('backup', () => {
  test('copies a running server for its owner alone, and the copy can be served', async () => {
    const [server, folder, restored] = [await serving(), join(scratch(), 'not-there-yet'), scratch()];
    const clients = await seated(server);
    await nextMove(clients);
    const story = await told(clients.gm);
    const { status, stdout } = run(['backup', folder, '--data', server.data]);
    const [name, ...others] = readdirSync(folder);
    expect([status, others]).toEqual([0, []]);
    expect(name).toMatch(/^duels-\d{4}-\d\d-\d\d-\d{6}\.sqlite$/);
    expect(stdout).toContain(name);
    expect(statSync(join(folder, name)).mode & 0o777).toBe(0o600);
    await toTheEnd(clients);

    copyFileSync(join(folder, name), join(restored, 'duels.sqlite'));
    await server.kill();
    Object.assign(server, await serving([], restored));
    expect(await told(clients.gm)).toBe(story);
    await toTheEnd(clients);
  });

  test('replaces no file, and leaves none behind when it fails', () => {
    const [data, folder] = [scratch(), scratch()];
    const refusal = (to) => {
      const { status, stderr } = run(['backup', to, '--data', data], folder);
      return status === 2 && stderr;
    };
    expect(refusal('new.sqlite')).toContain('no shared duels');
    writeFileSync(join(data, 'duels.sqlite'), 'These are no duels, whatever the name of the file may say.');
    expect(refusal('new.sqlite')).toContain('could not be copied');
    expect(run(['serve', '--data', data, '--port', '0']).stderr).toContain('put a backup in its place');
    expect(refusal('nowhere/new.sqlite')).toContain('no such file or folder');
    writeFileSync(join(folder, 'old.sqlite'), 'mine');
    expect(refusal('old.sqlite')).toContain('exists already');
    expect([readdirSync(folder), readFileSync(join(folder, 'old.sqlite'), 'utf8')]).toEqual([
      ['old.sqlite'],
      'mine',
    ]);
  });
});
