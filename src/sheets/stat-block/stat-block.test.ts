import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { pickSheet, type Reading, readSheets } from '../index.ts';

const RINGS = 'Air 3 Earth 2 Fire 4 Water 2 Void 3';
const TRAITS = 'Brawn 2, Finesse 4, Wits 3, Resolve 3, Panache 2';
const read = (text: string): Reading => pickSheet(readSheets(text));

test('the example reads in full', () => {
  const [reading] = readSheets(readFileSync(new URL('../../../examples/stat-block.txt', import.meta.url)));
  expect(reading?.sheet).toEqual({
    ...{ honor: 6.5, glory: 2.1 },
    ...{ name: 'Kakita Umeko', clan: 'Crane', school: 'Kakita Bushi', rank: 2, void: 3, 'void-points': 3 },
    ...{ stamina: 2, willpower: 3, strength: 2, perception: 2, agility: 3, intelligence: 3 },
    ...{ reflexes: 4, awareness: 3, iaijutsu: 4, kenjutsu: 2, etiquette: 3, emphases: ['focus', 'katana'] },
    ...{ wounds: 0, armor: 'light', weapons: ['Wakizashi'] },
  });
});

test.each([
  `Ujina Sen\n${RINGS}\nReflexes 5\nIaijutsu 4`,
  `ujina sen\nair 3, earth 2, fire 4, water 2, void 3, ref 5, iaijutsu 4`,
  `Ujina Sen: Air 3 (Reflexes 5); Earth 2; Fire 4; Water 2; Void 3. Iaijutsu 4.`,
  `## **Ujina Sen**\n**Air:** 3 **Earth:** 2 **Fire:** 4\n- *Water* 2\n- __Void__ 3\n> Reflexes = 5\n* Iaijutsu - 4`,
  `[b]Ujina Sen[/b]\n[color=red]Air[/color] 3 Earth 2 Fire 4 Water 2 Void 3\n[list][*]Reflexes 5[*]Iaijutsu 4[/list]`,
  `# Ujina Sen\n| Air | Earth | Fire | Water | Void |\n|--|--|--|--|--|\n| 3 | 2 | 4 | 2 | 3 |\n\n| Reflexes | 5 |\n| Iaijutsu | Ref | 4 |`,
  `Ujina Sen\nAir\tEarth\tFire\tWater\tVoid\n3\t2\t4\t2\t3\nReflexes\n5\nIaijutsu\n\n4`,
  `{{Samurai\n|name = Ujina Sen\n|air = 3\n|earth = 2\n|fire = 4\n|water = 2\n|void = 3\n|reflexes = 5\n|iaijutsu = 4\n}}`,
  `Character Sheet\nPlayer Name: Pat\nName: Ujina Sen   Age: 19\nEarth 2 Fire 4 Water 2 Void 3\nReflexes/Awareness: 5/3\nIaijutsu/Reflexes 4`,
  `Ujina Sen\n${RINGS}\nReflexes ●●●●●○○\nSkills: Defense 1, Iaijutsu\n4, Hunting 2`,
  `Name,Ujina Sen\nAir,3\nEarth,2\nFire,4\nWater,2\nVoid,3\nReflexes,5\nIaijutsu,4`,
  `Name: Ujina Sen\nAir: 3 (Reflexes 5)\nEarth: 2\nFire: 4\nWater: 2\nVoid: 3\nSkills: Iaijutsu 4`,
  `Ujina Sen\n${RINGS}\nReflexes 5\nEtiquette Awareness 1 4k3\nMeditation | Void | 1\nIaijutsu Reflexes 4 9k5`,
  `Ujina Sen\n${RINGS}\nReflexes 5 Iaijutsu 4\nAdvantages: Strength of the Earth 3\nSpells\nFire 1: Sparks`,
  `Ujina Sen\n3 Air, 2 Earth, 4 Fire, 2 Water, 3 Void\n5 Reflexes 4 Iaijutsu 2 Defense`,
  `Ujina Sen\n${RINGS}\nReflexes 5\nSkills\nGo | Awareness | 6\nLore: Iaijutsu 1, Iaijutsu 4\nFriendly Kami: Air (5)`,
])('one duelist, laid out as %j', (text) => {
  const { sheet } = read(text);
  expect(sheet.name.toLowerCase()).toBe('ujina sen');
  expect(sheet).toMatchObject({
    reflexes: 5,
    awareness: 3,
    stamina: 2,
    agility: 4,
    strength: 2,
    void: 3,
    iaijutsu: 4,
  });
});

