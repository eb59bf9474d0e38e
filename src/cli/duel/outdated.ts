import { Refusal } from '../../common/refusal.ts';
import { listed, plain } from '../../common/words.ts';
import type { WayOn } from '../../referee/records/rewind.ts';
import type { OutdatedNotice } from '../../text/outdated.ts';
import type { Terminal } from '../terminal.ts';

/** Asks where an outdated duel goes on from. Enter alone leaves it as it is, and gives `null`. */
export function askWayOn(open: () => Terminal, { lines, ways }: OutdatedNotice): Promise<WayOn | null> {
  if (!process.stdin.isTTY) {
    const flags = ways.map(({ id, leadsTo }) => `--rewind ${id} (${leadsTo})`);
    throw new Refusal(
      'outdated',
      plain(`${lines.join(' ')} Run this in a terminal, or add ${listed(flags, 'or')}.`),
    );
  }
  const terminal = open();
  terminal.out.print(['', ...lines.map((line) => terminal.out.style('yellow', plain(line)))]);
  return terminal.choose<WayOn | null>(
    'Where does the duel go on from?',
    [
      ...ways.map(({ id, label, leadsTo }) => ({ value: id, label, detail: leadsTo })),
      { value: null, label: 'Leave it for now', detail: 'nothing is changed' },
    ],
    ways.length,
  );
}
