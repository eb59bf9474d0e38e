import type { Refusal } from '../common/refusal.ts';
import { badSheet } from './draft.ts';
import { squashed } from './labels.ts';

const WHAT_WE_READ =
  'We read YAML and JSON sheets, stat blocks as plain text, CSV and TSV rosters, L5R Character Manager saves, exports from carnet-l5r and Paper Blossoms, and Foundry l5r4 and l5r5e actors.';
const COPY_OUT = 'Copy the stat block out of it into a text file.';
const SAVE_AS_CSV = 'Save a roster as CSV, or copy a stat block into a text file.';

/** How each kind of file begins. */
const SIGNATURES: readonly (readonly [RegExp, string, string])[] = [
  [/^%PDF-/, 'a PDF', COPY_OUT],
  [/^(?:.PNG\r|GIF8[79]a|RIFF.{1,4}WEBP|\ufffd{3})/s, 'an image', 'Type its numbers into a text file.'],
  [/^PK\p{Cc}{2}/u, 'a Word, Excel or other zipped file', SAVE_AS_CSV],
  [/^\{\\rtf/, 'a rich text document', COPY_OUT],
  [/^\s*<(?:!doctype|html|\?xml)/i, 'a web page or an XML file', COPY_OUT],
  [/^.{2,4}\p{Cc}.{2,4}\p{Cc}.\0{8}/su, 'an old Word or Excel file', SAVE_AS_CSV],
  [
    /\0/,
    'a binary file, or text that is not in UTF-8',
    'If it is text, save it again as UTF-8. If it is a Paper Blossoms save, export it as XML.',
  ],
];

export function wrongKind(what: string, wayOut: string = ''): Refusal {
  return badSheet([`This seems to be ${what}.`, wayOut, WHAT_WE_READ].filter(Boolean).join(' '));
}

export function refuseOtherFiles(text: string): void {
  const [, what, wayOut] = SIGNATURES.find(([signature]) => signature.test(text.slice(0, 1000))) ?? [];
  if (what) throw wrongKind(what, wayOut);
}

const SECOND_EDITION = 'a sheet for the second edition of 7th Sea, which has other dice';
const EDITIONS = "Duels here use L5R's first, fourth or fifth edition, or 7th Sea's first.";

/** Tells 7th Sea's second edition by the labels that only its sheets have, or by the rules that a sheet names. */
export function refuseOtherEditions(text: string, rules: string = ''): void {
  const found = (marks: string, after: string = ''): number =>
    marks.split(', ').filter((mark) => new RegExp(`\\b${mark}s?\\b${after}`, 'i').test(text)).length;
  const ranked = (marks: string): number => found(marks, '(?: rank)?[^\\w+]{0,8}[\\d●]');
  const named = squashed(rules);
  // The first edition buys its characters with Hero Points.
  const marks =
    2 * (ranked('weaponry') + found('duell?ist academy')) +
    ranked('aim, brawl, convince, tempt, theft, warfare') +
    (found('knack, parry, footwork') ? 0 : found('hero.?point, quirk'));
  const isVillain = ranked('villainy, strength, influence') > 1 && !found('void');
  if (
    /^(?:7th|seventh)sea.*(?:2|second)/.test(named) ||
    isVillain ||
    (marks > 1 && found('brawn, panache'))
  ) {
    throw wrongKind(SECOND_EDITION, EDITIONS);
  }
}

/** The rings and Traits in French, Spanish, German, Italian, Portuguese and Polish. */
const OTHER_TONGUES =
  /(?<!\p{L})(?:terre|eau|feu|vide|gaillardise|dext[eé]rit[eé]|esprit|tierra|[aá]gua|fuego|vac[ií]o|aire|erde|wasser|feuer|leere|luft|terra|acqua|fuoco|vuoto|fogo|vazio|ziemia|woda|ogie[nń]|pustka)(?!\p{L})/giu;

/** For a text that lacks Traits in English. */
export function refuseOtherTongues(text: string): void {
  const letters = (script: RegExp): number => text.match(script)?.length ?? 0;
  if (letters(OTHER_TONGUES) < 3 && letters(/\p{L}/gu) <= 2 * letters(/\p{sc=Latin}/gu)) return;
  throw wrongKind('a sheet that is not in English', 'Put its rings, Traits and skills into English.');
}
