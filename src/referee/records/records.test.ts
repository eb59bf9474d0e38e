import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { playOut, randomInput, VARIANTS } from '../../../test/support/random-play.ts';
import {
  asVersion1,
  killed,
  saved,
  strikeCalled,
  wounded,
  woundsFixed,
} from '../../../test/support/records.ts';
import {
  apply,
  bundledDuelists,
  complete,
  readRecord,
  restore,
  review,
  rewind,
  seededRandom,
  startDuel,
  storyOf,
  viewOf,
  writeRecord,
} from '../../index.ts';

const open = (record) => restore(readRecord(JSON.stringify(record)));
const reopened = (duel) => restore(readRecord(writeRecord(duel)));
const inForce = (duel) => storyOf(duel, 'gm').flatMap(({ text, undone }) => (undone ? [] : text));
const woundsOf = (duel) => viewOf(duel, 'audience').duelists.b.wounds.wounds;

const VERSIONS = [
  ['version 2', saved],
  ['version 1', (duel) => asVersion1(saved(duel))],
];

describe.each(['v1', 'v2'])('the fixtures of %s', (version) => {
  test.each(['finished', 'unfinished'])('open whole, and finish (%s)', (state) => {
    const text = readFileSync(`test/fixtures/${version}-${state}.duel.json`, 'utf8');
    const { duel } = restore(readRecord(text));
    expect(duel.result).toEqual(JSON.parse(text).result);
    // That one has spent free Raises at a question which is no longer asked.
    expect(Boolean(duel.outdated)).toBe(version === 'v2' && state === 'unfinished');
    expect(storyOf(duel, 'gm')).toEqual(storyOf(JSON.parse(text), 'gm'));
    const end = playOut(seededRandom(1), duel.outdated ? rewind(duel, 'keep') : duel);
    expect(saved(end).version).toBe(2);
    expect(reopened(end)).toMatchObject({ warning: null, duel: { state: end.state, numbers: end.numbers } });
  });
});

describe.each(VERSIONS)('after a rule that changes only the wounds taken, a duel of %s', (_, save) => {
  const outdated = (stage) => open(woundsFixed(save(stage.duel), 3));

  test('is shown as it was told, and takes words but no move', () => {
    const { duel, warning } = outdated(wounded());
    expect(warning).toContain('A rule has changed');
    expect(inForce(duel).join()).toContain('Ren takes 7 wounds');
    expect([woundsOf(duel), duel.prompts, viewOf(duel, 'a').duelists.a.actions]).toEqual([7, [], []]);
    for (const input of [
      { type: 'undo' },
      { type: 'ruling', ruling: { kind: 'end', winner: 'a', reason: 'x' } },
    ])
      expect(() => apply(duel, input)).toThrow(expect.objectContaining({ code: 'outdated' }));
    const spoken = reopened(apply(duel, { type: 'say', by: 'a', prose: 'Well?' })).duel;
    expect([woundsOf(spoken), spoken.prompts, inForce(spoken).at(-1)]).toEqual([7, [], 'Aoi: Well?']);
  });

  test('can keep its dice, and is then told as the rules have it', () => {
    const stage = wounded();
    const { duel: before } = outdated(stage);
    const duel = rewind(before, 'keep');
    expect([duel.state, duel.prompts]).toEqual([stage.duel.state, stage.duel.prompts]);
    expect(inForce(duel).filter((text) => !text.startsWith('A rule'))).toEqual(inForce(stage.duel));
    expect(storyOf(duel, 'a').find(({ text }) => text.includes('takes 7 wounds')).undone).toBe(true);
    expect(duel.log.slice(0, before.log.length)).toEqual(before.log);
    expect(reopened(duel)).toMatchObject({ warning: null, duel: { numbers: duel.numbers } });
  });

  test('can go back, where no late move lands and an undo goes back further', () => {
    const stage = wounded();
    const duel = reopened(rewind(outdated(stage).duel, 'back')).duel;
    expect([woundsOf(duel), duel.prompts]).toMatchObject([0, [{ actor: 'a', topic: 'damage' }]]);
    const late = { type: 'answer', by: 'a', prompt: stage.duel.numbers.a, answer: { total: 9 } };
    expect(() => apply(duel, late)).toThrow('earlier question');
    expect(apply(duel, { type: 'undo' }).prompts).toMatchObject([{ topic: 'strike', shape: 'dice' }]);
    expect(() => rewind(duel, 'back')).toThrow('not waiting');
  });

  test('keeps its dead if it is finished, and is reviewed as far as it follows', () => {
    const stage = killed();
    const { duel } = outdated(stage);
    expect([duel.result, duel.state.duelists.b]).toMatchObject([
      stage.result,
      { dead: true, sheet: { wounds: 43 } },
    ]);
    expect(() => apply(duel, { type: 'undo' })).toThrow('stands as it was told');
    expect(() => rewind(duel, 'back')).toThrow('not waiting');
    const [whole, partly] = [stage.duel, duel].map((each) => complete(review(each)));
    expect([whole.note, partly.note]).toEqual([null, expect.stringContaining('graded only as far')]);
    expect(partly.decisions).toEqual(whole.decisions);
  });
});

