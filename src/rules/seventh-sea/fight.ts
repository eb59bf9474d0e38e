import { sum } from '../../common/lists.ts';
import { listed } from '../../common/words.ts';
import { askDice, breakTie, type Check, conclude, poolFor, tnFor } from '../../game/check.ts';
import { endIfStalled, yieldChoice } from '../../game/ending.ts';
import { higher, other, type Pair, pair, SEATS, type Seat } from '../../game/seat.ts';
import { askOne, both, type Choice, type Step } from '../../referee/question.ts';
import { goTo, heading, nameOf, sheetOf, tell } from '../../referee/scene.ts';
import { attempt } from '../../referee/state.ts';
import { tellBlow } from '../blows.ts';
import { rollWithDrama } from './drama.ts';
import {
  actionDice,
  attackRoll,
  attackTarget,
  defenceKnack,
  defenceRoll,
  defenceTarget,
  LAST_PHASE,
} from './formulas.ts';
import type { Defence, Duel, Round } from './phases.ts';
import { blowChoices } from './strikes.ts';
import { land } from './wounds.ts';

export function beginRound(duel: Duel, number: number): undefined {
  heading(duel, `Round ${number}`);
  return goTo(duel, { name: 'initiative', number, actions: {} });
}

export function initiative(duel: Duel, number: number, actions: Partial<Pair<readonly number[]>>): Step {
  const { a, b } = actions;
  if (a && b) return toActions(duel, { number, phase: 1, actions: { a, b }, holding: pair(() => 0) });
  return both((seat) => {
    if (actions[seat]) return;
    return askDice(duel, { seat, roll: actionDice(sheetOf(duel, seat)), facesOnly: true }, ({ dice }) => {
      const phases = dice.filter(({ kept }) => kept).map(({ faces }) => sum(faces));
      goTo(duel, {
        name: 'initiative',
        number,
        actions: { ...actions, [seat]: phases.sort((x, y) => x - y) },
      });
    });
  });
}

/** Finds whose action is next. */
export function actions(duel: Duel, round: Round, turn: Seat | null): Step {
  if (turn) return act(duel, round, turn);
  if (round.phase > LAST_PHASE) return endIfStalled(duel) ? undefined : beginRound(duel, round.number + 1);
  const ready = SEATS.filter((seat) => isReady(round, seat) && round.holding[seat] <= round.phase);
  if (!ready[0]) return toActions(duel, { ...round, phase: round.phase + 1 });
  const sums = pair((seat) => sum(round.actions[seat]));
  const first = ready[1]
    ? higher(
        sums,
        pair((seat) => sheetOf(duel, seat).panache),
      )
    : ready[0];
  return first
    ? toActions(duel, round, first)
    : breakTie(duel, false, (winner) => toActions(duel, round, winner));
}

function act(duel: Duel, round: Round, seat: Seat): Step {
  const name = nameOf(duel, seat);
  const attacks = blowChoices(duel, attackCheck(duel, seat), 'Attack', 0, 0, (raises) => {
    duel.state.duelists[seat].attempt = attempt({ raises });
    tell(duel, 'attack', `Phase ${round.phase}: ${name} attacks.`, { seat });
    goTo(duel, {
      name: 'attack',
      attacker: seat,
      round: withActions(round, seat, round.actions[seat].slice(1)),
    });
  });
  const hold = (id: string, label: string, until: number): Choice => ({
    id,
    label,
    leadsTo: `keep it for an active defence${until > LAST_PHASE ? '; it is lost when the round ends' : `, or to act in phase ${until}`}`,
    take: () => {
      tell(duel, 'hold', `Phase ${round.phase}: ${name} waits.`, { seat });
      toActions(duel, { ...round, holding: { ...round.holding, [seat]: until } });
    },
  });
  const later = round.actions[seat].find((phase) => phase > round.phase) ?? LAST_PHASE;
  const holds = [
    hold('hold', 'Hold', round.phase + 1),
    ...(later > round.phase + 1
      ? [
          hold(
            'hold-on',
            `Hold until ${round.actions[seat].includes(later) ? 'your next action' : 'the last phase'}`,
            later,
          ),
        ]
      : []),
  ];
  const text = `${name} has an action in phase ${round.phase} (action dice: ${round.actions[seat].join(', ')}).`;
  const asked = {
    actor: seat,
    topic: 'action',
    text,
    publicText: `has an action in phase ${round.phase}: attack, hold it, or yield`,
  };
  return askOne(asked, [...attacks, ...holds, yieldChoice(duel, seat)]);
}

