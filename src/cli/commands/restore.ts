import { statSync } from 'node:fs';
import { join } from 'node:path';
import { Command } from 'commander';
import { Refusal } from '../../common/refusal.ts';
import { plain } from '../../common/words.ts';
import { namingFileInErrors, onDisk } from '../files.ts';
import { stdout } from '../output.ts';
import { freeName } from '../write-file.ts';
import { loadBackups, timeForAName } from './backup.ts';
import { dataFolder, dataOption } from './serve.ts';

export function restoreCommand(): Command {
  return new Command('restore')
    .description("put a backup in the place of a stopped server's duels, which are kept beside it")
    .argument('<backup>', 'a file that "iaijutsu backup" has made')
    .addOption(dataOption())
    .action(restore);
}

async function restore(backup: string, { data }: { data?: string }): Promise<void> {
  const { restoreDatabase } = await loadBackups();
  const folder = await dataFolder(data);
  if (!namingFileInErrors(backup, () => statSync(backup)).isFile())
    throw new Refusal('bad-file', `${backup} is a folder. Name one of the backups in it.`);
  const aside = freeName(join(folder, `duels-replaced-${timeForAName()}`), '.sqlite');
  const hadDuels = onDisk(folder, () => restoreDatabase(folder, backup, aside));
  stdout.table([
    `The duels in ${plain(folder)} are now those of ${plain(backup)}. Start the server to use them.`,
    ...(hadDuels ? [`Those that were there are kept as ${plain(aside)}.`] : []),
  ]);
}
