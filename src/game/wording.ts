import type { Condition } from './counter.ts';
import type { Event, EventData } from './event.ts';
import type { StepContext } from './phase.ts';
import type { Brief, Declaration, OptionTraits, PromptBase } from './prompt.ts';
import type { Attempt } from './roll.ts';
import type { Pair, Seat } from './seat.ts';
import type { SymbolRoll } from './symbol-check.ts';

/** The duel as wording sees it, from the side of the duelist whom the words are about. */
export interface WordingContext {
  readonly duel: StepContext;
  readonly seat: Seat;
  readonly name: string;
  readonly foe: string;
  readonly names: Pair<string>;
  readonly points: number;
  /** What the duelist will have left after an option, such as " (1 Void left after it)". */
  leftAfter(declared: Declaration): string;
  readonly hasGm: boolean;
  /** Whether this number of the other's sheet has been learned or shown. */
  knows(key: string): boolean;
  stat(key: string): number;
  /** How the duelist's wounds tell, or would with so many more of one kind. */
  condition(key?: string, more?: number): Condition;
  /** These two count any ruling of the game master's. */
  pool(attempt: Attempt): string;
  tn(attempt: Attempt): number;
  /** The chance that a roll reaches its TN on the dice alone, if this duelist could work it out. */
  chance(attempt: Attempt): number | null;
  /** A roll of symbol dice, as the game master has ruled it. */
  ruled(roll: SymbolRoll): SymbolRoll;
}

/** A question with `publicText` is secret, and that is all that the others are told of it. */
export type Ask = (
  scene: WordingContext,
  offered: readonly OptionTraits[],
) => Pick<PromptBase, 'text' | 'brief' | 'publicText' | 'toBoth' | 'spends'>;

export type Offer = (
  scene: WordingContext,
  quote: Quote,
) => readonly [label: string, leadsTo: string, brief?: Brief];

/** What a choice declares, and the rolls that it quotes. */
export interface Quote extends Declaration {
  readonly pool: string;
  readonly tn: number;
  readonly damage: string;
  chance(): number | null;
}

/** `point` is what these rules call one. */
export type Reason = (
  figures: ReasonFigures,
  foe: string,
  point: string,
  tactics?: readonly string[],
) => string;

/** The numbers behind a reason in advice. They are kept apart so that they can be averaged over guessed sheets. */
export interface ReasonFigures {
  /** The chance that the duelist's roll succeeds, and with every extra die. For a choice that sets blows up, see `OfferedOption`. */
  readonly chance: number;
  readonly withExtraDice: number;
  readonly foeChance: number;
  readonly tn: number;
  readonly foeTn: number;
  readonly damage: number;
  readonly foeDamage: number;
  /** The chance to cut before the other does. */
  readonly first: number;
  readonly raises: number;
  /** The chance to have the better of a contest, if the other spends nothing. */
  readonly wins: number;
  /** The chance to learn facts, and the score that they should be worth. */
  readonly learns: number;
  readonly lesson: number;
  /** The points that it costs, and the uses of effects. */
  readonly pays: number;
  readonly uses: number;
  /** Above 0 if the chance of either cut counts on a point. */
  readonly helped: number;
}

/** Something that has happened, before it is put into words. */
export interface RuleEvent {
  readonly kind: string;
  readonly seat?: Seat;
  readonly data?: EventData;
  readonly words: Narration;
}

/** A sentence, or one that differs from plain narration of its event. A general one is about neither duelist. */
export type StoryLine =
  string | (Pick<Event, 'text' | 'tone'> & { readonly kind?: string; readonly isGeneral?: boolean });

type Narration = (scene: WordingContext, data: never) => StoryLine | (StoryLine | false)[];

type RuleEvents<Wording> = {
  [Kind in keyof Wording]: Wording[Kind] extends (scene: WordingContext, ...data: infer Data) => unknown
    ? Data extends []
      ? (seat?: Seat) => RuleEvent
      : (seat: Seat | undefined, ...data: Data) => RuleEvent
    : never;
};

/** From the wording of each kind of event, the functions that rules make those events with. */
export function ruleEvents<Wording extends Record<string, Narration>>(wording: Wording): RuleEvents<Wording> {
  const makers = Object.entries(wording).map(([key, words]) => {
    const kind = key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
    return [key, (seat?: Seat, data?: EventData): RuleEvent => ({ kind, seat, data, words })];
  });
  return Object.fromEntries(makers);
}

export function heading(text: string): StoryLine {
  return { kind: 'heading', text, tone: 'heading', isGeneral: true };
}

/** The referee explaining a rule. */
export function explanation(text: string): StoryLine {
  return { kind: 'explanation', text, tone: 'aside', isGeneral: true };
}

export function aside(text: string): StoryLine {
  return { text, tone: 'aside' };
}
