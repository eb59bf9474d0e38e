import { RULE_SETS } from '../dist/lib/rules/index.js';

/** The app's first screen names the rule sets, and need not wait for their rules. */
export const define = { RULE_NAMES: RULE_SETS.map(({ id, name }) => ({ value: id, label: name })) };
