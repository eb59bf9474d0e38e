import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Viewer } from '../../game/seat.ts';
import type { Told } from '../../referee/log.ts';
import type { View } from '../../referee/view.ts';
import type { DuelClient, DuelSnapshot } from '../clients/duel-client.ts';
import { useEdition } from '../duelists/table-rules.ts';
import { Button } from '../ui/controls.tsx';
import { Dialog, Opens } from '../ui/dialog.tsx';
import { useAction, useTitle } from '../ui/hooks.ts';
import { Lines, Trouble } from '../ui/page.tsx';
import { ChallengeForm, useChallengeLetter } from './challenge.tsx';
import { LiveOdds } from './live-odds.tsx';
import { WayOnPanel } from './outdated.tsx';
import { PromptPanel } from './prompt.tsx';
import { useProse, WaitingLines } from './prose.tsx';
import { CopyStory, Letter } from './retelling.tsx';
import { Stage } from './stage.tsx';
import { Story } from './story.tsx';
import { type Tapped, TappedThing } from './tapped.tsx';
import { Tools } from './tools.tsx';
import { Unseal } from './unseal.tsx';

interface ScreenProps {
  readonly client: DuelClient;
  readonly snapshot: DuelSnapshot;
  readonly practice?: boolean;
  /** The tournament that this is a bout of. */
  readonly partOf?: { readonly title: string; readonly path: string };
  /** Shown below the prompt or the result. */
  readonly children?: ComponentChildren;
  readonly more?: ComponentChildren;
  onRematch?(): Promise<void>;
}

function nameOf({ duelists }: View, viewer: Viewer): string {
  return viewer === 'gm' ? 'the game master' : viewer === 'audience' ? 'everyone' : duelists[viewer].name;
}

/** A challenge can end with no duel. */
export function wasFought({ story, view }: DuelSnapshot): boolean {
  return Boolean(view.result?.winner) || story.some(({ roll }) => roll);
}

function titleOf({ view, prompt, outdated }: DuelSnapshot): string {
  if (view.result) return 'The duel is over';
  if (outdated) return `${outdated.ways.length ? '● ' : ''}A rule has changed`;
  if (prompt) return prompt.actor === view.viewer ? '● Your turn' : `● ${nameOf(view, prompt.actor)} to act`;
  return `Waiting for ${view.waiting.map(({ actor }) => nameOf(view, actor)).join(' and ')}`;
}

/** The result has a panel of its own, just below the story. */
function withoutResult(story: readonly Told[], isBout: boolean): Told[] {
  const overruling = (isBout && story.findLast(({ kind }) => kind === 'notice')) || null;
  const isResult = (told: Told | undefined): boolean =>
    told === overruling || (!told?.undone && (told?.tone === 'result' || told?.kind === 'reward'));
  return story.filter((told, at) => !isResult(told.tone === 'heading' ? story[at + 1] : told));
}

export function DuelScreen({
  client,
  snapshot,
  practice = false,
  partOf,
  children,
  more,
  onRematch,
}: ScreenProps): JSX.Element {
  const { view, story, prompt, passTo, outdated } = snapshot;
  const prose = useProse(client, snapshot);
  const { send } = prose;
  const [letterSeen, setLetterSeen] = useState(view.challenge.time !== undefined);
  const [tapped, setTapped] = useState<Tapped | null>(null);
  const letter = useChallengeLetter(client, snapshot, send);
  useTitle(titleOf(snapshot));
  useEdition(view.rules);
  return (
    <main class="duel">
      <h1 class="unseen">{`${view.duelists.a.fullName} against ${view.duelists.b.fullName}`}</h1>
      <Stage {...{ view, story }} mayRule={client.mayRule} onTap={setTapped}>
        <LiveOdds {...{ client, snapshot }} />
      </Stage>
      <Story
        key={view.viewer}
        onRoll={(told) => setTapped({ told })}
        story={view.result && !passTo ? withoutResult(story, partOf !== undefined) : story}
      />
      <section class="hand" aria-label="What happens next">
        {passTo ? (
          <Curtain name={nameOf(view, passTo)} onPass={() => client.pass?.()} />
        ) : letter ? (
          <ChallengeForm {...{ view, letter }} />
        ) : prompt ? (
          <PromptPanel
            key={`${prompt.actor} ${prompt.number}`}
            {...{ client, view, prompt, practice, send }}
            beside={snapshot.beside}
          />
        ) : view.result ? (
          <Result {...{ client, snapshot, partOf, onRematch }} />
        ) : outdated ? (
          <WayOnPanel client={client} notice={outdated} />
        ) : (
          <div class="waiting">
            <h2>{titleOf(snapshot)}</h2>
            <Lines lines={view.waiting.map(({ text }) => text)} />
          </div>
        )}
        <WaitingLines snapshot={snapshot} prose={prose} />
        {children}
        {partOf && !view.result && (
          <p class="small">
            <a href={`#/${partOf.path}`}>Back to {partOf.title}</a>
          </p>
        )}
        <Tools {...{ client, snapshot, prose }}>{more}</Tools>
      </section>
      {tapped && <TappedThing {...{ client, snapshot, tapped, send }} onClose={() => setTapped(null)} />}
      {view.challenge.time && !letterSeen && (
        <Dialog title="The letter of challenge" onClose={() => setLetterSeen(true)}>
          <Letter view={view} />
        </Dialog>
      )}
    </main>
  );
}

function Curtain({ name, onPass }: { name: string; onPass(): void }): JSX.Element {
  return (
    <div class="prompt curtain">
      <h2 aria-live="polite">Pass this to {name}. The next part is secret.</h2>
      <Button kind="primary" onClick={onPass}>
        I am {name}
      </Button>
    </div>
  );
}

function Result({
  client,
  snapshot,
  partOf,
  onRematch,
}: Pick<ScreenProps, 'client' | 'snapshot' | 'partOf' | 'onRematch'>): JSX.Element {
  const action = useAction();
  const told = (kind: (each: DuelSnapshot['story'][number]) => boolean): string | undefined =>
    snapshot.story.findLast((each) => !each.undone && kind(each))?.text;
  const overruling = partOf && told(({ kind }) => kind === 'notice');
  const isOwn = snapshot.view.viewer !== 'audience' || client.mayRule;
  return (
    <div class="prompt ending">
      {overruling && <p class="trouble">{overruling}</p>}
      <h2>{told(({ tone }) => tone === 'result')}</h2>
      <p>{told(({ kind }) => kind === 'reward')}</p>
      {snapshot.outdated && <Lines class="muted" lines={snapshot.outdated.lines} />}
      <Trouble text={action.error} />
      <div class="buttons">
        {isOwn && wasFought(snapshot) && (
          <a class="button primary" href={`#/${client.path}/review`}>
            Review the duel
          </a>
        )}
        {onRematch && wasFought(snapshot) && <Button onClick={() => action.run(onRematch)}>Rematch</Button>}
        <Opens label="Copy the story">{() => <CopyStory client={client} snapshot={snapshot} />}</Opens>
        <a class="button" href={`#/${partOf?.path ?? 'new'}`}>
          {partOf ? 'Back to the tournament' : 'New duel'}
        </a>
        <Unseal client={client} view={snapshot.view} />
      </div>
    </div>
  );
}
