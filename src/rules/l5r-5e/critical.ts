import { range } from '../../common/lists.ts';
import { adjust, assign, type Choose, type Next, other, rule, type Seat, tell } from '../../game/index.ts';
import { CRAB, CRANE, has } from './abilities.ts';
import { check, shown } from './check.ts';
import { ringOf, suffers } from './conditions.ts';
import { amount, become, cleared, lasting, mark, stateOf } from './counters.ts';
import { attackOver } from './finishing-blow.ts';
import { FATAL, MAIMING, OBJECTIVE, type ResistAim, resistanceOf, rollOf, SCARRING } from './formulas.ts';
import { falls, judges, POINTS } from './judges.ts';
import type { Context, Rule } from './sheet.ts';
import * as say from './wording/asked.ts';
import { contextOf, told } from './wording/told.ts';

/** The seat is that of the one who inflicts it. */
interface Critical {
  readonly seat: Seat;
  readonly severity: number;
  readonly isPierced: boolean;
}

function withSeverity({ seat, isPierced }: Critical, severity: number): Critical {
  return { seat, severity, isPierced };
}

export const critical: Rule<Critical> = rule('critical', (duel, at) => {
  const severity = at.severity + lasting(duel, at.seat, 'as-fire');
  const next = tell(told.critical(at.seat, { severity }), honing(withSeverity(at, severity)));
  return cleared(duel, at.seat, ['as-fire', 'as-fire-fading'], next);
});

export const honing: Rule<Critical> = rule('honing', (duel, at) =>
  wayOfTheCrane(duel, at.seat, at.severity, (severity) => blunting(withSeverity(at, severity))),
);

export const blunting: Rule<Critical> = rule('blunting', (duel, at) =>
  wayOfTheCrab(duel, other(at.seat), at.severity, (severity) => {
    const seat = other(at.seat);
    const braced = amount(duel, seat, 'braced');
    const left = Math.max(0, severity - braced);
    const next = assign(
      seat,
      'severity',
      left,
      resisting({ seat, aim: { for: 'Fitness', isPierced: at.isPierced } }),
    );
    const felled = assign(seat, 'felled', Number(suffers(duel, seat, 'Incapacitated')), next);
    return cleared(
      duel,
      seat,
      ['braced'],
      tell(braced ? told.braced(seat, { severity: left }) : null, felled),
    );
  }),
);

/** The odds take it that the whole rank is added, to the first critical of each round. An ordinary samurai stops short of a mortal one. */
export function wayOfTheCrane(
  duel: Context,
  seat: Seat,
  severity: number,
  then: (severity: number) => Next,
): Choose | Next {
  if (!has(duel, seat, CRANE) || amount(duel, seat, 'crane-used')) return then(severity);
  const { rank } = duel.sheets[seat];
  const least = -Math.min(rank, severity);
  const usual =
    duel.terms === 'death' ? rank : Math.max(least, Math.min(rank, OBJECTIVE.death - 1 - severity));
  return {
    kind: 'choose',
    seat,
    topic: 'crane',
    ask: say.calling(CRANE),
    usual: `${usual}`,
    // Of those that are as good, the first is advised.
    choices: (duel.terms === 'death' ? range(least, rank).reverse() : range(least, rank)).map((by) => ({
      id: `${by}`,
      offer: say.crane(severity, by),
      warn: say.ifDeadly(severity + by),
      isRare: ![rank, usual, least].includes(by),
      isLesser: by !== rank,
      next: () => (by ? moved(seat, CRANE, 'crane-used', severity + by, then) : then(severity)),
    })),
  };
}

export function wayOfTheCrab(
  duel: Context,
  seat: Seat,
  severity: number,
  then: (severity: number) => Next,
): Choose | Next {
  if (!has(duel, seat, CRAB) || amount(duel, seat, 'crab-used')) return then(severity);
  const left = Math.max(0, severity - resistanceOf(duel, seat) - duel.sheets[seat].rank);
  return {
    kind: 'choose',
    seat,
    topic: 'crab',
    ask: say.calling(CRAB),
    choices: [
      {
        id: 'blunt',
        offer: say.crab(severity, left),
        next: () => moved(seat, CRAB, 'crab-used', left, then),
      },
      { id: 'save', offer: say.save, isUncounted: true, next: () => then(severity) },
    ],
  };
}

