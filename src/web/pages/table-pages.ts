export { practise } from '../table/practice.ts';
export { BackupPage } from './backup.tsx';
export { DuelistsPage } from './duelists.tsx';
export { DuelsPage } from './duels.tsx';
export { LocalDuelPage } from './local-duel.tsx';
export { NewDuelPage } from './new-duel.tsx';
export { RulesPage } from './rules.tsx';
