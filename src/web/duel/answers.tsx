import type { JSX } from 'preact';
import type { Throw } from '../../dice/die.ts';
import { isSymbolPool } from '../../dice/symbols.ts';
import type { Prompt } from '../../game/prompt.ts';
import type { SeatChoice } from '../duelists/roster.ts';
import { Button, SomeOf, TextField } from '../ui/controls.tsx';
import { Stepper } from '../ui/stepper.tsx';
import type { AnswerContext, AnswerProps } from './answering.ts';
import { ChampionPicker, championAnswer } from './champion.tsx';
import { Keypad } from './keypad.tsx';
import { PickOne } from './pick-one.tsx';
import { SymbolKeypad } from './symbols/keypad.tsx';

export function Answers({ prompt, ...rest }: { prompt: Prompt } & AnswerContext): JSX.Element {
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
    case 'dice': {
      const entry = {
        taps: rest.unsent.taps,
        onTaps: (taps: readonly number[]) => rest.enter({ taps }),
        onThrow: (thrown: Throw) => rest.submit(() => thrown),
      };
      return isSymbolPool(prompt.dice) ? (
        <SymbolKeypad pool={prompt.dice} {...entry} />
      ) : (
        <Keypad dice={prompt.dice} facesOnly={prompt.facesOnly} {...entry} />
      );
    }
  }
}

function PickSeveral({ prompt, unsent, enter, submit }: AnswerProps<'several'>): JSX.Element {
  const picks = (unsent.picks ?? []).filter((pick) => prompt.options.some(({ id }) => id === pick));
  if (prompt.count === 1)
    return (
      <div class="choices facts">
        {prompt.options.map(({ id, label }) => (
          <Button key={id} onClick={() => submit(() => ({ picks: [id] }))}>
            {label}
          </Button>
        ))}
      </div>
    );
  return (
    <>
      <div class="facts">
        <SomeOf
          label={`${picks.length} of ${prompt.count} chosen`}
          value={picks}
          items={prompt.options.map(({ id, label }) => ({ value: id, label }))}
          onChange={(next) => enter({ picks: next.slice(-prompt.count) })}
        />
      </div>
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

function Typed({ prompt, unsent, enter, submit }: AnswerProps<'number' | 'text'>): JSX.Element {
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

function Champion({ view, unsent, enter, submit }: AnswerContext): JSX.Element {
  const keep = (champion: SeatChoice): void => enter({ champion });
  return (
    <>
      <ChampionPicker who="the champion" view={view} choice={unsent.champion} onChange={keep} />
      <Button kind="primary" onClick={() => submit(() => championAnswer(view, unsent.champion, keep))}>
        Name this champion
      </Button>
    </>
  );
}
