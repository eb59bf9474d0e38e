import { RULE_SETS, seededRandom } from '../dist/lib/index.js';
import { askedRuleSets } from './duels.js';
import { besideBareNode, figure, file, MAIN, peakMegabytes, report, wall } from './measure.js';

const RANKS = { trait: [2, 4], skill: [1, 5], rank: [1, 3] };
const MOST = 330;

export default function bracket() {
  const random = seededRandom(64);
  const between = ([low, high]) => low + Math.floor(random() * (high - low + 1));
  for (const { id, game } of askedRuleSets(RULE_SETS)) {
    const ranks = () =>
      game.stats.flatMap(({ key, kind }) => (RANKS[kind] ? [[key, between(RANKS[kind])]] : []));
    const entrants = Array.from({ length: 64 }, (_, index) => ({
      name: `D${index}`,
      rules: id,
      ...Object.fromEntries(ranks()),
    }));
    const args = [MAIN, 'odds', file('entrants.json', entrants), '--bracket'];
    const run = besideBareNode(1, () => wall(args));
    report(`${id}, a bracket of 64, at most ${MOST}× node -e 0`, figure(run), run.ratio <= MOST);
    // Its masters search at every choice, so that many tournaments would take hours.
    if (game.hasSymbolDice) continue;
    const megabytes = peakMegabytes([...args, '--simulate', '1000', '--seed', '1']);
    report(`${id}, played 1,000 times, at most 400 MB`, `${megabytes.toFixed(0)} MB`, megabytes <= 400);
  }
}
