import { Command } from 'commander';
import { Refusal } from '../../common/refusal.ts';
import { behaviourOf, parseNotation } from '../../dice/notation.ts';
import { limitPool } from '../../dice/pool.ts';
import type { Dice } from '../../dice/throw.ts';
import { explainLimit } from '../../game/roll.ts';
import type { RuleSet } from '../../game/rule-set.ts';
import { HIGHEST_TN } from '../../referee/rulings/ruling.ts';
import { RULE_SETS, rulesNamed } from '../../rules/index.ts';
import { jsonOption, rulesOption, wholeNumber } from '../flags.ts';

export interface PoolFlags {
  readonly rules: string;
  readonly tn?: number;
  readonly raises?: number;
  readonly emphasis?: boolean;
  readonly explode: boolean;
  readonly void?: boolean;
  readonly compromised?: boolean;
  readonly json?: boolean;
}

export interface RollFlags extends PoolFlags {
  readonly faces?: string;
  readonly seed?: number;
}

export function poolCommand(name: string): Command {
  return new Command(name)
    .argument('<pool...>', 'such as 5k3, 4k2+2, 6k3u, 5d10o10k2, 7k4 TN 25, or 3r2s for ring and skill dice')
    .addOption(rulesOption().default('l5r-1e'))
    .option('--tn <n>', 'the target number', wholeNumber(0, HIGHEST_TN))
    .option('--raises <n>', 'Raises declared, each adding 5 to the TN', wholeNumber(0, 20))
    .option('--emphasis', 'reroll, once, each die that first shows 1')
    .option('--no-explode', 'a 10 is just 10')
    .option('--void', 'for ring and skill dice: a Void point adds a ring die')
    .option('--compromised', 'for ring and skill dice: no die that shows strife is kept')
    .addOption(jsonOption());
}

/** The rules to roll under, if the dice are to be symbol dice. Such a pool needs no --rules. */
export function symbolRulesFor(
  words: readonly string[],
  flags: PoolFlags,
  command: Command,
): RuleSet | undefined {
  const isImplied =
    command.getOptionValueSource('rules') === 'default' && /^\s*\d+r\s*(?:\d+s|$)/i.test(words[0] ?? '');
  const rules = (isImplied ? RULE_SETS : [rulesNamed(flags.rules)]).find(({ game }) => game.hasSymbolDice);
  if (!rules && (flags.void || flags.compromised))
    throw new Refusal(
      'bad-setup',
      `${flags.void ? '--void' : '--compromised'} is for ring and skill dice, such as 3r2s.`,
    );
  return rules;
}

/** The dice that a typed pool means, its TN before Raises, and a phrase on the rules that made them so. */
export function diceFrom(
  words: readonly string[],
  flags: PoolFlags,
): { rules: RuleSet; dice: Dice; base?: number; sources: string } {
  const rules = rulesNamed(flags.rules);
  const { tn: base = flags.tn, readings, ...asked } = parseNotation(words.join(' '));
  if (flags.tn !== undefined && flags.tn !== base)
    throw new Refusal(
      'bad-setup',
      `The TN is given twice, as ${base} and as ${flags.tn}. Keep the right one.`,
    );
  if (base !== undefined && base > HIGHEST_TN)
    throw new Refusal('bad-setup', `The TN must be from 0 to ${HIGHEST_TN}.`);
  if (flags.raises && base === undefined)
    throw new Refusal('bad-setup', 'Raises add to a TN, so give --tn as well.');
  const dice: Dice = {
    ...asked,
    pool: limitPool(asked.pool, rules.game.tenDice),
    explodes: flags.explode ? asked.explodes : null,
    emphasis: flags.emphasis ?? asked.emphasis,
  };
  const remarks = [
    `${rules.id} rules`,
    explainLimit(asked.pool, dice.pool),
    ...behaviourOf(dice),
    ...readings,
  ];
  return { rules, dice, base, sources: remarks.filter(Boolean).join('; ') };
}

export function behaviourIn({ explodes, emphasis, keepsLowest }: Dice): object {
  return { explodes, emphasis, keeps: keepsLowest ? 'lowest' : 'highest' };
}
