import { capitalised, count, listed } from '../../common/words.ts';
import { formatBonus } from '../../dice/pool.ts';
import { ruleEvents } from '../wording.ts';
import type { Effect, WrittenAmount, WrittenEffect } from './effect.ts';
import { CIRCUMSTANCES, DEEDS, FOES, MOMENTS, NAMEABLE, oneOrMore, ownWord } from './vocabulary.ts';

type Named = { effect: string };

export const told = ruleEvents({
  takesHold: ({ name, foe, duel, seat }, { effect }: Named) => {
    const set = duel.effects[seat].filter((each) => each.name === effect && each.afterHit);
    const parts = [...new Set(set.map(onceSet))].filter(Boolean);
    const sentences = parts.map((part) => `${capitalised(part.replace('the foe', () => foe))}.`);
    return [`${name}'s hit brings ${effect} into play.`, ...sentences].join(' ');
  },
  cheatsDeath: ({ name }, { effect }: Named) =>
    `That should have been the end of ${name}, but for ${effect}.`,
});

export function subjectInWords(word: string): string {
  const own = { ...NAMEABLE, ...MOMENTS }[ownWord(word) as 'round'] ?? word;
  return word.startsWith(FOES) ? `the foe's ${own.replace(/^(?:the|own|any) /, '')}` : own;
}

function withSign(amount: WrittenAmount): string {
  return /^\s*[+\-−–]/.test(`${amount}`) ? `${amount}` : `+${amount}`;
}

function whatItDoes(effect: WrittenEffect): string {
  const { add, set, explodes, reroll, keep, extra, does, stat, resisted } = effect;
  const words = oneOrMore(reroll ?? effect.to).map(subjectInWords);
  const subjects = stat
    ? capitalised(stat.replace(/-/g, ' '))
    : listed(words, reroll || extra ? 'or' : 'and');
  const earthRoll =
    does === 'shrug-off'
      ? `TN ${resisted}`
      : `resisted by an Earth roll ${resisted === 'damage' ? 'against the damage' : `at TN ${resisted}`}`;
  if (does) return `${DEEDS[does]}${resisted ? ` (${earthRoll})` : ''}`;
  if (reroll)
    return `reroll ${subjects}${add ? ` at ${withSign(add)}` : ''}, and keep the ${keep ?? 'higher'}`;
  if (extra)
    return `once ${subjects} is rolled, add an exploding die${extra === 'one-die' ? '' : ' for each kept die'}`;
  const parts = [
    add !== undefined && `${withSign(add)} to ${subjects}`,
    set !== undefined && `count ${subjects} as ${set}`,
    explodes && `${explodes === 9 ? '9s explode too' : 'no die explodes'} on ${subjects}`,
    effect['reroll-ones'] && `each 1 is rerolled once on ${subjects}`,
  ];
  return listed(parts.filter((part) => typeof part === 'string'));
}

/** What an effect does, with the sheet's ranks worked in. */
function onceSet({ add, set, to, explodesOn: explodes, resisted }: Effect): string {
  const written = (amount: Effect['add']): WrittenAmount | undefined =>
    typeof amount === 'object' ? formatBonus(amount).replace(/^\+/, '') : amount;
  const does = to.find((each) => each in DEEDS);
  return whatItDoes({ add: written(add), set: written(set), to, explodes, does, resisted } as WrittenEffect);
}

function times(amount: WrittenAmount): string {
  return ['once', 'twice'][Number(amount) - 1] ?? `${amount} times`;
}

function howOften(uses: WrittenAmount, per: string): string {
  return Number(uses) >= 0 || uses === 'Level'
    ? `${times(uses)} a ${per}`
    : `as many times a ${per} as ${uses}`;
}

function howLong({ lasts, stacks }: WrittenEffect): string[] {
  const words = { turn: 'until the next turn', duel: 'for the rest of the duel', 1: 'for the round' }[
    `${lasts}`
  ];
  return [
    ...(lasts ? [words ?? `for ${lasts} rounds`] : []),
    ...(stacks ? [`up to ${times(stacks)} over`] : []),
  ];
}

/** An effect as one sentence. `point` is what the game calls one of its points. */
export function effectInWords(effect: WrittenEffect, point: string): string {
  const { uses, per = 'session', optional, by, after, before, when, unless } = effect;
  const cost = Number(effect.cost ?? 0);
  const leading = [
    uses !== undefined && howOften(uses, per),
    by && "at the game master's word",
    cost > 0 && `for ${count(cost, point, point.replace(/Die$/, 'Dice').replace(/point$/, 'points'))}`,
    optional && !cost && uses === undefined && 'by choice',
    before && `declared before ${listed(oneOrMore(before).map(subjectInWords), 'or')}`,
    after && 'after a hit',
  ];
  const trailing = [
    ...oneOrMore(when).map((each) => CIRCUMSTANCES[each]),
    unless && `but not ${CIRCUMSTANCES[unless]}`,
    ...howLong(effect),
  ];
  return `${capitalised([...leading, whatItDoes(effect), ...trailing].filter(Boolean).join(', '))}.`;
}
