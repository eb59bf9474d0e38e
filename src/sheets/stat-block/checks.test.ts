import { describe, expect, test } from 'vitest';
import { OTHER_SCHOOLS } from '../../rules/l5r/names.ts';
import { describeSheet, pickSheet, readSheets, writeSheets } from '../index.ts';

// Reflexes 3 gives an Armor TN of 20, and Earth 3 a first wound level of 15.
const RINGS = 'Air 3, Earth 3, Fire 3, Water 2, Void 2';
const TRAITS = 'Brawn 2, Finesse 4, Wits 3, Resolve 3, Panache 2';
const block = (lines) => `Ujina Sen\n${RINGS}\n${lines}`;
const read = (lines) => pickSheet(readSheets(block(lines)));

describe('a block that prints figures', () => {
  test('is said to agree with them', () => {
    const reading = read(
      [
        'School/Rank: Kakita Bushi 2\nInsight: 151\nSkills: Iaijutsu 4, Kenjutsu 3, Etiquette 3',
        'Initiative: 5k3+8\nAttack: Katana (6k3) Damage: Katana (6k2)',
        'Armor TN: 20 (25 in light armor) Reduction: 3\nWounds: 15 (+0), 21 (+3)',
      ].join('\n'),
    );
    const agreement =
      "This reading gives the block's own initiative, attack, damage, Armor TN, Reduction and first wound level.";
    expect(reading).toMatchObject({ agreement, notes: [] });
    expect(describeSheet(reading)).toContain(agreement);
  });

  test.each([
    ['Armor TN: 25 Reduction: 3', { armor: 'light' }],
    ['Armor TN: 30\nReduction: 5', { armor: 'heavy' }],
    ['Armor TN: 24, Reduction 4', { armor: 'riding' }],
    ['Armor TN: 20/24, Reduction 1', { armor: 'tatami' }],
    ['Initiative\tArmor TN\tReduction\n4k3\t23\t1', { armor: 'ashigaru' }],
    ['School: Hida Bushi 2\nArmor TN: 30 Reduction: 8', { armor: 'heavy' }],
    ['Armor TN: 20 (10 in Full Attack, 33 in Full Defense)', { armor: undefined }],
    ['TN to be Hit: 15\nWounds 6: -0', { armor: undefined }],
  ])('shows its armour by them, with no doubt: %j', (lines, { armor }) => {
    const { sheet, notes } = read(lines);
    expect([sheet.armor, sheet.reduction, notes]).toEqual([armor, undefined, []]);
  });

  test.each([
    ['Armor TN: 25', 'armor', 'light'],
    ['Initiative: 6k3', 'rank', 3],
    ['Attack: Katana (7k3)', 'kenjutsu', 4],
    [
      'Kenjutsu 2\nSchool: Shiba Bushi\nAttack: Katana 6k3\nNotes\nShe is a Prodigy.',
      'advantages',
      ['Prodigy'],
    ],
  ])('leaves a doubt where one figure alone shows what was missed: %j', (lines, key, value) => {
    const { sheet, doubts } = read(lines);
    expect(sheet[key]).toEqual(value);
    expect(doubts[key]).toContain("since it explains the block's");
  });

  test.each([
    ['Armor TN: 27', 'armor', 'Armor TN is 27 on line 3, but this reading gives 20.'],
    ['Light armor\nArmor TN: 20', 'armor', 'Armor TN is 20 on line 4, but this reading gives 25.'],
    ['Rank: 1\nInit 7k4', 'rank', 'initiative is 7k4 on line 4, but this reading gives 4k3.'],
    ['Kenjutsu 3 5 8k3', 'kenjutsu', 'Kenjutsu roll is 8k3 on line 3, but this reading gives 6k3.'],
    ['Damage: Katana 7k2', 'strength', 'damage is 7k2 on line 3, but this reading gives 5k2.'],
    ['Armor TN 20\nHealthy 0-20', 'stamina', 'first wound level is 20 on line 4, but this reading gives 15.'],
    [
      'Insight 131\nIaijutsu 10, Kenjutsu 10',
      'rank',
      'Insight is 131 on line 3, but this reading gives 150.',
    ],
  ])('shows both figures where nothing explains one: %j', (lines, key, doubt) => {
    const { doubts, agreement } = read(lines);
    expect([doubts[key], agreement]).toEqual([`The block's ${doubt}`, undefined]);
  });

  test("does not take another weapon's roll for the katana's", () => {
    expect(read('Kenjutsu 1\nAttack: Tetsubo (9k3) Damage: Tetsubo (8k3)').notes).toEqual([]);
  });

  test("counts a technique's Reduction once", () => {
    const { sheet, doubts } = read('School: Hida Bushi 2\nHeavy armor\nReduction: 10');
    expect([sheet.reduction, doubts.reduction]).toEqual([
      7,
      'Reduction 10 was taken to include the 3 that techniques add.',
    ]);
  });
});

