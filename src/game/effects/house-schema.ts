import * as z from 'zod/mini';
import { listed } from '../../common/words.ts';
import { line, whole } from '../fields.ts';
import type { HouseEffect } from './effect.ts';
import { CIRCUMSTANCES, DEEDS, FOES, GROUPS, MOMENTS, NAMEABLE, ROLLS } from './vocabulary.ts';

// A house effect as a sheet may write it. Whether its keys make sense together is checked in house.ts.

export const MOST_HOUSE_EFFECTS = 12;
function oneOf(words: readonly string[], what: string = listed(words, 'or')): z.ZodMiniType<string> {
  return z.enum(words, `must be ${what}`);
}

function several(words: readonly string[], what: string): z.ZodMiniOptional<z.ZodMiniType> {
  const one = oneOf(words, what);
  return z.optional(
    z.union([one, z.array(one).check(z.maxLength(10, 'must list at most 10'))], `must be ${what}`),
  );
}

const amount = z.optional(
  z.union([z.int(), line(60)], 'must be an amount of at most 60 characters, such as +5 or +1k0'),
);
const flag = z.optional(z.boolean('must be true or false'));
const rolls = [...Object.keys(GROUPS), ...Object.keys(ROLLS)];
const CIRCUMSTANCE = 'a circumstance that the manual lists, such as faster, wounded or full-attack';

const written = z.strictObject(
  {
    name: line(60),
    add: amount,
    set: amount,
    explodes: z.optional(z.literal([9, 'never'], 'must be 9 or never')),
    'reroll-ones': flag,
    reroll: several(rolls, 'a roll, such as any, strike or damage'),
    keep: z.optional(oneOf(['higher', 'second'])),
    extra: z.optional(oneOf(['one-die', 'each-kept-die'])),
    does: z.optional(oneOf(Object.keys(DEEDS))),
    to: several(
      Object.keys(NAMEABLE).flatMap((word) => [word, FOES + word]),
      'a roll or number that the manual lists, such as strike, damage, initiative or armor-tn',
    ),
    stat: z.optional(line(20)),
    when: several(Object.keys(CIRCUMSTANCES), CIRCUMSTANCE),
    unless: z.optional(oneOf(Object.keys(CIRCUMSTANCES), CIRCUMSTANCE)),
    'only-if': z.optional(line(80)),
    cost: z.optional(whole(0, 3)),
    uses: amount,
    per: z.optional(oneOf(['session', 'duel'])),
    optional: flag,
    before: several([...rolls, ...Object.keys(MOMENTS)], 'a roll, such as hit or focus, or round'),
    after: z.optional(oneOf(['hit'])),
    lasts: amount,
    stacks: amount,
    resisted: z.optional(whole(1, 100)),
    by: z.optional(oneOf(['gm'])),
  },
  'must have a name and what it does, as in { name: Slippery, add: +5, to: armor-tn }',
);

export const EFFECT_KEYS: readonly string[] = Object.keys(written.shape);

export const houseEffects = z
  .array(written as z.ZodMiniType<HouseEffect>, 'must be a list')
  .check(z.maxLength(MOST_HOUSE_EFFECTS, `must list at most ${MOST_HOUSE_EFFECTS}`));
