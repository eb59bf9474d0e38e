import { type Advice, advise } from '../../analysis/advice/advice.ts';
import { percent, plain } from '../../common/words.ts';
import type { Prompt } from '../../game/prompt.ts';
import type { RuleSet } from '../../game/rule-set.ts';
import { ACTORS, SEATS, type Seat, type Viewer } from '../../game/seat.ts';
import { handOvers } from '../../host/hand-overs.ts';
import { actorName, type Duel } from '../../referee/duel.ts';
import type { Input } from '../../referee/input.ts';
import { undoable } from '../../referee/log.ts';
import { checkText } from '../../referee/question.ts';
import type { Ruling } from '../../referee/rulings/ruling.ts';
import { type View, viewOf } from '../../referee/view.ts';
import { adviceFigures, estimates } from '../../text/odds.ts';
import type { Output } from '../output.ts';
import type { Terminal } from '../terminal.ts';
import { askRuling } from './overrule.ts';
import { printReading } from './sheets.ts';

/** A word that can be typed at any prompt, in place of an answer. */
export interface PromptCommand {
  readonly word: string;
  readonly help: string;
  /** It has nothing to do just now, so it is not offered. */
  readonly idle?: boolean;
  /** Words may follow it. */
  readonly takesMore?: boolean;
  run(rest: string): Promise<void> | void;
}

/** What a command can do to the table. */
export interface TableControls {
  readonly terminal: Terminal;
  readonly rules: RuleSet;
  readonly duel: Duel;
  readonly viewer: Viewer;
  /** What is on view. Naming a seat first makes sure that only those who may see its secrets are looking. */
  view(whose?: Seat): Promise<View>;
  enter(input: Input): void;
  leave(): void;
}

const OPTIONS_ADVISED = 5;

/** Reads a line that begins with who says it, such as "a: Forgive me." */
export function parseSpeech(text: string): Input | undefined {
  const by = ACTORS.find((actor) => text.toLowerCase().startsWith(`${actor}:`));
  return by && { type: 'say', by, prose: text.slice(by.length + 1) };
}

export function commandFor(
  line: string,
  commands: readonly PromptCommand[],
  prompt: Prompt | undefined,
): (() => Promise<void> | void) | null {
  const [, word = '', rest = ''] = /^(\S*)\s*(.*)$/s.exec(line === '?' ? 'help' : line) ?? [];
  const command = commands.find((each) => each.word === word.toLowerCase());
  return command && (!rest || (command.takesMore && prompt?.shape !== 'text'))
    ? () => command.run(rest)
    : null;
}

/** There is no prompt once the duel is over. */
export function commandsAt(prompt: Prompt | undefined, table: TableControls): PromptCommand[] {
  const { terminal, rules, duel } = table;
  const seat = prompt?.actor === 'gm' ? undefined : prompt?.actor;
  const commands: PromptCommand[] = [
    {
      word: 'advice',
      takesMore: true,
      help: 'rank the choices, going by what this duelist knows; "advice why" gives the working',
      idle: !seat || !prompt || !('options' in prompt),
      run: async (rest) =>
        prompt && printAdvice(terminal.out, advise(await table.view(seat), prompt), rest.trim() !== ''),
    },
    {
      word: 'undo',
      help: 'take back the last entry; the record shows that you did',
      idle: !undoable(duel),
      run: () => undo(prompt, table),
    },
    ...outOfTurnCommands(prompt, table),
    {
      word: 'say',
      takesMore: true,
      help: "add a line of your own to the story; begin it with a:, b: or gm: if it is another's",
      run: async (rest) => {
        const prose = rest || (await terminal.ask('What do you say or do?', checkText));
        table.enter(
          parseSpeech(prose) ?? {
            type: 'say',
            by: prompt?.actor ?? (table.viewer === 'audience' ? 'gm' : table.viewer),
            prose,
          },
        );
      },
    },
    {
      word: 'sheet',
      help: 'see the duelists as they stand now',
      run: async () => printDuelists(terminal.out, rules, await table.view(seat)),
    },
    {
      word: 'gm',
      help: "the game master's last word: change or correct a roll, change wounds or points, reveal a fact, or end the duel",
      run: async () => {
        const ruling = await askRuling(terminal, duel, table.view, prompt);
        if (ruling) table.enter({ type: 'ruling', ruling });
      },
    },
    {
      word: 'finish',
      help: 'hand the duel, a seat or its dice to the computer, take them back, or take the fight to your own table',
      idle: !prompt,
      run: async () => {
        const ways = handOvers(await table.view()).map(({ ruling, ...way }) => ({ value: ruling, ...way }));
        const back = { value: null, label: 'Nothing', detail: 'back to the duel' };
        const ruling = await terminal.choose<Ruling | null>('What would you hand over?', [back, ...ways]);
        if (ruling) table.enter({ type: 'ruling', ruling });
      },
    },
    { word: 'quit', help: 'leave; the duel is saved, and can be resumed', run: table.leave },
    {
      word: 'help',
      help: 'this list',
      run: () =>
        terminal.out.print(['', ...commands.map(({ word, help }) => `  ${word.padEnd(9)}${help}`)], 11),
    },
  ];
  return commands;
}

