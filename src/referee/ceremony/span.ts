import { quoted } from '../../common/words.ts';
import { badAnswer } from '../question.ts';

const DAY = 1 / 365;
const YEARS_IN: Record<string, number> = {
  minute: DAY / 1440,
  hour: DAY / 24,
  day: DAY,
  night: DAY,
  week: 7 * DAY,
  fortnight: 14 * DAY,
  month: 1 / 12,
  season: 1 / 4,
  year: 1,
};
const NUMBERS = 'zero one two three four five six seven eight nine ten eleven twelve'.split(' ');
const SOON =
  /^(at once|now|right now|immediately|today|tonight|tomorrow|(at )?(dawn|sunrise|noon|dusk|sunset|midnight))$/;
const PART = new RegExp(
  `\\b(\\d+(?:\\.\\d+)?|an?|${NUMBERS.join('|')}) ?(${Object.keys(YEARS_IN).join('|')})s?\\b`,
  'g',
);

/** Refuses a time that is not a span from the acceptance, or that is more than a year. */
export function checkSpan(text: string): void {
  const words = text.toLowerCase().replace(/[.!]$/, '').replace(/\s+/g, ' ');
  if (words.split(/,? (?=at )/).every((part) => SOON.test(part))) return;
  let years = 0;
  const rest = words.replace(PART, (_, amount: string, unit: string) => {
    years +=
      (/^an?$/.test(amount) ? 1 : NUMBERS.includes(amount) ? NUMBERS.indexOf(amount) : Number(amount)) *
      (YEARS_IN[unit] ?? 0);
    return '';
  });
  if (
    rest === words ||
    !/^(in|and|hence|later|from now|at (dawn|sunrise|noon|dusk|sunset|midnight)|[ ,])*$/.test(rest)
  ) {
    throw badAnswer(
      `${quoted(text)} is not a span of time. Give one such as "at once", "10 days", "3 months" or "1 year".`,
    );
  }
  if (years > 1 + 1e-9) {
    throw badAnswer(
      `${quoted(text)} is too long to wait: a duel is fought within one year of its acceptance.`,
    );
  }
}
