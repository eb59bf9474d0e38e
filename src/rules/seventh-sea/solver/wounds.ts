import { range } from '../../../common/lists.ts';
import { memo } from '../../../common/memo.ts';
import type { Distribution } from '../../../dice/distribution.ts';
import type { Seat } from '../../../game/seat.ts';
import type { Blow } from '../../../solve/attrition.ts';
import { Odds, TIE } from '../../../solve/odds.ts';
import type { Matchup } from '../../../solve/solver.ts';
import { spread } from '../../weighing.ts';
import { knockOutAt, WOUND_STEP, woundCheckRoll } from '../formulas.ts';
import { type Swordsman, seventhSeaGame } from '../sheet.ts';
import { withDrama } from './drama.ts';

/** A duelist's wounds. */
export interface Hurt {
  readonly flesh: number;
  readonly dramatic: number;
}

/** What each result of a Wound Check is worth. */
export interface Checked {
  passed(flesh: number, dice: number): Odds;
  /** `taken` is at most what ends the duel. */
  failed(taken: number): Odds;
}

/** The chances of a Wound Check's results: passing with 0, 1… Drama Dice left, and then failing with 1, 2… wounds. */
type Results = number[];

/** Marks on the scale of Flesh Wounds, and the most work that a fight to the death may take. */
const MARKS = { fine: 14, rough: 6 };
const FEWEST_MARKS = { fine: 6, rough: 4 };
const NEGLIGIBLE = { fine: 1e-8, rough: 3e-5 };
const WORK = { fine: 6e6, rough: 1.2e5 };

/**
 * One duelist's wounds, as a solver counts them. Flesh Wounds that outlast the exchange are held on a scale of
 * evenly spaced marks, and a number between two marks counts as partly each. That is what makes an estimate.
 */
export class Wounds {
  readonly seat: Seat;
  /** How many more Dramatic Wounds end the duel. */
  readonly levels: number;
  readonly marks: number;
  /** An estimate passes over results rarer than this. */
  private readonly negligible: number;
  private readonly step: number;
  private readonly sheet: Swordsman;
  private readonly check: Distribution;

  constructor(matchup: Matchup<Swordsman>, seat: Seat) {
    const { sheets, terms } = matchup;
    const levelsOf = (sheet: Swordsman): number =>
      terms === 'death' ? knockOutAt(sheet) - sheet['dramatic-wounds'] : 1;
    const grade = matchup.rough || matchup.coarse ? 'rough' : 'fine';
    const work =
      levelsOf(sheets.a) *
      levelsOf(sheets.b) *
      (sheets.a.panache + 1) *
      (sheets.b.panache + 1) *
      (matchup.sequel === 'resheathe' ? 24 : 1);
    const affordable = Math.max(FEWEST_MARKS[grade], Math.floor(Math.sqrt(WORK[grade] / work)));
    this.seat = seat;
    this.sheet = sheets[seat];
    this.levels = levelsOf(this.sheet);
    this.check = spread(woundCheckRoll(this.sheet), seventhSeaGame);
    this.marks = matchup.sequel !== 'draw' && terms !== 'touch' ? Math.min(MARKS[grade], affordable) : 1;
    this.negligible = this.marks === 1 ? 0 : NEGLIGIBLE[grade];
    const beyondHope = this.check.chances.findIndex((_, flesh) => this.check.atLeast(flesh) < 0.003);
    this.step = Math.ceil(Math.max(beyondHope, this.sheet['flesh-wounds']) / Math.max(1, this.marks - 1));
  }

  get states(): number {
    return this.levels * this.marks;
  }

  isFelledAt(dramatic: number): boolean {
    return dramatic >= this.sheet['dramatic-wounds'] + this.levels;
  }

  hurtAt(state: number): Hurt {
    return { flesh: (state % this.marks) * this.step, dramatic: this.dramaticAt(state) };
  }

  dramaticAt(state: number): number {
    return this.sheet['dramatic-wounds'] + Math.floor(state / this.marks);
  }

  /** The odds at any wounds, from the odds at the states on either side. */
  between({ flesh, dramatic }: Hurt, at: (state: number) => Odds): Odds {
    const [mark, share] = this.place(flesh);
    const state = (dramatic - this.sheet['dramatic-wounds']) * this.marks + mark;
    return share ? new Odds().add(1 - share, at(state)).add(share, at(state + 1)) : at(state);
  }

