import {
  type Circumstance,
  type Gauge,
  newRound,
  type Phase,
  type RuleSet,
  revisionOf,
  tell,
} from '../../game/index.ts';
import { isAfterCall, sharedTn } from '../common/ladder.ts';
import { gauge } from '../common/wording.ts';
import { circumstancesBy } from '../l5r/circumstances.ts';
import { conceding, seppuku } from '../l5r/concession.ts';
import { GLORY } from '../l5r/formulas.ts';
import { flourish, LETHALITY, slaying } from '../l5r/lethality.ts';
import { NO_BEARING } from '../l5r/no-bearing.ts';
import { type Context, IN_THE_FIGHT, l5rGame, type Samurai, VOID_POINTS, WOUNDS } from '../l5r/sheet.ts';
import { VICTORY } from '../l5r/wording.ts';
import { assessment, FACTS, knowTheSchool, meeting, schoolRoll, schoolTn } from './assessment.ts';
import { CATALOGUE } from './catalogue.ts';
import { awareness, awarenessTie, reflexes } from './contests.ts';
import { DUELISTS } from './duelists.ts';
import { EXPERIENCE } from './experience.ts';
import { attack, initiative, initiativeTie, stance, swing } from './fight.ts';
import { conditions, figures, strikeTn, VOID_DAMAGE, woundLevels } from './formulas.ts';
import { boost, brace, credit, damage, hits, shrugOff } from './hits.ts';
import { clash, cut, ladder, strike } from './strikes.ts';
import { told } from './wording.ts';

/** From the assessment until Strike is called, either may concede at any moment. */
const MAY_CONCEDE = [awareness, awarenessTie, ladder.whoGoesFirst, ladder.focusOrStrike];

const FOLLOWED: readonly Circumstance[] = [
  ...([
    'fight',
    'death',
    'armored',
    'increased-damage',
    'faster',
    'attack-stance',
    'full-attack',
    'cut',
    'first-attack',
    'iaijutsu',
    'kenjutsu',
    'void',
  ] as const),
  ...(['three-raises', 'wounded', 'foe-less-honor', 'foe-higher-rank', 'foe-heavy-armor'] as const),
];

const CIRCUMSTANCES = circumstancesBy((_, seat, { stances }) => stances?.[seat]);

function marker(duel: Context, phase: Phase): Gauge | null {
  if (strike.is(phase) || cut.is(phase)) return gauge('TN', strikeTn(duel, phase.striker, phase));
  if (ladder.focusOrStrike.is(phase) || isAfterCall(phase)) return gauge('TN', sharedTn(phase.focuses));
  return duel.round ? gauge('Round', duel.round) : null;
}

export const firstEdition: RuleSet<Samurai> = {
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
    LETHALITY,
    {
      id: 'own-tn',
      label: 'Own TN',
      summary: 'whoever calls Strike cuts at their own last TN, 5 lower, as the book probably has it',
    },
    { id: 'focus-damage', label: 'Focus Damage', summary: 'every Focus adds a rolled damage die' },
    { id: VOID_DAMAGE, label: 'Void on Damage', summary: 'a Void point may give +1k1 to damage' },
  ],
  revision: revisionOf(CATALOGUE),
  victory: VICTORY,
  armor: 'it counts in an ordinary fight, but not against the strikes',
  undecided: { touch: 'ask', 'first-blood': 'ask', death: 'ask' },
  facts: FACTS,
  rolls: [
    { id: 'assessment', hasTn: true, isOpening: true },
    { id: 'Perception roll', hasTn: true, isOpening: true, needs: { option: 'know-the-school' } },
    { id: 'Awareness roll', hasTn: true, isOpening: true },
    { id: 'Reflexes roll', hasTn: true, isOpening: true, needs: { option: 'kharmic-strike' } },
    { id: 'strike', hasTn: true, isOpening: true },
    { id: 'damage', hasTn: false, needs: 'damage' },
    { id: 'initiative', hasTn: false, needs: 'fight' },
    { id: 'attack', hasTn: true, needs: 'fight' },
    { id: 'Earth roll', hasTn: true, needs: 'effect' },
  ],
  reward: GLORY,
  inTheFight: IN_THE_FIGHT,
  experience: EXPERIENCE,
  duelists: DUELISTS,
  practice: { a: 'nagisa', b: 'raiden' },
  uses: (options) =>
    l5rGame.stats
      .map(({ key }) => key)
      .filter(
        (key) => key !== 'intelligence' && (key !== 'perception' || options.includes('know-the-school')),
      ),
  wounds: { ...WOUNDS, levels: conditions },
  counters: [VOID_POINTS],
  remarks: (sheet, effects) => [
    `Wound levels end at these running totals: ${woundLevels(sheet, effects).join(', ')}.`,
  ],
  figures,
  catalogue: CATALOGUE,
  noBearing: NO_BEARING,
  vocabulary: {
    subjects: [
      ...([
        'assess',
        'strike',
        'attack',
        'damage',
        'initiative',
        'trait',
        'armor-tn',
        'armor',
        'tn',
        'attacks',
      ] as const),
      ...([
        'wound-penalty',
        'free-raises',
        'most-raises',
        'void-roll',
        'wounds-a-level',
        'wound-earth',
        'healthy',
      ] as const),
      ...(['cheat-death', 'shrug-off', 'forgive-raises', 'drop-highest'] as const),
    ],
    asksBefore: ['assess', 'trait', 'strike', 'attack'],
    followsHits: false,
    circumstances: Object.fromEntries(FOLLOWED.map((each) => [each, CIRCUMSTANCES[each]])),
  },
  flow: [
    ...[meeting, knowTheSchool, schoolTn, schoolRoll, assessment, ...MAY_CONCEDE, seppuku],
    ...[reflexes, strike, cut, clash, slaying, hits, credit, flourish, brace, shrugOff, boost, damage],
    ...[initiative, initiativeTie, stance, attack, swing],
  ],
  begin: (_, stage) =>
    ({
      exchange: meeting(),
      resheathe: tell(told.again(), awareness()),
      fight: newRound({ start: initiative() }),
    })[stage],
  firstTurn: ladder.firstTurn,
  anyTime: (duel, phase, seat) => (MAY_CONCEDE.some(({ is }) => is(phase)) ? [conceding(duel, seat)] : []),
  paidInSecret: ladder.paidInSecret,
  marker,
  reserves: ladder.reserves,
};
