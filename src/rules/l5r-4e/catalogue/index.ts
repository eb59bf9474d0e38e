import type { CatalogueEntry } from '../../../game/index.ts';
import { since } from '../../common/entries.ts';
import { ADVANTAGES } from './advantages.ts';
import { DISADVANTAGES } from './disadvantages.ts';
import { KATA } from './kata.ts';
import { MASTERIES } from './masteries.ts';
import { CORE_PATHS } from './paths/core.ts';
import { DUELING_PATHS } from './paths/dueling.ts';
import { SUPPLEMENT_PATHS } from './paths/supplements.ts';
import { SCHOOLS } from './schools/index.ts';
import { titled } from './titles.ts';

export const CATALOGUE: readonly CatalogueEntry[] = [
  ...SCHOOLS,
  ...CORE_PATHS,
  ...since(3, [...DUELING_PATHS, ...SUPPLEMENT_PATHS]),
  ...KATA,
  ...ADVANTAGES,
  ...DISADVANTAGES,
  ...MASTERIES,
].map(titled);
