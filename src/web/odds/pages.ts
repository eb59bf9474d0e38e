export { DicePage } from './dice-page.tsx';
export { OddsPage } from './duel-page.tsx';
export { PartyPage } from './party-page.tsx';
export { TournamentPage } from './tournament-page.tsx';
