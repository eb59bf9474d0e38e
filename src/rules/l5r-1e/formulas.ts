import { range } from '../../common/lists.ts';
import { count } from '../../common/words.ts';
import { pool } from '../../dice/pool.ts';
import { modifier, type Roll, type Source, sheetBonus, type Target } from '../../game/roll.ts';
import type { Condition } from '../../game/rule-set.ts';
import type { Terms } from '../../game/setup.ts';
import { katanaDamage, skillRoll, traitRoll, voidDice } from '../l5r/formulas.ts';
import { l5rGame, ring, type Samurai } from '../l5r/sheet.ts';
import { callerTn, focusesIn, sharedTn } from '../ladder.ts';

export const ASSESSMENT_TN = 10;
export const SCHOOL_TN = 15;
/** What `lethality` credits a hit with, when the duel is not to the death. */
export const FREE_RAISES = 2;
const DOWN = 5;

export type Options = readonly string[];

/** 0 while unhurt, then 1 to 4 dice of penalty, then Down, Out and dead. */
export function woundLevel(sheet: Samurai): number {
  return Math.max(0, Math.ceil(sheet.wounds / (2 * ring(sheet, 'earth'))) - 1);
}

/** The most wounds that a duelist can fight with. */
export function woundsToBear(sheet: Samurai): number {
  return DOWN * 2 * ring(sheet, 'earth');
}

/** The most wounds that a duelist can live with, through the levels Down and Out. */
export function woundsToSurvive(sheet: Samurai): number {
  return (DOWN + 2) * 2 * ring(sheet, 'earth');
}

/** Each level, and the total at which it ends. */
export function woundLevels(sheet: Samurai): string[] {
  return range(1, DOWN + 2).map((level) => {
    const wounds = level * 2 * ring(sheet, 'earth');
    return `${wounds} (${condition({ ...sheet, wounds }).label?.replace('at ', '') ?? 'no penalty'})`;
  });
}

export function condition(sheet: Samurai): Condition {
  const level = woundLevel(sheet);
  if (level === 0) return { fights: true, dead: false };
  if (level < DOWN) return { label: `at -${count(level, 'die', 'dice')}`, fights: true, dead: false };
  const label = ['Down', 'Out'][level - DOWN];
  return { label: label ?? 'dead', fights: false, dead: !label };
}

function usual(sheet: Samurai, point: boolean): Source[] {
  return [...voidDice(point), ...modifier('wounds', pool(-woundLevel(sheet), 0))];
}

export function assessmentRoll(sheet: Samurai, point: boolean): Roll {
  return skillRoll(sheet, 'assessment', 'iaijutsu', 'awareness', [
    ...sheetBonus(sheet, 'assess'),
    ...usual(sheet, point),
  ]);
}

export function perceptionRoll(sheet: Samurai, point: boolean): Roll {
  return traitRoll(sheet, 'Perception roll', 'perception', usual(sheet, point));
}

export type Contested = 'awareness' | 'reflexes';

export function contestRoll(sheet: Samurai, trait: Contested, point: boolean): Roll {
  return traitRoll(
    sheet,
    trait === 'awareness' ? 'Awareness roll' : 'Reflexes roll',
    trait,
    usual(sheet, point),
  );
}

export function contestTarget(foe: Samurai, trait: Contested, calledStrike: boolean): Target {
  return { base: 5 * foe[trait], adds: [['2 Raises for calling Strike', calledStrike ? 10 : 0]] };
}

/** `shaken` is for two who both failed the Reflexes roll. */
export function strikeRoll(sheet: Samurai, point: boolean, shaken: boolean): Roll {
  const extras = [
    ...sheetBonus(sheet, 'strike'),
    ...usual(sheet, point),
    ...modifier('off balance', pool(shaken ? -1 : 0, 0)),
  ];
  return skillRoll(sheet, 'strike', 'iaijutsu', 'agility', extras);
}

export function strikeTn(options: Options, focuses: number, calledStrike: boolean): number {
  return calledStrike && options.includes('own-tn') ? callerTn(focuses) : sharedTn(focuses);
}

export function strikeKills(options: Options, terms: Terms): boolean {
  return terms === 'death' && options.includes('lethality');
}

/** `focuses` is 0 for a blow in the ordinary fight. */
export function damageRoll(
  sheet: Samurai,
  options: Options,
  focuses: number,
  raises: number,
  freeRaises: number = 0,
): Roll {
  const dice = options.includes('focus-damage') ? focuses : 0;
  return katanaDamage(sheet, raises, [
    ...modifier(focusesIn(dice), pool(dice, 0)),
    ...modifier(count(freeRaises, 'free Raise'), pool(freeRaises, 0)),
  ]);
}

export function initiativeRoll(sheet: Samurai): Roll {
  const reflexes = {
    label: `Reflexes ${sheet.reflexes}`,
    pool: pool(0, 0, sheet.reflexes),
    shows: 'reflexes',
  };
  return { id: 'initiative', sources: [{ label: 'one die', pool: pool(1, 1) }, reflexes], explodes: null };
}

export function attackRoll(sheet: Samurai, point: boolean, fullAttack: boolean): Roll {
  const extras = [
    ...modifier('Full Attack', pool(fullAttack ? 2 : 0, 0)),
    ...sheetBonus(sheet, 'attack'),
    ...usual(sheet, point),
  ];
  return skillRoll(sheet, 'attack', 'kenjutsu', 'agility', extras);
}

export function attackTarget(foe: Samurai, foeFullAttack: boolean): Target {
  return { base: foeFullAttack ? 5 : 5 * foe.reflexes, adds: [['armour', l5rGame.armor(foe)]] };
}
