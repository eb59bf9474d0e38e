import { expect, test } from 'vitest';
import { firstEdition, ladder, READY } from '../../../test/support/stage.ts';
import { Refusal, readRecord, restore, writeRecord } from '../../index.ts';
import { changesIn } from '../changes.ts';

const mend = (stage, seat, more, armored = false) =>
  stage.rule({
    kind: 'sheet',
    seat,
    armored,
    sheet: { ...stage.duel.state.duelists[seat].broughtSheet, ...more },
  });

const atTheCut = () => firstEdition({ terms: 'death' }).play(READY, ladder('a', 3));

test('a mended sheet gives the next roll its dice, and the foe its armour if that is worn', () => {
  const stage = atTheCut();
  expect(stage.leadsTo('plain')).toContain('6k3 at TN 20');
  mend(stage, 'a', { agility: 4 });
  expect(stage.leadsTo('plain')).toContain('7k4 at TN 20');
  const armorIf = (isWorn) => mend(stage, 'b', { armor: 5 }, isWorn).view('a').duelists.b.armor;
  expect([armorIf(false), armorIf(true)]).toEqual([0, 5]);
});

test('wounds and spent points stay, and are what is carried back', () => {
  const stage = atTheCut().play('a void', 'a =40', 'a =9');
  const before = {
    a: changesIn(stage.duel.state.duelists.a, 0),
    b: changesIn(stage.duel.state.duelists.b, 0),
  };
  expect(before).toMatchObject({ a: { 'void-points': -1 }, b: { wounds: 9 } });
  mend(mend(stage, 'a', { void: 3, 'void-points': 3 }), 'b', { iaijutsu: 5 });
  expect([stage.sheet('a')['void-points'], stage.sheet('b').wounds]).toEqual([2, 9]);
  for (const seat of ['a', 'b']) expect(changesIn(stage.duel.state.duelists[seat], 0)).toEqual(before[seat]);
});

test('an advantage that is added acts at once, outlasts saving, and goes with an undo', () => {
  const stage = mend(atTheCut(), 'a', { advantages: ['Luck 1'] });
  const { duel, warning } = restore(readRecord(writeRecord(stage.duel)));
  expect([duel.state, warning]).toEqual([stage.duel.state, null]);
  expect(stage.play('a plain', 'a =7').asked).toEqual(['a reroll']);
  for (const _ of ['roll', 'declaration', 'ruling']) stage.input({ type: 'undo' });
  expect(stage.play('a plain', 'a =7').asked).toEqual(['b strike']);
});

test('the other is told that a sheet was mended, and nothing of how', () => {
  const [one, two] = [4, 5].map((agility) => mend(atTheCut(), 'a', { agility }));
  expect(one.told('b')).toContain("mends Aoi's sheet");
  expect([one.told('b'), one.view('b')]).toEqual([two.told('b'), two.view('b')]);
});

test('a sheet that no duelist could bring is refused', () => {
  expect(() => mend(atTheCut(), 'a', { agility: 11 })).toThrow(Refusal);
});
