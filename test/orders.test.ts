import { expect, test } from 'vitest';
import { obey, withAhead } from '../src/analysis/orders.ts';
import { seededRandom, startDuel, viewOf } from '../src/index.ts';
import { playOut, randomSheet, VARIANTS } from './support/random-play.ts';
import { firstEdition, ladder, READY, seventhSea } from './support/stage.ts';

const wish = (stage, orders) => obey(orders, stage.view('a'), stage.prompt('a'));

test('points that are to be kept go on nothing but a wound, and those that are saved on the cut too', () => {
  const asked = new Set();
  const plain = VARIANTS.filter(({ options }) => [0, 5].includes(options.length));
  for (const [seed, { rules, terms, options }] of [...plain, ...plain, ...plain].entries()) {
    const random = seededRandom(seed);
    const sheets = { a: randomSheet(random, rules, 'Aoi', 3), b: randomSheet(random, rules, 'Ren', 3) };
    playOut(random, startDuel({ rules: rules.id, terms, options, sheets }), (duel) => {
      const prompt = duel.prompts.find(({ actor, shape }) => actor !== 'gm' && shape === 'one');
      if (!prompt || prompt.topic === 'shield' || duel.state.phase.name === 'wound-check') return;
      const costly = prompt.options
        .filter(({ leadsTo }) => /left after it|costs a /.test(leadsTo))
        .map(({ id }) => id);
      if (costly.length) asked.add(prompt.topic);
      const isCut =
        ['strike', 'attack'].includes(prompt.topic) ||
        (prompt.topic === 'drama' && duel.state.phase.name === 'cut');
      for (const spendOnCut of isCut ? [false] : [false, true]) {
        for (const otherwise of ['wait', 'ordinary', 'advice']) {
          const { pick, among = [] } =
            obey({ otherwise, spendOnCut }, viewOf(duel, prompt.actor), prompt) ?? {};
          expect(
            [pick, ...among].filter((id) => costly.includes(id)),
            prompt.text,
          ).toEqual([]);
        }
      }
    });
  }
  expect([...asked]).toEqual(
    expect.arrayContaining(['ladder', 'drama', 'contest', 'focus', 'guard', 'attack', 'strike']),
  );
});

test('an order to pay for Focuses is the one exception', () => {
  const duel = firstEdition().play(READY, ladder('a', 4).slice(0, -1));
  expect(wish(duel, { otherwise: 'advice', spendOnCut: false })).toEqual({ pick: 'strike' });
  expect(
    wish(duel, { otherwise: 'wait', spendOnCut: false, focus: { upToTn: 50, payForAtMost: 1 } }),
  ).toEqual({ pick: 'focus' });
});

test.each([
  [{ otherwise: 'wait', spendOnCut: true }, null],
  [{ otherwise: 'wait', raises: 1 }, null],
  [{ otherwise: 'wait', spendOnCut: true, raises: 9 }, { pick: 'void-raise-2' }],
  [{ otherwise: 'ordinary', raises: 1 }, { pick: 'void-raise-1' }],
  [
    { otherwise: 'advice', spendOnCut: false },
    { among: ['plain', 'raise-1', 'raise-2'], usual: 'plain' },
  ],
])('on a cut, %j settles only what it speaks of', (orders, expected) => {
  expect(wish(firstEdition().play(READY, ladder('a', 3)), orders)).toEqual(expected);
});

test.each([
  [12, 'spend'],
  [90, 'stop'],
])('points that are kept go on a Wound Check against %i only if they may well save it', (damage, pick) => {
  const duel = seventhSea({ open: true, terms: 'death' })
    .play('a =12', 'b =5', 'b stop', 'a continue', 'b continue', 'a first', ladder('a', 3))
    .play('a plain', 'a =40', `a =${damage}`, 'b =10');
  expect(duel.asked).toEqual(['b drama']);
  for (const otherwise of ['wait', 'ordinary', 'advice'])
    expect(obey({ otherwise, spendOnCut: false }, duel.view('b'), duel.prompt('b'))).toEqual({ pick });
});

test('an order to concede on a fact asks for that fact, and outlasts answering ahead', () => {
  const concedeIf = [{ fact: 'void', atLeast: 1 }];
  const orders = withAhead({ otherwise: 'ordinary', concedeIf }, { raises: 0, concedeIf: [] });
  expect(orders.concedeIf).toEqual(concedeIf);
  const duel = firstEdition();
  duel.play(`a ${wish(duel, orders).pick}`, 'a =40');
  expect(wish(duel, orders)).toEqual({ picks: ['void'] });
});

test('orders kill only if they say to', () => {
  const duel = firstEdition({ terms: 'death' }).rule({ kind: 'stat', seat: 'b', key: 'wounds', value: 25 });
  const orders = [
    { otherwise: 'wait' },
    { otherwise: 'ordinary' },
    { otherwise: 'advice' },
    { otherwise: 'wait', mercy: 'kill' },
  ];
  expect(orders.map((each) => wish(duel, each)?.pick)).toEqual([undefined, 'spare', 'spare', 'kill']);
});