describe('what is found and not used', () => {
  test.each([
    ['Background\nHer Luck 2 saved her.', { key: 'advantages', value: ['Luck 2'], line: 4 }],
    ['School: Usagi Bushi\nSworn Enemy (Bayushi Bushi)', { key: 'school', value: 'Bayushi Bushi' }],
    ['School: Usagi Bushi\nEnemy school: Bayushi Bushi', { key: 'school', value: 'Bayushi Bushi' }],
    [
      'School: Kakita Bushi 1\nTechniques: Speed of Lightning',
      { key: 'advantages', value: ['Speed of Lightning'] },
    ],
    ['Katana: a die less for the Small disadvantage', { key: 'disadvantages', value: ['Small'] }],
    ['Her Reflexes are 4, as all the court knows.', { key: 'reflexes', value: 4 }],
    ['Outfit: light or heavy armor', { key: 'armor', value: 'heavy' }],
    ['Iaijutsu 2\nNext XP: Iaijutsu 5', { key: 'iaijutsu', value: 5 }],
    ['Kata: Striking as Fire, Striking as Void', { key: 'kata', value: 'Striking as Void' }],
  ])('is listed with its line: %j', (lines, find) => {
    const { unused, notes } = read(lines);
    expect(unused).toMatchObject([find]);
    expect(notes.at(-1)).toMatch(/^Found here, and not used: .* \(line \d\)\.$/);
  });

  test('is listed for a native sheet too', () => {
    const [{ unused }] = readSheets(
      'name: Sen\nearth: 2\nwater: 2\nfire: 2\nair: 2\nvoid: 2\ngear: [heavy armor]\nnotes: A Prodigy',
    );
    expect(unused.map(({ label }) => label)).toEqual(['Heavy armour', 'Prodigy']);
  });

  test('leaves out plain words, and the size of a weapon', () => {
    const { sheet, unused } = read(
      'Wakizashi (Small, Samurai)\nShe is quick to anger, and has no luck at dice.\nAdvantages: Quick Healing\nGear: small tent',
    );
    expect([sheet.advantages, sheet.disadvantages, unused]).toEqual([
      ['Quick Healing'],
      undefined,
      undefined,
    ]);
  });
});

