import { range } from '../common/lists.ts';
import { capitalised, count, percent } from '../common/words.ts';
import { distributionOf } from '../dice/distribution.ts';
import type { Option } from '../game/prompt.ts';
import { diceOf, EXTRA_DIE, tnOf } from '../game/roll.ts';
import type { Seat } from '../game/seat.ts';
import { pointsKey, pointsStat, statOf } from '../game/sheet.ts';
import type { Step, WoundCheck } from '../game/step.ts';
import type { Figures, Reason } from '../game/wording.ts';
import type { Position } from '../solve/matchup.ts';
import type { Evaluated, Solver } from '../solve/solver.ts';
import { withExtraDice } from '../solve/steps/extra-dice.ts';
import { chanceOf, turnsFrom } from './ladder.ts';

const NO_FIGURES: Figures = {
  chance: 0,
  withExtraDice: 0,
  foeChance: 0,
  damage: 0,
  raises: 0,
  wins: 0,
  callTn: 0,
  foeCalls: 0,
};

/** A reason, and the numbers that it is to be made from. */
export interface Reasoned {
  readonly figures: Figures;
  readonly why: Reason;
}

export function plainly(reason: string): Reasoned {
  return { figures: NO_FIGURES, why: () => reason };
}

export function fromItsWording({ leadsTo }: Option): Reasoned {
  return plainly(`${capitalised(leadsTo)}.`);
}

export function reasonFor(
  solver: Solver,
  position: Position,
  step: Step,
  seat: Seat,
  valued: Evaluated,
  option: Option,
): Reasoned {
  const { rules } = solver.matchup;
  const { game } = rules;
  const { offered, short, wins = 0 } = valued;
  const points = statOf(position.sheets[seat], pointsKey(game));
  if (offered?.why) {
    const { own, foe, damage } = offered.rolls?.() ?? {};
    const totals = own?.extraDice && withExtraDice(distributionOf(diceOf(own.roll, game.tenDice)), points);
    const opening =
      step.kind === 'choose' &&
      offered.meets?.goFirst !== undefined &&
      step.choices.find(({ id }) => id === offered.id);
    const call = opening
      ? turnsFrom(solver, position, opening.next(false)).find(({ best }) => best === 'strike')
      : undefined;
    const figures = {
      chance: chanceOf(rules, own),
      withExtraDice: totals?.atLeast(tnOf(own?.target, own?.raises)) ?? 0,
      foeChance: chanceOf(rules, foe),
      damage:
        damage && position.terms !== 'touch' ? distributionOf(diceOf(damage.roll, game.tenDice)).mean : 0,
      raises: offered.declares?.raises ?? 0,
      wins,
      callTn: call?.tn ?? 0,
      foeCalls: Number(call?.seat !== seat),
    };
    return { figures, why: offered.why };
  }

  const left = count(points - (option.costsPoint ? 1 : 0), game.point, pointsStat(game)?.label);
  if (!offered && step.kind === 'contest') {
    return {
      figures: { ...NO_FIGURES, wins },
      why: (figures) => `You win the contest ${percent(figures.wins)} of the time, with ${left} left.`,
    };
  }
  if (short === undefined) return fromItsWording(option);
  if (!option.costsPoint) return plainly(`${capitalised(option.leadsTo)}. You keep ${left}.`);
  if (!short) return fromItsWording(option);
  const die = distributionOf(EXTRA_DIE);
  const easing = step.kind === 'wound-check' && toLessen(step, short);
  const eases = easing ? ` One lessens the wound ${percent(die.atLeast(easing))} of the time.` : '';
  return {
    figures: {
      ...NO_FIGURES,
      chance: die.atLeast(short),
      withExtraDice: withExtraDice(die, points - 1).atLeast(short),
    },
    why: ({ chance, withExtraDice }) =>
      `One die is enough ${percent(chance)} of the time${points > 1 ? `, and all ${points} ${percent(withExtraDice)}` : ''}.${eases}`,
  };
}

/** Short of passing a Wound Check, how much more would make it cost less. */
function toLessen({ taken }: WoundCheck, short: number): number | undefined {
  const atStake = taken(short);
  return atStake > 1 ? range(1, short).find((more) => taken(short - more) < atStake) : undefined;
}
