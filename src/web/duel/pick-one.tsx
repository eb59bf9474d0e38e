import type { JSX } from 'preact';
import { capitalised } from '../../common/words.ts';
import { PLAINLY } from '../../game/choice.ts';
import type { Declaration, Option } from '../../game/prompt.ts';
import { isFilledInRightly, Select, Tick } from '../ui/controls.tsx';
import { Confirm } from '../ui/dialog.tsx';
import { Stepper } from '../ui/stepper.tsx';
import type { Answering, Shaped } from './answering.ts';
import { Keypad } from './keypad.tsx';

const MOST_BUTTONS = 6;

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

export function PickOne({ prompt, ...answering }: Shaped<'one'>): JSX.Element {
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

/** The option with the most of what was chosen. A ruling may have taken some of that away. */
function nearest(
  options: readonly Option[],
  { raises, point, invokes = [] }: Declaration,
): Option | undefined {
  const size = ({ declares = PLAINLY }: Option): number =>
    1000 * (declares.invokes?.length ?? 0) + 100 * Number(declares.point) + declares.raises;
  return options
    .filter(
      ({ declares = PLAINLY }) =>
        declares.raises <= raises &&
        (point || !declares.point) &&
        (declares.invokes ?? []).every((name) => invokes.includes(name)),
    )
    .sort((x, y) => size(y) - size(x))[0];
}

/** Void, Raises, effects and, where they can be, the dice themselves, on one screen. */
function Declare({
  options,
  byHand,
  unsent,
  enter,
  submit,
  diceAfter,
}: { options: readonly Option[]; byHand: boolean } & Answering): JSX.Element | null {
  const option = nearest(options, unsent.declared ?? PLAINLY);
  const declared = option?.declares;
  const setDeclared = (next: Declaration): void => enter({ declared: next });
  const alike = options.filter(
    ({ costsPoint, invokes }) => costsPoint === option?.costsPoint && `${invokes}` === `${option?.invokes}`,
  );
  const most = Math.max(...alike.map(({ declares }) => declares?.raises ?? 0));
  const effects = [...new Set(options.flatMap(({ invokes = [] }) => invokes))];
  /** One that only goes with a point brings the point, and one that cannot go with the others takes their place. */
  const invoke = (name: string, isOn: boolean): void => {
    if (!declared) return;
    const others = (declared.invokes ?? []).filter((each) => each !== name);
    const wishes = [[...others, name], [name]].flatMap((invokes) =>
      [declared.point, !declared.point].map((point) => ({ ...declared, point, invokes })),
    );
    setDeclared(
      (isOn && wishes.find((wish) => nearest(options, wish)?.invokes?.includes(name))) || {
        ...declared,
        invokes: others,
      },
    );
  };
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
        {effects.map((name) => (
          <Tick
            key={name}
            label={name}
            value={declared.invokes?.includes(name) === true}
            onChange={(isOn) => invoke(name, isOn)}
          />
        ))}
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
            option={byHand ? { ...option, label: 'Declare now, roll later' } : option}
            onPick={() => submit(() => answer)}
          />
        </div>
      )}
    </>
  );
}
