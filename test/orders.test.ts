import { expect, test } from 'vitest';
import { obey, withAhead } from '../src/analysis/computer/orders.ts';
import { lateInput } from '../src/host/lateness.ts';
import { seededRandom, startDuel, viewOf } from '../src/index.ts';
import { playOut, randomEffects, randomSheet, VARIANTS } from './support/random-play.ts';
import { firstEdition, ladder, READY, seventhSea } from './support/stage.ts';

const wish = (stage, orders) => obey(orders, stage.view('a'), stage.prompt('a'));

test('points that are to be kept go on nothing but a wound, and those that are saved on the cut too', {
  tags: ['long'],
}, () => {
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

test('orders on everything settle every stance, guard, cut and pulled blow', () => {
  const topics = ['stance', 'guard', 'strike', 'attack', 'action', 'strength', 'rise', 'pull'];
  const orders = { otherwise: 'wait', spendOnCut: true, raises: 0, stance: 'full-attack', mercy: 'spare' };
  const asked = new Set();
  const plain = VARIANTS.filter(({ rules, options }) => rules.undecided && !options.length);
  const deadly = plain.filter(({ terms }) => terms === 'death');
  const variants = [...plain, ...Array(6).fill(deadly).flat()];
  for (const [seed, { rules, terms, options }] of variants.entries()) {
    const random = seededRandom(seed);
    const sheet = (name) => ({ ...randomSheet(random, rules, name), ...randomEffects(random, rules) });
    const sheets = { a: sheet('Aoi'), b: sheet('Ren') };
    playOut(random, startDuel({ rules: rules.id, terms, options, sheets, undecided: 'fight' }), (duel) => {
      for (const prompt of duel.prompts) {
        if (prompt.shape !== 'one' || !topics.includes(prompt.topic)) continue;
        asked.add(prompt.topic);
        expect(obey(orders, viewOf(duel, prompt.actor), prompt), prompt.text).toHaveProperty('pick');
      }
    });
  }
  expect([...asked].sort()).toEqual(topics.sort());
});

test('orders pull a blow at first blood, and leave the lowest of real dice to their owner until time runs out', () => {
  const stage = firstEdition({ terms: 'first-blood' }).play(
    READY,
    ladder('a', 3),
    'a plain',
    'a =40',
    'a =40',
  );
  expect(wish(stage, { otherwise: 'wait' })).toEqual({ pick: 'pull' });
  stage.play('a pull');
  expect(wish(stage, { otherwise: 'ordinary' })).toBe(null);
  expect(lateInput(stage.duel, 'a', null).answer).toEqual({ number: 2 });
});

test('to the death, orders pull a killing blow unless they say to kill', () => {
  const stage = firstEdition({ terms: 'death' })
    .play(READY, ladder('a', 3), 'a plain', 'a =40')
    .rule({ kind: 'stat', seat: 'b', key: 'wounds', value: 14 });
  const { rolled } = stage.prompt('a').dice.pool;
  stage.input({ type: 'answer', by: 'a', answer: { faces: [[10, 10, 9], ...Array(rolled - 1).fill([5])] } });
  const orders = [
    { otherwise: 'wait' },
    { otherwise: 'ordinary' },
    { otherwise: 'wait', mercy: 'spare' },
    { otherwise: 'wait', mercy: 'kill' },
  ];
  expect(orders.map((each) => wish(stage, each)?.pick)).toEqual([undefined, 'pull', 'pull', 'full']);
});
