import type { CatalogueEntry } from '../../../../game/index.ts';
import { school, TWO_ATTACKS } from '../../../common/entries.ts';
import { DUELING } from '../phrases.ts';

export const IMPERIAL: readonly CatalogueEntry[] = [
  ...school(
    'Seppun Guardsman',
    { ...DUELING, aliases: ['Seppun Bushi', 'Seppun Miharu'] },
    {
      2: [{ add: '+Honor Rank', to: ['hit', 'damage'], cost: 1, lasts: 1 }],
      4: TWO_ATTACKS,
    },
  ),
];
