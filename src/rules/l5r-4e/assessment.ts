import { count, listed } from '../../common/words.ts';
import { formatBonus } from '../../dice/pool.ts';
import { type Check, conclude, poolFor, rollAttempt, tnFor } from '../../game/check.ts';
import { chooseFacts, type Fact, revealChosen, statFact, unknownFacts } from '../../game/facts.ts';
import { tnOf } from '../../game/roll.ts';
import { other, type Pair, pair, SEATS, type Seat } from '../../game/seat.ts';
import { TERMS_IN_WORDS } from '../../game/setup.ts';
import { askOne, both, type Step } from '../../referee/question.ts';
import { confide, explain, goTo, heading, nameOf, sheetOf, tell } from '../../referee/scene.ts';
import { concedeChoice } from '../l5r/concession.ts';
import { declaredBy, declareTogether } from '../l5r/declare.ts';
import { SCHOOL } from '../l5r/facts.ts';
import type { Samurai } from '../l5r/sheet.ts';
import {
  assessmentRoll,
  assessmentTarget,
  EDGE,
  edgeBonus,
  levelOf,
  mostRaises,
  woundPenalty,
} from './formulas.ts';
import type { Duel } from './phases.ts';

const ASSESSED: readonly Fact<Samurai>[] = [
  statFact('iaijutsu', 'Iaijutsu'),
  statFact('void', 'Void'),
  statFact('reflexes', 'Reflexes'),
  statFact('void-points', 'Void points', true),
  {
    id: 'emphases',
    label: 'Iaijutsu emphases',
    say: ({ emphases = [] }) =>
      emphases.length ? `an emphasis in ${listed(emphases)}` : 'no Iaijutsu emphasis',
    read: ({ emphases = [] }) => ({ emphases }),
  },
  {
    id: 'wound-level',
    label: 'Wound level',
    changes: true,
    say: (sheet) => `wound level ${levelOf(sheet)?.name}`,
    read: () => ({}),
  },
];

export const FACTS: readonly Fact<Samurai>[] = [...ASSESSED, SCHOOL];

export function beginAssessment(duel: Duel): undefined {
  heading(duel, 'Assessment');
  tell(duel, 'assessment', 'Each settles into Center Stance, and studies the other.');
  explain(
    duel,
    `A total ${EDGE} or more above the other's earns a bonus on Focus. Each may spend one Void point a round.`,
  );
  return goTo(duel, { name: 'assessment' });
}

export function assessment(duel: Duel): Step {
  const checkOf = (seat: Seat, point: boolean = declaredBy(duel, seat).point): Check => ({
    seat,
    roll: assessmentRoll(sheetOf(duel, seat), point),
    target: assessmentTarget(sheetOf(duel, seat), sheetOf(duel, other(seat))),
    publicText: `studies ${nameOf(duel, other(seat))}`,
    secretTn: true,
  });
  const waiting =
    declareTogether(duel, (seat) => {
      const [name, foe] = [nameOf(duel, seat), nameOf(duel, other(seat))];
      const unknown = unknownFacts(duel, seat, ASSESSED).length;
      const tn = (raises: number): string =>
        duel.setup.open
          ? `${tnFor(duel, checkOf(seat), raises)}`
          : `${tnOf(assessmentTarget(sheetOf(duel, seat), { rank: 0 }), raises)} + 5 × ${foe}'s Insight Rank`;
      return {
        seat,
        topic: 'assessment',
        text: `${name} assesses ${foe}.${unknown ? ' Each Raise adds a fact, but a miss gives none.' : ''}`,
        publicText: 'chooses whether to spend Void on the Assessment',
        usefulRaises: Math.min(unknown - 1, mostRaises(sheetOf(duel, seat), 'iaijutsu')),
        secretRaises: true,
        leadsTo: ({ raises, point }) =>
          `${poolFor(duel, checkOf(seat, point))} at TN ${tn(raises)}${unknown ? `, to learn ${count(1 + raises, 'fact')}` : ''}`,
      };
    }) ??
    both(
      (seat) =>
        rollAttempt(duel, checkOf(seat)) ??
        chooseFacts(duel, checkOf(seat), ASSESSED) ??
        lookOn(duel, checkOf(seat)),
    );
  if (waiting) return waiting;

  for (const seat of SEATS) revealChosen(duel, seat, ASSESSED);
  const totals = comparedTotals(duel, checkOf);
  const edge = SEATS.find((seat) => totals[seat] >= totals[other(seat)] + EDGE) ?? null;
  if (edge) {
    tell(
      duel,
      'contest',
      `${nameOf(duel, edge)} reads ${nameOf(duel, other(edge))} far the better, and has the edge.`,
      { seat: edge },
    );
    confide(duel, edge, 'edge', `That is ${formatBonus(edgeBonus(sheetOf(duel, edge)))} on the Focus roll.`, {
      tone: 'aside',
    });
  } else tell(duel, 'contest', 'Neither gains an edge.');
  return goTo(duel, { name: 'concession', edge, asking: 'a' });
}

/** Both roll at a known moment, so a duel that waited only for whoever succeeded would show who had. */
function lookOn(duel: Duel, { seat, publicText }: Check): Step {
  const { attempt } = duel.state.duelists[seat];
  if (!attempt || attempt.facts || !unknownFacts(duel, seat, ASSESSED).length || duel.setup.open) return;
  const foe = nameOf(duel, other(seat));
  const take = (): void => {
    attempt.facts = [];
  };
  return askOne(
    { actor: seat, topic: 'facts', text: `${nameOf(duel, seat)} cannot read ${foe}.`, publicText },
    [{ id: 'look-on', label: 'Go on', leadsTo: `${foe} is not told that you missed`, take }],
  );
}

/** Closes both attempts. Where totals are compared, wounds come off them. */
export function comparedTotals(duel: Duel, checkOf: (seat: Seat) => Check): Pair<number> {
  return pair((seat) => {
    const penalty = woundPenalty(sheetOf(duel, seat));
    const total = conclude(duel, checkOf(seat)).total - penalty;
    if (penalty)
      confide(
        duel,
        seat,
        'penalty',
        `For the comparison, wounds take ${nameOf(duel, seat)}'s total down to ${total}.`,
        { tone: 'aside' },
      );
    return total;
  });
}

export function concession(duel: Duel, edge: Seat | null, seat: Seat): Step {
  const text = `${nameOf(duel, seat)}: go on, or concede? This is the only moment for it.`;
  const goOn = (): undefined => {
    if (seat === 'a') return goTo(duel, { name: 'concession', edge, asking: 'b' });
    heading(duel, 'Focus');
    explain(
      duel,
      'Whoever wins the Focus roll by 5 strikes first, with a free Raise for each further 5. Any closer, and both strike at once.',
    );
    return goTo(duel, { name: 'focus', edge });
  };
  return askOne({ actor: seat, topic: 'concession', text }, [
    {
      id: 'continue',
      label: 'Go on',
      leadsTo: `the duel is fought ${TERMS_IN_WORDS[duel.state.terms]}`,
      take: goOn,
    },
    concedeChoice(duel, seat),
  ]);
}
