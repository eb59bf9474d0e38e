import * as z from 'zod/mini';
import { Refusal } from '../../common/refusal.ts';
import { capitalised, listed } from '../../common/words.ts';
import { type Pool, parseBonus, pool } from '../../dice/pool.ts';
import type { CompletedSheet, Game, RuleOf, Sheet, Stat, StepContext } from '../../game/index.ts';
import {
  type Counter,
  commonKeys,
  KATANA,
  line,
  onSheet,
  statKeys,
  statRanks,
  whole,
} from '../../game/index.ts';

export const RINGS = {
  earth: ['stamina', 'willpower'],
  water: ['strength', 'perception'],
  fire: ['agility', 'intelligence'],
  air: ['reflexes', 'awareness'],
} as const;

export type Ring = keyof typeof RINGS;
export type Trait = (typeof RINGS)[Ring][number];

const RING_NAMES = Object.keys(RINGS) as Ring[];

function trait<Key extends string>(key: Key): Stat<Key> {
  return { key, label: capitalised(key), kind: 'trait', min: 1, max: 10 };
}

const STATS = [
  ...Object.values(RINGS).flat().map(trait),
  { key: 'void', label: 'Void', kind: 'trait', min: 0, max: 10 },
  { key: 'iaijutsu', label: 'Iaijutsu', kind: 'skill', min: 0, max: 10 },
  { key: 'kenjutsu', label: 'Kenjutsu', kind: 'skill', min: 0, max: 10 },
  { key: 'rank', label: 'Rank', kind: 'rank', min: 0, max: 10 },
  { key: 'void-points', label: 'Void points', kind: 'points', min: 0, max: 10 },
  { key: 'wounds', label: 'Wounds', kind: 'wounds', min: 0, max: 500 },
] as const satisfies Stat[];

export const ARMORS = {
  ashigaru: { bonus: 3, reduction: 1 },
  light: { bonus: 5, reduction: 3 },
  heavy: { bonus: 10, reduction: 5 },
  riding: { bonus: 4, reduction: 4 },
  bogu: { bonus: 0, reduction: 1 },
  tatami: { bonus: 4, reduction: 1 },
  'tetsu-do': { bonus: 13, reduction: 8 },
} as const;

const ARMOR_NAMES = Object.keys(ARMORS) as (keyof typeof ARMORS)[];
export const EMPHASES = ['assessment', 'focus', 'katana'] as const;

const STANDING = 'must be a number from 0 to 10, such as 6.5';
const standing = z.optional(z.number(STANDING).check(z.gte(0, STANDING), z.lte(10, STANDING)));
export const SKILLS = ['iaijutsu', 'kenjutsu'] as const;

export const SIDE_RANKS = (
  [
    'defense',
    'athletics',
    'battle',
    'etiquette',
    'high-skill',
    'horsemanship',
    'intimidation',
    'investigation',
    'stealth',
    'theology',
    'taint',
  ] as const
).map((key) => ({
  ...trait(key),
  label: capitalised(key.replace('-', ' ')),
  min: 0,
}));

const written = z.strictObject({
  ...commonKeys,
  ...statKeys(RING_NAMES.map(trait)),
  ...statKeys(STATS),
  armor: z.optional(
    z.union(
      [whole(0, 50), z.enum(ARMOR_NAMES)],
      `must be a TN bonus up to 50, or ${listed(ARMOR_NAMES, 'or')}`,
    ),
  ),
  emphases: z.optional(z.array(z.enum(EMPHASES, `must be ${listed(EMPHASES, 'or')}`), 'must be a list')),
  reduction: z.optional(whole(0, 50)),
  'school-rank': z.optional(whole(0, 10)),
  'school-skills': z.optional(z.array(z.enum(SKILLS, `must be ${listed(SKILLS, 'or')}`), 'must be a list')),
  honor: standing,
  glory: standing,
  insight: z.optional(whole(0, 999)),
  kata: z.optional(line(80)),
  ...statKeys(SIDE_RANKS),
});

type Written = z.infer<typeof written>;

/** One sheet serves every edition; each reads the keys that it has rules for. */
export interface Samurai
  extends Sheet,
    Readonly<Record<(typeof STATS)[number]['key'], number>>,
    Pick<
      Written,
      | 'emphases'
      | 'reduction'
      | 'school-rank'
      | 'school-skills'
      | 'honor'
      | 'glory'
      | 'insight'
      | 'kata'
      | (typeof SIDE_RANKS)[number]['key']
    > {
  readonly armor?: Written['armor'];
}

export type Context = StepContext<Samurai>;
export type Rule<Args = void> = RuleOf<Samurai, Args>;

export function ring(sheet: Samurai, name: Ring): number {
  const [first, second] = RINGS[name];
  return Math.min(sheet[first], sheet[second]);
}

