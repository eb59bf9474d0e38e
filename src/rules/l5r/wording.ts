import { capitalised, count, listed } from '../../common/words.ts';
import type { Ask, Brief, Offer, Quote, Reason, Sheet, Terms, WordingContext } from '../../game/index.ts';
import { namesOf, ruleEvents } from '../../game/index.ts';
import { atTn, blowInBrief, declared, figures, rollWith, verbFor, whyBlow } from '../common/wording.ts';
import { DISARM, EXTRA_ATTACK, FEINT, FULL_ATTACK, KNOCKDOWN, PULLED } from './tactics.ts';

export const VICTORY: Record<Terms, string> = {
  touch: 'The first hit wins, and does no damage.',
  'first-blood': 'The first hit wins, and does its damage.',
  death: 'It ends when one of them can no longer fight.',
};

export const told = ruleEvents({
  declared: (
    { name },
    {
      raises,
      point,
      effects,
      tactics,
    }: { raises: number; point: boolean; effects?: string; tactics?: string },
  ) =>
    `${name} declares ${declared({ raises, point, invokes: effects ? [effects] : [], tactics: tactics ? [tactics] : [] })}.`,
  concede: ({ name, foe }) => `${name} bows, and concedes the duel to ${foe}.`,
  seppuku: ({ name }) => ({ kind: 'death', text: `${name} kneels, and commits seppuku.` }),
  released: ({ name }) => `${name} is released from seppuku.`,
  wounds: ({ name, stat, condition }, { amount }: { amount: number }) => {
    const { label, dead } = condition();
    const inAll = stat('wounds') > amount ? `, ${stat('wounds')} in all` : '';
    return `${name} takes ${count(amount, 'wound')}${inAll}${label && !dead ? `, and is ${label}` : ''}.`;
  },
  boosted: ({ name }) => ({ kind: 'declared', text: `${name} spends a Void point on damage.` }),
  death: ({ name }) => `One stroke is enough. ${name} is dead.`,
  flourish: ({ name }, { said }: { said: string }) => `${name}'s flourish: ${said}`,
});

export function school({ school }: Sheet): string {
  return school ? `School ${school}` : 'no School';
}

/** An option that declares Raises or a Void point. */
export function declaring(
  verb: string,
  leadsTo: (scene: WordingContext, quote: Quote) => string,
  inBrief: (scene: WordingContext, quote: Quote) => string = blowInBrief,
): Offer {
  return (scene, quote) => [
    rollWith(verb, quote),
    leadsTo(scene, quote) + scene.leftAfter(quote),
    [verbFor(verb, quote), inBrief(scene, quote)],
  ];
}

/** `gains` is what else a hit does. */
export function blowLeadsTo({ duel }: WordingContext, quote: Quote, gains: string = ''): string {
  const { damage, tactics = [] } = quote;
  const does = `does ${damage} damage${tactics.includes(PULLED) ? ', keeping the lowest dice' : ''}${gains}`;
  const hit = { touch: 'wins', 'first-blood': `wins, and ${does}`, death: does };
  const cost = tactics.includes(FULL_ATTACK) ? '; you are 10 easier to hit' : '';
  return `${atTn(quote, 'to hit')}; a hit ${hit[duel.verdict ? 'death' : duel.terms]}${cost}`;
}

/** What each does that the chance and the damage do not show. */
const BESIDES: Readonly<Record<string, string>> = {
  [FEINT]: 'That counts what the Feint adds.',
  [FULL_ATTACK]: 'Full Attack leaves you easier to hit.',
  [DISARM]: 'Winning a Strength roll then takes the sword.',
  [KNOCKDOWN]: 'Winning a Strength roll then floors the foe.',
  [EXTRA_ATTACK]: 'After a hit you attack again.',
};

export const whyCut: Reason = (figures, foe, point, tactics = []) =>
  [
    whyBlow(figures, foe, point),
    ...Object.entries(BESIDES).flatMap(([each, does]) => (tactics.includes(each) ? does : [])),
  ].join(' ');

export const cut: Offer = declaring('Cut', blowLeadsTo);
export const attack: Offer = declaring('Attack', blowLeadsTo);

const CUTTING = 'cuts, with or without Void and Raises';

export function strike(replying: boolean): Ask {
  return ({ name }) => ({
    text: `${name} ${replying ? 'strikes back' : 'cuts first'}.`,
    publicText: CUTTING,
  });
}

export const clash: Ask = ({ name, foe }) => ({
  text: `${name} cuts in the same instant as ${foe}.`,
  publicText: CUTTING,
});

export function attacking(cuts: number = 0): Ask {
  return ({ name }) => ({
    text: `${name} attacks${cuts ? ' again' : ''}.`,
    publicText: 'attacks, with or without Void and Raises, or yields',
  });
}

export const concede: Offer = ({ duel, foe }) => [
  'Concede',
  `${foe} wins without a blow${duel.terms === 'death' ? ', and you are expected to commit seppuku' : ''}`,
  ['Concede', duel.terms === 'death' ? 'seppuku is expected' : ''],
];

export const seppuku: Ask = ({ name }) => ({
  text: `${name} has conceded a duel to the death. Is seppuku required?`,
});
export const mustDie: Offer = ({ name }) => ['Yes, as is expected', `${name} dies`];
export const release: Offer = ({ name }) => ['No', `${name} is released, and lives`];

export function orNothing(
  scene: WordingContext,
  quote: Quote,
  leadsTo: string,
  [verb, told]: Brief,
): ReturnType<Offer> {
  const { point, invokes } = quote;
  const label = listed([
    ...(point ? ['spend a Void point'] : []),
    ...(invokes ? [`call on ${listed(namesOf(invokes))}`] : []),
  ]);
  return [
    `${verb}, and ${label || 'spend nothing'}`,
    leadsTo + scene.leftAfter(quote),
    [point ? `${verb}, with Void` : verb, figures(told, invokes && listed(namesOf(invokes)))],
  ];
}

export function boost(mayPay: boolean): Ask {
  return ({ name }) => ({
    text: `${name} has hit. ${mayPay ? 'Spend a Void point on' : 'Add to'} the damage?`,
    publicText: 'chooses whether to spend Void on damage',
  });
}

export const boostWith: Offer = (scene, quote) =>
  orNothing(scene, quote, `${quote.damage} damage`, ['Roll', `${quote.damage} damage`]);
export const whyBoost: Reason = ({ damage }) => `It does about ${Math.round(damage)} damage.`;

export const killingCut: Offer = declaring('Cut', (_, quote) => `${atTn(quote, 'to hit')}; a hit kills`);

export function freeRaises(amount: number): Ask {
  return ({ name }) => ({
    text: `${name}'s hit earns ${count(amount, 'free Raise')}. What do they buy?`,
    publicText: 'spends two free Raises on damage or a flourish',
  });
}

export function spendFreeRaises(dice: number, flourishes: number): Offer {
  const bought = [
    ...(dice ? [count(dice, 'damage die', 'damage dice')] : []),
    ...(flourishes ? ['a flourish'] : []),
  ];
  return (_, { damage }) => [
    capitalised(bought.join(' and ')),
    `${damage} damage${flourishes ? ', and you describe the flourish' : ''}`,
    [`Buy ${bought.join(' and ')}`, `${damage} damage`],
  ];
}

export const flourish: Ask = ({ name }) => ({ text: `${name}'s hit earns a flourish. Describe it.` });
export const USUAL_FLOURISH = 'A cut sleeve drifts to the ground';
