import { describe, expect, test } from 'vitest';
import { fourthEdition } from '../../../test/support/stage.ts';
import { forecast } from '../../index.ts';
import { remarksOn } from '../index.ts';

const INITIATIVE = ['a =20', 'b =10'];
const BOTH_FAIL = ['a =9', 'b =9', 'a look-on', 'b look-on'];
const ASSESSED = [...INITIATIVE, 'a plain', 'b plain', ...BOTH_FAIL];
const GO_ON = ['a continue', 'b continue'];
const atFocus = (setup) => fourthEdition(setup).play(ASSESSED, GO_ON);
const focused = (a, b, setup) => atFocus(setup).play('a plain', 'b plain', `a =${a}`, `b =${b}`);
/** Aoi strikes first, with no free Raise, and nobody guards. */
const striking = (setup) => focused(35, 30, setup).play('a no-guard', 'b no-guard');
const BOTH_MISS = ['a plain', 'a =15', 'b plain', 'b =15'];
const fighting = (setup) => striking({ undecided: 'fight', ...setup }).play(BOTH_MISS);
const remarks = (a) => remarksOn(fourthEdition({ a }).sheet('a'), 'l5r-4e').join('\n');
const usual = (duel, seat) => duel.prompt(seat).options.flatMap(({ id, isRare }) => (isRare ? [] : id));
const WEARING = { armored: { a: true, b: true } };

describe('rolls and Void', () => {
  test('one point may be spent in each of the three rounds', () => {
    const duel = fourthEdition({ a: { void: 4 } }).play(INITIATIVE, 'a void', 'b plain', BOTH_FAIL, GO_ON);
    duel.play('a void', 'b plain', 'a =35', 'b =30', 'a guard', 'b no-guard');
    expect(duel.sheet('a')['void-points']).toBe(1);
    expect(duel.choices('a')).not.toContain('void');
    expect(duel.play('a plain', 'a =30').asked).toEqual(['a damage']);
  });

  test('unskilled rolls allow no Raises, free ones included', () => {
    const a = { iaijutsu: 0 };
    const unskilled = (duel) => usual(duel, 'a').filter((id) => !id.includes('counted-as-1'));
    expect(unskilled(fourthEdition({ a }).play(INITIATIVE))).toEqual(['plain', 'void']);
    const cutting = focused(30, 10, { a }).play('a no-guard', 'b no-guard');
    expect(unskilled(cutting)).toEqual(['plain', 'void']);
    expect(cutting.leadsTo('plain', 'a')).toContain('at TN 20');
  });

  test('an emphasis rerolls a 1 on its own roll only', () => {
    const duel = fourthEdition({ a: { emphases: ['focus'] } }).play(INITIATIVE, 'a plain', 'b plain');
    expect(duel.prompt('a').dice.emphasis).toBe(false);
    duel.play(BOTH_FAIL, GO_ON, 'a plain', 'b plain', 'a 1>9 1>1 8 7 2 2');
    expect(duel.told('a')).toContain('[1→9] 1→1 [8] [7] 2 2 +2 = 26');
  });
});

