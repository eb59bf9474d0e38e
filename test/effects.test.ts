import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { ranking } from '../src/analysis/advice/advice.ts';
import { faultIn } from '../src/game/effects/house.ts';
import { CIRCUMSTANCES, DEEDS, NAMEABLE } from '../src/game/effects/vocabulary.ts';
import { aboutOf, nameOf } from '../src/game/index.ts';
import {
  advise,
  apply,
  complete,
  d10From,
  findBundled,
  forecast,
  pickSheet,
  programInput,
  RULE_SETS,
  readRecord,
  readSheets,
  restore,
  rulesNamed,
  seededRandom,
  startDuel,
  storyOf,
  usualAnswer,
  viewOf,
  whatIf,
  writeRecord,
  writeSheets,
} from '../src/index.ts';
import { ifUndecided } from '../src/referee/setup.ts';
import { catalogueOf } from './support/catalogue.ts';
import { playOut, randomEffects, randomInput, randomSheet } from './support/random-play.ts';
import { solvedAndPlayed } from './support/simulation.ts';
import { firstEdition, fourthEdition, ladder, seventhSea } from './support/stage.ts';

const LUCKY = { advantages: ['Luck 2'] };
const FORTUNE = { name: "Fortune's favour", reroll: 'any', uses: 2 };
const sheetsOf = (stage) => stage.duel.setup.sheets;

