import type { EndingPhase } from '../game/ending.ts';
import type { Declaration } from '../game/prompt.ts';
import type { Pair, Seat } from '../game/seat.ts';
import type { Terms, Undecided } from '../game/setup.ts';
import type { Sheet } from '../game/sheet.ts';
import type { Challenge, ChallengePhase } from './ceremony/challenge.ts';

/** A phase holds only what everyone may know. Secrets live in the duelist whose they are. */
export interface Phase {
  readonly name: string;
}

/** The phases that every rule set shares. */
export type CommonPhase = ChallengePhase | { readonly name: 'meeting' } | EndingPhase;

/** The whole state of a duel at one moment, as plain data. */
export interface DuelState<S extends Sheet = Sheet, P extends Phase = Phase> {
  phase: P | CommonPhase;
  terms: Terms;
  undecided: Undecided;
  challenge: Challenge;
  duelists: Pair<Duelist<S>>;
  /** Who has the higher initiative, in rule sets where one roll settles that for the whole duel. */
  initiative: Seat | null;
  /** Rounds and exchanges that have ended since the last one with a blow in it. */
  quiet: number;
  /** Whether a blow has landed in this round or exchange. */
  landed: boolean;
  /** The game master's changes to each duelist's coming rolls, by the roll's id. */
  overrules: Pair<{ pools: Record<string, string>; tns: Record<string, number> }>;
}

export interface Duelist<S extends Sheet = Sheet> {
  /** What the telling calls this duelist. */
  name: string;
  /** The sheet as it stands now: wounds taken, points spent, armour off. */
  sheet: S;
  /** The sheet as it was before the duel. */
  broughtSheet: S;
  /** For a champion, whose quarrel it is. */
  fightsFor: string | null;
  setAside: string[];
  attempt: Attempt | null;
  /** Facts learned about the other duelist, in words, by the fact's id. */
  learned: Record<string, string>;
  /** Values from the other's sheet that facts and open dice have given away, by key. */
  knows: Record<string, Known>;
  /** Points spent where everyone could see. */
  spentOpenly: number;
  /** Has been wounded in front of everyone, so that how the wounds tell is no secret. */
  seenHurt: boolean;
  dishonored: boolean;
  dead: boolean;
}

export type Known = number | string | readonly string[];

/** A roll that has been declared and is not yet settled. */
export interface Attempt extends Declaration {
  point: boolean;
  /** Which roll it is and what it came to, once the dice are down. */
  roll: string | null;
  total: number | null;
  /** Nothing more will be added to the total. */
  final: boolean;
  /** The facts that it will reveal, once they are chosen. */
  facts: string[] | null;
}

export interface Result {
  readonly winner: Seat | null;
  readonly awards: Pair<number>;
  readonly dead: readonly Seat[];
}

export function attempt(declared: Partial<Attempt> = {}): Attempt {
  return { raises: 0, point: false, roll: null, total: null, final: false, facts: null, ...declared };
}