export function attack(duel: Duel, round: Round, attacker: Seat): Step {
  const check = attackCheck(duel, attacker);
  const seat = other(attacker);
  const canDefend = defenceCost(round, seat) !== null;
  const at = (total: number, tn: number): string =>
    total < tn ? 'you miss' : `you hit, and an active defence must reach ${total}`;
  const waiting = rollWithDrama(duel, check, { at, higherIsBetter: canDefend });
  if (waiting) return waiting;

  const { success, total, raises } = conclude(duel, check);
  const sheet = sheetOf(duel, seat);
  duel.state.duelists[attacker].knows[defenceKnack(sheet)] = sheet[defenceKnack(sheet)];
  if (success) return goTo(duel, { name: 'defence', round, attacker, raises, total });
  tellBlow(duel, 'attack', attacker, false);
  return toActions(duel, round);
}

export function defence(duel: Duel, phase: Defence): Step {
  const { round, attacker, total } = phase;
  const seat = other(attacker);
  const duelist = duel.state.duelists[seat];
  const check = { seat, roll: defenceRoll(duelist.sheet), target: defenceTarget(duelist.sheet, total) };
  if (!duelist.attempt) return offerDefence(duel, phase, check);

  const waiting = rollWithDrama(duel, check, { at: () => 'the blow lands' });
  if (waiting) return waiting;
  if (!conclude(duel, check).success) return takeBlow(duel, phase);
  tell(duel, 'defended', `${duelist.name} turns the blow aside.`, { seat });
  return toActions(duel, round);
}

function offerDefence(duel: Duel, phase: Defence, check: Check): Step {
  const { seat } = check;
  const cost = defenceCost(phase.round, seat);
  if (!cost) return takeBlow(duel, phase);
  const paid = `your ${cost.paid.length > 1 ? 'actions of phases' : 'action of phase'} ${listed(cost.paid.map(String))}`;
  const text = `${nameOf(duel, phase.attacker)}'s attack is about to hit ${nameOf(duel, seat)}. Try an active defence?`;
  const loses = duel.state.terms === 'touch';
  const choices: Choice[] = [
    {
      id: 'defend',
      label: 'Defend',
      leadsTo: `${poolFor(duel, check)} at TN ${tnFor(duel, check)} stops the blow; it costs ${paid}`,
      take: () => {
        duel.state.duelists[seat].attempt = attempt();
        goTo(duel, { ...phase, round: withActions(phase.round, seat, cost.left) });
      },
    },
    {
      id: 'endure',
      label: 'Take the blow',
      leadsTo: loses ? 'you lose the duel' : 'you keep your actions',
      take: () => takeBlow(duel, phase),
    },
  ];
  const asked = {
    actor: seat,
    topic: 'defence',
    text,
    publicText: 'chooses: try an active defence, or take the blow',
  };
  return askOne(asked, choices, loses ? 'defend' : 'endure');
}

function takeBlow(duel: Duel, { round, attacker, raises }: Defence): undefined {
  tellBlow(duel, 'attack', attacker, true);
  const next = { name: 'actions', round, turn: null } as const;
  return land(duel, { striker: attacker, focuses: 0, raises, ifScratched: next, ifWounded: next });
}

/** One current or held action, or else the two latest. */
export function defenceCost(round: Round, seat: Seat): { paid: number[]; left: number[] } | null {
  const dice = round.actions[seat];
  if (isReady(round, seat)) return { paid: dice.slice(0, 1), left: dice.slice(1) };
  return dice.length >= 2 ? { paid: dice.slice(-2), left: dice.slice(0, -2) } : null;
}

function attackCheck(duel: Duel, seat: Seat): Check {
  const sheet = sheetOf(duel, seat);
  return { seat, roll: attackRoll(sheet), target: attackTarget(sheet, sheetOf(duel, other(seat))) };
}

function isReady(round: Round, seat: Seat): boolean {
  return round.actions[seat].some((phase) => phase <= round.phase);
}

function withActions(round: Round, seat: Seat, left: readonly number[]): Round {
  return { ...round, actions: { ...round.actions, [seat]: left } };
}

function toActions(duel: Duel, round: Round, turn: Seat | null = null): undefined {
  return goTo(duel, { name: 'actions', round, turn });
}
