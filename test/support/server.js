import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { createParser } from 'eventsource-parser';

/** The real command, serving on a free port of this machine. */
export async function startServer(
  data,
  args = [],
  command = [process.execPath, `--import=${new URL('loaded-dice.js', import.meta.url)}`, 'dist/cli/main.js'],
  cwd = undefined,
) {
  const port = args.includes('--port') ? [] : ['--port', '0'];
  const child = spawn(command[0], [...command.slice(1), 'serve', '--data', data, ...port, ...args], {
    cwd,
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  const server = { child, log: '', url: '' };
  for (const stream of [child.stdout, child.stderr]) {
    stream.on('data', (text) => {
      server.log += text;
    });
  }
  const exited = once(child, 'exit');
  const [line] = await Promise.race([
    once(createInterface(child.stdout), 'line'),
    exited.then(() => Promise.reject(new Error(server.log))),
  ]);
  server.url = /http:\S+/.exec(line)[0];
  server.port = new URL(server.url).port;
  server.kill = (signal = 'SIGKILL') => child.kill(signal) && exited;
  server.request = async (method, path, secret, body) => {
    const headers = {
      ...(secret && { Authorization: `Bearer ${secret}` }),
      ...(body && { 'Content-Type': 'application/json' }),
    };
    const response = await fetch(`${server.url}api/${path}`, {
      method,
      headers,
      body: body && JSON.stringify(body),
    });
    return { status: response.status, body: await response.json() };
  };
  return server;
}

/** One role's personal link to a duel. */
export class Client {
  constructor(server, id, secret) {
    Object.assign(this, { server, id, secret });
  }

  request(method, path = '', body = undefined) {
    return this.server.request(method, `duels/${this.id}${path}`, this.secret, body);
  }

  async look() {
    return (await this.request('GET')).body;
  }

  /** Answers this role's own prompt. */
  async answer(answer) {
    const { view, role } = await this.look();
    return this.request('POST', '/moves', {
      type: 'answer',
      prompt: view.prompts.find(({ actor }) => actor === role).number,
      answer,
    });
  }

  /** Collects the snapshots that the stream sends. */
  async follow(headers = {}) {
    const stop = new AbortController();
    const response = await fetch(`${this.server.url}api/duels/${this.id}/stream`, {
      headers: { Authorization: `Bearer ${this.secret}`, ...headers },
      signal: stop.signal,
    });
    const stream = { status: response.status, snapshots: [], ended: false, stop: () => stop.abort() };
    const parser = createParser({ onEvent: ({ data }) => stream.snapshots.push(JSON.parse(data)) });
    (async () => {
      for await (const text of response.body.pipeThrough(new TextDecoderStream())) parser.feed(text);
      stream.ended = true;
    })().catch(() => {});
    return stream;
  }
}

const samurai = { earth: 2, water: 2, fire: 3, air: 3, void: 3, iaijutsu: 3, kenjutsu: 3 };
export const SHEETS = {
  a: { name: 'Aoi', ...samurai },
  b: { name: 'Ren', ...samurai, iaijutsu: 4, school: 'Secret School' },
};

/** Creates a duel, and takes every seat in it. */
export async function seated(server, request = {}) {
  const { body: created } = await server.request('POST', 'duels', null, {
    rules: 'l5r-1e',
    gm: true,
    ...request,
  });
  const clients = {
    id: created.id,
    links: created.links,
    audience: new Client(server, created.id, created.links.audience),
  };
  for (const role of ['a', 'b', 'gm'].filter((each) => created.links[each])) {
    const { body } = await server.request('POST', `duels/${created.id}/claim`, created.links[role], {
      sheet: SHEETS[role],
    });
    clients[role] = new Client(server, created.id, body.secret);
  }
  return clients;
}

export function usualAnswer(prompt) {
  if (prompt.shape === 'several') return { picks: prompt.options.slice(0, prompt.count).map(({ id }) => id) };
  return { [{ one: 'pick', text: 'text', number: 'number' }[prompt.shape]]: prompt.usual };
}

/** Makes the next move of a duel that has a game master, and gives it, or nothing if the duel is over. */
export async function nextMove(clients, more = {}) {
  const [prompt] = (await clients.gm.look()).view.prompts;
  if (!prompt) return undefined;
  const move = {
    type: 'answer',
    by: prompt.actor,
    prompt: prompt.number,
    answer: usualAnswer(prompt),
    ...more,
  };
  return { move, ...(await clients[prompt.actor].request('POST', '/moves', move)) };
}
