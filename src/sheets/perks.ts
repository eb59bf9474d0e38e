import { capitalised, listed, quoted } from '../common/words.ts';
import { entryNamed, type CatalogueEntry as Known, nameMeant } from '../game/effects/catalogue.ts';
import type { Game } from '../game/sheet.ts';
import { l5rGame } from '../rules/l5r/sheet.ts';
import { isRecord } from './documents.ts';
import { asText, type DraftEntry, isBlank, numeric } from './draft.ts';
import { CATALOGUE, entryListed, type Mention, mentionsIn } from './known.ts';
import { clanOf } from './programs/origins.ts';

// Advantages, disadvantages, kata and special blades, in the forms that people list them.

const PERKS = CATALOGUE.filter(({ kind }) => kind.endsWith('advantage'));
const COST_OF_A_RANK: Readonly<Record<string, number>> = { Luck: 3, Unlucky: 2 };
const COST = /[([]?[-+]?(\d+)[- ]?(?:points?|pts?|xp|cp)\b\.?[)\]]?/i;
const IN_BRACKETS = /[([][-+]?(\d+)[)\]]/;
const RANK = /(?:(?:\brank|\blevel|\bx) ?|\b(?=\d ranks?\b))(\d)\b|\b(I{1,3})$/i;
const USES =
  /[([,]? ?(?:(\d)(?: ?(?:\/|of) ?\d)? (?:uses? )?(?:left|remaining)|(\d) (?:uses? )?(?:used|spent))\b[)\]]?/i;
/** After a name of one word, another would make a longer name, unless it starts a sentence. */
const NAME_ENDS =
  /^(?!-\p{L})\s*(?:$|[^\p{L}\s]|(?:[Rr]ank|RANK|[Ll]evel|and|x\d|I+)\b|\p{Lu}\p{Ll}* \p{Ll})|^\t/u;
const CLAN_BLADES: Readonly<Record<string, string>> = {
  crane: 'Kakita Blade',
  crab: 'Kaiu Blade',
  lion: 'Akodo Blade',
  scorpion: 'Shosuro Blade',
};

export function isNone(value: unknown): boolean {
  return value === false || /^(?:none(?: \(.*\))?|no|n\/a|\[\]|\{\})\.?$/i.test(asText(value).trim());
}

export function named(name: string, detail: unknown): string[] {
  if (isNone(detail) || numeric(detail) === 0) return [];
  if (typeof numeric(detail) === 'number') return [`${name} ${numeric(detail)}`];
  if (isRecord(detail)) return named(name, detail.rank ?? detail.level ?? true);
  return [
    detail === true || isBlank(detail) || /^(?:yes|y|x|true)$/i.test(`${detail}`)
      ? name
      : `${name} (${asText(detail)})`,
  ];
}

/** From a list, a mapping, or a line with commas. */
export function namesIn(value: unknown): string[] {
  if (Array.isArray(value))
    return value
      .slice(0, 100)
      .flatMap((item) => (typeof item === 'string' ? item.trim().slice(0, 80) || [] : namesIn(item)));
  if (isRecord(value) && typeof value.name === 'string') return named(value.name, value);
  if (isRecord(value))
    return Object.entries(value).flatMap(([name, detail]) =>
      named(name, detail).map((each) => each.slice(0, 80)),
    );
  const parts = asText(value ?? '')
    .slice(0, 4000)
    .split(/[,;\n](?![^([]*[)\]])/);
  return parts
    .map((part) => part.trim().replace(/\.$/, '').slice(0, 80))
    .filter((part) => /\p{L}/u.test(part) && !isNone(part));
}

/** An item of a list. Where `list` is not known, only what the catalogue has is taken. */
export interface ListItem {
  readonly written: string;
  readonly line?: number;
  readonly list?: string;
}

