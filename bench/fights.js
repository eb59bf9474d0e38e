import { readFileSync } from 'node:fs';
import { bundledDuelists } from '../dist/lib/index.js';
import { ROLL_AND_KEEP } from './duels.js';
import { besideBareNode, figure, file, MAIN, report, wall } from './measure.js';

function reportSlowest(what, most, measures) {
  const slowest = measures
    .map((measure) => besideBareNode(3, measure))
    .reduce((x, y) => (y.ratio > x.ratio ? y : x));
  report(`${what}, at most ${most}× node -e 0`, figure(slowest), slowest.ratio <= most);
}

export default function fights() {
  const references = JSON.parse(readFileSync('test/fixtures/fights.json', 'utf8'));
  for (const rules of ROLL_AND_KEEP) {
    const commands = references
      .filter((fight) => fight.rules === rules.id)
      .map(
        ({ a, b, terms }) =>
          () =>
            wall([
              MAIN,
              'odds',
              file('a.json', a),
              file('b.json', b),
              ...`--rules ${rules.id} --terms ${terms} --from fight --armored both`.split(' '),
            ]),
      );
    if (commands.length) reportSlowest(`${rules.id}, slowest reference fight`, 30, commands);

    const all = bundledDuelists().filter((duelist) => duelist.rules === rules);
    const pairs = all.flatMap((a, index) => all.slice(index + 1).map((b) => [a, b]));
    reportSlowest(
      `${rules.id}, slowest bundled pairing to the death`,
      30,
      pairs.map(
        ([a, b]) =>
          () =>
            wall([MAIN, 'odds', a.id, b.id, '--terms', 'death']),
      ),
    );
  }
}
