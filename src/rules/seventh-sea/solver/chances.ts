import { memo } from '../../../common/memo.ts';
import type { Distribution } from '../../../dice/distribution.ts';
import { tnOf } from '../../../game/roll.ts';
import { other, type Pair, pair, type Seat } from '../../../game/seat.ts';
import { type Blow, DECISIVE } from '../../../solve/attrition.ts';
import { chanceOfA, type Odds, victory } from '../../../solve/odds.ts';
import type { Matchup } from '../../../solve/solver.ts';
import { spread } from '../../weighing.ts';
import {
  attackRoll,
  damageRoll,
  isCrippled,
  perceptionLeader,
  perceptionRoll,
  strikeRoll,
  strikeTarget,
} from '../formulas.ts';
import { type Swordsman, seventhSeaGame } from '../sheet.ts';
import { type Hurt, Wounds } from './wounds.ts';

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

  /** A Focus and a Raise each buy the same die. */
  readonly damage = memo(
    (bought: number) => bought,
    (bought): Distribution => spread(damageRoll(this.sheet, 0, bought), seventhSeaGame),
  );
}

/** What the dice of one matchup can do, worked out once. */
export class Chances {
  readonly matchup: Matchup<Swordsman>;
  readonly wounds: Pair<Wounds>;
  readonly wins: Pair<Odds>;
  readonly free: Pair<number>;
  /** The chance that A wins a tie of Perception totals. */
  readonly onTie: number;

  constructor(matchup: Matchup<Swordsman>) {
    this.matchup = matchup;
    this.wounds = pair((seat) => new Wounds(matchup, seat));
    this.wins = pair((seat) => victory(seat, Number(matchup.terms === 'death')));
    this.free = pair((seat) => matchup.sheets[seat].panache);
    this.onTie = chanceOfA(perceptionLeader(matchup.sheets, { a: 0, b: 0 }));
  }

  readonly side = memo(
    (seat: Seat, dramatic: number) => dramatic * 2 + Number(seat === 'a'),
    (seat, dramatic): Side =>
      this.sideFor(seat, { ...this.matchup.sheets[seat], 'dramatic-wounds': dramatic }),
  );

  private readonly sideFor = memo(
    (seat: Seat, sheet: Swordsman) => Number(isCrippled(sheet)) * 2 + Number(seat === 'a'),
    (_, sheet): Side => new Side(sheet),
  );

  readonly strikeTn = memo(
    (seat: Seat, focuses: number, replying: boolean) =>
      focuses * 4 + Number(replying) * 2 + Number(seat === 'a'),
    (seat, focuses, replying): number =>
      tnOf(strikeTarget(this.matchup.sheets[seat], this.matchup.sheets[other(seat)], focuses, replying)),
  );

  hits(seat: Seat, dramatic: number, focuses: number, replying: boolean): number {
    return this.side(seat, dramatic).strike.atLeast(this.strikeTn(seat, focuses, replying));
  }

  /** The chance that A chooses who goes first. */
  readonly keener = memo(
    (hurt: Pair<Hurt>) => hurt.a.dramatic * 32 + hurt.b.dramatic,
    (hurt): number =>
      this.side('a', hurt.a.dramatic).perception.beats(
        this.side('b', hurt.b.dramatic).perception,
        this.onTie,
      ),
  );

  /** What a hit does to a target in this state, who spends no Drama Dice. */
  readonly blow = memo(
    (seat: Seat, side: Side, bought: number, target: number) =>
      (target * 32 + bought) * 4 + Number(isCrippled(side.sheet)) * 2 + Number(seat === 'a'),
    (seat, side, bought, target): Blow =>
      this.matchup.terms === 'touch' ? DECISIVE : this.wounds[other(seat)].blow(target, side.damage(bought)),
  );

  /** The odds at any wounds, from the odds at the states around them. */
  between(hurt: Pair<Hurt>, at: (states: Pair<number>) => Odds): Odds {
    return this.wounds.a.between(hurt.a, (a) => this.wounds.b.between(hurt.b, (b) => at({ a, b })));
  }
}
