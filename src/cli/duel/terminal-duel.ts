import { ranking } from '../../analysis/advice/advice.ts';
import { Refusal } from '../../common/refusal.ts';
import { plain } from '../../common/words.ts';
import type { Prompt } from '../../game/prompt.ts';
import type { RuleSet } from '../../game/rule-set.ts';
import { type Pair, SEATS, type Seat } from '../../game/seat.ts';
import { AutoPlayer, type DiceSource, withDiceRolled } from '../../host/auto-player.ts';
import { nextPrompt, soleViewer } from '../../host/seating.ts';
import { apply } from '../../referee/apply.ts';
import type { Duel } from '../../referee/duel.ts';
import { type History, storyOf } from '../../referee/log.ts';
import { rewind } from '../../referee/records/rewind.ts';
import { rollsByHand } from '../../referee/state.ts';
import { type View, viewOf } from '../../referee/view.ts';
import { rulesNamed } from '../../rules/index.ts';
import type { Reading } from '../../sheets/index.ts';
import { outdatedNotice } from '../../text/outdated.ts';
import { transcript } from '../../text/transcript.ts';
import { commandLine } from '../invocation.ts';
import type { Output } from '../output.ts';
import type { SaveFile } from '../save-file.ts';
import { Interrupted, type Terminal } from '../terminal.ts';
import { askPrompt, askToFinish } from './ask.ts';
import { askWayOn } from './outdated.ts';
import { commandFor, commandsAt } from './prompt-commands.ts';
import { Screen } from './screen.ts';
import { printReading } from './sheets.ts';

export interface TerminalDuelOptions {
  readonly duel: Duel;
  readonly file: SaveFile | null;
  /** How the sheets were read, to show at the start. A resumed duel has none. */
  readonly readings: Pair<Reading> | null;
  readonly terminal: () => Terminal;
  /** Where the duel is told, if anywhere. */
  readonly out: Output | null;
  readonly rolling: DiceSource;
}

/** Thrown out of a question, to run a command instead. */
class CommandTyped extends Error {
  readonly run: () => Promise<void> | void;

  constructor(run: () => Promise<void> | void) {
    super();
    this.run = run;
  }
}

/** Runs a duel at the terminal: the program makes its own moves, and people are asked for theirs. */
export class TerminalDuel {
  private readonly options: TerminalDuelOptions;
  private readonly rules: RuleSet;
  private readonly screen: Screen;
  private readonly autoPlayer: AutoPlayer;
  private readonly introduced = new Set<Seat>();
  private duel: Duel;
  private leaving = false;

  constructor(options: TerminalDuelOptions) {
    this.options = options;
    this.duel = options.duel;
    this.rules = rulesNamed(this.duel.setup.rules);
    this.screen = new Screen(options.out, options.terminal, this.duel.setup);
    this.autoPlayer = new AutoPlayer({
      ...options.rolling,
      duel: () => this.duel,
      commit: (next) => this.commit(next),
      ranking,
    });
  }

  static tellFinished(out: Output, history: History, path: string): void {
    out.print(transcript(storyOf(history, soleViewer(history.setup) ?? 'audience'), out.markup));
    const undo = history.outdated
      ? ''
      : ` To take back its last entry: ${commandLine('resume', path, '--undo')}`;
    out.print(['', `This duel is over.${undo}`]);
  }

  async play(): Promise<Duel> {
    const { file, out } = this.options;
    this.introduce();
    if (!this.duel.outdated && SEATS.some((seat) => this.duel.setup.players[seat] === 'person')) {
      out?.print([
        '',
        out.style(
          'dim',
          'Enter takes the choice in brackets, which is ordinary play. Type "advice" for the best.',
        ),
      ]);
    }
    if (file)
      out?.print([
        '',
        out.style('dim', `Every move is saved. If you are interrupted: ${commandLine('resume', file.path)}`),
      ]);
    try {
      while (!this.leaving) await this.turn();
    } catch (error) {
      if (error instanceof Interrupted) this.takeLeave();
      throw error;
    }
    this.takeLeave();
    return this.duel;
  }

