import { type Effect, pair, SEATS } from '../game/index.ts';
import type { Matchup } from './matchup.ts';
import { ESTIMATES, EXACT, type Precision, WITH_REROLLS } from './precision.ts';
import { limitedRerolls, spreadOf, spreadOfExchange } from './spread.ts';
import { WoundStates } from './wounds.ts';

/**
 * The work that an answer may take: the best one, one of a few, one that is shown until the best is ready, one of
 * many or one given in passing, and one against a guessed sheet.
 */
const BUDGETS = { fine: 6.5e5, rough: 2.6e5, first: 2.6e5, bulk: 7e4, guess: 5e4 };

export type Care = keyof typeof BUDGETS;

/** A use of Luck can be worth ten points, so an answer that is shown may take so many times longer to count it. */
const FOR_REROLLS = 2.3;

/** What a table costs apart from its entries, and how many times dearer it is to follow every round and Raise. */
const OVERHEAD = 12;
const EXACTNESS = 3;
/** A duel that starts at the fight has no exchange to solve. */
const FIGHT_ALONE = 0.55;

/** More effects than this slow every roll, even where they add no states. */
const FEW_EFFECTS = 2;

/** With fewer choices than this in a round, even a guess can afford every Raise. */
const FEW_CHOICES = 10;

/** Exchanges that mostly miss can go on to the limit, and play changes as it nears, so they are followed further. */
const STALLING = 200;

/** These move a score by about a point, which is little beside the error of the crudest estimate. */
const HASTY = { negligible: 0.01, totalsTogether: 5, rare: 0.2, settled: 0.4 };

/** The finest precision that the budget allows. A duel that cannot go on is always solved exactly. */
export function precisionFor(matchup: Matchup, care: Care): Precision {
  const hasRerolls = SEATS.some((seat) => limitedRerolls(matchup.effects[seat]).length);
  const all = [EXACT, ...(hasRerolls ? WITH_REROLLS : ESTIMATES)];
  const isPlain = SEATS.every(
    (seat) => matchup.effects[seat].length <= FEW_EFFECTS && spreadOf(matchup.effects[seat], EXACT) === 1,
  );
  const budgetFor = (precision: Precision): number => {
    if (care === 'first' && !isPlain) return BUDGETS.bulk;
    // The last estimate is too crude for a figure that is shown, unless the duel is among the very largest.
    if (precision === all.at(-2) && care !== 'guess') return BUDGETS.fine;
    const isRoughAnyway = precision.fewUses && (care === 'fine' || care === 'rough');
    return BUDGETS[care] * (hasRerolls && isRoughAnyway ? FOR_REROLLS : 1);
  };
  const precision = all.find((each) => workOf(matchup, each) <= budgetFor(each)) ?? (all.at(-1) as Precision);
  const isHasty = precision === all.at(-1);
  if (care === 'guess') {
    const { rules, undecided } = matchup;
    const isSimple = undecided !== 'draw' && rules.effort(matchup, undecided).choices < FEW_CHOICES;
    const fewRaises = precision.fewRaises || !isSimple;
    return { ...precision, fewRaises, ...(isHasty ? HASTY : { negligible: 3e-3, settled: 0.05 }) };
  }
  const mayStall = !precision.isExact && matchup.undecided === 'resheathe' && !matchup.rules.woundCheck;
  if (mayStall) return { ...precision, settled: precision.settled / STALLING };
  return care === 'first' && !isPlain && isHasty ? { ...precision, ...HASTY } : precision;
}

/** Whether a duel can be solved a few more times in this way, to see how far its score moves. */
export function isCheap(matchup: Matchup, precision: Precision): boolean {
  return workOf(matchup, precision) <= BUDGETS.rough;
}

function workOf(matchup: Matchup, precision: Precision): number {
  const { rules, sheets, effects, mostPoints, undecided, from } = matchup;
  if (undecided === 'draw') return 0;
  const { choices, woundsCarried } = rules.effort(matchup, undecided);
  const [a = 0, b = 0] = SEATS.map((seat) => Math.min(mostPoints[seat] + 1, precision.pointMarks));
  const wounds = SEATS.reduce(
    (pairs, seat) =>
      pairs *
      new WoundStates(rules, sheets[seat], effects[seat], precision).count(woundsCarried) *
      spreadOf(effects[seat], precision),
    1,
  );
  return (
    wounds * choices * (a * b + OVERHEAD) * (precision.isExact ? EXACTNESS : 1) * (from ? FIGHT_ALONE : 1)
  );
}

/** The most that effects may multiply the work by in a duel that cannot go on, and the most work for one that can. */
const MOST = { spread: 400, work: 3 * BUDGETS.fine };

/** The matchup without its dearest effects, if even the roughest answer would take too long with them. Rules stay. */
export function withinReach(matchup: Matchup): Matchup {
  const roughest = WITH_REROLLS.at(-1) as Precision;
  const effects = pair((seat) => matchup.effects[seat].filter(({ byGm }) => !byGm));
  const named = (own: readonly Effect[], name: string): Effect[] => own.filter((each) => each.name === name);
  const isRule = (effect: Effect): boolean =>
    matchup.rules.catalogue.some(({ kind, name }) => kind === 'rule' && name === effect.name);
  for (;;) {
    const counted = { ...matchup, effects };
    const [dearest] = SEATS.flatMap((seat) =>
      effects[seat]
        .filter((effect) => !isRule(effect))
        .map(({ name }) => ({
          seat,
          name,
          spread: spreadOf(named(effects[seat], name), roughest),
        })),
    )
      .filter(({ spread }) => spread > 1)
      .reverse()
      .sort((x, y) => y.spread - x.spread);
    const isTooDear =
      dearest &&
      (matchup.undecided === 'draw'
        ? spreadOfExchange(effects.a) * spreadOfExchange(effects.b) > MOST.spread
        : workOf(counted, roughest) > MOST.work);
    if (!isTooDear) return counted;
    effects[dearest.seat] = effects[dearest.seat].filter(({ name }) => name !== dearest.name);
  }
}
