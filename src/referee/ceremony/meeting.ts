import { Refusal } from '../../common/refusal.ts';
import { listed } from '../../common/words.ts';
import { checkSheet } from '../../game/check-sheet.ts';
import { type Condition, conditionOf } from '../../game/counter.ts';
import {
  asItCounts,
  broughtBy,
  type Effect,
  effectsOf,
  reportOn,
  usesAtStart,
} from '../../game/effects/index.ts';
import { firstSituation } from '../../game/phase.ts';
import type { RuleSet } from '../../game/rule-set.ts';
import { other, type Pair, pair, SEATS, type Seat } from '../../game/seat.ts';
import { type Setup, TERMS_IN_WORDS } from '../../game/setup.ts';
import { type Game, hasArmor, type Sheet, statOf, woundStats } from '../../game/sheet.ts';
import { learn } from '../facts.ts';
import { confide, contextOf, explain, heading, type Referee, tell } from '../referee.ts';
import type { ChallengePhase, Duelist, DuelState } from '../state.ts';
import { follow } from '../steps/follow.ts';

/** Checks that a sheet is one of this rule set's, and that its owner can stand and fight. */
export function checkDuelist<S extends Sheet>(rules: RuleSet<S>, written: unknown): S {
  const { sheet } = checkSheet(rules.game, written);
  if (sheet.dead)
    throw new Refusal(
      'bad-sheet',
      `${sheet.name} is dead. Choose someone else, or change that on the sheet.`,
    );
  const { fights, label } = conditionOn(rules, sheet);
  if (fights) return sheet;
  throw new Refusal(
    'bad-sheet',
    `${sheet.name} is ${label} and cannot duel. Lower the wounds on the sheet first.`,
  );
}

/** How a sheet's wounds tell, outside a duel. */
export function conditionOn<S extends Sheet>(rules: RuleSet<S>, sheet: S): Condition {
  if (woundStats(rules.game).every(({ key }) => !statOf(sheet, key))) return conditionOf(rules, sheet, []);
  const effects = effectsOf(rules, sheet);
  return conditionOf(rules, asItCounts(rules.game, sheet, effects), effects);
}

export function setAsideBy(game: Game, sheet: Sheet, armored: boolean): string[] {
  const weapons = (sheet.weapons ?? []).map((weapon) => weapon.toLowerCase());
  return [...weapons, ...(!armored && hasArmor(game, sheet) ? ['armour'] : [])];
}

/** A duelist as they step into the circle: a katana only, and armour only by agreement. */
export function enter(rules: RuleSet, sheet: Sheet, effects: readonly Effect[], armored: boolean): Duelist {
  const { weapons: _, ...armed } = armored ? sheet : rules.game.unarmored(sheet);
  const uses = usesAtStart(sheet, effects);
  return {
    name: sheet.name,
    sheet: asItCounts(
      rules.game,
      Object.keys(uses).length ? { ...armed, 'uses-left': uses } : armed,
      effects,
    ),
    broughtSheet: sheet,
    fightsFor: null,
    setAside: setAsideBy(rules.game, sheet, armored),
    effects,
    progress: null,
    learned: {},
    knows: {},
    clues: [],
    spentOpenly: 0,
    reckoned: {},
    lent: {},
    seenHurt: false,
    dead: false,
  };
}

/** "Kakita Umeko" is Umeko, whatever title follows. */
function givenName(name: string): string {
  return /^\p{Lu}\p{L}+ (\p{Lu}[\p{L}-]+)(?: \(.*\)|(?:,| the| of| no) \D+)?$/u.exec(name)?.[1] ?? name;
}

/** Given names alone where they tell the two apart, since a duel repeats them on every line. */
export function shortNames(sheets: Pair<Sheet>): Pair<string> {
  const full = pair((seat) => sheets[seat].name);
  const given = pair((seat) => givenName(full[seat]));
  if (given.a !== given.b) return given;
  return full.a === full.b ? pair((seat) => `${given[seat]} (${seat.toUpperCase()})`) : full;
}

