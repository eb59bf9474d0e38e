import { type Command, InvalidArgumentError, Option } from 'commander';
import { Refusal } from '../common/refusal.ts';
import { listed, quoted } from '../common/words.ts';
import { type Random, secureRandom, seededRandom } from '../dice/random.ts';
import { type Pair, pair, SEATS, type Seat } from '../game/seat.ts';
import { STARTS, type Start, TERMS, type Terms, UNDECIDED, type Undecided } from '../game/setup.ts';
import type { Sheet } from '../game/sheet.ts';
import { rulesFor, type SetupRequest, withConditionsHeld } from '../referee/setup.ts';
import { RULE_SETS } from '../rules/index.ts';

export type Seats = Seat | 'both' | 'none';

export interface SetupFlags {
  readonly rules?: string;
  readonly terms?: Terms;
  readonly with?: string[];
  readonly undecided?: Undecided;
  readonly from?: Start;
  readonly armored?: Seats;
  readonly holds?: string[];
}

export function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${min} to ${max}.`);
  };
}

export function seatsOption(name: string, description: string): Option {
  return new Option(`--${name} <who>`, description).choices([...SEATS, 'both', 'none']);
}

export function seatsIn(flag: Seats | undefined): Pair<boolean> {
  return pair((seat) => flag === seat || flag === 'both');
}

export function rulesOption(): Option {
  return new Option(
    '--rules <rules>',
    listed(
      RULE_SETS.map(({ id }) => id),
      'or',
    ),
  );
}

export function seedOption(): Option {
  return new Option('--seed <n>', 'roll the same dice every time').argParser(wholeNumber(0, 2 ** 32 - 1));
}

export function jsonOption(): Option {
  return new Option('--json', 'print one JSON value, for programs');
}

export function whyOption(): Option {
  return new Option(
    '--why',
    'also show what is taken for granted, how the sheets were read, and rows worth nothing',
  );
}

/** How much an answer says. */
export interface OutputFlags {
  readonly why?: boolean;
  readonly json?: boolean;
}

export function randomFrom(seed: number | undefined): Random {
  return seed === undefined ? secureRandom : seededRandom(seed);
}

/** Gathers a repeated flag, whose values may also be joined by commas. */
export function gather(value: string, earlier: string[] = []): string[] {
  return [...earlier, ...value.split(',').map((each) => each.trim())];
}

export function withSetupFlags(command: Command): Command {
  const options = RULE_SETS.filter((rules) => rules.options.length).map(
    (rules) => `${rules.id}: ${rules.options.map(({ id }) => id).join(', ')}`,
  );
  return command
    .addOption(rulesOption())
    .addOption(new Option('--terms <terms>', 'what wins; first-blood unless given').choices(TERMS))
    .option('--with <option>', `an optional rule, repeatable (${options.join('; ')})`, gather)
    .addOption(
      new Option('--undecided <then>', 'what follows strikes that decide nothing').choices(UNDECIDED),
    )
    .addOption(
      new Option('--from <start>', 'fight skips the iaijutsu exchange, for a kenjutsu duel').choices(STARTS),
    )
    .addOption(seatsOption('armored', 'who keeps armour on; nobody unless given'))
    .option(
      '--holds <seat:effect>',
      'a condition that the table judges to hold, such as a:Phobia; repeatable',
      gather,
    );
}

export function setupFrom(flags: SetupFlags): Omit<SetupRequest, 'sheets'> {
  return {
    rules: flags.rules,
    terms: flags.terms,
    options: flags.with,
    undecided: flags.undecided,
    from: flags.from,
    armored: seatsIn(flags.armored),
  };
}

/** Sorts the values of a flag such as `--known a:school` by seat. */
export function bySeat(flag: string, example: string, entries: readonly string[] = []): Pair<string[]> {
  const stray = entries.find((entry) => !/^[ab]:./.test(entry));
  if (stray !== undefined)
    throw new Refusal('bad-setup', `${flag} takes a seat and ${example}, not ${quoted(stray)}.`);
  return pair((seat) => entries.filter((entry) => entry.startsWith(seat)).map((entry) => entry.slice(2)));
}

/** Two sheets, with the conditions that `--holds` names. */
export function sheetsFrom({ holds, rules }: SetupFlags, sheets: Pair<Sheet>): Pair<Sheet> {
  const asked = bySeat('--holds', 'an effect, such as a:Phobia', holds);
  return holds
    ? pair((seat) => withConditionsHeld(rulesFor([sheets.a, sheets.b], rules), sheets[seat], asked[seat]))
    : sheets;
}

/** Where there are many duelists, a seat names none of them. */
export function refuseHolds({ holds }: SetupFlags): void {
  if (holds)
    throw new Refusal(
      'bad-setup',
      '--holds is for one duel. Here, list the effect under "holds" on its sheet.',
    );
}
