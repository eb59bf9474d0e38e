import { describe, expect, test } from 'vitest';
import { REMEMBERED, SOURCED } from '../../../test/cases/first-edition.ts';
import { ADVANTAGES } from '../../../test/cases/fourth-advantages.ts';
import { DISADVANTAGES } from '../../../test/cases/fourth-disadvantages.ts';
import { KATA } from '../../../test/cases/fourth-kata.ts';
import { MASTERIES } from '../../../test/cases/fourth-masteries.ts';
import { PATHS } from '../../../test/cases/fourth-paths.ts';
import { SCHOOLS } from '../../../test/cases/fourth-schools.ts';
import { playUntil, sheetWith } from '../../../test/support/script.ts';
import { Stage } from '../../../test/support/stage.ts';
import { labelOf, nameOf, openedUp } from '../../game/effects/catalogue.ts';
import { forecast, rulesNamed } from '../../index.ts';

// test/cases/usual.ts says how a case is written.

const FOURTH = {
  ...SCHOOLS,
  ...PATHS,
  ...KATA,
  ...ADVANTAGES,
  ...DISADVANTAGES,
  ...MASTERIES,
};
const FIRST = { ...SOURCED, ...REMEMBERED };

const byName = (entries) => entries.map((entry) => [nameOf(entry), entry]);

describe.each([
  ['l5r-4e', FOURTH],
  ['l5r-1e', FIRST],
])('the catalogue of %s', (id, table) => {
  const rules = rulesNamed(id);
  const applied = rules.catalogue.filter(({ effects }) => effects.length);

  test('each entry that is applied has a case', () => {
    expect(applied.map(nameOf).sort()).toEqual(Object.keys(table).sort());
  });

  test.each(byName(applied))('%s', (name, entry) => {
    for (const [at, expected, changes] of table[name]) {
      const { found, told } = playUntil(at, { rules: id, ...sheetWith(rules, entry, changes) });
      expect.soft(found, `${at} with ${JSON.stringify(changes)}`).toEqual(expected);
      const without = playUntil(at, { rules: id, ...sheetWith(rules, entry, changes, 'without it') });
      // It is named where it acts. A Trait that only another effect reads is named with the sheet.
      if (
        told !== undefined &&
        without.found !== undefined &&
        without.found !== found &&
        !/Perception|Intelligence/.test(name)
      )
        expect.soft(told.includes(name), `it is named by ${at}`).toBe(true);
    }
  });

  test.each(byName(rules.catalogue.filter(({ except }) => except)))(
    'what is left out of %s is named',
    (_, entry) => {
      const { a, b } = sheetWith(rules, entry, { a: entry.mattersIn === 'armor' ? { armor: 'heavy' } : {} });
      const line = `${labelOf(entry)}${entry.effects.length ? ', in part: it leaves out' : ':'} ${entry.except}.`;
      const setup = { rules: id, sheets: { a, b }, armored: { a: true, b: true } };
      expect(new Stage({ ...setup, terms: 'death', open: true, gm: false }).told()).toContain(line);
      if (entry.mattersIn !== 'fight')
        expect(forecast({ ...setup, terms: 'touch' }).effects.a.notApplied).toContain(line);
    },
  );
});

describe('a first-edition entry from memory, written out as house effects', () => {
  const rules = rulesNamed('l5r-1e');

  test.each(byName(rules.catalogue.filter(({ fromMemory }) => fromMemory)))('%s', (name, entry) => {
    for (const [at, expected, changes = {}] of FIRST[name]) {
      const { a, ...script } = JSON.parse(JSON.stringify(changes).replaceAll('-from-memory', ''));
      const own = { ...a, school: undefined, advantages: [], effects: openedUp(entry) };
      const { found } = playUntil(at, {
        rules: rules.id,
        ...sheetWith(rules, entry, { ...script, a: own }),
        without: undefined,
      });
      expect.soft(found, `${at} with ${JSON.stringify(changes)}`).toEqual(expected);
    }
  });
});
