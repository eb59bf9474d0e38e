import * as z from 'zod/mini';
import { Refusal } from '../common/refusal.ts';
import { listed, quoted } from '../common/words.ts';
import { broughtBy, effectsOf, isCalled } from '../game/effects/index.ts';
import type { RuleSet } from '../game/rule-set.ts';
import { type Pair, pair, SEATS } from '../game/seat.ts';
import {
  PLAYERS,
  type Setup,
  STARTS,
  TEMPERS,
  TERMS,
  type Terms,
  UNDECIDED,
  type Undecided,
} from '../game/setup.ts';
import type { Sheet } from '../game/sheet.ts';
import { GAMES, RULE_SETS, rulesNamed } from '../rules/index.ts';
import { checkDuelist } from './ceremony/meeting.ts';
import { effectSchema } from './records/effect-schema.ts';

/** A set-up as it is asked for: two sheets as people write them, and whatever differs from the defaults. */
export interface SetupRequest extends Partial<Omit<Setup, 'sheets' | 'revision' | 'effects'>> {
  readonly sheets: Pair<Sheet>;
  /** Effects to leave out, by name. */
  readonly without?: Partial<Pair<readonly string[]>>;
}

export function pairOf<T extends z.ZodMiniType>(each: T): z.ZodMiniObject<{ a: T; b: T }> {
  return z.object({ a: each, b: each });
}

export const setupSchema = z.object({
  rules: z.string(),
  terms: z.enum(TERMS),
  options: z.array(z.string()),
  undecided: z.enum([...UNDECIDED, 'judges']),
  from: z.optional(z.enum(STARTS)),
  sheets: pairOf(z.looseObject({ name: z.string() })),
  revision: z.int(),
  effects: pairOf(z.array(effectSchema)),
  armored: pairOf(z.boolean()),
  known: pairOf(z.array(z.string())),
  open: z.boolean(),
  openDice: z.optional(z.boolean()),
  gm: z.boolean(),
  usualReward: z.optional(z.boolean()),
  challenge: z.boolean(),
  players: pairOf(z.enum(PLAYERS)),
  tempers: z.optional(pairOf(z.enum(TEMPERS))),
  realDice: pairOf(z.boolean()),
});

/** Checks a request, and fills in its defaults. */
export function setUp(request: SetupRequest): Setup {
  const rules = rulesFor(
    SEATS.map((seat) => request.sheets[seat]),
    request.rules,
  );
  const { terms = 'first-blood', open = false, options = [] } = request;
  const facts = rules.facts.map(({ id }) => id);
  const known = request.known ?? pair(() => (open ? facts : []));
  checkAmong(
    rules,
    'optional rule',
    options,
    rules.options.map(({ id }) => id),
  );
  checkAmong(rules, 'fact', [...known.a, ...known.b], facts);
  const alone = rules.options.find(({ id, standsAlone }) => standsAlone && options.includes(id));
  if (alone && new Set(options).size > 1)
    throw new Refusal(
      'bad-setup',
      `${alone.label} takes no other optional rule. Choose it alone, or leave it out.`,
    );
  const sheets = pair((seat) => checkDuelist(rules, request.sheets[seat]));
  return {
    rules: rules.id,
    terms,
    options: rules.options.map(({ id }) => id).filter((id) => options.includes(id)),
    ...startAndSequel(rules, terms, request),
    sheets,
    revision: rules.revision,
    effects: pair((seat) => effectsOf(rules, sheets[seat], { options, without: request.without?.[seat] })),
    armored: request.armored ?? pair(() => false),
    known,
    open,
    ...(request.openDice && { openDice: true }),
    gm: request.gm ?? true,
    ...(request.usualReward && { usualReward: true }),
    challenge: request.challenge ?? false,
    players: request.players ?? pair(() => 'person'),
    ...(request.tempers && { tempers: request.tempers }),
    realDice: request.realDice ?? pair(() => false),
  };
}

function startAndSequel(
  rules: RuleSet,
  terms: Terms,
  { from, undecided }: SetupRequest,
): Pick<Setup, 'undecided' | 'from'> {
  if (rules.undecided) {
    if (from === 'fight') return { undecided: 'fight', from };
    return { undecided: !undecided || undecided === 'judges' ? rules.undecided[terms] : undecided };
  }
  const stray = from ? 'from' : undecided && undecided !== 'judges' && 'undecided';
  if (!stray) return { undecided: 'judges' };
  throw new Refusal(
    'bad-setup',
    `A duel under ${rules.id} goes by rounds until the judges score it, with no separate fight. Leave out "${stray}".`,
  );
}

