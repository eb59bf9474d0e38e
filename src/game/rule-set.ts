import type { Pool } from '../dice/pool.ts';
import type { Choice } from './choice.ts';
import type { Counter, Wounds } from './counter.ts';
import type { RollContext } from './effects/acting.ts';
import type { SheetEntry } from './effects/brought.ts';
import type { CatalogueEntry } from './effects/catalogue.ts';
import type { Effect } from './effects/effect.ts';
import type { Circumstance, Subject } from './effects/vocabulary.ts';
import type { Experience } from './experience.ts';
import type { Fact } from './facts.ts';
import type { Next, Phase, Playable, Stage, StepContext } from './phase.ts';
import type { Declaration, Preferences } from './prompt.ts';
import type { Attempt } from './roll.ts';
import type { Pair, Seat } from './seat.ts';
import type { Terms, Undecided } from './setup.ts';
import type { Game, Sheet, Stat } from './sheet.ts';

/** One way of fighting a duel. The referee, the solver and the front ends know a rule set by this alone. */
export interface RuleSet<S extends Sheet = Sheet> {
  readonly id: string;
  readonly name: string;
  /** What people call it, such as `1e`. */
  readonly aliases: readonly string[];
  readonly summary: string;
  readonly game: Game<S>;
  readonly options: readonly RuleOption[];
  /** It goes up when a rule is corrected or an effect is added. */
  readonly revision: number;
  /** What wins a duel under each terms. */
  readonly victory: Record<Terms, string>;
  /** What keeping armour on does. */
  readonly armor: string;
  /** What usually follows strikes that decide nothing. Rules in which judges score the duel have none. */
  readonly undecided?: Record<Terms, Undecided>;
  readonly facts: readonly Fact<S>[];
  readonly rolls: readonly RollKind[];
  readonly reward: Reward<S>;
  readonly experience: Experience<S>;
  readonly duelists: readonly BundledSheet[];
  /** Which of those a learner plays, as `a`, and meets. Best play between them has choices worth learning. */
  readonly practice: Pair<string> & { readonly terms?: Terms };

  /** The keys of the stats that a duel under these options reads. */
  uses(options: readonly string[]): readonly string[];
  /** What else a duel reads from a sheet, for a form to ask. */
  readonly details?: readonly Detail[];
  /** The gravest kind of wound, and every other number that a duel changes. */
  readonly wounds: Wounds<S>;
  readonly counters: readonly Counter<S>[];
  /** Whether a duelist whose wounds would fell him goes on all the same. */
  holdsOn?(duel: StepContext<S>, seat: Seat): boolean;
  /** All that others can see is wrong with a duelist, where that is more than how the wounds tell. */
  conditions?(duel: StepContext<S>, seat: Seat): readonly string[];
  /** Remarks on a sheet that matter only under these rules. */
  remarks?(sheet: S, effects: readonly Effect[]): readonly string[];
  /** What a stat block would print for this sheet, before armour and effects. A number is a pool with no dice. */
  figures?(sheet: S): Partial<Record<Subject, Pool>>;

  readonly catalogue: readonly CatalogueEntry[];
  /** What a sheet brings, for rules that look for each technique by name, and have no catalogue. */
  brings?(sheet: S, options: readonly string[]): SheetEntry[];
  /** A sentence on the choices that the odds leave out. */
  uncounted?(options: readonly string[]): string | undefined;
  /** The stances that a standing order can name, and the wounds at which one usually yields. */
  readonly inTheFight?: {
    readonly stances: readonly { readonly id: NonNullable<Preferences['stance']>; readonly label: string }[];
    readonly badlyHurt: number;
  };
  /** The questions that a standing order can answer. */
  readonly habits?: readonly Habit[];
  /** The names of advantages, disadvantages and schools that have no bearing on a duel. */
  readonly noBearing?: readonly string[];
  readonly vocabulary: Vocabulary<S>;
  /** Rare tactics that have been measured to be worth little, or next to nothing. An estimate spends less on them. */
  readonly lesserTactics?: { readonly slight: readonly string[]; readonly idle: readonly string[] };

