import type { Gauge, RuleSet } from '../../game/rule-set.ts';
import type { Seat } from '../../game/seat.ts';
import type { Step } from '../../referee/question.ts';
import { callerTn, ladderReserves, playLadder, sharedTn, tnMarker } from '../ladder.ts';
import { concession, disengaging, escalation } from './concession.ts';
import { DUELISTS } from './duelists.ts';
import { actions, attack, beginRound, defence, initiative } from './fight.ts';
import { beginPerception, FACTS, perception, tie } from './perception.ts';
import type { Duel, SeventhSeaPhase } from './phases.ts';
import { type Swordsman, seventhSeaGame } from './sheet.ts';
import { solving } from './solver/index.ts';
import { ladderRules, strike } from './strikes.ts';
import { condition, damage, woundCheck } from './wounds.ts';

function play(duel: Duel, phase: SeventhSeaPhase): Step {
  switch (phase.name) {
    case 'perception':
      return perception(duel);
    case 'tie':
      return tie(duel);
    case 'concession':
      return concession(duel, phase.chooser, phase.asking);
    case 'disengaging':
      return disengaging(duel, phase);
    case 'escalation':
      return escalation(duel, phase.chooser);
    case 'first':
    case 'ladder':
      return playLadder(duel, phase, ladderRules(duel));
    case 'strike':
      return strike(duel, phase);
    case 'damage':
      return damage(duel, phase);
    case 'wound-check':
      return woundCheck(duel, phase);
    case 'initiative':
      return initiative(duel, phase.number, phase.actions);
    case 'actions':
      return actions(duel, phase.round, phase.turn);
    case 'attack':
      return attack(duel, phase.round, phase.attacker);
    case 'defence':
      return defence(duel, phase);
  }
}

function marker(phase: SeventhSeaPhase): Gauge | null {
  if (phase.name === 'ladder') return tnMarker(sharedTn(phase.focuses));
  if (phase.name === 'strike')
    return tnMarker((phase.earlierRaises === null ? sharedTn : callerTn)(phase.focuses));
  if (phase.name === 'initiative') return { label: 'Round', value: `${phase.number}` };
  return 'round' in phase ? { label: 'Phase', value: `${phase.round.phase}` } : null;
}

function reserves(phase: SeventhSeaPhase, seat: Seat, sheet: Swordsman | null): Gauge[] {
  if ('round' in phase) return [{ label: 'Actions', value: phase.round.actions[seat].join(' ') || 'none' }];
  return sheet && (phase.name === 'first' || phase.name === 'ladder')
    ? ladderReserves(phase, seat, sheet.panache)
    : [];
}

export const seventhSea: RuleSet<Swordsman, SeventhSeaPhase> = {
  id: '7th-sea',
  name: '7th Sea',
  aliases: ['7s', 'seventh sea', '7th sea 1e', '7th sea first edition'],
  summary: 'Rokugan by the rules of 7th Sea: Panache, Drama Dice and Dramatic Wounds',
  game: seventhSeaGame,
  options: [],
  victory: {
    touch: 'The first hit wins, and does no damage.',
    'first-blood': 'The first Dramatic Wound wins.',
    death: 'It ends when one of them is Knocked Out.',
  },
  armor: 'it adds to the TN to hit its wearer',
  undecided: { touch: 'ask', 'first-blood': 'ask', death: 'fight' },
  takesTurns: true,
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
  solving,
  uses: () => seventhSeaGame.stats.map(({ key }) => key),
  condition,
  begin: (duel, what) => (what === 'fight' ? beginRound(duel, 1) : beginPerception(duel)),
  play,
  marker,
  reserves,
};
