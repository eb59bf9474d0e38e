import { Refusal } from '../common/refusal.ts';
import type { Setup } from '../game/setup.ts';
import type { Sheet } from '../game/sheet.ts';
import { rulesFor, type SetupRequest } from '../referee/setup.ts';
import type { Care } from '../solve/budget.ts';
import type { Chances } from './chances.ts';
import { caveatsAmong } from './effects.ts';
import { assumptions, quickChances } from './forecast.ts';
import { matchupOf, oddsSetup } from './matchup.ts';
import type { Work } from './progress.ts';

/** The conditions under which a whole roster meets. */
export type Conditions = Omit<SetupRequest, 'sheets'>;

/** Every pairing of a roster. */
export interface Court {
  readonly sheets: readonly Sheet[];
  /** The set-up of one pairing, which stands for them all. */
  readonly setup: Setup;
  /** The chances of each duelist against each other one. Against oneself there are none. */
  readonly chances: readonly (readonly (Chances | null)[])[];
  readonly exact: boolean;
  readonly assumed: readonly string[];
  readonly caveats: readonly string[];
}

/** A court of more than this many is solved more roughly, where it cannot be solved exactly at once. */
const SMALL_COURT = 12;

export function careFor(sheets: readonly Sheet[]): Care {
  return sheets.length > SMALL_COURT ? 'bulk' : 'rough';
}

export function* court(sheets: readonly Sheet[], conditions: Conditions): Work<Court> {
  const pairings = new Pairings(sheets, conditions);
  let solved = 0;
  for (const one of sheets.keys())
    for (let two = 0; two < one; two++) {
      pairings.solve(one, two);
      yield ++solved / pairings.inAll;
    }
  return pairings.court();
}

/** A court, as far as it has been solved. */
export class Pairings {
  readonly inAll: number;
  isExact: boolean = true;
  readonly chances: (Chances | null)[][];
  private readonly setups: Setup[] = [];
  private readonly setUp: (one: number, two: number) => Setup;

  constructor(
    private readonly sheets: readonly Sheet[],
    conditions: Conditions,
  ) {
    if (sheets.length < 2)
      throw new Refusal(
        'bad-setup',
        'There is only one duelist here. Name an opponent too, or give a roster of several.',
      );
    if (conditions.armored && conditions.armored.a !== conditions.armored.b)
      throw new Refusal(
        'bad-setup',
        'In a roster, either both duelists of each pairing keep their armour on or neither does.',
      );
    const rules = rulesFor(sheets, conditions.rules).id;
    this.setUp = (one, two) =>
      oddsSetup({ ...conditions, rules, sheets: { a: sheets[one] as Sheet, b: sheets[two] as Sheet } });
    // A sheet that cannot duel is refused now, and not after minutes of solving.
    for (const each of sheets.keys()) this.setUp(each, each);
    this.chances = sheets.map(() => sheets.map(() => null));
    this.inAll = (sheets.length * (sheets.length - 1)) / 2;
  }

  solve(one: number, two: number): void {
    const setup = this.setUp(one, two);
    const { exact, ...own } = quickChances(setup, careFor(this.sheets));
    this.enter(one, two, own);
    this.setups.push(setup);
    this.isExact &&= exact;
  }

  enter(one: number, two: number, own: Chances): void {
    const { score, win, draw, loss, dies, kills } = own;
    this.chances[one]?.splice(two, 1, own);
    this.chances[two]?.splice(one, 1, {
      score: 1 - score,
      win: loss,
      draw,
      loss: win,
      dies: kills,
      kills: dies,
    });
  }

  court(): Court {
    const { sheets, chances, isExact } = this;
    const setup = this.setUp(0, 1);
    const assumed = assumptions(matchupOf(setup));
    return { sheets, setup, chances, exact: isExact, assumed, caveats: caveatsAmong(this.setups) };
  }
}
