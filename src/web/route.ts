import { signal } from '@preact/signals';

/** Addresses live in the fragment, which works on any static host and is never sent to one. */
export interface Address {
  readonly hash: string;
  readonly path: readonly string[];
  readonly query: URLSearchParams;
}

function current(): Address {
  const [path = '', query] = location.hash.replace(/^#\/?/, '').split('?');
  return { hash: location.hash, path: path.split('/'), query: new URLSearchParams(query) };
}

export const route = signal(current());

addEventListener('hashchange', () => {
  route.value = current();
});

export function go(path: string, how: 'push' | 'replace' = 'push'): void {
  if (how === 'push') location.hash = `#/${path}`;
  else location.replace(`#/${path}`);
}

/** Keeps a page's state in its address, so that a link or a reload reproduces it. */
export function setQuery(query: Record<string, string>): void {
  history.replaceState(history.state, '', `#/${route.value.path.join('/')}?${new URLSearchParams(query)}`);
  route.value = current();
}