/** What follows strikes that decide nothing, for rules that have such strikes. */
export function ifUndecided(rules: RuleSet, wanted: Undecided): Undecided {
  return rules.undecided ? wanted : 'judges';
}

/** A sheet's effects that count only if the table says so. */
export function conditionalOn(rules: RuleSet, sheet: Sheet): { name: string; onlyIf: string }[] {
  return broughtBy(rules, sheet).flatMap(({ name, onlyIf }) => (onlyIf ? { name, onlyIf } : []));
}

/** The sheet for a duel in which the table has judged these to hold. */
export function withConditionsHeld(rules: RuleSet, sheet: Sheet, asked: readonly string[]): Sheet {
  if (!asked.length) return sheet;
  const names = conditionalOn(rules, sheet).map(({ name }) => name);
  const stray = asked.find((typed) => !names.some((name) => isCalled(typed, name)));
  if (stray === undefined) return { ...sheet, holds: [...(sheet.holds ?? []), ...asked] };
  const choices = names.length ? `Choose ${listed(names, 'or')}.` : 'The sheet has none.';
  throw new Refusal(
    'bad-setup',
    `${quoted(stray)} is no effect of ${sheet.name}'s that the table must judge. ${choices}`,
  );
}

/** The rule sets that a sheet's numbers would serve under. */
export function ruleSetsFor(sheet: Sheet): RuleSet[] {
  const keys = Object.keys(sheet).filter((key) =>
    GAMES.some(({ stats }) => stats.some((stat) => stat.key === key)),
  );
  const strays = GAMES.map(({ written }) => keys.filter((key) => !(key in written.shape)).length);
  return RULE_SETS.filter(({ game }) => strays[GAMES.indexOf(game)] === Math.min(...strays));
}

/** The rules to read a sheet by: its own, or where it names no edition, the latest of the first game that it fits. */
export function rulesOf(sheet: Sheet): RuleSet {
  const sets = ruleSetsFor(sheet);
  return (
    sets.find(({ id }) => id === sheet.rules) ??
    rulesFor([sheet], sets.findLast(({ game }) => game === sets[0]?.game)?.id)
  );
}

/** The rules asked for, or else the ones that the sheets name. */
export function rulesFor(sheets: readonly Sheet[], asked?: string): RuleSet {
  const [first, ...rest] = sheets.map((sheet) => ({ name: sheet.name, sets: ruleSetsFor(sheet) }));
  const sets = first?.sets ?? RULE_SETS;
  const stranger = rest.find((each) => !each.sets.some((rules) => sets.includes(rules)));
  if (stranger) {
    const games = `${first?.name}'s sheet is for ${sets[0]?.game.name} and ${stranger.name}'s for ${stranger.sets[0]?.game.name}`;
    throw new Refusal('bad-setup', `${games}. Both duelists need sheets from the same game.`);
  }
  const named = [...new Set((asked ? [asked] : sheets.flatMap(({ rules }) => rules ?? [])).map(rulesNamed))];
  const [rules = sets.length === 1 ? sets[0] : undefined] = named;
  const choose = listed(
    sets.map(({ id }) => id),
    'or',
  );
  if (!rules) throw new Refusal('which-rules', `No sheet says which edition it is for: ${choose}.`);
  if (named.length > 1)
    throw new Refusal(
      'which-rules',
      `The sheets name different editions, and a duel follows one: ${choose}.`,
    );
  if (sets.includes(rules)) return rules;
  throw new Refusal(
    'bad-setup',
    `${first?.name}'s sheet is for ${sets[0]?.game.name}, and this duel is under the rules of ${rules.name}.`,
  );
}

function checkAmong(
  rules: RuleSet,
  what: string,
  given: readonly string[],
  allowed: readonly string[],
): void {
  const stray = given.find((id) => !allowed.includes(id));
  if (stray === undefined) return;
  const choices = allowed.length ? `It has ${listed(allowed)}.` : 'It has none.';
  throw new Refusal('bad-setup', `${rules.id} has no ${what} ${quoted(stray)}. ${choices}`);
}
