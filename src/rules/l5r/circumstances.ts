import { weakMemo } from '../../common/memo.ts';
import type {
  Circumstance,
  CircumstanceTest,
  Effect,
  Pair,
  RollContext,
  Seat,
  Vocabulary,
} from '../../game/index.ts';
import { circumstancesAwaited, isWith, other, ownWord, pair } from '../../game/index.ts';
import { type Context, honorRank, type Samurai } from './sheet.ts';
import { DISARM, EXTRA_ATTACK, FEINT, KNOCKDOWN } from './tactics.ts';

type Circumstances = Vocabulary<Samurai>['circumstances'];

/** Those that are as they were when the blow was rolled, for its damage too. */
const HELD: readonly Circumstance[] = [
  ...([
    'faster',
    'centered',
    'attack-stance',
    'full-attack',
    'cut',
    'first-attack',
    'iaijutsu',
    'kenjutsu',
  ] as const),
  ...(['increased-damage', 'three-raises', 'feint', 'disarm', 'knockdown', 'extra-attack'] as const),
  ...(['has-attacked', 'attacked', 'raised-against'] as const),
];

/** What effects can wait for, in an edition that tells a duelist's stance in this way. */
export function circumstancesBy(
  stanceOf: (duel: Context, seat: Seat, at: RollContext) => string | undefined,
): Circumstances {
  const lately =
    (circumstance: Circumstance): CircumstanceTest<Samurai> =>
    ({ recent }, owner) =>
      recent[owner].includes(circumstance);
  const standing =
    (stance: string): CircumstanceTest<Samurai> =>
    (duel, owner, at) =>
      stanceOf(duel, owner, at) === stance;
  const using =
    (tactic: string): CircumstanceTest<Samurai> =>
    (_, __, at) =>
      isWith(at, tactic);
  const all: Circumstances = {
    fight: ({ stage }) => stage === 'fight',
    death: ({ terms }) => terms === 'death',
    armored: ({ sheets }, owner) => Boolean(sheets[owner].armor),
    faster: ({ initiative }, owner, { faster = initiative }) => faster === owner,
    edge: (_, __, { edge = false }) => edge,
    centered: standing('center'),
    'attack-stance': standing('attack'),
    'full-attack': standing('full-attack'),
    defense: standing('defense'),
    'full-defense': standing('full-defense'),
    cut: (_, __, { cuts }) => cuts !== undefined,
    'first-attack': (_, __, { cuts }) => !cuts,
    iaijutsu: (_, __, { skill }) => skill === 'iaijutsu',
    kenjutsu: (_, __, { skill }) => skill === 'kenjutsu',
    strength: (_, __, { skill }) => skill === 'strength',
    'increased-damage': (_, __, { raises = 0 }) => raises > 0,
    'three-raises': (_, __, { raises = 0, freeRaises = 0 }) => raises - freeRaises >= 3,
    feint: using(FEINT),
    disarm: using(DISARM),
    knockdown: using(KNOCKDOWN),
    'extra-attack': using(EXTRA_ATTACK),
    won: (_, __, { won = false }) => won,
    'has-attacked': lately('has-attacked'),
    attacked: lately('attacked'),
    'attacked-last-round': lately('attacked-last-round'),
    'raised-against': lately('raised-against'),
    void: (_, owner, { by, point = false }) => by === owner && point,
    'void-unspent': (_, __, { mayPay = true, point }) => mayPay && !point,
    hard: (_, __, { tn = 0 }) => tn >= 25,
    wounded: (duel, owner) => (duel.condition(owner).penalty ?? 0) > 0,
    'foe-less-honor': ({ sheets }, owner) =>
      (honorRank(sheets[other(owner)]) ?? Number.NaN) < (honorRank(sheets[owner]) ?? 0),
    'foe-higher-rank': ({ sheets }, owner) => sheets[other(owner)].rank > sheets[owner].rank,
    'foe-heavy-armor': ({ rules, sheets }, owner) => rules.game.armor(sheets[other(owner)]) > 5,
  };
  const held = HELD.map((each): [Circumstance, CircumstanceTest<Samurai>] => [
    each,
    (duel, owner, at) => (at.held ? at.held[owner].includes(each) : all[each]?.(duel, owner, at) === true),
  ]);
  return { ...all, ...Object.fromEntries(held) };
}

const awaitedByDamage = weakMemo((effects: readonly Effect[]) => {
  const onDamage = effects.filter(({ to }) =>
    to.some((aim) => ['damage', 'reduction', 'armor-reduction', 'soak'].includes(ownWord(aim))),
  );
  return HELD.filter((each) => circumstancesAwaited(onDamage).has(each));
});

/** What a blow's damage has to remember of it. That nothing waits on a circumstance is a secret, but for an open table. */
export function heldAt(duel: Context, at: RollContext): Pair<Circumstance[]> | undefined {
  const wanted = pair((seat) => (duel.open ? awaitedByDamage(duel.effects[seat]) : HELD));
  if (!wanted.a.length && !wanted.b.length) return undefined;
  return pair((seat) =>
    wanted[seat].filter((each) => duel.rules.vocabulary.circumstances[each]?.(duel, seat, at)),
  );
}
