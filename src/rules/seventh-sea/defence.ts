import { range } from '../../common/lists.ts';
import { slug } from '../../common/words.ts';
import type { Choice, Declaration, Next, Seat } from '../../game/index.ts';
import { adjust, assign, deedOf, isWith, lend, namesOf, other, rule, tell } from '../../game/index.ts';
import { told as blows } from '../common/wording.ts';
import { nextAction, riposte } from './fight.ts';
import * as say from './fight-wording.ts';
import { told } from './fight-wording.ts';
import { defenceOf, withDramaDice } from './formulas.ts';
import { knackOf, POMMEL_STRIKE, RIPOSTE, TAGGING, upTo } from './knacks.ts';
import { DICE_SPENT, has, OPENING, sharedDice } from './openings.ts';
import { type Context, DRAMA_DICE, type Rule } from './sheet.ts';
import { land } from './wounds.ts';

export interface DeclaredAttack extends Pick<Declaration, 'raises' | 'tactics'> {
  readonly attacker: Seat;
}

interface Hit extends DeclaredAttack {
  readonly total: number;
}

/** How a defence is made: with these of a technique's dice, and for a Riposte, with so many of its own. */
interface Defending {
  readonly shared?: readonly string[];
  readonly riposte?: number;
}

/** One current or held action, or else the two latest. Nobody defends in the phase of his own Lunge. */
export function priceOfDefence(duel: Context, seat: Seat): { counter: string; actions: number } | null {
  if (has(duel, seat, 'lunging')) return null;
  if (has(duel, seat, 'ready')) return { counter: 'ready', actions: 1 };
  return duel.level(seat, 'later').from >= 2 ? { counter: 'later', actions: 2 } : null;
}

/** A target who is hit may pay actions to try an active defence, against the attacker's total. */
export const defence: Rule<Hit> = rule('defence', (duel, at) => {
  const seat = other(at.attacker);
  const price = priceOfDefence(duel, seat);
  if (!price) return takeBlow(duel, at);
  const { counter, actions } = price;
  const dice = duel.actions?.dice[seat] ?? [];
  const rank = knackOf(duel, seat, RIPOSTE);
  const pool = sharedDice(duel, seat);
  const choice = (riposte: number | undefined, shared: string[]): Choice => {
    const tactics = [...(riposte === undefined ? [] : [RIPOSTE]), ...shared];
    const how = { ...(shared.length && { shared }), ...(riposte !== undefined && { riposte }) };
    return {
      id: [riposte === undefined ? 'defend' : `riposte-${riposte}`, ...namesOf(shared).map(slug)].join('+'),
      ...(tactics.length && { tactics, isRare: true }),
      offer: say.defend(
        counter === 'ready' ? dice.slice(0, actions) : dice.slice(-actions),
        shared,
        riposte,
        rank,
        pool,
      ),
      why: say.whyDefend,
      rolls: () => ({ own: defenceOf(duel, seat, at.total, shared, riposte) }),
      next: () =>
        adjust(seat, counter, -actions, adjust(seat, DICE_SPENT.key, shared.length, parry({ how, ...at }))),
    };
  };
  const [defend, ...others] = upTo(pool?.name, pool?.left ?? 0).flatMap((shared) =>
    [undefined, ...(rank ? range(0, rank).reverse() : [])].map((riposte) => choice(riposte, shared)),
  );
  return {
    kind: 'choose',
    seat,
    topic: 'defence',
    ask: say.defence,
    usual: duel.terms === 'touch' ? 'defend' : 'endure',
    preferred: 'endure',
    choices: [
      defend as Choice,
      { id: 'endure', offer: say.endure, next: () => takeBlow(duel, at) },
      ...others,
    ],
  };
});

export const parry: Rule<Hit & { how: Defending }> = rule('parry', (duel, at) => {
  const [seat, { how }] = [other(at.attacker), at];
  const next =
    how.riposte === undefined
      ? nextAction()
      : riposte({ seat, dice: knackOf(duel, seat, RIPOSTE) - how.riposte });
  return {
    kind: 'check',
    attempt: withDramaDice(
      defenceOf(duel, seat, at.total, how.shared, how.riposte),
      'other',
      say.ifDefenceStops,
    ),
    success: () => tell(told.defended(seat), evading(duel, seat, next)),
    failure: () => takeBlow(duel, at),
  };
});

/** An attack on this swordsman has come to nothing. */
export function evading(duel: Context, seat: Seat, next: Next): Next {
  const effect = deedOf(duel, seat, 'punish-miss')?.name;
  return effect ? assign(seat, OPENING.key, 1, tell(told.opening(seat, { effect }), next)) : next;
}

/** A Pommel Strike leaves the foe open to the end of the next phase. */
export function takeBlow(duel: Context, at: DeclaredAttack): Next {
  const { attacker, raises, tactics } = at;
  const next = nextAction();
  const hit = { striker: attacker, focuses: 0, raises, tactics, ifScratched: next, ifWounded: next };
  const landed =
    isWith(at, TAGGING) && duel.terms !== 'touch' ? tagging({ seat: attacker }) : land(duel, hit);
  return tell(
    blows.hit(attacker, { blow: 'attack' }),
    adjust(other(attacker), 'reeling', isWith(at, POMMEL_STRIKE) ? 2 : 0, landed),
  );
}

/** A hit that does no harm gains a Drama Die or costs the foe one, until the fight ends. */
export const tagging: Rule<{ seat: Seat }> = rule('tagging', (_, { seat }) => ({
  kind: 'choose',
  seat,
  topic: 'tagging',
  ask: say.tagging,
  choices: [
    {
      id: 'gain',
      offer: say.gainDie,
      next: () => lend(seat, DRAMA_DICE.key, 1, tell(told.gainsDie(seat), nextAction())),
    },
    {
      id: 'take',
      offer: say.takeDie,
      next: () => lend(other(seat), DRAMA_DICE.key, -1, tell(told.takesDie(seat), nextAction())),
    },
  ],
}));
