import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  apply,
  Refusal,
  RULE_SETS,
  readRecord,
  restore,
  seededRandom,
  startDuel,
  storyOf,
  UNDECIDED,
  writeRecord,
} from '../src/index.ts';
import {
  ifUndecided,
  oneOf,
  playOut,
  randomEffects,
  randomInput,
  randomSheet,
  VARIANTS,
} from './support/random-play.ts';
import { seenBy, twinDuels } from './support/twins.ts';

const DUELS_A_RULE_SET = 96;

/** The first draws make the sheets and the set-up, so a failure shrinks toward the lowest ranks and the first of each choice. */
const DRAWS = fc.noBias(fc.array(fc.nat(99), { minLength: 60, maxLength: 60 }));
const SEED = fc.noBias(fc.noShrink(fc.nat()));

function randomFrom(draws, seed) {
  const [left, rest] = [draws.toReversed(), seededRandom(seed)];
  return () => (left.length ? left.pop() / 100 : rest());
}

describe.each(RULE_SETS)('$id', (rules) => {
  const variants = VARIANTS.filter((variant) => variant.rules === rules);

  /** Runs a property on every terms and option set, each with its own dice. */
  function always(property, duels = DUELS_A_RULE_SET) {
    for (const [index, variant] of variants.entries()) {
      const drawn = fc.property(DRAWS, SEED, (draws, seed) =>
        property(variant, randomFrom(draws, seed), seed),
      );
      fc.assert(drawn, { seed: index, numRuns: Math.ceil(duels / variants.length) });
    }
  }

  function randomDuel({ terms, options }, random, change = {}) {
    const sheet = (name) => ({
      ...randomSheet(random, rules, name),
      ...(random() < 0.7 && randomEffects(random, rules)),
      ...change,
    });
    const coin = () => random() < 0.5;
    return startDuel({
      rules: rules.id,
      terms,
      options,
      sheets: { a: sheet('Aoi'), b: sheet('Ren') },
      undecided: ifUndecided(rules, oneOf(random, UNDECIDED)),
      armored: { a: coin(), b: coin() },
      open: coin(),
      gm: coin(),
      challenge: coin(),
    });
  }

  test('random legal play always ends, with at most one prompt for each actor on the way', {
    tags: ['long'],
  }, () => {
    always((variant, random) => {
      const { result } = playOut(random, randomDuel(variant, random), ({ prompts }) => {
        expect(new Set(prompts.map(({ actor }) => actor)).size).toBe(prompts.length);
      });
      expect(result.winner === null || result.awards[result.winner] > 0).toBe(true);
    });
  });

  test('it ends even between unskilled duelists who can hardly hurt each other', { tags: ['long'] }, () => {
    const unskilled = rules.game.stats.filter(({ kind }) => kind === 'skill').map(({ key }) => [key, 0]);
    always((variant, random) => {
      const change = {
        ...Object.fromEntries(unskilled),
        armor: 20,
        ...('bonuses' in rules.game.written.shape && { bonuses: { damage: oneOf(random, ['+0', '-100']) } }),
      };
      expect(playOut(random, randomDuel(variant, random, change)).prompts).toEqual([]);
    }, 24);
  });

  test('an illegal or out-of-turn input is refused with a reason, and changes nothing', {
    tags: ['long'],
  }, () => {
    const illegal = [
      { pick: 'flee' },
      { picks: [] },
      { number: 0.5 },
      { text: ' ' },
      { total: -1 },
      { faces: [[13]] },
      { sheet: {} },
    ];
    always((variant, random) => {
      playOut(random, randomDuel(variant, random), (duel, legal) => {
        if (duel.log.length > 30 && random() < 0.9) return;
        const before = JSON.stringify([duel.state, duel.prompts, duel.numbers, duel.log.length]);
        const idle = ['a', 'b', 'gm'].filter(
          (actor) => !duel.prompts.some((prompt) => prompt.actor === actor),
        );
        const inputs = [
          { ...legal, answer: oneOf(random, illegal) },
          { ...legal, by: oneOf(random, idle) },
          { ...legal, prompt: duel.numbers[legal.by] + 1 },
          { type: 'action', by: 'a', action: 'flee' },
        ];
        for (const input of inputs) expect(() => apply(duel, input)).toThrow(Refusal);
        expect(JSON.stringify([duel.state, duel.prompts, duel.numbers, duel.log.length])).toBe(before);
      });
    }, 24);
  });

  test('reloading from JSON after every step changes nothing, and nor does saving and resuming', {
    tags: ['long'],
  }, () => {
    always((variant, random) => {
      const end = playOut(random, randomDuel(variant, random), (duel, input, next) => {
        const reloaded = apply(JSON.parse(JSON.stringify({ ...duel, log: [] })), input);
        expect(JSON.stringify([reloaded.state, reloaded.prompts, reloaded.log])).toBe(
          JSON.stringify([next.state, next.prompts, next.log.slice(-1)]),
        );
      });
      const { duel, warning } = restore(readRecord(writeRecord(end)));
      expect(warning).toBe(null);
      expect(duel.state).toEqual(end.state);
      expect(storyOf(duel, 'gm')).toEqual(storyOf(end, 'gm'));
    }, 24);
  });

  test('undoing any input restores the duel as it was', { tags: ['long'] }, () => {
    always((variant, random) => {
      playOut(random, randomDuel(variant, random), (duel, _, next) => {
        if (duel.log.length < 40 && random() < 0.2)
          expect(apply(next, { type: 'undo' }).state).toEqual(duel.state);
      });
    }, 24);
  });

  test.each([false, true])(
    "duels that differ only in one seat's secrets look the same to the other until the strikes, with effects: %s",
    (withEffects) => {
      let compared = 0;
      always((variant, random, seed) => {
        const twins = twinDuels(variant, seed, withEffects, random);
        if (!twins) return;
        compared++;
        expect(seenBy('b', twins[0])).not.toEqual(seenBy('b', twins[1]));
        expect(seenBy('a', twins[0])).toEqual(seenBy('a', twins[1]));
        expect(seenBy('audience', twins[0])).toEqual(seenBy('audience', twins[1]));
      });
      expect(compared).toBeGreaterThan(DUELS_A_RULE_SET / 2);
    },
  );
});

test('an effect that needs a contest is not named to others while its owner considers it', () => {
  const random = seededRandom(1);
  const rules = RULE_SETS.find(({ id }) => id === 'l5r-4e');
  const b = { ...randomSheet(random, rules, 'Ren'), advantages: ["Hojatsu's Legacy"] };
  let duel = startDuel({ rules: rules.id, sheets: { a: randomSheet(random, rules, 'Aoi'), b } });
  while (duel.prompts[0].topic !== 'test') duel = apply(duel, randomInput(random, duel));
  expect(seenBy('b', [duel]).join()).toContain('Hojatsu');
  for (const viewer of ['a', 'audience']) expect(seenBy(viewer, [duel]).join()).not.toContain('Hojatsu');
});
