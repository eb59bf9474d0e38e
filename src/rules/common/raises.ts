import type { Choice, Declaration, Next, Offer, Offered, Quoted, Reason } from '../../game/index.ts';

/** What may be declared before a roll. */
export interface Declarable {
  readonly mostRaises: number;
  readonly mayPay?: boolean;
  readonly offer: Offer;
  readonly why: Reason;
  rolls(declared: Declaration): Quoted;
}

interface Leading {
  next(declared: Declaration): Next;
  /** Whether there is another way to the rolls that any Raise would lead to. */
  readonly raisesAreRedundant?: boolean;
}

/** Each number of Raises, without a point and with one: `plain`, `void`, `raise-2`, `void-raise-2`. */
export function declarations(declarable: Declarable & Leading): Choice[];
export function declarations(declarable: Declarable): Offered[];
export function declarations(declarable: Declarable & Partial<Leading>): Offered[] {
  const { mostRaises, mayPay, offer, why, rolls, next, raisesAreRedundant } = declarable;
  const choices: (Offered & Partial<Choice>)[] = [];
  for (let raises = 0; raises <= Math.max(0, mostRaises); raises++) {
    for (const point of mayPay ? [false, true] : [false]) {
      const declares = { raises, point };
      choices.push({
        id: raises ? `${point ? 'void-' : ''}raise-${raises}` : point ? 'void' : 'plain',
        declares,
        costsPoint: point,
        riskier: raises > 0,
        redundant: raises > 0 && raisesAreRedundant,
        offer,
        why,
        rolls: () => rolls(declares),
        next: next && (() => next(declares)),
      });
    }
  }
  return choices;
}
