import { nameMeant } from '../../game/effects/catalogue.ts';
import { keyIn } from './tokens.ts';
import { rejoined, type SourceLine } from './wrapping.ts';

const LONGEST_LINE = 3000;
const BLOCK_TAGS = /<\/?(?:br|p|div|tr|li|h\d)\b[^<>]{0,200}>|\[\/tr\]|\[\*\]|[\u2028\u2029]/gi;
/** Players strike out a number when they buy a better one. */
const STRUCK_OUT = /~~[^~]{1,200}~~ ?|<(s|del|strike)>[^<]{0,200}<\/\1> ?|\[s\][^[]{0,200}\[\/s\] ?/gi;
const BOX = /\[ ?[x✓✔✗✘_-]? ?\]|\( \)|(?<=[:)] ?)\(x\)|[☑☒]|\b[xo]\b(?<=points:[xo\s]{2,20})/gi;
const CELL_TAGS = /<\/t[dh]>|\[\/t[dh]\]/gi;
const TAG_NAMES =
  'b|i|u|s|em|big|small|strong|span|font|a|ul|ol|list|table|tbody|thead|tr|td|th|size|colou?r|cent(?:er|re)|code|pre|quote|spoiler|url|h\\d';
const TAGS = new RegExp(
  `<\\/?(?:${TAG_NAMES})\\b[^<>]{0,200}>|\\[\\/?(?:${TAG_NAMES})(?:=[^\\][]{0,200})?\\]`,
  'gi',
);
/** Where a page's line breaks were lost in copying. */
const GLUED = /(?<=\p{Ll}{2}\.)(?=\p{Lu}\p{L})|(?<=\p{Lu}{4})(?=\p{Lu}\p{Ll}{3})/gu;
/** Where one paragraph runs several lists together. */
const NEXT_LIST =
  /(?<!(?:school|other|and|of|&|\/) ?)(?<=[\s.;])(?=(?:(?:dis)?advantages(?: ?\/ ?disadvantages)?|(?:dis)?advs?|flaws|katas?|skills|techniques|equipment|spells|honou?r|mount|steed|horse|pet):)/i;

const MISSPELT = ['advantages', 'disadvantages', 'school'].map((name) => ({ name }));

const NUMBER_WORDS = [
  'one two three four five six seven eight nine ten',
  'first second third fourth fifth sixth seventh eighth ninth tenth',
  'i ii iii iv v vi vii viii ix x',
].map((list) => list.split(' '));
const RANK_IN_WORDS = new RegExp(
  `\\b(rank:?\\s)(${NUMBER_WORDS[0]?.join('|')}|i{1,3}|iv|vi{0,3})\\b(?!')|\\b(${NUMBER_WORDS[1]?.join('|')}|\\d(?:st|nd|rd|th)) rank\\b`,
  'giu',
);

