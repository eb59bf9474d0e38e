import type { Trained, Training } from '../analysis/tuning/train.ts';
import type { Trial } from '../analysis/tuning/trials.ts';
import { isNear, NEAR_ENOUGH, type Tuned, type Tuning } from '../analysis/tuning/tune.ts';
import { listed, percent } from '../common/words.ts';
import type { XpPrice } from '../game/experience.ts';
import { pointsStat, statOf } from '../game/sheet.ts';
import { rulesNamed } from '../rules/index.ts';
import { margin } from './odds.ts';

/** A rested duelist's points follow the ranks that give them, and that is said too. */
export function changesInWords({ setup, now, wanted, aim }: Tuning, way: Tuned): string {
  const { key = '', label } = pointsStat(rulesNamed(setup.rules).game) ?? {};
  const [had, has] = [statOf(now.sheet, key), statOf(way.sheet, key)];
  const ranks =
    way.changes.map(({ label, from, to }) => `${label} ${from} → ${to}`).join(', ') || 'No change';
  const miss = isNear(way[aim], wanted)
    ? ''
    : `: ${margin(way[aim] - wanted)} too ${way[aim] > wanted ? 'high' : 'low'}`;
  return `${ranks}${had === has ? '' : ` (and so ${label} ${had} → ${has})`}${miss}`;
}

/** His score, and how often each is killed, if anyone can be. */
export function figuresOf({ sheet, score, win, draw, dies, against, exact, error }: Trial): string[] {
  const figure = (chance: number): string => percent(chance, exact ? 1 : 0);
  const dying = [[sheet.name, dies] as const, ...against.map(({ name, kills }) => [name, kills] as const)];
  const wins = against.map((each) => `${figure(each.win)} against ${each.name}`);
  return [
    `Score ${exact ? '' : 'about '}${percent(score, 1)}${exact ? '' : ` ± ${margin(error)}`}: wins ${figure(win)}, draws ${figure(draw)}.`,
    ...(against.length > 1 ? [`Wins ${listed(wins)}.`] : []),
    ...(dying.some(([, chance]) => chance >= 0.0005)
      ? [`Chance of dying: ${dying.map(([name, chance]) => `${name} ${figure(chance)}`).join(', ')}.`]
      : []),
  ];
}

export function bestSoFar(tuning: Tuning): string {
  const [best] = tuning.ways;
  return best ? `Best so far: ${changesInWords(tuning, best)}` : 'Nothing found yet';
}

/** What the search came to, in a sentence. */
export function findings({ wanted, aim, now, ways, isComplete }: Tuning): string {
  const [best] = ways;
  const misses = ways.some((way) => !isNear(way[aim], wanted)) ? ', and then the nearest misses' : '';
  const near = `within ${margin(NEAR_ENOUGH)} of ${aim === 'win' ? 'winning' : 'scoring'} ${percent(wanted)}`;
  const { name } = now.sheet;
  const found = isNear(now[aim], wanted)
    ? `${name} is already ${near}.`
    : best && isNear(best[aim], wanted)
      ? `These are the smallest changes found ${isComplete ? 'that' : 'so far that may'} bring ${name} ${near}${misses}.`
      : `${isComplete ? 'No change was found that brings' : 'The search was stopped before it could bring'} ${name} ${near}.${best ? ' These come nearest.' : ''}`;
  const isDrawn = (best ?? now).draw > 0.5;
  return `${found}${isDrawn ? ' Most of these duels are drawn, so you may want to tune for duelists who resheathe or fight on.' : ''}`;
}

/** Such as "+12.3% for 18 XP: Iaijutsu 3 → 5 (9), Luck 1 (3), and so Rank 2". */
export function bundleInWords({ now }: Training, { score, xp, bought, sheet }: Trained): string {
  const rank = statOf(sheet, 'rank');
  const promotion = rank > statOf(now.sheet, 'rank') ? `, and so Rank ${rank}` : '';
  const all = bought.map((each) => (bought.length > 1 ? `${each.label} (${each.xp})` : each.label));
  return `${margin(score - now.score, true)} for ${xp} XP: ${all.join(', ')}${promotion}`;
}

export function trainingFindings({ xp, now, ways, isComplete }: Training): string {
  const { name } = now.sheet;
  if (!isComplete) return `The search was stopped${ways.length ? ', and these were the best so far' : ''}.`;
  return ways.length
    ? `These are the best ways found for ${name} to spend ${xp} XP.`
    : `Nothing that ${xp} XP can buy helps ${name} in this duel.`;
}

export function priceInWords({ label, xp, upTo, fromMemory }: XpPrice): string {
  return `${label}: ${xp}${upTo ? ' × the new rank' : ''}${fromMemory ? ' (from memory)' : ''}`;
}

/** What could change which purchases are best. */
export function trainingCaveats({ now, prices, insight }: Training): string[] {
  return [
    ...(prices.some(({ fromMemory }) => fromMemory) ? ['The prices are from memory, so check them.'] : []),
    ...(insight === undefined
      ? []
      : [
          `${now.sheet.name}'s sheet gives no Insight, so it is taken as ${insight}. More could bring a new Rank.`,
        ]),
  ];
}
