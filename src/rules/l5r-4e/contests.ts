import type {
  Choice,
  ContestSide,
  Declaration,
  Effect,
  Next,
  Pair,
  Phase,
  RollContext,
  Seat,
  Subject,
} from '../../game/index.ts';
import {
  assign,
  isWith,
  other,
  PLAINLY,
  pair,
  rule,
  SEATS,
  startHitEffects,
  startInvokedEffects,
  tell,
} from '../../game/index.ts';
import { waysOf } from '../common/raises.ts';
import { contest, side } from '../common/rolls.ts';
import { invoked } from '../common/wording.ts';
import { declared as shown } from '../l5r/blows.ts';
import { mayUseVoid } from '../l5r/formulas.ts';
import type { Context, Rule } from '../l5r/sheet.ts';
import { DISARM, KNOCKDOWN } from '../l5r/tactics.ts';
import { contestedRoll } from './formulas.ts';
import { DISARMED, PRONE } from './stances.ts';
import { maySpend, noteVoidSpent } from './void-spent.ts';
import * as say from './wording.ts';
import { told } from './wording.ts';

/** A contested roll that `seat` has brought about. */
interface Contested {
  readonly seat: Seat;
  /** A Trait, or a skill and a Trait, and then the foe's if they differ. */
  readonly rolls: readonly [own: string, foes?: string];
  /** For a maneuver, on whose rolls Void may be spent. */
  readonly tactic?: string;
  readonly won: Phase;
  readonly lost: Phase;
  /** After a tie, how many there have been, and what was declared at first. */
  readonly again?: { readonly ties: number; readonly declared: Pair<Declaration> };
}

const MOST_TIES = 3;

/** The higher total wins. A tie is rolled again, and the third goes to a die. */
export const contested: Rule<Contested> = rule('contested', (duel, at) => {
  const { seat, rolls, tactic, won, lost, again } = at;
  const decided = (winner: Seat): Next => tell(told.contest(winner), winner === seat ? won : lost);
  if (again?.ties === MOST_TIES) return { kind: 'tie', secret: false, next: decided };
  const sides = pair((each): ContestSide => {
    const attempt = (declared: Declaration): ReturnType<ContestSide['attempt']> =>
      contestedRoll(
        duel,
        each,
        (each !== seat && rolls[1]) || rolls[0],
        again?.declared[each] ?? declared,
        tactic,
      );
    if (again || !tactic || !maySpend(duel, each)) return { attempt };
    const ways = waysOf(duel, each, 'trait', { mayPay: mayUseVoid(duel, each) });
    return side(say.wrestling(tactic, each === seat), attempt, {
      topic: 'strength',
      ways,
      shown: (made) => shown(each, made),
    });
  });
  return contest(
    sides,
    (winner, _, declared) => {
      const tied = {
        ties: (again?.ties ?? 0) + 1,
        declared: again?.declared ?? pair((each) => ({ ...PLAINLY, point: declared[each].point })),
      };
      const next = winner
        ? decided(winner)
        : tell(told.tied(), contested({ seat, rolls, tactic, won, lost, again: tied }));
      return SEATS.reduce((rest, each) => noteVoidSpent(duel, each, declared[each], rest), next);
    },
    { sealed: true, isRare: tactic !== undefined },
  );
});

/** Some effects take hold only if their owner first wins a contest, which he may call for before this roll. */
export function testing(duel: Context, before: Subject, next: Phase): Phase {
  const tests = SEATS.flatMap((seat) => testsOf(duel, seat, before).map((_, nth) => ({ seat, before, nth })));
  return tests.reduceRight((rest: Phase, each) => test({ ...each, next: rest }), next);
}

function testsOf(duel: Context, seat: Seat, roll: Subject): Effect[] {
  return duel.effects[seat].filter(({ contest, before }) => contest && before?.includes(roll));
}

/** Everyone is shown the phase, so it does not name the effect. */
interface Test {
  readonly seat: Seat;
  readonly before: Subject;
  readonly nth: number;
  readonly next: Phase;
}

export const test: Rule<Test> = rule('test', (duel, { seat, before, nth, next }) => {
  const { name: effect = '', contest: rolls } = testsOf(duel, seat, before)[nth] ?? {};
  if (!rolls || duel.running.some((each) => each.seat === seat && each.name === effect)) return next;
  const declared = { ...PLAINLY, invokes: [effect] };
  const choices: Choice[] = [
    { id: 'plain', offer: say.noTest, next: () => next },
    {
      id: 'test',
      invokes: declared.invokes,
      offer: say.test(effect, rolls[0]),
      rolls: () => ({
        own: contestedRoll(duel, seat, rolls[0], PLAINLY),
        foe: contestedRoll(duel, other(seat), rolls[1] ?? rolls[0], PLAINLY),
      }),
      next: () =>
        tell(
          invoked(seat, declared),
          contested({ seat, rolls, won: prevailed({ seat, effect, next }), lost: next }),
        ),
    },
  ];
  return { kind: 'choose', seat, topic: 'test', purpose: 'other', ask: say.mayCallOn(effect), choices };
});

export const prevailed: Rule<{ seat: Seat; effect: string; next: Phase }> = rule(
  'prevailed',
  (duel, { seat, effect, next }) =>
    tell(told.prevailed(seat, { effect }), startInvokedEffects(duel, { [seat]: [effect] }, next)),
);

/** After the damage, a Disarm and a Knockdown each take a contest of Strength. */
export function wrestling(seat: Seat, at: RollContext, next: Phase): Phase {
  return [KNOCKDOWN, DISARM]
    .filter((tactic) => isWith(at, tactic))
    .reduce(
      (lost, tactic): Phase =>
        contested({
          seat,
          rolls: ['strength'],
          tactic,
          won: overpowered({ seat, tactic, next: lost }),
          lost,
        }),
      next,
    );
}

export const overpowered: Rule<{ seat: Seat; tactic: string; next: Phase }> = rule(
  'overpowered',
  (duel, { seat, tactic, next }): Next => {
    const [counter, event] = tactic === DISARM ? [DISARMED, told.disarmed] : [PRONE, told.floored];
    const onward = startHitEffects(duel, [{ by: seat, tactics: [tactic], won: true }], next);
    return assign(other(seat), counter.key, 1, tell(event(other(seat)), onward));
  },
);
