import fc from 'fast-check';
import { expect, test } from 'vitest';
import { rulesNamed } from '../src/index.ts';
import { careerOf, edited, sheetOf, withEntry, withoutEntries } from '../src/referee/career.ts';
import { checkDuelist } from '../src/referee/ceremony/meeting.ts';
import { only } from '../src/referee/changes.ts';
import { aftermathOf } from '../src/tournament/aftermath.ts';
import { attempt, held } from './support/court.ts';
import { field, samurai } from './support/tournament.js';

const AOI = checkDuelist(
  rulesNamed('l5r-4e'),
  samurai('Aoi', { rules: 'l5r-4e', void: 3, advantages: ['Luck 2'] }),
);
const duel = (id, changes) => ({ id: `${id} a`, title: id, changes });

test('an entry counts once, is replaced where it stands, and can be taken back', () => {
  const first = duel('first', { wounds: 9, 'void-points': -2, 'uses of Luck': -1, renown: 2 });
  const fought = withEntry(withEntry(careerOf({ ...AOI, wounds: 1 }), first), first);
  expect(sheetOf(fought)).toEqual({
    ...AOI,
    wounds: 10,
    'void-points': 1,
    'uses-left': { Luck: 1 },
    renown: 2,
  });
  const again = withEntry(edited(fought, { ...AOI, renown: 2 }), duel('second', { wounds: 4 }));
  const corrected = withEntry(again, duel('first', { wounds: 2, renown: 1, dead: 1 }));
  expect(sheetOf(corrected)).toEqual({ ...AOI, wounds: 4, renown: 1, dead: true });
  expect(sheetOf(withoutEntries(fought, () => true))).toEqual({ ...AOI, wounds: 1 });
});

test("a rest between a tournament's bouts does not heal those that follow, and one after them all outlasts a correction", () => {
  const rested = (career) => edited(career, AOI);
  const midway = rested(withEntry(careerOf(AOI), { ...duel('court', { wounds: 7 }), isOpen: true }));
  const ended = withEntry(midway, duel('court', { wounds: 12 }));
  const reopened = withEntry(rested(ended), { ...duel('court', { wounds: 7 }), isOpen: true });
  const corrected = withEntry(reopened, duel('court', { wounds: 9 }));
  expect([midway, ended, corrected].map((career) => sheetOf(career).wounds)).toEqual([0, 12, 0]);
});

test('whatever has gone before, an edit gives the sheet that was saved, and so does bringing that in again', () => {
  const numbers = fc.record({
    wounds: fc.nat(60),
    'void-points': fc.nat(5),
    renown: fc.integer({ min: 1, max: 9 }),
  });
  const change = fc.integer({ min: -6, max: 6 });
  const changes = fc.record({ wounds: change, 'void-points': change, renown: change, dead: fc.nat(1) });
  const property = fc.property(fc.array(fc.tuple(fc.nat(2), changes, numbers)), (steps) => {
    let career = careerOf(AOI);
    for (const [id, each, typed] of steps) {
      career = edited(withEntry(career, duel(`${id}`, each)), { ...AOI, ...typed });
      expect(sheetOf(career)).toEqual({ ...AOI, ...typed });
      expect(sheetOf(careerOf(sheetOf(career), career.ledger))).toEqual({ ...AOI, ...typed });
    }
  });
  fc.assert(property, { seed: 1, numRuns: 50 });
});

/** What an entrant should come home with, from the bracket as it is shown and the duels that count in it. */
function expected(court, { name, renown = 0, wounds, 'void-points': points }, parts) {
  const { carry } = court.live.plan;
  const now = { renown, wounds, 'void-points': points, dead: false };
  for (const { names, result, duels } of court.bouts()) {
    const [seat, foe] = names.a === name ? ['a', 'b'] : names.b === name ? ['b', 'a'] : [];
    if (!seat) continue;
    const rank = court.live.entrants.find((entrant) => entrant.name === names[foe])?.sheet.rank;
    const fought = result?.by === 'correction' ? [] : duels.map((id) => court.duels.get(id).duel);
    const isByHand = result?.winner && ['ruling', 'correction'].includes(result.by);
    if (parts.includes('renown') && isByHand) now.renown += result.winner === seat ? rank + 1 : 1;
    for (const { state, result: outcome } of fought) {
      const { sheet, dead } = state.duelists[seat];
      now.dead ||= dead;
      if (parts.includes('renown')) now.renown += outcome.awards[seat];
      if (parts.includes('wounds') && carry.includes('wounds')) now.wounds = sheet.wounds;
      if (parts.includes('wounds') && carry.includes('points')) now['void-points'] = sheet['void-points'];
    }
  }
  return now;
}

test("after any run of bouts, corrections, withdrawals and carry-backs, the roster is what the event's final state gives", {
  tags: ['long'],
}, async () => {
  const kinds = ['play', 'play', 'play', 'carry', 'carry', 'a', 'b', 'reopen', 'withdraw', 'reinstate'];
  const parts = fc.subarray(['renown', 'wounds']);
  const plans = fc.record({
    format: fc.constantFrom('knock-out', 'round-robin'),
    terms: fc.constantFrom('first-blood', 'death'),
    carry: fc.subarray(['wounds', 'points']),
  });
  const steps = fc.array(fc.tuple(fc.constantFrom(...kinds), fc.nat(99), parts), {
    maxLength: 24,
    size: 'max',
  });
  const seen = new Set();
  const property = fc.asyncProperty(
    fc.integer({ min: 2, max: 6 }),
    plans,
    steps,
    parts,
    async (size, plan, run, last) => {
      const entrants = field(size).map(({ sheet }, at) => ({
        sheet: { ...sheet, rank: 1 + at, wounds: at, renown: at },
      }));
      const court = await held(entrants, plan);
      const roster = court.live.entrants.map(({ sheet }) => careerOf(sheet));
      const carry = (chosen) => {
        for (const { entrant, changes } of aftermathOf(court.live, 'gm'))
          roster[entrant] = withEntry(roster[entrant], duel('court', only(chosen, changes)));
      };
      for (const [type, at, chosen] of run) {
        const { id } = (type === 'play' && court.ready()) || court.bouts()[at % court.bouts().length];
        if (type === 'carry') carry(chosen);
        else await attempt(court, type, id, at % size);
      }
      carry(last);
      for (const [at, career] of roster.entries()) {
        const wanted = expected(court, court.live.entrants[at].sheet, last);
        expect({ renown: 0, dead: false, ...sheetOf(career) }).toMatchObject(wanted);
        expect(career.ledger).toHaveLength(1);
        if (wanted.dead) seen.add('a death');
        if (wanted.wounds > at) seen.add('wounds');
      }
      for (const { result } of court.bouts()) seen.add(result?.by);
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 80 });
  expect([...seen]).toEqual(
    expect.arrayContaining(['a death', 'wounds', 'duel', 'ruling', 'correction', 'walkover']),
  );
});
