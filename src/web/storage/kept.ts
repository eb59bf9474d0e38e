import type { Pair, Viewer } from '../../game/seat.ts';
import type { Links, TournamentLinks } from '../../host/api.ts';
import type { Career } from '../../referee/career.ts';
import type { BoutPlace, LiveTournament } from '../../tournament/state.ts';
import type { TournamentViewer } from '../../tournament/view.ts';

export interface StoredItem {
  readonly id: string;
  /** Counts the writes, so that a tab can tell when another has got there first. */
  readonly revision: number;
  readonly updated: number;
}

export interface StoredDuelist extends StoredItem, Career {}

export interface StoredDuel extends StoredItem {
  /** The same text as the command line's saved duel. */
  readonly record: string;
  readonly title: string;
  readonly state: string;
  readonly finished: boolean;
  /** Whether two players keep secrets from each other in it. Older duels do not say. */
  readonly isPassed?: boolean;
  /** Each seat's duelist in the roster, if it came from there. */
  readonly sources?: Pair<string | null>;
  /** The id that it had before it was exported and imported. */
  readonly origin?: string;
  readonly practice?: boolean;
  readonly carried?: CarriedInWords;
  /** Set for a duel that belongs to a tournament. */
  readonly bout?: { readonly tournament: string; readonly place: BoutPlace };
}

/** How older duels noted what was carried back, by each duelist's name. It is read, and never written. */
export type CarriedInWords = Readonly<Record<string, { id: string; award: number; changes: string }>>;

/** A duel on a server, to which this browser holds a personal link. */
export interface StoredSeatLink extends StoredItem {
  readonly duel: string;
  readonly secret: string;
  readonly role: Viewer;
  readonly title: string;
}

/** The links of a shared duel that was created here. */
export interface StoredInvitations extends StoredItem {
  readonly title: string;
  readonly links: Links;
}

/** A tournament on this device, or a link to a hosted one. */
export interface StoredTournament extends StoredItem {
  readonly title: string;
  /** Its page. */
  readonly path: string;
  readonly about: string;
  readonly live?: LiveTournament;
  /** Each entrant's duelist in the roster, where they came from there. */
  readonly sources?: readonly (string | null)[];
  /** The links of a hosted one that were made here. */
  readonly links?: Partial<TournamentLinks>;
}

export function storedTournamentId(tournament: string, viewer: TournamentViewer): string {
  return `${tournament} ${viewer}`;
}
