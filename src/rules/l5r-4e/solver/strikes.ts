import { range } from '../../../common/lists.ts';
import { memo } from '../../../common/memo.ts';
import type { Declaration } from '../../../game/prompt.ts';
import { other, type Pair, pair, type Seat } from '../../../game/seat.ts';
import { type Equilibrium, equilibrium } from '../../../solve/matrix-game.ts';
import { bestGamble, either, type Gamble, Odds } from '../../../solve/odds.ts';
import {
  PLIGHT_KEYS,
  type Plight,
  plightKey,
  spending,
  voidGame,
  Wounding,
} from '../../l5r/solver/plight.ts';
import { thriftiestFirst } from '../../weighing.ts';
import { mostRaises } from '../formulas.ts';
import { afterSpending, FRESH_ROUND, type Round } from '../phases.ts';
import type { Chances } from './chances.ts';
import { Landing, type Then, unlessFallen, type Wounded } from './landing.ts';

/** What the strikes lead to. */
export interface Aftermath {
  /** The odds if no blow lands. */
  quiet(plight: Plight): Odds;
  /** The odds if one does, and both are left standing. */
  bloodied(wounds: Pair<number>): Odds;
  /** Whether Void points are still of use afterwards. */
  readonly keepsPoints: boolean;
  /** Nobody declares a Raise, and free Raises all lower the TN. */
  readonly plain: boolean;
  /** The strikes to go on with once a blow has landed. It is these, if absent. */
  readonly afterBlow?: Strikes;
}

/** A strike about to be made. */
export interface Cut {
  readonly plight: Plight;
  readonly round: Round;
  readonly seat: Seat;
  readonly replying: boolean;
  readonly freeRaises: number;
}

/** The most damage dice beyond the free Raises that a rough solver looks ahead to. */
const ROUGH_RAISES = 1;

function roundKey(plight: Plight, { spent, guarded }: Round): number {
  return (
    plightKey(plight) * 16 +
    Number(spent.a) * 8 +
    Number(spent.b) * 4 +
    Number(guarded.a) * 2 +
    Number(guarded.b)
  );
}

export function woundedIn({ wounds, points }: Plight, { spent }: Round): Wounded {
  return { wounds, mayVoid: { a: points.a > 0 && !spent.a, b: points.b > 0 && !spent.b } };
}

/** The third round of a duel under best play, from the choice to guard to the last wound. */
export class Strikes {
  private readonly chances: Chances;
  private readonly aftermath: Aftermath;
  private readonly toTheDeath: boolean;
  private readonly wounding: Wounding;

  constructor(chances: Chances, aftermath: Aftermath) {
    this.chances = chances;
    this.aftermath = aftermath;
    this.toTheDeath = chances.matchup.terms === 'death';
    this.wounding = new Wounding(chances.matchup.terms, chances.endurance, aftermath.bloodied);
  }

  readonly guard = memo(
    (plight: Plight, first: Seat | null, freeRaises: number) =>
      (freeRaises * 3 + (first ? 1 + Number(first === 'a') : 0)) * PLIGHT_KEYS + plightKey(plight),
    (plight, first, freeRaises): Equilibrium =>
      voidGame(plight, (guarded, left) => {
        const round = { ...FRESH_ROUND, spent: guarded, guarded };
        return first
          ? this.best({ plight: left, round, seat: first, replying: false, freeRaises })
          : this.clash(left, round).odds;
      }),
  );

  /** `dice` is the damage dice that the strike is to buy, with free Raises first and then declared ones. */
  gamble({ plight, round, seat, replying, freeRaises }: Cut, dice: number, point: boolean): Gamble {
    const [left, after] = [spending(plight, seat, point), afterSpending(round, seat, point)];
    const chance = this.chances.hits('strike', seat, plight.wounds[seat], round, dice - freeRaises, point);
    const no = replying ? this.aftermath.quiet(left) : this.reply(left, after, other(seat));
    if (!this.toTheDeath)
      return {
        chance,
        yes: this.wounding.winningHit(plight.wounds, seat, this.chances.harm(seat, dice, false)),
        no,
      };
    return {
      chance,
      yes: this.landing(seat, replying ? null : round.guarded[seat]).hit(woundedIn(left, after), dice),
      no,
    };
  }

