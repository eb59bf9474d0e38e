import { SEATS } from '../../game/seat.ts';
import { rulesNamed } from '../../rules/index.ts';
import type { Told } from '../log.ts';
import type { Duelist } from '../state.ts';
import type { View } from '../view.ts';
import { type Overruling, toInflict } from './ruling.ts';

const RULINGS: readonly { value: Overruling; label: string }[] = [
  { value: 'pool', label: 'Change the dice pool of a roll' },
  { value: 'tn', label: 'Change the TN of a roll' },
  { value: 'stat', label: 'Change wounds or points' },
  { value: 'reveal', label: 'Reveal a fact' },
  { value: 'end', label: 'End the duel' },
  { value: 'dice', label: 'Correct what the dice showed' },
  { value: 'inflict', label: 'Inflict a disadvantage, such as Unlucky' },
];

/** Those that this duel has a use for. Once it is over, its rolls can still be corrected. */
export function rulingsOpen({ result, duelists, rules }: View, story: readonly Told[]): typeof RULINGS {
  const some = (isSo: (inside: Duelist | null) => unknown): boolean =>
    SEATS.some((each) => isSo(duelists[each].inside));
  const hasRolled = story.some(({ roll, undone }) => roll && !undone);
  const isOpen: Record<Overruling, boolean> = {
    pool: !result || hasRolled,
    tn: !result || hasRolled,
    dice: hasRolled,
    stat: !result,
    end: !result,
    reveal: !result && some((inside) => rulesNamed(rules).facts.some(({ id }) => !inside?.learned[id])),
    inflict: some((inside) => toInflict(inside).length),
  };
  return RULINGS.filter(({ value }) => isOpen[value]);
}
