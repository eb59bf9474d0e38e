import { Refusal } from '../../common/refusal.ts';
import { listed } from '../../common/words.ts';
import { SEATS, type Seat } from '../../game/seat.ts';
import type { Setup } from '../../game/setup.ts';
import { nameOf, type Referee } from '../referee.ts';
import type { Controller } from '../state.ts';

/** Someone who plays against the computer may not look into its seat. */
export function mayBeTaken({ players, open, gm }: Setup, seat: Seat): boolean {
  return players[seat] === 'person' || open || gm;
}

/** Changes who plays these seats or rolls their dice, and says so in words that follow "The game master". */
export function handOver(referee: Referee, seats: readonly Seat[], changes: Partial<Controller>): string {
  const { sitters } = referee.state;
  const names = listed(SEATS.filter((seat) => seats.includes(seat)).map((seat) => nameOf(referee, seat)));
  const { player, temper, realDice } = changes;
  if (player === 'person' && !seats.every((seat) => mayBeTaken(referee.setup, seat)))
    throw new Refusal('bad-ruling', "The computer's sheet is a secret in this duel, so it keeps its seat.");
  for (const seat of seats) {
    const was = sitters[seat];
    sitters[seat] = {
      player: player ?? was.player,
      temper: temper ?? was.temper,
      realDice: realDice ?? was.realDice,
    };
  }
  const said = [
    player &&
      (player === 'person' ? `takes ${names} back from the computer` : `hands ${names} to the computer`),
    temper && `makes ${names} ${temper}`,
    realDice !== undefined && `has ${realDice ? 'real dice rolled' : 'the program roll'} for ${names}`,
  ].flatMap((each) => each || []);
  if (!names || !said.length)
    throw new Refusal('bad-ruling', 'Say which seats are handed over, and to whom.');
  return `${listed(said)}.`;
}
