import type { Choice, Step } from '../referee/question.ts';
import type { Scene } from '../referee/scene.ts';
import type { Phase } from '../referee/state.ts';
import type { Solving } from '../solve/solver.ts';
import type { Fact } from './facts.ts';
import type { Seat } from './seat.ts';
import type { Terms, Undecided } from './setup.ts';
import type { Game, Sheet } from './sheet.ts';

/** One way of fighting a duel. The referee and the front ends know a rule set by this alone. */
export interface RuleSet<S extends Sheet = Sheet, P extends Phase = Phase> {
  readonly id: string;
  readonly name: string;
  /** What people call it, such as `1e`. */
  readonly aliases: readonly string[];
  readonly summary: string;
  readonly game: Game<S>;
  readonly options: readonly RuleOption[];
  /** Whether the duelists take turns to Focus or Strike. */
  readonly takesTurns?: boolean;
  /** What wins a duel under each terms. */
  readonly victory: Record<Terms, string>;
  /** What keeping armour on does. */
  readonly armor: string;
  readonly undecided: Record<Terms, Undecided>;
  readonly facts: readonly Fact<S>[];
  readonly rolls: readonly RollKind[];
  readonly reward: Reward<S>;
  readonly duelists: readonly Bundled[];
  readonly solving: Solving<S, P>;

  /** The keys of the stats that a duel under these options reads. */
  uses(options: readonly string[]): readonly string[];
  /** What else a duel reads from a sheet, for a form to ask. */
  readonly details?: readonly Detail[];
  condition(sheet: S): Condition;
  /** Remarks on a sheet that matter only under these rules. */
  remarks?(sheet: S): readonly string[];
  /** Those of the remarks that must stand beside the odds too. */
  caveats?(sheet: S): readonly string[];

  /** Starts the duel proper, a fresh exchange after resheathing, or the ordinary fight. */
  begin(scene: Scene<S, P>, what: 'duel' | 'resheathe' | 'fight'): void;
  /** Asks the phase's questions, or moves the state on. Asking changes nothing. */
  play(scene: Scene<S, P>, phase: P): Step;
  /** What a table shows between the duelists in this phase. */
  marker(phase: P, options: readonly string[]): Gauge | null;
  /** What a duelist has left in this phase, besides points. `sheet` is `null` for a viewer who may not see it. */
  reserves?(phase: P, seat: Seat, sheet: S | null): readonly Gauge[];
  /** What a duelist may do in this phase at any moment, in or out of turn. */
  standing?(scene: Scene<S, P>, phase: P, seat: Seat): readonly Choice[];
}

export interface Gauge {
  readonly label: string;
  readonly value: string;
}

export interface RuleOption {
  readonly id: string;
  readonly label: string;
  readonly summary: string;
}

/** Free text, or else any number of `choices`. */
export interface Detail {
  readonly key: string;
  readonly label: string;
  readonly examples?: readonly string[];
  readonly choices?: readonly string[];
}

/** A roll that the game master can overrule. */
export interface RollKind {
  readonly id: string;
  readonly hasTn: boolean;
}

export interface Condition {
  /** How the wounds tell, such as "Crippled". Absent while they do not. */
  readonly label?: string;
  readonly fights: boolean;
  readonly dead: boolean;
}

export interface Reward<S extends Sheet> {
  readonly name: string;
  /** A suggestion that the game master may change, rather than a rule. */
  readonly suggested: boolean;
  forBeating(loser: S): number;
}

export interface Bundled {
  readonly about: string;
  /** The sheet as a person would write it. */
  readonly sheet: Sheet & Record<string, unknown>;
}
