import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import * as z from 'zod/mini';
import type { Sheet } from '../game/sheet.ts';
import { GAMES } from '../rules/index.ts';
import { describeSheet, LARGEST_FILE, pickSheet, readSheets, writeSheets } from './index.ts';

const HERO = 'name: Ide Tomoe\nbrawn: 2\nfinesse: 3\nwits: 4\nresolve: 2\npanache: 3\n';
const SAMURAI = 'name: Toku Mame\nearth: 2\nwater: 2\nfire: 3\nair: 3\nvoid: 2\n';

const fixture = (name: string): Uint8Array => readFileSync(new URL(`fixtures/${name}`, import.meta.url));
const sheets = (source: string | Uint8Array): Sheet[] => readSheets(source).map(({ sheet }) => sheet);
const names = (source: string): string[] => sheets(source).map(({ name }) => name);
const indented = (text: string): string => text.trim().replaceAll('\n', '\n  ');

describe('a native sheet', () => {
  test('is shown with what was understood and assumed', () => {
    expect(describeSheet(pickSheet(readSheets(fixture('samurai.yaml'))))).toEqual([
      'Mirumoto Chiyé (L5R, no edition named)',
      'Clan: Dragon; School: Mirumoto Bushi',
      'Stamina 3, Willpower 3, Strength 2, Perception 2, Agility 3, Intelligence 3, Reflexes 4, Awareness 2, Void 3',
      'Iaijutsu 3, Kenjutsu 4, Rank 2',
      'Void points 3, Wounds 0',
      'Emphases: focus',
      'Katana 4k2, Light armour +5 TN',
      'Bonuses: strike +1k1+2, damage +2',
      expect.stringMatching(/^Assumed: Stamina and Willpower 3 \(from Earth\);.* Void points 3/),
    ]);
  });

  test.each<[string, object]>([
    [
      `${HERO}First_Strike: "3"\ndramaDice: 5\nparry:\n`,
      { rules: '7th-sea', 'first-strike': 3, 'drama-dice': 5, parry: 0 },
    ],
    [`${HERO}school: Ide (Journeyman)\nkind: Villain`, { school: 'Ide', mastery: 2, kind: 'villain' }],
    [`${HERO}skills:\n  athlete: {footwork: 2}\n  kenjutsu: {attack: 3}`, { footwork: 2, attack: 3 }],
    [`${HERO}bonuses: {Assessment: -5}\nstrike bonus: 1k1`, { bonuses: { assess: '-5', strike: '+1k1' } }],
    [
      `${SAMURAI}Armour: Heavy Armour\nemphases: Focus, Assessment`,
      { armor: 'heavy', emphases: ['focus', 'assessment'] },
    ],
    [
      `${SAMURAI}skills: [Iaijutsu (Focus) 4, {name: Kenjutsu, rank: 2}]`,
      { iaijutsu: 4, kenjutsu: 2, emphases: ['focus'] },
    ],
    [`${SAMURAI}iaijutsu: {rank: 4, trait: reflexes}\nhorse: {stamina: 5}`, { iaijutsu: 4, stamina: 2 }],
    [`${SAMURAI}rules: L5R 1e\ninsight: 180`, { rules: 'l5r-1e', rank: 3 }],
    [`\`\`\`yaml\n${SAMURAI}bonuses: {focus: 2}\n\`\`\``, { bonuses: { focus: '+2' } }],
    [`${SAMURAI}void points: 1/2`, { 'void-points': 1 }],
    [`${SAMURAI}void: 2\nvoid points: 0`, { void: 2, 'void-points': 0 }],
    [`${SAMURAI.toUpperCase()}KATANA: 4K2\nWOUNDS: 40`, { name: 'TOKU MAME', katana: '4k2', wounds: 40 }],
  ])('reads %j', (text, expected) => {
    expect(sheets(text)).toMatchObject([expected]);
  });

  test.each([
    ['Effects:\n  - { Name: Slippery, Add: +5, To: armor-tn\n', 'not valid YAML'],
    ['Effects:\n  - Name: Slippery\n   Add: +5\n    To: armor-tn\n', 'not valid YAML'],
    ['Advantages: [Luck 2, Quick\nDead: true\n', 'not valid YAML'],
    ['Bonuses: { Strike: +1k0\n', 'not valid YAML'],
    ['Effects:\n  - { Name: Slippery, Add: +5, To: armor-tn }\nIajutsu: 3\n', 'Did you mean'],
  ])('with capitalised keys is refused for a fault, and not read around it: %j', (rest, reason) => {
    const capitalised = SAMURAI.replace(/^\w/gm, (letter) => letter.toUpperCase());
    expect(() => sheets(capitalised + rest)).toThrow(reason);
    expect(
      sheets(`${capitalised}Effects:\n  - { Name: Slippery, Add: +5, To: armor-tn }`)[0].effects,
    ).toHaveLength(1);
  });

  test('may say that its duelist is dead in any case', () => {
    expect(sheets(`${SAMURAI.toUpperCase()}Dead: true`)).toMatchObject([{ dead: true }]);
  });

  test('may name L5R without an edition', () => {
    expect(sheets(`${SAMURAI}rules: L5R`)[0]).not.toHaveProperty('rules');
  });

  test('lists the keys that are not read', () => {
    expect(pickSheet(readSheets(`${SAMURAI}status: 2\nkyujutsu: 3\nnotes: shy`)).notes).toEqual([
      'Not read: "status", "kyujutsu" and "notes".',
    ]);
  });

  test.each([
    [HERO.replace('finesse', 'finnese'), '"finnese" is not a key of a sheet. Did you mean finesse?'],
    [`${SAMURAI}skills: {iaijustu: 3}`, 'Did you mean iaijutsu?'],
    [HERO.replace('wits: 4\n', ''), 'The sheet lacks Wits.'],
    [HERO.replace('name: Ide Tomoe\n', ''), 'name is missing'],
    [HERO.replace('4', '11'), 'wits is 11, but must be a whole number from 1 to 10'],
    [HERO.replace('4', 'four'), 'wits is "four"'],
    [`${HERO}traits: {Wits: 2}`, 'Wits is given twice, as 4 and as 2.'],
    [`${HERO}wits: 2`, 'Line 7: "wits" is given twice'],
    [`${HERO}bonuses: {parry: 2}`, 'There is no roll named "parry"'],
    [`${HERO}rules: l5r-1e`, 'Brawn and Panache belong to 7th Sea'],
    [HERO.replace('wits', '  wits'), 'Line 3: this is not valid YAML'],
    ['{\n"name": "Ide",\n"brawn": 2\n"wits": 3}', /^Line [34]: this is not valid YAML or JSON/],
    [`${HERO}---\n${SAMURAI.replace('void: 2', '')}`, 'Duelist 2 ("Toku Mame"): The sheet lacks Void.'],
    ['', 'The file is empty.'],
    ['{"name": "Ide", /* mine */ "parry": 2}', 'Line 1: JSON has no comments'],
    [`${HERO}school: [{toString: 1}]`, 'school is'],
  ])('refuses %j', (text, message) => {
    expect(() => readSheets(text)).toThrow(message);
  });

  test('keeps terminal escapes out of what it shows', () => {
    const text = `${HERO.replace('Ide Tomoe', '"[b]@everyone \\e[2J"')}"\\e[31m": 1`;
    const shown = describeSheet(pickSheet(readSheets(text))).join('\n');
    expect(shown).toContain('[b]@everyone');
    expect(shown).not.toContain('\u001b');
  });
});

