export { DuelsPage } from '../duel/list-page.tsx';
export { LocalDuelPage } from '../duel/local-page.tsx';
export { DuelistsPage } from '../duelists/list-page.tsx';
export { NewDuelPage } from '../setup/page.tsx';
export { practise } from '../setup/practice.ts';
export { BackupPage } from '../storage/backup-page.tsx';
export { RulesPage } from './rules.tsx';
