import { klona } from 'klona/json';
import { DataMap } from '../../common/data-map.ts';
import { d10From, type Random } from '../../dice/random.ts';
import { throwDice } from '../../dice/throw.ts';
import { situationOf } from '../../game/phase.ts';
import { firstStep } from '../../game/play.ts';
import { type Answer, type Prompt, usualAnswer } from '../../game/prompt.ts';
import { runningStats } from '../../game/rule-set.ts';
import { pair, type Seat } from '../../game/seat.ts';
import type { Setup } from '../../game/setup.ts';
import { statOf } from '../../game/sheet.ts';
import { newReferee, refereeOf } from '../../referee/duel.ts';
import { resultOf, settle } from '../../referee/flow.ts';
import { contextOf, type Referee } from '../../referee/referee.ts';
import type { Result } from '../../referee/state.ts';
import type { Solver, Strategy } from '../../solve/solver.ts';
import type { Chances } from '../chances.ts';
import type { Work } from '../progress.ts';
import { firstTurn, solvedFor } from '../question.ts';
import type { Forecast, ForecastWithSolver } from './forecast.ts';

export interface Simulated extends Chances {
  readonly duels: number;
  /** How far the score may be from the true one by chance alone: four standard errors, plus 2 / duels. */
  readonly byChance: number;
  /** That, and the error of the odds. */
  readonly tolerance: number;
  readonly agrees: boolean;
}

const MOST_STRATEGIES = 20_000;

/** Plays duels through the referee, with every choice made as the solver would. */
export function bestPlay(setup: Setup, solver: Solver, first?: Seat): (random: Random) => Result {
  const { rules } = solver.matchup;
  const running = runningStats(rules).map(({ key }) => key);
  let solved = new DataMap<Strategy>();

  function strategy(referee: Referee, seat: Seat): Strategy {
    const { phase, roundsWithoutHit, landed, duelists, tallies } = referee.state;
    const situation = situationOf(referee.state);
    const sheets = pair((each) => duelists[each].sheet);
    const progress = pair((each) =>
      each === seat || duelists[seat].progress?.mayReroll ? klona(duelists[each].progress) : null,
    );
    const counts = running.map((key) => [statOf(sheets.a, key), statOf(sheets.b, key)]);
    situation.round = 0;
    const uses = pair((each) => sheets[each]['uses-left']);
    if (solved.size > MOST_STRATEGIES) solved = new DataMap();
    return solved.obtain(
      [phase, situation, roundsWithoutHit, landed, seat, progress, counts, uses, tallies],
      () => {
        const position = { sheets, tallies, roundsWithoutHit, landed, ...situation };
        const step = firstStep({ ...contextOf(referee), effects: solver.matchup.effects }, phase);
        return step ? solver.strategy(position, { phase, step, seat, progress }) : [];
      },
    );
  }

  function decide(referee: Referee, prompt: Prompt, random: Random): Answer | null {
    if (prompt.shape === 'dice') return throwDice(prompt.dice, d10From(random));
    if (prompt.shape !== 'one' || prompt.actor === 'gm') return usualAnswer(prompt);
    return { pick: draw(strategy(referee, prompt.actor), random) ?? prompt.usual };
  }

  const start = newReferee(setup);
  if (first) start.state.phase = firstTurn(solver.matchup, first);
  settle(start);
  return (random) => {
    const referee = { isUnheard: true, ...refereeOf({ setup, state: klona(start.state) }) };
    for (; ; referee.events.length = 0) {
      const [question] = settle(referee);
      const result = resultOf(referee.state.phase);
      if (result) return result;
      const answer = question && decide(referee, question.prompt, random);
      if (!answer) throw new Error('A simulated duel has asked for a sheet.');
      question.take(answer);
    }
  };
}

export function* simulate(forecast: Forecast, duels: number, random: Random, first?: Seat): Work<Simulated> {
  const { setup, isFinal } = forecast;
  const { solver } = solvedFor({ setup, first, accuracy: isFinal ? 'fine' : 'rough' });
  return yield* simulateSolved({ forecast, solver, first }, duels, random);
}

/** The same without solving again. */
export function simulateSolved(
  { forecast, solver, first }: ForecastWithSolver,
  duels: number,
  random: Random,
): Work<Simulated> {
  return tallied(forecast, bestPlay(forecast.setup, solver, first), duels, random);
}

function* tallied(
  forecast: Forecast,
  play: (random: Random) => Result,
  duels: number,
  random: Random,
): Work<Simulated> {
  const counts = { a: 0, b: 0, draw: 0, dies: 0, kills: 0 };
  for (let played = 1; played <= duels; played++) {
    const { winner, dead } = play(random);
    counts[winner ?? 'draw']++;
    counts.dies += Number(dead.includes('a'));
    counts.kills += Number(dead.includes('b'));
    if (played % 100 === 0) yield played / duels;
  }
  const score = (counts.a + counts.draw / 2) / duels;
  const variance = Math.max(0, forecast.win + forecast.draw / 4 - forecast.score ** 2);
  const byChance = 4 * Math.sqrt(variance / duels) + 2 / duels;
  const tolerance = byChance + forecast.error;
  const [win, draw, loss, dies, kills] = [
    counts.a / duels,
    counts.draw / duels,
    counts.b / duels,
    counts.dies / duels,
    counts.kills / duels,
  ];
  return {
    duels,
    score,
    win,
    draw,
    loss,
    dies,
    kills,
    byChance,
    tolerance,
    agrees: Math.abs(score - forecast.score) <= tolerance,
  };
}

function draw(strategy: Strategy, random: Random): string | undefined {
  let left = strategy.length > 1 ? random() : 0;
  for (const { id, mix } of strategy) {
    left -= mix;
    if (left < 0) return id;
  }
  return strategy[0]?.id;
}