function moved(
  seat: Seat,
  ability: string,
  used: 'crane-used' | 'crab-used',
  severity: number,
  then: (severity: number) => Next,
): Next {
  return mark(
    seat,
    used,
    shown(seat, ability, tell(told.moved(seat, { ability, severity }), then(severity))),
  );
}

export const resisting: Rule<{ seat: Seat; aim: ResistAim }> = rule('resisting', (duel, { seat, aim }) => ({
  kind: 'choose',
  seat,
  topic: 'resist',
  purpose: 'wound',
  ask: say.resisting((scene) => amount(contextOf(scene), seat, 'severity')),
  usual: stateOf(duel, other(seat), 'blow') !== 'none' ? 'resist+void' : 'resist',
  choices: [false, true].map((voided) => ({
    id: voided ? 'resist+void' : 'resist',
    costsPoint: voided,
    offer: say.resist(() => rollOf(duel, seat, aim, voided)),
    next: () => check({ seat, aim, voided, warded: 0 }),
  })),
}));

/** The seat is that of the one who suffers it. Its severity is now final. */
export const wound: Rule<{ seat: Seat }> = rule('wound', (duel, { seat }) => {
  const [striker, severity] = [other(seat), amount(duel, seat, 'severity')];
  const meets = severity >= OBJECTIVE[duel.terms];
  const isFirst = meets && !amount(duel, striker, 'met-objective');
  const worse = Math.max(0, severity - amount(duel, striker, 'worst'));
  const isDead = severity >= FATAL;
  const next = (): Next => {
    if (isDead || amount(duel, seat, 'felled')) return falls({ seat, isDead });
    const blow = meets ? stateOf(duel, striker, 'blow') : 'none';
    const over = assign(seat, 'severity', 0, attackOver({ seat: striker }));
    return blow === 'alone' ? judges() : blow === 'paired' ? mark(seat, 'decided', over) : over;
  };
  const points =
    worse + (isFirst ? POINTS.objective : 0) + (isDead && duel.terms === 'death' ? POINTS.kill : 0);
  const met = isFirst ? mark(striker, 'met-objective', tell(told.objective(striker), next())) : next();
  return injured(
    duel,
    seat,
    severity,
    adjust(striker, 'worst', worse, adjust(striker, 'score', points, met)),
  );
});

export function damaged(duel: Context, seat: Seat, thing: 'blade' | 'clothes', next: Next): Next {
  const state = stateOf(duel, seat, thing) === 'whole' ? 'damaged' : 'destroyed';
  return become(seat, thing, state, tell(told.damaged(seat, { thing, state }), next));
}

/** What a final severity does to the one who suffers it. */
export function injured(duel: Context, seat: Seat, severity: number, next: Next): Next {
  const result = (what: string, rest: Next): Next => tell(told.wounds(seat, { severity, what }), rest);
  if (severity >= FATAL) return result('', next);
  if (severity < 3) return result('', damaged(duel, seat, 'clothes', next));
  const ring = ringOf(duel, seat);
  const key = `${ring}-wound` as const;
  const had = stateOf(duel, seat, key);
  const scarred = (isMaimed: boolean, rest: Next): Next =>
    become(seat, 'scar', isMaimed || stateOf(duel, seat, 'scar') === 'maimed' ? 'maimed' : 'scarred', rest);
  const bleeding = mark(seat, 'bleeding', next);
  if (severity >= SCARRING && severity < OBJECTIVE.death)
    return result(say.scarInWords(severity >= MAIMING), scarred(severity >= MAIMING, bleeding));
  const count = severity >= 14 || stateOf(duel, seat, 'dying') === '1 round' ? '1 round' : '3 rounds';
  const rest = severity < SCARRING ? bleeding : become(seat, 'dying', count, bleeding);
  const dying = severity < SCARRING ? '' : `, and Dying (${count})`;
  if (had === 'severe')
    return result(say.scarInWords(false) + dying, become(seat, key, 'none', scarred(false, rest)));
  const now = severity < 5 && had === 'none' ? 'light' : 'severe';
  return result(say.woundInWords(now, ring) + dying, become(seat, key, now, rest));
}
