import { capitalised } from '../../common/words.ts';
import {
  breakTie,
  type Check,
  conclude,
  type Outcome,
  poolFor,
  rollAttempt,
  tnFor,
} from '../../game/check.ts';
import { higher, other, type Pair, pair, type Seat } from '../../game/seat.ts';
import { both, type Step } from '../../referee/question.ts';
import { explain, goTo, nameOf, sheetOf, tell } from '../../referee/scene.ts';
import { declaredBy, declareTogether } from '../l5r/declare.ts';
import { type Contested, contestRoll, contestTarget } from './formulas.ts';
import type { Call, Duel } from './phases.ts';

export function awareness(duel: Duel): Step {
  return contest(duel, 'awareness', null, 'who chooses the first turn', ({ a, b }) => {
    const winner = higher({ a: Number(a.success), b: Number(b.success) }, { a: a.total, b: b.total });
    if (winner) keener(duel, winner);
    else goTo(duel, { name: 'tie' });
  });
}

export function tie(duel: Duel): Step {
  return breakTie(duel, true, (winner) => keener(duel, winner));
}

function keener(duel: Duel, chooser: Seat): void {
  tell(duel, 'contest', `${nameOf(duel, chooser)} wins the contest of Awareness.`, { seat: chooser });
  goTo(duel, { name: 'first', chooser });
}

export function reflexes(duel: Duel, { caller, focuses }: Call): Step {
  return contest(duel, 'reflexes', caller, 'who cuts first', ({ a, b }) => {
    if (a.success !== b.success) {
      const striker = a.success ? 'a' : 'b';
      tell(duel, 'opening', `Only ${nameOf(duel, striker)} is quick enough, and cuts first.`, {
        seat: striker,
      });
      return goTo(duel, { name: 'strike', caller, focuses, striker, replying: false });
    }
    const quicker = higher({ a: a.total, b: b.total });
    const lead = quicker ? `${nameOf(duel, quicker)} the quicker` : 'neither the quicker';
    tell(
      duel,
      'clash',
      `${a.success ? 'Both blades move at once' : 'Both start late, and off balance'}, ${lead}.`,
    );
    explain(
      duel,
      `Both strikes are rolled before either takes effect${a.success ? '' : ', each with one die fewer'}.`,
    );
    return goTo(duel, { name: 'clash', caller, focuses, shaken: !a.success, quicker });
  });
}

function contest(
  duel: Duel,
  trait: Contested,
  caller: Seat | null,
  prize: string,
  then: (outcomes: Pair<Outcome>) => void,
): Step {
  const label = capitalised(trait);
  const checkOf = (seat: Seat, point: boolean = declaredBy(duel, seat).point): Check => ({
    seat,
    roll: contestRoll(sheetOf(duel, seat), trait, point),
    target: contestTarget(sheetOf(duel, other(seat)), trait, seat === caller),
    publicText: `rolls ${label}`,
    secretTn: true,
  });
  const against = (seat: Seat): string =>
    duel.setup.open
      ? `at TN ${tnFor(duel, checkOf(seat))}`
      : `against 5 × ${nameOf(duel, other(seat))}'s ${label}${seat === caller ? ', +10 for calling Strike' : ''}`;
  const waiting =
    declareTogether(duel, (seat) => ({
      seat,
      topic: 'contest',
      text: `${nameOf(duel, seat)}: contested ${label} decides ${prize}.`,
      publicText: `chooses whether to spend Void on contested ${label}`,
      usefulRaises: 0,
      leadsTo: ({ point }) => `${poolFor(duel, checkOf(seat, point))} ${against(seat)}`,
    })) ?? both((seat) => rollAttempt(duel, checkOf(seat)));
  if (!waiting) then(pair((seat) => conclude(duel, checkOf(seat))));
  return waiting;
}
