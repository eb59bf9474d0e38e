import { subsets, sum } from '../../common/lists.ts';
import { memo } from '../../common/memo.ts';
import { count, listed } from '../../common/words.ts';
import type { Counter, Note, RollContext, Seat, Terms } from '../../game/index.ts';
import { eachAmount, effectsOn, numberOf } from '../../game/index.ts';
import type { Tactic } from '../common/raises.ts';
import { PULLING } from '../l5r/blows.ts';
import type { Context } from '../l5r/sheet.ts';
import { CENTER_ON_DAMAGE, DISARM, EXTRA_ATTACK, FEINT, KNOCKDOWN } from '../l5r/tactics.ts';

const RAISES: Readonly<Record<string, number>> = {
  [FEINT]: 2,
  [KNOCKDOWN]: 2,
  [DISARM]: 3,
  [EXTRA_ATTACK]: 5,
};

/** The Raises that the maneuvers of a cut take. No effect makes one free. */
export function maneuverRaises(duel: Context, seat: Seat, at: RollContext): number {
  const each = (tactic: string): number => {
    const raises = RAISES[tactic];
    return raises
      ? Math.max(1, numberOf(duel, seat, 'maneuver-raises', raises, { ...at, tactics: [tactic] }))
      : 0;
  };
  return at.tactics ? sum(at.tactics.map(each)) : 0;
}

/** Says how many of a cut's Raises each maneuver takes, and names any effect that changes that. */
export function maneuverRemarks(duel: Context, seat: Seat, at: RollContext): string[] {
  return (at.tactics ?? []).flatMap((tactic) => {
    if (!RAISES[tactic]) return [];
    const alone = { ...at, tactics: [tactic] };
    const effects = listed(effectsOn(duel, seat, 'maneuver-raises', alone).map(({ name }) => name));
    return `${effects && `${effects}, so `}the ${tactic} takes ${count(maneuverRaises(duel, seat, alone), 'Raise')}`;
  });
}

/**
 * What a cut in this stance may be made with. Maneuvers combine, but for Extra Attack. Where any hit wins they are only
 * for show, and a touch has none.
 */
export const tacticsOf = memo(
  (terms: Terms, stance: Tactic, hasCenter: boolean, mayAttackAgain: boolean): Tactic[] => {
    const maneuvers = terms === 'touch' ? [] : subsets([FEINT, KNOCKDOWN, DISARM]).slice(1);
    const all = mayAttackAgain && terms === 'death' ? [...maneuvers, [EXTRA_ATTACK]] : maneuvers;
    const saving =
      hasCenter && terms === 'death' ? [[], ...all].map((each) => [...each, CENTER_ON_DAMAGE]) : [];
    const rare = [...all, ...saving, ...(terms === 'first-blood' ? [PULLING.tactics ?? []] : [])].map(
      (each) => ({
        tactics: [...(stance.tactics ?? []), ...each],
        isRare: true,
        isForShow: terms !== 'death',
        meets: stance.meets,
      }),
    );
    return [stance, ...rare];
  },
);

/** What a Feint that has just hit adds to its damage. */
export const FEINT_BONUS: Counter = {
  key: 'feint',
  ...eachAmount(100),
  seenBy: 'everyone',
  lastsARound: true,
  isShared: true,
};

/** Half of what the roll beat its TN by. */
export function feinting(duel: Context, seat: Seat): Note {
  return halfUpTo(feintCap(duel, seat));
}

export function feintCap(duel: Context, seat: Seat): number {
  return Math.min(FEINT_BONUS.max, numberOf(duel, seat, 'feint-cap', 5 * duel.sheets[seat].rank));
}

const halfUpTo = memo(
  (cap: number): Note => ({
    counter: FEINT_BONUS.key,
    amount: (excess) => Math.min(cap, Math.floor(excess / 2)),
  }),
);
