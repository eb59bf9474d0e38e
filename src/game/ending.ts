import type { Choice } from './choice.ts';
import { deedOf } from './effects/acting.ts';
import { countDownEffects, endEffects } from './effects/running.ts';
import { told as effects } from './effects/wording.ts';
import * as say from './ending-wording.ts';
import { told } from './ending-wording.ts';
import { amend, end, type Next, type Phase, type RuleOf, rule, type StepContext, tell } from './phase.ts';
import { other, type Pair, SEATS, type Seat } from './seat.ts';
import { IF_UNDECIDED, type IfUndecided } from './setup.ts';
import type { Sheet } from './sheet.ts';
import type { Use } from './step.ts';

/** Unskilled dice cannot reach every TN, so a duel needs a limit. */
export const MOST_ROUNDS_WITHOUT_HIT = 20;

export function canFight(duel: StepContext, seat: Seat): boolean {
  const { fights, dead } = duel.standing(seat);
  return fights || (!dead && duel.rules.holdsOn?.(duel, seat) === true);
}

/** The duel goes on to `next` unless it has a verdict, or either can no longer fight. */
export function unlessFallen(duel: StepContext, next: Next, doomed: readonly Seat[] = []): Next {
  const down = SEATS.filter((seat) => !canFight(duel, seat));
  const dead = down.filter((seat) => duel.standing(seat).dead);
  const destined = dead.find((seat) => !doomed.includes(seat) && deedOf(duel, seat, 'cheat-death'));
  if (destined) return destiny({ seat: destined, doomed });
  const [loser, both] = down;
  const result = (): Next => {
    if (duel.verdict) return end(duel.verdict.winner, dead);
    if (!loser) return next;
    return both || dead.length ? end(both ? null : other(loser), dead) : defeat(duel, loser);
  };
  return down.reduceRight(
    (rest, seat) => tell(dead.includes(seat) ? told.death(seat) : told.fallen(seat), rest),
    result(),
  );
}

/** One who cheats death has still fallen, so the duel goes no further either way. */
const destiny: RuleOf<Sheet, { seat: Seat; doomed: readonly Seat[] }> = rule(
  'destiny',
  (duel, { seat, doomed }) => {
    const after = fallen({ doomed: [...doomed, seat] });
    return cheatingDeath(duel, seat, after, after) ?? after;
  },
);

export const fallen: RuleOf<Sheet, { doomed: readonly Seat[] }> = rule('fallen', (duel, { doomed }) =>
  unlessFallen(duel, end(null), doomed),
);

export function cheatingDeath(duel: StepContext, seat: Seat, next: Next, otherwise: Next): Use | undefined {
  const effect = deedOf(duel, seat, 'cheat-death')?.name;
  if (!effect) return undefined;
  return {
    kind: 'use',
    seat,
    effect,
    survives: true,
    next: tell(effects.cheatsDeath(seat, { effect }), next),
    otherwise,
  };
}

/** Fixes the result, whatever the blows still to be rolled do. */
export function withVerdict(winner: Seat | null, next: Next): Next {
  return amend({ verdict: { winner } }, next);
}

export function yielding(duel: StepContext, seat: Seat): Choice {
  return {
    id: 'yield',
    offer: say.yielding,
    surrenders: true,
    fatal: duel.terms === 'death',
    meets: { givingUp: 'yield' },
    next: () => tell(told.yield(seat), defeat(duel, seat)),
  };
}

function defeat(duel: StepContext, loser: Seat): Next {
  return duel.terms === 'death' ? mercy({ victor: other(loser) }) : end(other(loser));
}

export const mercy: RuleOf<Sheet, { victor: Seat }> = rule('mercy', (duel, { victor }) => {
  const loser = other(victor);
  const disgrace = duel.dishonored.includes(loser) ? told.disgrace(loser) : null;
  return {
    kind: 'choose',
    seat: victor,
    topic: 'mercy',
    ask: say.mercy,
    honour: true,
    choices: [
      {
        id: 'kill',
        offer: say.kill,
        meets: { mercy: 'kill' },
        next: () => tell(told.killed(loser), tell(disgrace, end(victor, [loser]))),
      },
      {
        id: 'spare',
        offer: say.spare,
        meets: { mercy: 'spare' },
        next: () => tell(told.spared(loser), end(victor)),
      },
    ],
  };
});

/** The strikes of an exchange are over, and nobody has won. */
export const exchangeOver: RuleOf = rule('exchange-over', () => ({ kind: 'round-over', next: undecided() }));

const undecided: RuleOf = rule('undecided', (duel) =>
  tell(
    told.undecided(),
    duel.undecided === 'ask' || duel.undecided === 'judges' ? wishes({}) : goOn(duel, duel.undecided),
  ),
);

/** Each says how the duel should go on. If they differ the game master decides, and without one they fight. */
const wishes: RuleOf<Sheet, Partial<Pair<IfUndecided>>> = rule('wishes', (duel, wished) => {
  const seat = SEATS.find((each) => !wished[each]);
  if (wished.a && wished.a === wished.b) return goOn(duel, wished.a);
  const isRefused = (way: IfUndecided): boolean => seat === 'b' && way !== 'fight' && way !== wished.a;
  return {
    kind: 'choose',
    seat: seat ?? 'a',
    byGm: !seat,
    topic: 'sequel',
    ask: seat ? say.wish : say.wishesDiffer,
    choices: IF_UNDECIDED.map((way) => ({
      id: way,
      offer: say.wayOn(way),
      why: say.whyWayOn(way, isRefused(way)),
      meets: { undecided: way },
      ifAgreed: () => goOn(duel, isRefused(way) ? 'fight' : way),
      next: () =>
        seat ? tell(told.wish(seat, { way }), wishes({ ...wished, [seat]: way })) : goOn(duel, way),
    })),
  };
});

function goOn(duel: StepContext, way: IfUndecided): Next {
  if (way === 'draw') return end(null);
  const next = tell(told[way](), amend({ stage: way }, duel.rules.begin(duel, way)));
  return way === 'fight' ? next : endEffects(duel, ({ lasts }) => lasts !== 'duel', next);
}

/** A round of the ordinary fight is over, and the next one starts at `start`. */
export const roundOver: RuleOf<Sheet, { start: Phase }> = rule('round-over', (_, { start }) => ({
  kind: 'round-over',
  next: newRound({ start }),
}));

export const newRound: RuleOf<Sheet, { start: Phase }> = rule('new-round', (duel, { start }) =>
  countDownEffects(duel, amend({ round: duel.round + 1 }, tell(told.round(), start))),
);

/** The rules that every rule set shares. */
export const ENDING = [destiny, fallen, mercy, exchangeOver, undecided, wishes, roundOver, newRound];
