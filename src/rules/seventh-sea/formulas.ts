import { count } from '../../common/words.ts';
import { pool } from '../../dice/pool.ts';
import {
  declaredDice,
  katanaDice,
  modifier,
  type Roll,
  rolledDice,
  type Source,
  sheetBonus,
  type Target,
  traitDice,
} from '../../game/roll.ts';
import { higher, type Pair, pair, type Seat } from '../../game/seat.ts';
import { callerTn, focusesIn, sharedTn } from '../ladder.ts';
import { type Swordsman, seventhSeaGame } from './sheet.ts';

export const MOST_RAISES = 20;
export const PERCEPTION_TN = 10;
export const LAST_PHASE = 10;
/** Each full step that a Wound Check falls short costs one more Dramatic Wound. */
export const WOUND_STEP = 20;

export const DRAMA_DIE: Roll = {
  id: 'Drama Die',
  sources: [{ label: 'added to the total', pool: pool(1, 1) }],
  explodes: 10,
};

export function isCrippled(sheet: Swordsman): boolean {
  return sheet['dramatic-wounds'] >= sheet.resolve;
}

/** The Dramatic Wounds at which a duelist is Knocked Out. */
export function knockOutAt(sheet: Swordsman): number {
  return sheet.kind === 'henchman' ? sheet.resolve : 2 * sheet.resolve;
}

export function dramaticWoundsFor(shortfall: number): number {
  return shortfall <= 0 ? 0 : 1 + Math.floor(shortfall / WOUND_STEP);
}

function roll(sheet: Swordsman, id: string, sources: Source[], skilled: boolean = true): Roll {
  const why = isCrippled(sheet) ? 'Crippled' : skilled ? null : 'unskilled';
  return why
    ? { id, sources, explodes: null, remarks: [`${why}, so no die explodes`] }
    : { id, sources, explodes: 10 };
}

function unskilled(knack: number): readonly [string, number] {
  return ['unskilled', knack ? 0 : 5];
}

export function perceptionRoll(sheet: Swordsman): Roll {
  return roll(sheet, 'Perception Check', [
    traitDice('Wits', sheet.wits, 'wits'),
    ...sheetBonus(sheet, 'assess'),
  ]);
}

/** Equal totals go to Wits, then to Panache, and then to a die. */
export function perceptionLeader(sheets: Pair<Swordsman>, totals: Pair<number>): Seat | null {
  return higher(
    totals,
    pair((seat) => sheets[seat].wits),
    pair((seat) => sheets[seat].panache),
  );
}

export function strikeRoll(sheet: Swordsman): Roll {
  const knack = sheet['first-strike'];
  const sources = [
    traitDice('Finesse', sheet.finesse, 'finesse'),
    rolledDice('First Strike', knack, 'first-strike'),
  ];
  return roll(sheet, 'strike', [...sources, ...sheetBonus(sheet, 'strike')], knack > 0);
}

/** Each strikes at the last TN that they lifted it to. Pass no `striker` to leave out what only the striker knows. */
export function strikeTarget(
  striker: Swordsman | null,
  foe: Swordsman,
  focuses: number,
  replying: boolean,
): Target {
  return {
    base: replying ? callerTn(focuses) : sharedTn(focuses),
    adds: [['armour', seventhSeaGame.armor(foe)], ...(striker ? [unskilled(striker['first-strike'])] : [])],
  };
}

export function attackRoll(sheet: Swordsman): Roll {
  const sources = [
    traitDice('Finesse', sheet.finesse, 'finesse'),
    rolledDice('Attack', sheet.attack, 'attack'),
  ];
  return roll(sheet, 'attack', [...sources, ...sheetBonus(sheet, 'attack')], sheet.attack > 0);
}

export function defenceKnack(sheet: Swordsman): 'parry' | 'footwork' {
  return sheet.parry > sheet.footwork ? 'parry' : 'footwork';
}

export function attackTarget(attacker: Swordsman, foe: Swordsman): Target {
  return {
    base: 5 + 5 * foe[defenceKnack(foe)],
    adds: [['armour', seventhSeaGame.armor(foe)], unskilled(attacker.attack)],
  };
}

export function defenceRoll(sheet: Swordsman): Roll {
  const knack = defenceKnack(sheet);
  const sources = [
    traitDice('Wits', sheet.wits, 'wits'),
    rolledDice(knack === 'parry' ? 'Parry' : 'Footwork', sheet[knack], knack),
  ];
  return roll(sheet, 'active defence', sources, sheet[knack] > 0);
}

export function defenceTarget(sheet: Swordsman, attackTotal: number): Target {
  return { base: attackTotal, adds: [unskilled(sheet[defenceKnack(sheet)])] };
}

/** In the iaijutsu exchange, `raises` counts those of both duelists. */
export function damageRoll(sheet: Swordsman, focuses: number, raises: number): Roll {
  return roll(sheet, 'damage', [
    katanaDice(sheet),
    rolledDice('Brawn', sheet.brawn, 'brawn'),
    ...modifier(focusesIn(focuses), pool(focuses, 0)),
    ...declaredDice(count(raises, 'Raise'), pool(raises, 0)),
    ...sheetBonus(sheet, 'damage'),
  ]);
}

export function woundCheckRoll(sheet: Swordsman): Roll {
  return { id: 'Wound Check', sources: [traitDice('Brawn', sheet.brawn, 'brawn')], explodes: 10 };
}

export function actionDice(sheet: Swordsman): Roll {
  const sources = [traitDice('Panache', sheet.panache, 'panache')];
  return { id: 'initiative', sources, explodes: null, remarks: ['each face is a phase to act in'] };
}
