import { memo } from '../../../common/memo.ts';
import type { Declaration } from '../../../game/prompt.ts';
import { RAISE } from '../../../game/roll.ts';
import { other, type Pair, pair, type Seat } from '../../../game/seat.ts';
import { type Equilibrium, equilibrium } from '../../../solve/matrix-game.ts';
import { bestGamble, type Gamble, KILLS, Odds } from '../../../solve/odds.ts';
import { type Blade, bothHit, clashOdds } from '../../l5r/solver/clash.ts';
import {
  type Harm,
  NO_POINTS,
  type Plight,
  plightKey,
  plus,
  spending,
  voidGame,
  WOUND_KEYS,
  type Wounding,
  withAtMost,
  woundsKey,
} from '../../l5r/solver/plight.ts';
import { type Climb, fromContest } from '../../ladder-odds.ts';
import { thriftiestFirst } from '../../weighing.ts';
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
  /** Whether Void points are still of use after it. */
  readonly keepsPoints: boolean;
  readonly mostRaises: number;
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
      voidGame(plight, (spent, left) =>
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
    if (this.chances.matchup.options.includes('kharmic-strike'))
      return this.reflexes(this.usable(2, plight), call).odds;
    return this.strike(this.usable(1, plight), { ...call, striker: other(call.caller), replying: false });
  }

  readonly reflexes = memo(
    callKey,
    (plight: Plight, call: Call): Equilibrium =>
      voidGame(plight, (spent, after) => {
        const left = this.usable(1, after);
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
      const blades = pair((seat) =>
        this.declarations(plight, seat).map((declared) => this.blade(plight, clash, seat, declared)),
      );
      return equilibrium(blades.a.map((a) => blades.b.map((b) => this.clashWith(plight, clash, a, b))));
    },
  );

  readonly strike = memo(
    strikeKey,
    (plight: Plight, strike: Striking): Odds =>
      bestGamble(
        strike.striker,
        this.declarations(plight, strike.striker).map((declared) =>
          this.strikeWith(plight, strike, declared),
        ),
      ),
  );

  /** Thriftiest first. A Raise buys only damage, which matters to the score only in a duel to the death. */
  private declarations({ points }: Plight, seat: Seat): readonly Declaration[] {
    const most = this.isDecisive()
      ? 0
      : Math.min(this.aftermath.mostRaises, this.chances.matchup.sheets[seat].void);
    return thriftiestFirst(most, points[seat] > 0);
  }

  hits({ wounds }: Plight, call: Call, seat: Seat, { raises, point }: Declaration, shaken: boolean): number {
    const tn = strikeTn(this.chances.matchup.options, call.focuses, seat === call.caller) + RAISE * raises;
    return this.chances.strike(seat, wounds[seat], point, shaken).atLeast(tn);
  }

  strikeWith(plight: Plight, strike: Striking, declared: Declaration): Gamble {
    const { striker, replying } = strike;
    const reply = { caller: strike.caller, focuses: strike.focuses, striker: other(striker), replying: true };
    const left = spending(plight, striker, declared.point);
    const miss = replying ? this.aftermath.quiet(left) : this.strike(left, reply);
    const hits = this.hits(plight, strike, striker, declared, false);
    const harm = this.harm(strike, striker, declared);
    if (this.isDecisive()) return { chance: hits, yes: this.decisiveHit(plight, striker, harm), no: miss };
    const { wounding, bloodied = this } = this.aftermath;
    const blow = replying
      ? wounding.blow(plight.wounds, striker, harm)
      : bloodied.answeredBlow(plight.wounds, plight.points[reply.striker] > 0, reply, harm);
    return { chance: hits * harm.lands, yes: blow, no: miss };
  }

  /** A first blow that lands, and the reply to it. One point of the replier's is all that is still of use. */
  private readonly answeredBlow = memo(
    (wounds: Pair<number>, hasPoint: boolean, { caller, striker, focuses }: Striking, harm: Harm) =>
      ((harm.id * WOUND_KEYS + woundsKey(wounds)) * 64 + focuses) * 8 +
      Number(hasPoint) * 4 +
      Number(caller === 'a') * 2 +
      Number(striker === 'a'),
    (wounds, hasPoint, reply, harm): Odds => {
      const points = plus(NO_POINTS, reply.striker, Number(hasPoint));
      return this.aftermath.wounding.blowAndThen(wounds, other(reply.striker), harm, (hurt) =>
        this.strike({ wounds: hurt, points }, reply),
      );
    },
  );

  /** What one declaration is worth against the other's best play in a clash, and how often to make it. */
  inClash(plight: Plight, clash: Clashing, seat: Seat, declared: Declaration): { odds: Odds; mix: number } {
    const { mix } = this.clash(plight, clash);
    const own = this.blade(plight, clash, seat, declared);
    const odds = new Odds();
    for (const [index, each] of this.declarations(plight, other(seat)).entries()) {
      const foes = this.blade(plight, clash, other(seat), each);
      odds.add(
        mix[other(seat)][index] ?? 0,
        seat === 'a' ? this.clashWith(plight, clash, own, foes) : this.clashWith(plight, clash, foes, own),
      );
    }
    const index = this.declarations(plight, seat).findIndex(
      ({ raises, point }) => raises === declared.raises && point === declared.point,
    );
    return { odds, mix: mix[seat][index] ?? 0 };
  }

  private blade(plight: Plight, clash: Clashing, seat: Seat, declared: Declaration): Blade {
    const harm = this.harm(clash, seat, declared);
    const hits = this.hits(plight, clash, seat, declared, clash.shaken);
    if (this.isDecisive())
      return { point: declared.point, harm, lands: hits, alone: this.decisiveHit(plight, seat, harm) };
    return {
      point: declared.point,
      harm,
      lands: hits * harm.lands,
      alone: this.aftermath.wounding.blow(plight.wounds, seat, harm),
    };
  }

  private clashWith(plight: Plight, { quicker }: Clashing, a: Blade, b: Blade): Odds {
    const { wounding, quiet } = this.aftermath;
    const together = this.isDecisive()
      ? bothHit(a, b, this.kills ? null : quicker)
      : wounding.blows(plight.wounds, { a: a.harm, b: b.harm });
    return clashOdds(a, b, together, quiet(spending(spending(plight, 'a', a.point), 'b', b.point)));
  }

  private usable(points: number, plight: Plight): Plight {
    return this.aftermath.keepsPoints ? plight : withAtMost(points, plight);
  }

  private isDecisive(): boolean {
    return this.kills || this.chances.matchup.terms !== 'death';
  }

  private decisiveHit({ wounds }: Plight, striker: Seat, harm: Harm): Odds {
    return this.kills ? KILLS[striker] : this.aftermath.wounding.winningHit(wounds, striker, harm);
  }

  /** Free Raises are taken to buy damage. */
  private harm({ focuses }: Call, seat: Seat, { raises }: Declaration): Harm {
    return this.chances.harm(
      seat,
      focuses,
      raises + (this.chances.matchup.options.includes('lethality') ? FREE_RAISES : 0),
    );
  }
}
