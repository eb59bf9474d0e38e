import { describe, expect, test } from 'vitest';
import { ranking } from '../src/analysis/advice/advice.ts';
import { AutoPlayer } from '../src/host/auto-player.ts';
import { handOvers } from '../src/host/hand-overs.ts';
import {
  advise,
  apply,
  d10From,
  findBundled,
  forecast,
  master,
  programInput,
  RULE_SETS,
  readRecord,
  restore,
  seededRandom,
  startDuel,
  storyOf,
  viewOf,
  writeRecord,
} from '../src/index.ts';
import { ifUndecided } from '../src/referee/setup.ts';
import { firstEdition, seventhSea } from './support/stage.ts';

/** The duel once the computer has made every move that is its own. */
async function played(start, seed = 1) {
  let duel = start;
  const commit = (next) => {
    duel = next;
  };
  await new AutoPlayer({
    d10: d10From(seededRandom(seed)),
    oneScreen: true,
    duel: () => duel,
    commit,
    ranking,
  }).play();
  return duel;
}

const kinds = (duel) => storyOf(duel, 'audience').map(({ kind }) => kind);
const lines = (duel) => storyOf(duel, 'audience').filter(({ tone }) => tone === 'prose');

function tempered(a, b, temper, more, seed) {
  const sheets = { a: findBundled(a).sheet, b: findBundled(b).sheet };
  const players = { a: 'master', b: 'master' };
  return played(
    startDuel({ sheets, players, tempers: { a: temper, b: 'steady' }, open: true, gm: false, ...more }),
    seed,
  );
}

describe('tempers', () => {
  test('the proud Focus longest, and the bloodthirsty least', async () => {
    const focuses = {};
    for (const temper of ['proud', 'cautious', 'bloodthirsty']) {
      focuses[temper] = 0;
      for (const seed of [1, 2, 3, 4]) {
        const duel = await tempered(
          'nagisa',
          'nagisa',
          temper,
          { undecided: 'draw', tempers: { a: temper, b: temper } },
          seed,
        );
        focuses[temper] += kinds(duel).filter((kind) => kind === 'focus').length;
      }
    }
    expect(focuses.proud).toBeGreaterThan(focuses.cautious);
    expect(focuses.cautious).toBeGreaterThan(focuses.bloodthirsty);
  });

  test.each([
    ['steady', false],
    ['proud', true],
    ['cautious', true],
    ['bloodthirsty', false],
  ])('a %s duelist who is beaten says so once, and concedes: %s', async (temper, concedes) => {
    const duel = await tempered('suzume', 'kasane', temper, { terms: 'death' });
    expect(kinds(duel).includes('concede')).toBe(concedes);
    expect(lines(duel).map(({ seat }) => seat)).toEqual(['a']);
  });

  test('nobody concedes at the price of seppuku, but the cautious yield in the fight', async () => {
    const sheets = {
      a: { ...findBundled('kohaku').sheet, stamina: 5, willpower: 5, wounds: 40 },
      b: findBundled('shion').sheet,
    };
    const duel = await tempered('kohaku', 'shion', 'cautious', { terms: 'death', sheets });
    expect(kinds(duel)).not.toContain('concede');
    for (const temper of ['cautious', 'proud']) {
      const luckless = { ...sheets, a: { ...findBundled('kohaku').sheet, advantages: [] } };
      const fight = await tempered('kohaku', 'shion', temper, {
        terms: 'death',
        from: 'fight',
        sheets: luckless,
      });
      expect(kinds(fight).includes('yield')).toBe(temper === 'cautious');
    }
  });

  test.each([
    ['proud', []],
    ['cautious', []],
    ['bloodthirsty', ['b']],
  ])('a %s victor leaves these dead: %j', async (temper, dead) => {
    const { result } = await tempered('kasane', 'suzume', temper, {
      terms: 'death',
      players: { a: 'ordinary', b: 'ordinary' },
    });
    expect(result).toMatchObject({ winner: 'a', dead });
  });
});

test.each(RULE_SETS)(
  'the practice duel of $id is a fair match, with a staredown worth having',
  { tags: ['long'] },
  (rules) => {
    const { practice } = rules;
    const sheets = { a: findBundled(practice.a).sheet, b: findBundled(practice.b).sheet };
    const request = { sheets, terms: practice.terms, undecided: ifUndecided(rules, 'resheathe') };
    const { score, ladder } = forecast(request);
    expect(score).toBeGreaterThan(0.45);
    expect(score).toBeLessThan(0.8);
    for (const first of ladder.length ? ['a', 'b'] : []) {
      const call = forecast(request, first).ladder.find(
        ({ seat, best }) => seat === 'a' && best === 'strike',
      );
      expect(call?.tn ?? Number.POSITIVE_INFINITY).toBeGreaterThanOrEqual(40);
    }
  },
);

