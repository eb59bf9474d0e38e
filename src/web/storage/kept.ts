import type { Pair, Viewer } from '../../game/seat.ts';
import type { Sheet } from '../../game/sheet.ts';
import type { Links } from '../../host/api.ts';

export interface Kept {
  readonly id: string;
  /** Counts the writes, so that a tab can tell when another has got there first. */
  readonly revision: number;
  readonly updated: number;
}

export interface KeptDuelist extends Kept {
  readonly sheet: Sheet;
  readonly dead?: boolean;
  /** The points that rest brings back, where that is more than the rules give. */
  readonly fullPoints?: number;
  /** What has been carried back, by duel and seat, so that it counts once and can be corrected. */
  readonly carried?: Readonly<Record<string, Carried>>;
}

/** How much a duel added to each number that it can change. */
export type Changes = Readonly<Record<string, number>>;

export interface Carried {
  readonly changes: Changes;
  /** As much of that as there was room for on the sheet, without the numbers that rest has since restored. */
  readonly applied: Changes;
}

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
