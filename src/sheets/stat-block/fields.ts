import { memo } from '../../common/memo.ts';
import type { PlacedLine } from './sections.ts';
import { numberOf } from './wrapping.ts';

/** Where a text value runs into the next column. */
export const NEXT_LABEL =
  /\t|;|[ ,(]+(?:l5r )?(?:\d\w\w|first|fourth) ed|[ ,](?:(?:insight |school )?rank|void points|[\p{L}/]+) ?:|[ ,(](?:insight|hono(?:u)?r|glory|status|exp(?:erience)?(?: points)?|xp|age|air|earth|fire|water|void|brawn)(?: rank)? \d/iu;

/** Some text, and where it was found. */
export interface Field {
  readonly text: string;
  readonly from: PlacedLine;
  readonly line: number;
}

export function fieldIn(from: PlacedLine, start: number): Field {
  const text = from.text.slice(start).split(NEXT_LABEL)[0] ?? '';
  return { text: text.replace(/[ ,.]$/, '').trim(), from, line: numberOf(from, start) };
}

const patternFor = memo(
  (label: string) =>
    new RegExp(
      `^(?:${label})(?:\\s?[:=–—-]\\s?|\\s)|(?<=[\\s,;])(?<!(?:player|skill|family|the|different|founded|weapon) )(?:${label}):\\s?`,
      'i',
    ),
);

/** The text after each such label, which needs a colon unless it opens its line. */
export function labelled(lines: readonly PlacedLine[], label: string): Field[] {
  const pattern = patternFor(label);
  return lines
    .flatMap((from) => {
      const found = pattern.exec(from.text);
      return found ? fieldIn(from, found.index + found[0].length) : [];
    })
    .filter(({ text }) => /\p{L}/u.test(text) && !/^[\p{L} ]+:/u.test(text));
}
