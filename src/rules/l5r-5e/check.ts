import type { Symbols } from '../../dice/symbols.ts';
import {
  adjust,
  assign,
  type DiceChange,
  type Next,
  notice,
  other,
  rule,
  type Seat,
  tell,
  type WordingContext,
} from '../../game/index.ts';
import { has, PHOENIX } from './abilities.ts';
import { hits, misses } from './attack.ts';
import { isCompromised, mayBeFinished, ringOf, suffers } from './conditions.ts';
import { amount, become, cleared, mark, stateOf } from './counters.ts';
import { damaged, wound } from './critical.ts';
import { interrupted, withBlowsDue } from './finishing-blow.ts';
import { type CheckPurpose, isInStance, isOverkill, rollOf, skillFor } from './formulas.ts';
import { afterInitiative } from './opening.ts';
import type { Context, Rule } from './sheet.ts';
import { type AttackBoosts, spending } from './spends.ts';
import { reserveOf, withReserve } from './turn.ts';
import * as say from './wording/asked.ts';
import { contextOf, told } from './wording/told.ts';

const OPPORTUNITY_DIE = { kind: 'ring', face: 3 } as const;
const PASSION = 3;

/** A check whose dice have been kept. */
export interface KeptCheck {
  readonly seat: Seat;
  readonly aim: CheckPurpose;
  /** The bonus successes, or `null` for a failure. */
  readonly bonus: number | null;
  readonly opportunities: number;
  readonly strife: number;
  /** The strife that a passion or an anxiety moves afterwards. */
  readonly mood: number;
}

export const check: Rule<{ seat: Seat; aim: CheckPurpose; voided: boolean; warded: number }> = rule(
  'check',
  (duel, { seat, aim, voided, warded }) => {
    const roll = rollOf(duel, seat, aim, voided);
    const [reserve, isCentered] = [
      reserveOf(duel, seat, skillFor(aim)),
      stateOf(duel, seat, 'centered') === skillFor(aim),
    ];
    const gained = (strife: number): number => (isInStance(duel, seat, aim, 'void') ? 0 : strife);
    return {
      kind: 'symbol-check',
      roll,
      reserve,
      gift: amount(duel, seat, 'gifted') ? OPPORTUNITY_DIE : undefined,
      warded,
      twists: twistsFor(duel, seat, aim),
      merit: (scene, kept, tn) =>
        meritOf(scene, aim, kept, tn, gained(kept.strife), roll.stakes.strife === 'double-edged'),
      warning: (scene, { strife }) => say.ifStrained(gained(strife))(scene),
      next({ successes, opportunities, strife }, tn, twists) {
        const bonus = successes < tn ? null : successes - tn;
        const mood = PASSION * (Number(twists.includes('anxiety')) - Number(twists.includes('passion')));
        const kept = { seat, aim, bonus, opportunities, strife, mood };
        const next = afterTwists(
          duel,
          kept,
          twists,
          strife ? guardian({ asked: seat, kept }) : spending(kept),
        );
        const usedUp = cleared(
          duel,
          seat,
          aim.for === 'attack' ? ['gifted', 'attuned', 'trapping'] : ['gifted', 'attuned'],
          next,
        );
        const eased = aim.for === 'Fitness' ? cleared(duel, other(seat), ['pressing'], usedUp) : usedUp;
        return isCentered ? withReserve(duel, seat, [], become(seat, 'centered', 'none', eased)) : eased;
      },
    };
  },
);

function meritOf(
  scene: WordingContext,
  aim: CheckPurpose,
  kept: Symbols,
  tn: number,
  gained: number,
  isFire: boolean,
): number {
  const duel = contextOf(scene);
  const bonus = kept.successes - tn + (isFire ? kept.strife : 0);
  const isCritical =
    aim.for === 'attack' && aim.attack === 'strike' && !aim.isFinishing && kept.opportunities > 1;
  const [forSuccess, forBonus] =
    aim.for === 'initiative' ? [0.7, 0.7] : [8, isOverkill(duel, aim) ? -0.5 : 1.2];
  const success = kept.successes < tn ? 0 : forSuccess + forBonus * bonus + 3 * Number(isCritical);
  // The first opportunity in Fire or Water moves 2 strife.
  const first = kept.opportunities && ['fire', 'water'].includes(ringOf(duel, scene.seat)) ? 1.5 : 0;
  return success + kept.opportunities + first - 1.5 * gained - (say.bringsOnBlow(scene, gained) ? 15 : 0);
}

