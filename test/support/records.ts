import { writeRecord } from '../../src/index.ts';
import { firstEdition, ladder, READY } from './stage.ts';

export const strikeCalled = (setup) => firstEdition(setup).play(READY, ladder('a', 3));
/** Ren has taken 4 wounds, and missed in reply. */
export const wounded = (setup) =>
  strikeCalled({ terms: 'death', b: { earth: 5 }, ...setup }).play(
    'a plain',
    'a =20',
    'a =4',
    'b plain',
    'b =5',
  );
/** Ren has died of 40 wounds. */
export const killed = (setup) =>
  strikeCalled({ terms: 'death', gm: false, ...setup }).play('a plain', 'a =20', 'a =40');

export const saved = (duel) => JSON.parse(writeRecord(duel));

/** A record of version 2, as version 1 would have saved it. */
export function asVersion1({ state: _state, setup, log, ...record }) {
  const { revision: _revision, effects: _effects, ...agreed } = setup;
  return {
    ...record,
    version: 1,
    setup: agreed,
    log: log.map(({ input, events }) => ({ input, events: events.map(({ data: _, ...event }) => event) })),
    shelved: [],
  };
}

/** An L5R record as it would have been saved before a fix to the rules, when its first wound was this much worse. */
export function woundsFixed(record, more) {
  const at = record.log.findIndex(({ events }) => events.some(({ kind }) => kind === 'wounds'));
  const wound = record.log[at].events.find(({ kind }) => kind === 'wounds');
  wound.text = wound.text.replace(/\d+/, (amount) => `${Number(amount) + more}`);
  for (const { stats } of record.log.slice(at)) if (stats) stats[wound.seat].wounds += more;
  if (record.state) record.state.duelists[wound.seat].sheet.wounds += more;
  return record;
}
