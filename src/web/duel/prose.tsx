import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { plain } from '../../common/words.ts';
import { ACTORS, type Actor } from '../../game/seat.ts';
import { type Input, makerOf } from '../../referee/input.ts';
import { LONGEST_TEXT } from '../../referee/question.ts';
import type { DuelClient, DuelSnapshot } from '../clients/duel-client.ts';
import { recall, useRemembered } from '../storage/remembered.ts';
import { Button, Select, TextField } from '../ui/controls.tsx';
import { useAction } from '../ui/hooks.ts';
import { Trouble } from '../ui/page.tsx';

type Lines = Partial<Record<Actor, string>>;

/** Lines that have been written and not yet told. Each waits for its own writer's next move. */
export interface Prose {
  readonly lines: Lines;
  write(lines: Lines): void;
  say(by: Actor): Promise<void>;
  /** Makes a move, with its maker's line if one is waiting. */
  send(input: Input): Promise<void>;
}

/** A line, whose it is, and how many had been told when it was written. */
type Written = Partial<Record<Actor, { text: string; speaker: string; after: number }>>;

export function useProse(client: DuelClient, snapshot: DuelSnapshot): Prose {
  const { speakers, story } = snapshot;
  const key = `prose.${client.id}`;
  const [written, setWritten] = useRemembered<Written>(key, {});
  const told = story.filter(({ kind }) => kind === 'prose');
  // A line can reach the story though the reply that would have said so is lost.
  const waiting = (by: Actor): string | undefined => {
    const { text = '', speaker, after } = written[by] ?? {};
    const isTold = told
      .slice(after)
      .some((each) => (each.seat ?? 'gm') === by && each.text.endsWith(`: ${plain(text).trim()}`));
    return isTold || speaker !== nameOf(snapshot, by) ? undefined : text;
  };
  const lines: Lines = Object.fromEntries(speakers.map((by) => [by, waiting(by)]));
  const write = (more: Lines): void => {
    const entries = ACTORS.filter((by) => by in more).map((by) => [
      by,
      more[by] ? { text: more[by], speaker: nameOf(snapshot, by), after: told.length } : undefined,
    ]);
    // Another tab may hold another seat of the same duel.
    setWritten({ ...recall(key, written), ...Object.fromEntries(entries) });
  };
  const sendWithLine = async (input: Input, writer: Actor | undefined): Promise<void> => {
    const prose = writer && lines[writer]?.trim();
    await client.send(prose ? { ...input, prose } : input);
    if (writer && prose) write({ [writer]: undefined });
  };
  return {
    lines,
    write,
    say: (by) => sendWithLine({ type: 'say', by, prose: '' }, by),
    // A move for someone who does not speak from this screen is the game master's.
    send: (input) =>
      sendWithLine(
        input,
        ([makerOf(input), 'gm'] as const).find((actor) => speakers.includes(actor)),
      ),
  };
}

function nameOf({ view }: DuelSnapshot, speaker: Actor): string {
  return speaker === 'gm' ? 'The game master' : view.duelists[speaker].name;
}

export function ProseForm({
  snapshot,
  prose,
  onSaid,
}: {
  snapshot: DuelSnapshot;
  prose: Prose;
  onSaid(): void;
}): JSX.Element | null {
  const { speakers, prompt, view } = snapshot;
  const [picked, setPicked] = useState(prompt?.actor);
  const action = useAction();
  const by = speakers.find((each) => each === picked) ?? speakers.at(-1);
  if (!by) return null;
  const line = prose.lines[by] ?? '';
  const hand = (next: Actor): void => {
    if (!prose.lines[next]) prose.write({ [by]: undefined, [next]: line });
    setPicked(next);
  };
  return (
    <div>
      <TextField
        label={view.result ? 'A line of your own' : 'A line of your own, told now or with your next move'}
        longest={LONGEST_TEXT}
        value={line}
        onChange={(text) => prose.write({ [by]: text })}
      />
      {line.trim() && speakers.length > 1 && (
        <Select<Actor>
          label="Whose line it is"
          value={by}
          items={speakers.map((value) => ({ value, label: nameOf(snapshot, value) }))}
          onChange={hand}
        />
      )}
      <Trouble text={action.error} />
      {line.trim() && (
        <Button onClick={() => action.run(() => prose.say(by).then(onSaid))}>Say it now</Button>
      )}
    </div>
  );
}

export function WaitingLines({ snapshot, prose }: { snapshot: DuelSnapshot; prose: Prose }): JSX.Element {
  const action = useAction();
  return (
    <>
      {snapshot.speakers
        .filter((by) => prose.lines[by]?.trim())
        .map((by) => (
          <p key={by} class="note-line">
            <span>
              Not told yet. {nameOf(snapshot, by)}: <i>{prose.lines[by]}</i>
            </span>
            <Button kind="quiet" onClick={() => action.run(() => prose.say(by))}>
              Say it
            </Button>
            <Button kind="quiet" onClick={() => prose.write({ [by]: undefined })}>
              Discard
            </Button>
          </p>
        ))}
      <Trouble text={action.error} />
    </>
  );
}
