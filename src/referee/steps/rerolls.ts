import { klona } from 'klona/json';
import { listed, percent } from '../../common/words.ts';
import { distributionOf } from '../../dice/distribution.ts';
import { type ActiveEffect, rollAgain, totalAfter } from '../../game/effects/acting.ts';
import { type Attempt, diceOf } from '../../game/roll.ts';
import { LET_IT_STAND, rerollId } from '../../game/step.ts';
import { askOne, type OptionWithAction, type Waiting } from '../question.ts';
import { canPay, isHidden, nameOf, pay, priceFor, type Referee, tellOfRoll } from '../referee.ts';
import { overrulePool, poolFor, ruledRoll } from './overrules.ts';
import { askDice } from './rolls.ts';
import { sceneFor } from './wording.ts';

/** How a roll stands, for one who may roll it again. */
export interface RollStatus {
  /** It follows "Aoi's strike is 17". */
  readonly words: string;
  /** What letting it stand leads to. */
  readonly ifKept: string;
  /** Whether a higher total could do the roller any good. */
  readonly mayHelp: boolean;
  /** Whether an ordinary samurai would roll again. */
  readonly isBad: boolean;
  /** The total to reach, where the roller knows of one. */
  readonly needs?: number;
}

/** The effects that can still be used on a roll. Each can be only once. */
export function rerollsLeft(referee: Referee, { seat, roll }: Attempt): ActiveEffect[] {
  const { rolledAgain = [], stands } = referee.state.duelists[seat].progress ?? {};
  const isLeft = ({ name }: ActiveEffect, at: number, all: readonly ActiveEffect[]): boolean =>
    !rolledAgain.includes(name) &&
    all.findIndex((each) => each.name === name) === at &&
    canPay(referee, seat, priceFor(referee, seat, { invokes: [name] }));
  return stands ? [] : (roll.again ?? []).filter(isLeft);
}

/** Offers the effects that act on a roll once it is seen, one at a time, until the roller lets it stand. */
export function offerRerolls(
  referee: Referee,
  attempt: Attempt,
  standing: (total: number) => RollStatus,
): Waiting {
  const { seat, roll } = attempt;
  const { progress } = referee.state.duelists[seat];
  if (!roll.again || !progress || progress.total === null || progress.stands) return;
  const { total, ruledPool } = progress;
  const name = nameOf(referee, seat);
  const say = (text: string, effect: string): void =>
    tellOfRoll(referee, attempt, 'reroll', text, { data: { effect } });

  const inHand = roll.again.find((each) => each.name === progress.rollingAgain);
  if (inHand)
    return askDice(referee, secondAttempt(referee, attempt, inHand), (second) => {
      progress.total = totalAfter(inHand, total, second.total);
      progress.rollingAgain = null;
      say(
        `By ${inHand.name}, ${name}'s ${roll.id} ${progress.total === total ? 'stays at' : 'is now'} ${progress.total}.`,
        inHand.name,
      );
    });

  const effects = rerollsLeft(referee, attempt);
  const { words, ifKept, mayHelp, isBad, needs } = standing(total);
  const keep = (): undefined => {
    progress.mayReroll = false;
    progress.stands = true;
  };
  if (!effects.length || !mayHelp) return keep();
  progress.mayReroll = true;
  const scene = sceneFor(referee, seat);
  // The ruling is only restored for a reroll that is made, so the figures are quoted from a copy.
  const ruled = {
    ...referee,
    state: { ...referee.state, overrules: klona(referee.state.overrules) },
  };
  restoreRuling(ruled, attempt, ruledPool);
  const choices = effects.map((effect): OptionWithAction => {
    const invokes = [effect.name];
    const second = secondAttempt(ruled, attempt, effect);
    const adds = second.roll.id !== roll.id;
    const dice = distributionOf(diceOf(ruledRoll(ruled, second), referee.rules.game.tenDice));
    const reaches = needs !== undefined && needs > total && percent(dice.atLeast(needs - (adds ? total : 0)));
    const chance = reaches ? `; it reaches ${needs} ${reaches} of the time` : '';
    const does = adds
      ? `add ${poolFor(ruled, second)}`
      : `roll ${poolFor(ruled, second)} again, and keep the ${effect.again}`;
    const label = `${adds ? 'Call on' : 'Reroll with'} ${effect.name}`;
    return {
      id: rerollId(effect),
      label,
      leadsTo: `${does}${chance}${scene.leftAfter({ raises: 0, point: false, invokes })}`,
      brief: [label, `${adds ? 'add ' : ''}${poolFor(ruled, second)}${reaches ? ` · ${reaches}` : ''}`],
      invokes,
      take: () => {
        pay(
          referee,
          seat,
          priceFor(referee, seat, { invokes }),
          isHidden(referee, attempt) ? 'in secret' : 'openly',
        );
        progress.rolledAgain = [...progress.rolledAgain, effect.name];
        progress.rollingAgain = effect.name;
        progress.mayReroll = false;
        if (!adds) restoreRuling(referee, attempt, ruledPool);
        say(`${name} calls on ${effect.name}.`, effect.name);
      },
    };
  });
  const asked = {
    actor: seat,
    topic: 'reroll',
    text: `${name}'s ${roll.id} is ${total}${words}. Call on ${listed(
      effects.map((each) => each.name),
      'or',
    )}?`,
    // Words of its own would tell everyone that the duelist has such an effect.
    publicText: attempt.publicText?.(scene) ?? 'considers',
  };
  return askOne(
    asked,
    [{ id: LET_IT_STAND, label: `Keep ${total}`, leadsTo: ifKept, take: keep }, ...choices],
    isBad ? choices[0]?.id : LET_IT_STAND,
  );
}

/** A reroll has the same TN and Raises. Dice that are only added have none. */
function secondAttempt(referee: Referee, attempt: Attempt, effect: ActiveEffect): Attempt {
  const { seat, publicText } = attempt;
  const { kept } = diceOf(attempt.roll, referee.rules.game.tenDice).pool;
  const roll = rollAgain(attempt.roll, effect, kept);
  return roll.id === attempt.roll.id ? { ...attempt, roll } : { seat, roll, publicText };
}

/** A reroll is under the ruling that the roll was, and then any that has been made since. */
function restoreRuling(referee: Referee, { seat, roll }: Attempt, pool: string | null): void {
  if (pool === null) return;
  const { pools } = referee.state.overrules[seat];
  const since = pools[roll.id];
  pools[roll.id] = pool;
  if (since) overrulePool(referee, seat, roll.id, since);
}

/** For a roll against a TN. */
export function againstTn(tn: number, higherIsBetter: boolean = false): (total: number) => RollStatus {
  return (total) => ({
    words: ` against TN ${tn}`,
    ifKept: total < tn ? `it falls ${tn - total} short` : 'it succeeds',
    mayHelp: total < tn || higherIsBetter,
    isBad: total < tn,
    needs: tn,
  });
}
