import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { TERMS_IN_WORDS } from '../../game/setup.ts';
import { newsIn } from '../../referee/log.ts';
import type { View } from '../../referee/view.ts';
import { transcript } from '../../text/transcript.ts';
import type { DuelClient, DuelSnapshot } from '../clients/duel-client.ts';
import { recall, remember } from '../storage/remembered.ts';
import { Button, Tick } from '../ui/controls.tsx';
import { ForPosting } from '../ui/for-posting.tsx';

/** The story to paste somewhere public, so it leaves out what only this screen knows. */
export function CopyStory({ client, snapshot }: { client: DuelClient; snapshot: DuelSnapshot }): JSX.Element {
  const key = `copied.${client.id}`;
  const story = client.publicStory?.() ?? snapshot.story.filter(({ secret }) => !secret);
  const [before] = useState(() => recall(key, 0));
  const news = newsIn(story, before);
  const hasNews = news.length > 0 && news.length < story.length;
  const [wantsWhole, setWantsWhole] = useState(false);
  const onlyNew = hasNews && !wantsWhole;
  const view = { ...snapshot.view, prompts: snapshot.view.open ? snapshot.view.prompts : [] };
  return (
    <ForPosting
      label="the story"
      note={
        view.consent.isUnsealed
          ? 'The story is unsealed, so it holds the secrets too.'
          : view.open
            ? 'This is an open table, so the story shows every roll and the ranks behind it.'
            : 'Secrets are left out.'
      }
      textIn={(markup) => transcript(onlyNew ? news : story, markup, view)}
      onCopied={() => remember(key, story.length)}
    >
      {hasNews && (
        <Tick
          label="Only what is new since the last copy"
          value={onlyNew}
          onChange={(on) => setWantsWhole(!on)}
        />
      )}
      {before === story.length && <p>Nothing is new since the last copy, so this is the whole story.</p>}
    </ForPosting>
  );
}

export function Letter({ view: { challenge, duelists, terms } }: { view: View }): JSX.Element {
  const principal = {
    a: duelists.a.fightsFor ?? duelists.a.fullName,
    b: duelists.b.fightsFor ?? duelists.b.fullName,
  };
  const particulars = {
    'The cause': challenge.reason,
    'At stake': challenge.stakes,
    'The place': challenge.place,
    'The time': challenge.time,
    [`Witness for ${principal.a}`]: challenge['witness-a'],
    [`Witness for ${principal.b} `]: challenge['witness-b'],
    [`Champion of ${principal.a}`]: duelists.a.fightsFor && duelists.a.fullName,
    [`Champion of ${principal.b} `]: duelists.b.fightsFor && duelists.b.fullName,
  };
  return (
    <>
      <article class="letter">
        <p class="to">To {principal.b},</p>
        <p>
          With the leave of my lord, I call on you to meet me, with the katana alone, in a duel{' '}
          {TERMS_IN_WORDS[terms]}.
        </p>
        <dl>
          {Object.entries(particulars).map(
            ([label, value]) =>
              value && (
                <div key={label}>
                  <dt>{label}</dt>
                  <dd>{value}</dd>
                </div>
              ),
          )}
        </dl>
        <p class="signed">
          {principal.a}{' '}
          <span class="seal" aria-hidden="true">
            {[...duelists.a.name][0]}
          </span>
        </p>
        <p class="muted">Accepted, with the leave of both lords.</p>
      </article>
      <Button kind="primary" onClick={() => print()}>
        Print it
      </Button>
    </>
  );
}
