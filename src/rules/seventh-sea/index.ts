import { type Gauge, newRound, type Phase, type RuleSet, type Seat, tell } from '../../game/index.ts';
import { sharedTn } from '../common/ladder.ts';
import { gauge } from '../common/wording.ts';
import { concession, disengaging, escalation } from './concession.ts';
import { DUELISTS } from './duelists.ts';
import { action, attack, defence, initiative, nextAction, parry, type Round } from './fight.ts';
import { condition, defenceKnack, strikeTn, woundCheckRoll } from './formulas.ts';
import { FACTS, perception, tie } from './perception.ts';
import { type Context, type Swordsman, seventhSeaGame } from './sheet.ts';
import { cut, ladder, strike } from './strikes.ts';
import { told } from './wording.ts';
import { damage, woundCheck, wounded } from './wounds.ts';

function inRound(phase: Phase): phase is Phase & { round: Round } {
  return 'round' in phase;
}

function marker(duel: Context, phase: Phase): Gauge | null {
  if (ladder.focusOrStrike.is(phase)) return gauge('TN', sharedTn(phase.focuses));
  if (strike.is(phase) || cut.is(phase)) return gauge('TN', strikeTn(phase.striker, phase));
  if (inRound(phase)) return gauge('Phase', phase.round.phase);
  return duel.round ? gauge('Round', duel.round) : null;
}

function reserves(phase: Phase, seat: Seat, sheet: Swordsman | null): Gauge[] {
  if (inRound(phase)) return [gauge('Actions', phase.round.actions[seat].join(' ') || 'none')];
  return ladder.reserves(phase, seat, sheet);
}

export const seventhSea: RuleSet<Swordsman> = {
  id: '7th-sea',
  name: '7th Sea',
  aliases: ['7s', 'seventh sea', '7th sea 1e', '7th sea first edition'],
  summary: 'Rokugan by the rules of 7th Sea: Panache, Drama Dice and Dramatic Wounds',
  game: seventhSeaGame,
  options: [],
  revision: 1,
  victory: {
    touch: 'The first hit wins, and does no damage.',
    'first-blood': 'The first Dramatic Wound wins.',
    death: 'It ends when one of them is Knocked Out.',
  },
  fightLeavesOut:
    'Raises, Drama Dice and active defences are counted, but not the holding of actions, which the error allows for.',
  armor: 'it adds to the TN to hit its wearer',
  undecided: { touch: 'ask', 'first-blood': 'ask', death: 'fight' },
  facts: FACTS,
  rolls: [
    { id: 'Perception Check', hasTn: true },
    { id: 'strike', hasTn: true },
    { id: 'damage', hasTn: false },
    { id: 'Wound Check', hasTn: true },
    { id: 'Drama Die', hasTn: false },
    { id: 'initiative', hasTn: false },
    { id: 'attack', hasTn: true },
    { id: 'active defence', hasTn: true },
  ],
  reward: { name: 'Reputation', suggested: false, forBeating: (loser) => loser.mastery + 1 },
  duelists: DUELISTS,
  practice: { a: 'kasane', b: 'hori' },
  uses: () => seventhSeaGame.stats.map(({ key }) => key),
  condition,
  woundCheck: { wounds: 'flesh-wounds', roll: woundCheckRoll },
  catalogue: [],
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
    ],
    asksBefore: ['assess', 'strike', 'attack'],
    followsHits: false,
    circumstances: { fight: ({ stage }) => stage === 'fight' },
  },
  flow: [
    ...[perception, tie, concession, disengaging, escalation],
    ...[ladder.whoGoesFirst, ladder.focusOrStrike, strike, cut, damage, woundCheck, wounded],
    ...[initiative, nextAction, action, attack, defence, parry],
  ],
  begin: (_, stage) =>
    stage === 'fight' ? newRound({ start: initiative() }) : tell(told.assessment(), perception()),
  firstTurn: ladder.firstTurn,
  wouldShow: (sheet, keys) =>
    keys.includes(defenceKnack(sheet)) || !(keys.includes('parry') || keys.includes('footwork')),
  paidInSecret: (phase, seat, sheet) =>
    ladder.paidInSecret(woundCheck.is(phase) ? phase.ifScratched : phase, seat, sheet),
  patience: { fine: 1, rough: 1 },
  effort: ({ terms, sheets: { a, b } }, stage) => ({
    choices:
      (terms === 'first-blood' ? 4 : 1) *
      (stage === 'fight'
        ? 4 * a.panache * b.panache + 10
        : 8 * (a.panache + b.panache + a['drama-dice'] + b['drama-dice'])),
    woundsCarried: { touch: 0, 'first-blood': 1, death: 2 }[terms],
  }),
  marker,
  reserves,
};
