import type { D10 } from '../../dice/throw.ts';
import { hasOneAnswer, type Prompt, usualAnswer } from '../../kernel/prompt.ts';
import { checkText } from '../../kernel/question.ts';
import type { RuleSet } from '../../kernel/rule-set.ts';
import { type Pair, SEATS, type Seat } from '../../kernel/seat.ts';
import { programInput } from '../../referee/autoplay.ts';
import { apply, type Duel } from '../../referee/duel.ts';
import type { Input } from '../../referee/input.ts';
import { canUndo, type History, storyOf } from '../../referee/log.ts';
import { type View, viewOf } from '../../referee/view.ts';
import { Refusal } from '../../refusal.ts';
import { rulesNamed } from '../../rules/index.ts';
import type { Reading } from '../../sheets/index.ts';
import { transcript } from '../../telling/transcript.ts';
import { plain } from '../../words.ts';
import { commandLine } from '../invocation.ts';
import type { Output } from '../output.ts';
import type { SaveFile } from '../save-file.ts';
import type { Terminal } from '../terminal.ts';
import { askPrompt } from './ask.ts';
import { askRuling } from './overrule.ts';
import { Screen, soleViewer } from './screen.ts';
import { printReading } from './sheets.ts';

export interface Sitting {
  readonly duel: Duel;
  readonly file: SaveFile | null;
  /** How the sheets were read, to show at the start. A resumed duel has none. */
  readonly readings: Pair<Reading> | null;
  readonly terminal: () => Terminal;
  /** Where the duel is told, if anywhere. */
  readonly out: Output | null;
  readonly d10: D10;
}

/** A word that can be typed at any prompt, in place of an answer. */
interface Aside {
  readonly word: string;
  readonly help: string;
  run(rest: string): Promise<void> | void;
}

/** Thrown out of a question, to run an aside instead. */
class Detour extends Error {
  readonly run: () => Promise<void> | void;

  constructor(run: () => Promise<void> | void) {
    super();
    this.run = run;
  }
}

/** Runs a duel at the terminal: the program makes its own moves, and people are asked for theirs. */
export class Table {
  private readonly sitting: Sitting;
  private readonly rules: RuleSet;
  private readonly screen: Screen;
  private readonly introduced = new Set<Seat>();
  private duel: Duel;
  private prose: string | undefined;
  private leaving = false;

  constructor(sitting: Sitting) {
    this.sitting = sitting;
    this.duel = sitting.duel;
    this.rules = rulesNamed(this.duel.setup.rules);
    this.screen = new Screen(sitting.out, sitting.terminal, this.duel.setup);
  }

  static tellFinished(out: Output, history: History, path: string): void {
    out.print(transcript(storyOf(history, soleViewer(history.setup) ?? 'audience'), out.markup));
    out.print([
      '',
      `This duel is over. To take back its last entry: ${commandLine('resume', path, '--undo')}`,
    ]);
  }

  async play(): Promise<Duel> {
    const { file, out } = this.sitting;
    this.introduce();
    if (file)
      out?.print([
        '',
        out.style('dim', `Every move is saved. If you are interrupted: ${commandLine('resume', file.path)}`),
      ]);
    try {
      while (!this.leaving) await this.turn();
      return this.duel;
    } finally {
      const next = this.duel.result ? 'To tell it again' : 'To go on with it';
      if (file)
        out?.print([
          '',
          `The duel is saved. ${next}:`,
          `  ${commandLine(this.duel.result ? 'replay' : 'resume', file.path)}`,
        ]);
    }
  }

  private async turn(): Promise<void> {
    const own = programInput(this.duel, this.sitting.d10);
    if (own) return this.commit(apply(this.duel, own));
    this.screen.catchUp(this.duel);
    const { prompts, setup } = this.duel;
    const prompt = prompts.find(({ actor }) => actor === this.screen.viewer) ?? prompts[0];
    const shared = soleViewer(setup) === null;
    if (shared)
      await this.screen.handOver(this.duel, !prompt || prompt.actor === 'gm' ? 'audience' : prompt.actor);
    if (!prompt) return this.end();
    this.introduce();
    // The question only hides a secret from an opponent who is watching, and the computer is not.
    const forced = !shared && hasOneAnswer(prompt) && usualAnswer(prompt);
    if (forced)
      return this.commit(apply(this.duel, { type: 'answer', by: prompt.actor, answer: forced, auto: true }));
    return this.ask(prompt);
  }

  private async ask(prompt: Prompt): Promise<void> {
    const terminal = this.sitting.terminal();
    const asides = this.asides(prompt);
    terminal.intercept = (line) => {
      const [, word = '', rest = ''] = /^(\S*)\s*(.*)$/s.exec(line === '?' ? 'help' : line) ?? [];
      const aside = asides.find((each) => each.word === word.toLowerCase());
      if (aside && (!rest || (aside.word === 'say' && prompt.shape !== 'text')))
        throw new Detour(() => aside.run(rest));
    };
    const next = await askPrompt(prompt, {
      terminal,
      rules: this.rules,
      options: this.duel.setup.options,
      footer: `or: ${asides.map(({ word }) => word).join(' · ')}`,
      submit: (answer) => this.after({ type: 'answer', by: prompt.actor, answer }),
    }).catch((error: unknown) => {
      if (error instanceof Detour) return error;
      throw error;
    });
    terminal.intercept = null;
    if (!(next instanceof Detour)) return this.commit(next);
    try {
      await next.run();
    } catch (error) {
      if (error instanceof Refusal && error.code === 'bad-file') throw error;
      terminal.complain(error);
    }
  }

