import { count, listed } from '../../common/words.ts';
import {
  diceIn,
  formatSymbolPool,
  isSuccess,
  poolInWords,
  poolOf,
  type SymbolDie,
  type SymbolPool,
  shortFace,
  symbolsOn,
} from '../../dice/symbols.ts';
import type { Rolled } from '../../game/event.ts';
import type { Answer } from '../../game/prompt.ts';
import type { Seat } from '../../game/seat.ts';
import type { SymbolCheckState, SymbolFaces, SymbolReroll } from '../../game/symbol-check.ts';
import { askOne, badAnswer, type Waiting } from '../question.ts';
import { confide, nameOf, type Referee, tell } from '../referee.ts';
import { rollsByHand } from '../state.ts';
import { follow } from './follow.ts';

interface Throwing extends Partial<Pick<Rolled, 'sources' | 'tn' | 'tnSources'>> {
  readonly seat: Seat;
  readonly id: string;
  readonly pool: SymbolPool;
  readonly isSecret?: boolean;
}

/** Asks for symbol dice, tells what they showed, and hands them on. */
export function askSymbols(
  referee: Referee,
  { seat, id, pool, isSecret, sources = '', ...target }: Throwing,
  then: (dice: SymbolDie[]) => void,
): Waiting {
  const title = `${nameOf(referee, seat)}'s ${id}`;
  const take = (answer: Answer): void => {
    if (!('faces' in answer || 'total' in answer)) throw badAnswer('This calls for dice.');
    const dice = diceIn(pool, answer);
    const roll: Rolled = {
      ...{ id, pool: formatSymbolPool(pool), rings: pool.ring, sources, flat: 0, facesOnly: true, ...target },
      total: symbolsOn(dice).successes,
      dice: dice.map(({ face }) => ({ faces: [face], kept: true })),
      ...(referee.setup.realDice[seat] && !rollsByHand(referee.state.sitters[seat]) && { handedOver: true }),
    };
    if (isSecret) confide(referee, seat, 'roll', title, { roll });
    else tell(referee, 'roll', title, { seat, roll });
    then(dice);
  };
  const text = `${title}: roll ${poolInWords(pool)}${target.tn ? `, at TN ${target.tn}` : ''}.`;
  const publicText = isSecret ? 'rolls in secret' : undefined;
  return [
    {
      prompt: { actor: seat, topic: id, text, publicText, shape: 'dice', dice: pool, facesOnly: true },
      take,
    },
  ];
}

export function symbolFaces(referee: Referee, { seat, id, pool, next }: SymbolFaces): Waiting {
  return askSymbols(referee, { seat, id, pool, isSecret: true }, (dice) => follow(referee, next(dice)));
}

/** Has dice chosen for any reroll that is due, and then rolled. */
export function reroll(referee: Referee, seat: Seat, hand: SymbolCheckState): Waiting {
  const { dice, rerolling } = hand;
  if (rerolling?.length)
    return askSymbols(
      referee,
      {
        seat,
        id: 'reroll',
        pool: poolOf(rerolling.flatMap((at) => dice[at] ?? [])),
        sources: `in place of ${shown(dice, rerolling)}`,
      },
      (fresh) => {
        hand.dice = dice.map((die, at) => fresh[rerolling.indexOf(at)] ?? die);
        hand.rerolling = null;
      },
    );
  if (!hand.reroll) return;
  const ways = waysToReroll(dice, hand.reroll);
  const choose = (places: readonly number[]): void => {
    Object.assign(hand, { reroll: null, rerolling: places });
  };
  const choices = ways.map((places) => ({
    id: `reroll-${places.map((at) => at + 1).join('-')}`,
    label: places.length ? `Reroll ${shown(dice, places)}` : 'Reroll none',
    leadsTo: 'the new faces stand',
    brief: [places.length ? `Reroll ${count(places.length, 'die', 'dice')}` : 'Reroll none', ''] as const,
    keeps: places,
    take: () => choose(places),
  }));
  const { among, count: most } = hand.reroll;
  const text = `${nameOf(referee, seat)}: reroll ${among === 'any' ? `up to ${most} dice` : count(ways[0]?.length ?? 0, 'success', 'successes')}. Which?`;
  return askOne({ actor: seat, topic: 'reroll-dice', text, hand: { dice, kept: 0, limit: most } }, choices);
}

function shown(dice: readonly SymbolDie[], places: readonly number[]): string {
  return listed(places.flatMap((at) => (dice[at] ? `${dice[at].kind} ${shortFace(dice[at])}` : [])));
}

const WORST_FIRST = ['-', 'Ot', 'O', 'St', 'Xt', 'S', 'SO', 'X'];

/** Each different set of dice once, and the poorest first. */
function waysToReroll(dice: readonly SymbolDie[], { count: most, among }: SymbolReroll): number[][] {
  if (among === 'all') return [[...dice.keys()]];
  const rankOf = (at: number): number => WORST_FIRST.indexOf(shortFace(dice[at] as SymbolDie));
  const open = [...dice.keys()].filter((at) => among === 'any' || isSuccess(dice[at] as SymbolDie));
  const ways = new Map<string, number[]>([['', []]]);
  for (const at of open)
    for (const places of [...ways.values()].filter(({ length }) => length < most)) {
      const more = [...places, at];
      const key = `${more.map((each) => shown(dice, [each])).sort()}`;
      if (!ways.has(key)) ways.set(key, more);
    }
  const loss = (places: readonly number[]): number => places.reduce((all, at) => all + rankOf(at) - 2.5, 0);
  return [...ways.values()]
    .filter(({ length }) => among === 'any' || length === Math.min(most, open.length))
    .sort((x, y) => loss(x) - loss(y));
}
