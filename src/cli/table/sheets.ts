import { checkDuelist } from '../../kernel/meeting.ts';
import { checkText } from '../../kernel/question.ts';
import type { RuleSet } from '../../kernel/rule-set.ts';
import { checkSheet, type Stat } from '../../kernel/sheet.ts';
import { bundledDuelists } from '../../referee/bundled.ts';
import { rulesFor } from '../../referee/setup.ts';
import { RULE_SETS } from '../../rules/index.ts';
import { describeSheet, pickSheet, type Reading, readSheets } from '../../sheets/index.ts';
import { plain } from '../../words.ts';
import { readDuelist, readDuelists } from '../files.ts';
import type { Output } from '../output.ts';
import { type MenuItem, numberIn, type Terminal } from '../terminal.ts';

export function printReading(out: Output, reading: Reading, rulesId: string | undefined): void {
  const remarks = RULE_SETS.find(({ id }) => id === rulesId)?.remarks?.(reading.sheet) ?? [];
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
  const isAsked = ({ key, kind }: Stat): boolean =>
    used.includes(key) && kind !== 'points' && kind !== 'wounds';
  for (const { key, label, min, max } of game.stats.filter(isAsked)) {
    written[key] = await terminal.ask(`${label}? (${min} to ${max})`, numberIn(min, max));
  }
  return { ...checkSheet(game, written), game, notes: [] };
}

async function paste(terminal: Terminal): Promise<Reading> {
  terminal.question('Paste the stat block. Then type "end" on a line of its own.');
  const lines: string[] = [];
  for (
    let line = await terminal.line('');
    line.trim().toLowerCase() !== 'end';
    line = await terminal.line('')
  )
    lines.push(line);
  return oneOf(terminal, readSheets(lines.join('\n')));
}

async function fromFile(terminal: Terminal): Promise<Reading> {
  // Terminals quote or escape the path of a file that is dropped on them.
  const path = await terminal.ask('Which file? Type its name, or drop it here.', (line) =>
    line.replace(/^(['"])(.*)\1$/, '$2').replaceAll('\\ ', ' '),
  );
  return oneOf(terminal, readDuelists(path));
}

function oneOf(terminal: Terminal, readings: readonly Reading[]): Reading | Promise<Reading> {
  if (readings.length === 1) return pickSheet(readings);
  return terminal.choose(
    'Which of them?',
    readings.map((value) => ({ value, label: value.sheet.name })),
  );
}
