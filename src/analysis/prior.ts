import { range, sum } from '../common/lists.ts';
import { type Random, seededRandom } from '../dice/random.ts';
import type { RuleSet } from '../game/rule-set.ts';
import { other, type Seat } from '../game/seat.ts';
import { pointsKey, type Sheet, type Stat, statOf } from '../game/sheet.ts';
import type { View } from '../referee/view.ts';

type Hidden = Extract<Stat['kind'], 'trait' | 'skill' | 'rank'>;
type Calibre = Record<Hidden, number>;

/** An unknown duelist is equally likely to be any of these, with each number scattered about its centre. */
const CALIBRES: readonly Calibre[] = [
  { trait: 2.2, skill: 1.5, rank: 1 },
  { trait: 2.7, skill: 2.7, rank: 2 },
  { trait: 3.2, skill: 3.8, rank: 3 },
  { trait: 3.8, skill: 5, rank: 4 },
];
const SCATTER: Calibre = { trait: 0.7, skill: 1.2, rank: 0.6 };

/** Sheets drawn for each one that is kept. Keeping evenly spaced ones, from weakest to strongest, steadies the average. */
const DRAWN_PER_GUESS = 10;
/** Long before the scatter is this many times wider, every rank is as likely as any other. */
const WIDEST = 1024;

/** Sheets that the other duelist might have, going only by what this seat's view holds. */
export function guessSheets(rules: RuleSet, view: View, seat: Seat, wanted: number): Sheet[] {
  const knows = view.duelists[seat].inside?.knows ?? {};
  const stats = rules.game.stats.filter((stat): stat is Stat & { kind: Hidden } => stat.kind in SCATTER);
  const random = seededRandom(hash(JSON.stringify(knows)));
  const known = stats.filter(({ key }) => key in knows);
  const likelihoods = CALIBRES.map((calibre) =>
    known.reduce(
      (all, stat) => all * (weights(stat, calibre, 1)[Number(knows[stat.key]) - stat.min] ?? 1),
      1,
    ),
  );

  const fits: Sheet[] = [];
  const most = wanted * DRAWN_PER_GUESS;
  // What has been seen may be far out in the tails, so the scatter widens until enough sheets fit.
  for (let width = 1; fits.length < wanted && width <= WIDEST; width *= 2) {
    const tables = CALIBRES.map((calibre) => stats.map((stat) => weights(stat, calibre, width)));
    for (let drawn = 0; drawn < 3 * most && fits.length < most; drawn++) {
      const table = tables[pick(likelihoods, random)] ?? [];
      const guess: Record<string, unknown> = {};
      for (const [index, { key, min }] of stats.entries())
        guess[key] = min + pick(table[index] ?? [], random);
      const { sheet, bearsWounds, hadPoints } = asSeen(rules, view, other(seat), Object.assign(guess, knows));
      // A ruling can hand out points that no sheet would have had, so in the end those are not held against a guess.
      if (bearsWounds && (hadPoints || width > 16)) fits.push(sheet);
    }
  }
  if (!fits.length) {
    // Something that is never guessed is at work, such as a henchman's frailty. These ranks bear any wounds that can be borne.
    const highest = Object.fromEntries(stats.map(({ key, max }) => [key, max]));
    return [asSeen(rules, view, other(seat), { ...highest, ...knows }).sheet];
  }
  const ranked = fits
    .map((sheet) => ({ sheet, strength: sum(stats.map(({ key }) => statOf(sheet, key))) }))
    .sort((x, y) => x.strength - y.strength);
  return range(1, wanted).flatMap(
    (index) => ranked[Math.floor(((index - 0.5) * fits.length) / wanted)]?.sheet ?? [],
  );
}

/** A guessed sheet with the wounds and spending that the duel has shown, and whether it could have got there. */
function asSeen(
  rules: RuleSet,
  view: View,
  seat: Seat,
  guess: Record<string, unknown>,
): { sheet: Sheet; bearsWounds: boolean; hadPoints: boolean } {
  const { fullName, worn, wounds, spentOpenly, condition } = view.duelists[seat];
  const { sheet: rested } = rules.game.complete({
    name: fullName,
    armor: worn ?? undefined,
    ...guess,
    ...wounds,
  });
  const key = pointsKey(rules.game);
  const left =
    statOf(rested, key) -
    (key in guess ? 0 : spentOpenly) -
    (rules.paidInSecret?.(view.phase, seat, rested) ?? 0);
  const { fights, label = '' } = rules.condition(rested);
  return {
    sheet: Object.assign(rested, { [key]: Math.max(0, left) }),
    bearsWounds: condition === null ? fights : condition === label,
    hadPoints: left >= 0,
  };
}

/** The chance of each value of a stat, from its lowest up. */
function weights({ kind, min, max }: Stat & { kind: Hidden }, calibre: Calibre, width: number): number[] {
  const centre = Math.min(calibre[kind], max);
  const raw = range(min, max).map(
    (value) => Math.exp(-0.5 * ((value - centre) / (SCATTER[kind] * width)) ** 2) + 1e-12,
  );
  return raw.map((weight) => weight / sum(raw));
}

function pick(chances: readonly number[], random: Random): number {
  let left = random() * sum(chances);
  const index = chances.findIndex((chance) => {
    left -= chance;
    return left < 0;
  });
  return Math.max(0, index);
}

function hash(text: string): number {
  return [...text].reduce((all, letter) => (Math.imul(all, 31) + letter.charCodeAt(0)) | 0, 0);
}
