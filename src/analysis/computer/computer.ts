import { d10From, secureRandom } from '../../dice/random.ts';
import type { Prompt } from '../../game/prompt.ts';
import type { Policy } from '../../referee/autoplay.ts';
import type { View } from '../../referee/view.ts';
import { ranking } from '../advice/advice.ts';
import { computerMove, needsAdvice, type PlayStyle } from './move.ts';

function playing(characterOf: (view: View, prompt: Prompt) => PlayStyle): Policy {
  return (view, prompt, d10 = d10From(secureRandom)) => {
    const character = characterOf(view, prompt);
    return computerMove(character, prompt, needsAdvice(character, prompt) ? ranking(view, prompt) : [], d10)
      .answer;
  };
}

/** Takes the best advice that does not give up the duel. */
export const master: Policy = playing(() => ({ player: 'master', temper: 'steady' }));

/** Plays each seat with the strength and temper that it has been given. */
export const computer: Policy = playing((view, { actor }) =>
  actor === 'gm' ? { player: 'ordinary', temper: 'steady' } : view.duelists[actor],
);
