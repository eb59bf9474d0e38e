import { count } from '../../common/words.ts';
import { type Check, poolFor, rollAttempt } from '../../game/check.ts';
import { finish } from '../../game/ending.ts';
import { other, SEATS, type Seat } from '../../game/seat.ts';
import { both, type Step } from '../../referee/question.ts';
import { confide, explain, goTo, heading, nameOf, sheetOf, tell } from '../../referee/scene.ts';
import { declaredBy, declareTogether } from '../l5r/declare.ts';
import { comparedTotals } from './assessment.ts';
import { focusRoll, focusStep, freeRaisesFor } from './formulas.ts';
import type { Duel } from './phases.ts';

export function focus(duel: Duel, edge: Seat | null): Step {
  const checkOf = (seat: Seat, point: boolean = declaredBy(duel, seat).point): Check => ({
    seat,
    roll: focusRoll(sheetOf(duel, seat), point, seat === edge),
    publicText: 'rolls for Focus',
  });
  const waiting =
    declareTogether(duel, (seat) => ({
      seat,
      topic: 'focus',
      text: `${nameOf(duel, seat)} focuses. Beat ${nameOf(duel, other(seat))}'s total by ${focusStep(sheetOf(duel, seat))} to strike first.`,
      publicText: 'chooses whether to spend Void on Focus',
      usefulRaises: 0,
      usuallyVoid: true,
      leadsTo: ({ point }) => poolFor(duel, checkOf(seat, point)),
    })) ?? both((seat) => rollAttempt(duel, checkOf(seat)));
  if (waiting) return waiting;

  const totals = comparedTotals(duel, checkOf);
  const margin = (seat: Seat): number => totals[seat] - totals[other(seat)];
  const first = SEATS.find((seat) => margin(seat) >= focusStep(sheetOf(duel, seat)));
  heading(duel, 'The strikes');
  if (!first) return kharmic(duel);
  const sheet = sheetOf(duel, first);
  const freeRaises = freeRaisesFor(sheet, margin(first));
  tell(
    duel,
    'opening',
    `${nameOf(duel, first)} finds the opening, and will cut first${freeRaises ? `, with ${count(freeRaises, 'free Raise')}` : ''}.`,
    { seat: first },
  );
  if (focusStep(sheet) < 5)
    confide(duel, first, 'technique', `By Kakita Bushi 3, each ${focusStep(sheet)} of the margin counts.`, {
      tone: 'aside',
    });
  return goTo(duel, { name: 'guard', first, freeRaises });
}

function kharmic(duel: Duel): undefined {
  const { terms } = duel.state;
  tell(duel, 'clash', 'Neither finds an opening. Both blades move at once: a kharmic strike.');
  if (terms !== 'death') explain(duel, 'The heavens have spoken: it is a final draw, whatever lands.');
  return terms === 'touch' ? finish(duel, null) : goTo(duel, { name: 'guard', first: null, freeRaises: 0 });
}
