import { range } from '../../common/lists.ts';
import { facesOfKind, marksOn } from '../../dice/symbols.ts';
import {
  assign,
  type Counter,
  eachAmount,
  type Level,
  type Next,
  oneOf,
  onSheet,
  type Seat,
  type Wounds,
} from '../../game/index.ts';
import { LION } from './abilities.ts';
import { type Bushi, type Context, HIGHEST_INITIATIVE, RINGS, STATS } from './sheet.ts';

export const LAST_ROUND = 20;

const RING_OR_NONE = ['none', ...RINGS] as const;
const WOUND = ['none', 'light', 'severe'] as const;
const DAMAGE = ['whole', 'damaged', 'destroyed'] as const;
export const IGNORABLE = ['Compromised', 'Incapacitated', 'Bleeding', 'Wounded'] as const;
const IGNORED = ['nothing', ...IGNORABLE] as const;

/** Each starts in its first state. One that ends in `-fading` holds what will lapse when its owner's present turn ends. */
const STATES = {
  'in-stance': RING_OR_NONE,
  grip: ['sheathed', 'one-handed', 'two-handed'],
  turn: ['over', 'second', 'first', 'acting', 'attacked', 'supported', 'finished'],
  // The Finishing Blow that falls on this duelist.
  finishing: ['to-come', 'due', 'spent'],
  // The one that this duelist is making. A `paired` one has another due after it.
  blow: ['none', 'alone', 'paired'],
  // An attack of this duelist's that one has interrupted.
  held: ['none', 'strike', 'crossing', 'rising', 'heartpiercing', 'no-thought'],
  barred: RING_OR_NONE,
  'air-wound': WOUND,
  'earth-wound': WOUND,
  'fire-wound': WOUND,
  'water-wound': WOUND,
  'void-wound': WOUND,
  scar: ['none', 'scarred', 'maimed'],
  dying: ['no', '3 rounds', '1 round'],
  blade: DAMAGE,
  clothes: DAMAGE,
  balance: ['steady', 'recovering', 'off'],
  centered: ['none', 'melee', 'fitness'],
  attuned: RING_OR_NONE,
  ignoring: IGNORED,
  'ignoring-fading': IGNORED,
  part: ['between', 'bids', 'turns'],
} as const;

const FLAGS = [
  ...(['lower-honor', 'unmasked', 'predicting', 'bleeding', 'met-objective', 'has-cut', 'felled'] as const),
  ...(['crane-used', 'crab-used', 'dragon-used', 'phoenix-used', 'no-thought-used', 'anxiety-used'] as const),
  ...(['trapping', 'off-hand', 'off-hand-fading', 'gifted', 'menacing'] as const),
  ...(['struck', 'decided', 'scored', 'parried'] as const),
];

const MOST = {
  round: LAST_ROUND,
  // Of the critical in hand on this duelist, and the worst that he has inflicted.
  severity: 99,
  worst: 99,
  ...{ 'held-successes': 40, 'held-opportunities': 20, 'held-strife': 20 },
  ...{ 'as-fire': 20, 'as-fire-fading': 20, 'as-water': 20, 'as-water-fading': 20, 'as-earth': 20 },
  ...{ braced: 20, pressing: 20 },
};

const SHARED: readonly string[] = ['part', 'round', 'struck', 'decided', 'scored'];

/** The faces that Center can set by, the best first. */
export const RESERVABLE = ['X', 'SO', 'S', 'Xt', 'St', 'O'].flatMap((marks) =>
  facesOfKind('skill').flatMap(({ kind, face }) =>
    marksOn({ kind, face }) === marks ? { die: { kind, face }, key: `reserved-${marks}` as const } : [],
  ),
);

type States = typeof STATES;
export type StateOf<Key extends keyof States> = States[Key][number];
export type NumberKey =
  (typeof FLAGS)[number] | keyof typeof MOST | 'score' | 'edge' | 'held-mood' | `reserved-${string}`;

function aboveHalf(limit: number): number {
  return Math.floor(limit / 2) + 1;
}