describe('rerolls', () => {
  const atFocus = (setup) =>
    fourthEdition({ open: true, ...setup }).play('a plain', 'b plain', 'a =12', 'b =12');
  const striking = (a) =>
    fourthEdition({ open: true, a }).play(
      'a plain',
      'b plain',
      'a =12',
      'b =12',
      'a keep',
      'a continue',
      'b continue',
      'a plain',
      'b plain',
      'a =30',
      'b =25',
      'a keep',
      'a no-guard',
      'b no-guard',
    );

  test('the whole pool is rolled again with real dice, with the same Void and Raises, and Luck keeps the higher', () => {
    const duel = striking(LUCKY).play('a void-raise-1', 'a 1 2 3 4 5 1 1 1');
    expect(duel.prompt('a').text).toBe("Aoi's strike is 17 against TN 25. Call on Luck?");
    expect(duel.option('reroll+luck', 'a').leadsTo).toMatch(
      /^roll 8k5\+2 again, and keep the higher; it reaches 25 \d+% of the time \(1 use of Luck left after it\)$/,
    );
    duel.play('a reroll+luck');
    expect(duel.prompt('a').text).toMatch(/roll 8k5\+2 .* at TN 25/);
    duel.play('a 1 1 1 1 1 1 1 1');
    expect(duel.told()).toContain("By Luck, Aoi's strike stays at 17.");
    // One effect rerolls one roll only once.
    expect([duel.asked, duel.sheet('a')['uses-left']]).toEqual([['b strike'], { Luck: 1 }]);
  });

  test('a second effect can follow the first, and none is offered on a roll that has succeeded', () => {
    const duel = striking({ advantages: ['Luck 1'], school: 'Bitter Lies' });
    expect(duel.play('a plain', 'a =10', 'a reroll+luck', 'a =12').choices('a')).toEqual([
      'keep',
      'reroll+bitter-lies',
    ]);
    duel.play('a reroll+bitter-lies', 'a =20');
    // Its Void is outside the round's one point.
    expect([duel.sheet('a')['void-points'], duel.choices('a')]).toEqual([1, ['plain', 'void']]);
    expect(striking(LUCKY).play('a plain', 'a =20').asked).toEqual(['a boost']);
  });

  test("a reroll keeps the game master's change to the pool", () => {
    const duel = striking(LUCKY)
      .rule({ kind: 'pool', seat: 'a', roll: 'strike', pool: '2k2' })
      .play('a plain', 'a =5');
    expect(duel.leadsTo('reroll+luck', 'a')).toContain('roll 2k2 again');
    expect(duel.play('a reroll+luck').prompt('a').text).toContain('roll 2k2');
  });

  test.each([
    [12, 15, ['a', 'b']],
    [15, 12, ['b', 'a']],
    [12, 12, ['a', 'b']],
  ])(
    'in a contest of %i against %i both roll first, and then choose in the order %s',
    (a, b, [first, second]) => {
      const duel = fourthEdition({ open: true, a: LUCKY, b: LUCKY }).play('a plain', 'b plain', `a =${a}`);
      expect(duel.asked).toEqual(['b Assessment']);
      expect(duel.play(`b =${b}`).asked).toEqual([`${first} reroll`]);
      expect(duel.play(`${first} reroll+luck`, `${first} =40`).asked).toEqual([`${second} reroll`]);
      expect(duel.prompt(second).text).toContain("'s 40");
    },
  );

  test('where totals are secret a duelist is told how the contest stands, and the other only that he is rolling', () => {
    const duel = fourthEdition({ a: LUCKY }).play('a =11', 'b =23');
    expect(duel.prompt('a').text).toBe(
      "Aoi's initiative is 11, and as it stands Ren has the better of it. Call on Luck?",
    );
    expect(duel.view('b').waiting).toEqual([{ actor: 'a', text: 'Aoi rolls for initiative.' }]);
    duel.play('a reroll+luck', 'a =31');
    expect(JSON.stringify([duel.view('a'), duel.told('a')])).not.toContain('23');
    expect(JSON.stringify([duel.view('b'), duel.told('b')])).not.toMatch(/Luck|31/);
  });

  test('the advice is to reroll a missed strike, and to keep Luck from an initiative that nothing turns on', {
    tags: ['long'],
  }, () => {
    const missed = striking(LUCKY).play('a plain', 'a =10');
    expect(advise(missed.view('a'), missed.prompt('a')).options[0]).toMatchObject({
      id: 'reroll+luck',
      reason: expect.stringContaining('This choice beats "Keep 10"'),
    });
    const slower = fourthEdition({ a: LUCKY, undecided: 'draw' }).play('a =11', 'b =23');
    expect(ranking(slower.view('a'), slower.prompt('a'))[0].id).toBe('keep');
  });

  test('uses come from the sheet, and none is offered once they are gone', () => {
    const spent = { ...LUCKY, 'uses-left': { luck: 0 } };
    expect(atFocus({ a: spent }).asked).toEqual(['a concession']);
    expect(forecast({ rules: '4e', sheets: sheetsOf(fourthEdition({ a: spent })) }).score).toBeCloseTo(
      0.5,
      9,
    );
  });

  test('in 7th Sea a reroll comes before any Drama Die, on a Wound Check too', () => {
    const duel = seventhSea({ open: true, b: { effects: [FORTUNE] } }).play(
      'a =20',
      'b =5',
      'b keep',
      'b stop',
      'a continue',
      'b continue',
      'a first',
      ladder('a', 1),
    );
    duel.play('a plain', 'a =20', 'a =25', 'b =10');
    expect(duel.play('b reroll+fortune-s-favour', 'b =21').asked).toEqual(['b drama']);
    expect(duel.prompt('b').text).toContain('Wound Check is 21 against TN 25');
  });
});

