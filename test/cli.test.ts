import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { describe, expect, test } from 'vitest';
import { json, run, scratch } from './support/command.ts';

const UNFINISHED = resolve('test/fixtures/v1-unfinished.duel.json');

describe('roll', () => {
  test.each([
    ['5k3 --faces 5,10+4,1,10+5,8', '5k3', 37],
    ['4K2 +2 --faces 7,6,2,1', '4k2+2', 15],
    ['1k1 --emphasis --faces 1>1', '1k1', 1],
    ['6d10!!k3 --faces 4,16,7,9,12,8', '6k3', 37],
    ['11k2 --rules 7th-sea --faces 1,2,3,4,5,6,7,8,9,11', '10k3', 28],
  ])('%s', (args, pool, total) => {
    expect(json(`roll ${args}`)).toMatchObject({ pool, total });
  });

  test('says which rules it used, which dice were kept, and when a bonus is lost', () => {
    expect(run('roll 6k3 --faces 4,16,7,9,12,8').stdout).toBe(
      '6k3 (l5r-1e rules)\n4 [10+6] 7 [9] [10+2] 8 = 37\n',
    );
    expect(run('roll 3k3+0k1').stdout).toContain('1 kept die is lost');
  });

  test('takes a TN that follows the pool as if it were given, and says how a mark was read', () => {
    expect(json('roll 2k2 TN 10 --raises 1 --faces 7,7')).toMatchObject({ tn: 15, success: false });
    expect(json('chance 7k4 TN 25')).toEqual(json('chance 7k4 --tn 25'));
    expect(run('roll 5d10e10k3').stdout).toContain('e10 read as exploding without limit');
  });

  test('a Raise cannot be withdrawn', () => {
    expect(json('roll 2k2 --tn 10 --raises 1 --faces 7,7')).toMatchObject({ tn: 15, success: false });
  });
});

describe('duel', () => {
  test('between two computers needs no terminal, repeats with a seed, and replays to the same result', {
    tags: ['long'],
  }, () => {
    const folder = scratch();
    const result = json('duel raiden nagisa --computer both --seed 3 --save one.json', folder);
    expect(result).toMatchObject({ winner: expect.stringMatching(/^[ab]$/), finished: true });
    expect(json('duel Raiden shiba-nagisa --computer both --seed 3', folder)).toEqual(result);
    expect(json('replay one.json', folder)).toMatchObject(result);
    expect(json('resume one.json', folder)).toEqual(result);
    expect(readdirSync(folder)).toEqual(['one.json']);
  });

  test('never writes over a file', () => {
    const folder = scratch();
    writeFileSync(join(folder, 'notes.txt'), 'mine');
    expect(run('duel hori kasane --computer both --save notes.txt', folder)).toMatchObject({ status: 2 });
    expect(readFileSync(join(folder, 'notes.txt'), 'utf8')).toBe('mine');
  });

  test('reads one sheet of several, and keeps a name with terminal escapes as plain text', {
    tags: ['long'],
  }, () => {
    const folder = scratch();
    const [hori, kasane] = [...json('sheet hori'), ...json('sheet kasane')];
    writeFileSync(
      join(folder, 'court.json'),
      JSON.stringify([{ ...hori, name: 'Evil \x1b]0;x\x07\x1b[2J' }, kasane]),
    );
    const outputs = [
      run('sheet court.json', folder),
      run('duel court.json#Evil court.json#Kasane --computer both --strength ordinary --save d.json', folder),
      run('replay d.json', folder),
      run('duel court.json hori --computer both', folder),
    ].map(({ stdout, stderr }) => stdout + stderr);
    for (const output of outputs) {
      expect(output).toContain('Evil');
      expect(output.replaceAll('\n', '')).not.toMatch(/\p{Cc}/u);
    }
  });
});

test('sheet --lines points each value to its line, and marks a doubt', () => {
  const folder = scratch();
  writeFileSync(join(folder, 's.txt'), 'Ujina Sen\nAir 3 Earth 2 Fire 3 Water 2 Void 2\nIaijutsu 3+1');
  expect(run('sheet s.txt --lines', folder).stdout).toMatch(/\? +Iaijutsu +4 +3 +Iaijutsu 3/);
  expect(json('sheet s.txt --lines --rules 4e', folder)).toMatchObject([
    { sheet: { rules: 'l5r-4e' }, sources: { void: { line: 2 } } },
  ]);
});

