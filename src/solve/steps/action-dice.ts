import { range, sum } from '../../common/lists.ts';
import type { ActionDice, Actions, Pair, Seat, Turn as Step } from '../../game/index.ts';
import {
  ACTION_COUNTERS,
  actionCount,
  actionsFrom,
  diceOf,
  nextTurn,
  other,
  pair,
  SEATS,
  TIMERS,
  usualReroll,
  withReroll,
} from '../../game/index.ts';
import type { Branch } from '../graph.ts';
import { type Link, Node } from '../node.ts';
import type { Playout } from '../playout.ts';
import type { Slot, Slots } from '../slots.ts';
import { add, between, type Vector, zeros } from '../vector.ts';
import type { Walk } from '../walk.ts';

// A playout rolls the faces and follows the phases. A table knows only how many actions each has ready and to come,
// and takes the next die to be as likely to be any of those.

/** The actions that are ready and to come, and then the timers, of which holding is the first. */
type Hand = readonly [ready: Slot, later: Slot, holding: Slot, ...others: Slot[]];

function handOf(slots: Slots, seat: Seat): Hand {
  return ACTION_COUNTERS.map(({ key }) => slots.of(seat, key)) as Slot[] & Hand;
}

/** How many ways the same faces are dealt. The first is the true one, and the rest show how much luck there was in it. */
const DEALS = 12;

const ascending = (x: number, y: number): number => x - y;

export class ActionDiceNode extends Node {
  private readonly dice: Pair<{ rolled: number; kept: number; mayReroll: boolean }>;
  private readonly slots: readonly Slot[];
  private readonly next: Link;

  constructor(branch: Branch, { rolls, rerolls, next }: ActionDice) {
    super();
    const { matchup, slots } = branch.graph;
    this.dice = pair((seat) => ({
      ...diceOf(rolls[seat], matchup.rules.game.tenDice).pool,
      mayReroll: rerolls[seat] !== undefined,
    }));
    this.slots = SEATS.flatMap((seat) => handOf(slots, seat));
    this.next = branch.follow(next);
  }

  value(walk: Walk): Vector {
    walk.table.simplify();
    const amounts = this.slots.map(({ seat, counter }) =>
      counter.key === 'later' ? this.dice[seat].kept : 0,
    );
    return walk.setting(this.slots, amounts, () => walk.value(this.next));
  }

  play(playout: Playout): Link {
    const [a = 0, b = 0] = SEATS.map((seat) => this.dice[seat].rolled + Number(this.dice[seat].mayReroll));
    const hand = (seat: Seat, own: number[]): number[] => {
      const { rolled, kept, mayReroll } = this.dice[seat];
      const earliest = own.slice(0, rolled).sort(ascending).slice(0, kept);
      const late = mayReroll ? usualReroll(earliest) : undefined;
      return late ? withReroll(earliest, late, own[rolled] as number) : earliest;
    };
    const faces = range(1, a + b).map(() => 1 + Math.floor(10 * playout.random()));
    const deal = (): Actions => {
      for (let at = 1; at < faces.length; at++) {
        const to = Math.floor((at + 1) * playout.random());
        [faces[at], faces[to]] = [faces[to] as number, faces[at] as number];
      }
      return actionsFrom({ a: hand('a', faces.slice(0, a)), b: hand('b', faces.slice(a)) });
    };
    playout.walk.spend(20 * DEALS);
    playout.setDeals(range(1, DEALS).map(deal));
    return this.next;
  }
}

/** About what the face of a ready die comes to, and of a later one. */
const FACES = { ready: 3, later: 7.5 };

export class TurnNode extends Node {
  private readonly hands: Pair<Hand>;

  constructor(
    slots: Slots,
    private readonly leader: Step['leader'],
    private readonly next: Pair<Link>,
    private readonly over: Link,
  ) {
    super();
    this.hands = pair((seat) => handOf(slots, seat));
  }

  value(walk: Walk): Vector {
    const { hands, next } = this;
    const held = pair((seat) => {
      const [ready = 0, later = 0, holding = 0] = hands[seat]
        .slice(0, 3)
        .map((slot) => walk.slots.amount(slot));
      return { ready, later, holding };
    });
    const greedy = SEATS.find((seat) => held[seat].holding && held[seat].ready > walk.resolution.held);
    if (greedy) return walk.having(hands[greedy][0], walk.resolution.held, this);
    const [first, both] = SEATS.filter((seat) => held[seat].ready && !held[seat].holding);
    if (both) {
      const sums = pair((seat) => FACES.ready * held[seat].ready + FACES.later * held[seat].later);
      const byB = [-2, 0, 2].map(
        (luck) => ({ a: 0, b: 1, die: 0.5 })[this.leader({ ...sums, a: sums.a + luck }) ?? 'die'],
      );
      return either(sum(byB) / byB.length, (seat) => walk.value(next[seat]));
    }
    if (first) return walk.value(next[first]);
    const coming = held.a.later + held.b.later;
    if (!coming) return walk.value(this.over);
    // One who holds is asked again when his own next die comes up, or the last of all. Any other timer has run out by then.
    return either(held.b.later / coming, (seat) => {
      const [{ ready, later }, foe] = [held[seat], other(seat)];
      const amounts = [coming > 1 ? held[foe].holding : 0, ready + 1, later - 1];
      return walk.setting([hands[foe][2], ...hands[seat], ...hands[foe].slice(3)], amounts, () =>
        walk.value(this),
      );
    });
  }

  play(playout: Playout): Link {
    const { walk } = playout;
    walk.spend(15 * playout.deals.length);
    const byLook = new Map<number, { link: Link; deals: Actions[] }>();
    for (const deal of playout.deals) {
      const { actions = deal, ready: [first, both] = [] } = nextTurn(deal) ?? {};
      const seat = both
        ? (this.leader(pair((each) => sum(actions.dice[each]))) ?? (playout.random() < 0.5 ? 'a' : 'b'))
        : first;
      const look = SEATS.reduce(
        (key, each) =>
          TIMERS.reduce(
            (all, timer) => 2 * all + actionCount(actions, each, timer),
            16 * key + actionCount(actions, each, 'ready'),
          ),
        seat ? 1 + Number(seat === 'b') : 0,
      );
      const alike = byLook.get(look) ?? { link: seat ? this.next[seat] : this.over, deals: [] };
      byLook.set(look, alike).get(look)?.deals.push(actions);
    }
    // Each deal that has looked the same so far is as likely to be the true one, so the luck has a mean of 0.
    const [expecting, all] = [zeros(walk.length), [...byLook.values()].reverse()];
    const count = playout.deals.length;
    for (const [at, { link, deals }] of all.entries()) {
      playout.setDeals(deals);
      if (all.length < 2) break;
      const value = walk.value(link);
      add(expecting, deals.length / count, value);
      if (at === all.length - 1) playout.noteLuck(value, expecting);
    }
    return all.at(-1)?.link ?? this.over;
  }
}

function either(chanceOfB: number, valueFor: (seat: Seat) => Vector): Vector {
  if (chanceOfB === 0 || chanceOfB === 1) return valueFor(chanceOfB ? 'b' : 'a');
  return between(valueFor('a'), valueFor('b'), chanceOfB);
}
