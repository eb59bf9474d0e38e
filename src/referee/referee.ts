import {
  adjusted,
  amountOf,
  type CounterState,
  counterOf,
  counterReader,
  keeperOf,
} from '../game/context.ts';
import { type Price, priceOf, usesLeft } from '../game/effects/price.ts';
import type { Event } from '../game/event.ts';
import type { Fact } from '../game/facts.ts';
import { type Phase, type StepContext, situationOf } from '../game/phase.ts';
import type { OptionTraits } from '../game/prompt.ts';
import type { Attempt } from '../game/roll.ts';
import type { RuleSet } from '../game/rule-set.ts';
import { other, pair, SEATS, type Seat } from '../game/seat.ts';
import type { Setup } from '../game/setup.ts';
import { pointsKey, type Sheet, statOf, woundStats } from '../game/sheet.ts';
import type { DuelState } from './state.ts';

/** The referee at work on one input: a private copy of the state to change, and the events caused so far. */
export interface Referee {
  readonly setup: Setup;
  readonly rules: RuleSet;
  readonly state: DuelState;
  readonly events: Event[];
  /** Nobody will read its events or options, so they need not be put into words. */
  readonly isUnheard?: boolean;
}

type Details = Omit<Event, 'kind' | 'text'>;

/** The duel as its rules may read it. */
export function contextOf(referee: Referee): StepContext {
  const { setup, rules, state } = referee;
  return {
    rules,
    options: setup.options,
    open: setup.open,
    sheets: pair((seat) => state.duelists[seat].sheet),
    effects: pair((seat) => state.duelists[seat].effects),
    unknown: (seat, facts) => unknownFacts(referee, seat, facts),
    ...situationOf(state),
    ...counterReader(state.tallies),
  };
}

export function unknownFacts({ setup, state }: Referee, seat: Seat, facts: readonly Fact[]): Fact[] {
  const { learned } = state.duelists[seat];
  return facts.filter(({ id, changes }) => !setup.known[seat].includes(id) && (changes || !(id in learned)));
}

export function nameOf(referee: Referee, seat: Seat): string {
  return referee.state.duelists[seat].name;
}

export function sheetOf(referee: Referee, seat: Seat): Sheet {
  return referee.state.duelists[seat].sheet;
}

export function setStat(referee: Referee, seat: Seat, key: string, value: number): void {
  referee.state.duelists[seat].sheet = { ...sheetOf(referee, seat), [key]: value };
}

/** Everyone can see how the gravest kind of wound tells. */
export function addWounds(referee: Referee, seat: Seat, key: string, amount: number): void {
  setStat(referee, seat, key, statOf(sheetOf(referee, seat), key) + amount);
  referee.state.duelists[seat].seenHurt ||= key === referee.rules.wounds.key;
}

function countedIn({ state }: Referee): CounterState {
  return { ...state, sheets: pair((each) => state.duelists[each].sheet) };
}

export function adjustCounter(
  referee: Referee,
  seat: Seat,
  key: string,
  by: number,
  isLent: boolean = false,
): void {
  const { sheets, tallies, actions } = adjusted(referee.rules, countedIn(referee), seat, key, by);
  const duelist = referee.state.duelists[seat];
  if (isLent)
    duelist.lent[key] = (duelist.lent[key] ?? 0) + statOf(sheets[seat], key) - statOf(duelist.sheet, key);
  Object.assign(referee.state, { tallies, actions });
  duelist.sheet = sheets[seat];
  duelist.seenHurt ||= key === referee.rules.wounds.key;
}

export function assignCounter(referee: Referee, seat: Seat, key: string, to: number): void {
  adjustCounter(
    referee,
    seat,
    key,
    to - amountOf(countedIn(referee), keeperOf(referee.rules, seat, key), key),
  );
}

/** Notes a move that everyone has seen, of a counter whose amount is secret. */
export function notePublicMove(
  { rules, state }: Referee,
  seat: Seat,
  key: string,
  moved: (was: number) => number,
): void {
  const { reckoned } = state.duelists[seat];
  if (counterOf(rules, key).isReckoned) reckoned[key] = Math.max(0, moved(reckoned[key] ?? 0));
}

/** Without those that only their bearer and the game master see, unless they are `seen`. */
export function woundsOf({ rules, state }: Referee, seat: Seat, seen: boolean): Record<string, number> {
  const shown = woundStats(rules.game).filter(
    ({ key }) => seen || counterOf(rules, key).seenBy === 'everyone',
  );
  return Object.fromEntries(shown.map(({ key }) => [key, statOf(state.duelists[seat].sheet, key)]));
}

export function pointsOf(referee: Referee, seat: Seat): number {
  return statOf(sheetOf(referee, seat), pointsKey(referee.rules.game));
}

export function canPay(referee: Referee, seat: Seat, { points, uses }: Price): boolean {
  return (
    points <= pointsOf(referee, seat) && uses.every((name) => usesLeft(sheetOf(referee, seat), name) > 0)
  );
}

/** What an option costs this duelist. */
export function priceFor(
  referee: Referee,
  seat: Seat,
  option: Pick<OptionTraits, 'costsPoint' | 'invokes'>,
): Price {
  return priceOf(referee.state.duelists[seat].effects, option);
}

export function pay(
  referee: Referee,
  seat: Seat,
  { points, uses }: Price,
  how: 'openly' | 'in secret',
): void {
  const duelist = referee.state.duelists[seat];
  for (const name of uses) {
    const left = { ...duelist.sheet['uses-left'], [name]: Math.max(0, usesLeft(duelist.sheet, name) - 1) };
    duelist.sheet = { ...duelist.sheet, 'uses-left': left };
  }
  if (!points) return;
  const key = pointsKey(referee.rules.game);
  setStat(referee, seat, key, Math.max(0, pointsOf(referee, seat) - points));
  // A point that is only lent is spent first, so that none is owed for it at the end.
  const lent = duelist.lent[key] ?? 0;
  if (lent > 0) duelist.lent[key] = Math.max(0, lent - points);
  if (how === 'in secret') return;
  duelist.spentOpenly += points;
  const { knows } = referee.state.duelists[other(seat)];
  if (key in knows) knows[key] = Math.max(0, Number(knows[key]) - points);
}

export function goTo<To extends Phase>({ state }: Referee, phase: To): undefined {
  state.phase = phase;
  for (const seat of SEATS) state.duelists[seat].progress = null;
}

export function tell(referee: Referee, kind: string, text: string, details: Details = {}): void {
  referee.events.push({ kind, text, ...details });
}

export function heading(referee: Referee, text: string): void {
  tell(referee, 'heading', text, { tone: 'heading' });
}

export function explain(referee: Referee, text: string): void {
  tell(referee, 'explanation', text, { tone: 'aside' });
}

/** Whether the others are kept from seeing this roll. */
export function isHidden({ setup }: Referee, attempt: Attempt | undefined): boolean {
  return attempt?.publicText !== undefined && !setup.openDice;
}

/** Tells whoever sees this roll. */
export function tellOfRoll(
  referee: Referee,
  attempt: Attempt,
  kind: string,
  text: string,
  details: Details = {},
): void {
  if (isHidden(referee, attempt)) confide(referee, attempt.seat, kind, text, details);
  else tell(referee, kind, text, { seat: attempt.seat, ...details });
}

/** Tells one duelist and the game master, or everyone at an open table. */
export function confide(
  referee: Referee,
  seat: Seat,
  kind: string,
  text: string,
  details: Details = {},
): void {
  tell(referee, kind, text, { seat, ...details, ...(referee.setup.open ? {} : { to: [seat, 'gm'] }) });
}
