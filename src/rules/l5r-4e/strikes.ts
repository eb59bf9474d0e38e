import { range } from '../../common/lists.ts';
import type { Choice, Declaring } from '../../game/choice.ts';
import { exchangeOver } from '../../game/ending.ts';
import { type Next, notice, type Rule, rule, tell } from '../../game/phase.ts';
import type { Declaration } from '../../game/prompt.ts';
import { RAISE, tnOf } from '../../game/roll.ts';
import { other, pair, SEATS, type Seat } from '../../game/seat.ts';
import { declarations } from '../common/raises.ts';
import { told as blows, whyBlow } from '../common/wording.ts';
import { BEFORE_A_BLOW, declared } from '../l5r/blows.ts';
import type { Context, Samurai } from '../l5r/sheet.ts';
import * as l5r from '../l5r/wording.ts';
import { declarable, type Round, rollBlow, spending } from './blows.ts';
import { armorTn, blowOf, damageOf } from './formulas.ts';
import { landHits } from './hits.ts';
import * as say from './wording.ts';
import { told } from './wording.ts';

/** Who won the Focus roll, if anyone did, and with how many free Raises. */
interface Opening {
  readonly first: Seat | null;
  readonly freeRaises: number;
}

interface Strike extends Round {
  readonly striker: Seat;
  readonly replying: boolean;
  /** The free Raises that lower the TN, and those that add damage dice. */
  readonly eased: number;
  readonly freeDice: number;
}

/** Each first declares whether this round's Void point goes on Armor TN. */
export const guard: Rule<Samurai, Opening> = rule('guard', (duel, { first, freeRaises }) => ({
  kind: 'sealed',
  sides: pair((seat) => guarding(duel, seat, first)),
  next: (declared) => {
    const guarded = SEATS.filter((seat) => declared[seat].point);
    // Whoever is about to cut is shown the other's Armor TN, and can read Reflexes from it.
    return first
      ? notice(first, 'reflexes', placeFreeRaises({ first, guarded, freeRaises }))
      : notice('a', 'reflexes', notice('b', 'reflexes', clash({ guarded, spent: guarded })));
  },
}));

function guarding(duel: Context, seat: Seat, first: Seat | null): Declaring {
  return {
    topic: 'guard',
    purpose: 'other',
    ask: say.guard(first),
    usual: first === other(seat) ? 'guard' : 'no-guard',
    choices: [[], [seat]].map((guarded) => ({
      id: guarded.length ? 'guard' : 'no-guard',
      costsPoint: guarded.length > 0,
      offer: say.guardWith(() => tnOf(armorTn(duel, seat, 'strike', { guarded }))),
      why: say.whyGuard,
      rolls: () => ({ foe: blowOf(duel, other(seat), 'strike', { guarded }) }),
    })),
    shown: ({ point }) => (point ? told.guarded(seat) : null),
  };
}

/** Each free Raise takes 5 off the TN, or adds a damage die. */
export const placeFreeRaises: Rule<Samurai, Opening & { first: Seat; guarded: readonly Seat[] }> = rule(
  'free-raises',
  (duel, { first: striker, guarded, freeRaises }) => {
    const tn = tnOf(blowOf(duel, striker, 'strike', { guarded }).target);
    const choice = (freeDice: number): Choice => {
      const at = {
        striker,
        guarded,
        spent: guarded,
        replying: false,
        eased: freeRaises - freeDice,
        freeDice,
      };
      return {
        id: `damage-${freeDice}`,
        riskier: freeDice > 0,
        // Where damage counts, a free Raise is wasted on a TN that is already down to 0.
        redundant: duel.terms === 'death' && RAISE * (at.eased - 1) >= tn,
        offer: say.placeFreeRaises(at.eased, freeDice),
        why: whyBlow,
        rolls: () => ({
          own: blowOf(duel, striker, 'strike', at),
          damage: damageOf(duel, { striker, raises: 0, freeDice }),
        }),
        next: () => strike(at),
      };
    };
    const choices = range(0, duel.terms === 'touch' ? 0 : freeRaises).map(choice);
    return { kind: 'choose', seat: striker, topic: 'free-raises', ask: say.freeRaises(freeRaises), choices };
  },
);

export const strike: Rule<Samurai, Strike> = rule('strike', (duel, at) => ({
  kind: 'choose',
  seat: at.striker,
  topic: 'strike',
  ...BEFORE_A_BLOW,
  ask: l5r.strike(at.replying),
  choices: declarations({
    // A Raise on top of an eased TN comes to the same as one more free Raise on damage.
    raisesAreRedundant: at.eased > 0,
    next: (each) => tell(declared(at.striker, each), cut({ raises: each.raises, point: each.point, ...at })),
    ...declarable(duel, at.striker, 'strike', at),
  }),
}));

/** The loser of the Focus roll strikes back after a miss, or after a hit in a duel to the death. */
export const cut: Rule<Samurai, Strike & Declaration> = rule('cut', (duel, at) => {
  const { striker, guarded, replying } = at;
  const reply = strike({
    striker: other(striker),
    guarded,
    spent: [],
    replying: true,
    eased: 0,
    freeDice: 0,
  });
  return rollBlow(duel, striker, 'strike', at, replying ? exchangeOver() : reply);
});

/** Both strikes are rolled before either takes effect. The faster's damage is rolled first. */
export const clash: Rule<Samurai, Round> = rule('clash', (duel, at) => ({
  kind: 'contest',
  sealed: true,
  countsSuccess: true,
  sides: pair((seat) => ({
    declaring: {
      topic: 'strike',
      ...BEFORE_A_BLOW,
      ask: l5r.clash,
      choices: declarations(declarable(duel, seat, 'strike', at)),
      shown: (each) => declared(seat, each),
    },
    attempt: (each) => blowOf(duel, seat, 'strike', at, each),
  })),
  next: ({ success }, declared) => {
    const landed = (duel.initiative === 'b' ? SEATS.toReversed() : SEATS)
      .filter((seat) => success[seat])
      .map((striker) => ({ striker, raises: declared[striker].raises, freeDice: 0 }));
    const spent = SEATS.reduce((before, seat) => spending(before, seat, declared[seat].point), at.spent);
    return SEATS.reduceRight<Next>(
      (next, seat) => tell(blows[success[seat] ? 'hit' : 'miss'](seat, { blow: 'strike' }), next),
      landHits(duel, landed, null, spent, exchangeOver()),
    );
  },
}));
