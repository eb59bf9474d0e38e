import { range } from '../../common/lists.ts';
import { Refusal } from '../../common/refusal.ts';
import { count, percent } from '../../common/words.ts';
import { KeepSolver, keepingToReach, meanOf } from '../../dice/keeping.ts';
import {
  bonusDiceIn,
  type Keep,
  keepOf,
  nextBonusDie,
  ONE,
  symbolsIn,
  waysToKeep,
} from '../../dice/keeps.ts';
import { d10From } from '../../dice/random.ts';
import {
  diceIn,
  facesInShort,
  formatSymbolPool,
  LEGEND,
  marksOn,
  parseSymbolPool,
  parseSymbols,
  poolInWords,
  poolOf,
  type SymbolDie,
  type SymbolPool,
  shortFace,
  symbolsInWords,
  throwSymbols,
} from '../../dice/symbols.ts';
import { bar, columns } from '../columns.ts';
import { randomFrom } from '../flags.ts';
import { printJson, stdout } from '../output.ts';
import type { PoolFlags, RollFlags } from './pool.ts';

// `chance` and `roll`, for symbol dice.

const HIGHEST_TN = 20;
const TNS_SHOWN = 6;

function poolFrom(words: readonly string[], flags: PoolFlags): { pool: SymbolPool; tn?: number } {
  const [, written = '', typed] = /^(.*?)(?:\s*tn\s*(\d+))?$/is.exec(words.join(' ')) ?? [];
  const { ring, skill } = parseSymbolPool(written);
  const stray =
    (flags.raises && '--raises') || (flags.emphasis && '--emphasis') || (!flags.explode && '--no-explode');
  if (stray)
    throw new Refusal('bad-setup', `${stray} is for ten-sided dice, and not for ring and skill dice.`);
  const tn = typed ? Number(typed) : flags.tn;
  if (flags.tn !== undefined && flags.tn !== tn)
    throw new Refusal('bad-setup', `The TN is given twice, as ${tn} and as ${flags.tn}. Keep the right one.`);
  if (tn !== undefined && (tn < 1 || tn > HIGHEST_TN))
    throw new Refusal('bad-setup', `The TN must be from 1 to ${HIGHEST_TN}.`);
  return { pool: parseSymbolPool(formatSymbolPool({ ring: ring + Number(flags.void ?? false), skill })), tn };
}

export function symbolChance(words: readonly string[], flags: PoolFlags, rules: string): void {
  const { pool, tn } = poolFrom(words, flags);
  const at = (each: number): { tn: number; chance: number; strife: number } => ({
    tn: each,
    ...keepingToReach(each, flags.compromised === true).expected(pool),
  });
  const table = range(1, Math.max(TNS_SHOWN, tn ?? 0)).map(at);
  const asked = table.find((row) => row.tn === tn);
  if (flags.json) {
    printJson({ pool: formatSymbolPool(pool), ...asked, rules, table });
    return;
  }
  const reaches = asked
    ? ` reaches TN ${tn} ${percent(asked.chance, 2)} of the time, for ${asked.strife.toFixed(2)} strife on average`
    : '';
  stdout.print([
    `${formatSymbolPool(pool)} (${poolInWords(pool)}${flags.compromised ? ', Compromised' : ''})${reaches}.`,
    '',
  ]);
  const rows = table.map((row) => [
    row === asked ? '>' : '',
    `${row.tn}`,
    percent(row.chance, 2),
    row.strife.toFixed(2),
    bar(row.chance),
  ]);
  stdout.table(columns([['', 'TN', 'Chance', 'Strife', ''], ...rows], 'lrrrl'));
}

/** It keeps to reach the TN, and then for the least strife. With no TN it keeps for successes. */
export function symbolRoll(words: readonly string[], flags: RollFlags, rules: string): void {
  const { pool, tn } = poolFrom(words, flags);
  const [d10, typed] = [d10From(randomFrom(flags.seed)), flags.faces?.match(/[^\s,;]+/g) ?? undefined];
  const thrown = (dice: SymbolPool): SymbolDie[] =>
    diceIn(
      dice,
      typed ? parseSymbols(typed.splice(0, dice.ring + dice.skill).join(' '), dice) : throwSymbols(dice, d10),
    );
  const isBarred = flags.compromised === true;
  const of = (keep: Keep): number => {
    const { successes, opportunities, strife } = symbolsIn(keep);
    return 1e6 * (tn ? Number(successes >= tn) : successes) - 100 * strife + 2 * successes + opportunities;
  };
  const keeping = new KeepSolver(
    { of, merit: Number, mean: meanOf },
    { strife: isBarred ? 'barred' : 'costly', spends: true },
    HIGHEST_TN,
  );
  const dice = thrown(pool);
  const ways = waysToKeep(dice, pool.ring, isBarred);
  let kept = keeping.best([...ways.keys()]);
  const all = dice.map((die, at) => ({
    ...die,
    kept: ways.get(kept)?.includes(at) === true,
    isBonus: false,
  }));
  for (let kind = nextBonusDie(kept); kind && typed?.length !== 0; kind = nextBonusDie(kept)) {
    const [die] = thrown(poolOf([{ kind }])) as [SymbolDie];
    const without = kept - ONE[kind];
    kept =
      isBarred && symbolsIn(keepOf(die)).strife ? without : keeping.best([without, without + keepOf(die)]);
    all.push({ ...die, kept: kept !== without, isBonus: true });
  }
  if (typed?.length)
    throw new Refusal(
      'bad-dice',
      `That is ${count(typed.length, 'face')} too many for ${poolInWords(pool)}.`,
    );
  const [symbols, owed] = [symbolsIn(kept), bonusDiceIn(kept)];
  const success = tn === undefined ? undefined : symbols.successes >= tn;
  if (flags.json) {
    const shown = all.map((die) => ({ ...die, symbols: marksOn(die) }));
    printJson({
      pool: formatSymbolPool(pool),
      total: symbols.successes,
      ...symbols,
      rules,
      dice: shown,
      bonusDiceToRoll: owed,
      tn,
      success,
    });
    return;
  }
  const bonus = all.filter(({ isBonus }) => isBonus);
  const verdict = nextBonusDie(kept)
    ? `Roll ${poolInWords(owed)} more, and add the faces to --faces.`
    : success !== undefined && (success ? `That makes TN ${tn}.` : `That misses TN ${tn}.`);
  stdout.print([
    `${formatSymbolPool(pool)}  ${facesInShort(dice)}${bonus.length ? `; bonus: ${bonus.map(shortFace).join(' ')}` : ''}`,
    `Keep ${
      all
        .filter((die) => die.kept)
        .map(shortFace)
        .join(' ') || 'none'
    }: ${symbolsInWords(symbols)}. ${verdict || ''}`.trim(),
    stdout.style('dim', LEGEND),
  ]);
}
