import type { CatalogueEntry } from '../../../../game/index.ts';
import { notBuilt, SECOND_SWORD, school, since, TWO_ATTACKS, together } from '../../../common/entries.ts';
import { NO_SWORDS } from '../phrases.ts';

export const ADVANCED: readonly CatalogueEntry[] = [
  ...school('Kenshinzen', NO_SWORDS, {
    1: { since: 1, effects: [{ add: 10, to: 'armor-tn', when: 'centered' }] },
    2: { since: 1, effects: [{ explodes: 9, to: ['assess', 'focus'] }] },
    3: {
      effects: [
        { does: 'stun', after: 'hit', lasts: 'turn', when: 'iaijutsu' },
        ...together(
          { before: 'attack', when: 'first-attack' },
          { does: 'stun', after: 'hit', lasts: 'turn' },
          { set: 1, to: 'attacks' },
        ),
      ],
      about:
        'A strike that hits Stuns the foe until the next turn, so there is no reply. So does an attack that is declared as the only one of its turn.',
    },
  }),
  ...school('Swordmaster', NO_SWORDS, { 1: SECOND_SWORD, 2: [{ does: 'keep-edge' }], 3: SECOND_SWORD }),
  ...school('Defender of the Wall', NO_SWORDS, {
    2: [{ add: 8, to: 'reduction' }],
    3: [{ does: 'shed-conditions' }],
  }),
  ...school("Lion's Pride", NO_SWORDS, {
    1: [{ add: 10, to: 'armor-tn', when: 'full-attack' }],
    2: {
      effects: [{ explodes: 'never', to: 'foe-any', when: 'foe-less-honor' }],
      except: 'the foe paying 2 Void points to end it',
    },
    3: notBuilt('attacking out of turn', 'fight'),
  }),
  ...since(3, [
    ...school('Obsidian Warrior', NO_SWORDS, {
      1: { effects: [{ set: 20, to: 'most-raises' }], about: 'Void does not limit Raises.' },
      2: {
        effects: [{ add: '-Strength - Taint', to: ['foe-skill-rolls', 'foe-damage'] }],
        except: 'the foe paying a Void point to escape it',
      },
      3: [{ add: '+(Strength + Taint)k0', to: 'damage' }],
    }),
    ...school('White Guard', NO_SWORDS, {
      1: [{ add: '+Theology', to: 'foe-tn', cost: 1, before: 'round', lasts: 'duel' }],
      2: [{ add: '-2 × Theology', to: 'wound-penalty' }],
      3: [{ add: '+5 × Theology', to: 'hit', cost: 1 }],
    }),
    ...school('Akodo Tactical Master', NO_SWORDS, {
      1: notBuilt('rerolling a single die'),
      3: [{ add: '+1k1', to: 'skill-rolls', when: 'void' }],
    }),
    ...school("Tsudao's Legion", NO_SWORDS, {
      1: {
        effects: [
          { add: '+max(0, Honor Rank - Iaijutsu)k0', to: 'iaijutsu-rolls', cost: 1 },
          { add: '+max(0, Honor Rank - Kenjutsu)k0', to: 'attack', cost: 1 },
        ],
        about:
          'For 1 Void point, an Iaijutsu or Kenjutsu roll goes by Honor Rank, if that is above the skill.',
      },
      2: notBuilt('a free Raise on one chosen maneuver'),
      3: {
        effects: [{ add: 1, to: 'attacks', when: 'foe-less-honor' }],
        about: 'One more attack a turn, against a lower Honor Rank.',
      },
    }),
    ...school('Maho-Bujin', NO_SWORDS, {
      1: {
        effects: [
          { add: '+(Taint)k0', to: 'damage' },
          { set: 2, to: 'maneuver-raises', when: 'extra-attack' },
        ],
        about: '+(Taint)k0 to damage. An Extra Attack takes 2 Raises.',
      },
      2: {
        effects: [{ add: '+Taint', to: 'initiative-a-round' }, ...TWO_ATTACKS.effects],
        about: "+Taint to initiative at each round's end. Two attacks a turn.",
      },
      3: notBuilt('being invulnerable'),
    }),
    ...school(
      'Daidoji Harriers',
      { ...NO_SWORDS, aliases: ['Daidoji Harrier'] },
      {
        2: { effects: [{ add: '+Stealth', to: 'armor-tn' }], onlyIf: 'no armour heavier than light is worn' },
      },
    ),
    ...school('Mirumoto Master Sensei', NO_SWORDS, { 2: notBuilt('giving up an attack for it', 'fight') }),
    ...school('Legion of Two Thousand', NO_SWORDS, {
      2: [{ add: '+1k0', to: 'attack', when: 'void', unless: 'centered' }],
      3: TWO_ATTACKS,
    }),
    ...school('Disciples of Sun Tao (advanced)', NO_SWORDS, {
      1: [{ add: '+1k0', to: 'attack' }],
      3: TWO_ATTACKS,
    }),
    ...school('Minor Clan Defender', NO_SWORDS, {
      2: notBuilt('an attack as a Free Action', 'fight'),
      3: TWO_ATTACKS,
    }),
    ...school('Dark Paragon', NO_SWORDS, { 2: notBuilt('its reroll by Theology') }),
    ...school('Imperial Scion', NO_SWORDS, { 1: notBuilt('rolling Status as the skill') }),
  ]),
];
