import { type Pool, pool } from '../../dice/pool.ts';
import type { Attempt, Declaration, PoolSource, RollContext, RuleOption, Seat } from '../../game/index.ts';
import { isWith, modifier, PLAINLY, rollWithEffects } from '../../game/index.ts';
import { heldAt } from '../l5r/circumstances.ts';
import { katanaDamage, strengthDice, voidDice } from '../l5r/formulas.ts';
import type { Context } from '../l5r/sheet.ts';
import { CENTER_ON_DAMAGE, DISARM, FEINT, PULLED } from '../l5r/tactics.ts';
import { centerBonus } from './formulas.ts';

export const BOKKEN: RuleOption = {
  id: 'bokken',
  label: 'Bokken',
  summary: "a practice bout with wooden swords: 0k2 damage, and armour's Reduction counts double",
};
export const SHINAI: RuleOption = {
  id: 'shinai',
  label: 'Shinai',
  summary: 'a practice bout with bamboo swords: 0k1 damage, which never explodes',
};
const PRACTICE_DICE: Readonly<Record<string, Pool>> = { [SHINAI.id]: pool(0, 1), [BOKKEN.id]: pool(0, 2) };

/** The softer, if the set-up has both. */
export function practiceSword({ options }: Context): string | undefined {
  return [SHINAI.id, BOKKEN.id].find((id) => options.includes(id));
}

/** A blow that has landed, and the damage dice that it has earned. */
export interface LandedCut extends Pick<RollContext, 'held' | 'tactics'> {
  readonly striker: Seat;
  readonly raises: number;
  readonly freeDice?: number;
  /** An effect lets the foe end its condition by a roll against these wounds. */
  readonly isNoted?: boolean;
}

const ON_DAMAGE = [FEINT, DISARM, CENTER_ON_DAMAGE, PULLED];

export function hitOf(duel: Context, at: RollContext & { readonly by: Seat }): LandedCut {
  const tactics = at.tactics?.filter((each) => ON_DAMAGE.includes(each));
  const isNoted = duel.effects[at.by].some(
    ({ name, resisted }) => resisted === 'damage' && at.invokes?.includes(name),
  );
  return {
    striker: at.by,
    raises: at.raises ?? 0,
    tactics: tactics?.length ? tactics : undefined,
    held: heldAt(duel, at),
    isNoted,
  };
}

function bladeOf(duel: Context, hit: LandedCut): PoolSource[] | undefined {
  if (isWith(hit, DISARM)) return [{ label: 'Disarm 2k1', pool: pool(2, 1) }];
  const sword = practiceSword(duel) ?? '';
  const dice = PRACTICE_DICE[sword];
  return dice && [{ label: `${sword} 0k${dice.kept}`, pool: dice }, strengthDice(duel.sheets[hit.striker])];
}

/** `feint` is what a Feint has earned, once that is known. */
export function damageOf(
  duel: Context,
  hit: LandedCut,
  { point, invokes }: Declaration = PLAINLY,
  feint: number = 0,
): Attempt {
  const { striker: seat, held } = hit;
  const at = { by: seat, point, invokes, held };
  const extras = voidDice(duel, seat, at).concat(
    isWith(hit, CENTER_ON_DAMAGE) ? centerBonus(duel, seat) : [],
    modifier(FEINT, pool(0, 0, feint)),
  );
  const roll = katanaDamage(duel.sheets[seat], hit, extras, bladeOf(duel, hit));
  const soft = practiceSword(duel) === SHINAI.id ? { ...roll, explodes: null } : roll;
  return { seat, roll: rollWithEffects(duel, seat, 'damage', soft, at) };
}
