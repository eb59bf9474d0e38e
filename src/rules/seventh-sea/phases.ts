import type { Pair, Seat } from '../../game/seat.ts';
import type { Scene } from '../../referee/scene.ts';
import type { CommonPhase } from '../../referee/state.ts';
import type { LadderPhase } from '../ladder.ts';
import type { Swordsman } from './sheet.ts';

export type SeventhSeaPhase =
  | { readonly name: 'perception' }
  | { readonly name: 'tie' }
  | { readonly name: 'concession'; readonly chooser: Seat; readonly asking: Seat }
  | Disengaging
  | { readonly name: 'escalation'; readonly chooser: Seat }
  | LadderPhase
  | Strike
  | Wounding
  | {
      readonly name: 'initiative';
      readonly number: number;
      readonly actions: Partial<Pair<readonly number[]>>;
    }
  | { readonly name: 'actions'; readonly round: Round; readonly turn: Seat | null }
  | { readonly name: 'attack'; readonly round: Round; readonly attacker: Seat }
  | Defence;

export type Duel = Scene<Swordsman, SeventhSeaPhase>;

export interface Disengaging {
  readonly name: 'disengaging';
  readonly chooser: Seat;
  readonly conceder: Seat;
  readonly asking: Seat;
  readonly refused: boolean;
}

export interface Strike {
  readonly name: 'strike';
  readonly striker: Seat;
  readonly focuses: number;
  /** For the caller's reply, the Raises that the first striker added. */
  readonly earlierRaises: number | null;
}

/** A hit on its way to becoming wounds, and where the duel goes if that does not end it. */
export interface Wounding {
  readonly name: 'damage' | 'wound-check';
  readonly striker: Seat;
  readonly focuses: number;
  readonly raises: number;
  readonly ifScratched: SeventhSeaPhase | CommonPhase;
  readonly ifWounded: SeventhSeaPhase | CommonPhase;
}

export interface Round {
  readonly number: number;
  readonly phase: number;
  /** The faces of each duelist's unspent action dice, lowest first. */
  readonly actions: Pair<readonly number[]>;
  /** The phase until which each is holding their actions. */
  readonly holding: Pair<number>;
}

export interface Defence {
  readonly name: 'defence';
  readonly round: Round;
  readonly attacker: Seat;
  readonly raises: number;
  readonly total: number;
}
