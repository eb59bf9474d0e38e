import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { route } from '../route.ts';
import { recall, remember } from '../storage/remembered.ts';
import { Button } from './controls.tsx';
import { useTitle } from './hooks.ts';

interface PageProps {
  readonly title: string;
  readonly wide?: boolean;
  /** For the browser's tab, where that should say more than the title. */
  readonly tabTitle?: string;
  /** Sister pages, by path. Each comes back as it was left. */
  readonly tabs?: Readonly<Record<string, string>>;
  readonly children?: ComponentChildren;
}

/** A page that has sister pages comes back as it was left. */
export function hrefTo(path: string): string {
  const query =
    path === route.value.path.join('/') ? `${route.value.query}` : recall(`query.${path}`, '', 'tab');
  return `#/${path}${query && '?'}${query}`;
}

export function Page({ title, wide, tabTitle = title, tabs, children }: PageProps): JSX.Element {
  const heading = useRef<HTMLHeadingElement>(null);
  const here = route.value.path.join('/');
  const query = `${route.value.query}`;
  useTitle(tabTitle);
  useLayoutEffect(() => tabs && remember(`query.${here}`, query || null, 'tab'), [query]);
  useEffect(() => heading.current?.focus({ preventScroll: true }), []);
  return (
    <main class={wide ? 'page wide' : 'page'}>
      {tabs && (
        <nav class="tabs" aria-label="Pages">
          {Object.entries(tabs).map(([path, label]) => (
            <a key={path} href={hrefTo(path)} aria-current={here.startsWith(path) ? 'page' : undefined}>
              {label}
            </a>
          ))}
        </nav>
      )}
      <h1 ref={heading} tabIndex={-1}>
        {title}
      </h1>
      {children}
    </main>
  );
}

export function NotHere({ thing }: { thing: string }): JSX.Element {
  return (
    <Page title={`No such ${thing} here`}>
      <p>
        It has been deleted, or was started in another browser.{' '}
        <a href="#/duels">See what is kept in this one.</a>
      </p>
    </Page>
  );
}

export function Trouble({
  text,
  onRetry,
}: {
  text: string | null | undefined;
  onRetry?(): void;
}): JSX.Element | null {
  const shown = useRef<HTMLParagraphElement>(null);
  useEffect(() => void shown.current?.scrollIntoView({ block: 'nearest' }), [text]);
  return text ? (
    <p class="trouble" role="alert" ref={shown}>
      {text} {onRetry && <Button onClick={onRetry}>Try again</Button>}
    </p>
  ) : null;
}

export function Lines({ lines, class: name }: { lines: readonly string[]; class?: string }): JSX.Element {
  return (
    <div class={`lines ${name ?? ''}`}>
      {lines.map((line) => (
        <p key={line}>{line}</p>
      ))}
    </div>
  );
}

/** Stands in for an answer that is not ready. `done` is the share of the work, where that is known. */
export function Working({ done, children }: { done?: number; children: string }): JSX.Element {
  return (
    <p class="muted" role="status">
      {children}
      {done === undefined ? (
        <progress aria-label={children} />
      ) : (
        <progress aria-label={children} value={done} />
      )}
    </p>
  );
}
