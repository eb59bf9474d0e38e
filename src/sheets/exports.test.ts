import { describe, expect, test } from 'vitest';
import { pickSheet, type Reading, readSheets } from './index.ts';

const read = (value: object): Reading => pickSheet(readSheets(JSON.stringify(value, null, 2)));

describe('a Character Manager save', () => {
  const school = 'crane_kakita_bushi_school';
  const save = {
    name: 'Umeko',
    clan: 'crane',
    family: 'crane_kakita',
    starting_traits: Array(8).fill(2),
    starting_void: 2,
    void: 0,
    void_points: 0,
    wounds: 6,
    advans: [
      { type: 'rank', rank: 1, school, skills: ['iaijutsu', 'kenjutsu'], emphases: { iaijutsu: ['Focus'] } },
      { type: 'attrib', attrib: 2 },
      { type: 'attrib', attrib: 4 },
      { type: 'void' },
      { type: 'skill', skill: 'iaijutsu' },
      { type: 'emph', skill: 'iaijutsu', text: 'Assessment' },
      { type: 'perk', perk: 'weakness', rule: 'weak_stamina' },
      { type: 'rank', rank: 2, school: 'crane_some_path', replaced: school },
    ],
    armor: { name: 'Light Armor', tn: 5, rd: 3 },
    weapons: [
      { name: 'Katana', dr: '4k2' },
      { name: 'Yumi', dr: '2k2' },
    ],
  };

  test('is added up from its purchases, its family and its school', () => {
    const { sheet, notes } = read(save);
    expect(notes).toEqual([]);
    expect(sheet).toEqual({
      ...{ name: 'Kakita Umeko', rules: 'l5r-4e', clan: 'Crane', school: 'Kakita Bushi', rank: 2 },
      ...{ stamina: 1, willpower: 2, strength: 3, perception: 2, agility: 3, intelligence: 2 },
      ...{ reflexes: 4, awareness: 2, void: 3, 'void-points': 3, wounds: 6, iaijutsu: 2, kenjutsu: 1 },
      ...{ emphases: ['assessment', 'focus'], armor: 'light', katana: '4k2', weapons: ['Yumi'] },
    });
  });

  test('reports a family that it does not know', () => {
    const { sheet, notes } = read({ ...save, family: 'heron_sagi' });
    expect(sheet).toMatchObject({ name: 'Sagi Umeko', agility: 2 });
    expect(notes).toEqual([expect.stringMatching(/"heron_sagi".*one short/)]);
  });
});

describe('a Foundry export', () => {
  const traits = { sta: 3, wil: 3, str: 2, per: 2, ref: '4', awa: 3, agi: 3, int: 3 };
  const raise = (key: string, more: object = {}): object => ({
    transfer: true,
    changes: [{ key, mode: 2, value: '1' }],
    ...more,
  });
  const player = {
    name: 'Mirumoto Chiye',
    type: 'pc',
    system: {
      traits,
      rings: { air: 2, void: { rank: 3, value: 2 } },
      insight: { rank: 1 },
      suffered: 4,
      school: '',
    },
    items: [
      { type: 'family', name: 'Mirumoto', effects: [raise('system.traits.agi')] },
      { type: 'school', name: 'Mirumoto Bushi', effects: [raise('system.traits.sta')] },
      { type: 'kata', name: 'Resting', effects: [raise('system.traits.str', { disabled: true })] },
      { type: 'skill', name: 'Iaijutsu (Focus)', system: { rank: '5', emphasis: 'Assessment' } },
      { type: 'skill', name: 'Kenjutsu', system: { rank: 6 } },
      { type: 'armor', name: 'Heavy', system: { bonus: 10, reduction: 5, equipped: false } },
      { type: 'armor', name: 'Light', system: { bonus: 5, reduction: 3, equipped: true } },
      { type: 'weapon', name: 'Katana', system: { damageRoll: 3, damageKeep: 3 } },
    ],
    _stats: { systemId: 'l5r4' },
  };

  test('of a player character has its Active Effects applied and its rank worked out', () => {
    expect(read(player).sheet).toEqual({
      ...{ name: 'Mirumoto Chiye', rules: 'l5r-4e', school: 'Mirumoto Bushi', rank: 2 },
      ...{ stamina: 4, willpower: 3, strength: 2, perception: 2, agility: 4, intelligence: 3 },
      ...{ reflexes: 4, awareness: 3, void: 3, 'void-points': 2, wounds: 4, iaijutsu: 5, kenjutsu: 6 },
      ...{ emphases: ['assessment', 'focus'], armor: 'light', katana: '3k3' },
    });
  });

  test('from an old version keeps its numbers under other keys', () => {
    const data = { traits, rings: { void: { rank: 2 } }, school: 'Hida Bushi', insight: { rank: 3 } };
    const items = [{ type: 'armor', data: { bonus: 7, reduction: 2, equiped: true } }];
    expect(read({ name: 'Hida Tetsu', type: 'pc', data, items }).sheet).toMatchObject({
      rank: 3,
      armor: 7,
      reduction: 2,
    });
  });

  test.each([{ armor_tn: 30 }, { armorTn: 30, armor_tn: null }])('of an NPC with %j', (armor) => {
    const npc = { name: 'Bandit', type: 'npc', system: { traits, armor: { ...armor, reduction: 1 } } };
    expect(read(npc).sheet).toMatchObject({ void: 0, reflexes: 4, armor: 5, reduction: 1 });
  });

  test.each([
    [{ ...player, _stats: { systemId: 'dnd5e' } }, 'a Foundry export for the system "dnd5e"'],
    [{ ...player, _stats: { systemId: 'l5r5e' } }, 'fifth edition of L5R'],
    [{ name: 'Katana', type: 'weapon', system: {} }, 'its type is "weapon"'],
  ])('of something else is named', (value, message) => {
    expect(() => read(value)).toThrow(message);
  });
});
