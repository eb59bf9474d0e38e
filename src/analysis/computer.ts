import { hasOneAnswer } from '../game/prompt.ts';
import { ordinarySamurai, type Policy } from '../referee/autoplay.ts';
import { advise } from './advice.ts';

/** Takes the best advice that does not give up the duel. */
export const master: Policy = (view, prompt) => {
  if (prompt.shape !== 'one' || hasOneAnswer(prompt)) return ordinarySamurai(view, prompt);
  const fightsOn = (id: string): boolean =>
    prompt.options.some((option) => option.id === id && !option.surrenders);
  return { pick: advise(view, prompt).options.find(({ id }) => fightsOn(id))?.id ?? prompt.usual };
};

/** Plays each seat at the strength that the set-up gives it. */
export const computer: Policy = (view, prompt) => {
  const isMaster = prompt.actor !== 'gm' && view.duelists[prompt.actor].player === 'master';
  return (isMaster ? master : ordinarySamurai)(view, prompt);
};
