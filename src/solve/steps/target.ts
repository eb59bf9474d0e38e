import { type Damage, other, type Price, type Seat } from '../../game/index.ts';
import { EVERYTHING, WOUNDS } from '../counts.ts';
import type { Branch } from '../graph.ts';
import { MEMORY, type Node } from '../node.ts';
import type { Scale } from '../scale.ts';
import { add, keepBetter, type Table, type Valued } from '../table.ts';
import type { Wounds } from '../wounds.ts';

/** A way to take some of a blow off. */
interface Soaking {
  readonly by: number;
  readonly price: Price;
  readonly after: Node;
}

export function targetOf(branch: Branch, { attempt, wounds, soak, next }: Damage): Target {
  const { graph } = branch;
  const seat = other(attempt.seat);
  const after = branch.node(next).remember(MEMORY.long);
  const soaks = (branch.isSettled ? [] : (soak?.ways ?? [])).map((way) => ({
    by: way.by,
    price: graph.priceOf(seat, way),
    after: branch.node(way.next).remember(MEMORY.long),
  }));
  const key = [
    'target',
    seat,
    wounds,
    graph.idOf(after),
    soaks.map(({ by, price, after }) => [by, price, graph.idOf(after)]),
  ];
  return graph.shared(key, () => new Target(branch, seat, wounds, after, soaks));
}

/** What becomes of a duelist whose wounds come to each amount, whatever the dice that deal them. */
export class Target {
  /** By the other's wounds, and then by the duelist's own. */
  private readonly known: (Table | undefined)[][] = [];
  private readonly choices: Node[] = [];
  private readonly scale: Scale;

  constructor(
    private readonly branch: Branch,
    readonly seat: Seat,
    readonly key: string,
    readonly after: Node,
    readonly soaks: readonly Soaking[],
  ) {
    this.scale = branch.graph.wounds[seat].scale(key);
  }

  before(): Wounds {
    const { counts } = this.branch.graph;
    counts.read |= WOUNDS[this.seat];
    return counts[this.seat].wounds;
  }

  /** For a blow that wounds whatever is done about it. The odds are then the same from any wounds before. */
  far(all: readonly Wounds[], soaks: boolean): Table[] {
    const { counts, precision } = this.branch.graph;
    if (!counts.isWhole || !precision.takesShortCuts)
      return all.map((wounds) => this.suffering(wounds, soaks));
    const { id } = counts[other(this.seat)].wounds;
    this.known[id] ??= [];
    const row = this.known[id];
    counts.dependOn(EVERYTHING);
    return all.map((wounds) => {
      row[wounds.id] ??= this.suffering(wounds, soaks);
      return row[wounds.id] as Table;
    });
  }

  near(wounds: Wounds, soaks: boolean): Table {
    if (!soaks) return this.suffering(wounds, soaks);
    this.choices[wounds.id] ??= this.newChoice(wounds);
    return (this.choices[wounds.id] as Node).value();
  }

  private newChoice(wounds: Wounds): Node {
    return this.branch.nodeFor({
      isDear: true,
      addTo: (sum, chance) => add(sum, chance, this.suffering(wounds, true)),
    });
  }

  private suffering(wounds: Wounds, soaks: boolean): Table {
    const { seat, key } = this;
    const { counts } = this.branch.graph;
    if (!soaks) return counts.having(seat, wounds, this.after);
    const [amount, before] = [wounds.amounts[key] ?? 0, this.before().amounts[key] ?? 0];
    const best = counts.of(this.onMarks(amount, this.after));
    for (const { by, price, after } of this.soaks)
      if (amount > before && counts.canPay(seat, price))
        keepBetter(
          seat,
          best,
          counts.paying(seat, this.onMarks(Math.max(before, amount - by), after), price),
        );
    return best;
  }

  private onMarks(amount: number, after: Node): Valued {
    const { seat, key } = this;
    const { counts, wounds } = this.branch.graph;
    return {
      addTo: (sum, weight) => {
        const track = wounds[seat].track(key, this.before());
        for (const { amount: mark, chance } of this.scale.around(amount))
          add(sum, weight * chance, counts.having(seat, track.at(mark), after));
      },
    };
  }
}
