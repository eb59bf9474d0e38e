import { SEATS, type Seat } from '../game/seat.ts';
import { isDecided } from '../referee/flow.ts';
import type { Ruling } from '../referee/rulings/ruling.ts';
import type { View } from '../referee/view.ts';

export interface HandOver {
  readonly label: string;
  readonly detail: string;
  readonly ruling: Ruling;
}

/** The ways to have less of a duel to play, or to take it up again, the most thorough first. */
export function handOvers({ duelists, phase }: View): HandOver[] {
  if (isDecided(phase)) return [];
  const people = SEATS.filter((seat) => duelists[seat].player === 'person');
  const toComputer = (seats: Seat[]): Ruling => ({ kind: 'hand-over', seats, player: 'master' });
  const ways: (HandOver | false)[] = [
    people.length > 0 && {
      label: 'The computer finishes the duel',
      detail: "it plays and rolls for both, but leaves killing, sparing and the game master's calls to you",
      ruling: toComputer(people),
    },
    ...SEATS.flatMap((seat): (HandOver | false)[] => {
      const { name, player, realDice, mayBeTaken } = duelists[seat];
      const isPerson = player === 'person';
      return [
        isPerson &&
          people.length > 1 && {
            label: `The computer plays ${name}`,
            detail: 'until you take the seat back',
            ruling: toComputer([seat]),
          },
        !isPerson &&
          mayBeTaken && {
            label: `Take ${name} back`,
            detail: 'the computer stops playing this seat',
            ruling: { kind: 'hand-over', seats: [seat], player: 'person' },
          },
        isPerson && {
          label: realDice ? `The program rolls for ${name}` : `Roll real dice for ${name}`,
          detail: 'the choices are still made by hand',
          ruling: { kind: 'hand-over', seats: [seat], realDice: !realDice },
        },
      ];
    }),
    {
      label: 'Take the fight to my own table',
      detail: 'the duel stops here with no result, and gives the wounds and points as they stand',
      ruling: { kind: 'adjourn' },
    },
  ];
  return ways.filter((way) => way !== false);
}
