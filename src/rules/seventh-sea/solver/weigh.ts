import { memo } from '../../../common/memo.ts';
import { count, percent } from '../../../common/words.ts';
import type { Distribution } from '../../../dice/distribution.ts';
import { tnOf } from '../../../game/roll.ts';
import { other, type Pair, pair } from '../../../game/seat.ts';
import type { Odds } from '../../../solve/odds.ts';
import type { Position } from '../../../solve/solver.ts';
import { type Weighed, weighedPlainly } from '../../../solve/weighed.ts';
import { fromContest } from '../../ladder-odds.ts';
import { declarationsIn, spread, weighedAssessment, weighedBlow } from '../../weighing.ts';
import { DRAMA_DIE, dramaticWoundsFor, PERCEPTION_TN } from '../formulas.ts';
import type { SeventhSeaPhase, Strike, Wounding } from '../phases.ts';
import { type Swordsman, seventhSeaGame } from '../sheet.ts';
import type { Chances } from './chances.ts';
import { type Stopping, spendingOn, withDrama } from './drama.ts';
import type { Cut, Exchange } from './exchange.ts';
import type { Checked, Hurt } from './wounds.ts';

export type Here = Position<Swordsman, SeventhSeaPhase>;

export function hurtOf(sheets: Pair<Swordsman>): Pair<Hurt> {
  return pair((seat) => ({ flesh: sheets[seat]['flesh-wounds'], dramatic: sheets[seat]['dramatic-wounds'] }));
}

export function diceOf(sheets: Pair<Swordsman>): Pair<number> {
  return pair((seat) => sheets[seat]['drama-dice']);
}

/** Stopping against spending, for a roll that has fallen short. */
export function weighDrama(
  { seat, sheets, attempt }: Here,
  tn: number,
  stop: Stopping,
  ifShort: string,
): Weighed[] {
  const dice = sheets[seat]['drama-dice'];
  const short = Math.max(0, tn - (attempt?.total ?? 0));
  const stopping = weighedPlainly(
    'stop',
    stop(short, dice),
    `${short ? ifShort : 'It has succeeded'}, and you keep ${count(dice, 'Drama Die', 'Drama Dice')}.`,
  );
  if (!dice) return [stopping];
  const die = spread(DRAMA_DIE, seventhSeaGame);
  const why = ([one = 0, all = 0]: readonly number[]): string =>
    `One die is enough ${percent(one)} of the time${dice > 1 ? `, and all ${dice} ${percent(all)}` : ''}.`;
  const odds = spendingOn(seat, dice, short, stop)[short] ?? stopping.odds;
  return [
    stopping,
    { id: 'spend', odds, figures: [die.atLeast(short), withDrama(die, dice - 1).atLeast(short)], why },
  ];
}

export function weighPerception(chances: Chances, exchange: Exchange, position: Here): Weighed[] {
  const { seat, sheets, attempt } = position;
  const dramatic = pair((each) => sheets[each]['dramatic-wounds']);
  const dice = diceOf(sheets);
  const rolls = pair((each) => chances.side(each, dramatic[each]).perception);
  if (attempt?.total == null) {
    const odds = fromContest(exchange.climb(), chances.keener(hurtOf(sheets)), dice);
    return declarationsIn(position).map(({ id, raises }) =>
      weighedAssessment(id, odds, rolls[seat].atLeast(tnOf({ base: PERCEPTION_TN }, raises)), raises),
    );
  }
  const weighed = (id: string, total: Distribution, spent: number): Weighed => {
    const foes = position.foeTotal == null ? rolls[other(seat)] : NOTHING.shifted(position.foeTotal);
    const totals = pair((each) => (each === seat ? total : foes));
    const chanceOfA = totals.a.beats(totals.b, chances.onTie);
    return {
      id,
      odds: fromContest(exchange.climb(), chanceOfA, { ...dice, [seat]: dice[seat] - spent }),
      figures: [seat === 'a' ? chanceOfA : 1 - chanceOfA],
      why: ([chance = 0]) =>
        `You choose who goes first ${percent(chance)} of the time, with ${count(dice[seat] - spent, 'Drama Die', 'Drama Dice')} left.`,
    };
  };
  const now = NOTHING.shifted(attempt.total);
  return [weighed('stop', now, 0), ...(dice[seat] ? [weighed('spend', withDrama(now, 1), 1)] : [])];
}

const NOTHING = spread({ id: 'nothing', sources: [], explodes: null }, seventhSeaGame);

function cutOf({ striker, focuses, earlierRaises }: Strike): Cut {
  return { striker, focuses, bought: focuses + (earlierRaises ?? 0) };
}

export function weighStrike(chances: Chances, exchange: Exchange, position: Here, phase: Strike): Weighed[] {
  const { seat, sheets, attempt } = position;
  const [cut, dice, replying] = [cutOf(phase), diceOf(sheets), phase.earlierRaises !== null];
  const foeDice = dice[other(seat)];
  if (!attempt) {
    return declarationsIn(position).map(({ id, raises }) => {
      const odds = replying
        ? exchange.replyWith(cut, null, raises, dice[seat], foeDice)
        : exchange.first(cut, raises, dice);
      const weighed = weighedBlow(
        id,
        odds,
        exchange.hits(cut, replying, 0)[raises] ?? 0,
        chances.side(seat, sheets[seat]['dramatic-wounds']).damage(cut.bought + raises),
      );
      if (!dice[seat]) return weighed;
      const why = ([helped = 0, ...alone]: readonly number[]): string =>
        `${weighed.why(alone).slice(0, -1)}, or ${percent(helped)} of the time with all your Drama Dice.`;
      return {
        ...weighed,
        figures: [exchange.hits(cut, replying, dice[seat])[raises] ?? 0, ...weighed.figures],
        why,
      };
    });
  }
  const { raises } = attempt;
  const [hit, miss] = replying
    ? [
        (): Odds => exchange.replyHit(seat, null, cut.bought + raises, foeDice),
        (): Odds => exchange.replyMiss(seat, null),
      ]
    : [exchange.firstHit(cut, raises, foeDice), exchange.firstMiss(cut, raises, foeDice)];
  const tn = tnOf({ base: chances.strikeTn(seat, phase.focuses, replying) }, raises);
  return weighDrama(position, tn, (short, left) => (short ? miss(left) : hit(left)), 'You miss');
}

export function weighWoundCheck(position: Here, checked: Checked): Weighed[] {
  const flesh = position.sheets[position.seat]['flesh-wounds'];
  const failed = memo((taken: number) => taken, checked.failed);
  const passed = memo(
    (dice: number) => dice,
    (dice) => checked.passed(flesh, dice),
  );
  const stop: Stopping = (short, dice) => (short ? failed(dramaticWoundsFor(short)) : passed(dice));
  return weighDrama(position, flesh, stop, 'You are wounded, but the Flesh Wounds clear');
}

export function checkedInExchange(
  exchange: Exchange,
  { seat, sheets }: Here,
  { ifScratched }: Wounding,
): Checked {
  const hurt = hurtOf(sheets);
  if (ifScratched.name !== 'strike') return exchange.unanswered(seat, hurt);
  return exchange.answered(cutOf(ifScratched), sheets[other(seat)]['drama-dice'], hurt[seat]);
}
