import { computed, type ReadonlySignal, signal } from '@preact/signals';
import type { Advice } from '../../analysis/advice/advice.ts';
import type { Review } from '../../analysis/advice/review.ts';
import type { AddedOrders } from '../../analysis/computer/orders.ts';
import type { Prompt } from '../../game/prompt.ts';
import type { Viewer } from '../../game/seat.ts';
import { type Input, isRemark } from '../../referee/input.ts';
import { readRecord, writeRecord } from '../../referee/records/file.ts';
import type { WayOn } from '../../referee/records/rewind.ts';
import type { NumberedPrompt } from '../../referee/view.ts';
import { type DuelApi, duelApi, replyTo, ServerError } from '../shared/api.ts';
import { recall, remember } from '../storage/remembered.ts';
import { Connection } from './connection.ts';
import type { DuelClient, DuelSnapshot } from './duel-client.ts';
import { withId } from './duel-file.ts';

/** The server gives up on solving after a minute, and one other question may be ahead of ours. */
const SOLVING_MS = 130_000;

/** A duel that a server referees. It holds only what the server has sent to this link. */
export class RemoteDuelClient implements DuelClient {
  readonly id: string;
  readonly path: string;
  readonly connection: Connection;
  readonly api: DuelApi;
  /** An absent player's prompt that the game master has taken up. It is hers until either of them answers it. */
  readonly actingOn = signal<NumberedPrompt | null>(null);
  readonly snapshot: ReadonlySignal<DuelSnapshot | null> = computed(() => this.look());
  readonly secret: string;
  private readonly ahead = signal<AddedOrders | null>(null);

  constructor(id: string, secret: string) {
    this.id = id;
    this.path = `table/${id}/${secret}`;
    this.connection = new Connection(id, secret);
    this.api = duelApi(id, secret, { after: () => this.connection.hurry() });
    this.secret = secret;
  }

  get mayRule(): boolean {
    return this.connection.snapshot.value?.role === 'gm';
  }

  get record(): (() => Promise<string>) | undefined {
    return this.mayRule
      ? async () =>
          withId(writeRecord(readRecord(JSON.stringify(await replyTo(this.api.record.$get())))), this.id)
      : undefined;
  }

  /** A move is numbered, so it is safe to send again when the reply is lost. */
  async send(input: Input): Promise<void> {
    const { role, view } = this.connection.snapshot.value ?? {};
    // Only the server gives notices.
    if (!view || input.type === 'notice') return;
    const ahead = input.type === 'answer' && input.by === role && this.aheadOf(role);
    const move = {
      ...input,
      prompt: input.prompt ?? view.number,
      ...(isRemark(input) && { by: undefined }),
      ...(ahead && { ahead }),
    };
    const post = (): Promise<unknown> => replyTo(this.api.moves.$post({ json: move }));
    await post().catch((error: unknown) =>
      error instanceof ServerError && error.code === 'offline' ? post() : Promise.reject(error),
    );
    if (ahead) this.setAhead(role, null);
  }

  /** What this seat's player wants done after the answer that they have yet to give. */
  aheadOf(role: Viewer): AddedOrders | null {
    const ahead = this.ahead.value ?? recall<AddedOrders>(`ahead.${this.id}.${role}`, {});
    const { lines: _, ...orders } = ahead;
    return Object.values(orders).some((order) => order !== undefined) ? ahead : null;
  }

  setAhead(role: Viewer | undefined, ahead: AddedOrders | null): void {
    remember(`ahead.${this.id}.${role}`, ahead);
    this.ahead.value = ahead ?? {};
  }

  async rewind(way: WayOn): Promise<void> {
    await this.api.rewind.$post({ json: { way } });
  }

  advise({ actor }: Prompt, signal: AbortSignal): Promise<Advice> {
    return replyTo(this.solving(signal).advice.$get({ query: { seat: actor === 'gm' ? undefined : actor } }));
  }

  review(signal: AbortSignal): Promise<Review> {
    return replyTo(this.solving(signal).review.$get());
  }

  private solving(signal: AbortSignal): DuelApi {
    return duelApi(this.id, this.secret, { timeoutMs: SOLVING_MS, signal });
  }

  private look(): DuelSnapshot | null {
    const snapshot = this.connection.snapshot.value;
    if (!snapshot?.view) return null;
    const { view, events, undoable, outdated, role, lobby } = snapshot;
    const taken = this.actingOn.value;
    const promptFor = (actor: string | null): DuelSnapshot['prompt'] | undefined =>
      view.prompts.find(
        (each) =>
          each.actor === actor && (each.actor === 'gm' || view.duelists[each.actor].player === 'person'),
      );
    return {
      view,
      story: events,
      prompt:
        view.prompts.find(({ actor, number }) => actor === taken?.actor && number === taken.number) ??
        promptFor(role) ??
        (role === 'gm' ? promptFor(lobby.bout?.hers ?? null) : null) ??
        null,
      undoable,
      outdated,
      speakers: role === 'audience' ? [] : [role],
      isPassed: false,
      passTo: null,
    };
  }
}
