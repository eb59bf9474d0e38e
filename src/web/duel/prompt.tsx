import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Throw } from '../../dice/die.ts';
import { checkThrow } from '../../dice/throw.ts';
import { PLAINLY } from '../../game/choice.ts';
import type { Answer } from '../../game/prompt.ts';
import type { Input } from '../../referee/input.ts';
import type { NumberedPrompt, View } from '../../referee/view.ts';
import type { DuelClient, DuelSnapshot } from '../clients/duel-client.ts';
import { recall, remember, useRemembered } from '../storage/remembered.ts';
import { useAction } from '../ui/hooks.ts';
import { Trouble } from '../ui/page.tsx';
import { type AnswerDraft, unsentKey } from './answering.ts';
import { Answers } from './answers.tsx';
import { nearest } from './declare.tsx';
import { Coach } from './guidance.tsx';
import { Ladder } from './ladder.tsx';
import { useBestChosen } from './symbols/advised.ts';

interface PromptProps {
  readonly client: DuelClient;
  readonly view: View;
  readonly prompt: NumberedPrompt;
  readonly beside: DuelSnapshot['beside'];
  readonly practice: boolean;
  send(input: Input): Promise<void>;
}

/** It is kept by topic, since a ruling gives the same question a new number. `sentAs` is the number that it answered. */
type KeptUnsent = AnswerDraft & { readonly topic?: string; readonly sentAs?: number };

export function PromptPanel({ client, view, prompt, beside, practice, send }: PromptProps): JSX.Element {
  const panel = useRef<HTMLDivElement>(null);
  const action = useAction();
  const withBest = useBestChosen(client, prompt);
  const key = unsentKey(client, prompt);
  const olderTyped = recall<Record<string, string | number>>('typed', {})[
    `${client.id} ${prompt.actor} ${prompt.number}`
  ];
  const [kept, keep] = useRemembered<KeptUnsent>(key, { topic: prompt.topic, typed: olderTyped });
  const unsent = kept.topic === prompt.topic && (kept.sentAs ?? prompt.number) === prompt.number ? kept : {};
  const enter = (more: AnswerDraft): void =>
    keep({ ...unsent, ...more, topic: prompt.topic, sentAs: undefined });
  const inputFor = (answer: Answer): Input => ({
    type: 'answer',
    by: prompt.actor,
    answer,
    prompt: prompt.number,
  });
  const besides = beside && nearest(beside.options, unsent.beside ?? PLAINLY);
  const first: Input | undefined = besides && {
    type: 'answer',
    by: beside.actor,
    answer: { pick: besides.id },
    prompt: beside.number,
  };
  const diceAfter = (answer: Answer): ReturnType<NonNullable<DuelClient['diceAfter']>> =>
    client.diceAfter?.(inputFor(answer), first);

  const submit = (lazily: () => Answer | Promise<Answer>, thrown?: Throw): Promise<void> =>
    action.run(async () => {
      const answer = await lazily();
      const roll = thrown && diceAfter(answer);
      // Dice that cannot be right are refused before the declaration is made.
      if (thrown && roll?.shape === 'dice') checkThrow(roll.dice, thrown);
      // The next prompt can be on the screen before the reply to this one is back.
      remember(key, { ...recall(key, {}), sentAs: prompt.number });
      if (first) await send(first);
      // Undo takes back both declarations.
      await send({ ...inputFor(answer), ...(first && { auto: true }) });
      if (thrown) await client.send({ type: 'answer', by: prompt.actor, answer: thrown });
      if (recall<KeptUnsent>(key, {}).sentAs === prompt.number) remember(key, null);
    });

  useEffect(action.forget, [view]);
  useEffect(() => {
    const target = panel.current?.querySelector<HTMLElement>('[data-focus]') ?? panel.current;
    if (!document.querySelector('dialog[open]')) target?.focus({ preventScroll: true });
    // The tools below it come into view too, if they leave room for it.
    for (const part of [panel.current?.parentElement, panel.current])
      part?.scrollIntoView({ block: 'nearest' });
  }, []);

  return (
    <div
      class="prompt"
      ref={panel}
      tabIndex={-1}
      data-prompt={`${prompt.actor} ${prompt.number}`}
      data-topic={prompt.topic}
    >
      <h2 aria-live="polite">
        {prompt.actor === 'gm' && !view.open && <small>For the game master </small>}
        {prompt.brief ?? prompt.text}
      </h2>
      {practice && <Coach client={client} rules={view.rules} prompt={withBest} />}
      {prompt.rungs && <Ladder rungs={prompt.rungs} view={view} />}
      <Trouble text={action.error} />
      {action.busy && (
        <p class="slow" role="status">
          Still sending…
        </p>
      )}
      <Answers prompt={withBest} {...{ beside, view, unsent, enter, submit, diceAfter }} />
    </div>
  );
}
