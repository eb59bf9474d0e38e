import { endIfStalled } from '../../game/ending.ts';
import type { Gauge, RuleSet } from '../../game/rule-set.ts';
import { SEATS } from '../../game/seat.ts';
import type { Step } from '../../referee/question.ts';
import { sheetOf } from '../../referee/scene.ts';
import { seppuku } from '../l5r/concession.ts';
import { GLORY, VICTORY } from '../l5r/formulas.ts';
import { l5rGame, type Samurai } from '../l5r/sheet.ts';
import { assessment, beginAssessment, concession, FACTS } from './assessment.ts';
import { DUELISTS } from './duelists.ts';
import { attack, beginInitiative, beginRound, initiative, stances, tie } from './fight.ts';
import { focus } from './focus.ts';
import { condition, LEVELS, needsInitiative, woundsAtEndOf } from './formulas.ts';
import { hits } from './hits.ts';
import type { Duel, FourthEditionPhase } from './phases.ts';
import { solving } from './solver/index.ts';
import { clash, guard, strike } from './strikes.ts';
import { SCHOOL_NAMES, techniquesApplied, techniquesMissing } from './techniques.ts';

function begin(duel: Duel, what: 'duel' | 'resheathe' | 'fight'): void {
  // Whether a technique needs initiative is a secret, so only an open table can put the roll off.
  const { terms, undecided } = duel.state;
  const rollsNow =
    !duel.setup.open ||
    terms === 'death' ||
    undecided === 'fight' ||
    SEATS.some((seat) => needsInitiative(sheetOf(duel, seat)));
  if (what === 'fight') beginRound(duel, 1);
  else if (what === 'duel' && rollsNow) beginInitiative(duel, 'assessment');
  else beginAssessment(duel);
}

function play(duel: Duel, phase: FourthEditionPhase): Step {
  switch (phase.name) {
    case 'initiative':
      return initiative(duel, phase.before);
    case 'tie':
      return tie(duel, phase.before);
    case 'assessment':
      return assessment(duel);
    case 'concession':
      return concession(duel, phase.edge, phase.asking);
    case 'seppuku':
      return seppuku(duel, phase);
    case 'focus':
      return focus(duel, phase.edge);
    case 'guard':
      return guard(duel, phase);
    case 'strike':
      return strike(duel, phase);
    case 'clash':
      return clash(duel, phase.round);
    case 'hits':
      return hits(duel, phase);
    case 'stances':
      return stances(duel, phase.number, phase.round, phase.seat);
    case 'attack':
      return attack(duel, phase);
    case 'round-over':
      return endIfStalled(duel) ? undefined : beginRound(duel, phase.number + 1);
  }
}

function marker(phase: FourthEditionPhase): Gauge | null {
  if ('number' in phase) return { label: 'Round', value: `${phase.number}` };
  if (phase.name === 'assessment' || phase.name === 'concession') return { label: 'Assess', value: 'I' };
  if (phase.name === 'focus') return { label: 'Focus', value: 'II' };
  return ['guard', 'strike', 'clash'].includes(phase.name) ? { label: 'Strike', value: 'III' } : null;
}

export const fourthEdition: RuleSet<Samurai, FourthEditionPhase> = {
  id: 'l5r-4e',
  name: 'L5R fourth edition',
  aliases: ['4e', '4th edition', 'fourth edition', 'l5r 4', 'l5r 4th', 'l5r 4th edition'],
  summary: 'Legend of the Five Rings in three rounds: Assessment, a contested Focus roll, and the Strike',
  game: l5rGame,
  options: [],
  victory: VICTORY,
  armor: 'it adds to Armor TN, and its Reduction comes off damage',
  undecided: { touch: 'ask', 'first-blood': 'ask', death: 'ask' },
  facts: FACTS,
  rolls: [
    { id: 'initiative', hasTn: false },
    { id: 'Assessment', hasTn: true },
    { id: 'Focus', hasTn: false },
    { id: 'strike', hasTn: true },
    { id: 'damage', hasTn: false },
    { id: 'attack', hasTn: true },
  ],
  reward: GLORY,
  duelists: DUELISTS,
  solving,
  uses: () =>
    l5rGame.stats.map(({ key }) => key).filter((key) => key !== 'intelligence' && key !== 'perception'),
  details: [
    { key: 'school', label: 'School', examples: SCHOOL_NAMES },
    { key: 'emphases', label: 'Iaijutsu emphases', choices: ['assessment', 'focus'] },
  ],
  condition,
  remarks: (sheet) => [
    `Wound levels end at these running totals: ${LEVELS.map(({ name }) => `${name} ${woundsAtEndOf(sheet, name)}`).join(', ')}.`,
    ...techniquesApplied(sheet),
    ...techniquesMissing(sheet),
  ],
  caveats: techniquesMissing,
  begin,
  play,
  marker,
};