  /** With the free Raises placed as given, or else placed best. */
  best(cut: Cut, freeDice?: number): Odds {
    const { seat, freeRaises } = cut;
    const declarations = this.declarations(cut.plight, cut.round, seat);
    if (freeDice !== undefined)
      return bestGamble(
        seat,
        declarations.map(({ raises, point }) => this.gamble(cut, freeDice + raises, point)),
      );
    const most =
      this.toTheDeath && !this.aftermath.plain ? freeRaises + (declarations.at(-1)?.raises ?? 0) : 0;
    return bestGamble(
      seat,
      declarations
        .filter(({ raises }) => !raises)
        .flatMap(({ point }) => range(0, most).map((dice) => this.gamble(cut, dice, point))),
    );
  }

  private readonly reply = memo(
    (plight: Plight, round: Round, seat: Seat) => roundKey(plight, round) * 2 + Number(seat === 'a'),
    (plight, round, seat): Odds => this.best({ plight, round, seat, replying: true, freeRaises: 0 }),
  );

  /** A hit's landing. `guarded` is `null` if no reply follows, and otherwise says whether the striker has guarded against it. */
  readonly landing = memo(
    (striker: Seat, guarded: boolean | null) =>
      (guarded === null ? 4 : Number(guarded) * 2) + Number(striker === 'a'),
    (striker, guarded): Landing => {
      const { quiet, bloodied, afterBlow = this } = this.aftermath;
      const answer =
        (strikes: Strikes): Then =>
        (wounded) =>
          strikes.reply(
            plightIn(wounded),
            { ...FRESH_ROUND, guarded: { a: false, b: false, [striker]: guarded } },
            other(striker),
          );
      if (guarded !== null)
        return new Landing(
          this.chances,
          striker,
          unlessFallen(this.chances, answer(afterBlow)),
          answer(this),
        );
      return new Landing(
        this.chances,
        striker,
        unlessFallen(this.chances, ({ wounds }) => bloodied(wounds)),
        unlessFallen(this.chances, (wounded) => quiet(plightIn(wounded))),
      );
    },
  );

  /** The faster one's hit in a kharmic strike, with the slower one's still to land whatever it does. */
  readonly firstOfTwo = memo(
    (slowerDice: number) => slowerDice,
    (slowerDice): Landing => {
      const { afterBlow = this } = this.aftermath;
      const second =
        (strikes: Strikes): Then =>
        (wounded) =>
          strikes.landing(other(this.chances.initiative), null).hit(wounded, slowerDice);
      return new Landing(this.chances, this.chances.initiative, second(afterBlow), second(this));
    },
  );

  readonly clash = memo(roundKey, (plight: Plight, round: Round): Equilibrium => {
    const [rows, columns] = [this.declarations(plight, round, 'a'), this.declarations(plight, round, 'b')];
    return equilibrium(rows.map((a) => columns.map((b) => this.clashWith(plight, round, { a, b }))));
  });

  clashWith(plight: Plight, round: Round, declared: Pair<Declaration>): Odds {
    const hits = pair((seat) =>
      this.chances.hits(
        'strike',
        seat,
        plight.wounds[seat],
        round,
        declared[seat].raises,
        declared[seat].point,
      ),
    );
    if (!this.toTheDeath) {
      const blows = pair((seat) =>
        this.wounding.winningHit(plight.wounds, seat, this.chances.harm(seat, declared[seat].raises, false)),
      );
      return Object.assign(new Odds(), { diesA: hits.b * blows.b.diesA, diesB: hits.a * blows.a.diesB });
    }
    const left = spending(spending(plight, 'a', declared.a.point), 'b', declared.b.point);
    const wounded = woundedIn(
      left,
      afterSpending(afterSpending(round, 'a', declared.a.point), 'b', declared.b.point),
    );
    const alone = pair((seat) => this.landing(seat, null).hit(wounded, declared[seat].raises));
    const { initiative } = this.chances;
    const together = this.firstOfTwo(declared[other(initiative)].raises).hit(
      wounded,
      declared[initiative].raises,
    );
    return either(
      hits.a,
      either(hits.b, together, alone.a),
      either(hits.b, alone.b, this.aftermath.quiet(left)),
    );
  }

  /** Thriftiest first. A Raise buys only damage, which matters to the score only in a duel to the death. */
  declarations(plight: Plight, round: Round, seat: Seat): readonly Declaration[] {
    const { sheets, rough } = this.chances.matchup;
    const allowed = this.toTheDeath && !this.aftermath.plain ? mostRaises(sheets[seat], 'iaijutsu') : 0;
    return thriftiestFirst(
      rough ? Math.min(allowed, ROUGH_RAISES) : allowed,
      woundedIn(plight, round).mayVoid[seat],
    );
  }
}

function plightIn({ wounds, mayVoid }: Wounded): Plight {
  return { wounds, points: { a: Number(mayVoid.a), b: Number(mayVoid.b) } };
}
