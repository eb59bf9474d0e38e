import { listed, slug } from '../../common/words.ts';
import type { Option, Prompt } from '../../game/prompt.ts';
import { itemNamed, type MenuItem, type Terminal } from '../terminal.ts';

const LONGEST_MENU = 8;

/** An option's id, or a menu of its own. */
type Entry = MenuItem<string | Menu>;

interface Menu {
  readonly question: string;
  readonly entries: readonly Entry[];
  /** Those that can be typed by name, and are not listed. */
  readonly unlisted?: readonly Entry[];
}

export function itemOf({ id, label, leadsTo, warning }: Option): MenuItem<string> {
  return { value: id, label, detail: warning ? `${leadsTo}. ${warning.toUpperCase()}` : leadsTo };
}

export async function pickOne(
  terminal: Terminal,
  prompt: Prompt & { shape: 'one' },
  footer: string,
): Promise<string> {
  let menu = menuOf(prompt.text, prompt.options);
  for (let isFirst = true; ; isFirst = false) {
    const { question, entries, unlisted = [] } = menu;
    if (!isFirst) terminal.question(question);
    terminal.list(entries);
    if (isFirst) terminal.hint(footer);
    const usual =
      Math.max(
        0,
        entries.findIndex(({ value }) => value === prompt.usual),
      ) + 1;
    const named = (line: string): string | Menu =>
      prompt.options.find(({ keeps, label }) => keeps && facesIn(label) === facesIn(line))?.id ??
      unlisted.find(({ label }) => slug(label) === slug(line))?.value ??
      itemNamed(entries, line);
    const picked = await terminal.until(named, `${usual}`);
    if (typeof picked === 'string') return picked;
    menu = picked;
  }
}

/** Dice to keep may be typed in any order. */
function facesIn(text: string): string {
  return `${text
    .toLowerCase()
    .replace(/^\s*keep/, '')
    .match(/\S+/g)
    ?.sort()}`;
}

function menuOf(question: string, options: readonly Option[]): Menu {
  // Where the choices are amounts, each has its own number, and none comes last.
  const none = options.filter(({ id }) => id === '0');
  const usual = [...options.filter((each) => !none.includes(each)), ...none].filter(({ isRare }) => !isRare);
  // Ways to keep dice or spend opportunities come best first, and can be very many.
  const late = usual.filter(({ keeps, spends }, at) => (keeps ?? spends) && at >= LONGEST_MENU - 2);
  const rare = [...late.map(itemOf), ...rareEntries(options)];
  const entries = withRaisesFolded(usual.filter((each) => !late.includes(each)));
  const zero = none.map(({ id }) => ({ label: id, value: id }));
  if (!rare.length) return { question, entries, unlisted: zero };
  const more = { label: 'More choices…', value: { question: 'Which?', entries: rare } };
  return { question, entries: [...entries, more], unlisted: [...zero, ...rare, ...byFirstWord(options)] };
}

/** So that `riposte` leads to each way to make one. */
function byFirstWord(options: readonly Option[]): Entry[] {
  const rare = options.filter(({ isRare, declares }) => isRare && !declares);
  const wordOf = ({ label }: Option): string => slug(label).split('-')[0] ?? '';
  const usual = options.filter(({ isRare }) => !isRare).map(wordOf);
  return [...new Set(rare.map(wordOf))]
    .filter((word) => !usual.includes(word))
    .map((label) => ({
      label,
      value: { question: 'Which?', entries: rare.filter((each) => wordOf(each) === label).map(itemOf) },
    }));
}

/** A long list shows only the first Raise, until more are asked for. */
function withRaisesFolded(options: readonly Option[]): Entry[] {
  const isFolded = ({ declares, invokes }: Option): boolean =>
    options.length > LONGEST_MENU && (declares?.raises ?? 0) > (invokes || declares?.tactics ? 0 : 1);
  const shown = options.filter((option) => !isFolded(option));
  if (shown.length === options.length) return shown.map(itemOf);
  // Listed from the first Raise, so that where there is no Void to spend, an item's number is its Raises.
  const entries = options.filter(({ declares }) => declares?.raises).map(itemOf);
  const more: Entry = { label: 'More Raises…', value: { question: 'How many Raises?', entries } };
  return shown
    .map((each): Entry => itemOf(each))
    .toSpliced(shown.findLastIndex(({ declares }) => declares) + 1, 0, more);
}

/** Each set of rare tactics leads to its own ways to roll. */
function rareEntries(options: readonly Option[]): Entry[] {
  const usual = new Set(options.flatMap(({ isRare, declares }) => (isRare ? [] : (declares?.tactics ?? []))));
  const nameOf = ({ declares }: Option): string =>
    listed([...new Set(declares?.tactics)].filter((each) => !usual.has(each)));
  const rare = options.filter(({ isRare }) => isRare);
  const groups = [...new Set(rare.map(nameOf))].filter(Boolean).map((label): Entry => {
    const ways = rare.filter((each) => nameOf(each) === label);
    const [only, more] = ways;
    return only && !more
      ? { ...itemOf(only), label }
      : { label, value: { question: `${label}: how?`, entries: withRaisesFolded(ways) } };
  });
  return [...groups, ...rare.filter((each) => !nameOf(each)).map(itemOf)];
}
