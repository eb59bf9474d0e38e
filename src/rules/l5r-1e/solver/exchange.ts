import type { Declaration } from '../../../kernel/prompt.ts';
import { RAISE } from '../../../kernel/roll.ts';
import { other, type Pair, pair, type Seat } from '../../../kernel/seat.ts';
import { range } from '../../../lists.ts';
import { memo } from '../../../memo.ts';
import { type Equilibrium, equilibrium } from '../../../odds/matrix-game.ts';
import { bestFor, DRAW, either, Odds, victory } from '../../../odds/odds.ts';
import {
  type Harm,
  NO_POINTS,
  type Plight,
  plightKey,
  spending,
  type Wounding,
} from '../../l5r/solver/plight.ts';
import { type Climb, fromContest } from '../../ladder-odds.ts';
import { FREE_RAISES, strikeKills, strikeTn } from '../formulas.ts';
import type { Call, Clash, Strike } from '../phases.ts';
import type { Chances } from './chances.ts';

/** What an exchange leads to. */
export interface Aftermath {
  /** The odds if no blow lands. */
  quiet(plight: Plight): Odds;
  readonly wounding: Wounding;
  /** The exchange to go on with once a blow has landed. It is this one, if absent. */
  readonly bloodied?: Exchange;
  /** Nobody declares a Raise. */
  readonly plain: boolean;
}

type Striking = Omit<Strike, 'name'>;
type Clashing = Omit<Clash, 'name'>;

const callKey = (plight: Plight, { caller, focuses }: Call): number =>
  (plightKey(plight) * 64 + focuses) * 2 + Number(caller === 'a');
const strikeKey = (plight: Plight, strike: Striking): number =>
  callKey(plight, strike) * 4 + Number(strike.striker === 'a') * 2 + Number(strike.replying);

/** One exchange under best play, from the contest of Awareness to the last strike. */
export class Exchange {
  private readonly chances: Chances;
  private readonly aftermath: Aftermath;
  private readonly kills: boolean;

  constructor(chances: Chances, aftermath: Aftermath) {
    this.chances = chances;
    this.aftermath = aftermath;
    this.kills = strikeKills(chances.matchup.options, chances.matchup.terms);
  }

  readonly awareness = memo(
    plightKey,
    (plight: Plight): Equilibrium =>
      this.voidGame(plight, (spent, left) =>
        fromContest(this.climb(left), this.chances.keener(plight.wounds, spent), left.points),
      ),
  );

  climb({ wounds }: Plight): Climb {
    const { sheets, options } = this.chances.matchup;
    return {
      free: pair((seat) => sheets[seat].void),
      called: (caller, focuses, points) => this.called({ wounds, points }, { caller, focuses }),
      hits: (seat, caller, focuses) =>
        this.chances
          .strike(seat, wounds[seat], false, false)
          .atLeast(strikeTn(options, focuses, seat === caller)),
    };
  }

  called(plight: Plight, call: Call): Odds {
    if (this.chances.matchup.options.includes('kharmic-strike')) return this.reflexes(plight, call).odds;
    return this.strike(plight, { ...call, striker: other(call.caller), replying: false });
  }

  readonly reflexes = memo(
    callKey,
    (plight: Plight, call: Call): Equilibrium =>
      this.voidGame(plight, (spent, left) => {
        const contest = this.chances.contest('reflexes', call.caller, plight.wounds, spent);
        const odds = new Odds();
        for (const striker of ['a', 'b'] as const)
          odds.add(contest.only[striker], this.strike(left, { ...call, striker, replying: false }));
        for (const shaken of [false, true]) {
          const { a, b, equal } = shaken ? contest.neither : contest.both;
          const clash = (quicker: Seat | null): Odds => this.clash(left, { ...call, shaken, quicker }).odds;
          // In a duel to the death it makes no difference who is quicker.
          if (this.chances.matchup.terms === 'death') odds.add(a + b + equal, clash(null));
          else odds.add(a, clash('a')).add(b, clash('b')).add(equal, clash(null));
        }
        return odds;
      }),
  );

  readonly clash = memo(
    (plight: Plight, clash: Clashing) =>
      callKey(plight, clash) * 8 +
      Number(clash.shaken) * 4 +
      (clash.quicker ? Number(clash.quicker === 'a') + 1 : 0),
    (plight, clash): Equilibrium => {
      const [rows, columns] = [this.declarations(plight, 'a'), this.declarations(plight, 'b')];
      return equilibrium(rows.map((a) => columns.map((b) => this.clashWith(plight, clash, { a, b }))));
    },
  );

  readonly strike = memo(
    strikeKey,
    (plight: Plight, strike: Striking): Odds =>
      bestFor(
        strike.striker,
        this.declarations(plight, strike.striker).map((declared) =>
          this.strikeWith(plight, strike, declared),
        ),
      ),
  );

