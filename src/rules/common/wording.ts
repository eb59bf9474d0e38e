import { count, listed, percent } from '../../common/words.ts';
import type {
  Ask,
  Declaration,
  Gauge,
  Offer,
  Quote,
  Reason,
  ReasonFigures,
  RuleEvent,
  Seat,
  WordingContext,
} from '../../game/index.ts';
import { namesOf, RAISE, ruleEvents, TERMS_IN_WORDS } from '../../game/index.ts';

/** An iaijutsu strike, or an attack in the ordinary fight. */
export type Blow = 'strike' | 'attack';

/** The words of a secret roll: the question before it, its options, and what the others are told. */
export interface RollWords {
  readonly ask: Ask;
  readonly offer: Offer;
  readonly why: Reason;
  /** Without it, the dice are rolled in the open. */
  publicText?(scene: WordingContext): string;
}

export const told = ruleEvents({
  hit: ({ name, foe }, { blow }: { blow: Blow }) =>
    blow === 'strike' ? `${name}'s blade leaves the scabbard, and finds ${foe}.` : `${name}'s cut goes home.`,
  miss: ({ name, foe }, { blow }: { blow: Blow }) =>
    blow === 'strike' ? `${name}'s blade cuts only air.` : `${foe} slips the cut.`,
  forgiven: ({ name }, { effect }: { effect: string }) => ({
    kind: 'hit',
    text: `By ${effect}, ${name}'s cut lands all the same, without its Raises.`,
  }),
  invoked: ({ name }, { effects }: { effects: string }) => `${name} calls on ${effects}.`,
  opening: ({ name }) => `That is ${name}'s opening.`,
});

export function invoked(seat: Seat, { invokes }: Declaration): RuleEvent | null {
  return invokes ? told.invoked(seat, { effects: listed(namesOf(invokes)) }) : null;
}

export const concession: Ask = ({ name }) => ({
  text: `${name}: go on, or concede? This is the only moment for it.`,
  toBoth: 'Does either concede? This is the only moment for it.',
});
export const goOn: Offer = ({ duel }) => [
  'Go on',
  `the duel is fought ${TERMS_IN_WORDS[duel.terms]}`,
  ['Go on', ''],
];

export function studying({ foe }: WordingContext): string {
  return `studies ${foe}`;
}

/** "a Void point and 2 Raises", or nothing for a plain roll. */
export function declared({ raises, point, invokes = [], tactics = [] }: Declaration): string {
  return listed([
    ...tactics,
    ...(point ? ['a Void point'] : []),
    ...(raises ? [count(raises, 'Raise')] : []),
    ...namesOf(invokes),
  ]);
}

/** On a button, stances, maneuvers and knacks take the place of the plain verb, where they fit. */
export function verbFor(verb: string, { tactics = [] }: Declaration): string {
  const named = tactics.join(', ');
  return named && named.split(' ').length <= 4 ? named : verb;
}

/** "Cut with 2 Raises", or "Feint with a Void point". */
export function rollWith(verb: string, { raises, point, invokes, tactics }: Declaration): string {
  const [how, paid] = [tactics ? namesOf(tactics).join(', ') : verb, declared({ raises, point, invokes })];
  return paid ? `${how} with ${paid}` : how;
}

/** " (81% to hit)", where the chance is known. */
export function bracketed(chance: number | null, what: string = ''): string {
  return chance === null ? '' : ` (${percent(chance)}${what && ` ${what}`})`;
}

/** "5k3 at TN 25 (41% to hit)". */
export function atTn({ pool, tn, chance }: Quote, what?: string): string {
  return `${pool} at TN ${tn}${bracketed(chance(), what)}`;
}

/** "TN 35 · last free one", from those parts that there are. */
export function figures(...parts: (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join(' · ');
}

/** "5k3 at TN 25 · 41% · 6k2 damage", as far as the roll has those and they are known. */
export function rollInBrief({ pool, tn, chance, damage }: Quote, isTnKnown: boolean = true): string {
  const odds = chance();
  return figures(
    (tn || odds !== null) && isTnKnown ? `${pool} at TN ${tn}` : pool,
    odds !== null && percent(odds),
    damage && `${damage} damage`,
  );
}

/** A blow to the touch does no damage. */
export function blowInBrief({ duel }: WordingContext, quote: Quote): string {
  return rollInBrief(duel.terms === 'touch' ? { ...quote, damage: '' } : quote);
}

export function focusesIn(focuses: number): string {
  return count(focuses, 'Focus', 'Focuses');
}

export const whyBlow: Reason = ({ chance, withExtraDice, damage }) =>
  `It hits ${percent(chance)} of the time${damage ? `, for about ${Math.round(damage)} damage` : ''}${withExtraDice > chance ? `, or ${percent(withExtraDice)} of the time with all your Drama Dice` : ''}.`;

/** "Shion cuts first, at TN 25, and can hit 81% of the time. You can hit 60% of the time." It follows a comma. */
export const blowsInTurn: Reason = (figures, foe, point) =>
  cutsInTurn(figures, foe) + (figures.helped ? ` Those chances count the help of any ${point} left.` : '');

function cutsInTurn(figures: ReasonFigures, foe: string): string {
  const { first, chance, foeChance, tn, foeTn, damage, foeDamage } = figures;
  const at = (mean: number): string =>
    Math.abs(mean - Math.round(mean)) < 1e-6
      ? `TN ${Math.round(mean)}`
      : `about TN ${RAISE * Math.round(mean / RAISE)}`;
  const hits = (often: number, harm: number): string =>
    `can hit ${percent(often)} of the time${harm ? `, for about ${Math.round(harm)} damage` : ''}`;
  const [own, foes] = [hits(chance, damage), hits(foeChance, foeDamage)];
  if (!tn && !chance && foeChance)
    return `${foe} cuts at ${at(foeTn)}, and ${foes}. You make no cut in reply.`;
  if (!foeTn && !foeChance && chance)
    return `you cut at ${at(tn)}, and ${own}. ${foe} makes no cut in reply.`;
  const probably = Math.abs(first - 0.5) < 0.45 ? 'probably ' : '';
  if (Math.abs(first - 0.5) < 0.05)
    return `you cut at ${at(tn)}, and ${own}. ${foe} cuts at ${at(foeTn)}, and ${foes}.`;
  // Where a hit does not end the duel, its wounds would tell on the reply.
  const [youReply, foeReplies] =
    damage || foeDamage ? ['cut back, and if not hit first ', 'cuts back, and if not hit first '] : ['', ''];
  return first > 0.5
    ? `you ${probably}cut first, at ${at(tn)}, and ${own}. ${foe} ${foeReplies}${foes}.`
    : `${foe} ${probably}cuts first, at ${at(foeTn)}, and ${foes}. You ${youReply}${own}.`;
}

export const whyBlows: Reason = (...given) => `With best play from there, ${blowsInTurn(...given)}`;

export const whyStudy: Reason = ({ learns, raises }) =>
  `It succeeds ${percent(learns)} of the time, for ${count(1 + raises, 'fact')}.`;

export function gauge(label: string, value: number | string): Gauge {
  return { label, value: `${value}` };
}
