import * as z from 'zod/mini';
import { weakMemo } from '../common/memo.ts';
import { line } from '../game/fields.ts';
import { pointsKey, type Sheet, statOf, usualPoints, woundStats } from '../game/sheet.ts';
import {
  type Changes,
  changesBetween,
  countersOn,
  DEAD,
  moved,
  numbersOn,
  RENOWN,
  type SheetNumber,
  withCounters,
} from './changes.ts';
import { rulesOf } from './setup.ts';

/** A duelist from one duel to the next. Their sheet as it stands is never stored: `sheetOf` works it out. */
export interface Career {
  /** The sheet of one who is alive and rested, and has earned nothing. */
  readonly rested: Sheet;
  /** How their sheet differed from that when it was brought in. */
  readonly brought: Changes;
  readonly ledger: readonly CareerEntry[];
}

export const changesSchema = z.record(z.string(), z.int());

export const ledgerSchema = z.array(
  z.object({
    /** The id of a duel or a tournament, a space, and their part in it. A change made by hand has none. */
    id: z.optional(line(200)),
    title: line(200),
    /** The numbers that go back to what they are at rest, however much came before. */
    restores: z.optional(z.array(z.string())),
    changes: changesSchema,
    /** They had bouts still to fight, whose wounds will come after any rest that is taken meanwhile. */
    isOpen: z.optional(z.boolean()),
  }),
);

export type CareerEntry = z.infer<typeof ledgerSchema>[number];

/** The duel or tournament that an entry is of. */
export function eventOf({ id }: Pick<CareerEntry, 'id'>): string | undefined {
  return id?.split(' ')[0];
}

export const sheetOf = weakMemo(({ rested, brought, ledger }: Career): Sheet => {
  if (!ledger.length && !Object.keys(brought).length) return rested;
  const points = pointsKey(rulesOf(rested).game);
  const entries: Omit<CareerEntry, 'title'>[] = [{ changes: brought }, ...ledger];
  const lived = (atRest: SheetNumber): SheetNumber =>
    entries.reduce((now, { id, restores, changes }) => {
      const from = restores?.includes(atRest.key) ? atRest : now;
      // Only a duel gives points beyond the usual, so a refill by hand is no gain once what spent them is taken back.
      const room =
        atRest.key === points && !id ? Math.max(0, atRest.value - from.value) : Number.POSITIVE_INFINITY;
      return moved(from, Math.min(room, changes[atRest.key] ?? 0));
    }, atRest);
  return withCounters(rested, countersOn(rested).map(lived));
});

/** The points that rest brings back, where that is more than the rules give. */
export function fullPointsOf({ rested }: Career): number | undefined {
  const { game } = rulesOf(rested);
  const points = statOf(rested, pointsKey(game));
  return points > usualPoints(game, rested) ? points : undefined;
}

export function atRest(
  { renown: _, dead: __, 'uses-left': ___, ...sheet }: Sheet,
  fullPoints: number = 0,
): Sheet {
  const { game } = rulesOf(sheet);
  return {
    ...sheet,
    ...Object.fromEntries(woundStats(game).map(({ key }) => [key, 0])),
    [pointsKey(game)]: Math.max(fullPoints, usualPoints(game, sheet)),
  };
}

function withoutNoughts(changes: Changes): Changes {
  return Object.fromEntries(Object.entries(changes).filter(([, change]) => change));
}

/** The same ledger over another sheet. Points that it cannot account for are points that rest brings back. */
function withSheet(career: Career, sheet: Sheet, fullPoints: number = 0): Career {
  const key = pointsKey(rulesOf(sheet).game);
  const lived = (full: number): Career => ({ ...career, rested: atRest(sheet, full) });
  const [points, usual] = [statOf(sheet, key), lived(fullPoints)];
  return points > statOf(sheetOf(usual), key) ? lived(Math.max(points, fullPoints)) : usual;
}

/** The career of a duelist whose sheet already counts these entries. */
export function careerOf(sheet: Sheet, ledger: readonly CareerEntry[] = [], fullPoints?: number): Career {
  const bare = withSheet({ rested: sheet, brought: {}, ledger }, sheet, fullPoints);
  const brought = withoutNoughts(changesBetween(sheetOf(bare), sheet));
  return edited({ ...bare, brought }, sheet, fullPointsOf(bare));
}

/** The career whose sheet is now this one. Any change to what duels change is one more entry. */
export function edited(career: Career, sheet: Sheet, fullPoints: number = 0, title?: string): Career {
  const next = withSheet(career, sheet, fullPoints);
  const differences = Object.entries(withoutNoughts(changesBetween(sheetOf(next), sheet)));
  if (!differences.length) return next;
  const [wanted, rested] = [numbersOn(sheet), numbersOn(next.rested)];
  const restores = differences.flatMap(([each]) =>
    each !== RENOWN.key && wanted[each] === rested[each] ? each : [],
  );
  const changes = Object.fromEntries(differences.filter(([each]) => !restores.includes(each)));
  const isRest = restores.length === differences.length && !restores.includes(DEAD.key);
  const entry = {
    title: title ?? (isRest ? 'Rested' : 'Changed by hand'),
    ...(restores.length && { restores }),
    changes,
  };
  return { ...next, ledger: [...next.ledger, entry] };
}

/** An entry takes the place of any of the same event, and of any of the events that it `covers`. */
export function withEntry(career: Career, entry: CareerEntry, covers: readonly string[] = []): Career {
  const events = new Set([eventOf(entry), ...covers]);
  const isReplaced = (each: CareerEntry): boolean => events.has(eventOf(each));
  const at = career.ledger.findLastIndex(isReplaced);
  const goesOn = at < 0 || career.ledger[at]?.isOpen;
  const { isOpen: _, ...closed } = entry;
  const others = (entries: readonly CareerEntry[]): CareerEntry[] =>
    entries.filter((each) => !isReplaced(each));
  const ledger = goesOn
    ? [...others(career.ledger), entry]
    : [...others(career.ledger.slice(0, at)), closed, ...career.ledger.slice(at + 1)];
  return { ...career, ledger };
}

export function withoutEntries(career: Career, isGone: (entry: CareerEntry) => boolean): Career {
  return { ...career, ledger: career.ledger.filter((entry) => !isGone(entry)) };
}
