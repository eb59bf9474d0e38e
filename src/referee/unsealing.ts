import { Refusal } from '../common/refusal.ts';
import type { Event } from '../game/event.ts';
import { type Actor, other } from '../game/seat.ts';
import type { Duel } from './duel.ts';
import { isRemark } from './input.ts';
import type { LogEntry } from './log.ts';
import { unsealedAt } from './log.ts';

/** Who has agreed to unseal the story since the last move, and whether that was enough. */
export function consentIn(log: readonly LogEntry[]): { from: Actor[]; isUnsealed: boolean } {
  const since = log.slice(log.findLastIndex(({ input }) => !isRemark(input)) + 1);
  return {
    from: since.flatMap(({ input }) => (input.type === 'unseal' ? input.by : [])),
    isUnsealed: unsealedAt(since) >= 0,
  };
}

/** It takes the game master, or both duelists. */
export function unsealing({ result, log, state }: Duel, by: Actor): Event {
  if (!result) throw new Refusal('out-of-turn', 'The story can be unsealed once the duel is over.');
  const { from, isUnsealed } = consentIn(log);
  if (isUnsealed) throw new Refusal('out-of-turn', 'The story is unsealed already.');
  const opened = (who: string): Event => ({
    kind: 'unsealed',
    tone: 'ruling',
    text: `${who} the story: every secret roll and choice is now told.`,
  });
  if (by === 'gm') return opened('The game master unseals');
  if (from.includes(other(by))) return opened('Both duelists agree to unseal');
  const [name, foe] = [state.duelists[by].name, state.duelists[other(by)].name];
  if (from.includes(by)) throw new Refusal('out-of-turn', `You have agreed already. It waits for ${foe}.`);
  return {
    kind: 'unseal-offer',
    tone: 'aside',
    seat: by,
    text: `${name} offers to unseal the story, if ${foe} agrees.`,
  };
}
