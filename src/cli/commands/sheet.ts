import { Command } from 'commander';
import { bundledDuelists } from '../../referee/bundled.ts';
import { writeSheets } from '../../sheets/index.ts';
import { printNotes, readDuelists } from '../files.ts';
import { jsonOption } from '../flags.ts';
import { printJson, stdout } from '../output.ts';
import { printReading } from '../table/sheets.ts';

interface SheetFlags {
  readonly json?: boolean;
  readonly yaml?: boolean;
}

export function sheetCommand(): Command {
  return new Command('sheet')
    .description('show what is understood of a character file, and what is assumed')
    .argument(
      '[file]',
      'a file, FILE#NAME, a bundled duelist, or - for standard input; with none, lists the bundled duelists',
    )
    .addOption(jsonOption().conflicts('yaml'))
    .option('--yaml', 'write it out as a native sheet to edit')
    .action(sheet);
}

function sheet(file: string | undefined, flags: SheetFlags): void {
  if (file === undefined && !flags.json && !flags.yaml) {
    stdout.print(
      bundledDuelists().map(
        ({ id, rules, sheet, about }) => `${id.padEnd(10)}${rules.id.padEnd(9)}${sheet.name}, ${about}`,
      ),
    );
    return;
  }
  const readings =
    file === undefined ? bundledDuelists().flatMap(({ id }) => readDuelists(id)) : readDuelists(file);
  const sheets = readings.map((reading) => reading.sheet);
  if (flags.json || flags.yaml) {
    printNotes(readings);
    if (flags.json) printJson(sheets);
    else process.stdout.write(writeSheets(sheets));
    return;
  }
  for (const [index, reading] of readings.entries()) {
    if (index) stdout.print();
    printReading(stdout, reading, reading.sheet.rules);
  }
}
