import type { JSX } from 'preact';
import { percent } from '../../common/words.ts';
import { Button } from '../ui/controls.tsx';
import { Trouble, Working } from '../ui/page.tsx';
import type { RunningJob } from './job.ts';

/** How a long job stands, with the way to stop it. */
export function UnderWay({ job, children }: { job: RunningJob<unknown>; children: string }): JSX.Element {
  if (job.pending)
    return (
      <div class="note-line">
        <Working done={job.done}>{children}</Working>
        <Button onClick={job.stop}>Stop here</Button>
      </div>
    );
  if (!job.isStopped) return <Trouble text={job.error} onRetry={job.retry} />;
  return (
    <p class="note-line">
      <span role="status">
        Stopped {percent(job.done)} of the way.{job.value ? ' This is what had been found.' : ''}
      </span>
      <Button onClick={job.retry}>Start again</Button>
    </p>
  );
}