test.each([
  ['Advantages:\nAllies (3 points)\nLuck (6 points)\n\nQuick', { advantages: ['Allies', 'Luck 2', 'Quick'] }],
  [
    '\nQuick (6): catches up\nMoon-touched x3 (3): odd\nKharmic Tie x3 (3)',
    { advantages: ['Quick', 'Moon-touched x3', 'Kharmic Tie 3'] },
  ],
  ['\n+1k0 on school skills (Prodigy)', { advantages: ['Prodigy'] }],
  [
    '\nLuck One more try each session +6 pts\nSmall Shorter than most',
    { advantages: ['Luck 2'], disadvantages: ['Small'] },
  ],
  ['Advantages: Luck 2 (1 use left), Quick', { advantages: ['Luck 2', 'Quick'], 'uses-left': { Luck: 1 } }],
  ['Armor TN Bonus\n+5', { armor: 5 }],
  ['Armor  TN Bonus  Reduction\nLight Armor  +6  4', { armor: 6, reduction: 4 }],
  ['Outfit: Tetsu-do, daisho', { armor: 'tetsu-do' }],
  ['Ag 4, Aw 5\nKenjutsu Ag 3', { agility: 4, awareness: 5, kenjutsu: 3 }],
  ['Skill Trait Rank Roll\nKenjutsu 3 5 8k3', { kenjutsu: 5 }],
  ['Kenjutsu 3 Katana Agi 6k3\nDefence 2', { emphases: ['katana'], defense: 2 }],
  [
    'Skills: Iaijutsu (Focus), Kenjutsu\nPurchased: Iaijutsu +3',
    { iaijutsu: 4, kenjutsu: 1, emphases: ['focus'] },
  ],
  ['SKILLSKenjutsu (Agility) - [Katana/Wakizashi/Scimitar/Ninja-to/No-dachi] - 5', { kenjutsu: 5 }],
  ['Kenjutsu 3 Agi Katana 6k3\nIajutsu REF 2 5k3 Focus', { emphases: ['katana', 'focus'] }],
  ['The Force of Honor: more wounds at each level', { school: 'Daidoji Iron Warrior' }],
  ['Disadvantages: Phobia [Spiders] +2, Unlucky (3 ranks)', { disadvantages: ['Phobia 2', 'Unlucky 3'] }],
  ['Skill\tXP\tRank\nIaijutsu\t9\t4', { iaijutsu: 4 }],
  ['Equipment: Fine katana (3k3)', { katana: '3k3' }],
  ['Currently: 14 wounds, 1 VP left', { wounds: 14, 'void-points': 1 }],
  [
    'Shcool: Bayushi Bushi 3\nAdvantges: Prodgy, Qiuck',
    { school: 'Bayushi Bushi', rank: 3, advantages: ['Prodigy', 'Quick'] },
  ],
  ['Disadvantages: Bad Health (bought off), Lame', { disadvantages: ['Lame'] }],
  ['Emphases: Iaijutsu - Focus; Kenjutsu - Katana', { emphases: ['focus', 'katana'] }],
  ['Advantages\nQuick\nLight armor', { advantages: ['Quick'], armor: 'light' }],
  ['\nHer horse\nAir 2, Earth 4, Fire 1, Water 4\nStamina 4 Strength 6', { stamina: 3, strength: 2 }],
  ['Water: 4/2 (Str/Per)', { strength: 4, perception: 2 }],
  ['Honor/Glory/Status: 7.2 / 3.1 / 1.0', { honor: 7.2, glory: 3.1 }],
  ['Took 11 wounds\n1 void left', { wounds: 11, 'void-points': 1 }],
  ['Ashigaru armour, rusty katana (2k2), straw hat', { katana: '2k2' }],
  ['Dojo: Kakita Dueling Academy', { school: 'Kakita Bushi' }],
  ['Bayushi Bushi, IR2', { school: 'Bayushi Bushi', rank: 2 }],
  [
    'Kenjutsu (Agi) 3; Emphasis (Katana)\nIaijutsu - LVL 5 - Assess, Focus',
    { iaijutsu: 5, emphases: ['katana', 'assessment', 'focus'] },
  ],
  [
    '\nDark paragon of strength. You may roll damage again.\nA die on school skills (Ancestor, Mirumoto)',
    { advantages: ['Dark Paragon (Strength)', 'Ancestor (Mirumoto)'] },
  ],
  [
    '\ncursed by the realm Tengoku. When in a temple, all TNs are up.',
    { disadvantages: ['Cursed by the Realm (Tengoku)'] },
  ],
  ['Glory: 2.4', { glory: 2.4 }],
  ['School: Kakita Bushi 2 / Asahina Archers', { rank: 3 }],
  ['School: Kakita Bushi 2 / Asahina Archers 3', { rank: 3 }],
  ['Kakita Bushi 5\nKenshinzen 2', { school: 'Kakita Bushi 5, Kenshinzen 2', rank: 7 }],
  ['Technique: The Way of the Phoenix', { school: 'Shiba Bushi' }],
  ['School: Buyushi Bushi 2', { school: 'Bayushi Bushi', rank: 2 }],
  ['School: Kakita Dueling Academy (Rank 3)', { school: 'Kakita Bushi', rank: 3 }],
])('reads %j', (lines, expected) => {
  expect(read(lines).sheet).toMatchObject(expected);
});

