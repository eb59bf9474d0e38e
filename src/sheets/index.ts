export { describeSheet, writeSheets } from './describe.ts';
export type { Reading } from './draft.ts';
export { LARGEST_FILE, pickSheet, readSheets } from './read.ts';
