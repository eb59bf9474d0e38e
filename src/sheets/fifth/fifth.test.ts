import { describe, expect, test } from 'vitest';
import { describeSheet, pickSheet, readSheets, writeSheets } from '../index.ts';

const read = (source) => pickSheet(readSheets(typeof source === 'string' ? source : JSON.stringify(source)));
const shown = (source) => describeSheet(read(source)).join('\n');

const RINGS = { air: 3, earth: 2, fire: 4, water: 1, void: 2 };
const ROW = 'Air 3, Earth 2, Fire 4, Water 1, Void 2';
const CROSSING = 'Iaijutsu Cut: Crossing Blade';
const RISING = 'Iaijutsu Cut: Rising Blade';

describe('a native sheet', () => {
  const YAML = 'name: Doji Sumire\nair: 3\nearth: 2\nfire: 4\nwater: 1\nvoid: 2\n';

  test('has what the rings give filled in, and its own figures win', () => {
    expect(read(`${YAML}rules: l5r-5e\ncomposure: 9\narmor: lacquered`).sheet).toMatchObject({
      ...{ rules: 'l5r-5e', endurance: 12, composure: 9, focus: 7, vigilance: 2 },
      ...{ 'void-points': 1, honor: 40, rank: 1, armor: 4 },
    });
    expect(shown(`${YAML}composure: 9`)).toContain('its rings give 6');
  });

  test('is of this edition if it has rings and Melee, and not if it has rings alone', () => {
    expect(read(`${YAML}Martial Arts [Melee]: 2`).sheet).toMatchObject({ rules: 'l5r-5e', melee: 2 });
    expect(read(YAML).sheet.rules).toBeUndefined();
  });

  test('may be nested as people write it', () => {
    const sheet = {
      name: 'Doji Sumire',
      rings: RINGS,
      skills: ['MA (Melee) 3', 'Fitness 1', 'Courtesy 2'],
      strife: { value: 2, max: 6 },
      kata: 'crossing blade, Soaring Slice',
    };
    expect(read(sheet).sheet).toMatchObject({
      ...{ ...RINGS, melee: 3, fitness: 1, strife: 2 },
      techniques: [CROSSING, 'Soaring Slice'],
    });
  });

  test('reads back as it was written', () => {
    const { sheet } = read(`${YAML}melee: 2\nschool: Kakita Duelist School\ntechniques: [Rising Blade]`);
    expect(sheet).toMatchObject({ school: 'Kakita Duelist', techniques: [RISING] });
    expect(read(writeSheets([sheet])).sheet).toEqual(sheet);
  });

  test.each([
    ['melee: 7', /melee is 7/],
    ['melee: 2\nvoid-points: 3', /more than the Void ring/],
    ['melee: 2\nmeditaton: 1', /Did you mean meditation/],
    ['melee: 2\nstance: crane', /stance/],
    ['melee: 2\neffects: [{name: Keen, add: +1k0, to: damage}]', /roll-and-keep/],
  ])('with %j is refused', (more, message) => {
    expect(() => read(YAML + more)).toThrow(message);
  });
});

test('a roster has a duelist in each row', () => {
  const csv = `Name,School,Air,Earth,Fire,Water,Void,Martial Arts [Melee],Fitness,Kata
Doji Sumire,Kakita Duelist 2,3,2,4,1,2,3,1,"Crossing Blade, Rising Blade"
Hida Goro,Hida Defender,1,3,2,2,1,2,,`;
  expect(readSheets(csv).map(({ sheet }) => sheet)).toMatchObject([
    {
      ...RINGS,
      rules: 'l5r-5e',
      school: 'Kakita Duelist',
      rank: 2,
      melee: 3,
      techniques: [CROSSING, RISING],
    },
    { name: 'Hida Goro', rank: 1, fitness: 0, composure: 10 },
  ]);
});

