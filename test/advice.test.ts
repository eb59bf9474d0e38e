import { describe, expect, test } from 'vitest';
import { ranking } from '../src/analysis/advice/advice.ts';
import { inALine } from '../src/analysis/advice/contrast.ts';
import { problemsOf } from '../src/analysis/advice/problem.ts';
import { fixedReason } from '../src/analysis/advice/reasons.ts';
import { conditionOf } from '../src/game/counter.ts';
import {
  advise,
  apply,
  bundledDuelists,
  complete,
  computer,
  d10From,
  distributionOf,
  findBundled,
  forecast,
  master,
  parseNotation,
  programInput,
  RULE_SETS,
  review,
  rulesNamed,
  seededRandom,
  startDuel,
  TERMS,
  viewOf,
} from '../src/index.ts';
import { ifUndecided } from '../src/referee/setup.ts';
import { playOut, randomSheet, VARIANTS } from './support/random-play.ts';
import { firstEdition, fourthEdition, ladder, READY, Stage, seventhSea } from './support/stage.ts';
import { twinDuels } from './support/twins.ts';

const guessesOf = (stage) =>
  problemsOf(stage.view('a'), 'a').map(({ position, weight }) => ({ ...position.sheets.b, weight }));
const meanOf = (guesses, key) => guesses.reduce((all, guess) => all + guess.weight * guess[key], 0);
const adviceFor = (stage, viewer, actor = viewer) => advise(stage.view(viewer), stage.prompt(actor));

describe.each(RULE_SETS)('$id', (rules) => {
  test('duels that differ only in unlearned facts give the same advice, and the computer the same moves', {
    tags: ['long'],
  }, () => {
    const variants = VARIANTS.filter((variant) => variant.rules === rules);
    const counsel = (moments) => {
      const asked = moments.map((duel) => viewOf(duel, 'a')).filter(({ prompts }) => prompts[0]?.options);
      const last = new Map(asked.map((view) => [view.prompts[0].number, view]));
      return [...last.values()].map((view) => [
        advise(view, view.prompts[0]),
        master(view, view.prompts[0], () => 4),
      ]);
    };
    const twins = [0, 1, 2, 3, 4, 5]
      .map((seed) => twinDuels(variants[(seed * 17) % variants.length], seed))
      .filter(Boolean);
    expect(twins.length).toBeGreaterThan(2);
    for (const [first, second] of twins) {
      expect(first[0].setup.sheets.b).not.toEqual(second[0].setup.sheets.b);
      expect(counsel(first)).toEqual(counsel(second));
    }
  });

  test.each(TERMS)(
    'every choice in a duel to %s gets all but rare options ranked, with chances and a reason',
    { tags: ['long'] },
    (terms) => {
      const random = seededRandom(terms.length);
      const sheets = { a: randomSheet(random, rules, 'Aoi', 3), b: randomSheet(random, rules, 'Ren', 3) };
      const options = rules.options.flatMap(({ id, standsAlone }) => (standsAlone ? [] : id));
      playOut(
        random,
        startDuel({
          rules: rules.id,
          terms,
          sheets,
          options,
          undecided: ifUndecided(rules, 'ask'),
          gm: false,
        }),
        (duel) => {
          if (duel.log.length > 80) return;
          for (const prompt of duel.prompts.filter((each) => each.options)) {
            const advice = advise(viewOf(duel, duel.log.length % 2 ? 'gm' : prompt.actor), prompt);
            if (['mercy', 'free-raises', 'pull'].includes(prompt.topic)) continue;
            expect([...advice.options.map(({ id }) => id), ...advice.unweighed].sort()).toEqual(
              prompt.options.map(({ id }) => id).sort(),
            );
            expect(
              prompt.options.filter(
                ({ id, isRare, isUncounted }) => !isRare && !isUncounted && advice.unweighed.includes(id),
              ),
            ).toEqual([]);
            for (const { win, draw, loss, score, reason } of advice.options) {
              expect(win + draw + loss).toBeCloseTo(1, 9);
              expect(score).toBeLessThanOrEqual(advice.options[0].score + 1e-9);
              expect(reason).toMatch(/^[A-Z\d].*\.$/);
              expect(reason).not.toMatch(/NaN|undefined/);
            }
          }
        },
      );
    },
  );

  test('a master plays whole duels to the death, and a review finds nothing better than its choices', {
    tags: ['long'],
  }, () => {
    const [, a, b] = bundledDuelists().filter((duelist) => duelist.rules === rules);
    const duels = [1, 2, 3].map((seed) => {
      const d10 = d10From(seededRandom(seed));
      let duel = startDuel({
        sheets: { a: a.sheet, b: b.sheet },
        terms: 'death',
        gm: false,
        players: { a: 'master', b: 'ordinary' },
      });
      while (!duel.result) duel = apply(duel, programInput(duel, d10, computer));
      return { duel, own: complete(review(duel, 'a')) };
    });
    expect(duels.flatMap(({ own }) => own.decisions).length).toBeGreaterThan(6);
    expect(Math.max(...duels.map(({ own }) => own.cost.a))).toBeLessThan(1e-9);
    expect(duels.some(({ duel }) => complete(review(duel)).cost.b > 0)).toBe(true);
  });
});

