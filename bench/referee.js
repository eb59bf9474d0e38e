import { forecastWithSolver } from '../dist/lib/analysis/odds/forecast.js';
import { bestPlay } from '../dist/lib/analysis/odds/simulate.js';
import { seededRandom } from '../dist/lib/index.js';
import { meanOf, hiddenMaster as plays, scoresOf } from './duels.js';
import { points, report } from './measure.js';
import { askedPairings } from './pairings.js';

const DUELS = Number(process.env.DUELS ?? 10_000);
const AUDITED = 300;

/** What each duelist would gain in a duel, by the odds' own table, from the best of every legal option at each choice. */
function audit({ forecast, solver }) {
  const gains = { a: 0, b: 0 };
  const audited = Object.create(solver);
  audited.strategy = (position, deciding) => {
    const { seat } = deciding;
    const strategy = solver.strategy(position, deciding);
    const scores = new Map(solver.evaluate(position, deciding).map(({ id, odds }) => [id, odds.score(seat)]));
    const taken = strategy.reduce((all, { id, mix }) => all + mix * scores.get(id), 0);
    if (strategy.length && scores.size) gains[seat] += (Math.max(...scores.values()) - taken) / AUDITED;
    return strategy;
  };
  const random = seededRandom(7);
  // A player remembers its choices, so each duel has a new one.
  for (let duel = 0; duel < AUDITED; duel++) bestPlay(forecast.setup, audited)(random);
  return gains;
}

/** The odds to the death, beside duels between two masters at an open table. */
export default function referee() {
  for (const { a, b, ...request } of askedPairings([0, 3, 4, 7, 14, 17])) {
    const solved = forecastWithSolver({ ...request, sheets: { a, b } });
    const { score, error } = solved.forecast;
    const gains = audit(solved);
    const played = meanOf(
      scoresOf(DUELS, { sheet: a, plays }, { sheet: b, plays }, { ...request, open: true }),
    );
    report(
      `${a.name} against ${b.name}, odds ${points(score, 2)} ± ${points(error)}`,
      `${DUELS} duels ${played.figure}`,
      Math.abs(played.score - score) <= error + 3 * played.error,
    );
    report(
      'an audit gains each at most 0.5',
      `${points(gains.a, 2)} and ${points(gains.b, 2)}`,
      Math.max(gains.a, gains.b) <= 0.005,
    );
  }
}
