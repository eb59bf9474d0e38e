import type { Game } from '../../game/sheet.ts';
import { OTHER_WEAPONS } from '../../rules/l5r/names.ts';
import type { DraftEntry } from '../draft.ts';
import { isPlainWords, suitsIn } from '../known.ts';
import { kataEntries, type ListItem, namesIn, perkEntries, perksOf } from '../perks.ts';
import { WEIGHT } from './evidence.ts';
import type { ScoredLine } from './numbers.ts';
import { LISTS } from './sections.ts';
import { numberOf } from './wrapping.ts';

/** What follows a list with no heading of its own: `Katana 3k2`, `Init 6k4`, `Armor TN 25`. */
const OTHER_FIGURE = /^\p{L}+(?: \([^()]*\))?:?\s\d+k\d|^[\p{L} ]*(?:tn|wounds|status)\b:?\s\d/iu;
const SIZE = new RegExp(
  String.raw`\b(?:large|small)\b(?! (?:dis)?adv)(?<=\b(?:keywords?|katana|${OTHER_WEAPONS.join('|')})\b.{5,65})`,
  'gi',
);

const BOX_FIRST = /(?<=[\p{L}\d)])\s(?=[☒☐]\s?\p{Lu})/gu;
/** A box after Luck is one of its uses. */
const UNTICKED = /^\W*☐|^(?!luck)[^☒]*☐$/i;

/** A weapon is Large or Small too. */
export function withoutSizes({ text, rest, section }: ScoredLine): string {
  return LISTS.includes(section) && rest !== text ? text : text.replace(SIZE, '');
}

/** Below a heading, a line that goes on in small letters is one item with what is said of it. */
function itemsOn(from: ScoredLine, list: string | undefined): ListItem[] {
  const { rest, text } = from;
  const parts = namesIn(
    rest.replace(/\t(?=\p{Lu}\S*(?: \S+){0,3}(?:\t|$))| [/•·] /gu, ',').replace(BOX_FIRST, ','),
  );
  const isOne = rest === text && (parts.some((part) => !/^[\p{Lu}☒☐]/u.test(part)) || /\t\d/.test(rest));
  return (isOne ? [rest.slice(0, 200)] : parts.slice(0, 40)).map((written) => ({
    written,
    list,
    line: numberOf(from, text.indexOf(written)),
  }));
}

/** A sentence on a line of its own describes the entry above it. */
function isDescription({ isProse, text, rest }: ScoredLine, written: string): boolean {
  return rest === text && (isProse || /^[\p{Ll}+]/u.test(text)) && /^[^:(–—-]{40}|^[^:]*\.$/.test(written);
}

/** Without a heading, a paragraph is a list if half of it is known. Elsewhere only what the catalogue has is taken. */
function unheaded(lines: readonly ScoredLine[], game: Game): ListItem[] {
  const items = lines.flatMap((from) => {
    const text = withoutSizes(from);
    return itemsOn(text === from.text ? from : { ...from, text, rest: text }, undefined).map((item) => {
      const perks = perksOf(item.written, game).filter(
        (perk) => !from.isProse || !isPlainWords(perk, item.written),
      );
      return { item, from, kind: perks[0]?.kind };
    });
  });
  const isLoose = (from: ScoredLine): boolean => !from.scores.length && !OTHER_FIGURE.test(from.text);
  const loose = items.filter(({ from }) => isLoose(from));
  const kinds = loose.flatMap(({ kind }) => (kind && kind !== 'kata' ? kind : []));
  const isList = 2 * kinds.length >= loose.length + Number(!lines[0]?.paragraph);
  let near = kinds[0];
  return items.flatMap(({ item, from, kind }) => {
    if (kind === 'kata') return { ...item, list: kind };
    const isEntry =
      isList &&
      isLoose(from) &&
      (kind || (loose.length === items.length && !isDescription(from, item.written)));
    near = kind ?? near;
    return isEntry ? { ...item, list: near } : kind ? item : [];
  });
}

/** The advantages, disadvantages and kata. */
export function perksIn(lines: readonly ScoredLine[], game: Game): DraftEntry[] {
  const isHeaded = ({ section, isInList, rest, text, scores }: ScoredLine): boolean =>
    LISTS.includes(section) &&
    isInList &&
    (rest !== text ||
      !(
        scores.some(({ weight }) => weight > WEIGHT.aside) ||
        OTHER_FIGURE.test(text) ||
        (suitsIn(text).length > 0 && !perksOf(text, game).length) ||
        text.search(SIZE) >= 0
      ));
  const paragraphs = new Map<number, ScoredLine[]>();
  for (const line of lines)
    if (!isHeaded(line) && !['story', 'equipment', 'companions'].includes(line.section))
      paragraphs.get(line.paragraph)?.push(line) ?? paragraphs.set(line.paragraph, [line]);
  const items = [
    ...lines
      .filter(isHeaded)
      .flatMap((line) =>
        itemsOn(line, line.section).filter(
          ({ written }) => perksOf(written, game).length || !isDescription(line, written),
        ),
      ),
    ...[...paragraphs.values()].flatMap((own) => unheaded(own, game)),
  ]
    .filter(({ written }) => !UNTICKED.test(written))
    .map((item) => ({ ...item, written: item.written.replace(/[☒☐]/g, '').trim() }))
    .slice(0, 100);
  const isKata = ({ list, written }: ListItem): boolean =>
    list === 'kata' && !perksOf(written, game)[0]?.kind.endsWith('advantages');
  const kata = items.filter(isKata);
  const [, again] = lines
    .filter(({ section, text }) => section === 'advantages' && /^adv/i.test(text))
    .map((line) => numberOf(line));
  const doubt = `A second list of advantages starts on line ${again}. It may be another's.`;
  return [
    ...perkEntries(
      items.filter((item) => !isKata(item)),
      game,
      true,
    ).map((entry) => (Number(entry.line) >= Number(again) ? { doubt, ...entry } : entry)),
    ...kataEntries(kata.map(({ written }) => written)).map((entry) => ({ ...entry, line: kata[0]?.line })),
  ];
}
