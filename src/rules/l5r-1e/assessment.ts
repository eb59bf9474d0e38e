import type { Attempt, ContestSide, Declaration, Fact, Phase, Seat, Subject } from '../../game/index.ts';
import { confide, learn, pair, rule, SEATS, statFact, tell } from '../../game/index.ts';
import { side } from '../common/rolls.ts';
import type { RollWords } from '../common/wording.ts';
import { declared, withVoid } from '../l5r/blows.ts';
import { raisesAllowed, SCHOOL } from '../l5r/formulas.ts';
import type { Context, Rule } from '../l5r/sheet.ts';
import { awareness } from './contests.ts';
import { assessmentOf, perceptionOf } from './formulas.ts';
import * as say from './wording.ts';
import { told } from './wording.ts';

const RANKS = [statFact('iaijutsu', 'Iaijutsu'), statFact('agility', 'Agility'), statFact('void', 'Void')];
const SCHOOL_TN = 15;

export const FACTS: readonly Fact[] = [...RANKS, { ...SCHOOL, learnedApart: true }];

export const meeting: Rule = rule('studying', (duel) => {
  const needless = duel.open && SEATS.every((seat) => !duel.unknown(seat, RANKS).length);
  const first = duel.options.includes('know-the-school') ? knowTheSchool({ seat: 'a' }) : assessment();
  return tell(told.assessment(undefined, { needless }), first);
});

/** Each may roll to learn one of the other's ranks, and one more for each Raise. */
export const assessment: Rule = rule('assessment', (duel) => ({
  kind: 'contest',
  sides: pair((seat) => {
    const unknown = duel.unknown(seat, RANKS).length;
    const mostRaises = ({ invokes }: Declaration): number =>
      Math.min(unknown - 1, raisesAllowed(duel, seat, { by: seat, skill: 'iaijutsu', invokes }));
    const own = study(duel, seat, 'assess', say.ASSESSING, mostRaises, (each) =>
      assessmentOf(duel, seat, each),
    );
    return unknown ? { ...own, learns: RANKS } : null;
  }),
  next: () => tell(told.mayConcede(), awareness()),
}));

/** The game master says whether a duelist could know the other's style, and at what TN. */
export const knowTheSchool: Rule<{ seat: Seat }> = rule('school', (duel, { seat }) => {
  if (!duel.unknown(seat, [SCHOOL]).length) return afterSchool(seat);
  const choices = [
    { id: 'yes', offer: say.schoolAt(SCHOOL_TN), next: () => schoolRoll({ seat, tn: SCHOOL_TN }) },
    { id: 'other-tn', offer: say.schoolAtAnotherTn, next: () => schoolTn({ seat }) },
    { id: 'no', offer: say.noSchool, next: () => afterSchool(seat) },
  ];
  return { kind: 'choose', seat, byGm: true, topic: 'school', ask: say.mayKnowSchool, choices };
});

export const schoolTn: Rule<{ seat: Seat }> = rule('school-tn', (_, { seat }) => ({
  kind: 'number',
  seat,
  topic: 'school-tn',
  ask: say.schoolTn,
  limits: { min: 0, max: 200, usual: SCHOOL_TN },
  next: (tn) => schoolRoll({ seat, tn }),
}));

export const schoolRoll: Rule<{ seat: Seat; tn: number }> = rule('school-roll', (duel, { seat, tn }) => {
  const own = study(
    duel,
    seat,
    'trait',
    say.PLACING_THE_STYLE,
    () => 0,
    (each) => perceptionOf(duel, seat, tn, each),
  );
  const after = afterSchool(seat);
  return {
    kind: 'contest',
    sides: pair((each) => (each === seat ? own : null)),
    countsSuccess: true,
    next: ({ success }) =>
      success[seat] ? learn(seat, SCHOOL.id, after) : confide(told.learnedNothing(seat), after),
  };
});

function afterSchool(seat: Seat): Phase {
  return seat === 'a' ? knowTheSchool({ seat: 'b' }) : assessment();
}

/** A secret roll that a duelist is free not to make. */
function study(
  duel: Context,
  seat: Seat,
  subject: Subject,
  words: RollWords,
  mostRaises: (declared: Declaration) => number,
  roll: (declared: Declaration) => Attempt,
): ContestSide {
  const orElse = { id: 'skip', offer: say.skip, abstains: true };
  const ways = withVoid(duel, seat, subject, subject === 'assess' ? { skill: 'iaijutsu' } : {}, mostRaises);
  return side(words, roll, {
    topic: 'assessment',
    purpose: 'facts',
    ways,
    orElse,
    shown: (each) => declared(seat, each),
  });
}
