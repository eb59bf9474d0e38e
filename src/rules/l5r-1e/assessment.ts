import { type Fact, statFact } from '../../game/facts.ts';
import { confide, learn, type Phase, type Rule, rule, tell } from '../../game/phase.ts';
import type { Declaration } from '../../game/prompt.ts';
import type { Attempt } from '../../game/roll.ts';
import { pair, SEATS, type Seat } from '../../game/seat.ts';
import type { Side } from '../../game/step.ts';
import { side } from '../common/rolls.ts';
import type { RollWords } from '../common/wording.ts';
import { withVoid } from '../l5r/blows.ts';
import { SCHOOL } from '../l5r/formulas.ts';
import type { Samurai } from '../l5r/sheet.ts';
import { awareness } from './contests.ts';
import { assessmentOf, perceptionOf } from './formulas.ts';
import * as say from './wording.ts';
import { told } from './wording.ts';

const RANKS = [statFact('iaijutsu', 'Iaijutsu'), statFact('agility', 'Agility'), statFact('void', 'Void')];
const SCHOOL_TN = 15;

export const FACTS: readonly Fact[] = [...RANKS, { ...SCHOOL, learnedApart: true }];

export const meeting: Rule<Samurai> = rule('studying', (duel) =>
  tell(
    told.assessment(undefined, {
      needless: duel.open && SEATS.every((seat) => !duel.unknown(seat, RANKS).length),
    }),
    duel.options.includes('know-the-school') ? knowTheSchool({ seat: 'a' }) : assessment(),
  ),
);

/** Each may roll to learn one of the other's ranks, and one more for each Raise. */
export const assessment: Rule<Samurai> = rule('assessment', (duel) => ({
  kind: 'contest',
  sides: pair((seat) => {
    const unknown = duel.unknown(seat, RANKS).length;
    const mostRaises = Math.min(unknown - 1, duel.sheets[seat].void);
    const own = study(seat, say.ASSESSING, mostRaises, (each) => assessmentOf(duel, seat, each));
    return unknown ? { ...own, learns: RANKS } : null;
  }),
  next: () => tell(told.mayConcede(), awareness()),
}));

/** The game master says whether a duelist could know the other's style, and at what TN. */
export const knowTheSchool: Rule<Samurai, { seat: Seat }> = rule('school', (duel, { seat }) => {
  if (!duel.unknown(seat, [SCHOOL]).length) return afterSchool(seat);
  return {
    kind: 'choose',
    seat,
    byGm: true,
    topic: 'school',
    ask: say.mayKnowSchool,
    choices: [
      { id: 'yes', offer: say.schoolAt(SCHOOL_TN), next: () => schoolRoll({ seat, tn: SCHOOL_TN }) },
      { id: 'other-tn', offer: say.schoolAtAnotherTn, next: () => schoolTn({ seat }) },
      { id: 'no', offer: say.noSchool, next: () => afterSchool(seat) },
    ],
  };
});

export const schoolTn: Rule<Samurai, { seat: Seat }> = rule('school-tn', (_, { seat }) => ({
  kind: 'number',
  seat,
  topic: 'school-tn',
  ask: say.schoolTn,
  limits: { min: 0, max: 200, usual: SCHOOL_TN },
  next: (tn) => schoolRoll({ seat, tn }),
}));

export const schoolRoll: Rule<Samurai, { seat: Seat; tn: number }> = rule(
  'school-roll',
  (duel, { seat, tn }) => ({
    kind: 'contest',
    sides: pair((each) =>
      each === seat
        ? study(seat, say.PLACING_THE_STYLE, 0, (point) => perceptionOf(duel, seat, tn, point))
        : null,
    ),
    countsSuccess: true,
    next: ({ success }) =>
      success[seat]
        ? learn(seat, SCHOOL.id, afterSchool(seat))
        : confide(told.learnedNothing(seat), afterSchool(seat)),
  }),
);

function afterSchool(seat: Seat): Phase {
  return seat === 'a' ? knowTheSchool({ seat: 'b' }) : assessment();
}

/** A secret roll that a duelist is free not to make. */
function study(
  seat: Seat,
  words: RollWords,
  mostRaises: number,
  roll: (declared: Declaration) => Attempt,
): Side {
  const orElse = { id: 'skip', offer: say.skip, abstains: true };
  return side(words, roll, { topic: 'assessment', purpose: 'facts', mostRaises, orElse, ...withVoid(seat) });
}
