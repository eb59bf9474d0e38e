import { memo } from '../../../common/memo.ts';
import { other, type Pair, pair, type Seat } from '../../../game/seat.ts';
import { Odds } from '../../../solve/odds.ts';
import { type Pending, repeated, settled } from '../../../solve/repetition.ts';
import { type Climb, fromContest } from '../../ladder-odds.ts';
import type { Chances } from './chances.ts';
import type { Hurt } from './wounds.ts';

export const NO_DICE: Pair<number> = { a: 0, b: 0 };

const statesKey = ({ a, b }: Pair<number>): number => a * 512 + b;
const callKey = (seat: Seat, focuses: number): number => focuses * 2 + Number(seat === 'a');

/** Exchange after exchange, in which both Focus and Strike well, but spend nothing and make no Raises. */
export class Resheathing {
  private readonly chances: Chances;

  constructor(chances: Chances) {
    this.chances = chances;
  }

  from(hurt: Pair<Hurt>, quiet: number): Odds {
    return this.chances.between(hurt, (states) => this.exchanges(states, quiet));
  }

  climb(hurt: Pair<Hurt>, quiet: number): Climb {
    const { chances } = this;
    return {
      free: chances.free,
      called: (caller, focuses) =>
        chances.between(hurt, (states) =>
          settled(this.strikes(states, caller, focuses), this.exchanges(states, quiet + 1)),
        ),
      hits: (seat, caller, focuses) => chances.hits(seat, hurt[seat].dramatic, focuses, seat === caller),
    };
  }

  private readonly exchanges: (states: Pair<number>, quiet: number) => Odds = memo(
    (states: Pair<number>, quiet: number) => statesKey(states) * 32 + quiet,
    (states, quiet) => {
      const { free, wounds } = this.chances;
      const strikes = memo(callKey, (caller: Seat, focuses: number) => this.strikes(states, caller, focuses));
      const keener = this.chances.keener(pair((seat) => wounds[seat].hurtAt(states[seat])));
      return repeated(
        (ifQuiet) =>
          fromContest(
            { free, called: (caller, focuses) => settled(strikes(caller, focuses), ifQuiet) },
            keener,
            NO_DICE,
          ),
        quiet,
      );
    },
  );

  private strikes(states: Pair<number>, caller: Seat, focuses: number): Pending {
    const wounds = this.chances.wounds[caller];
    const first = this.strike(states, other(caller), focuses, false, (next) => {
      const again = this.exchanges(next, 0);
      return wounds.dramaticAt(next[caller]) > wounds.dramaticAt(states[caller])
        ? again
        : settled(this.reply(next, caller, focuses), again);
    });
    const reply = this.reply(states, caller, focuses);
    return { decided: settled(first, reply.decided), quiet: first.quiet * reply.quiet };
  }

  private readonly reply = memo(
    (states: Pair<number>, seat: Seat, focuses: number) => statesKey(states) * 64 + callKey(seat, focuses),
    (states, seat, focuses): Pending =>
      this.strike(states, seat, focuses, true, (next) => this.exchanges(next, 0)),
  );

  private strike(
    states: Pair<number>,
    seat: Seat,
    focuses: number,
    replying: boolean,
    then: (next: Pair<number>) => Odds,
  ): Pending {
    const { chances } = this;
    const dramatic = chances.wounds[seat].dramaticAt(states[seat]);
    const hits = chances.hits(seat, dramatic, focuses, replying);
    const blow = chances.blow(seat, chances.side(seat, dramatic), focuses, states[other(seat)]);
    const decided = new Odds().add(hits * blow.fells, chances.wins[seat]);
    let lands = blow.fells;
    // From the worst wounds down, so that each state's successors are known and the recursion stays shallow.
    for (let index = blow.states.length - 1; index >= 0; index--) {
      const [state = 0, chance = 0] = [blow.states[index], blow.chances[index]];
      decided.add(hits * chance, then(seat === 'a' ? { a: states.a, b: state } : { a: state, b: states.b }));
      lands += chance;
    }
    return { decided, quiet: 1 - hits * lands };
  }
}
