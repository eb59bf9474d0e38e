import { range, sum } from '../common/lists.ts';
import type { Position } from './matchup.ts';
import type { Link } from './node.ts';
import { Odds, oddsIn } from './odds.ts';
import { Playout } from './playout.ts';
import type { EndNode } from './steps/passing.ts';
import type { ValueTable } from './table.ts';
import { add, vectorOf, WIDE, zeros } from './vector.ts';

/** In so many of the first duels, every option is tried. */
const AUDITED = 16;
const USUAL_ROLLS = 12;
/** The most that results can scatter with their luck left in. */
const RAW_SPREAD = 0.5;

/** The duels that have been played by one table. With the luck taken out of each, a few hundred say a great deal. */
export class Sample {
  duels = 0;
  stalls = 0;
  work = 0;
  private readonly playout: Playout;
  private readonly sums: number[];
  private readonly squares: number[];
  private readonly endings = new Map<EndNode, number>();

  constructor(
    readonly table: ValueTable,
    private readonly position: Position,
    private readonly start: Link,
    seed: number,
    private readonly audited: number = AUDITED,
  ) {
    this.playout = new Playout(table, seed);
    [this.sums, this.squares] = [zeros(table.width), zeros(table.width)];
  }

  /** Plays more for as long as they are wanted. */
  playWhile(isWanted: () => boolean): this {
    while (!this.duels || isWanted()) this.playOne();
    return this;
  }

  private playOne(): void {
    const { playout, endings } = this;
    playout.isAudited = this.duels < this.audited;
    const { budget } = this.table.graph;
    const before = budget.solving;
    playout.play(this.position, this.start);
    this.work += budget.solving - before;
    const figures = vectorOf(
      this.table.width,
      (at) => (playout.ending.figures[at] as number) - (playout.luck[at] as number),
    );
    add(this.sums, 1, figures);
    add(
      this.squares,
      1,
      vectorOf(figures.length, (at) => (figures[at] as number) ** 2),
    );
    endings.set(playout.ending, (endings.get(playout.ending) ?? 0) + 1);
    this.stalls += Number(playout.hasStalled);
    this.duels++;
  }

  /** What the table itself makes the score. */
  get byTable(): number {
    return this.table.valueAt(this.position, this.start)[0] as number;
  }

  get rolls(): number {
    return this.playout.rolls;
  }

  get score(): number {
    return this.isWorseThanRaw ? this.rawScore : (this.sums[0] as number) / this.duels;
  }

  /** The standard error of the score. */
  get noise(): number {
    return Math.min(this.noiseOf(0), RAW_SPREAD / Math.sqrt(this.duels));
  }

  /** In a very long duel, a poor table can put in more noise than it takes out. */
  private get isWorseThanRaw(): boolean {
    return this.noise < this.noiseOf(0);
  }

  private get rawScore(): number {
    return sum([...this.endings].map(([{ figures }, times]) => times * (figures[0] as number))) / this.duels;
  }

  /** How far chance alone may have put the score out. Very few duels may have missed something rare. */
  get byChance(): number {
    return Math.max(2.5 * this.noise, 0.5 / this.duels);
  }

  /** About how much more playing would bring that down to so little. */
  workFor(byChance: number): number {
    return byChance > 0 ? this.work * ((this.byChance / byChance) ** 2 - 1) : Number.POSITIVE_INFINITY;
  }

  /**
   * What is left of a result once its luck is out is the table's own error along the way. A table that is wrong by so
   * much chooses badly only between options that are as close, so what it gives away goes as the square of that. In a
   * long duel the two sides' slips partly cancel.
   */
  get misfit(): number {
    const variance = this.noise ** 2 * this.duels;
    return variance / Math.max(1, this.rolls / this.duels / USUAL_ROLLS) ** 0.25;
  }

  /** The greatest standard error among the chances of a draw and of dying, beyond what comes with the score's. */
  get noiseOfRest(): number {
    if (this.table.width === WIDE)
      return Math.max(...range(1, WIDE - 1).map((figure) => this.noiseOf(figure)));
    const draw = this.share(([, drawn]) => drawn === 1);
    const unlike = (figure: number, loss: number): number => {
      const [lost, died] = [
        this.share((each) => each[0] === loss),
        this.share((each) => each[0] === loss && each[figure] === 1),
      ];
      return lost && (died * (lost - died)) / lost;
    };
    return Math.sqrt(Math.max(draw * (1 - draw), unlike(2, 0), unlike(3, 1)) / this.duels);
  }

  /** The most that either duelist would gain in a duel from the options that are passed over. */
  get missed(): number {
    return Math.max(this.playout.missed.a, this.playout.missed.b) / Math.min(this.duels, this.audited || 1);
  }

  /** A narrow table takes the luck out of the score alone. Then each result is as deadly as it was seen to be. */
  get odds(): Odds {
    const means = this.sums.map((each) => each / this.duels);
    if (this.table.width === WIDE && !this.isWorseThanRaw) return oddsIn(means);
    const { win, loss } = oddsIn([this.score, this.share(([, drawn]) => drawn === 1)]);
    const dying = (figure: number): number =>
      sum(
        [loss, 1 - win - loss, win].map((chance, result) => {
          const all = this.share(([score]) => score === result / 2);
          return all && (chance * this.share((each) => each[0] === result / 2 && each[figure] === 1)) / all;
        }),
      );
    return new Odds(win, loss, dying(2), dying(3));
  }

  private share(isCounted: (figures: readonly number[]) => boolean): number {
    return (
      sum([...this.endings].map(([{ figures }, times]) => (isCounted(figures) ? times : 0))) / this.duels
    );
  }

  private noiseOf(figure: number): number {
    const mean = (this.sums[figure] as number) / this.duels;
    return Math.sqrt(Math.max(0, (this.squares[figure] as number) / this.duels - mean ** 2) / this.duels);
  }
}
