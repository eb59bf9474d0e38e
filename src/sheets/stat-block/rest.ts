import { range } from '../../common/lists.ts';
import { capitalised, listed } from '../../common/words.ts';
import type { Game } from '../../game/sheet.ts';
import { ARMORS } from '../../rules/l5r/sheet.ts';
import { UNBUILT_KNACKS } from '../../rules/seventh-sea/names.ts';
import { bonusesIn } from '../bonuses.ts';
import type { DraftEntry, Find, PrintedFigure } from '../draft.ts';
import { findsIn, suitFind } from '../finds.ts';
import { emphasesIn, labelOf, RING_KEYS, SKILL_KEYS, TRAIT_KEYS } from '../labels.ts';
import { WEIGHT } from './evidence.ts';
import type { ScoredLine } from './numbers.ts';
import { NO_ARMOR, STATED_BONUS } from './particulars.ts';
import { withoutSizes } from './perks.ts';
import type { Score } from './scores.ts';
import { labelAt, tokensOf } from './tokens.ts';
import { numberOf } from './wrapping.ts';

// The rest of a block: what it names and the readers did not take, and what it leaves unsaid.

const RANKED = [...TRAIT_KEYS, ...SKILL_KEYS].filter((key) => !RING_KEYS.includes(key));

/** Each of these that is named with no rank. In a list of skills that means one rank, and anywhere else it is a doubt. */
export function unranked(lines: readonly ScoredLine[], keys: readonly string[]): Score[] {
  const mentions = lines.flatMap((line) => {
    const { text, section, isProse } = line;
    const { tokens, offsets } = tokensOf(
      text.slice(0, /j|iai|first|parry|foot/i.test(text) ? undefined : 20),
    );
    return tokens.flatMap((_, at) => {
      const { key = '', spelling, end = 0 } = labelAt(tokens, at) ?? {};
      // A Trait's name also stands beside skills and in formulas.
      const isOwn = SKILL_KEYS.includes(key)
        ? tokens[at - 2] !== 'Lore'
        : !at && section === 'fields' && !isProse && tokens[end] !== 'of';
      const detail =
        section === 'skills' && !isProse
          ? /^(?:\([^()]*\))?(?=[,;.]|$)/.exec(text.slice(offsets[end] ?? text.length))
          : null;
      return keys.includes(key) && spelling !== 'far' && isOwn ? { key, line: numberOf(line), detail } : [];
    });
  });
  return keys.flatMap((wanted) => {
    const own = mentions.filter(({ key }) => key === wanted);
    const { key, line, detail } = own.find((each) => each.detail) ?? own[0] ?? {};
    if (!key) return [];
    const doubt = `${labelOf(key)} is ${detail ? 'listed with no rank, which was read as 1' : 'mentioned, but no rank that a duel can use was found beside it'}.`;
    const entries = [{ key, value: detail ? 1 : undefined, doubt }, ...emphasesIn(`${detail}`, key)];
    return entries.map((each) => ({ ...each, line, weight: WEIGHT.aside }));
  });
}

/** Every name and score that could bear on a duel, wherever it stands. */
export function findsOn(
  from: ScoredLine,
  game: Game,
  taken: readonly DraftEntry[],
  above?: ScoredLine,
): Find[] {
  const line = numberOf(from);
  const gives = (wanted: string): boolean => taken.some((each) => each.key === wanted && each.line === line);
  // A swordsman may be named as a school is, and a suit that was taken by its numbers has no name on the sheet.
  const names = gives('name') && !game.armors ? [] : findsIn(withoutSizes(from), game, from.isProse);
  const suit = gives('armor') && names.find(({ key }) => key === 'armor');
  const scores = from.scores.filter(
    ({ key, value, weight }) => RANKED.includes(key) && weight && range(1, 10).includes(Number(value)),
  );
  const emphases = from.isProse
    ? []
    : scores.flatMap(({ key }) => emphasesIn(from.text, key)).flatMap(({ value }) => value);
  // What a technique or an advantage does may be told below its name, or beside its rank alone.
  const isTaught = from.section === 'techniques' || /^rank \d/i.test(from.text);
  const learned = isTaught ? taken.map(({ key, value }) => `${key} ${value}`) : [];
  const bonuses = bonusesIn(from.text.replace(STATED_BONUS, ''), [above?.text, ...learned].join('; '));
  return [
    ...bonuses,
    ...emphases.map((name) => ({ key: 'emphases', value: [name], label: `${capitalised(name)} emphasis` })),
    ...names.filter((find) => find !== suit),
    ...scores.map(({ key, value, line }) => ({ key, value, line, label: `${labelOf(key)} ${value}` })),
  ].map((find) => ({ line, ...find }));
}

/** What a block leaves unsaid, and its figures may show. */
export function guessesFor(
  entries: readonly DraftEntry[],
  printed: readonly PrintedFigure[],
  text: string,
): Find[] {
  const lacks = (wanted: string): boolean =>
    !entries.some(({ key, value, line }) => key === wanted && value && line);
  // The dice that a roll has and does not keep are a skill's, or the Rank.
  const ranks = printed.flatMap(({ key, values: [{ rolled = 0, kept = 0 } = {}] }) =>
    ['rank', 'kenjutsu'].includes(key) && lacks(key) && range(1, 10).includes(rolled - kept)
      ? { key, value: rolled - kept, label: `${labelOf(key)} ${rolled - kept}` }
      : [],
  );
  const suits = Object.entries(ARMORS).flatMap(([suit, { bonus }]) => (bonus ? suitFind(suit) : []));
  return [...(lacks('armor') && !NO_ARMOR.test(text) ? suits : []), ...ranks];
}

export function unbuiltKnacks(text: string): string[] {
  const knacks = UNBUILT_KNACKS.filter((knack) =>
    new RegExp(`\\b${knack.replace('-', '.?')}(?: \\(\\w+\\))?:? \\d`, 'i').test(text),
  );
  return knacks.length ? [`These knacks are not built in: ${listed(knacks)}.`] : [];
}
