import { capitalised, count } from '../../common/words.ts';
import { addPools, type Pool, pool } from '../../dice/pool.ts';
import type {
  Adjustment,
  Attempt,
  Declaration,
  PoolSource,
  Roll,
  RollContext,
  Seat,
  Subject,
  Target,
} from '../../game/index.ts';
import {
  askedPool,
  deedOf,
  effectsOn,
  isWith,
  modifier,
  numberOf,
  oneOrMore,
  other,
  PLAINLY,
  RAISE,
  rolledDice,
  rollWithEffects,
  tnOf,
  traitDice,
} from '../../game/index.ts';
import { ownTn } from '../common/rolls.ts';
import type { Blow } from '../common/wording.ts';
import { earthRoll, fightFigures, iaijutsuWith, skillRoll, voidDice } from '../l5r/formulas.ts';
import type { Context, Samurai, Trait } from '../l5r/sheet.ts';
import { CENTER_ON_DAMAGE, ON_INITIATIVE } from '../l5r/tactics.ts';
import { armorPenalty, armorTn, bareTn } from './armor.ts';
import { maneuverRaises, maneuverRemarks } from './maneuvers.ts';
import { centerBonusOf, has, PRONE, type Stance, stanceOf, sufferedBy } from './stances.ts';
import { woundPenalty } from './wounds.ts';

/** The lead in Assessment that earns a bonus on Focus. */
export const EDGE = 10;
const EDGE_BONUS = pool(1, 1);
const FATIGUE = 5;
const DAZE = pool(-3, 0);

type Skill = 'iaijutsu' | 'kenjutsu' | 'defense';

/** A skill's rank for one roll. An unskilled roll allows no Raises, not even free ones. */
export function skillFor(duel: Context, seat: Seat, at: RollContext): number {
  return (
    duel.sheets[seat][at.skill as Skill] || Number(deedOf(duel, seat, 'count-as-trained', at) !== undefined)
  );
}

function skilled(
  duel: Context,
  seat: Seat,
  id: string,
  trait: Trait | 'void',
  extras: readonly PoolSource[],
  at: RollContext,
): Roll {
  return skillRoll(
    duel.sheets[seat],
    id,
    at.skill as Skill,
    trait,
    extras.concat(voidDice(duel, seat, at), dazed(duel, seat)),
    skillFor(duel, seat, at),
  );
}

function dazed(duel: Context, seat: Seat): PoolSource[] {
  const effect = sufferedBy(duel, seat, 'daze');
  return effect ? modifier(`Dazed by ${effect}`, DAZE) : [];
}

/** All that makes a duelist's own rolls harder. It also comes off a total that is compared with another. */
function hindrances(
  duel: Context,
  seat: Seat,
  at: RollContext,
  mayRaise: boolean,
  wounds?: string,
): Adjustment[] {
  const parts = woundPenalty(duel, seat, at, wounds).concat(ownTn(duel, seat, at, mayRaise));
  const fatigue = deedOf(duel, other(seat), 'fatigue');
  // It spares the roll of a Ring.
  if (!fatigue || !at.skill) return parts;
  const shed = deedOf(duel, seat, 'shed-conditions', at);
  return parts.concat([[`Fatigued by ${fatigue.name}`, FATIGUE]], shed ? [[shed.name, -FATIGUE]] : []);
}

function initiativeRoll({ reflexes, rank }: Samurai): Roll {
  const sources = [traitDice('Reflexes', reflexes, 'reflexes'), rolledDice('Insight Rank', rank, 'rank')];
  return { id: 'initiative', sources, explodes: 10 };
}

export function initiativeOf(duel: Context, seat: Seat): Attempt {
  return { seat, roll: rollWithEffects(duel, seat, 'initiative', initiativeRoll(duel.sheets[seat])) };
}

export function figures(sheet: Samurai): Partial<Record<Subject, Pool>> {
  return {
    'armor-tn': pool(0, 0, bareTn(sheet)),
    reduction: pool(0, 0),
    initiative: askedPool(initiativeRoll(sheet)),
    assess: iaijutsuWith(sheet, 'awareness'),
    focus: iaijutsuWith(sheet, 'void'),
    strike: iaijutsuWith(sheet, 'reflexes'),
    ...fightFigures(sheet),
  };
}

