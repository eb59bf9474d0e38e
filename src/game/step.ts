import { slug } from '../common/words.ts';
import type { Choice, DeclarationQuestion, Question } from './choice.ts';
import type { Fact } from './facts.ts';
import type { Next, Phase } from './phase.ts';
import type { Declaration, OptionTraits } from './prompt.ts';
import type { Adjustment, Attempt, Roll } from './roll.ts';
import type { Pair, Seat } from './seat.ts';
import type { SymbolCheck, SymbolFaces } from './symbol-check.ts';
import type { Ask, Offer, RuleEvent } from './wording.ts';

/** What a rule calls for. The referee takes one way through the steps, and the solver values them all. */
export type Step =
  | Choose
  | Sealed
  | Check
  | Contest
  | Damage
  | WoundCheck
  | ActionDice
  | SymbolCheck
  | SymbolFaces
  | Turn
  | Tie
  | Use
  | RoundOver
  | AskText
  | AskNumber;

/** The ids of the two answers when a roller may add an extra die. */
export const EXTRA_DICE_CHOICES = { keep: 'stop', spend: 'spend' } as const;

/** The id of the answer that uses no effect on a roll that has been seen. */
export const LET_IT_STAND = 'keep';

export function rerollId({ name }: { name: string }): string {
  return `reroll+${slug(name)}`;
}

/** A choice of a duelist's, or of the game master's about that duelist. */
export interface Choose extends Question<Choice> {
  readonly kind: 'choose';
  readonly seat: Seat;
  readonly byGm?: boolean;
  /** Nobody else sees whether a point was spent. */
  readonly paidInSecret?: boolean;
  /** It is a matter of honour or of style, which the odds leave at the usual answer. */
  readonly honour?: boolean;
  /** Of choices that leave the same odds this is the one to take, unless it is the first. */
  readonly preferred?: string;
}

/** Both choose in secret, and both are shown once the second has. */
export interface Sealed {
  readonly kind: 'sealed';
  readonly sides: Pair<DeclarationQuestion>;
  next(declared: Pair<Declaration>, picked: Pair<string>): Next;
}

/** A roll against a TN. */
export interface Check {
  readonly kind: 'check';
  readonly attempt: Attempt;
  /** `total` gives what the roll came to, for a rule that turns on it. */
  success(total: () => number): Next;
  failure(): Next;
  /** For an attempt whose Raises are forgiven, where a total leads that misses only by them. */
  readonly nearMiss?: () => Next;
  /** The roller may go on adding to a total that has reached the TN. */
  readonly higherIsBetter?: boolean;
  /** For a success, from how far the total is over the TN. */
  readonly notes?: Note;
}

/** A counter of the roller's that is set from a roll, for later rules to read. */
export interface Note {
  readonly counter: string;
  /** It never falls as the figure rises. */
  amount(figure: number): number;
}

/** Both declare and roll at once. A duelist with no side stays out of it. */
export interface Contest {
  readonly kind: 'contest';
  readonly sides: Pair<ContestSide | null>;
  /** Both declarations are shown before either rolls. Otherwise each goes at their own pace, in secret. */
  readonly sealed?: boolean;
  /** Few duels come to it. */
  readonly isRare?: boolean;
  /** Whether it matters, to more than the facts learned, who reaches their TN. */
  readonly countsSuccess?: boolean;
  /** Sorts A's lead over B into the bands that the rule tells apart. Without it, totals are not compared. */
  readonly band?: (lead: number) => number;
  /** Who has the better of it, going by the sign of the band. It is for advice, and for the question of extra dice. */
  readonly winner?: (outcome: ContestOutcome) => Seat | null;
  next(outcome: ContestOutcome, declared: Pair<Declaration>): Next;
}

export interface ContestSide {
  readonly declaring?: DeclarationQuestion;
  attempt(declared: Declaration): Attempt;
  /** A success gives one of these facts, and one more for each Raise. */
  readonly learns?: readonly Fact[];
}

export interface ContestOutcome {
  readonly success: Pair<boolean>;
  readonly band: number;
}

/** A roll whose total, less any Reduction, adds to the other duelist's wounds. */
export interface Damage {
  readonly kind: 'damage';
  readonly attempt: Attempt;
  /** The stat that counts them. */
  readonly wounds: string;
  readonly reduction?: readonly Adjustment[];
  readonly soak?: Soak;
  /** From the wounds that are taken. */
  readonly notes?: Note;
  /** The striker may keep the lowest dice: as a matter of course once the duel is won, or else to leave the foe alive. */
  readonly pull?: 'usual' | 'to-spare';
  told(amount: number): RuleEvent;
  readonly next: Phase;
}

/** Having seen the damage, its target may pay to take some of it off. */
export interface Soak {
  readonly topic: string;
  /** The id of the answer that takes it all. */
  readonly keep: string;
  readonly ways: readonly WayToSoak[];
  ask(dealt: number): Ask;
  offer(taken: number): Offer;
}

export interface WayToSoak extends OptionTraits {
  readonly by: number;
  readonly told: RuleEvent;
  readonly next: Next;
}

/** A roll against the roller's own wounds. If it fails they clear, and turn into graver ones. */
export interface WoundCheck {
  readonly kind: 'wound-check';
  readonly attempt: Attempt;
  readonly wounds: string;
  readonly graver: string;
  /** How many graver wounds a shortfall costs. */
  taken(shortfall: number): number;
  readonly passed: Next;
  failed(taken: number): Next;
}

/** Both roll dice whose faces are the moments at which they act, lowest first. */
export interface ActionDice {
  readonly kind: 'action-dice';
  readonly rolls: Pair<Roll>;
  /** The effect by which each may roll one of them again. */
  readonly rerolls: Pair<string | undefined>;
  readonly next: Next;
}

/** Whose action is next, by the action dice. */
export interface Turn {
  readonly kind: 'turn';
  /** Who acts when both can, by the sums of their unspent faces. With `null` a die decides. */
  leader(sums: Pair<number>): Seat | null;
  next(seat: Seat): Next;
  /** Where it leads once nobody can act. */
  readonly over: Next;
}

/** A dead heat, which one die decides. */
export interface Tie {
  readonly kind: 'tie';
  readonly secret: boolean;
  next(winner: Seat): Next;
}

/** An effect acts of itself, if its owner can pay for it. */
export interface Use {
  readonly kind: 'use';
  readonly seat: Seat;
  readonly effect: string;
  /** It leaves its owner one wound short of death. */
  readonly survives?: boolean;
  readonly next: Next;
  readonly otherwise: Next;
}

/** Closes a round or an exchange. Too many in a row without a hit make a draw. */
export interface RoundOver {
  readonly kind: 'round-over';
  readonly next: Phase;
}

/** Words of a duelist's own. */
export interface AskText {
  readonly kind: 'text';
  readonly seat: Seat;
  readonly topic: string;
  readonly ask: Ask;
  readonly usual: string;
  next(text: string): Next;
}

/** A number of the game master's, about this duelist. */
export interface AskNumber {
  readonly kind: 'number';
  readonly seat: Seat;
  readonly topic: string;
  readonly ask: Ask;
  readonly limits: { readonly min: number; readonly max: number; readonly usual: number };
  next(value: number): Next;
}
