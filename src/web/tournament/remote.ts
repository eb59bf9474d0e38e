import { signal } from '@preact/signals';
import type { HostedView } from '../../host/api.ts';
import type { SeatChoice } from '../duelists/roster.ts';
import { messageOf } from '../notices.ts';
import { replyTo, ServerError, type TournamentApi, tournamentApi } from '../shared/api.ts';
import { storedTournamentId } from '../storage/kept.ts';
import { recall } from '../storage/remembered.ts';
import { tournaments } from '../storage/stores.ts';
import { askedRound, type TournamentClient } from './client.ts';

const BETWEEN_LOOKS_MS = 3000;
/** A drawn bout is up to three duels, each of which the server may take a minute over. */
const SOLVING_MS = 200_000;

/** A tournament that a server runs. It holds only what the server has sent to this link. */
export class RemoteTournament {
  readonly view = signal<HostedView | null>(null);
  readonly trouble = signal<{
    readonly text: string;
    readonly isShut: boolean;
    readonly isMissing: boolean;
  } | null>(null);
  readonly id: string;
  readonly secret: string;
  readonly ask: TournamentApi;
  /** Looks again after each call. */
  readonly change: TournamentApi;
  private looks = 0;
  private shown = 0;

  constructor(id: string, secret: string) {
    this.id = id;
    this.secret = secret;
    this.ask = tournamentApi(id, secret, { timeoutMs: SOLVING_MS });
    this.change = tournamentApi(id, secret, { timeoutMs: SOLVING_MS, after: () => this.look() });
  }

  /** Looks every few seconds while the page is in view, which leaves the browser's few streams to the duels. */
  watch(): () => void {
    const look = (): unknown => document.hidden || this.trouble.value?.isShut || this.look();
    const looking = setInterval(look, BETWEEN_LOOKS_MS);
    document.addEventListener('visibilitychange', look);
    return () => {
      clearInterval(looking);
      document.removeEventListener('visibilitychange', look);
    };
  }

  async look(): Promise<void> {
    const [number, round] = [++this.looks, askedRound()];
    try {
      const query = { round: round?.toString() };
      const view = await replyTo(tournamentApi(this.id, this.secret).index.$get({ query }));
      if (number < this.shown) return;
      this.shown = number;
      this.trouble.value = null;
      if (JSON.stringify(view) !== JSON.stringify(this.view.value)) this.view.value = view;
    } catch (error) {
      const code = error instanceof ServerError ? error.code : 'offline';
      this.trouble.value = {
        text: code === 'offline' ? 'The connection is lost. Trying again…' : messageOf(error),
        isShut: code === 'no-access',
        isMissing: error instanceof ServerError && error.isMissing,
      };
    }
  }

  clientFor(view: HostedView): TournamentClient {
    const { ask, change } = this;
    return {
      id: this.id,
      view,
      whole: () => replyTo(ask.index.$get({ query: { round: 'all' } })),
      aftermath: async () => (await replyTo(ask.aftermath.$get())).entrants,
      sourceOf: (entrant) =>
        recall<SeatChoice | null>(`entering.${this.id}.${entrant}`, null)?.id ??
        tournaments.find(storedTournamentId(this.id, view.viewer))?.sources?.[entrant],
      start: () => replyTo(change.start.$post()),
      play: async (bout) => void (await change.bouts[':bout'].play.$post({ param: { bout } })),
      undoes: async (decision) => (await replyTo(ask.undoes.$post({ json: { decision } }))).undoing,
      decide: async (decision, undoing) =>
        void (await change.decisions.$post({ json: { decision, undoing } })),
      chances: () => replyTo(ask.chances.$get()),
      pathTo: (duel) => `table/${duel}/${this.secret}`,
    };
  }
}
