import type { Entry } from '../../game/index.ts';
import { entries, LUCK, school, TWO_ATTACKS } from '../l5r/entries.ts';

const UNSOURCED = { except: 'we have no source for it' };

/** Only what sources could be found for. A table writes the other schools as house effects. */
export const CATALOGUE: readonly Entry[] = [
  ...school(
    'Hida Bushi',
    {},
    {
      1: [{ add: '+Earth', to: ['hit', 'damage'] }],
      2: [{ does: 'shrug-off', resisted: 20, cost: 1, uses: 1 }],
      3: TWO_ATTACKS,
      4: UNSOURCED,
      5: UNSOURCED,
    },
  ),
  ...school(
    'Mirumoto Bushi',
    {},
    {
      1: UNSOURCED,
      2: TWO_ATTACKS,
      3: UNSOURCED,
      4: UNSOURCED,
      5: { effects: [{ set: 3, to: 'attacks' }], about: 'Three attacks a turn.' },
    },
  ),
  ...entries('advantage', { Luck: LUCK }),
  ...entries('disadvantage', {
    'Bad Health': {
      effects: [{ add: '-max(0, Earth - Stamina + 1)', to: 'wound-earth' }],
      about: 'Wound levels go by a Stamina that is 1 lower.',
    },
    Lame: [{ add: '-2k0', to: 'hit' }],
    'Low Pain Threshold': {
      effects: [{ add: 1, to: 'wound-penalty', when: 'wounded' }],
      about: 'Any wound penalty is one die worse.',
    },
  }),
];
