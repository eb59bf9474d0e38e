import { range } from '../../../common/lists.ts';
import { memo } from '../../../common/memo.ts';
import { RAISE } from '../../../game/roll.ts';
import { other, type Pair, type Seat } from '../../../game/seat.ts';
import { either, type Gamble, type Odds, oddsOf, TIE, worthOf } from '../../../solve/odds.ts';
import type { Climb } from '../../ladder-odds.ts';
import { MOST_RAISES } from '../formulas.ts';
import type { Chances } from './chances.ts';
import { rollWithDrama, withDrama } from './drama.ts';
import type { Checked, Hurt } from './wounds.ts';

/** A strike about to be made. `bought` is the damage dice from Focuses and earlier Raises. */
export interface Cut {
  readonly striker: Seat;
  readonly focuses: number;
  readonly bought: number;
}

/**
 * One exchange under best play. Drama Dice are worth nothing after it, so the replier spends them until the
 * strike hits. Only the first striker has to weigh them against a Wound Check still to come.
 */
export class Exchange {
  private readonly chances: Chances;
  private readonly hurt: Pair<Hurt>;
  private readonly quiet: Odds;
  private readonly after: (hurt: Pair<Hurt>, quiet: number) => Odds;

  /** `after` gives the odds once the exchange has decided nothing, by the count of quiet ones that it leaves. */
  constructor(
    chances: Chances,
    hurt: Pair<Hurt>,
    quiet: number,
    after: (hurt: Pair<Hurt>, quiet: number) => Odds,
  ) {
    this.chances = chances;
    this.hurt = hurt;
    this.after = after;
    this.quiet = after(hurt, quiet + 1);
  }

  climb(): Climb {
    return {
      free: this.chances.free,
      called: this.called,
      hits: (seat, caller, focuses) =>
        this.chances.hits(seat, this.hurt[seat].dramatic, focuses, seat === caller),
    };
  }

  private readonly called = memo(
    (caller: Seat, focuses: number, dice: Pair<number>) =>
      ((focuses * 32 + dice.a) * 32 + dice.b) * 2 + Number(caller === 'a'),
    (caller, focuses, dice): Odds => {
      const cut = { striker: other(caller), focuses, bought: focuses };
      const miss = this.firstMiss(cut, 0, dice[caller])(dice[cut.striker]);
      const tried = memo(
        (raises: number) => raises,
        (raises) => this.first(cut, raises, dice),
      );
      return tried(
        this.bestRaises(cut.striker, this.hits(cut, false, dice[cut.striker]), miss, (raises) =>
          tried(raises).score(cut.striker),
        ),
      );
    },
  );

  /** A strike's chance to hit with each number of Raises, if Drama Dice are spent until it does. */
  readonly hits = memo(
    ({ striker, focuses }: Cut, replying: boolean, dice: number) =>
      (focuses * 32 + dice) * 4 + Number(replying) * 2 + Number(striker === 'a'),
    ({ striker, focuses }, replying, dice): number[] => {
      const roll = withDrama(this.chances.side(striker, this.hurt[striker].dramatic).strike, dice);
      const tn = this.chances.strikeTn(striker, focuses, replying);
      return range(0, MOST_RAISES).map((raises) => roll.atLeast(tn + RAISE * raises));
    },
  );

  first(cut: Cut, raises: number, dice: Pair<number>): Odds {
    const { striker, focuses } = cut;
    const { strike } = this.chances.side(striker, this.hurt[striker].dramatic);
    const tn = this.chances.strikeTn(striker, focuses, false) + RAISE * raises;
    const foes = dice[other(striker)];
    return rollWithDrama(
      striker,
      strike,
      tn,
      dice[striker],
      this.firstHit(cut, raises, foes),
      this.firstMiss(cut, raises, foes),
    );
  }

  /** By the Drama Dice that the first striker has kept. */
  firstMiss(cut: Cut, raises: number, foeDice: number): (kept: number) => Odds {
    return memo(
      (kept: number) => kept,
      (kept) => this.reply(replyTo(cut, raises), null, foeDice, kept),
    );
  }

  firstHit(cut: Cut, raises: number, foeDice: number): (kept: number) => Odds {
    const target = other(cut.striker);
    return memo(
      (kept: number) => kept,
      (kept) =>
        this.hit(
          cut.striker,
          cut.bought + raises,
          foeDice,
          this.answered(replyTo(cut, raises), kept, this.hurt[target]),
        ),
    );
  }

