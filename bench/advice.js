import { TERMS } from '../dist/lib/index.js';
import { ROLL_AND_KEEP } from './duels.js';
import { besideBareNode, cold, figure, report } from './measure.js';

/** The first piece of advice in a duel is the slowest, since it has every guessed sheet to solve. */
function firstAdvice(
  { advise, apply, bundledDuelists, d10From, programInput, seededRandom, startDuel, viewOf },
  rules,
  terms,
) {
  const [a, b] = bundledDuelists()
    .filter((duelist) => duelist.rules.id === rules)
    .slice(-2);
  const d10 = d10From(seededRandom(1));
  let duel = startDuel({ sheets: { a: b.sheet, b: a.sheet }, terms, gm: false });
  for (let input = programInput(duel, d10); input; input = programInput(duel, d10)) duel = apply(duel, input);
  const view = viewOf(duel, 'a');
  const start = performance.now();
  advise(view, view.prompts[0]);
  return performance.now() - start;
}

export default function advice() {
  for (const { id } of ROLL_AND_KEEP) {
    for (const terms of TERMS) {
      const run = besideBareNode(5, () => cold(firstAdvice, id, terms));
      report(`${id} ${terms}, sheets hidden, cold, at most 15× node -e 0`, figure(run), run.ratio <= 15);
    }
  }
}
