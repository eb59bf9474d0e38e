import { readFileSync } from 'node:fs';
import { besideBareNode, cold, figure, file, MAIN, measured, points, report } from './measure.js';

const CUTS = ['Iaijutsu Cut: Crossing Blade', 'Iaijutsu Cut: Rising Blade'];
const sheet = (
  name,
  school,
  [air, earth, fire, water, voidRing],
  [melee, meditation, fitness],
  techniques,
) => ({
  ...{ name, rules: 'l5r-5e', school, rank: 2, air, earth, fire, water, void: voidRing },
  ...{ melee, meditation, fitness, techniques },
});

/** Rank 2 characters that are not bundled. */
const PAIRINGS = [
  [
    'touch',
    sheet('Mio', 'Kakita Duelist', [3, 2, 3, 1, 3], [3, 2, 1], [...CUTS, 'Striking as Fire']),
    sheet('Gen', 'Akodo Commander', [2, 3, 2, 3, 1], [3, 1, 2], [CUTS[0], 'Striking as Water']),
  ],
  [
    'first-blood',
    sheet('Ume', 'Shiba Guardian', [2, 3, 2, 2, 3], [2, 3, 1], [CUTS[1], 'Striking as Earth']),
    sheet('Sho', 'Mirumoto Two-Heavens Adept', [1, 3, 3, 2, 2], [3, 1, 2], [CUTS[0]]),
  ],
  [
    'death',
    sheet('Ito', 'Hida Defender', [1, 3, 2, 3, 2], [2, 1, 3], [CUTS[0], 'Striking as Earth']),
    sheet('Rei', 'Kakita Duelist', [3, 2, 3, 2, 2], [3, 1, 1], CUTS),
  ],
];

function odds(a, b, terms, ...flags) {
  const run = measured([
    MAIN,
    'odds',
    file('a.json', a),
    file('b.json', b),
    '--terms',
    terms,
    '--json',
    ...flags,
  ]);
  return { ...run, ...JSON.parse(run.printed) };
}

function firstFigure({ forecast }, sheets, terms) {
  const start = performance.now();
  forecast({ sheets, terms }, undefined, 'rough');
  return performance.now() - start;
}

/** The slowest piece of advice in a duel, with the other's sheet hidden. */
function slowestAdvice(library, sheets, terms) {
  const { advise, apply, d10From, programInput, seededRandom, startDuel, usualAnswer } = library;
  const [d10, times] = [d10From(seededRandom(1)), []];
  const policy = (view, prompt) => {
    const start = performance.now();
    const [best] = prompt.actor === 'a' ? advise(view, prompt).options : [];
    times.push(performance.now() - start);
    return best ? { pick: best.id } : usualAnswer(prompt);
  };
  let duel = startDuel({ sheets, terms, gm: false, players: { a: 'master', b: 'master' } });
  while (!duel.result) duel = apply(duel, programInput(duel, d10, policy));
  return Math.max(...times);
}

export default function fifth() {
  const cuts = JSON.parse(readFileSync('test/fixtures/fifth.json', 'utf8'))
    .filter((each) => each.with?.includes('one-cut'))
    .map(({ a, b, terms, with: options, armored, score }) => {
      const flags = [...options.flatMap((id) => ['--with', id]), ...(armored ? ['--armored', armored] : [])];
      const run = odds(a, b, terms, ...flags);
      return { ...run, off: Math.abs(run.score - score) };
    });
  const worst = (key) => cuts.reduce((most, next) => (next[key] > most[key] ? next : most));
  report(
    'one cut, furthest from its reference, at most 1 point',
    points(worst('off').off, 2),
    worst('off').off <= 0.01,
  );
  report(
    'one cut, slowest, at most 300×',
    `${figure(worst('ratio'))}, ${worst('megabytes').megabytes.toFixed(0)} MB`,
    worst('ratio').ratio <= 300,
  );
  for (const [terms, a, b] of PAIRINGS) {
    const whole = odds(a, b, terms);
    report(
      `${terms}, odds to ±1.5 in at most 300×`,
      `${points(whole.score)} ± ${points(whole.error)} in ${figure(whole)}, ${whole.megabytes.toFixed(0)} MB`,
      whole.error <= 0.015 && whole.ratio <= 300,
    );
    for (const [what, work, most] of [
      ['first figure', firstFigure, 60],
      ['slowest advice', slowestAdvice, 40],
    ]) {
      const run = besideBareNode(3, () => cold(work, { a, b }, terms));
      report(`${terms}, ${what}, at most ${most}×`, figure(run), run.ratio <= most);
    }
  }
}
