#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { Refusal } from '../common/refusal.ts';
import { plain } from '../common/words.ts';
import { tuneV8 } from '../server/solvers/tune-v8.ts';
import { backupCommand } from './commands/backup.ts';
import { chanceCommand } from './commands/chance.ts';
import { duelCommand, resumeCommand } from './commands/duel.ts';
import { oddsCommand } from './commands/odds.ts';
import { replayCommand } from './commands/replay.ts';
import { restoreCommand } from './commands/restore.ts';
import { reviewCommand } from './commands/review.ts';
import { rollCommand } from './commands/roll.ts';
import { serveCommand } from './commands/serve.ts';
import { sheetCommand } from './commands/sheet.ts';
import { trainCommand } from './commands/train.ts';
import { tuneCommand } from './commands/tune.ts';
import { refuseLostFlags, STARTED_BY_NPM } from './invocation.ts';
import { INTERRUPTED } from './progress.ts';
import { Interrupted } from './terminal.ts';

const USER_MISTAKE = 2;

tuneV8();

const program = new Command('iaijutsu')
  .description(manifest.description)
  .version(manifest.version)
  .showHelpAfterError('Add --help to see what can be given.')
  .configureOutput({ outputError: (text, write) => write(text.split('\n').map(plain).join('\n')) })
  .exitOverride();

for (const command of [
  serveCommand,
  backupCommand,
  restoreCommand,
  duelCommand,
  resumeCommand,
  replayCommand,
  reviewCommand,
  oddsCommand,
  tuneCommand,
  trainCommand,
  sheetCommand,
  rollCommand,
  chanceCommand,
]) {
  program.addCommand(command().copyInheritedSettings(program));
}

// A reader such as `head` may close the pipe early, which is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
  process.exit();
});

try {
  const args = process.argv.slice(2);
  if (STARTED_BY_NPM) {
    process.chdir(process.env.INIT_CWD ?? '.');
    if (!args[0] || /^--(?!help|version)/.test(args[0])) args.unshift('serve');
    refuseLostFlags(program.commands.find((command) => command.name() === args[0]));
  }
  await program.parseAsync(args.length ? args : ['--help'], { from: 'user' });
} catch (error) {
  if (error instanceof CommanderError) process.exitCode = error.exitCode && USER_MISTAKE;
  else if (error instanceof Interrupted) process.exitCode = INTERRUPTED;
  else if (error instanceof Refusal) {
    console.error(plain(error.message) + (error.code === 'which-rules' ? ' Say which with --rules.' : ''));
    process.exitCode = USER_MISTAKE;
  } else throw error;
}
