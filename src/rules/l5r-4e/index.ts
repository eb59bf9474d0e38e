import type { Gauge, Phase, RuleSet, Subject } from '../../game/index.ts';
import { DEEDS, deedOf, MOMENTS, NUMBERS, other, ROLLS, revisionOf, WOUND_LEVELS } from '../../game/index.ts';
import { gauge } from '../common/wording.ts';
import { circumstancesBy } from '../l5r/circumstances.ts';
import { seppuku } from '../l5r/concession.ts';
import { GLORY } from '../l5r/formulas.ts';
import { flourish, LETHALITY, slaying } from '../l5r/lethality.ts';
import { NO_BEARING } from '../l5r/no-bearing.ts';
import { type Context, IN_THE_FIGHT, l5rGame, type Samurai, VOID_POINTS, WOUNDS } from '../l5r/sheet.ts';
import { DISARM, EXTRA_ATTACK, KNOCKDOWN, WAIT } from '../l5r/tactics.ts';
import { VICTORY } from '../l5r/wording.ts';
import { assessment, concession, FACTS, staring } from './assessment.ts';
import { forcing, swing } from './blows.ts';
import { CATALOGUE } from './catalogue/index.ts';
import { contested, overpowered, prevailed, test } from './contests.ts';
import { BOKKEN, SHINAI } from './damage.ts';
import { DUELISTS } from './duelists.ts';
import { EXPERIENCE } from './experience.ts';
import { begin, drawn, mayFightOn, readying, round, roundEnd, turns } from './fight.ts';
import { focus } from './focus.ts';
import { CENTER_ONCE, figures } from './formulas.ts';
import { boost, credit, damage, hits, LAST_WOUNDS } from './hits.ts';
import { initiative, LEAD, overtaken, tie } from './initiative.ts';
import { FEINT_BONUS } from './maneuvers.ts';
import { outline } from './outline.ts';
import { passing, regain, resist } from './round-end.ts';
import {
  CENTER_BONUS,
  centerBonusOf,
  DISARMED,
  FULL_DEFENSE,
  HASTENED,
  PRONE,
  posture,
  STANCE,
  STANCES,
  stanceOf,
} from './stances.ts';
import { clash, defiance, guard, strike } from './strikes.ts';
import { acting, declaring, defending, turn } from './turn.ts';
import { GUARDED, VOID_PAID, VOID_SPENT } from './void-spent.ts';
import { conditions, woundLevels } from './wounds.ts';

const STRIKES = [guard, strike, swing, forcing, clash, defiance, hits, credit, boost, damage];

/** The words for effects that only other rules have a use for. */
const FOREIGN: readonly Subject[] = [
  ...([
    'wound-check',
    'dice-a-round',
    'wound-step',
    'shrug-off',
    'drop-highest',
    'knack',
    'reroll-action',
  ] as const),
  ...(['trade-wounds', 'punish-miss', 'actions-for-damage', 'actions-for-wounds'] as const),
];

function marker(duel: Context, phase: Phase): Gauge | null {
  if (duel.round) return gauge('Round', duel.round);
  if (assessment.is(phase) || concession.is(phase)) return gauge('Assess', 'I');
  if (focus.is(phase)) return gauge('Focus', 'II');
  return STRIKES.some(({ is }) => is(phase)) ? gauge('Strike', 'III') : null;
}

export const fourthEdition: RuleSet<Samurai> = {
  id: 'l5r-4e',
  name: 'L5R fourth edition',
  aliases: ['4e', '4th edition', 'fourth edition', 'l5r 4', 'l5r 4th', 'l5r 4th edition'],
  summary: 'Legend of the Five Rings in three rounds: Assessment, a contested Focus roll, and the Strike',
  game: l5rGame,
  options: [
    {
      id: CENTER_ONCE,
      label: 'Center Once',
      summary: "Center Stance's bonus goes to Focus or to the strike, as each declares",
    },
    LETHALITY,
    BOKKEN,
    SHINAI,
  ],
  revision: revisionOf(CATALOGUE),
  victory: VICTORY,
  armor: 'it adds to Armor TN, and its Reduction comes off damage',
  undecided: { touch: 'ask', 'first-blood': 'ask', death: 'ask' },
  facts: FACTS,
  rolls: [
    { id: 'initiative', hasTn: false },
    { id: 'Assessment', hasTn: true, isOpening: true },
    { id: 'Focus', hasTn: false, isOpening: true },
    { id: 'strike', hasTn: true, isOpening: true },
    { id: 'damage', hasTn: false, needs: 'damage' },
    { id: 'attack', hasTn: true, needs: 'fight' },
    { id: 'Full Defense', hasTn: false, needs: 'fight' },
    { id: 'Strength roll', hasTn: false, needs: 'fight' },
    { id: 'contested roll', hasTn: false, needs: 'effect' },
    { id: 'Earth roll', hasTn: true, needs: 'effect' },
  ],
  reward: GLORY,
  inTheFight: IN_THE_FIGHT,
  experience: EXPERIENCE,
  duelists: DUELISTS,
  practice: { a: 'isamu', b: 'akane' },
  uses: () =>
    l5rGame.stats.map(({ key }) => key).filter((key) => key !== 'intelligence' && key !== 'perception'),
  details: [
    { key: 'school', label: 'School', examples: ['Kakita Bushi', 'Mirumoto Bushi', 'Bayushi Bushi'] },
    { key: 'emphases', label: 'Emphases', choices: ['assessment', 'focus', 'katana'] },
  ],
  wounds: { ...WOUNDS, levels: conditions },
  counters: [
    ...[VOID_POINTS, LEAD, STANCE, PRONE, DISARMED, FULL_DEFENSE],
    ...[VOID_SPENT, GUARDED, CENTER_BONUS, HASTENED, VOID_PAID, FEINT_BONUS, LAST_WOUNDS],
  ],
  holdsOn: mayFightOn,
  remarks: (sheet, effects) => [
    `Wound levels end at these running totals: ${woundLevels(sheet, effects).join(', ')}.`,
  ],
  figures,
  catalogue: CATALOGUE,
  noBearing: NO_BEARING,
  lesserTactics: {
    slight: [KNOCKDOWN],
    idle: [DISARM, EXTRA_ATTACK, STANCES.defense, STANCES['full-defense'], STANCES.center, WAIT],
  },
  vocabulary: {
    subjects: (
      Object.keys({ ...ROLLS, ...NUMBERS, ...WOUND_LEVELS, ...MOMENTS, ...DEEDS }) as Subject[]
    ).filter((subject) => !FOREIGN.includes(subject)),
    asksBefore: ['round', 'assess', 'focus', 'strike', 'attack', 'damage'],
    followsHits: true,
    circumstances: {
      ...circumstancesBy(stanceOf),
      stunned: (duel, owner) => deedOf(duel, other(owner), 'stun') !== undefined,
      'after-center': (duel, owner) => duel.stage === 'fight' && centerBonusOf(duel, owner) !== 'none',
    },
  },
  flow: [
    ...[initiative, tie, overtaken, staring, test, prevailed, assessment, concession, seppuku, focus],
    ...[...STRIKES, contested, overpowered, slaying, flourish],
    ...[drawn, round, readying, turns, turn, declaring, acting, defending, roundEnd, regain, passing, resist],
  ],
  begin,
  marker,
  reserves: (duel, _, seat) => posture(duel, seat),
  outline,
};
