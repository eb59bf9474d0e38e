import { capitalised, count } from '../../common/words.ts';
import type { Ask, Offer, Quote, Sheet, Table, Terms } from '../../game/index.ts';
import { happenings } from '../../game/index.ts';
import { atTn, declared, rollWith } from '../common/wording.ts';
import type { Stance } from './stance.ts';

export const VICTORY: Record<Terms, string> = {
  touch: 'The first hit wins, and does no damage.',
  'first-blood': 'The first hit wins, and does its damage.',
  death: 'It ends when one of them can no longer fight.',
};

export const told = happenings({
  declared: ({ name }, { raises, point, effects }: { raises: number; point: boolean; effects?: string }) =>
    `${name} declares ${declared({ raises, point, invokes: effects ? [effects] : [] })}.`,
  concede: ({ name, foe }) => `${name} bows, and concedes the duel to ${foe}.`,
  seppuku: ({ name }) => ({ kind: 'death', text: `${name} kneels, and commits seppuku.` }),
  released: ({ name }) => `${name} is released from seppuku.`,
  wounds: ({ name, stat, condition }, { amount }: { amount: number }) => {
    const { label, dead } = condition();
    const inAll = stat('wounds') > amount ? `, ${stat('wounds')} in all` : '';
    return `${name} takes ${count(amount, 'wound')}${inAll}${label && !dead ? `, and is ${label}` : ''}.`;
  },
  stance: ({ name }) => `${name} keeps a guard up.`,
  fullAttack: ({ name }) => `${name} drops all guard: Full Attack.`,
  centered: ({ name }) => `${name} stays still, in Center Stance.`,
  death: ({ name }) => `One stroke is enough. ${name} is dead.`,
  flourish: ({ name }, { said }: { said: string }) => `${name}'s flourish: ${said}`,
});

export function school({ school }: Sheet): string {
  return school ? `School ${school}` : 'no School';
}

/** An option that declares Raises or a Void point. */
export function declaring(verb: string, leadsTo: (table: Table, quote: Quote) => string): Offer {
  return (table, quote) => [rollWith(verb, quote), leadsTo(table, quote) + table.leftAfter(quote)];
}

export function blowLeadsTo({ duel }: Table, quote: Quote): string {
  const { damage } = quote;
  const hit = {
    touch: 'wins',
    'first-blood': `wins, and does ${damage} damage`,
    death: `does ${damage} damage`,
  };
  return `${atTn(quote, 'to hit')}; a hit ${hit[duel.verdict ? 'death' : duel.terms]}`;
}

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
];

export const seppuku: Ask = ({ name }) => ({
  text: `${name} has conceded a duel to the death. Is seppuku required?`,
});
export const mustDie: Offer = ({ name }) => ['Yes, as is expected', `${name} dies`];
export const release: Offer = ({ name }) => ['No', `${name} is released, and lives`];

export const stance: Ask = ({ name }) => ({
  text: `${name}: which stance this round?`,
  publicText: 'chooses: Attack, Full Attack, or yield',
});

const STANCES: Record<Stance, string> = { attack: 'Attack', 'full-attack': 'Full Attack', center: 'Center' };

export function takeStance(stance: Stance, ownTn: () => number): Offer {
  return (table, quote) => [
    `${STANCES[stance]}${quote.point ? ', with a Void point on Armor TN' : ''}`,
    `you attack with ${quote.pool}, and the TN to hit you is ${ownTn()}${table.leftAfter(quote)}`,
  ];
}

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
  ];
}

export const flourish: Ask = ({ name }) => ({ text: `${name}'s hit earns a flourish. Describe it.` });
export const USUAL_FLOURISH = 'A cut sleeve drifts to the ground';
