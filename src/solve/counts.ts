import { MOST_ROUNDS_WITHOUT_HIT } from '../game/index.ts';
import { Odds, type Valued } from './odds.ts';
import type { Wounds } from './wounds.ts';

/** What has been looked at, as bits. The last two are about this round or exchange alone. */
export const READ = { a: 1, b: 2, rounds: 4, choice: 8 } as const;
const THIS_ROUND = READ.rounds | READ.choice;

/** The count of rounds without a hit while a blow has landed in this one, so that the next brings it to 0. */
export const LANDED = -1;

/** One duelist's wounds and points, as the walk has them just now. */
export class WoundsAndPoints {
  points = 0;
  /** The fewest points that it has mattered whether the duelist has more than. */
  floor = 0;

  constructor(public wounds: Wounds) {}

  canPay(): boolean {
    this.floor = Math.min(this.floor, this.points - 1);
    return this.points > 0;
  }

  allPoints(): number {
    this.floor = Math.min(this.floor, -1);
    return this.points;
  }

  withPoints<Value>(points: number, value: () => Value): Value {
    const before = this.points;
    this.points = points;
    const result = value();
    this.points = before;
    return result;
  }
}

/** How much of the counts a value depends on. */
export class Dependence {
  read = 0;
  /** Any more points than these are worth the same. */
  pointsA = 0;
  pointsB = 0;
}

/**
 * The numbers that change in a duel and that no rule reads. The walk sets them on its way down and puts them
 * back, and notes which it has looked at. A value is then remembered under those alone, so no key is made by hand.
 */
export class Counts {
  readonly a: WoundsAndPoints;
  readonly b: WoundsAndPoints;
  rounds = 0;
  read = 0;

  constructor(
    a: Wounds,
    b: Wounds,
    readonly mostPoints: number,
  ) {
    this.a = new WoundsAndPoints(a);
    this.b = new WoundsAndPoints(b);
  }

  /** Keys are packed by the ranges that the game declares. The walk never widens these, so one look is enough. */
  checkRanges(): void {
    const { a, b, rounds, mostPoints } = this;
    if (Math.max(a.points, b.points) > mostPoints || rounds >= MOST_ROUNDS_WITHOUT_HIT)
      throw new RangeError('A position has more points or rounds than its game allows.');
  }

  /** One number for each different value of the counts that are depended on. */
  keyFor({ read, pointsA, pointsB }: Dependence): number {
    const { a, b } = this;
    const pointCounts = this.mostPoints + 1;
    const [i, j] = [read & READ.a ? a.wounds.id : 0, read & READ.b ? b.wounds.id : 0];
    // Szudzik's pairing needs no bound on either number.
    const wounds = i >= j ? i * i + i + j : j * j + i;
    const points = Math.min(a.points, pointsA) * pointCounts + Math.min(b.points, pointsB);
    const rounds = read & READ.rounds ? this.rounds - LANDED : 0;
    return (wounds * pointCounts * pointCounts + points) * (MOST_ROUNDS_WITHOUT_HIT - LANDED) + rounds;
  }

  /** Works a value out, and widens `on` to all that it looked at. */
  trace(on: Dependence, valued: Valued): Odds {
    const { a, b, read } = this;
    const floorA = a.floor;
    const floorB = b.floor;
    const odds = new Odds();
    a.floor = a.points;
    b.floor = b.points;
    this.read = 0;
    valued.addTo(odds, 1);
    on.read |= this.read;
    on.pointsA = Math.max(on.pointsA, a.points - a.floor);
    on.pointsB = Math.max(on.pointsB, b.points - b.floor);
    a.floor = floorA;
    b.floor = floorB;
    this.read = read;
    return odds;
  }

  /** Using a value counts as looking at all that it depends on. */
  dependOn({ read, pointsA, pointsB }: Dependence): void {
    const { a, b } = this;
    this.read |= read;
    if (pointsA) a.floor = Math.min(a.floor, a.points - pointsA);
    if (pointsB) b.floor = Math.min(b.floor, b.points - pointsB);
  }

  /** After a blow has landed, what went before in the round no longer matters. */
  afterHit(valued: Valued): Valued & { isDear: boolean } {
    return {
      isDear: true,
      addTo: (sum, chance) => {
        const { rounds, read } = this;
        this.rounds = LANDED;
        valued.addTo(sum, chance);
        this.rounds = rounds;
        this.read = (this.read & ~THIS_ROUND) | (read & THIS_ROUND);
      },
    };
  }
}
