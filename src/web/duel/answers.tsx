import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Throw } from '../../dice/throw.ts';
import type { Answer, Declaration, Option, Prompt } from '../../kernel/prompt.ts';
import type { View } from '../../referee/view.ts';
import { rulesNamed } from '../../rules/index.ts';
import { capitalised } from '../../words.ts';
import { DuelistPicker } from '../duelists/picker.tsx';
import { kept, resolved, sheetOfChoice } from '../duelists/roster.ts';
import { useRemembered } from '../storage/remembered.ts';
import { Button, Select, SomeOf, Stepper, TextField, Tick } from '../ui/controls.tsx';
import { Confirm } from '../ui/dialog.tsx';
import { Keypad } from './keypad.tsx';

const MOST_BUTTONS = 6;

/** How the controls for a prompt reach the table. */
export interface Answering {
  readonly view: View;
  /** Tells this prompt from every other, in any duel. */
  readonly place: string;
  /** `answer` is given lazily, so that a fault in working it out is shown like any refusal. */
  submit(answer: () => Answer | Promise<Answer>, dice?: Throw): void;
  diceAfter(answer: Answer): Prompt | undefined;
}

type Shaped<Shape extends Prompt['shape']> = { prompt: Extract<Prompt, { shape: Shape }> } & Answering;

export function Answers({ prompt, ...rest }: { prompt: Prompt } & Answering): JSX.Element {
  switch (prompt.shape) {
    case 'one':
      return <PickOne prompt={prompt} {...rest} />;
    case 'several':
      return <PickSeveral prompt={prompt} {...rest} />;
    case 'number':
    case 'text':
      return <Typed prompt={prompt} {...rest} />;
    case 'sheet':
      return <Champion {...rest} />;
    case 'dice':
      return (
        <Keypad
          dice={prompt.dice}
          facesOnly={prompt.facesOnly}
          onThrow={(thrown) => rest.submit(() => thrown)}
        />
      );
  }
}

function Choice({ option, lead, onPick }: { option: Option; lead?: boolean; onPick(): void }): JSX.Element {
  return (
    <button type="button" class={lead ? 'choice lead' : 'choice'} onClick={onPick}>
      <b>{option.label}</b> <span>{capitalised(option.leadsTo)}</span>
    </button>
  );
}

function PickOne({ prompt, ...answering }: Shaped<'one'>): JSX.Element {
  const pick =
    ({ id }: Option) =>
    (): void =>
      answering.submit(() => ({ pick: id }));
  const declaring = prompt.options.filter(({ declares }) => declares);
  const plain = prompt.options.filter(({ declares, surrenders }) => !declares && !surrenders);
  return (
    <>
      {declaring.length > 0 && (
        <Declare
          options={declaring}
          byHand={prompt.actor !== 'gm' && answering.view.duelists[prompt.actor].realDice}
          {...answering}
        />
      )}
      {plain.length > MOST_BUTTONS ? (
        <FromList options={plain} usual={prompt.usual} pick={pick} />
      ) : (
        <div class={`choices ${declaring.length ? 'lesser' : prompt.topic}`}>
          {plain.map((option) => (
            <Choice key={option.id} option={option} onPick={pick(option)} />
          ))}
        </div>
      )}
      {prompt.options
        .filter(({ surrenders }) => surrenders)
        .map((option) =>
          plain.length === 1 ? (
            <div key={option.id} class="choices lesser">
              <Choice option={option} onPick={pick(option)} />
            </div>
          ) : (
            <Confirm
              key={option.id}
              kind="quiet"
              label={option.label}
              warning={`${capitalised(option.leadsTo)}.`}
              onConfirm={pick(option)}
            />
          ),
        )}
    </>
  );
}

function FromList({
  options,
  usual,
  pick,
}: {
  options: readonly Option[];
  usual: string;
  pick(option: Option): () => void;
}): JSX.Element {
  const [chosen, setChosen] = useState(usual);
  const option = options.find(({ id }) => id === chosen);
  return (
    <>
      <Select
        label="Choose"
        value={chosen}
        items={options.map(({ id, label }) => ({ value: id, label }))}
        onChange={setChosen}
      />
      <div class="choices" aria-live="polite">
        {option && <Choice lead option={option} onPick={pick(option)} />}
      </div>
    </>
  );
}

