// @module-tag long
import { describe, expect, test } from 'vitest';
import { advise, RULE_SETS, seededRandom, startDuel, viewOf } from '../src/index.ts';
import { ifUndecided, playOut, randomEffects, randomSheet, VARIANTS } from './support/random-play.ts';

const wordsIn = (text) => text.match(/\S*\w\S*/g)?.length ?? 0;

describe.each(RULE_SETS)('$id', (rules) => {
  function eachPrompt(variants, visit) {
    for (const [seed, { terms, options }] of variants.entries()) {
      const random = seededRandom(seed);
      const sheet = (name) => ({ ...randomSheet(random, rules, name, 3), ...randomEffects(random, rules) });
      const sheets = { a: sheet('Aoi'), b: sheet('Ren') };
      const start = startDuel({
        rules: rules.id,
        terms,
        options,
        sheets,
        open: true,
        undecided: ifUndecided(rules, 'ask'),
      });
      playOut(random, start, (duel) => {
        for (const prompt of duel.prompts) if (prompt.shape === 'one') visit(prompt, duel);
      });
    }
  }
  const variants = VARIANTS.filter((variant) => variant.rules === rules);

  test('no button has over 12 words', () => {
    const buttons = new Set();
    eachPrompt(
      Array.from({ length: 240 }, (_, at) => variants[at % variants.length]),
      ({ options }) => {
        for (const { brief, label, leadsTo } of options) buttons.add((brief ?? [label, leadsTo]).join(' '));
      },
    );
    expect(buttons.size).toBeGreaterThan(100);
    expect([...buttons].filter((text) => wordsIn(text) > 12).slice(0, 10)).toEqual([]);
  });

  test('no advice has over 20 words for a choice, with the name of each effect as one', () => {
    const lines = [];
    const touches = variants.filter(({ terms }) => terms === 'touch');
    eachPrompt(
      [0, 1, 2].map((at) => touches[at % touches.length]),
      (prompt, duel) => {
        const effects = prompt.options.flatMap(({ invokes = [] }) => invokes);
        if (prompt.actor === 'gm' || duel.log.length > 20) return;
        for (const { label, line } of advise(viewOf(duel, 'gm'), prompt).options.slice(0, 5))
          lines.push(`${effects.reduce((text, name) => text.replace(name, 'effect'), label)} 50% ${line}`);
      },
    );
    expect(lines.length).toBeGreaterThan(20);
    expect(lines.filter((text) => wordsIn(text) > 20)).toEqual([]);
  });
});
