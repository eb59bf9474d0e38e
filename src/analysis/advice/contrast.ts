import { capitalised, percent } from '../../common/words.ts';
import type { ReasonFigures } from '../../game/wording.ts';
import { TIE } from '../../solve/odds.ts';
import type { Chances } from '../chances.ts';

/** An option, as far as it takes to set it beside another. */
export interface ComparedOption extends Chances {
  readonly id: string;
  readonly label: string;
  readonly figures: ReasonFigures;
}

/** Scores that are closer than this round to no difference. */
export const SAME = 0.0005;
/** So small a lead needs no account of it. */
const CLOSE = 0.005;
/** A figure must move at least this much to be named. */
const TELLING = 0.015;

/** How two options differ, said beside `own`. What is named always speaks for the better of the two. */
export function contrast(own: ComparedOption, rival: ComparedOption, foe: string, point: string): string {
  const lead = own.score - rival.score;
  if (Math.abs(lead) < SAME)
    return `"${rival.label}" is ${Math.abs(lead) > TIE ? 'all but the same' : 'as good'}.`;
  const [better, worse] = lead > 0 ? [own, rival] : [rival, own];
  const decider = whyBetter(better, worse, foe, point);
  const margin = `${decider ? '' : 'only '}${(100 * Math.abs(lead)).toFixed(1)}%`;
  return lead > 0
    ? `This choice beats "${rival.label}" by ${margin}${decider ? `, because ${decider}` : ''}.`
    : `"${rival.label}" is better by ${margin}${decider ? `, because then ${decider}` : ''}.`;
}

/** What can follow "because", unless the lead is too small to need an account. */
export function whyBetter(
  better: ComparedOption,
  worse: ComparedOption,
  foe: string,
  point: string,
): string | null {
  const lead = better.score - worse.score;
  if (lead < SAME) return null;
  return whatDecides(better, worse, foe, point)?.because ?? (lead < CLOSE ? null : inTheEnd(better, worse));
}

/** A few words on what most sets `own` apart from its rival. */
export function inALine(own: ComparedOption, rival: ComparedOption, foe: string, point: string): string {
  const lead = own.score - rival.score;
  if (Math.abs(lead) < SAME) return 'The odds are the same either way.';
  const { won, lost } =
    (lead > 0 ? whatDecides(own, rival, foe, point) : whatDecides(rival, own, foe, point)) ?? {};
  const line = lead > 0 ? won : lost;
  if (line) return `${capitalised(line)}.`;
  if (Math.abs(lead) < CLOSE) return 'It is very close.';
  const [verb, key] = mostApart(own, rival);
  const places = Number(percent(own[key]) === percent(rival[key]));
  return `You ${verb} ${percent(own[key], places)}, not ${percent(rival[key], places)}.`;
}

/** One thing that speaks for the better option: in full, and in brief from the side of each. */
interface Factor {
  readonly weight: number;
  readonly because: string;
  readonly won: string;
  readonly lost: string;
}

/** Of the figures that favour the better option, the one that should move a score most. */
function whatDecides(
  better: ComparedOption,
  worse: ComparedOption,
  foe: string,
  point: string,
): Factor | null {
  const withAllDice = ({ figures }: ComparedOption): ReasonFigures => ({
    ...figures,
    chance: Math.max(figures.chance, figures.withExtraDice),
  });
  const [x, y] = [withAllDice(better), withAllDice(worse)];
  const often = (weight: number, what: string, key: 'chance' | 'foeChance' | 'wins'): Factor => {
    const [one, two] = [percent(x[key]), percent(y[key])];
    const because = `${what} ${one} of the time, not ${two}`;
    return { weight, because, won: `${what} ${one}, not ${two}`, lost: `${what} ${two}, not ${one}` };
  };
  const about = (weight: number, what: string, key: 'damage' | 'foeDamage'): Factor => {
    const [one, two] = [Math.round(x[key]), Math.round(y[key])];
    const because = `${what} does about ${one} damage, not ${two}`;
    return {
      // A point or two of damage is no account of a wide lead.
      weight: weight < 2 * (better.score - worse.score) ? 0 : weight,
      because,
      won: `${what} does ${one} damage, not ${two}`,
      lost: `${what} does ${two} damage, not ${one}`,
    };
  };
  const said = (weight: number, because: string, won: string, lost: string): Factor => ({
    weight,
    because,
    won,
    lost,
  });
  const gain = (more: number, less: number): number =>
    less && Math.round(more) > Math.round(less) ? (more - less) / less : 0;
  const helped = Math.max(x.helped, y.helped) > 0.5 ? `with any ${point} left, ` : '';
  const adding = x.chance > better.figures.chance + TELLING ? `with every ${point} added, ` : helped;
  const ownRoll = (how: string): Factor =>
    often(
      x.chance - y.chance,
      `${how}${x.foeTn || x.damage ? 'you can hit' : 'your roll can succeed'}`,
      'chance',
    );
  const lesson = x.lesson - y.lesson;
  const most = [
    said(
      x.first > 0.5 && y.first < 0.5 ? (x.first - y.first) * x.chance * y.foeChance : 0,
      `the first cut is yours, not ${foe}'s`,
      'you cut first',
      `${foe} cuts first`,
    ),
    {
      ...ownRoll(adding),
      // One who keeps the roll as it is adds no dice.
      lost: ownRoll(y.chance > 0 ? adding : '').lost,
    },
    often(y.foeChance - x.foeChance, `${helped}${foe} can hit`, 'foeChance'),
    about(gain(x.damage, y.damage) * (x.chance || 1), 'a hit', 'damage'),
    about(gain(y.foeDamage, x.foeDamage) * y.foeChance, `${foe}'s hit`, 'foeDamage'),
    often(x.wins - y.wins, 'you win the contested roll', 'wins'),
    said(
      lesson >= 2 * SAME ? TELLING + lesson : 0,
      'you can expect to learn more that matters',
      'you learn more on average',
      'you learn less on average',
    ),
    said(
      (y.pays - x.pays) * TELLING,
      `you keep a ${point}, which has a better use, in this round or a later one`,
      `you keep a ${point} for later`,
      `that ${point} is worth more later`,
    ),
    said(
      (y.uses - x.uses) * TELLING,
      'you keep a use that is worth more later',
      'you keep a use for later',
      'that use is worth more later',
    ),
  ].reduce((best, next) => (next.weight > best.weight ? next : best));
  return most.weight >= TELLING ? most : null;
}

/** Losing, unless draws make winning much the greater difference, or the better of the two loses more often. */
function mostApart(one: ComparedOption, two: ComparedOption): [verb: string, key: 'win' | 'loss'] {
  const lead = Math.sign(one.score - two.score);
  return lead * (one.win - two.win) > 2 * lead * (two.loss - one.loss) ? ['win', 'win'] : ['lose', 'loss'];
}

function inTheEnd(better: ComparedOption, worse: ComparedOption): string {
  const [verb, key] = mostApart(better, worse);
  return `in the end you ${verb} ${percent(better[key], 1)} of the time, not ${percent(worse[key], 1)}`;
}
