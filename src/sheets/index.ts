export { describeSheet, writeSheets } from './describe.ts';
export type { Reading } from './draft.ts';
export { pickSheet } from './pick.ts';
export { LARGEST_FILE, readSheets } from './read.ts';
