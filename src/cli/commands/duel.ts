import { Command, InvalidArgumentError, Option } from 'commander';
import { d10From } from '../../dice/random.ts';
import { pair, SEATS } from '../../game/seat.ts';
import { TEMPERS } from '../../game/setup.ts';
import { type DiceSource, withDiceRolled } from '../../host/auto-player.ts';
import { apply } from '../../referee/apply.ts';
import { type Duel, startDuel } from '../../referee/duel.ts';
import type { Input } from '../../referee/input.ts';
import type { History } from '../../referee/log.ts';
import { restore } from '../../referee/records/restore.ts';
import { rewind, WAYS_ON, type WayOn, waysOn } from '../../referee/records/rewind.ts';
import { type ArrangeFlags, arrange } from '../duel/arrange.ts';
import { parseSpeech } from '../duel/prompt-commands.ts';
import { TerminalDuel } from '../duel/terminal-duel.ts';
import { namingFileInErrors, readDuelist } from '../files.ts';
import { gather, jsonOption, randomFrom, seatsOption, seedOption, withSetupFlags } from '../flags.ts';
import { type Output, printJson, stderr, stdout } from '../output.ts';
import { SaveFile } from '../save-file.ts';
import { Terminal } from '../terminal.ts';
import { summary } from './replay.ts';

interface PlayFlags {
  readonly seed?: number;
  readonly json?: boolean;
}

export function duelCommand(): Command {
  const command = new Command('duel')
    .description('referee a duel; it asks for whatever is left out')
    .argument('[a]', 'the challenger: a file, FILE#NAME or a bundled duelist')
    .argument('[b]', 'the challenged');
  return withSetupFlags(command)
    .addOption(seatsOption('computer', 'who the computer plays'))
    .addOption(
      new Option('--strength <strength>', 'how well it plays')
        .choices(['ordinary', 'master'])
        .default('master'),
    )
    .addOption(
      new Option(
        '--temper <temper>',
        'how long it Focuses, and when it gives up or spares; steady unless given',
      ).choices(TEMPERS),
    )
    .addOption(new Option('--open', 'one game master runs both seats, with no secrets').conflicts('secret'))
    .option('--assess', 'at an open table, still play out what each learns of the other')
    .option('--open-dice', 'every roll is made in the open, though sheets and choices stay secret')
    .option('--secret', 'two players share the keyboard, and keep their secrets')
    .option(
      '--known <who:fact>',
      'a fact already known, repeatable: a:school means that A knows the school of B',
      gather,
    )
    .addOption(seatsOption('real-dice', 'who rolls real dice and types them in'))
    .option('--challenge', 'play out the formal challenge')
    .option('--no-challenge', 'take the challenge as arranged')
    .addOption(seedOption())
    .option('--save <file>', 'a new file to keep the duel in')
    .addOption(jsonOption())
    .action(duel);
}

export function resumeCommand(): Command {
  return new Command('resume')
    .description('go on with a saved duel')
    .argument('<file>', 'a saved duel')
    .option('--undo', 'first take back the last entry, even one that ended the duel')
    .option(
      '--say <who:line>',
      'first add a line to the story, even after the result: "a: Forgive me."',
      lineToSay,
    )
    .addOption(
      new Option(
        '--rewind <way>',
        'if a rule has changed under the duel: keep its choices and dice, or go back and play afresh',
      ).choices(WAYS_ON),
    )
    .addOption(seedOption())
    .addOption(jsonOption())
    .action(resume);
}

function lineToSay(text: string): Input {
  const input = parseSpeech(text);
  if (input) return input;
  throw new InvalidArgumentError('Begin it with who speaks: "a:", "b:" or "gm:".');
}

async function duel(
  a: string | undefined,
  b: string | undefined,
  flags: ArrangeFlags & PlayFlags & { save?: string },
): Promise<void> {
  const given = pair((seat) => ({ a, b })[seat]);
  const read = pair((seat) => (given[seat] === undefined ? undefined : readDuelist(given[seat])));
  if (flags.save !== undefined) SaveFile.checkFree(flags.save);
  await atTerminal(flags, async (terminal, out) => {
    const { request, readings } = await arrange(terminal, read, flags);
    const rolling = rollingFrom(flags);
    const started = withDiceRolled(startDuel(request), rolling);
    const byHand = SEATS.some((seat) => started.setup.players[seat] === 'person');
    if (byHand) terminal();
    const file = byHand || flags.save !== undefined ? SaveFile.create(started, flags.save) : null;
    return new TerminalDuel({
      duel: started,
      file,
      readings,
      terminal,
      out,
      rolling,
    }).play();
  });
}

async function resume(
  path: string,
  flags: PlayFlags & { undo?: boolean; say?: Input; rewind?: WayOn },
): Promise<void> {
  const { file, record } = SaveFile.open(path);
  const tellFinished = (history: History): void =>
    flags.json ? printJson(summary(history)) : TerminalDuel.tellFinished(stdout, history, path);
  const first: Input[] = [
    ...(flags.undo ? [{ type: 'undo' } as const] : []),
    ...(flags.say ? [flags.say] : []),
  ];
  const { duel: restored } = namingFileInErrors(path, () => restore(record));
  if (record.result && !first.length) return tellFinished(restored);
  const rolling = rollingFrom(flags);
  const duel = first.reduce(
    apply,
    flags.rewind && waysOn(restored).length ? rewind(restored, flags.rewind) : restored,
  );
  if (duel.result) {
    file.save(duel);
    return tellFinished(duel);
  }
  await atTerminal(flags, async (terminal, out) => {
    if (!duel.outdated && SEATS.some((seat) => duel.setup.players[seat] === 'person')) terminal();
    const table = new TerminalDuel({ duel, file, readings: null, terminal, out, rolling });
    if (duel !== restored) table.enter(duel);
    return table.play();
  });
}

function rollingFrom({ seed }: PlayFlags): DiceSource {
  return { d10: d10From(randomFrom(seed)), oneScreen: true };
}

/** Lends a terminal that is opened only if there is something to ask, and reports how the duel stands afterwards. */
async function atTerminal(
  flags: PlayFlags,
  play: (terminal: () => Terminal, out: Output | null) => Promise<Duel>,
): Promise<void> {
  const out = flags.json ? stderr : stdout;
  const opened: Terminal[] = [];
  const terminal = (): Terminal => {
    opened[0] ??= new Terminal(out);
    return opened[0];
  };
  try {
    const played = await play(terminal, flags.json && !process.stdin.isTTY ? null : out);
    if (flags.json) printJson(summary(played));
  } finally {
    opened[0]?.close();
  }
}
