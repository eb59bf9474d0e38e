import type { JSX } from 'preact';
import { useAsync } from './hooks.ts';
import { Page, Trouble } from './page.tsx';

type Screen<Props> = (props: Props) => JSX.Element | null;

/** A page whose script is fetched when it is first shown. */
export function lazy<Props extends object>(load: () => Promise<Screen<Props>>): Screen<Props> {
  let Loaded: Screen<Props> | undefined;
  return (props) => {
    const { error } = useAsync(null, async () => {
      Loaded = await load();
    });
    if (Loaded) return <Loaded {...props} />;
    return error ? (
      <Page title="This page could not be loaded">
        <Trouble text="Check your connection, and reload the page." />
      </Page>
    ) : null;
  };
}
