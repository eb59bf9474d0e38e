import type { Event } from '../game/event.ts';
import type { Seat } from '../game/seat.ts';
import type { Duel } from './duel.ts';
import { type Input, makerOf } from './input.ts';
import { checkText } from './question.ts';

/** What is told of an input before the rules have their say: who made it, and in what words. */
export function eventsBefore(duel: Duel, input: Input): Event[] {
  if (input.type === 'notice') return [{ kind: 'notice', tone: 'ruling', text: checkText(input.text) }];
  const by = makerOf(input);
  const events = input.proxy && by !== 'gm' ? [proxyEvent(duel, input, by)] : [];
  if (input.prose === undefined) return events;
  const speaker = by === 'gm' || input.proxy ? 'Game master' : duel.state.duelists[by].name;
  const text = `${speaker}: ${checkText(input.prose)}`;
  return [...events, { kind: 'prose', text, tone: 'prose', ...(by !== 'gm' && { seat: by }) }];
}

/** Everyone is told, but only once for a run of secret questions, since their number is a secret too. */
function proxyEvent({ state, prompts, log }: Duel, input: Input, seat: Seat): Event {
  const isSecret =
    input.type === 'answer' && prompts.some(({ actor, publicText }) => actor === seat && publicText);
  const lastSeen = log
    .flatMap(({ events }) => events)
    .findLast(
      (event) => !event.to && event.kind !== 'prose' && (event.kind !== 'proxy' || event.seat === seat),
    );
  return {
    kind: 'proxy',
    text: `The game master acts for ${state.duelists[seat].name}.`,
    tone: 'aside',
    seat,
    ...(isSecret && lastSeen?.kind === 'proxy' && { to: [seat, 'gm'] }),
  };
}