test("the game master's view gets the open-book answer", () => {
  const duel = firstEdition({ undecided: 'draw', b: { iaijutsu: 6 } }).play(READY);
  const { openBook, options } = adviceFor(duel, 'gm', 'a');
  expect(openBook).toBe(true);
  expect(options[0].score).toBeCloseTo(forecast(duel.duel.setup, 'a').score, 12);
  expect(adviceFor(duel, 'a').openBook).toBe(false);
});

test('a learned fact moves the estimate', () => {
  const score = (iaijutsu) => {
    const duel = firstEdition({ b: { iaijutsu } }).play('a plain', 'a =10', 'a iaijutsu', READY.slice(1));
    return adviceFor(duel, 'a').options[0].score;
  };
  expect(score(1)).toBeGreaterThan(score(7) + 0.1);
});

test('so does a roll made in the open', () => {
  const ready = [
    'a plain',
    'a =9',
    'a stop',
    'b plain',
    'b =5',
    'b stop',
    'a continue',
    'b continue',
    'a first',
  ];
  const replying = (b) =>
    adviceFor(seventhSea({ b }).play(ready, 'a strike', 'b plain', 'b =4', 'b stop'), 'a').options[0].score;
  expect(replying({ finesse: 1, 'first-strike': 1 })).toBeGreaterThan(
    replying({ finesse: 4, 'first-strike': 6 }) + 0.1,
  );
});

test('a foe who has Focused nine times is guessed to have a Void deep enough for it', () => {
  const duel = firstEdition({ a: { void: 9 }, b: { void: 9 } }).play(READY, ladder('a', 18).slice(0, -1));
  const guesses = guessesOf(duel);
  expect(guesses.length).toBeGreaterThan(2);
  for (const guess of guesses)
    expect(guess.void + guess['void-points']).toBeGreaterThanOrEqual(Math.min(9, guess.void));
  expect(meanOf(guesses, 'void')).toBeGreaterThan(7);
});

test('a guess can always bear the wounds that are seen, even after a ruling has made the points impossible', () => {
  const duel = firstEdition({
    a: { void: 10 },
    b: { earth: 9, wounds: 85, void: 1, awareness: 6, air: 3 },
  }).play(READY);
  for (let focus = 0; focus < 12; focus++) {
    for (const seat of ['a', 'b'])
      duel.rule({ kind: 'stat', seat, key: 'void-points', value: 1 }).play(`${seat} focus`);
  }
  const rules = rulesNamed('l5r-1e');
  const guesses = guessesOf(duel.rule({ kind: 'reveal', seat: 'a', fact: 'void' }));
  expect(guesses.length).toBeGreaterThan(1);
  for (const guess of guesses) expect(conditionOf(rules, guess, []).fights).toBe(true);
});

