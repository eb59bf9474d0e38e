import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { attempt, held, wins } from '../../test/support/court.ts';
import { field, samurai } from '../../test/support/tournament.js';
import { tournament } from '../analysis/court/tournament.ts';
import { complete } from '../analysis/progress.ts';
import { seededRandom } from '../dice/random.ts';
import { apply, storyOf } from '../index.ts';
import { bracketText } from '../text/bracket.ts';
import { MARKUPS } from '../text/markup.ts';
import { tournamentView } from '../tournament/view.ts';
import { afterMoveIn } from './tournament-runner.ts';

const total = (numbers) => numbers.reduce((sum, each) => sum + each, 0);

describe('the draw', () => {
  test('of 13 gives the top three byes, and keeps the top two apart until the final', async () => {
    const court = await held(field(13));
    const byes = court.bouts().filter(({ result }) => result?.by === 'bye');
    expect(byes.map(({ names }) => names.a).sort()).toEqual(['Samurai 0', 'Samurai 1', 'Samurai 2']);
    expect(court.view().rounds.map(({ name }) => name)).toEqual([
      'Round 1',
      'Quarter-final',
      'Semi-final',
      'Final',
    ]);
    for (let next = court.ready(); next; next = court.ready()) {
      const [a, b] = Object.values(next.names).map((name) => Number(name.slice(8)));
      await court.decide(wins(next.id, a < b ? 'a' : 'b'));
    }
    expect(court.bout('4-1').names).toEqual({ a: 'Samurai 0', b: 'Samurai 1' });
    expect(court.view().champion).toBe(0);
  });

  test('may have the losers of the semi-finals meet for third place, and a correction changes who they are', async () => {
    const court = await held(field(4), { thirdPlace: true });
    for (const id of ['1-1', '1-2', '2-1']) await court.decide(wins(id, 'a'));
    expect(court.bout('2-2')).toMatchObject({
      roundName: 'Third place',
      names: { a: 'Samurai 3', b: 'Samurai 2' },
    });
    await court.decide(wins('2-2', 'b'));
    expect(court.view().champion).toBe(0);
    await court.decide(wins('1-2', 'b'));
    expect(court.bout('2-2')).toMatchObject({ names: { a: 'Samurai 3', b: 'Samurai 1' }, result: null });
    expect(court.bout('2-1').names).toEqual({ a: 'Samurai 0', b: 'Samurai 2' });
  });

  test.each([2, 5, 8, 31])(
    'of a round robin of %i has everyone meet everyone once, and nobody twice in a round',
    async (entrants) => {
      const court = await held(field(entrants), { format: 'round-robin' });
      const met = court.bouts().filter(({ names }) => names.a && names.b);
      expect(new Set(met.map(({ names }) => `${Object.values(names).sort()}`)).size).toBe(
        (entrants * (entrants - 1)) / 2,
      );
      expect(met).toHaveLength((entrants * (entrants - 1)) / 2);
      expect(
        new Set(
          court
            .bouts()
            .flatMap(({ roundName, names }) => Object.values(names).map((name) => roundName + name)),
        ).size,
      ).toBe(2 * court.bouts().length);
    },
  );

  test.each([4, 20])('by strength puts the best of %i first', async (entrants) => {
    const strong = { sheet: samurai('Master', { air: 5, fire: 5, void: 5, iaijutsu: 7 }) };
    const weak = { sheet: samurai('Novice', { air: 1, fire: 1, void: 1, iaijutsu: 1 }) };
    const { live } = await held([weak, ...field(entrants - 2), strong], { seeding: 'strength' });
    expect([live.seeds[0], live.seeds.at(-1)]).toEqual([entrants - 1, 0]);
  });

  test('by lot differs with the dice', async () => {
    const [one, two] = [
      await held(field(8), { seeding: 'lot' }, 1),
      await held(field(8), { seeding: 'lot' }, 2),
    ];
    expect(one.live.seeds).not.toEqual(two.live.seeds);
    expect(one.live.seeds.toSorted()).toEqual([0, 1, 2, 3, 4, 5, 6, 7]);
  });

  test.each([
    [field(1), {}, 'from 2 to 128'],
    [field(129), {}, 'from 2 to 128'],
    [[...field(2), ...field(1)], {}, 'Two entrants would be called Samurai 0'],
    [[...field(2), { name: 'Ren', player: true }], {}, 'No sheet has come for Ren'],
    [field(2), { draws: 'half' }, 'needs a winner'],
    [field(2), { rules: '7th-sea' }, 'under the rules of 7th Sea'],
  ])('is refused with the reason: %#', (entrants, plan, reason) =>
    expect(held(entrants, plan)).rejects.toThrow(reason),
  );
});

