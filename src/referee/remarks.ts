import type { Event } from '../game/event.ts';
import type { Actor, Seat } from '../game/seat.ts';
import type { Duel } from './duel.ts';
import { type Input, makerOf } from './input.ts';
import { checkText } from './question.ts';
import { unsealing } from './unsealing.ts';

/** What is told of an input before the rules have their say: who made it, and in what words. */
export function eventsBefore(duel: Duel, input: Input): Event[] {
  if (input.type === 'notice') return [{ kind: 'notice', tone: 'ruling', text: checkText(input.text) }];
  if (input.type === 'unseal') return [unsealing(duel, input.by)];
  const by = makerOf(input);
  const events = input.late || (input.proxy && by !== 'gm') ? [standIn(duel, input, by)] : [];
  if (input.prose === undefined) return events;
  const speaker = by === 'gm' || input.proxy ? 'Game master' : duel.state.duelists[by].name;
  const text = `${speaker}: ${checkText(input.prose)}`;
  return [...events, { kind: 'prose', text, tone: 'prose', ...(by !== 'gm' && { seat: by }) }];
}

/** Everyone is told who moved in another's place, but only once for a run of secret questions, since their number is a secret too. */
function standIn({ state, prompts, log }: Duel, input: Input, by: Actor): Event {
  if (by === 'gm')
    return {
      kind: 'late',
      tone: 'aside',
      text: "The game master's time has run out, so the usual answer is given.",
    };
  const { name } = state.duelists[by];
  const isSecret =
    input.type === 'answer' && prompts.some(({ actor, publicText }) => actor === by && publicText);
  const isKnown = input.late ? input.sameTurn : isActingFor(log, by);
  return {
    kind: input.late ? 'late' : 'proxy',
    text: input.late
      ? `Time has run out for ${name}, so an ordinary samurai's move is made.`
      : `The game master acts for ${name}.`,
    tone: 'aside',
    seat: by,
    ...(isSecret && isKnown && { to: [by, 'gm'] }),
  };
}

/** Whether the last that everyone heard was that the game master acts for this duelist. */
function isActingFor(log: Duel['log'], seat: Seat): boolean {
  const heard = log.flatMap(({ events }) => events).filter(({ to, kind }) => !to && kind !== 'prose');
  return heard.findLast((event) => event.kind !== 'proxy' || event.seat === seat)?.kind === 'proxy';
}
