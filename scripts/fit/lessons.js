// Self-play. Each step that a duel passes through is a lesson: its features, and what a look ahead made it worth.

import { afterBonusDie } from '../../dist/lib/dice/keeping.js';
import { nextBonusDie, ONE } from '../../dist/lib/dice/keeps.js';
import { pair } from '../../dist/lib/game/index.js';
import { startOf } from '../../dist/lib/solve/matchup.js';
import { Odds } from '../../dist/lib/solve/odds.js';
import { DEPTH, DepthSearch, sampleKeeps, sideOf } from '../../dist/lib/solve/search/depth-search.js';
import { featuresOfCounter, featuresOfDuel, featuresOfStep } from '../../dist/lib/solve/search/features.js';
import { SearchGraph } from '../../dist/lib/solve/search/graph.js';
import { SearchChoice, SearchSealed, SearchTie } from '../../dist/lib/solve/search/nodes.js';
import { cachedSignsFor } from '../../dist/lib/solve/search/signs.js';

/** How much of what the later steps turned out to be worth is passed back. */
const LAMBDA = 0.75;
/** How many throws stand for each roll. */
const THROWS = 4;

/** The features of a position, from one side. */
function featuresFor(graph) {
  const {
    matchup,
    board: { slots, amounts },
  } = graph;
  const cachedSigns = pair((seat) =>
    cachedSignsFor(
      graph,
      matchup.fitted.signs,
      seat,
      (features) => features,
      () => {},
    ),
  );
  const known = { a: new Map(), b: new Map() };
  const once = (seat, key, make) => known[seat].get(key) ?? known[seat].set(key, make()).get(key);
  return (node, seat) => [
    ...cachedSigns[seat].map(({ now }) => now),
    once(seat, 'duel', () => featuresOfDuel(matchup, seat)),
    once(seat, node, () => featuresOfStep(node, seat)),
    ...slots.map((slot) =>
      once(seat, 1000 * slot.at + amounts[slot.at] + 100, () =>
        featuresOfCounter(matchup, slot, amounts[slot.at], seat),
      ),
    ),
  ];
}

/** `straying` is how often a choice is made at random, so that poor ones are valued too. */
export function lessonsFrom(matchup, net, duels, straying, random) {
  const graph = new SearchGraph(matchup);
  const [walk, start, features] = [new DepthSearch(graph, net), graph.start(), featuresFor(graph)];
  const oneOf = (items) => items[Math.floor(random() * items.length)];
  const drawn = (shares) => {
    let left = random();
    const at = shares.findIndex((share) => {
      left -= share;
      return left < 0;
    });
    return at < 0 ? shares.findIndex(Boolean) : at;
  };

  // Each gives the step's worth, the way that is taken, and what that way was thought worth, unless it strayed.
  function pick(node) {
    const { way, odds } = walk.best(node, DEPTH.quick);
    const stray =
      random() < straying && oneOf(node.ways.filter(({ offered }) => walk.canPay(offered, node.seat)));
    return stray && stray !== way
      ? { worth: odds, link: stray.link }
      : { worth: odds, link: way.link, thought: odds };
  }

  function meet(node) {
    const { offered, mix, odds, cell } = walk.standoff(node, DEPTH.quick);
    const strays = random() < 2 * straying;
    const [a, b] = ['a', 'b'].map((seat) =>
      strays && random() < 0.7 ? Math.floor(random() ** 1.5 * mix[seat].length) : drawn(mix[seat]),
    );
    return {
      worth: odds,
      link: node.link(offered.a[a], offered.b[b]),
      thought: strays ? undefined : cell(a, b),
    };
  }

  function roll(node) {
    const keeping = walk.keeping(node, DEPTH.quick);
    const throws = Array.from({ length: THROWS }, () => sampleKeeps(node, random));
    const worth = throws.reduce(
      (mean, keeps) => mean.add(1 / THROWS, keeping.worth(keeping.best(keeps))),
      new Odds(),
    );
    const best = keeping.best(throws[0]);
    const first = random() < straying / 2 ? oneOf(throws[0]) : best;
    let kept = first;
    for (let kind = nextBonusDie(kept); kind; kind = nextBonusDie(kept))
      kept = keeping.best(afterBonusDie(kept - ONE[kind], sideOf(kind, node.roll.stakes, random).counts));
    return { worth, link: node.link(kept), thought: first === best ? keeping.worth(kept) : undefined };
  }

  const lessons = [];
  for (let played = 0; played < duels; played++) {
    const steps = [];
    graph.board.enter(startOf(matchup));
    let node = graph.advance(start);
    while (!(node instanceof Odds)) {
      const step =
        node instanceof SearchTie
          ? { link: oneOf(node.links) }
          : (node instanceof SearchChoice ? pick : node instanceof SearchSealed ? meet : roll)(node);
      const seat = node.seat ?? oneOf(['a', 'b']);
      if (step.worth) steps.push({ ...step, seat, features: features(node, seat) });
      node = graph.advance(step.link);
    }
    let later = node;
    for (const { worth, thought, seat, features } of steps.reverse()) {
      later = thought ? new Odds().add(1, worth).add(LAMBDA, later).add(-LAMBDA, thought) : worth;
      const { win, loss, diesA, diesB } = later;
      lessons.push({
        features,
        wanted: seat === 'a' ? [win, loss, diesA, diesB] : [loss, win, diesB, diesA],
      });
    }
  }
  return lessons;
}
