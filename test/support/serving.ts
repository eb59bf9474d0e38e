import { join } from 'node:path';
import Database from 'libsql';
import { expect, onTestFinished } from 'vitest';
import { scratch } from './command.ts';
import { nextMove, seated, startServer } from './server.js';

export async function serving(args = [], data = scratch(), command = undefined) {
  const server = await startServer(data, args, command);
  onTestFinished(() => server.kill());
  return Object.assign(server, { data });
}

export async function until(clients, topic) {
  while ((await clients.gm.look()).view.prompts[0].topic !== topic) await nextMove(clients);
}

export async function toTheEnd(clients) {
  while (await nextMove(clients));
}

export const over = (client) =>
  expect.poll(async () => (await client.look()).view.result, { timeout: 60_000 }).toBeTruthy();
export const told = async (client) => (await client.look()).events.map(({ text }) => text).join('\n');

/** Seats everyone at a new duel, and while the server is stopped puts a record in its place. */
export async function servingRecord({ setup, opening, log, result, state }) {
  const server = await serving();
  const clients = await seated(server, { gm: setup.gm });
  await server.kill();
  const db = new Database(join(server.data, 'duels.sqlite'));
  const columns = [{ setup, opening }, result, state].map((value) => JSON.stringify(value));
  db.prepare('UPDATE duels SET start = ?, result = ?, state = ?').run(...columns);
  db.exec('DELETE FROM entries');
  for (const [number, entry] of log.entries())
    db.prepare('INSERT INTO entries VALUES (?, ?, ?)').run(clients.id, number, JSON.stringify(entry));
  return { ...clients, server: Object.assign(server, await startServer(server.data)) };
}
