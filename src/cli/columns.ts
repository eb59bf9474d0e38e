import stringWidth from 'string-width';
import { plain } from '../common/words.ts';

/** Rows as aligned lines. `align` has an `l` or an `r` for each column, and its last letter serves for the rest. */
export function columns(rows: readonly (readonly string[])[], align: string): string[] {
  const cells = rows.map((row) => row.map(plain));
  const widths = (cells[0] ?? []).map((_, column) =>
    Math.max(...cells.map((row) => stringWidth(row[column] ?? ''))),
  );
  const padded = (text: string, column: number): string => {
    const space = ' '.repeat((widths[column] ?? 0) - stringWidth(text));
    return (align[column] ?? align.at(-1)) === 'r' ? space + text : text + space;
  };
  return cells.map((row) => `  ${row.map(padded).join('  ')}`.trimEnd());
}

const BAR_WIDTH = 30;

export function bar(share: number): string {
  const eighths = Math.round(share * BAR_WIDTH * 8);
  return '█'.repeat(Math.floor(eighths / 8)) + (['', '▏', '▎', '▍', '▌', '▋', '▊', '▉'][eighths % 8] ?? '');
}
