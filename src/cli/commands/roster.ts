import { playing, titles } from '../../analysis/court/bouts.ts';
import { type Court, courtJob } from '../../analysis/court/court.ts';
import { type Tournament, tournamentJob } from '../../analysis/court/tournament.ts';
import { sum } from '../../common/lists.ts';
import { Refusal } from '../../common/refusal.ts';
import { percent, plain } from '../../common/words.ts';
import { boutInWords, nameIn } from '../../text/bouts.ts';
import { csv, entrants, pairings } from '../../text/court.ts';
import { conditions, exactnessOf, margin } from '../../text/odds.ts';
import { columns } from '../columns.ts';
import { printNotes, readDuelists } from '../files.ts';
import { randomFrom, type SetupFlags, setupFrom } from '../flags.ts';
import { printJson, stderr, stdout } from '../output.ts';
import { onEveryCore, withProgress } from '../progress.ts';

export interface RosterFlags extends SetupFlags {
  readonly bracket?: boolean;
  readonly format?: 'text' | 'csv';
  readonly simulate?: number;
  readonly seed?: number;
  readonly json?: boolean;
  readonly why?: boolean;
}

export async function rosterOdds(path: string, flags: RosterFlags): Promise<void> {
  if (flags.simulate && !flags.bracket)
    throw new Refusal('bad-setup', '--simulate is for two duelists, or for a roster with --bracket.');
  const readings = readDuelists(path);
  const sheets = readings.map(({ sheet }) => sheet);
  if (flags.bracket)
    bracket(await onEveryCore('Solving', tournamentJob(sheets, setupFrom(flags)), favourite), flags);
  else table(await onEveryCore('Solving', courtJob(sheets, setupFrom(flags))), flags);
  printNotes(readings, { ...flags, why: flags.why || flags.format === 'csv' });
}

function favourite(field: Tournament): string {
  const titles = field.reach.map((reach) => reach.at(-1) ?? 0);
  return `The favourite so far is ${nameIn(field, titles.indexOf(Math.max(...titles)))}`;
}

function table(field: Court, flags: RosterFlags): void {
  if (flags.json) printJson({ pairings: pairings(field), ...basis(field) });
  else if (flags.format === 'csv') stdout.table([csv(pairings(field))]);
  else {
    const mean = (row: Court['chances'][number], key: 'score' | 'draw' | 'dies'): string =>
      row.some(Boolean)
        ? percent(sum(row.map((each) => each?.[key] ?? 0)) / row.filter(Boolean).length)
        : '?';
    const rows = field.chances.map((row, index) => [
      `${index + 1}`,
      nameIn(field, index),
      ...row.map((each, at) => (each ? percent(each.win).replace('%', '') : at === index ? '-' : '?')),
      ...(['draw', 'dies', 'score'] as const).map((key) => mean(row, key)),
    ]);
    stdout.print([`How often each row beats each column, in percent (${title(field)}).`, ''], 0);
    stdout.table(
      columns([['', '', ...rows.map(([number = '']) => number), 'Draws', 'Dies', 'Score'], ...rows], 'rlr'),
    );
    if (flags.why)
      stdout.print(
        [
          '',
          "Read down a duelist's column for their losses; the rest are draws. The last three figures are averages over the court, and a score is the chance to win plus half the chance to draw.",
        ],
        0,
      );
    printBasis(field, flags);
  }
}

function bracket(field: Tournament, flags: RosterFlags): void {
  const random = randomFrom(flags.seed);
  // After a stop, nothing more is started.
  const played = flags.seed === undefined || process.exitCode ? undefined : playing(field)(random);
  const simulated =
    flags.simulate && !process.exitCode
      ? withProgress('Playing', titles(field, flags.simulate, random))
      : undefined;
  if (field.unfinished) stderr.print([field.unfinished, ''], 0);
  const finals = field.finals.map(({ between, chance }) => ({
    between: between.map((entrant) => nameIn(field, entrant)),
    chance,
  }));
  if (flags.json) {
    const named = played?.map((round) =>
      round.map((bout) => ({
        ...bout,
        winner: nameIn(field, bout.winner),
        loser: bout.loser === null ? null : nameIn(field, bout.loser),
      })),
    );
    const all = field.reach.map((reach, index) => ({
      name: nameIn(field, index),
      reach,
      title: reach.at(-1),
      simulated: simulated?.[index],
    }));
    printJson({ stages: field.stages, entrants: all, finals, played: named, ...basis(field) });
    return;
  }
  if (flags.format === 'csv') {
    stdout.table([csv(entrants(field))]);
    return;
  }
  const rows = field.reach.map((reach, index) => {
    const rival = field.draw[field.draw.indexOf(index) ^ 1] ?? null;
    const chances = [...reach.slice(1), ...(simulated ? [simulated[index] ?? 0] : [])].map((chance) =>
      percent(chance, 1),
    );
    return [`${index + 1}`, nameIn(field, index), rival === null ? 'bye' : nameIn(field, rival), ...chances];
  });
  stdout.print([`Each entrant's chance to reach each round, and to win (${title(field)}).`, ''], 0);
  stdout.table(
    columns(
      [
        ['', '', 'Meets', ...field.stages.slice(1), ...(simulated ? [`In ${flags.simulate} played`] : [])],
        ...rows,
      ],
      'rllr',
    ),
  );
  stdout.print(['', 'The likeliest finals:']);
  stdout.table(
    columns(
      finals.map(({ between, chance }) => [percent(chance, 1), between.join(' against ')]),
      'rl',
    ),
  );
  if (played) stdout.print(['', 'One such tournament, played out:']);
  for (const [index, round] of (played ?? []).entries()) {
    stdout.print([
      stdout.markup.heading(field.stages[index] ?? ''),
      ...round.map((bout) => plain(boutInWords(field, bout))),
    ]);
  }
  const champion = played?.at(-1)?.[0]?.winner;
  if (champion !== undefined)
    stdout.print(stdout.style('bold', plain(`${nameIn(field, champion)} is the champion.`)));
  printBasis(field, flags);
  if (!played && flags.why)
    stdout.print(['', 'Add --seed and any number to have one such tournament played out.']);
}

function title({ setup }: Court): string {
  return plain(
    conditions({ ...setup, armored: { a: false, b: false } }) + (setup.armored.a ? ', in armour' : ''),
  );
}

function basis({
  setup: { rules, terms, options, undecided, from },
  exact,
  error,
  assumed,
  caveats,
}: Court): Record<string, unknown> {
  return { rules, terms, options, undecided, from, exact, error, assumed, caveats };
}

function printBasis({ exact, error, assumed, caveats }: Court, { why }: RosterFlags): void {
  const kind = exact
    ? `The figures are ${exactnessOf({ caveats })}.`
    : `The figures are ${error ? `estimates, good to about ±${margin(error)}` : 'estimates'}.`;
  const lines = [...(why ? [`${kind} ${assumed.join(' ')}`] : exact ? [] : [kind]), ...caveats];
  if (lines.length) stdout.print(['', ...lines.map(plain)], 0);
}
