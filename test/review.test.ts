import { expect, test } from 'vitest';
import { complete, review, storyOf } from '../src/index.ts';
import { firstEdition, ladder, READY } from './support/stage.ts';

/** Aoi calls Raises that gain her nothing, and misses. */
function rash() {
  const duel = firstEdition({ terms: 'first-blood', undecided: 'draw' }).play(READY, ladder('a', 3));
  return duel.play('a raise-2', 'a =6', 'b plain', 'b =6').play('gm usual');
}

test("each of a player's verdicts stands before its own move, once the story is unsealed too", () => {
  const duel = rash();
  const placed = () => {
    const story = storyOf(duel.duel, 'a');
    return complete(review(duel.duel, 'a'))
      .decisions.slice(-3)
      .map(({ moment }) => story[moment].text);
  };
  const [sealed, lines] = [placed(), storyOf(duel.duel, 'a').length];
  duel.input({ type: 'unseal', by: 'gm' });
  expect(storyOf(duel.duel, 'a').length).toBeGreaterThan(lines + 1);
  expect(placed()).toEqual(sealed);
  expect(sealed[0]).toMatch(/Aoi .* focuses/);
});

test('a mistake is explained against the choice that was made', () => {
  const { chosen, best, grade } = complete(review(rash().duel, 'a')).decisions.at(-1);
  expect(grade).not.toBe('best');
  expect(best.reason).toContain(`beats "${chosen.label}"`);
});
