import { mercy } from '../game/ending.ts';
import type { Phase } from '../game/phase.ts';
import { play } from '../game/play.ts';
import { hasOneAnswer, type Prompt, usualAnswer } from '../game/prompt.ts';
import type { Seat } from '../game/seat.ts';
import { SEATS } from '../game/seat.ts';
import type { Setup } from '../game/setup.ts';
import { playChallenge } from './ceremony/challenge.ts';
import { meet } from './ceremony/meeting.ts';
import { playReward, type RewardPhase } from './ceremony/reward.ts';
import type { OptionWithAction, PendingPrompt, Waiting } from './question.ts';
import { contextOf, explain, nameOf, type Referee } from './referee.ts';
import type { ChallengePhase, Result } from './state.ts';
import { anyTime } from './steps/choices.ts';
import { takeStep } from './steps/index.ts';

/** The phases before and after the duel proper, which are the referee's own. */
type Ceremony = ChallengePhase | { readonly name: 'meeting' } | RewardPhase;

const CEREMONY: Record<Ceremony['name'], 'before' | 'after'> = {
  challenge: 'before',
  meeting: 'before',
  reward: 'after',
  'own-reward': 'after',
  over: 'after',
};

export function isCeremony(phase: Phase): phase is Ceremony {
  return phase.name in CEREMONY;
}

/** Whether the winner is settled, even if mercy and rewards are still to come. */
export function isDecided(phase: Phase): boolean {
  return isCeremony(phase) ? CEREMONY[phase.name] === 'after' : mercy.is(phase);
}

export function resultOf(phase: Phase): Result | null {
  return isCeremony(phase) && phase.name === 'over' ? phase.result : null;
}

/** Moves the duel on until it needs someone, and returns what it needs: at most one question an actor. */
export function settle(referee: Referee): PendingPrompt[] {
  for (;;) {
    const questions = advance(referee);
    if (!questions) continue;
    const needless = questions.find(({ prompt }) => answersItself(referee.setup, prompt));
    const answer = needless && usualAnswer(needless.prompt);
    if (!answer) return questions;
    needless.take(answer);
  }
}

/** What a duelist may do just now, in or out of turn. */
export function actionsOf(referee: Referee, seat: Seat): OptionWithAction[] {
  return anyTime(referee, seat, referee.rules.anyTime?.(contextOf(referee), referee.state.phase, seat) ?? []);
}

function advance(referee: Referee): Waiting {
  const { phase } = referee.state;
  if (mercy.is(phase)) takeBackForMercy(referee, phase.victor);
  if (!isCeremony(phase)) return takeStep(referee, play(contextOf(referee), phase));
  if (phase.name === 'challenge') return playChallenge(referee, phase);
  return phase.name === 'meeting' ? meet(referee) : playReward(referee, phase);
}

/** Once a person's seat is with the computer, no life is taken without a person's word. */
export function takeBackForMercy(referee: Referee, victor: Seat): void {
  const { setup, state } = referee;
  const isComputers = (seat: Seat): boolean => state.sitters[seat].player !== 'person';
  if (!isComputers(victor) || !SEATS.some((seat) => isComputers(seat) && setup.players[seat] === 'person'))
    return;
  state.sitters[victor] = { ...state.sitters[victor], player: 'person' };
  explain(
    referee,
    `The computer stops here. Whether ${nameOf(referee, victor)} kills or spares is for a person to choose.`,
  );
}

/** A secret question is asked even when it has one answer, since skipping it would give the secret away. */
function answersItself(setup: Setup, prompt: Prompt): boolean {
  if (prompt.actor === 'gm' && !setup.gm) return prompt.shape !== 'dice';
  return hasOneAnswer(prompt) && (setup.open || !prompt.publicText);
}
