import type { Event } from '../game/event.ts';
import type { RuleSet } from '../game/rule-set.ts';
import { other, type Seat } from '../game/seat.ts';
import type { Setup } from '../game/setup.ts';
import { type Sheet, statOf } from '../game/sheet.ts';
import type { DuelState, Phase } from './state.ts';

/** What a phase works on: a private copy of the state to change, and the events that it has caused so far. */
export interface Scene<S extends Sheet = Sheet, P extends Phase = Phase> {
  readonly setup: Setup<S>;
  readonly rules: RuleSet<S, P>;
  readonly state: DuelState<S, P>;
  readonly events: Event[];
}

type Details = Omit<Event, 'kind' | 'text'>;

export function nameOf(scene: Scene, seat: Seat): string {
  return scene.state.duelists[seat].name;
}

export function sheetOf<S extends Sheet>(scene: Scene<S>, seat: Seat): S {
  return scene.state.duelists[seat].sheet;
}

export function setStat(scene: Scene, seat: Seat, key: string, value: number): void {
  scene.state.duelists[seat].sheet = { ...sheetOf(scene, seat), [key]: value };
}

export function spendPoint(scene: Scene, seat: Seat, key: string, how: 'openly' | 'in secret'): void {
  setStat(scene, seat, key, Math.max(0, statOf(sheetOf(scene, seat), key) - 1));
  if (how === 'in secret') return;
  scene.state.duelists[seat].spentOpenly++;
  const { knows } = scene.state.duelists[other(seat)];
  if (key in knows) knows[key] = Math.max(0, Number(knows[key]) - 1);
}

export function goTo<Here extends Scene>(scene: Here, phase: Here['state']['phase']): undefined {
  scene.state.phase = phase;
}

export function tell(scene: Scene, kind: string, text: string, details: Details = {}): void {
  scene.events.push({ kind, text, ...details });
}

export function heading(scene: Scene, text: string): void {
  tell(scene, 'heading', text, { tone: 'heading' });
}

export function explain(scene: Scene, text: string): void {
  tell(scene, 'explanation', text, { tone: 'aside' });
}

/** Tells one duelist and the game master, or everyone at an open table. */
export function confide(scene: Scene, seat: Seat, kind: string, text: string, details: Details = {}): void {
  tell(scene, kind, text, { seat, ...details, ...(scene.setup.open ? {} : { to: [seat, 'gm'] }) });
}
