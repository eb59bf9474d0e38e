import {
  type Gauge,
  isWith,
  newRound,
  other,
  type Phase,
  type RuleSet,
  revisionOf,
  type Seat,
  tell,
} from '../../game/index.ts';
import { sharedTn } from '../common/ladder.ts';
import { gauge } from '../common/wording.ts';
import { CATALOGUE, SCHOOLS } from './catalogue.ts';
import { concession, disengaging, escalation } from './concession.ts';
import { defence, parry, tagging } from './defence.ts';
import { DUELISTS } from './duelists.ts';
import { EXPERIENCE } from './experience.ts';
import { action, attack, initiative, nextAction, riposte } from './fight.ts';
import { conditions, defenceKnack, strikeTn, woundCheckRoll } from './formulas.ts';
import { LUNGE } from './knacks.ts';
import { FIGHT_COUNTERS, has, openingsOf, RISEN } from './openings.ts';
import { FACTS, perception, tie } from './perception.ts';
import {
  type Context,
  DRAMA_DICE,
  DRAMATIC_WOUNDS,
  FLESH_WOUNDS,
  type Swordsman,
  seventhSeaGame,
} from './sheet.ts';
import { cut, ladder, strike } from './strikes.ts';
import { told } from './wording.ts';
import { bracing, damage, woundCheck, wounded } from './wounds.ts';

function marker(duel: Context, phase: Phase): Gauge | null {
  if (ladder.focusOrStrike.is(phase)) return gauge('TN', sharedTn(phase.focuses));
  if (strike.is(phase) || cut.is(phase)) return gauge('TN', strikeTn(phase.striker, phase));
  if (duel.actions) return gauge('Phase', duel.actions.phase);
  return duel.round ? gauge('Round', duel.round) : null;
}

function reserves(duel: Context, phase: Phase, seat: Seat, sheet: Swordsman | null): Gauge[] {
  if (duel.actions)
    return [
      gauge('Actions', duel.actions.dice[seat].join(' ') || 'none'),
      ...openingsOf(duel, seat, other(seat)),
    ];
  return ladder.reserves(duel, phase, seat, sheet);
}

export const seventhSea: RuleSet<Swordsman> = {
  id: '7th-sea',
  name: '7th Sea',
  aliases: ['7s', 'seventh sea', '7th sea 1e', '7th sea first edition'],
  summary: 'Rokugan by the rules of 7th Sea: Panache, Drama Dice and Dramatic Wounds',
  game: seventhSeaGame,
  options: [SCHOOLS],
  revision: revisionOf(CATALOGUE),
  victory: {
    touch: 'The first hit wins, and does no damage.',
    'first-blood': 'The first Dramatic Wound wins.',
    death: 'It ends when one of them is Knocked Out.',
  },
  armor: 'it adds to the TN to hit its wearer',
  undecided: { touch: 'ask', 'first-blood': 'ask', death: 'fight' },
  facts: FACTS,
  rolls: [
    { id: 'Perception Check', hasTn: true, isOpening: true },
    { id: 'strike', hasTn: true, isOpening: true },
    { id: 'damage', hasTn: false, needs: 'damage' },
    { id: 'Wound Check', hasTn: true, needs: 'damage' },
    { id: 'Drama Die', hasTn: false },
    { id: 'initiative', hasTn: false, needs: 'fight' },
    { id: 'attack', hasTn: true, needs: 'fight' },
    { id: 'active defence', hasTn: true, needs: 'fight' },
  ],
  inTheFight: { stances: [], badlyHurt: 3 },
  reward: { name: 'Reputation', suggested: false, forBeating: (loser) => loser.mastery + 1 },
  experience: EXPERIENCE,
  duelists: DUELISTS,
  practice: { a: 'kasane', b: 'hori' },
  uses: () => seventhSeaGame.stats.map(({ key }) => key),
  wounds: { ...DRAMATIC_WOUNDS, levels: conditions },
  counters: [{ ...FLESH_WOUNDS, clearedBy: woundCheckRoll }, DRAMA_DICE, ...FIGHT_COUNTERS],
  holdsOn: (duel, seat) => has(duel, seat, RISEN.key),
  catalogue: CATALOGUE,
  vocabulary: {
    subjects: [
      'assess',
      'strike',
      'attack',
      'damage',
      'initiative',
      'defence',
      'wound-check',
      'armor-tn',
      'armor',
      'tn',
      'free-raises',
      ...(['dice-a-round', 'wound-step', 'knack', 'reroll-action', 'trade-wounds', 'punish-miss'] as const),
      ...(['actions-for-damage', 'actions-for-wounds'] as const),
    ],
    asksBefore: ['assess', 'strike', 'attack'],
    followsHits: false,
    circumstances: {
      fight: ({ stage }) => stage === 'fight',
      death: ({ terms }) => terms === 'death',
      lunge: (_, __, at) => isWith(at, LUNGE),
      'has-hit': ({ recent }, owner) => recent[owner].includes('has-hit'),
    },
  },
  flow: [
    ...[perception, tie, concession, disengaging, escalation],
    ...[ladder.whoGoesFirst, ladder.focusOrStrike, strike, cut, damage, bracing, woundCheck, wounded],
    ...[initiative, nextAction, action, attack, defence, parry, riposte, tagging],
  ],
  begin: (_, stage) =>
    stage === 'fight' ? newRound({ start: initiative() }) : tell(told.assessment(), perception()),
  firstTurn: ladder.firstTurn,
  wouldShow: (sheet, keys) =>
    keys.includes(defenceKnack(sheet)) || !(keys.includes('parry') || keys.includes('footwork')),
  paidInSecret: (phase, seat, sheet) =>
    ladder.paidInSecret(woundCheck.is(phase) ? phase.ifScratched : phase, seat, sheet),
  marker,
  reserves,
};
