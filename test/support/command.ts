import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { spawn } from '@lydell/node-pty';
import xterm from '@xterm/headless';
import { expect, onTestFinished } from 'vitest';

/** The real command, with seeded dice. */
export const COMMAND = [
  process.execPath,
  `--import=${new URL('loaded-dice.js', import.meta.url)}`,
  resolve('dist/cli/main.js'),
];

/** The environment of a user's own shell, without npm's marks on it. */
export const SHELL = Object.fromEntries(
  Object.entries(process.env).filter(([key]) => !/^(npm_|INIT_CWD|NODE_ENV)/.test(key)),
);

const find = (program) =>
  spawnSync('sh', ['-c', `command -v ${program}`], { encoding: 'utf8' }).stdout.trim();
export const has = (program) => find(program) !== '';

/** Where the first of these programs is that is installed. */
export function pathOf(...programs) {
  const path = programs.map(find).find(Boolean);
  if (!path) throw new Error(`This test needs ${programs[0]}. CONTRIBUTING.md says what to install.`);
  return path;
}

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), 'iaijutsu-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** The command, on a computer that this script has altered. */
export function commandAfter(script) {
  const preload = join(scratch(), 'preload.cjs');
  writeFileSync(preload, script);
  return [COMMAND[0], '--require', preload, ...COMMAND.slice(1)];
}

export function run(args, cwd = process.cwd(), [program, ...before] = COMMAND) {
  const words = Array.isArray(args) ? args : args.split(' ');
  return spawnSync(program, [...before, ...words], { cwd, env: SHELL, encoding: 'utf8', timeout: 100_000 });
}

export function json(args, cwd) {
  const { stdout, stderr, status } = run([...(Array.isArray(args) ? args : args.split(' ')), '--json'], cwd);
  expect(status, stderr).toBe(0);
  return JSON.parse(stdout);
}

/** A command in a real pseudo-terminal, read through a terminal emulator as a person would see it. */
export class Session {
  constructor(args, cwd, command = COMMAND) {
    this.emulator = new xterm.Terminal({ cols: 200, rows: 40, scrollback: 5000, allowProposedApi: true });
    this.process = spawn(command[0], [...command.slice(1), ...args.split(' ').filter(Boolean)], {
      cwd,
      env: SHELL,
      cols: 200,
      rows: 40,
    });
    this.process.onData((data) => this.emulator.write(data));
    this.exit = new Promise((done) => this.process.onExit(({ exitCode }) => done(exitCode)));
    this.mark = 0;
    onTestFinished(() => this.process.kill('SIGKILL'));
  }

  /** Everything on the screen and in its scrollback, with wrapped lines joined again. */
  get screen() {
    const { active } = this.emulator.buffer;
    const lines = Array.from({ length: active.length }, (_, row) =>
      active.getLine(row).translateToString(true),
    );
    return lines.join(' ').replace(/\s+/g, ' ').trim();
  }

  /** Waits for words that have appeared since the last line was typed. */
  async sees(words, timeout = 20_000) {
    await expect.poll(() => this.screen.slice(this.mark), { timeout, interval: 10 }).toContain(words);
  }

  async answer(words, line, { clears = false } = {}) {
    await this.sees(words);
    await expect.poll(() => this.screen, { timeout: 20_000, interval: 10 }).toMatch(/(>|\.)$/);
    this.mark = clears ? 0 : this.screen.length;
    this.process.write(`${line}\r`);
  }
}
