import { die, finish } from '../../game/ending.ts';
import { other, type Seat } from '../../game/seat.ts';
import { askOne, type Choice, type Step } from '../../referee/question.ts';
import { goTo, nameOf, type Scene, tell } from '../../referee/scene.ts';

export interface Seppuku {
  readonly name: 'seppuku';
  readonly seat: Seat;
}

export function concedeChoice(scene: Scene, seat: Seat): Choice {
  const foe = nameOf(scene, other(seat));
  const toTheDeath = scene.state.terms === 'death';
  return {
    id: 'concede',
    label: 'Concede',
    leadsTo: `${foe} wins without a blow${toTheDeath ? ', and you are expected to commit seppuku' : ''}`,
    surrenders: true,
    fatal: toTheDeath,
    take: () => {
      tell(scene, 'concede', `${nameOf(scene, seat)} bows, and concedes the duel to ${foe}.`, { seat });
      finish(scene, other(seat));
      const rite: Seppuku = { name: 'seppuku', seat };
      if (toTheDeath) goTo(scene, rite);
    },
  };
}

export function seppuku(scene: Scene, { seat }: Seppuku): Step {
  const name = nameOf(scene, seat);
  return askOne(
    { actor: 'gm', topic: 'seppuku', text: `${name} has conceded a duel to the death. Is seppuku required?` },
    [
      {
        id: 'seppuku',
        label: 'Yes, as is expected',
        leadsTo: `${name} dies`,
        take: () => {
          die(scene, seat, `${name} kneels, and commits seppuku.`);
          finish(scene, other(seat));
        },
      },
      {
        id: 'release',
        label: 'No',
        leadsTo: `${name} is released, and lives`,
        take: () => {
          tell(scene, 'released', `${name} is released from seppuku.`, { seat });
          finish(scene, other(seat));
        },
      },
    ],
  );
}
