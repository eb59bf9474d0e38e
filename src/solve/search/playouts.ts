import { afterBonusDie } from '../../dice/keeping.ts';
import { type Keep, nextBonusDie, ONE, plainlyBetter } from '../../dice/keeps.ts';
import { type Random, seededRandom } from '../../dice/random.ts';
import type { OfferedOption, Pair } from '../../game/index.ts';
import type { Position } from '../matchup.ts';
import { Odds } from '../odds.ts';
import { type DepthSearch, sampleKeeps, sideOf } from './depth-search.ts';
import {
  SearchChoice,
  type SearchLink,
  type SearchNode,
  type SearchRoll,
  SearchSealed,
  SearchTie,
} from './nodes.ts';

/** Duels between two masters. From each result is taken its luck: what every roll was worth, less what it was expected to be. */
export class Playouts {
  duels = 0;
  private readonly random: Random;
  private luck = new Odds();
  private readonly raw = new Odds();
  private readonly total = new Odds();
  private squares = 0;

  constructor(
    private readonly walk: DepthSearch,
    seed: number,
    private readonly depths: Pair<number>,
  ) {
    this.random = seededRandom(seed);
  }

  play(position: Position, start: SearchLink): Odds {
    const { graph } = this.walk;
    graph.board.enter(position);
    this.luck = new Odds();
    let node = graph.advance(start);
    while (!(node instanceof Odds)) node = graph.advance(this.through(node));
    const result = new Odds().add(1, node).add(-1, this.luck);
    this.raw.add(1, node);
    this.total.add(1, result);
    this.squares += result.score('a') ** 2;
    this.duels++;
    return node;
  }

  /** An ending that no duel came to has no chance, whatever was expected on the way. */
  get odds(): Odds {
    const { raw, duels } = this;
    const mean = new Odds().add(1 / duels, this.total);
    const within = (chance: number, seen: number): number => (seen ? Math.max(0, Math.min(1, chance)) : 0);
    const score = within(mean.score('a'), 1);
    const draw = Math.min(
      within(1 - mean.win - mean.loss, duels - raw.win - raw.loss),
      2 * score,
      2 - 2 * score,
    );
    return new Odds(
      score - draw / 2,
      1 - score - draw / 2,
      within(mean.diesA, raw.diesA),
      within(mean.diesB, raw.diesB),
    );
  }

  /** Two standard errors. Very few duels may have missed something rare. */
  get byChance(): number {
    const { duels } = this;
    const variance = this.squares / duels - new Odds().add(1 / duels, this.total).score('a') ** 2;
    return Math.max(2 * Math.sqrt(Math.max(0, variance) / duels), 0.5 / duels);
  }

  private through(node: Exclude<SearchNode, Odds>): SearchLink {
    if (node instanceof SearchChoice) return this.walk.best(node, this.depths[node.seat]).way.link;
    if (node instanceof SearchSealed) return this.meet(node);
    if (!(node instanceof SearchTie)) return node.link(this.roll(node));
    const link = node.links[this.draw([0.5, 0.5])] as SearchLink;
    this.luck.add(1, this.walk.value(link, 0, null)).add(-1, this.walk.at(node, 0, null));
    return link;
  }

  private meet(node: SearchSealed): SearchLink {
    const { walk, depths } = this;
    const own = walk.standoff(node, depths.a);
    const { offered, cell } = own;
    const mix = { a: own.mix.a, b: (depths.a === depths.b ? own : walk.standoff(node, depths.b)).mix.b };
    const [a, b] = [this.draw(mix.a), this.draw(mix.b)];
    this.luck.add(1, cell(a, b));
    for (const [row, one] of mix.a.entries())
      for (const [column, two] of mix.b.entries())
        if (one && two) this.luck.add(-one * two, cell(row, column));
    return node.link(offered.a[a] as OfferedOption, offered.b[b] as OfferedOption);
  }

  private roll(node: SearchRoll): Keep {
    const { walk, random } = this;
    const [keeping, rough] = [walk.keeping(node, this.depths[node.seat]), walk.keeping(node, 0)];
    const best = (keeps: readonly Keep[]): Keep =>
      keeps.length > 1 ? keeping.best(keeps.toSorted(plainlyBetter)) : (keeps[0] as Keep);
    const keeps = sampleKeeps(node, random);
    this.luck.add(1, rough.worth(rough.best(keeps))).add(-1, walk.expected(node, rough, random));
    let kept = best(keeps);
    for (let kind = nextBonusDie(kept); kind; kind = nextBonusDie(kept)) {
      const ways = afterBonusDie(kept - ONE[kind], sideOf(kind, node.roll.stakes, random).counts);
      this.luck.add(1, rough.worth(rough.best(ways))).add(-1, rough.beforeBonusDie(kept, kind));
      kept = best(ways);
    }
    return kept;
  }

  private draw(shares: readonly number[]): number {
    let left = this.random();
    const at = shares.findIndex((share) => {
      left -= share;
      return left < 0;
    });
    return at < 0 ? shares.findIndex(Boolean) : at;
  }
}