describe('nothing is dropped in silence', () => {
  const listed = {
    school: 'Kakita Bushi 1',
    advantages: ['Luck 2', 'Prodigy', 'Allies', 'Quik'],
    disadvantages: ['Phobia 2', 'Unlucky 1'],
    bonuses: { focus: '+1k0' },
  };

  test.each([
    [
      fourthEdition,
      ['Kakita Bushi 1 (The Way of the Crane)', 'Luck 2', 'Prodigy', 'focus bonus'],
      ['Quik', 'Phobia 2', 'Unlucky 1'],
    ],
    [
      firstEdition,
      ['Kakita Bushi 1 (from memory)', 'Luck 2'],
      ['Prodigy', 'Quik', 'Phobia 2', 'Unlucky 1', 'focus bonus'],
    ],
    [
      seventhSea,
      [],
      ['Kakita Bushi 1', 'Luck 2', 'Prodigy', 'Allies', 'Quik', 'Phobia 2', 'Unlucky 1', 'focus bonus'],
    ],
  ])(
    'the odds name each thing on a sheet that may bear on a duel, and the duel tells its owner alone %#',
    (stageOf, applied, notApplied) => {
      const stage = stageOf({ a: listed, terms: 'touch', undecided: 'draw' });
      const { effects, caveats } = forecast(stage.duel.setup);
      const names = (lines) => lines.map((line) => line.split(':')[0]);
      expect([names(effects.a.applied), names(effects.a.notApplied)]).toEqual([applied, notApplied]);
      expect(caveats).toHaveLength(notApplied.length);
      for (const name of [...applied, ...notApplied]) {
        expect(stage.told('a')).toContain(name);
        expect(stage.told('b')).not.toContain(name.split(' (')[0]);
      }
    },
  );

  test('an open table is told of a disadvantage that is not applied, and its audience is not', () => {
    const stage = fourthEdition({ open: true, a: { disadvantages: ['Secret Shame (murder)'] } });
    for (const viewer of ['a', 'b', 'gm']) expect(stage.told(viewer)).toContain('Secret Shame');
    expect(stage.told('audience')).not.toContain('Secret Shame');
  });

  test('nobody is told of a Dark Secret, which has no bearing on a duel', () => {
    const stage = fourthEdition({ open: true, a: { disadvantages: ['Dark Secret (murder)'] } });
    for (const viewer of ['a', 'b', 'gm', 'audience'])
      expect(stage.told(viewer)).not.toContain('Dark Secret');
  });

  test.each([
    [{ advantages: ['Quik'] }, 'Quik: it is not built in (did you mean Quick?).'],
    [{ advantages: ['Luck 6'] }, 'Luck 6: its rank must be from 1 to 3.'],
    [{ school: 'Matsu Berserker 1' }, "Matsu Berserker 1 (The Lion's Roar): the sheet gives no Honor."],
    [
      { school: 'Suzume Bushi 2', honor: 5 },
      'Suzume Bushi 2 (Purity of Chi), in part: the sheet of Ren gives no Honor to compare.',
    ],
    [{ advantages: ['Prodigy'] }, 'Prodigy: the sheet names no school skills.'],
    [
      { disadvantages: ['Phobia 1'] },
      'Phobia 1: it counts only if its object is at hand, and the set-up does not say so.',
    ],
    [
      { disadvantages: ['Haunted'] },
      'Haunted: the game master inflicts it at will, so the odds leave it out.',
    ],
    [{ holds: ['Fobia'] }, 'Fobia: it is under holds, but the sheet has no such effect.'],
    [
      { effects: [{ name: 'Tough', add: '+1k1', to: 'wound-check' }] },
      'Tough: these rules have no use for Wound Checks.',
    ],
  ])('and says why: %j', (a, line) => {
    expect(
      forecast({ rules: '4e', terms: 'touch', sheets: sheetsOf(fourthEdition({ a })) }).effects.a.notApplied,
    ).toContain(line);
  });

  test('effects that are too many to solve exactly are all counted in an estimate', {
    tags: ['long'],
  }, () => {
    const effects = [1, 2, 3, 4, 5].map((each) => ({ ...FORTUNE, name: `Charm ${each}`, uses: 3 }));
    const request = { rules: '1e', terms: 'touch', sheets: sheetsOf(firstEdition({ a: { effects } })) };
    const { solved, played } = solvedAndPlayed(request, 'rough', 500, seededRandom(1));
    expect(solved.effects.a.applied).toHaveLength(5);
    expect(solved.caveats).toEqual([]);
    expect(solved.error).toBeGreaterThan(0);
    expect(played.agrees).toBe(true);
  });

  test("a path replaces its school's technique of the same rank", () => {
    const names = (school) =>
      fourthEdition({ a: { school, honor: 6 } }).duel.setup.effects.a.map(({ name }) => name);
    expect(new Set(names('Kakita Bushi 3, Empress Guard'))).toEqual(
      new Set(['Kakita Bushi 1', 'Kakita Bushi 2', 'Empress Guard']),
    );
    expect(names('Kakita Bushi 4, Empress Guard 4')).toContain('Kakita Bushi 3');
  });
});