/** The names that an item opens with, or else one that it has in brackets, each with what is said of it. */
export function perksOf(written: string, game: Game): (Mention & { readonly said: string })[] {
  const all = mentionsIn(written, game).filter(({ kind }) => kind !== 'school' && kind !== 'technique');
  const own: Mention[] = [];
  for (const [at, mention] of all.entries()) {
    const before = written
      .slice(own.at(-1)?.end, mention.start)
      .replace(/[([][^()[\]]*[)\]]/g, '')
      .replace(COST, '');
    const after = written.slice(mention.end, all[at + 1]?.start);
    const opens = !/\p{L}|[([]/u.test(before.replace(/\b(?:the|and|rank|x\d|i+|[a-z])\b|\d+p/gi, ''));
    const isAside = !own.length && /[([]$/.test(before) && /^[\s\d]*[)\]]/.test(after);
    if (isAside || (opens && (mention.name.includes(' ') || NAME_ENDS.test(after)))) own.push(mention);
  }
  return own.map((mention, at) => ({
    ...mention,
    said: written
      .slice(at || /\p{L}/u.test(written.slice(0, mention.start)) ? mention.start : 0, own[at + 1]?.start)
      .trim(),
  }));
}

function levelOf(
  { name, levels = 1 }: Known,
  written: string,
  hasCosts: boolean,
  areAllCosts: boolean,
): { level: number; doubt?: string } {
  const each = COST_OF_A_RANK[name] ?? 1;
  const [, rank, roman] = RANK.exec(written) ?? [];
  const [cost, inBrackets, bare] = [COST, IN_BRACKETS, /(?<![\d([+-]|^)\b(\d+)\b(?! ?(?:p|xp|cp|k|\/))/].map(
    (pattern) => Number(pattern.exec(written)?.[1]) || undefined,
  );
  const fromCost = (paid: number): number => Math.min(levels, Math.ceil(paid / each));
  if (rank || roman) return { level: Number(rank) || (roman?.length ?? 1) };
  if (bare)
    return { level: hasCosts && (bare > levels || areAllCosts) && bare % each === 0 ? fromCost(bare) : bare };
  const paid = cost ?? inBrackets ?? (Number(/(?:^-?| [-+])(\d+)(?: |$)/.exec(written)?.[1]) || 1);
  if (cost || paid > levels || each === 1) return { level: fromCost(paid) };
  if (paid % each || !hasCosts) return { level: paid };
  const level = fromCost(paid);
  const doubt = `${quoted(written)} was read as ${name} ${level}, for ${paid} points. Write ${name} ${paid} if that is its rank.`;
  return areAllCosts ? { level } : { level, doubt };
}

/** One that is not understood, without its cost and description. */
function shortened(written: string): string {
  const short = written
    .replace(/^[-+]?\d+\.? /, '')
    .replace(COST, '')
    .replace(IN_BRACKETS, '')
    .replace(/\s\d+\s.*| :.*/, '')
    .replace(/(?:: ?| [–-] ?|—|\t)(?=\S*(?: \S+){4}).*|\((?=[^\s)]*(?: [^\s)]+){4}).*|[\s:,–—-]+$/g, '');
  return short.trim().split(/\s+/).slice(0, 8).join(' ').slice(0, 80);
}

/** Known ones by their own names and ranks. With `hasCosts` a number alone in brackets is what was paid. */
export function perkEntries(items: readonly ListItem[], game: Game, hasCosts: boolean): DraftEntry[] {
  const read = items
    .filter(({ written }) => !/bought off/i.test(written))
    .flatMap((item) => {
      const perks = perksOf(item.written, game).filter(({ kind }) => kind !== 'kata');
      const isOpen = item.list && game === l5rGame && !perks.some(({ entry }) => entry);
      const detailed = isOpen ? entryListed(shortened(item.written)) : undefined;
      if (detailed?.kind.endsWith('advantage'))
        return { ...item, entry: detailed, kind: `${detailed.kind}s` };
      if (!perks.length)
        return { ...item, entry: undefined, kind: item.list === 'disadvantages' ? item.list : 'advantages' };
      return perks.map(({ said, entry, kind }) => ({ ...item, written: said, entry, kind }));
    });
  const areAllCosts = read.some(
    ({ entry, written }) => entry && !entry.levels && /\d/.test(written.replace(COST, '').replace(RANK, '')),
  );
  return read.flatMap(({ written, line, list, entry, kind: key }): DraftEntry[] => {
    if (!entry) {
      const short = list ? shortened(written) : '';
      const mayBeSlip = game === l5rGame && /\p{L}{5}|\p{L} \p{L}/u.test(short) && !mentionsIn(short).length;
      const meant = mayBeSlip ? nameMeant(short, PERKS) : undefined;
      const doubt = meant && `${quoted(short)} was read as ${meant}.`;
      return /^[^(]*\p{L}/u.test(short)
        ? [{ key, value: [meant ? [meant, ...(short.match(/\d/) ?? [])].join(' ') : short], line, doubt }]
        : [];
    }
    if (!entry.levels) return [{ key, value: [entry.name], line }];
    const [uses = '', left, spent] = USES.exec(written) ?? [];
    const { level, doubt } = levelOf(entry, written.replace(uses, ''), hasCosts, areAllCosts);
    const own = { key, value: [`${entry.name} ${level}`], line, doubt };
    const usesLeft = { [entry.name]: Number(left ?? Math.max(0, level - Number(spent))) };
    return uses ? [own, { key: 'uses-left', value: usesLeft, line }] : [own];
  });
}

/** A sheet's list stays as it was written, but for a rank that it gives by its cost or with its uses. */
export function withRanks(list: string, names: readonly string[]): DraftEntry[] {
  return names.flatMap((written) =>
    [COST, IN_BRACKETS, USES].some((pattern) => pattern.test(written)) &&
    entryListed(shortened(written))?.levels
      ? perkEntries([{ written, list }], l5rGame, false)
      : { key: list, value: [written] },
  );
}

/** One kata runs at a time. Of several that are not marked, it is the first that bears on a duel. */
export function kataEntries(written: readonly string[]): DraftEntry[] {
  const running = written.filter((each) => /\((?:active|running|current)\)/i.test(each));
  const all = running.length ? running : written;
  const [known, ...others] = new Set(
    all.flatMap((each) => mentionsIn(each).flatMap(({ kind, name }) => (kind === 'kata' ? name : []))),
  );
  const value = known ?? all[0]?.replace(/^\d+\.? |\s?(?:[([:—]| [–-] ).*/g, '').slice(0, 80);
  const doubt = others.length
    ? `${value} was taken to be the kata that is running, and not ${listed(others, 'or')}.`
    : undefined;
  return value ? [{ key: 'kata', value, doubt }] : [];
}

/** The special blade that some text names, and its own dice. */
export function bladeIn(text: string): { name: string; dice: unknown } | undefined {
  const [, maker] =
    /\b(\p{L}+(?: steel)?) (?:blade|katana)\b/iu.exec(
      text.replace(/\b(?:the|a|fine) (?:blade|katana)/gi, ''),
    ) ?? [];
  const entry = maker ? entryNamed(CATALOGUE, `${maker} Blade`) : undefined;
  const dice = entry?.effects.find(({ stat }) => stat === 'katana')?.set;
  return entry && dice ? { name: entry.name, dice } : undefined;
}

/** A special blade is an advantage, wherever it is written. A Sacred Weapon that names none is its clan's. */
export function withBlade(entries: readonly DraftEntry[]): DraftEntry[] {
  const texts = (...keys: string[]): string[] =>
    entries.flatMap(({ key, value }) => (keys.includes(key) ? [value].flat().map(asText) : []));
  const isSacred = (text: unknown): boolean => /^sacred weapon\W*(?:katana\W*)?\d*$/i.test(asText(text));
  const isNamed = texts('advantages').some(bladeIn);
  const carried = texts('katana', 'weapons')
    .flatMap((text) => text.split(/[,;]/))
    .map(bladeIn)
    .find(Boolean)?.name;
  const [first, family = ''] = ['clan', 'name'].map((key) => texts(key)[0]?.toLowerCase().split(/\W/)[0]);
  const clan = first ?? clanOf(family) ?? '';
  const ofClan =
    texts('advantages').some(isSacred) && Object.hasOwn(CLAN_BLADES, clan) ? CLAN_BLADES[clan] : undefined;
  const blade = isNamed ? undefined : (carried ?? ofClan);
  if (!blade && !carried) return [...entries];
  const rest = entries.flatMap((entry): DraftEntry[] => {
    if (!['katana', 'weapons', 'advantages'].includes(entry.key)) return [entry];
    const all =
      typeof entry.value === 'string' && entry.key === 'weapons'
        ? entry.value.split(/[,;]/)
        : [entry.value].flat();
    const left = all.filter((each) =>
      entry.key === 'advantages' ? !isSacred(each) : !bladeIn(asText(each)),
    );
    return left.length === all.length ? [entry] : left.length ? [{ ...entry, value: left }] : [];
  });
  const doubt = carried
    ? undefined
    : `The Sacred Weapon was taken to be the ${capitalised(clan)} Clan's ${blade}.`;
  return blade ? [...rest, { key: 'advantages', value: [blade], doubt }] : rest;
}
