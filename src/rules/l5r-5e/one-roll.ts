import {
  type DeclarationQuestion,
  higher,
  type Next,
  other,
  type Pair,
  pair,
  rule,
  SEATS,
  type Seat,
  type SymbolCheck,
  type SymbolRoll,
  tell,
} from '../../game/index.ts';
import { bestRing, orWithVoid } from './choices.ts';
import { isCompromised, ringOf } from './conditions.ts';
import { become } from './counters.ts';
import { injured, wayOfTheCrab, wayOfTheCrane } from './critical.ts';
import { diceFor, FATAL } from './formulas.ts';
import { closing } from './judges.ts';
import { type Context, RINGS, type Ring, type Rule } from './sheet.ts';
import * as say from './wording/asked.ts';
import { told } from './wording/told.ts';

const SEVERITY = 14;

/** The severity of the critical that each suffers, if any. */
type Severities = Pair<number | null>;

function rollOf(
  duel: Context,
  seat: Seat,
  id: 'attack' | 'Fitness',
  voided: boolean,
  ring: Ring = ringOf(duel, seat),
): SymbolRoll {
  return {
    id,
    target: { base: 1 },
    stakes: { strife: isCompromised(duel, seat) ? 'barred' : 'idle', spends: false },
    ...diceFor(duel, seat, ring, id === 'attack' ? 'melee' : 'fitness', voided),
  };
}

/** Only successes count. `next` is given them, or none for a failure. */
function plainCheck(roll: SymbolRoll, next: (successes: number) => Next): SymbolCheck {
  return {
    kind: 'symbol-check',
    roll,
    reserve: [],
    warded: 0,
    twists: [],
    merit: (_, { successes }) => successes,
    warning: () => undefined,
    next: ({ successes }, tn) => next(Math.max(0, successes - tn + 1)),
  };
}

export const oneRoll: Rule = rule('one-roll', (duel) => ({
  kind: 'sealed',
  sides: pair((seat) => ({
    topic: 'one-roll',
    purpose: 'cut',
    ask: say.oneRoll,
    usual: bestRing(duel, seat),
    choices: RINGS.flatMap((ring) =>
      orWithVoid((voided) => ({
        id: ring,
        offer: say.onlyRing(ring, () => rollOf(duel, seat, 'attack', voided, ring)),
      })),
    ),
  })),
  next: (declared, picked) =>
    SEATS.reduceRight(
      (next: Next, seat) => {
        const ring = picked[seat].replace('+void', '') as Ring;
        return become(
          seat,
          'in-stance',
          ring,
          tell(told.declared(seat, { ring, voided: declared[seat].point }), next),
        );
      },
      onlyCuts({ voided: pair((seat) => declared[seat].point), first: null }),
    ),
}));

/** `first` is what the challenger has rolled. */
export const onlyCuts: Rule<{ voided: Pair<boolean>; first: number | null }> = rule(
  'only-cuts',
  (duel, { voided, first }) => {
    const seat = first === null ? 'a' : 'b';
    return plainCheck(rollOf(duel, seat, 'attack', voided[seat]), (successes) => {
      if (first === null) return onlyCuts({ voided: { a: false, b: voided.b }, first: successes });
      const rolled = { a: first, b: successes };
      const winner = higher(rolled);
      const severities = pair((each) =>
        each === winner ? null : SEVERITY + Math.max(0, rolled[other(each)] - 1),
      );
      return tell(
        told.onlyCut(winner ?? undefined, { severity: severities.a ?? severities.b ?? 0 }),
        schools({ severities, step: 0 }),
      );
    });
  },
);

/** Each critical in turn is changed by its striker's school, and then by its target's. */
export const schools: Rule<{ severities: Severities; step: number }> = rule(
  'schools',
  (duel, { severities, step }) => {
    const seat = SEATS.toReversed()[step >> 1];
    if (!seat) return steeling({ severities });
    const severity = severities[seat];
    const then = (now: number | null): Next =>
      schools({ severities: { ...severities, [seat]: now }, step: step + 1 });
    if (severity === null) return then(null);
    return step % 2
      ? wayOfTheCrab(duel, seat, severity, then)
      : wayOfTheCrane(duel, other(seat), severity, then);
  },
);

export const steeling: Rule<{ severities: Severities }> = rule('steeling', (duel, { severities }) => {
  const question = (seat: Seat): DeclarationQuestion => ({
    topic: 'resist',
    purpose: 'wound',
    ask: say.resisting(() => severities[seat] ?? 0),
    usual: 'resist+void',
    choices: [false, true].map((voided) => ({
      id: voided ? 'resist+void' : 'resist',
      costsPoint: voided,
      offer: say.resist(() => rollOf(duel, seat, 'Fitness', voided)),
    })),
  });
  const [seat = 'a', both] = SEATS.filter((each) => severities[each] !== null);
  const resist = (voided: Pair<boolean>): Next => enduring({ seat, severities, voided });
  if (both)
    return {
      kind: 'sealed',
      sides: pair(question),
      next: (declared) => resist(pair((each) => declared[each].point)),
    };
  const { choices, ...asked } = question(seat);
  return {
    kind: 'choose',
    seat,
    ...asked,
    choices: choices.map((each) => ({ ...each, next: () => resist(pair(() => each.costsPoint === true)) })),
  };
});

export const enduring: Rule<{ seat: Seat; severities: Severities; voided: Pair<boolean> }> = rule(
  'enduring',
  (duel, { seat, severities, voided }) =>
    plainCheck(rollOf(duel, seat, 'Fitness', voided[seat]), (successes) => {
      const severity = Math.max(0, (severities[seat] ?? 0) - successes);
      const now = { ...severities, [seat]: severity };
      const next =
        seat === 'a' && now.b !== null
          ? enduring({ seat: 'b', severities: now, voided })
          : comparing({ severities: now });
      return injured(duel, seat, severity, next);
    }),
);

export const comparing: Rule<{ severities: Severities }> = rule('comparing', (duel, { severities }) =>
  closing(
    duel,
    higher(pair((seat) => severities[other(seat)] ?? -1)),
    SEATS.filter((seat) => (severities[seat] ?? 0) >= FATAL),
  ),
);
