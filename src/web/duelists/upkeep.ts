import * as z from 'zod/mini';
import { whole } from '../../game/fields.ts';
import { runningStats } from '../../game/rule-set.ts';
import { pointsKey, type Sheet, statOf } from '../../game/sheet.ts';
import { atRest, type Career, edited, fullPointsOf, ledgerSchema, sheetOf } from '../../referee/career.ts';
import { countersOn, DEAD, moved, numbersOn, only, RENOWN, withCounters } from '../../referee/changes.ts';
import { rulesOf } from '../../referee/setup.ts';
import type { FormSheet } from './draft.ts';

/** The changes that rest and healing make. Rest never takes points away. */
export function rest(sheet: Sheet, fullPoints: number = 0): FormSheet {
  const rules = rulesOf(sheet);
  const rested = atRest(sheet, Math.max(fullPoints, statOf(sheet, pointsKey(rules.game))));
  return {
    ...Object.fromEntries(runningStats(rules).map(({ key }) => [key, statOf(rested, key)])),
    'uses-left': null,
  };
}

/** What an exported sheet has under `career`: the duels that it counts, so that none is carried back to it twice. */
const exportedCareerSchema = z.object({
  'full-points': z.optional(whole(0, 20)),
  ledger: z._default(ledgerSchema, []),
});

export type ExportedCareer = z.infer<typeof exportedCareerSchema>;

export function exported(career: Career): Sheet {
  const past: ExportedCareer = { 'full-points': fullPointsOf(career), ledger: [...career.ledger] };
  const isTelling = past['full-points'] || past.ledger.some(({ id }) => id);
  return { ...sheetOf(career), ...(isTelling && { career: past }) };
}

/** `undefined` if it is damaged. */
export function exportedCareerIn(career: unknown = {}): ExportedCareer | undefined {
  return z.safeParse(exportedCareerSchema, career).data;
}

/** Few sheets from elsewhere say these, so silence does not take them away. */
const SELDOM_SAID = ['rules', 'katana', 'bonuses', 'honor', 'glory', 'insight'];

/**
 * The same duelist with a newer sheet. What was done to them here stays, but for the numbers that the sheet has its own
 * of. One that `givesWounds` is taken to know how they stand, rested or not.
 */
export function replaced(
  career: Career,
  next: Sheet,
  past: ExportedCareer | undefined,
  givesWounds: boolean,
): Career {
  const kept = Object.entries(career.rested).filter(([key]) => SELDOM_SAID.includes(key));
  const sheet = { ...Object.fromEntries(kept), ...next };
  const { ledger = [], 'full-points': fullPoints = fullPointsOf(career) } = past ?? {};
  const carriedOver = {
    rested: atRest(sheet, fullPoints),
    brought: only(['renown'], career.brought),
    ledger: [
      ...career.ledger,
      ...ledger.filter(({ id }) => id && !career.ledger.some((each) => each.id === id)),
    ],
  };
  const [stays, unsaid] = [numbersOn(sheetOf(carriedOver)), numbersOn(atRest(sheet))];
  // An export's renown and death are of its own ledger, which may have been corrected here since.
  const explained = numbersOn(sheetOf({ ...carriedOver, ledger }));
  const counters = countersOn(sheet).map((counter) => {
    const { key, value } = counter;
    const isEarned = key === RENOWN.key || key === DEAD.key;
    if (isEarned && ledger.length) return moved(counter, (stays[key] ?? 0) - (explained[key] ?? 0));
    const isOwn = value !== unsaid[key] || (givesWounds && !isEarned);
    return isOwn ? counter : { ...counter, value: stays[key] ?? value };
  });
  return edited(carriedOver, withCounters(sheet, counters), fullPoints, 'A newer sheet');
}
