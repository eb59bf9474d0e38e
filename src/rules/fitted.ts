import type { FittedNet } from '../game/index.ts';
import { FITTED as FIFTH } from './l5r-5e/fitted.ts';

/** By the rule set's id. They are kept apart from the rules, so that only the solver loads them. */
export const FITTED: Readonly<Record<string, FittedNet>> = { 'l5r-5e': FIFTH };
