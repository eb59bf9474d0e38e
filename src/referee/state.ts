import type { Tallies } from '../game/context.ts';
import type { Effect } from '../game/effects/effect.ts';
import type { FactValue } from '../game/facts.ts';
import type { Overrules } from '../game/overrules.ts';
import type { Phase, Situation } from '../game/phase.ts';
import type { StepProgress } from '../game/progress.ts';
import type { Pair, Seat } from '../game/seat.ts';
import type { Player, Temper } from '../game/setup.ts';
import type { Sheet } from '../game/sheet.ts';
import type { Clue } from './clue.ts';

/** The whole state of a duel at one moment, as plain data. Secrets live in the duelist whose they are. */
export interface DuelState extends Situation {
  phase: Phase;
  challenge: Challenge;
  duelists: Pair<Duelist>;
  sitters: Pair<Controller>;
  tallies: Tallies;
  /** Rounds and exchanges that have ended since the last one with a blow in it. */
  roundsWithoutHit: number;
  /** Whether a blow has landed in this round or exchange. */
  landed: boolean;
  /** The game master's changes to each duelist's coming rolls, by the roll's id. */
  overrules: Overrules;
}

/** What has been said so far in the formal challenge. */
export type Challenge = Partial<Record<'reason' | 'stakes' | 'place' | `witness-${Seat}` | 'time', string>>;

export type ChallengePhase = { readonly name: 'challenge' } & (
  | { readonly step: 'opening' | 'reason' | 'stakes' | 'weight' | 'reply' | 'place' | 'setting' | 'time' }
  | { readonly step: 'lord' | 'champion' | 'involved' | 'witness'; readonly seat: Seat }
);

/** Who makes a seat's choices just now. The computer has a temper, and a person may roll real dice. */
export interface Controller {
  readonly player: Player;
  readonly temper: Temper;
  readonly realDice: boolean;
}

export function rollsByHand({ player, realDice }: Controller): boolean {
  return realDice && player === 'person';
}

export interface Duelist {
  /** What the telling calls this duelist. */
  name: string;
  /** The sheet as it stands now: wounds taken, points spent, armour off. */
  sheet: Sheet;
  /** The sheet as it was before the duel. */
  broughtSheet: Sheet;
  effects: readonly Effect[];
  /** For a champion, whose quarrel it is. */
  fightsFor: string | null;
  setAside: string[];
  progress: StepProgress | null;
  /** Facts learned about the other duelist, in words, by the fact's id. */
  learned: Record<string, string>;
  /** Values from the other's sheet that facts and open dice have given away, by key. */
  knows: Record<string, FactValue>;
  /** What else this duelist has seen that hints at the other's sheet. */
  clues: Clue[];
  /** Points spent where everyone could see. */
  spentOpenly: number;
  /** What others would reckon each secret counter to stand at, from the moves that they have seen. */
  reckoned: Record<string, number>;
  /** What has been gained or lost only until the duel is over, by the sheet's keys. */
  lent: Record<string, number>;
  /** Has been wounded in front of everyone, so that how the wounds tell is no secret. */
  seenHurt: boolean;
  dead: boolean;
}

export interface Result {
  readonly winner: Seat | null;
  readonly awards: Pair<number>;
  readonly dead: readonly Seat[];
  /** It was taken to the table unfinished, and is no draw. */
  readonly adjourned?: boolean;
}

export function newProgress(known: Partial<StepProgress> = {}): StepProgress {
  return {
    raises: 0,
    point: false,
    roll: null,
    total: null,
    faces: null,
    firstTotal: null,
    rolledAgain: [],
    rollingAgain: null,
    mayReroll: false,
    stands: false,
    ahead: null,
    ruledPool: null,
    paid: false,
    final: false,
    facts: null,
    ...known,
  };
}
