import { formatBonus } from '../../dice/pool.ts';
import { type Fact, statFact } from '../../game/facts.ts';
import { confide, type Rule, rule, tell } from '../../game/phase.ts';
import type { Declaration } from '../../game/prompt.ts';
import { type Attempt, tnOf } from '../../game/roll.ts';
import { higher, pair, type Seat } from '../../game/seat.ts';
import type { Outcome, Side } from '../../game/step.ts';
import { goOnOrConcede } from '../common/concession.ts';
import { declarations } from '../common/raises.ts';
import { studying } from '../common/wording.ts';
import { declared } from '../l5r/blows.ts';
import { conceding } from '../l5r/concession.ts';
import { SCHOOL } from '../l5r/formulas.ts';
import type { Context, Samurai } from '../l5r/sheet.ts';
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
export const assessment: Rule<Samurai> = rule('assessment', (duel) => {
  const winner = ({ band }: Outcome): Seat | null => higher({ a: band, b: 0 });
  return {
    kind: 'contest',
    sealed: true,
    sides: pair((seat) => study(duel, seat)),
    band: (lead) => (Math.abs(lead) >= EDGE ? Math.sign(lead) : 0),
    winner,
    next: (outcome) => {
      const edge = winner(outcome);
      const next = concession({ edge, seat: 'a' });
      if (!edge) return tell(told.noEdge(), next);
      return tell(
        told.hasEdge(edge),
        confide(told.edge(edge, { bonus: formatBonus(edgeBonus(duel, edge)) }), next),
      );
    },
  };
});

function study(duel: Context, seat: Seat): Side {
  const unknown = duel.unknown(seat, ASSESSED).length;
  const sheet = duel.sheets[seat];
  const attempt = (each: Declaration): Attempt => ({
    publicText: studying,
    ...assessmentOf(duel, seat, each),
  });
  return {
    declaring: {
      topic: 'assessment',
      purpose: 'facts',
      ask: say.assessment(unknown),
      choices: declarations({
        mostRaises: sheet.iaijutsu ? Math.min(unknown - 1, sheet.void) : 0,
        mayPay: true,
        offer: say.assess(unknown, (raises) => tnOf(assessmentTarget(sheet, 0), raises)),
        why: say.whyAssess,
        rolls: (each) => ({ own: attempt(each) }),
      }),
      shown: ({ point }) => declared(seat, { raises: 0, point }),
    },
    attempt,
    learns: ASSESSED,
  };
}

export const concession: Rule<Samurai, { edge: Seat | null; seat: Seat }> = rule(
  'concession',
  (duel, { edge, seat }) =>
    goOnOrConcede(
      seat,
      seat === 'a' ? concession({ edge, seat: 'b' }) : tell(told.focusing(), focus({ edge })),
      conceding(duel, seat),
    ),
);
