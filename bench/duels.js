import {
  apply,
  d10From,
  master,
  programInput,
  RULE_SETS,
  seededRandom,
  startDuel,
  usualAnswer,
  viewOf,
} from '../dist/lib/index.js';

/** The fifth edition has benchmarks of its own. */
export const ROLL_AND_KEEP = RULE_SETS.filter(({ game }) => !game.hasSymbolDice);

export const askedRuleSets = (among = ROLL_AND_KEEP) =>
  among.filter(({ id }) => id === (process.env.RULES ?? id));

/** A player is given the duel, its own view, the prompt and the dice. */
export const hiddenMaster = (_, view, prompt, d10) => master(view, prompt, d10);
export const openBook = (duel, _, prompt, d10) => master(viewOf(duel, 'gm'), prompt, d10);
export const ordinary = (_duel, _view, prompt) => usualAnswer(prompt);

/** Seeded duels of `own` against `foe`, each a sheet and a player. They change seats every time. */
export function scoresOf(duels, own, foe, request, seed = 1) {
  const d10 = d10From(seededRandom(seed));
  return Array.from({ length: duels }, (_, index) => {
    const [seat, sides] = index % 2 ? ['a', { a: own, b: foe }] : ['b', { a: foe, b: own }];
    let duel = startDuel({
      ...request,
      sheets: { a: sides.a.sheet, b: sides.b.sheet },
      gm: false,
      players: { a: 'master', b: 'master' },
    });
    const policy = (view, prompt) => sides[prompt.actor].plays(duel, view, prompt, d10);
    while (!duel.result) duel = apply(duel, programInput(duel, d10, policy));
    return duel.result.winner === null ? 0.5 : Number(duel.result.winner === seat);
  });
}

/** The mean of groups of scores of one size, and its standard error. */
export function meanOf(...groups) {
  const mean = (numbers) => numbers.reduce((a, b) => a + b) / numbers.length;
  const variance = mean(groups.map((scores) => mean(scores.map((score) => score ** 2)) - mean(scores) ** 2));
  const freedom = groups.flat().length - groups.length;
  const [score, error] = [mean(groups.flat()), Math.sqrt(Math.max(0, variance) / freedom)];
  return { score, error, figure: `${(100 * score).toFixed(1)} ± ${(100 * error).toFixed(1)}` };
}