describe('odds', () => {
  test('chance gives the mean, the chance and the TNs around it', () => {
    const { pool, mean, chance } = json('chance 5k3 --tn 25');
    expect([pool, mean.toFixed(2), chance.toFixed(4)]).toEqual(['5k3', '24.51', '0.4167']);
    expect(json('chance 1k1 --tn 11 --no-explode').chance).toBe(0);
    expect(run('chance 5k3 --tn 25').stdout).toMatch(/> +25 +41\.67% +█+.*\n +30 +23\.65%/);
  });

  test('answers in one line, and then shows the outcomes apart, the ladder and, if asked, what it assumed', {
    tags: ['long'],
  }, () => {
    const [line, ...rest] = run('odds hori kasane --what-if').stdout.split('\n');
    expect(line).toMatch(
      /^Ikoma Hori against Doji Kasane \(7th-sea, to first blood, else a draw\): Hori wins \S+%, draws \S+%, loses \S+%; score/,
    );
    expect(rest.join('\n')).toMatch(/To act.*Focus, by.*one more rank.*Brawn/s);
    expect(rest.join('\n')).not.toMatch(/figures are exact|Footwork/);
    expect(run('odds hori kasane --what-if --why').stdout).toMatch(
      /Chance of dying.*figures are exact.*Footwork/s,
    );
    expect(run('odds minoru yukie --what-if --why').stdout).toMatch(/Reflexes +about 0/);
  });

  test('gives the fixed fields as JSON, and repeats a simulation with a seed', { tags: ['long'] }, () => {
    const command = 'odds nagisa shion --terms death --with kharmic-strike --first b --simulate 300 --seed 5';
    const solved = json(command);
    expect(solved).toMatchObject({ exact: true, error: 0, simulated: { duels: 300, agrees: true } });
    expect(solved.score).toBeCloseTo(solved.win + solved.draw / 2, 12);
    expect(json(command).simulated).toEqual(solved.simulated);
  });

  test('a name is no formula in a spreadsheet, whether it parts cells at commas or at semicolons', () => {
    const folder = scratch();
    const [hori] = json('sheet hori');
    writeFileSync(
      join(folder, 'c.json'),
      JSON.stringify(['a;=1+1', '=2+2'].map((name) => ({ ...hori, name }))),
    );
    const { stdout } = run('odds c.json --format csv', folder);
    expect(stdout).toContain(`"a;'=1+1","'=2+2"`);
    expect(stdout).not.toMatch(/(^|[,;])"?=/m);
  });

  test("review grades a saved duel, and can keep to one seat's decisions", { tags: ['long'] }, () => {
    const finished = resolve('test/fixtures/v1-finished.duel.json');
    const { stdout } = run(['review', finished]);
    expect(stdout).not.toMatch(/21\s+damage,\s+not\s+22/);
    expect(stdout).toMatch(
      /The best choice was ".*A master\s+would\s+tell\s+(Hori|Kasane):.*Hori made \d+ decisions.*Kasane made/s,
    );
    expect(json(['review', finished, '--as', 'a']).decisions.every(({ seat }) => seat === 'a')).toBe(true);
  });
});

describe('replay', () => {
  test('is for the audience unless told otherwise', () => {
    expect(run(['replay', UNFINISHED]).stdout).not.toContain('in secret');
    expect(run(['replay', UNFINISHED, '--as', 'a']).stdout).toContain('in secret');
  });

  test('cuts a long duel into messages that Discord takes, and loses no line', () => {
    const folder = scratch();
    json(
      'duel hori tetsuzan --computer both --strength ordinary --terms death --seed 4 --save d.json',
      folder,
    );
    const messages = run('replay d.json --format discord', folder).stdout.split(/^-+ next message -+$/m);
    const words = (text) => text.split(/\s+/).filter(Boolean);
    expect(messages.length).toBeGreaterThan(1);
    for (const message of messages) expect(message.trim().length).toBeLessThanOrEqual(2000);
    expect(words(messages.join(' '))).toEqual(words(run('replay d.json --format markdown', folder).stdout));
  });

  test('tells only what is new since a point, and ends with who acts next', () => {
    const { since } = json(['replay', UNFINISHED]);
    const { stdout, stderr } = run(['replay', UNFINISHED, '--since', `${since - 1}`, '--format', 'bbcode']);
    expect(stdout).toMatch(
      /^[^\n]* The TN rises to \d+\.\n\n\[b\]\[u\]Next\[\/u\]\[\/b\]\n.* chooses: Focus/,
    );
    expect(stderr).toContain(`--since ${since}`);
  });
});

test.each([
  ['roll 101k3', 'at most 100 dice'],
  ['roll 3k2 --faces 10,2,3', 'cannot end on a 10'],
  ['roll 3k2 --tn high', 'whole number'],
  ['roll 3k2 TN 10 --tn 15', 'given twice'],
  ['chance 3k2 TN 99999', 'must be from 0'],
  ['duel hori nobody --computer both', 'The bundled ones are'],
  ['duel hori kasane --computer both --with lethality', 'no optional rule'],
  ['duel hori kasane --computer both --terms pain', 'touch, first-blood, death'],
  ['duel hori kasane', 'no terminal'],
  ['duel hori kasane --computer b --seed 1', 'no terminal'],
  ['duel hori kasane --computer both --save no/such/folder.json', 'no such file or folder'],
  ['sheet big.txt', 'over 1 MB'],
  ['sheet .', 'It is a folder'],
  ['replay big.txt', 'not a saved duel'],
  ['resume lost.json', 'no such file'],
  ['fight', 'unknown command'],
])('"%s" is a mistake: it exits 2, names the cause and leaves no file', (args, cause) => {
  const folder = scratch();
  writeFileSync(join(folder, 'big.txt'), 'x'.repeat(1_000_001));
  const { status, stdout, stderr } = run(args, folder);
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
  expect(stderr).toContain(cause);
  expect(stderr).not.toMatch(/^\s+at /m);
  expect(readdirSync(folder)).toEqual(['big.txt']);
});

test('odds against a party gives each pairing as it would be alone', { tags: ['long'] }, () => {
  const folder = scratch();
  writeFileSync(
    join(folder, 'party.json'),
    JSON.stringify(['raiden', 'nagisa', 'shion'].flatMap((name) => json(`sheet ${name}`))),
  );
  const all = json('odds shion party.json', folder);
  expect(all.map(({ names }) => names.b)).toEqual(['Raiden', 'Nagisa']);
  expect(all[1]).toEqual(json('odds shion nagisa'));
  expect(run('odds shion party.json', folder).stdout).toMatch(
    /Shion dies +They die.*Shiba Nagisa( +[<\d.]+%){5} +exact/s,
  );
});