describe('reading the foe', () => {
  const perceiving = (own, foes) => [
    'a plain',
    `a =${own}`,
    'a stop',
    ...(own >= 10 ? ['a school'] : []),
    'b plain',
    `b =${foes}`,
    'b stop',
  ];
  const GO_ON = ['a continue', 'b continue'];
  const sevens = Object.fromEntries(
    ['brawn', 'finesse', 'wits', 'resolve', 'panache', 'first-strike'].map((key) => [key, 7]),
  );

  test('one who beats a good total is guessed to be keener than one who loses to it', () => {
    const wits = (foes) =>
      meanOf(
        guessesOf(
          seventhSea({ b: { wits: 1 } }).play(
            perceiving(22, foes).toSpliced(-1, 1, 'b stop', ...(foes >= 10 ? ['b finesse'] : [])),
          ),
        ),
        'wits',
      );
    expect(wits(31)).toBeGreaterThan(wits(5) + 0.7);
  });

  test('one who stops short of a hit that would have won is guessed to have fewer Drama Dice', () => {
    const duel = seventhSea({ terms: 'touch', b: { 'drama-dice': 0 } }).play(
      perceiving(9, 5),
      GO_ON,
      'a first',
      ladder('a', 2),
      'b =14',
    );
    const before = meanOf(guessesOf(duel), 'drama-dice');
    expect(meanOf(guessesOf(duel.play('b stop')), 'drama-dice')).toBeLessThan(0.5 * before);
  });

  test('between masters with every Trait at 7, an early Strike is rated near its true worth', () => {
    const duel = seventhSea({ terms: 'touch', a: sevens, b: sevens }).play(
      perceiving(44, 40),
      'b school',
      GO_ON,
      'a first',
      ladder('a', 8).slice(0, -1),
    );
    const strike = (viewer) => adviceFor(duel, viewer, 'a').options.find(({ id }) => id === 'strike').score;
    expect(strike('gm')).toBeLessThan(0.01);
    expect(strike('a')).toBeLessThan(0.2);
  });

  test('an assessment is worth what it would teach', () => {
    const { options } = adviceFor(
      firstEdition({ a: { air: 4, reflexes: 4, water: 4, iaijutsu: 4, void: 3 } }),
      'a',
    );
    const [raised, skipped] = ['raise-2', 'skip'].map((id) => options.find((option) => option.id === id));
    expect(raised.score).toBeGreaterThan(skipped.score + 0.003);
    expect(skipped.reason).toContain('you can expect to learn more');
  });
});

describe('teaching', () => {
  test.each([
    [
      '7th Sea',
      () =>
        seventhSea({ from: 'fight', terms: 'touch', b: { parry: 1, footwork: 2 } }).play(
          'a 1 9 9',
          'b 5 7 8',
        ),
    ],
    [
      'the first edition',
      () => firstEdition({ from: 'fight', b: { reflexes: 5 } }).play('a 9', 'b 1', 'b attack', 'a attack'),
    ],
    [
      'the fourth edition',
      () =>
        fourthEdition({ from: 'fight', b: { reflexes: 5 } }).play('b attack', 'a attack', 'a =30', 'b =9'),
    ],
  ])("in %s, advice against a hidden sheet gives a first attack the prompt's own chance", (_, stage) => {
    const duel = stage();
    const [chance] = /\d+%/.exec(duel.option('plain', 'a').leadsTo);
    expect(adviceFor(duel, 'a').options.find(({ id }) => id === 'plain').reason).toContain(
      `It hits ${chance}`,
    );
  });

  test('at a Wound Check that is past passing, it says how often one die lessens the wound', {
    tags: ['long'],
  }, () => {
    const duel = seventhSea({ terms: 'death', open: true }).play(
      'a =30',
      'b =5',
      'b stop',
      'a continue',
      'b continue',
    );
    duel.play('a first', ladder('a', 1), 'a plain', 'a =30', 'a =35', 'b =10');
    // It is 25 short, and costs one Dramatic Wound fewer from 19 short, so the die must show 6 or more.
    expect(adviceFor(duel, 'b').options.find(({ id }) => id === 'spend').reason).toContain(
      'One lessens the wound 50% of the time',
    );
  });

  test('a chance that takes more than one Drama Die says so', () => {
    const duel = seventhSea({ terms: 'touch', open: true, a: { 'drama-dice': 3 }, b: { 'drama-dice': 0 } });
    duel.play('a =30', 'b =5', 'a continue', 'b continue', 'a first', ladder('a', 1), 'a =3');
    const [spend, keep] = adviceFor(duel, 'a').options;
    expect(spend.beats.because).toMatch(/^with every Drama Die added, your roll can succeed \d+%/);
    expect(keep.line).toMatch(/^Your roll can succeed 0%/);
  });

  test('a blunder is set beside the better choice, with the figure that decides it', () => {
    const duel = firstEdition({
      terms: 'touch',
      undecided: 'draw',
      open: true,
      a: { 'void-points': 0 },
      b: { 'void-points': 0 },
    });
    duel.play('a =12', 'b =5', 'a first', ladder('a', 2).slice(0, -1));
    const [focus, strike] = adviceFor(duel, 'a').options;
    // 6k3 reaches 15 in 96.7% of rolls, and 25 in 52.4%.
    expect(strike.reason).toContain('Ren cuts first, at TN 15, and can hit 97% of the time');
    expect(strike.reason).toMatch(
      /"Focus" is better by \d\d\.\d%, because then Ren can hit 52% of the time, not 97%/,
    );
    expect(focus.reason).toContain('Ren cuts first, at TN 25, and can hit 52% of the time');
    expect(focus.reason).not.toContain('Void');
  });

  test("a chance that is better than the prompt's own says that it counts on a point", () => {
    const duel = firstEdition({ open: true }).play('a plain', 'b plain', 'a =12', 'b =5', 'a first');
    expect(adviceFor(duel, 'a').options[0].reason).toContain('the help of any Void point left');
    const { line } = adviceFor(duel.play(ladder('a', 2).slice(0, -1)), 'a').options[0];
    expect(line).toMatch(/^With any Void point left, \w+ can hit/);
  });

  test("a prompt gives the chance to hit, and the other's only once it could be worked out", () => {
    const strike = (...assessing) =>
      firstEdition({ b: { bonuses: { strike: '+5k5' } } })
        .play(assessing, READY.slice(1), ladder('a', 4).slice(0, -1))
        .option('strike').leadsTo;
    expect(strike('a skip')).toContain('Ren cuts first at TN 25, then you at TN 25 (52% to hit)');
    expect(strike('a raise-1', 'a =20', 'a iaijutsu agility')).toContain(
      'Ren cuts first at TN 25 (52% to hit)',
    );
  });
});

