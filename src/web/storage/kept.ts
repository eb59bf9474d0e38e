import type { Pair, Viewer } from '../../game/seat.ts';
import type { Links, TournamentLinks } from '../../host/api.ts';
import type { Career } from '../../referee/career.ts';
import type { LiveTournament, Place } from '../../tournament/state.ts';

export interface Kept {
  readonly id: string;
  /** Counts the writes, so that a tab can tell when another has got there first. */
  readonly revision: number;
  readonly updated: number;
}

export interface KeptDuelist extends Kept, Career {}

export interface KeptDuel extends Kept {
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
  readonly bout?: { readonly tournament: string; readonly place: Place };
}

/** How older duels noted what was carried back, by each duelist's name. It is read, and never written. */
export type CarriedInWords = Readonly<Record<string, { id: string; award: number; changes: string }>>;

/** A duel on a server, to which this browser holds a personal link. */
export interface KeptTable extends Kept {
  readonly duel: string;
  readonly secret: string;
  readonly role: Viewer;
  readonly title: string;
}

/** The links of a shared duel that was created here. */
export interface KeptInvitations extends Kept {
  readonly title: string;
  readonly links: Links;
}

/** A tournament on this device, or a link to a hosted one. */
export interface KeptTournament extends Kept {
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
