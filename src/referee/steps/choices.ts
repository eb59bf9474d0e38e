import {
  type Choice,
  type DeclarationQuestion,
  declarationOf,
  type OfferedOption,
  type Question,
} from '../../game/choice.ts';
import type { Price } from '../../game/effects/price.ts';
import type { Declaration, Option } from '../../game/prompt.ts';
import { type Actor, type Pair, pair, SEATS, type Seat } from '../../game/seat.ts';
import type { AskNumber, AskText, Choose, Sealed } from '../../game/step.ts';
import { askNumber, askOne, askText, both, type OptionWithAction, type Waiting } from '../question.ts';
import { canPay, pay, pointsOf, priceFor, type Referee } from '../referee.ts';
import { seeChoice } from '../seeing.ts';
import { newProgress } from '../state.ts';
import { follow } from './follow.ts';
import { narrate, optionFor, sceneFor } from './wording.ts';

/** Puts a question about this duelist, with the choices that they can pay for. */
export function ask<Answer extends OfferedOption>(
  referee: Referee,
  seat: Seat,
  {
    topic,
    purpose,
    ask,
    choices,
    usual,
    rungs,
    isForegone,
  }: Question<Answer> & { readonly isForegone?: boolean },
  then: (chosen: Answer, offered: readonly Answer[]) => void,
  actor: Actor = seat,
): Waiting {
  const scene = sceneFor(referee, seat);
  const offered = choices.filter((choice) => canPay(referee, seat, priceFor(referee, seat, choice)));
  const worded = (choice: Answer): Option =>
    referee.isUnheard ? { id: choice.id, label: '', leadsTo: '' } : optionFor(scene, choice);
  return askOne(
    {
      actor,
      topic,
      ...ask(scene, offered),
      ...(purpose && { purpose }),
      ...(isForegone && { isForegone }),
      ...(rungs && !referee.isUnheard && { rungs: rungs(scene) }),
    },
    offered.map((choice) => ({ take: () => then(choice, offered), ...worded(choice) })),
    usual,
  );
}

export function choose(referee: Referee, step: Choose): Waiting {
  const take = (chosen: Choice, offered: readonly Choice[]): void => {
    if (!step.byGm && !step.honour) seeChoice(referee, step.seat, chosen.id);
    pay(referee, step.seat, priceFor(referee, step.seat, chosen), step.paidInSecret ? 'in secret' : 'openly');
    follow(referee, chosen.next(offered.every((each) => each === chosen || each.surrenders)));
  };
  return ask(referee, step.seat, step, take, step.byGm ? 'gm' : step.seat);
}

/** Choices that may be made in or out of turn. */
export function anyTime(referee: Referee, seat: Seat, choices: readonly Choice[]): OptionWithAction[] {
  return choices.map((choice) => ({
    ...optionFor(sceneFor(referee, seat), choice),
    take: () => follow(referee, choice.next(false)),
  }));
}

export function sealed(referee: Referee, step: Sealed): Waiting {
  const picked = pair((seat) => referee.state.duelists[seat].progress?.pick ?? '');
  return declareTogether(referee, step.sides) ?? follow(referee, step.next(declarations(referee), picked));
}

export function declarations({ state }: Referee): Pair<Declaration> {
  return pair((seat) => {
    const { raises = 0, point = false, invokes, tactics } = state.duelists[seat].progress ?? {};
    return { raises, point, invokes, tactics };
  });
}

/** Asks for a duelist's declaration, unless it is made. */
export function declare(
  referee: Referee,
  seat: Seat,
  declaring: DeclarationQuestion,
  then: () => void,
): Waiting {
  const duelist = referee.state.duelists[seat];
  if (duelist.progress) return;
  return ask(referee, seat, declaring, (chosen) => {
    duelist.progress = newProgress({
      pick: chosen.id,
      final: chosen.abstains ?? false,
      ...declarationOf(chosen),
    });
    then();
  });
}

/** Both declare in secret, and both are shown once the second has. */
export function declareTogether(referee: Referee, sides: Pair<DeclarationQuestion | undefined>): Waiting {
  const showBoth = (): void => {
    if (SEATS.some((seat) => sides[seat] && !referee.state.duelists[seat].progress)) return;
    for (const seat of SEATS) if (sides[seat]) show(referee, seat, sides[seat], 'openly');
  };
  return both((seat) => sides[seat] && declare(referee, seat, sides[seat], showBoth));
}

/** Showing a declaration is what pays for it. */
export function show(
  referee: Referee,
  seat: Seat,
  { shown }: DeclarationQuestion,
  how: 'openly' | 'in secret',
): void {
  const { progress } = referee.state.duelists[seat];
  if (!progress) return;
  // A ruling may have taken the point away since it was declared.
  const price = (): Price =>
    priceFor(referee, seat, { costsPoint: progress.point, invokes: progress.invokes });
  if (!canPay(referee, seat, price())) progress.invokes = undefined;
  progress.point &&= pointsOf(referee, seat) > 0;
  pay(referee, seat, price(), how);
  const event = shown?.(declarations(referee)[seat]);
  if (event) narrate(referee, event, how === 'in secret');
}

export function text(referee: Referee, { seat, topic, ask, usual, next }: AskText): Waiting {
  const asked = { actor: seat, topic, ...ask(sceneFor(referee, seat), []) };
  return askText(asked, usual, (said) => follow(referee, next(said)));
}

export function number(referee: Referee, { seat, topic, ask, limits, next }: AskNumber): Waiting {
  const asked = { actor: 'gm' as const, topic, ...ask(sceneFor(referee, seat), []) };
  return askNumber(asked, limits, (value) => follow(referee, next(value)));
}
