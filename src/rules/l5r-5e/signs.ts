import { chanceToReach } from '../../dice/keeping.ts';
import {
  type AmountReader,
  type Feature,
  marksPassed,
  other,
  SEATS,
  type Seat,
  type Sign,
  targetOf,
} from '../../game/index.ts';
import { bestRing } from './choices.ts';
import { lowerHonor } from './conditions.ts';
import { amount, stateOf } from './counters.ts';
import { attacksOpen, type CheckPurpose, initiativeOf, OBJECTIVE, rollOf } from './formulas.ts';
import type { Bushi, Context, Ring } from './sheet.ts';

const EITHER_WAY = [-6, -4, -3, -2, -1, 1, 2, 3, 4, 6];

function chanceOf(duel: Context, seat: Seat, aim: CheckPurpose, more: number, ring?: Ring): number {
  const roll = rollOf(duel, seat, aim, false, ring);
  return chanceToReach(roll.pool, targetOf(roll) + more, roll.stakes.strife === 'barred');
}

function chanceToHit(duel: Context, seat: Seat, isFinishing: boolean, ring?: Ring): number {
  const chances = attacksOpen(duel, seat, isFinishing, ring).map((attack) =>
    chanceOf(duel, seat, { for: 'attack', attack, isFinishing }, 0, ring),
  );
  return Math.max(0, ...chances);
}

function roomOf(duel: Context, seat: Seat, exactly: AmountReader): number {
  return duel.sheets[seat].composure - exactly(seat, 'strife');
}

/** The strife that a duelist will still have room for when the next bids are made. */
function roomToBid(duel: Context, seat: Seat, exactly: AmountReader): number {
  const staredown = stateOf(duel, seat, 'part') === 'bids' ? 0 : amount(duel, seat, 'round') + 1;
  return roomOf(duel, seat, exactly) - staredown;
}

const nerve: Sign<Bushi> = {
  read(duel, seat, exactly) {
    if (stateOf(duel, seat, 'finishing') !== 'to-come') return [];
    const [room, round] = [roomOf(duel, seat, exactly), amount(duel, seat, 'round')];
    const spare = room - (round + 1);
    return [
      ...marksPassed('room before a blow', room - 6, [-6, -5, -4, -3, -2, -1]),
      ...marksPassed('room after a staredown', spare - 4, [-5, -4, -3, -2, -1]),
      ...marksPassed('room after two', spare - (round + 2) - 2, [-3, -2, -1]),
    ];
  },
};

const race: Sign<Bushi> = {
  compares: true,
  read(duel, seat, exactly) {
    const lead = (of: (each: Seat) => number): number => of(seat) - of(other(seat));
    const ahead = (by: number): number =>
      lowerHonor(duel) === seat ? by + Number(by >= 0) : by - Number(by <= 0);
    const initiative = lead((each) => initiativeOf(duel, each));
    const safeBid = (each: Seat): number =>
      Math.max(0, Math.min(duel.sheets[each].focus, roomToBid(duel, each, exactly)));
    return [
      ...marksPassed('initiative', ahead(initiative), EITHER_WAY),
      ...marksPassed('initiative by safe bids', ahead(initiative + lead(safeBid)), [-4, -2, -1, 1, 2, 4]),
      ...marksPassed(
        'more room',
        lead((each) => roomOf(duel, each, exactly)),
        [-4, -2, -1, 1, 2, 4],
      ),
    ];
  },
};

const points: Sign<Bushi> = {
  compares: true,
  read(duel, seat) {
    const isLast =
      duel.options.includes('one-cut') || SEATS.some((each) => amount(duel, each, 'met-objective'));
    const lead = amount(duel, seat, 'score') - amount(duel, other(seat), 'score');
    return marksPassed(isLast ? 'last lead' : 'lead', lead, [-17, -13, -9, ...EITHER_WAY, 9, 13, 17]);
  },
};

const threat: Sign<Bushi> = {
  read(duel, seat) {
    const isOwed = stateOf(duel, other(seat), 'finishing') !== 'spent';
    return [
      ['chance of a blow', isOwed ? chanceToHit(duel, seat, true) : 0],
      ['chance of a hit', chanceToHit(duel, seat, false, bestRing(duel, seat))],
    ];
  },
};

const peril: Sign<Bushi> = {
  read(duel, seat): Feature[] {
    const severity = amount(duel, seat, 'severity');
    if (!severity) return [];
    const over = severity - OBJECTIVE[duel.terms];
    const escapes =
      duel.terms === 'touch' ? 0 : chanceOf(duel, seat, { for: 'Fitness', isPierced: false }, over);
    const lost = over < 0 ? 0 : 1 - escapes;
    return [
      [`chance of the objective, by a blow ${stateOf(duel, other(seat), 'blow')}`, lost],
      ...marksPassed('over the objective', over + 1, [1, 2, 3, 4, 6]),
    ];
  },
};

export const SIGNS: readonly Sign<Bushi>[] = [nerve, race, points, threat, peril];
