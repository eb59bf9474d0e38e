import { BrowserStore } from './database.ts';
import type {
  StoredDuel,
  StoredDuelist,
  StoredInvitations,
  StoredSeatLink,
  StoredTournament,
} from './kept.ts';

export const duelists = new BrowserStore<StoredDuelist>('duelists');
export const duels = new BrowserStore<StoredDuel>('duels');
export const tables = new BrowserStore<StoredSeatLink>('tables');
export const invitations = new BrowserStore<StoredInvitations>('invitations');
export const tournaments = new BrowserStore<StoredTournament>('tournaments');
