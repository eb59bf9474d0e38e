import type { CatalogueEntry } from '../../game/index.ts';
import { entries, LUCK, SECOND_SWORD, school, since, TWO_ATTACKS, together } from '../common/entries.ts';

const UNSOURCED = { except: 'we have no source for it' };
const SHAKY = { except: 'we have no source for it, and our memory of it is too shaky' };
const ANY_NUMBER = { when: 'void', cost: 1, stacks: 'max(1, Void - 1)' } as const;

const SOURCED: readonly CatalogueEntry[] = [
  ...school(
    'Hida Bushi',
    {},
    {
      1: [{ add: '+Earth', to: ['hit', 'damage'] }],
      2: [{ does: 'shrug-off', resisted: 20, cost: 1, uses: 1 }],
      3: TWO_ATTACKS,
      4: UNSOURCED,
      5: SHAKY,
    },
  ),
  ...school(
    'Mirumoto Bushi',
    {},
    {
      1: { ...SECOND_SWORD, mattersIn: 'fight' },
      2: TWO_ATTACKS,
      5: { effects: [{ set: 3, to: 'attacks' }], about: 'Three attacks a turn.' },
    },
  ),
  ...entries('advantage', { Luck: LUCK, 'Strength of the Earth': SHAKY }),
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
    Small: { since: 3, effects: [{ does: 'drop-highest' }] },
  }),
  ...entries('mastery', {
    'Heavy armour': {
      needs: { key: 'armor', from: 10, has: 'heavy' },
      except: 'it has a penalty, but no source gives its size',
      mattersIn: 'armor',
    },
  }),
];

/** Each of these can be written as a house effect, so that a table with the book can put it right. */
const REMEMBERED: readonly CatalogueEntry[] = [
  ...school(
    'Kakita Bushi',
    { skills: ['iaijutsu', 'kenjutsu'] },
    {
      1: {
        effects: [
          { add: '+Iaijutsu', to: 'initiative' },
          { add: '+max(0, Iaijutsu - Kenjutsu)', stat: 'kenjutsu' },
        ],
        about: '+Iaijutsu to initiative. Attacks in the fight go by Iaijutsu, if that is above Kenjutsu.',
      },
      2: SHAKY,
      3: {
        effects: [{ add: '+1k1', to: 'strike', ...ANY_NUMBER }],
        about: 'A strike with a Void point on it may take any number more.',
      },
      4: TWO_ATTACKS,
      5: { ...SHAKY, mattersIn: 'fight' },
    },
  ),
  ...school(
    'Akodo Bushi',
    {},
    {
      1: {
        effects: [
          { add: 1, to: 'free-raises', when: ['cut', 'iaijutsu'] },
          { add: 1, to: 'free-raises', when: 'kenjutsu', unless: 'foe-heavy-armor' },
          { set: 0, to: 'foe-armor', when: 'foe-heavy-armor' },
        ],
        about: "Each cut has a free Raise, or passes the foe's armour if that is worth more.",
      },
      2: SHAKY,
      3: TWO_ATTACKS,
      4: UNSOURCED,
      5: { effects: [{ does: 'forgive-raises' }] },
    },
  ),
  ...school(
    'Bayushi Bushi',
    {},
    {
      1: {
        effects: [{ add: '+1k0', to: 'initiative' }],
        about: 'Initiative rolls two dice, and keeps the better.',
      },
      2: UNSOURCED,
      3: UNSOURCED,
      4: TWO_ATTACKS,
      5: UNSOURCED,
    },
  ),
  ...school(
    'Shiba Bushi',
    {},
    {
      1: {
        effects: [
          { add: '+Void', to: 'hit' },
          { add: '+1k1', to: ['skill-rolls', 'trait'], ...ANY_NUMBER, apart: 'with more Void' },
          ...together(
            { before: 'hit', when: 'first-attack', lasts: 1 },
            { add: '-Void', to: 'hit' },
            { add: '+Void', to: 'damage' },
          ).map((effect) => ({ ...effect, apart: 'on damage' })),
        ],
        about:
          '+Void to rolls to hit, or by choice to damage for the round. A roll with a Void point on it may take any number more.',
      },
      2: UNSOURCED,
      3: UNSOURCED,
      4: TWO_ATTACKS,
      5: {
        effects: [{ add: '+1k1', to: 'void-roll' }],
        except: 'doubling any further point on a roll, or one that pays for a Focus',
      },
    },
  ),
  ...school('Shinjo Bushi', {}, { 1: UNSOURCED, 2: UNSOURCED, 3: TWO_ATTACKS, 4: UNSOURCED, 5: UNSOURCED }),
  ...entries('advantage', {
    Large: [{ add: '+1k0', to: 'damage' }],
    'Great Destiny': [{ does: 'cheat-death', uses: 1 }],
  }),
].map((entry) => ({ ...entry, fromMemory: entry.effects.length > 0 }));

export const CATALOGUE: readonly CatalogueEntry[] = [...SOURCED, ...since(3, REMEMBERED)];