  /** Takes the duel as a person's input has left it. */
  enter(next: Duel): void {
    this.commit(withDiceRolled(next, this.options.rolling));
  }

  private takeLeave(): void {
    const { file, out } = this.options;
    const [next, command] = this.duel.result
      ? ['To tell it again', 'replay']
      : ['To go on with it', 'resume'];
    if (file) out?.print(['', `The duel is saved. ${next}:`, `  ${commandLine(command, file.path)}`]);
    if (file && this.duel.result?.adjourned)
      out?.print(['To go on with it here after all:', `  ${commandLine('resume', file.path, '--undo')}`]);
  }

  private async turn(): Promise<void> {
    await this.autoPlayer.play();
    this.screen.catchUp(this.duel);
    const outdated = outdatedNotice(this.duel, this.screen.viewer);
    if (outdated) {
      const way = await askWayOn(this.options.terminal, outdated);
      this.leaving = !way;
      return way ? this.enter(rewind(this.duel, way)) : undefined;
    }
    const prompt = nextPrompt(this.duel, this.screen.viewer);
    if (soleViewer(this.duel.setup) === null) await this.screen.turnTo(this.duel);
    // A slip in typing the very last dice can be mended too.
    this.leaving = !prompt && !SEATS.some((seat) => rollsByHand(this.duel.state.sitters[seat]));
    if (this.leaving) return;
    this.introduce();
    return this.ask(prompt);
  }

  private async ask(prompt: Prompt | undefined): Promise<void> {
    const terminal = this.options.terminal();
    const commands = commandsAt(prompt, {
      terminal,
      rules: this.rules,
      duel: this.duel,
      view: async (whose) => {
        if (whose && soleViewer(this.duel.setup) === null) await this.screen.handOver(this.duel, whose);
        return this.view();
      },
      viewer: this.screen.viewer,
      enter: (input) => this.enter(apply(this.duel, input)),
      leave: () => {
        this.leaving = true;
      },
    });
    terminal.intercept = (line) => {
      const run = commandFor(line, commands, prompt);
      if (run) throw new CommandTyped(run);
    };
    const footer = `or: ${commands.flatMap(({ word, idle }) => (idle ? [] : word)).join(' · ')}`;
    try {
      const asked = prompt
        ? askPrompt(prompt, {
            terminal,
            setup: this.duel.setup,
            footer,
            submit: (answer) => apply(this.duel, { type: 'answer', by: prompt.actor, answer }),
          })
        : askToFinish(terminal, footer);
      const next = await asked.catch((error: unknown) =>
        error instanceof CommandTyped ? error : Promise.reject(error),
      );
      terminal.intercept = null;
      if (next instanceof CommandTyped) await next.run();
      else if (next) this.enter(next);
      else this.leaving = true;
    } catch (error) {
      // A duel that cannot be saved must not go on as if it were.
      if (error instanceof Refusal && error.code === 'bad-file') throw error;
      terminal.complain(error);
    }
  }

  private commit(next: Duel): void {
    const { file, out } = this.options;
    const path = file?.path;
    file?.save(next);
    if (file && file.path !== path)
      out?.print(
        `Something else has changed ${plain(path ?? '')}, so this duel goes on in ${plain(file.path)}.`,
      );
    this.duel = next;
  }

  private view(): View {
    return viewOf(this.duel, this.screen.viewer);
  }

  /** Shows how each sheet was read, the first time that someone who may see it is looking. */
  private introduce(): void {
    const { readings, out } = this.options;
    const { duelists } = this.view();
    for (const seat of SEATS) {
      if (
        !readings ||
        !out ||
        this.introduced.has(seat) ||
        !duelists[seat].inside ||
        duelists[seat].inside.fightsFor
      )
        continue;
      this.introduced.add(seat);
      out.print();
      printReading(out, readings[seat], this.rules.id);
    }
  }
}
