import type { CatalogueEntry, RuleOption } from '../../game/index.ts';
import { entries, school } from '../common/entries.ts';
import { SWORD_KNACKS } from './sheet.ts';

export const SCHOOLS: RuleOption = {
  id: 'swordsman-schools',
  label: 'Swordsman Schools',
  summary: 'Aldana, Ambrogia, Andrews and Leegstra work with a katana',
};

const SCHOOL = { onlyWith: SCHOOLS.id };

const KNACKS: Readonly<Record<string, string>> = {
  Beat: "An attack with this knack takes a Raise for each rank of the foe's Brawn, and allows no active defence.",
  Feint:
    "An attack with this knack takes a Raise for each rank of the foe's Wits, and allows no active defence.",
  Lunge:
    'An attack with this knack does +2k0 damage. For that phase its maker is hit at TN 5, and has no active defence.',
  'Pommel Strike':
    'An attack with this knack does 0k2 in place of the blade. The foe is then hit at TN 5 to the end of the next phase.',
  Riposte:
    'An active defence with half of Parry, and if it succeeds an attack with half of Attack. Its rank in dice is shared between the two.',
  Tagging:
    'An attack with this knack does no damage. A hit gains a Drama Die or costs the foe one, until the fight ends.',
};

const knack = (name: string): CatalogueEntry['needs'] => ({
  key: SWORD_KNACKS.find(({ label }) => label === name)?.key ?? '',
  from: 1,
});

export const CATALOGUE: readonly CatalogueEntry[] = [
  ...school('Aldana', SCHOOL, {
    1: {
      effects: [{ add: '+(Mastery Level)k0', to: 'initiative' }],
      about: 'One more action die is rolled for each Mastery Level, and the earliest are kept.',
    },
    2: [{ add: 5, to: 'armor-tn', when: 'fight' }],
    3: {
      effects: [{ add: '+Wits', to: 'dice-a-round' }],
      about:
        "As many rolled dice as Wits, to share among each round's attacks and active defences. The strike has them all.",
    },
  }),
  ...school('Ambrogia', SCHOOL, {
    1: {
      effects: [
        { add: 2, to: 'damage' },
        { add: '+1k0', to: 'hit' },
      ],
      hasWithin: 'Left-Handed',
      about: '+2 to damage, and Left-Handed: +1k0 to rolls to hit.',
    },
    2: [{ does: 'trade-wounds' }],
    3: [{ does: 'punish-miss' }],
  }),
  ...school('Andrews', SCHOOL, {
    1: [{ add: '+2 × Mastery Level', to: 'armor-tn', when: 'fight' }],
    2: [{ add: 5, to: 'defence' }],
    3: [{ add: '+1k1', to: 'damage', when: 'lunge' }],
  }),
  ...school('Leegstra', SCHOOL, {
    1: [{ does: 'actions-for-damage' }],
    2: [{ does: 'actions-for-wounds' }],
    3: {
      effects: [{ set: 10, to: 'foe-wound-step' }],
      about:
        "The foe's failed Wound Check costs one more Dramatic Wound for each 10 that it falls short, and not each 20.",
    },
  }),
  ...school(
    'Donovan',
    {},
    { 1: { except: 'it needs a buckler, and a duel is fought with one sword alone' } },
  ),
  ...school('Valroux', {}, { 1: { except: 'it needs a second blade, and a duel is fought with one' } }),
  ...entries('advantage', {
    Toughness: [{ add: '+1k1', to: 'wound-check' }],
    Large: [{ add: '+1k0', to: 'damage' }],
    Small: {
      effects: [{ add: '-1k0', to: 'damage', unless: 'has-hit' }],
      about: "-1k0 to the duel's first damage roll.",
    },
    'Left-Handed': [{ add: '+1k0', to: 'hit' }],
    'Combat Reflexes': [{ does: 'reroll-action' }],
    'Keen Senses': { fromMemory: true, effects: [{ add: '+1k0', to: 'assess' }] },
  }),
  ...entries('mastery', {
    ...Object.fromEntries(
      Object.entries(KNACKS).map(([name, about]) => [
        name,
        {
          needs: knack(name),
          about,
          effects: [
            { does: 'knack' },
            ...(name === 'Lunge' ? [{ add: '+2k0', to: 'damage', when: 'lunge' } as const] : []),
          ],
        },
      ]),
    ),
    'Exploit Weakness': {
      needs: knack('Exploit Weakness'),
      effects: [{ add: '+(Exploit Weakness)k0', to: ['hit', 'defence'] }],
      onlyIf: 'the foe fights in the school that it names',
    },
    'Corps-a-corps': {
      needs: knack('Corps-a-corps'),
      except: 'we have no source for it',
      mattersIn: 'fight',
    },
  }),
];