test.each([
  ['His student wears light armor.', 'armor'],
  ['Equipment: light armor (left at home)', 'armor'],
  ['Advantages: Quick\nEnemy: Hida Goro\nAdvantages: Large', 'advantages'],
  ['School: Kakita Bushi', 'rank'],
  ['Rank: 2\nRank 2 Battle Maiden', 'school'],
])('doubts %j', (lines, key) => {
  expect(Object.keys(read(lines).doubts)).toEqual([key]);
});

test('a hero may give both kinds of wound on one line', () => {
  const [{ sheet }] = readSheets(`Ide Tomoe\n${TRAITS}\nWounds: 12 Flesh, 1 Dramatic`);
  expect(sheet).toMatchObject({ 'flesh-wounds': 12, 'dramatic-wounds': 1 });
});

test('a roster may head its names with Character', () => {
  const [{ sheet }] = readSheets('Character,Earth,Water,Fire,Air,Void,Ken,Adv\nSen,2,2,2,2,2,3,Quick');
  expect(sheet).toMatchObject({ name: 'Sen', kenjutsu: 3, advantages: ['Quick'] });
});

test('every school is known on a line of its own, and by its first technique', () => {
  const schoolIn = (lines) => read(`\n${lines}`).sheet.school?.replace(/^The /, '');
  const titles = OTHER_SCHOOLS.map(([, title]) => title);
  const unknown = OTHER_SCHOOLS.filter(([name, title]) => {
    const isOwn = title.includes(' ') && titles.indexOf(title) === titles.lastIndexOf(title);
    return !schoolIn(name) || (isOwn && !schoolIn(`Technique: ${title}`));
  });
  // Its technique has a kata's name.
  expect(unknown).toEqual([['Shosuro Assassins', 'The Hidden Blade']]);
});

test.each([
  "Doji Haruko's page",
  'Pat – Doji Haruko – A courtier',
  'NPC Profile: Doji Haruko\nHer parents could afford little, alas',
])('finds the name in %j', (top) => {
  expect(readSheets(`${top}\n${RINGS}`)[0].sheet.name).toBe('Doji Haruko');
});

test("a spell is not taken for a school's technique", () => {
  expect(read('Spells\nCloak of Night (1)\nPath to Inner Peace (1)').sheet.school).toBeUndefined();
});

test('several ranks of one duelist are several sheets', () => {
  const text = block(
    'School: Kakita Bushi 1\nIaijutsu 3\nAdvantages: Quick\n\nAt Rank 3:\nReflexes 5\nIaijutsu 6',
  );
  expect(readSheets(text).map(({ sheet }) => sheet)).toMatchObject([
    { name: 'Ujina Sen (Rank 1)', rank: 1, reflexes: 3, iaijutsu: 3 },
    {
      name: 'Ujina Sen (Rank 3)',
      rank: 3,
      reflexes: 5,
      iaijutsu: 6,
      school: 'Kakita Bushi',
      advantages: ['Quick'],
    },
  ]);
});

test('a 7th Sea school may head its knacks', () => {
  const [{ sheet, notes }] = readSheets(
    `Ide Tomoe\n${TRAITS}\nAdvantages: Toughness\nAldana (Journeyman): Feint (Fencing) 4, Disarm (Fencing) 2`,
  );
  expect(sheet).toMatchObject({ school: 'Aldana', mastery: 2, feint: 4, advantages: ['Toughness'] });
  expect(notes).toEqual(['These knacks are not built in: Disarm.']);
});