/** A line without its Markdown or wiki marks. Every kind of gap between columns becomes a tab. */
function unmarked(line: string): string {
  return line
    .replace(/!\[[^[\]]*\]\([^()]*\)/g, '')
    .replace(/\[\[(?:[^[\]|]*\|)?([^[\]|]*)\]\]|\[([^[\]]*)\]\(http[^()]*\)/g, '$1$2')
    .replace(/^\s*(?:```.*|\{\{.*|\}\}|\{\|.*|h\d\. )/, '')
    .replace(/(?<=[\p{L}\d)])(?: ?\*| \* )(?=\d)(?!\d+ \p{Lu}|\d$)/gu, ' × ')
    .replace(/[*`†‡\u200b\u00ad]|'{2,}|={2,}|~~|(?<![\p{L}\d])_+|_+(?![\p{L}\d])/gu, '')
    .replace(/\s?\.{3,}\s?/g, ' ')
    .replace(/[\s|│]+/g, (gap) => (gap === ' ' ? gap : '\t'))
    .replace(/(?<=honou?r:?\s\d),(?=\d\b)/i, '.')
    .replace(/^(?:[\s#>•·~]|[-+]+ |-+(?=[A-Z]))+/, '')
    .replace(/^([\p{L} ]+)[,;](?=\S)([^,;]+)[,;]*$/u, '$1: $2')
    .trim();
}

/** `Reflexes/Awareness: 4/3`, or `Air: 4/3 (Ref/Awa)` */
function unslashed(line: string): string {
  return line
    .replace(/\b(?:air|earth|fire|water):?\s(\d ?\/ ?\d) \((\p{L}+ ?\/ ?\p{L}+)\)/giu, '$2: $1')
    .replace(
      /(?<![\p{L}/])(\p{L}{2,12}(?: ?\/ ?\p{L}{2,12}){1,8}):?\s(\d[\d.]{0,3}(?: ?\/ ?\d[\d.]{0,3}){1,8})/gu,
      (whole, labels: string, values: string) => {
        const [left, right] = [labels, values].map((each) => each.split(/ ?\/ ?/)) as [string[], string[]];
        return left.length === right.length && left.every((label) => keyIn(label) || /^status$/i.test(label))
          ? left.map((label, at) => `${label} ${right[at]}`).join('\t')
          : whole;
      },
    );
}

/** `Advantges:`, and `Currently: 14 wounds, 2 VP left` */
function inUsualWords(line: string): string {
  const mended = line.replace(
    /^(?!schools?\b)[ads]\p{L}{5,13}(?=:|$)/iu,
    (word) => nameMeant(word, MISSPELT) ?? word,
  );
  return /^(?:current|took|has taken|(?:status|condition):|wounds:.*flesh)|\d void(?: points?)? left/i.test(
    line,
  )
    ? line.replace(
        /(\d+) (?:(wounds|flesh|dramatic)(?: wounds?)?|vp|void(?: points?)?)\b/gi,
        (_, amount, kind) =>
          `\t${kind ? `${kind} wounds`.replace(/^wounds wounds/i, 'wounds taken') : 'void points'} ${amount}`,
      )
    : mended;
}

/** `Rank Three`, `Rank III`, `R3` and `third rank` */
function rankInDigits(line: string): string {
  return line
    .replace(/(?<=\p{L},? )I?R(?=\d\b)/u, 'Rank ')
    .replace(RANK_IN_WORDS, (_, label = 'Rank ', after?: string, before?: string) => {
      const word = (after ?? before ?? '').toLowerCase();
      return (
        label + (Number.parseInt(word, 10) || 1 + Math.max(...NUMBER_WORDS.map((list) => list.indexOf(word))))
      );
    });
}

/** The text as plain lines in which each label stands beside its value. A rule or an empty line is ''. */
export function plainLines(written: readonly string[]): SourceLine[] {
  const lines = written.flatMap((line, index) =>
    line
      .normalize('NFKC')
      .replace(STRUCK_OUT, '')
      .replace(BOX, (box) => (/[x✓✔✗✘☑☒]/i.test(box) ? '☒' : '☐'))
      .replace(BLOCK_TAGS, '\n')
      .replace(CELL_TAGS, '\t')
      .replace(TAGS, '')
      .replace(GLUED, '\n')
      .replaceAll('&nbsp;', ' ')
      .split('\n')
      .filter((part) => !(part.includes('|') && /^[\s|:+-]*$/.test(part)))
      .map((part) =>
        /[\p{L}\d☒☐]/u.test(part)
          ? rankInDigits(inUsualWords(unslashed(unmarked(part.slice(0, LONGEST_LINE)))))
          : '',
      )
      .flatMap((part) => part.split(NEXT_LIST))
      .map((text): SourceLine => ({ text: text.trim(), starts: [{ at: 0, number: index + 1 }] })),
  );
  return withoutOtherColumns(rejoined(lines, LONGEST_LINE));
}

/** Below a header that has Trait or a cost before Rank, the first of two numbers in a row is no rank. */
function withoutOtherColumns(lines: readonly SourceLine[]): SourceLine[] {
  let others = 0;
  return lines.map((line) => {
    const [, before] = /^(?:skill|name)(\D*?)\b(?:rank|level)\b\D*$/i.exec(line.text) ?? [];
    if (before !== undefined) others = before.match(/\b(?:trait|xp|cost|points|pts)\b/gi)?.length ?? 0;
    const text = others
      ? line.text.replace(new RegExp(`^(\\D+\\s)(?:\\d+\\s){1,${others}}(?=\\d+(?:\\s|$))`), '$1')
      : line.text;
    return { ...line, text };
  });
}
