import { expect, test } from 'vitest';
import { nameOf } from '../src/game/index.ts';
import {
  complete,
  findBundled,
  forecast,
  RULE_SETS,
  seededRandom,
  sequels,
  simulate,
  whatIf,
} from '../src/index.ts';
import characters from './fixtures/characters.json' with { type: 'json' };
import fights from './fixtures/fights.json' with { type: 'json' };
import matchups from './fixtures/matchups.json' with { type: 'json' };
import released from './fixtures/released-scores.json' with { type: 'json' };
import { solvedAndPlayed } from './support/simulation.ts';

const ARMORED = { a: true, b: true };
const roughly = (request) => forecast(request, undefined, 'rough');
const bundled = (a, b) => ({ a: findBundled(a).sheet, b: findBundled(b).sheet });

test.each(matchups)(
  '$rules $terms agrees with a score worked out apart, $score',
  ({ a, b, armored = false, first, score, ...setup }) => {
    const sheets = { a: { name: 'Aoi', ...a }, b: { name: 'Ren', ...b } };
    const solved = forecast(
      { ...setup, sheets, undecided: 'draw', armored: { a: armored, b: armored } },
      first,
    );
    expect(Math.abs(solved.score - score)).toBeLessThan(1e-9);
    expect(solved.exact).toBe(true);
  },
);

test.each(characters)(
  'E: $a.school against $b.school agrees with a score worked out apart, $score',
  ({ a, b, score, ...setup }) => {
    const solved = forecast({ ...setup, sheets: { a, b } });
    // Those figures leave out Void on initiative, which is worth a little to techniques that go by it.
    const goesByInitiative = /Kakita Bushi [2-5]|Bayushi/.test(`${a.school} ${b.school}`);
    expect(Math.abs(solved.score - score)).toBeLessThan(goesByInitiative ? 2e-4 : 1e-9);
    expect(solved.exact).toBe(true);
  },
);

// The fourth edition's figures there are for a fight without maneuvers.
test.each(fights.filter(({ rules }) => rules !== 'l5r-4e'))(
  'a $rules fight to $terms agrees with a score worked out apart, $score',
  ({ a, b, rules, terms, score }) => {
    const solved = forecast({ rules, terms, sheets: { a, b }, armored: ARMORED, from: 'fight' });
    expect([solved.exact, solved.score]).toEqual([true, expect.closeTo(score, 9)]);
  },
);

test('the odds of varied duels are those that release 0.1.0 gave, from solvers written by hand', {
  tags: ['long'],
}, () => {
  for (const { request, first, score, dying } of released) {
    const { catalogue } = RULE_SETS.find(({ id }) => id === request.rules);
    const later = catalogue.filter(({ since }) => since !== 1).map(nameOf);
    const solved = forecast({ ...request, without: { a: later, b: later } }, first);
    const isPulled = request.terms === 'first-blood' && request.rules !== '7th-sea';
    const deadlier = ['a', 'b'].map((seat) => solved.dying[seat] - dying[seat]);
    const errors = [solved.score - score, ...deadlier.map((by) => (isPulled ? Math.max(0, by) : by))];
    expect(Math.max(...errors.map(Math.abs)), JSON.stringify(request)).toBeLessThan(1e-9);
  }
});

test.each(['draw', 'fight', 'resheathe'])(
  'fourth-edition techniques, armour and wounds agree with the referee in a duel to the death, then %s',
  { tags: ['long'] },
  (undecided) => {
    const { a, b } = bundled('akane', 'yukie');
    const sheets = {
      a: { ...a, armor: 'heavy', kenjutsu: 7, wounds: 12, school: 'Bayushi Bushi 2, Mirumoto Bushi 2' },
      b: {
        ...b,
        armor: 'light',
        iaijutsu: 2,
        void: 2,
        'void-points': 2,
        school: 'Kakita Bushi 3, Kenshinzen 2',
        wounds: 30,
      },
    };
    const request = { sheets, terms: 'death', undecided, armored: ARMORED };
    const { solved, played } = solvedAndPlayed(request, 'rough', 3000, seededRandom(3));
    expect(solved.score > 0.1 && solved.score < 0.9).toBe(true);
    expect(played.agrees).toBe(true);
  },
);

test('an undecided exchange is a draw unless the duel is to the death, and asking is valued as fighting', {
  tags: ['long'],
}, () => {
  const sheets = bundled('nagisa', 'shion');
  expect(forecast({ sheets }).assumed.join(' ')).toContain('it is a draw');
  expect(forecast({ sheets, terms: 'death' }).assumed.join(' ')).toContain('they fight on');
  expect(forecast({ sheets, undecided: 'ask' }).score).toBe(forecast({ sheets, undecided: 'fight' }).score);
});

test('an even first-edition match ends with both missing about nine times in ten', () => {
  expect(forecast({ sheets: bundled('nagisa', 'nagisa') }).draw).toBeGreaterThan(0.85);
});

test('one exchange to the death is exact, or with maneuvers good to a point, even for the strongest bundled duelists', {
  tags: ['long'],
}, () => {
  const errorOf = (a, b) => forecast({ sheets: bundled(a, b), terms: 'death', undecided: 'draw' }).error;
  expect(errorOf('shion', 'raiden')).toBe(0);
  expect(errorOf('akane', 'yukie')).toBeLessThanOrEqual(0.01);
});

