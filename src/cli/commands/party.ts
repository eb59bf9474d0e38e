import type { Forecast } from '../../analysis/odds/forecast.ts';
import { percent, plain } from '../../common/words.ts';
import { conditions, margin } from '../../text/odds.ts';
import { columns } from '../columns.ts';
import { stdout } from '../output.ts';

export function printParty(all: readonly Forecast[], why: boolean = false): void {
  const [{ setup, names, assumed }] = all as [Forecast];
  const rows = all.map(({ setup: { sheets }, win, draw, loss, dies, kills, exact, error }) => [
    plain(sheets.b.name),
    ...[win, draw, loss, dies, kills].map((chance) => percent(chance, 1)),
    exact ? 'exact' : `± ${margin(error)}`,
  ]);
  const own = plain(names.a);
  stdout.print([plain(`${setup.sheets.a.name} against each in turn (${conditions(setup)}).`), ''], 0);
  stdout.table(
    columns([['', `${own} wins`, 'Draw', 'They win', `${own} dies`, 'They die', 'Error'], ...rows], 'lr'),
  );
  const notes = [
    ...new Set(all.flatMap(({ caveats, setAside }) => [...caveats, ...setAside])),
    ...(why ? [assumed.join(' ')] : []),
  ];
  if (notes.length) stdout.print(['', ...notes.map(plain)], 0);
}