test('where best play mixes, the master mixes, as often as the advice says', { tags: ['long'] }, () => {
  const sheet = (name) => ({ ...findBundled(name).sheet, 'void-points': 2, advantages: [], kata: undefined });
  const duel = new Stage({
    sheets: { a: sheet('akane'), b: sheet('isamu') },
    undecided: 'resheathe',
    open: true,
  });
  duel.play('a =30', 'b =10');
  const [{ id, mix }] = adviceFor(duel, 'a').options;
  expect(mix).toBeCloseTo(0.66, 1);
  const d10 = d10From(seededRandom(1));
  const picks = Array.from({ length: 500 }, () => master(duel.view('a'), duel.prompt('a'), d10).pick);
  expect(Math.abs(picks.filter((pick) => pick === id).length / 500 - mix)).toBeLessThan(0.09);
});

test('conceding is said to be worth a thought when death is likely, and not otherwise', {
  tags: ['long'],
}, () => {
  const notes = (setup) => {
    const duel = seventhSea({ terms: 'death', open: true, ...setup }).play('a =30', 'b =5', 'b stop');
    return adviceFor(duel, 'a').notes.join(' ');
  };
  expect(notes({ b: { brawn: 5, finesse: 5 } })).toMatch(
    /"Concede" is worth a thought: even with best play you die .?\d+%/,
  );
  expect(notes({ a: { brawn: 5, finesse: 5 } })).not.toContain('worth a thought');
});

test('in the ordinary fight a master raises against an easy target, and parries a touch', () => {
  const MISSES = ['a plain', 'a =3', 'b plain', 'b =3'];
  const easy = firstEdition({ terms: 'death', undecided: 'fight', a: { agility: 5, kenjutsu: 5 } });
  easy.play(
    READY,
    ladder('a', 1),
    'a plain',
    'a =5',
    MISSES.slice(2),
    'a 9',
    'b 1',
    'b full-attack',
    'a attack',
  );
  expect(master(easy.view('a'), easy.prompt('a')).pick).toMatch(/raise/);

  const touch = seventhSea({
    terms: 'touch',
    undecided: 'fight',
    open: true,
    a: { 'drama-dice': 0 },
    b: { 'drama-dice': 0 },
  });
  touch.play(
    'a =20',
    'b =5',
    'a continue',
    'b continue',
    'a first',
    ladder('a', 1),
    'a =3',
    'b =3',
    'a 1 9 9',
    'b 5 7 8',
    'a plain',
    'a =16',
  );
  expect(master(touch.view('b'), touch.prompt('b'))).toEqual({ pick: 'defend' });
});

