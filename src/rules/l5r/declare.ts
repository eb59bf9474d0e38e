import { range } from '../../common/lists.ts';
import type { Declaration } from '../../game/prompt.ts';
import { SEATS, type Seat } from '../../game/seat.ts';
import { askOne, both, type Choice, type Step } from '../../referee/question.ts';
import { confide, nameOf, type Scene, sheetOf, spendPoint, tell } from '../../referee/scene.ts';
import { attempt } from '../../referee/state.ts';
import { declarationId, declarationInWords, raiseChoice } from '../raises.ts';
import type { Samurai } from './sheet.ts';

/** The question before an L5R roll: how many Raises, and whether to spend a Void point. */
export interface Declaring {
  readonly seat: Seat;
  readonly topic: string;
  readonly text: string;
  readonly publicText: string;
  readonly verb?: string;
  /** The most Raises that could buy anything. The Void ring limits them further. */
  readonly usefulRaises: number;
  /** False where a Void point may not be spent, even by one who has it. */
  readonly mayVoid?: boolean;
  /** Whether an ordinary samurai would spend a Void point here. */
  readonly usuallyVoid?: boolean;
  /** When both declarations are shown, only the Void point is. */
  readonly secretRaises?: boolean;
  readonly otherChoices?: readonly Choice[];
  leadsTo(declared: Declaration): string;
}

export function declarations(mostRaises: number, mayVoid: boolean): Declaration[] {
  return range(0, mostRaises).flatMap((raises) =>
    (mayVoid ? [false, true] : [false]).map((point) => ({ raises, point })),
  );
}

/** Asks for a duelist's declaration, unless it is made. `then` shows it, and so spends its Void point. */
export function declare(scene: Scene<Samurai>, declaring: Declaring, then: () => void): Step {
  const {
    seat,
    topic,
    text,
    publicText,
    verb,
    usefulRaises,
    mayVoid = true,
    usuallyVoid = false,
    otherChoices = [],
  } = declaring;
  const duelist = scene.state.duelists[seat];
  if (duelist.attempt) return;
  const points = mayVoid ? duelist.sheet['void-points'] : 0;
  const choices = declarations(Math.max(0, Math.min(usefulRaises, duelist.sheet.void)), points > 0).map(
    (declared) => {
      const cost = declared.point ? ` (${points - 1} Void left after it)` : '';
      const take = (): void => {
        duelist.attempt = attempt(declared);
        then();
      };
      return raiseChoice(declared, declaring.leadsTo(declared) + cost, take, verb);
    },
  );
  const usual = declarationId({ raises: 0, point: usuallyVoid });
  return askOne({ actor: seat, topic, text, publicText }, [...choices, ...otherChoices], usual);
}

/** Both declare in secret, and both are shown once the second has. */
export function declareTogether(scene: Scene<Samurai>, declaring: (seat: Seat) => Declaring): Step {
  return both((seat) =>
    declare(scene, declaring(seat), () => {
      if (SEATS.some((each) => !scene.state.duelists[each].attempt)) return;
      for (const each of SEATS) show(scene, each, 'openly', declaring(each).secretRaises);
    }),
  );
}

export function show(
  scene: Scene<Samurai>,
  seat: Seat,
  how: 'openly' | 'in secret',
  secretRaises: boolean = false,
): void {
  const declared = scene.state.duelists[seat].attempt;
  if (!declared) return;
  // A ruling may have taken the point away since it was declared.
  declared.point &&= sheetOf(scene, seat)['void-points'] > 0;
  if (declared.point) spendPoint(scene, seat, 'void-points', how);
  const words = declarationInWords(secretRaises ? { ...declared, raises: 0 } : declared);
  if (!words) return;
  const text = `${nameOf(scene, seat)} declares ${words}.`;
  if (how === 'openly') tell(scene, 'declared', text, { seat });
  else confide(scene, seat, 'declared', text);
}

export function declaredBy(scene: Scene, seat: Seat): Declaration {
  return scene.state.duelists[seat].attempt ?? { raises: 0, point: false };
}
