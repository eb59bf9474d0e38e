import { once } from '../../common/memo.ts';
import { MOST_ROUNDS_WITHOUT_HIT as MOST, type RoundOver } from '../../game/index.ts';
import { Dependence, READ } from '../counts.ts';
import type { Branch } from '../graph.ts';
import type { Valuation } from '../node.ts';
import { DRAW, Odds } from '../odds.ts';

/** The odds at the start of a round, by how many have gone before it without a hit. */
type ByRounds = (rounds: number) => Odds;

const SETTLED = 1e-15;

/** Wounds only rise and points only fall, so a round without a hit is the only way back to the same state. */
export function roundOver(branch: Branch, step: RoundOver): Valuation {
  const { counts, matchup } = branch.graph;
  const next = once(() => branch.node(step.next));
  const loops = new Map<number, ByRounds>();
  const everything = new Dependence();
  everything.read = READ.a | READ.b;
  everything.pointsA = everything.pointsB = branch.isPlain ? 0 : counts.mostPoints;
  let [entered, leadsBack] = [-1, false];

  function addStarting(sum: Odds, chance: number, rounds: number): void {
    const before = counts.rounds;
    counts.rounds = rounds;
    next().addTo(sum, chance);
    counts.rounds = before;
  }

  /** Works back from the last round that the limit allows, until the odds stop moving. */
  function solveLoop(state: number): ByRounds {
    const known: Odds[] = [];
    const looked = new Dependence();
    const worked: ByRounds = (rounds) => known[Math.min(MOST - 1 - rounds, known.length - 1)] ?? DRAW;
    loops.set(state, worked);
    for (let moved = 1; known.length < MOST && moved > SETTLED; ) {
      const odds = counts.trace(looked, { addTo: (sum) => addStarting(sum, 1, MOST - 1 - known.length) });
      const noHit = odds.stalls;
      odds.stalls = 0;
      if (!(looked.read & READ.choice) && matchup.care !== 'exhaustive') return repeating(odds, noHit);
      moved = distance(odds, known.at(-1) ?? DRAW);
      known.push(odds);
    }
    return worked;
  }

  function addTo(sum: Odds, chance: number): void {
    const rounds = counts.rounds + 1;
    counts.read |= READ.rounds;
    if (rounds >= MOST) {
      sum.stalls += chance;
      return;
    }
    const state = counts.keyFor(everything);
    leadsBack ||= state === entered;
    if (leadsBack) {
      counts.dependOn(everything);
      const loop = loops.get(state) ?? solveLoop(state);
      loops.set(state, loop);
      sum.add(chance, loop(rounds));
      return;
    }
    const outer = entered;
    entered = state;
    addStarting(sum, chance, rounds);
    entered = outer;
  }

  return { addTo };
}

/** A round with no choice in it is simply played again for as long as there is no hit, and the limit allows. */
function repeating(oneRound: Odds, noHit: number): ByRounds {
  return (rounds) =>
    new Odds().add(noHit > 1 - 1e-9 ? MOST - rounds : (1 - noHit ** (MOST - rounds)) / (1 - noHit), oneRound);
}

function distance(x: Odds, y: Odds): number {
  return (
    Math.abs(x.win - y.win) +
    Math.abs(x.loss - y.loss) +
    Math.abs(x.diesA - y.diesA) +
    Math.abs(x.diesB - y.diesB)
  );
}
