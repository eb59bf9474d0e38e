import { useState } from 'preact/hooks';
import { cannotStore } from './database.ts';

const PREFIX = 'iaijutsu.v1.';

export function recall<T>(key: string, usual: T): T {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? 'null') ?? usual;
  } catch {
    return usual;
  }
}

export function remember(key: string, value: unknown): void {
  try {
    if (value === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, JSON.stringify(value));
  } catch {
    cannotStore();
  }
}

/** State that outlasts a reload: a choice to offer again, or a form half filled in. */
export function useRemembered<T>(key: string, usual: T): [T, (value: T) => void] {
  const [value, setValue] = useState(() => recall(key, usual));
  const set = (next: T): void => {
    remember(key, next);
    setValue(next);
  };
  return [value, set];
}
