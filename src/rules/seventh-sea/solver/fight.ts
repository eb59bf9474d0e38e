import { tnOf } from '../../../game/roll.ts';
import { other, type Pair, pair, type Seat } from '../../../game/seat.ts';
import { Attrition, type Fighter, type Moment } from '../../../solve/attrition.ts';
import type { Odds } from '../../../solve/odds.ts';
import { attackTarget } from '../formulas.ts';
import type { Chances, Side } from './chances.ts';
import { actionOrder } from './order.ts';
import type { Hurt } from './wounds.ts';

/** The ordinary fight, when both just attack. */
export class Fight {
  readonly chances: Chances;
  private readonly attrition: Attrition;

  constructor(chances: Chances) {
    const { a, b } = chances.matchup.sheets;
    this.chances = chances;
    this.attrition = new Attrition(
      pair((seat) => this.fighter(seat)),
      actionOrder(a.panache, b.panache),
    );
  }

  round(hurt: Pair<Hurt>, quiet: number): Odds {
    return this.chances.between(hurt, (states) => this.attrition.round(states, quiet));
  }

  from(hurt: Pair<Hurt>, moment: Omit<Moment, 'states'>): Odds {
    return this.chances.between(hurt, (states) => this.attrition.from({ ...moment, states }));
  }

  private fighter(seat: Seat): Fighter {
    const { chances } = this;
    const { sheets } = chances.matchup;
    const tn = tnOf(attackTarget(sheets[seat], sheets[other(seat)]));
    const side = (own: number): Side => chances.side(seat, chances.wounds[seat].dramaticAt(own));
    return {
      states: chances.wounds[seat].states,
      actions: sheets[seat].panache,
      hits: (own) => side(own).attack.atLeast(tn),
      blow: (own, target) => chances.blow(seat, side(own), 0, target),
      wins: chances.wins[seat],
    };
  }
}