describe('bouts', () => {
  test("are real duels, whose stories keep the sheets' secrets", async () => {
    const court = await held(field(4), { gmPlays: 'master' });
    await court.playOut();
    for (const { duels, result } of court.bouts()) {
      const { duel } = court.duels.get(duels.at(-1));
      expect(result).toEqual({ winner: duel.result.winner, by: 'duel' });
      expect(storyOf(duel, 'audience').length).toBeLessThan(storyOf(duel, 'gm').length);
    }
    expect(bracketText(court.view(), MARKUPS.text)).toMatch(/is the champion.*Semi-final.*beats.*Final/s);
  });

  test.each([[[]], [['points']], [['wounds', 'uses']]])('carry %j, and nothing else', async (carry) => {
    const lucky = field(4).map(({ sheet }) => ({ sheet: { ...sheet, earth: 7, advantages: ['Luck 3'] } }));
    const court = await held(lucky, { rules: 'l5r-4e', format: 'round-robin', carry });
    await court.playOut();
    const left = new Map();
    const changed = new Set();
    const stats = (sheet) => ({
      wounds: sheet.wounds,
      points: sheet['void-points'],
      uses: sheet['uses-left']?.Luck ?? 3,
    });
    const fresh = { wounds: 0, points: 2, uses: 3 };
    for (const { duel } of court.duels.values()) {
      for (const { broughtSheet, sheet } of Object.values(duel.state.duelists)) {
        const before = left.get(sheet.name) ?? fresh;
        for (const kind of Object.keys(fresh)) {
          expect(stats(broughtSheet)[kind]).toBe((carry.includes(kind) ? before : fresh)[kind]);
          if (before[kind] !== fresh[kind]) changed.add(kind);
        }
        left.set(sheet.name, stats(sheet));
      }
    }
    expect(changed.size).toBe(3);
  });

  const HOPELESS = field(2).map(({ sheet }) => ({
    sheet: { ...sheet, fire: 1, air: 1, iaijutsu: 0, armor: 50 },
  }));
  test.each([
    ['again', { status: 'settled', result: { by: 'lot' } }, 3],
    ['seed', { result: { winner: 'a', by: 'seed' } }, 1],
    ['lot', { result: { by: 'lot' } }, 1],
    ['gm', { status: 'undecided' }, 1],
    ['half', { result: { winner: null, by: 'duel' } }, 1],
  ])('that are drawn are settled by "%s"', async (draws, expected, duels) => {
    const court = await held(HOPELESS, { format: 'round-robin', draws, armored: true, undecided: 'draw' });
    await court.playOut();
    expect([court.bout('1-1'), court.duels.size]).toMatchObject([expected, duels]);
  });

  test('that are drawn, and leave one dead, are no walkover', async () => {
    const court = await held(field(2, 2));
    await court.runner.play('1-1');
    const opened = court.duels.get('duel-0');
    const result = { winner: null, awards: { a: 0, b: 0 }, dead: ['b'] };
    const { duelists } = opened.duel.state;
    const duel = { result, state: { duelists: { ...duelists, b: { ...duelists.b, dead: true } } } };
    court.live = afterMoveIn(court.live, { ...opened, duel }, seededRandom(1), () => false);
    expect(bracketText(court.view(), MARKUPS.text)).toContain(
      'Samurai 0 beats Samurai 1 (as the only one who could go on, after a draw; Samurai 1 is dead).',
    );
  });

  test('of the dead are walkovers', async () => {
    const frail = field(4).map(({ sheet }) => ({ sheet: { ...sheet, earth: 1, water: 5 } }));
    const court = await held(frail, { format: 'round-robin', terms: 'death' });
    await court.playOut();
    const dead = court.view().entrants.filter(({ out }) => out === 'dead');
    expect(dead.length).toBeGreaterThan(0);
    expect(court.bouts().filter(({ died }) => died.a || died.b)).toHaveLength(dead.length);
    expect([court.view().isOver, court.bouts().some(({ result }) => result.by === 'walkover')]).toEqual([
      true,
      true,
    ]);
  });
});

