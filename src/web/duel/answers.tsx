import type { JSX } from 'preact';
import type { Throw } from '../../dice/throw.ts';
import type { Answer, Declaration, Option, Prompt } from '../../kernel/prompt.ts';
import type { View } from '../../referee/view.ts';
import { rulesNamed } from '../../rules/index.ts';
import { capitalised } from '../../words.ts';
import { DuelistPicker } from '../duelists/picker.tsx';
import { type Choice as Chosen, kept, resolved, sheetOfChoice } from '../duelists/roster.ts';
import { Button, isFilledInRightly, Select, SomeOf, TextField, Tick } from '../ui/controls.tsx';
import { Confirm } from '../ui/dialog.tsx';
import { Stepper } from '../ui/stepper.tsx';
import { Keypad } from './keypad.tsx';

const MOST_BUTTONS = 6;

/** As much of an answer as has been entered. */
export interface Unsent {
  readonly typed?: string | number;
  readonly picks?: readonly string[];
  readonly declared?: Declaration;
  readonly taps?: readonly number[];
  readonly champion?: Chosen;
}

/** How the controls for a prompt reach the table. */
export interface Answering {
  readonly view: View;
  readonly unsent: Unsent;
  enter(more: Unsent): void;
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
          taps={rest.unsent.taps}
          onTaps={(taps) => rest.enter({ taps })}
          onThrow={(thrown) => rest.submit(() => thrown)}
        />
      );
  }
}

function Choice({ option, lead, onPick }: { option: Option; lead?: boolean; onPick(): void }): JSX.Element {
  return (
    <button
      type="button"
      class={lead ? 'choice lead' : 'choice'}
      onClick={({ currentTarget }) => (!lead || isFilledInRightly(currentTarget)) && onPick()}
    >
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
      <div class="other-answers">
        {plain.length > MOST_BUTTONS ? (
          <FromList options={plain} usual={prompt.usual} pick={pick} {...answering} />
        ) : (
          <div class={`choices ${declaring.length ? 'lesser' : prompt.topic}`}>
            {plain.map((option) => (
              <Choice key={option.id} option={option} onPick={pick(option)} />
            ))}
          </div>
        )}
        {prompt.options
          .filter(({ surrenders }) => surrenders)
          .map((option) => (
            <Confirm
              key={option.id}
              kind="quiet"
              label={option.label}
              warning={`${capitalised(option.leadsTo)}.`}
              trigger={
                plain.length === 1
                  ? (open) => (
                      <div class="choices lesser">
                        <Choice option={option} onPick={open} />
                      </div>
                    )
                  : undefined
              }
              onConfirm={pick(option)}
            />
          ))}
      </div>
    </>
  );
}

function FromList({
  options,
  usual,
  pick,
  unsent,
  enter,
}: {
  options: readonly Option[];
  usual: string;
  pick(option: Option): () => void;
} & Answering): JSX.Element {
  const chosen = options.find(({ id }) => unsent.picks?.includes(id))?.id ?? usual;
  const option = options.find(({ id }) => id === chosen);
  return (
    <>
      <Select
        label="Choose"
        value={chosen}
        items={options.map(({ id, label }) => ({ value: id, label }))}
        onChange={(id) => enter({ picks: [id] })}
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
  unsent,
  enter,
  submit,
  diceAfter,
}: { options: readonly Option[]; byHand: boolean } & Answering): JSX.Element | null {
  const { raises = 0, point = false } = unsent.declared ?? {};
  // A ruling may have taken away the point, or the Raises, that had been chosen.
  const option = options.findLast(
    ({ declares }) => declares && declares.raises <= raises && (point || !declares.point),
  );
  const declared = option?.declares;
  const setDeclared = (next: Declaration): void => enter({ declared: next });
  const most = Math.max(...options.map(({ declares }) => declares?.raises ?? 0));
  if (!option || !declared) return null;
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
            taps={unsent.taps}
            onTaps={(taps) => enter({ taps })}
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

function PickSeveral({ prompt, unsent, enter, submit }: Shaped<'several'>): JSX.Element {
  const picks = (unsent.picks ?? []).filter((pick) => prompt.options.some(({ id }) => id === pick));
  return (
    <>
      <SomeOf
        label={`${picks.length} of ${prompt.count} chosen`}
        value={picks}
        items={prompt.options.map(({ id, label }) => ({ value: id, label }))}
        onChange={(next) => enter({ picks: next.slice(-prompt.count) })}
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

function Typed({ prompt, unsent, enter, submit }: Shaped<'number' | 'text'>): JSX.Element {
  const value = unsent.typed ?? (prompt.shape === 'number' ? prompt.usual : '');
  const setValue = (typed: string | number): void => enter({ typed });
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

function Champion({ view, unsent, enter, submit }: Answering): JSX.Element {
  const rules = rulesNamed(view.rules);
  const choice = resolved(rules, unsent.champion, 3);
  const setChoice = (champion: Chosen): void => enter({ champion });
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
