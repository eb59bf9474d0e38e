import type { Next } from './phase.ts';
import type { Declaration, OptionTraits, Purpose, Rung } from './prompt.ts';
import type { Attempt } from './roll.ts';
import type { Ask, Offer, Reason, RuleEvent, WordingContext } from './wording.ts';

/** One answer to a question. It is offered only to a duelist who can pay for it. */
export interface OfferedOption extends OptionTraits {
  readonly offer: Offer;
  readonly why?: Reason;
  readonly warn?: (scene: WordingContext) => string | undefined;
  /** The rolls that its wording and the advice quote. */
  readonly rolls?: () => QuotedRolls;
  /** Its reason quotes the two cuts that best play comes to, each with no Raises and with any points left. */
  readonly setsUpBlows?: boolean;
  /** In a contest, the duelist does not roll. */
  readonly abstains?: boolean;
  /** For one that is offered by itself, and not as a way to roll. */
  readonly tactics?: readonly string[];
}

export interface QuotedRolls {
  readonly own?: Attempt;
  readonly foe?: Attempt;
  readonly damage?: Attempt;
  /** What is added to that damage, for a hit that beats its TN by so much. */
  readonly bonus?: (excess: number) => number;
}

export interface Choice extends OfferedOption {
  /** `forced` is for a duelist who could pay for nothing else. */
  next(forced: boolean): Next;
  /** Where advice should take it to lead, if it only leads there when others agree. */
  readonly ifAgreed?: () => Next;
}

export interface Question<Answer extends OfferedOption = OfferedOption> {
  /** A stable name for the question. */
  readonly topic: string;
  readonly ask: Ask;
  readonly choices: readonly Answer[];
  /** The answer of an ordinary samurai, or of a table without a game master. It is the first, unless named. */
  readonly usual?: string;
  readonly purpose?: Purpose;
  readonly rungs?: (scene: WordingContext) => Rung[];
}

/** What a duelist says before a roll that both make. */
export interface DeclarationQuestion extends Question {
  readonly shown?: (declared: Declaration) => RuleEvent | null;
}

export const PLAINLY: Declaration = { raises: 0, point: false };

export function declarationOf({
  declares,
  costsPoint = false,
  invokes,
  tactics,
}: OptionTraits & Pick<OfferedOption, 'tactics'>): Declaration {
  return declares ?? { raises: 0, point: costsPoint, invokes, tactics };
}

export function tacticsIn({ declares, tactics }: OfferedOption): readonly string[] {
  return declares?.tactics ?? tactics ?? [];
}

export function timesIn(names: readonly string[] | undefined, name: string | undefined): number {
  return names?.filter((each) => each === name).length ?? 0;
}

export function isWith({ tactics }: Pick<Declaration, 'tactics'>, tactic: string): boolean {
  return tactics?.includes(tactic) === true;
}
