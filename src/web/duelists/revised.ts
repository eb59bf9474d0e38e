import { sum } from '../../common/lists.ts';
import type { RuleSet } from '../../game/rule-set.ts';
import { mostOn, pointsKey, type Sheet, statOf, usualPoints } from '../../game/sheet.ts';
import { trainingOn } from '../effects/listing.ts';
import { changed, type FormSheet } from './draft.ts';

// A form keeps only what was changed by hand, and works out the rest afresh, so that a step and its reverse cancel.

/** Schools that come to more than the Rank raise it. */
export function withRank(rules: RuleSet, draft: FormSheet): FormSheet {
  const sheet = { name: '', ...draft };
  if (!('rank' in draft) || !/\d/.test(`${draft.school}`)) return draft;
  const total = sum(trainingOn(rules, sheet).map(({ rank = 0 }) => rank));
  return { ...draft, rank: Math.max(statOf(sheet, 'rank'), Math.min(10, total)) };
}

/** A sheet with these changes, and what follows from them. Points follow their ranks, less any that were spent. */
export function revised(rules: RuleSet, original: Sheet, changes: FormSheet): Sheet {
  const { game } = rules;
  const draft = changed({ ...original }, changes);
  const ranked = { name: '', ...('school' in changes ? withRank(rules, draft) : draft) };
  const sheet = game.follow?.(original, ranked) ?? ranked;
  const key = pointsKey(game);
  if (key in changes) return sheet;
  const [had, was, is] = [statOf(original, key), usualPoints(game, original), usualPoints(game, sheet)];
  const points = had > was ? Math.max(had, is) : Math.max(0, is - (was - had));
  return { ...sheet, [key]: Math.min(points, mostOn(game, sheet, key)) };
}

/** These changes with some more, less any without which `resultOf` would come out the same. */
export function withMore(
  changes: FormSheet,
  more: FormSheet,
  resultOf: (changes: FormSheet) => object,
): FormSheet {
  return Object.keys(more).reduce<FormSheet>(
    (all, key) => {
      const { [key]: value, ...others } = all;
      const without = Reflect.get(resultOf(others), key);
      return JSON.stringify(without ?? null) === JSON.stringify(value ?? null) ? others : all;
    },
    { ...changes, ...more },
  );
}
