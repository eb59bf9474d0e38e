import type { Forecast, Sequels } from '../../analysis/odds/forecast.ts';
import type { WhatIf } from '../../analysis/odds/what-if.ts';
import type { SetupRequest } from '../../referee/setup.ts';
import { workers } from '../solver/client.ts';
import { type RunningJob, useJob } from '../solver/job.ts';
import { type AsyncResult, useAsync } from '../ui/hooks.ts';

interface Solved {
  /** It has a rough value while a fine one is pending. */
  readonly solved: AsyncResult<Forecast>;
  readonly sequels: Sequels | null | undefined;
  readonly changes: RunningJob<WhatIf> | undefined;
}

/** All that is said of a duel. Each part waits for the one before it, so as not to hold that up. */
export function useSolved(request: SetupRequest): Solved {
  const key = JSON.stringify(request);
  const rough = useAsync(key, (signal) =>
    workers.odds.run((solver) => solver.forecast(request, undefined, 'rough'), signal),
  );
  const first = rough.value;
  const fine = useAsync(first, async (signal) =>
    first && !first.isFinal ? workers.odds.run((solver) => solver.forecast(request), signal) : first,
  );
  const sequels = useAsync(
    first,
    async (signal) => first && workers.odds.run((solver) => solver.sequels(first), signal),
  );
  const last = fine.value;
  const changes = useJob<WhatIf>(
    last,
    workers.slow,
    last && ((solver, ...helping) => solver.whatIf(request, ...helping)),
  );
  const needsRefining = first?.isFinal === false;
  return {
    solved: needsRefining ? { ...fine, value: fine.value ?? first } : rough,
    sequels: sequels.value,
    changes: last && changes,
  };
}
