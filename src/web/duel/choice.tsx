import type { JSX } from 'preact';
import { capitalised } from '../../common/words.ts';
import type { Option } from '../../game/prompt.ts';
import { isFilledInRightly } from '../ui/controls.tsx';

export function Choice({
  option,
  lead,
  onPick,
}: {
  option: Option;
  lead?: boolean;
  onPick(): void;
}): JSX.Element {
  const [verb, figures] = option.brief ?? [option.label, capitalised(option.leadsTo)];
  return (
    <button
      type="button"
      class={lead ? 'choice lead' : 'choice'}
      onClick={({ currentTarget }) => (!lead || isFilledInRightly(currentTarget)) && onPick()}
    >
      <b>{verb}</b> {figures && <span>{figures}</span>}
      {option.warning && <em class="warning">{option.warning}</em>}
    </button>
  );
}
