import type { Choice, Offered, Quoted } from '../../game/choice.ts';
import type { Next } from '../../game/phase.ts';
import type { Declaration } from '../../game/prompt.ts';
import type { Offer, Reason } from '../../game/wording.ts';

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
  const choices: Declared[] = [];
  for (let raises = 0; raises <= Math.max(0, declarable.mostRaises); raises++) {
    choices.push(new Declared(declarable, raises, false));
    if (declarable.mayPay) choices.push(new Declared(declarable, raises, true));
  }
  return choices;
}

/** A class, since the solver asks for very many and looks at few. */
class Declared implements Choice {
  readonly declares: Declaration;
  private readonly from: Declarable & Partial<Leading>;

  constructor(from: Declarable & Partial<Leading>, raises: number, point: boolean) {
    this.from = from;
    this.declares = { raises, point };
  }

  get id(): string {
    const { raises, point } = this.declares;
    return raises ? `${point ? 'void-' : ''}raise-${raises}` : point ? 'void' : 'plain';
  }

  get costsPoint(): boolean {
    return this.declares.point;
  }

  get riskier(): boolean {
    return this.declares.raises > 0;
  }

  get redundant(): boolean {
    return this.riskier && this.from.raisesAreRedundant === true;
  }

  get offer(): Offer {
    return this.from.offer;
  }

  get why(): Reason {
    return this.from.why;
  }

  rolls(): Quoted {
    return this.from.rolls(this.declares);
  }

  next(): Next {
    return (this.from as Leading).next(this.declares);
  }
}
