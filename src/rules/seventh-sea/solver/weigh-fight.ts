import { percent } from '../../../common/words.ts';
import { tnOf } from '../../../game/roll.ts';
import { other, type Pair, pair, type Seat } from '../../../game/seat.ts';
import { either, type Odds } from '../../../solve/odds.ts';
import { type Weighed, weighedPlainly } from '../../../solve/weighed.ts';
import { declarationsIn, spread, weighedBlow } from '../../weighing.ts';
import { defenceCost } from '../fight.ts';
import { attackTarget, defenceRoll, defenceTarget } from '../formulas.ts';
import type { Defence, Round } from '../phases.ts';
import { seventhSeaGame } from '../sheet.ts';
import type { Fight } from './fight.ts';
import { type Here, hurtOf, weighDrama } from './weigh.ts';
import type { Checked, Hurt } from './wounds.ts';

export function leftIn({ actions }: Round): Pair<number> {
  return pair((seat) => actions[seat].length);
}

export function checkedInFight(fight: Fight, target: Seat, hurt: Pair<Hurt>, left: Pair<number>): Checked {
  const { dramatic } = hurt[target];
  const after = (own: Hurt): Odds => fight.from({ ...hurt, [target]: own }, { left, quiet: 0, landed: true });
  return {
    passed: (flesh) => after({ flesh, dramatic }),
    failed: (taken) =>
      fight.chances.wounds[target].isFelledAt(dramatic + taken)
        ? fight.chances.wins[other(target)]
        : after({ flesh: 0, dramatic: dramatic + taken }),
  };
}

/** The odds after an attack in the fight, for one choice ahead. From there both are taken to play plainly. */
function attackOdds(
  fight: Fight,
  { sheets, quiet, landed }: Here,
  attacker: Seat,
  left: Pair<number>,
): { miss: Odds; hit(raises: number): Odds } {
  const [hurt, target] = [hurtOf(sheets), other(attacker)];
  const hit = (raises: number): Odds => {
    if (fight.chances.matchup.terms === 'touch') return fight.chances.wins[attacker];
    const damage = fight.chances.side(attacker, hurt[attacker].dramatic).damage(raises);
    return fight.chances.wounds[target].afterHit(
      hurt[target].flesh,
      damage,
      0,
      checkedInFight(fight, target, hurt, left),
    );
  };
  return { miss: fight.from(hurt, { left, quiet, landed }), hit };
}

export function weighAction(fight: Fight, position: Here, round: Round): Weighed[] {
  const { seat, sheets, foe } = position;
  const attack = (attacker: Seat, raises: number, id: string): Weighed => {
    const side = fight.chances.side(attacker, sheets[attacker]['dramatic-wounds']);
    const left = leftIn(round);
    const { hit, miss } = attackOdds(fight, position, attacker, {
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
        attackOdds(fight, position, seat, { a: 0, b: 0 }).miss,
        `${foe} has no action left to defend against.`,
      ];
  // Holding is weighed as a plain attack made later, which is never better than one made now.
  const [now] = attacks;
  const odds = now && now.odds.score(seat) < held.score(seat) ? now.odds : held;
  return [...attacks, ...['hold', 'hold-on'].map((id) => weighedPlainly(id, odds, why))];
}

export function weighAttack(fight: Fight, position: Here, round: Round): Weighed[] {
  const { seat, sheets, attempt } = position;
  const raises = attempt?.raises ?? 0;
  const { hit, miss } = attackOdds(fight, position, seat, leftIn(round));
  const landed = hit(raises);
  return weighDrama(
    position,
    tnOf(attackTarget(sheets[seat], sheets[other(seat)]), raises),
    (short) => (short ? miss : landed),
    'You miss',
  );
}

export function weighDefence(
  fight: Fight,
  position: Here,
  { round, attacker, raises, total }: Defence,
): Weighed[] {
  const { seat, sheets, attempt } = position;
  const tn = tnOf(defenceTarget(sheets[seat], total));
  const asItIs = attackOdds(fight, position, attacker, leftIn(round));
  const struck = asItIs.hit(raises);
  if (attempt) return weighDrama(position, tn, (short) => (short ? struck : asItIs.miss), 'The blow lands');
  const paid = attackOdds(fight, position, attacker, {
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
