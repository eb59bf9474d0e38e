import { expect, onTestFinished } from 'vitest';
import { scratch } from './command.ts';
import { nextMove, startServer } from './server.js';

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
