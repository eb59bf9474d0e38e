import type { JSX } from 'preact';
import { slug } from '../../common/words.ts';
import { bracketText } from '../../text/bracket.ts';
import type { TournamentView } from '../../tournament/view.ts';
import { Button } from '../ui/controls.tsx';
import { Opens } from '../ui/dialog.tsx';
import { download } from '../ui/files.tsx';
import { ForPosting } from '../ui/for-posting.tsx';
import { pictureOf } from './picture.ts';

export function Sharing({ view }: { view: TournamentView }): JSX.Element {
  return (
    <>
      <Opens label={view.standings.length ? 'Copy the standings' : 'Copy the bracket'}>
        {() => (
          <ForPosting
            label="the bracket"
            note="The chances are left out, since they rest on the sheets."
            textIn={(markup) => bracketText(view, markup)}
          />
        )}
      </Opens>
      <Button
        onClick={async () => download(`${slug(view.plan.title) || 'bracket'}.png`, await pictureOf(view))}
      >
        Save a picture
      </Button>
    </>
  );
}