/** Assessment and Focus are both rolled in Center Stance. A Void point that goes on initiative adds nothing to them. */
export function centered(by: Seat, declared: Declaration = PLAINLY, edge?: boolean): RollContext {
  const { raises, point, invokes } = declared;
  return { by, skill: 'iaijutsu', raises, point: point && !isWith(declared, ON_INITIATIVE), invokes, edge };
}

export function assessmentTarget(duel: Context, seat: Seat, at: RollContext, foeRank: number): Target {
  return { base: 10 + 5 * foeRank, adds: hindrances(duel, seat, at, skillFor(duel, seat, at) > 0) };
}

export function assessmentOf(duel: Context, seat: Seat, declared: Declaration): Attempt {
  const { raises } = declared;
  const at = centered(seat, declared);
  const target = assessmentTarget(duel, seat, at, duel.sheets[other(seat)].rank);
  const atOnce = deedOf(duel, seat, 'center-in-fight');
  return {
    seat,
    roll: rollWithEffects(
      duel,
      seat,
      'assess',
      skilled(
        duel,
        seat,
        'Assessment',
        'awareness',
        atOnce ? centerBonus(duel, seat, `Center Stance, by ${atOnce.name}`) : [],
        at,
      ),
      {
        tn: tnOf(target, raises),
        ...at,
      },
    ),
    target,
    raises,
    handicap: hindrances(duel, seat, at, false),
    forgivenBy: deedOf(duel, seat, 'forgive-raises', at)?.name,
    secretTn: true,
  };
}

export const CENTER_ONCE = 'center-once';

export function centerBonus(duel: Context, seat: Seat, label: string = 'Center Stance'): PoolSource[] {
  return modifier(label, pool(1, 1, duel.sheets[seat].void), 'void');
}

/** Whether Center Stance's bonus is there for this roll. In the fight it goes to one roll of the round after. */
export function hasCenterFor(duel: Context, seat: Seat, roll: 'focus' | Blow, at: RollContext): boolean {
  if (roll === 'attack')
    return (
      centerBonusOf(duel, seat) === 'held' ||
      (stanceOf(duel, seat, at) === 'center' && deedOf(duel, seat, 'center-in-fight') !== undefined)
    );
  return (
    !duel.options.includes(CENTER_ONCE) ||
    (deedOf(duel, seat, 'center-on-strike', at) !== undefined) === (roll === 'strike')
  );
}

function centerStance(duel: Context, seat: Seat, roll: 'focus' | Blow, at: RollContext): PoolSource[] {
  return hasCenterFor(duel, seat, roll, at) && !isWith(at, CENTER_ON_DAMAGE) ? centerBonus(duel, seat) : [];
}

export function edgeBonus(duel: Context, seat: Seat): Pool {
  const effects = effectsOn(duel, seat, 'focus', centered(seat, PLAINLY, true));
  return addPools([
    EDGE_BONUS,
    ...effects.flatMap(({ when, add, again }) => (oneOrMore(when).includes('edge') && !again && add) || []),
  ]);
}

export function focusOf(duel: Context, seat: Seat, earnedEdge: boolean, declared: Declaration): Attempt {
  const always = deedOf(duel, seat, 'keep-edge');
  const edge = earnedEdge || always !== undefined;
  const at = centered(seat, declared, edge);
  const extras = centerStance(duel, seat, 'focus', at).concat(
    edge ? modifier(earnedEdge ? 'Assessment' : (always?.name ?? ''), EDGE_BONUS) : [],
  );
  return {
    seat,
    roll: rollWithEffects(duel, seat, 'focus', skilled(duel, seat, 'Focus', 'void', extras, at), at),
    handicap: hindrances(duel, seat, at, false),
  };
}

/** The lead in Focus that strikes first. Each further one is a free Raise. */
export function focusMargin(duel: Context, seat: Seat): number {
  return Math.max(1, numberOf(duel, seat, 'focus-margin', RAISE));
}

/** A cut that is about to be made. */
export interface Cut {
  readonly seat: Seat;
  readonly blow: Blow;
  /** How many have already been made in this turn. */
  readonly cuts?: number;
  /** Those won by the Focus roll. Each takes 5 off the TN, and allows one more Raise. */
  readonly freeRaises?: number;
}

