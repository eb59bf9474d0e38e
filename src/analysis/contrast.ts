import { percent } from '../common/words.ts';
import type { Figures } from '../game/wording.ts';
import { TIE } from '../solve/odds.ts';
import type { Chances } from './chances.ts';

/** An option, as far as it takes to set it beside another. */
export interface Compared extends Chances {
  readonly label: string;
  readonly figures: Figures;
}

/** Scores that are closer than this round to no difference. */
export const SAME = 0.0005;
/** So small a lead needs no account of it. */
const CLOSE = 0.005;
/** A figure must move at least this much to be named. */
const TELLING = 0.015;

/** How two options differ, said beside `own`. What is named always speaks for the better of the two. */
export function contrast(own: Compared, rival: Compared, foe: string, point: string): string {
  const lead = own.score - rival.score;
  if (Math.abs(lead) < SAME)
    return `"${rival.label}" is ${Math.abs(lead) > TIE ? 'all but the same' : 'as good'}.`;
  const [better, worse] = lead > 0 ? [own, rival] : [rival, own];
  const decider = whyBetter(better, worse, foe, point);
  const margin = `${decider ? '' : 'only '}${(100 * Math.abs(lead)).toFixed(1)} percentage points`;
  return lead > 0
    ? `This choice beats "${rival.label}" by ${margin}${decider ? `, because ${decider}` : ''}.`
    : `"${rival.label}" is better by ${margin}${decider ? `, because then ${decider}` : ''}.`;
}

/** What can follow "because", unless the lead is too small to need an account. */
export function whyBetter(better: Compared, worse: Compared, foe: string, point: string): string | null {
  const lead = better.score - worse.score;
  if (lead < SAME) return null;
  return whatDecides(better, worse, foe, point) ?? (lead < CLOSE ? null : inTheEnd(better, worse));
}

/** Of the figures that favour the better option, the one that should move a score most. */
function whatDecides(better: Compared, worse: Compared, foe: string, point: string): string | null {
  const withAllDice = ({ figures }: Compared): Figures => ({
    ...figures,
    chance: Math.max(figures.chance, figures.withExtraDice),
  });
  const [x, y] = [withAllDice(better), withAllDice(worse)];
  const often = (one: number, two: number): string => `${percent(one)} of the time, not ${percent(two)}`;
  const about = (one: number, two: number): string =>
    `about ${Math.round(one)} damage, not ${Math.round(two)}`;
  const gain = (more: number, less: number): number =>
    less && Math.round(more) > Math.round(less) ? (more - less) / less : 0;
  const lesson = x.lesson - y.lesson;
  const factors: [weight: number, words: string][] = [
    [
      x.first > 0.5 && y.first < 0.5 ? (x.first - y.first) * x.chance * y.foeChance : 0,
      `the first cut is yours, not ${foe}'s`,
    ],
    [
      x.chance - y.chance,
      `${x.foeTn ? 'you can hit' : 'your roll can succeed'} ${often(x.chance, y.chance)}`,
    ],
    [y.foeChance - x.foeChance, `${foe} can hit ${often(x.foeChance, y.foeChance)}`],
    [gain(x.damage, y.damage) * (x.chance || 1), `a hit does ${about(x.damage, y.damage)}`],
    [gain(y.foeDamage, x.foeDamage) * y.foeChance, `${foe}'s hit does ${about(x.foeDamage, y.foeDamage)}`],
    [x.wins - y.wins, `you have the better of the contest ${often(x.wins, y.wins)}`],
    [lesson >= 2 * SAME ? TELLING + lesson : 0, 'you can expect to learn more that matters'],
    [
      (y.pays - x.pays) * TELLING,
      `you keep a ${point}, which has a better use, in this round or a later one`,
    ],
    [(y.uses - x.uses) * TELLING, 'you keep a use that is worth more later'],
  ];
  const [weight, words] = factors.reduce((most, next) => (next[0] > most[0] ? next : most));
  return weight >= TELLING ? words : null;
}

function inTheEnd(better: Compared, worse: Compared): string {
  const inAll = (verb: string, key: 'win' | 'loss'): string =>
    `in the end you ${verb} ${percent(better[key], 1)} of the time, not ${percent(worse[key], 1)}`;
  return better.win - worse.win >= worse.loss - better.loss ? inAll('win', 'win') : inAll('lose', 'loss');
}
