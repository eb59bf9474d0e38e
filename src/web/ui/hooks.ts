import { useEffect, useState } from 'preact/hooks';
import { messageOf } from '../notices.ts';

export interface Awaited<Value> {
  /** The newest value, which stays while the next is being worked out. */
  readonly value?: Value;
  readonly error?: string;
  readonly pending: boolean;
}

/** Runs work whenever `key` changes, and ignores any answer that has been overtaken. */
export function useAsync<Value>(key: unknown, work: () => Promise<Value>): Awaited<Value> {
  const [state, setState] = useState<{ key?: unknown; value?: Value; error?: string }>({ key: Symbol() });
  useEffect(() => {
    let wanted = true;
    (async () => work())().then(
      (value) => wanted && setState({ key, value }),
      (error: unknown) => wanted && setState({ key, error: messageOf(error) }),
    );
    return () => {
      wanted = false;
    };
  }, [key]);
  return { ...state, pending: state.key !== key };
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
  const run = async (work: () => unknown): Promise<void> => {
    if (state.busy) return;
    setState({ busy: true, error: null });
    try {
      await work();
      setState({ busy: false, error: null });
    } catch (error) {
      setState({ busy: false, error: messageOf(error) });
    }
  };
  return { ...state, run, forget: () => setState((now) => (now.error ? { ...now, error: null } : now)) };
}

export function useTitle(title: string): void {
  useEffect(() => {
    document.title = title ? `${title} · iaijutsu` : 'iaijutsu';
  }, [title]);
}
