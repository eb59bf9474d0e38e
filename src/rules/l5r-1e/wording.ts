import { capitalised, count, percent } from '../../common/words.ts';
import { type Ask, explanation, heading, type Offer, ruleEvents, type Seat } from '../../game/index.ts';
import { atTn, type RollWords, rollInBrief, studying, whyStudy } from '../common/wording.ts';
import { declaring } from '../l5r/wording.ts';
import type { ContestedTrait } from './formulas.ts';

export const told = ruleEvents({
  assessment: (_, { needless }: { needless: boolean }) => [
    heading('Assessment'),
    'Hands near hilts, each studies the other.',
    needless &&
      explanation("At this open table each already knows the other's sheet, so no assessment is rolled."),
  ],
  learnedNothing: ({ name }) => `${name} does not place the style.`,
  mayConcede: () => explanation('From now until Strike is called, either may concede at any moment.'),
  again: () => heading('Again'),
  contest: ({ name }) => `${name} wins the contest of Awareness.`,
  opening: ({ name }) => `Only ${name} is quick enough, and cuts first.`,
  clash: ({ names }, { shaken, quicker }: { shaken: boolean; quicker: Seat | null }) => [
    `${shaken ? 'Both start late, and off balance' : 'Both blades move at once'}, ${quicker ? names[quicker] : 'neither'} the quicker.`,
    explanation(
      `Both strikes are rolled before either takes effect${shaken ? ', each with one die fewer' : ''}.`,
    ),
  ],
  bothHit: (_, { quicker }: { quicker: Seat | null }) =>
    explanation(
      quicker
        ? 'Both hit, so the higher Reflexes total wins.'
        : 'Both hit on equal Reflexes totals, which is a final draw.',
    ),
  shruggedOff: ({ name }) => `The blow lands, and ${name} does not so much as bleed.`,
  stance: ({ name }) => `${name} keeps a guard up.`,
  fullAttack: ({ name }) => `${name} drops all guard: Full Attack.`,
  faster: ({ name, foe }) => `${name} is the faster, so ${foe} must take a stance first.`,
});

export const ASSESSING: RollWords = {
  why: whyStudy,
  ask: (scene) => ({
    text: `${scene.name} may assess ${scene.foe}. Each Raise adds a fact, but a miss gives none.`,
    publicText: studying(scene),
  }),
  offer: declaring('Roll', (_, quote) => `${atTn(quote)}, to learn ${count(1 + quote.raises, 'fact')}`),
  publicText: studying,
};

export const PLACING_THE_STYLE: RollWords = {
  why: whyStudy,
  ask: (scene) => ({
    text: `${scene.name} may try to place ${scene.foe}'s style.`,
    publicText: PLACING_THE_STYLE.publicText?.(scene),
  }),
  offer: declaring('Roll', (_, quote) => `${atTn(quote)}, to learn the school`),
  publicText: (scene) => `${studying(scene)}'s style`,
};

export const skip: Offer = () => ['Do not roll', 'you learn nothing'];

export const mayKnowSchool: Ask = ({ name, foe }) => ({
  text: `Has ${name} any reason to recognise ${foe}'s style?`,
});
export function schoolAt(tn: number): Offer {
  return ({ name }) => ['Yes', `${name} may roll Perception at TN ${tn}`];
}
export const schoolAtAnotherTn: Offer = () => ['Yes, at another TN', 'you name the TN'];
export const noSchool: Offer = ({ name }) => ['No', `${name} cannot learn the school`];
export const schoolTn: Ask = ({ name }) => ({ text: `What TN must ${name} reach to know the school?` });

export function contest(trait: ContestedTrait, calledStrike: boolean): RollWords {
  const label = capitalised(trait);
  const [prize, better] =
    trait === 'awareness'
      ? ['first turn', 'You win the contest']
      : ['the first cut', 'You alone are quick enough'];
  const unknownTn = (foe: string): string =>
    `against 5 × ${foe}'s ${label}${calledStrike ? ', +10 for calling Strike' : ''}`;
  return {
    ask: ({ name }) => ({
      text: `${name}: ${label}, for ${prize}.`,
      publicText: `chooses whether to spend Void on contested ${label}`,
    }),
    offer: declaring(
      'Roll',
      ({ duel, foe }, quote) => (duel.open ? atTn(quote) : `${quote.pool} ${unknownTn(foe)}`),
      ({ duel }, quote) => rollInBrief(quote, duel.open),
    ),
    publicText: () => `rolls ${label}`,
    why: ({ wins }, foe) => `${better} ${percent(wins)} of the time, if ${foe} spends no Void.`,
  };
}

export const stance: Ask = ({ name }) => ({
  text: `${name}: which stance this round?`,
  publicText: 'chooses: Attack, Full Attack, or yield',
});

export function takeStance(id: 'attack' | 'full-attack', ownTn: () => number): Offer {
  return (_, { pool }) => [
    id === 'attack' ? 'Attack' : 'Full Attack',
    `you attack with ${pool}, and the TN to hit you is ${ownTn()}`,
    [id === 'attack' ? 'Attack' : 'Full Attack', `${pool} · your TN to be hit ${ownTn()}`],
  ];
}

export const UNLESS_REFLEXES = ', unless contested Reflexes (10 harder for the caller) change the order';

export function mayShrugOff(effect: string): Ask {
  return ({ name }) => ({
    text: `${name} has been hit. Call on ${effect} before the damage is rolled?`,
    publicText: 'braces for the blow',
  });
}

export const takeTheBlow: Offer = () => ['Take the blow', 'its damage is rolled'];

export function shrugOff(effect: string): Offer {
  return (scene, quote) => [
    `Call on ${effect}`,
    `${atTn(quote)}, to take no wounds${scene.leftAfter(quote)}`,
    ['Shrug it off', rollInBrief(quote)],
  ];
}