/** `stance` is for one that is being declared with the cut. */
export function cutBy(
  { seat: by, blow, cuts = 0, freeRaises }: Cut,
  { raises, point, invokes, tactics }: Declaration = PLAINLY,
  stance?: Stance,
): RollContext & { readonly by: Seat } {
  const skill = blow === 'strike' ? 'iaijutsu' : 'kenjutsu';
  return {
    by,
    skill,
    cuts,
    raises,
    freeRaises,
    point,
    invokes,
    tactics,
    stances: stance && { [by]: stance },
  };
}

/** A strike or an attack, against the foe's Armor TN. */
export function blowOf(duel: Context, cut: Cut, declared: Declaration = PLAINLY, stance?: Stance): Attempt {
  const { seat, blow, freeRaises = 0 } = cut;
  const at = cutBy(cut, declared, stance);
  const raises = declared.raises + maneuverRaises(duel, seat, at);
  const mayRaise = skillFor(duel, seat, at) > 0;
  const { base, adds = [] } = armorTn(duel, other(seat), at);
  const target = {
    base,
    adds: adds.concat(
      hindrances(duel, seat, at, mayRaise, 'own wounds'),
      armorPenalty(duel, seat, at),
      mayRaise && freeRaises ? [[count(freeRaises, 'free Raise'), -RAISE * freeRaises, true]] : [],
    ),
  };
  const extras = centerStance(duel, seat, blow, at).concat(
    stanceOf(duel, seat, at) === 'full-attack' ? modifier('Full Attack', pool(2, 1)) : [],
    has(duel, seat, PRONE) ? modifier('Prone', pool(-2, 0)) : [],
  );
  const plain = skilled(duel, seat, blow, blow === 'strike' ? 'reflexes' : 'agility', extras, at);
  const remarks = maneuverRemarks(duel, seat, at);
  const roll = remarks.length ? { ...plain, remarks: [...(plain.remarks ?? []), ...remarks] } : plain;
  return {
    seat,
    roll: rollWithEffects(duel, seat, blow, roll, { tn: tnOf(target, raises), ...at }),
    target,
    raises,
    forgivenBy: deedOf(duel, seat, 'forgive-raises', at)?.name,
  };
}

/** The roll of Full Defense, and what comes off its total. */
export function defenseOf(duel: Context, seat: Seat, point: boolean): Attempt {
  const at = { by: seat, skill: 'defense', point, stances: { [seat]: 'full-defense' } };
  const roll = skilled(duel, seat, 'Full Defense', 'reflexes', centerStance(duel, seat, 'attack', at), at);
  const handicap = hindrances(duel, seat, at, false).concat(armorPenalty(duel, seat, at));
  return { seat, roll: rollWithEffects(duel, seat, 'defence', roll, at), handicap };
}

/** One side of a contest in a Trait, or in a skill with a Trait or Ring, such as `kenjutsu/fire`. */
export function contestedRoll(
  duel: Context,
  seat: Seat,
  written: string,
  { point, invokes }: Declaration,
  tactic?: string,
): Attempt {
  const [trait = '', skill] = written.split('/').reverse();
  const rankOf = (name: string): number => duel.rules.game.ranks[name]?.(duel.sheets[seat]) ?? 0;
  const at = { by: seat, skill: skill ?? trait, point, invokes, tactics: tactic ? [tactic] : undefined };
  const sources = [
    { ...traitDice(capitalised(trait), rankOf(trait), trait), ...(skill && { shows: undefined }) },
    ...(skill ? modifier(capitalised(skill), pool(rankOf(skill), 0)) : []),
    ...voidDice(duel, seat, at),
    ...dazed(duel, seat),
  ];
  const handicap = hindrances(duel, seat, at, false);
  if (skill)
    return { seat, roll: { id: 'contested roll', sources, explodes: rankOf(skill) ? 10 : null }, handicap };
  return {
    seat,
    roll: rollWithEffects(duel, seat, 'trait', { id: 'Strength roll', sources, explodes: 10 }, at),
    handicap,
  };
}

export function earthOf(duel: Context, seat: Seat, tn: number, against: string): Attempt {
  const at = { by: seat };
  const target = { base: tn, adds: hindrances(duel, seat, at, false) };
  const roll = { remarks: [`to shake off ${against}`], ...earthRoll(duel.sheets[seat]) };
  return { seat, roll: rollWithEffects(duel, seat, 'trait', roll, at), target };
}
