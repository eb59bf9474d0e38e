import { createInterface, type Interface } from 'node:readline';
import { Refusal } from '../common/refusal.ts';
import { plain, quoted, slug } from '../common/words.ts';
import type { Output } from './output.ts';

/** The user pressed Ctrl-C or Ctrl-D, or typed "quit" outside a duel. */
export class Interrupted extends Error {}

export interface MenuItem<T> {
  readonly value: T;
  readonly label: string;
  readonly detail?: string;
}

/** Asks questions a line at a time, so that a word such as "undo" can be typed at any of them. */
export class Terminal {
  readonly out: Output;
  /** Sees each line before the question does. It takes a line for itself by throwing. */
  intercept: ((line: string) => void) | null = null;
  private readonly reader: Interface;
  private readonly lines: AsyncIterator<string>;

  constructor(out: Output) {
    if (!process.stdin.isTTY) {
      throw new Refusal(
        'bad-setup',
        'This duel has questions to ask, and there is no terminal to ask them in. Run it in a terminal, or name two duelists and add --computer both.',
      );
    }
    this.out = out;
    // No history, or the up arrow would show one player what the other typed.
    this.reader = createInterface({ input: process.stdin, output: out.stream, historySize: 0 });
    this.reader.on('SIGINT', () => this.reader.close());
    this.lines = this.reader[Symbol.asyncIterator]();
  }

  close(): void {
    this.reader.close();
  }

  /** Wipes the scrollback too. */
  clear(): void {
    this.out.stream.write('\x1b[H\x1b[2J\x1b[3J');
  }

  /** `typed` stands on the line already, to be edited. */
  async line(prompt: string = '> ', typed: string = ''): Promise<string> {
    this.reader.setPrompt(prompt);
    this.reader.prompt();
    if (typed) this.reader.write(typed);
    const { done, value } = await this.lines.next();
    if (!done) return value;
    this.out.print();
    throw new Interrupted();
  }

  /** Reads lines until `read` takes one without a refusal. */
  async until<T>(read: (line: string) => T, usual?: string): Promise<T> {
    for (;;) {
      const line = (await this.line(usual ? `[${usual}] > ` : '> ')).trim();
      this.intercept?.(line);
      if (line.toLowerCase() === 'quit') throw new Interrupted();
      try {
        return read(line || (usual ?? ''));
      } catch (error) {
        this.complain(error);
      }
    }
  }

  complain(error: unknown): void {
    if (!(error instanceof Refusal)) throw error;
    this.out.print(this.out.style('yellow', plain(error.message)));
  }

  question(text: string): void {
    this.out.print(['', this.out.style('bold', plain(text))]);
  }

  hint(text: string): void {
    this.out.print(`  ${this.out.style('dim', plain(text))}`, 2);
  }

  list(items: readonly MenuItem<unknown>[]): void {
    const width = String(items.length).length;
    for (const [index, { label, detail }] of items.entries()) {
      const number = this.out.style('cyan', String(index + 1).padStart(width));
      this.out.print(`  ${number}  ${plain(label)}${detail ? `: ${plain(detail)}` : ''}`, width + 4);
    }
  }

  async ask<T>(text: string, read: (line: string) => T, usual?: string): Promise<T> {
    this.question(text);
    return this.until(read, usual);
  }

  async choose<T>(text: string, items: readonly MenuItem<T>[], usual: number = 0): Promise<T> {
    this.question(text);
    this.list(items);
    return this.until((line) => itemNamed(items, line), String(usual + 1));
  }
}

/** An item by its number, or by the start of its label or of a word in it. */
export function itemNamed<T>(items: readonly MenuItem<T>[], typed: string): T {
  const wanted = slug(typed);
  const tests: ((label: string, index: number) => boolean)[] = /^\d+$/.test(wanted)
    ? [(_, index) => index + 1 === Number(typed)]
    : [
        (label) => label === wanted,
        (label) => label.startsWith(wanted),
        (label) => label.includes(`-${wanted}`),
      ];
  const [found, rival] =
    tests
      .map((test) => items.filter(({ label }, index) => test(slug(label), index)))
      .find(({ length }) => length) ?? [];
  if (wanted && found && !rival) return found.value;
  throw new Refusal(
    'bad-answer',
    `${quoted(typed)} ${wanted && rival ? 'fits more than one choice' : 'is not one of the choices'}. Type a number from 1 to ${items.length}.`,
  );
}

export function itemsNamed<T>(items: readonly MenuItem<T>[], typed: string): T[] {
  const parts = typed.split(/^[\d\s,]+$/.test(typed) ? /[\s,]+/ : /,/).filter((part) => part.trim());
  return parts.map((part) => itemNamed(items, part.trim()));
}

export function numberIn(min: number, max: number): (line: string) => number {
  return (line) => {
    if (/^-?\d+$/.test(line) && Number(line) >= min && Number(line) <= max) return Number(line);
    throw new Refusal('bad-answer', `Type a whole number from ${min} to ${max}.`);
  };
}
