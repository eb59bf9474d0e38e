import type { Distribution } from '../../../dice/distribution.ts';
import { QUIET_LIMIT } from '../../../kernel/ending.ts';
import { tnOf } from '../../../kernel/roll.ts';
import { other, type Pair, pair, type Seat } from '../../../kernel/seat.ts';
import { range, sum } from '../../../lists.ts';
import { memo, once } from '../../../memo.ts';
import { Attrition, type Blow, type Fighter, type Moment } from '../../../odds/attrition.ts';
import { chanceOfA, DRAW, either, Odds, victory } from '../../../odds/odds.ts';
import { linear, repeated } from '../../../odds/repetition.ts';
import type { Matchup } from '../../../odds/solver.ts';
import { type Climb, fromContest } from '../../ladder-odds.ts';
import { spread } from '../../weighing.ts';
import {
  attackRoll,
  attackTarget,
  damageRoll,
  isCrippled,
  perceptionLeader,
  perceptionRoll,
  strikeRoll,
  strikeTarget,
} from '../formulas.ts';
import { type Swordsman, seventhSeaGame } from '../sheet.ts';
import { actionOrder } from './order.ts';
import { type Hurt, Wounds } from './wounds.ts';

const DECISIVE: Blow = { fells: 1, states: [], chances: [] };
const NO_DICE = { a: 0, b: 0 };

/** One duelist's dice, which change only on being Crippled. */
export class Side {
  readonly sheet: Swordsman;
  readonly strike: Distribution;
  readonly perception: Distribution;
  readonly attack: Distribution;

  constructor(sheet: Swordsman) {
    this.sheet = sheet;
    this.strike = spread(strikeRoll(sheet), seventhSeaGame);
    this.perception = spread(perceptionRoll(sheet), seventhSeaGame);
    this.attack = spread(attackRoll(sheet), seventhSeaGame);
  }

  /** A Focus and a Raise each add the same die. */
  readonly damage = memo(
    (raises: number) => raises,
    (raises): Distribution => spread(damageRoll(this.sheet, 0, raises), seventhSeaGame),
  );
}

/** What follows the first exchange, where both play plainly: the ordinary fight, or exchange after exchange. */
export class Sequels {
  readonly matchup: Matchup<Swordsman>;
  readonly wounds: Pair<Wounds>;
  readonly wins: Pair<Odds>;

  constructor(matchup: Matchup<Swordsman>) {
    this.matchup = matchup;
    this.wounds = pair((seat) => new Wounds(matchup, seat, matchup.sequel !== 'draw'));
    this.wins = pair((seat) => victory(seat, Number(matchup.terms === 'death')));
  }

  readonly side = memo(
    (seat: Seat, dramatic: number) =>
      Number(dramatic >= this.matchup.sheets[seat].resolve) * 2 + Number(seat === 'a'),
    (seat, dramatic): Side => new Side({ ...this.matchup.sheets[seat], 'dramatic-wounds': dramatic }),
  );

  /** The odds once an exchange has decided nothing, and has brought the count of quiet ones to this. */
  after(hurt: Pair<Hurt>, quiet: number): Odds {
    const { sequel } = this.matchup;
    if (sequel === 'draw' || quiet >= QUIET_LIMIT) return DRAW;
    return this.between(hurt, (states) =>
      sequel === 'fight' ? this.attrition().round(states, quiet) : this.exchanges(states, quiet),
    );
  }

  inFight(hurt: Pair<Hurt>, moment: Omit<Moment, 'states'>): Odds {
    return this.between(hurt, (states) => this.attrition().from({ ...moment, states }));
  }

  /** The ladder of an exchange after resheathing. */
  plainClimb(hurt: Pair<Hurt>, quiet: number): Climb {
    const called = (caller: Seat, focuses: number): Odds =>
      this.between(hurt, (states) =>
        this.strikes(
          states,
          caller,
          focuses,
          quiet + 1 < QUIET_LIMIT ? this.exchanges(states, quiet + 1) : DRAW,
        ),
      );
    return {
      free: this.free(),
      called,
      hits: (seat, caller, focuses) => this.hits(seat, hurt[seat].dramatic, focuses, seat === caller),
    };
  }

  free(): Pair<number> {
    return pair((seat) => this.matchup.sheets[seat].panache);
  }

  strikeTn = memo(
    (seat: Seat, focuses: number, replying: boolean) =>
      focuses * 4 + Number(replying) * 2 + Number(seat === 'a'),
    (seat, focuses, replying): number =>
      tnOf(strikeTarget(this.matchup.sheets[seat], this.matchup.sheets[other(seat)], focuses, replying)),
  );

