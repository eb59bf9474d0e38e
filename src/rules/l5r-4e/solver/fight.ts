import { other, type Pair, type Seat } from '../../../game/seat.ts';
import type { Odds } from '../../../solve/odds.ts';
import type { Position } from '../../../solve/solver.ts';
import type { Weighed } from '../../../solve/weighed.ts';
import type { Samurai } from '../../l5r/sheet.ts';
import { type Attack, Fight } from '../../l5r/solver/fight.ts';
import { plightOf } from '../../l5r/solver/plight.ts';
import { weighedStance } from '../../l5r/solver/weighed.ts';
import { declarationsIn, weighedBlow } from '../../weighing.ts';
import { FRESH_ROUND, type Round } from '../phases.ts';
import type { Chances } from './chances.ts';

function attackBy(
  chances: Chances,
  seat: Seat,
  round: Round,
  raises: number = 0,
  point: boolean = false,
): Attack {
  return {
    seat,
    hits: (wounds) => chances.hits('attack', seat, wounds, round, raises, point),
    harm: chances.harm(seat, raises, false),
  };
}

export function plainFight(chances: Chances): Fight {
  const { terms, sheets } = chances.matchup;
  return new Fight({
    terms,
    endurance: chances.endurance,
    wounds: plightOf(sheets).wounds,
    fasterA: Number(chances.initiative === 'a'),
    hits: (seat, wounds) => attackBy(chances, seat, FRESH_ROUND).hits(wounds),
    harm: (seat) => chances.harm(seat, 0, false),
  });
}

/** The odds with one plain attack still to come in this round, or none. */
export function restOfRound(
  chances: Chances,
  fight: Fight,
  round: Round,
  next: Seat | null,
  wounds: Pair<number>,
  quiet: number,
  landed: boolean,
): Odds {
  return fight.rest(next ? [attackBy(chances, next, round)] : [], wounds, quiet, landed);
}

/** Looks through this round, taking the other's choices in it to be plain, and then plain rounds. */
export function weighStances(
  chances: Chances,
  fight: Fight,
  position: Position<Samurai>,
  before: Round,
): Weighed[] {
  const { seat, sheets, quiet, landed, foe, prompt } = position;
  const { wounds, points } = plightOf(sheets);
  return prompt.options
    .filter(({ surrenders }) => !surrenders)
    .map(({ id }) => {
      const guarded = id.endsWith('guard');
      const round = {
        ...before,
        fullAttack: { ...before.fullAttack, [seat]: id.startsWith('full') },
        guarded: { ...before.guarded, [seat]: guarded },
      };
      // A point that does not go on the guard goes on the attack.
      const own = attackBy(chances, seat, round, 0, !guarded && points[seat] > 0);
      const foes = attackBy(chances, other(seat), round);
      const odds = fight.rest(seat === chances.initiative ? [own, foes] : [foes, own], wounds, quiet, landed);
      return weighedStance(
        id,
        odds,
        attackBy(chances, seat, round).hits(wounds[seat]),
        foes.hits(wounds[other(seat)]),
        foe,
      );
    });
}

export function weighAttack(
  chances: Chances,
  fight: Fight,
  position: Position<Samurai>,
  round: Round,
): Weighed[] {
  const { seat, sheets, quiet, landed } = position;
  const { wounds } = plightOf(sheets);
  const later = seat === chances.initiative ? [attackBy(chances, other(seat), round)] : [];
  return declarationsIn(position).map(({ id, raises, point }) => {
    const attack = attackBy(chances, seat, round, raises, point);
    return weighedBlow(
      id,
      fight.rest([attack, ...later], wounds, quiet, landed),
      attack.hits(wounds[seat]),
      chances.damage(seat, raises, false),
    );
  });
}