  /** What a hit does to one who spends no Drama Dice. */
  blow(state: number, damage: Distribution): Blow {
    const { flesh, dramatic } = this.hurtAt(state);
    const level = dramatic - this.sheet['dramatic-wounds'];
    const ends = this.levels - level;
    const tables = this.results(flesh, damage, 0).map(([results]) => results);
    const passes = range((state % this.marks) + 1, this.marks - 1);
    const fails = range(1, this.levels).map((taken) =>
      tables.reduce((all, each) => all + (each?.[taken] ?? 0), 0),
    );
    const survived = range(1, ends - 1).filter((taken) => (fails[taken - 1] ?? 0) > 1e-9);
    return {
      fells: fails.slice(ends - 1).reduce((all, chance) => all + chance, 0),
      states: [
        ...passes.map((mark) => level * this.marks + mark),
        ...survived.map((taken) => (level + taken) * this.marks),
      ],
      chances: [
        ...passes.map((mark) => tables[mark]?.[0] ?? 0),
        ...survived.map((taken) => fails[taken - 1] ?? 0),
      ],
    };
  }

  /** The odds after a hit, with the Wound Check played best. */
  afterHit(flesh: number, damage: Distribution, dice: number, checked: Checked): Odds {
    const odds = new Odds();
    const failures = range(1, this.levels).map(checked.failed);
    for (const [mark, [toPass, toClear]] of this.results(flesh, damage, dice).entries()) {
      if (!toPass) continue;
      const outcomes = toPass.map((chance, at) =>
        at > dice
          ? failures[at - dice - 1]
          : chance > this.negligible
            ? checked.passed(mark * this.step, at)
            : undefined,
      );
      const worth = (results: Results): number =>
        results.reduce((all, chance, at) => all + chance * (outcomes[at]?.score(this.seat) ?? 0.5), 0);
      const best = toClear && worth(toClear) > worth(toPass) + TIE ? toClear : toPass;
      for (const [at, outcome] of outcomes.entries()) if (outcome) odds.add(best[at] ?? 0, outcome);
    }
    return odds;
  }

  private place(flesh: number): [mark: number, share: number] {
    const mark = Math.floor(flesh / this.step);
    return mark >= this.marks - 1 ? [this.marks - 1, 0] : [mark, flesh / this.step - mark];
  }

  private readonly ids = new Map<Distribution, number>();

  /**
   * For each mark, the results under each way of spending that can be best: until the check is passed or, where
   * Flesh Wounds are carried into a fight to the death, only until one Dramatic Wound will clear them.
   */
  private readonly results = memo(
    (flesh: number, damage: Distribution, dice: number) => {
      if (!this.ids.has(damage)) this.ids.set(damage, this.ids.size);
      return ((this.ids.get(damage) ?? 0) * 1024 + flesh) * 32 + dice;
    },
    (before, damage, dice): Results[][] => {
      const policies = dice && this.marks > 1 && this.levels > 1 ? 2 : 1;
      const empty = (): Results => new Array<number>(dice + 1 + this.levels).fill(0);
      const tables = range(1, this.marks).map(() => range(1, policies).map(empty));
      const totals = range(0, dice).map((spent) => withDrama(this.check, spent));
      for (let dealt = 0; dealt < damage.chances.length; dealt++) {
        const chance = damage.chances[dealt] ?? 0;
        if (chance <= this.negligible) continue;
        const [mark, share] = this.place(before + dealt);
        this.tally(tables[mark] ?? [], totals, before + dealt, chance * (1 - share));
        if (share) this.tally(tables[mark + 1] ?? [], totals, before + dealt, chance * share);
      }
      return tables;
    },
  );

  private tally(
    [toPass, toClear]: readonly Results[],
    totals: readonly Distribution[],
    flesh: number,
    chance: number,
  ): void {
    const add = (into: Results | undefined, at: number, share: number): void => {
      if (into) into[at] = (into[at] ?? 0) + chance * share;
    };
    const dice = totals.length - 1;
    let reached = 0;
    for (let spent = 0; spent <= dice; spent++) {
      const passes = totals[spent]?.atLeast(flesh) ?? 0;
      add(toPass, dice - spent, passes - reached);
      if (spent) add(toClear, dice + 1, passes - reached);
      else add(toClear, dice, passes);
      reached = passes;
    }
    for (let taken = 1; taken <= this.levels && reached < 1; taken++) {
      const within = taken === this.levels ? 1 : (totals[dice]?.atLeast(flesh - WOUND_STEP * taken + 1) ?? 0);
      add(toPass, dice + taken, within - reached);
      add(toClear, dice + taken, within - reached);
      reached = within;
    }
  }
}
