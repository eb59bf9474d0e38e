import type { NumberedPrompt } from '../../../referee/view.ts';
import type { DuelClient } from '../../clients/duel-client.ts';
import { useAsync } from '../../ui/hooks.ts';

const LONGEST_WAIT_MS = 3000;
/** The usual answer stands unless another scores this much more. */
const WORTH_CHANGING = 0.005;

/** Dice to keep and opportunities to spend come with the best already chosen. Until that is known nothing is, so that it never changes under a finger. */
export function useBestChosen(client: DuelClient, prompt: NumberedPrompt): NumberedPrompt {
  const usual = prompt.shape === 'one' && (prompt.hand?.tn || prompt.spends) ? prompt.usual : undefined;
  const { value } = useAsync(prompt.number, async (signal) => {
    if (!usual) return undefined;
    const late = new Promise<undefined>((done) => setTimeout(done, LONGEST_WAIT_MS));
    const { options = [] } =
      (await Promise.race([client.advise(prompt, signal).catch(() => {}), late])) ?? {};
    const [best] = options;
    const own = options.find(({ id }) => id === usual);
    return best && own && Math.abs(best.score - own.score) > WORTH_CHANGING ? best.id : usual;
  });
  return usual && prompt.shape === 'one' ? { ...prompt, usual: value ?? '' } : prompt;
}
