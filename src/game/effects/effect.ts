import type { Pool } from '../../dice/pool.ts';
import type {
  Circumstance,
  Deed,
  EffectTarget,
  FOES,
  Group,
  MOMENTS,
  RollSubject,
  Subject,
} from './vocabulary.ts';

type OneOrMore<Each> = Each | readonly Each[];
type Aims = OneOrMore<EffectTarget | Group | `${typeof FOES}${Group}`>;

/** A number, dice, or a sum that names ranks: `+1k1 + School Rank`. */
export type WrittenAmount = string | number;

/** An effect as the catalogue or a sheet spells it out. The manual's page on effects explains each key. */
export interface WrittenEffect {
  readonly add?: WrittenAmount;
  readonly set?: WrittenAmount;
  readonly explodes?: 9 | 'never';
  readonly 'reroll-ones'?: boolean;
  readonly reroll?: Aims;
  readonly keep?: 'higher' | 'second';
  readonly extra?: 'one-die' | 'each-kept-die';
  readonly does?: Deed;
  readonly to?: Aims;
  /** A value of the sheet that counts as more or less, in place of `to`. */
  readonly stat?: string;
  readonly when?: OneOrMore<Circumstance>;
  readonly unless?: Circumstance;
  readonly cost?: WrittenAmount;
  readonly uses?: WrittenAmount;
  readonly per?: 'session' | 'duel';
  readonly optional?: boolean;
  readonly before?: OneOrMore<RollSubject | Group | keyof typeof MOMENTS>;
  readonly after?: 'hit';
  readonly lasts?: WrittenAmount;
  readonly stacks?: WrittenAmount;
  readonly resisted?: number | 'damage';
  /** A skill and a Trait, as in `kenjutsu/fire`, and then the foe's if they differ. It acts if that contest is won. */
  readonly contest?: readonly [own: string, foes?: string];
  readonly by?: 'gm';
}

export interface HouseEffect extends WrittenEffect {
  readonly name: string;
  /** What the table must judge to be so. */
  readonly 'only-if'?: string;
}

/** What is done to a roll once it is seen: which of two totals stands, or which dice are added. */
export const AGAIN = ['higher', 'second', 'one-die', 'each-kept-die'] as const;

/** One that names a rank of the foe's stays as text until it is used. */
export type Amount = Pool | string;

/** What one duelist has, with the sheet's own ranks worked in. Effects of one name are chosen and paid for together. */
export interface Effect {
  readonly name: string;
  readonly to: readonly EffectTarget[];
  readonly stat?: string;
  readonly when?: OneOrMore<Circumstance>;
  readonly unless?: Circumstance;
  readonly add?: Amount;
  readonly set?: Amount;
  /** Dice that explode at all do so from this face up. */
  readonly explodesOn?: 9 | 'never';
  /** Each first face of 1 is rolled again, once. */
  readonly rerollsOnes?: boolean;
  /** It is offered once the roll is seen. Its `add` then goes on the new roll alone. */
  readonly again?: (typeof AGAIN)[number];
  /** The rolls before which it may be invoked. Without them it is always at work. */
  readonly before?: readonly Subject[];
  /** In points. */
  readonly cost?: number;
  readonly uses?: number;
  readonly perDuel?: boolean;
  /** It starts to last when its owner hits, rather than when it is invoked. */
  readonly afterHit?: boolean;
  /** So many rounds, counting the present one; until its owner's next turn; or to the end. */
  readonly lasts?: number | 'turn' | 'duel';
  /** How many hits add up, or how many times it may be paid for on one roll. */
  readonly stacks?: number;
  /** The TN of an Earth roll: the foe's to end it, or the owner's to make it work. */
  readonly resisted?: number | 'damage';
  readonly contest?: WrittenEffect['contest'];
  /** The game master inflicts it at will. */
  readonly byGm?: boolean;
  /** The key of the sheet that anyone who sees it at work can read. */
  readonly shows?: string;
}
