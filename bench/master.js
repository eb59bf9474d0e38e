import {
  apply,
  bundledDuelists,
  d10From,
  forecast,
  master,
  programInput,
  RULE_SETS,
  seededRandom,
  startDuel,
  usualAnswer,
  viewOf,
} from '../dist/lib/index.js';
import { report } from './measure.js';

/** For each ordered pair of bundled duelists, mirror matches included. The master takes each seat in half of them. */
const DUELS = 200;

const onLadder = (focuses) => (duel, prompt) => {
  if (prompt.topic !== 'ladder') return usualAnswer(prompt);
  return {
    pick: prompt.options.some(({ id }) => id === 'focus') && focuses(duel, prompt) ? 'focus' : 'strike',
  };
};

const ladders = new Map();

/** It is told the true chance, which is more than a player would know. */
function foeHitsOverHalf({ setup, state }, { actor }) {
  const opener = state.phase.focuses % 2 ? { a: 'b', b: 'a' }[actor] : actor;
  const key = JSON.stringify([setup.sheets, opener]);
  if (!ladders.has(key)) ladders.set(key, forecast(setup, opener).ladder);
  return ladders.get(key)[state.phase.focuses]?.hits[actor === 'a' ? 'b' : 'a'] > 0.5;
}

const LADDER_RIVALS = {
  'Strike at once': onLadder(() => false),
  'Focus to the free limit': (_, prompt) => usualAnswer(prompt),
  "Focus while the foe's chance to hit is over half": onLadder(foeHitsOverHalf),
};

const remembered = new Map();

function masterWith(view, prompt) {
  const key = JSON.stringify({ ...view, prompts: prompt.options, waiting: null, actor: prompt.actor });
  if (!remembered.has(key)) remembered.set(key, master(view, prompt));
  return remembered.get(key);
}

const openBook = (duel, prompt) => masterWith(viewOf(duel, 'gm'), prompt);

function scoreAgainst(rules, rival) {
  const sheets = bundledDuelists()
    .filter((duelist) => duelist.rules === rules)
    .map(({ sheet }) => sheet);
  const d10 = d10From(seededRandom(1));
  const groups = sheets.flatMap((own) =>
    sheets.map((foe) =>
      Array.from({ length: DUELS }, (_, index) => {
        const [seat, pair] = index % 2 ? ['a', { a: own, b: foe }] : ['b', { a: foe, b: own }];
        let duel = startDuel({
          sheets: pair,
          undecided: 'draw',
          gm: false,
          players: { a: 'master', b: 'master' },
        });
        const policy = (view, prompt) =>
          prompt.actor === seat ? masterWith(view, prompt) : rival(duel, prompt);
        while (!duel.result) duel = apply(duel, programInput(duel, d10, policy));
        return duel.result.winner === null ? 0.5 : Number(duel.result.winner === seat);
      }),
    ),
  );
  remembered.clear();
  const mean = (numbers) => numbers.reduce((a, b) => a + b) / numbers.length;
  const variance = mean(groups.map((scores) => mean(scores.map((score) => score ** 2)) - mean(scores) ** 2));
  return { score: mean(groups.flat()), error: Math.sqrt(variance / groups.flat().length) };
}

export default function strength() {
  const figure = ({ score, error }) => `${(100 * score).toFixed(1)} ± ${(100 * error).toFixed(1)}`;
  for (const rules of RULE_SETS) {
    const [{ sheet }] = bundledDuelists().filter((duelist) => duelist.rules === rules);
    const hasLadder = forecast({ sheets: { a: sheet, b: sheet } }).ladder.length > 0;
    const rivals = hasLadder ? LADDER_RIVALS : { 'the ordinary samurai': (_, prompt) => usualAnswer(prompt) };
    for (const [name, rival] of Object.entries(rivals)) {
      const result = scoreAgainst(rules, rival);
      report(`${rules.id}, score against "${name}", over 50`, figure(result), result.score > 0.5);
    }
    report(`${rules.id}, score against open-book play`, figure(scoreAgainst(rules, openBook)));
  }
}
