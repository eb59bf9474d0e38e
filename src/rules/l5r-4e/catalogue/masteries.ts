import { capitalised } from '../../../common/words.ts';
import type { CatalogueEntry } from '../../../game/index.ts';
import { entries, together } from '../../common/entries.ts';

const SKILL_ROLLS = { iaijutsu: 'iaijutsu-rolls', kenjutsu: 'attack' } as const;

const START_WITH_KATANA = [
  'Hiruma Bushi',
  'Daidoji Iron Warrior',
  'Mirumoto Bushi',
  'Matsu Berserker',
  'Daigotsu Bushi',
  'Seppun Guardsman',
  'Ichiro Bushi',
  'Suzume Bushi',
];

export const MASTERIES: readonly CatalogueEntry[] = [
  ...entries('mastery', {
    'Iaijutsu 5 mastery': {
      since: 1,
      needs: { key: 'iaijutsu', from: 5 },
      effects: [{ add: 5, to: 'focus' }],
    },
    'Iaijutsu 7 mastery': {
      since: 1,
      needs: { key: 'iaijutsu', from: 7 },
      effects: [{ add: '+1k1', to: 'focus', when: 'edge' }],
      about: 'The edge from Assessment gives +2k2 on the Focus roll, in place of +1k1.',
    },
    'Iaijutsu 10 mastery': {
      needs: { key: 'iaijutsu', from: 10 },
      effects: [
        { add: 1, to: 'free-raises', when: 'iaijutsu' },
        { add: 5, to: 'focus', since: 3 },
      ],
    },
    'Kenjutsu 3 mastery': {
      since: 1,
      needs: { key: 'kenjutsu', from: 3 },
      effects: [{ add: '+1k0', to: 'damage' }],
    },
    'Kenjutsu 7 mastery': {
      since: 1,
      needs: { key: 'kenjutsu', from: 7 },
      effects: [{ explodes: 9, to: 'damage' }],
    },
    'Kenjutsu 10 mastery': {
      needs: { key: 'kenjutsu', from: 10 },
      effects: [{ add: 1, to: 'free-raises', when: 'kenjutsu' }],
    },
    'Defense 5 mastery': {
      since: 3,
      needs: { key: 'defense', from: 5 },
      effects: (['defense', 'full-defense'] as const).map((when) => ({ add: 3, to: 'stance', when })),
      about: '+3 to Armor TN in both Defense stances.',
    },
    'Defense 10 mastery': {
      since: 3,
      needs: { key: 'defense', from: 10 },
      effects: [{ add: 5, to: 'defence' }],
    },
    'Battle 5 mastery': {
      needs: { key: 'battle', from: 5 },
      effects: [{ add: '+Battle', to: 'initiative' }],
    },
    'Assessment emphasis': {
      since: 1,
      needs: { key: 'emphases', has: 'assessment' },
      effects: [{ 'reroll-ones': true, to: 'assess' }],
    },
    'Focus emphasis': {
      since: 1,
      needs: { key: 'emphases', has: 'focus' },
      effects: [{ 'reroll-ones': true, to: 'focus' }],
    },
    'Katana emphasis': {
      since: 3,
      needs: { key: 'emphases', has: 'katana', schools: START_WITH_KATANA },
      effects: [{ 'reroll-ones': true, to: 'attack' }],
      about: 'Each 1 is rerolled once on attacks in the fight.',
    },
  }),
  ...entries('rule', {
    ...Object.fromEntries(
      Object.entries(SKILL_ROLLS).map(([key, before]) => [
        `${capitalised(key)} counted as 1`,
        {
          needs: { key, to: 0 },
          effects: together(
            { before, when: 'void' },
            { does: 'count-as-trained' },
            { set: 0, to: 'void-roll' },
          ),
        },
      ]),
    ),
    'Center Stance kept for the strike': {
      needs: { option: 'center-once' },
      effects: [{ does: 'center-on-strike', before: 'focus', lasts: 2 }],
    },
  }),
];
