import * as z from 'zod/mini';
import { Refusal } from '../../common/refusal.ts';
import { capitalised, listed } from '../../common/words.ts';
import {
  type CompletedSheet,
  commonKeys,
  type Game,
  type RuleOf,
  type Sheet,
  type Stat,
  type StepContext,
  statKeys,
  whole,
} from '../../game/index.ts';

export const RINGS = ['air', 'earth', 'fire', 'water', 'void'] as const;
export const SKILLS = ['melee', 'meditation', 'fitness'] as const;

export type Ring = (typeof RINGS)[number];
export type SkillKey = (typeof SKILLS)[number];

function stat<Key extends string>(key: Key, kind: Stat['kind'], min: number, max: number): Stat<Key> {
  return { key, label: capitalised(key.replace('-', ' ')), kind, min, max };
}

export const STATS = [
  ...RINGS.map((key) => stat(key, 'trait', 1, 9)),
  ...SKILLS.map((key) => stat(key, 'skill', 0, 6)),
  stat('rank', 'rank', 1, 6),
  { ...stat('void-points', 'points', 0, 9), upTo: 'void' },
  stat('strife', 'wounds', 0, 200),
  stat('fatigue', 'wounds', 0, 200),
];

type Rings = Readonly<Record<Ring, number>>;

/** What follows from the rings, unless a sheet gives its own figure. */
export const DERIVED = {
  endurance: ({ earth, fire }: Rings): number => 2 * (earth + fire),
  composure: ({ earth, water }: Rings): number => 2 * (earth + water),
  focus: ({ air, fire }: Rings): number => air + fire,
  vigilance: ({ air, water }: Rings): number => Math.ceil((air + water) / 2),
};

export const DERIVED_KEYS = Object.keys(DERIVED) as (keyof typeof DERIVED)[];

export const FIGURES = [
  stat('endurance', 'rank', 1, 99),
  stat('composure', 'rank', 1, 99),
  stat('focus', 'rank', 1, 30),
  stat('vigilance', 'rank', 1, 20),
  stat('honor', 'rank', 0, 100),
  stat('glory', 'rank', 0, 100),
];

/** Each one's physical resistance. */
export const ARMORS = { ceremonial: 1, traveling: 2, concealed: 2, ashigaru: 3, lacquered: 4, plated: 5 };

const ARMOR_NAMES = Object.keys(ARMORS) as (keyof typeof ARMORS)[];
const USUAL_STANDING = 40;
export const HIGHEST_INITIATIVE = 60;

const { name, rules, clan, school, weapons, advantages, disadvantages, renown, dead } = commonKeys;

const written = z.strictObject({
  ...{ name, rules, clan, school, weapons, advantages, disadvantages, renown, dead },
  'uses-left': commonKeys['uses-left'],
  ...statKeys(STATS),
  ...statKeys(FIGURES),
  techniques: advantages,
  armor: z.optional(
    z.union(
      [whole(0, 20), z.enum(ARMOR_NAMES)],
      `must be a resistance up to 20, or ${listed(ARMOR_NAMES, 'or')}`,
    ),
  ),
  initiative: z.optional(whole(0, HIGHEST_INITIATIVE)),
  stance: z.optional(z.enum(RINGS, `must be ${listed(RINGS, 'or')}`)),
});

type Written = z.infer<typeof written>;

export interface Bushi
  extends Sheet,
    Readonly<Record<(typeof STATS | typeof FIGURES)[number]['key'], number>>,
    Pick<Written, 'techniques' | 'initiative' | 'stance'> {
  /** Without any, a duelist is in ceremonial clothes. */
  readonly armor?: number;
}

export type Context = StepContext<Bushi>;
export type Rule<Args = void> = RuleOf<Bushi, Args>;

function complete(given: Written): CompletedSheet<Bushi> {
  const lacking = RINGS.filter((ring) => given[ring] === undefined).map(capitalised);
  if (lacking.length)
    throw new Refusal(
      'bad-sheet',
      `The sheet lacks ${listed(lacking)}. Give all five rings, each from 1 to 9.`,
    );
  const rings = given as Rings;
  const usual = {
    ...{ melee: 0, meditation: 0, fitness: 0, rank: 1, honor: USUAL_STANDING, glory: USUAL_STANDING },
    'void-points': Math.ceil(rings.void / 2),
  };
  const derived = DERIVED_KEYS.map((key) => [key, DERIVED[key](rings)]);
  const own = Object.entries(given).filter(([, value]) => value !== undefined);
  const { armor = ARMORS.ceremonial } = given;
  const sheet: Bushi = {
    ...{ ...usual, ...Object.fromEntries(derived), strife: 0, fatigue: 0 },
    ...Object.fromEntries(own),
    armor: typeof armor === 'string' ? ARMORS[armor] : armor,
  };
  if (sheet['void-points'] > sheet.void)
    throw new Refusal(
      'bad-sheet',
      `Void points is ${sheet['void-points']}, but cannot be more than the Void ring, which is ${sheet.void}.`,
    );
  const assumed = Object.entries(usual).flatMap(([key, value]) =>
    Reflect.get(given, key) === undefined ? `${capitalised(key.replace('-', ' '))} ${value}` : [],
  );
  return { sheet, assumed };
}

function follow(before: Bushi, after: Bushi): Bushi {
  const moved = DERIVED_KEYS.map((key) => [
    key,
    after[key] === before[key]
      ? Math.max(1, before[key] + DERIVED[key](after) - DERIVED[key](before))
      : after[key],
  ]);
  return {
    ...after,
    ...Object.fromEntries(moved),
    ...(after['void-points'] > after.void && { 'void-points': after.void }),
  };
}

export const fifthGame: Game<Bushi, Written> = {
  name: 'L5R fifth edition',
  hasSymbolDice: true,
  stats: STATS,
  ranks: {},
  typical: { techniques: ['Iaijutsu Cut: Crossing Blade'] },
  point: 'Void point',
  written,
  complete,
  follow,
  afterTheScene: (sheet) => ({
    ...sheet,
    strife: Math.min(sheet.strife, Math.ceil(sheet.composure / 2)),
    fatigue: Math.min(sheet.fatigue, Math.ceil(sheet.endurance / 2)),
  }),
  armor: ({ armor = 0 }) => (armor === ARMORS.ceremonial ? 0 : armor),
  armorIs: 'resistance',
  unarmored: ({ armor: _, ...sheet }) => sheet,
};
