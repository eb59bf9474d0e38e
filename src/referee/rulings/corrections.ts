import { Refusal } from '../../common/refusal.ts';
import type { Throw } from '../../dice/die.ts';
import { formatPool } from '../../dice/pool.ts';
import { formatSymbolPool, isSymbolPool } from '../../dice/symbols.ts';
import { checkThrow } from '../../dice/throw.ts';
import type { Effect } from '../../game/effects/effect.ts';
import type { Rolled } from '../../game/event.ts';
import { isRollOf } from '../../game/event.ts';
import type { Prompt } from '../../game/prompt.ts';
import type { RollKind } from '../../game/rule-set.ts';
import { SEATS, type Seat } from '../../game/seat.ts';
import type { Game } from '../../game/sheet.ts';
import { rulesNamed } from '../../rules/index.ts';
import { type LogEntry, lastByHand, lastRoll, movesInForce, rollCorrectedBy, type Told } from '../log.ts';
import type { View } from '../view.ts';

/** A roll that a ruling can be about. */
export interface RollToRule {
  readonly label: string;
  readonly roll: string;
  /** Whether the ruling has to go back to it. */
  readonly made: boolean;
  readonly rolled?: Rolled;
  /** Where in the story it was rolled. */
  readonly number?: number;
}

/** What a game master can choose from, with the likeliest first. `topic` is that of the prompt at hand. */
export function rollsToRule(
  { view, story }: { view: View; story: readonly Told[] },
  kind: 'pool' | 'tn' | 'dice',
  seat: Seat,
  topic: string | undefined,
): RollToRule[] {
  const rolls = rulesNamed(view.rules).rolls.filter(
    ({ hasTn, isPart }) => (kind === 'dice' || !isPart) && (hasTn || kind !== 'tn'),
  );
  const ids = rolls.map(({ id }) => id);
  const waiting = view.duelists[seat].inside?.progress?.roll;
  const past = ids
    .flatMap((roll) => {
      const told = story.findLast((each) => !each.undone && isRollOf(each, seat, roll));
      return told?.roll ? [{ roll, rolled: told.roll, number: told.number }] : [];
    })
    .sort((x, y) => y.number - x.number)
    .map(({ roll, rolled, number }) => ({
      label: `The last ${roll}${rolled.facesOnly ? '' : `, which came to ${rolled.total}`}${rolled.tn === undefined ? '' : ` at TN ${rolled.tn}`}`,
      roll,
      // A roll that is not yet settled meets a new TN as it stands, with any dice that have been added to it.
      made: kind !== 'tn' || roll !== waiting,
      rolled,
      number,
    }));
  if (kind === 'dice' || view.result) return past.map((each) => ({ ...each, made: true }));
  const atHand = ids.find((id) => id.toLowerCase() === topic?.toLowerCase());
  const likeliest = atHand ?? ['strike', 'attack'].find((id) => ids.includes(id));
  const coming = rolls
    .flatMap((roll) => (roll.id === atHand || mayCome(view, roll) ? roll.id : []))
    .filter((roll) => kind !== 'tn' || roll !== waiting)
    .sort((x, y) => Number(y === likeliest) - Number(x === likeliest))
    .map((roll) => ({ label: `The next ${roll}`, roll, made: false }));
  return [
    ...past.filter(({ roll }) => roll === waiting),
    ...coming,
    ...past.filter(({ roll }) => roll !== waiting),
  ];
}

export function howToRuleOnDice({ hasSymbolDice }: Game): string {
  return hasSymbolDice
    ? '4r2s replaces the pool, and +1r or -1s adds to it'
    : '7k4 replaces the pool, and +1k0 or -5 adds to it';
}

function callsForRoll({ resisted, contest }: Effect): boolean {
  return resisted !== undefined || contest !== undefined;
}

function mayCome(
  { terms, undecided, stage, options, duelists }: View,
  { needs, isOpening }: RollKind,
): boolean {
  const mayFight = stage === 'fight' || undecided === 'fight' || undecided === 'ask';
  if (isOpening && stage === 'fight') return false;
  if (needs === 'effect')
    return SEATS.some((seat) => duelists[seat].inside?.effects.some(callsForRoll) ?? true);
  return needs === 'fight'
    ? mayFight
    : needs === 'damage'
      ? terms !== 'touch'
      : !needs || options.includes(needs.option);
}

/** After a correction, and until someone has to choose, dice that had been thrown count again wherever they fit. */
export function diceThatStand(log: readonly LogEntry[], prompt: Prompt & { shape: 'dice' }): Throw | null {
  const at = lastByHand(log);
  const input = log[at]?.input;
  const corrected = input && rollCorrectedBy(input);
  const { actor, topic, dice } = prompt;
  if (!corrected || actor === 'gm') return null;
  // What is inflicted on a roll that was made has it thrown afresh.
  if (
    input.type === 'ruling' &&
    input.ruling.kind === 'inflict' &&
    actor === corrected.seat &&
    topic === corrected.roll
  )
    return null;
  const rollsIn = (entries: readonly LogEntry[]): Rolled[] =>
    entries.flatMap(({ events }) => events.find((event) => isRollOf(event, actor, topic))?.roll ?? []);
  const before = movesInForce(log.slice(0, at));
  const rolled = rollsIn(before.slice(lastRoll(before, corrected)))[rollsIn(log.slice(at)).length];
  const fits = isSymbolPool(dice)
    ? rolled?.pool === formatSymbolPool(dice)
    : rolled?.dice.length || rolled?.pool === formatPool(dice.pool);
  if (!rolled || !fits) return null;
  const thrown = rolled.dice.length
    ? { faces: rolled.dice.map(({ faces }) => faces) }
    : { total: rolled.total };
  try {
    checkThrow(dice, thrown);
    return thrown;
  } catch (error) {
    if (error instanceof Refusal) return null;
    throw error;
  }
}
