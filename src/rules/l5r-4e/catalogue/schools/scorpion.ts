import type { CatalogueEntry } from '../../../../game/index.ts';
import { notBuilt, school, since, TWO_ATTACKS, together } from '../../../common/entries.ts';
import { DUELING, NO_SWORDS } from '../phrases.ts';

export const SCORPION: readonly CatalogueEntry[] = [
  ...school('Bayushi Bushi', DUELING, {
    1: {
      since: 1,
      effects: [
        { add: '+1k1', to: 'initiative' },
        { add: 5, to: 'armor-tn', when: 'faster' },
      ],
    },
    2: {
      since: 3,
      effects: [{ add: -1, to: 'maneuver-raises', when: 'feint' }],
      about: 'A Feint takes 1 Raise, and not 2.',
    },
    3: [{ does: 'fatigue', after: 'hit', lasts: 2, resisted: 25 }],
    4: TWO_ATTACKS,
    5: {
      since: 3,
      effects: together(
        { cost: 1, uses: 1, per: 'duel', before: 'attack', when: 'first-attack' },
        { does: 'stun', after: 'hit', lasts: 2, resisted: 'damage' },
        { set: 1, to: 'attacks' },
      ),
      about:
        "Once a duel, for 1 Void point, a turn's only attack Stuns if it hits. An Earth roll against its wounds ends that with the round, or else it lasts one round more.",
    },
  }),
  ...since(3, [
    ...school(
      'Soshi Magistrate',
      {},
      {
        1: [{ add: '+1k0', to: 'damage' }],
        3: notBuilt('Blinding the foe'),
        4: TWO_ATTACKS,
        5: [{ add: '+(Intimidation)k0', to: 'attack', uses: 1, per: 'duel', before: 'attack', lasts: 1 }],
      },
    ),
    ...school('Shosuro Infiltrator', NO_SWORDS, { 5: notBuilt('turning damage dice into 10s') }),
  ]),
];
