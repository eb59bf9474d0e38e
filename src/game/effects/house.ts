import { Refusal } from '../../common/refusal.ts';
import { listed, quoted, slug } from '../../common/words.ts';
import type { Game, Sheet } from '../sheet.ts';
import { boundsOf, LARGEST, type NamedRank, ranksIn, type Span, WOUND_PENALTY } from './amount.ts';
import type { WrittenAmount, WrittenEffect } from './effect.ts';
import { CIRCUMSTANCES, FOES, GROUPS, oneOrMore, ownWord, ROLLS, WOUND_LEVELS } from './vocabulary.ts';

const MOST = { uses: 10, lasts: 20, stacks: 10 };
const HIGHEST_RANK = 10;
const HIGHEST_WOUND_PENALTY = 20;

const BEFORE_CUTS = ['assess', 'focus'];
const ONLY_ON_CUTS = ['fight', 'attack-stance', 'full-attack', 'cut', 'kenjutsu'];

/** Refuses by name an effect whose keys are each right, but do not make sense together or on this sheet. */
export function checkHouseEffects(game: Game, sheet: Sheet): void {
  for (const effect of sheet.effects ?? []) {
    const twin = sheet.effects?.find(({ name }) => name !== effect.name && slug(name) === slug(effect.name));
    const fault = twin
      ? `its name is too like ${quoted(twin.name)}. Change one.`
      : faultIn(game, sheet, effect);
    if (fault) throw new Refusal('bad-sheet', `In the effect ${quoted(effect.name)}, ${fault}`);
  }
}

export function faultIn(game: Game, sheet: Sheet, effect: WrittenEffect): string | undefined {
  const amounts = (['add', 'set', 'uses', 'lasts', 'stacks'] as const).flatMap((key) => {
    const given = effect[key];
    return given === undefined || (key === 'lasts' && (given === 'turn' || given === 'duel'))
      ? []
      : (faultInAmount(game, sheet, effect, key, given) ?? []);
  });
  return faultInKeys(game, effect) ?? amounts[0];
}

function isRoll(word: string): boolean {
  return ownWord(word) in GROUPS || ownWord(word) in ROLLS;
}

function faultInKeys(game: Game, effect: WrittenEffect): string | undefined {
  const given = (...keys: (keyof WrittenEffect)[]): string[] =>
    keys.filter((key) => effect[key] !== undefined && effect[key] !== false);
  const to = oneOrMore<string>(effect.to);
  const [alone, second] = given('reroll', 'extra', 'does', 'set');
  const onDice = given('explodes', 'reroll-ones', 'extra');
  const timing = given('cost', 'uses', 'optional', 'before', 'after', 'lasts', 'by');
  const stats = [
    ...game.stats.filter(({ kind }) => kind === 'trait' || kind === 'skill').map(({ key }) => key),
    'honor',
    'katana',
  ];
  const isFixed = effect.stat !== undefined || to.some((word) => ownWord(word) in WOUND_LEVELS);
  const afterCuts = oneOrMore(effect.when).find((each) => ONLY_ON_CUTS.includes(each));
  const beside = given('explodes', 'reroll-ones', ...(alone === 'reroll' ? [] : (['add'] as const)));
  const faults: [unknown, string][] = [
    [
      !alone && !given('add').length && !onDice.length,
      'nothing is done. Give add, set, reroll, explodes, extra or does.',
    ],
    [
      alone && (second ?? beside[0]),
      `${alone} cannot go with ${second ?? beside[0]}. Make them two effects of one name.`,
    ],
    [
      given('reroll', 'does', 'to', 'stat').length > 1,
      `${listed(given('reroll', 'does', 'to', 'stat'))} cannot go together.`,
    ],
    [
      !given('reroll', 'does', 'stat').length && !to.length,
      'to is missing. Name a roll or number, as in to: damage.',
    ],
    [effect.stat && !stats.includes(effect.stat), `stat must be ${listed(stats, 'or')}.`],
    [onDice[0] && !(to.length && to.every(isRoll)), `${onDice[0]} needs a roll in to.`],
    [effect.set !== undefined && to.some(isRoll), 'a roll cannot be set. Use add.'],
    [effect.stat === 'katana' && effect.set === undefined, 'a katana can only be set, as in set: 4k2.'],
    [(isFixed || effect.extra) && to.some((word) => word.startsWith(FOES)), "that cannot be the foe's."],
    [
      isFixed && [...timing, ...given('when', 'unless')][0],
      'that is the same all through a duel, so it can have no condition or price.',
    ],
    [
      effect.cost && (effect.does === 'cheat-death' || effect.does === 'regain-void'),
      `${effect.does} acts of itself, so it can have no cost.`,
    ],
    [
      oneOrMore(effect.when).some((each) => each === effect.unless),
      'when and unless are the same, so it would never act.',
    ],
    [
      to.length && to.every((word) => BEFORE_CUTS.includes(ownWord(word))) && afterCuts,
      `that roll is never made ${afterCuts && CIRCUMSTANCES[afterCuts]}.`,
    ],
    [effect.keep && !effect.reroll, 'keep needs reroll.'],
    [effect.per && effect.uses === undefined, 'per needs uses.'],
    [effect.after && !effect.lasts, 'after needs lasts.'],
    [effect.stacks && !effect.lasts && !effect.cost, 'stacks needs lasts, or a cost.'],
    [
      given('reroll', 'extra')[0] && given('before', 'after', 'lasts')[0],
      'it is chosen after the roll, so it cannot last or be declared.',
    ],
    [
      effect.by && !(effect.reroll || (to.length && to.every(isRoll))),
      'the game master can inflict only a reroll, or dice on a roll.',
    ],
  ];
  return faults.find(([isSo]) => isSo)?.[1];
}

