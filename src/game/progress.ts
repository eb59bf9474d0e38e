import type { Declaration } from './prompt.ts';

/** How far a duelist has got in the step at hand. It starts with what they have declared. */
export interface Progress extends Declaration {
  point: boolean;
  /** Which roll it is and what it came to, once the dice are down. For the target of damage, what got through. */
  roll: string | null;
  total: number | null;
  /** For a roll whose faces matter, and not their total. */
  faces: readonly number[] | null;
  /** An extra die has been paid for, and is still to be rolled. */
  paid: boolean;
  /** Nothing more will be added to the total. */
  final: boolean;
  /** The facts that it will reveal, once they are chosen. */
  facts: string[] | null;
}
