import { count } from '../../common/words.ts';
import type { Ask, ExtraDice, Offer, Seat, WordingContext } from '../../game/index.ts';
import { explanation, heading, ruleEvents, TERMS_IN_WORDS } from '../../game/index.ts';
import {
  atTn,
  blowInBrief,
  type RollWords,
  rollInBrief,
  rollWith,
  studying,
  verbFor,
  whyStudy,
} from '../common/wording.ts';
import type { Swordsman } from './sheet.ts';

export const told = ruleEvents({
  assessment: () => [
    heading('Assessment'),
    'A few steps apart, each studies the other.',
    explanation('The higher Perception Check chooses who has the first turn.'),
  ],
  equalTotals: () => explanation('Equal totals go to the higher Wits, then to the higher Panache.'),
  contest: ({ name }) => `${name} has the keener eye.`,
  concede: ({ name, foe }) => `${name} bows, and names ${foe} the victor. There is no shame in it.`,
  disengage: ({ name }) => `${name} steps back.`,
  dishonor: ({ name }) => `${name} will not stand down, and is dishonoured.`,
  escalation: () => ({ text: 'The duel is now to the death.', tone: 'ruling' }),
  wounds: ({ name, stat }, { amount }: { amount: number }) =>
    `${name} takes ${count(amount, 'Flesh Wound')}${inAll(stat('flesh-wounds'), amount)}.`,
  scratch: ({ name, duel }) => [
    `${name} does not flinch. The Flesh Wounds stay.`,
    duel.terms === 'first-blood' && explanation('Only a Dramatic Wound counts as first blood.'),
  ],
  dramaticWound: (scene, { taken }: { taken: number }) => [
    `Blood. ${scene.name} takes ${count(taken, 'Dramatic Wound')}${inAll(scene.stat('dramatic-wounds'), taken)}, and the Flesh Wounds clear.`,
    worsening(scene, taken),
  ],
  worse: (scene) => [worsening(scene, 1)],
  traded: ({ name, foe }, { effect }: { effect: string }) =>
    `By ${effect}, ${name} presses on through the blade: ${name} and ${foe} each take a Dramatic Wound.`,
  rises: ({ name }) => [
    `${name} spends a Drama Die, and rises.`,
    explanation(
      `${name} loses the rest of this round, and is hit at TN 5 in it. The next Dramatic Wound is another Knock Out.`,
    ),
  ],
  noReply: ({ name }) => explanation(`The Dramatic Wound costs ${name} the strike in reply.`),
});

function worsening(
  { name, condition }: WordingContext,
  taken: number,
): { kind: string; text: string } | false {
  const { label, fights } = condition();
  return (
    label !== condition('dramatic-wounds', -taken).label && {
      kind: 'condition',
      text: `${name} is ${label}${fights ? ': dice no longer explode, except on Wound Checks' : ''}.`,
    }
  );
}

function inAll(total: number, added: number): string {
  return total > added ? `, ${total} in all` : '';
}

export function school({ school, mastery }: Swordsman): string {
  return `${school ? `School ${school}` : 'no School'} (Mastery Level ${mastery})`;
}

export function perceiving(unknown: number): RollWords {
  return {
    ask: (scene) => ({
      text: `${scene.name} studies ${scene.foe}. Each Raise adds a fact, but a miss gives none.`,
      publicText: studying(scene),
    }),
    offer: ({ leftAfter }, quote) => [
      rollWith('Roll', quote),
      `${atTn(quote)}${unknown ? `, to learn ${count(1 + quote.raises, 'fact')}` : ''}${leftAfter(quote)}`,
      ['Roll', rollInBrief(quote)],
    ],
    why: whyStudy,
    publicText: studying,
  };
}

export function ifPerceptionStops(unknown: number): ExtraDice['ifStopped'] {
  return (_, total, tn) =>
    `${unknown ? `you learn ${total >= tn ? 'your facts' : 'nothing'}; ` : ''}the higher total chooses who goes first`;
}

export const concede: Offer = ({ foe }) => [
  'Concede',
  `name ${foe} the victor, which is noble and no cowardice; it ends if you both disengage`,
  ['Concede', 'with no shame'],
];

