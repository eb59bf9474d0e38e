import { Command, Option } from 'commander';
import { bundledDuelists } from '../../referee/bundled.ts';
import { rulesFor } from '../../referee/setup.ts';
import { type Reading, valuesOf, writeSheets } from '../../sheets/index.ts';
import { columns } from '../columns.ts';
import { printReading } from '../duel/sheets.ts';
import { printNotes, readDuelists } from '../files.ts';
import { jsonOption, rulesOption } from '../flags.ts';
import { printJson, stdout } from '../output.ts';

interface SheetFlags {
  readonly json?: boolean;
  readonly yaml?: boolean;
  readonly lines?: boolean;
  readonly rules?: string;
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
    .addOption(new Option('--lines', 'show the line that each value came from').conflicts('yaml'))
    .addOption(rulesOption())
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
  const read =
    file === undefined ? bundledDuelists().flatMap(({ id }) => readDuelists(id)) : readDuelists(file);
  const readings = read.map((reading) =>
    flags.rules
      ? { ...reading, sheet: { ...reading.sheet, rules: rulesFor([reading.sheet], flags.rules).id } }
      : reading,
  );
  const sheets = readings.map((reading) => reading.sheet);
  if (flags.json || flags.yaml) {
    printNotes(readings);
    if (flags.json)
      printJson(
        flags.lines
          ? readings.map(({ sheet, sources = {}, doubts = {}, unused = [] }) => ({
              sheet,
              sources,
              doubts,
              unused,
            }))
          : sheets,
      );
    else process.stdout.write(writeSheets(sheets));
    return;
  }
  for (const [index, reading] of readings.entries()) {
    if (index) stdout.print();
    printReading(stdout, reading, reading.sheet.rules);
    if (flags.lines) printLines(reading);
  }
}

const WIDEST = { value: 30, line: 60 };

function printLines(reading: Reading): void {
  const cut = (text: string, most: number): string =>
    text.length > most ? `${text.slice(0, most - 1)}…` : text;
  const rows = valuesOf(reading).map(({ label, value, source, doubt }) => [
    doubt ? '?' : '',
    label,
    cut(value, WIDEST.value),
    `${source?.line ?? ''}`,
    cut(source?.text ?? '', WIDEST.line),
  ]);
  stdout.print();
  stdout.table(columns([['', '', 'Read as', 'Line', ''], ...rows], 'lllrl'));
}