  /** Thriftiest first. A Raise buys only damage, which matters to the score only in a duel to the death. */
  declarations({ points }: Plight, seat: Seat): Declaration[] {
    const { terms, sheets } = this.chances.matchup;
    const raises = range(
      0,
      terms === 'death' && !this.kills && !this.aftermath.plain ? sheets[seat].void : 0,
    );
    return (points[seat] ? [false, true] : [false]).flatMap((point) =>
      raises.map((each) => ({ raises: each, point })),
    );
  }

  hits({ wounds }: Plight, call: Call, seat: Seat, { raises, point }: Declaration, shaken: boolean): number {
    const tn = strikeTn(this.chances.matchup.options, call.focuses, seat === call.caller) + RAISE * raises;
    return this.chances.strike(seat, wounds[seat], point, shaken).atLeast(tn);
  }

  strikeWith(plight: Plight, strike: Striking, declared: Declaration): Odds {
    const { striker, replying } = strike;
    const reply = { caller: strike.caller, focuses: strike.focuses, striker: other(striker), replying: true };
    const left = spending(plight, striker, declared.point);
    const miss = replying ? this.aftermath.quiet(left) : this.strike(left, reply);
    const hits = this.hits(plight, strike, striker, declared, false);
    const harm = this.harm(strike, striker, declared);
    if (this.isDecisive()) return either(hits, this.decisiveHit(plight, striker, harm), miss);
    const { wounding, bloodied = this } = this.aftermath;
    const blow = replying
      ? wounding.blow(plight.wounds, striker, harm)
      : bloodied.answeredBlow(plight, reply, harm);
    return either(hits * harm.lands, blow, miss);
  }

  /** A first blow that lands, and the reply to it. Only the replier's points are still of use. */
  readonly answeredBlow = memo(
    ({ wounds, points }: Plight, reply: Striking, harm: Harm) =>
      strikeKey({ wounds, points: { ...NO_POINTS, [reply.striker]: points[reply.striker] } }, reply) * 256 +
      harm.id,
    (plight, reply, harm): Odds => {
      const points = { ...NO_POINTS, [reply.striker]: Math.min(1, plight.points[reply.striker]) };
      return this.aftermath.wounding.blow(plight.wounds, other(reply.striker), harm, (wounds) =>
        this.strike({ wounds, points }, reply),
      );
    },
  );

  /** What one declaration is worth against the other's best play in a clash, and how often to make it. */
  inClash(plight: Plight, clash: Clashing, seat: Seat, declared: Declaration): { odds: Odds; mix: number } {
    const { mix } = this.clash(plight, clash);
    const odds = new Odds();
    for (const [index, foes] of this.declarations(plight, other(seat)).entries()) {
      odds.add(
        mix[other(seat)][index] ?? 0,
        this.clashWith(
          plight,
          clash,
          pair((each) => (each === seat ? declared : foes)),
        ),
      );
    }
    const own = this.declarations(plight, seat).findIndex(
      ({ raises, point }) => raises === declared.raises && point === declared.point,
    );
    return { odds, mix: mix[seat][own] ?? 0 };
  }

  private clashWith(plight: Plight, clash: Clashing, declared: Pair<Declaration>): Odds {
    const { wounding } = this.aftermath;
    const harm = pair((seat) => this.harm(clash, seat, declared[seat]));
    const decisive = this.isDecisive();
    const hits = pair(
      (seat) =>
        this.hits(plight, clash, seat, declared[seat], clash.shaken) * (decisive ? 1 : harm[seat].lands),
    );
    const alone = pair((seat) =>
      decisive ? this.decisiveHit(plight, seat, harm[seat]) : wounding.blow(plight.wounds, seat, harm[seat]),
    );
    const { win, loss } = clash.quicker && !this.kills ? alone[clash.quicker] : DRAW;
    const together = decisive
      ? Object.assign(new Odds(), { win, loss, diesA: alone.b.diesA, diesB: alone.a.diesB })
      : wounding.blows(plight.wounds, harm);
    const neither = this.aftermath.quiet(
      spending(spending(plight, 'a', declared.a.point), 'b', declared.b.point),
    );
    return either(hits.a, either(hits.b, together, alone.a), either(hits.b, alone.b, neither));
  }

  private isDecisive(): boolean {
    return this.kills || this.chances.matchup.terms !== 'death';
  }

  private decisiveHit({ wounds }: Plight, striker: Seat, harm: Harm): Odds {
    return this.kills ? victory(striker, 1) : this.aftermath.wounding.winningHit(wounds, striker, harm);
  }

  /** Free Raises are taken to buy damage. */
  private harm({ focuses }: Call, seat: Seat, { raises }: Declaration): Harm {
    return this.chances.harm(
      seat,
      focuses,
      raises + (this.chances.matchup.options.includes('lethality') ? FREE_RAISES : 0),
    );
  }

  /** Both decide in secret whether to spend a Void point on a contested roll. */
  private voidGame(plight: Plight, outcome: (spent: Pair<boolean>, left: Plight) => Odds): Equilibrium {
    const options = pair((seat) => (plight.points[seat] ? [false, true] : [false]));
    return equilibrium(
      options.a.map((a) =>
        options.b.map((b) => outcome({ a, b }, spending(spending(plight, 'a', a), 'b', b))),
      ),
    );
  }
}
