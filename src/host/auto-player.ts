import type { Advice } from '../analysis/advice.ts';
import { type Orders, obey } from '../analysis/orders.ts';
import type { D10 } from '../dice/throw.ts';
import { type Answer, hasOneAnswer, type Prompt } from '../game/prompt.ts';
import type { Seat } from '../game/seat.ts';
import { programInput } from '../referee/autoplay.ts';
import { apply, type Duel } from '../referee/duel.ts';
import type { Input } from '../referee/input.ts';
import { type View, viewOf } from '../referee/view.ts';
import { forcedInput } from './seating.ts';

export interface Rolling {
  readonly d10: D10;
  /** Everyone who watches is at one screen, so a question with one answer may have nobody to hide a secret from. */
  readonly oneScreen: boolean;
}

/** What a front end lends to the loop. */
export interface Host extends Rolling {
  /** The duel as it is stored, or `null` while there is none to play. */
  duel(): Duel | null;
  /** Stores the duel, and only then shows it. */
  commit(duel: Duel): Promise<unknown> | unknown;
  /** Without advice, the usual answer is played. */
  advise(view: View, prompt: Prompt): Promise<Advice | null> | Advice;
  /** The standing orders that may be played now for a person's seat. */
  orders?(seat: Seat): Orders | null;
}

/** The computer is a duelist who has left the simplest of standing orders. */
const COMPUTER = { ordinary: { otherwise: 'ordinary' }, master: { otherwise: 'advice' } } as const;

/** Every move is stored together with the dice that it calls for, so that no stored duel has a die left to roll. */
export function withDiceRolled(duel: Duel, { d10, oneScreen }: Rolling): Duel {
  for (let rolled = duel; ; ) {
    const input = programInput(rolled, d10, () => null) ?? (oneScreen ? forcedInput(rolled) : null);
    if (!input) return rolled;
    rolled = apply(rolled, input);
  }
}

type Turn = () => Promise<unknown>;

/** Makes the moves of one duel that no person has to: the program's dice, the computer's choices, and standing orders. */
export class AutoPlayer {
  private readonly host: Host;
  private busy = false;

  constructor(host: Host) {
    this.host = host;
  }

  get isPlaying(): boolean {
    return this.busy;
  }

  /** Plays until the duel waits for a person. If it is playing already, it will see whatever has changed. */
  async play(): Promise<void> {
    if (this.busy) return;
    this.busy = true;
    try {
      for (let turn = this.nextTurn(); turn; turn = this.nextTurn()) await turn();
    } finally {
      this.busy = false;
    }
  }

  private nextTurn(): Turn | null {
    const duel = this.host.duel();
    if (!duel) return null;
    const rolled = withDiceRolled(duel, this.host);
    if (rolled !== duel) return async () => this.host.commit(rolled);
    for (const prompt of duel.prompts) {
      const turn = prompt.actor !== 'gm' && this.turnAt(duel, { ...prompt, actor: prompt.actor });
      if (turn) return turn;
    }
    return null;
  }

  private turnAt(duel: Duel, prompt: Prompt & { actor: Seat }): Turn | null {
    const { host } = this;
    const by = prompt.actor;
    const player = duel.setup.players[by];
    const ordersNow = (): Orders | null =>
      player === 'person' ? (host.orders?.(by) ?? null) : COMPUTER[player];
    const orders = ordersNow();
    if (!orders) return null;
    const view = viewOf(duel, by);
    const wish = obey(orders, view, prompt);
    if (!wish) return null;

    const make = async (input: Input): Promise<unknown> => {
      // People may have moved, or changed their orders, while advice was being sought.
      const now = host.duel();
      const isCurrent =
        now?.setup === duel.setup && now.numbers[by] === duel.numbers[by] && ordersNow() === orders;
      return isCurrent && host.commit(withDiceRolled(apply(now, input), host));
    };
    // An ordered choice is its duelist's own, so an undo stops at it.
    const answer = (given: Answer): Promise<unknown> =>
      make({ type: 'answer', by, answer: given, auto: player !== 'person' || hasOneAnswer(prompt) });

    if (wish === 'concede') return () => make({ type: 'action', by, action: 'concede' });
    if (!('among' in wish)) return () => answer(wish);
    return async () => {
      const advice = await host.advise(view, prompt);
      return answer({ pick: advice?.options.find(({ id }) => wish.among.includes(id))?.id ?? wish.usual });
    };
  }
}
