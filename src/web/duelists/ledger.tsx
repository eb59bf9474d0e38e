import type { JSX } from 'preact';
import { type CareerEntry, sheetOf, withoutEntries } from '../../referee/career.ts';
import { Confirm } from '../ui/dialog.tsx';
import { useAction } from '../ui/hooks.ts';
import { Trouble } from '../ui/page.tsx';
import { type Member, storeCareers } from './roster.ts';
import { differences, entryInWords } from './words.ts';

/** What duels, tournaments and rests have done to a duelist, the latest first. */
export function Ledger({ member }: { member: Member }): JSX.Element | null {
  const action = useAction();
  const { id, sheet, ledger } = member;
  if (!ledger.length) return null;
  const takeBack = (entry: CareerEntry): JSX.Element => {
    const career = withoutEntries(member, (each) => each === entry);
    return (
      <Confirm
        kind="quiet"
        label="Take it back"
        warning={() =>
          `“${entry.title}” is taken out of this career. ${differences(sheet, sheetOf(career)).join('; ') || 'The sheet stays as it is'}.`
        }
        onConfirm={() => action.run(() => storeCareers([{ id, career, over: member }]))}
      />
    );
  };
  return (
    <details>
      <summary>Career, the latest first</summary>
      <ul class="list">
        {ledger.toReversed().map((entry, at) => (
          <li key={ledger.length - at}>
            <div>
              {entry.title}
              <p class="muted">{entryInWords(sheet, entry)}</p>
              {entry.isOpen && (
                <p class="muted">It is still going, so a rest now lasts only until their next bout.</p>
              )}
            </div>
            {takeBack(entry)}
          </li>
        ))}
      </ul>
      <Trouble text={action.error} />
    </details>
  );
}
