import { count } from '../common/words.ts';
import { RAISE } from '../game/roll.ts';
import type { Gauge } from '../game/rule-set.ts';
import { other, type Seat } from '../game/seat.ts';
import { statOf } from '../game/sheet.ts';
import { askOne, type Choice, type Step } from '../referee/question.ts';
import {
  confide,
  explain,
  goTo,
  heading,
  nameOf,
  type Scene,
  sheetOf,
  spendPoint,
  tell,
} from '../referee/scene.ts';

/** The alternation of Focus and Strike, for the rule sets that have one. */
export type LadderPhase =
  | { readonly name: 'first'; readonly chooser: Seat }
  | { readonly name: 'ladder'; readonly turn: Seat; readonly focuses: number };

/** How a rule set fills in the ladder. */
export interface LadderRules {
  /** The stat that gives the free Focuses. */
  readonly free: string;
  /** The stat that pays for more, and the name of one of its points. */
  readonly points: string;
  readonly point: string;
  /** What follows if `caller` calls Strike now, as told to `you`, or to everyone. */
  forecast(caller: Seat, focuses: number, you: Seat | null): string;
  strike(caller: Seat, focuses: number): void;
  readonly otherChoices?: (seat: Seat) => readonly Choice[];
}

export function sharedTn(focuses: number): number {
  return 5 + RAISE * focuses;
}

/** The last TN that the caller of Strike lifted it to. */
export function callerTn(focuses: number): number {
  return sharedTn(Math.max(0, focuses - 1));
}

/** For the duelist whose turn it is. They alternate, so that one has made the smaller half of the Focuses. */
export function freeFocusesLeft(free: number, focuses: number): number {
  return Math.max(0, free - Math.floor(focuses / 2));
}

/** The points that a duelist has paid for Focuses, once there have been so many and `next` is to act or has called. */
export function paidFocuses(free: number, focuses: number, seat: Seat, next: Seat): number {
  return Math.max(0, (seat === next ? Math.floor(focuses / 2) : Math.ceil(focuses / 2)) - free);
}

export function tnMarker(tn: number): Gauge {
  return { label: 'TN', value: `${tn}` };
}

export function ladderReserves(phase: LadderPhase, seat: Seat, free: number): Gauge[] {
  const focuses = phase.name === 'ladder' ? phase.focuses + Number(seat !== phase.turn) : 0;
  return [{ label: 'Free Focuses', value: `${freeFocusesLeft(free, focuses)}` }];
}

export function focusesIn(focuses: number): string {
  return count(focuses, 'Focus', 'Focuses');
}

const FOCUSING = [
  'breathes out, and focuses',
  'shifts one foot, and focuses',
  'lets the crowd fade, and focuses',
  'does not blink, and focuses',
  'sinks lower, and focuses',
  'loosens a thumb on the guard, and focuses',
  'is still as stone, and focuses',
];

export function playLadder(scene: Scene, phase: LadderPhase, rules: LadderRules): Step {
  return phase.name === 'first'
    ? chooseFirst(scene, phase.chooser)
    : focusOrStrike(scene, phase.turn, phase.focuses, rules);
}

function chooseFirst(scene: Scene, chooser: Seat): Step {
  const [name, foe] = [nameOf(scene, chooser), nameOf(scene, other(chooser))];
  const start = (turn: Seat): void => {
    heading(scene, 'Focus or Strike');
    tell(
      scene,
      'first',
      turn === chooser ? `${name} takes the first turn.` : `${name} leaves the first turn to ${foe}.`,
      { seat: turn },
    );
    explain(
      scene,
      `The TN starts at ${sharedTn(0)}, and each Focus adds ${RAISE}. Whoever calls Strike has lost focus, and lets the other cut.`,
    );
    toLadder(scene, turn, 0);
  };
  const lifts = `the TN to ${[1, 3, 5].map(sharedTn).join(', ')}…`;
  return askOne(
    { actor: chooser, topic: 'first', text: `${name}: who has the first turn to Focus or Strike?` },
    [
      { id: 'first', label: 'Go first', leadsTo: `your Focuses lift ${lifts}`, take: () => start(chooser) },
      {
        id: 'pass',
        label: `Pass to ${foe}`,
        leadsTo: `${foe}'s Focuses lift ${lifts}`,
        take: () => start(other(chooser)),
      },
    ],
  );
}

function focusOrStrike(scene: Scene, seat: Seat, focuses: number, rules: LadderRules): Step {
  const [name, foe] = [nameOf(scene, seat), nameOf(scene, other(seat))];
  const free = freeFocusesLeft(statOf(sheetOf(scene, seat), rules.free), focuses);
  const points = statOf(sheetOf(scene, seat), rules.points);
  const next = sharedTn(focuses + 1);
  const gratis = free > 1 ? `free, ${free - 1} more after it` : 'your last free one';
  const cost = free ? gratis : `costs a ${rules.point}, leaving ${points - 1}`;
  const focus: Choice = {
    id: 'focus',
    label: 'Focus',
    lifts: {
      tn: next,
      paid: paidFocuses(statOf(sheetOf(scene, seat), rules.free), focuses + 1, seat, other(seat)),
    },
    leadsTo: `the TN rises to ${next} (${cost}). If ${foe} then calls Strike, ${rules.forecast(other(seat), focuses + 1, seat)}`,
    take: () => {
      tell(scene, 'focus', `${name} ${FOCUSING[focuses % FOCUSING.length]}. The TN rises to ${next}.`, {
        seat,
      });
      if (!free) {
        spendPoint(scene, seat, rules.points, 'in secret');
        confide(scene, seat, 'paid', `That Focus cost ${name} a ${rules.point}, leaving ${points - 1}.`, {
          tone: 'aside',
        });
      }
      toLadder(scene, other(seat), focuses + 1);
    },
  };
  const canFocus = free + points > 0;
  const strike: Choice = {
    id: 'strike',
    label: 'Strike',
    leadsTo: `you lose focus; ${rules.forecast(seat, focuses, seat)}`,
    take: () => {
      if (!canFocus)
        confide(scene, seat, 'forced', `${name} has no Focus left, and must call Strike.`, { tone: 'aside' });
      tell(scene, 'strike-called', `${name}'s focus breaks: "Strike!"`, { seat });
      heading(scene, 'The strikes');
      rules.strike(seat, focuses);
    },
  };
  const text = `${name}: the TN is ${sharedTn(focuses)}. ${canFocus ? 'Focus or Strike?' : 'You have no Focus left.'}`;
  const publicText = `chooses: Focus (the TN rises to ${next}) or Strike (${rules.forecast(seat, focuses, null)})`;
  const choices = [...(canFocus ? [focus] : []), strike, ...(rules.otherChoices?.(seat) ?? [])];
  return askOne({ actor: seat, topic: 'ladder', text, publicText }, choices, free ? 'focus' : 'strike');
}

function toLadder(scene: Scene, turn: Seat, focuses: number): void {
  const phase: LadderPhase = { name: 'ladder', turn, focuses };
  goTo(scene, phase);
}

/** "Hori cuts first at TN 30, then you at TN 25". */
export function cutsInTurn(scene: Scene, caller: Seat, you: Seat | null, tn: (seat: Seat) => number): string {
  const first = other(caller);
  const cuts = first === you ? 'you cut' : `${nameOf(scene, first)} cuts`;
  return `${cuts} first at TN ${tn(first)}, then ${caller === you ? 'you' : nameOf(scene, caller)} at TN ${tn(caller)}`;
}
