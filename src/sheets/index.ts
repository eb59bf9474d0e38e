export { describeSheet, type SheetValue, valuesOf, writeSheets } from './describe.ts';
export { unusedNote } from './finds.ts';
export { LARGEST_FILE } from './limit.ts';
export { pickSheet } from './pick.ts';
export { readSheets } from './read.ts';
export type { Reading } from './reading.ts';