export const FATIGUE: Wounds<Bushi> = {
  ...onSheet(STATS, 'fatigue', 'owner'),
  isReckoned: true,
  levels: ({ endurance }) =>
    [
      { id: 'fresh', from: 0 },
      { id: 'above-half', from: aboveHalf(endurance) },
      { id: 'incapacitated', from: endurance + 1, label: 'Incapacitated' },
    ].map((level) => ({ ...level, fights: true, dead: false })),
};

const STRIFE: Counter<Bushi> = {
  ...onSheet(STATS, 'strife', 'owner'),
  isReckoned: true,
  levels({ composure, rank }, effects) {
    // A Lion can shed only the strife that he has.
    const few = effects.some(({ name }) => name === LION) ? range(1, rank) : [];
    return [...new Set([0, ...few, aboveHalf(composure), composure + 1])]
      .sort((x, y) => x - y)
      .map((from): Level => ({ id: `${from}`, from, ...(from > composure && { label: 'Compromised' }) }));
  },
};

const OPEN = [
  ...Object.entries(STATES).map(([key, ids]) => ({ key, ...oneOf(ids) })),
  ...FLAGS.map((key) => ({ key, ...eachAmount(1) })),
  ...Object.entries(MOST).map(([key, most]) => ({ key, ...eachAmount(most) })),
  { key: 'score', ...eachAmount(400, -2) },
  { key: 'held-mood', ...eachAmount(3, -3) },
];

export const COUNTERS: readonly Counter<Bushi>[] = [
  onSheet(STATS, 'void-points', 'owner'),
  STRIFE,
  // How far a duelist's initiative is above his Focus.
  { key: 'edge', ...eachAmount(HIGHEST_INITIATIVE, -30), seenBy: 'owner', isReckoned: true },
  ...RESERVABLE.map(({ key }): Counter => ({ key, ...eachAmount(6), seenBy: 'owner' })),
  ...OPEN.map(
    (counter): Counter => ({ ...counter, seenBy: 'everyone', isShared: SHARED.includes(counter.key) }),
  ),
];

export function stateOf<Key extends keyof States>(duel: Context, seat: Seat, key: Key): StateOf<Key> {
  return duel.level(seat, key).id as StateOf<Key>;
}

export function become<Key extends keyof States>(
  seat: Seat,
  key: Key,
  state: StateOf<Key>,
  next: Next,
): Next {
  return assign(seat, key, (STATES[key] as readonly string[]).indexOf(state), next);
}

export function amount(duel: Context, seat: Seat, key: NumberKey): number {
  return duel.level(seat, key).from;
}

export function mark(seat: Seat, key: (typeof FLAGS)[number], next: Next): Next {
  return assign(seat, key, 1, next);
}

/** Puts these back as they started. */
export function cleared(
  duel: Context,
  seat: Seat,
  keys: readonly (NumberKey | keyof States)[],
  next: Next,
): Next {
  return keys.reduce((rest, key) => (duel.level(seat, key).from ? assign(seat, key, 0, rest) : rest), next);
}

const FADING = ['as-fire', 'as-water', 'off-hand', 'ignoring'] as const;

/** For what lasts until the end of its owner's next turn. */
export function lasting(duel: Context, seat: Seat, key: 'as-fire' | 'as-water' | 'off-hand'): number {
  return amount(duel, seat, key) + amount(duel, seat, `${key}-fading`);
}

export function atTurnStart(duel: Context, seat: Seat, next: Next): Next {
  const lapsed = cleared(
    duel,
    seat,
    ['predicting', 'as-earth', 'braced', 'pressing', 'menacing', ...FADING],
    next,
  );
  return FADING.reduce((rest, key) => {
    const { from } = duel.level(seat, key);
    return from ? assign(seat, `${key}-fading`, from, rest) : rest;
  }, lapsed);
}

export function atTurnEnd(duel: Context, seat: Seat, next: Next): Next {
  return cleared(
    duel,
    seat,
    FADING.map((key) => `${key}-fading` as const),
    next,
  );
}
