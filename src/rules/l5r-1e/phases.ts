import type { Pair, Seat } from '../../game/seat.ts';
import type { Scene } from '../../referee/scene.ts';
import type { CommonPhase } from '../../referee/state.ts';
import type { Seppuku } from '../l5r/concession.ts';
import type { Samurai } from '../l5r/sheet.ts';
import type { LadderPhase } from '../ladder.ts';

export type FirstEditionPhase =
  | School
  | { readonly name: 'assessment' }
  | { readonly name: 'awareness' }
  | { readonly name: 'tie' }
  | LadderPhase
  | Seppuku
  | ({ readonly name: 'reflexes' } & Call)
  | Strike
  | Clash
  | Hits
  | Initiative
  | { readonly name: 'stances'; readonly round: Round; readonly seat: Seat }
  | { readonly name: 'attack'; readonly round: Round; readonly attacker: Seat }
  | { readonly name: 'round-over'; readonly number: number };

export type Duel = Scene<Samurai, FirstEditionPhase>;

export interface School {
  readonly name: 'school';
  readonly seat: Seat;
  /** Where the game master has got to: whether to allow the roll, naming a TN, or the TN named. */
  readonly tn: 'whether' | 'which' | number;
}

/** Strike has been called. */
export interface Call {
  readonly caller: Seat;
  readonly focuses: number;
}

export interface Strike extends Call {
  readonly name: 'strike';
  readonly striker: Seat;
  readonly replying: boolean;
}

/** Two strikes at once. */
export interface Clash extends Call {
  readonly name: 'clash';
  readonly shaken: boolean;
  /** Who had the higher Reflexes total. */
  readonly quicker: Seat | null;
}

export interface Hit {
  readonly striker: Seat;
  readonly focuses: number;
  readonly raises: number;
  /** Free Raises still to be spent on damage dice or a flourish. */
  readonly freeRaises: number;
  /** Damage dice that free Raises have bought. */
  readonly freeDice: number;
  /** A flourish has been chosen, and is still to be described. */
  readonly flourish: boolean;
}

/** Hits on their way to becoming wounds. */
export interface Hits {
  readonly name: 'hits';
  readonly hits: readonly Hit[];
  /** Who wins by them, in a duel that a first hit decides. */
  readonly winner: Seat | null;
  /** Where a duel to the death goes if both can still fight. */
  readonly next: FirstEditionPhase | CommonPhase;
}

export interface Initiative {
  readonly name: 'initiative';
  readonly number: number;
  readonly totals: Partial<Pair<number>>;
}

export interface Round {
  readonly number: number;
  readonly faster: Seat;
  readonly fullAttack: Pair<boolean>;
}
