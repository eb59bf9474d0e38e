import { chanceToReach } from '../../dice/keeping.ts';
import { countersOf, type Feature, marksPassed, other, SEATS, type Seat, statOf } from '../../game/index.ts';
import type { Matchup } from '../matchup.ts';
import type { BoardSlot } from './board.ts';
import { SearchChoice, SearchRoll, type SearchSealed } from './nodes.ts';

// What a fitted value is given of a position, from one duelist's side. All of it comes from what the rules declare.

/** Ranks and amounts are divided by this, to be near 1. */
const SCALE = 4;
const STEPS = [1, 2, 3, 5, 7, 9, 12, 16];
const ROOM = [1, 2, 3, 4, 5, 6, 7, 8, 10, 12];

export function whose(seat: Seat, viewer: Seat): string {
  return seat === viewer ? 'own' : 'foe';
}

export function featuresOfDuel({ rules, terms, options, sheets, effects }: Matchup, viewer: Seat): Feature[] {
  const counted = countersOf(rules).map(({ key }) => key);
  const keys = [...rules.uses(options).filter((key) => !counted.includes(key)), 'armor'];
  return [
    ...['always', terms, ...options].map((name): Feature => [name, 1]),
    ...SEATS.flatMap((seat): Feature[] => {
      const [sheet, own] = [sheets[seat], whose(seat, viewer)];
      return [
        ...keys.map((key): Feature => [`${own} ${key}`, statOf(sheet, key) / SCALE]),
        ...effects[seat].flatMap(({ name }): Feature[] => [
          [`${own} ${name}`, 1],
          [`${own} ${name} by rank`, statOf(sheet, 'rank') / SCALE],
        ]),
      ];
    }),
  ];
}

export function featuresOfCounter(
  { sheets }: Matchup,
  slot: BoardSlot,
  amount: number,
  viewer: Seat,
): Feature[] {
  const { seat, counter, levels, indexes, min, max } = slot;
  const name = counter.isShared ? counter.key : `${whose(seat, viewer)} ${counter.key}`;
  const { id = '0' } = levels[indexes[amount - min] ?? 0] ?? {};
  if (levels.length > max - min && Number.isNaN(Number(id))) {
    // A state that is named for a stat, as a stance is for its ring, brings that stat to bear.
    const rank: Feature[] = id in sheets[seat] ? [[`${name}'s rank`, statOf(sheets[seat], id) / SCALE]] : [];
    return amount ? [[`${name} ${id}`, 1], ...rank] : [];
  }
  const limit = levels.find(({ label }) => label)?.from;
  const marks = limit
    ? ROOM.flatMap((room) => (limit - amount < room ? `${name} room < ${room}` : []))
    : STEPS.flatMap((step) => (amount >= step && max > 1 ? `${name} ≥ ${step}` : []));
  const size = max > 1 ? Math.min(amount, (limit ?? amount) + SCALE) / SCALE : amount;
  return [...(amount ? [[name, size] as const] : []), ...marks.map((mark): Feature => [mark, 1])];
}

export function featuresOfStep(node: SearchChoice | SearchSealed | SearchRoll, viewer: Seat): Feature[] {
  const features: Feature[] = [];
  const add = (name: string, value: unknown, depth: number): void => {
    if (typeof value === 'number') {
      features.push([name, 1]);
      features.push([`${name} ×`, value / SCALE], ...marksPassed(name, value, [1, 2, 3]));
    } else if (typeof value === 'string')
      features.push([`${name} ${value === viewer ? 'own' : value === other(viewer) ? 'foe' : value}`, 1]);
    else if (value === true) features.push([name, 1]);
    else if (value && depth < 3)
      for (const [key, inner] of Object.entries(value)) add(`${name}.${key}`, inner, depth + 1);
  };
  add('', node.phase, 0);
  if (node instanceof SearchChoice)
    for (const word of new Set(
      node.ways.flatMap(({ offered }) => offered.id.match(/(?<![-\w])[a-z]+/g) ?? []),
    ))
      features.push([`offers ${word}`, 1]);
  if (node instanceof SearchRoll) {
    const { id, pool, stakes } = node.roll;
    const chanceAt = (more: number): number =>
      chanceToReach(pool, node.tn + more, stakes.strife === 'barred');
    add(id, { ...pool, tn: node.tn, strife: stakes.strife }, 0);
    for (const more of [0, 1, 2]) features.push([`${id} chance +${more}`, chanceAt(more)]);
  }
  return features;
}
