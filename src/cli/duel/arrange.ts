import { WAYS } from '../../analysis/computer/tempers.ts';
import { capitalised } from '../../common/words.ts';
import type { RuleSet } from '../../game/rule-set.ts';
import { type Pair, pair, SEATS, type Seat } from '../../game/seat.ts';
import { type Player, type Setup, TEMPERS, TERMS, TERMS_IN_WORDS, type Temper } from '../../game/setup.ts';
import { shortNames } from '../../referee/ceremony/meeting.ts';
import { conditionalOn, ruleSetsFor, rulesFor, type SetupRequest, setUp } from '../../referee/setup.ts';
import { RULE_SETS, rulesNamed } from '../../rules/index.ts';
import type { Reading } from '../../sheets/index.ts';
import { bySeat, type Seats, type SetupFlags, seatsIn, setupFrom, sheetsFrom } from '../flags.ts';
import { itemsNamed, type Terminal } from '../terminal.ts';
import { askDuelist } from './sheets.ts';

interface Seating {
  readonly computer?: Seats;
  readonly open?: boolean;
  readonly assess?: boolean;
  readonly openDice?: boolean;
  readonly secret?: boolean;
}

export interface ArrangeFlags extends SetupFlags, Seating {
  readonly strength?: Player;
  readonly temper?: Temper;
  readonly known?: string[];
  readonly realDice?: Seats;
  readonly challenge?: boolean;
  readonly seed?: number;
}

export interface TerminalSetup {
  readonly request: SetupRequest;
  readonly readings: Pair<Reading>;
}

/** Turns the command line into a set-up, and asks for what it leaves open. */
export async function arrange(
  terminal: () => Terminal,
  read: Pair<Reading | undefined>,
  given: ArrangeFlags,
): Promise<TerminalSetup> {
  const { readings, flags } =
    read.a && read.b
      ? { readings: { a: read.a, b: read.b }, flags: given }
      : await guide(terminal(), read.a, given);
  const sheets = sheetsFrom(
    flags,
    pair((seat) => readings[seat].sheet),
  );
  // Checked now, so that a mistake in the flags is not found only after the questions.
  const agreed = setUp({
    ...setupFrom(flags),
    sheets,
    known: bySeat('--known', 'a fact, such as a:school', flags.known),
  });
  const names = shortNames(sheets);

  const seating =
    flags.computer || flags.open || flags.assess || flags.secret
      ? flags
      : await askSeating(terminal(), names);
  const computer = seatsIn(seating.computer);
  const people = SEATS.filter((seat) => !computer[seat]);
  const open = Boolean(seating.open || seating.assess || (people.length === 2 && !seating.secret));
  const gm = people.length === 2 || (open && people.length > 0);
  const temper =
    flags.temper ?? (seating !== flags && people.length === 1 ? await askTemper(terminal()) : undefined);
  const asksDice = people.length > 0 && flags.seed === undefined;
  const realDice = seatsIn(
    flags.realDice ?? (asksDice ? await askDice(terminal(), names, people.length) : 'none'),
  );
  const holds =
    flags.holds ?? (asksDice ? await askHolds(terminal(), agreed, open ? SEATS : people) : undefined);
  const challenge = people.length > 0 && (flags.challenge ?? (gm && (await askChallenge(terminal()))));

  const request = {
    ...agreed,
    sheets: flags.holds ? sheets : sheetsFrom({ ...flags, holds }, sheets),
    known: open && !seating.assess && !flags.known ? undefined : agreed.known,
    open,
    openDice: flags.openDice,
    gm,
    challenge,
    players: pair((seat): Player => (computer[seat] ? (flags.strength ?? 'master') : 'person')),
    tempers: temper && pair((seat): Temper => (computer[seat] ? temper : 'steady')),
    realDice: pair((seat) => realDice[seat] && !computer[seat]),
  };
  return { request, readings: pair((seat) => ({ ...readings[seat], sheet: request.sheets[seat] })) };
}

/** The questions for someone who has not named both duelists, and so has probably read no manual. */
async function guide(
  terminal: Terminal,
  first: Reading | undefined,
  flags: ArrangeFlags,
): Promise<{ readings: Pair<Reading>; flags: ArrangeFlags }> {
  terminal.out.print(terminal.out.markup.heading('An iaijutsu duel'));
  terminal.hint('Answer with a number, or press Enter for the one in brackets. Ctrl-C leaves.');
  const rules = await askRules(terminal, first, flags.rules);
  const options = flags.with ?? (await askOptions(terminal, rules));
  const a = first ?? (await askDuelist(terminal, 'Who is the challenger?', rules, options, 1));
  const b = await askDuelist(terminal, `Whom does ${a.sheet.name} challenge?`, rules, options, 2);
  const terms = TERMS.map((value) => ({
    value,
    label: capitalised(TERMS_IN_WORDS[value]),
    detail: rules.victory[value],
  }));
  const readings = { a, b };
  return {
    readings,
    flags: {
      ...flags,
      rules: rules.id,
      with: options,
      terms: flags.terms ?? (await terminal.choose('What are the terms?', terms, 1)),
      armored: flags.armored ?? (await askArmor(terminal, rules, readings)),
    },
  };
}

