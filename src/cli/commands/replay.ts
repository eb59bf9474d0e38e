import { Command, Option } from 'commander';
import { Refusal } from '../../common/refusal.ts';
import { VIEWERS, type Viewer } from '../../game/seat.ts';
import { type History, newsIn, storyOf } from '../../referee/log.ts';
import { restore } from '../../referee/records/restore.ts';
import { viewOf } from '../../referee/view.ts';
import { FORMATS, type Format, MARKUPS } from '../../text/markup.ts';
import { LONGEST_POST, posts, transcript } from '../../text/transcript.ts';
import { namingFileInErrors } from '../files.ts';
import { jsonOption, wholeNumber } from '../flags.ts';
import { commandLine } from '../invocation.ts';
import { printJson, stderr, stdout } from '../output.ts';
import { SaveFile } from '../save-file.ts';

interface ReplayFlags {
  readonly as: Viewer;
  readonly format: Format | 'discord';
  readonly since: number;
  readonly json?: boolean;
}

export function replayCommand(): Command {
  return new Command('replay')
    .description('tell a saved duel again, to read or to post')
    .argument('<file>', 'a saved duel')
    .addOption(new Option('--as <who>', 'whose view of it').choices(VIEWERS).default('audience'))
    .addOption(
      new Option(
        '--format <format>',
        'discord is markdown, cut into messages that it takes; bbcode suits forums',
      )
        .choices([...FORMATS, 'discord'])
        .default('text'),
    )
    .option(
      '--since <n>',
      'only what came after this point; each replay of an unfinished duel gives its number',
      wholeNumber(0, 1e9),
      0,
    )
    .addOption(jsonOption())
    .action(replay);
}

/** What `--json` says of a duel, finished or not. */
export function summary({ setup, result, outdated }: History): Record<string, unknown> {
  const { winner = null, awards = { a: 0, b: 0 }, dead = [], adjourned } = result ?? {};
  return {
    winner,
    awards,
    dead,
    adjourned,
    finished: result !== null,
    rules: setup.rules,
    ...(outdated && { outdated: true }),
  };
}

function replay(path: string, flags: ReplayFlags): void {
  const { record } = SaveFile.open(path);
  const live = record.result ? null : namingFileInErrors(path, () => restore(record));
  if (live?.warning) stderr.print([live.warning, `To do so: ${commandLine('resume', path)}`, '']);
  const history = live?.duel ?? record;
  const story = storyOf(history, flags.as);
  if (flags.since > story.length) {
    throw new Refusal(
      'bad-setup',
      `--since ${flags.since} is past the end: this view of the duel has reached ${story.length}.`,
    );
  }
  const told = newsIn(story, flags.since);
  const view = live ? viewOf(live.duel, flags.as) : undefined;
  if (flags.json)
    printJson({ ...summary(history), events: told, waiting: view?.waiting ?? [], since: story.length });
  else if (flags.format === 'text') stdout.print(transcript(told, stdout.markup, view));
  else
    printPosts(
      transcript(told, MARKUPS[flags.format === 'discord' ? 'markdown' : flags.format], view),
      flags.format,
    );
  if (view && !flags.json)
    stderr.print(stderr.style('dim', `\nNext time, add --since ${story.length} for only what is new.`));
}

function printPosts(text: string, format: ReplayFlags['format']): void {
  stdout.table([
    format === 'discord' ? posts(text).join('\n\n---------- next message ----------\n\n') : text,
  ]);
  if (format === 'markdown' && text.length > LONGEST_POST) {
    stderr.print(
      'That is too long for one message on Discord. Use --format discord to have it cut into several.',
    );
  }
}
