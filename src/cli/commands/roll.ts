import type { Command } from 'commander';
import { formatPool } from '../../dice/pool.ts';
import { d10From } from '../../dice/random.ts';
import { tally, throwDice } from '../../dice/throw.ts';
import { parseFaces } from '../../dice/typed.ts';
import { explainTn, tnOf } from '../../game/roll.ts';
import { diceLine, poolLine } from '../../text/transcript.ts';
import { randomFrom, seedOption } from '../flags.ts';
import { printJson, stdout } from '../output.ts';
import { behaviourIn, diceFrom, poolCommand, type RollFlags, symbolRulesFor } from './pool.ts';
import { symbolRoll } from './symbol-dice.ts';

export function rollCommand(): Command {
  return poolCommand('roll')
    .description('roll a pool, or add up real dice')
    .option('--faces <list>', 'real dice, one entry a die: 5,14,1 or 5,10+4,1; a rerolled 1 is "1>7"')
    .addOption(seedOption())
    .action((words: string[], flags: RollFlags, command: Command) => {
      const symbols = symbolRulesFor(words, flags, command);
      return symbols ? symbolRoll(words, flags, symbols.id) : roll(words, flags);
    });
}

function roll(words: string[], flags: RollFlags): void {
  const { rules, dice, base, sources } = diceFrom(words, flags);
  const { raises = 0 } = flags;
  const thrown =
    flags.faces === undefined
      ? throwDice(dice, d10From(randomFrom(flags.seed)))
      : { faces: parseFaces(flags.faces, dice) };
  const target = base === undefined ? undefined : { base };
  const rolled = {
    pool: formatPool(dice.pool),
    ...tally(dice, thrown),
    sources,
    flat: dice.pool.flat,
    tn: target && tnOf(target, raises),
    tnSources: target && explainTn(target, raises),
  };
  const { pool, total, tn } = rolled;
  if (flags.json)
    printJson({
      pool,
      total,
      rules: rules.id,
      ...behaviourIn(dice),
      dice: rolled.dice,
      tn,
      success: tn === undefined ? undefined : total >= tn,
    });
  else stdout.print([poolLine(rolled), diceLine(rolled, stdout.markup)]);
}