describe('wounds, armour and initiative', () => {
  test('at Earth 2 the levels are labelled as running totals', () => {
    expect(remarks({})).toContain(
      'running totals: Healthy 10, Nicked 14, Grazed 18, Hurt 22, Injured 26, Crippled 30, Down 34, Out 38.',
    );
  });

  test.each([
    [10, 20],
    [11, 23],
    [15, 25],
    [19, 30],
    [23, 35],
    [30, 40],
  ])('%i wounds make a strike at Reflexes 3 TN %i', (wounds, tn) => {
    const duel = focused(45, 40 - (tn - 20), { a: { wounds } }).play('a no-guard', 'b no-guard');
    expect(duel.leadsTo('plain')).toContain(`at TN ${tn};`);
  });

  test.each([
    [31, 'is Down'],
    [35, 'is Out'],
    [39, 'falls dead'],
  ])('%i wounds: %s', (damage, words) => {
    expect(
      striking({ terms: 'death' }).play('a plain', 'a =20', 'a plain', `a =${damage}`, 'b plain').told(),
    ).toContain(words);
  });

  test.each([
    ['ashigaru', 23, 19],
    ['light', 25, 17],
    ['heavy', 30, 15],
  ])('%s armour makes Armor TN %i, and 20 damage %i wounds', (armor, tn, wounds) => {
    const duel = striking({ b: { armor }, ...WEARING });
    expect(duel.leadsTo('plain')).toContain(`at TN ${tn}`);
    expect(duel.play('a plain', 'a =30', 'a plain', 'a =20', 'b plain').sheet('b').wounds).toBe(wounds);
  });

  test('heavy armour hampers its wearer, and armour taken off does nothing', () => {
    expect(striking({ a: { armor: 'heavy' }, ...WEARING }).leadsTo('plain')).toContain('at TN 25');
    expect(
      striking({ a: { armor: 'heavy' }, b: { armor: 'heavy', reduction: 9 } }).leadsTo('plain'),
    ).toContain('at TN 20');
  });

  test('initiative is Insight Rank + Reflexes, rolled once', () => {
    expect(fourthEdition({ a: { rank: 2 } }).prompt('a').text).toContain('roll 5k3');
    expect(fighting().asked).toEqual(['b guard']);
  });

  test('an open table rolls initiative only when it is needed', () => {
    expect(fourthEdition({ open: true }).asked).toEqual(['a assessment', 'b assessment']);
    expect(fourthEdition({ open: true, b: { school: 'Bayushi Bushi' } }).asked).toEqual([
      'a initiative',
      'b initiative',
    ]);
  });
});

describe('Assessment', () => {
  test("its TN comes from the other's rank, in secret, and each Raise adds a fact", () => {
    const assessed = (total) =>
      fourthEdition({ b: { rank: 2, emphases: ['focus'], wounds: 11 } }).play(
        INITIATIVE,
        'a raise-1',
        'b void',
        `a =${total}`,
      );
    expect([assessed(24).choices('a'), assessed(25).prompt('a').count]).toEqual([['look-on'], 2]);
    expect(assessed(24).view('b')).toEqual(assessed(25).view('b'));
    const duel = assessed(25).play('a emphases void-points', 'b =9', 'b look-on');
    expect(duel.told('a')).toContain('Void points 1, an emphasis in focus');
    expect(duel.told('a')).not.toContain('TN 25');
    expect(duel.told('b')).not.toContain('Raise');
  });

  test.each([
    [3, 13, '6k3+2'],
    [3, 14, '7k4+2'],
    [7, 14, '10k6+7'],
  ])('with Iaijutsu %i, %i against 4 makes Focus %s, even on a failure', (iaijutsu, total, pool) => {
    const duel = fourthEdition({ a: { iaijutsu } }).play(
      INITIATIVE,
      'a plain',
      'b plain',
      `a =${total}`,
      'b =4',
      'a look-on',
      'b look-on',
      GO_ON,
    );
    expect(duel.leadsTo('plain', 'a')).toBe(pool);
  });

  test('then either may concede', () => {
    expect(fourthEdition({ gm: false }).play(ASSESSED, 'a continue', 'b concede').result).toMatchObject({
      winner: 'a',
      awards: { a: 2, b: 1 },
    });
  });
});

