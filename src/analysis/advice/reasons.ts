import { range } from '../../common/lists.ts';
import { capitalised, count, percent } from '../../common/words.ts';
import { priceOf } from '../../game/effects/price.ts';
import type { Option } from '../../game/prompt.ts';
import type { Seat } from '../../game/seat.ts';
import { pointsStat } from '../../game/sheet.ts';
import type { WoundCheck } from '../../game/step.ts';
import type { Reason, ReasonFigures } from '../../game/wording.ts';
import type { EvaluatedAnswer } from '../../solve/solver.ts';
import { extraDice } from '../../solve/steps/extra-dice.ts';
import { type Moment, pointsAt } from '../line.ts';
import { blowOf, blowsAfter } from './blows.ts';

const NO_FIGURES: ReasonFigures = {
  ...{ chance: 0, withExtraDice: 0, foeChance: 0, tn: 0, foeTn: 0, damage: 0, foeDamage: 0, first: 0 },
  ...{ raises: 0, wins: 0, learns: 0, lesson: 0, pays: 0, uses: 0, helped: 0 },
};

/** A reason, and the numbers that it is to be made from. The computer never asks for them. */
export interface ReasonWithFigures {
  figures(): ReasonFigures;
  readonly why: Reason;
}

export function fixedReason(reason: string): ReasonWithFigures {
  return { figures: () => NO_FIGURES, why: () => reason };
}

export function fromItsWording({ leadsTo }: Option): ReasonWithFigures {
  return fixedReason(`${capitalised(leadsTo)}.`);
}

/** What an option comes to, taken by itself. */
export function reasonFor(
  at: Moment,
  seat: Seat,
  valued: EvaluatedAnswer,
  option: Option,
): ReasonWithFigures {
  const { step, solver } = at;
  const { game } = solver.matchup.rules;
  const { offered, short, wins = 0, succeeds: learns = 0 } = valued;
  const { points: pays, uses } = priceOf(solver.matchup.effects[seat], option);
  const reasoned = (why: Reason, more: () => Partial<ReasonFigures> = () => ({})): ReasonWithFigures => ({
    why,
    figures: () => ({
      ...NO_FIGURES,
      wins,
      learns,
      pays,
      uses: uses.length,
      raises: offered?.declares?.raises ?? 0,
      ...more(),
    }),
  });
  if (offered?.why) {
    if (offered.setsUpBlows) return reasoned(offered.why, () => blowsAfter(at, seat, offered));
    const isBlow = step.kind !== 'contest' || step.sides[seat]?.declaring?.purpose === 'cut';
    const { why, declares } = offered;
    return reasoned(
      (figures, foe, point) => why(figures, foe, point, declares?.tactics),
      () => (isBlow ? blowOf(at, seat, offered) : {}),
    );
  }

  if (valued.isReroll) {
    const { why } = fromItsWording(option);
    const isCompared = step.kind === 'contest' && step.band;
    return reasoned(
      isCompared
        ? (figures) =>
            `You then have the better of it ${percent(figures.wins)} of the time, before any reroll of the other's.`
        : why,
      () => (isCompared ? {} : { chance: learns }),
    );
  }
  const points = pointsAt(at, seat);
  const left = count(points - pays, game.point, pointsStat(game)?.label);
  if (!offered && step.kind === 'contest')
    return reasoned(
      (figures) => `You win the contested roll ${percent(figures.wins)} of the time, with ${left} left.`,
    );
  if (short !== undefined && !pays)
    return reasoned(() => `${capitalised(option.leadsTo)}. You keep ${left}.`);
  if (!short) return reasoned(fromItsWording(option).why, () => ({ chance: valued.hits ?? 0 }));
  const easing = step.kind === 'wound-check' && toLessen(step, short);
  const eases = easing ? ` One lessens the wound ${percent(extraDice(1).atLeast(easing))} of the time.` : '';
  const [one, all] = [extraDice(1).atLeast(short), extraDice(points).atLeast(short)];
  return reasoned(
    () =>
      `One die is enough ${percent(one)} of the time${points > 1 ? `, and all ${points} are enough ${percent(all)} of the time` : ''}.${eases}`,
    () => ({ chance: one, withExtraDice: all }),
  );
}

/** Short of passing a Wound Check, how much more would make it cost less. */
function toLessen({ taken }: WoundCheck, short: number): number | undefined {
  const atStake = taken(short);
  return atStake > 1 ? range(1, short).find((more) => taken(short - more) < atStake) : undefined;
}
