import { ROLL_AND_KEEP } from './duels.js';
import { figure, file, MAIN, measured, points, program, report } from './measure.js';

const LADEN = {
  name: 'Laden',
  rules: 'l5r-4e',
  ...{ earth: 3, water: 3, fire: 3, air: 4, void: 4, rank: 2, iaijutsu: 5, kenjutsu: 4, honor: 5 },
  school: 'Kakita Bushi 2, Bitter Lies',
  advantages: ['Luck 3', 'Ancestor (Kakita)', 'Dark Paragon (Perfection)'],
};
const CHARMS = ['higher', 'second'].map((keep) => ({ name: `Charm, ${keep}`, reroll: 'any', keep, uses: 3 }));

function firstAdvice({ advise, apply, d10From, programInput, seededRandom, startDuel, viewOf }, request) {
  const d10 = d10From(seededRandom(1));
  let duel = startDuel({ ...request, gm: false });
  for (let input = programInput(duel, d10); input; input = programInput(duel, d10)) duel = apply(duel, input);
  const [prompt] = duel.prompts;
  return advise(viewOf(duel, prompt.actor), prompt).options.length;
}

function hardest({ id, game }) {
  const ranks = game.stats.filter(({ kind }) => kind !== 'wounds').map(({ key, max }) => [key, max]);
  const highest = { name: 'Highest', rules: id, ...Object.fromEntries(ranks) };
  return [
    highest,
    id === LADEN.rules ? LADEN : { ...highest, name: 'Highest, with rerolls', effects: CHARMS },
  ];
}

function check(what, run, more = '') {
  report(
    what,
    `${figure(run)}, ${run.megabytes.toFixed(0)} MB${more}`,
    run.ratio <= 200 && run.megabytes <= 400,
  );
}

/** The dearest legal sheets, each against itself, in at most 200× node -e 0 and 400 MB. */
export default function limits() {
  for (const rules of ROLL_AND_KEEP) {
    // With lethality no wound is carried, which is far less work.
    const options = rules.options.map(({ id }) => id).filter((id) => id !== 'lethality');
    for (const sheet of hardest(rules)) {
      const path = file('hardest.json', sheet);
      for (const [terms, undecided] of [
        ['first-blood', 'draw'],
        ['death', 'fight'],
        ['death', 'resheathe'],
      ]) {
        const flags = [
          '--terms',
          terms,
          '--undecided',
          undecided,
          ...options.flatMap((id) => ['--with', id]),
        ];
        const run = measured([MAIN, 'odds', path, path, ...flags, '--json']);
        const { score, error } = JSON.parse(run.printed);
        check(
          `${rules.id}, ${sheet.name}, ${terms}, else ${undecided}`,
          run,
          `, ${points(score)} ± ${points(error)}`,
        );
      }
      for (const open of [true, false]) {
        const request = { sheets: { a: sheet, b: sheet }, terms: 'death', options, open };
        check(
          `${rules.id}, ${sheet.name}, advice, ${open ? 'open' : 'hidden'}`,
          measured(program(firstAdvice, request)),
        );
      }
    }
  }
}
