import { Shelf } from './database.ts';
import type {
  StoredDuel,
  StoredDuelist,
  StoredInvitations,
  StoredSeatLink,
  StoredTournament,
} from './kept.ts';

export const duelists = new Shelf<StoredDuelist>('duelists');
export const duels = new Shelf<StoredDuel>('duels');
export const tables = new Shelf<StoredSeatLink>('tables');
export const invitations = new Shelf<StoredInvitations>('invitations');
export const tournaments = new Shelf<StoredTournament>('tournaments');
