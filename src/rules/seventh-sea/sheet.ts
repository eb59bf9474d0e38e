import * as z from 'zod/mini';
import { Refusal } from '../../common/refusal.ts';
import { listed, slug } from '../../common/words.ts';
import { type Pool, pool } from '../../dice/pool.ts';
import type { CompletedSheet, Game, RuleOf, Sheet, Stat, StepContext } from '../../game/index.ts';
import { type Counter, commonKeys, onSheet, statKeys, statRanks } from '../../game/index.ts';

const TRAITS = [
  { key: 'brawn', label: 'Brawn', kind: 'trait', min: 1, max: 10 },
  { key: 'finesse', label: 'Finesse', kind: 'trait', min: 1, max: 10 },
  { key: 'wits', label: 'Wits', kind: 'trait', min: 1, max: 10 },
  { key: 'resolve', label: 'Resolve', kind: 'trait', min: 1, max: 10 },
  { key: 'panache', label: 'Panache', kind: 'trait', min: 1, max: 10 },
] as const satisfies Stat[];

const TRAINING = [
  { key: 'first-strike', label: 'First Strike', kind: 'skill', min: 0, max: 10 },
  { key: 'attack', label: 'Attack', kind: 'skill', min: 0, max: 10 },
  { key: 'parry', label: 'Parry', kind: 'skill', min: 0, max: 10 },
  { key: 'footwork', label: 'Footwork', kind: 'skill', min: 0, max: 10 },
  { key: 'mastery', label: 'Mastery Level', kind: 'rank', min: 0, max: 3 },
] as const satisfies Stat[];

const STATS = [
  ...TRAITS,
  ...TRAINING,
  { key: 'drama-dice', label: 'Drama Dice', kind: 'points', min: 0, max: 20 },
  { key: 'flesh-wounds', label: 'Flesh Wounds', kind: 'wounds', min: 0, max: 500 },
  { key: 'dramatic-wounds', label: 'Dramatic Wounds', kind: 'wounds', min: 0, max: 20 },
] as const satisfies Stat[];

/** A sheet gives only those that its swordsman has. */
export const SWORD_KNACKS = (
  [
    'Beat',
    'Corps-a-corps',
    'Exploit Weakness',
    'Feint',
    'Lunge',
    'Pommel Strike',
    'Riposte',
    'Tagging',
  ] as const
).map((label): Stat => ({ key: slug(label), label, kind: 'skill', min: 0, max: 10 }));

const KINDS = ['hero', 'villain', 'henchman'] as const;

const written = z.strictObject({
  ...commonKeys,
  ...statKeys(SWORD_KNACKS),
  ...statKeys(STATS),
  kind: z.optional(z.enum(KINDS, `must be ${listed(KINDS, 'or')}`)),
});

export interface Swordsman extends Sheet, Readonly<Record<(typeof STATS)[number]['key'], number>> {
  readonly armor?: number;
  readonly kind: (typeof KINDS)[number];
}

export type Context = StepContext<Swordsman>;
export type Rule<Args = void> = RuleOf<Swordsman, Args>;

function complete(given: z.infer<typeof written>): CompletedSheet<Swordsman> {
  const { brawn, finesse, wits, resolve, panache } = given;
  if (!brawn || !finesse || !wits || !resolve || !panache) {
    const missing = TRAITS.filter(({ key }) => !given[key]).map(({ label }) => label);
    throw new Refusal(
      'bad-sheet',
      `The sheet lacks ${listed(missing)}. A 7th Sea duelist needs all five Traits.`,
    );
  }
  const sheet: Swordsman = Object.assign({}, given, {
    brawn,
    finesse,
    wits,
    resolve,
    panache,
    'first-strike': given['first-strike'] ?? 0,
    attack: given.attack ?? 0,
    parry: given.parry ?? 0,
    footwork: given.footwork ?? 0,
    mastery: given.mastery ?? 0,
    'drama-dice': given['drama-dice'] ?? Math.min(brawn, finesse, wits, resolve, panache),
    'flesh-wounds': given['flesh-wounds'] ?? 0,
    'dramatic-wounds': given['dramatic-wounds'] ?? 0,
    kind: given.kind ?? 'hero',
  });
  const assumed = TRAINING.filter(({ key }) => given[key] === undefined).map(
    ({ label, kind }) => `${label} 0${kind === 'skill' ? ' (unskilled)' : ''}`,
  );
  if (given['drama-dice'] === undefined) assumed.push(`Drama Dice ${sheet['drama-dice']} (the lowest Trait)`);
  return { sheet, assumed };
}

/** Each rolled die past ten becomes a kept die, and each kept die past ten becomes +10. */
function tenDice({ rolled, kept, flat }: Pool): Pool {
  const keeps = kept + rolled - 10;
  return pool(10, Math.min(keeps, 10), flat + 10 * Math.max(0, keeps - 10));
}

export const seventhSeaGame: Game<Swordsman, z.infer<typeof written>> = {
  name: '7th Sea',
  tenDice,
  stats: STATS,
  ranks: statRanks([...STATS, ...SWORD_KNACKS]),
  sideRanks: SWORD_KNACKS,
  point: 'Drama Die',
  written,
  complete,
  armor: (sheet) => sheet.armor ?? 0,
  unarmored: ({ armor: _, ...sheet }) => sheet,
};

export const DRAMA_DICE: Counter = onSheet(STATS, 'drama-dice', 'owner');
export const FLESH_WOUNDS: Counter = onSheet(STATS, 'flesh-wounds', 'everyone');
export const DRAMATIC_WOUNDS: Counter = onSheet(STATS, 'dramatic-wounds', 'everyone');