function twistsFor(duel: Context, seat: Seat, aim: CheckPurpose): DiceChange[] {
  const { advantages = [], disadvantages = [] } = duel.sheets[seat];
  const mayParry =
    aim.for === 'Fitness' &&
    stateOf(duel, seat, 'grip') !== 'sheathed' &&
    stateOf(duel, seat, 'blade') !== 'destroyed' &&
    !amount(duel, seat, 'parried');
  const twists: (DiceChange | false)[] = [
    mayParry && { id: 'parry', offer: say.parry, costsPoint: true, rerolls: { count: 0, among: 'all' } },
    advantages.length > 0 && {
      id: 'distinction',
      offer: say.distinction,
      opposite: 'adversity',
      rerolls: { count: 2, among: 'any' },
    },
    advantages.length > 0 && { id: 'passion', offer: say.passion(PASSION), opposite: 'anxiety' },
    (disadvantages.length > 0 || stateOf(duel, seat, 'scar') !== 'none') && {
      id: 'adversity',
      offer: say.adversity,
      opposite: 'distinction',
      rerolls: { count: 2, among: 'successes' },
    },
    disadvantages.length > 0 && { id: 'anxiety', offer: say.anxiety(PASSION), opposite: 'passion' },
  ];
  return twists.filter((twist) => twist !== false);
}

function afterTwists(duel: Context, { seat, bonus }: KeptCheck, twists: readonly string[], next: Next): Next {
  const heartened = (rest: Next): Next => adjust(seat, 'void-points', 1, tell(told.heartened(seat), rest));
  return twists.reduce((rest, twist) => {
    if (twist === 'parry') return mark(seat, 'parried', damaged(duel, seat, 'blade', rest));
    if (twist === 'adversity' && bonus === null) return heartened(rest);
    return twist === 'anxiety' && !amount(duel, seat, 'anxiety-used')
      ? mark(seat, 'anxiety-used', heartened(rest))
      : rest;
  }, next);
}

/** A Shiba is asked about his foe's check only where its strife would add successes. */
export const guardian: Rule<{ asked: Seat; kept: KeptCheck }> = rule('guardian', (duel, { asked, kept }) => {
  const { seat, aim, bonus } = kept;
  const next = asked === seat ? guardian({ asked: other(seat), kept }) : strain(kept);
  if (!has(duel, asked, PHOENIX) || amount(duel, asked, 'phoenix-used')) return next;
  if (asked !== seat && (bonus === null || !isInStance(duel, seat, aim, 'fire'))) return next;
  const { rank } = duel.sheets[asked];
  const cancel = (): Next => {
    const refreshed = adjust(
      seat,
      'strife',
      -rank,
      adjust(seat, 'fatigue', -rank, spending({ ...kept, strife: 0 })),
    );
    return mark(
      asked,
      'phoenix-used',
      shown(asked, PHOENIX, tell(told.phoenix(asked, { roller: seat, rank }), refreshed)),
    );
  };
  return {
    kind: 'choose',
    seat: asked,
    topic: 'phoenix',
    ask: say.calling(PHOENIX),
    usual: asked === seat && kept.strife > 1 ? 'cancel' : 'save',
    choices: [
      {
        id: 'save',
        offer: say.save,
        warn:
          asked === seat && !isInStance(duel, seat, aim, 'void') ? say.ifStrained(kept.strife) : undefined,
        next: () => next,
      },
      { id: 'cancel', offer: say.phoenix(seat, kept.strife, rank), next: cancel },
    ],
  };
});

/** A technique that is seen at work is no longer a secret. */
export function shown(seat: Seat, technique: string, next: Next): Next {
  return notice(other(seat), 'techniques', next, technique);
}

export const strain: Rule<KeptCheck> = rule(
  'strain',
  (duel, { seat, aim, bonus, opportunities, strife, mood }) => {
    const gained = isInStance(duel, seat, aim, 'void') ? 0 : strife;
    const bled = suffers(duel, seat, 'Bleeding') && !suffers(duel, seat, 'Incapacitated') ? strife : 0;
    const fanned = bonus !== null && isInStance(duel, seat, aim, 'fire') ? strife : 0;
    const kept = {
      seat,
      aim,
      bonus: bonus === null ? null : bonus + fanned,
      opportunities,
      strife: Math.min(gained, opportunities),
      mood,
    };
    const next = tell(told.strained(seat, { gained, bled, fanned }), strained(kept));
    return adjust(seat, 'strife', gained, adjust(seat, 'fatigue', bled, next));
  },
);

/** Strife on a duelist's own attack brings on a Finishing Blow before the attack can land. */
export const strained: Rule<KeptCheck> = rule('strained', (duel, kept) => {
  const { seat, aim } = kept;
  const isStruck = aim.for === 'attack' && mayBeFinished(duel, seat) && isCompromised(duel, seat);
  return withBlowsDue(duel, isStruck ? interrupted(kept, aim) : spending(kept));
});

export const result: Rule<Pick<KeptCheck, 'seat' | 'aim' | 'bonus'> & { keener: AttackBoosts }> = rule(
  'result',
  (duel, { seat, aim, bonus, keener }) => {
    const next = (): Next => {
      if (aim.for === 'attack')
        return bonus === null ? misses(seat, aim) : hits({ seat, aim, bonus, keener });
      const successes = bonus === null ? 0 : 1 + bonus;
      if (aim.for === 'Fitness') return adjust(seat, 'severity', -successes, wound({ seat }));
      return assign(
        seat,
        'edge',
        successes,
        tell(told.initiative(seat, { successes }), afterInitiative(duel, seat)),
      );
    };
    return withBlowsDue(duel, next());
  },
);
