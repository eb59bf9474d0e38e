import { KeepSolver } from '../../dice/keeping.ts';
import { type OfferedOption, type Pair, pair, type Seat } from '../../game/index.ts';
import { equilibrium, type Mix } from '../matrix-game.ts';
import { isBetter, Odds, TIE } from '../odds.ts';
import type { SearchGraph } from './graph.ts';
import {
  type ChoiceLink,
  type SearchChoice,
  type SearchLink,
  type SearchNode,
  type SearchRoll,
  type SearchSealed,
  SearchTie,
} from './nodes.ts';

export function meanOdds(values: readonly Odds[], chances: readonly number[]): Odds {
  const mean = new Odds();
  for (let at = 0; at < values.length; at++) mean.add(chances[at] as number, values[at] as Odds);
  return mean;
}

/** A sealed choice, solved. */
export interface SolvedSealed {
  readonly offered: Pair<readonly OfferedOption[]>;
  readonly mix: Mix;
  readonly odds: Odds;
  cell(a: number, b: number): Odds;
}

/** Looks ahead from the position on the board. `depth` says how far, in its own terms. */
export abstract class TreeSearch {
  constructor(readonly graph: SearchGraph) {}

  protected abstract worth(
    node: SearchChoice | SearchSealed | SearchRoll,
    depth: number,
    thinker: Seat | null,
  ): Odds;

  /** How many successes a roll can have before its bonus dice are no longer followed. */
  protected abstract enough(node: SearchRoll): number;

  value(link: SearchLink, depth: number, thinker: Seat | null): Odds {
    const { board } = this.graph;
    const { moves } = board;
    const odds = this.at(this.graph.advance(link), depth, thinker);
    board.takeBackTo(moves);
    return odds;
  }

  at(node: SearchNode, depth: number, thinker: Seat | null): Odds {
    if (node instanceof Odds) return node;
    if (!(node instanceof SearchTie)) return this.worth(node, depth, thinker);
    return meanOdds(
      node.links.map((link) => this.value(link, depth, thinker)),
      [0.5, 0.5],
    );
  }

  canPay({ costsPoint }: OfferedOption, seat: Seat): boolean {
    const { board } = this.graph;
    return !costsPoint || board.read(board.points(seat)) > 0;
  }

  /** The first of equals. */
  best(node: SearchChoice, depth: number): { way: ChoiceLink; odds: Odds } {
    let best: { way: ChoiceLink; odds: Odds } | undefined;
    for (const way of node.ways) {
      if (!this.canPay(way.offered, node.seat)) continue;
      const odds = this.value(way.link, depth, node.seat);
      if (!best || isBetter(node.seat, odds, best.odds)) best = { way, odds };
      if (odds.score(node.seat) > 1 - TIE) break;
    }
    return best as { way: ChoiceLink; odds: Odds };
  }

  standoff(node: SearchSealed, depth: number): SolvedSealed {
    const offered = pair((seat) => node.offered[seat].filter((each) => this.canPay(each, seat)));
    const cells: Odds[] = [];
    const cell = (a: number, b: number): Odds => {
      const at = a * offered.b.length + b;
      cells[at] ??= this.value(
        node.link(offered.a[a] as OfferedOption, offered.b[b] as OfferedOption),
        depth,
        null,
      );
      return cells[at];
    };
    const mix = equilibrium(offered.a.length, offered.b.length, (a, b) => cell(a, b).score('a'));
    const odds = new Odds();
    for (const [a, one] of mix.a.entries())
      for (const [b, two] of mix.b.entries()) if (one && two) odds.add(one * two, cell(a, b));
    return { offered, mix, odds, cell };
  }

  keeping(node: SearchRoll, depth: number, remote?: number): KeepSolver<Odds> {
    const { seat } = node;
    return new KeepSolver<Odds>(
      {
        of: (kept) => this.value(node.link(kept), depth, seat),
        merit: (odds) => odds.score(seat),
        mean: meanOdds,
      },
      node.roll.stakes,
      this.enough(node),
      remote,
    );
  }
}
