import type { JSX } from 'preact';
import { pricesOf } from '../../analysis/tuning/purchases.ts';
import { MOST_XP, type Training } from '../../analysis/tuning/train.ts';
import { rulesFor } from '../../referee/setup.ts';
import { bundleInWords, trainingCaveats, trainingFindings } from '../../text/tuning.ts';
import { workers } from '../solver/client.ts';
import { useJob } from '../solver/job.ts';
import { useRemembered } from '../storage/remembered.ts';
import { Button, Tick } from '../ui/controls.tsx';
import { Lines } from '../ui/page.tsx';
import { Stepper } from '../ui/stepper.tsx';
import { Results, type SearchProps, useSearch } from './search.tsx';

interface Wish {
  readonly xp: number;
  readonly advantages?: boolean;
  /** The table's own, for each rule set. */
  readonly prices?: Readonly<Record<string, Readonly<Record<string, number>> | undefined>>;
}

export function TrainPanel(props: SearchProps): JSX.Element {
  const { sheet, foes, conditions, onTry } = props;
  const [wish, setWish] = useRemembered<Wish>('training', { xp: 20 });
  const rules = rulesFor([sheet], conditions.rules);
  const { xp, advantages = false } = wish;
  const prices = wish.prices?.[rules.id];
  const setPrices = (next: typeof prices): void =>
    setWish({ ...wish, prices: { ...wish.prices, [rules.id]: next } });
  const search = useSearch('training', props, [xp, advantages, prices]);
  const { asked } = search;
  const job = useJob<Training>(
    asked?.key,
    workers.training,
    asked &&
      ((solver, ...helping) =>
        solver.train([asked.sheet, foes, xp, conditions, { advantages, prices }], ...helping)),
  );
  const { insight } = rules.experience;
  return (
    <section class="train" aria-labelledby="train">
      <h2 id="train">
        Spend {sheet.name}'s experience{foes.length === 1 && ` against ${foes[0]?.name}`}
      </h2>
      <div class="steppers">
        <Stepper
          label="XP to spend"
          min={1}
          max={MOST_XP}
          value={xp}
          onChange={(next) => setWish({ ...wish, xp: next })}
        />
        {insight && (
          <Stepper
            label="Insight now"
            min={0}
            max={999}
            value={Number(Reflect.get(sheet, 'insight') ?? insight.of(sheet))}
            onChange={(next) => onTry(Object.assign({ ...sheet }, { insight: next }))}
          />
        )}
      </div>
      <Tick
        label="Advantages may be bought"
        value={advantages}
        onChange={(isSo) => setWish({ ...wish, advantages: isSo })}
      />
      <details>
        <summary>{prices ? "Your table's prices" : 'The prices'}</summary>
        <div class="steppers">
          {pricesOf(rules, prices)
            .filter(({ isAdvantage }) => advantages || !isAdvantage)
            .map(({ id, label, xp: value, upTo, fromMemory }) => (
              <Stepper
                key={id}
                label={`${label}${upTo ? ', × its new rank' : ''}${fromMemory ? ' (from memory)' : ''}`}
                {...{ min: 1, max: 99, value }}
                onChange={(next) => setPrices({ ...prices, [id]: next })}
              />
            ))}
        </div>
        {prices && <Button onClick={() => setPrices(undefined)}>Go back to the usual prices</Button>}
      </details>
      <Button kind="primary" disabled={search.isCurrent} onClick={search.start}>
        Find the best purchases
      </Button>
      <Results {...{ search, job }} mark="trained" findings={trainingFindings} titleOf={bundleInWords} />
      {asked && job.value && <Lines class="muted small" lines={trainingCaveats(job.value)} />}
    </section>
  );
}