export function nameDuelists(duelists: Pair<Duelist>): void {
  const names = shortNames(pair((seat) => duelists[seat].sheet));
  for (const seat of SEATS) duelists[seat].name = names[seat];
}

const OPENING: ChallengePhase = { name: 'challenge', step: 'opening' };

export function newState(rules: RuleSet, setup: Setup): DuelState {
  const duelists = pair((seat) => enter(rules, setup.sheets[seat], setup.effects[seat], setup.armored[seat]));
  nameDuelists(duelists);
  return {
    ...firstSituation(setup),
    phase: setup.challenge ? OPENING : { name: 'meeting' },
    challenge: {},
    duelists,
    sitters: pair((seat) => ({
      player: setup.players[seat],
      temper: setup.tempers?.[seat] ?? 'steady',
      realDice: setup.realDice[seat],
    })),
    tallies: { a: {}, b: {} },
    roundsWithoutHit: 0,
    landed: false,
    overrules: pair(() => ({ pools: {}, tns: {} })),
  };
}

export function meet(referee: Referee): undefined {
  const { setup, rules, state } = referee;
  const options = rules.options.filter(({ id }) => setup.options.includes(id)).map(({ label }) => label);
  heading(referee, 'The meeting');
  tell(
    referee,
    'meeting',
    `${introduce(state, 'a')} faces ${introduce(state, 'b')} in a duel ${TERMS_IN_WORDS[state.terms]}.`,
  );
  explain(
    referee,
    `${rules.name} rules${options.length ? `, with ${listed(options)}` : ''}. ${rules.victory[state.terms]}`,
  );
  if (setup.from)
    tell(referee, 'drawn', 'Both swords are already drawn, so it is an ordinary fight from the start.');
  for (const seat of SEATS) prepare(referee, seat);
  return follow(referee, rules.begin(contextOf(referee), state.stage));
}

function introduce(state: DuelState, seat: Seat): string {
  const { sheet, fightsFor } = state.duelists[seat];
  return `${sheet.name}${sheet.clan ? ` of the ${sheet.clan}` : ''}${fightsFor ? ` (champion of ${fightsFor})` : ''}`;
}

function prepare(referee: Referee, seat: Seat): void {
  const { name, sheet, setAside } = referee.state.duelists[seat];
  if (setAside.length) tell(referee, 'set-aside', `${name} sets aside ${listed(setAside)}.`, { seat });
  if (hasArmor(referee.rules.game, sheet)) tell(referee, 'armored', `${name} keeps armour on.`, { seat });
  tellEffects(referee, seat);
  const known = learn(referee, seat, referee.setup.known[seat]).join(', ');
  if (known && !referee.setup.open) {
    confide(
      referee,
      seat,
      'known',
      `${name} already knows of ${referee.state.duelists[other(seat)].name}: ${known}.`,
    );
  }
}

/** What is applied and what is not is as secret as the sheet. What turns on the other's sheet is for the game master. */
function tellEffects(referee: Referee, seat: Seat): void {
  const { setup, rules, state } = referee;
  const { name, broughtSheet } = state.duelists[seat];
  const bringing = {
    revision: setup.revision,
    options: setup.options,
    mayFight: setup.undecided === 'fight' || setup.undecided === 'ask',
    armored: setup.armored[seat],
  };
  const own = broughtBy(rules, broughtSheet, bringing);
  const applied = own.flatMap(({ label, kind, effects }) => (effects.length && kind !== 'rule' ? label : []));
  if (applied.length)
    confide(referee, seat, 'effects', `${name} brings ${listed(applied)}.`, { tone: 'aside' });
  const { notApplied } = reportOn(own);
  const inFull = reportOn(
    broughtBy(rules, broughtSheet, { ...bringing, foe: state.duelists[other(seat)].sheet }),
  );
  for (const line of inFull.notApplied) {
    // A Dark Secret may be among these, so even an open table leaves them out of its public story.
    const duelists = setup.open ? SEATS : notApplied.includes(line) ? [seat] : [];
    tell(referee, 'not-applied', `Not applied for ${name}: ${line}`, {
      seat,
      tone: 'aside',
      to: [...duelists, 'gm'],
    });
  }
}