  private asides(prompt: Prompt): Aside[] {
    const terminal = this.sitting.terminal();
    const view = this.view();
    const asides: Aside[] = [
      ...(canUndo(this.duel)
        ? [
            {
              word: 'undo',
              help: 'take back the last entry; the record shows that you did',
              run: () => this.undo(),
            },
          ]
        : []),
      ...this.standingAsides(view, prompt),
      {
        word: 'say',
        help: 'add a line of your own to your next move',
        run: async (rest) => {
          this.prose = rest ? checkText(rest) : await terminal.ask('What do you say or do?', checkText);
          terminal.hint('That will be told with your next move.');
        },
      },
      { word: 'sheet', help: 'see the duelists as they stand now', run: () => this.showSheets(view) },
      {
        word: 'gm',
        help: "the game master's last word: change dice, a TN, wounds or points, reveal a fact, or end the duel",
        run: async () => {
          const ruling = await askRuling(terminal, this.rules, view, prompt);
          if (ruling) this.commit(this.after({ type: 'ruling', ruling }));
        },
      },
      {
        word: 'quit',
        help: 'leave; the duel is saved, and can be resumed',
        run: () => {
          this.leaving = true;
        },
      },
      {
        word: 'help',
        help: 'this list',
        run: () =>
          terminal.out.print(['', ...asides.map(({ word, help }) => `  ${word.padEnd(9)}${help}`)], 11),
      },
    ];
    return asides;
  }

  /** What can be done out of turn, such as conceding, by any duelist whom this viewer plays. */
  private standingAsides(view: View, prompt: Prompt): Aside[] {
    const seats = SEATS.filter(
      (seat) => view.duelists[seat].player === 'person' && [seat, 'gm'].includes(view.viewer),
    );
    const offers = seats.flatMap((seat) => view.duelists[seat].actions.map((option) => ({ seat, option })));
    return [...new Set(offers.map(({ option }) => option.id))].map((id) => ({
      word: id,
      help: 'can be done at any moment now, in or out of turn',
      run: async () => {
        const items = offers
          .filter(({ option }) => option.id === id)
          .map(({ seat, option }) => ({
            value: seat,
            label: `${option.label}, as ${view.duelists[seat].name}`,
            detail: option.leadsTo,
          }));
        const usual = Math.max(
          0,
          items.findIndex(({ value }) => value === prompt.actor),
        );
        const by = await this.sitting
          .terminal()
          .choose<Seat | null>('Are you sure?', [...items, { value: null, label: 'No, go back' }], usual);
        if (by) this.commit(this.after({ type: 'action', by, action: id }));
      },
    }));
  }

  /** A slip in typing the very last dice can be undone too. */
  private async end(): Promise<void> {
    const { realDice } = this.duel.setup;
    const line =
      realDice.a || realDice.b
        ? await this.sitting.terminal().ask('Press Enter to finish, or type undo.', (typed) => typed)
        : '';
    if (line.toLowerCase() === 'undo') this.undo();
    else this.leaving = true;
  }

  private undo(): void {
    this.commit(apply(this.duel, { type: 'undo' }));
  }

  private after(input: Input): Duel {
    return apply(this.duel, { ...input, ...(this.prose !== undefined && { prose: this.prose }) });
  }

  private commit(next: Duel): void {
    const { file, out } = this.sitting;
    const path = file?.path;
    file?.save(next);
    if (file && file.path !== path)
      out?.print(
        `Something else has changed ${plain(path ?? '')}, so this duel goes on in ${plain(file.path)}.`,
      );
    this.duel = next;
    this.prose = undefined;
  }

  private view(): View {
    return viewOf(this.duel, this.screen.viewer);
  }

  /** Shows how each sheet was read, the first time that someone who may see it is looking. */
  private introduce(): void {
    const { readings, out } = this.sitting;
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

  private showSheets(view: View): void {
    const { out } = this.sitting.terminal();
    const { game } = this.rules;
    const learned = SEATS.flatMap((seat) => Object.values(view.duelists[seat].inside?.learned ?? {}));
    for (const { inside, fullName, wounds } of SEATS.map((seat) => view.duelists[seat])) {
      out.print();
      if (inside) printReading(out, { sheet: inside.sheet, game, assumed: [], notes: [] }, this.rules.id);
      else {
        const hurts = game.stats
          .filter(({ key }) => key in wounds)
          .map(({ key, label }) => `${label} ${wounds[key]}`);
        out.print([
          out.style('bold', fullName),
          `  ${[...learned, ...hurts].join(', ')}. The rest is secret.`,
        ]);
      }
    }
  }
}
