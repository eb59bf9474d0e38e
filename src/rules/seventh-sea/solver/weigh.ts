import type { Distribution } from '../../../dice/distribution.ts';
import { tnOf } from '../../../kernel/roll.ts';
import { other, type Pair, pair, type Seat } from '../../../kernel/seat.ts';
import { memo } from '../../../memo.ts';
import { either, type Odds } from '../../../odds/odds.ts';
import type { Position } from '../../../odds/solver.ts';
import { type Weighed, weighedPlainly } from '../../../odds/weighed.ts';
import { count, percent } from '../../../words.ts';
import { fromContest } from '../../ladder-odds.ts';
import { declarationsIn, spread, weighedAssessment, weighedBlow } from '../../weighing.ts';
import { defenceCost } from '../fight.ts';
import {
  attackTarget,
  DRAMA_DIE,
  defenceRoll,
  defenceTarget,
  dramaticWoundsFor,
  PERCEPTION_TN,
} from '../formulas.ts';
import type { Defence, Round, SeventhSeaPhase, Strike, Wounding } from '../phases.ts';
import { type Swordsman, seventhSeaGame } from '../sheet.ts';
import { type Stopping, spendingOn, withDrama } from './drama.ts';
import type { Cut, Exchange } from './exchange.ts';
import type { Sequels } from './sequels.ts';
import type { Checked, Hurt } from './wounds.ts';

export type Here = Position<Swordsman, SeventhSeaPhase>;

export function hurtOf(sheets: Pair<Swordsman>): Pair<Hurt> {
  return pair((seat) => ({ flesh: sheets[seat]['flesh-wounds'], dramatic: sheets[seat]['dramatic-wounds'] }));
}

export function diceOf(sheets: Pair<Swordsman>): Pair<number> {
  return pair((seat) => sheets[seat]['drama-dice']);
}

