import { computed, type ReadonlySignal, signal } from '@preact/signals';
import { createParser } from 'eventsource-parser';
import type { Advice } from '../../analysis/advice.ts';
import type { Review } from '../../analysis/review.ts';
import type { Prompt } from '../../kernel/prompt.ts';
import type { Seat } from '../../kernel/seat.ts';
import type { Input } from '../../referee/input.ts';
import { readRecord, writeRecord } from '../../referee/record.ts';
import type { Snapshot } from '../../server/api.ts';
import { call, open, ServerError } from '../shared/api.ts';
import type { Sight, Table } from './table.ts';

/** The server speaks at least every 20 seconds, so a longer silence is a dead connection. */
const SILENCE_MS = 50_000;
const RETRY_MS = { first: 500, longest: 8000 };

/** A duel that a server referees. It holds only what the server has sent to this link. */
export class RemoteTable implements Table {
  readonly path: string;
  /** Its `events` are the whole story so far. */
  readonly snapshot = signal<Snapshot | null>(null);
  readonly connected = signal(true);
  /** Why the link no longer works, if it does not. */
  readonly shut = signal<string | null>(null);
  /** The absent player for whom the game master is acting. */
  readonly actingFor = signal<Seat | null>(null);
  readonly sight: ReadonlySignal<Sight | null> = computed(() => this.look());
  readonly id: string;
  private readonly secret: string;
  private connection = new AbortController();
  private left = false;

  constructor(id: string, secret: string) {
    this.path = `table/${id}/${secret}`;
    this.id = id;
    this.secret = secret;
  }

  get mayRule(): boolean {
    return this.snapshot.value?.role === 'gm';
  }

  get record(): (() => Promise<string>) | undefined {
    return this.mayRule
      ? async () => writeRecord(readRecord(JSON.stringify(await this.call('GET', '/record'))))
      : undefined;
  }

  /** Follows the duel until the function that it returns is called. */
  join(): () => void {
    const wake = (): void => (document.hidden ? undefined : this.connection.abort());
    addEventListener('online', wake);
    document.addEventListener('visibilitychange', wake);
    this.keepListening();
    return () => {
      removeEventListener('online', wake);
      document.removeEventListener('visibilitychange', wake);
      this.left = true;
      this.connection.abort();
    };
  }

  call<Reply>(method: string, path: string, body?: object): Promise<Reply> {
    return call(method, `duels/${this.id}${path}`, this.secret, body);
  }

  /** A move is numbered, so it is safe to send again when the reply is lost. */
  async send(input: Input): Promise<void> {
    const move = { prompt: this.snapshot.value?.view?.number, ...input };
    const post = (): Promise<unknown> => this.call('POST', '/moves', move);
    await post().catch((error: unknown) =>
      error instanceof ServerError && error.code === 'offline' ? post() : Promise.reject(error),
    );
    this.actingFor.value = null;
    if (!this.connected.value) this.connection.abort();
  }

  advise({ actor }: Prompt): Promise<Advice> {
    return this.call('GET', `/advice?seat=${actor}`);
  }

  review(): Promise<Review> {
    return this.call('GET', '/review');
  }

  private look(): Sight | null {
    const { view, events = [], undoable = false, role } = this.snapshot.value ?? {};
    if (!view) return null;
    const promptFor = (actor: string | null | undefined): Sight['prompt'] | undefined =>
      view.prompts.find((each) => each.actor === actor);
    return {
      view,
      story: events,
      prompt: promptFor(this.actingFor.value) ?? promptFor(role) ?? null,
      undoable,
      passTo: null,
    };
  }

  private async keepListening(): Promise<void> {
    for (
      let wait = RETRY_MS.first;
      !this.left;
      wait = this.connected.value ? RETRY_MS.first : Math.min(2 * wait, RETRY_MS.longest)
    ) {
      this.connection = new AbortController();
      try {
        await this.listen(this.connection);
      } catch (error) {
        if (error instanceof ServerError && ['no-access', 'not-allowed'].includes(error.code)) {
          this.shut.value = error.message;
          return;
        }
        if (this.connection.signal.aborted) continue;
        this.connected.value = false;
      }
      await pause(wait, this.connection.signal);
    }
  }

  private async listen(connection: AbortController): Promise<void> {
    const parser = createParser({
      onEvent: ({ data }) => {
        const next: Snapshot = JSON.parse(data);
        this.snapshot.value = {
          ...next,
          events: [...(this.snapshot.value?.events.slice(0, next.from) ?? []), ...next.events],
        };
        this.connected.value = true;
      },
    });
    let watchdog = setTimeout(() => connection.abort(), SILENCE_MS);
    try {
      const { body } = await open(
        `duels/${this.id}/stream?since=${this.snapshot.value?.events.length ?? 0}`,
        this.secret,
        { signal: connection.signal },
      );
      const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
      for (let chunk = await reader?.read(); chunk && !chunk.done; chunk = await reader?.read()) {
        clearTimeout(watchdog);
        watchdog = setTimeout(() => connection.abort(), SILENCE_MS);
        parser.feed(chunk.value);
      }
    } finally {
      clearTimeout(watchdog);
    }
  }
}

function pause(ms: number, cutShort: AbortSignal): Promise<unknown> {
  return new Promise((done) => {
    setTimeout(done, ms);
    cutShort.addEventListener('abort', done);
  });
}