test("a round's guard is valued with the best cut that can follow it", () => {
  const duel = fourthEdition({ terms: 'death', undecided: 'fight', open: true }).play(
    ['a =20', 'b =10', 'a plain', 'b plain', 'a =7', 'b =7', 'a continue', 'b continue'],
    [
      'a plain',
      'b plain',
      'a =30',
      'b =24',
      'a no-guard',
      'b no-guard',
      'a plain',
      'a =7',
      'b plain',
      'b =7',
    ],
    'b no-guard',
  );
  const ranked = () => ranking(duel.view('a'), duel.prompt('a'));
  const unguarded = ranked().find(({ id }) => id === 'no-guard');
  duel.play('a no-guard');
  const [cut] = ranked();
  expect(unguarded.score).toBeCloseTo(cut.score, 9);
});

test.each([
  ['7th Sea', () => seventhSea({ a: { wits: 6, 'drama-dice': 0 } })],
  ['the first edition', () => firstEdition({ a: { air: 5, reflexes: 5, water: 5, iaijutsu: 6, void: 4 } })],
  [
    'the fourth edition',
    () => fourthEdition({ a: { air: 5, reflexes: 5, iaijutsu: 6 } }).play('a =20', 'b =10'),
  ],
])('of assessments with equal odds in %s, the best is the one that learns most', (_, stage) => {
  expect(adviceFor(stage(), 'a').options[0].id).toMatch(/raise/);
});

test('free Raises are valued with the Raises that they pay for', () => {
  const striking = (focus) =>
    fourthEdition({
      terms: 'death',
      undecided: 'draw',
      open: true,
      a: { reflexes: 5, iaijutsu: 7, void: 6 },
    }).play(
      ['a =20', 'b =10', 'a plain', 'b plain', 'a =9', 'b =9', 'a continue', 'b continue'],
      ['a plain', 'b plain', `a =${focus}`, 'b =20', 'a no-guard', 'b no-guard'],
    );
  const scores = (duel) =>
    Object.fromEntries(ranking(duel.view('a'), duel.prompt('a')).map(({ id, score }) => [id, score]));
  const [none, two] = [25, 36].map(striking).map(scores);
  expect(Object.keys(two)[0]).toMatch(/raise/);
  expect(Math.max(...Object.values(two))).toBeGreaterThan(Math.max(...Object.values(none)));
  expect(two['raise-4']).toBeGreaterThan(none['raise-2']);
  expect(two['raise-2']).toBeGreaterThan(none['raise-2']);
});

test('open advice on two sturdy duelists with Luck has a narrow error, and its ranking is close to it', {
  tags: ['long'],
}, () => {
  const sturdy = { rank: 3, earth: 4, fire: 3, agility: 4, water: 2, air: 3, void: 3, armor: 'light' };
  const duel = fourthEdition({
    ...{ terms: 'death', undecided: 'fight', open: true, gm: false, armored: { a: true, b: true } },
    a: {
      ...sturdy,
      school: 'Kakita Bushi',
      reflexes: 4,
      iaijutsu: 5,
      kenjutsu: 3,
      advantages: ['Luck 1', 'Quick'],
    },
    b: {
      ...sturdy,
      school: 'Mirumoto Bushi',
      strength: 3,
      iaijutsu: 3,
      kenjutsu: 5,
      advantages: ['Luck 2', 'Strength of the Earth'],
    },
  }).play('a =30', 'b =30');
  const { actor } = duel.prompt();
  const { options, error } = adviceFor(duel, actor);
  expect(error).toBeLessThan(0.08);
  expect(Math.abs(ranking(duel.view(actor), duel.prompt())[0].score - options[0].score)).toBeLessThan(0.08);
});

