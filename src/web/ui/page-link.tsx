import type { ComponentChildren, JSX } from 'preact';
import { IS_ONE_FILE } from '../one-file.ts';
import { Copyable } from './files.tsx';

interface PageLinkProps {
  readonly title: string;
  readonly label: string;
  readonly path: string;
  readonly children?: ComponentChildren;
}

/** A link to a page of the app, to pass on. A file's address would tell others only what its folders are called. */
export function PageLink({ title, label, path, children }: PageLinkProps): JSX.Element | null {
  return IS_ONE_FILE ? null : (
    <>
      <h3>{title}</h3>
      <Copyable label={label} rows={3} text={`${location.origin}${location.pathname}#/${path}`} />
      {children}
    </>
  );
}
