import { useEffect, useRef, useState } from 'preact/hooks';
import { messageOf } from '../notices.ts';

export interface AsyncResult<Value> {
  readonly value?: Value;
  readonly error?: string;
  readonly pending: boolean;
  retry(): void;
}

/** Runs work whenever `key` changes. An answer is never given for another key than its own. */
export function useAsync<Value>(
  key: unknown,
  work: (signal: AbortSignal) => Promise<Value>,
): AsyncResult<Value> {
  const [tries, setTries] = useState(0);
  const [done, setDone] = useState<{ key: unknown; tries: number; value?: Value; error?: string }>();
  useEffect(() => {
    const run = new AbortController();
    (async () => work(run.signal))().then(
      (value) => run.signal.aborted || setDone({ key, tries, value }),
      (error: unknown) => run.signal.aborted || setDone({ key, tries, error: messageOf(error) }),
    );
    return () => run.abort();
  }, [key, tries]);
  const answer = done?.key === key && done?.tries === tries ? done : undefined;
  return { value: answer?.value, error: answer?.error, pending: !answer, retry: () => setTries(tries + 1) };
}

export interface Action {
  readonly busy: boolean;
  readonly error: string | null;
  run(work: () => unknown): Promise<void>;
  forget(): void;
}

/** For a button: one attempt at a time, with what went wrong kept to show. */
export function useAction(): Action {
  const [state, setState] = useState<Pick<Action, 'busy' | 'error'>>({ busy: false, error: null });
  // A second tap can come before the state has been drawn.
  const isRunning = useRef(false);
  const run = async (work: () => unknown): Promise<void> => {
    if (isRunning.current) return;
    isRunning.current = true;
    setState({ busy: true, error: null });
    try {
      await work();
      setState({ busy: false, error: null });
    } catch (error) {
      setState({ busy: false, error: messageOf(error) });
    }
    isRunning.current = false;
  };
  return { ...state, run, forget: () => setState((now) => (now.error ? { ...now, error: null } : now)) };
}

export function useTitle(title: string): void {
  useEffect(() => {
    document.title = title ? `${title} · iaijutsu` : 'iaijutsu';
  }, [title]);
}
