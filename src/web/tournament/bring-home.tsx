import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Aftermath } from '../../tournament/aftermath.ts';
import { CarryBackForm, partsChosen } from '../duelists/carry-back.tsx';
import { carryBack, dies, isUpToDate, returningMember } from '../duelists/returning.ts';
import { isListed } from '../duelists/roster.ts';
import { dismiss, messageOf, notify } from '../notices.ts';
import { Opens } from '../ui/dialog.tsx';
import { useAsync } from '../ui/hooks.ts';
import type { TournamentClient } from './client.ts';

const FOLLOWED = 'Your roster has been brought up to date with this tournament.';

/** Carries the whole tournament back to the roster, which from then on follows it, but for a death that is new. */
export function BringHome({ client }: { client: TournamentClient }): JSX.Element | null {
  const { id, view } = client;
  const latest = useRef<readonly Aftermath[]>([]);
  // The last answer stands until the next, so that news from another bout does not close the dialog.
  const aftermath = useAsync(view, client.aftermath).value ?? latest.current;
  latest.current = aftermath;
  const all = aftermath
    .map(({ entrant, sheet, changes, duels }) =>
      returningMember({
        sheet,
        entry: {
          id: `${id} ${entrant}`,
          title: view.plan.title,
          changes,
          isOpen: view.entrants[entrant]?.hasBoutLeft || undefined,
        },
        source: client.sourceOf(entrant),
        covers: duels,
      }),
    )
    // A sheet that a player brought is that player's to keep.
    .filter(({ member, sheet, source }) => member || source || view.viewer !== 'gm' || isListed(sheet));
  const parts = partsChosen(all);
  const behind = all.filter((each) => each.earlier && !isUpToDate(each, parts));
  useEffect(() => {
    const following = behind.filter((each) => !dies(each, parts));
    if (!following.length) return;
    carryBack(following, parts).then(
      () => notify(FOLLOWED),
      (error: unknown) => notify(messageOf(error)),
    );
  }, [aftermath]);
  useEffect(() => () => dismiss({ text: FOLLOWED }), []);
  const isHome = all.some(({ earlier }) => earlier);
  if (!isHome && !all.some(({ entry }) => Object.values(entry.changes).some(Boolean))) return null;
  const hasDeath = behind.some((each) => dies(each, parts));
  const isDone = all.every((each) => isUpToDate(each, parts));
  return (
    <div class="note-line">
      {hasDeath ? (
        <span role="alert">
          <b>There has been a death since this was carried back.</b>
        </span>
      ) : (
        isDone && <span class="muted">Your roster has this, and follows any correction.</span>
      )}
      <Opens
        title="Update the roster"
        kind={isDone ? 'quiet' : view.isOver || hasDeath ? 'primary' : undefined}
        label={
          isDone
            ? 'Change what was carried back'
            : `Carry ${view.isOver ? 'all this' : 'the bouts so far'} back to the sheets`
        }
      >
        {(close) => <CarryBackForm all={all} onDone={close} />}
      </Opens>
    </div>
  );
}
