// Kills a real server at random moments of play, and checks that nothing is lost: npm run kills -- 100
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { survivesKills } from '../test/support/kills.js';

const kills = Number(process.argv[2] ?? 100);
const data = mkdtempSync(join(tmpdir(), 'iaijutsu-'));
const { duels, moves } = await survivesKills(data, kills);
rmSync(data, { recursive: true });
console.log(
  `After ${kills} kills, all ${moves} acknowledged moves were there, and all ${duels} duels went on to their end.`,
);
