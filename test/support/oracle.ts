import { klona } from 'klona/json';
import { distributionOf } from '../../src/dice/distribution.ts';
import { situationOf } from '../../src/game/phase.ts';
import { usualAnswer } from '../../src/game/prompt.ts';
import { newState } from '../../src/referee/ceremony/meeting.ts';
import { resultOf, settle } from '../../src/referee/flow.ts';
import { equilibrium } from '../../src/solve/matrix-game.ts';

const FIGURES = ['score', 'draw', 'dies', 'kills'];
/** Matters of honour, on which the odds take the usual answer. */
const HONOUR = ['mercy', 'flourish', 'pull'];

/**
 * A's odds by plain expectiminimax over the referee's own prompts: every option, and every total of every roll. It
 * knows nothing of the solver's graph, and is only for small duels. `start` changes the state that it begins in.
 */
export function oracle(rules, written, start = {}) {
  const facts = rules.facts.map(({ id }) => id);
  const setup = { ...written, open: true, gm: false, known: { a: facts, b: facts } };
  const known = new Map();

  function after(state, answers) {
    const referee = { setup, rules, state: klona(state), events: [], isUnheard: true };
    for (const [actor, answer] of Object.entries(answers))
      settle(referee)
        .find(({ prompt }) => prompt.actor === actor)
        .take(answer);
    const prompts = settle(referee).map(({ prompt }) => prompt);
    const key = keyOf(referee.state);
    if (!known.has(key)) known.set(key, worth(referee.state, prompts));
    return known.get(key);
  }

  function worth(state, prompts) {
    const result = resultOf(state.phase);
    if (result) return ended(result);
    const choosing = prompts.filter(({ shape }) => shape === 'one');
    const [prompt] = choosing.length ? choosing : prompts;
    const next = (answer) => after(state, { [prompt.actor]: answer });
    if (prompt.shape === 'dice')
      return mean(throwsOf(prompt, setup).map(([chance, thrown]) => [chance, next(thrown)]));
    if (prompt.shape !== 'one' || isUsual(state, prompt)) return next(usualAnswer(prompt));
    const [a, b] = ['a', 'b'].map((seat) => picksOf(choosing, seat));
    const cell = (row, column) => after(state, { ...a[row], ...b[column] });
    const mix = equilibrium(a.length, b.length, (row, column) => cell(row, column).score);
    return mean(
      mix.a.flatMap((p, row) => mix.b.flatMap((q, column) => (p * q ? [[p * q, cell(row, column)]] : []))),
    );
  }

  return after({ ...newState(rules, setup), ...start }, {});
}

function isUsual({ phase }, { topic }) {
  return (
    HONOUR.includes(topic) || phase.name === 'credit' || (phase.name === 'perception' && topic === 'drama')
  );
}

/** Those that spend nothing come first, so that they are taken among equals. Nobody gives up. */
function picksOf(prompts, seat) {
  const prompt = prompts.find(({ actor }) => actor === seat);
  if (!prompt) return [{}];
  const spent = ({ id, costsPoint, invokes = [] }) =>
    2 * invokes.length + Number(costsPoint ?? 0) - (id === 'strike');
  return prompt.options
    .filter(({ surrenders }) => !surrenders)
    .sort((x, y) => spent(x) - spent(y))
    .map(({ id }) => ({ [seat]: { pick: id } }));
}

/** The lowest dice of damage are known only from its faces. */
function throwsOf({ dice, facesOnly, topic }, { terms }) {
  if (
    !facesOnly &&
    !(topic === 'damage' && terms === 'first-blood' && [2, 3, 4].includes(dice.pool.rolled) && !dice.explodes)
  )
    return [...distributionOf(dice).chances].flatMap((chance, total) =>
      chance ? [[chance, { total }]] : [],
    );
  const faces = (left) =>
    left
      ? faces(left - 1).flatMap((rest) => [...Array(10).keys()].map((face) => [[face + 1], ...rest]))
      : [[]];
  return faces(dice.pool.rolled).map((each) => [0.1 ** each.length, { faces: each }]);
}

function ended({ winner, dead }) {
  const score = winner ? Number(winner === 'a') : 0.5;
  return {
    score,
    draw: Number(!winner),
    dies: Number(dead.includes('a')),
    kills: Number(dead.includes('b')),
  };
}

function mean(weighted) {
  return Object.fromEntries(
    FIGURES.map((key) => [key, weighted.reduce((total, [chance, odds]) => total + chance * odds[key], 0)]),
  );
}

/** The number of the round, and what each has seen of the other, change nothing at an open table. */
function keyOf(state) {
  const { phase, duelists, roundsWithoutHit, landed, tallies } = state;
  const both = Object.values(duelists).map(({ sheet, progress }) => [sheet, progress]);
  return JSON.stringify([
    phase,
    { ...situationOf(state), round: 0 },
    tallies,
    roundsWithoutHit,
    landed,
    both,
  ]);
}
