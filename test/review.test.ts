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

test('a wish for how the duel goes on is not graded, since the other has a say too', () => {
  const duel = firstEdition({ terms: 'first-blood', undecided: 'ask' }).play(READY, ladder('a', 3));
  duel.play('a plain', 'a =6', 'b plain', 'b =6', 'a draw', 'b draw').play('gm usual');
  const chosen = complete(review(duel.duel)).decisions.map(({ chosen }) => chosen.id);
  expect(chosen).toContain('plain');
  expect(chosen).not.toContain('draw');
});
