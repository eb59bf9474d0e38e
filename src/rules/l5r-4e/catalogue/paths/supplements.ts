import type { CatalogueEntry } from '../../../../game/index.ts';
import { entries, notBuilt, TWO_ATTACKS, together } from '../../../common/entries.ts';
import { GUILTY } from '../phrases.ts';

const HOMELAND = 'the duel is in land that the duelist knows';

/** The paths of the supplements that are not written for duels, but act in one. */
export const SUPPLEMENT_PATHS: readonly CatalogueEntry[] = entries('path', {
  'Akodo Kensai': {
    ranks: [4],
    effects: [{ add: '+Honor Rank', to: 'armor-tn', when: ['attack-stance', 'first-attack'] }],
  },
  'Lion Paragon': { ranks: [3], ...notBuilt('counting Honor twice') },
  'Lion Scout': { ranks: [2], effects: [{ add: '+1k0', to: 'attack' }] },
  "Dragon's Flame": { ranks: [4], effects: [{ add: '+1k0', to: 'hit' }] },
  'Imperial Explorers': {
    ranks: [2],
    aliases: ['Imperial Explorer'],
    effects: [{ add: '+1k0', to: 'skill-rolls' }],
    onlyIf: HOMELAND,
  },
  'Mirumoto Sentinel': { ranks: [4], effects: [{ add: '+1k0', to: 'skill-rolls' }], onlyIf: HOMELAND },
  'Rajya ke Varisa': {
    ranks: [4],
    effects: [{ add: '+(Theology)k0', to: 'damage', uses: 2, per: 'duel', before: 'hit', lasts: 1 }],
  },
  'Shiba Armorsmith': { ranks: [2], effects: [{ add: '+2 × Earth', to: 'void-armor', when: 'armored' }] },
  'Provincial Guard': { ranks: [2], ...notBuilt('more Armor TN from Void in a Defense stance', 'fight') },
  'Scorpion Loyalist': { ranks: [2], ...notBuilt('paying Honor for dice') },
  'Scorpion Elite Guard': {
    ranks: [3],
    ...TWO_ATTACKS,
    onlyIf: 'the foe is of the chosen clan',
    except: "stopping the foe's techniques",
    mattersIn: 'fight',
  },
  'Colonial Conqueror': { ranks: [3], ...notBuilt('doubling the damage') },
  'Tortoise Killers': { ranks: [3], ...notBuilt('a kept die for each Raise') },
  'Moto Fanatic': { ranks: [4], ...notBuilt('giving up an attack for it', 'fight') },
  'Guardian of the Hidden Temple': { ranks: [4], ...notBuilt("undoing the foe's maneuver") },
  'Wolf Legion': { ranks: [5], effects: [{ add: '+Honor Rank', to: 'hit', when: 'void' }] },
  'Koga Ninja': { ranks: [1], effects: [{ add: '+1k1', to: 'skill-rolls' }] },
  'Three Man Alliance': { ranks: [2], ...notBuilt('a bonus that goes by Glory') },
  'Eyes of Nanashi': { ranks: [2], effects: [{ add: '+1k1', to: 'hit', unless: 'death' }] },
  'Claws of the Wolf': {
    ranks: [2],
    effects: [{ add: '+2k2', to: 'hit', unless: 'has-attacked' }],
    about: "+2k2 on the duel's first cut.",
    onlyIf: GUILTY,
  },
  'Shinjo Magistrate': { ranks: [2], effects: [{ add: '+1k0', to: 'attack' }], onlyIf: GUILTY },
  'Ox Clan Vigilant': {
    ranks: [4],
    aliases: ['Ox Vigilant'],
    effects: [{ add: '+1k1', to: 'hit' }],
    onlyIf: GUILTY,
  },
  'Chrysanthemum Conspirator': {
    ranks: [2],
    effects: [{ add: 1, to: 'free-raises', when: 'cut' }],
    onlyIf: "the foe's Status is above their Honor",
  },
  'Order of the Stone Crab': {
    ranks: [4],
    effects: [{ add: '+1k1', to: 'hit' }],
    onlyIf: 'the foe has a physical disadvantage',
    except: 'counting more than one',
  },
  'Yasuki Enforcer': { ranks: [2], ...notBuilt('the bonus from a social contest', 'fight') },
  Weavers: { ranks: [4], ...notBuilt('the bonus from a social contest', 'fight') },
  'Doji Marines': {
    ranks: [3],
    effects: [{ add: '+(Reflexes)k0', to: 'attack' }],
    onlyIf: 'the footing is bad',
  },
  'Moshi Guardian': {
    ranks: [1],
    effects: [{ add: '+1k0', to: 'hit' }],
    onlyIf: 'the duel is fought to protect a Moshi',
  },
  'Sword of Yotsu': { ranks: [4], ...notBuilt('a spare Void point for protecting someone') },
  'Second City Guardsman': { ranks: [2], ...notBuilt('changing stance out of turn', 'fight') },
  'Togashi Defender': { ranks: [3], effects: [{ add: '+3 + Void', to: 'reduction', unless: 'armored' }] },
  'Shadow Blades': { ranks: [3], ...TWO_ATTACKS },
  'Hidden Sword': {
    ranks: [3],
    effects: together({ when: 'foe-less-honor' }, ...TWO_ATTACKS.effects),
    about: 'Two attacks a turn, against a lower Honor Rank.',
  },
  'Tsuruchi Swordsman': { ranks: [4], ...TWO_ATTACKS },
  'Scorpion Weaponmaster': { ranks: [4], ...notBuilt('two attacks for a time', 'fight') },
  "Satoshi's Legacy": {
    ranks: [4],
    effects: together({ when: 'full-attack' }, ...TWO_ATTACKS.effects),
    about: 'Two attacks a turn, in Full Attack.',
  },
  'Serpent Hunter': TWO_ATTACKS,
});
