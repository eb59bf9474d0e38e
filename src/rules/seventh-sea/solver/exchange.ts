import { RAISE } from '../../../kernel/roll.ts';
import { other, type Pair, type Seat } from '../../../kernel/seat.ts';
import { memo } from '../../../memo.ts';
import { either, isBetter, type Odds } from '../../../odds/odds.ts';
import type { Climb } from '../../ladder-odds.ts';
import { MOST_RAISES } from '../formulas.ts';
import { rollWithDrama, withDrama } from './drama.ts';
import type { Sequels } from './sequels.ts';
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
  private readonly sequels: Sequels;
  private readonly hurt: Pair<Hurt>;
  private readonly quiet: Odds;

  constructor(sequels: Sequels, hurt: Pair<Hurt>, quiet: number) {
    this.sequels = sequels;
    this.hurt = hurt;
    this.quiet = sequels.after(hurt, quiet + 1);
  }

  climb(): Climb {
    return {
      free: this.sequels.free(),
      called: this.called,
      hits: (seat, caller, focuses) =>
        this.sequels.hits(seat, this.hurt[seat].dramatic, focuses, seat === caller),
    };
  }

  private readonly called = memo(
    (caller: Seat, focuses: number, dice: Pair<number>) =>
      ((focuses * 32 + dice.a) * 32 + dice.b) * 2 + Number(caller === 'a'),
    (caller, focuses, dice): Odds => {
      const cut = { striker: other(caller), focuses, bought: focuses };
      const miss = this.firstMiss(cut, 0, dice[caller])(dice[cut.striker]);
      return this.bestRaises(cut, false, dice[cut.striker], miss, (raises) => this.first(cut, raises, dice));
    },
  );

  /** The chance that a strike hits, if Drama Dice are spent until it does. */
  hits({ striker, focuses }: Cut, replying: boolean, raises: number, dice: number): number {
    const { strike } = this.sequels.side(striker, this.hurt[striker].dramatic);
    return withDrama(strike, dice).atLeast(
      this.sequels.strikeTn(striker, focuses, replying) + RAISE * raises,
    );
  }

  first(cut: Cut, raises: number, dice: Pair<number>): Odds {
    const { striker, focuses } = cut;
    const { strike } = this.sequels.side(striker, this.hurt[striker].dramatic);
    const tn = this.sequels.strikeTn(striker, focuses, false) + RAISE * raises;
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
        this.sequels.wounds[target].isFelledAt(dramatic + taken)
          ? this.sequels.wins[other(target)]
          : this.bloodied({ ...hurt, [target]: { flesh: 0, dramatic: dramatic + taken } }),
    };
  }

  /** `scratch` is the replier's Flesh Wounds, if the first strike has added to them. */
  replyWith(cut: Cut, scratch: number | null, raises: number, dice: number, foeDice: number): Odds {
    return either(
      this.hits(cut, true, raises, dice),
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
    return this.bestRaises(cut, true, dice, this.replyMiss(cut.striker, scratch), (raises) =>
      this.replyWith(cut, scratch, raises, dice, foeDice),
    );
  }

  private hit(striker: Seat, bought: number, foeDice: number, checked: Checked): Odds {
    const { sequels, hurt } = this;
    if (sequels.matchup.terms === 'touch') return sequels.wins[striker];
    const damage = sequels.side(striker, hurt[striker].dramatic).damage(bought);
    return sequels.wounds[other(striker)].afterHit(hurt[other(striker)].flesh, damage, foeDice, checked);
  }

  /** Tries more Raises for as long as a hit that won outright could still beat the best so far. */
  private bestRaises(
    cut: Cut,
    replying: boolean,
    dice: number,
    miss: Odds,
    withRaises: (raises: number) => Odds,
  ): Odds {
    const { striker } = cut;
    let best = withRaises(0);
    for (let raises = 1; raises <= MOST_RAISES; raises++) {
      const hits = this.hits(cut, replying, raises, dice);
      if (hits + (1 - hits) * miss.score(striker) <= best.score(striker) + 1e-12) break;
      const odds = withRaises(raises);
      if (isBetter(striker, odds, best)) best = odds;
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
    (hurt): Odds => this.sequels.after(hurt, 0),
  );
}

function replyTo({ striker, focuses, bought }: Cut, raises: number): Cut {
  return { striker: other(striker), focuses, bought: bought + raises };
}
