import type { Condition, RuleSet } from '../game/rule-set.ts';
import { type Sheet, statOf, woundStats } from '../game/sheet.ts';

/** All the wounds that leave a duelist in one condition. No rule tells them apart, so any one sheet stands for them. */
export interface Level extends Condition {
  readonly id: number;
  readonly sheet: Sheet;
  /** How many different wounds have been met in it. */
  size: number;
}

/** A duelist's wounds of every kind. There is one object for each different set of amounts. */
export interface Wounds {
  readonly id: number;
  readonly amounts: Readonly<Record<string, number>>;
  readonly level: Level;
  /** Its place among those of its level. */
  readonly index: number;
  readonly tracks: Record<string, Track>;
}

/** The wounds that differ from each other in the amount of one kind alone. */
export class Track {
  /** The least amount that fells the duelist, and the least that kills. Each is infinite if none does. */
  readonly fellsAt: number;
  readonly killsAt: number;
  private readonly met: (Wounds | undefined)[];
  private readonly make: (amount: number) => Wounds;

  constructor(most: number, make: (amount: number) => Wounds, levelAt: (amount: number) => Level) {
    const least = (isSo: (level: Level) => boolean): number => {
      if (!isSo(levelAt(most))) return Number.POSITIVE_INFINITY;
      let [low, high] = [0, most];
      while (low < high) {
        const middle = (low + high) >> 1;
        [low, high] = isSo(levelAt(middle)) ? [low, middle] : [middle + 1, high];
      }
      return low;
    };
    this.fellsAt = least(({ fights }) => !fights);
    this.killsAt = least(({ dead }) => dead);
    this.met = new Array(most + 1).fill(undefined);
    this.make = make;
  }

  at(amount: number): Wounds {
    const capped = amount < this.met.length ? amount : this.met.length - 1;
    this.met[capped] ??= this.make(capped);
    return this.met[capped];
  }
}

/** Every state of one duelist's wounds that has been met so far. */
export class WoundStates {
  private readonly rules: RuleSet;
  private readonly sheet: Sheet;
  private readonly wounds = new Map<string, Wounds>();
  private readonly levels = new Map<string | undefined, Level>();
  private readonly tracks = new Map<string, Track>();

  constructor(rules: RuleSet, sheet: Sheet) {
    this.rules = rules;
    this.sheet = sheet;
  }

  on(sheet: Sheet): Wounds {
    return this.of(
      Object.fromEntries(woundStats(this.rules.game).map(({ key }) => [key, statOf(sheet, key)])),
    );
  }

  /** The track of one kind of wound that passes through these wounds. */
  track(wounds: Wounds, key: string): Track {
    wounds.tracks[key] ??= this.trackFrom(having(wounds.amounts, key, 0), key);
    return wounds.tracks[key];
  }

  private of(amounts: Wounds['amounts']): Wounds {
    const name = Object.values(amounts).join();
    const known = this.wounds.get(name);
    if (known) return known;
    const level = this.level(amounts);
    const wounds = { id: this.wounds.size, amounts, level, index: level.size++, tracks: {} };
    this.wounds.set(name, wounds);
    return wounds;
  }

  private level(amounts: Wounds['amounts']): Level {
    const sheet = Object.assign({}, this.sheet, amounts);
    const { label, fights, dead } = this.rules.condition(sheet);
    const level = this.levels.get(label) ?? { fights, dead, id: this.levels.size, sheet, size: 0 };
    this.levels.set(label, level);
    return level;
  }

  private trackFrom(start: Wounds['amounts'], key: string): Track {
    const name = `${key} ${Object.values(start)}`;
    const known = this.tracks.get(name);
    if (known) return known;
    const most = woundStats(this.rules.game).find((stat) => stat.key === key)?.max ?? 0;
    const track = new Track(
      most,
      (amount) => this.of(having(start, key, amount)),
      (amount) => this.level(having(start, key, amount)),
    );
    this.tracks.set(name, track);
    return track;
  }
}

function having(amounts: Wounds['amounts'], key: string, amount: number): Wounds['amounts'] {
  const changed = { ...amounts };
  changed[key] = amount;
  return changed;
}
