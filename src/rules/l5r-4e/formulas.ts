import { count } from '../../common/words.ts';
import { type Pool, pool } from '../../dice/pool.ts';
import {
  modifier,
  RAISE,
  type Roll,
  rolledDice,
  type Source,
  sheetBonus,
  type Target,
  traitDice,
} from '../../game/roll.ts';
import type { Condition } from '../../game/rule-set.ts';
import { katanaDamage, skillRoll, voidDice } from '../l5r/formulas.ts';
import { ARMORS, l5rGame, ring, type Samurai } from '../l5r/sheet.ts';
import { rankIn, type School } from './techniques.ts';

/** The lead in Assessment that earns a bonus on Focus. */
export const EDGE = 10;
/** What a Void point adds to Armor TN, or takes off wounds. */
export const VOID_SHIELD = 10;

/** Each level ends at so many times Earth, as a running total. */
export const LEVELS = [
  { name: 'Healthy', earths: 5, penalty: 0 },
  { name: 'Nicked', earths: 7, penalty: 3 },
  { name: 'Grazed', earths: 9, penalty: 5 },
  { name: 'Hurt', earths: 11, penalty: 10 },
  { name: 'Injured', earths: 13, penalty: 15 },
  { name: 'Crippled', earths: 15, penalty: 20 },
  { name: 'Down', earths: 17, penalty: null },
  { name: 'Out', earths: 19, penalty: null },
] as const;

type Level = (typeof LEVELS)[number];

export function levelOf(sheet: Samurai): Level | undefined {
  return LEVELS.find(({ earths }) => sheet.wounds <= earths * ring(sheet, 'earth'));
}

export function woundsAtEndOf(sheet: Samurai, name: Level['name']): number {
  return (LEVELS.find((level) => level.name === name)?.earths ?? 0) * ring(sheet, 'earth');
}

export function woundPenalty(sheet: Samurai): number {
  return levelOf(sheet)?.penalty ?? 0;
}

export function condition(sheet: Samurai): Condition {
  const level = levelOf(sheet);
  if (!level) return { label: 'dead', fights: false, dead: true };
  if (level.penalty === null) return { label: level.name, fights: false, dead: false };
  return {
    ...(level.penalty > 0 && { label: `${level.name} (+${level.penalty} to TNs)` }),
    fights: true,
    dead: false,
  };
}

function technique(sheet: Samurai, school: School, rank: number, bonus: Pool): Source[] {
  return rankIn(sheet, school) >= rank
    ? modifier(`${school} ${rank}`, bonus).map((source) => ({ ...source, shows: 'school' }))
    : [];
}

export function initiativeRoll(sheet: Samurai): Roll {
  const sources = [
    traitDice('Reflexes', sheet.reflexes, 'reflexes'),
    rolledDice('Insight Rank', sheet.rank, 'rank'),
    ...technique(sheet, 'Kakita Bushi', 1, pool(0, 0, 2 * sheet.iaijutsu)),
    ...technique(sheet, 'Bayushi Bushi', 1, pool(1, 1)),
  ];
  return { id: 'initiative', sources, explodes: 10 };
}

/** Whether initiative makes a difference before the ordinary fight. */
export function needsInitiative(sheet: Samurai): boolean {
  return rankIn(sheet, 'Kakita Bushi') >= 2 || rankIn(sheet, 'Bayushi Bushi') >= 1;
}

function twoSwords(sheet: Samurai): Source[] {
  return technique(sheet, 'Mirumoto Bushi', 2, pool(0, 0, sheet.kenjutsu));
}

function centered(sheet: Samurai): Source[] {
  const stance = modifier('Center Stance', pool(1, 1, sheet.void)).map((source) => ({
    ...source,
    shows: 'void',
  }));
  return [
    ...stance,
    ...technique(sheet, 'Kakita Bushi', 1, pool(1, 1, rankIn(sheet, 'Kakita Bushi'))),
    ...twoSwords(sheet),
  ];
}

function honed(sheet: Samurai, emphasis: 'assessment' | 'focus', roll: Roll): Roll {
  const nines = roll.explodes !== null && rankIn(sheet, 'Kenshinzen') >= 2;
  const rerolls = sheet.emphases?.includes(emphasis) ?? false;
  const remarks = [
    ...(roll.remarks ?? []),
    ...(rerolls ? ['emphasis, so each 1 is rerolled once'] : []),
    ...(nines ? ['Kenshinzen 2, so 9s explode too'] : []),
  ];
  return { ...roll, explodes: nines ? 9 : roll.explodes, emphasis: rerolls, remarks };
}

export function assessmentRoll(sheet: Samurai, point: boolean): Roll {
  const extras = [...twoSwords(sheet), ...sheetBonus(sheet, 'assess'), ...voidDice(point)];
  return honed(sheet, 'assessment', skillRoll(sheet, 'Assessment', 'iaijutsu', 'awareness', extras));
}

