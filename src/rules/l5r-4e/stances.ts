import type { Counter, Gauge, Next, RollContext, Seat } from '../../game/index.ts';
import { assign, deedOf, eachAmount, matters, oneOf, other } from '../../game/index.ts';
import { gauge } from '../common/wording.ts';
import type { Context } from '../l5r/sheet.ts';

/** A duel starts with both in Center Stance. */
export const STANCES = {
  center: 'Center',
  attack: 'Attack',
  'full-attack': 'Full Attack',
  defense: 'Defense',
  'full-defense': 'Full Defense',
} as const;

export type Stance = keyof typeof STANCES;

const IDS = Object.keys(STANCES) as Stance[];

/** It holds from a duelist's turn until his next. */
export const STANCE: Counter = { key: 'stance', ...oneOf(IDS), seenBy: 'everyone' };
/** What a roll in Full Defense adds to Armor TN. */
export const FULL_DEFENSE: Counter = { key: 'full-defense', ...eachAmount(50), seenBy: 'everyone' };
export const PRONE: Counter = { key: 'prone', ...eachAmount(1), seenBy: 'everyone' };
export const DISARMED: Counter = { key: 'disarmed', ...eachAmount(1), seenBy: 'everyone' };

const CENTER_BONUS_STATES = ['none', 'spent', 'held'] as const;

/** In the round after Center Stance, whether its bonus is still to be used. */
export const CENTER_BONUS: Counter = {
  key: 'poise',
  ...oneOf(CENTER_BONUS_STATES),
  seenBy: 'everyone',
  lastsARound: true,
};

/** Center Stance has put this duelist's initiative up for the round, and not the other's too. */
export const HASTENED: Counter = { ...PRONE, key: 'hastened', lastsARound: true };

export function stanceOf(duel: Context, seat: Seat, at?: RollContext): Stance {
  return (at?.stances?.[seat] ??
    (duel.stage === 'fight' ? duel.level(seat, STANCE.key).id : 'center')) as Stance;
}

export function takeStance(seat: Seat, stance: Stance, next: Next): Next {
  return assign(seat, STANCE.key, IDS.indexOf(stance), next);
}

export function centerBonusOf(duel: Context, seat: Seat): (typeof CENTER_BONUS_STATES)[number] {
  return CENTER_BONUS_STATES[duel.level(seat, CENTER_BONUS.key).from] ?? 'none';
}

export function holdCenterBonus(seat: Seat, next: Next): Next {
  return assign(seat, CENTER_BONUS.key, CENTER_BONUS_STATES.indexOf('held'), next);
}

/** Once the bonus is used, the round is like any other, unless an effect waits on Center Stance. */
export function spendCenterBonus(duel: Context, seat: Seat, next: Next): Next {
  return assign(
    seat,
    CENTER_BONUS.key,
    CENTER_BONUS_STATES.indexOf(matters(duel, seat, 'after-center') ? 'spent' : 'none'),
    next,
  );
}

export function has(duel: Context, seat: Seat, { key }: Counter): boolean {
  return duel.level(seat, key).from > 0;
}

const CONDITIONS = [
  ['stun', 'Stunned'],
  ['daze', 'Dazed'],
  ['fatigue', 'Fatigued'],
] as const;

/** The foe's effect that has a duelist in this condition, if one has. */
export function sufferedBy(
  duel: Context,
  seat: Seat,
  condition: (typeof CONDITIONS)[number][0],
): string | undefined {
  const effect = deedOf(duel, other(seat), condition);
  return effect && !deedOf(duel, seat, 'shed-conditions') ? effect.name : undefined;
}

export function stancesOpenTo(duel: Context, seat: Seat): Stance[] {
  const [isProne, isDazed] = [has(duel, seat, PRONE), sufferedBy(duel, seat, 'daze') !== undefined];
  const isBarred: Record<Stance, unknown> = {
    attack: isDazed,
    'full-attack': isProne || isDazed || sufferedBy(duel, seat, 'fatigue'),
    defense: false,
    'full-defense': isProne,
    center: isProne || isDazed,
  };
  return (Object.keys(isBarred) as Stance[]).filter((stance) => !isBarred[stance]);
}

/** How a duelist stands, for a table to show. */
export function posture(duel: Context, seat: Seat): Gauge[] {
  const bonus = duel.level(seat, FULL_DEFENSE.key).from;
  const suffered = CONDITIONS.flatMap(([deed, name]) => (sufferedBy(duel, seat, deed) ? name : []));
  return [
    ...(duel.round && duel.initiative
      ? [gauge('Stance', `${STANCES[stanceOf(duel, seat)]}${bonus ? ` +${bonus}` : ''}`)]
      : []),
    ...(has(duel, seat, PRONE) ? [gauge('Footing', 'Prone')] : []),
    ...(has(duel, seat, DISARMED) ? [gauge('Sword', 'dropped')] : []),
    ...(suffered.length ? [gauge('Condition', suffered.join(', '))] : []),
  ];
}
