import type { JSX } from 'preact';
import { slug } from '../../common/words.ts';
import { bracketText } from '../../text/bracket.ts';
import { Button } from '../ui/controls.tsx';
import { Opens } from '../ui/dialog.tsx';
import { download } from '../ui/files.tsx';
import { ForPosting } from '../ui/for-posting.tsx';
import { useAsync } from '../ui/hooks.ts';
import { Trouble } from '../ui/page.tsx';
import type { TournamentClient } from './client.ts';
import { pictureOf } from './picture.ts';

function Copy({ client }: { client: TournamentClient }): JSX.Element {
  const { value: whole, error, retry } = useAsync(client.view, client.whole);
  return whole ? (
    <ForPosting
      label="the bracket"
      note="The chances are left out, since they rest on the sheets."
      textIn={(markup) => bracketText(whole, markup)}
    />
  ) : (
    <Trouble text={error} onRetry={retry} />
  );
}

export function Sharing({ client }: { client: TournamentClient }): JSX.Element {
  const { view } = client;
  return (
    <>
      <Opens label={view.standings.length ? 'Copy the standings' : 'Copy the bracket'}>
        {() => <Copy client={client} />}
      </Opens>
      <Button
        onClick={async () => download(`${slug(view.plan.title) || 'bracket'}.png`, await pictureOf(view))}
      >
        Save a picture
      </Button>
    </>
  );
}
