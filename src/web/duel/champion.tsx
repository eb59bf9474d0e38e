import type { JSX } from 'preact';
import type { Answer } from '../../game/prompt.ts';
import { SEATS } from '../../game/seat.ts';
import type { View } from '../../referee/view.ts';
import { rulesNamed } from '../../rules/index.ts';
import { DuelistPicker } from '../duelists/picker.tsx';
import { choiceOrFallback, listFor, type SeatChoice, sheetOfChoice, storedIdOf } from '../duelists/roster.ts';

/** The two who quarrelled, and anyone who already fights for one of them. */
function involved({ duelists }: View): string[] {
  return SEATS.flatMap((seat) => [duelists[seat].fullName, duelists[seat].fightsFor ?? []].flat());
}

function chosen(view: View, choice: SeatChoice | undefined): SeatChoice {
  const rules = rulesNamed(view.rules);
  const free = listFor(rules).filter(({ sheet }) => !sheet.dead && !involved(view).includes(sheet.name));
  return choiceOrFallback(rules, choice, free);
}

interface PickerProps {
  readonly who: string;
  readonly view: View;
  readonly choice: SeatChoice | undefined;
  onChange(choice: SeatChoice): void;
}

export function ChampionPicker({ view, choice, ...rest }: PickerProps): JSX.Element {
  return (
    <DuelistPicker
      {...rest}
      discreet={view.viewer !== 'gm'}
      rules={rulesNamed(view.rules)}
      options={view.options}
      except={involved(view)}
      choice={chosen(view, choice)}
    />
  );
}

/** One who is newly made joins the roster, and `keep` is told under which id. */
export async function championAnswer(
  view: View,
  wished: SeatChoice | undefined,
  keep: (choice: SeatChoice) => void,
): Promise<Answer> {
  const choice = chosen(view, wished);
  const sheet = sheetOfChoice(rulesNamed(view.rules), view.options, choice, 'the champion');
  keep({ id: await storedIdOf(choice, sheet) });
  return { sheet };
}
