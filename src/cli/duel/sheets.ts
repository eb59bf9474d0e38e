import { Refusal } from '../../common/refusal.ts';
import { capitalised, listed, plain, slug } from '../../common/words.ts';
import { checkSheet } from '../../game/check-sheet.ts';
import type { RuleSet } from '../../game/rule-set.ts';
import { bundledDuelists } from '../../referee/bundled.ts';
import { checkDuelist } from '../../referee/ceremony/meeting.ts';
import { checkText } from '../../referee/question.ts';
import { rulesFor } from '../../referee/setup.ts';
import { remarksOn } from '../../rules/index.ts';
import { describeSheet, pickSheet, type Reading, readSheets, writeSheets } from '../../sheets/index.ts';
import { readDuelist, readDuelists } from '../files.ts';
import type { Output } from '../output.ts';
import { itemsNamed, type MenuItem, numberIn, type Terminal } from '../terminal.ts';
import { createUnderFreeName } from '../write-file.ts';

export function printReading(out: Output, reading: Reading, rulesId: string | undefined): void {
  const remarks = remarksOn(reading.sheet, rulesId);
  const [title = '', ...rest] = [...describeSheet(reading), ...remarks].map(plain);
  out.print([out.style('bold', title), ...rest.map((line) => `  ${line.trim()}`)]);
}

/** Asks for a duelist until one is given who can duel under these rules. */
export async function askDuelist(
  terminal: Terminal,
  text: string,
  rules: RuleSet,
  options: readonly string[],
  usual: number = 0,
): Promise<Reading> {
  const bundled = bundledDuelists().filter((duelist) => duelist.rules === rules);
  const ways: MenuItem<() => Reading | Promise<Reading>>[] = [
    ...bundled.map(({ id, sheet, about }) => ({
      label: sheet.name,
      detail: about,
      value: () => readDuelist(id),
    })),
    { label: 'Type in a new duelist', value: () => typeIn(terminal, rules, options) },
    { label: 'Paste a stat block', value: () => paste(terminal) },
    { label: 'Read a file', value: () => fromFile(terminal) },
  ];
  for (;;) {
    const way = await terminal.choose(text, ways, usual);
    try {
      const reading = await way();
      checkDuelist(rulesFor([reading.sheet], rules.id), reading.sheet);
      return reading;
    } catch (error) {
      terminal.complain(error);
    }
  }
}

async function typeIn(terminal: Terminal, rules: RuleSet, options: readonly string[]): Promise<Reading> {
  const { game } = rules;
  const written: Record<string, unknown> = { name: await terminal.ask('Name?', checkText), rules: rules.id };
  const used = rules.uses(options);
  const stats = game.stats.filter(
    ({ key, kind }) => used.includes(key) && kind !== 'points' && kind !== 'wounds',
  );
  terminal.hint('Type "back" to correct the number before.');
  for (let at = 0, stat = stats[at]; stat; stat = stats[at]) {
    const { key, label, min, max } = stat;
    const value = await terminal.ask(`${label}? (${min} to ${max})`, (line) =>
      /^(back|undo)$/i.test(line) ? null : numberIn(min, max)(line),
    );
    if (value !== null) written[key] = value;
    at = value === null ? Math.max(0, at - 1) : at + 1;
  }
  for (const { key, label, examples = [], choices, isList, range } of rules.details ?? []) {
    if (range) {
      const read = (line: string): number | undefined =>
        line ? numberIn(range.min, range.max)(line) : undefined;
      written[key] = await terminal.ask(`${label}? Press Enter for the usual.`, read);
      continue;
    }
    const items = choices?.map((value) => ({ value, label: capitalised(value) }));
    terminal.question(
      `${label}? ${items ? 'Type their numbers' : `Such as ${listed(examples, 'or')}`}, or press Enter for none.`,
    );
    if (items) terminal.list(items);
    written[key] = await terminal.until((line) =>
      items ? itemsNamed(items, line) : line && isList ? line.split(',') : line || undefined,
    );
  }
  return offerToKeep(terminal, { ...checkSheet(game, written), game, notes: [] });
}

async function paste(terminal: Terminal): Promise<Reading> {
  terminal.question('Paste the stat block. Then type "end" on a line of its own.');
  const lines: string[] = [];
  for (;;) {
    const pasted = lines.length;
    for (
      let line = await terminal.line('');
      line.trim().toLowerCase() !== 'end';
      line = await terminal.line('')
    )
      lines.push(line);
    try {
      return await offerToKeep(terminal, await oneOf(terminal, readSheets(lines.join('\n'))));
    } catch (error) {
      if (lines.length === pasted) throw error;
      terminal.complain(error);
      terminal.hint('Type what is missing and then "end", or just "end" to choose again.');
    }
  }
}

async function fromFile(terminal: Terminal): Promise<Reading> {
  // Terminals quote or escape the path of a file that is dropped on them.
  const path = (line: string): string => line.replace(/^(['"])(.*)\1$/, '$2').replaceAll('\\ ', ' ');
  const readings = await terminal.ask(
    'Which file? Type its name or drop it here, or press Enter to choose again.',
    (line) => line && readDuelists(path(line)),
  );
  if (!readings) throw new Refusal('bad-answer', 'No file was named.');
  return oneOf(terminal, readings);
}

async function offerToKeep(terminal: Terminal, reading: Reading): Promise<Reading> {
  const { sheet } = reading;
  const keep = await terminal.choose(`Keep ${sheet.name} in a file, to edit or to use again?`, [
    { value: true, label: 'Yes' },
    { value: false, label: 'No' },
  ]);
  if (keep)
    terminal.hint(
      `Kept in ${createUnderFreeName(slug(sheet.name) || 'duelist', '.yaml', writeSheets([sheet]))}.`,
    );
  return reading;
}

function oneOf(terminal: Terminal, readings: readonly Reading[]): Reading | Promise<Reading> {
  if (readings.length === 1) return pickSheet(readings);
  return terminal.choose(
    'Which of them?',
    readings.map((value) => ({ value, label: value.sheet.name })),
  );
}
