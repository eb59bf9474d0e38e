import { styleText } from 'node:util';
import wrapAnsi from 'wrap-ansi';
import { MARKUPS, type Markup } from '../text/markup.ts';

type Style = Parameters<typeof styleText>[0];

const WIDEST = 100;

/** One of the two output streams, coloured and wrapped when it is a terminal. */
export class Output {
  readonly stream: NodeJS.WriteStream;

  constructor(stream: NodeJS.WriteStream) {
    this.stream = stream;
  }

  get markup(): Markup {
    const { text } = MARKUPS;
    return {
      ...text,
      heading: (line) => this.style(['bold', 'red'], text.heading(line)),
      strong: (line) => this.style('bold', line),
      soft: (line) => this.style('dim', text.soft(line)),
      quote: (line) => this.style('italic', text.quote(line)),
      struck: (line) => this.style('dim', text.struck(line)),
      kept: (die) => this.style('bold', text.kept(die)),
    };
  }

  style(style: Style, text: string): string {
    return this.stream.isTTY && this.stream.hasColors()
      ? styleText(style, text, { validateStream: false })
      : text;
  }

  /** Prints lines. One that is too long goes on below its own indent, or below `hang` spaces. */
  print(text: string | readonly string[] = '', hang?: number): void {
    const lines = [text].flat().flatMap((each) => each.split('\n'));
    this.stream.write(`${lines.map((line) => this.wrapped(line, hang)).join('\n')}\n`);
  }

  /** Prints lines that must not be wrapped: a table, or a line meant to be copied. */
  table(lines: readonly string[]): void {
    this.stream.write(`${lines.join('\n')}\n`);
  }

  private wrapped(line: string, hang: number | undefined): string {
    if (!this.stream.isTTY) return line;
    const width = Math.max(40, Math.min(this.stream.columns || WIDEST, WIDEST)) - 1;
    const lead = /^ */.exec(line)?.[0] ?? '';
    const indent = ' '.repeat(hang ?? lead.length + 2);
    const [first = '', ...more] = wrapAnsi(line, width, { trim: false }).split('\n');
    const rest = more.length ? wrapAnsi(more.join(''), width - indent.length).split('\n') : [];
    return [first.trimEnd(), ...rest.map((part) => indent + part)].join('\n');
  }
}

export const stdout = new Output(process.stdout);
export const stderr = new Output(process.stderr);

export function printJson(value: unknown): void {
  process.stdout.write(`${JSON.stringify(value, null, 2)}\n`);
}