/** Void, Raises and, where they can be, the dice themselves, on one screen. */
function Declare({
  options,
  byHand,
  submit,
  diceAfter,
}: { options: readonly Option[]; byHand: boolean } & Answering): JSX.Element | null {
  const [declared, setDeclared] = useState<Declaration>({ raises: 0, point: false });
  const option = options.find(
    ({ declares }) => declares?.raises === declared.raises && declares.point === declared.point,
  );
  const most = Math.max(...options.map(({ declares }) => declares?.raises ?? 0));
  if (!option) return null;
  const answer = { pick: option.id };
  const dice = diceAfter(answer);
  return (
    <>
      <div class="declare">
        {most > 0 && (
          <Stepper
            label="Raises"
            min={0}
            max={most}
            value={declared.raises}
            onChange={(raises) => setDeclared({ ...declared, raises })}
          />
        )}
        {options.some(({ declares }) => declares?.point) && (
          <Tick
            label="Spend Void"
            value={declared.point}
            onChange={(point) => setDeclared({ ...declared, point })}
          />
        )}
      </div>
      {dice?.shape === 'dice' ? (
        <>
          <p class="leads" role="status">
            {capitalised(option.leadsTo)}
          </p>
          <Keypad
            key={dice.dice.pool.rolled}
            dice={dice.dice}
            facesOnly={dice.facesOnly}
            onThrow={(thrown) => submit(() => answer, thrown)}
          />
        </>
      ) : (
        <div class="choices" aria-live="polite">
          <Choice
            lead
            option={byHand ? { ...option, label: 'Declare now, roll next' } : option}
            onPick={() => submit(() => answer)}
          />
        </div>
      )}
    </>
  );
}

function PickSeveral({ prompt, submit }: Shaped<'several'>): JSX.Element {
  const [picks, setPicks] = useState<readonly string[]>([]);
  return (
    <>
      <SomeOf
        label={`${picks.length} of ${prompt.count} chosen`}
        value={picks}
        items={prompt.options.map(({ id, label }) => ({ value: id, label }))}
        onChange={(next) => setPicks(next.slice(-prompt.count))}
      />
      <Button
        kind="primary"
        disabled={picks.length !== prompt.count}
        onClick={() => submit(() => ({ picks }))}
      >
        Done
      </Button>
    </>
  );
}

function Typed({ prompt, place, submit }: Shaped<'number' | 'text'>): JSX.Element {
  const [typed, setTyped] = useRemembered<Record<string, string | number>>('typed', {});
  const value = typed[place] ?? (prompt.shape === 'number' ? prompt.usual : '');
  const setValue = (next: string | number): void => setTyped({ [place]: next });
  return (
    <form
      class="typed"
      onSubmit={(event) => {
        event.preventDefault();
        submit(() => (typeof value === 'number' ? { number: value } : { text: value }));
      }}
    >
      {prompt.shape === 'number' ? (
        <Stepper label="Amount" min={prompt.min} max={prompt.max} value={Number(value)} onChange={setValue} />
      ) : (
        <TextField label="Your answer" hint={prompt.usual} value={`${value}`} onChange={setValue} />
      )}
      <button type="submit" class="button primary">
        Done
      </button>
    </form>
  );
}

function Champion({ view, submit }: Answering): JSX.Element {
  const rules = rulesNamed(view.rules);
  const [choice, setChoice] = useState(() => resolved(rules, undefined, 3));
  const named = async (): Promise<Answer> => {
    const sheet = sheetOfChoice(rules, view.options, choice);
    setChoice({ id: await kept(choice, sheet) });
    return { sheet };
  };
  return (
    <>
      <DuelistPicker
        who="the champion"
        discreet={view.viewer !== 'gm'}
        rules={rules}
        options={view.options}
        choice={choice}
        onChange={setChoice}
      />
      <Button kind="primary" onClick={() => submit(named)}>
        Name this champion
      </Button>
    </>
  );
}
