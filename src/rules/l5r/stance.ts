import { yieldChoice } from '../../kernel/ending.ts';
import { askOne, type Step } from '../../kernel/question.ts';
import { nameOf, type Scene, tell } from '../../kernel/scene.ts';
import type { Seat } from '../../kernel/seat.ts';

/** Asks for a round's stance. `leadsTo` words the numbers, given whether it is Full Attack. */
export function askStance(
  scene: Scene,
  seat: Seat,
  leadsTo: (full: boolean) => string,
  then: (full: boolean) => void,
): Step {
  const name = nameOf(scene, seat);
  const choices = [false, true].map((full) => ({
    id: full ? 'full-attack' : 'attack',
    label: full ? 'Full Attack' : 'Attack',
    leadsTo: leadsTo(full),
    take: (): void => {
      tell(
        scene,
        full ? 'full-attack' : 'stance',
        `${name} ${full ? 'drops all guard: Full Attack' : 'keeps a guard up'}.`,
        { seat },
      );
      then(full);
    },
  }));
  const asked = {
    actor: seat,
    topic: 'stance',
    text: `${name}: which stance this round?`,
    cover: 'chooses: Attack, Full Attack, or yield',
  };
  return askOne(asked, [...choices, yieldChoice(scene, seat)]);
}
