import { yieldChoice } from '../../game/ending.ts';
import type { Seat } from '../../game/seat.ts';
import { askOne, type Choice, type Step } from '../../referee/question.ts';
import { nameOf, type Scene, tell } from '../../referee/scene.ts';

export function stanceChoice(
  scene: Scene,
  seat: Seat,
  full: boolean,
  dice: string,
  ownTn: number,
  then: () => void,
): Choice {
  return {
    id: full ? 'full-attack' : 'attack',
    label: full ? 'Full Attack' : 'Attack',
    leadsTo: `you attack with ${dice}, and are hit at TN ${ownTn}`,
    take: () => {
      tell(
        scene,
        full ? 'full-attack' : 'stance',
        `${nameOf(scene, seat)} ${full ? 'drops all guard: Full Attack' : 'keeps a guard up'}.`,
        { seat },
      );
      then();
    },
  };
}

export function askStance(scene: Scene, seat: Seat, stances: readonly Choice[]): Step {
  const asked = {
    actor: seat,
    topic: 'stance',
    text: `${nameOf(scene, seat)}: which stance this round?`,
    publicText: 'chooses: Attack, Full Attack, or yield',
  };
  return askOne(asked, [...stances, yieldChoice(scene, seat)]);
}
