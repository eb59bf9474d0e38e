import { capitalised } from '../../common/words.ts';
import { other, SEATS, type Seat } from '../../game/index.ts';
import { amount, type IGNORABLE, stateOf } from './counters.ts';
import { type Context, RINGS, type Ring } from './sheet.ts';

export type Ailment = (typeof IGNORABLE)[number];

export function isCompromised(duel: Context, seat: Seat): boolean {
  return duel.level(seat, 'strife').from > duel.sheets[seat].composure;
}

export function hasAilment(duel: Context, seat: Seat, ailment: Ailment): boolean {
  switch (ailment) {
    case 'Compromised':
      return isCompromised(duel, seat);
    case 'Incapacitated':
      return duel.level(seat, 'fatigue').id === 'incapacitated';
    case 'Bleeding':
      return amount(duel, seat, 'bleeding') > 0;
    case 'Wounded':
      return RINGS.some((ring) => stateOf(duel, seat, `${ring}-wound`) !== 'none');
  }
}

export function ignores(duel: Context, seat: Seat, ailment: Ailment): boolean {
  return stateOf(duel, seat, 'ignoring') === ailment || stateOf(duel, seat, 'ignoring-fading') === ailment;
}

export function suffers(duel: Context, seat: Seat, ailment: Ailment): boolean {
  return hasAilment(duel, seat, ailment) && !ignores(duel, seat, ailment);
}

export function ringOf(duel: Context, seat: Seat): Ring {
  const stance = stateOf(duel, seat, 'in-stance');
  return stance === 'none' ? 'void' : stance;
}

export function lowerHonor(duel: Context): Seat {
  return amount(duel, 'a', 'lower-honor') ? 'a' : 'b';
}

/** What criticals have done, which outlasts the duel. */
export function injuriesOf(duel: Context, seat: Seat): string[] {
  const [scar, dying] = [stateOf(duel, seat, 'scar'), stateOf(duel, seat, 'dying')];
  return [
    ...RINGS.flatMap((ring) => {
      const wound = stateOf(duel, seat, `${ring}-wound`);
      return wound === 'none' ? [] : `${capitalised(wound)}ly Wounded (${capitalised(ring)})`;
    }),
    ...(hasAilment(duel, seat, 'Bleeding') ? ['Bleeding'] : []),
    ...(scar === 'none' ? [] : [scar]),
    ...(dying === 'no' ? [] : [`Dying (${dying})`]),
  ];
}

export function conditions(duel: Context, seat: Seat): string[] {
  return [
    ...(['Compromised', 'Incapacitated'] as const).filter((each) => hasAilment(duel, seat, each)),
    ...injuriesOf(duel, seat),
    ...(['blade', 'clothes'] as const).flatMap((thing) => {
      const state = stateOf(duel, seat, thing);
      return state === 'whole'
        ? []
        : `${thing === 'clothes' && duel.sheets[seat].armor ? 'armour' : thing} ${state}`;
    }),
    ...(stateOf(duel, seat, 'balance') === 'steady' ? [] : ['off balance']),
  ];
}

/** In the tournament form, each has one attack. */
export function hasCut(duel: Context, seat: Seat): boolean {
  return duel.options.includes('one-cut') && amount(duel, seat, 'has-cut') > 0;
}

/** Once the attack in hand is over, so is the duel. */
export function isLastAttack(duel: Context): boolean {
  return (
    SEATS.every((seat) => hasCut(duel, seat)) && SEATS.every((seat) => stateOf(duel, seat, 'held') === 'none')
  );
}

export function mayBeFinished(duel: Context, seat: Seat): boolean {
  return !hasCut(duel, other(seat)) && stateOf(duel, seat, 'finishing') === 'to-come';
}
