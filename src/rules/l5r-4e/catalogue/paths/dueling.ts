import type { CatalogueEntry } from '../../../../game/index.ts';
import { entries, TWO_ATTACKS } from '../../../common/entries.ts';
import { GUILTY } from '../phrases.ts';

/** The paths that are written for duels. */
export const DUELING_PATHS: readonly CatalogueEntry[] = entries('path', {
  'Crab Defender': { ranks: [2], effects: [{ add: '+3 × Earth', to: 'reduction', unless: 'fight' }] },
  'Doji Warrior-Poet': {
    ranks: [2],
    effects: [{ add: '+1k0', to: 'iaijutsu-rolls', when: 'void' }],
    about:
      'A Void point gives an Iaijutsu roll +2k1. A win earns 1 more Glory point, which the game master adds.',
  },
  "Hojatsu's Legacy": {
    ranks: [4, 5],
    replaces: { 'Mirumoto Taoist Swordsman': 5 },
    effects: [
      { set: 0, to: 'foe-void-roll', cost: 1, before: 'focus', contest: ['kenjutsu/fire'], lasts: 1 },
    ],
    about:
      'For 1 Void point after the Assessment, winning contested Kenjutsu/Fire keeps the foe from spending Void on the Focus roll.',
  },
  'Kitsuki Justicar': {
    ranks: [3],
    effects: [
      { add: '+Investigation', to: 'assess' },
      { add: '+1k0', to: ['focus', 'strike'], ifHeld: true },
    ],
    onlyIf: GUILTY,
  },
  "Saigo's Blades": {
    ranks: [3],
    effects: [{ add: 5, to: 'assess' }],
    onlyIf: 'the foe has ever been Intimidated by this duelist',
    except: 'making a fact read higher than it is',
  },
  'Calm Heart Duelist': {
    ranks: [3],
    effects: [{ add: '+1k0', to: 'iaijutsu-rolls', unless: 'death' }, ...TWO_ATTACKS.effects],
    about: '+1k0 to Iaijutsu rolls, but not in a duel to the death. Two attacks a turn.',
  },
  "Kenburo's Way": {
    ranks: [4],
    effects: [
      {
        explodes: 'never',
        to: ['foe-assess', 'foe-focus'],
        cost: 1,
        before: 'assess',
        contest: ['intimidation/willpower'],
        lasts: 2,
      },
    ],
    about:
      "For 1 Void point before the Assessment, winning contested Intimidation/Willpower stops the foe's Assessment and Focus dice from exploding.",
    except: 'whatever helps or hinders the foe against Fear',
  },
  'The Thousand': {
    ranks: [2],
    effects: [
      { add: '+2 × Void', to: 'armor-tn', when: 'centered' },
      { add: '+2 × Void', to: 'armor-tn', when: 'after-center', unless: 'centered' },
    ],
    about: '+2 × Void to Armor TN, in Center Stance and the round after.',
  },
  'College of Clarity': {
    ranks: [2],
    effects: [{ add: '+1k0', to: 'focus', uses: 1, per: 'duel' }],
    onlyIf: 'a Meditation/Fire roll at TN 15 has been made beforehand',
  },
});
