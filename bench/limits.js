import { RULE_SETS } from '../dist/lib/index.js';
import { cold, median, report, wall } from './measure.js';

function highestRanks({ forecast, rulesNamed }, id, terms, undecided) {
  const rules = rulesNamed(id);
  const sheet = Object.fromEntries(
    rules.game.stats.filter(({ kind }) => kind !== 'wounds').map(({ key, max }) => [key, max]),
  );
  // With lethality no wound is carried, which is far less work.
  const options = rules.options.map((option) => option.id).filter((option) => option !== 'lethality');
  const start = performance.now();
  forecast({
    rules: id,
    terms,
    undecided,
    options,
    sheets: { a: { ...sheet, name: 'A' }, b: { ...sheet, name: 'B' } },
  });
  return { ms: performance.now() - start, megabytes: process.resourceUsage().maxRSS / 1024 };
}

export default function limits() {
  const bare = median(5, () => wall(['-e', '0']));
  for (const { id } of RULE_SETS) {
    for (const [terms, undecided] of [
      ['first-blood', 'draw'],
      ['death', 'fight'],
      ['death', 'resheathe'],
    ]) {
      const { ms, megabytes } = cold(highestRanks, id, terms, undecided);
      report(
        `${id} ${terms}, ${undecided}, every rank at its highest`,
        `${(ms / bare).toFixed(0)}× node -e 0 (${(ms / 1000).toFixed(1)} s), ${megabytes.toFixed(0)} MB`,
      );
    }
  }
}