describe('several sheets', () => {
  test.each([
    `${HERO}---\n${SAMURAI}`,
    `- ${indented(HERO)}\n- ${indented(SAMURAI)}`,
    `name: Winter Court\nduelists:\n- ${indented(HERO)}\n- ${indented(SAMURAI)}`,
    [HERO, SAMURAI].map((text) => indented(text.replace(/name: (.*)/, '$1:'))).join('\n'),
  ])('read from %j', (text) => {
    expect(names(text)).toEqual(['Ide Tomoe', 'Toku Mame']);
  });

  test('are picked by name, or by a part of it that only one has', () => {
    const readings = readSheets(`${HERO}---\n${HERO.replace('Tomoe', 'Sōji')}`);
    expect(pickSheet(readings, 'ide_soji').sheet.name).toBe('Ide Sōji');
    expect(pickSheet(readings, 'tomoe').sheet.name).toBe('Ide Tomoe');
    expect(() => pickSheet(readings)).toThrow('2 duelists here: Ide Tomoe and Ide Sōji');
    expect(() => pickSheet(readings, 'Ide')).toThrow('fits more than one duelist');
    expect(() => pickSheet(readings, 'Hori')).toThrow('Nobody here is named "Hori"');
  });

  test.each(['samurai.yaml', 'swordsmen.json', 'roster.csv'])('%s is written back as it was read', (name) => {
    const read = sheets(fixture(name));
    expect(sheets(writeSheets(read))).toEqual(read);
  });
});

