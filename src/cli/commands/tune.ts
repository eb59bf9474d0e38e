import { Command, InvalidArgumentError, Option } from 'commander';
import { isNear, tuneJob } from '../../analysis/tuning/tune.ts';
import { Refusal } from '../../common/refusal.ts';
import { bestSoFar, changesInWords, findings } from '../../text/tuning.ts';
import { printNotes } from '../files.ts';
import { gather, setupFrom } from '../flags.ts';
import { printJson } from '../output.ts';
import { onEveryCore } from '../progress.ts';
import { keepResult, printFound, readAll, type SearchFlags, withSearchFlags } from './improving.ts';

interface TuneFlags extends SearchFlags {
  readonly score?: number;
  readonly win?: number;
  readonly lock?: string[];
}

export function tuneCommand(): Command {
  const command = new Command('tune')
    .description('find the smallest changes that bring a villain to a wanted score, or chance to win')
    .option('--score <percent>', 'his chance to win plus half his chance to draw, such as 40', percentage)
    .addOption(new Option('--win <percent>', 'his chance to win').argParser(percentage).conflicts('score'))
    .option('--lock <key>', 'a Trait or skill to leave as it is, such as void; repeatable', gather);
  return withSearchFlags(command).action(run);
}

function percentage(text: string): number {
  const value = /^\d+(\.\d+)?%?$/.test(text) ? Number.parseFloat(text) : Number.NaN;
  if (value >= 1 && value <= 99) return value / 100;
  throw new InvalidArgumentError('Give a percentage from 1 to 99, such as 40.');
}

async function run(a: string, others: string[], flags: TuneFlags): Promise<void> {
  const [wanted, aim] = [flags.win ?? flags.score, flags.win ? 'win' : 'score'] as const;
  if (!wanted) throw new Refusal('bad-setup', 'Say what to aim at, such as --score 40 or --win 40.');
  const [own, ...party] = readAll(a, others, flags);
  const foes = party.map(({ sheet }) => sheet);
  const job = tuneJob(own.sheet, foes, wanted, setupFrom(flags), { aim, locked: flags.lock });
  const tuning = await onEveryCore('Searching', job, bestSoFar);
  if (flags.json) printJson(tuning.ways);
  else printFound(tuning, findings(tuning), (way) => changesInWords(tuning, way), flags);
  printNotes([own, ...party], flags);
  keepResult(tuning, flags, (way) => tuning.isComplete || isNear(way[aim], wanted));
}
