import type { CatalogueEntry } from '../../../game/index.ts';
import { since } from '../../common/entries.ts';
import { ADVANCED_SCHOOLS } from './advanced-schools.ts';
import { ADVANTAGES } from './advantages.ts';
import { DISADVANTAGES } from './disadvantages.ts';
import { DUELING_PATHS } from './dueling-paths.ts';
import { GREAT_SCHOOLS } from './great-schools.ts';
import { KATA } from './kata.ts';
import { MASTERIES } from './masteries.ts';
import { MORE_PATHS } from './more-paths.ts';
import { MORE_SCHOOLS } from './more-schools.ts';
import { OTHER_SCHOOLS } from './other-schools.ts';
import { PATHS } from './paths.ts';
import { titled } from './titles.ts';

export const CATALOGUE: readonly CatalogueEntry[] = [
  ...GREAT_SCHOOLS,
  ...OTHER_SCHOOLS,
  ...since(3, [...MORE_SCHOOLS, ...ADVANCED_SCHOOLS]),
  ...PATHS,
  ...since(3, [...DUELING_PATHS, ...MORE_PATHS]),
  ...KATA,
  ...ADVANTAGES,
  ...DISADVANTAGES,
  ...MASTERIES,
].map(titled);
