import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { type Answer, usualAnswer } from '../../game/prompt.ts';
import { type Actor, type Pair, pair, SEATS, type Seat } from '../../game/seat.ts';
import { TERMS_IN_WORDS } from '../../game/setup.ts';
import { usualChallenge } from '../../referee/ceremony/challenge.ts';
import { checkSpan } from '../../referee/ceremony/span.ts';
import type { Input } from '../../referee/input.ts';
import { LONGEST_TEXT } from '../../referee/question.ts';
import type { Challenge, ChallengePhase } from '../../referee/state.ts';
import type { NumberedPrompt, View } from '../../referee/view.ts';
import type { DuelClient, DuelSnapshot } from '../clients/duel-client.ts';
import type { SeatChoice } from '../duelists/roster.ts';
import { messageOf } from '../notices.ts';
import { useRemembered } from '../storage/remembered.ts';
import { Button, Select, TextField, Tick } from '../ui/controls.tsx';
import { Confirm } from '../ui/dialog.tsx';
import { Trouble } from '../ui/page.tsx';
import { ChampionPicker, championAnswer } from './champion.tsx';

// The referee asks the formal challenge a step at a time. One letter holds the answers of all who are at this screen.

interface Draft {
  readonly words: Challenge;
  /** The answer that ends it with no duel, after its topic and any seat. */
  readonly ending?: string;
  readonly champions?: Partial<Pair<{ readonly choice?: SeatChoice; readonly isRude?: boolean } | undefined>>;
}

interface Letter {
  readonly draft: Draft;
  readonly writers: readonly Actor[];
  readonly prompt: NumberedPrompt;
  readonly error: string | null;
  readonly isSent: boolean;
  write(more: Partial<Draft>): void;
  send(): void;
}

const BLANKS: readonly { key: keyof Challenge; by: Seat; label(names: Pair<string>): string }[] = [
  { key: 'reason', by: 'a', label: () => 'The cause' },
  { key: 'stakes', by: 'a', label: () => 'At stake' },
  { key: 'place', by: 'b', label: () => 'The place: public, and inside the Empire' },
  { key: 'time', by: 'b', label: () => 'The time: within a year' },
  { key: 'witness-a', by: 'a', label: ({ a }) => `Witness for ${a}` },
  { key: 'witness-b', by: 'b', label: ({ b }) => `Witness for ${b}` },
];

/** Once it is sent, it answers each step as that comes, but none twice. A game master at a screen of her own has none. */
export function useChallengeLetter(
  client: DuelClient,
  snapshot: DuelSnapshot,
  send: (input: Input) => Promise<void>,
): Letter | null {
  const { view, prompt, speakers: writers } = snapshot;
  const [draft, setDraft] = useRemembered<Draft>(`letter.${client.id}.${view.viewer}`, { words: {} });
  const [{ isSent, error }, setState] = useState({ isSent: false, error: null as string | null });
  const answered = useRef(new Set<string>());
  const phase = view.phase.name === 'challenge' ? (view.phase as ChallengePhase) : null;
  const seat = phase && 'seat' in phase ? phase.seat : undefined;
  const step = [phase?.step, seat ?? []].flat().join('-');
  const isOwn = phase && prompt && writers.includes(prompt.actor) && writers.some((each) => each !== 'gm');
  const write = (more: Partial<Draft>): void => setDraft({ ...draft, ...more });

  async function answerTo(asked: NumberedPrompt): Promise<Answer | null> {
    const champion = seat && draft.champions?.[seat];
    const [topic, pick] = draft.ending?.split(' ') ?? [];
    if (topic === step && pick) return { pick };
    if (asked.shape === 'text') return { text: draft.words[step as keyof Challenge]?.trim() || asked.usual };
    if (!champion) return usualAnswer(asked);
    const keep = (choice: SeatChoice): void =>
      write({ champions: { ...draft.champions, [seat]: { ...champion, choice } } });
    if (asked.shape === 'sheet') return championAnswer(view, champion.choice, keep);
    return { pick: asked.topic === 'lord' ? 'substitute' : champion.isRude ? 'no' : 'yes' };
  }

  async function go(asked: NumberedPrompt): Promise<void> {
    // Undo takes back the whole letter.
    const auto = answered.current.size > 0 || undefined;
    answered.current.add(step);
    if (writers.includes('b')) checkSpan(draft.words.time ?? '');
    const answer = await answerTo(asked);
    if (!answer) throw new Error('Choose who is the champion.');
    await send({
      type: 'answer',
      by: asked.actor,
      answer,
      prompt: asked.number,
      ...(auto && client.pass && { auto }),
    });
  }

  useEffect(() => {
    if (!isSent) return;
    if (!phase || (isOwn && answered.current.has(step))) setState({ isSent: false, error: null });
    else if (isOwn)
      go(prompt).catch((fault: unknown) => setState({ isSent: false, error: messageOf(fault) }));
  }, [isSent, step, prompt?.number]);

  const start = (): void => {
    if (!isSent) answered.current.clear();
    setState({ isSent: true, error: null });
  };
  return isOwn ? { draft, writers, prompt, error, isSent, write, send: start } : null;
}