describe('Focus and the strike', () => {
  test('Iaijutsu 5 adds 5 to Focus, and Center Stance adds to Focus and to the strike', () => {
    expect(atFocus({ a: { iaijutsu: 5 } }).leadsTo('plain', 'a')).toBe('8k3+7');
    expect(striking().leadsTo('plain')).toContain('7k4+2 at TN 20');
  });

  test('each further 5 of the margin is a free Raise, for the TN or for damage', () => {
    const duel = focused(20, 35).play('a no-guard', 'b no-guard');
    expect(duel.leadsTo('plain')).toBe('7k4+2 at TN 10; a hit wins, and does 5k2 damage');
    expect(duel.leadsTo('raise-1')).toBe('7k4+2 at TN 15; a hit wins, and does 6k2 damage');
    expect(usual(duel, 'b').at(-1)).toBe('void-raise-4');
  });

  test('wounds come off a total that is compared', () => {
    expect(focused(35, 30, { a: { wounds: 11 } }).told()).toContain('kharmic');
  });

  test('a guard is declared in secret, and adds 10 to Armor TN', () => {
    const duel = focused(35, 30).play('b guard');
    expect(duel.told('a')).not.toContain('Armor TN');
    expect(duel.play('a no-guard').leadsTo('plain')).toContain('at TN 30');
  });

  test("the round's point may go on the damage, or take 10 off the wounds", () => {
    const duel = striking({ terms: 'death' }).play('a plain', 'a =20', 'a void');
    expect(duel.prompt('a').text).toContain('roll 6k3');
    expect(duel.play('a =25', 'b void').sheet('b').wounds).toBe(15);
    expect(usual(duel, 'b')).toEqual(['plain', 'raise-1', 'raise-2']);
  });

  test('a hit wins first blood even when Reduction absorbs it', () => {
    const duel = striking({ gm: false, b: { reduction: 20 } }).play('a plain', 'a =20', 'a plain', 'a =12');
    expect([duel.result.winner, duel.sheet('b').wounds]).toEqual(['a', 0]);
  });

  test('a kharmic strike is a final draw, unless the duel is to the death', () => {
    const BOTH_HIT = ['a guard', 'b guard', 'a plain', 'b plain', 'a =30', 'b =30', 'a =9', 'b =8'];
    expect(focused(34, 30, { gm: false, terms: 'touch' }).result.winner).toBe(null);
    expect(focused(34, 30, { gm: false }).play(BOTH_HIT).result.winner).toBe(null);
    const duel = focused(34, 30, { terms: 'death' }).play(BOTH_HIT);
    expect([duel.sheet('a').wounds, duel.sheet('b').wounds, ...duel.asked]).toEqual([8, 9, 'a sequel']);
  });

  test('resheathing returns to the Assessment', () => {
    expect(striking({ undecided: 'resheathe' }).play(BOTH_MISS).asked).toEqual([
      'a assessment',
      'b assessment',
    ]);
  });
});

describe('the ordinary fight', () => {
  test('Kenjutsu 3 adds a damage die, and Kenjutsu 7 makes 9s explode', () => {
    expect(striking({ a: { kenjutsu: 3 } }).leadsTo('plain')).toContain('6k2 damage');
    expect(
      striking({ a: { kenjutsu: 7 } })
        .play('a void', 'a =20')
        .prompt('a').dice.explodes,
    ).toBe(9);
  });
});

