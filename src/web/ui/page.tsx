import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { route } from '../route.ts';
import { useTitle } from './hooks.ts';

interface PageProps {
  readonly title: string;
  readonly wide?: boolean;
  /** Sister pages, by path. */
  readonly tabs?: Readonly<Record<string, string>>;
  readonly children?: ComponentChildren;
}

export function Page({ title, wide, tabs, children }: PageProps): JSX.Element {
  const heading = useRef<HTMLHeadingElement>(null);
  const here = route.value.path.join('/');
  useTitle(title);
  useEffect(() => heading.current?.focus({ preventScroll: true }), []);
  return (
    <main class={wide ? 'page wide' : 'page'}>
      {tabs && (
        <nav class="tabs" aria-label="Pages">
          {Object.entries(tabs).map(([path, label]) => (
            <a key={path} href={`#/${path}`} aria-current={here.startsWith(path) ? 'page' : undefined}>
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

export function Trouble({ text }: { text: string | null | undefined }): JSX.Element | null {
  const shown = useRef<HTMLParagraphElement>(null);
  useEffect(() => void shown.current?.scrollIntoView({ block: 'nearest' }), [text]);
  return text ? (
    <p class="trouble" role="alert" ref={shown}>
      {text}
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
