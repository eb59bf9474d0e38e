import { bundledDuelists } from '../dist/lib/index.js';
import { askedRuleSets, hiddenMaster, meanOf, ordinary, scoresOf } from './duels.js';
import { report } from './measure.js';

/** For each ordered pair of bundled duelists, mirror matches included. */
const DUELS = Number(process.env.DUELS ?? 30);
const REQUEST = { terms: 'death', undecided: 'fight' };

/** The master, seeing only its own view, against the ordinary samurai. */
export default function death() {
  for (const rules of askedRuleSets()) {
    const all = bundledDuelists().filter((duelist) => duelist.rules === rules);
    const groups = all
      .flatMap((own) => all.map((foe) => [own.sheet, foe.sheet]))
      .map(([own, foe], seed) =>
        scoresOf(DUELS, { sheet: own, plays: hiddenMaster }, { sheet: foe, plays: ordinary }, REQUEST, seed),
      );
    const { score, figure } = meanOf(...groups);
    report(`${rules.id}, ${groups.flat().length} duels to the death`, figure, score > 0.5);
  }
}
