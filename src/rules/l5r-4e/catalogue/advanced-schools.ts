import type { CatalogueEntry } from '../../../game/index.ts';
import { notBuilt, school, TWO_ATTACKS } from '../../common/entries.ts';

const ADVANCED = { skills: [] };

/** Those of the supplements. */
export const ADVANCED_SCHOOLS: readonly CatalogueEntry[] = [
  ...school('Obsidian Warrior', ADVANCED, {
    1: { effects: [{ set: 20, to: 'most-raises' }], about: 'Void does not limit Raises.' },
    2: {
      effects: [{ add: '-Strength - Taint', to: ['foe-skill-rolls', 'foe-damage'] }],
      except: 'the foe paying a Void point to escape it',
    },
    3: [{ add: '+(Strength + Taint)k0', to: 'damage' }],
  }),
  ...school('White Guard', ADVANCED, {
    1: [{ add: '+Theology', to: 'foe-tn', cost: 1, before: 'round', lasts: 'duel' }],
    2: [{ add: '-2 × Theology', to: 'wound-penalty' }],
    3: [{ add: '+5 × Theology', to: 'hit', cost: 1 }],
  }),
  ...school('Akodo Tactical Master', ADVANCED, {
    1: notBuilt('rerolling a single die'),
    3: [{ add: '+1k1', to: 'skill-rolls', when: 'void' }],
  }),
  ...school("Tsudao's Legion", ADVANCED, {
    1: {
      effects: [
        { add: '+max(0, Honor Rank - Iaijutsu)k0', to: 'iaijutsu-rolls', cost: 1 },
        { add: '+max(0, Honor Rank - Kenjutsu)k0', to: 'attack', cost: 1 },
      ],
      about: 'For 1 Void point, an Iaijutsu or Kenjutsu roll goes by Honor Rank, if that is above the skill.',
    },
    2: notBuilt('a free Raise on one chosen maneuver'),
    3: {
      effects: [{ add: 1, to: 'attacks', when: 'foe-less-honor' }],
      about: 'One more attack a turn, against a lower Honor Rank.',
    },
  }),
  ...school('Maho-Bujin', ADVANCED, {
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
    { ...ADVANCED, aliases: ['Daidoji Harrier'] },
    { 2: { effects: [{ add: '+Stealth', to: 'armor-tn' }], onlyIf: 'no armour heavier than light is worn' } },
  ),
  ...school('Mirumoto Master Sensei', ADVANCED, { 2: notBuilt('giving up an attack for it', 'fight') }),
  ...school('Legion of Two Thousand', ADVANCED, {
    2: [{ add: '+1k0', to: 'attack', when: 'void', unless: 'centered' }],
    3: TWO_ATTACKS,
  }),
  ...school('Disciples of Sun Tao (advanced)', ADVANCED, {
    1: [{ add: '+1k0', to: 'attack' }],
    3: TWO_ATTACKS,
  }),
  ...school('Minor Clan Defender', ADVANCED, {
    2: notBuilt('an attack as a Free Action', 'fight'),
    3: TWO_ATTACKS,
  }),
  ...school('Dark Paragon', ADVANCED, { 2: notBuilt('its reroll by Theology') }),
  ...school('Imperial Scion', ADVANCED, { 1: notBuilt('rolling Status as the skill') }),
];
