import type { CatalogueEntry } from '../../../../game/index.ts';
import { notBuilt, school, since, TWO_ATTACKS } from '../../../common/entries.ts';
import { DAZES, GUILTY, NO_SWORDS } from '../phrases.ts';

export const MANTIS: readonly CatalogueEntry[] = [
  ...school(
    'Yoritomo Bushi',
    {},
    {
      1: [{ add: '+1k0', to: 'hit' }],
      2: {
        effects: [{ add: -5, to: 'foe-armor-tn', after: 'hit', lasts: 3, stacks: 'School Rank' }],
        about:
          "After a hit, -5 to the foe's Armor TN through the next 2 rounds, up to School Rank times over.",
      },
      3: TWO_ATTACKS,
      4: {
        effects: [{ add: 10, to: 'armor-tn', when: 'fight', unless: 'centered' }],
        onlyIf: 'there is room to move 5 feet each turn',
      },
      5: {
        effects: [{ add: '+0k(Strength)', to: 'damage', cost: 1 }],
        about: 'For 1 Void point, keep one more damage die for each rank of Strength.',
      },
    },
  ),
  ...school('Tsuruchi Archer', NO_SWORDS, { 1: [{ add: 3, to: 'initiative' }] }),
  ...since(3, [
    ...school('Mantis Brawler', NO_SWORDS, {
      2: notBuilt("trading a Feint's damage for Armor TN"),
      3: {
        effects: [{ does: 'shed-conditions', unless: 'stunned' }],
        about: 'No Fatigue or Daze takes hold.',
      },
      5: [{ add: '+4k1', to: ['hit', 'damage'], cost: 1, lasts: 1 }],
    }),
    ...school(
      'Tsuruchi Bounty Hunter',
      { skills: [], onlyIf: GUILTY },
      {
        3: {
          effects: [
            ...(['disarm', 'knockdown'] as const).map((when) => ({
              add: -1,
              to: 'maneuver-raises' as const,
              when,
            })),
            { ...DAZES, when: 'won' },
          ],
          about: 'Disarm and Knockdown take 1 Raise less, and Daze the foe if they succeed.',
        },
        4: TWO_ATTACKS,
        5: { effects: [{ ...DAZES, when: 'fight' }], about: 'Any hit in the fight Dazes the foe.' },
      },
    ),
    ...school('Yoritomo Courtier', NO_SWORDS, {
      4: {
        effects: [
          {
            set: 0,
            to: ['foe-void-roll', 'foe-void-armor', 'foe-void-wounds'],
            before: 'assess',
            contest: ['intimidation/willpower', 'etiquette/awareness'],
            lasts: 'duel',
          },
        ],
        about:
          "Before the Assessment, beating the foe's Etiquette/Awareness with Intimidation/Willpower leaves the foe no ordinary use of Void.",
      },
    }),
  ]),
];
