import { describe, expect, test } from 'vitest';
import { obey } from '../src/analysis/computer/orders.ts';
import { oddsSetup } from '../src/analysis/matchup.ts';
import { figuresFor } from '../src/analysis/question.ts';
import { keepingToReach } from '../src/dice/keeping.ts';
import { advise, findBundled, forecast, seededRandom } from '../src/index.ts';
import { changesIn } from '../src/referee/changes.ts';
import references from './fixtures/fifth.json' with { type: 'json' };
import { json } from './support/command.ts';
import { solvedAndPlayed } from './support/simulation.ts';
import { fifthEdition } from './support/stage.ts';

const duels = (option) => references.filter((each) => each.with?.includes(option));
const requestOf = ({ rules, terms, with: options, a, b, armored }) => ({
  ...{ rules, terms, options, sheets: { a, b } },
  armored: { a: ['a', 'both'].includes(armored), b: ['b', 'both'].includes(armored) },
});

const CUT = ['Iaijutsu Cut: Crossing Blade'];
const ready = ({ a, b, ...setup } = {}) =>
  fifthEdition({
    ...{ open: true, gm: false, terms: 'touch', ...setup },
    a: { initiative: 6, honor: 50, techniques: CUT, ...a },
    b: { initiative: 5, techniques: CUT, ...b },
  });
const ranked = (stage, seat) => advise(stage.view(seat), stage.prompt(seat)).options;

describe('the references', () => {
  test.each(references.filter(({ ring }) => ring).slice(0, 3))('of the check %j, by the command', (check) => {
    const flags = [...(check.void ? ['--void'] : []), ...(check.compromised ? ['--compromised'] : [])];
    const pool = `${check.ring}r${check.skill}s`;
    const { chance, strife } = json(['chance', pool, '--tn', `${check.tn}`, '--rules', 'l5r-5e', ...flags]);
    expect(chance).toBeCloseTo(check.chance, 9);
    expect(strife).toBeCloseTo(check.strife, 9);
  });

  test('of every check are met', () => {
    for (const { ring, skill, tn, void: isVoided, compromised, ...wanted } of references.filter(
      (each) => each.ring,
    )) {
      const { chance, strife } = keepingToReach(tn, compromised).expected({
        ring: ring + Number(!!isVoided),
        skill,
      });
      expect(Math.max(Math.abs(chance - wanted.chance), Math.abs(strife - wanted.strife))).toBeLessThan(1e-9);
    }
  });

  test.each(duels('one-roll'))('of one roll, %#, are met exactly', (duel) => {
    const { score, exact } = forecast(requestOf(duel));
    expect([Math.abs(score - duel.score) < 1e-9, exact]).toEqual([true, true]);
  });

  test.each(duels('one-cut').filter((_, at) => [3, 6, 8].includes(at)))(
    'of one cut, %#, are met within a point',
    { tags: ['long'] },
    (duel) => {
      const { score, error } = forecast(requestOf(duel));
      expect(Math.abs(score - duel.score)).toBeLessThan(0.01);
      expect(error).toBeLessThanOrEqual(0.01);
    },
  );
});

test('the odds of a whole duel say what they are, and favour the stronger from either seat', {
  tags: ['long'],
}, () => {
  const [weak, strong] = ['haruto', 'daigo'].map((id) => findBundled(id).sheet);
  const one = forecast({ sheets: { a: strong, b: weak } }, undefined, 'rough');
  const two = forecast({ sheets: { a: weak, b: strong } }, undefined, 'rough');
  expect(one.score).toBeGreaterThan(0.7);
  expect(Math.abs(one.score + two.score - 1)).toBeLessThan(one.error + two.error);
  expect(one.basis.join(' ')).toMatch(/masters.*gives up about [1-9].*leave out Center/);
});

test('a meeting that is unlikely gets a rougher figure, whose error counts for less', {
  tags: ['long'],
}, () => {
  const setup = oddsSetup({ sheets: { a: findBundled('asuka').sheet, b: findBundled('tomoe').sheet } });
  const [certain, unlikely] = [1, 0.2].map((chance) => figuresFor({ setup, accuracy: 'many', chance }));
  const ownError = unlikely.error / Math.sqrt(0.2);
  expect(ownError).toBeGreaterThan(1.3 * certain.error);
  expect(unlikely.error).toBeLessThan(1.3 * certain.error);
  expect(Math.abs(unlikely.score - certain.score)).toBeLessThan(ownError);
});

test('the real referee agrees with the odds, where a last cut is a long shot', { tags: ['long'] }, () => {
  const sheets = { a: findBundled('asuka').sheet, b: findBundled('tomoe').sheet };
  const { solved, played } = solvedAndPlayed({ sheets, options: ['one-cut'] }, 0.01, 1500, seededRandom(2));
  expect(Math.abs(played.score - solved.score)).toBeLessThan(0.03);
});

describe('advice', () => {
  test('never bids itself into a Finishing Blow, and takes one that is due', () => {
    const bids = ranked(ready({ a: { strife: 6 }, b: { melee: 3, void: 3 } }), 'a');
    expect(bids.filter(({ id, mix }) => mix && id > 1)).toEqual([]);
    expect(Number(bids[0].id)).toBeLessThan(2);
    expect(ranked(ready({ a: { melee: 3 }, b: { strife: 9 } }), 'a')[0].id).toMatch(/^crossing/);
  });

  test('holds back from a mortal cut that a lesser duel does not need, as an ordinary samurai does', () => {
    const honed = (terms) => {
      const a = { school: 'Kakita Duelist', rank: 4, 'void-points': 0 };
      const stage = ready({ terms, a, b: { strife: 9 } }).play(
        'a crossing',
        'a S S X',
        'a keep-2s0o0t+0r1s',
        'a X',
        'a S',
      );
      return [ranked(stage, 'a')[0].id, stage.prompt().usual].map((by) => 12 + Number(by));
    };
    expect(Math.max(...honed('touch'))).toBeLessThan(16);
    expect(honed('death')).toEqual([16, 16]);
  });

  test('mixes the ring that it names, where a Predict would bring on a Finishing Blow', () => {
    const stage = ready({ options: ['one-cut'], b: { strife: 5, void: 1, air: 3, fire: 3 } });
    stage.play('a 0', 'b 0', 'a void', 'a predict');
    const mixes = ranked(stage, 'a').flatMap(({ mix }) => mix ?? []);
    expect(mixes.length).toBeGreaterThan(1);
    expect(mixes.reduce((all, mix) => all + mix)).toBeCloseTo(1, 9);
  });
});

test('strife and fatigue go home at no more than half their limits', () => {
  const { duel } = ready({ a: { strife: 7, fatigue: 3 } }).input({
    type: 'action',
    by: 'b',
    action: 'concede',
  });
  expect(changesIn(duel.state.duelists.a, 0)).toMatchObject({ strife: -3, fatigue: 0 });
});

test('an order to bid gives way where the bid would bring on a Finishing Blow', () => {
  const bid = (strife) => {
    const stage = ready({ a: { strife } });
    return obey({ otherwise: 'wait', picks: { bid: '3' } }, stage.view('a'), stage.prompt('a'));
  };
  expect([bid(0), bid(6)]).toEqual([{ pick: '3' }, null]);
});