/** A ring's two Traits. No duel needs the second of Water or Fire, so those may follow their partner. */
function traitsOf(given: Written, name: Ring, assumed: string[]): [number, number] {
  const [first, second] = RINGS[name];
  const rank = given[name];
  const spare = name === 'water' || name === 'fire' ? given[first] : undefined;
  const [one, two] = [given[first] ?? rank, given[second] ?? rank ?? spare];
  const label = capitalised(name);
  if (one === undefined || two === undefined) {
    const missing = capitalised(one === undefined ? first : second);
    throw new Refusal('bad-sheet', `The sheet lacks ${missing}. Give it, or its ring, ${label}.`);
  }
  if (rank !== undefined && Math.min(one, two) < rank) {
    const lower = one < two ? `${capitalised(first)} is ${one}` : `${capitalised(second)} is ${two}`;
    throw new Refusal(
      'bad-sheet',
      `${label} is ${rank} but ${lower}. A ring is the lower of its two Traits, so correct one of them.`,
    );
  }
  if (rank !== undefined && rank < Math.min(one, two)) {
    assumed.push(`${label} ${Math.min(one, two)} (the lower of its Traits, though the sheet says ${rank})`);
  }
  const filled = [first, second].filter((key) => given[key] === undefined).map(capitalised);
  const source = rank === undefined ? `as ${capitalised(first)}` : `from ${label}`;
  if (filled.length) assumed.push(`${listed(filled)} ${rank ?? spare} (${source})`);
  return [one, two];
}

function complete(given: Written): CompletedSheet<Samurai> {
  const assumed: string[] = [];
  const [stamina, willpower] = traitsOf(given, 'earth', assumed);
  const [strength, perception] = traitsOf(given, 'water', assumed);
  const [agility, intelligence] = traitsOf(given, 'fire', assumed);
  const [reflexes, awareness] = traitsOf(given, 'air', assumed);
  if (given.void === undefined)
    throw new Refusal('bad-sheet', 'The sheet lacks Void. Give the Void ring, from 0 to 10.');
  const { earth: _earth, water: _water, fire: _fire, air: _air, ...rest } = given;
  const sheet: Samurai = Object.assign(rest, {
    stamina,
    willpower,
    strength,
    perception,
    agility,
    intelligence,
    reflexes,
    awareness,
    void: given.void,
    iaijutsu: given.iaijutsu ?? 0,
    kenjutsu: given.kenjutsu ?? 0,
    rank: given.rank ?? given['school-rank'] ?? 1,
    'void-points': given['void-points'] ?? given.void,
    wounds: given.wounds ?? 0,
  });
  if (given.iaijutsu === undefined) assumed.push('Iaijutsu 0 (unskilled)');
  if (given.kenjutsu === undefined) assumed.push('Kenjutsu 0 (unskilled)');
  if (given.rank === undefined) assumed.push(`Rank ${sheet.rank}`);
  if (given['void-points'] === undefined) assumed.push(`Void points ${sheet.void} (the Void ring)`);
  return { sheet, assumed };
}

/** Two rolled dice past ten become a kept die until ten are kept; after that every further die is +2. */
function tenDice({ rolled, kept, flat }: Pool): Pool {
  const gained = Math.max(0, Math.min(Math.floor((rolled - 10) / 2), 10 - kept));
  if (kept + gained < 10) return pool(10, kept + gained, flat);
  return pool(10, 10, flat + 2 * (rolled - 10 - 2 * gained + (kept + gained - 10)));
}

export function honorRank({ honor }: Samurai): number | undefined {
  return honor === undefined ? undefined : Math.floor(honor);
}

function armorBonus({ armor = 0 }: Samurai): number {
  return typeof armor === 'number' ? armor : ARMORS[armor].bonus;
}

export function baseReduction({ armor, reduction }: Samurai): number {
  return reduction ?? (typeof armor === 'string' ? ARMORS[armor].reduction : 0);
}

const RANKS: Game<Samurai>['ranks'] = {
  ...statRanks(STATS),
  ...Object.fromEntries(RING_NAMES.map((name) => [name, (sheet: Samurai) => ring(sheet, name)])),
  'highest ring': (sheet) => Math.max(sheet.void, ...RING_NAMES.map((name) => ring(sheet, name))),
  'insight rank': ({ rank }) => rank,
  'school rank': (sheet) => sheet['school-rank'] ?? sheet.rank,
  'honor rank': honorRank,
  honor: honorRank,
  'honor points': ({ honor = 10 }) => Math.round(10 * honor),
  ...Object.fromEntries(
    SIDE_RANKS.map(({ key, label }) => [label.toLowerCase(), (sheet: Samurai) => sheet[key]]),
  ),
  defense: ({ defense = 0 }) => defense,
  taint: ({ taint = 0 }) => taint,
  'katana dice': ({ katana = KATANA }) => parseBonus(katana).rolled,
};

export const l5rGame: Game<Samurai, Written> = {
  name: 'L5R',
  tenDice,
  stats: STATS,
  ranks: RANKS,
  sideRanks: SIDE_RANKS,
  typical: { honor: 5 },
  point: 'Void point',
  rings: [{ label: 'Earth (both Traits)', keys: RINGS.earth }],
  written,
  complete,
  emphases: EMPHASES,
  decimals: ['honor', 'glory'],
  armors: ARMOR_NAMES,
  armor: armorBonus,
  reduction: baseReduction,
  // Reduction with no armour to come from is a creature's own hide.
  unarmored: ({ armor, reduction, ...sheet }) => (armor || !reduction ? sheet : { ...sheet, reduction }),
};

export const WOUNDS: Counter = onSheet(STATS, 'wounds', 'everyone');
export const VOID_POINTS: Counter = onSheet(STATS, 'void-points', 'owner');

export const IN_THE_FIGHT = {
  stances: [
    { id: 'attack', label: 'Attack' },
    { id: 'full-attack', label: 'Full Attack' },
  ],
  badlyHurt: 20,
} as const;
