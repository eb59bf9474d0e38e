import { range } from '../../common/lists.ts';
import { other, type Phase, rule, tell, unlessFallen } from '../../game/index.ts';
import type { Rule } from '../l5r/sheet.ts';
import { told as l5r } from '../l5r/wording.ts';
import { damageOf, type Hit } from './formulas.ts';
import * as say from './wording.ts';
import { told } from './wording.ts';

const FREE_RAISES = 2;

/** Blows on their way to becoming wounds, and where the duel goes if both can still fight. */
interface Hits {
  readonly landed: readonly Hit[];
  /** Each has earned the free Raises of Lethality. */
  readonly credited: boolean;
  readonly next: Phase;
}

interface OneHit {
  readonly hit: Hit;
  readonly next: Phase;
}

export const hits: Rule<Hits> = rule('hits', (duel, { landed: [hit, ...later], credited, next }) => {
  if (!hit) return unlessFallen(duel, next);
  const one = { hit, next: hits({ landed: later, credited, next }) };
  if (!credited) return damage(one);
  return duel.terms === 'touch' ? flourish(one) : freeRaises(one);
});

/** Each free Raise buys a damage die or a flourish. */
export const freeRaises: Rule<OneHit> = rule('free-raises', (duel, { hit, next }) => ({
  kind: 'choose',
  seat: hit.striker,
  topic: 'free-raises',
  ask: say.freeRaises(FREE_RAISES),
  honour: true,
  choices: range(0, FREE_RAISES).map((flourishes) => {
    const spent = { ...hit, freeDice: FREE_RAISES - flourishes };
    return {
      id: `damage-${spent.freeDice}`,
      offer: say.spendFreeRaises(spent.freeDice, flourishes),
      rolls: () => ({ damage: damageOf(duel, spent) }),
      next: () => (flourishes ? flourish : damage)({ hit: spent, next }),
    };
  }),
}));

export const flourish: Rule<OneHit> = rule('flourish', (_, { hit, next }) => ({
  kind: 'text',
  seat: hit.striker,
  topic: 'flourish',
  ask: say.flourish,
  usual: say.USUAL_FLOURISH,
  next: (said) => tell(told.flourish(hit.striker, { said }), damage({ hit, next })),
}));

export const damage: Rule<OneHit> = rule('damage', (duel, { hit, next }) => {
  if (duel.terms === 'touch') return next;
  return {
    kind: 'damage',
    attempt: damageOf(duel, hit),
    wounds: 'wounds',
    told: (amount) => l5r.wounds(other(hit.striker), { amount }),
    next,
  };
});
