import type { WrittenEffect } from '../../game/index.ts';

/** A technique, a mastery or an emphasis: who has it, and what it does. */
export interface Entry {
  readonly from:
    | { readonly school: string; readonly rank: number }
    | { readonly skill: 'iaijutsu' | 'kenjutsu'; readonly rank: number }
    | { readonly emphasis: 'assessment' | 'focus' };
  /** A technique's line on a sheet. */
  readonly about?: string;
  readonly effects: readonly WrittenEffect[];
  /** The revision of the rules that brought it in, if not the first. A duel begun before that goes on without it. */
  readonly since?: number;
}

export const CATALOGUE: readonly Entry[] = [
  {
    from: { school: 'Kakita Bushi', rank: 1 },
    about: 'twice Iaijutsu on initiative, and +1k1 plus school rank on Focus and the strike',
    effects: [
      { add: '+2 × Iaijutsu', to: ['initiative'] },
      { add: '+1k1 + School Rank', to: ['focus', 'strike'] },
    ],
  },
  {
    from: { school: 'Kakita Bushi', rank: 2 },
    about: '+2k0 to hit a foe of lower initiative',
    effects: [{ add: '+2k0', to: ['strike', 'attack'], when: 'faster' }],
  },
  {
    from: { school: 'Kakita Bushi', rank: 3 },
    about: 'a Focus margin of 3 strikes first, with a free Raise for each further 3',
    effects: [{ add: '-2', to: ['focus-margin'] }],
  },
  {
    from: { school: 'Kenshinzen', rank: 1 },
    about: '+10 Armor TN against the strike',
    effects: [{ add: '+10', to: ['armor-tn'], when: 'centered' }],
  },
  {
    from: { school: 'Kenshinzen', rank: 2 },
    about: 'Assessment and Focus dice explode on 9 too',
    effects: [{ explodesOn: 9, to: ['assess', 'focus'] }],
  },
  {
    from: { school: 'Mirumoto Bushi', rank: 2 },
    about: 'Kenjutsu rank on Assessment, Focus and the strike',
    effects: [{ add: '+Kenjutsu', to: ['assess', 'focus', 'strike'] }],
  },
  {
    from: { school: 'Bayushi Bushi', rank: 1 },
    about: '+1k1 on initiative, and +5 Armor TN against a foe of lower initiative',
    effects: [
      { add: '+1k1', to: ['initiative'] },
      { add: '+5', to: ['armor-tn'], when: 'faster' },
    ],
  },
  { from: { skill: 'iaijutsu', rank: 5 }, effects: [{ add: '+5', to: ['focus'] }] },
  { from: { skill: 'iaijutsu', rank: 7 }, effects: [{ add: '+1k1', to: ['focus'], when: 'edge' }] },
  { from: { skill: 'kenjutsu', rank: 3 }, effects: [{ add: '+1k0', to: ['damage'] }] },
  { from: { skill: 'kenjutsu', rank: 7 }, effects: [{ explodesOn: 9, to: ['damage'] }] },
  { from: { emphasis: 'assessment' }, effects: [{ rerollsOnes: true, to: ['assess'] }] },
  { from: { emphasis: 'focus' }, effects: [{ rerollsOnes: true, to: ['focus'] }] },
];
