import type { CatalogueEntry } from '../../../../game/index.ts';
import { entries, together } from '../../../common/entries.ts';

const HONOR_LEAD = "Honor Rank - foe's Honor Rank";

/** One with `ranks` replaces the school's technique of that rank. One without comes on top. */
export const CORE_PATHS: readonly CatalogueEntry[] = entries('path', {
  'Crab Berserker': {
    aliases: ['Hida Berserker'],
    ranks: [2],
    effects: together(
      { uses: 1, per: 'duel', before: 'round', when: 'fight', lasts: '2 × Earth' },
      { add: '+2k1', to: ['attack', 'damage'] },
      { set: 0, to: 'wound-penalty' },
      { does: 'fight-on' },
    ),
    about:
      'Once a duel, for 2 × Earth rounds of the fight: +2k1 to attacks and damage, and no wound penalty, even when Down.',
    except: 'fighting on when dead, and its bar on Center Stance',
    mattersIn: 'fight',
  },
  'Empress Guard': {
    ranks: [3, 4],
    replaces: { 'Daidoji Iron Warrior': 4 },
    effects: [
      { add: '+Honor Rank / 2', to: 'hit' },
      { add: 10, to: 'armor-tn', ifHeld: true, since: 3 },
    ],
    onlyIf: 'the duel is fought for the Imperial family',
  },
  Deathseeker: {
    ranks: [1],
    effects: [
      ...together(
        { before: 'damage', when: 'first-attack' },
        { add: '+Honor Rank', to: 'damage' },
        { add: -5, to: 'armor-tn', lasts: 2 },
      ),
      { add: '+1k0', to: 'attack', when: 'full-attack' },
    ],
    about:
      "By choice, +Honor Rank to the damage of a turn's first cut, and -5 to Armor TN through the next round. +1k0 to attacks in Full Attack.",
  },
  'Bitter Lies': { ranks: [3], aliases: ['Bitter Lies Swordsman'], effects: [{ reroll: 'any', cost: 1 }] },
  'Obsidian Magistrate': {
    ranks: [1],
    effects: [
      { add: `+max(${HONOR_LEAD}, foe's Honor Rank - Honor Rank)`, to: 'hit' },
      { add: '+Perception + Taint', to: 'iaijutsu-rolls' },
    ],
    about: 'The gap in Honor Rank goes on rolls to hit, and Perception + Taint on Iaijutsu rolls.',
  },
  'Emerald Champion': {
    ranks: [5, 4, 3, 2, 1],
    effects: [
      { add: '+1k1', to: 'skill-rolls' },
      { add: '+1k0', to: 'school-skills' },
    ],
  },
  'Topaz Champion': {
    effects: together(
      { uses: 'Highest Ring', before: 'school-skills', when: 'void-unspent' },
      { add: '+1k1', to: 'school-skills' },
      { add: -1, to: 'void-a-round', lasts: 1 },
    ),
    about:
      "As many times a session as the highest Ring, +1k1 to a school skill roll, as the round's Void point.",
  },
  'Emerald Magistrate': {
    ranks: [4],
    effects: [{ add: '+(Honor Rank + 1) / 2', to: 'reduction' }],
    about: 'Half the Honor Rank, rounded up, goes on Reduction.',
  },
  'Jade Legionnaire': {
    ranks: [2],
    effects: [{ add: `+max(0, ${HONOR_LEAD})`, to: ['hit', 'damage'] }],
    about: 'Any lead in Honor Rank goes on rolls to hit and on damage.',
  },
});
