import type { JSX } from 'preact';
import { capitalised } from '../../common/words.ts';
import { handOvers } from '../../host/hand-overs.ts';
import type { Ruling } from '../../referee/rulings/ruling.ts';
import type { View } from '../../referee/view.ts';
import { useAction } from '../ui/hooks.ts';
import { Trouble } from '../ui/page.tsx';

export function HandOvers({
  view,
  onRule,
}: {
  view: View;
  onRule(ruling: Ruling): Promise<void>;
}): JSX.Element {
  const action = useAction();
  return (
    <>
      <div class="menu">
        {handOvers(view).map(({ label, detail, ruling }) => (
          <button key={label} type="button" class="choice" onClick={() => action.run(() => onRule(ruling))}>
            <b>{label}</b> <span>{capitalised(detail)}</span>
          </button>
        ))}
      </div>
      <Trouble text={action.error} />
      <p class="muted">The story will show it, and Undo takes it back.</p>
    </>
  );
}
