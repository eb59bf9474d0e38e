import { talliesSeen } from '../game/context.ts';
import { type Phase, situationOf } from '../game/phase.ts';
import type { Attempt } from '../game/roll.ts';
import { other, type Pair, pair, SEATS, type Seat } from '../game/seat.ts';
import type { ChoiceSeen, ContestSeen, SeenMoment } from './clue.ts';
import { isHidden, pointsOf, type Referee, woundsOf } from './referee.ts';

/** In a long duel the first clues are kept, since later rolls are in the open, and then the latest. */
const KEPT = { first: 24, latest: 8 };

/** Comes before the choice is paid for or followed. */
export function seeChoice(referee: Referee, chooser: Seat, pick: string): void {
  const total = referee.state.duelists[chooser].progress?.total ?? null;
  add(referee, other(chooser), { pick, total });
}

/** Comes before the contest is left, and `seeWhereItLed` after. Only a sealed one shows who paid. */
export function seeContest(referee: Referee, attempts: Pair<Attempt | undefined>, sealed: boolean): void {
  const { duelists } = referee.state;
  for (const seat of SEATS) {
    const { raises = 0, point = false, total = null } = duelists[seat].progress ?? {};
    const foePaid = sealed && duelists[other(seat)].progress?.point === true;
    if (total !== null && isHidden(referee, attempts[other(seat)]))
      add(referee, seat, { own: { raises, point, total }, foePaid, led: null });
  }
}

/** A dead heat is a secret, so where the die that breaks it leads is all that is kept. */
export function seeWhereItLed({ state }: Referee, from: Phase): undefined {
  for (const seat of SEATS) {
    const last = state.duelists[seat].clues.at(-1);
    if (last && 'led' in last && (last.led?.phase.name ?? from.name) === from.name)
      last.led = { phase: state.phase, situation: situationOf(state) };
  }
}

function add(
  referee: Referee,
  seat: Seat,
  what: Omit<ChoiceSeen, keyof SeenMoment> | Omit<ContestSeen, keyof SeenMoment>,
): void {
  const { setup, rules, state } = referee;
  if (setup.open) return;
  const { clues } = state.duelists[seat];
  clues.push({
    phase: state.phase,
    situation: situationOf(state),
    tallies: talliesSeen(rules, state.tallies, (_, seenBy) => seenBy === 'everyone'),
    wounds: pair((each) => ({ ...state.duelists[each].reckoned, ...woundsOf(referee, each, each === seat) })),
    ownPoints: pointsOf(referee, seat),
    foeSpentOpenly: state.duelists[other(seat)].spentOpenly,
    ...what,
  });
  if (clues.length > KEPT.first + KEPT.latest) clues.splice(KEPT.first, 1);
}
