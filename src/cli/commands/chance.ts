import type { Command } from 'commander';
import { range } from '../../common/lists.ts';
import { percent } from '../../common/words.ts';
import { distributionOf } from '../../dice/distribution.ts';
import { formatPool } from '../../dice/pool.ts';
import { RAISE, tnOf } from '../../game/roll.ts';
import { bar, columns } from '../columns.ts';
import { printJson, stdout } from '../output.ts';
import { behaviourIn, diceFrom, type PoolFlags, poolCommand, symbolRulesFor } from './pool.ts';
import { symbolChance } from './symbol-dice.ts';

const TNS_EACH_SIDE = 4;

export function chanceCommand(): Command {
  return poolCommand('chance')
    .description('the exact odds of one roll')
    .action((words: string[], flags: PoolFlags, command: Command) => {
      const symbols = symbolRulesFor(words, flags, command);
      return symbols ? symbolChance(words, flags, symbols.id) : chance(words, flags);
    });
}

function chance(words: string[], flags: PoolFlags): void {
  const { rules, dice, base, sources } = diceFrom(words, flags);
  const totals = distributionOf(dice);
  const tn = base === undefined ? undefined : tnOf({ base }, flags.raises);
  const centre = tn ?? RAISE * Math.round(totals.mean / RAISE);
  const table = range(-TNS_EACH_SIDE, TNS_EACH_SIDE)
    .map((step) => centre + RAISE * step)
    .filter((each) => each > 0 || each === tn)
    .map((each) => ({ tn: each, chance: totals.atLeast(each) }));
  const pool = formatPool(dice.pool);
  if (flags.json) {
    printJson({
      pool,
      mean: totals.mean,
      tn,
      chance: tn === undefined ? undefined : totals.atLeast(tn),
      rules: rules.id,
      ...behaviourIn(dice),
      table,
    });
    return;
  }
  const reaches =
    tn === undefined ? '' : ` reaches TN ${tn} ${percent(totals.atLeast(tn), 2)} of the time, and`;
  const rows = table.map((row) => [
    row.tn === tn ? '>' : '',
    `${row.tn}`,
    percent(row.chance, 2),
    bar(row.chance),
  ]);
  stdout.print([`${pool} (${sources})${reaches} averages ${totals.mean.toFixed(2)}.`, '']);
  stdout.table(columns([['', 'TN', 'Chance', ''], ...rows], 'lrrl'));
}
