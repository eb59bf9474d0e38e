import { Command, InvalidArgumentError, Option } from 'commander';
import { type Forecast, forecastWithSolver, sequels } from '../../analysis/odds/forecast.ts';
import { finerJob, partyJob } from '../../analysis/odds/forecasts.ts';
import { type Simulated, simulate, simulateSolved } from '../../analysis/odds/simulate.ts';
import { type WhatIf, whatIfJob } from '../../analysis/odds/what-if.ts';
import type { Work } from '../../analysis/progress.ts';
import { Refusal } from '../../common/refusal.ts';
import { percent, plain } from '../../common/words.ts';
import { SEATS, type Seat } from '../../game/seat.ts';
import type { SetupRequest } from '../../referee/setup.ts';
import type { Reading } from '../../sheets/index.ts';
import {
  betterChoice,
  effectsCounted,
  effectWorths,
  estimates,
  headline,
  ifTheyGoOn,
  isWorthShowing,
  margin,
  outcomes,
  smallPrint,
  withoutIdleRows,
} from '../../text/odds.ts';
import { bar, columns } from '../columns.ts';
import { printNotes, readDuelist, readParty } from '../files.ts';
import {
  jsonOption,
  randomFrom,
  refuseHolds,
  seedOption,
  setupFrom,
  sheetsFrom,
  wholeNumber,
  whyOption,
  withSetupFlags,
} from '../flags.ts';
import { printJson, stderr, stdout } from '../output.ts';
import { onEveryCore, withProgress } from '../progress.ts';
import { printParty } from './party.ts';
import { type RosterFlags, rosterOdds } from './roster.ts';

interface OddsFlags extends RosterFlags {
  readonly first?: Seat;
  readonly whatIf?: boolean;
  readonly within?: number;
}

const MOST_DUELS = 10_000_000;

export function oddsCommand(): Command {
  const command = new Command('odds')
    .description('solve a duel: who wins, who dies, and when to Strike')
    .argument(
      '<a>',
      'the duelist whose odds are given: a file, FILE#NAME or a bundled duelist; or a roster, for every pairing in it',
    )
    .argument('[b]', 'the opponent, or a roster of several to face in turn');
  return withSetupFlags(command)
    .addOption(
      new Option(
        '--first <who>',
        'start at the first turn of Focus or Strike, and give it to this duelist',
      ).choices(SEATS),
    )
    .option('--what-if', 'show what one more rank, each effect and each optional rule would change')
    .option(
      '--within <percent>',
      'work on until the score is good to so many percent either way, such as 0.2',
      errorOf,
    )
    .option(
      '--simulate <n>',
      'check the answer by playing this many duels through the referee',
      wholeNumber(1, MOST_DUELS),
    )
    .option('--bracket', 'make a roster a knock-out tournament; with --seed, also play one out')
    .addOption(new Option('--format <format>', 'for a roster').choices(['text', 'csv']).conflicts('json'))
    .addOption(seedOption())
    .addOption(whyOption())
    .addOption(jsonOption())
    .action((a: string, b: string | undefined, flags: OddsFlags) => {
      const stray =
        b === undefined
          ? (flags.first && '--first') || (flags.whatIf && '--what-if') || (flags.within && '--within')
          : (flags.bracket && '--bracket') || (flags.format === 'csv' && '--format csv');
      if (stray)
        throw new Refusal(
          'bad-setup',
          `${stray} is for ${b === undefined ? 'two duelists, not a roster' : 'a roster, not two duelists'}.`,
        );
      if (b === undefined) refuseHolds(flags);
      return b === undefined ? rosterOdds(a, flags) : odds(a, b, flags);
    });
}

function errorOf(text: string): number {
  const value = /^(\d*\.)?\d+%?$/.test(text) ? Number.parseFloat(text) : Number.NaN;
  if (value >= 0.1 && value <= 10) return value / 100;
  throw new InvalidArgumentError('Give a percentage from 0.1 to 10, such as 0.2.');
}

async function odds(a: string, b: string, flags: OddsFlags): Promise<void> {
  const own = readDuelist(a);
  const party = readParty([b], own);
  if (party.length > 1) return partyOdds(own, party, flags);
  const readings = { a: own, b: party[0] ?? own };
  const request = {
    ...setupFrom(flags),
    sheets: sheetsFrom(flags, { a: readings.a.sheet, b: readings.b.sheet }),
  };
  const [solved, playing] = await forecastAndPlay(request, flags);
  if (!flags.json) printForecast(solved, flags);
  printNotes([readings.a, readings.b], flags);
  if (flags.within && solved.error > flags.within && !process.exitCode)
    stderr.print(
      `The work allowed ran out at ±${margin(solved.error)}, short of the ${margin(flags.within)} asked for.`,
    );
  const changes =
    flags.whatIf && !process.exitCode
      ? await onEveryCore('Comparing', whatIfJob(request, flags.first))
      : undefined;
  if (changes && !flags.json) printWhatIf(solved, flags.why ? changes : withoutIdleRows(changes));
  const simulated = playing && !process.exitCode ? withProgress('Playing', playing) : undefined;
  if (simulated && !flags.json) printSimulated(solved, simulated);
  if (flags.json) printJson({ ...forScripts(solved), whatIf: changes, simulated });
}

/** A smaller error than this can take minutes. */
const USUAL_ERROR = 0.005;

