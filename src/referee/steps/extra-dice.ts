import { percent } from '../../common/words.ts';
import { distributionOf } from '../../dice/distribution.ts';
import { ONE_POINT } from '../../game/effects/price.ts';
import { type Attempt, EXTRA_DIE } from '../../game/roll.ts';
import { pointsStat } from '../../game/sheet.ts';
import { EXTRA_DICE_CHOICES } from '../../game/step.ts';
import { askOne, type OptionWithAction, type Waiting } from '../question.ts';
import { isHidden, nameOf, pay, pointsOf, type Referee, tellOfRoll } from '../referee.ts';
import { seeChoice } from '../seeing.ts';
import { tnFor } from './overrules.ts';
import { askDice } from './rolls.ts';
import { sceneFor } from './wording.ts';

/** What a total is worth adding to. */
export interface TotalGoal {
  /** Even above the TN. */
  readonly higherIsBetter?: boolean;
  /** The total to reach, where that is not the TN, and the words for it. */
  readonly goal?: { readonly total: number; readonly words: string };
}

/** An ordinary samurai pays for a die when one could well be enough. */
const WORTH_A_DIE = 6;

/** Offers extra dice on a rolled attempt, one at a time, until the roller stops. */
export function offerExtraDice(
  referee: Referee,
  attempt: Attempt,
  { higherIsBetter, goal }: TotalGoal = {},
): Waiting {
  const { seat, extraDice, roll } = attempt;
  const { progress } = referee.state.duelists[seat];
  if (!extraDice || !progress || progress.total === null || progress.final) return;
  const { total } = progress;
  const { game } = referee.rules;
  const [name, left] = [nameOf(referee, seat), pointsOf(referee, seat)];

  if (progress.paid) {
    const sources = [{ label: 'added to the total', pool: EXTRA_DIE.pool }];
    const die = { id: game.point, sources, explodes: EXTRA_DIE.explodes };
    return askDice(referee, { seat, roll: die, publicText: attempt.publicText }, (added) => {
      progress.total = total + added.total;
      progress.paid = false;
      const text = `That brings ${name}'s ${roll.id} to ${progress.total}.`;
      tellOfRoll(referee, attempt, extraDice.topic, text);
    });
  }

  const tn = tnFor(referee, attempt);
  const short = (goal?.total ?? tn) - total;
  if (short <= 0 && !higherIsBetter) return;
  const scene = sceneFor(referee, seat);
  const stop: OptionWithAction = {
    id: EXTRA_DICE_CHOICES.keep,
    label: `Stop at ${total}`,
    leadsTo: extraDice.ifStopped(scene, total, tn),
    take: () => {
      if (!attempt.publicText) seeChoice(referee, seat, stop.id);
      progress.final = true;
    },
  };
  const chance = percent(distributionOf(EXTRA_DIE).atLeast(short));
  const spend: OptionWithAction = {
    id: EXTRA_DICE_CHOICES.spend,
    label: `Spend a ${game.point}`,
    leadsTo: `add one exploding die${short > 0 ? `, needing ${short} or more (${chance})` : ''}; ${left - 1} left after it`,
    brief: [`Spend a ${game.point}`, short > 0 ? `needs ${short} · ${chance}` : 'one more die'],
    costsPoint: true,
    take: () => {
      if (!attempt.publicText) seeChoice(referee, seat, spend.id);
      pay(referee, seat, ONE_POINT, isHidden(referee, attempt) ? 'in secret' : 'openly');
      progress.paid = true;
    },
  };
  const points = pointsStat(game)?.label;
  const asked = {
    actor: seat,
    topic: extraDice.topic,
    text: `${name}'s ${roll.id} is ${total}${goal ? `, and ${goal.words}` : ` against TN ${tn}`}. ${left ? `Spend a ${game.point}?` : `No ${points} are left.`}`,
    publicText: attempt.publicText?.(scene) ?? `may add ${points} to the ${roll.id}`,
    purpose: extraDice.purpose,
  };
  // Winning a contest is not worth the dice that a strike or a wound may need.
  const worthIt = !goal && short > 0 && short <= WORTH_A_DIE * left;
  return askOne(asked, left ? [stop, spend] : [stop], (worthIt ? spend : stop).id);
}