test.each<[string, object]>([
  ['School/Rank Usagi Bushi / 2', { school: 'Usagi Bushi', rank: 2 }],
  ['Kakita Bushi School Rank 3\nRank 1: The Way of the Crane', { school: 'Kakita Bushi', rank: 3 }],
  ['Hare / Usagi Bushi 3', { school: 'Usagi Bushi', rank: 3 }],
  ['Hare Clan/Usagi Bushi 3', { school: 'Usagi Bushi', rank: 3 }],
  ['Rank 2 Usagi Bushi', { school: 'Usagi Bushi', rank: 2 }],
  ['School: Usagi Bushi (Rank 2)\nInsight Rank: 3', { rank: 3, 'school-rank': 2 }],
  [
    'Schools: Kakita Bushi 5 / Kenshinzen 1',
    { school: 'Kakita Bushi 5, Kenshinzen 1', rank: 6, 'school-rank': 5 },
  ],
  ['Clan: Hare School: Usagi Bushi Rank: 2 Honor Rank: 6', { clan: 'Hare', school: 'Usagi Bushi', rank: 2 }],
  ['School: Doji Courtier\tReflexes 4', { school: 'Doji Courtier', reflexes: 4 }],
  ['Kenjutsu 5 (Mastery 3: +1k0; Mastery 5: free)', { kenjutsu: 5 }],
  ['Insight 176', { rank: 3 }],
  ['Insight Rank: 176', { rank: 3 }],
  ['Rank III', { rank: 3 }],
  ['A third rank bushi, who is given to song.', { rank: 3 }],
  ['Rank: 2\nStamina x 2 + Rank: 6\nWounds per Rank: 4', { rank: 2 }],
  ['Techniques\nRank 1\nRank 2', { rank: 2 }],
  ['Insight: 181\nUsagi Bushi Rank 1: The Quick Ear', { school: 'Usagi Bushi', rank: 3 }],
  ['Iaijutsu 7, Kenjutsu 5', { rank: 2 }],
  [
    'School: Usagi Bushi (+1 Reflexes)\nInsight: 162 (Rank 2)',
    { school: 'Usagi Bushi', rank: 2, reflexes: 3 },
  ],
  ['Skills: Lore: Theology (Fortunes) 3, Lore: Iaijutsu 5', { theology: 3, iaijutsu: 0 }],
  ['Skills: Lore (Theology) 3, Iaijutsu 2', { theology: 3, iaijutsu: 2 }],
  ['School Rank: Usagi Bushi 3', { school: 'Usagi Bushi', rank: 3 }],
  ['School Techniques (Usagi Bushi)', { school: 'Usagi Bushi' }],
  ['Lore: Know the School: Hida Bushi 3\nUsagi Bushi', { school: 'Usagi Bushi', rank: 1 }],
  ['School: Kakita Bushi/Kenshinzen 5/1', { school: 'Kakita Bushi 5, Kenshinzen 1', rank: 6 }],
  ['School: Kakita Bushi 2 / Empress Guard', { school: 'Kakita Bushi 2, Empress Guard 3', rank: 3 }],
  ['School: Kakita Bushi 3\nPath: Empress Guard 3', { school: 'Kakita Bushi 3, Empress Guard 3', rank: 3 }],
  ['School: Matsu Berserker 2, Deathseeker 1', { school: 'Matsu Berserker 3, Deathseeker 1', rank: 3 }],
  ['School: Kakita\nBushi 3\nSkills: Iai-\njutsu\n(Focus) 4', { rank: 3, iaijutsu: 4, emphases: ['focus'] }],
  ['Skill Trait Rank\nKenjutsu AG/RF 4 8k4\nIaijutsu RF 1+2', { kenjutsu: 4, iaijutsu: 3 }],
  ['Iajusitu 3, Kyjutsu 5', { iaijutsu: 3, kenjutsu: 0 }],
  ['Ava 4', { awareness: 4 }],
  ['Skills\n7 Kenjutsu 9k4\n3 Stealth (5)', { kenjutsu: 7, stealth: 3 }],
  ['Armor TN Bonus: 5; Armor Reduction: 3', { armor: 5, reduction: 3 }],
  ['Honour 6.5\nKata: Striking as Void', { honor: 6.5, kata: 'Striking as Void' }],
  [
    'Advantages: Luck (9 pts), Quick Healing, Strength of the\nEarth',
    { advantages: ['Luck 3', 'Quick Healing', 'Strength of the Earth'] },
  ],
  ['Advantages\n6 Luck\nLarge – adds a die, with big weapons', { advantages: ['Luck 2', 'Large'] }],
  [
    'Advantages/Disadvantages: Prodigy, Unlucky (4)',
    { advantages: ['Prodigy'], disadvantages: ['Unlucky 2'] },
  ],
  ['\nLuck II\nWealthy\n', { advantages: ['Luck 2', 'Wealthy'] }],
  ['Attack: Kakita Blade (7k4)\nAdvantages: Sacred Weapon', { katana: '4k2', advantages: ['Kakita Blade'] }],
  ['Clan: Lion\nAdvantages: Sacred Weapon', { advantages: ['Akodo Blade'] }],
  ['Thanks!\nPosted today\n\nAge 31\nCrane Clan - Kakita Bushi 3 (Insight 182)', { clan: 'Crane', rank: 3 }],
  ['Void Points 1/3', { void: 3, 'void-points': 1 }],
  ['Void points spent: 1', { 'void-points': 2 }],
  ['Wounds 4: -0\n8: -1\n12: Down', { wounds: 0 }],
  ['Wounds: 10 (+0), 14 (+3), 38 (Dead)', { wounds: 0 }],
  ['Wounds: 38', { wounds: 0 }],
  ['Wounds taken: 38', { wounds: 38 }],
  ['Iaijutsu 5 A/R/V 8k3 Assessment, Focus', { iaijutsu: 5, emphases: ['assessment', 'focus'] }],
  ['Iaijutsu (Assessment, Focus): 5, Kyujutsu 2, Jiujutsu 1', { iaijutsu: 5, kenjutsu: 0 }],
  ['Armor TN: 20 (30 in heavy armour) Reduction: 5', { armor: 'heavy' }],
  ['Fine katana, DR 4k2\nStrike bonus: +1k0', { katana: '4k2', bonuses: { strike: '+1k0' } }],
])('%j', (lines, expected) => {
  expect(read(`Ujina Sen\n${lines}\n${RINGS}`).sheet).toMatchObject(expected);
});

