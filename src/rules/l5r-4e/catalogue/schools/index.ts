import type { CatalogueEntry } from '../../../../game/index.ts';
import { ADVANCED } from './advanced.ts';
import { CLANLESS } from './clanless.ts';
import { CRAB } from './crab.ts';
import { CRANE } from './crane.ts';
import { DRAGON } from './dragon.ts';
import { IMPERIAL } from './imperial.ts';
import { LION } from './lion.ts';
import { MANTIS } from './mantis.ts';
import { MINOR_CLANS } from './minor-clans.ts';
import { MONKS } from './monks.ts';
import { PHOENIX } from './phoenix.ts';
import { SCORPION } from './scorpion.ts';
import { SPIDER } from './spider.ts';
import { UNICORN } from './unicorn.ts';

export const SCHOOLS: readonly CatalogueEntry[] = [
  CRAB,
  CRANE,
  DRAGON,
  LION,
  MANTIS,
  PHOENIX,
  SCORPION,
  UNICORN,
  SPIDER,
  IMPERIAL,
  MINOR_CLANS,
  CLANLESS,
  MONKS,
  ADVANCED,
].flat();
