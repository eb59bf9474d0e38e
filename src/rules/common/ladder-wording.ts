import type { Ask, Attempt, Offer, Reason, Seat, WordingContext } from '../../game/index.ts';
import { aside, explanation, heading, RAISE, ruleEvents, tnOf } from '../../game/index.ts';
import { blowsInTurn, bracketed, figures } from './wording.ts';

const FOCUSING = [
  'breathes out, and focuses',
  'shifts one foot, and focuses',
  'lets the crowd fade, and focuses',
  'does not blink, and focuses',
  'sinks lower, and focuses',
  'loosens a thumb on the guard, and focuses',
  'is still as stone, and focuses',
];

export const told = ruleEvents({
  first: ({ name, foe }, { passed, tn }: { passed: boolean; tn: number }) => [
    heading('Focus or Strike'),
    passed ? `${foe} leaves the first turn to ${name}.` : `${name} takes the first turn.`,
    explanation(
      `The TN starts at ${tn}, and each Focus adds ${RAISE}. Whoever calls Strike has lost focus, and lets the other cut.`,
    ),
  ],
  focus: ({ name }, { focuses, tn }: { focuses: number; tn: number }) =>
    `${name} ${FOCUSING[focuses % FOCUSING.length]}. The TN rises to ${tn}.`,
  paid: ({ name, duel, points }) =>
    aside(`That Focus cost ${name} a ${duel.rules.game.point}, leaving ${points}.`),
  forced: ({ name }) => aside(`${name} has no Focus left, and must call Strike.`),
  strikeCalled: ({ name }) => [`${name}'s focus breaks: "Strike!"`, heading('The strikes')],
});

export const whoGoesFirst: Ask = ({ name }) => ({
  text: `${name}: who has the first turn?`,
});

export function goFirst(turn: Seat, tns: readonly number[]): Offer {
  const lifts = `Focuses lift the TN to ${tns.join(', ')}…`;
  return ({ seat, foe }) =>
    turn === seat
      ? ['Go first', `your ${lifts}`, ['Go first', '']]
      : [`Pass to ${foe}`, `${foe}'s ${lifts}`, ['Pass', '']];
}

/** The two strikes that a call would lead to. */
export interface Strikes {
  readonly caller: Seat;
  readonly own: Attempt;
  readonly foe: Attempt;
  readonly proviso: string;
}

export function focusOrStrike(next: number, ifCalled: () => Strikes): Ask {
  return (scene, offered) => ({
    ...(offered.some(({ lifts }) => lifts)
      ? { text: `${scene.name}: Focus or Strike?`, brief: `${scene.name}'s turn` }
      : { text: `${scene.name} has no Focus left.` }),
    publicText: `chooses: Focus (the TN rises to ${next}) or Strike (${inTurn(scene, ifCalled(), null)})`,
  });
}

export function focus(tn: number, free: number, ifFoeCalls: () => Strikes): Offer {
  return (scene) => {
    const gratis = free > 1 ? `free, ${free - 1} more after it` : 'your last free one';
    const cost = free ? gratis : `costs a ${scene.duel.rules.game.point}, leaving ${scene.points - 1}`;
    const price = free ? free === 1 && 'last free one' : `costs a ${scene.duel.rules.game.point}`;
    const then = inTurn(scene, ifFoeCalls(), scene.seat);
    return [
      'Focus',
      `the TN rises to ${tn} (${cost}). If ${scene.foe} then calls Strike, ${then}`,
      ['Focus', figures(`TN ${tn}`, price)],
    ];
  };
}

export function strike(ifCalled: () => Strikes): Offer {
  return (scene) => [
    'Strike',
    `you lose focus; ${inTurn(scene, ifCalled(), scene.seat)}`,
    ['Strike', `${scene.foe} cuts first`],
  ];
}

export const whyStrike: Reason = (...given) => `If you call it now, ${blowsInTurn(...given)}`;

/** "Hori cuts first at TN 30, then you at TN 25", as told to `you`, or to everyone. */
function inTurn(scene: WordingContext, { caller, own, foe, proviso }: Strikes, you: Seat | null): string {
  const [first, second] = own.seat === caller ? [foe, own] : [own, foe];
  const who = ({ seat }: Attempt): string => (seat === you ? 'you' : scene.names[seat]);
  const tn = (attempt: Attempt): number =>
    scene.duel.open || attempt.seat === you
      ? scene.tn(attempt)
      : tnOf(attempt.target) - (attempt.target?.unseen ?? 0);
  const at = (attempt: Attempt, what?: string): string =>
    `at TN ${tn(attempt)}${you ? bracketed(scene.chance(attempt), what) : ''}`;
  return `${who(first)} ${first.seat === you ? 'cut' : 'cuts'} first ${at(first, 'to hit')}, then ${who(second)} ${at(second, 'to hit')}${proviso}`;
}
