import { useState } from 'preact/hooks';
import { cannotStore } from './database.ts';

const PREFIX = 'iaijutsu.v1.';

/** For how long a thing is remembered: for good, or while this tab is open. */
type Span = 'browser' | 'tab';

const storage = (span: Span): Storage => (span === 'tab' ? sessionStorage : localStorage);

export function recall<T>(key: string, usual: T, span: Span = 'browser'): T {
  try {
    return JSON.parse(storage(span).getItem(PREFIX + key) ?? 'null') ?? usual;
  } catch {
    return usual;
  }
}

export function remember(key: string, value: unknown, span: Span = 'browser'): void {
  try {
    if (value === null) storage(span).removeItem(PREFIX + key);
    else storage(span).setItem(PREFIX + key, JSON.stringify(value));
  } catch {
    cannotStore();
  }
}

/** State that outlasts a reload: a choice to offer again, or a form half filled in. Setting `null` forgets it. */
export function useRemembered<T>(key: string, usual: T): [T, (value: T | null) => void] {
  const [value, setValue] = useState(() => recall<T | null>(key, null));
  const set = (next: T | null): void => {
    remember(key, next);
    setValue(next);
  };
  return [value ?? usual, set];
}
