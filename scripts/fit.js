// Fits the value that a fifth-edition master plays by, and writes it beside the rules: node scripts/fit.js MINUTES [RATE]
// It goes on from the weights that are there. Every core plays, and all of them change one set of weights.
import { writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { isMainThread, Worker, workerData } from 'node:worker_threads';
import { seededRandom } from '../dist/lib/index.js';
import { FITTED } from '../dist/lib/rules/fitted.js';
import { FIRST, GRAIN, Net, netOf, OUTPUTS, SECOND } from '../dist/lib/solve/search/net.js';
import { RULES, randomMatchup } from './fit/duels.js';
import { BATCH, Learner } from './fit/learner.js';
import { lessonsFrom } from './fit/lessons.js';

const DUELS_A_MATCHUP = 6;
const STRAYING = 0.12;
/** How many times each lesson is learned from, on average. */
const REPEATS = 4;
/** A feature is given weights if it comes up in so many of these duels. */
const SURVEY = { duels: 300, least: 2 };
const AFTER_THE_FIRST = (FIRST + 1) * SECOND + (SECOND + 1) * OUTPUTS;

function survey(net) {
  const [random, counts] = [seededRandom(1), new Map()];
  for (let duel = 0; duel < SURVEY.duels; duel++) {
    const groups = new Set(
      lessonsFrom(randomMatchup(random), net, 2, 0.3, random).flatMap(({ features }) => features),
    );
    for (const name of new Set([...groups].flat().map(([name]) => name)))
      counts.set(name, (counts.get(name) ?? 0) + 1);
  }
  return [...counts]
    .flatMap(([name, count]) => (count >= SURVEY.least || net.rows.has(name) ? name : []))
    .sort();
}

function startingWeights(features, old) {
  const random = seededRandom(2);
  const weights = new Float32Array(new SharedArrayBuffer(4 * (features.length * FIRST + AFTER_THE_FIRST)));
  for (const at of weights.keys())
    weights[at] = (random() - 0.5) * (at >= features.length * FIRST ? 0.5 : old.rows.size ? 0 : 0.2);
  for (const [at, name] of features.entries())
    if (old.rows.has(name))
      weights.set(old.weights.subarray(old.rows.get(name), old.rows.get(name) + FIRST), at * FIRST);
  if (old.rows.size) weights.set(old.weights.subarray(old.second), features.length * FIRST);
  return weights;
}

function work({ features, weights, seed, minutes, rate }) {
  const [net, random, start] = [new Net(features, weights), seededRandom(seed), Date.now()];
  const learner = new Learner(net, random);
  let [duels, error, due, told] = [0, 0, 0, 0];
  for (let done = 0; done < 1; done = (Date.now() - start) / (60_000 * minutes)) {
    const lessons = lessonsFrom(randomMatchup(random), net, DUELS_A_MATCHUP, STRAYING, random);
    for (const lesson of lessons) learner.remember(lesson);
    for (due += (REPEATS * lessons.length) / BATCH; due >= 1; due--)
      error += 0.002 * (learner.learn(rate * (1.02 - done)) - error);
    duels += DUELS_A_MATCHUP;
    if (10 * done < told + 1) continue;
    console.log(
      `${++told}0%: ${duels} duels, ${learner.seen} lessons, missed by ${(100 * Math.sqrt(error)).toFixed(2)} points`,
    );
  }
}

if (isMainThread) {
  const [minutes = 20, rate = 0.001] = process.argv.slice(2).map(Number);
  const { gap, features: had } = FITTED[RULES];
  const old = had.length ? netOf(FITTED[RULES]) : new Net([], new Float32Array(AFTER_THE_FIRST));
  const features = survey(old);
  const weights = startingWeights(features, old);
  const workers = Array.from({ length: Number(process.env.CORES ?? availableParallelism()) }, (_, at) => {
    const seed = (Date.now() + at) % 2 ** 32;
    return new Worker(new URL(import.meta.url), {
      workerData: { features, weights, seed, minutes, rate },
      resourceLimits: { maxYoungGenerationSizeMb: 192 },
    });
  });
  await Promise.all(
    workers.map((worker) => new Promise((done, fail) => worker.on('exit', done).on('error', fail))),
  );
  const packed = Buffer.from(
    Int16Array.from(weights, (weight) => Math.round(weight / GRAIN)).buffer,
  ).toString('base64');
  writeFileSync(
    `src/rules/${RULES}/fitted.ts`,
    `// Written by scripts/fit.js. The gap is measured by the benchmark "fifth-masters".
import type { Fitted } from '../../game/index.ts';
import { SIGNS } from './signs.ts';

export const FITTED: Fitted = {
  signs: SIGNS,
  gap: ${gap},
  features: ${JSON.stringify(features)},
  weights: '${packed}',
};
`,
  );
} else work(workerData);