test('losing more often is never given as the reason for a better choice', () => {
  const figures = fixedReason('').figures();
  const fighting = { label: 'Fight', score: 0.62, win: 0.62, loss: 0.38, figures };
  const drawing = { label: 'Draw', score: 0.49, win: 0.01, loss: 0.03, figures };
  expect(inALine(fighting, drawing, 'Ren', 'Void point')).toBe('You win 62%, not 1%.');
  expect(inALine(drawing, fighting, 'Ren', 'Void point')).toBe('You win 1%, not 62%.');
});

describe("the fourth edition's fight", () => {
  const frail = { earth: 1, void: 3, 'void-points': 1 };
  const fight = (setup) =>
    fourthEdition({ from: 'fight', terms: 'death', open: true, gm: false, a: frail, b: frail, ...setup });
  const attacking = (setup) => fight(setup).play('a attack', 'b attack', 'a =30', 'b =9');
  const MISSES = ['a plain', 'a =3', 'b plain', 'b =3', 'b no-guard', 'a no-guard'];
  const disarming = (setup) => attacking(setup).play('a disarm', 'a =45', 'a plain', 'a =2', 'b plain');
  const reasonFor = (duel, id, seat = 'a') =>
    adviceFor(duel, seat).options.find((option) => option.id === id).reason;

  test('at an open table Feint and Knockdown have figures of their own, and say what they add', () => {
    const duel = attacking();
    const { options } = adviceFor(duel, 'a');
    const scores = ['plain', 'raise-2', 'feint', 'knockdown'].map(
      (id) => options.find((each) => each.id === id).score,
    );
    expect(new Set(scores).size).toBe(4);
    expect(reasonFor(duel, 'feint')).toMatch(
      /^It hits 24% of the time, .* That counts what the Feint adds\./,
    );
    // At Rank 1 a Feint adds up to 5.
    const [feint, plain] = ['feint', 'plain'].map((id) => /about (\d+) damage/.exec(reasonFor(duel, id))[1]);
    expect(feint - plain).toBeOneOf([2, 3]);
    expect(reasonFor(duel, 'knockdown')).toMatch(/^It hits 24% of the time, .* floors the foe\./);
  });

  test.each([
    [true, '"Disarm", "Defense", "Full Defense", "Full Defense with a Void point", "Center" or "Wait"'],
    [false, '"Knockdown", "Disarm", "Defense"'],
  ])('what has no figure is named, and not ranked (open: %s)', (open, names) => {
    const duel = attacking({ open }).play(MISSES);
    const { options, unweighed, notes } = adviceFor(duel, 'a');
    expect(unweighed).toEqual(expect.arrayContaining(['disarm', 'defense', 'center', 'wait']));
    expect([...options.map(({ id }) => id), ...unweighed].sort()).toEqual(duel.choices('a').sort());
    expect(ranking(duel.view('a'), duel.prompt('a')).map(({ id }) => id)).toEqual(
      options.map(({ id }) => id),
    );
    expect(notes[0]).toContain(names);
  });

  test.each([true, false])('both are advised on the Strength roll (open: %s)', (open) => {
    const duel = disarming({ open });
    expect(duel.asked).toEqual(['a strength', 'b strength']);
    for (const seat of ['a', 'b']) {
      const [plain, paid] = ['plain', 'void'].map((id) =>
        Number(/^You win it (\d+)%/.exec(reasonFor(duel, id, seat))[1]),
      );
      expect(paid).toBeGreaterThan(plain + 10);
    }
  });

  test('a first stance that makes no attack is described by the cut that it must face', () => {
    const duel = fight();
    expect(reasonFor(duel, 'defense')).toMatch(
      /Ren cuts at TN 22, and can hit 88% .* You make no cut in reply/,
    );
    expect(reasonFor(duel, 'full-defense')).toMatch(
      /Ren cuts at about TN (25|30), and can hit [5-7]\d% .* You make no cut/,
    );
  });

  test('a foe with two attacks is described by the first, and the reply follows both', () => {
    const b = { ...frail, effects: [{ name: 'Twice', set: 2, to: 'attacks' }] };
    const duel = fight({ b }).play('a attack', 'b attack', 'a =9', 'b =30');
    duel.play('b plain', 'b =3', 'b plain', 'b =3', 'a plain', 'a =3');
    expect(reasonFor(duel, 'no-guard')).toMatch(/Ren cuts first, at TN 20, .* You cut back/);
  });

  test('one who must take up the sword is told of the cut that comes meanwhile', () => {
    const duel = fight().play('a attack', 'b attack', 'a =9', 'b =30', 'b plain', 'b =3');
    duel.play(
      'a disarm',
      'a =45',
      'a plain',
      'a =2',
      'b plain',
      'a plain',
      'b plain',
      'a =25',
      'b =3',
      'a no-guard',
    );
    expect(reasonFor(duel, 'no-guard', 'b')).toMatch(/Aoi cuts at TN 22, .* You make no cut in reply/);
  });

  test('a review does not grade a choice that has no figure, and says so', { tags: ['long'] }, () => {
    const duel = disarming().play(
      'a plain',
      'b plain',
      'a =3',
      'b =25',
      'b plain',
      'b =3',
      'b no-guard',
      'a no-guard',
    );
    duel.play('a defense', 'b yield', 'a spare');
    const { decisions, note } = complete(review(duel.duel, 'a'));
    expect(decisions.map(({ chosen }) => chosen.id)).toEqual(['attack', 'plain', 'plain', 'no-guard']);
    expect(note).toBe('The grades leave out 2 choices that the odds have no figure for.');
  });
});