/** Stopping against spending, for a roll that has fallen short. */
function weighDrama({ seat, sheets, attempt }: Here, tn: number, stop: Stopping, ifShort: string): Weighed[] {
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

export function weighPerception(sequels: Sequels, exchange: Exchange, position: Here): Weighed[] {
  const { seat, sheets, attempt } = position;
  const dramatic = pair((each) => sheets[each]['dramatic-wounds']);
  const dice = diceOf(sheets);
  const rolls = pair((each) => sequels.side(each, dramatic[each]).perception);
  if (attempt?.total == null) {
    const odds = fromContest(exchange.climb(), sequels.keener(dramatic), dice);
    return declarationsIn(position).map(({ id, raises }) =>
      weighedAssessment(id, odds, rolls[seat].atLeast(tnOf({ base: PERCEPTION_TN }, raises)), raises),
    );
  }
  const weighed = (id: string, total: Distribution, spent: number): Weighed => {
    const foes = position.foeTotal == null ? rolls[other(seat)] : NOTHING.shifted(position.foeTotal);
    const totals = pair((each) => (each === seat ? total : foes));
    const chanceOfA = totals.a.beats(totals.b, sequels.onTie());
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

export function weighStrike(sequels: Sequels, exchange: Exchange, position: Here, phase: Strike): Weighed[] {
  const { seat, sheets, attempt } = position;
  const [cut, dice, replying] = [cutOf(phase), diceOf(sheets), phase.earlierRaises !== null];
  const foeDice = dice[other(seat)];
  if (!attempt) {
    return declarationsIn(position).map(({ id, raises }) => {
      const odds = replying
        ? exchange.replyWith(cut, null, raises, dice[seat], foeDice)
        : exchange.first(cut, raises, dice);
      return weighedBlow(
        id,
        odds,
        exchange.hits(cut, replying, raises, 0),
        sequels.side(seat, sheets[seat]['dramatic-wounds']).damage(cut.bought + raises),
      );
    });
  }
  const { raises } = attempt;
  const [hit, miss] = replying
    ? [
        (): Odds => exchange.replyHit(seat, null, cut.bought + raises, foeDice),
        (): Odds => exchange.replyMiss(seat, null),
      ]
    : [exchange.firstHit(cut, raises, foeDice), exchange.firstMiss(cut, raises, foeDice)];
  const tn = tnOf({ base: sequels.strikeTn(seat, phase.focuses, replying) }, raises);
  return weighDrama(position, tn, (short, left) => (short ? miss(left) : hit(left)), 'You miss');
}

export function weighWoundCheck(
  sequels: Sequels,
  exchange: () => Exchange,
  position: Here,
  { ifScratched }: Wounding,
): Weighed[] {
  const { seat, sheets } = position;
  const hurt = hurtOf(sheets);
  const checked =
    ifScratched.name === 'actions'
      ? checkedInFight(sequels, seat, hurt, leftIn(ifScratched.round))
      : ifScratched.name === 'strike'
        ? exchange().answered(cutOf(ifScratched), sheets[other(seat)]['drama-dice'], hurt[seat])
        : exchange().unanswered(seat, hurt);
  const failed = memo((taken: number) => taken, checked.failed);
  const stop: Stopping = (short, dice) =>
    short ? failed(dramaticWoundsFor(short)) : checked.passed(hurt[seat].flesh, dice);
  return weighDrama(position, hurt[seat].flesh, stop, 'You are wounded, but the Flesh Wounds clear');
}

function leftIn({ actions }: Round): Pair<number> {
  return pair((seat) => actions[seat].length);
}

function checkedInFight(sequels: Sequels, target: Seat, hurt: Pair<Hurt>, left: Pair<number>): Checked {
  const { dramatic } = hurt[target];
  const after = (own: Hurt): Odds =>
    sequels.inFight({ ...hurt, [target]: own }, { left, quiet: 0, landed: true });
  return {
    passed: (flesh) => after({ flesh, dramatic }),
    failed: (taken) =>
      sequels.wounds[target].isFelledAt(dramatic + taken)
        ? sequels.wins[other(target)]
        : after({ flesh: 0, dramatic: dramatic + taken }),
  };
}

/** The odds after an attack in the fight, for one choice ahead. From there both are taken to play plainly. */
function attackOdds(
  sequels: Sequels,
  { sheets, quiet, landed }: Here,
  attacker: Seat,
  left: Pair<number>,
): { miss: Odds; hit(raises: number): Odds } {
  const [hurt, target] = [hurtOf(sheets), other(attacker)];
  const hit = (raises: number): Odds => {
    if (sequels.matchup.terms === 'touch') return sequels.wins[attacker];
    const damage = sequels.side(attacker, hurt[attacker].dramatic).damage(raises);
    return sequels.wounds[target].afterHit(
      hurt[target].flesh,
      damage,
      0,
      checkedInFight(sequels, target, hurt, left),
    );
  };
  return { miss: sequels.inFight(hurt, { left, quiet, landed }), hit };
}

export function weighAction(sequels: Sequels, position: Here, round: Round): Weighed[] {
  const { seat, sheets, foe } = position;
  const attack = (attacker: Seat, raises: number, id: string): Weighed => {
    const side = sequels.side(attacker, sheets[attacker]['dramatic-wounds']);
    const left = leftIn(round);
    const { hit, miss } = attackOdds(sequels, position, attacker, {
      ...left,
      [attacker]: left[attacker] - 1,
    });
    const hits = side.attack.atLeast(tnOf(attackTarget(sheets[attacker], sheets[other(attacker)]), raises));
    return weighedBlow(id, hits > 1e-9 ? either(hits, hit(raises), miss) : miss, hits, side.damage(raises));
  };
  const attacks = declarationsIn(position).map(({ id, raises }) => attack(seat, raises, id));
  const [held, why] = round.actions[other(seat)].length
    ? [attack(other(seat), 0, '').odds, `It lets ${foe} attack before you.`]
    : [
        attackOdds(sequels, position, seat, { a: 0, b: 0 }).miss,
        `${foe} has no action left to defend against.`,
      ];
  // Holding is weighed as a plain attack made later, which is never better than one made now.
  const [now] = attacks;
  const odds = now && now.odds.score(seat) < held.score(seat) ? now.odds : held;
  return [...attacks, ...['hold', 'hold-on'].map((id) => weighedPlainly(id, odds, why))];
}

export function weighAttack(sequels: Sequels, position: Here, round: Round): Weighed[] {
  const { seat, sheets, attempt } = position;
  const raises = attempt?.raises ?? 0;
  const { hit, miss } = attackOdds(sequels, position, seat, leftIn(round));
  const landed = hit(raises);
  return weighDrama(
    position,
    tnOf(attackTarget(sheets[seat], sheets[other(seat)]), raises),
    (short) => (short ? miss : landed),
    'You miss',
  );
}

export function weighDefence(
  sequels: Sequels,
  position: Here,
  { round, attacker, raises, total }: Defence,
): Weighed[] {
  const { seat, sheets, attempt } = position;
  const tn = tnOf(defenceTarget(sheets[seat], total));
  const asItIs = attackOdds(sequels, position, attacker, leftIn(round));
  const struck = asItIs.hit(raises);
  if (attempt) return weighDrama(position, tn, (short) => (short ? struck : asItIs.miss), 'The blow lands');
  const paid = attackOdds(sequels, position, attacker, {
    ...leftIn(round),
    [seat]: defenceCost(round, seat)?.left.length ?? 0,
  });
  const stops = spread(defenceRoll(sheets[seat]), seventhSeaGame).atLeast(tn);
  return [
    weighedPlainly('endure', struck, 'The blow lands, and you keep your actions.'),
    {
      id: 'defend',
      odds: either(stops, paid.miss, paid.hit(raises)),
      figures: [stops],
      why: ([chance = 0]) => `It stops the blow ${percent(chance)} of the time on the dice alone.`,
    },
  ];
}