export function assessmentTarget(sheet: Samurai, foe: Pick<Samurai, 'rank'>): Target {
  return { base: 10 + 5 * foe.rank, adds: [['wounds', woundPenalty(sheet)]] };
}

export function edgeBonus(sheet: Samurai): Pool {
  return sheet.iaijutsu >= 7 ? pool(2, 2) : pool(1, 1);
}

export function focusRoll(sheet: Samurai, point: boolean, edge: boolean): Roll {
  const extras = [
    ...centered(sheet),
    ...modifier('Iaijutsu 5 mastery', pool(0, 0, sheet.iaijutsu >= 5 ? 5 : 0)),
    ...(edge ? modifier('Assessment', edgeBonus(sheet)) : []),
    ...sheetBonus(sheet, 'focus'),
    ...voidDice(point),
  ];
  return honed(sheet, 'focus', skillRoll(sheet, 'Focus', 'iaijutsu', 'void', extras));
}

/** The Focus margin that strikes first. Each further one is a free Raise. */
export function focusStep(sheet: Samurai): number {
  return rankIn(sheet, 'Kakita Bushi') >= 3 ? 3 : RAISE;
}

export function freeRaisesFor(sheet: Samurai, margin: number): number {
  return sheet.iaijutsu ? Math.floor(margin / focusStep(sheet)) - 1 : 0;
}

/** The most Raises that may be declared on a roll of this skill. */
export function mostRaises(sheet: Samurai, skill: 'iaijutsu' | 'kenjutsu'): number {
  return sheet[skill] ? sheet.void : 0;
}

/** How a duelist stands for one blow, given or received. */
export interface Footing {
  /** Has the higher initiative. */
  readonly faster: boolean;
  /** Has spent this round's Void point on Armor TN. */
  readonly guarded: boolean;
  readonly fullAttack: boolean;
}

function quicker(sheet: Samurai, { faster }: Footing): Source[] {
  return faster ? technique(sheet, 'Kakita Bushi', 2, pool(2, 0)) : [];
}

export function strikeRoll(sheet: Samurai, point: boolean, footing: Footing): Roll {
  const extras = [
    ...centered(sheet),
    ...quicker(sheet, footing),
    ...sheetBonus(sheet, 'strike'),
    ...voidDice(point),
  ];
  return skillRoll(sheet, 'strike', 'iaijutsu', 'reflexes', extras);
}

export function attackRoll(sheet: Samurai, point: boolean, footing: Footing): Roll {
  const stance = footing.fullAttack ? modifier('Full Attack', pool(2, 1)) : [];
  return skillRoll(sheet, 'attack', 'kenjutsu', 'agility', [
    ...stance,
    ...quicker(sheet, footing),
    ...sheetBonus(sheet, 'attack'),
    ...voidDice(point),
  ]);
}

export function armorTn(
  sheet: Samurai,
  { faster, guarded, fullAttack }: Footing,
  blow: 'strike' | 'attack',
): Required<Target> {
  return {
    base: 5 + 5 * sheet.reflexes,
    adds: [
      ['armour', l5rGame.armor(sheet)],
      ['Void point', guarded ? VOID_SHIELD : 0],
      ['Full Attack', fullAttack ? -10 : 0],
      ['Kenshinzen 1', blow === 'strike' && rankIn(sheet, 'Kenshinzen') >= 1 ? 10 : 0],
      ['Bayushi Bushi 1', faster && rankIn(sheet, 'Bayushi Bushi') >= 1 ? 5 : 0],
    ],
  };
}

/** The foe's Armor TN, with what hampers the one who cuts at it. `eased` free Raises lower it. */
export function blowTarget(sheet: Samurai, foeArmorTn: Required<Target>, eased: number): Target {
  const own = [
    ['own wounds', woundPenalty(sheet)],
    ['own heavy armour', sheet.armor === 'heavy' ? 5 : 0],
    [count(eased, 'free Raise'), -RAISE * eased],
  ] as const;
  return { base: foeArmorTn.base, adds: [...foeArmorTn.adds, ...own] };
}

export function damageRoll(sheet: Samurai, raises: number, freeRaises: number, point: boolean): Roll {
  const mastery = modifier('Kenjutsu 3 mastery', pool(sheet.kenjutsu >= 3 ? 1 : 0, 0));
  const roll = katanaDamage(sheet, raises, [
    ...modifier(count(freeRaises, 'free Raise'), pool(freeRaises, 0)),
    ...mastery,
    ...voidDice(point),
  ]);
  return sheet.kenjutsu >= 7
    ? { ...roll, explodes: 9, remarks: ['Kenjutsu 7 mastery, so 9s explode too'] }
    : roll;
}

export function reductionOf({ armor, reduction }: Samurai): number {
  return reduction ?? (typeof armor === 'string' ? ARMORS[armor].reduction : 0);
}