describe('a file of another kind', () => {
  test.each<[string | Uint8Array, string]>([
    ['%PDF-1.7\n', 'a PDF'],
    [Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 13, 10, 26, 10), 'an image'],
    [Uint8Array.of(0xff, 0xd8, 0xff, 0xe0, 0, 16), 'an image'],
    [Uint8Array.of(0x50, 0x4b, 3, 4, 20, 0), 'Word, Excel'],
    [Uint8Array.of(0xd0, 0xcf, 0x11, 0xe0, 0xa1, 0xb1, 0x1a, 0xe1, ...Array(16).fill(0)), 'Word or Excel'],
    [Buffer.from(`\ufeff${HERO}`, 'utf16le'), 'save it again as UTF-8'],
    ['{"format": "iaijutsu-duel", "version": 1}', 'a saved duel'],
    [`${HERO}weaponry: 3`, 'second edition of 7th Sea'],
    ['Dear all,\nthe game is on Friday.', 'no Traits or rings'],
  ])('%#: is named', (source, what) => {
    expect(() => readSheets(source)).toThrow(what);
  });

  test('is refused over 1 MB', () => {
    expect(() => readSheets(new Uint8Array(LARGEST_FILE + 1))).toThrow(
      expect.objectContaining({ code: 'too-large' }),
    );
  });

  test('is refused when it is nested without end', () => {
    expect(() => readSheets(`${HERO}notes: ${'['.repeat(50_000)}`)).toThrow('nested too deeply');
  });

  test('is refused when its aliases multiply', () => {
    const levels = [...'bcdefghi'].map(
      (name, index) => `${name}: &${name} [${`*${'abcdefgh'[index]},`.repeat(9)}]`,
    );
    expect(() => readSheets(`${HERO}a: &a [1]\n${levels.join('\n')}`)).toThrow('aliases');
    expect(() => readSheets(`${HERO}skills: &a {skills: *a}`)).toThrow('refers to itself');
  });
});

test('the published schema is that of the games, with the career that the app exports', async () => {
  const career = z.optional(z.looseObject({}));
  const { $schema, ...schema } = z.toJSONSchema(
    z.union(GAMES.map(({ written }) => z.extend(written, { career }))),
    {
      io: 'input',
    },
  );
  const sheet = { $ref: '#/$defs/sheet' };
  const published = {
    $schema,
    title: 'A duelist for iaijutsu, or a list of them',
    anyOf: [sheet, { type: 'array', items: sheet }],
    $defs: { sheet: schema },
  };
  await expect(`${JSON.stringify(published, null, 2)}\n`).toMatchFileSnapshot('../../docs/sheet.schema.json');
});

test.each([
  ['Bayushi Bushi 3, Bitter Lies', 'Bayushi Bushi 3, Bitter Lies 3', 3],
  ['Kakita Bushi 2, Empress Guard', 'Kakita Bushi 2, Empress Guard 3', 3],
  ['Kakita Bushi 3, Topaz Champion', 'Kakita Bushi 3, Topaz Champion', 3],
  ['Kakita Bushi 5, Kenshinzen', 'Kakita Bushi 5, Kenshinzen 1', 6],
  ['Kakita Bushi 3, Doji Courtier', 'Kakita Bushi 3, Doji Courtier 1', 4],
])('no part of the school %s is lost', (written, school, rank) => {
  const [reading] = readSheets(`name: Sen\nschool: ${written}\nearth: 2\nwater: 2\nfire: 2\nair: 2\nvoid: 2`);
  expect(reading?.sheet).toMatchObject({ school, rank });
  expect(reading?.sources?.reflexes).toEqual({ line: 6, text: 'air: 2' });
});