export const disengaging: Ask = ({ name }) => ({ text: `${name}: do you disengage?` });

export function disengage(victor: Seat, refused: boolean): Offer {
  return ({ names }) => [
    'Disengage',
    refused ? 'your honour is safe, but the duel goes on' : `if you both do, ${names[victor]} wins`,
  ];
}

export const refuse: Offer = () => [
  'Refuse',
  'you are dishonoured, and the duel goes on, perhaps to the death',
  ['Refuse', 'you are dishonoured, and it goes on'],
];

export const escalation: Ask = () => ({ text: 'After such dishonour, is the duel now to the death?' });
export const sameTerms: Offer = ({ duel }) => ['No', `it stays ${TERMS_IN_WORDS[duel.terms]}`];
export const toTheDeath: Offer = () => ['Yes', 'it goes on until one of them cannot fight'];

export function strike(replying: boolean): Ask {
  return ({ name }, offered) => ({
    text: `${name} ${replying ? 'strikes back' : 'cuts first'}. Add Raises?`,
    publicText: offered.length > 1 ? 'cuts, with or without Raises' : undefined,
  });
}

export function blow(verb: string): Offer {
  return (scene, quote) => [
    rollWith(verb, quote),
    `${atTn(quote, 'to hit')}; a hit ${scene.duel.terms === 'touch' ? 'wins' : `does ${quote.damage} damage`}${scene.leftAfter(quote)}`,
    [verbFor(verb, quote), blowInBrief(scene, quote)],
  ];
}

export const cut: Offer = blow('Cut');

export const ifFirstStrikeStops: ExtraDice['ifStopped'] = ({ foe }) => `you miss, and ${foe} strikes back`;
export const ifReplyStops: ExtraDice['ifStopped'] = () => 'you miss, and the strikes decide nothing';

export function ifWoundCheckStops({ duel, condition }: WordingContext, taken: number): string {
  const { fights, label } = condition('dramatic-wounds', taken);
  const worse = fights ? duel.terms === 'first-blood' && 'lose the duel' : `are ${label}`;
  return `you take ${count(taken, 'Dramatic Wound')}${worse ? `, and ${worse}` : ''}`;
}

export const bracing: Ask = ({ name, stat }) => ({
  text: `${name} must make a Wound Check at TN ${stat('flesh-wounds')}. Give up actions for it?`,
});

export function giveUp(actions: number): Offer {
  return (_, { pool }) => [
    actions ? `Give up ${count(actions, 'action')}` : 'Keep your actions',
    `you roll ${pool}`,
  ];
}

export function mayTrade(effect: string): Ask {
  return ({ name }) => ({
    text: `${name} has dealt a Dramatic Wound. Call on ${effect}?`,
    publicText: 'considers',
  });
}

export const noTrade: Offer = () => ['No', 'the wound stands as it is'];

export function trade(effect: string): Offer {
  return ({ foe, condition }) => {
    const { label, fights } = condition('dramatic-wounds', 1);
    const worse = !fights || label !== condition().label ? `, which leaves you ${label}` : '';
    return [
      `Call on ${effect}`,
      `${foe} takes one more Dramatic Wound, and you take one${worse}`,
      ['Press on', `a Dramatic Wound each${worse}`],
    ];
  };
}

export const mayRise: Ask = ({ name }, offered) => ({
  text: `${name} is Knocked Out. ${offered.length > 1 ? 'Spend a Drama Die to rise?' : 'No Drama Dice are left.'}`,
  publicText: 'is Knocked Out, and may rise for a Drama Die',
});

export function stayDown(isFoeDown: boolean): Offer {
  return ({ foe }) => ['Stay down', isFoeDown ? `it is a draw, unless ${foe} rises` : 'you lose the duel'];
}

export const rise: Offer = ({ leftAfter }, quote) => [
  'Rise',
  `you lose the rest of the round, and are hit at TN 5 in it${leftAfter(quote)}`,
  ['Rise', 'for a Drama Die'],
];