/** One's own rank is what it is, and the foe's may be anything that a sheet can give. */
function spanOfRank(game: Game, sheet: Sheet, { rank, isFoes }: NamedRank): Span {
  const own = game.ranks[rank]?.(sheet) ?? 0;
  const stat = game.stats.find(({ label }) => label.toLowerCase() === rank);
  if (!isFoes) return [own, own];
  return stat ? [stat.min, stat.max] : [0, rank === WOUND_PENALTY ? HIGHEST_WOUND_PENALTY : HIGHEST_RANK];
}

function faultInAmount(
  game: Game,
  sheet: Sheet,
  effect: WrittenEffect,
  key: 'add' | 'set' | 'uses' | 'lasts' | 'stacks',
  given: WrittenAmount,
): string | undefined {
  const isAmount = key === 'add' || key === 'set';
  const to = oneOrMore<string>(effect.to);
  const mayBeFoes = isAmount && !effect.stat && !to.some((word) => word in WOUND_LEVELS);
  const stray = ranksIn(`${given}`).find(
    ({ rank, isFoes }) =>
      (isFoes && !mayBeFoes) || !(Object.hasOwn(game.ranks, rank) || (isFoes && rank === WOUND_PENALTY)),
  );
  if (stray)
    return `${key} cannot name ${quoted(`${stray.isFoes ? "foe's " : ''}${stray.rank}`)}. It is no rank that a ${game.name} sheet can give there.`;
  try {
    const [least, most] = boundsOf(`${given}`, (name) => spanOfRank(game, sheet, name));
    const dice = Math.max(-least.rolled, -least.kept, most.rolled, most.kept);
    const takesDice =
      isAmount &&
      (effect.stat ? effect.stat === 'katana' : to.every((word) => isRoll(word) || word === 'void-roll'));
    if (dice && !takesDice) return `${key} is dice, where only a number will do.`;
    if (effect.stat === 'katana' && (least.rolled < 1 || least.kept < 1))
      return 'set must be dice, such as 4k2.';
    if (!isAmount)
      return least.flat >= 0 && most.flat <= MOST[key]
        ? undefined
        : `${key} must come to between 0 and ${MOST[key]}.`;
    if (dice > LARGEST.dice || Math.max(-least.flat, most.flat) > LARGEST.flat)
      return `${key} is too large${ranksIn(`${given}`).some(({ isFoes }) => isFoes) ? ' against some foes' : ''}. The most is ${LARGEST.dice} dice and ${LARGEST.flat}.`;
  } catch (error) {
    if (error instanceof Refusal)
      return `${key} is ${quoted(`${given}`)}, but must be an amount, such as +5, +1k0 or +2 × Rank.`;
    throw error;
  }
}
