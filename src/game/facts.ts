import { count } from '../common/words.ts';
import { askSeveral, type Step } from '../referee/question.ts';
import { confide, nameOf, type Scene, sheetOf } from '../referee/scene.ts';
import type { Known } from '../referee/state.ts';
import { type Check, succeeds } from './check.ts';
import { other, type Seat } from './seat.ts';
import { type Sheet, statOf } from './sheet.ts';

/** Something that one duelist can learn about the other. */
export interface Fact<S extends Sheet = Sheet> {
  readonly id: string;
  readonly label: string;
  /** It can change during a duel, so it is worth learning again. */
  readonly changes?: boolean;
  /** No assessment gives it. */
  readonly learnedApart?: boolean;
  say(sheet: S): string;
  /** What it gives away, by the sheet's keys. */
  read(sheet: S): Record<string, Known>;
}

export function statFact(key: string, label: string, changes: boolean = false): Fact {
  return {
    id: key,
    label,
    changes,
    say: (sheet) => `${label} ${statOf(sheet, key)}`,
    read: (sheet) => ({ [key]: statOf(sheet, key) }),
  };
}

/** Those of the facts that this duelist could still gain by learning. */
export function unknownFacts(scene: Scene, seat: Seat, facts: readonly Fact[]): Fact[] {
  const { learned } = scene.state.duelists[seat];
  return facts.filter(
    ({ id, changes }) => !scene.setup.known[seat].includes(id) && (changes || !(id in learned)),
  );
}

/** After a successful assessment, asks which facts the roller wants: one, and one more for each Raise. */
export function chooseFacts(scene: Scene, check: Check, facts: readonly Fact[]): Step {
  const { seat, publicText } = check;
  const { attempt } = scene.state.duelists[seat];
  const unknown = unknownFacts(scene, seat, facts);
  if (!attempt || attempt.facts || !unknown.length || !succeeds(scene, check)) return;
  const amount = Math.min(unknown.length, 1 + attempt.raises);
  const foe = nameOf(scene, other(seat));
  const text = `${nameOf(scene, seat)} sees through ${foe}. Choose ${count(amount, 'fact')} to learn.`;
  const options = unknown.map(({ id, label }) => ({ id, label, leadsTo: `you learn ${foe}'s ${label}` }));
  return askSeveral({ actor: seat, topic: 'facts', text, publicText }, options, amount, (ids) => {
    attempt.facts = ids;
  });
}

/** Gives a duelist facts about the other, and returns them in words. */
export function learn(scene: Scene, seat: Seat, ids: readonly string[]): string[] {
  const duelist = scene.state.duelists[seat];
  const sheet = sheetOf(scene, other(seat));
  return scene.rules.facts
    .filter(({ id }) => ids.includes(id))
    .map((fact) => {
      Object.assign(duelist.knows, fact.read(sheet));
      duelist.learned[fact.id] = fact.say(sheet);
      return fact.say(sheet);
    });
}

export function reveal(scene: Scene, seat: Seat, ids: readonly string[]): void {
  const facts = learn(scene, seat, ids).join(', ');
  if (facts)
    confide(
      scene,
      seat,
      'learned',
      `${nameOf(scene, seat)} learns of ${nameOf(scene, other(seat))}: ${facts}.`,
    );
}

/** Hands over the chosen facts. It waits for both rolls, so that neither gains by finishing last. */
export function revealChosen(scene: Scene, seat: Seat, facts: readonly Fact[]): void {
  const { attempt } = scene.state.duelists[seat];
  if (attempt?.facts?.length) reveal(scene, seat, attempt.facts);
  else if (attempt?.total != null && unknownFacts(scene, seat, facts).length) {
    confide(scene, seat, 'learned-nothing', `${nameOf(scene, seat)} learns nothing.`);
  }
}
