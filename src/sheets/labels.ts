import { distance } from 'fastest-levenshtein';
import { capitalised, slug } from '../common/words.ts';
import { sortedLetters } from '../game/effects/catalogue.ts';
import type { Stat } from '../game/sheet.ts';
import { GAMES } from '../rules/index.ts';
import { l5rGame, RINGS } from '../rules/l5r/sheet.ts';

/** The fifth edition has a reader of its own. */
const STATS: readonly Stat[] = GAMES.flatMap((game) => (game.hasSymbolDice ? [] : game.stats));

export const RING_KEYS: readonly string[] = Object.keys(RINGS);
export const TRAIT_KEYS: readonly string[] = [
  ...RING_KEYS,
  ...STATS.filter(({ kind }) => kind === 'trait').map(({ key }) => key),
];
export const SKILL_KEYS: readonly string[] = STATS.filter(({ kind }) => kind === 'skill').map(
  ({ key }) => key,
);
export const NUMBER_KEYS: readonly string[] = [
  ...RING_KEYS,
  ...STATS.map(({ key }) => key),
  'school-rank',
  'insight',
  'void-points-spent',
  'reduction',
  'renown',
];
/** Ranks that a sheet gives only if it has them. */
export const SIDE_RANKS: readonly Stat[] = GAMES.flatMap((game) => game.sideRanks ?? []);
/** Those of L5R. */
export const SIDE_KEYS: readonly string[] = (l5rGame.sideRanks ?? []).map(({ key }) => key);
const BONUS_ROLLS: readonly string[] = ['assess', 'focus', 'strike', 'attack', 'damage'];

/** What else people call each key of a sheet. */
const ALIASES: Readonly<Record<string, string>> = {
  name: 'character, character name, full name, duelist, duellist, samurai',
  rules: 'ruleset, game, system, edition',
  clan: '',
  school: 'schools, school name, swordsman school',
  armor: 'armour, armor bonus, armour bonus, armor tn bonus, armor type, armour type',
  katana: 'katana dr',
  weapons: 'weapon',
  bonuses: 'bonus',
  emphases: 'emphasis, iaijutsu emphases, iaijutsu emphasis, kenjutsu emphases, kenjutsu emphasis',
  kind: '',
  renown: '',
  stamina: 'sta, stam',
  willpower: 'wil, will, wp, wpr',
  strength: 'str',
  perception: 'per, perc, prc',
  agility: 'agi, agil, agl',
  intelligence: 'int, intel',
  reflexes: 'ref, refl, reflex, rfx',
  awareness: 'awa, aware, awr',
  iaijutsu: 'iai, iaido, iai skill, iaijutsu skill, iaijutsu rank',
  kenjutsu: 'ken',
  rank: 'insight rank, ir',
  insight: 'insight points, total insight, insight total',
  reduction: 'damage reduction, armor reduction, armour reduction',
  'void-points':
    'void point, void pts, current void points, vp, void points left, void points remaining, current void',
  'void-points-spent': 'void point spent, void spent, void points used',
  wounds: 'wounds taken, current wounds, wounds suffered, wounds so far, damage taken',
  brawn: 'brn',
  finesse: 'fin',
  wits: 'wit',
  resolve: 'res',
  panache: 'pan',
  mastery: 'mastery level',
  'drama-dice': 'drama, drama die',
};

/** Words that belong on sheets, though they are a letter or two from one of our keys. */
const OTHER_WORDS = words(`kyujutsu kyujitsu master masters masteries party attacks attacker attach wound
  wounded woods ranks rang rink rule rune runes roles claw clans names named king kinds with wins waters waiter
  fires fine firm resolved resolute revolve revolver brawl brain brown reflect reflects ability agile strengths
  stretch intelligent perceptive reception deception seduction education emphatic katanas armory armoury armors
  armored armoured weaponry scroll football`);

export function words(text: string): string[] {
  return text.trim().split(/\s+/);
}

/** A label with case, accents, spaces and punctuation taken out: `First_Strike` is `firststrike`. */
export function squashed(label: string): string {
  // Most are one plain word, and a stat block asks about each of its words.
  return /^[a-z]{0,100}$/i.test(label) ? label.toLowerCase() : slug(label.slice(0, 100)).replaceAll('-', '');
}

function spellings(key: string): string[] {
  const suffix = RING_KEYS.includes(key) || key === 'void' ? ['ring'] : [];
  if (SKILL_KEYS.includes(key)) suffix.push('skill', 'rank', 'knack');
  return [key, ...suffix.map((word) => key + word), ...(ALIASES[key]?.split(', ') ?? [])].filter(Boolean);
}

const PLAIN_KEYS = [...new Set([...NUMBER_KEYS, ...Object.keys(ALIASES)])];
const KEYS: ReadonlyMap<string, string> = new Map([
  ...PLAIN_KEYS.flatMap((key) => spellings(key).map((label): [string, string] => [squashed(label), key])),
  ...[...BONUS_ROLLS, 'assessment'].flatMap((roll) =>
    [`${roll}bonus`, `bonus${roll}`, `bonuses${roll}`].map((label): [string, string] => [
      label,
      `bonuses.${roll === 'assessment' ? 'assess' : roll}`,
    ]),
  ),
]);

/** The sheet's key for a label as someone wrote it. */
export function keyOf(label: string): string | undefined {
  return KEYS.get(squashed(label));
}

const TARGETS = [...PLAIN_KEYS.map(squashed), 'armour'].filter(
  (word) => word.length > 3 && word !== 'insight',
);

function isSlipFor(word: string, target: string): boolean {
  if (Math.abs(word.length - target.length) > 2) return false;
  const edits = distance(word, target);
  const long = target.length >= 7;
  if (word[0] !== target[0]) return edits === 1 && long;
  return edits === 1 || (edits === 2 && (long || sortedLetters(word) === sortedLetters(target)));
}

/** The key that an unknown label is probably a slip of the pen for. */
export function nearKey(label: string): string | undefined {
  const word = squashed(label);
  if (word.length < 4 || OTHER_WORDS.includes(word) || /\d/.test(word)) return undefined;
  const target = TARGETS.find((candidate) => isSlipFor(word, candidate));
  return target && KEYS.get(target);
}

export function labelOf(key: string): string {
  return (
    [...STATS, ...SIDE_RANKS].find((stat) => stat.key === key)?.label ??
    capitalised(key.replace(/[-.]/g, ' '))
  );
}

const EMPHASES = [
  { name: 'assessment', of: 'iaijutsu', pattern: /\bass?ess?(?:ment)?\b/i },
  { name: 'focus', of: 'iaijutsu', pattern: /\bfocus\b/i },
  { name: 'katana', of: 'kenjutsu', pattern: /\bkatanas?\b/i },
];

/** The emphases that a duel reads, in what is said of one skill or of any. */
export function emphasesIn(text: string, skill?: string): { key: string; value: string[] }[] {
  const value = EMPHASES.flatMap(({ name, of, pattern }) =>
    (skill ?? of) === of && pattern.test(text) ? name : [],
  );
  return value.length ? [{ key: 'emphases', value }] : [];
}
