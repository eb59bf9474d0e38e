import { Refusal } from '../../common/refusal.ts';
import { listed, quoted, slug } from '../../common/words.ts';
import type { RuleSet } from '../../game/rule-set.ts';
import { type Game, type Sheet, statOf, withStat } from '../../game/sheet.ts';

/** A Trait, a skill, or a ring of Traits that count only together. */
export interface Rank {
  readonly key: string;
  readonly label: string;
  readonly keys: readonly string[];
  readonly min: number;
  readonly max: number;
}

/** Those that a duel under these options reads, with the rings last. */
export function ranksOf(rules: RuleSet, options: readonly string[]): Rank[] {
  const used = rules.uses(options);
  const stats = rules.game.stats
    .filter(({ key, kind }) => (kind === 'trait' || kind === 'skill') && used.includes(key))
    // A sheet may have Void 0, but that is no samurai to offer anyone.
    .map(({ key, label, kind, min, max }) => ({
      key,
      label,
      keys: [key],
      min: kind === 'trait' ? 1 : min,
      max,
    }));
  const rings = (rules.game.rings ?? []).flatMap(({ label, keys }) =>
    stats
      .filter(({ key }) => key === keys[0])
      .map((first) => ({ ...first, key: keys.join('+'), label, keys })),
  );
  return [...stats, ...rings];
}

export function rankOn(sheet: Sheet, { keys }: Pick<Rank, 'keys'>): number {
  return Math.min(...keys.map((key) => statOf(sheet, key)));
}

/** The sheet with a rank one higher or one lower, unless that is past its limits. */
export function withRankMoved(game: Game, sheet: Sheet, rank: Rank, by: 1 | -1): Sheet | null {
  const now = rankOn(sheet, rank);
  if (by < 0 ? now <= rank.min : now >= rank.max) return null;
  const lowest = rank.keys.filter((key) => statOf(sheet, key) === now);
  return lowest.reduce((changed, key) => withStat(game, changed, key, now + by), sheet);
}

export function isHalfOfRing(all: readonly Rank[], rank: Rank): boolean {
  return all.some((ring) => ring !== rank && ring.keys.includes(rank.key));
}

/** The sheet with each ring's Traits as they count. */
export function withTraitsLevelled({ rings = [] }: Game, sheet: Sheet): Sheet {
  const lowest = rings.flatMap(({ keys }) => keys.map((key) => [key, rankOn(sheet, { keys })]));
  return { ...sheet, ...Object.fromEntries(lowest) };
}

/** Those that are worth moving by themselves. */
export function wholeRanksOf(rules: RuleSet, options: readonly string[]): Rank[] {
  const all = ranksOf(rules, options);
  return all.filter((rank) => !isHalfOfRing(all, rank));
}

/** All but those that are named. A ring goes by the first word of its label, or by either of its Traits. */
export function unlocked({ stats }: Game, ranks: readonly Rank[], locked: readonly string[]): Rank[] {
  const namesOf = ({ keys, label }: Rank): string[] => [...keys, slug(label.replace(/ \(.*/, ''))];
  const known = new Set([
    ...ranks.flatMap(namesOf),
    ...stats.flatMap(({ key, kind }) => (kind === 'trait' || kind === 'skill' ? key : [])),
  ]);
  const stray = locked.find((name) => !known.has(slug(name)));
  if (stray !== undefined)
    throw new Refusal('bad-setup', `${quoted(stray)} cannot be locked. Choose ${listed([...known], 'or')}.`);
  return ranks.filter((rank) => !locked.some((name) => namesOf(rank).includes(slug(name))));
}
