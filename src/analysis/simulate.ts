import { memo } from '../common/memo.ts';
import { d10From, type Random } from '../dice/random.ts';
import { throwDice } from '../dice/throw.ts';
import { type Answer, type Prompt, usualAnswer } from '../game/prompt.ts';
import { other, pair, type Seat } from '../game/seat.ts';
import type { Setup } from '../game/setup.ts';
import { statOf } from '../game/sheet.ts';
import { openScene } from '../referee/duel.ts';
import { resultOf, settle } from '../referee/flow.ts';
import { runningStats } from '../referee/ruling.ts';
import type { Scene } from '../referee/scene.ts';
import type { Result } from '../referee/state.ts';
import { rulesNamed } from '../rules/index.ts';
import type { Position, Solver } from '../solve/solver.ts';
import { bestOption } from '../solve/weighed.ts';
import type { Chances } from './chances.ts';
import type { Forecast } from './forecast.ts';
import { matchupOf } from './matchup.ts';
import type { Work } from './progress.ts';

export interface Simulated extends Chances {
  readonly duels: number;
  /** How far the score may be from the solver's by chance: four standard errors, plus 2 / duels. */
  readonly tolerance: number;
  readonly agrees: boolean;
}

/** The chance of each answer to a decision. */
type Strategy = readonly { readonly id: string; readonly mix: number }[];

/** Plays duels through the referee's own phases, with every choice made as the solver would. */
export function bestPlay(setup: Setup, first?: Seat): (random: Random) => Result {
  const rules = rulesNamed(setup.rules);
  const solver = rules.solving.solver(matchupOf(setup));
  const running = runningStats(rules).map(({ key }) => key);
  const solved = memo(
    ({ phase, initiative, seat, sheets, quiet, landed, attempt }: Position) =>
      JSON.stringify([
        phase,
        initiative,
        seat,
        quiet,
        landed,
        attempt,
        running.map((key) => [statOf(sheets.a, key), statOf(sheets.b, key)]),
      ]),
    (position) => strategy(solver, position),
  );

  function decide(scene: Scene, prompt: Prompt, resheathed: boolean, random: Random): Answer | null {
    if (prompt.shape === 'dice') return throwDice(prompt.dice, d10From(random));
    if (prompt.shape !== 'one' || prompt.actor === 'gm') return usualAnswer(prompt);
    const { phase, initiative, quiet, landed, duelists } = scene.state;
    const seat = prompt.actor;
    const sheets = pair((each) => duelists[each].sheet);
    const position = {
      phase,
      initiative,
      quiet,
      landed,
      sheets,
      seat,
      prompt,
      attempt: duelists[seat].attempt,
      foe: duelists[other(seat)].name,
    };
    return { pick: solver.assumed(position, resheathed) ?? draw(solved(position), random) };
  }

  return (random) => {
    const scene = openScene(setup);
    if (first && solver.ladder) scene.state.phase = solver.ladder.start(first);
    for (let resheathed = false; ; scene.events.length = 0) {
      const [question] = settle(scene);
      const result = resultOf(scene.state.phase);
      if (result) return result;
      resheathed ||= scene.events.some(({ kind }) => kind === 'resheathe');
      const answer = question && decide(scene, question.prompt, resheathed, random);
      if (!answer) throw new Error('A simulated duel has asked for a sheet.');
      question.take(answer);
    }
  };
}

export function* simulate(forecast: Forecast, duels: number, random: Random, first?: Seat): Work<Simulated> {
  const play = bestPlay(forecast.setup, first);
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
  const tolerance = 4 * Math.sqrt(variance / duels) + 2 / duels;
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
    tolerance,
    agrees: Math.abs(score - forecast.score) <= tolerance,
  };
}

function strategy(solver: Solver, position: Position): Strategy {
  const options = solver.weigh(position);
  const mixed = options.flatMap(({ id, mix }) => (mix ? [{ id, mix }] : []));
  if (mixed.length) return mixed;
  return [{ id: options.length ? bestOption(position.seat, options) : position.prompt.usual, mix: 1 }];
}

function draw(strategy: Strategy, random: Random): string {
  let left = strategy.length > 1 ? random() : 0;
  for (const { id, mix } of strategy) {
    left -= mix;
    if (left < 0) return id;
  }
  return strategy[0]?.id ?? '';
}
