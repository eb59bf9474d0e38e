import type { JSX } from 'preact';
import { wholeRanksOf } from '../../analysis/tuning/ranks.ts';
import type { Tuning } from '../../analysis/tuning/tune.ts';
import { listed } from '../../common/words.ts';
import { rulesFor } from '../../referee/setup.ts';
import { changesInWords, findings } from '../../text/tuning.ts';
import { workers } from '../solver/client.ts';
import { useJob } from '../solver/job.ts';
import { useRemembered } from '../storage/remembered.ts';
import { Button, Select, SomeOf } from '../ui/controls.tsx';
import { Stepper } from '../ui/stepper.tsx';
import { Results, type SearchProps, useSearch } from './search.tsx';

interface Wish {
  readonly score: number;
  readonly aim?: Tuning['aim'];
  readonly locked?: readonly string[];
}

export function TunePanel(props: SearchProps): JSX.Element {
  const { sheet, foes, conditions } = props;
  const [wish, setWish] = useRemembered<Wish>('tuning', { score: 50 });
  const ranks = wholeRanksOf(rulesFor([sheet], conditions.rules), conditions.options ?? []).map(
    ({ keys: [value = ''], label }) => ({ value, label }),
  );
  const held = ranks.filter(({ value }) => wish.locked?.includes(value));
  const { score, aim = 'score' } = wish;
  const locked = held.map(({ value }) => value);
  const search = useSearch('tuning', props, [score, aim, locked]);
  const { asked } = search;
  const job = useJob<Tuning>(
    asked?.key,
    workers.tuning,
    asked &&
      ((solver, ...helping) =>
        solver.tune([asked.sheet, foes, score / 100, conditions, { aim, locked }], ...helping)),
  );
  return (
    <section class="tune" aria-labelledby="tune">
      <h2 id="tune">Tune {sheet.name}</h2>
      <div class="columns tight level">
        <Select
          label={foes.length > 1 ? 'Aim at the average' : 'Aim at the'}
          value={aim}
          items={[
            { value: 'score', label: 'Score' },
            { value: 'win', label: 'Chance to win' },
          ]}
          onChange={(next) => setWish({ ...wish, aim: next })}
        />
        <Stepper
          label="Wanted, in %"
          min={1}
          max={99}
          step={5}
          value={score}
          onChange={(next) => setWish({ ...wish, score: next })}
        />
      </div>
      <details>
        <summary>
          {held.length ? `Locked: ${listed(held.map(({ label }) => label))}` : 'Lock some numbers'}
        </summary>
        <SomeOf
          label="Leave as they are"
          value={locked}
          items={ranks}
          onChange={(next) => setWish({ ...wish, locked: next })}
        />
      </details>
      <Button kind="primary" disabled={search.isCurrent} onClick={search.start}>
        Find the smallest changes
      </Button>
      <Results {...{ search, job, findings }} mark="tuned" titleOf={changesInWords} />
    </section>
  );
}
