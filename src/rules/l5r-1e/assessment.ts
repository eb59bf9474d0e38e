import { count } from '../../common/words.ts';
import { type Check, conclude, poolFor, rollAttempt, tnFor } from '../../game/check.ts';
import { chooseFacts, type Fact, reveal, revealChosen, statFact, unknownFacts } from '../../game/facts.ts';
import { other, SEATS, type Seat } from '../../game/seat.ts';
import { askNumber, askOne, both, type Choice, type Step } from '../../referee/question.ts';
import { confide, explain, goTo, heading, nameOf, sheetOf, tell } from '../../referee/scene.ts';
import { attempt } from '../../referee/state.ts';
import { declare, declaredBy, show } from '../l5r/declare.ts';
import { SCHOOL } from '../l5r/facts.ts';
import { ASSESSMENT_TN, assessmentRoll, perceptionRoll, SCHOOL_TN } from './formulas.ts';
import type { Duel, School } from './phases.ts';

const RANKS = [statFact('iaijutsu', 'Iaijutsu'), statFact('agility', 'Agility'), statFact('void', 'Void')];

export const FACTS: readonly Fact[] = [...RANKS, { ...SCHOOL, learnedApart: true }];

export function beginAssessment(duel: Duel): void {
  heading(duel, 'Assessment');
  tell(duel, 'assessment', 'Hands near hilts, each studies the other.');
  if (duel.setup.open && SEATS.every((seat) => !unknownFacts(duel, seat, RANKS).length)) {
    explain(duel, "At this open table each already knows the other's sheet, so no assessment is rolled.");
  }
  goTo(
    duel,
    duel.setup.options.includes('know-the-school')
      ? { name: 'school', seat: 'a', tn: 'whether' }
      : { name: 'assessment' },
  );
}

export function assessment(duel: Duel): Step {
  const checkOf = (seat: Seat, point: boolean = declaredBy(duel, seat).point): Check => ({
    seat,
    roll: assessmentRoll(sheetOf(duel, seat), point),
    target: { base: ASSESSMENT_TN },
    publicText: `studies ${nameOf(duel, other(seat))}`,
  });
  const waiting = both((seat) => {
    const unknown = unknownFacts(duel, seat, RANKS).length;
    if (!unknown) return;
    const text = `${nameOf(duel, seat)} may assess ${nameOf(duel, other(seat))}. Each Raise adds a fact, but a miss gives none.`;
    const gain = (raises: number): string => `to learn ${count(1 + raises, 'fact')}`;
    return (
      study(duel, (point) => checkOf(seat, point), text, unknown - 1, gain) ??
      chooseFacts(duel, checkOf(seat), RANKS)
    );
  });
  if (waiting) return waiting;

  for (const seat of SEATS) {
    revealChosen(duel, seat, RANKS);
    conclude(duel, checkOf(seat));
  }
  explain(duel, 'From now until Strike is called, either may concede at any moment.');
  return goTo(duel, { name: 'awareness' });
}

export function school(duel: Duel, phase: School): Step {
  const { seat, tn } = phase;
  const [name, foe] = [nameOf(duel, seat), nameOf(duel, other(seat))];
  const next = (): undefined =>
    goTo(duel, seat === 'a' ? { name: 'school', seat: 'b', tn: 'whether' } : { name: 'assessment' });
  if (!duel.state.duelists[seat].attempt && !unknownFacts(duel, seat, [SCHOOL]).length) return next();

  if (tn === 'whether') {
    return askOne(
      { actor: 'gm', topic: 'school', text: `Has ${name} any reason to recognise ${foe}'s style?` },
      [
        {
          id: 'yes',
          label: 'Yes',
          leadsTo: `${name} may roll Perception at TN ${SCHOOL_TN}`,
          take: () => goTo(duel, { ...phase, tn: SCHOOL_TN }),
        },
        {
          id: 'other-tn',
          label: 'Yes, at another TN',
          leadsTo: 'you name the TN',
          take: () => goTo(duel, { ...phase, tn: 'which' }),
        },
        { id: 'no', label: 'No', leadsTo: `${name} cannot learn the school`, take: next },
      ],
    );
  }
  if (tn === 'which') {
    const asked = {
      actor: 'gm',
      topic: 'school-tn',
      text: `What TN must ${name} reach to know the school?`,
    } as const;
    return askNumber(asked, { min: 0, max: 200, usual: SCHOOL_TN }, (named) =>
      goTo(duel, { ...phase, tn: named }),
    );
  }

  const checkOf = (point: boolean): Check => ({
    seat,
    roll: perceptionRoll(sheetOf(duel, seat), point),
    target: { base: tn },
    publicText: `studies ${foe}'s style`,
  });
  const waiting = study(
    duel,
    checkOf,
    `${name} may try to place ${foe}'s style.`,
    0,
    () => 'to learn the school',
  );
  if (waiting) return waiting;
  if (conclude(duel, checkOf(false)).success) reveal(duel, seat, [SCHOOL.id]);
  else confide(duel, seat, 'learned-nothing', `${name} does not place the style.`);
  return next();
}

/** A secret roll that a duelist is free not to make. */
function study(
  duel: Duel,
  checkOf: (point: boolean) => Check,
  text: string,
  usefulRaises: number,
  gain: (raises: number) => string,
): Step {
  const { seat, publicText = '' } = checkOf(false);
  const skip: Choice = {
    id: 'skip',
    label: 'Do not roll',
    leadsTo: 'you learn nothing',
    take: () => {
      duel.state.duelists[seat].attempt = attempt({ final: true });
    },
  };
  const declaring = declare(
    duel,
    {
      seat,
      topic: 'assessment',
      text,
      publicText,
      usefulRaises,
      otherChoices: [skip],
      leadsTo: ({ raises, point }) =>
        `${poolFor(duel, checkOf(point))} at TN ${tnFor(duel, checkOf(point), raises)}, ${gain(raises)}`,
    },
    () => show(duel, seat, 'in secret'),
  );
  return declaring ?? rollAttempt(duel, checkOf(declaredBy(duel, seat).point));
}
