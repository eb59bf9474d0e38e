import { advise, viewOf } from '../dist/lib/index.js';
import { askedRuleSets, hiddenMaster, meanOf, openBook, scoresOf } from './duels.js';
import { report } from './measure.js';

const DUELS = Number(process.env.DUELS ?? 200);

/** The master, with what each duel's choices cost him by the exact odds of the true sheets. That has no luck in it. */
function audited(costs) {
  return (duel, view, prompt, d10) => {
    const answer = hiddenMaster(duel, view, prompt, d10);
    const { options } = advise(viewOf(duel, 'gm'), prompt);
    const cost = options[0]?.score - options.find(({ id }) => id === answer.pick)?.score;
    costs.set(duel.setup, (costs.get(duel.setup) ?? 0) + (cost || 0));
    return answer;
  };
}

export default function mirrors() {
  for (const { id, game } of askedRuleSets()) {
    for (const rank of [2, 3, 5, 7]) {
      const ranks = game.stats.filter(({ kind }) => kind === 'trait' || kind === 'skill');
      const sheet = { name: 'Twin', ...Object.fromEntries(ranks.map(({ key }) => [key, rank])) };
      const costs = new Map();
      const request = { rules: id, undecided: 'draw' };
      const played = meanOf(
        scoresOf(DUELS, { sheet, plays: audited(costs) }, { sheet, plays: openBook }, request, rank),
      );
      const luckless = meanOf([...costs.values()].map((cost) => 0.5 - cost));
      report(
        `${id}, every rank at ${rank}, hidden against open-book, at least 47`,
        `${played.figure}, or ${luckless.figure} without the luck`,
        luckless.score >= 0.47 && played.score + 3 * played.error >= 0.47,
      );
    }
  }
}
