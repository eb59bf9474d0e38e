import { describe, expect, test } from 'vitest';
import { remarksOn } from '../../rules/index.ts';
import { pickSheet, type Reading, readSheets } from '../index.ts';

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
      { type: 'rank', rank: 2, school: 'crane_quiet', replaced: school },
    ],
    armor: { name: 'Light Armor', tn: 5, rd: 3 },
    weapons: [
      { name: 'Katana', dr: '4k2' },
      { name: 'Yumi', dr: '2k2' },
    ],
  };

  test('is added up from its purchases, its family and its school', () => {
    const { sheet, notes } = read(save);
    expect(notes).toEqual([expect.stringMatching(/0 Void points.*taken as rested/)]);
    expect(sheet).toEqual({
      insight: 103,
      ...{
        name: 'Kakita Umeko',
        rules: 'l5r-4e',
        clan: 'Crane',
        school: 'Kakita Bushi 1, Quiet Path 2',
        rank: 2,
      },
      ...{ 'school-rank': 1, 'school-skills': ['iaijutsu', 'kenjutsu'], honor: 6.5 },
      ...{ stamina: 1, willpower: 2, strength: 3, perception: 2, agility: 3, intelligence: 2 },
      ...{ reflexes: 4, awareness: 2, void: 3, 'void-points': 3, wounds: 6, iaijutsu: 2, kenjutsu: 1 },
      ...{ emphases: ['assessment', 'focus'], armor: 'light', katana: '4k2', weapons: ['Yumi'] },
    });
  });

  test('a path takes the place of its rank, even below a later one', () => {
    const ranks = (path) =>
      [1, 2, 3, 4].map((rank) => ({
        type: 'rank',
        rank,
        ...(rank === 3 ? { school: path, replaced: school } : { school }),
      }));
    const applied = (path) =>
      remarksOn(read({ ...save, advans: ranks(path) }).sheet).flatMap(
        (line) => /^(Kakita Bushi \d|Empress Guard)/.exec(line)?.[0] ?? [],
      );
    expect(applied('crane_empress_guard_rank3')).toEqual([
      'Kakita Bushi 1',
      'Kakita Bushi 2',
      'Kakita Bushi 4',
      'Empress Guard',
    ]);
    expect(applied('crane_quiet')).toEqual(['Kakita Bushi 1', 'Kakita Bushi 2', 'Kakita Bushi 4']);
  });

  const trained = (...ranks: [number, string, string?][]) =>
    read({
      ...save,
      advans: ranks.map(([rank, school, replaced]) => ({ type: 'rank', rank, school, replaced })),
    }).sheet;

  test('a path at rank 1 adds no rank to the school', () => {
    const start: [number, string, string?][] = [
      [1, school],
      [1, 'crane_quiet', school],
    ];
    expect(trained(...start)).toMatchObject({ school: 'Kakita Bushi 1, Quiet Path 1', rank: 1 });
    const sheet = trained(...start, [2, school]);
    expect(sheet).toMatchObject({ school: 'Kakita Bushi 2, Quiet Path 1', rank: 2 });
    expect(remarksOn(sheet).flatMap((line) => /^Kakita Bushi \d/.exec(line) ?? [])).toEqual([
      'Kakita Bushi 2',
    ]);
  });

  test('a path that follows a path is still of the same school', () => {
    const sheet = trained(
      [1, school],
      [2, 'crane_quiet', school],
      [3, 'crane_loud', 'crane_quiet'],
      [4, school],
    );
    expect(sheet.school).toBe('Kakita Bushi 4, Quiet Path 2, Loud Path 3');
  });

  test.each([
    ['crab_berserker', 'Crab Berserker'],
    ['crab_defender', 'Crab Defender'],
    ['scorpion_weaponmaster_school', 'Scorpion Weaponmaster'],
    ['dragon_the_dragon_flame', "Dragon's Flame"],
  ])('the path %s is %s', (id, name) => {
    const hida = 'crab_hida_bushi_school';
    expect(trained([1, hida], [2, id, hida]).school).toBe(`Hida Bushi 1, ${name} 2`);
  });

  test('has Theology under Lore, and the skill of a Great Potential in its note', () => {
    const advans = [
      { type: 'skill', skill: 'lore_theology' },
      { type: 'perk', perk: 'great_potential', extra: 'Iaijutsu' },
    ];
    expect(read({ ...save, advans }).sheet).toMatchObject({
      theology: 1,
      advantages: ['Great Potential (Iaijutsu)'],
    });
  });

  test('has its Honor, kata, blade and settings applied, or else named', () => {
    const modifier = (type, value, more = {}) => ({
      type,
      value,
      reason: `My ${type}`,
      active: true,
      ...more,
    });
    const { sheet, notes } = read({
      ...save,
      honor: -1.2,
      health_multiplier: 3,
      advans: [
        ...save.advans,
        { type: 'kata', kata: 'striking_as_void' },
        { type: 'perk', perk: 'luck', rank: 2 },
      ],
      weapons: [{ name: 'Kakita Blade', dr: '4k2' }],
      modifiers: [
        modifier('wpen', [0, 0, 3]),
        modifier('skir', [1, 0, 2], { dtl: 'Iaijutsu' }),
        modifier('skir', [1, 0, 0], { dtl: 'Courtier' }),
        modifier('artn', [0, 0, 5], { active: false }),
        modifier('trat', [1, 1, 0], { dtl: 'Reflexes' }),
      ],
    });
    expect(sheet).toMatchObject({
      honor: 5.3,
      kata: 'Striking as Void',
      advantages: ['Luck 2', 'Kakita Blade'],
    });
    expect(sheet.effects?.slice(2)).toEqual([
      { name: 'My wpen', add: '-3', to: 'wound-penalty' },
      { name: 'My skir', add: '+1k0+2', to: 'iaijutsu-rolls' },
    ]);
    expect(remarksOn(sheet)[0]).toContain('Healthy 5, Nicked 8, Grazed 11');
    expect(notes.at(-1)).toContain('These settings were not applied: My trat.');
  });

  test('reports a family that it does not know', () => {
    const { sheet, notes } = read({ ...save, family: 'heron_sagi', void_points: 1 });
    expect(sheet).toMatchObject({ name: 'Sagi Umeko', agility: 2, 'void-points': 1 });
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
      insight: 151,
      ...{ name: 'Mirumoto Chiye', rules: 'l5r-4e', school: 'Mirumoto Bushi', rank: 2 },
      ...{ stamina: 4, willpower: 3, strength: 2, perception: 2, agility: 4, intelligence: 3 },
      ...{ reflexes: 4, awareness: 3, void: 3, 'void-points': 2, wounds: 4, iaijutsu: 5, kenjutsu: 6 },
      ...{ emphases: ['assessment', 'focus'], armor: 'light', katana: '3k3', kata: 'Resting' },
    });
  });

  test('of a newer version has its emphases, changes and rules elsewhere', () => {
    const rules = (...all) => ({ rules: all });
    const { sheet } = read({
      ...player,
      system: { ...player.system, insight: { rank: 1, autoCalculate: false }, honor: { rank: 4, points: 5 } },
      effects: [
        { name: 'Hurt leg', system: { changes: [{ key: 'system.traits.agi', type: 'subtract', value: 1 }] } },
      ],
      items: [
        { type: 'family', name: 'Mirumoto', system: rules({ key: 'TraitAdjust', trait: 'void', value: 1 }) },
        {
          type: 'skill',
          name: 'Iaijutsu',
          system: { rank: 4, trainedEmphases: ['Focus'], availableEmphases: ['Assessment'] },
        },
        { type: 'advantage', name: 'Luck', system: { cost: 6 } },
        {
          type: 'disadvantage',
          name: 'Weakness (Stamina)',
          system: rules({ key: 'TraitAdjust', trait: 'sta', value: -1 }),
        },
        { type: 'kata', name: 'Striking as Fire' },
      ],
    });
    expect(sheet).toMatchObject({
      agility: 2,
      void: 4,
      rank: 1,
      honor: 4.5,
      emphases: ['focus'],
      advantages: ['Luck 2'],
      kata: 'Striking as Fire',
    });
    // The catalogue takes a Weakness off, so it is not taken off here too.
    expect(sheet).toMatchObject({ stamina: 3, disadvantages: ['Weakness (Stamina)'] });
  });

  test('has each setting that changes a duel applied, or else named', () => {
    const item = (name, rule) => ({ type: 'commonItem', name, system: { rules: [rule] } });
    const { sheet, notes } = read({
      ...player,
      system: {
        ...player.system,
        woundsMultiplier: 4,
        woundsMod: 1,
        woundsPenaltyMod: -2,
        armorTn: { mod: 3 },
        initiative: { keepMod: 1 },
      },
      effects: [raise('system.bonuses.skill.kenjutsu.keep'), raise('system.bonuses.ring.earth.roll')],
      items: [
        { type: 'skill', name: 'Iaijutsu', system: { rank: 4, rollBonus: 1, totalBonus: 2 } },
        item('Charm', { key: 'RollModifier', selector: 'damage', roll: 1 }),
        item('Fan', { key: 'RollModifier', selector: 'skill:courtier', roll: 1 }),
        item('Ring', { key: 'ArmorTN', value: '@rings.air' }),
      ],
    });
    expect(sheet.effects?.slice(3).map(({ add, to }) => `${add} ${to}`)).toEqual([
      ...['-2 wound-penalty', '+3 armor-tn', '+0k1 initiative'],
      ...['+1k0+2 iaijutsu-rolls', '+0k1 attack', '+1k0 damage'],
    ]);
    expect(remarksOn(sheet)[0]).toContain('Healthy 16, Nicked 29, Grazed 42');
    expect(notes.at(-1)).toContain('not applied: Ring and the Active Effect on bonuses.ring.earth.roll.');
  });

  const owning = (...items: object[]): Reading => read({ ...player, items });
  const choice = (selection: string, more: object = {}): object => ({
    key: 'ChoiceSet',
    flag: 'pick',
    selection,
    ...more,
  });

  // The rings come to 140.
  test.each([
    [{ Courtier: 2, Etiquette: 2, Hunting: 5 }, 0, 1],
    [{ Courtier: 3, Hunting: 3 }, 0, 1],
    [{ Courtier: 3, Hunting: 4 }, 0, 2],
    [{ Courtier: 3, Hunting: 3 }, 3, 1],
    [{ Courtier: 7, Etiquette: 7 }, 0, 2],
    [{ Courtier: 7, Etiquette: 7, Hunting: 1 }, 0, 3],
  ])('counts the masteries of %j once, with %i Insight typed in, for Rank %i', (ranks, typed, rank) => {
    const skills = Object.entries(ranks).map(([name, rank]) => ({
      type: 'skill',
      name,
      system: { rank, insightBonus: name === 'Courtier' ? typed : 0 },
    }));
    expect(owning(...skills).sheet.rank).toBe(rank);
  });

  test('has what was chosen for a disadvantage, and its ancestor, each counted once', () => {
    const weakness = [choice('sta'), { key: 'TraitAdjust', trait: '{choice:pick}', value: -1 }];
    const curse = [choice('h', { options: [{ value: 'h', label: 'Hotei (dearer)' }] })];
    const guided = [{ key: 'RollModifier', selector: 'skill:kenjutsu', roll: 3, keep: 1 }];
    const { sheet } = owning(
      { type: 'disadvantage', name: 'Weakness', system: { cost: 6, rules: weakness } },
      { type: 'disadvantage', name: "Seven Fortunes' Curse", system: { rules: curse } },
      { type: 'advantage', name: 'Mirumoto', system: { type: 'ancestor', cost: 9, rules: guided } },
    );
    expect(sheet).toMatchObject({
      stamina: 3,
      advantages: ['Ancestor (Mirumoto)'],
      disadvantages: ['Weakness (Stamina)', "Hotei's Curse"],
    });
    expect(sheet.effects).toBeUndefined();
    expect(remarksOn(sheet)[0]).toContain('Healthy 10,');
  });

  test('has a choice put into the rules that use it, or else names them', () => {
    const gift = (name: string, selection: string): object => ({
      type: 'advantage',
      name,
      system: {
        rules: [choice(selection), { key: 'RollModifier', selector: 'Skill: {choice:pick}', roll: 1 }],
      },
    });
    const { sheet, notes } = owning(gift('Knack', 'kenjutsu'), gift('Undecided', ''));
    expect(sheet.effects).toEqual([{ name: 'Knack', add: '+1k0', to: 'attack' }]);
    expect(notes.at(-1)).toContain('not applied: Undecided.');
  });

  test('has no rules from a kiho that is not running, or from a spare katana', () => {
    const system = { rules: [{ key: 'Reduction', value: 2 }] };
    const { sheet } = read({
      ...player,
      effects: [{ name: 'Running', system }],
      items: [
        ...['Running', 'Resting'].map((name) => ({ type: 'kiho', name, system })),
        { type: 'tattoo', name: 'Lasting', system: { ...system, passive: true } },
        { type: 'weapon', name: 'Old katana', system: { ...system, explodesOn: 9 } },
        { type: 'weapon', name: 'Kakita Blade', system: {} },
      ],
    });
    expect(sheet.effects?.map(({ name }) => name)).toEqual(['Lasting', 'Running']);
  });

  test('has Theology under Lore, and a path by the name of its technique', () => {
    const { sheet } = owning(
      { type: 'skill', name: 'Lore: Theology', system: { rank: 4 } },
      { type: 'school', name: 'Hida Bushi' },
      { type: 'technique', name: "Berserker's Rage", system: { rank: 2 } },
    );
    expect(sheet).toMatchObject({ theology: 4, school: 'Hida Bushi, Crab Berserker 2' });
  });

  const armor = (name: string, bonus: number, reduction: number): object => ({
    type: 'armor',
    name,
    system: { bonus, reduction, equipped: true },
  });

  test('keeps the penalty of riding or heavy armour, or says that it is lost', () => {
    expect(owning(armor('Saddle suit', 4, 4)).sheet.armor).toBe('riding');
    expect(owning(armor('Fine Heavy Armor', 10, 6)).sheet).toMatchObject({ armor: 'heavy', reduction: 6 });
    const { sheet, doubts } = owning(armor('Fine Heavy Armor', 12, 5));
    expect([sheet.armor, doubts?.armor]).toEqual([12, expect.stringContaining('no penalty')]);
  });

  test('adds up its armour only where it may be stacked', () => {
    const items = [armor('Shirt', 5, 3), armor('Shield', 2, 0)];
    const flags = { l5r4: { allowArmorStacking: true } };
    expect(read({ ...player, items }).sheet.armor).toBe('light');
    expect(read({ ...player, items, flags }).sheet).toMatchObject({ armor: 7, reduction: 3 });
  });

  // Reflexes give it 25.
  test.each([
    [{ armorTn: 33, bonus: 5, reduction: 3 }, 'light', undefined, '+3'],
    [{ armorTn: 30, bonus: 0, reduction: 3 }, undefined, 3, '+5'],
    [{ armorTn: 20, reduction: 1 }, undefined, 1, '-5'],
    [{ armorTn: 29, bonus: 4, reduction: 4 }, 'riding', undefined, undefined],
    [{ armorTn: 0, bonus: 0 }, undefined, undefined, undefined],
  ])('of an NPC with %j wears %s, with Reduction %s and %s of its own', (armor, worn, reduction, own) => {
    const { sheet } = read({ name: 'Bandit', type: 'npc', system: { traits, armor } });
    expect([sheet.armor, sheet.reduction, sheet.effects?.[0]?.add]).toEqual([worn, reduction, own]);
  });

  test('of an NPC has effects on its totals applied, and warns that a technique may be in them', () => {
    const { sheet, notes } = read({
      name: 'Bandit',
      type: 'npc',
      system: { traits, armor: { armorTn: 25, reduction: 3 } },
      effects: [raise('system.armor.reduction')],
      items: [{ type: 'school', name: 'Hida Bushi' }],
    });
    expect(sheet.reduction).toBe(4);
    expect(notes.at(-1)).toContain("added to an NPC's Armor TN and Reduction");
  });

  test('with a comma too many is still known for one', () => {
    expect(readSheets(JSON.stringify(player).replace(/\}$/, ',}'))).toEqual([read(player)]);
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
    [{ ...player, _stats: { systemId: 'l5r5e' } }, 'the fifth edition that has no rings'],
    [{ name: 'Katana', type: 'weapon', system: {} }, 'its type is "weapon"'],
  ])('of something else is named', (value, message) => {
    expect(() => read(value)).toThrow(message);
  });
});