describe('the game master', () => {
  test('is told what a correction undoes, and nothing else is undone', async () => {
    const court = await held(field(8));
    await court.playOut();
    const before = court.bouts();
    const correction = wins('1-1', before[0].result.winner === 'a' ? 'b' : 'a');
    expect(court.runner.undoes(correction)).toEqual([
      { bout: '2-1', text: expect.stringMatching(/^Semi-final: Samurai \d beats Samurai \d.* deleted\.$/) },
      { bout: '3-1', text: expect.stringContaining('Final') },
    ]);
    await expect(court.runner.decide(correction, ['2-1'])).rejects.toThrow('Nothing was changed');
    expect(court.bouts()).toEqual(before);
    await court.decide(correction);
    expect(
      court.bouts().filter((bout, at) => JSON.stringify(bout) !== JSON.stringify(before[at])),
    ).toMatchObject([
      { id: '1-1', result: { by: 'correction' }, duels: before[0].duels },
      { id: '2-1', status: 'ready', duels: [] },
      { id: '3-1', status: 'waiting' },
    ]);
  });

  test.each([
    [[], 0],
    [['wounds'], 3],
  ])('who corrects a round robin that carries %j undoes %i later bouts', async (carry, undone) => {
    const court = await held(
      field(4).map(({ sheet }) => ({ sheet: { ...sheet, earth: 10 } })),
      { format: 'round-robin', carry },
    );
    await court.playOut();
    expect(
      court.runner.undoes(wins('1-1', court.bout('1-1').result.winner === 'a' ? 'b' : 'a')),
    ).toHaveLength(undone);
  });

  test('cannot change a duel that later ones rest on, but can one that none does', async () => {
    const court = await held(field(4));
    await court.runner.play('1-1');
    const opened = court.duels.get(court.bout('1-1').duels.at(-1));
    const ruling = { kind: 'tn', seat: opened.duel.result.winner, roll: 'strike', tn: 200, made: true };
    const corrected = () =>
      afterMoveIn(
        court.live,
        { ...opened, duel: apply(opened.duel, { type: 'ruling', ruling }) },
        seededRandom(1),
        () => false,
      );
    expect(tournamentView(corrected(), 'gm').rounds[0].bouts[0].status).toBe('under-way');
    await court.playOut();
    expect(corrected).toThrow('Later duels rest on this one');
  });

  test('who corrects a bout and corrects it back has its death again, and its story says so each time', async () => {
    const frail = field(2).map(({ sheet }) => ({ sheet: { ...sheet, earth: 1, water: 5 } }));
    const court = await held(frail, { terms: 'death' });
    await court.playOut();
    const [before, { result, duels, died }] = [court.view(), court.bout('1-1')];
    const lastLine = () => storyOf(court.duels.get(duels.at(-1)).duel, 'audience').at(-1).text;
    expect(died.a || died.b).toBe(true);
    await court.decide(wins('1-1', result.winner === 'a' ? 'b' : 'a'));
    expect(court.view().entrants.map(({ out }) => out)).toEqual([null, null]);
    expect(lastLine()).toMatch(/overrules this duel: the bout goes to Samurai \d/);
    await court.decide(wins('1-1', result.winner));
    expect(court.view()).toEqual(before);
    expect(lastLine()).toContain('the duel stands');
  });

  test.each([
    ['knock-out', 'a'],
    ['round-robin', 'a'],
    ['round-robin', null],
  ])('of a %s cannot give %s to one who has withdrawn', async (format, winner) => {
    const court = await held(field(2), { format });
    await court.decide({ type: 'withdraw', entrant: Number(court.bout('1-1').names.a.at(-1)) });
    await expect(court.runner.decide(wins('1-1', winner), [])).rejects.toThrow('must be reinstated first');
  });

  test('who reinstates an entrant of a round robin has every walkover fought, and keeps the other results', async () => {
    const court = await held(field(6), { format: 'round-robin', terms: 'touch' });
    await court.decide({ type: 'withdraw', entrant: 2 });
    await court.playOut();
    const fought = court.bouts().filter(({ duels }) => duels.length);
    await court.decide({ type: 'reinstate', entrant: 2 });
    expect(court.bouts().filter(({ result }) => result)).toEqual(fought);
    await court.playOut();
    expect(court.bouts().filter(({ duels }) => duels.length)).toHaveLength(15);
  });

  test('can withdraw an entrant, and take that back', async () => {
    const court = await held(field(4));
    const before = court.bouts();
    await court.decide({ type: 'withdraw', entrant: 0 });
    expect(court.bout('1-1').result).toEqual({ winner: 'b', by: 'walkover' });
    expect((await court.chances())[0]).toBe(0);
    await court.decide({ type: 'reinstate', entrant: 0 });
    expect(court.bouts()).toEqual(before);
  });

  test('who finds two level in a round robin goes by their own bout', async () => {
    const court = await held(field(4), { format: 'round-robin' });
    const BEATS = ['1 0', '0 2', '0 3', '1 2', '3 1', '2 3'];
    for (const { id, names } of court.bouts())
      await court.decide(wins(id, BEATS.includes(`${names.a.at(-1)} ${names.b.at(-1)}`) ? 'a' : 'b'));
    expect(court.view().standings.map(({ entrant, points }) => [entrant, points])).toEqual([
      [1, 2],
      [0, 2],
      [2, 1],
      [3, 1],
    ]);
    expect(await court.chances()).toEqual([0, 1, 0, 0]);
    const copy = bracketText(court.view('all'), MARKUPS.text);
    expect(copy).toContain(
      '1. Samurai 1: 2 points (ahead of Samurai 0 by the bouts among those who are level)',
    );
    expect(copy.match(/ beats /g)).toHaveLength(6);
  });

  test('can do anything in any order, and the tournament still ends, with nobody in two places', async () => {
    const step = fc.tuple(
      fc.constantFrom('play', 'play', 'a', 'b', 'reopen', 'withdraw', 'reinstate'),
      fc.nat(99),
    );
    const plans = fc.record({
      format: fc.constantFrom('knock-out', 'round-robin'),
      terms: fc.constantFrom('touch', 'death'),
      carry: fc.subarray(['wounds', 'points']),
    });
    const property = fc.asyncProperty(
      fc.integer({ min: 2, max: 7 }),
      plans,
      fc.array(step, { maxLength: 20, size: 'max' }),
      async (entrants, plan, steps) => {
        const court = await held(field(entrants), plan);
        for (const [type, at] of steps) {
          const { id } = court.bouts()[at % court.bouts().length];
          await attempt(court, type, id, at % entrants);
        }
        await court.playOut();
        expect(court.view().isOver).toBe(true);
        for (const { name } of court.live.entrants) {
          const own = court.bouts().filter(({ names }) => Object.values(names).includes(name));
          const isOver = ({ names, result, died }) =>
            plan.format === 'knock-out' ? names[result.winner] !== name : died[names.a === name ? 'a' : 'b'];
          const after = own.slice(own.findIndex(isOver) + 1 || own.length);
          expect(plan.format === 'knock-out' ? after : after.filter(({ duels }) => duels.length)).toEqual([]);
        }
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 60 });
  });
});

