import { expect, test } from 'vitest';
import { between, oneOf } from '../../../test/support/random-play.ts';
import { readSheets, seededRandom } from '../../index.ts';

// One sheet is laid out in many ways, among lines that are there to mislead.

const RINGS = {
  Earth: ['stamina', 'willpower'],
  Water: ['strength', 'perception'],
  Fire: ['agility', 'intelligence'],
  Air: ['reflexes', 'awareness'],
};
const SHORT = {
  agility: ['Agi', 'AG', 'AGL'],
  awareness: ['Awa', 'AW', 'AWR'],
  reflexes: ['Ref', 'RF', 'Reflex'],
};
const SLIPS = { iaijutsu: ['Iaijustu', 'Iajutsu', 'Iajusitu'], kenjutsu: ['Kenjustu', 'Kenjitsu'] };
const SCHOOLS = ['Kakita Bushi', 'Daidoji Iron Warrior', 'Matsu Berserker', 'Doji Courtier'];
const PERKS = {
  advantages: {
    'Luck 2': 6,
    Quick: 6,
    Prodigy: 12,
    'Strength of the Earth': 3,
    'Great Potential (Iaijutsu)': 5,
    Large: 4,
    Allies: 3,
    Wealthy: 2,
    'Moon Touched': 2,
  },
  disadvantages: { 'Bad Health': 4, 'Unlucky 2': 4, 'Doubt (Kenjutsu)': 4, Brash: 3, Lame: 4 },
};
const IDLE = ['Allies', 'Wealthy', 'Moon Touched', 'Brash'];
const SUITS = { light: [5, 3], heavy: [10, 5], ashigaru: [3, 1], riding: [4, 4] };
const WORDS = ['', 'One', 'Two', 'Three', 'Four', 'Five'];
const DISTRACTIONS = [
  'Stamina x 2 + Rank: 7',
  'Healing: Stamina*2 + Insight Rank = 9',
  'TN to be hit (Reflexes x 5 + 5)',
  'Initiative (Insight Rank/Reflexes)',
  'Wakizashi (Small, Samurai)',
  'Wounds per Rank: 6',
  'Glory Rank: 6',
  'Status: Rank 7',
  'Rank 1: The Way of the Heron',
  'Kenjutsu 9: a sword is readied at once',
  'Lore: Iaijutsu 9',
  'Lore: Know the School: Bayushi Bushi 3',
  'Kyjutsu 9',
  'Jiujitsu 9',
  'Enemy: Bayushi Bushi 4',
  'She was once beaten by a man with Iaijutsu 9, and has a Void 1 day at times.',
  'Wounds 10 (+0), 14 (+3), 38 (Dead)',
  'Yumi: Attack 7k3, Damage 5k2',
  'Age: 9',
];

const capital = (word) => word[0].toUpperCase() + word.slice(1);

function sheetFrom(random) {
  const traits = [...Object.values(RINGS).flat(), 'void'].map((key) => [key, between(random, 2, 5)]);
  return {
    name: oneOf(random, ['Kakita Sen', 'Soshi Meiko', 'Ran']),
    school: oneOf(random, SCHOOLS),
    ...Object.fromEntries(traits),
    ...{ rank: between(random, 1, 5), iaijutsu: between(random, 1, 7), kenjutsu: between(random, 1, 7) },
    honor: between(random, 10, 90) / 10,
    armor: oneOf(random, [undefined, ...Object.keys(SUITS)]),
    ...Object.fromEntries(
      Object.entries(PERKS).map(([key, costs]) => [key, Object.keys(costs).filter(() => random() < 0.3)]),
    ),
  };
}

function listOf(key, names, pick) {
  const dress = pick(
    (name) => name,
    (name) => `${name.replace(' 2', '')} (${PERKS[key][name]} points)`,
    (name) => `${name.replace(' 2', ' x2')} [${PERKS[key][name]} pts]`,
    (name) => name.replace(/ \((.*)\)/, ': $1'),
  );
  const items = names.map(dress);
  const heading = pick(
    capital(key),
    key.toUpperCase(),
    `**${capital(key)}**`,
    key === 'advantages' ? 'Adv' : 'Flaws',
  );
  const told = items.map((item) => `${item}${pick(': ', ' - ')}it counts when the dice are rolled`);
  const ways = [
    `${heading}: ${items.join(pick(', ', '; '))}`,
    ...[items, told].flatMap((lines) => [
      [pick(heading, `${heading}:`), ...lines.map((line) => pick('', '- ') + line)].join('\n'),
      ['', ...lines].join('\n'),
    ]),
  ];
  return names.length ? [pick(...ways)] : [];
}

