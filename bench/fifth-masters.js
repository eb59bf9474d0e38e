import { readFileSync } from 'node:fs';
import { matchupOf, oddsSetup } from '../dist/lib/analysis/matchup.js';
import { findBundled, usualAnswer } from '../dist/lib/index.js';
import { startOf } from '../dist/lib/solve/matchup.js';
import { DEPTH, DepthSearch } from '../dist/lib/solve/search/depth-search.js';
import { SearchGraph } from '../dist/lib/solve/search/graph.js';
import { netOf } from '../dist/lib/solve/search/net.js';
import { Playouts } from '../dist/lib/solve/search/playouts.js';
import { meanOf, openBook, scoresOf } from './duels.js';
import { report } from './measure.js';

/** For each of these mirror matches. */
const DUELS = 250;
const MIRRORS = [
  ['asuka', 'touch'],
  ['tomoe', 'first-blood'],
  ['haruto', 'first-blood'],
  ['tomoe', 'death'],
].map(([id, terms]) => ({ sheet: findBundled(id).sheet, terms }));

/** Each is the ordinary samurai, who never bids and always attacks, but for one habit. */
const withHabit = (habit) => (_, view, prompt) => {
  const option = habit(prompt, view);
  return option ? { pick: option.id } : usualAnswer(prompt);
};

const PLAIN = {
  'never bid and always attack': withHabit(() => undefined),
  'always bid the most that is safe': withHabit(
    ({ topic, options }) => topic === 'bid' && options.findLast(({ warning }) => !warning),
  ),
  'always Predict first': withHabit(
    ({ options }, { tallies }) => tallies.a.round === 1 && options?.find(({ id }) => id === 'predict'),
  ),
};

/** The score at one depth against another, with the luck taken out. They change seats half way. */
function between(own, foe, duels) {
  const halves = MIRRORS.flatMap(({ sheet, terms }, seed) => {
    const matchup = matchupOf(oddsSetup({ sheets: { a: sheet, b: sheet }, terms }));
    const walk = new DepthSearch(new SearchGraph(matchup), netOf(matchup.fitted));
    return ['a', 'b'].map((seat, half) => {
      const playouts = new Playouts(walk, 2 * seed + half, { a: foe, b: foe, [seat]: own });
      const start = walk.graph.start();
      while (playouts.duels < duels / 2) playouts.play(startOf(matchup), start);
      return { score: playouts.odds.score(seat), error: playouts.byChance / 2 };
    });
  });
  const score = halves.reduce((total, half) => total + half.score, 0) / halves.length;
  const error = Math.hypot(...halves.map((half) => half.error)) / halves.length;
  return { score, figure: `${(100 * score).toFixed(1)} ± ${(100 * error).toFixed(1)}` };
}

/** How far fast play alone is from each exact score of one cut, in points. */
function offTheReferences() {
  return JSON.parse(readFileSync('test/fixtures/fifth.json', 'utf8'))
    .filter((each) => each.with?.includes('one-cut'))
    .map(({ a, b, terms, with: options, armored, score }) => {
      const wearing = { a: ['a', 'both'].includes(armored), b: ['b', 'both'].includes(armored) };
      const matchup = matchupOf(oddsSetup({ sheets: { a, b }, terms, options, armored: wearing }));
      const walk = new DepthSearch(new SearchGraph(matchup), netOf(matchup.fitted));
      const [playouts, start] = [
        new Playouts(walk, 1, { a: DEPTH.quick, b: DEPTH.quick }),
        walk.graph.start(),
      ];
      while (playouts.duels < 2000) playouts.play(startOf(matchup), start);
      return 100 * Math.abs(playouts.odds.score('a') - score);
    })
    .sort((x, y) => x - y);
}

export default function fifthMasters() {
  report(
    'fast play, off the references of one cut',
    offTheReferences()
      .map((off) => off.toFixed(1))
      .join(', '),
  );
  for (const [name, plays] of Object.entries(PLAIN)) {
    const { score, figure } = meanOf(
      ...MIRRORS.map(({ sheet, terms }, seed) =>
        scoresOf(DUELS, { sheet, plays: openBook }, { sheet, plays }, { terms }, seed),
      ),
    );
    report(`the master against "${name}", at least 60`, figure, score >= 0.6);
  }
  const master = between(DEPTH.master, DEPTH.deep, DUELS);
  report('the master against one who looks further, at least 45', master.figure, master.score >= 0.45);
  report('the fast play of the odds against the same', between(DEPTH.quick, DEPTH.deep, DUELS / 2).figure);
}
