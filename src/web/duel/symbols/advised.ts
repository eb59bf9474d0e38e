import { SAME } from '../../../analysis/advice/contrast.ts';
import type { NumberedPrompt } from '../../../referee/view.ts';
import type { DuelClient } from '../../clients/duel-client.ts';
import { useAsync } from '../../ui/hooks.ts';

const LONGEST_WAIT_MS = 3000;

/** For dice to keep and opportunities to spend, the option that is already chosen. */
export function chosenAlready(prompt: NumberedPrompt): string | undefined {
  return prompt.shape === 'one' && (prompt.hand?.tn || prompt.spends) ? prompt.usual : undefined;
}

/** That is the best, or the usual one if it is as good. Until that is known nothing is chosen, so that it never changes under a finger. */
export function useBestChosen(client: DuelClient, prompt: NumberedPrompt): NumberedPrompt {
  const usual = chosenAlready(prompt);
  const { value } = useAsync(prompt.number, async (signal) => {
    if (!usual) return undefined;
    const late = new Promise<undefined>((done) => setTimeout(done, LONGEST_WAIT_MS));
    const { options = [] } =
      (await Promise.race([client.advise(prompt, signal).catch(() => {}), late])) ?? {};
    const [best] = options;
    const own = options.find(({ id }) => id === usual);
    return best && own && Math.abs(best.score - own.score) >= SAME ? best.id : usual;
  });
  return usual && prompt.shape === 'one' ? { ...prompt, usual: value ?? '' } : prompt;
}