describe('the chances of the title', () => {
  test('of a knock-out start as the forecast has them, and follow the results', async () => {
    const court = await held(field(6), { terms: 'touch' });
    const forecast = complete(
      tournament(
        field(6).map(({ sheet }) => sheet),
        { rules: 'l5r-1e', terms: 'touch' },
      ),
    );
    expect(await court.chances()).toEqual(forecast.reach.map((reach) => expect.closeTo(reach.at(-1), 3)));
    await court.decide(wins('1-2', 'a'));
    const chances = await court.chances();
    expect([chances[4], total(chances)]).toEqual([0, expect.closeTo(1, 9)]);
  });

  test('of a large field are rough, and within four points of the forecast', { tags: ['long'] }, async () => {
    const entrants = field(24).map(({ sheet }, at) => ({
      sheet: { ...sheet, air: 2 + (at % 3), fire: 2 + (at % 5 > 2), void: 2 + (at % 7 > 3) },
    }));
    const court = await held(entrants, { terms: 'touch' });
    const { reach } = complete(
      tournament(
        entrants.map(({ sheet }) => sheet),
        { rules: 'l5r-1e', terms: 'touch' },
      ),
    );
    const gaps = (await court.chances()).map((chance, at) => Math.abs(chance - reach[at].at(-1)));
    expect((await court.runner.chances()).isRough).toBe(true);
    expect(Math.max(...gaps)).toBeLessThan(0.04);
  });

  test('of a round robin of two are those of their bout', async () => {
    const [robin, knockOut] = [await held(field(2), { format: 'round-robin' }), await held(field(2))];
    expect((await robin.chances())[0]).toBeCloseTo((await knockOut.chances())[0], 1);
    expect(total(await robin.chances())).toBeCloseTo(1, 9);
  });
});
