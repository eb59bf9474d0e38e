import { expect, test } from 'vitest';
import { strikeCalled } from '../../test/support/records.ts';
import { ranking } from '../analysis/advice/advice.ts';
import {
  apply,
  computer,
  d10From,
  findBundled,
  programInput,
  seededRandom,
  startDuel,
  viewOf,
} from '../index.ts';
import { AutoPlayer } from './auto-player.ts';

function hosting(duel, more = {}) {
  const stored = [duel];
  const player = new AutoPlayer({
    d10: d10From(seededRandom(3)),
    oneScreen: false,
    duel: () => stored.at(-1),
    commit: (next) => stored.push(next),
    ranking,
    ...more,
  });
  return { stored, player };
}

test.each([
  ['hori', 'kasane', 'death'],
  ['raiden', 'nagisa', 'first-blood'],
  ['akane', 'yukie', 'touch'],
])(
  "%s against %s is played as the library's computer would, and never stored with a die to roll",
  { tags: ['long'] },
  async (a, b, terms) => {
    const sheets = { a: findBundled(a).sheet, b: findBundled(b).sheet };
    const start = startDuel({ sheets, terms, gm: false, players: { a: 'master', b: 'ordinary' } });
    const { stored, player } = hosting(start);
    await player.play();
    expect(stored.at(-1).result).not.toBe(null);
    expect(stored.slice(1).flatMap(({ prompts }) => prompts.filter(({ shape }) => shape === 'dice'))).toEqual(
      [],
    );
    stored.at(-1).log.reduce((duel, { input }) => {
      const [prompt] = duel.prompts.filter(({ actor }) => actor === input.by);
      const isMixed = ranking(viewOf(duel, input.by), prompt).some(({ mix }) => mix);
      if (!('faces' in input.answer || isMixed))
        expect(input).toMatchObject(programInput(duel, () => 1, computer));
      return apply(duel, input);
    }, start);
  },
);

test.each([
  ['an undo', (table) => table.stored.push(apply(table.stored.at(-1), { type: 'undo' }))],
  ['the orders are withdrawn', (table) => Object.assign(table, { orders: null })],
])('advice that comes after %s is not played', async (_, meanwhile) => {
  const table = hosting(strikeCalled().duel, {
    orders: (seat) => (seat === 'a' ? table.orders : null),
    async ranking(view, prompt) {
      meanwhile(table);
      return ranking(view, prompt);
    },
  });
  table.orders = { otherwise: 'advice' };
  await table.player.play();
  expect(table.stored.at(-1).log.filter(({ input }) => input.type !== 'undo')).toEqual(table.stored[0].log);
});