test('an estimate is marked as one, with its error', { tags: ['long'] }, () => {
  const solved = forecast({ sheets: bundled('hori', 'kasane'), terms: 'death' });
  expect(solved.exact).toBe(false);
  expect(solved.error).toBeGreaterThan(0);
  expect(solved.error).toBeLessThan(0.05);
});

test('a simulation from a given first turn agrees too, and one set against the wrong odds does not', {
  tags: ['long'],
}, () => {
  const request = { sheets: bundled('hori', 'tetsuzan') };
  const solved = forecast(request, 'b');
  expect(complete(simulate(solved, 2000, seededRandom(1), 'b')).agrees).toBe(true);
  expect(
    complete(simulate({ ...solved, score: solved.score + 0.1 }, 2000, seededRandom(1), 'b')).agrees,
  ).toBe(false);
});

test('one more rank is worth what the odds of the better sheet say, with the Void point that it brings', () => {
  const sheets = bundled('kohaku', 'raiden');
  const { ranks, options } = complete(whatIf({ sheets }));
  const better = forecast({ sheets: { ...sheets, b: { ...sheets.b, void: 3, 'void-points': 3 } } });
  expect(ranks.find(({ key }) => key === 'void').gain.b).toBeCloseTo(
    forecast({ sheets }).score - better.score,
    12,
  );
  const deadly = complete(whatIf({ sheets, terms: 'death', undecided: 'draw' })).ranks;
  expect(deadly.find(({ key }) => key === 'stamina').gain.a).toBe(0);
  expect(deadly.find(({ label }) => label.startsWith('Earth')).gain.a).toBeGreaterThan(0.01);
  expect(options.find(({ id }) => id === 'own-tn').score).toBe(
    forecast({ sheets, options: ['own-tn'] }).score,
  );
});

test("half of a ring is worth something where a house effect reads it, even the foe's", () => {
  const { a, b } = bundled('kohaku', 'raiden');
  const effects = [{ name: 'Envy', add: "+5 × foe's Stamina", to: 'strike' }];
  const { ranks } = complete(
    whatIf({ sheets: { a: { ...a, stamina: 2, willpower: 2 }, b: { ...b, effects } } }),
  );
  const gainOf = (sheets) => forecast({ sheets }).score;
  const stout = (stamina) => gainOf({ a: { ...a, stamina, willpower: 2 }, b: { ...b, effects } });
  expect(stout(3)).toBeLessThan(stout(2));
  expect(ranks.find(({ key }) => key === 'stamina').gain.a).toBeCloseTo(stout(3) - stout(2), 12);
});

test('a duel that is often drawn says what resheathing and fighting on would come to, and others do not', () => {
  const sheets = bundled('nagisa', 'raiden');
  const goingOn = sequels(forecast({ sheets }));
  for (const undecided of ['resheathe', 'fight'])
    expect(goingOn[undecided].win).toBeCloseTo(forecast({ sheets, undecided }).win, 9);
  expect(sequels(forecast({ sheets: bundled('hori', 'kasane') }))).toBe(null);
});

test('more Void never costs a duelist who may resheathe, however much both have', () => {
  const { a, b } = bundled('nagisa', 'shion');
  const deep = (sheet, rank) => ({ ...sheet, void: rank, 'void-points': rank });
  const scores = [5, 6, 7, 8, 9, 10].map((rank) =>
    forecast({ sheets: { a: deep(a, rank), b: deep(b, 6) }, undecided: 'resheathe' }),
  );
  expect(scores.every(({ exact }) => exact)).toBe(true);
  expect(scores.map(({ score }) => score)).toEqual(scores.map(({ score }) => score).sort((x, y) => x - y));
});

test.each([
  ['hori', 'tetsuzan'],
  ['isamu', 'akane'],
])(
  'the rough answer for %s against %s to the death is within its error of the fine one',
  { tags: ['long'] },
  (a, b) => {
    const request = { sheets: bundled(a, b), terms: 'death' };
    const [rough, fine] = [roughly(request), forecast(request)];
    expect([rough.isFinal, fine.isFinal]).toEqual([false, true]);
    expect(fine.error).toBeLessThan(rough.error);
    expect(Math.abs(rough.score - fine.score)).toBeLessThan(rough.error);
  },
);

test('a rough answer still finds the Raises that pay only several at a time', () => {
  const samurai = { earth: 4, water: 5, fire: 5, air: 4, void: 4, rank: 1 };
  const sheets = {
    a: { name: 'Aoi', ...samurai, water: 4, iaijutsu: 5, kenjutsu: 5 },
    b: { name: 'Ren', ...samurai, iaijutsu: 3, kenjutsu: 4 },
  };
  const request = { rules: 'l5r-1e', terms: 'death', undecided: 'resheathe', sheets };
  const rough = roughly(request);
  expect(Math.abs(rough.score - forecast(request).score)).toBeLessThan(rough.error);
});

test('the outline of a fight has two equal duelists spend Void alike, whoever turns out the faster', {
  tags: ['long'],
}, () => {
  const samurai = { earth: 3, water: 3, fire: 3, air: 3, void: 3, iaijutsu: 3 };
  const sheets = { a: { name: 'Aoi', ...samurai }, b: { name: 'Ren', ...samurai } };
  const { outline } = roughly({ rules: 'l5r-4e', terms: 'death', sheets });
  const [, aoi, ren] = outline
    .join('\n')
    .match(/On Focus.*Aoi (\d+)%, Ren (\d+)%/)
    .map(Number);
  expect(Math.abs(aoi - ren)).toBeLessThan(10);
});