export function ChallengeForm({ view, letter }: { view: View; letter: Letter }): JSX.Element {
  const { draft, writers, prompt, write } = letter;
  const names = pair((seat) => view.duelists[seat].fightsFor ?? view.duelists[seat].name);
  const isHers = writers.includes('gm') && view.hasGm;
  const usual = usualChallenge(names);
  const endings = [
    isHers && { value: 'lord-a refuse', label: `${names.a}'s lord forbids it` },
    isHers && { value: 'weight trifle', label: 'The cause is a trifle' },
    isHers && { value: 'lord-b refuse', label: `${names.b}'s lord forbids it` },
  ].flatMap((each) => each || []);
  const ending = endings.find(({ value }) => value === draft.ending)?.value ?? '';
  const isAnswering = writers.includes('b') && !ending;
  const send = (next: string): void => {
    write({ ending: next });
    letter.send();
  };
  const isSaid = (key: keyof Challenge): boolean => view.challenge[key] !== undefined && key !== prompt.topic;
  return (
    <div class="prompt letter" data-prompt={`${prompt.actor} ${prompt.number}`} data-topic="challenge">
      <h2>
        {names.a} challenges {names.b} to a duel {TERMS_IN_WORDS[view.terms]}.
      </h2>
      {BLANKS.filter(({ key, by }) => writers.includes(by) && !isSaid(key)).map(({ key, label }) => (
        <TextField
          key={key}
          label={label(names)}
          hint={usual[key]}
          longest={LONGEST_TEXT}
          value={draft.words[key] ?? ''}
          onChange={(text) => write({ words: { ...draft.words, [key]: text } })}
        />
      ))}
      {endings.length > 0 && (
        <details open={Boolean(ending) || SEATS.some((seat) => draft.champions?.[seat])}>
          <summary>A champion, or the lords' word</summary>
          <Select
            label="The answer"
            value={ending}
            items={[{ value: '', label: 'The duel is agreed' }, ...endings]}
            onChange={(next) => write({ ending: next })}
          />
          {SEATS.filter((seat) => isHers && !view.duelists[seat].fightsFor).map((seat) => (
            <Champion key={seat} {...{ view, letter, seat }} />
          ))}
        </details>
      )}
      <div class="commit">
        <Trouble text={letter.error} />
        <div class="buttons">
          <Button kind="primary" disabled={letter.isSent} onClick={() => send(ending)}>
            {isAnswering ? `${names.b} accepts` : 'Send it'}
          </Button>
          {isAnswering && (
            <Confirm
              label="Declines"
              warning="There will be no duel."
              onConfirm={() => send('reply decline')}
            />
          )}
        </div>
      </div>
    </div>
  );
}

function Champion({
  view,
  letter: { draft, write },
  seat,
}: {
  view: View;
  letter: Letter;
  seat: Seat;
}): JSX.Element {
  const [{ name }, champion] = [view.duelists[seat], draft.champions?.[seat]];
  const set = (next: typeof champion): void => write({ champions: { ...draft.champions, [seat]: next } });
  return (
    <>
      <Tick
        label={`Another fights for ${name}`}
        value={Boolean(champion)}
        onChange={(isSo) => set(isSo ? {} : undefined)}
      />
      {champion && (
        <div class="indented">
          <ChampionPicker
            who={`the champion of ${name}`}
            view={view}
            choice={champion.choice}
            onChange={(choice) => set({ ...champion, choice })}
          />
          <Tick
            label="The champion had no part in the quarrel"
            detail="That is allowed, and thought rude"
            value={champion.isRude === true}
            onChange={(isRude) => set({ ...champion, isRude })}
          />
        </div>
      )}
    </>
  );
}