  /** Every rule that a phase can name, besides those of the ending. */
  readonly flow: readonly Playable<S>[];
  begin(duel: StepContext<S>, stage: Stage): Next;
  /** The first turn to Focus or Strike, where the duelists take turns. */
  readonly firstTurn?: (seat: Seat) => Phase;
  /** What a duelist may do in this phase at any moment, in or out of turn. */
  anyTime?(duel: StepContext<S>, phase: Phase, seat: Seat): readonly Choice[];
  /** Whether a sheet that has these values on it is also the kind that would have shown them. */
  wouldShow?(sheet: S, keys: readonly string[]): boolean;
  /** The points that a duelist with this sheet must have spent unseen, to have got as far as this phase. */
  paidInSecret?(phase: Phase, seat: Seat, sheet: S): number;

  /** What a table shows between the duelists in this phase. */
  marker(duel: StepContext<S>, phase: Phase): Gauge | null;
  /** What a duelist has left in this phase, besides points. `sheet` is `null` for a viewer who may not see it. */
  reserves?(duel: StepContext<S>, phase: Phase, seat: Seat, sheet: S | null): readonly Gauge[];
  /** Lines on how best play goes, for rule sets with no turns to show it. */
  outline?(duel: StepContext<S>, names: Pair<string>, probe: OutlineSolver): string[];
}

/** The part of the vocabulary of effects that a rule set's formulas honour. Any other effect is named as not applied. */
export interface Vocabulary<S extends Sheet = Sheet> {
  readonly subjects: readonly Subject[];
  /** The rolls that a question comes before, at which an effect can be invoked. */
  readonly asksBefore: readonly Subject[];
  /** Whether an effect can start with a hit, last until a turn, or be resisted. */
  readonly followsHits: boolean;
  readonly circumstances: Partial<Record<Circumstance, CircumstanceTest<S>>>;
}

/** Whether a circumstance holds for the owner of an effect. */
export type CircumstanceTest<S extends Sheet = Sheet> = {
  holds(duel: StepContext<S>, owner: Seat, at: RollContext): boolean;
}['holds'];

/** What an outline may ask of the solver. */
export interface OutlineSolver {
  /** The chance that each has the better of this contest, if neither spends anything. */
  wins(contest: Phase): Pair<number>;
  chance(attempt: Attempt): number;
  /** How often best play spends a point in such a way, on the secret declarations that follow this contest. */
  spends(contest: Phase, isCounted: (declared: Declaration) => boolean): Pair<number>;
}

export interface Gauge {
  readonly label: string;
  readonly value: string;
  /** How near it is to a limit, where 1 is at it. */
  readonly share?: number;
}

export interface Habit {
  readonly topic: string;
  readonly label: string;
  readonly picks: readonly { readonly id: string; readonly label: string }[];
}

export interface RuleOption {
  readonly id: string;
  readonly label: string;
  readonly summary: string;
  /** It goes with no other. */
  readonly standsAlone?: boolean;
}

/** Free text, a list of names, a number in a `range`, or any number of `choices`. */
export interface Detail {
  readonly key: string;
  readonly label: string;
  readonly examples?: readonly string[];
  readonly choices?: readonly string[];
  readonly isList?: boolean;
  readonly range?: { readonly min: number; readonly max: number };
}

/** A roll that the game master can overrule. */
export interface RollKind {
  readonly id: string;
  readonly hasTn: boolean;
  /** A duel has it only if it may come to a fight, if blows do damage, if an effect may call for it, or by an optional rule. */
  readonly needs?: 'fight' | 'damage' | 'effect' | { readonly option: string };
  /** It is part of another roll, so that only its faces can be corrected. */
  readonly isPart?: boolean;
  /** It is never rolled once the fight has begun. */
  readonly isOpening?: boolean;
}

export interface Reward<S extends Sheet> {
  readonly name: string;
  /** A suggestion that the game master may change, rather than a rule. */
  readonly suggested: boolean;
  /** `duel` is as it ended, for rules in which the margin counts. */
  forBeating(loser: S, duel?: StepContext<S>, winner?: Seat): number;
  /** It is 1 unless given. */
  readonly forLosing?: number;
}

export interface BundledSheet {
  readonly about: string;
  /** The sheet as a person would write it. */
  readonly sheet: Sheet & Record<string, unknown>;
}

/** The stats that a duel changes, and that the game master may too. */
export function runningStats(rules: RuleSet): Stat[] {
  return rules.game.stats.filter(({ kind }) => kind === 'points' || kind === 'wounds');
}
