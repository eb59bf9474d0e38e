import type { CatalogueEntry } from '../../../../game/index.ts';
import { notBuilt, school, since, TWO_ATTACKS, together } from '../../../common/entries.ts';
import { NO_SWORDS } from '../phrases.ts';

const TAINTED = 'the foe is Tainted';

export const CRAB: readonly CatalogueEntry[] = [
  ...school(
    'Hida Bushi',
    {},
    {
      1: { effects: [{ set: 0, to: 'armor-penalty' }], about: 'Heavy armour makes no roll harder.' },
      2: [{ add: '+Earth', to: 'reduction' }],
      3: TWO_ATTACKS,
      5: {
        effects: together(
          { cost: 1, before: 'round', when: 'fight' },
          { set: 0, to: 'wound-penalty' },
          { does: 'shed-conditions' },
          { does: 'fight-on' },
        ),
        about:
          'For 1 Void point as a round of the fight starts: no wound penalty, Fatigue, Daze or Stun in it, even when Down.',
      },
    },
  ),
  ...school(
    'Hiruma Bushi',
    {},
    {
      1: [{ add: '+1k0', to: 'attack', when: 'attack-stance' }],
      2: [
        { add: 5, to: 'armor-tn', after: 'hit', when: 'attack-stance', lasts: 'duel', stacks: 'School Rank' },
      ],
      3: {
        effects: [{ add: '+2 × School Rank', to: 'armor-tn', when: 'first-attack' }],
        about: "+2 × School Rank to Armor TN, against the foe's first cut of each turn.",
      },
      4: TWO_ATTACKS,
    },
  ),
  ...school(
    'Toritaka Bushi',
    {},
    {
      3: TWO_ATTACKS,
      5: [{ add: -5, to: 'foe-reduction' }],
    },
  ),
  ...school(
    'Hiruma Scout',
    {},
    {
      1: [{ add: '+Stealth', to: 'initiative' }],
      4: TWO_ATTACKS,
    },
  ),
  ...since(3, [
    ...school('Hida Pragmatist', NO_SWORDS, {
      3: TWO_ATTACKS,
      4: notBuilt("turning the foe's own sword", 'fight'),
      5: {
        effects: together(
          { cost: 1, before: 'attack', when: 'first-attack', lasts: 1 },
          { add: '+3k1', to: 'damage' },
          { set: 0, to: 'wound-penalty' },
          { set: 1, to: 'attacks' },
        ),
        about: "For 1 Void point, a turn's only attack has no wound penalty, and +3k1 damage.",
      },
    }),
    ...school(
      'Kuni Witch-Hunter',
      { skills: [], onlyIf: TAINTED },
      {
        1: [{ add: '+1k1', to: 'hit' }],
        3: TWO_ATTACKS,
        5: [{ add: '+4k1', to: ['hit', 'damage'] }],
      },
    ),
    ...school('Kaiu Engineer', NO_SWORDS, { 4: TWO_ATTACKS }),
  ]),
];
