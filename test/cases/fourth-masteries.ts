import { ATTACK_HITS, DEFENSE, FIGHT, FULL_DEFENSE, STRIKE_HITS } from './usual.ts';

export const MASTERIES = {
  'Iaijutsu 5 mastery': [['a Focus', '8k3+7', { a: { iaijutsu: 5 } }]],
  'Iaijutsu 7 mastery': [['a Focus', '10k4+6', { a: { iaijutsu: 7, void: 1 }, 'a Assessment': 30 }]],
  'Iaijutsu 10 mastery': [
    ['a Assessment', '10k3 at TN 20', { a: { iaijutsu: 10 } }],
    ['a Focus', '10k4+12', { a: { iaijutsu: 10 } }],
  ],
  'Kenjutsu 3 mastery': [['a damage', '6k2', { ...STRIKE_HITS, a: { kenjutsu: 3 } }]],
  'Kenjutsu 7 mastery': [['a damage', '6k2 exploding on 9', { ...STRIKE_HITS, a: { kenjutsu: 7 } }]],
  'Kenjutsu 10 mastery': [['a attack', '10k4 at TN 15', { ...FIGHT, a: { kenjutsu: 10 } }]],
  'Battle 5 mastery': [
    ['a initiative', '5k3+6', { a: { battle: 6 } }],
    ['a initiative', '5k3', { a: { battle: 4 } }],
  ],
  'Assessment emphasis': [['a Assessment', '3k2 rerolling 1s at TN 25', { a: { emphases: ['assessment'] } }]],
  'Focus emphasis': [['a Focus', '4k3+2 rerolling 1s', { a: { emphases: ['focus'] } }]],
  'Iaijutsu counted as 1': [
    ['a strike', '4k4+2 not exploding at TN 20', { a: { iaijutsu: 0 }, 'b Focus': 20 }],
    [
      'a strike',
      '5k4+2 at TN 15',
      { a: { iaijutsu: 0 }, 'b Focus': 20, 'a strike?': 'void+iaijutsu-counted-as-1' },
    ],
  ],
  'Kenjutsu counted as 1': [
    [
      'a attack',
      '4k3 at TN 25',
      { ...FIGHT, a: { kenjutsu: 0 }, 'a attack?': 'void-raise-1+kenjutsu-counted-as-1' },
    ],
  ],
  'Center Stance kept for the strike': [
    ['a Focus', '4k3+2', { options: ['center-once'] }],
    ['a strike', '4k3 at TN 20', { options: ['center-once'] }],
    ['a Focus', '3k2', { options: ['center-once'], 'a focus': 'plain+center-stance-kept-for-the-strike' }],
    [
      'a strike',
      '5k4+2 at TN 20',
      { options: ['center-once'], 'a focus': 'plain+center-stance-kept-for-the-strike' },
    ],
  ],
  'Defense 5 mastery': [
    ['b attack', '5k3 at TN 30', { ...DEFENSE, a: { defense: 5 } }],
    ['b attack', '5k3 at TN 33', { ...FULL_DEFENSE, a: { defense: 5 } }],
    ['b attack', '5k3 at TN 26', { ...DEFENSE, a: { defense: 4 } }],
  ],
  'Defense 10 mastery': [['a Full Defense', '10k4+5', { ...FULL_DEFENSE, a: { defense: 10 } }]],
  'Katana emphasis': [
    ['a attack', '5k3 rerolling 1s at TN 20', { ...FIGHT, a: { emphases: ['katana'] } }],
    ['a strike', '5k4+2 at TN 20', { a: { emphases: ['katana'] } }],
    ['a damage', '5k2', { ...ATTACK_HITS, a: { emphases: ['katana'] } }],
    ['a attack', '5k3 rerolling 1s at TN 20', { ...FIGHT, a: { school: 'Ichiro Bushi 1' } }],
  ],
};