async function forecastAndPlay(
  request: SetupRequest,
  { first, within, simulate: duels, seed }: OddsFlags,
): Promise<[Forecast, Work<Simulated>?]> {
  if (within && within < USUAL_ERROR) {
    const soFar = ([usual]: Forecast[]): string =>
      `So far ${percent(usual?.score ?? 0, 1)} ± ${margin(usual?.error ?? 0)}`;
    const all = await onEveryCore('Refining', finerJob(request, first, within), soFar);
    const finest = all.reduce((best, next) => (next.error < best.error ? next : best));
    return duels ? [finest, simulate(finest, duels, randomFrom(seed), first)] : [finest];
  }
  const solved = forecastWithSolver(request, first, within);
  return duels ? [solved.forecast, simulateSolved(solved, duels, randomFrom(seed))] : [solved.forecast];
}

async function partyOdds(own: Reading, party: readonly Reading[], flags: OddsFlags): Promise<void> {
  const stray =
    (flags.first && '--first') ||
    (flags.whatIf && '--what-if') ||
    (flags.simulate && '--simulate') ||
    (flags.within && '--within');
  if (stray)
    throw new Refusal('bad-setup', `${stray} is for two duelists. Name one of the party, as FILE#NAME.`);
  refuseHolds(flags);
  const all = await onEveryCore(
    'Solving',
    partyJob(
      own.sheet,
      party.map(({ sheet }) => sheet),
      setupFrom(flags),
    ),
  );
  if (flags.json) printJson(all.map(forScripts));
  else printParty(all, flags.why);
  printNotes([own, ...party], flags);
}

function forScripts({
  setup,
  dies: _dies,
  kills: _kills,
  isFinal: _isFinal,
  setAside: _setAside,
  ...figures
}: Forecast): object {
  const { rules, terms, options, undecided, from } = setup;
  return { ...figures, rules, terms, options, undecided, from };
}

function printForecast(solved: Forecast, { first, why }: OddsFlags): void {
  const { names, ladder, dying } = solved;
  const rows = [
    [`${names.a} wins`, solved.win],
    ['Draw', solved.draw],
    [`${names.b} wins`, solved.loss],
  ] as const;
  stdout.table([
    plain(headline(solved)),
    '',
    ...columns(
      rows.map(([label, chance]) => [label, percent(chance, 1), bar(chance)]),
      'lrl',
    ),
  ]);
  if (why || isWorthShowing(dying.a + dying.b))
    stdout.print([
      '',
      plain(
        `Chance of dying: ${SEATS.map((seat) => `${names[seat]} ${percent(dying[seat], 1)}`).join(', ')}.`,
      ),
    ]);
  const goingOn = sequels(solved, first);
  if (goingOn) stdout.print(['', ...ifTheyGoOn(solved, goingOn).map(plain)]);
  if (solved.outline.length) stdout.print(['', ...solved.outline.map(plain)]);
  if (ladder[0]) {
    const call = ladder.find(({ best }) => best === 'strike');
    const turns = ladder.map((turn) => [
      turn === call ? '>' : '',
      `${turn.tn}`,
      names[turn.seat],
      percent(turn.hits.a),
      percent(turn.hits.b),
      betterChoice(turn),
    ]);
    stdout.print([
      '',
      plain(
        `The ladder, ${first ? 'with' : 'if'} ${names[ladder[0].seat]} ${first ? 'to go' : 'goes'} first. Best play calls Strike at the ">".`,
      ),
    ]);
    stdout.table(
      columns(
        [['', 'TN', 'To act', `${names.a} hits`, `${names.b} hits`, 'Better choice'], ...turns],
        'lrlrrl',
      ),
    );
    stdout.print(stdout.style('dim', '  "Hits" is on the dice alone, if Strike is called there.'), 2);
  }
  const counted = [...effectsCounted(solved), ...(why ? [] : solved.setAside)];
  if (counted.length) stdout.print(['', ...counted.map(plain)]);
  if (why) stdout.print(['', plain(smallPrint(solved.exact, solved))], 0);
}

function printWhatIf({ names }: Forecast, { ranks, options, effects, exact, error }: WhatIf): void {
  const gains = ranks.map(({ label, gain }) => [
    label,
    ...SEATS.map((seat) => (gain[seat] === null ? 'at most' : margin(gain[seat], true))),
  ]);
  stdout.print(['', `What one more rank adds to their own score${exact ? '' : ` (${estimates(error)})`}:`]);
  stdout.table(gains.length ? columns([['', names.a, names.b], ...gains], 'lr') : ['  Nothing.']);
  if (effects.length) {
    stdout.print(['', "What each effect adds to its owner's score:"]);
    stdout.table(columns(effectWorths(names, effects), 'llr'));
  }
  if (!options.length) return;
  const rows = options.map((each) => [
    `${each.added ? 'with' : 'without'} ${each.id}`,
    ...[each.win, each.draw, each.loss, each.score, each.dies].map((chance) => percent(chance, 1)),
  ]);
  stdout.print(['', plain(`What each optional rule does for ${names.a}:`)]);
  stdout.table(columns([['', 'Win', 'Draw', 'Loss', 'Score', 'Dies'], ...rows], 'lr'));
}

function printSimulated({ names, error, score: odds }: Forecast, simulated: Simulated): void {
  const { duels, score, byChance, agrees } = simulated;
  const gap = `That is ${margin(score - odds)} from the odds`;
  const verdict =
    Math.abs(score - odds) <= byChance
      ? `${gap}, within the ${margin(byChance)} that chance allows.`
      : `${gap}, outside the ${margin(byChance)} that chance allows${error ? `, ${agrees ? 'but within' : 'and outside'} that and the odds' own error of ${margin(error)} together` : ''}.`;
  stdout.print(
    [
      '',
      plain(
        `In ${duels.toLocaleString('en')} duels through the referee, ${names.a} ${outcomes(simulated)}; score ${percent(score, 1)}. ${verdict}`,
      ),
    ],
    0,
  );
}
