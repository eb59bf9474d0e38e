import { count, percent } from '../../common/words.ts';
import type { Ask, Declaration, Gauge, Offer, Reason, Table } from '../../game/index.ts';
import { happenings, TERMS_IN_WORDS } from '../../game/index.ts';

/** An iaijutsu strike, or an attack in the ordinary fight. */
export type Blow = 'strike' | 'attack';

/** The words of a secret roll: the question before it, its options, and what the others are told. */
export interface RollWords {
  readonly ask: Ask;
  readonly offer: Offer;
  readonly why: Reason;
  publicText(table: Table): string;
}

export const told = happenings({
  hit: ({ name, foe }, { blow }: { blow: Blow }) =>
    blow === 'strike' ? `${name}'s blade leaves the scabbard, and finds ${foe}.` : `${name}'s cut goes home.`,
  miss: ({ name, foe }, { blow }: { blow: Blow }) =>
    blow === 'strike' ? `${name}'s blade cuts only air.` : `${foe} slips the cut.`,
  opening: ({ name }) => `That is ${name}'s opening.`,
});

export const concession: Ask = ({ name }) => ({
  text: `${name}: go on, or concede? This is the only moment for it.`,
});
export const goOn: Offer = ({ duel }) => ['Go on', `the duel is fought ${TERMS_IN_WORDS[duel.terms]}`];

export function studying({ foe }: Table): string {
  return `studies ${foe}`;
}

/** "a Void point and 2 Raises", or nothing for a plain roll. */
export function declared({ raises, point }: Declaration): string {
  return [...(point ? ['a Void point'] : []), ...(raises ? [count(raises, 'Raise')] : [])].join(' and ');
}

/** "Cut with 2 Raises". */
export function rollWith(verb: string, declaration: Declaration): string {
  return declared(declaration) ? `${verb} with ${declared(declaration)}` : verb;
}

export function focusesIn(focuses: number): string {
  return count(focuses, 'Focus', 'Focuses');
}

export const whyBlow: Reason = ({ chance, withExtraDice, damage }) =>
  `It hits ${percent(chance)} of the time${damage ? `, for about ${Math.round(damage)} damage` : ''}${withExtraDice > chance ? `, or ${percent(withExtraDice)} of the time with all your Drama Dice` : ''}.`;

export const whyStudy: Reason = ({ chance, raises }) =>
  `It succeeds ${percent(chance)} of the time, for ${count(1 + raises, 'fact')}.`;

export function gauge(label: string, value: number | string): Gauge {
  return { label, value: `${value}` };
}
