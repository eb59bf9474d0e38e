import { Command, Option } from 'commander';
import { type Decision, review } from '../../analysis/advice/review.ts';
import { capitalised, count, percent, plain } from '../../common/words.ts';
import { SEATS, type Seat } from '../../game/seat.ts';
import { margin, missedChoice } from '../../text/odds.ts';
import { namingFileInErrors } from '../files.ts';
import { jsonOption } from '../flags.ts';
import { printJson, stdout } from '../output.ts';
import { withProgress } from '../progress.ts';
import { SaveFile } from '../save-file.ts';

export function reviewCommand(): Command {
  return new Command('review')
    .description("grade a finished duel's decisions, on what each duelist knew")
    .argument('<file>', 'a saved duel')
    .addOption(
      new Option(
        '--as <who>',
        "only this duelist's decisions, which gives away nothing of the other's",
      ).choices(SEATS),
    )
    .addOption(jsonOption())
    .action(reviewFile);
}

function reviewFile(path: string, flags: { as?: Seat; json?: boolean }): void {
  const { record } = SaveFile.open(path);
  const reviewed = namingFileInErrors(path, () => withProgress('Reviewing', review(record, flags.as)));
  const { names, decisions, cost, note } = reviewed;
  const seats = flags.as ? [flags.as] : SEATS;
  if (flags.json) {
    printJson(reviewed);
    return;
  }
  for (const decision of decisions) stdout.print(decisionLines(decision, names[decision.seat]));
  if (note) stdout.print([stdout.style('yellow', note), '']);
  for (const seat of seats) {
    const made = decisions.filter((each) => each.seat === seat).length;
    stdout.print(
      stdout.style(
        'bold',
        plain(
          `${names[seat]} made ${count(made, 'decision')}, and gave away ${margin(cost[seat])} of score in all.`,
        ),
      ),
    );
  }
  stdout.print(
    'The score is the chance to win plus half the chance to draw, judged on what that duelist knew.',
    0,
  );
}

function decisionLines({ question, chosen, best, cost, grade }: Decision, name: string): string[] {
  const verdict = stdout.style(grade === 'best' || grade === 'fine' ? 'green' : 'yellow', capitalised(grade));
  const lines = [
    plain(question),
    `  ${plain(chosen.label)}: ${verdict}, with a score of ${percent(chosen.score, 1)}.`,
  ];
  if (grade === 'concession')
    lines.push(
      `  Going on would have scored ${percent(best.score, 1)}, and meant dying ${percent(best.dies)} of the time.`,
    );
  else if (grade !== 'best') lines.push(plain(`  It cost ${margin(cost)}. ${missedChoice(best, name)}`));
  return [...lines, ''];
}
