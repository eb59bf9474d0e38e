import { other, type Seat } from '../game/seat.ts';
import { confide, nameOf, type Referee, sheetOf } from './referee.ts';

/** Gives a duelist facts about the other, and returns them in words. */
export function learn(referee: Referee, seat: Seat, ids: readonly string[]): string[] {
  const duelist = referee.state.duelists[seat];
  const { sheet, effects } = referee.state.duelists[other(seat)];
  return referee.rules.facts
    .filter(({ id }) => ids.includes(id))
    .map((fact) => {
      Object.assign(duelist.knows, fact.read(sheet));
      duelist.learned[fact.id] = fact.say(sheet, effects);
      return fact.say(sheet, effects);
    });
}

export function reveal(referee: Referee, seat: Seat, ids: readonly string[]): void {
  const [name, foe] = [nameOf(referee, seat), nameOf(referee, other(seat))];
  const facts = learn(referee, seat, ids).join(', ');
  if (facts) confide(referee, seat, 'learned', `${name} learns of ${foe}: ${facts}.`);
}

/** A duelist reads a value of the other's sheet from what has been shown. Of a list, only the one that was `named`. */
export function notice(referee: Referee, seat: Seat, key: string, named: string = ''): void {
  const value = Reflect.get(sheetOf(referee, other(seat)), key);
  if (Array.isArray(value)) noticeNamed(referee, seat, key, named);
  else if (value !== undefined) referee.state.duelists[seat].knows[key] = value;
}

export function noticeNamed({ state }: Referee, seat: Seat, key: string, named: string): void {
  const { knows } = state.duelists[seat];
  knows[key] = [...new Set([...[knows[key] ?? []].flat().map(String), named])];
}