  hits(seat: Seat, dramatic: number, focuses: number, replying: boolean): number {
    return this.side(seat, dramatic).strike.atLeast(this.strikeTn(seat, focuses, replying));
  }

  /** The chance that A wins a tie of Perception totals. */
  onTie(): number {
    return chanceOfA(perceptionLeader(this.matchup.sheets, { a: 0, b: 0 }));
  }

  /** The chance that A chooses who goes first. */
  readonly keener = memo(
    (dramatic: Pair<number>) => dramatic.a * 32 + dramatic.b,
    (dramatic): number =>
      this.side('a', dramatic.a).perception.beats(this.side('b', dramatic.b).perception, this.onTie()),
  );

  private between(hurt: Pair<Hurt>, at: (states: Pair<number>) => Odds): Odds {
    return this.wounds.a.between(hurt.a, (a) => this.wounds.b.between(hurt.b, (b) => at({ a, b })));
  }

  private readonly blow = memo(
    (seat: Seat, side: Side, raises: number, target: number) =>
      ((target * 32 + raises) * 2 + Number(isCrippled(side.sheet))) * 2 + Number(seat === 'a'),
    (seat, side, raises, target): Blow =>
      this.matchup.terms === 'touch' ? DECISIVE : this.wounds[other(seat)].blow(target, side.damage(raises)),
  );

  private readonly attrition = once((): Attrition => {
    const { sheets } = this.matchup;
    const fighter = (seat: Seat): Fighter => {
      const { states } = this.wounds[seat];
      const sides = range(0, states - 1).map((own) =>
        this.side(seat, this.wounds[seat].hurtAt(own).dramatic),
      );
      const tn = tnOf(attackTarget(sheets[seat], sheets[other(seat)]));
      const sideAt = (own: number): Side => sides[own] ?? this.side(seat, 0);
      return {
        states,
        actions: sheets[seat].panache,
        hits: (own) => sideAt(own).attack.atLeast(tn),
        blow: (own, target) => this.blow(seat, sideAt(own), 0, target),
        wins: this.wins[seat],
      };
    };
    return new Attrition(pair(fighter), actionOrder(sheets.a.panache, sheets.b.panache));
  });

  private readonly exchanges: (states: Pair<number>, quiet: number) => Odds = memo(
    (states: Pair<number>, quiet: number) => (states.a * 512 + states.b) * 32 + quiet,
    (states, quiet) => {
      const called = memo(
        (caller: Seat, focuses: number) => focuses * 2 + Number(caller === 'a'),
        (caller, focuses) => linear((ifQuiet) => this.strikes(states, caller, focuses, ifQuiet)),
      );
      const [free, keener] = [
        this.free(),
        this.keener(pair((seat) => this.wounds[seat].hurtAt(states[seat]).dramatic)),
      ];
      return repeated(
        (ifQuiet) =>
          fromContest(
            { free, called: (caller, focuses) => called(caller, focuses)(ifQuiet) },
            keener,
            NO_DICE,
          ),
        quiet,
      );
    },
  );

  private strikes(states: Pair<number>, caller: Seat, focuses: number, ifQuiet: Odds): Odds {
    const first = other(caller);
    const reply = (hurt: Pair<number>, miss: Odds): Odds =>
      this.strike(hurt, caller, focuses, true, miss, (next) => this.exchanges(next, 0));
    const level = (at: Pair<number>): number => this.wounds[caller].hurtAt(at[caller]).dramatic;
    return this.strike(states, first, focuses, false, reply(states, ifQuiet), (next) =>
      level(next) > level(states) ? this.exchanges(next, 0) : reply(next, this.exchanges(next, 0)),
    );
  }

  private strike(
    states: Pair<number>,
    seat: Seat,
    focuses: number,
    replying: boolean,
    miss: Odds,
    then: (next: Pair<number>) => Odds,
  ): Odds {
    const { dramatic } = this.wounds[seat].hurtAt(states[seat]);
    const blow = this.blow(seat, this.side(seat, dramatic), focuses, states[other(seat)]);
    const hit = new Odds().add(blow.fells, this.wins[seat]).add(1 - blow.fells - sum(blow.chances), miss);
    for (const [index, state] of [...blow.states.entries()].reverse())
      hit.add(blow.chances[index] ?? 0, then({ ...states, [other(seat)]: state }));
    return either(this.hits(seat, dramatic, focuses, replying), hit, miss);
  }
}