function armorOf({ armor, reflexes }, pick) {
  const [bonus, reduction] = SUITS[armor] ?? [0, 0];
  const [tn, name] = [5 + 5 * reflexes + bonus, capital(armor ?? 'none')];
  if (!armor) return pick([], [`Armor TN: ${tn}`], ['Armor: none']);
  return pick(
    [`Outfit: ${name} Armor, daisho`],
    [`Armor: ${name}`, `Armor TN ${tn}`],
    [`Armor TN: ${tn}  Reduction: ${reduction}`],
    [`Armor TN: ${tn - bonus} (${tn} in armour)`, `Reduction ${reduction}`],
    ['Armor\tTN Bonus\tReduction', `${name} Armor\t+${bonus}\t${reduction}`],
  );
}

function laidOut(sheet, random) {
  const pick = (...ways) => oneOf(random, ways);
  const [mark, gap] = [pick(' ', ': ', ' - ', '\t', ' = '), pick(', ', '  ', '\t', '\n', ' | ', '; ')];
  const dress = pick(
    (text) => text,
    (text) => `**${text}**`,
    (text) => `[b]${text}[/b]`,
    (text) => text.toUpperCase(),
  );
  const field = (label, value) => dress(label) + mark + value;
  const isShort = random() < 0.3;
  const trait = (key) =>
    field(isShort ? pick(...(SHORT[key] ?? [capital(key.slice(0, 3))])) : capital(key), sheet[key]);
  const ring = ([name, keys]) => {
    const rank = Math.min(...keys.map((key) => sheet[key]));
    const higher = keys.filter((key) => sheet[key] > rank).map(trait);
    return pick(
      keys.map(trait),
      [field(name, rank), ...keys.map(trait)],
      [field(name, rank), ...higher],
    ).join(gap);
  };
  const skill = (key) => {
    const [label, rank] = [random() < 0.2 ? pick(...SLIPS[key]) : capital(key), sheet[key]];
    return pick(
      field(label, rank),
      `${label} (Katana) ${rank}`,
      `${label} AG ${rank} 7k3`,
      `${label} ${rank} Ref`,
      `${label} ${rank - 1}+1`,
      `${label} (Rank ${rank})`,
    );
  };
  const { school, rank } = sheet;
  const training = pick(
    [`School/Rank: ${school} ${rank}`],
    [`School: ${school} (+1 Agility)`, `Insight: ${100 + 25 * rank + 7}`],
    [school, `Rank ${pick(rank, WORDS[rank])}`],
    [`${school} School Rank ${rank}`],
    [`School: ${school}`, `Insight Rank: ${rank}`],
    [`Rank ${rank} ${school}`],
  );
  const skills = [skill('iaijutsu'), 'Etiquette 2', skill('kenjutsu')];
  const list = `Skills: ${skills.join(', ')}`;
  const wrapped = list
    .replace(/ /g, () => (random() < 0.25 ? '\n' : ' '))
    .replace(/(?<=Iai|Ken)(?=jutsu)/g, () => pick('', '-\n'));
  const parts = [
    training.join('\n'),
    [...Object.entries(RINGS).map(ring), field('Void', sheet.void)].join(pick('\n', gap)),
    field('Honor', sheet.honor),
    pick(list, wrapped, skills.join('\n'), ['Skills', ...skills].join('\n')),
    ...Object.keys(PERKS).flatMap((key) => listOf(key, sheet[key], pick)),
    armorOf(sheet, pick).join('\n'),
  ];
  const noise = () => (random() < 0.6 ? [pick(...DISTRACTIONS)] : []);
  return [
    pick(sheet.name, `Name: ${sheet.name}`, `# ${sheet.name}`),
    ...parts.flatMap((part) => [part, ...noise(), ...noise()]),
  ].join(pick('\n', '\n\n'));
}

test('a sheet comes back from any layout, or else what differs is named as a doubt', {
  tags: ['long'],
}, () => {
  const random = seededRandom(13);
  const tries = 1000;
  let whole = 0;
  for (let each = 0; each < tries; each++) {
    const sheet = sheetFrom(random);
    const text = laidOut(sheet, random);
    const [{ sheet: read, doubts, sources, unused = [] }] = readSheets(text);
    const counted = (value) =>
      `${Array.isArray(value) ? value.filter((name) => (!IDLE.some((idle) => name.startsWith(idle)) && name in { ...PERKS.advantages, ...PERKS.disadvantages }) || /^(?:Luck|Unlucky|Small)/.test(name)).sort() : (value ?? '')}`;
    const wrong = Object.keys(sheet).filter((key) => counted(read[key]) !== counted(sheet[key]));
    expect(
      wrong.filter((key) => !doubts[key] && !unused.some((find) => find.key === key)),
      text,
    ).toEqual([]);
    if (!wrong.length) expect(sources.void.text, text).toContain(`${sheet.void}`);
    whole += Number(!wrong.length);
  }
  // Doubts are no way out of reading it.
  expect(whole / tries).toBeGreaterThan(0.99);
});
