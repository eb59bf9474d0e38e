import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { percent } from '../../common/words.ts';
import type { DuelClient, DuelSnapshot } from '../clients/duel-client.ts';
import { recall, remember } from '../storage/remembered.ts';
import { Bar } from '../ui/charts.tsx';
import { Tick } from '../ui/controls.tsx';
import { useAsync } from '../ui/hooks.ts';

const KEY = 'live-odds';
const isShown = signal(recall(KEY, false));

export function LiveOddsChoice(): JSX.Element {
  const set = (isOn: boolean): void => {
    remember(KEY, isOn);
    isShown.value = isOn;
  };
  return <Tick label="Show the odds as it goes" value={isShown.value} onChange={set} />;
}

/** At an open table, the odds of best play from each choice. The bar is empty while dice are awaited. */
export function LiveOdds({
  client,
  snapshot: { view, prompt },
}: {
  client: DuelClient;
  snapshot: DuelSnapshot;
}): JSX.Element | null {
  const isOn = isShown.value && view.open && !view.result;
  const asked = isOn && prompt && 'options' in prompt && prompt.actor !== 'gm' ? prompt : undefined;
  const { value: best } = useAsync(
    `${asked?.actor} ${asked?.number}`,
    async (signal) => asked && (await client.advise(asked, signal)).options[0],
  );
  if (!isOn) return null;
  const chances = best && (asked?.actor === 'a' ? best : { ...best, win: best.loss, loss: best.win });
  return (
    <div
      class="live-odds"
      role="img"
      aria-label={
        chances
          ? `${view.duelists.a.name} wins ${percent(chances.win)}, ${view.duelists.b.name} ${percent(chances.loss)}`
          : 'No odds just now'
      }
    >
      <small>{chances && percent(chances.win)}</small>
      <Bar chances={chances} />
      <small>{chances && percent(chances.loss)}</small>
    </div>
  );
}
