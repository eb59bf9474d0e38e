import { existsSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Command } from 'commander';
import type { SearchResult, Trial } from '../../analysis/tuning/trials.ts';
import { Refusal } from '../../common/refusal.ts';
import { count, plain } from '../../common/words.ts';
import { type Reading, writeSheets } from '../../sheets/index.ts';
import { conditions, smallPrint } from '../../text/odds.ts';
import { figuresOf } from '../../text/tuning.ts';
import { namingFileInErrors, readDuelist, readParty } from '../files.ts';
import {
  jsonOption,
  type OutputFlags,
  refuseHolds,
  type SetupFlags,
  wholeNumber,
  whyOption,
  withSetupFlags,
} from '../flags.ts';
import { stderr, stdout } from '../output.ts';
import { createFile } from '../write-file.ts';

// What the commands that search for a better sheet have in common.

export interface SearchFlags extends SetupFlags, OutputFlags {
  readonly keep?: string;
  readonly pick?: number;
}

export function withSearchFlags(command: Command): Command {
  return withSetupFlags(command)
    .argument('<a>', 'the duelist to change: a file, FILE#NAME or a bundled duelist')
    .argument('[b...]', 'the opponent; or several, as a roster or one after another')
    .option('--keep <file>', 'write the first result to a new sheet')
    .option('--pick <n>', 'with --keep, the number of another result', wholeNumber(1, 9))
    .addOption(whyOption())
    .addOption(jsonOption());
}

/** The duelist and then the opponents. A file that could not be kept is refused before the search, and not after it. */
export function readAll(a: string, others: readonly string[], flags: SearchFlags): [Reading, ...Reading[]] {
  const { keep } = flags;
  if (keep === undefined && flags.pick) throw new Refusal('bad-setup', '--pick goes with --keep FILE.');
  if (keep !== undefined && existsSync(keep))
    throw new Refusal('bad-file', `${keep} already exists, and is left as it is. Give --keep another name.`);
  if (keep !== undefined && !existsSync(dirname(keep)))
    throw new Refusal(
      'bad-file',
      `There is no folder ${dirname(keep)} to keep the sheet in. Give --keep another name.`,
    );
  if (!others.length)
    throw new Refusal('bad-setup', 'Name an opponent after the duelist, or a roster of them.');
  refuseHolds(flags);
  const own = readDuelist(a);
  return [own, ...readParty(others, own)];
}

export function printFound<Way extends Trial>(
  found: SearchResult<Way>,
  findings: string,
  titleOf: (way: Way) => string,
  { why }: SearchFlags,
): void {
  const { now, ways, setup, caveats } = found;
  const whom = now.against.length > 1 ? count(now.against.length, 'opponent') : now.against[0]?.name;
  const indented = (trial: Trial): string[] => figuresOf(trial).map((line) => `     ${plain(line)}`);
  stdout.print([
    ...ways.flatMap((way, at) => [
      `  ${at + 1}  ${stdout.style('bold', plain(titleOf(way)))}`,
      ...indented(way),
      '',
    ]),
    plain(`${findings} As the sheet is now, against ${whom} (${conditions(setup)}):`),
    ...indented(now),
  ]);
  const isExact = [now, ...ways].every(({ exact }) => exact);
  const more = [...caveats, ...(why ? [smallPrint(isExact, found)] : [])];
  if (more.length) stdout.print(['', ...more.map(plain)], 0);
}

/** Writes the result that is asked for, unless it is no answer to the question. */
export function keepResult<Way extends Trial>(
  { ways }: SearchResult<Way>,
  { keep, pick = 1, json }: SearchFlags,
  isAnswer: (way: Way) => boolean = () => true,
): void {
  if (keep === undefined) return;
  const kept = ways[pick - 1];
  if (!kept)
    throw new Refusal(
      'bad-setup',
      `There is no result ${pick} to keep.${ways.length ? ` Give --pick 1 to ${ways.length}.` : ''}`,
    );
  if (!isAnswer(kept)) {
    stderr.print(['', 'Nothing is kept, since the search was stopped short of the score.']);
    return;
  }
  namingFileInErrors(keep, () => createFile(keep, writeSheets([kept.sheet])));
  (json ? stderr : stdout).print(['', plain(`Result ${pick} is kept in ${keep}.`)]);
}
