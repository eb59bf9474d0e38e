import {
  type Choice,
  end,
  higher,
  mercy,
  type Next,
  other,
  pair,
  type Reward,
  rule,
  SEATS,
  type Seat,
  tell,
} from '../../game/index.ts';
import { amount, mark, stateOf } from './counters.ts';
import { victoryOf } from './formulas.ts';
import type { Bushi, Context, Rule } from './sheet.ts';
import * as say from './wording/asked.ts';
import { told } from './wording/told.ts';

export const POINTS = { objective: 6, strikingFirst: 3, kill: 14, unmasking: -2 };

export const judges: Rule = rule('judges', (duel) => {
  const winner = higher(pair((seat) => amount(duel, seat, 'score')));
  const held = SEATS.find((seat) => stateOf(duel, seat, 'held') !== 'none');
  const judged = tell(told.judged(winner ?? undefined), closing(duel, winner, []));
  return mark('a', 'scored', tell(held ? told.cutShort(held) : null, judged));
});

export const falls: Rule<{ seat: Seat; isDead: boolean }> = rule('falls', (duel, { seat, isDead }) =>
  mark(
    'a',
    'scored',
    tell(isDead ? null : told.fallen(seat), closing(duel, other(seat), isDead ? [seat] : [], true)),
  ),
);

export function conceding(duel: Context, seat: Seat): Choice {
  return {
    id: 'concede',
    offer: say.concede,
    surrenders: true,
    fatal: duel.terms === 'death',
    meets: { givingUp: 'concede' },
    next: () => tell(told.concede(seat), closing(duel, other(seat), [], true)),
  };
}

/** In a duel to the death, the victor kills or spares one who is helpless or Dying. */
export function closing(
  duel: Context,
  winner: Seat | null,
  dead: readonly Seat[],
  isHelpless: boolean = false,
): Next {
  const isAtMercy =
    duel.terms === 'death' &&
    winner &&
    !dead.length &&
    (isHelpless || stateOf(duel, other(winner), 'dying') !== 'no');
  return SEATS.reduceRight(
    (next: Next, seat) => tell(dead.includes(seat) ? told.death(seat) : told.injuries(seat), next),
    isAtMercy ? mercy({ victor: winner }) : end(winner, dead),
  );
}

export const GLORY: Reward<Bushi> = {
  name: 'Glory',
  suggested: true,
  forLosing: 0,
  forBeating({ glory }, duel, winner) {
    const earned = 3 * [40, 60, 80].filter((least) => glory >= least).length;
    const victory =
      earned && duel && winner && amount(duel, winner, 'scored') ? victoryOf(duel, winner) : undefined;
    return earned + (victory?.glory ?? 0);
  },
};
