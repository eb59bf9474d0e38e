import { type KeptDuel, type KeptDuelist, type KeptInvitations, type KeptTable, Shelf } from './database.ts';

export const duelists = new Shelf<KeptDuelist>('duelists');
export const duels = new Shelf<KeptDuel>('duels');
export const tables = new Shelf<KeptTable>('tables');
export const invitations = new Shelf<KeptInvitations>('invitations');
