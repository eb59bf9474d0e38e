import { range, sum } from '../../common/lists.ts';
import { seededRandom } from '../../dice/random.ts';
import type { FactValue } from '../../game/facts.ts';
import type { RuleSet } from '../../game/rule-set.ts';
import { mostOn, pointsKey, type Sheet, type Stat, statOf } from '../../game/sheet.ts';

type Hidden = Extract<Stat['kind'], 'trait' | 'skill' | 'rank'>;
type Calibre = Record<Hidden | 'share', number>;

/** What an unknown duelist may be, with each number scattered about its centre. */
const CALIBRES: readonly Calibre[] = [
  { trait: 1.5, skill: 0.5, rank: 1, share: 2 },
  { trait: 2.2, skill: 1.5, rank: 1, share: 10 },
  { trait: 2.7, skill: 2.7, rank: 2, share: 10 },
  { trait: 3.2, skill: 3.8, rank: 3, share: 10 },
  { trait: 3.8, skill: 5, rank: 4, share: 8 },
  { trait: 4.6, skill: 6, rank: 5, share: 4 },
  { trait: 5.6, skill: 7, rank: 6, share: 2 },
  { trait: 6.8, skill: 8, rank: 7, share: 2 },
  { trait: 8, skill: 9, rank: 8, share: 1 },
  { trait: 9.3, skill: 9.5, rank: 10, share: 1 },
];
/** The other half of opponents are peers: a little weaker than oneself, as strong, or a little stronger. */
const PEERS = [
  { lead: -0.5, share: 15 },
  { lead: 0, share: 20 },
  { lead: 0.5, share: 15 },
];
const SCATTER: Record<Hidden, number> = { trait: 0.85, skill: 1.2, rank: 0.6 };
/** How often a number has nothing to do with the rest. */
const STRAY = 0.02;
/** How a duelist's points compare with what rest would give: so many times as many, and so many more. */
const POINTS = [
  { times: 1, more: 0, share: 80 },
  { times: 1, more: -1, share: 8 },
  { times: 1, more: 1, share: 5 },
  { times: 2, more: 2, share: 2 },
];

const DRAWN = 240;

/** A sheet that an opponent may have brought. `luck` settles which of several stands for them. */
export interface SampledSheet {
  readonly sheet: Sheet;
  readonly luck: number;
}

/**
 * Sheets with what is `known` on them, weakest first. The dice are the same every time, so that a new fact changes
 * few of the rest. `width` multiplies the scatter.
 */
export function drawSheets(
  rules: RuleSet,
  options: readonly string[],
  own: Sheet,
  known: Readonly<Record<string, FactValue | undefined>>,
  width: number,
): SampledSheet[] {
  const { game } = rules;
  const random = seededRandom(width);
  const stats = game.stats.filter((stat): stat is Stat & { kind: Hidden } => stat.kind in SCATTER);
  const used = stats.filter(({ key }) => rules.uses(options).includes(key));
  const ownMean = (kind: Hidden): number => {
    const values = used.filter((stat) => stat.kind === kind).map(({ key }) => statOf(own, key));
    return sum(values) / values.length;
  };
  const peers = PEERS.map(({ lead, share }) => ({
    trait: ownMean('trait') + lead,
    skill: ownMean('skill') + lead,
    rank: ownMean('rank') + lead,
    share,
  }));
  const calibres = [...CALIBRES, ...peers];
  const tables = calibres.map((calibre) => stats.map((stat) => chancesOf(stat, calibre, width)));
  const likelihoods = calibres.map(({ share }, calibre) =>
    stats.reduce(
      (all, { key, min }, stat) => all * (tables[calibre]?.[stat]?.[Number(known[key]) - min] ?? 1),
      share,
    ),
  );
  const points = pointsKey(game);
  const drawn = range(1, DRAWN).map((index) => {
    const table = tables[pick(likelihoods, (index - 0.5) / DRAWN)] ?? [];
    const written: Record<string, unknown> = {};
    for (const [stat, { key, min }] of stats.entries())
      written[key] = min + pick(table[stat] ?? [], random());
    const { sheet } = game.complete(Object.assign(written, known, { name: '', [points]: undefined }));
    const { times = 1, more = 0 } =
      POINTS[
        pick(
          POINTS.map(({ share }) => share),
          random(),
        )
      ] ?? {};
    const brought =
      known[points] ??
      Math.max(0, Math.min(mostOn(game, sheet, points), times * statOf(sheet, points) + more));
    const strength = sum(used.map(({ key }) => statOf(sheet, key)));
    return { sheet: Object.assign(sheet, { [points]: brought }), luck: -Math.log(1 - random()), strength };
  });
  return drawn.sort((x, y) => x.strength - y.strength);
}

/** The chance of each value of a stat, from its lowest up. */
function chancesOf({ kind, min, max }: Stat & { kind: Hidden }, calibre: Calibre, width: number): number[] {
  const centre = Math.min(calibre[kind], max);
  const bell = range(min, max).map((value) =>
    Math.exp(-0.5 * ((value - centre) / (SCATTER[kind] * width)) ** 2),
  );
  return bell.map((weight) => ((1 - STRAY) * weight) / sum(bell) + STRAY / bell.length);
}

function pick(chances: readonly number[], share: number): number {
  let left = share * sum(chances);
  const index = chances.findIndex((chance) => {
    left -= chance;
    return left < 0;
  });
  return Math.max(0, index);
}
