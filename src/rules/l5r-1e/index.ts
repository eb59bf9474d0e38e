import { endIfStalled } from '../../game/ending.ts';
import type { Gauge, RuleSet } from '../../game/rule-set.ts';
import type { Step } from '../../referee/question.ts';
import { goTo, heading } from '../../referee/scene.ts';
import { concedeChoice, seppuku } from '../l5r/concession.ts';
import { GLORY, VICTORY } from '../l5r/formulas.ts';
import { l5rGame, type Samurai } from '../l5r/sheet.ts';
import { ladderReserves, playLadder, sharedTn, tnMarker } from '../ladder.ts';
import { assessment, beginAssessment, FACTS, school } from './assessment.ts';
import { awareness, reflexes, tie } from './contests.ts';
import { DUELISTS } from './duelists.ts';
import { attack, beginRound, initiative, stances } from './fight.ts';
import { condition, strikeTn, woundLevels } from './formulas.ts';
import { hits } from './hits.ts';
import type { Duel, FirstEditionPhase } from './phases.ts';
import { solving } from './solver/index.ts';
import { clash, ladderRules, strike } from './strikes.ts';

function begin(duel: Duel, what: 'duel' | 'resheathe' | 'fight'): void {
  if (what === 'duel') beginAssessment(duel);
  else if (what === 'fight') beginRound(duel, 1);
  else {
    heading(duel, 'Again');
    goTo(duel, { name: 'awareness' });
  }
}

function play(duel: Duel, phase: FirstEditionPhase): Step {
  switch (phase.name) {
    case 'school':
      return school(duel, phase);
    case 'assessment':
      return assessment(duel);
    case 'awareness':
      return awareness(duel);
    case 'tie':
      return tie(duel);
    case 'first':
    case 'ladder':
      return playLadder(duel, phase, ladderRules(duel));
    case 'seppuku':
      return seppuku(duel, phase);
    case 'reflexes':
      return reflexes(duel, phase);
    case 'strike':
      return strike(duel, phase);
    case 'clash':
      return clash(duel, phase);
    case 'hits':
      return hits(duel, phase);
    case 'initiative':
      return initiative(duel, phase);
    case 'stances':
      return stances(duel, phase.round, phase.seat);
    case 'attack':
      return attack(duel, phase.round, phase.attacker);
    case 'round-over':
      return endIfStalled(duel) ? undefined : beginRound(duel, phase.number + 1);
  }
}

function marker(phase: FirstEditionPhase, options: readonly string[]): Gauge | null {
  if (phase.name === 'strike')
    return tnMarker(strikeTn(options, phase.focuses, phase.striker === phase.caller));
  if ('focuses' in phase) return tnMarker(sharedTn(phase.focuses));
  if (phase.name === 'initiative') return { label: 'Round', value: `${phase.number}` };
  return 'round' in phase ? { label: 'Round', value: `${phase.round.number}` } : null;
}

const MAY_CONCEDE: readonly FirstEditionPhase['name'][] = ['awareness', 'tie', 'first', 'ladder'];

export const firstEdition: RuleSet<Samurai, FirstEditionPhase> = {
  id: 'l5r-1e',
  name: 'L5R first edition',
  aliases: ['1e', '1st edition', 'first edition', 'l5r 1', 'l5r 1st', 'l5r 1st edition'],
  summary: 'Legend of the Five Rings as the Asako Library explains it: Void, Focus and Strike',
  game: l5rGame,
  options: [
    {
      id: 'know-the-school',
      label: 'Know the School',
      summary: "a Perception roll can reveal the other's school",
    },
    {
      id: 'kharmic-strike',
      label: 'Kharmic Strike',
      summary: 'Reflexes decide who cuts first, and both may cut at once',
    },
    {
      id: 'lethality',
      label: 'Lethality',
      summary: 'one strike kills in a duel to the death; otherwise it earns two free Raises',
    },
    { id: 'own-tn', label: 'Own TN', summary: 'whoever calls Strike cuts at their own last TN, 5 lower' },
    { id: 'focus-damage', label: 'Focus Damage', summary: 'every Focus adds a rolled damage die' },
  ],
  victory: VICTORY,
  armor: 'it counts in an ordinary fight, but not against the strikes',
  undecided: { touch: 'ask', 'first-blood': 'ask', death: 'ask' },
  takesTurns: true,
  facts: FACTS,
  rolls: [
    { id: 'assessment', hasTn: true },
    { id: 'Perception roll', hasTn: true },
    { id: 'Awareness roll', hasTn: true },
    { id: 'Reflexes roll', hasTn: true },
    { id: 'strike', hasTn: true },
    { id: 'damage', hasTn: false },
    { id: 'initiative', hasTn: false },
    { id: 'attack', hasTn: true },
  ],
  reward: GLORY,
  duelists: DUELISTS,
  solving,
  uses: (options) =>
    l5rGame.stats
      .map(({ key }) => key)
      .filter(
        (key) => key !== 'intelligence' && (key !== 'perception' || options.includes('know-the-school')),
      ),
  condition,
  remarks: (sheet) => [`Wound levels end at these running totals: ${woundLevels(sheet).join(', ')}.`],
  begin,
  play,
  marker,
  reserves: (phase, seat, sheet) =>
    sheet && (phase.name === 'first' || phase.name === 'ladder')
      ? ladderReserves(phase, seat, sheet.void)
      : [],
  standing: (duel, phase, seat) => (MAY_CONCEDE.includes(phase.name) ? [concedeChoice(duel, seat)] : []),
};