async function undo(prompt: Prompt | undefined, { terminal, duel, enter }: TableControls): Promise<void> {
  const whose = undoable(duel);
  if (whose && whose !== 'gm' && whose !== prompt?.actor && !duel.setup.open) {
    const answers = [
      { value: false, label: 'No' },
      { value: true, label: 'Yes' },
    ];
    if (!(await terminal.choose(`The last entry was ${actorName(duel, whose)}'s. Take it back?`, answers)))
      return;
  }
  enter({ type: 'undo' });
}

/** What can be done out of turn, such as conceding, by any duelist whom this viewer plays. */
function outOfTurnCommands(
  prompt: Prompt | undefined,
  { terminal, duel, viewer, enter }: TableControls,
): PromptCommand[] {
  const { duelists } = viewOf(duel, viewer);
  const seats = SEATS.filter(
    (seat) =>
      duelists[seat].player === 'person' && (viewer === 'gm' || viewer === seat || prompt?.actor === seat),
  );
  const offers = seats.flatMap((seat) => duelists[seat].actions.map((option) => ({ seat, option })));
  return [...new Set(offers.map(({ option }) => option.id))].map((id) => ({
    word: id,
    help: 'can be done at any moment now, in or out of turn',
    run: async () => {
      const items = offers
        .filter(({ option }) => option.id === id)
        .map(({ seat, option }) => ({
          value: seat,
          label: `${option.label}, as ${duelists[seat].name}`,
          detail: option.leadsTo,
        }));
      const by = await terminal.choose<Seat | null>('Are you sure?', [
        { value: null, label: 'No, go back' },
        ...items,
      ]);
      if (by) enter({ type: 'action', by, action: id });
    },
  }));
}

function printAdvice(out: Output, { options, unweighed, notes, error }: Advice, isInFull: boolean): void {
  out.print();
  for (const [index, option] of options.slice(0, OPTIONS_ADVISED).entries()) {
    const label = plain(option.label);
    const title = `  ${index ? label : out.style('bold', `Best: ${label}`)}`;
    out.print(
      isInFull
        ? [`${title}, ${adviceFigures(option)}.`, `    ${out.style('dim', plain(option.reason))}`]
        : [`${title}, score ${percent(option.score, 1)}. ${out.style('dim', plain(option.line))}`],
      4,
    );
  }
  if (options.length && !isInFull) {
    out.print(
      out.style('dim', `  ${error ? `These are ${estimates(error)}. ` : ''}"advice why" gives the working.`),
    );
    return;
  }
  if (options.length > OPTIONS_ADVISED)
    out.print(`  No other choice ${unweighed.length ? 'that has a figure ' : ''}is better.`);
  out.print(
    notes.map((note) => `  ${plain(note)}`),
    2,
  );
}

function printDuelists(out: Output, { id, game }: RuleSet, view: View): void {
  const learned = SEATS.flatMap((seat) => Object.values(view.duelists[seat].inside?.learned ?? {}));
  for (const { inside, fullName, wounds } of SEATS.map((seat) => view.duelists[seat])) {
    const hurts = game.stats
      .filter(({ key }) => key in wounds)
      .map(({ key, label }) => `${label} ${wounds[key]}`);
    out.print();
    if (inside) printReading(out, { sheet: inside.sheet, game, assumed: [], notes: [] }, id);
    else
      out.print([out.style('bold', fullName), `  ${[...learned, ...hurts].join(', ')}. The rest is secret.`]);
  }
}
