import { signal } from '@preact/signals';
import { createParser } from 'eventsource-parser';
import type { Snapshot } from '../../host/api.ts';
import { duelApi, replyTo, ServerError } from '../shared/api.ts';
import { StreamShare } from './stream-share.ts';

/** A stream speaks at least every three seconds, so this long a silence is a dead connection. */
const SILENCE_MS = 7000;
const WAIT_MS = { least: 500, betweenLooks: 2500, longest: 8000 };

/** Keeps up with a duel on a server: by a stream where this tab may hold one, and otherwise by looking often. */
export class Connection {
  /** Its `events` are the whole story so far. */
  readonly snapshot = signal<Snapshot | null>(null);
  readonly isUp = signal(true);
  /** Why the link no longer works, if it does not. */
  readonly shut = signal<ServerError | null>(null);
  private readonly id: string;
  private readonly secret: string;
  private readonly opened = new AbortController();
  private attempt = new AbortController();
  private readonly share = new StreamShare(() => this.attempt.abort());

  constructor(id: string, secret: string) {
    this.id = id;
    this.secret = secret;
  }

  open(): void {
    const listening = { signal: this.opened.signal };
    const startAfresh = (): void => {
      if (!document.hidden) this.share.take();
      this.attempt.abort();
    };
    addEventListener('online', startAfresh, listening);
    document.addEventListener('visibilitychange', startAfresh, listening);
    addEventListener('focus', () => this.hurry(), listening);
    startAfresh();
    this.keepUp();
  }

  close(): void {
    this.opened.abort();
    this.attempt.abort();
    this.share.close();
  }

  /** Someone is using this tab, so it should hear of changes at once. */
  hurry(): void {
    if (this.opened.signal.aborted) return;
    const wasListening = this.share.isOurs && this.isUp.value;
    this.share.take();
    if (!wasListening) this.attempt.abort();
  }

  private async keepUp(): Promise<void> {
    for (let wait = WAIT_MS.least; !this.opened.signal.aborted; await pause(wait, this.attempt.signal)) {
      this.attempt = new AbortController();
      const since = `${this.snapshot.value?.events.length ?? 0}`;
      try {
        if (this.share.isOurs) await this.listen(since, this.attempt);
        else this.take(await replyTo(duelApi(this.id, this.secret).index.$get({ query: { since } })));
        wait = this.share.isOurs ? WAIT_MS.least : WAIT_MS.betweenLooks;
      } catch (error) {
        if (
          error instanceof ServerError &&
          ['no-access', 'not-allowed', 'sharing-off'].includes(error.code)
        ) {
          this.shut.value = error;
          return;
        }
        wait = this.isUp.value ? WAIT_MS.least : Math.min(2 * wait, WAIT_MS.longest);
        if (!this.attempt.signal.aborted) this.isUp.value = false;
      }
    }
  }

  private async listen(since: string, attempt: AbortController): Promise<void> {
    const parser = createParser({ onEvent: ({ data }) => this.take(JSON.parse(data)) });
    const giveUp = (): void => {
      this.isUp.value = false;
      attempt.abort();
    };
    let watchdog = setTimeout(giveUp, SILENCE_MS);
    try {
      const { stream } = duelApi(this.id, this.secret, { timeoutMs: null, signal: attempt.signal });
      const { body } = await stream.$get({ query: { since } });
      const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
      for (let chunk = await reader?.read(); chunk && !chunk.done; chunk = await reader?.read()) {
        clearTimeout(watchdog);
        watchdog = setTimeout(giveUp, SILENCE_MS);
        parser.feed(chunk.value);
      }
    } finally {
      clearTimeout(watchdog);
    }
  }

  private take(news: Snapshot): void {
    this.isUp.value = true;
    const known = this.snapshot.value;
    if (known && news.from && news.lobby.announced.length !== known.lobby.announced.length) {
      // The duel has started again while this tab was not looking, so the story that it has is of no use.
      this.snapshot.value = { ...known, lobby: news.lobby, events: [] };
      this.attempt.abort();
      return;
    }
    const next = { ...news, from: 0, events: [...(known?.events.slice(0, news.from) ?? []), ...news.events] };
    const isNew = news.events.length > 0 || stateOf(next) !== (known && stateOf(known));
    if (isNew) this.snapshot.value = next;
  }
}

function stateOf(snapshot: Snapshot): string {
  return JSON.stringify({ ...snapshot, events: snapshot.events.length });
}

function pause(ms: number, cutShort: AbortSignal): Promise<unknown> {
  return new Promise((done) => {
    setTimeout(done, cutShort.aborted ? 0 : ms);
    cutShort.addEventListener('abort', done);
  });
}
