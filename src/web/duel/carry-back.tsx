import type { JSX } from 'preact';
import { runningStats } from '../../game/rule-set.ts';
import type { Seat } from '../../game/seat.ts';
import { statOf } from '../../game/sheet.ts';
import { eventOf } from '../../referee/career.ts';
import { type Changes, changesIn } from '../../referee/changes.ts';
import { rulesOf } from '../../referee/setup.ts';
import type { Duelist } from '../../referee/state.ts';
import { CarryBackForm, partsChosen } from '../duelists/carry-back.tsx';
import { isUpToDate, type ReturningMember, returningMember } from '../duelists/returning.ts';
import { isSame, roster } from '../duelists/roster.ts';
import type { CarriedInWords } from '../storage/kept.ts';
import { Opens } from '../ui/dialog.tsx';

export interface SeatedDuelist {
  readonly seat: Seat;
  readonly duelist: Duelist;
  readonly award: number;
  readonly foe: string;
  /** Where in the roster the seat's duelist came from, if that is known. */
  readonly source?: string | null;
  readonly inWords?: CarriedInWords;
}

function returningFrom(
  duel: string,
  { seat, duelist, award, foe, source, inWords }: SeatedDuelist,
): ReturningMember {
  const sheet = duelist.broughtSheet;
  const noted = inWords?.[duelist.name];
  return returningMember({
    sheet,
    entry: {
      id: `${duel} ${seat} ${sheet.name}`,
      title: `A duel with ${foe}`,
      changes: changesIn(duelist, award),
    },
    source: noted?.id ?? (duelist.fightsFor ? null : source),
    counted: noted && fromWords(duelist, noted),
  });
}

/** Reads "Void points 2, Wounds 13, Glory +1", which gives the numbers as the duel left them. */
function fromWords({ broughtSheet }: Duelist, { changes: words, award }: CarriedInWords[string]): Changes {
  const running = runningStats(rulesOf(broughtSheet)).map(({ key, label }) => [
    key,
    Number.parseInt(words.split(`${label} `)[1] ?? '', 10) - statOf(broughtSheet, key) || 0,
  ]);
  return { ...Object.fromEntries(running), renown: award, dead: 0 };
}

const BEHIND = 'Your roster still has what this duel came to before, until you carry it back again.';

/** For a duel that an undo or a correction has opened again. */
export function CarriedBefore({ duel }: { duel: string }): JSX.Element | null {
  const isCarried = roster.value?.some(({ ledger }) => ledger.some((entry) => eventOf(entry) === duel));
  return isCarried ? <p class="muted small">{BEHIND}</p> : null;
}

interface Props {
  readonly duel: string;
  readonly seats: readonly SeatedDuelist[];
  /** Each duelist has a dialog of their own, since points left are a secret. */
  readonly apart?: boolean;
}

export function CarryBack({ duel, seats, apart }: Props): JSX.Element | null {
  if (!roster.value || !seats.length) return null;
  const all = seats.map((seated) => returningFrom(duel, seated));
  const [one, two] = all;
  const isMirror = one && two && (one.member ? one.member === two.member : isSame(one.sheet, two.sheet));
  const isDone = (some: readonly ReturningMember[]): boolean =>
    some.every((each) => isUpToDate(each, partsChosen([each])));
  const isAllDone = isMirror ? all.some((each) => isDone([each])) : isDone(all);
  const offers =
    apart || isMirror
      ? all.map((each, at) => ({ some: [each], sheets: `${seats[at]?.duelist.name}'s sheet` }))
      : [{ some: all, sheets: null }];
  return (
    <>
      {isAllDone && <p class="muted">The sheets in your roster have been updated.</p>}
      {!isAllDone && all.some((each) => each.earlier && !isDone([each])) && <p class="trouble">{BEHIND}</p>}
      {isMirror && <p class="muted">One duelist had both seats, so only one side of this can count.</p>}
      <div class="buttons">
        {offers.map(({ some, sheets }) => (
          <Opens
            key={sheets}
            title="Update the roster"
            kind={isDone(some) ? 'quiet' : undefined}
            label={
              isDone(some)
                ? `Change what was carried back${sheets ? ` to ${sheets}` : ''}`
                : sheets
                  ? `Carry this back to ${sheets}`
                  : 'Carry all this back to the sheets'
            }
          >
            {(close) => <CarryBackForm all={some} onDone={close} />}
          </Opens>
        ))}
      </div>
    </>
  );
}
