import { expect } from 'vitest';
import { matchupOf, oddsSetup } from '../../src/analysis/matchup.ts';
import { startOf } from '../../src/solve/matchup.ts';
import { solve } from '../../src/solve/solve.ts';
import { oracle } from './oracle.ts';

// The oracle tries every total, so these duelists have few dice, and none that explode.
const TAME = { name: 'Tame dice', explodes: 'never', to: 'any' };
const SMALL = {
  l5r: { earth: 1, water: 1, fire: 1, air: 1, void: 1, rank: 0, iaijutsu: 1, kenjutsu: 1, katana: '1k1' },
  '7th': {
    brawn: 1,
    finesse: 1,
    wits: 1,
    resolve: 1,
    panache: 1,
    'first-strike': 1,
    attack: 1,
    'drama-dice': 0,
    katana: '1k1',
  },
};

export function solvedBy(rules, [terms, undecided, a, b, { roundsWithoutHit = 0, ...more } = {}]) {
  const sheet = (name, own) => ({
    name,
    ...SMALL[rules.id.slice(0, 3)],
    ...own,
    effects: [TAME, ...(own.effects ?? [])],
  });
  const setup = oddsSetup({
    rules: rules.id,
    terms,
    undecided,
    sheets: { a: sheet('Aoi', a), b: sheet('Ren', b) },
    ...more,
  });
  const matchup = { ...matchupOf(setup), rules };
  const { odds, error } = solve(matchup, { within: 0.003, work: 4e6 }, undefined, {
    ...startOf(matchup),
    roundsWithoutHit,
  });
  const solved = {
    score: odds.score('a'),
    draw: 1 - odds.win - odds.loss,
    dies: odds.diesA,
    kills: odds.diesB,
  };
  return { solved, error, setup, roundsWithoutHit };
}

export function bothWays(rules, duel) {
  const { solved, error, setup, roundsWithoutHit } = solvedBy(rules, duel);
  const plain = oracle(rules, setup, { roundsWithoutHit });
  expect(plain.draw, 'a duel that is always drawn shows nothing').toBeLessThan(1 - 1e-6);
  return { solved, error, plain };
}

export function expectExact(rules, duel) {
  const { solved, error, plain } = bothWays(rules, duel);
  expect(error).toBe(0);
  for (const key of Object.keys(plain)) expect(Math.abs(solved[key] - plain[key]), key).toBeLessThan(1e-9);
  return solved;
}
