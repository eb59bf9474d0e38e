import { type Feature, type Level, other, type Seat, type Sign } from '../../game/index.ts';
import type { BoardSlot } from './board.ts';
import { whose } from './features.ts';
import type { SearchGraph } from './graph.ts';

class Branch<Leaf> {
  readonly ways: (Branch<Leaf> | Leaf | undefined)[] = [];

  constructor(
    readonly slot: BoardSlot,
    readonly isExact: boolean,
  ) {}
}

/** One sign of one duelist's. It is read again only where a counter that it turned on stands differently. */
export class CachedSign<Leaf> {
  private root: Branch<Leaf> | Leaf | undefined;

  constructor(
    private readonly graph: SearchGraph,
    private readonly read: (duel: SearchGraph['duel'], exactly: (seat: Seat, key: string) => number) => Leaf,
    private readonly heed: (slot: BoardSlot) => void,
  ) {}

  get now(): Leaf {
    let way = this.root;
    while (way instanceof Branch) way = way.ways[this.indexAt(way)];
    return way ?? this.ask();
  }

  private indexAt({ slot, isExact }: Branch<Leaf>): number {
    const index = (this.graph.board.amounts[slot.at] as number) - slot.min;
    return isExact ? index : (slot.indexes[index] as number);
  }

  private ask(): Leaf {
    const { board, duel } = this.graph;
    const path: Branch<Leaf>[] = [];
    const indexOf = (slot: BoardSlot, isExact: boolean): number => {
      const branch = new Branch<Leaf>(slot, isExact);
      if (!path.some((each) => each.slot === slot && (each.isExact || !isExact))) path.push(branch);
      this.heed(slot);
      return this.indexAt(branch);
    };
    const level = (seat: Seat, key: string): Level => {
      const slot = board.slot(seat, key);
      return slot.levels[indexOf(slot, false)] as Level;
    };
    const leaf = this.read({ ...duel, level }, (seat, key) => {
      const slot = board.slot(seat, key);
      return slot.min + indexOf(slot, true);
    });
    const grown = (known: Branch<Leaf> | Leaf | undefined, depth: number): Branch<Leaf> | Leaf => {
      const branch = known instanceof Branch ? known : path[depth];
      if (!branch) return leaf;
      const index = this.indexAt(branch);
      branch.ways[index] = grown(branch.ways[index], depth + 1);
      return branch;
    };
    this.root = grown(this.root, 0);
    return leaf;
  }
}

/** Each sign, from one duelist's side. `heed` is told which of them has read which counter. */
export function cachedSignsFor<Leaf>(
  graph: SearchGraph,
  signs: readonly Sign[],
  viewer: Seat,
  digest: (features: Feature[]) => Leaf,
  heed: (sign: number, slot: BoardSlot) => void,
): CachedSign<Leaf>[] {
  return signs
    .flatMap((sign) => (sign.compares ? [viewer] : [viewer, other(viewer)]).map((seat) => ({ sign, seat })))
    .map(
      ({ sign, seat }, at) =>
        new CachedSign(
          graph,
          (duel, exactly) =>
            digest(
              sign
                .read(duel, seat, exactly)
                .map(([name, value]) => [`${whose(seat, viewer)} ${name}`, value]),
            ),
          (slot) => heed(at, slot),
        ),
    );
}
