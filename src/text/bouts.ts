import type { SimulatedBout } from '../analysis/court/bouts.ts';
import type { Court } from '../analysis/court/court.ts';
import type { Tournament } from '../analysis/court/tournament.ts';
import { count } from '../common/words.ts';

export function nameIn({ sheets }: Court, entrant: number): string {
  return sheets[entrant]?.name ?? '';
}

export function boutInWords(
  field: Tournament,
  { winner, loser, draws, byLot, loserDied }: SimulatedBout,
): string {
  if (loser === null) return `${nameIn(field, winner)} has a bye.`;
  const how = `${byLot ? ' by lot' : ''}${draws ? `, after ${count(draws, 'drawn duel')}` : ''}`;
  return `${nameIn(field, winner)} ${loserDied ? 'kills' : 'beats'} ${nameIn(field, loser)}${how}.`;
}
