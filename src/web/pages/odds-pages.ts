export { DicePage } from './dice.tsx';
export { OddsPage } from './odds.tsx';
export { TournamentPage } from './tournament.tsx';
