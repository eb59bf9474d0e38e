import type { Declaration } from './prompt.ts';
import type { Seat } from './seat.ts';
import type { SymbolCheckState } from './symbol-check.ts';

/** How far a duelist has got in the step at hand. It starts with what they have declared. */
export interface StepProgress extends Declaration {
  point: boolean;
  invokes?: readonly string[];
  tactics?: readonly string[];
  /** The id of a sealed choice. */
  pick?: string;
  hand?: SymbolCheckState;
  /** Which roll it is and what it came to, once the dice are down. For the target of damage, what got through. */
  roll: string | null;
  total: number | null;
  /** For a roll whose faces matter, and not their total. */
  faces: readonly number[] | null;
  /** What its lowest dice come to, if each die is known, and whether the roller has been asked to keep those. */
  lowest?: number;
  pull?: 'asked' | 'chosen';
  /** The total as it first fell, the effects that have been used on it since, and one whose dice are still to come. */
  firstTotal: number | null;
  rolledAgain: readonly string[];
  rollingAgain: string | null;
  /** The roller is being asked whether to use one. */
  mayReroll: boolean;
  /** The roller has let the total stand, as far as effects go. */
  stands: boolean;
  /** The dice were rolled where everyone could see. */
  isOpen?: boolean;
  /** In a contest, who has the better of it while the roller weighs that. */
  ahead: Seat | null;
  /** The game master's change to the pool, which a reroll has too. */
  ruledPool: string | null;
  /** An extra die has been paid for, and is still to be rolled. */
  paid: boolean;
  /** Nothing more will be added to the total. */
  final: boolean;
  /** The facts that it will reveal, once they are chosen. */
  facts: string[] | null;
}
