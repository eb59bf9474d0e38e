import { sum } from '../../common/lists.ts';
import { once } from '../../common/memo.ts';
import { Refusal } from '../../common/refusal.ts';
import type { RuleSet } from '../../game/rule-set.ts';
import type { Setup } from '../../game/setup.ts';
import type { Sheet } from '../../game/sheet.ts';
import { rulesFor } from '../../referee/setup.ts';
import type { Chances } from '../chances.ts';
import type { CourtSetup } from '../court/court.ts';
import type { Task } from '../job.ts';
import { oddsSetup } from '../matchup.ts';
import { caveatsAmong } from '../odds/effects.ts';
import { assumptions } from '../odds/forecast.ts';
import type { SolvedChances } from '../question.ts';

/** One form of a duelist, and his chances on average over the opponents. */
export interface Trial extends SolvedChances {
  readonly sheet: Sheet;
  readonly against: readonly (Chances & { readonly name: string })[];
}

/** What a search among the forms of one duelist has found. */
export interface SearchResult<Way extends Trial> {
  /** The set-up against the first opponent, which stands for them all. */
  readonly setup: Setup;
  readonly now: Way;
  readonly ways: readonly Way[];
  /** False for a search that is still going, or was stopped. */
  readonly isComplete: boolean;
  readonly assumed: readonly string[];
  readonly caveats: readonly string[];
}

/** A search goes by rough figures, and what it finds is then solved more finely. */
export type Precision = 'rough' | 'fine';

/** The forms of one duelist that have been solved against the same opponents. */
export class Trials {
  readonly rules: RuleSet;
  readonly setup: Setup;
  readonly start: Sheet;
  readonly solved = { rough: new Map<string, Trial>(), fine: new Map<string, Trial>() };
  isComplete = false;

  constructor(
    written: Sheet,
    private readonly foes: readonly Sheet[],
    private readonly conditions: CourtSetup,
  ) {
    if (!foes[0]) throw new Refusal('bad-setup', `${written.name} needs an opponent.`);
    this.rules = rulesFor([written, ...foes], conditions.rules);
    this.setup = this.pairing(written, foes[0]);
    this.start = this.setup.sheets.a;
  }

  /** For those of these sheets that are still to be solved. */
  tasks(grade: Precision, sheets: readonly Sheet[]): Task[] {
    const { foes, solved } = this;
    return [...new Map(sheets.map((sheet) => [keyOf(sheet), sheet]))].flatMap(([key, sheet]) => {
      const rough = solved.rough.get(key);
      if (rough?.exact) solved[grade].set(key, rough);
      const each: SolvedChances[] = [];
      return (solved[grade].has(key) ? [] : foes).map((foe, at) => ({
        question: () => ({
          setup: this.pairing(sheet, foe),
          accuracy: grade === 'rough' ? 'sifted' : 'found',
        }),
        take(figures) {
          each[at] = figures;
          if (Object.keys(each).length === foes.length) solved[grade].set(key, averaged(sheet, foes, each));
        },
      }));
    });
  }

  of(grade: Precision, sheet: Sheet): Trial | undefined {
    return this.solved[grade].get(keyOf(sheet));
  }

  /** The best figures that there are for a sheet. Once the search is over, only fine ones count. */
  latest(sheet: Sheet): Trial | undefined {
    return this.of('fine', sheet) ?? (this.isComplete ? undefined : this.of('rough', sheet));
  }

  found<Way extends Trial>(now: Way, ways: readonly Way[]): SearchResult<Way> {
    const { setup, isComplete } = this;
    return { setup, now, ways, isComplete, assumed: assumptions(setup), caveats: this.caveats() };
  }

  private readonly caveats = once(() => caveatsAmong(this.foes.map((foe) => this.pairing(this.start, foe))));

  private pairing(a: Sheet, b: Sheet): Setup {
    return oddsSetup({ ...this.conditions, rules: this.rules.id, sheets: { a, b } });
  }
}

function keyOf(sheet: Sheet): string {
  return JSON.stringify(Object.entries(sheet).sort(([x], [y]) => (x < y ? -1 : 1)));
}

function averaged(sheet: Sheet, foes: readonly Sheet[], each: readonly SolvedChances[]): Trial {
  const mean = (key: keyof Chances | 'error'): number =>
    sum(each.map((chances) => chances[key])) / each.length;
  return {
    sheet,
    score: mean('score'),
    win: mean('win'),
    draw: mean('draw'),
    loss: mean('loss'),
    dies: mean('dies'),
    kills: mean('kills'),
    against: each.map(({ exact: _, error: __, ...chances }, at) => ({
      name: foes[at]?.name ?? '',
      ...chances,
    })),
    error: mean('error'),
    exact: each.every(({ exact }) => exact),
  };
}

/** On this scale a change is worth about the same wherever it is made, even when the score is all but certain. */
export function logOdds(score: number): number {
  return Math.log((score + 1e-12) / (1 - score + 1e-12));
}