  /** A Wound Check after which the target, if only scratched, strikes back. */
  answered(reply: Cut, foeDice: number, before: Hurt): Checked {
    const { failed } = this.unanswered(reply.striker, { ...this.hurt, [reply.striker]: before });
    return { failed, passed: (flesh, dice) => this.reply(reply, flesh, dice, foeDice) };
  }

  /** A Wound Check after which the exchange is over. */
  unanswered(target: Seat, hurt: Pair<Hurt>): Checked {
    const { dramatic } = hurt[target];
    return {
      passed: (flesh) => this.bloodied({ ...hurt, [target]: { flesh, dramatic } }),
      failed: (taken) =>
        this.chances.wounds[target].isFelledAt(dramatic + taken)
          ? this.chances.wins[other(target)]
          : this.bloodied({ ...hurt, [target]: { flesh: 0, dramatic: dramatic + taken } }),
    };
  }

  /** `scratch` is the replier's Flesh Wounds, if the first strike has added to them. */
  replyWith(cut: Cut, scratch: number | null, raises: number, dice: number, foeDice: number): Odds {
    return either(
      this.hits(cut, true, dice)[raises] ?? 0,
      this.replyHit(cut.striker, scratch, cut.bought + raises, foeDice),
      this.replyMiss(cut.striker, scratch),
    );
  }

  readonly replyMiss = memo(
    (striker: Seat, scratch: number | null) => (scratch ?? -1) * 2 + Number(striker === 'a'),
    (striker, scratch): Odds =>
      scratch === null ? this.quiet : this.bloodied(this.scratched(striker, scratch)),
  );

  readonly replyHit = memo(
    (striker: Seat, scratch: number | null, bought: number, foeDice: number) =>
      (((scratch ?? -1) * 128 + bought) * 32 + foeDice) * 2 + Number(striker === 'a'),
    (striker, scratch, bought, foeDice): Odds =>
      this.hit(striker, bought, foeDice, this.unanswered(other(striker), this.scratched(striker, scratch))),
  );

  private reply(cut: Cut, scratch: number | null, dice: number, foeDice: number): Odds {
    const { striker, bought } = cut;
    const [hits, no] = [this.hits(cut, true, dice), this.replyMiss(striker, scratch)];
    const gamble = (raises: number): Gamble => ({
      chance: hits[raises] ?? 0,
      yes: this.replyHit(striker, scratch, bought + raises, foeDice),
      no,
    });
    return oddsOf(gamble(this.bestRaises(striker, hits, no, (raises) => worthOf(striker, gamble(raises)))));
  }

  private hit(striker: Seat, bought: number, foeDice: number, checked: Checked): Odds {
    const { chances, hurt } = this;
    if (chances.matchup.terms === 'touch') return chances.wins[striker];
    const damage = chances.side(striker, hurt[striker].dramatic).damage(bought);
    return chances.wounds[other(striker)].afterHit(hurt[other(striker)].flesh, damage, foeDice, checked);
  }

  /**
   * Tries more Raises for as long as a hit that won outright could still beat the best so far.
   * A rough solver tries only every third number.
   */
  private bestRaises(
    striker: Seat,
    hits: readonly number[],
    miss: Odds,
    scoreWith: (raises: number) => number,
  ): number {
    let [best, bestScore] = [0, scoreWith(0)];
    const step = this.chances.matchup.rough ? 3 : 1;
    for (let raises = step; raises <= MOST_RAISES; raises += step) {
      const chance = hits[raises] ?? 0;
      if (chance + (1 - chance) * miss.score(striker) <= bestScore + TIE) break;
      const score = scoreWith(raises);
      if (score > bestScore + TIE) [best, bestScore] = [raises, score];
    }
    return best;
  }

  private scratched(seat: Seat, flesh: number | null): Pair<Hurt> {
    return flesh === null
      ? this.hurt
      : { ...this.hurt, [seat]: { flesh, dramatic: this.hurt[seat].dramatic } };
  }

  private readonly bloodied = memo(
    ({ a, b }: Pair<Hurt>) => ((a.flesh * 64 + a.dramatic) * 4096 + b.flesh) * 64 + b.dramatic,
    (hurt): Odds => this.after(hurt, 0),
  );
}

function replyTo({ striker, focuses, bought }: Cut, raises: number): Cut {
  return { striker: other(striker), focuses, bought: bought + raises };
}
