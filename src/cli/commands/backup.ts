import { existsSync, mkdirSync, statSync } from 'node:fs';
import { extname, join } from 'node:path';
import { Command } from 'commander';
import { Refusal } from '../../common/refusal.ts';
import { plain } from '../../common/words.ts';
import { hasSqlite } from '../../server/database/has-sqlite.ts';
import { namingFileInErrors, onDisk } from '../files.ts';
import { stdout } from '../output.ts';
import { createPrivateFile } from '../write-file.ts';
import { dataFolder, dataOption } from './serve.ts';

export function backupCommand(): Command {
  return new Command('backup')
    .description("copy a server's shared duels and tournaments to one file, even while it runs")
    .argument(
      '[to]',
      'a new file such as duels.sqlite, or a folder in which to make one with the time in its name',
      '.',
    )
    .addOption(dataOption())
    .action(backUp);
}

export async function loadBackups(): Promise<typeof import('../../server/database/backup.ts')> {
  if (!hasSqlite()) throw new Refusal('bad-setup', 'SQLite could not be loaded on this computer.');
  return import('../../server/database/backup.ts');
}

export function timeForAName(): string {
  return new Date().toLocaleString('sv').replace(' ', '-').replaceAll(':', '');
}

async function backUp(to: string, { data }: { data?: string }): Promise<void> {
  const { copyDatabase } = await loadBackups();
  const folder = await dataFolder(data);
  const isFolder = existsSync(to) ? statSync(to).isDirectory() : !extname(to) || /[\\/]$/.test(to);
  const path = isFolder ? join(to, `duels-${timeForAName()}.sqlite`) : to;
  if (existsSync(path))
    throw new Refusal(
      'bad-file',
      `${path} exists already, and is left as it is. Name a new file, or a folder.`,
    );
  if (isFolder) namingFileInErrors(to, () => mkdirSync(to, { recursive: true }));
  onDisk(path, () => createPrivateFile(path, (draft) => copyDatabase(folder, draft)));
  stdout.table([`The duels are copied to ${plain(path)}. It holds every sheet, so keep it to yourself.`]);
}
