import { bundledDuelists, forecast, usualAnswer } from '../dist/lib/index.js';
import { askedRuleSets, hiddenMaster, meanOf, openBook, ordinary, scoresOf } from './duels.js';
import { report } from './measure.js';

/** For each ordered pair of bundled duelists, mirror matches included. */
const DUELS = Number(process.env.DUELS ?? 30);

const onLadder = (focuses) => (duel, _, prompt) => {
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

const ON_THE_LADDER = {
  'Strike at once': onLadder(() => false),
  "Focus while the foe's chance to hit is over half": onLadder(foeHitsOverHalf),
};

export default function strength() {
  for (const rules of askedRuleSets()) {
    const sheets = bundledDuelists()
      .filter((duelist) => duelist.rules === rules)
      .map(({ sheet }) => sheet);
    const rivals = {
      'the ordinary samurai': ordinary,
      ...(rules.firstTurn && ON_THE_LADDER),
      'open-book play': openBook,
    };
    for (const [name, plays] of Object.entries(rivals)) {
      const groups = sheets.flatMap((own, row) =>
        sheets.map((sheet, column) =>
          scoresOf(
            DUELS,
            { sheet: own, plays: hiddenMaster },
            { sheet, plays },
            { undecided: 'draw' },
            4 * row + column,
          ),
        ),
      );
      const { score, figure } = meanOf(...groups);
      report(`${rules.id}, score against "${name}"`, figure, plays === openBook ? undefined : score > 0.5);
    }
  }
}