test("a damage roll is not the katana's own rating, nor an Armor TN the armour's", () => {
  const { sheet } = read(`Ujina Sen\n${RINGS}\nDamage: Katana (5k2) Armor TN: 20`);
  expect(sheet).not.toHaveProperty('katana');
  expect(sheet).not.toHaveProperty('armor');
});

test("7th Sea knacks are the katana's", () => {
  const text = `Ide Tomoe (Villain)\n${TRAITS}\nSchool: Ide (Master)\nArcher: Attack 5\nAttack (Knife) 1, Parry (Fencing) 2\nKenjutsu: Attack 3, First Strike 4`;
  const { sheet, notes } = read(text);
  expect(sheet).toMatchObject({
    name: 'Ide Tomoe',
    kind: 'villain',
    mastery: 3,
    attack: 3,
    parry: 2,
    'first-strike': 4,
  });
  expect(notes).toEqual([`Parry with "Fencing" stands in for the katana's.`]);
});

test('misspellings and doubts are noted', () => {
  const { sheet, notes } = read(`${RINGS}\nIaijitsu 3\nKenjutsu high\nHonor 4.5`);
  expect(sheet).toMatchObject({ iaijutsu: 3, kenjutsu: 0 });
  expect(notes).toEqual([
    'No name was found. Put it on the first line.',
    '"Iaijitsu" was read as Iaijutsu.',
    'Kenjutsu is mentioned, but no rank that a duel can use was found beside it.',
  ]);
});

