import * as z from 'zod/mini';
import { checkSheet } from '../../game/check-sheet.ts';
import { effectsOf } from '../../game/effects/brought.ts';
import type { Event } from '../../game/event.ts';
import { type Pair, pair, type Seat } from '../../game/seat.ts';
import { rulesNamed } from '../../rules/index.ts';
import type { Input } from '../input.ts';
import { type LogEntry, movesInForce, notUndone, rollCorrectedBy } from '../log.ts';
import { setupSchema } from '../setup.ts';
import { type DuelRecord, historySchema } from './record.ts';
import { figuresIn } from './replay.ts';

/** Every duel of this version was begun under the first revision of its rules. */
export const version1Schema = z.extend(historySchema, {
  setup: z.omit(setupSchema, { revision: true, effects: true }),
});

type Numbers = Record<string, number>;

/**
 * Version 1 kept no wounds or points, but its sentences give every change to them, and their wording can no longer
 * change. They are read from there, and not by playing the duel again, since the rules may have changed by now.
 */
export function fromVersion1(history: z.infer<typeof version1Schema>): DuelRecord {
  const { setup, log } = history;
  const rules = rulesNamed(setup.rules);
  const effects = pair((seat) =>
    effectsOf(rules, checkSheet(rules.game, setup.sheets[seat]).sheet, { revision: 1 }),
  );
  const moves = notUndone(log);
  const stats = new Map<LogEntry | undefined, Pair<Numbers>>([
    [undefined, pair((seat) => statsOn(setup.sheets[seat]))],
  ]);
  for (const [index, move] of moves.entries()) {
    const before = rollCorrectedBy(move.input)
      ? movesInForce(moves.slice(0, index + 1)).at(-2)
      : moves[index - 1];
    stats.set(
      move,
      pair((seat) => statsAfter(move, seat, stats.get(before)?.[seat] ?? {})),
    );
  }
  return {
    ...history,
    setup: { ...setup, revision: 1, effects },
    state: null,
    log: log.map((entry) =>
      stats.has(entry) ? { ...entry, stats: stats.get(entry), figures: figuresIn(entry.events) } : entry,
    ),
  };
}

const RUNNING = ['void-points', 'wounds', 'drama-dice', 'flesh-wounds', 'dramatic-wounds'];

function statsOn(sheet: unknown): Numbers {
  return Object.fromEntries(
    Object.entries(Object(sheet)).flatMap(([key, value]) =>
      RUNNING.includes(key) && typeof value === 'number' ? [[key, value]] : [],
    ),
  );
}

function statsAfter({ input, events }: LogEntry, seat: Seat, before: Numbers): Numbers {
  const own = events.filter((event) => event.seat === seat);
  const isChampion = own.some(({ kind }) => kind === 'champion');
  if (isChampion && input.type === 'answer' && 'sheet' in input.answer) return statsOn(input.answer.sheet);
  return own.reduce(afterEvent, afterInput(before, input, seat));
}

function afterInput(stats: Numbers, input: Input, seat: Seat): Numbers {
  if (input.type === 'ruling' && input.ruling.kind === 'stat' && input.ruling.seat === seat)
    return { ...stats, [input.ruling.key]: input.ruling.value };
  const pick = input.type === 'answer' && input.by === seat && 'pick' in input.answer && input.answer.pick;
  return pick === 'spend' ? adding(stats, { 'drama-dice': -1 }) : stats;
}

function afterEvent(stats: Numbers, { kind, text }: Event): Numbers {
  // The last match, since a name comes first and can be any text.
  const taken = Number(/.* takes (\d+) /.exec(text)?.[1] ?? 0);
  if (kind === 'wounds') return adding(stats, { wounds: taken, 'flesh-wounds': taken });
  if (kind === 'dramatic-wound') return { ...adding(stats, { 'dramatic-wounds': taken }), 'flesh-wounds': 0 };
  const spends =
    kind === 'paid' ||
    (kind === 'declared' && /.* (?:declares|spends) (.*)/.exec(text)?.[1]?.includes('Void'));
  return spends ? adding(stats, { 'void-points': -1, 'drama-dice': -1 }) : stats;
}

/** Changes only the stats that this duelist's game has. */
function adding(stats: Numbers, changes: Numbers): Numbers {
  return Object.fromEntries(
    Object.entries(stats).map(([key, value]) => [key, Math.max(0, value + (changes[key] ?? 0))]),
  );
}
