import { pair, type Seat } from '../../game/seat.ts';
import type { Setup } from '../../game/setup.ts';
import type { SetupRequest } from '../../referee/setup.ts';
import { rulesNamed } from '../../rules/index.ts';
import type { Task } from '../job.ts';
import { oddsSetup } from '../matchup.ts';
import type { Accuracy, SolvedChances } from '../question.ts';
import { withTraitsLevelled } from '../tuning/ranks.ts';

/** Slight options that are worth less than this to a duel are taken to be worth about as much to its variants. */
const NEGLIGIBLE = 0.005;

export interface Variant {
  readonly setup: Setup;
  /** Its figures are shown as they are, and not as a difference. */
  readonly standsAlone?: boolean;
  figures?: SolvedChances;
}

/** One duel and small changes to it, solved alike so that they can be compared. Those that come to the same are solved once. */
export class Variants {
  readonly base: Variant;
  private readonly all = new Map<string, Variant>();

  constructor(
    private readonly setup: Setup,
    private readonly first?: Seat,
  ) {
    this.base = this.with({});
  }

  get solved(): SolvedChances[] {
    return [...this.all.values()].flatMap(({ figures }) => figures ?? []);
  }

  get done(): number {
    return this.solved.length / this.all.size;
  }

  with(changes: Partial<SetupRequest>, standsAlone?: boolean): Variant {
    const setup = oddsSetup({ ...this.setup, ...changes });
    const { game } = rulesNamed(setup.rules);
    const { sheets } = setup;
    // A house effect may read half of a ring.
    const isPlain = !sheets.a.effects?.length && !sheets.b.effects?.length;
    const key = JSON.stringify({
      ...setup,
      ...(isPlain && { sheets: pair((seat) => withTraitsLevelled(game, sheets[seat])) }),
    });
    const variant = this.all.get(key) ?? { setup, standsAlone };
    this.all.set(key, variant);
    return variant;
  }

  *batches(): Generator<Task[]> {
    const { base } = this;
    const all = [...this.all.values()];
    if (!rulesNamed(base.setup.rules).lesserTactics) {
      yield all.map((each) => this.task(each, 'few'));
      return;
    }
    const whole: Variant = { setup: base.setup };
    yield [this.task(base, 'compared'), this.task(whole, 'few')];
    const matters = Math.abs((whole.figures?.score ?? 0) - (base.figures?.score ?? 0)) > NEGLIGIBLE;
    if (matters) base.figures = whole.figures;
    const rest = all.filter((each) => each !== base);
    yield rest.map((each) => this.task(each, matters || each.standsAlone ? 'few' : 'compared'));
  }

  private task(variant: Variant, accuracy: Accuracy): Task {
    return {
      question: () => ({ setup: variant.setup, accuracy, first: this.first }),
      take(figures) {
        variant.figures = figures;
      },
    };
  }
}
