import { count, listed, percent } from '../../common/words.ts';
import {
  type Ask,
  type ExtraDice,
  LAST_PHASE,
  namesOf,
  type Offer,
  type Reason,
  type RuleEvent,
  ruleEvents,
  type Seat,
  timesIn,
} from '../../game/index.ts';
import { atTn, figures, rollInBrief } from '../common/wording.ts';
import { knackIn, LUNGE, POMMEL_STRIKE, TAGGING } from './knacks.ts';
import { blow } from './wording.ts';

export const told = ruleEvents({
  attack: ({ name }, { phase }: { phase: number }) => `Phase ${phase}: ${name} attacks.`,
  hold: ({ name }, { phase }: { phase: number }) => `Phase ${phase}: ${name} waits.`,
  defended: ({ name }) => `${name} turns the blow aside.`,
  using: ({ name }, { tactics }: { tactics: string }) => ({
    kind: 'declared',
    text: `${name} uses ${tactics}.`,
  }),
  riposte: ({ name }) => `${name} ripostes.`,
  opening: ({ name }, { effect }: { effect: string }) =>
    `By ${effect}, ${name}'s next attack in this round is at TN 5.`,
  gainsDie: ({ name }) => `${name} gains a Drama Die, until the fight ends.`,
  takesDie: ({ foe }) => `${foe} loses a Drama Die, if there is one to lose, until the fight ends.`,
});

export function using(seat: Seat, tactics: readonly string[]): RuleEvent {
  return told.using(seat, { tactics: listed(namesOf(tactics)) });
}

export function action(phase: number, actions: readonly number[]): Ask {
  return ({ name }) => ({
    text: `${name} has an action in phase ${phase} (action dice: ${actions.join(', ')}).`,
    publicText: `has an action in phase ${phase}: attack, hold it, or yield`,
  });
}

const NO_DEFENCE = 'and it allows no active defence';

const GAINS: Readonly<Record<string, string>> = {
  Feint: `the TN has a Raise for each rank of the foe's Wits, ${NO_DEFENCE}`,
  Beat: `the TN has a Raise for each rank of the foe's Brawn, ${NO_DEFENCE}`,
  [LUNGE]: 'for this phase you are hit at TN 5, and cannot defend',
  [POMMEL_STRIKE]: 'the foe is then hit at TN 5 through the next phase',
};

/** A technique's dice for the round. */
type Shared = { readonly name: string; readonly left: number } | undefined;

function diceUsed(tactics: readonly string[] | undefined, shared: Shared): string {
  const used = timesIn(tactics, shared?.name);
  return used
    ? `; it uses ${count(used, 'extra die', 'extra dice')}, leaving ${(shared?.left ?? 0) - used} for this round`
    : '';
}

/** `paying` is the technique that gives up actions for damage. */
export function attack(shared: Shared, paying: string | undefined): Offer {
  return (scene, quote) => {
    const [label, leadsTo, brief] = blow('Attack')(scene, quote);
    const knack = knackIn(quote) ?? '';
    const wins = scene.duel.terms === 'touch';
    const gain = wins && knack === POMMEL_STRIKE ? undefined : GAINS[knack];
    const given = timesIn(quote.tactics, paying);
    const price = `${diceUsed(quote.tactics, shared)}${given ? `; it costs ${count(given, 'more action')}, hit or miss` : ''}`;
    if (knack !== TAGGING || wins) return [label, `${leadsTo}${gain ? `; ${gain}` : ''}${price}`, brief];
    return [
      label,
      `${atTn(quote, 'to hit')}; a hit does no damage, and gains you a Drama Die or costs the foe one${scene.leftAfter(quote)}${price}`,
      ['Tag', rollInBrief({ ...quote, damage: '' })],
    ];
  };
}

export const riposte: Ask = ({ name }) => ({
  text: `${name} has parried, and attacks at once.`,
  publicText: 'ripostes',
});

export const tagging: Ask = ({ name, foe }) => ({ text: `${name} has tagged ${foe}. What does it win?` });
export const gainDie: Offer = () => [
  'Gain a Drama Die',
  'it is spent before your own, and lasts until the fight ends',
  ['Gain a Drama Die', 'until the fight ends'],
];
export const takeDie: Offer = ({ foe }) => [
  `${foe} loses a Drama Die`,
  'it comes back when the fight ends',
  ['Take a Drama Die away', 'until the fight ends'],
];

export function hold(phase: number, until: number, actions: readonly number[]): Offer {
  return () => [
    until === phase + 1
      ? 'Hold'
      : `Hold until ${actions.includes(until) ? 'your next action' : 'the last phase'}`,
    `keep it for an active defence${until > LAST_PHASE ? '; it is lost when the round ends' : `, or to act in phase ${until}`}`,
    [until > LAST_PHASE ? 'Hold for a defence' : `Hold until phase ${until}`, ''],
  ];
}

export function ifAttackStops(mayBeDefended: boolean): ExtraDice['ifStopped'] {
  return (_, total, tn) =>
    total < tn ? 'you miss' : `you hit${mayBeDefended ? `, and an active defence must reach ${total}` : ''}`;
}

export const defence: Ask = ({ name, foe }) => ({
  text: `${foe}'s attack is about to hit ${name}. Try an active defence?`,
  publicText: 'chooses: try an active defence, or take the blow',
});

export function defend(
  paid: readonly number[],
  shared: readonly string[],
  riposte: number | undefined,
  rank: number,
  pool: Shared,
): Offer {
  const [first, second] = paid;
  const price =
    second === undefined
      ? `action of phase ${first}`
      : first === second
        ? `two actions of phase ${first}`
        : `actions of phases ${first} and ${second}`;
  const verb =
    riposte === undefined
      ? 'Defend'
      : `Riposte, ${count(riposte, 'die', 'dice')} on the parry and ${rank - riposte} on the attack`;
  return (_, quote) => [
    `${verb}${shared.length ? `, with ${namesOf(shared)}` : ''}`,
    `${atTn(quote)} stops the blow${riposte === undefined ? '' : ', and you attack at once'}; it costs your ${price}${diceUsed(shared, pool)}`,
    [
      riposte === undefined ? 'Defend' : 'Riposte',
      figures(
        rollInBrief(quote),
        count(paid.length, 'action'),
        riposte !== undefined && `${rank - riposte} to attack`,
      ),
    ],
  ];
}

export const whyDefend: Reason = ({ chance }) =>
  `It stops the blow ${percent(chance)} of the time on the dice alone.`;

export const endure: Offer = ({ duel }) => [
  'Take the blow',
  duel.terms === 'touch' ? 'you lose the duel' : 'you keep your actions',
];

export const ifDefenceStops: ExtraDice['ifStopped'] = () => 'the blow lands';
