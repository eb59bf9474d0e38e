import { formatBonus } from '../../dice/pool.ts';
import type { ContestOutcome, ContestSide, Declaration, Fact, Next, Pair, Seat } from '../../game/index.ts';
import { confide, isWith, pair, rule, statFact, tell, tnOf } from '../../game/index.ts';
import { goOnOrConcede } from '../common/concession.ts';
import { contest, side } from '../common/rolls.ts';
import { declared, withVoid } from '../l5r/blows.ts';
import { conceding } from '../l5r/concession.ts';
import { raisesAllowed, SCHOOL } from '../l5r/formulas.ts';
import type { Context, Rule, Samurai } from '../l5r/sheet.ts';
import { ON_INITIATIVE } from '../l5r/tactics.ts';
import { testing } from './contests.ts';
import { focus } from './focus.ts';
import { assessmentOf, assessmentTarget, centered, EDGE, edgeBonus, skillFor } from './formulas.ts';
import { orInitiative, readinessOf } from './readying.ts';
import { closing } from './round-end.ts';
import * as say from './wording.ts';
import { told } from './wording.ts';

const ASSESSED: readonly Fact<Samurai>[] = [
  statFact('iaijutsu', 'Iaijutsu'),
  statFact('void', 'Void'),
  statFact('reflexes', 'Reflexes'),
  statFact('void-points', 'Void points', true),
  {
    id: 'emphases',
    label: 'Iaijutsu emphases',
    say: say.emphases,
    read: (sheet) => ({ emphases: say.duelingEmphases(sheet) }),
  },
  { id: 'wound-level', label: 'Wound level', changes: true, say: say.woundLevel, read: () => ({}) },
];

export const FACTS: readonly Fact<Samurai>[] = [...ASSESSED, SCHOOL];

export const staring: Rule = rule('staring', (duel) =>
  tell(told.assessment(), testing(duel, 'assess', assessment())),
);

/** A total 10 or more above the other's, successful or not, has the edge on Focus. */
export const assessment: Rule = rule('assessment', (duel) => {
  const next = (edge: Seat | null, _: ContestOutcome, each: Pair<Declaration>): Next => {
    const goOn = closing(duel, each, concession({ edge, seat: 'a' }));
    if (!edge) return tell(told.noEdge(), goOn);
    const bonus = formatBonus(edgeBonus(duel, edge));
    return tell(told.hasEdge(edge), confide(told.edge(edge, { bonus }), goOn));
  };
  const band = (lead: number): number => (Math.abs(lead) >= EDGE ? Math.sign(lead) : 0);
  return contest(
    pair((seat) => study(duel, seat)),
    next,
    { sealed: true, band },
  );
});

function study(duel: Context, seat: Seat): ContestSide {
  const unknown = duel.unknown(seat, ASSESSED).length;
  const words = say.assessing(unknown, (each) =>
    tnOf(assessmentTarget(duel, seat, centered(seat, each), 0), each.raises),
  );
  const mostRaises = (each: Declaration): number => {
    const at = centered(seat, each);
    return skillFor(duel, seat, at) ? Math.min(Math.max(0, unknown - 1), raisesAllowed(duel, seat, at)) : 0;
  };
  return side(words, (each) => assessmentOf(duel, seat, each), {
    topic: 'assessment',
    purpose: 'facts',
    ways: orInitiative(duel, seat, withVoid(duel, seat, 'assess', centered(seat), mostRaises)),
    shown: (each) =>
      isWith(each, ON_INITIATIVE) ? readinessOf(duel, seat, each) : declared(seat, { ...each, raises: 0 }),
    learns: ASSESSED,
  });
}

export const concession: Rule<{ edge: Seat | null; seat: Seat }> = rule('concession', (duel, at) => {
  const { edge, seat } = at;
  const goOn =
    seat === 'a'
      ? concession({ edge, seat: 'b' })
      : tell(told.focusing(), testing(duel, 'focus', focus({ edge })));
  return goOnOrConcede(seat, goOn, conceding(duel, seat));
});
