import { DataMap } from '../common/data-map.ts';
import { type Condition, type RuleSet, type Sheet, statOf, woundStats } from '../game/index.ts';

/** All the wounds that leave a duelist in one condition. No rule tells them apart, so any one sheet stands for them. */
export interface Level extends Condition {
  readonly id: number;
  readonly sheet: Sheet;
  /** How many different wounds have been met in it. */
  size: number;
}

type Amounts = Readonly<Record<string, number>>;

/** A duelist's wounds of every kind. There is one object for each different set of amounts. */
export interface Wounds {
  readonly id: number;
  readonly amounts: Amounts;
  readonly level: Level;
  /** Its place among those of its level. */
  readonly index: number;
  readonly tracks: Record<string, Track>;
}

/** The wounds that differ from each other in the amount of one kind alone. */
export interface Track {
  at(amount: number): Wounds;
  /** The least amount that fells the duelist, and the least that kills. Each is infinite if none does. */
  readonly fellsAt: number;
  readonly killsAt: number;
}

/** Every state of one duelist's wounds that has been met so far. */
export class WoundStates {
  private readonly wounds = new DataMap<Wounds>();
  private readonly levels = new DataMap<Level>();
  private readonly tracks = new DataMap<Track>();

  constructor(
    private readonly rules: RuleSet,
    private readonly sheet: Sheet,
  ) {}

  on(sheet: Sheet = this.sheet): Wounds {
    const keys = woundStats(this.rules.game).map(({ key }) => key);
    return this.of(Object.fromEntries(keys.map((key) => [key, statOf(sheet, key)])));
  }

  /** The track of one kind of wound that passes through these wounds. */
  track(key: string, wounds: Wounds = this.on()): Track {
    const having = (amount: number): Amounts => Object.assign({}, wounds.amounts, { [key]: amount });
    wounds.tracks[key] ??= this.tracks.obtain([key, having(0)], () => this.newTrack(key, having));
    return wounds.tracks[key];
  }

  private of(amounts: Amounts): Wounds {
    return this.wounds.obtain(amounts, () => {
      const level = this.level(amounts);
      return { id: this.wounds.size, amounts, level, index: level.size++, tracks: {} };
    });
  }

  private level(amounts: Amounts): Level {
    const sheet = Object.assign({}, this.sheet, amounts);
    const { label, fights, dead } = this.rules.condition(sheet);
    return this.levels.obtain(label, () => ({ fights, dead, id: this.levels.size, sheet, size: 0 }));
  }

  private newTrack(key: string, having: (amount: number) => Amounts): Track {
    const most = woundStats(this.rules.game).find((stat) => stat.key === key)?.max ?? 0;
    const known: (Wounds | undefined)[] = new Array(most + 1).fill(undefined);
    const at = (asked: number): Wounds => {
      const amount = Math.min(asked, most);
      known[amount] ??= this.of(having(amount));
      return known[amount];
    };
    const least = (isSo: (level: Level) => boolean, low: number = 0, high: number = most + 1): number => {
      if (low === high) return low > most ? Number.POSITIVE_INFINITY : low;
      const middle = (low + high) >> 1;
      return isSo(this.level(having(middle))) ? least(isSo, low, middle) : least(isSo, middle + 1, high);
    };
    return { at, fellsAt: least(({ fights }) => !fights), killsAt: least(({ dead }) => dead) };
  }
}
