import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { capitalised } from '../../common/words.ts';
import { isSymbolPool } from '../../dice/symbols.ts';
import { PLAINLY } from '../../game/choice.ts';
import type { Option } from '../../game/prompt.ts';
import { rulesNamed } from '../../rules/index.ts';
import { Button, Select, Tick } from '../ui/controls.tsx';
import { Confirm } from '../ui/dialog.tsx';
import { ignoreSecondTap } from '../ui/second-tap.ts';
import type { AnswerContext, AnswerProps } from './answering.ts';
import { Choice } from './choice.tsx';
import { Declare, nearest } from './declare.tsx';
import { Keypad } from './keypad.tsx';
import { Keep } from './symbols/keep.tsx';
import { hidesUses, Spending } from './symbols/spend.tsx';

const MOST_BUTTONS = 6;

function shownOf(options: readonly Option[], showsRare = false): Option[] {
  return options.filter(({ isRare }) => !isRare || showsRare);
}

export function PickOne({ prompt, ...answering }: AnswerProps<'one'>): JSX.Element {
  const pick =
    ({ id }: Option) =>
    (): void =>
      answering.submit(() => ({ pick: id }));
  const { showsRare = false } = answering.unsent;
  const shown = shownOf(prompt.options, showsRare);
  const declaring = shown.filter(({ declares }) => declares);
  const { hand, spends } = prompt;
  const isPaying = answering.unsent.declared?.point === true;
  const paidFor = (option: Option): Option =>
    (isPaying && shown.find(({ paysFor }) => paysFor === option.id)) || option;
  const plain = shown
    .filter(
      ({ declares, surrenders, keeps, spends, paysFor }) =>
        !(declares || surrenders || (keeps && hand) || spends || paysFor),
    )
    .map(paidFor);
  const areAmounts = plain.every(({ id }) => /^\d+$/.test(id));
  const hasRare = spends
    ? hidesUses(prompt.options)
    : [prompt, answering.beside].some((each) => each?.options.some(({ isRare, keeps }) => isRare && !keeps));
  const others = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (showsRare) others.current?.scrollIntoView({ block: 'nearest' });
  }, [showsRare]);
  // Whatever was chosen among them goes when they do, so that nothing is declared unseen.
  const toggleRare = (): void => {
    const { declared, beside } = answering.unsent;
    ignoreSecondTap();
    answering.enter({
      showsRare: !showsRare,
      picks: undefined,
      declared: declared && declaring.length ? nearest(shownOf(declaring), declared)?.declares : declared,
      beside: beside && nearest(shownOf(answering.beside?.options ?? []), beside)?.declares,
    });
  };
  return (
    <>
      {declaring.length > 0 && (
        <Roll
          options={declaring}
          byHand={prompt.actor !== 'gm' && answering.view.duelists[prompt.actor].realDice}
          {...answering}
        />
      )}
      {hand && <Keep {...{ prompt, hand }} {...answering} />}
      {spends && <Spending prompt={prompt} uses={spends} {...answering} />}
      {shown.some(({ paysFor }) => paysFor) && (
        <Tick
          label={`Spend a ${rulesNamed(answering.view.rules).game.point}`}
          value={isPaying}
          onChange={(point) => answering.enter({ declared: { raises: 0, point } })}
        />
      )}
      <div class={showsRare ? 'other-answers with-rare' : 'other-answers'} ref={others}>
        {plain.length > MOST_BUTTONS && !declaring.length && !areAmounts ? (
          <FromList options={plain} usual={prompt.usual} pick={pick} {...answering} />
        ) : (
          <div class={`choices ${declaring.length ? 'lesser' : prompt.topic}`}>
            {plain.map((option) => (
              <Choice key={option.id} option={option} onPick={pick(option)} />
            ))}
          </div>
        )}
        {hasRare && (
          <Button kind="quiet" onClick={toggleRare}>
            {showsRare ? 'Fewer choices' : 'More choices'}
          </Button>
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
                plain.filter(({ isRare }) => !isRare).length === 1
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
} & AnswerContext): JSX.Element {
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

function figuresOf({ brief, leadsTo }: Option): string {
  return brief?.[1] ?? capitalised(leadsTo);
}

/** Void, Raises, effects and, where they can be, the dice themselves, on one screen. */
function Roll({
  options,
  byHand,
  beside,
  view,
  unsent,
  enter,
  submit,
  diceAfter,
}: { options: readonly Option[]; byHand: boolean } & AnswerContext): JSX.Element | null {
  const option = nearest(options, unsent.declared ?? PLAINLY);
  if (!option) return null;
  const answer = { pick: option.id };
  const dice = diceAfter(answer);
  const others = shownOf(beside?.options ?? [], unsent.showsRare);
  const other = nearest(others, unsent.beside ?? PLAINLY);
  const verb = byHand ? 'Declare' : other ? 'Roll for both' : undefined;
  const controls = (among: readonly Option[], chosen: Option, key: 'declared' | 'beside'): JSX.Element => (
    <>
      <Declare options={among} chosen={chosen} onChange={(declared) => enter({ [key]: declared })} />
      {(chosen.isRare || chosen.invokes) && <p class="muted small">{capitalised(chosen.leadsTo)}.</p>}
      {(dice || other) && (
        <p class="leads" role="status">
          {figuresOf(chosen)}
        </p>
      )}
    </>
  );
  return (
    <>
      {other ? (
        <>
          <div class="declaring">{controls(options, option, 'declared')}</div>
          <h2>{beside?.text}</h2>
          <div class="declaring">{controls(others, other, 'beside')}</div>
        </>
      ) : (
        controls(options, option, 'declared')
      )}
      {dice?.shape === 'dice' && !isSymbolPool(dice.dice) ? (
        <Keypad
          whose={other && dice.actor !== 'gm' ? view.duelists[dice.actor].name : undefined}
          taps={unsent.taps}
          onTaps={(taps) => enter({ taps })}
          dice={dice.dice}
          facesOnly={dice.facesOnly}
          onThrow={(thrown) => submit(() => answer, thrown)}
        />
      ) : (
        <div class="choices" aria-live="polite">
          <Choice
            lead
            option={verb ? { ...option, brief: [verb, other ? '' : figuresOf(option)] } : option}
            onPick={() => submit(() => answer)}
          />
        </div>
      )}
    </>
  );
}