describe.each(VERSIONS)('after a rule that changes a pool, a duel of %s', (_, save) => {
  const outdated = (stage) => {
    const record = save(stage.duel);
    record.setup.sheets.a.iaijutsu++;
    return open(record).duel;
  };

  test('keeps no dice that were thrown for another pool', () => {
    expect(rewind(outdated(wounded()), 'keep').prompts).toMatchObject([
      { actor: 'a', topic: 'strike', shape: 'dice' },
    ]);
  });

  test('is not held up by a roll that was undone', () => {
    const stage = strikeCalled().play('a plain', 'a =14').input({ type: 'undo' });
    expect(outdated(stage).prompts).toMatchObject([{ actor: 'a', shape: 'dice' }]);
  });

  test('still has all that happened after that roll, if it is finished', () => {
    const stage = strikeCalled({ terms: 'death', gm: false }).play('a void', 'a =20', 'a =40');
    const { outdated: isOutdated, state } = outdated(stage);
    expect(isOutdated).toBeTruthy();
    expect(state.duelists).toMatchObject({
      a: { dead: false, sheet: { 'void-points': stage.sheet('a')['void-points'] } },
      b: { dead: true, sheet: { wounds: 40 } },
    });
  });
});

describe('a duel is outdated', () => {
  const focus = (record) => record.log.flatMap(({ events }) => events).find(({ kind }) => kind === 'focus');

  test.each([
    ['points that no sentence tells of', wounded, (record) => record.log.at(-1).stats.a['void-points']++],
    ["an event's data", wounded, (record) => Object.assign(focus(record), { data: { tn: 11 } })],
    ['the awards', killed, (record) => record.result.awards.a++],
    ['what it waits for', wounded, (record) => Object.assign(record.state.waiting[0], { topic: 'omen' })],
  ])('by a change in %s', (_, stage, change) => {
    const record = saved(stage().duel);
    change(record);
    expect(open(record).warning).toContain('A rule has changed');
  });

  test('by a number in a sentence of version 1, but by no wording of version 2', () => {
    const reworded = (record, text) => Object.assign(focus(record), { text }) && open(record).warning;
    const { duel } = wounded();
    expect(reworded(asVersion1(saved(duel)), 'Aoi concentrates, and the TN is 10.')).toBe(null);
    expect(reworded(asVersion1(saved(duel)), 'Aoi concentrates, and the TN is 11.')).not.toBe(null);
    expect(reworded(saved(duel), 'Aoi concentrates, and the TN is 11.')).toBe(null);
  });
});

/** No file of that version has a rare option, an effect or a rising in it. */
const asInVersion1 = (prompt) => ({
  ...prompt,
  options: prompt.options?.filter(({ id, isRare, invokes }) => !isRare && !invokes && id !== 'rise'),
});

test('the wounds and points read from the sentences of version 1 are the true ones, after every move', {
  tags: ['long'],
}, () => {
  for (const [seed, { rules, terms, options }] of VARIANTS.entries()) {
    if (rules.game.hasSymbolDice) continue;
    const [, a, , b] = bundledDuelists().flatMap((each) => (each.rules === rules ? each.sheet : []));
    const random = seededRandom(seed);
    let duel = startDuel({ sheets: { a, b }, terms, options, challenge: seed % 2 > 0 });
    while (!duel.result)
      duel = apply(duel, randomInput(random, { ...duel, prompts: duel.prompts.map(asInVersion1) }));
    const { log } = readRecord(JSON.stringify(asVersion1(saved(duel))));
    expect(log.map(({ stats }) => stats)).toEqual(duel.log.map(({ stats }) => stats));
  }
});

test('a correction in version 1 takes back the wounds that it replaces', () => {
  const { duel } = wounded().rule({ kind: 'dice', seat: 'a', roll: 'damage', dice: '6' });
  const restored = open(asVersion1(saved(duel)));
  expect([restored.warning, woundsOf(restored.duel)]).toEqual([null, 6]);
});

test('entries that version 1 shelved are kept through later moves', () => {
  const record = asVersion1(saved(strikeCalled().duel));
  const shelved = [record.log.pop()];
  const duel = apply(open({ ...record, shelved }).duel, shelved[0].input);
  expect(saved(duel).shelved).toEqual(shelved);
});

const text = writeRecord(strikeCalled().play('a plain', 'a =14').duel);

test.each([
  ['cut short', text.slice(0, -200), /damaged at line \d+, column \d+, where it breaks off/],
  ['mistyped', text.replace('"result":', '"result"'), /damaged at line 5/],
  [
    'with a wrong value',
    text.replace('"by":"b"', '"by":"c"'),
    /damaged at log\[1\]\.input\.by, which cannot be "c"/,
  ],
  ['with a part missing', text.replace('"terms"', '"trems"'), /damaged at setup\.terms, which is missing/],
  ['without its state', text.replace('"state"', '"stat"'), /damaged at state, which is missing/],
  ['newer', text.replace('"version": 2', '"version": 3'), /newer iaijutsu, in format version 3/],
  ['a sheet', 'name: Aoi', /not a saved duel/],
])('a file that is %s says where and why', (_, source, message) => {
  expect(() => readRecord(source)).toThrow(message);
});
