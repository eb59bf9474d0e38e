import { askDice, type Check, rollAttempt, tnFor } from '../../game/check.ts';
import { askOne, type Choice, type Step } from '../../referee/question.ts';
import { confide, nameOf, sheetOf, spendPoint, tell } from '../../referee/scene.ts';
import { DRAMA_DIE } from './formulas.ts';
import type { Duel } from './phases.ts';

/** What a roll's total is for, in the words of the question about Drama Dice. */
export interface Stakes {
  /** What stopping at this total leads to. */
  at(total: number, tn: number): string;
  /** A total above the TN is still worth raising. */
  readonly higherIsBetter?: boolean;
  /** The total to reach, where that is not the TN, and the words for it. */
  readonly goal?: { readonly total: number; readonly words: string };
}

/** An ordinary samurai spends a Drama Die when one could well be enough. */
const WORTH_A_DIE = 6;

/** Rolls a declared attempt, then offers Drama Dice one at a time until the roller stops. */
export function rollWithDrama(duel: Duel, check: Check, stakes: Stakes): Step {
  return rollAttempt(duel, check) ?? offerDrama(duel, check, stakes);
}

export function offerDrama(duel: Duel, check: Check, stakes: Stakes): Step {
  const { seat, publicText } = check;
  const { attempt } = duel.state.duelists[seat];
  if (!attempt || attempt.total === null || attempt.final) return;
  const { total } = attempt;
  const name = nameOf(duel, seat);
  const left = sheetOf(duel, seat)['drama-dice'];

  if (attempt.point) {
    return askDice(duel, { seat, roll: DRAMA_DIE, publicText }, (die) => {
      attempt.total = total + die.total;
      attempt.point = false;
      const text = `That brings ${name}'s ${check.roll.id} to ${attempt.total}.`;
      if (publicText) confide(duel, seat, 'drama', text);
      else tell(duel, 'drama', text, { seat });
    });
  }

  const tn = tnFor(duel, check);
  const short = (stakes.goal?.total ?? tn) - total;
  if (short <= 0 && !stakes.higherIsBetter) return;
  const spend: Choice = {
    id: 'spend',
    label: 'Spend a Drama Die',
    leadsTo: `add one exploding die${short > 0 ? `, needing ${short} or more` : ''}; ${left - 1} left after it`,
    take: () => {
      spendPoint(duel, seat, 'drama-dice', publicText ? 'in secret' : 'openly');
      attempt.point = true;
    },
  };
  const stop: Choice = {
    id: 'stop',
    label: `Stop at ${total}`,
    leadsTo: stakes.at(total, tn),
    take: () => {
      attempt.final = true;
    },
  };
  const text = `${name}'s ${check.roll.id} is ${total}${stakes.goal ? `, and ${stakes.goal.words}` : ` against TN ${tn}`}. ${left ? 'Spend a Drama Die?' : 'No Drama Dice are left.'}`;
  // Going first is not worth the dice that a strike or a wound may need.
  const worthIt = !stakes.goal && short > 0 && short <= WORTH_A_DIE * left;
  const asked = {
    actor: seat,
    topic: 'drama',
    text,
    publicText: publicText ?? `may add Drama Dice to the ${check.roll.id}`,
  };
  return askOne(asked, left ? [stop, spend] : [stop], worthIt ? 'spend' : 'stop');
}
