import type { D10 } from '../../dice/die.ts';
import { type Answer, hasOneAnswer, type Prompt, usualAnswer } from '../../game/prompt.ts';
import type { Controller } from '../../referee/state.ts';
import type { RankedOption } from '../advice/advice.ts';
import { WAYS, wishesOf } from './tempers.ts';

export type PlayStyle = Pick<Controller, 'player' | 'temper'>;

/** The most score that the computer throws away on one choice, to have its own way. */
const WHIM = 0.08;
/** Below this score it knows that it is beaten. */
const BEATEN = 0.05;

export interface ComputerMove {
  readonly answer: Answer | null;
  /** What it has to say, if it has not said so before. */
  readonly line?: string;
}

export function needsAdvice({ player, temper }: PlayStyle, prompt: Prompt): boolean {
  if (!('options' in prompt) || hasOneAnswer(prompt)) return false;
  return player === 'master' || (temper !== 'steady' && prompt.shape === 'one');
}

/** `ranked` is the advice for its own seat, or nothing where none was needed or could be had. */
export function computerMove(
  { player, temper }: PlayStyle,
  prompt: Prompt,
  ranked: readonly RankedOption[],
  d10: D10,
): ComputerMove {
  if (prompt.shape === 'several' && ranked.length)
    return { answer: { picks: ranked.slice(0, prompt.count).map(({ id }) => id) } };
  if (prompt.shape !== 'one') return { answer: usualAnswer(prompt) };
  const { givesUp, lines } = WAYS[temper];
  const waysOut = prompt.options.filter(({ surrenders }) => surrenders);
  const goingOn = ranked.filter(({ id }) => !waysOut.some((way) => way.id === id));
  const hope = goingOn[0]?.score ?? 1;
  // A concession that would cost its life is no way out.
  const wayOut = waysOut.find(({ meets, fatal }) =>
    meets?.givingUp === 'yield' ? hope < givesUp.yield : !fatal && hope < givesUp.concede,
  );
  if (wayOut) return { answer: { pick: wayOut.id }, line: lines[1] };

  const own = (player === 'master' && bestOf(goingOn, d10)) || prompt.usual;
  const wishes = wishesOf(temper, prompt).flatMap(({ id, isRare }) =>
    player === 'master' || !isRare ? id : [],
  );
  const wish = wishes.includes(own)
    ? own
    : (goingOn.find(({ id }) => wishes.includes(id))?.id ?? wishes[0] ?? own);
  const scoreOf = (id: string): number => ranked.find((option) => option.id === id)?.score ?? 0;
  const answer = { pick: scoreOf(wish) >= scoreOf(own) - WHIM ? wish : own };
  return waysOut.length && hope < BEATEN ? { answer, line: lines[0] } : { answer };
}

/** The first of these, or where best play mixes them, the one that three dice pick. */
export function bestOf(ranked: readonly RankedOption[], d10: D10): string | undefined {
  const mixed = ranked.filter(({ mix }) => mix);
  if (mixed.length < 2) return ranked[0]?.id;
  const all = mixed.reduce((total, { mix = 0 }) => total + mix, 0);
  let left = (all * (100 * d10() + 10 * d10() + d10() - 110.5)) / 1000;
  return mixed.find(({ mix = 0 }) => {
    left -= mix;
    return left < 0;
  })?.id;
}