describe('house effects', () => {
  const read = (lines) =>
    pickSheet(readSheets(`name: Aoi\nrules: l5r-4e\nearth: 2\nwater: 2\nfire: 2\nair: 2\nvoid: 2\n${lines}`));

  test.each(RULE_SETS.filter(({ game }) => 'effects' in game.written.shape))(
    "the interface's four forms move the odds of $id, and the duels played with them",
    { tags: ['long'] },
    (rules) => {
      const bundled = findBundled(rules.duelists[1].sheet.name).sheet;
      const sheet = rules.id === 'l5r-4e' ? { ...bundled, 'void-points': 0 } : bundled;
      const skill = rules.game.stats.find(({ kind }) => kind === 'skill').label;
      const having = (...effects) => ({ sheets: { a: { ...sheet, effects }, b: sheet }, terms: 'death' });
      const effects = [
        { name: "Grandfather's blade", add: '+1k0', to: 'damage' },
        { name: 'Quick draw', add: `+${skill}`, to: 'initiative' },
        { name: 'Slippery', add: 5, to: 'armor-tn' },
        FORTUNE,
      ];
      for (const effect of effects) {
        const isInFight = ['initiative', 'armor-tn'].includes(effect.to);
        const exchange = { terms: rules.id === '7th-sea' ? 'first-blood' : 'death', undecided: 'draw' };
        const where = isInFight ? { terms: 'touch', from: 'fight' } : exchange;
        expect(forecast({ ...having(effect), ...where }).score, effect.name).toBeGreaterThan(0.501);
      }
      const { solved, played } = solvedAndPlayed(having(...effects), 'rough', 600, seededRandom(2));
      expect(solved.effects.a.applied.slice(-4).map((line) => line.split(':')[0])).toEqual(
        effects.map(({ name }) => name),
      );
      expect(played.agrees).toBe(true);
    },
  );

  test('they are read as people type them, said back in a sentence, and written out the same', () => {
    const { sheet } = read(
      'luck: 2\nHonour: 6,5\ndisadvantages: Small, Phobia 1 (fire, mostly)\nEffects:\n  - { Name: Slippery, add: +5, to: Armour TN, when: Full Attack }',
    );
    expect(sheet).toMatchObject({
      advantages: ['luck 2'],
      honor: 6.5,
      disadvantages: ['Small', 'Phobia 1 (fire, mostly)'],
      effects: [{ name: 'Slippery', add: 5, to: 'armor-tn', when: 'full-attack' }],
    });
    expect(forecast({ sheets: { a: sheet, b: sheet }, terms: 'touch' }).effects.a.applied).toContain(
      'Slippery: +5 to Armor TN, in Full Attack.',
    );
    expect(pickSheet(readSheets(writeSheets([sheet]))).sheet).toEqual(sheet);
  });

  test('what an older sheet had under these keys for other ends does not stop it opening', () => {
    const { sheet, notes } = read(
      'honor: 65\neffects: poisoned\nkata: [Striking as Void, Striking as Fire]\ntaint: none',
    );
    expect(Object.keys(sheet)).not.toEqual(expect.arrayContaining(['honor']));
    expect(notes.map((note) => note.split(' ')[0])).toEqual(['Striking', 'honor', 'effects']);
  });

  test.each([
    ['add: +1k0, to: dammage', 'to is "dammage", but must be a roll or number'],
    ['add: +1k0', 'to is missing'],
    ['to: damage', 'nothing is done'],
    ['add: +1k0, to: armor-tn', 'add is dice, where only a number will do'],
    ['add: +Panache, to: damage', 'add cannot name "panache"'],
    ['add: lots (of it, to: damage', 'add cannot name'],
    ['add: 1k, to: damage', 'must be an amount'],
    ['add: +50k0, to: damage', 'add is too large'],
    ['add: "+(10 - foe\'s Rank) × 99999999", to: damage', 'add is too large against some foes'],
    ['add: "+foe\'s Rank × (10 - foe\'s Rank) × 5", to: damage', 'add is too large against some foes'],
    ['add: "+500 / (foe\'s Rank - 5)", to: damage', 'add is too large against some foes'],
    ['add: "(foe\'s Wound Penalty)k0", to: damage', 'add is too large against some foes'],
    ['reroll: any, uses: 99', 'uses must come to between 0 and 10'],
    ['reroll: any, to: damage', 'reroll and to cannot go together'],
    ['add: 1, to: healthy, cost: 1', 'can have no condition or price'],
    ['add: 1, to: damage, wen: faster', 'has no place for wen'],
  ])('a mistake in one is refused by its name: %s', (keys, words) => {
    expect(() => read(`effects:\n  - { name: Odd one, ${keys} }`)).toThrow(
      new RegExp(`effect "Odd one".*${words}`),
    );
  });

  test('a sheet may have only so many', () => {
    expect(() => read(`effects:\n${'  - { name: X, add: 1, to: damage }\n'.repeat(13)}`)).toThrow(
      'at most 12',
    );
  });

  test.each(RULE_SETS)(
    'the catalogue of $id is written in the same words',
    ({ catalogue, game, duelists }) => {
      const { sheet } = game.complete(duelists[0].sheet);
      const faults = catalogue.flatMap((entry) =>
        entry.effects.flatMap((effect) => {
          const levelled = entry.levels
            ? JSON.parse(JSON.stringify(effect).replaceAll('Level', '1'))
            : effect;
          return faultIn(game, sheet, levelled)?.concat(` (${nameOf(entry)})`) ?? [];
        }),
      );
      expect(faults).toEqual([]);
      for (const entry of catalogue) expect(aboutOf(entry, game.point)).not.toMatch(/undefined|\[object/);
    },
  );
});

describe('the odds and the referee agree on each verb', () => {
  const duelist = {
    earth: 1,
    water: 1,
    fire: 3,
    air: 3,
    void: 2,
    iaijutsu: 2,
    kenjutsu: 2,
    rank: 1,
    honor: 6,
    armor: 'light',
  };
  const own = (...effects) => ({ effects: effects.map((effect) => ({ name: 'House', ...effect })) });

  test.each([
    ['add', 'first-blood', own({ add: "+1k1 + Honor - foe's Rank", to: 'focus' })],
    ['set', 'touch', own({ set: 0, to: 'foe-armor' })],
    ['what Void gives', 'touch', { school: 'Shiba Bushi 1' }],
    ['no Void', 'death', { disadvantages: ['Momoku'] }],
    ['regained Void', 'death', { school: 'Shiba Bushi 3' }],
    ['a reroll with uses', 'first-blood', LUCKY],
    ['a reroll for Void, at a bonus', 'touch', { advantages: ['Ancestor (Kakita)'] }],
    ['a reroll whose second stands', 'death', own({ reroll: 'damage', keep: 'second', uses: 3 })],
    [
      'dice added once a roll is seen',
      'first-blood',
      own({ extra: 'each-kept-die', to: 'skill-rolls', uses: 1 }),
    ],
    ['what explodes', 'death', own({ explodes: 'never', to: 'foe-any' })],
    ['a Stun', 'death', own({ does: 'stun', after: 'hit', lasts: 'turn' })],
    ['Fatigue, resisted', 'death', { school: 'Bayushi Bushi 3' }],
    ['stacks', 'death', own({ add: 10, to: 'armor-tn', after: 'hit', lasts: 'duel', stacks: 2 })],
    ['a paid effect that lasts', 'death', own({ add: '+3k2', to: ['hit', 'damage'], cost: 1, lasts: 2 })],
    ['two attacks, and what the foe has done', 'death', { school: 'Akodo Bushi 5' }, { 'void-points': 0 }],
    ['a soak', 'death', own({ add: 30, to: 'soak', uses: 1 })],
    [
      'wound levels, and cheating death',
      'death',
      { school: 'Forest Killers 1', advantages: ['Great Destiny'] },
    ],
    ['a stat', 'first-blood', { disadvantages: ['Weakness (Reflexes)'] }],
    ['Center Stance in the fight', 'death', { school: 'Kakita Bushi 5' }],
  ])('%s', { tags: ['long'] }, (_, terms, a, both = {}) => {
    const request = {
      rules: '4e',
      terms,
      armored: { a: true, b: true },
      sheets: { a: { name: 'Aoi', ...duelist, ...both, ...a }, b: { name: 'Ren', ...duelist, ...both } },
    };
    const { solved, played } = solvedAndPlayed(request, 'fine', 1200, seededRandom(7));
    expect(Math.abs(solved.score - 0.5)).toBeGreaterThan(0.01);
    for (const key of ['score', 'dies'])
      expect(Math.abs(played[key] - solved[key]), key).toBeLessThan(0.045 + solved.error);
  });
});

test.each(RULE_SETS)(
  'there is advice at every question of $id, whatever the effects',
  { tags: ['long'] },
  (rules) => {
    for (let seed = 0; seed < 6; seed++) {
      const random = seededRandom(seed);
      const sheet = (name) => ({
        ...randomSheet(random, rules, name, 2),
        ...randomEffects(random, rules, 1),
      });
      const start = startDuel({
        rules: rules.id,
        sheets: { a: sheet('Aoi'), b: sheet('Ren') },
        undecided: ifUndecided(rules, 'draw'),
        terms: seed % 3 ? 'first-blood' : 'death',
        open: seed % 2 === 0,
        gm: false,
      });
      playOut(random, start, (duel, { by }) => {
        const prompt = duel.prompts.find(({ actor }) => actor === by);
        if (prompt.shape !== 'one') return;
        const { options, unweighed } = advise(viewOf(duel, by), prompt);
        expect([0, prompt.options.length]).toContain(options.length + unweighed.length);
        // An estimate weighs only three effects on one roll.
        const mayLack = ({ isRare, isUncounted }) =>
          isRare || isUncounted || (prompt.topic === 'reroll' && prompt.options.length > 4);
        expect(prompt.options.filter((each) => !mayLack(each) && unweighed.includes(each.id))).toEqual([]);
        for (const { score } of options)
          expect(score > -1e-9 && score < 1 + 1e-9, `${score} at ${prompt.text}`).toBe(true);
      });
    }
  },
);

test('a comma between braces parts no list and no amount, and a house effect stands in for its namesake', () => {
  const [{ sheet }] = readSheets(`${writeSheets([findBundled('yukie').sheet])}advantages: [Toughness]
effects:
  - { name: Toughness, add: +max(1, Honor Rank - 4), to: strike, damage }`);
  expect(sheet.effects).toEqual([
    { name: 'Toughness', add: '+max(1, Honor Rank - 4)', to: ['strike', 'damage'] },
  ]);
  expect(forecast({ sheets: { a: sheet, b: sheet } }).effects.a.notApplied).toEqual([]);
});

test.each([
  [{ to: 'focus', when: 'full-attack' }, 'that roll is never made in Full Attack'],
  [{ to: 'damage', when: 'wounded', unless: 'wounded' }, 'it would never act'],
])('an effect that could never act is refused: %j', (effect, message) => {
  const sheet = { ...findBundled('yukie').sheet, effects: [{ name: 'Idle', add: 1, ...effect }] };
  expect(() => readSheets(JSON.stringify(sheet))).toThrow(message);
});

test('a duel to the death that Luck cannot save is still decided', { tags: ['long'] }, () => {
  const lucky = (id) => ({ ...findBundled(id).sheet, advantages: ['Luck 2'] });
  const sheets = { a: lucky('yukie'), b: lucky('minoru') };
  expect(forecast({ sheets, terms: 'death' }, undefined, 'rough').win).toBeGreaterThan(0.99);
});

test('an effect is worth what the odds without it say, and one that is off what it would be', {
  tags: ['long'],
}, () => {
  const sheets = sheetsOf(fourthEdition({ a: { advantages: ['Luck 1'], disadvantages: ['Phobia 1'] } }));
  const scoreWith = (a) => forecast({ rules: '4e', sheets: { ...sheets, a: { ...sheets.a, ...a } } }).score;
  const [luck, phobia] = complete(whatIf({ rules: '4e', sheets })).effects;
  expect(luck).toMatchObject({ seat: 'a', label: 'Luck 1', worth: expect.closeTo(scoreWith({}) - 0.5, 9) });
  expect(phobia).toMatchObject({
    isOff: true,
    worth: expect.closeTo(scoreWith({ holds: ['Phobia'] }) - scoreWith({}), 9),
  });
});

describe('a duel that release 0.1.0 saved between an Akodo and a Hida', () => {
  const resumed = (rules) => {
    const fixture = (name) =>
      readRecord(readFileSync(new URL(`fixtures/v1-${rules}-${name}.duel.json`, import.meta.url), 'utf8'));
    let { duel, warning } = restore(fixture('begun'));
    expect(warning).toBe(null);
    const d10 = d10From(seededRandom(8));
    while (!duel.result) duel = apply(duel, programInput(duel, d10));
    return { duel, finished: fixture('ended') };
  };
  const rolls = (history) =>
    storyOf(history, 'gm').flatMap(({ roll, text }) =>
      roll ? [[text, roll.pool, roll.tn, roll.total]] : [],
    );

  test('finishes as it would have then, in the first edition', () => {
    const { duel, finished } = resumed('l5r-1e');
    expect(restore(finished).warning).toBe(null);
    expect([rolls(duel), duel.result]).toEqual([rolls(finished), finished.result]);
  });

  test("goes as it would have then up to the fourth edition's fight, whose rules have changed", () => {
    const { duel, finished } = resumed('l5r-4e');
    expect(restore(finished).warning).toContain('It stands as it was told');
    const fight = rolls(finished).findIndex(([text]) => text.endsWith('attack'));
    expect(fight).toBe(10);
    expect(rolls(duel).slice(0, fight)).toEqual(rolls(finished).slice(0, fight));
  });
});

test('the manual has every word that a house effect can be written in', () => {
  const page = readFileSync('docs/rules/effects.md', 'utf8');
  const words = Object.keys({ ...NAMEABLE, ...CIRCUMSTANCES, ...DEEDS });
  expect(words.filter((word) => !page.includes(`\`${word}\``))).toEqual([]);
});

test("the manual's list of effects is the catalogue's", async () => {
  await expect(catalogueOf(['l5r-4e', 'l5r-1e', '7th-sea'].map(rulesNamed))).toMatchFileSnapshot(
    '../docs/rules/catalogue.md',
  );
});

test('the story says what an effect that a hit sets going does, and to whom', () => {
  const duel = fourthEdition({
    open: true,
    terms: 'death',
    from: 'fight',
    a: { school: 'Bayushi Bushi 3', rank: 3 },
  });
  const told = () => duel.told().match(/.*into play.*/)?.[0];
  for (const random = seededRandom(1); !told(); ) duel.input(randomInput(random, duel.duel));
  expect(told()).toContain(
    "Aoi's hit brings Bayushi Bushi 3 into play. Ren is Fatigued: +5 to TNs, and no Full Attack (resisted by an Earth roll at TN 25).",
  );
  expect(viewOf(duel.duel, 'gm').duelists.b.reserves).toContainEqual({
    label: 'Condition',
    value: 'Fatigued',
  });
});

test('an amount that was within the limit when its sheet was checked stays there, in a saved duel too', () => {
  const effects = [{ name: 'Vast', add: "+(10 - foe's Rank) × 9", to: 'strike' }];
  const sheets = { a: { ...findBundled('raiden').sheet, effects }, b: findBundled('nagisa').sheet };
  const saved = writeRecord(startDuel({ sheets, open: true })).replaceAll('× 9', '× 99999999');
  const duel = Object.assign(firstEdition(), restore(readRecord(saved)));
  while (duel.prompt().topic !== 'strike' || duel.prompt().actor !== 'a') {
    const { actor: by, topic } = duel.prompt();
    const answer =
      topic === 'ladder' ? { pick: by === 'b' ? 'strike' : 'focus' } : usualAnswer(duel.prompt());
    duel.input(programInput(duel.duel, d10From(seededRandom(1))) ?? { type: 'answer', by, answer });
  }
  expect(duel.leadsTo('plain')).toMatch(/k\d\+100\b/);
});
