import { createRequire } from 'node:module';

/** SQLite comes as a binary for each kind of computer, and some kinds have none. */
export function hasSqlite(): boolean {
  try {
    // Under Node 20, a failed `import` of it ends the process even when it is caught.
    return Boolean(createRequire(import.meta.url)('libsql'));
  } catch {
    return false;
  }
}
