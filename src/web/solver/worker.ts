import { expose } from 'comlink';
import { advise } from '../../analysis/advice.ts';
import { type Bout, playing } from '../../analysis/bouts.ts';
import type { Conditions } from '../../analysis/court.ts';
import { forecast, sequels } from '../../analysis/forecast.ts';
import { complete } from '../../analysis/progress.ts';
import { type Review, review } from '../../analysis/review.ts';
import { type Tournament, tournament } from '../../analysis/tournament.ts';
import { type Tuning, tune } from '../../analysis/tune.ts';
import { type WhatIf, whatIf } from '../../analysis/what-if.ts';
import { seededRandom } from '../../dice/random.ts';
import type { Viewer } from '../../game/seat.ts';
import type { Sheet } from '../../game/sheet.ts';
import { apply, type Duel } from '../../referee/duel.ts';
import type { History } from '../../referee/log.ts';
import { readRecord } from '../../referee/records/file.ts';
import { restore } from '../../referee/records/restore.ts';
import type { SetupRequest } from '../../referee/setup.ts';
import type { Reading, Value } from '../../sheets/index.ts';
import { titleChances } from '../../tournament/chances.ts';
import { fight, solveSome } from '../../tournament/solving.ts';

/** A sheet, and what was understood and assumed in reading it. */
export interface Understood extends Pick<Reading, 'sheet' | 'givesWounds' | 'career'> {
  readonly values: readonly Value[];
  /** Those that are not beside a value. */
  readonly notes: readonly string[];
}

/** The readers are large, and most visits never need them. */
async function understand(source: string | Uint8Array): Promise<Understood[]> {
  const { readSheets, valuesOf } = await import('../../sheets/index.ts');
  return readSheets(source).map((reading) => {
    const values = valuesOf(reading);
    const notes = reading.notes.filter((note) => !values.some(({ doubt }) => doubt?.includes(note)));
    const { sheet, givesWounds, career } = reading;
    return { sheet, values, notes, givesWounds, career };
  });
}

const solver = {
  understand,
  writeSheets: async (sheets: readonly Sheet[]): Promise<string> =>
    (await import('../../sheets/index.ts')).writeSheets(sheets),
  restore: (record: string): Duel => restore(readRecord(record)).duel,
  apply,
  advise,
  forecast,
  sequels,
  tune: (
    sheet: Sheet,
    foes: Sheet[],
    wanted: number,
    conditions: Conditions,
    onProgress: (done: number) => void,
  ): Tuning => complete(tune(sheet, foes, wanted, conditions), onProgress),
  whatIf: (request: SetupRequest): WhatIf => complete(whatIf(request)),
  review: (history: History, viewer: Viewer): Review => complete(review(history, viewer)),
  tournament: (sheets: Sheet[], conditions: Conditions, onProgress: (done: number) => void): Tournament =>
    complete(tournament(sheets, conditions), onProgress),
  fight: (request: SetupRequest): Duel => fight(request),
  solveSome,
  titleChances,
  playOut: (field: Tournament, seed: number): Bout[][] => playing(field)(seededRandom(seed)),
};

export type Solver = typeof solver;

expose(solver);
