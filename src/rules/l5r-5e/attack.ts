import { range } from '../../common/lists.ts';
import {
  adjust,
  type Choice,
  type Next,
  notice,
  other,
  type Phase,
  rule,
  type Seat,
  tell,
} from '../../game/index.ts';
import { DRAGON, has, LION } from './abilities.ts';
import { check, shown } from './check.ts';
import { orWithVoid } from './choices.ts';
import { suffers } from './conditions.ts';
import { amount, become, mark, stateOf } from './counters.ts';
import { critical, damaged } from './critical.ts';
import { attackOver, withBlowsDue } from './finishing-blow.ts';
import {
  ATTACKS,
  type AttackAim,
  attacksOpen,
  deadlinessOf,
  KATANA_DAMAGE,
  MENACE,
  resistanceOf,
  rollOf,
  testsVigilance,
} from './formulas.ts';
import { POINTS } from './judges.ts';
import type { Context, Rule } from './sheet.ts';
import type { AttackBoosts } from './spends.ts';
import * as say from './wording/asked.ts';
import { told } from './wording/told.ts';

export function attackChoices(duel: Context, seat: Seat, isFinishing: boolean): Choice[] {
  return attacksOpen(duel, seat, isFinishing).flatMap((attack) => {
    const aim: AttackAim = { for: 'attack', attack, isFinishing };
    return orWithVoid((voided) => ({
      id: attack,
      offer: say.attack(aim, () => rollOf(duel, seat, aim, voided)),
      warn: say.ifMenaced,
      next: () => declare(duel, seat, aim, voided),
    }));
  });
}

function declare(duel: Context, seat: Seat, aim: AttackAim, voided: boolean): Next {
  const { technique, isMovement } = ATTACKS[aim.attack];
  let next = menaced(duel, seat, warding({ seat, aim, voided }));
  if (testsVigilance(duel, seat, aim.attack)) next = notice(seat, 'vigilance', next);
  if (technique) next = shown(seat, technique, next);
  if (aim.attack === 'no-thought') next = mark(seat, 'no-thought-used', next);
  if (duel.options.includes('one-cut')) next = mark(seat, 'has-cut', next);
  if (stateOf(duel, seat, 'grip') === 'sheathed') next = become(seat, 'grip', 'one-handed', next);
  if (isMovement && stateOf(duel, seat, 'balance') === 'recovering')
    next = become(seat, 'balance', 'off', next);
  return tell(told.attacks(seat, { attack: ATTACKS[aim.attack].label, isFinishing: aim.isFinishing }), next);
}

export function menaced(duel: Context, seat: Seat, next: Phase): Next {
  return amount(duel, other(seat), 'menacing')
    ? adjust(seat, 'strife', MENACE, tell(told.menaced(seat, { strife: MENACE }), shaken({ next })))
    : next;
}

export const shaken: Rule<{ next: Phase }> = rule('shaken', (duel, { next }) => withBlowsDue(duel, next));

export const warding: Rule<{ seat: Seat; aim: AttackAim; voided: boolean }> = rule(
  'warding',
  (duel, { seat, aim, voided }) => {
    const foe = other(seat);
    const roll = (warded: number): Next => check({ seat, aim, voided, warded });
    if (
      !has(duel, foe, DRAGON) ||
      amount(duel, foe, 'dragon-used') ||
      stateOf(duel, foe, 'grip') === 'two-handed'
    )
      return roll(0);
    const { rank } = duel.sheets[foe];
    const used = (way: 'Ward' | 'Trap', next: Next): Next =>
      mark(
        foe,
        'dragon-used',
        mark(foe, 'off-hand', shown(foe, DRAGON, tell(told.dragon(foe, { way, rank }), next))),
      );
    return {
      kind: 'choose',
      seat: foe,
      topic: 'dragon',
      ask: say.calling(DRAGON),
      choices: [
        { id: 'ward', offer: say.ward(rank), next: () => used('Ward', roll(rank)) },
        { id: 'trap', offer: say.trap(rank), next: () => used('Trap', mark(foe, 'trapping', roll(0))) },
        { id: 'save', offer: say.save, next: () => roll(0) },
      ],
    };
  },
);