describe('a stat block', () => {
  const NPC = `Oyone, Toll Keeper
MINION   CONFLICT RANK: Combat 3, Intrigue 1
${ROW}
HONOR 22  ENDURANCE 7
GLORY 15  COMPOSURE 5
STATUS 9  FOCUS 4
VIGILANCE 1
DEMEANOR - WARY: Fire +2, Air -2
ARTISAN 0  MARTIAL 2  SCHOLAR 0  SOCIAL 1  TRADE 3
ADVANTAGES
Long Reach: (Fire) Martial; Physical
FAVORED WEAPONS & GEAR
Gear (equipped): Quilted jacket (Physical 2, Mundane)
Gear (other): Plated armor (Physical 5)
ABILITIES
STRIKING AS WATER`;

  test('of a printed NPC has a skill group, its own figures, and what it wears', () => {
    expect(read(NPC).sheet).toMatchObject({
      ...{ name: 'Oyone, Toll Keeper', ...RINGS, melee: 2, meditation: 2, fitness: 2, rank: 1 },
      ...{ endurance: 7, composure: 5, focus: 4, vigilance: 1, 'void-points': 0, honor: 22, armor: 2 },
      ...{ techniques: ['Striking as Water'], advantages: ['Long Reach'] },
    });
  });

  test('whose rings were pictures is refused, and names them', () => {
    expect(() => read(NPC.replace(ROW, 'Air 3, Earth 2'))).toThrow(/lacks Fire, Water and Void/);
  });

  test.each([
    `${ROW}\nMartial Arts [Melee] 3, Fitness 1`,
    'Air: 3\nEarth: 2\nFire: 4\nWater: 1\nVoid: 2\nSkills: MA (Melee) 3, MA (Unarmed) 2, Fitness 1',
    'Air\tEarth\tFire\tWater\tVoid\n3\t2\t4\t1\t2\nMelee 3; Fitness 1',
    '**Rings:** 3 Air, 2 Earth, 4 Fire, 1 Water, 2 Void\n**Skills:** Melee 3, Fitness 1',
    '[b]Rings[/b]\nAir ●●● Earth ●● Fire ●●●● Water ● Void ●●\nMelee 3 | Fitness 1',
  ])('of a player may be laid out as %j', (scores) => {
    const text = `Doji Sumire\nSchool: Kakita Duelist School (Rank 2)\n${scores}\nKata: Iaijutsu Cut: Rising Blade`;
    expect(read(text).sheet).toMatchObject({
      ...{ name: 'Doji Sumire', school: 'Kakita Duelist', rank: 2, ...RINGS, melee: 3, fitness: 1 },
      techniques: [RISING],
    });
  });

  test('shows a kata that it names and that was not taken', () => {
    const text = `Doji Sumire\n${ROW}\nMelee 3\nWish list: Heartpiercing Strike`;
    expect(read(text).sheet.techniques).toBeUndefined();
    expect(shown(text)).toMatch(/not used.*Heartpiercing Strike/i);
  });

  test('doubts a score that it gives twice, and says when its figures agree', () => {
    expect(shown(`Doji Sumire\n${ROW}\nMelee 3\nMelee 2`)).toMatch(/Melee 3 was taken, though line 4 has 2/);
    expect(shown(`Doji Sumire\n${ROW}\nEndurance 12, Composure 6`)).toContain('agree with its rings');
  });

  test.each([
    ['Soshi Ai - Soshi Illusionist 2', 'Melee 1', { name: 'Soshi Ai', school: 'Soshi Illusionist', rank: 2 }],
    ['Soshi Ai', 'Melee 1 -> 2, Fitness 2 → 3\nHonor: 30 (+5 = 35)', { melee: 2, fitness: 3, honor: 35 }],
    [
      'Soshi Ai',
      'Melee 1\nKata: Crossing Blade\nStuff: traveling clothes, plated armor (left at home)',
      { armor: 2, techniques: [CROSSING] },
    ],
  ])('may be headed %j, and go on %j', (title, rest, sheet) => {
    expect(read(`${title}\n${ROW}\n${rest}`).sheet).toMatchObject(sheet);
  });

  test('may be one of several', () => {
    const both = readSheets(`Doji Sumire\n${ROW}\nMelee 3\n\nHida Goro\n${ROW}\nMelee 1`);
    expect(both.map(({ sheet }) => [sheet.name, sheet.melee])).toEqual([
      ['Doji Sumire', 3],
      ['Hida Goro', 1],
    ]);
  });
});

