import type { JSX } from 'preact';
import { sum } from '../../../common/lists.ts';
import { capitalised } from '../../../common/words.ts';
import type { Option, Spend } from '../../../game/prompt.ts';
import { Tick } from '../../ui/controls.tsx';
import { Stepper } from '../../ui/stepper.tsx';
import type { AnswerProps } from '../answering.ts';
import { Choice } from '../choice.tsx';

function timesOf({ spends }: Option, name: string): number {
  return spends?.[name] ?? 0;
}

/** Each use with its own control. Taking one that cannot be afforded gives up as little of the rest as it can. */
export function Spending({
  prompt,
  uses,
  unsent,
  enter,
  submit,
}: AnswerProps<'one'> & { uses: readonly Spend[] }): JSX.Element | null {
  const { options } = prompt;
  const chosen =
    options.find(({ id }) => unsent.picks?.includes(id)) ?? options.find(({ id }) => id === prompt.usual);
  if (!chosen) return null;
  const distance = (option: Option): number =>
    sum(uses.map(({ name }) => Math.abs(timesOf(option, name) - timesOf(chosen, name))));
  const set = (name: string, times: number | boolean): void => {
    const [nearest = chosen] = options
      .filter((each) => timesOf(each, name) === Number(times))
      .sort((x, y) => distance(x) - distance(y));
    enter({ picks: [nearest.id] });
  };
  const isUsual = ({ name }: Spend): boolean =>
    options.some((each) => !each.isUncounted && timesOf(each, name));
  const shown = uses.filter((use) => unsent.showsRare || isUsual(use) || !uses.some(isUsual));
  return (
    <>
      <div class="spends">
        {shown.map(({ name, cost, about }) => {
          const most = Math.max(...options.map((each) => timesOf(each, name)));
          const [label, detail] = [cost > 1 ? `${name} (${cost})` : name, capitalised(about)];
          if (!most) return null;
          return most > 1 ? (
            <div key={name}>
              <Stepper
                label={label}
                min={0}
                max={most}
                value={timesOf(chosen, name)}
                onChange={(times) => set(name, times)}
              />
              <small class="muted">{detail}</small>
            </div>
          ) : (
            <Tick
              key={name}
              {...{ label, detail }}
              value={timesOf(chosen, name) > 0}
              onChange={(on) => set(name, on)}
            />
          );
        })}
      </div>
      <div class="choices" aria-live="polite">
        <Choice lead option={chosen} onPick={() => submit(() => ({ pick: chosen.id }))} />
      </div>
    </>
  );
}

/** Whether any use is kept behind "More choices". */
export function hidesUses(options: readonly Option[]): boolean {
  return (
    options.some(({ isUncounted }) => isUncounted) &&
    options.some(({ isUncounted, spends = {} }) => !isUncounted && Object.keys(spends).length)
  );
}
