import { sum } from '../../common/lists.ts';
import { Refusal } from '../../common/refusal.ts';
import { listed, quoted, slug } from '../../common/words.ts';
import { listedAs } from '../../game/effects/catalogue.ts';
import type { XpPrice } from '../../game/experience.ts';
import type { RuleSet } from '../../game/rule-set.ts';
import { type Sheet, statOf } from '../../game/sheet.ts';
import { type Rank, rankOn, wholeRanksOf, withRankMoved } from './ranks.ts';

// What experience points can buy.

export interface Purchase {
  readonly label: string;
  readonly xp: number;
  /** The sheet with it. */
  readonly sheet: Sheet;
}

/** One thing to get better at. It gives so many steps of that as one purchase, unless they cannot be had. */
export type Improvement = (sheet: Sheet, steps: number) => Purchase | null;

/** A rule set's prices, with those that a table has changed. */
export function pricesOf(
  { id, experience }: RuleSet,
  changed: Readonly<Record<string, number>> = {},
): XpPrice[] {
  const own = new Map(Object.entries(changed).map(([name, xp]) => [slug(name), xp]));
  const ids = experience.prices.map((price) => price.id);
  const stray = [...own.keys()].find((name) => !ids.includes(name));
  if (stray !== undefined)
    throw new Refusal('bad-setup', `${id} has no price for ${quoted(stray)}. It has ${listed(ids)}.`);
  return experience.prices.map((price) =>
    own.has(price.id) ? { ...price, xp: own.get(price.id) ?? 0, fromMemory: false } : price,
  );
}

export function priceNamed(prices: readonly XpPrice[], ...ids: (string | undefined)[]): XpPrice {
  return ids.flatMap((id) => prices.find((price) => price.id === id) ?? [])[0] as XpPrice;
}

/** Ranks come first, since a lesson may need them. */
export function coursesOf(
  rules: RuleSet,
  options: readonly string[],
  prices: readonly XpPrice[],
): Improvement[] {
  const lessons = (rules.experience.lessons ?? []).map(
    (lesson): Improvement =>
      (sheet, steps) => {
        const after = steps === 1 && lesson.learned(sheet);
        return after ? { label: lesson.label, xp: priceNamed(prices, lesson.price).xp, sheet: after } : null;
      },
  );
  return [
    ...wholeRanksOf(rules, options).map((rank) => raising(rules, rank, prices)),
    ...lessons,
    ...prices.filter(({ isAdvantage }) => isAdvantage).map((price) => gaining(rules, price)),
  ];
}

function raising({ game, experience }: RuleSet, rank: Rank, prices: readonly XpPrice[]): Improvement {
  const [key] = rank.keys;
  const { xp: each, upTo = 0 } = priceNamed(prices, key, game.stats.find((stat) => stat.key === key)?.kind);
  return (before, steps) => {
    const [from, to] = [rankOn(before, rank), rankOn(before, rank) + steps];
    if (to > upTo) return null;
    let [sheet, xp] = [before, 0];
    for (let next = from + 1; next <= to; next++) {
      if (experience.mayRaise?.(sheet, key ?? '') === false) return null;
      xp += each * next * sum(rank.keys.map((trait) => Number(statOf(sheet, trait) < next)));
      sheet = withRankMoved(game, sheet, rank, 1) ?? sheet;
    }
    return { label: `${rank.label} ${from} → ${to}`, xp, sheet };
  };
}

function gaining({ catalogue }: RuleSet, { label: name, xp }: XpPrice): Improvement {
  const { entry } = listedAs(catalogue, name);
  return (sheet, steps) => {
    const { advantages = [] } = sheet;
    const others = advantages.filter((written) => listedAs(catalogue, written).entry !== entry);
    const had = advantages.find((written) => !others.includes(written));
    const level = steps + (had ? listedAs(catalogue, had).level : 0);
    const label = entry?.levels ? `${name} ${level}` : name;
    return level > (entry?.levels ?? 1)
      ? null
      : { label, xp: xp * steps, sheet: { ...sheet, advantages: [...others, label] } };
  };
}