test.each([
  ['Reflexes 4\nRef 5', 'reflexes', 'Reflexes is 4 on line 3, but 5 on line 4. 4 was taken.'],
  [
    'Rank: 1\nInsight 153',
    'rank',
    'Rank 1 was taken from the Rank on line 3, though Insight 153 on line 4 gives 2.',
  ],
  [
    'Insight 180\nSchool: Usagi Bushi 2',
    'rank',
    "Rank 3 was taken from Insight 180 on line 3, though the school's rank on line 4 gives 2.",
  ],
  ['Reflexes 2 Awareness 4', 'reflexes', 'Reflexes 2 is below Air 3 on line 2. The Trait was taken.'],
  [
    'Advantages: Luck (3)',
    'advantages',
    '"Luck (3)" was read as Luck 1, for 3 points. Write Luck 3 if that is its rank.',
  ],
  [
    'Kata: Striking as Fire, Striking as Void',
    'kata',
    'Striking as Fire was taken to be the kata that is running, and not Striking as Void.',
  ],
])('where sources disagree it says which was taken: %j', (lines, key, doubt) => {
  const { doubts, notes } = read(`Ujina Sen\n${RINGS}\n${lines}`);
  expect([doubts, notes[0]]).toEqual([{ [key]: doubt }, doubt]);
});

test('each number points to its line, through markup and wrapping', () => {
  const { sources } = read(`[b]Ujina Sen[/b]\n\n${RINGS}\nSkills: Defense 1, Iaijutsu\n4, Kenjutsu 2`);
  expect(sources).toMatchObject({
    name: { line: 1, text: '[b]Ujina Sen[/b]' },
    reflexes: { line: 3, text: RINGS },
    iaijutsu: { line: 5, text: '4, Kenjutsu 2' },
  });
  expect(sources).not.toHaveProperty('rank');
});

test('a school or a technique is never a name, and a name above a Rank is whole', () => {
  expect(read(`Usagi Bushi School Rank 2\n\nSpeed of the Hare\n${RINGS}`).sheet).toMatchObject({
    name: 'Unnamed duelist',
    rank: 2,
  });
  expect(read(`Ujina Sen\nRank 3\n${RINGS}`).sheet).toMatchObject({ name: 'Ujina Sen', rank: 3 });
});

test('a block that is YAML by accident is weighed all the same', () => {
  const block =
    'Name: Ujina Sen\nSchool: Usagi Bushi (+1 Reflexes)\nRank: 2\nInsight: 180\nAir: 3\nEarth: 2\nFire: 2\nWater: 2\nVoid: 2';
  expect(read(block)).toMatchObject({
    sheet: { school: 'Usagi Bushi', rank: 2 },
    doubts: { rank: expect.stringContaining('gives 3') },
  });
  expect(read(`${block}\nAW: 5`).sheet).toMatchObject({ awareness: 5 });
});

test('a Mastery Level may follow its school as a word', () => {
  expect(read(`Ide Tomoe\n${TRAITS}\nIde School: Journeyman`).sheet).toMatchObject({
    school: 'Ide',
    mastery: 2,
  });
});

test('several blocks are several duelists', () => {
  const text = `Ujina Sen\n${RINGS}\n\nSkills\nIaijutsu 4\n\n---\nUsagi Ran\nUsagi Bushi 2\n\n${RINGS}\nIaijutsu 1`;
  expect(readSheets(text).map(({ sheet }) => sheet)).toMatchObject([
    { name: 'Ujina Sen', iaijutsu: 4, rank: 1 },
    { name: 'Usagi Ran', iaijutsu: 1, rank: 2 },
  ]);
});

