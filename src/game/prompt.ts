import type { Throw } from '../dice/die.ts';
import type { SymbolDie } from '../dice/symbols.ts';
import type { AnyDice } from '../dice/throw.ts';
import type { Actor, Pair } from './seat.ts';
import type { IfUndecided } from './setup.ts';

export interface Option extends OptionTraits {
  readonly label: string;
  readonly leadsTo: string;
  /** The same for a button, where those would not do. */
  readonly brief?: Brief;
  /** For the declaration of a roll whose TN the duelist is shown. */
  readonly tn?: number;
  /** What it would bring on, in a few words, if that is grave. */
  readonly warning?: string;
  /** The places of the dice that it keeps or rerolls, among those of the prompt's `hand`. */
  readonly keeps?: readonly number[];
}

/** Symbol dice to choose from. */
export interface ShownHand {
  readonly dice: readonly SymbolDie[];
  /** What has been kept already, as a `Keep`. */
  readonly kept: number;
  readonly limit: number;
  /** Without one, they are chosen for a reroll. */
  readonly tn?: number;
  /** No die that shows strife may be kept. */
  readonly isBarred?: boolean;
}

/** One way to spend opportunities. */
export interface Spend {
  readonly name: string;
  readonly cost: number;
  readonly about: string;
}

/** A verb and its figures, in a dozen words at most. Whatever is declared with it is shown beside it. */
export type Brief = readonly [verb: string, figures: string];

/** Each one's chance to hit at this TN, where the duelist who is asked may know it. */
export interface Rung {
  readonly tn: number;
  readonly hits: Pair<number | null>;
  /** Who would cut at it, if Strike were called now. */
  readonly isNow: Pair<boolean>;
}

/** What an option does, for whoever must judge it without knowing the rule set. */
export interface OptionTraits {
  readonly id: string;
  /** It spends a point in the ordinary way. */
  readonly costsPoint?: boolean;
  /** The effects that it uses, by name. Their own price is on top. */
  readonly invokes?: readonly string[];
  /** Set on options that differ only in these, so that a front end can fold them into one control. */
  readonly declares?: Declaration;
  /** Most duelists never want it, so a front end keeps it behind one control. */
  readonly isRare?: boolean;
  /** It is a matter of honour or of style, which cannot change who wins. */
  readonly isForShow?: boolean;
  /** The odds leave it out. */
  readonly isUncounted?: boolean;
  /** Another option does all that it does and more, so a search may pass it over. */
  readonly isLesser?: boolean;
  /** The id of the option that it is, but for the point, so that a front end can fold the two into one. */
  readonly paysFor?: string;
  /** How many times it takes each of the prompt's `spends`, by name. */
  readonly spends?: Readonly<Record<string, number>>;
  /** For a Focus: the TN that it leads to, and how many Focuses the duelist will then have paid for. */
  readonly lifts?: { readonly tn: number; readonly paid: number };
  /** Taking it gives up the duel. */
  readonly surrenders?: boolean;
  /** Giving up in this way is likely to cost the duelist's life. */
  readonly fatal?: boolean;
  /** The standing order that it carries out. */
  readonly meets?: Preferences;
}

export interface Preferences {
  readonly goFirst?: boolean;
  readonly stance?: 'attack' | 'full-attack';
  readonly undecided?: IfUndecided;
  readonly mercy?: 'kill' | 'spare';
  readonly givingUp?: 'concede' | 'yield' | 'no';
}

/** What the Raises and points of a question go to. `other` is anything that a thrifty duelist would not pay for. */
export type Purpose = 'facts' | 'focuses' | 'cut' | 'wound' | 'pull' | 'other';

/** What is said before a roll: its Raises, whether a point is spent on it, and any effects invoked for it. */
export interface Declaration {
  readonly raises: number;
  readonly point: boolean;
  readonly invokes?: readonly string[];
  /** The stance, maneuvers or knack that go with it, by name. Any Raises that they take are on top of `raises`. */
  readonly tactics?: readonly string[];
}

export interface PromptBase {
  readonly actor: Actor;
  /** A stable name for the question. */
  readonly topic: string;
  readonly text: string;
  /** The same for a screen, where the buttons say the rest. */
  readonly brief?: string;
  /** Marks a question as secret, and is all that the others are told of it. */
  readonly publicText?: string;
  readonly purpose?: Purpose;
  /** The TNs from the last one up. */
  readonly rungs?: readonly Rung[];
  readonly hand?: ShownHand;
  readonly spends?: readonly Spend[];
  /** Each duelist is asked this in turn, in the open. These words put it to both at once. */
  readonly toBoth?: string;
  /** Only its usual answer makes sense, so the program gives that. */
  readonly isForegone?: boolean;
}

/** `usual` is the answer of an ordinary samurai, or of a table without a game master. */
export type Prompt = PromptBase &
  (
    | { readonly shape: 'one'; readonly options: readonly Option[]; readonly usual: string }
    | { readonly shape: 'several'; readonly options: readonly Option[]; readonly count: number }
    | { readonly shape: 'number'; readonly min: number; readonly max: number; readonly usual: number }
    | { readonly shape: 'text'; readonly usual: string }
    | { readonly shape: 'sheet' }
    | { readonly shape: 'dice'; readonly dice: AnyDice; readonly facesOnly: boolean }
  );

export type Answer =
  | { readonly pick: string }
  | { readonly picks: readonly string[] }
  | { readonly number: number }
  | { readonly text: string }
  | { readonly sheet: object }
  | Throw;

export function usualAnswer(prompt: Prompt): Answer | null {
  switch (prompt.shape) {
    case 'one':
      return { pick: prompt.usual };
    case 'several':
      return { picks: prompt.options.slice(0, prompt.count).map(({ id }) => id) };
    case 'number':
      return { number: prompt.usual };
    case 'text':
      return { text: prompt.usual };
    default:
      return null;
  }
}

export function hasOneAnswer(prompt: Prompt): boolean {
  if (prompt.shape === 'several') return prompt.count === prompt.options.length;
  return prompt.shape === 'one' && prompt.options.length === 1;
}