describe('techniques are named on their rolls', () => {
  const kakita = (rank) => ({ a: { school: 'Kakita Bushi School', rank } });

  test('Kakita Bushi 1', () => {
    expect(fourthEdition(kakita(1)).prompt('a').text).toContain(
      '4k3+6 (Reflexes 3, Insight Rank 1, Kakita Bushi 1 +6)',
    );
    expect(atFocus(kakita(1)).leadsTo('plain', 'a')).toBe('7k4+3');
    expect(striking(kakita(1)).play('a plain').prompt('a').text).toContain('Kakita Bushi 1 +1k1+1');
  });

  test('Kakita Bushi 2 needs the higher initiative', () => {
    expect(striking(kakita(2)).leadsTo('plain')).toContain('10k5+4');
    expect(
      striking({ b: kakita(2).a })
        .play('a plain', 'a =9')
        .leadsTo('plain'),
    ).toContain('8k5+4');
  });

  test('Kakita Bushi 3', () => {
    expect(focused(33, 30, kakita(3)).told()).toContain('will cut first.');
    expect(focused(39, 30, kakita(3)).told()).toContain('with 2 free Raises');
  });

  test('Kenshinzen, as a second school', () => {
    const b = { school: 'Kakita Bushi 1, Kenshinzen 2', rank: 3 };
    const duel = atFocus({ b, undecided: 'fight' }).play('a plain', 'b plain');
    expect(duel.prompt('b').dice.explodes).toBe(9);
    duel.play('a =35', 'b =30', 'a no-guard', 'b no-guard', BOTH_MISS, 'b no-guard', 'a no-guard');
    expect(duel.told()).toContain('at TN 30 (20, Kenshinzen 1 +10)');
    // He is in Center Stance until his own turn.
    expect(duel.leadsTo('plain')).toContain('at TN 30');
    duel.play('a plain', 'a =9', 'b plain', 'b =15', 'b no-guard', 'a no-guard');
    expect(duel.leadsTo('plain')).toContain('at TN 20');
  });

  test('Mirumoto Bushi 2 goes by school rank', () => {
    const a = { school: 'Mirumoto Bushi', rank: 2, kenjutsu: 4 };
    expect(fourthEdition({ a }).play(INITIATIVE).leadsTo('plain', 'a')).toContain('5k2+4');
    expect(
      fourthEdition({ a: { ...a, 'school-rank': 1 } })
        .play(INITIATIVE)
        .leadsTo('plain', 'a'),
    ).toContain('5k2 at');
  });

  test('Bayushi Bushi 1', () => {
    const a = { school: 'bayushi bushi' };
    expect(fourthEdition({ a }).prompt('a').text).toContain('roll 5k4');
    expect(striking({ a }).play('a plain', 'a =9').leadsTo('plain')).toContain('at TN 25');
    expect(striking({ b: a }).leadsTo('plain')).toContain('at TN 20');
  });

  test('a school that has no bearing on a duel is not named', { tags: ['long'] }, () => {
    const a = { school: 'Doji Courtier', advantages: ['Allies 3'] };
    expect(forecast(fourthEdition({ a }).duel.setup).caveats).toEqual([]);
  });

  test('any other school is said not to be applied, on the sheet and beside the odds', {
    tags: ['long'],
  }, () => {
    const a = { school: 'Kaeru Riverman' };
    const words = /Kaeru Riverman: its techniques are not built in/;
    expect(remarks(a)).toMatch(words);
    expect(remarks({ school: 'Kakita' })).toContain('did you mean Kakita Bushi?');
    expect(forecast(fourthEdition({ a }).duel.setup).caveats.join(' ')).toMatch(words);
  });
});

describe('Lethality', () => {
  const options = ['lethality'];

  test('to the death a strike that hits kills, and nothing is asked that only damage would use', () => {
    const duel = focused(45, 30, { terms: 'death', options }).play('a no-guard', 'b no-guard');
    expect(duel.choices('a')).toEqual(['plain', 'void']);
    expect(duel.play('a plain', 'a =10', 'gm usual').result).toMatchObject({ winner: 'a', dead: ['b'] });
  });

  test('a Great Destiny still leaves its owner one wound short of death', () => {
    const duel = striking({ terms: 'death', options, b: { advantages: ['Great Destiny'] } }).play(
      'a plain',
      'a =20',
    );
    expect([duel.sheet('b').wounds, duel.asked]).toEqual([38, ['a mercy']]);
  });

  test('otherwise a hit earns two free Raises, for damage dice or a flourish', () => {
    const duel = striking({ options }).play('a plain', 'a =20', 'a damage-1', 'a A cut sleeve', 'a plain');
    expect(duel.prompt('a').text).toContain('6k2');
    expect(duel.told()).toContain("Aoi's flourish: A cut sleeve");
  });
});

test('nobody can be given the first turn', () => {
  expect(() => forecast(fourthEdition().duel.setup, 'a')).toThrow('nobody can go first');
});

test('an L5R sheet that names no edition needs one, and can duel under either', () => {
  const { rules: _, ...sheet } = fourthEdition({ a: { armor: 'light', emphases: ['focus'] } }).duel.setup
    .sheets.a;
  const sheets = { a: sheet, b: sheet };
  expect(() => forecast({ sheets })).toThrow('which edition');
  for (const rules of ['l5r-1e', 'l5r-4e']) expect(forecast({ sheets, rules }).score).toBeCloseTo(0.5, 9);
});