test('blocks need no empty line between them', () => {
  const names = readSheets(`Ujina Sen\n${RINGS}\nUsagi Ran: ${RINGS}`).map(({ sheet }) => sheet.name);
  expect(names).toEqual(['Ujina Sen', 'Usagi Ran']);
});

test.each([
  [`Ujina Sen\n${RINGS}\nIaijutsu 12`, 'iaijutsu is 12'],
  [`Ujina Sen\n${RINGS.replace('Fire 4', '')}`, 'lacks Agility'],
  [`Ide Tomoe\n${TRAITS}\nAim 1, Weaponry 3`, 'second edition of 7th Sea'],
])('refuses %j', (text, message) => {
  expect(() => readSheets(text)).toThrow(message);
});

test.each([
  [
    'Reflexes ~~3~~ 4\nSkills: Iaijutsu [s]2[/s] 3\nAdvantages: ~~Luck 2~~, Quick',
    { reflexes: 4, iaijutsu: 3, advantages: ['Quick'] },
  ],
  ['\nHorse: Kaze\nAir 2 Earth 3 Fire 1 Water 3\nStamina 4 Strength 6', { stamina: 2, strength: 2 }],
  ['Equipment: katana, pony (Strength 6, Stamina 4)', { stamina: 2, strength: 2 }],
  ['Kakita Bushi R2', { school: 'Kakita Bushi', rank: 2 }],
  ['Armor TN: 23 (ashigaru)', { armor: 'ashigaru' }],
  ['Katana (fine) 4k2', { katana: '4k2' }],
  ['Wounds: 9/38', { wounds: 9 }],
  ['Skills: Iaijutsu 2 (now 3)', { iaijutsu: 3 }],
  ['Skills: Iaijutsu 4\nNext XP: Iaijutsu 5, Void 4', { iaijutsu: 4 }],
  ['Void Points: 3 (1 spent)', { 'void-points': 2 }],
  ['Honor: 4.5 -> 5.2', { honor: 5.2 }],
  ['Honor\t3,5', { honor: 3.5 }],
  ['Honor: 65', { honor: 6.5 }],
  [
    'advantages = Luck 2\ndisadvantages = Phobia (blood) 1',
    { advantages: ['Luck 2'], disadvantages: ['Phobia 1'] },
  ],
  ['Disadvantages: Phobia 2\nWakizashi 2k2', { disadvantages: ['Phobia 2'] }],
  ['Kata: Striking as Fire, Striking as Void (active)', { kata: 'Striking as Void' }],
])('a sheet that is kept up to date by hand: %j', (lines, expected) => {
  expect(read(`Ujina Sen\n${RINGS}\n${lines}`).sheet).toMatchObject(expected);
});

test('armour that is said to be none is not worn', () => {
  expect(read(`Ujina Sen\n${RINGS}\nArmor: none (light armor left at the inn)`).sheet.armor).toBeFalsy();
});

test('what only a log of experience gives is in doubt', () => {
  const { doubts } = read(`Ujina Sen\n${RINGS}\nXP spent:\nReflexes 4 (16 xp)\nVoid 4 (24 xp)`);
  expect(Object.keys(doubts)).toEqual(expect.arrayContaining(['reflexes', 'void']));
});

test('a block of rings and a block of Traits are two duelists', () => {
  const traits =
    'Stamina 3 Willpower 2 Strength 2 Perception 2\nAgility 3 Intelligence 2 Reflexes 3 Awareness 3\nVoid 2';
  const readings = readSheets(`Ujina Sen\n${RINGS}\n\nMirumoto Aya\n${traits}`);
  expect(readings.map(({ sheet }) => [sheet.name, sheet.stamina])).toEqual([
    ['Ujina Sen', 2],
    ['Mirumoto Aya', 3],
  ]);
});
