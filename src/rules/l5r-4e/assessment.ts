import { formatBonus } from '../../dice/pool.ts';
import type { Fact, Next, Seat, Side } from '../../game/index.ts';
import { confide, pair, rule, statFact, tell, tnOf } from '../../game/index.ts';
import { goOnOrConcede } from '../common/concession.ts';
import { contest, side } from '../common/rolls.ts';
import { declared } from '../l5r/blows.ts';
import { conceding } from '../l5r/concession.ts';
import { SCHOOL } from '../l5r/formulas.ts';
import type { Context, Rule, Samurai } from '../l5r/sheet.ts';
import { focus } from './focus.ts';
import { assessmentOf, assessmentTarget, EDGE, edgeBonus } from './formulas.ts';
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
    read: ({ emphases = [] }) => ({ emphases }),
  },
  { id: 'wound-level', label: 'Wound level', changes: true, say: say.woundLevel, read: () => ({}) },
];

export const FACTS: readonly Fact<Samurai>[] = [...ASSESSED, SCHOOL];

/** A total 10 or more above the other's, successful or not, has the edge on Focus. */
export const assessment: Rule = rule('assessment', (duel) => {
  const next = (edge: Seat | null): Next => {
    const goOn = concession({ edge, seat: 'a' });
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

function study(duel: Context, seat: Seat): Side {
  const unknown = duel.unknown(seat, ASSESSED).length;
  const sheet = duel.sheets[seat];
  const words = say.assessing(unknown, (raises) => tnOf(assessmentTarget(sheet, 0), raises));
  return side(words, (each) => assessmentOf(duel, seat, each), {
    topic: 'assessment',
    purpose: 'facts',
    mostRaises: sheet.iaijutsu ? Math.min(unknown - 1, sheet.void) : 0,
    mayPay: true,
    shown: ({ point }) => declared(seat, { raises: 0, point }),
    learns: ASSESSED,
  });
}

export const concession: Rule<{ edge: Seat | null; seat: Seat }> = rule('concession', (duel, at) => {
  const { edge, seat } = at;
  const goOn = seat === 'a' ? concession({ edge, seat: 'b' }) : tell(told.focusing(), focus({ edge }));
  return goOnOrConcede(seat, goOn, conceding(duel, seat));
});
