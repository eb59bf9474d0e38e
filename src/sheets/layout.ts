import { keyOf } from './labels.ts';

const LONGEST_LINE = 3000;
const BLOCK_TAGS = /<\/?(?:br|p|div|tr|li|h\d)\b[^<>]{0,200}>|\[\/tr\]|\[\*\]/gi;
const CELL_TAGS = /<\/t[dh]>|\[\/t[dh]\]/gi;
const TAG_NAMES =
  'b|i|u|s|em|big|small|strong|span|font|a|ul|ol|list|table|tbody|thead|tr|td|th|size|colou?r|cent(?:er|re)|code|pre|quote|spoiler|url|h\\d';
const TAGS = new RegExp(
  `<\\/?(?:${TAG_NAMES})\\b[^<>]{0,200}>|\\[\\/?(?:${TAG_NAMES})(?:=[^\\][]{0,200})?\\]`,
  'gi',
);

/** A line without its Markdown or wiki marks. Every kind of gap between columns becomes a tab. */
function unmarked(line: string): string {
  return line
    .slice(0, LONGEST_LINE)
    .replace(/!\[[^[\]]*\]\([^()]*\)/g, '')
    .replace(/\[\[(?:[^[\]|]*\|)?([^[\]|]*)\]\]|\[([^[\]]*)\]\(http[^()]*\)/g, '$1$2')
    .replace(/^\s*(?:```.*|\{\{.*|\}\}|\{\|.*)/, '')
    .replace(/[*`†‡\u200b]|'{2,}|={2,}|~~|(?<![\p{L}\d])_+|_+(?![\p{L}\d])/gu, '')
    .replace(/\.{3,}/g, ' ')
    .replace(/[\s|│]+/g, (gap) => (gap === ' ' ? gap : '\t'))
    .replace(/^(?:[\s#>•·]|[-+] )+/, '')
    .replace(/^([\p{L} ]+)[,;](?=\S)([^,;]+)[,;]*$/u, '$1: $2')
    .trim();
}

function paired(labels: readonly string[], values: readonly string[]): string {
  return labels.map((label, index) => `${label} ${values[index]}`).join('\t');
}

/** `Reflexes/Awareness: 4/3` */
function unslashed(line: string): string {
  return line.replace(
    /(?<![\p{L}/])(\p{L}{2,12}(?: ?\/ ?\p{L}{2,12}){1,8}):?\s(\d+(?: ?\/ ?\d+){1,8})/gu,
    (whole, labels: string, values: string) => {
      const [left, right] = [labels.split('/'), values.split('/')];
      return left.length === right.length && left.every(keyOf) ? paired(left, right) : whole;
    },
  );
}

/** `4 Iaijutsu, 2 Kenjutsu` */
function labelsFirst(line: string): string {
  if (!/^(?:\d{1,2} \p{L}{3,}(?: \p{L}+)?(?:[,;]?\s|$))+$/u.test(line)) return line;
  return line.replace(/(\d+) (\p{L}+(?: \p{L}+)?)/gu, '$2 $1');
}

/** A row of labels over a row of numbers, as one line. */
function joinedRows(labels: string, numbers: string): string | undefined {
  if (!/^(?:(?:rank|value)s?\s)?\d[\d.\s,;]*$/i.test(numbers) || /\d/.test(labels)) return undefined;
  const values = numbers.split(/[\s,;]+/);
  const cells = [[labels], labels.split(/[\t,;]/), labels.split(/\s/)].find(
    ({ length }) => length === values.length,
  );
  return cells && paired(cells, values);
}

/** The text as plain lines in which each label stands before its value. A rule or an empty line is ''. */
export function plainLines(text: string): string[] {
  const lines = text
    .normalize('NFKC')
    .replace(BLOCK_TAGS, '\n')
    .replace(CELL_TAGS, '\t')
    .replace(TAGS, '')
    .replaceAll('&nbsp;', ' ')
    .split(/[\n\u2028\u2029]/)
    .filter((line) => !(line.includes('|') && /^[\s|:+-]*$/.test(line)))
    .map((line) => (/[\p{L}\d]/u.test(line) ? labelsFirst(unslashed(unmarked(line))) : ''));
  const joined: string[] = [];
  for (const line of lines) {
    const last = joined.findLastIndex((earlier, index) => earlier || index < joined.length - 1);
    const above = joined[last] ?? '';
    // A hard-wrapped paragraph may break between a label and its number.
    const wrapped = /^\d+(?:[,;.]\s|$)/.test(line) && /[,;]\s[\p{L} ()]{1,40}$/u.test(above.slice(-50));
    const both = above && (joinedRows(above, line) ?? (wrapped ? `${above} ${line}` : undefined));
    if (both && both.length < LONGEST_LINE) joined.splice(last, 2, both);
    else joined.push(line);
  }
  return joined;
}