export function misses(seat: Seat, aim: AttackAim): Next {
  return tell(
    told.miss(seat),
    aim.attack === 'heartpiercing'
      ? become(seat, 'balance', 'off', attackOver({ seat }))
      : attackOver({ seat }),
  );
}

interface Hit {
  readonly seat: Seat;
  readonly aim: AttackAim;
  readonly bonus: number;
  readonly keener: AttackBoosts;
}

export const hits: Rule<Hit> = rule('hits', (duel, hit) => {
  const { seat, aim, bonus, keener } = hit;
  if (!has(duel, seat, LION)) return lands(hit);
  const most = Math.min(duel.sheets[seat].rank, duel.level(seat, 'strife').from);
  const roar = (times: number): Next => {
    const next = tell(told.lion(seat, { times }), lands({ seat, aim, bonus: bonus + times, keener }));
    return shown(seat, LION, adjust(seat, 'strife', -times, adjust(seat, 'fatigue', times, next)));
  };
  return {
    kind: 'choose',
    seat,
    topic: 'lion',
    ask: say.calling(LION),
    usual: `${duel.level(seat, 'fatigue').from ? 0 : most}`,
    choices: range(0, most).map((times) => ({
      id: `${times}`,
      offer: say.lion(times),
      next: () => (times ? roar(times) : lands(hit)),
    })),
  };
});

export const lands: Rule<Hit> = rule('lands', (duel, { seat, aim, bonus, keener }) => {
  const { attack, isFinishing } = aim;
  const deadliness = deadlinessOf(duel, seat) + keener.deadlier;
  const harm = (): Next => {
    const isPierced = attack === 'heartpiercing';
    if (isFinishing || ATTACKS[attack].isCritical)
      return critical({ seat, severity: (isFinishing ? 2 : 1) * deadliness + bonus, isPierced });
    const dealt =
      attack === 'rising' ? deadliness : (attack === 'strike' ? KATANA_DAMAGE : deadliness) + bonus;
    const resisted = Math.min(dealt, Math.max(0, resistanceOf(duel, other(seat)) - keener.piercing));
    const isOpen = attack === 'rising' && suffers(duel, other(seat), 'Compromised');
    const next = defence({
      seat: other(seat),
      damage: dealt - resisted,
      deadliness,
      isOpen,
      isCritical: keener.isCritical,
    });
    return tell(told.damage(seat, { dealt, resisted }), next);
  };
  if (amount(duel, seat, 'struck')) return tell(told.hit(seat, { points: 0 }), harm());
  const points = POINTS.strikingFirst;
  return mark(seat, 'struck', adjust(seat, 'score', points, tell(told.hit(seat, { points }), harm())));
});

/** Giving up one's defence would lose a duel to the touch, so there nobody is asked. */
export const defence: Rule<{
  seat: Seat;
  damage: number;
  deadliness: number;
  isOpen: boolean;
  isCritical: boolean;
}> = rule('defence', (duel, { seat, damage, deadliness, isOpen, isCritical }) => {
  const striker = other(seat);
  const cut = critical({ seat: striker, severity: deadliness, isPierced: false });
  const rest = isCritical ? cut : attackOver({ seat: striker });
  if (!damage) return damaged(duel, striker, 'blade', rest);
  if (isOpen || suffers(duel, seat, 'Incapacitated'))
    return tell(told.undefended(seat, { isChosen: false }), cut);
  const defend = (): Next =>
    adjust(
      seat,
      'fatigue',
      damage,
      adjust(striker, 'score', damage, tell(told.defends(seat, { damage }), rest)),
    );
  if (duel.terms === 'touch') return defend();
  return {
    kind: 'choose',
    seat,
    topic: 'defend',
    purpose: 'other',
    ask: say.defending,
    choices: [
      { id: 'defend', offer: say.defend(damage), warn: say.ifWinded(damage), next: defend },
      {
        id: 'stand-open',
        costsPoint: true,
        isUncounted: true,
        offer: say.standOpen(deadliness),
        next: () => tell(told.undefended(seat, { isChosen: true }), cut),
      },
    ],
  };
});
