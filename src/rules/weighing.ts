import { range } from '../common/lists.ts';
import { memo } from '../common/memo.ts';
import { count, percent } from '../common/words.ts';
import { type Distribution, distributionOf } from '../dice/distribution.ts';
import type { Declaration } from '../game/prompt.ts';
import { diceOf, type Roll } from '../game/roll.ts';
import type { Game } from '../game/sheet.ts';
import type { Odds } from '../solve/odds.ts';
import type { Position } from '../solve/solver.ts';
import type { Weighed } from '../solve/weighed.ts';

export function spread(roll: Roll, { tenDice }: Pick<Game, 'tenDice'>): Distribution {
  return distributionOf(diceOf(roll, tenDice));
}

/** Every declaration, with those that spend less and raise less first. */
export const thriftiestFirst = memo(
  (mostRaises: number, hasPoint: boolean) => mostRaises * 2 + Number(hasPoint),
  (mostRaises, hasPoint): readonly Declaration[] =>
    (hasPoint ? [false, true] : [false]).flatMap((point) =>
      range(0, mostRaises).map((raises) => ({ raises, point })),
    ),
);

/** The prompt's options that declare Raises or a point, thriftiest first. */
export function declarationsIn({ prompt }: Position): (Declaration & { id: string })[] {
  const declared = prompt.options.flatMap(({ id, declares }) => (declares ? [{ id, ...declares }] : []));
  return declared.sort((x, y) => Number(x.point) - Number(y.point) || x.raises - y.raises);
}

export function weighedBlow(id: string, odds: Odds, hits: number, damage?: Distribution): Weighed {
  const why = ([chance = 0, mean]: readonly number[]): string =>
    `It hits ${percent(chance)} of the time${mean === undefined ? '' : `, for about ${Math.round(mean)} damage`}.`;
  return { id, odds, figures: damage ? [hits, damage.mean] : [hits], why };
}

/** Facts change no roll, so of equal odds the best assessment is the one that learns most on average. */
export function weighedAssessment(id: string, odds: Odds, succeeds: number, raises: number): Weighed {
  const why = ([chance = 0]: readonly number[]): string =>
    `It succeeds ${percent(chance)} of the time, for ${count(1 + raises, 'fact')}.`;
  return { id, odds, merit: succeeds * (1 + raises), figures: [succeeds], why };
}