async function askRules(
  terminal: Terminal,
  first: Reading | undefined,
  asked: string | undefined,
): Promise<RuleSet> {
  if (asked ?? first?.sheet.rules) return rulesFor(first ? [first.sheet] : [], asked);
  const sets = first ? ruleSetsFor(first.sheet) : RULE_SETS;
  return terminal.choose(
    'Which rules does your table play?',
    sets.map((value) => ({ value, label: value.name, detail: value.summary })),
  );
}

async function askOptions(terminal: Terminal, rules: RuleSet): Promise<string[]> {
  if (!rules.options.length) return [];
  const items = rules.options.map(({ id, label, summary }) => ({ value: id, label, detail: summary }));
  terminal.question('Any optional rules? Type their numbers, such as 2 3.');
  terminal.list(items);
  return terminal.until((line) => (/^no(ne)?$/i.test(line) ? [] : itemsNamed(items, line)), 'none');
}

async function askArmor(terminal: Terminal, rules: RuleSet, readings: Pair<Reading>): Promise<Seats> {
  const owners = SEATS.filter((seat) => rules.game.armor(readings[seat].sheet));
  if (!owners.length) return 'none';
  return terminal.choose<Seats>(`Does anyone keep armour on? Under these rules ${rules.armor}.`, [
    { value: 'none', label: 'No', detail: 'most duelists take it off' },
    ...owners.map((seat) => ({ value: seat, label: `${readings[seat].sheet.name} does` })),
    ...(owners[1] ? [{ value: 'both' as const, label: 'Both do' }] : []),
  ]);
}

async function askHolds(
  terminal: Terminal,
  { rules, sheets }: Setup,
  seats: readonly Seat[],
): Promise<string[]> {
  const holds: string[] = [];
  const answers = [
    { value: false, label: 'No' },
    { value: true, label: 'Yes' },
  ];
  for (const seat of seats) {
    const sheet = sheets[seat];
    for (const { name, onlyIf } of conditionalOn(rulesNamed(rules), sheet))
      if (await terminal.choose(`${sheet.name}'s ${name} counts only if ${onlyIf}. Does it count?`, answers))
        holds.push(`${seat}:${name}`);
  }
  return holds;
}

function askSeating(terminal: Terminal, names: Pair<string>): Promise<Seating> {
  return terminal.choose<Seating>('Who is at the keyboard?', [
    { value: { open: true }, label: 'A game master', detail: 'you run both duelists, and nothing is secret' },
    {
      value: { assess: true },
      label: 'A game master with players',
      detail: 'the same, but they roll to learn about each other',
    },
    { value: { computer: 'b' }, label: `One player, as ${names.a}`, detail: `the computer plays ${names.b}` },
    { value: { computer: 'a' }, label: `One player, as ${names.b}`, detail: `the computer plays ${names.a}` },
    {
      value: { secret: true },
      label: 'Two players',
      detail: 'you take turns, and the screen clears between you',
    },
    { value: { computer: 'both' }, label: 'Nobody', detail: 'watch the computer play both' },
  ]);
}

function askTemper(terminal: Terminal): Promise<Temper> {
  return terminal.choose(
    "What is the computer's temper?",
    TEMPERS.map((value) => ({ value, label: capitalised(value), detail: WAYS[value].about })),
  );
}

function askDice(terminal: Terminal, names: Pair<string>, people: number): Promise<Seats> {
  const mixed = SEATS.map((seat) => ({ value: seat, label: `Real dice for ${names[seat]} only` }));
  return terminal.choose<Seats>('Who rolls the dice?', [
    { value: 'none', label: 'The program' },
    { value: 'both', label: 'Real dice', detail: 'you roll, and type what they show' },
    ...(people === 2 ? mixed : []),
  ]);
}

function askChallenge(terminal: Terminal): Promise<boolean> {
  return terminal.choose('Has the challenge been made?', [
    { value: false, label: 'Yes', detail: 'go straight to the duel' },
    {
      value: true,
      label: 'No, play it out',
      detail: "the lords' leave, the reason, the stakes, the place and the time",
    },
  ]);
}