test.each(['pull', 'full'])(
  'whether to pull a blow gets no advice, and "%s" no grade',
  { tags: ['long'] },
  (pick) => {
    const duel = fourthEdition({
      from: 'fight',
      gm: false,
      a: { 'void-points': 0, advantages: ['Luck 1'] },
      b: { 'void-points': 0 },
    });
    duel.play('a attack', 'b attack', 'a =30', 'b =9', 'a keep', 'a plain', 'a =30', 'a plain', 'a =60');
    expect(duel.asked).toEqual(['a pull']);
    expect(adviceFor(duel, 'a')).toMatchObject({
      options: [],
      unweighed: [],
      notes: [expect.stringContaining('a matter of honour')],
    });
    expect(master(duel.view('a'), duel.prompt('a'))).toEqual({ pick: 'pull' });
    duel.play(`a ${pick}`, pick === 'pull' ? 'a 5' : 'a keep', 'b plain');
    const { decisions, note } = complete(review(duel.duel));
    expect(decisions.filter(({ question }) => question.includes('Pull the blow'))).toEqual([]);
    expect(note).toBe(null);
  },
);

test('one who is beaten either way is advised to spend the point that leaves her alive', () => {
  const duel = fourthEdition({ terms: 'death', open: true }).play(
    ['a =20', 'b =10', 'a plain', 'b plain', 'a =9', 'b =9', 'a continue', 'b continue'],
    ['a plain', 'b plain', 'a =30', 'b =24', 'a no-guard', 'b no-guard', 'a void', 'a =40', 'a =42'],
  );
  expect(duel.leadsTo('plain', 'b')).toContain('dead');
  expect(adviceFor(duel, 'b').options[0].id).toBe('void');
});

describe('review', () => {
  const blundered = () => firstEdition({ terms: 'touch', gm: false }).play(READY, 'a strike');

  test('grades a decision by what it cost, names the better one, and leaves out what was undone', () => {
    const duel = blundered().play('b void').input({ type: 'undo' }).play('b plain', 'b =20');
    const { decisions } = complete(review(duel.duel));
    const strike = decisions.find(({ chosen }) => chosen.id === 'strike');
    expect(strike).toMatchObject({ seat: 'a', grade: 'blunder', best: { id: 'focus' } });
    expect(strike.cost).toBeCloseTo(strike.best.score - strike.chosen.score, 12);
    expect(decisions.some(({ chosen }) => chosen.id === 'void')).toBe(false);
  });

  test('refuses a duel that is not over', () => {
    expect(() => complete(review(blundered().duel))).toThrow('not over');
  });
});

test('a missed fourth-edition Assessment is advised on like any other prompt', () => {
  const duel = fourthEdition().play('a =20', 'b =10', 'a plain', 'b plain', 'a =12', 'b =40');
  expect(adviceFor(duel, 'a').options.map(({ id }) => id)).toEqual(['look-on']);
});

