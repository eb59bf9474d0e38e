import { route } from '../route.ts';
import { newId } from '../storage/database.ts';

/**
 * An open dialog adds an entry to the browser's history, for Back to take away. Closing the dialog in another way
 * leaves that entry, since removing it would race with whatever the closing leads to, and Back then steps over it.
 */
interface Entry {
  readonly cover?: string;
  readonly coveredBy?: string;
}

const closers: (() => void)[] = [];
let current: Entry | null = history.state;

function cover(): void {
  const id = newId();
  history.replaceState({ ...history.state, coveredBy: id }, '');
  // A link to the page itself raises `popstate` with this very state, which must not pass for the one beneath.
  current = { ...history.state, cover: id, coveredBy: undefined };
  history.pushState(current, '');
}

addEventListener('popstate', () => {
  const left = current;
  current = history.state;
  if (!left?.cover || left.cover !== current?.coveredBy) return;
  // The page may have changed its address while it was covered.
  history.replaceState(current, '', route.value.hash || location.href);
  const close = closers.pop();
  if (closers.length) cover();
  if (close) close();
  else history.back();
});

/** Has Back call `close`, until the function that this returns is called. */
export function closeOnBack(close: () => void): () => void {
  closers.push(close);
  if (!current?.cover) cover();
  return () => {
    if (closers.includes(close)) closers.splice(closers.indexOf(close), 1);
  };
}
