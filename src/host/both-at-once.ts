import type { Option, Prompt } from '../game/prompt.ts';
import { other, type Seat } from '../game/seat.ts';
import { apply } from '../referee/apply.ts';
import type { Duel } from '../referee/duel.ts';
import type { Input } from '../referee/input.ts';

type PickOne = Prompt & { readonly shape: 'one' };

/** A question that the rules put to each duelist in turn, as one who answers for both is asked it. */
export interface PromptForBoth {
  readonly prompt: PickOne;
  /** The second duelist's answer, which follows the first's unless that gave up the duel. */
  answersFor(pick: string): { readonly first: string; readonly second?: Input };
}

/** In a contest at an open table, the other duelist's declaration, which is made on the same screen. */
export function declaredBeside(
  { setup, state, prompts }: Duel,
  prompt: Prompt | undefined,
): PickOne | undefined {
  const declarations = prompts.filter(
    (each): each is PickOne =>
      each.topic === prompt?.topic &&
      each.shape === 'one' &&
      each.options.every(({ declares }) => declares) &&
      each.actor !== 'gm' &&
      state.sitters[each.actor].player === 'person',
  );
  return setup.open && declarations.length > 1
    ? declarations.find(({ actor }) => actor !== prompt?.actor)
    : undefined;
}

export function toBoth(duel: Duel, prompt: Prompt | undefined): PromptForBoth | undefined {
  if (!duel.setup.open || !prompt?.toBoth || prompt.shape !== 'one' || prompt.actor === 'gm') return;
  const [own, foe] = [prompt.actor, other(prompt.actor)];
  const next = apply(duel, { type: 'answer', by: own, answer: { pick: prompt.usual } }).prompts.find(
    (each): each is PickOne => each.actor === foe && each.topic === prompt.topic && each.shape === 'one',
  );
  if (!next || duel.state.sitters[foe].player !== 'person') return;
  const givingUp = (seat: Seat, { options }: PickOne): Option[] =>
    options
      .filter(({ surrenders }) => surrenders)
      .map(({ brief: _, ...option }) => {
        const label = `${option.label}, as ${duel.state.duelists[seat].name}`;
        return {
          ...option,
          id: seat === own ? option.id : `${seat}:${option.id}`,
          label,
          brief: [label, ''],
        };
      });
  const shared = prompt.options.filter(({ surrenders }) => !surrenders);
  const second = (pick: string): Input => ({ type: 'answer', by: foe, answer: { pick }, auto: true });
  return {
    prompt: {
      ...prompt,
      text: prompt.toBoth,
      options: [...shared, ...givingUp(own, prompt), ...givingUp(foe, next)],
    },
    answersFor(pick) {
      if (pick.startsWith(`${foe}:`)) return { first: prompt.usual, second: second(pick.slice(2)) };
      return { first: pick, second: shared.some(({ id }) => id === pick) ? second(pick) : undefined };
    },
  };
}
