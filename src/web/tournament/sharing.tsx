import type { JSX } from 'preact';
import { slug } from '../../common/words.ts';
import { bracketText } from '../../text/bracket.ts';
import { Button } from '../ui/controls.tsx';
import { Opens } from '../ui/dialog.tsx';
import { download } from '../ui/files.tsx';
import { ForPosting } from '../ui/for-posting.tsx';
import { useAsync } from '../ui/hooks.ts';
import { Trouble } from '../ui/page.tsx';
import type { Desk } from './desk.ts';
import { pictureOf } from './picture.ts';

function Copy({ desk }: { desk: Desk }): JSX.Element {
  const { value: whole, error, retry } = useAsync(desk.view, desk.whole);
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

export function Sharing({ desk }: { desk: Desk }): JSX.Element {
  const { view } = desk;
  return (
    <>
      <Opens label={view.standings.length ? 'Copy the standings' : 'Copy the bracket'}>
        {() => <Copy desk={desk} />}
      </Opens>
      <Button
        onClick={async () => download(`${slug(view.plan.title) || 'bracket'}.png`, await pictureOf(view))}
      >
        Save a picture
      </Button>
    </>
  );
}