test.each([
  [`Ide Tomoe\n${TRAITS}\nDuelist Academy: Valroux`, 'second edition of 7th Sea'],
  ['The Baron\nVillainy Rank: 9\nStrength: 5\nInfluence: 4', 'second edition of 7th Sea'],
  ['Ujina Sen\nAir 3, Eau 2, Feu 3, Terre 2, Vide 3', 'not in English'],
  ['Сэн\nВоздух 3, Вода 2, Огонь 3, Земля 2, Пустота 3', 'not in English'],
])('a refusal names its reason: %j', (text, reason) => {
  expect(() => readSheets(text)).toThrow(reason);
});

test('a first-edition hero may have Hero Points', () => {
  expect(readSheets(`Ide Tomoe\n${TRAITS}\nHero Points: 100\nParry 3`)[0].sheet.parry).toBe(3);
});

test.each([
  ['Insight Rank 11', 'rank', { rank: 10 }],
  ['Willpower 2', 'willpower', { stamina: 3, willpower: 2 }],
  ['Agility 3 (4)', 'agility', { agility: 3 }],
  ['Reflexes: 3/4', 'reflexes', { reflexes: 3 }],
  ['Iaijutsu 3 (+1)', 'iaijutsu', { iaijutsu: 3 }],
  ['School: Kakita Bushi 2 / Night Heron 3', 'rank', { rank: 3 }],
])('takes one reading of %j, and doubts it', (lines, key, expected) => {
  const { sheet, doubts } = read(lines);
  expect([sheet, Object.keys(doubts)]).toMatchObject([expected, [key]]);
});

test('a ring with two more numbers puts both its Traits in doubt', () => {
  const [{ doubts }] = readSheets(block('').replace('Air 3', 'Air 3 (4/3)'));
  expect(Object.keys(doubts)).toEqual(['reflexes', 'awareness']);
});

test("a table of masteries does not put a skill's rank in doubt", () => {
  const { sheet, notes } = read(
    'Kenjutsu  4  Agility\n\n# SKILL  # RANK  # EFFECT\nKenjutsu  3  +1k0 sword damage',
  );
  expect([sheet.kenjutsu, notes]).toEqual([4, []]);
});

test('powers and hit points are named as not read', () => {
  const { sheet, notes } = read('Shadowlands Powers: Stone Hide\nHP: 40/57\nDamage taken: 17');
  expect([sheet.wounds, notes]).toEqual([17, ['Not read: "Shadowlands Powers" and "HP".']]);
});

test('equipment keeps its figures when a story follows on the same line', () => {
  const story = 'She had it from her aunt, who was a smith in the hills, and she is proud of it.';
  const { sheet } = read(`Equipment: daisho, lamellar armor (Armor TN bonus +6, Reduction 2). ${story}`);
  expect(sheet).toMatchObject({ armor: 6, reduction: 2 });
});

describe('total Insight', () => {
  const NATIVE = 'name: Ujina Sen\nair: 3\nearth: 3\nfire: 3\nwater: 2\nvoid: 2\n';
  const ROSTER = 'Name,Air,Earth,Fire,Water,Void,Insight\nUjina Sen,3,3,3,2,2,';

  test.each([
    [block('Insight: 162'), 162],
    [block('Insight Rank: 2 (162)'), 162],
    [block('Insight: 2 (162)'), 162],
    [block('Insight: 162 (Rank 2)'), 162],
    [block('Insight: 2'), undefined],
    [`${NATIVE}insight: 162`, 162],
    [`${NATIVE}insight: 2`, undefined],
    [`${NATIVE}insight: 2\nrank: 2`, undefined],
    [`${ROSTER}162`, 162],
    [`${ROSTER}2`, undefined],
  ])('is kept and written back, unless it is a Rank: %j', (text, insight) => {
    const { sheet } = pickSheet(readSheets(text));
    expect([sheet.insight, sheet.rank]).toEqual([insight, 2]);
    expect(pickSheet(readSheets(writeSheets([sheet]))).sheet).toEqual(sheet);
  });

  test('is not handed on to a later rank', () => {
    const readings = readSheets(block('Insight: 140\nIaijutsu 2\n\nAt Rank 3:\nIaijutsu 5'));
    expect(readings.map(({ sheet }) => sheet.insight)).toEqual([140, undefined]);
  });
});