test('advice, the master and the review answer when no guessed sheet fits, as with a frail henchman', {
  tags: ['long'],
}, () => {
  const duel = seventhSea({
    terms: 'death',
    gm: false,
    b: { kind: 'henchman', resolve: 1, 'drama-dice': 0 },
  });
  duel.play('a plain', 'a =9', 'a stop', 'b plain', 'b =5', 'b stop', 'a continue', 'b continue', 'a first');
  duel.play(ladder('a', 1), 'a plain', 'a =30', 'a =20', 'b =10', 'b stop');
  expect(adviceFor(duel, 'a').notes).toHaveLength(1);
  expect(master(duel.view('a'), duel.prompt('a'))).toEqual({ pick: 'kill' });
  expect(complete(review(duel.play('a spare').duel)).decisions.length).toBeGreaterThan(0);
});

test('a way of going on that the other has already turned down is valued as the fight that follows', () => {
  const missed = [
    'a plain',
    'b plain',
    'a =12',
    'b =5',
    'a first',
    'a strike',
    'b plain',
    'b =3',
    'a plain',
    'a =3',
  ];
  const duel = firstEdition({ open: true, gm: false, undecided: 'ask', b: { wounds: 6 } }).play(...missed);
  const scores = (seat) =>
    Object.fromEntries(adviceFor(duel, seat).options.map(({ id, score }) => [id, score]));
  expect(scores('a').draw).toBe(0.5);
  duel.play('a resheathe');
  expect(scores('b').draw).toBe(scores('b').fight);
  expect(scores('b').fight).not.toBe(0.5);
  expect(scores('b').resheathe).not.toBe(scores('b').fight);
});

test('advice on a cut goes by the TN that the prompt shows, though a hidden technique is behind it', () => {
  const d10 = d10From(seededRandom(1));
  const slippery = [{ name: 'Slippery', add: 10, to: 'armor-tn' }];
  const { sheet } = findBundled('minoru');
  let duel = startDuel({
    sheets: { a: sheet, b: { ...sheet, name: 'Ren', effects: slippery } },
    from: 'fight',
    gm: false,
  });
  while (!duel.prompts.some(({ actor, purpose }) => actor === 'a' && purpose === 'cut')) {
    const [prompt] = duel.prompts;
    const pick = prompt.options?.[0].id;
    duel = apply(
      duel,
      programInput(duel, () => 1 + (d10() % 2)) ?? { type: 'answer', by: prompt.actor, answer: { pick } },
    );
  }
  const view = viewOf(duel, 'a');
  const [shown] = /\d+%(?= to hit)/.exec(view.prompts[0].options[0].leadsTo);
  expect(advise(view, view.prompts[0]).options.find(({ id }) => id === 'plain').reason).toContain(
    `hits ${shown}`,
  );
});

describe("the game master's change to a coming roll", () => {
  const atTheCut = () => firstEdition({ terms: 'touch', undecided: 'draw' }).play(READY, ladder('a', 3));
  const plainCut = (stage) => adviceFor(stage, 'gm', 'a').options.find(({ id }) => id === 'plain');
  const chance = (text, tn) => distributionOf(parseNotation(text)).atLeast(tn);

  test.each([
    [{ kind: 'tn', tn: 35 }, '6k3', 35],
    [{ kind: 'pool', pool: '+1k1' }, '7k4', 20],
    [{ kind: 'pool', pool: '2k1' }, '2k1', 20],
  ])('is counted: %j', (ruling, pool, tn) => {
    const { win, reason } = plainCut(atTheCut().rule({ seat: 'a', roll: 'strike', ...ruling }));
    expect(win).toBeCloseTo(chance(pool, tn), 9);
    expect(reason).toContain(`${Math.round(100 * chance(pool, tn))}%`);
  });

  test('is counted for that roll alone', () => {
    const stage = firstEdition({ terms: 'touch', undecided: 'resheathe' }).play(READY, ladder('a', 3));
    for (const seat of ['a', 'b']) stage.rule({ kind: 'tn', seat, roll: 'strike', tn: 500 });
    expect(plainCut(stage).draw).toBeLessThan(0.1);
  });
});
