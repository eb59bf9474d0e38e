import { expose } from 'comlink';
import { advise } from '../../analysis/advice.ts';
import { computer } from '../../analysis/computer.ts';
import type { Conditions } from '../../analysis/court.ts';
import { forecast } from '../../analysis/forecast.ts';
import { complete } from '../../analysis/progress.ts';
import { type Review, review } from '../../analysis/review.ts';
import { type Bout, playing, type Tournament, tournament } from '../../analysis/tournament.ts';
import { type WhatIf, whatIf } from '../../analysis/what-if.ts';
import { seededRandom } from '../../dice/random.ts';
import type { Sheet } from '../../kernel/sheet.ts';
import type { History } from '../../referee/log.ts';
import type { SetupRequest } from '../../referee/setup.ts';

const solver = {
  advise,
  computer,
  forecast,
  whatIf: (request: SetupRequest): WhatIf => complete(whatIf(request)),
  review: (history: History): Review => complete(review(history)),
  tournament: (sheets: Sheet[], conditions: Conditions, onProgress: (done: number) => void): Tournament =>
    complete(tournament(sheets, conditions), onProgress),
  playOut: (field: Tournament, seed: number): Bout[][] => playing(field)(seededRandom(seed)),
};

export type Solver = typeof solver;

expose(solver);