test('a master who cannot see a strong foe gives away little on the ladder of Focuses', {
  tags: ['long'],
}, () => {
  const ranks = [
    'brawn',
    'finesse',
    'wits',
    'resolve',
    'panache',
    'first-strike',
    'attack',
    'parry',
    'footwork',
  ];
  const twin = (name) => ({ name, ...Object.fromEntries(ranks.map((key) => [key, 5])) });
  const sheets = { a: twin('Aoi'), b: twin('Ren') };
  const d10 = d10From(seededRandom(5));
  const costs = [];
  let duel = startDuel({
    rules: '7th-sea',
    undecided: 'draw',
    sheets,
    players: { a: 'master', b: 'master' },
  });
  const audited = (view, prompt) => {
    const answer = master(view, prompt, d10);
    if (['first', 'ladder'].includes(prompt.topic)) {
      const { options } = advise(viewOf(duel, 'gm'), prompt);
      costs.push(options[0].score - options.find(({ id }) => id === answer.pick).score);
    }
    return answer;
  };
  while (!duel.result) duel = apply(duel, programInput(duel, d10, audited));
  expect(costs.length).toBeGreaterThan(10);
  expect(Math.max(...costs)).toBeLessThan(0.02);
});

describe('finish it for me', () => {
  const choose = (duel, label) => {
    const { ruling } = handOvers(viewOf(duel, 'gm')).find((way) => way.label === label);
    return apply(duel, { type: 'ruling', ruling });
  };
  const byHand = () =>
    seventhSea({ terms: 'death', open: true, realDice: { a: true, b: true } }).play(
      'a =20',
      'b =5',
      'b stop',
    );

  test('the computer finishes a duel of real dice, its rolls are not called real, and one undo takes it all back', {
    tags: ['long'],
  }, async () => {
    const { duel } = byHand();
    const finished = await played(choose(duel, 'The computer finishes the duel'));
    expect(finished.prompts).toMatchObject([{ topic: 'mercy' }]);
    const marks = storyOf(finished, 'gm')
      .filter(({ roll, seat }) => roll && seat)
      .map(({ realDice }) => realDice);
    expect(marks).toEqual(marks.map((_, index) => index < 2));
    expect(restore(readRecord(writeRecord(finished)))).toMatchObject({ warning: null });
    expect(apply(finished, { type: 'undo' }).state).toEqual(duel.state);
  });

  test('one seat is handed over, and taken back with its real dice', async () => {
    const handed = await played(choose(byHand().duel, 'The computer plays Aoi'));
    expect(handed.prompts.map(({ actor }) => actor)).toEqual(['b']);
    expect(viewOf(handed, 'gm').duelists.a).toMatchObject({ player: 'master', realDice: false });
    expect(viewOf(choose(handed, 'Take Aoi back'), 'gm').duelists.a).toMatchObject({
      player: 'person',
      realDice: true,
    });
  });

  test("only a seat's dice are handed over", async () => {
    const { duel } = seventhSea({ open: true, realDice: { a: true, b: true } });
    const rolled = await played(choose(duel, 'The program rolls for Aoi'));
    expect(rolled.prompts.map(({ actor, shape }) => [actor, shape])).toEqual([['b', 'dice']]);
  });

  test("a player cannot take the computer's seat, and so read its sheet", () => {
    const stage = seventhSea({ gm: false, players: { a: 'person', b: 'master' } });
    expect(handOvers(stage.view('a')).map(({ label }) => label)).not.toContain('Take Ren back');
    expect(() => stage.rule({ kind: 'hand-over', seats: ['b'], player: 'person' })).toThrow('secret');
  });

  test('a fight taken to the table gives the wounds to all and the points to their owners, and has no winner', () => {
    const stage = firstEdition({ terms: 'death', from: 'fight' });
    stage.play('a 9', 'b 1', 'b attack', 'a attack', 'a void', 'a =30', 'a =9').rule({ kind: 'adjourn' });
    expect(stage.result).toEqual({ winner: null, awards: { a: 0, b: 0 }, dead: [], adjourned: true });
    expect(stage.told('b')).toMatch(/Aoi is unhurt. Ren has Wounds 9 \(/);
    expect(stage.told('a')).toMatch(/It stops at Round 1, with Ren to act.*Aoi has 1 Void point left/s);
    expect(stage.told('b')).not.toContain('Aoi has 1 Void');
    expect(restore(readRecord(writeRecord(stage.duel))).duel.result).toEqual(stage.result);
  });
});
