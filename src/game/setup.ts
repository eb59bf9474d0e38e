import type { Effect } from './effects/effect.ts';
import type { Pair } from './seat.ts';
import type { Sheet } from './sheet.ts';

export const TERMS = ['touch', 'first-blood', 'death'] as const;
export const IF_UNDECIDED = ['fight', 'resheathe', 'draw'] as const;
export const UNDECIDED = ['ask', ...IF_UNDECIDED] as const;
export const STARTS = ['exchange', 'fight'] as const;
export const PLAYERS = ['person', 'ordinary', 'master'] as const;
export const TEMPERS = ['steady', 'proud', 'cautious', 'bloodthirsty'] as const;

export type Terms = (typeof TERMS)[number];
/** What follows strikes that decide nothing. */
export type IfUndecided = (typeof IF_UNDECIDED)[number];
/** Where `judges` score a duel, strikes never leave it undecided. */
export type Undecided = (typeof UNDECIDED)[number] | 'judges';
export type Start = (typeof STARTS)[number];
export type Player = (typeof PLAYERS)[number];
export type Temper = (typeof TEMPERS)[number];

export const TERMS_IN_WORDS: Record<Terms, string> = {
  touch: 'to the first touch',
  'first-blood': 'to first blood',
  death: 'to the death',
};

/** Everything agreed before a duel, with no default left to fill in. */
export interface Setup<S extends Sheet = Sheet> {
  readonly rules: string;
  readonly terms: Terms;
  readonly options: readonly string[];
  readonly undecided: Undecided;
  /** Set for a duel that skips the iaijutsu exchange. */
  readonly from?: Start;
  readonly sheets: Pair<S>;
  /** The revision of the rules that the duel began under, and what each sheet brought to it then. */
  readonly revision: number;
  readonly effects: Pair<readonly Effect[]>;
  readonly armored: Pair<boolean>;
  /** The facts that each duelist already knows about the other. */
  readonly known: Pair<readonly string[]>;
  /** An open table keeps no secrets, and skips every question that has one answer. */
  readonly open: boolean;
  /** Every roll is made in the open, though sheets and choices stay secret. */
  readonly openDice?: boolean;
  /** Without a game master, each of the game master's questions takes its usual answer. */
  readonly gm: boolean;
  /** The suggested reward is given without asking the game master. */
  readonly usualReward?: boolean;
  /** Whether the challenge is played out, rather than taken as arranged. */
  readonly challenge: boolean;
  /** These three are how the duel begins. The game master can hand a seat or its dice over later. */
  readonly players: Pair<Player>;
  readonly tempers?: Pair<Temper>;
  readonly realDice: Pair<boolean>;
}
