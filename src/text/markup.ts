import { plain } from '../common/words.ts';

/** How one kind of destination shows emphasis, and keeps text from being read as markup. */
export interface Markup {
  escape(text: string): string;
  heading(text: string): string;
  strong(text: string): string;
  soft(text: string): string;
  quote(text: string): string;
  struck(text: string): string;
  kept(die: string): string;
  /** Sets a roll's dice under its first line. */
  readonly indent: string;
  /** Ends a line. */
  readonly newline: string;
}

const same = (text: string): string => text;

/** Chat and forum software has no escape for mentions, links or tags, but a zero-width space undoes them all. */
function defused(text: string): string {
  return plain(text).replace(/@|<|:(?=\/\/|\w+:)|(?<=[\p{L}\p{N}])\.(?=\p{L}{2}|\d+\p{L})/gu, '$&\u200b');
}

export const MARKUPS = {
  text: {
    escape: plain,
    heading: (text) => `\n== ${text} ==`,
    strong: same,
    soft: (text) => `  (${text})`,
    quote: (text) => `  | ${text}`,
    struck: (text) => `[undone] ${text.trim()}`,
    kept: (die) => `[${die}]`,
    indent: '    ',
    newline: '\n',
  },
  markdown: {
    escape: (text) =>
      defused(text)
        .replace(/[\\`*_~|[\]<>]|&(?=#?\w+;)|^[#+=-]/g, '\\$&')
        .replace(/^(\d+)([.)])/, '$1\\$2'),
    heading: (text) => `\n### ${text}`,
    strong: (text) => `**${text}**`,
    soft: (text) => `*${text}*`,
    quote: (text) => `> ${text}\n`,
    struck: (text) => `~~${text.trim()}~~`,
    kept: (die) => `**${die}**`,
    indent: '↳ ',
    newline: '  \n',
  },
  bbcode: {
    escape: (text) => defused(text).replaceAll('[', '[\u200b'),
    heading: (text) => `\n[b][u]${text}[/u][/b]`,
    strong: (text) => `[b]${text}[/b]`,
    soft: (text) => `[i]${text}[/i]`,
    quote: (text) => `[quote]${text}[/quote]`,
    // A stock phpBB has no tag to strike text through.
    struck: (text) => `[i](undone)[/i] ${text.trim()}`,
    kept: (die) => `[b]${die}[/b]`,
    indent: '↳ ',
    newline: '\n',
  },
} as const satisfies Record<string, Markup>;

export type Format = keyof typeof MARKUPS;
export const FORMATS = Object.keys(MARKUPS) as Format[];