describe('a Foundry actor', () => {
  const item = (type, name, system = {}) => ({ type, name, system });
  const actor = {
    name: 'Doji Sumire',
    type: 'character',
    system: {
      identity: { clan: 'Crane', school: 'Kakita Duelist School', school_rank: 3 },
      rings: RINGS,
      skills: { martial: { melee: 3, meditation: 2, fitness: 1 } },
      social: { honor: 61, glory: 48 },
      strife: { value: 4, max: 6 },
      void_points: { value: 0, max: 2 },
      stance: 'fire',
      twenty_questions: { step3: { social_honor: 50 } },
    },
    items: [
      item('technique', 'Way of the Crane'),
      item('technique', RISING),
      item('armor', 'Lacquered Armor', { equipped: false, armor: { physical: 4 } }),
      item('armor', 'Traveling Clothes', { equipped: true, armor: { physical: 2 } }),
      item('peculiarity', 'Tea', { peculiarity_type: 'passion' }),
      item('peculiarity', 'Bad Knee', { peculiarity_type: 'adversity' }),
    ],
  };

  test('has what is worn, no stance, and the usual Void points in place of 0', () => {
    const { sheet, notes } = read(actor);
    expect(sheet).toMatchObject({
      ...{ ...RINGS, school: 'Kakita Duelist', rank: 3, melee: 3, honor: 61, strife: 4, 'void-points': 1 },
      ...{ armor: 2, techniques: [RISING], advantages: ['Tea'], disadvantages: ['Bad Knee'] },
    });
    expect([sheet.stance, notes]).toEqual([undefined, [expect.stringContaining('0 Void points')]]);
  });

  test('may be an NPC in the older form', () => {
    const data = { rings: RINGS, skills: { martial: 2 }, type: 'minion', vigilante: 4, fatigue: 3 };
    expect(read({ name: 'Guard', type: 'npc', data, items: [] }).sheet).toMatchObject({
      ...{ melee: 2, fitness: 2, vigilance: 4, fatigue: 3, 'void-points': 0 },
    });
  });
});

describe("Paper Blossoms' XML", () => {
  const XML = `<?xml version="1.0" encoding="utf-8"?>
<Character><Name value="Sumire &amp; Co"/><Family value="Doji"/><School value="Kakita Duelist School"/>
<Skills><Skill name="Martial Arts [Unarmed]" value="1"/><Skill value="3" name="Martial Arts [Melee]"/></Skills>
<Rings><Air value="3"/><Earth value="2"/><Fire value="4"/><Water value="1"/><Void value="2"/></Rings>
<RankStatus curricstatus="Rank: 2, XP in Rank: 5"/>
<Curriculum><Option type="Heartpiercing Strike"/></Curriculum>
<Techniques><Technique type="Kata" name="${CROSSING}"/><Technique type="Anxieties" name="Pride"/></Techniques>
<Equipment><Equipment name="Robe" a_physres="1"/><Equipment name="Ashigaru Armor" a_physres="3"/></Equipment>
</Character>`;

  test('has what is known and not what could be learned, and the best armour', () => {
    expect(read(XML).sheet).toMatchObject({
      ...{ name: 'Doji Sumire & Co', ...RINGS, melee: 3, rank: 2, armor: 3 },
      ...{ techniques: [CROSSING], disadvantages: ['Pride'] },
    });
  });

  test('is refused if it is cut short, and so is the binary save', () => {
    expect(() => read(XML.slice(0, 300))).toThrow(/XML is damaged/);
    expect(() => readSheets(Uint8Array.of(0, 0, 0, 2, 0, 0, 0, 8, 0, 68), 'sumire.pbc')).toThrow(/XML/);
  });
});
