import type { Vocabulary } from '../rule-set.ts';
import { poolOf, ranksIn, withRanks } from './amount.ts';
import type { Amount, Effect, WrittenAmount, WrittenEffect } from './effect.ts';
import {
  type EffectTarget,
  FOES,
  GROUPS,
  type Group,
  oneOrMore,
  ownWord,
  type Subject,
} from './vocabulary.ts';

/** What an effect is worked out against. */
export interface EffectOwner {
  readonly vocabulary: Vocabulary;
  /** The rolls of the duelist's school skills. */
  schoolRolls(): readonly Subject[];
  rankOf(rank: string): number | undefined;
}

/** These are done or asked for at a moment of their own, and so are never declared before a roll. */
const UNDECLARED: readonly string[] = ['cheat-death', 'regain-void', 'shrug-off', 'force-reroll'];

function aimsOf(words: readonly string[], { vocabulary, schoolRolls }: EffectOwner): EffectTarget[] {
  const aims = words.flatMap((word) => {
    const own = ownWord(word);
    const subjects =
      own === 'school-skills' ? schoolRolls() : (GROUPS[own as Group]?.rolls ?? [own as Subject]);
    const had = subjects.filter((subject) => vocabulary.subjects.includes(subject));
    return word === own ? had : had.map((subject): EffectTarget => `${FOES}${subject}`);
  });
  return [...new Set(aims)];
}

/** When a chosen effect is declared. One on anything but the roll that is about to be made goes with a cut, for the round. */
function timingOf(
  written: WrittenEffect,
  to: readonly EffectTarget[],
  owner: EffectOwner,
): Pick<Effect, 'before' | 'lasts'> {
  const { cost, uses, optional, before, after, lasts, reroll, extra, by, does = '' } = written;
  if (to.includes('soak')) return { before: ['soak'] };
  const isChosen = cost || uses !== undefined || optional || before || (lasts && !after);
  if (!isChosen || reroll || extra || by || UNDECLARED.includes(does)) return {};
  const asked = (aims: readonly EffectTarget[]): Subject[] =>
    owner.vocabulary.asksBefore.filter((roll) => aims.includes(roll));
  if (before === 'round') return { before: asked(aimsOf([before], owner)), lasts: 1 };
  if (before) return { before: asked(aimsOf(oneOrMore(before), owner)) };
  if (!lasts && asked(to).length === to.filter((aim) => aim !== 'initiative').length)
    return { before: asked(to) };
  return { before: asked([...to.filter((aim) => aim !== 'damage'), ...GROUPS.hit.rolls]), lasts: 1 };
}

/** An effect with its owner's ranks worked in, and without the rolls and numbers that these rules lack. */
export function workOut(name: string, written: WrittenEffect, owner: EffectOwner, shows?: string): Effect {
  const {
    explodes,
    reroll,
    keep = 'higher',
    extra,
    does,
    stat,
    when,
    unless,
    cost,
    per,
    after,
    lasts,
    resisted,
    contest,
    by,
  } = written;
  const amount = (given: WrittenAmount | undefined): Amount | undefined => {
    if (given === undefined) return undefined;
    const text = withRanks(`${given}`, ({ rank, isFoes }) => (isFoes ? undefined : owner.rankOf(rank)));
    return ranksIn(text).length ? text : poolOf(text);
  };
  const number = (given: WrittenAmount | undefined): number | undefined => {
    const worked = amount(given);
    return typeof worked === 'object' ? worked.flat : undefined;
  };
  const to = aimsOf(oneOrMore<string>(does ?? reroll ?? written.to), owner);
  const timing = timingOf(written, to, owner);
  const effect: Effect = {
    ...{ name, to, stat, when, unless, resisted, contest, shows },
    add: amount(written.add),
    set: amount(written.set),
    explodesOn: explodes,
    rerollsOnes: written['reroll-ones'],
    again: reroll ? keep : extra,
    before: timing.before,
    cost: does === 'regain-void' ? -1 : number(cost),
    uses: number(written.uses) ?? (does === 'regain-void' ? 1 : undefined),
    perDuel: per && per === 'duel',
    afterHit: after && true,
    lasts: lasts === 'turn' || lasts === 'duel' ? lasts : number(lasts) || timing.lasts || (after && 1),
    stacks: number(written.stacks),
    byGm: by && true,
  };
  return Object.fromEntries(
    Object.entries(effect).filter(([, value]) => value !== undefined),
  ) as unknown as Effect;
}
