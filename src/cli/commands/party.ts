import { type Forecast, forecast } from '../../analysis/forecast.ts';
import type { Work } from '../../analysis/progress.ts';
import { percent, plain } from '../../common/words.ts';
import type { Sheet } from '../../game/sheet.ts';
import { conditions, points } from '../../text/odds.ts';
import { columns } from '../columns.ts';
import { type SetupFlags, setupFrom } from '../flags.ts';
import { stdout } from '../output.ts';

/** One duelist's odds against each of a party, one at a time. */
export function* againstParty(a: Sheet, party: readonly Sheet[], flags: SetupFlags): Work<Forecast[]> {
  const all: Forecast[] = [];
  for (const b of party) yield all.push(forecast({ ...setupFrom(flags), sheets: { a, b } })) / party.length;
  return all;
}

export function printParty(all: readonly Forecast[]): void {
  const [{ setup, names, assumed }] = all as [Forecast];
  const rows = all.map(({ setup: { sheets }, win, draw, loss, dies, kills, exact, error }) => [
    plain(sheets.b.name),
    ...[win, draw, loss, dies, kills].map((chance) => percent(chance, 1)),
    exact ? 'exact' : `± ${points(error)}`,
  ]);
  const own = plain(names.a);
  stdout.print([plain(`${setup.sheets.a.name} against each in turn (${conditions(setup)}).`), ''], 0);
  stdout.table(
    columns([['', `${own} wins`, 'Draw', 'They win', `${own} dies`, 'They die', 'Error'], ...rows], 'lr'),
  );
  stdout.print(['', assumed.join(' '), ...new Set(all.flatMap(({ caveats }) => caveats))].map(plain), 0);
}
