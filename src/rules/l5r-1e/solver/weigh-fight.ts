import type { Distribution } from '../../../dice/distribution.ts';
import type { Declaration } from '../../../game/prompt.ts';
import { other, type Pair, type Seat } from '../../../game/seat.ts';
import type { Position } from '../../../solve/solver.ts';
import type { Weighed } from '../../../solve/weighed.ts';
import type { Samurai } from '../../l5r/sheet.ts';
import type { Attack, Fight } from '../../l5r/solver/fight.ts';
import { plightOf } from '../../l5r/solver/plight.ts';
import { weighedStance } from '../../l5r/solver/weighed.ts';
import { declarationsIn, weighedBlow } from '../../weighing.ts';
import type { Round } from '../phases.ts';

/** An edition's attack, for any stances and declaration. */
export type Attacking = (
  seat: Seat,
  fullAttack: Pair<boolean>,
  declared: Declaration,
) => Attack & { damage: Distribution };

const PLAIN: Declaration = { raises: 0, point: false };

/** Looks through this round, taking the other's choices in it to be plain, and then plain rounds. */
export function weighFight(
  fight: Fight,
  attacking: Attacking,
  position: Position<Samurai>,
  round: Round,
): Weighed[] {
  const { seat, quiet, landed, foe, prompt } = position;
  const { wounds } = plightOf(position.sheets);
  if (prompt.topic === 'stance') {
    return [false, true].map((full) => {
      const stances = { ...round.fullAttack, [seat]: full };
      const [own, foes] = [attacking(seat, stances, PLAIN), attacking(other(seat), stances, PLAIN)];
      const odds = fight.rest(seat === round.faster ? [own, foes] : [foes, own], wounds, quiet, landed);
      return weighedStance(
        full ? 'full-attack' : 'attack',
        odds,
        own.hits(wounds[seat]),
        foes.hits(wounds[other(seat)]),
        foe,
      );
    });
  }
  const later = seat === round.faster ? [attacking(other(seat), round.fullAttack, PLAIN)] : [];
  return declarationsIn(position).map(({ id, ...declared }) => {
    const attack = attacking(seat, round.fullAttack, declared);
    return weighedBlow(
      id,
      fight.rest([attack, ...later], wounds, quiet, landed),
      attack.hits(wounds[seat]),
      attack.damage,
    );
  });
}

/** The plain policy's answer to a question of the ordinary fight. */
export function plainFighting({ prompt }: Position): string {
  return prompt.topic === 'stance' ? 'attack' : 'plain';
}
