import type { RankedOption } from '../analysis/advice/advice.ts';
import { bestOf, computerMove, needsAdvice } from '../analysis/computer/move.ts';
import { type LeftToAdvice, linesFor, type Orders, obey } from '../analysis/computer/orders.ts';
import type { D10 } from '../dice/die.ts';
import { throwDice } from '../dice/throw.ts';
import { type Answer, hasOneAnswer, type Prompt } from '../game/prompt.ts';
import type { Seat } from '../game/seat.ts';
import { apply } from '../referee/apply.ts';
import { programInput } from '../referee/autoplay.ts';
import type { Duel } from '../referee/duel.ts';
import { type Input, makerOf } from '../referee/input.ts';
import { movesInForce } from '../referee/log.ts';
import { type View, viewOf } from '../referee/view.ts';
import { forcedInput } from './seating.ts';

export interface DiceSource {
  readonly d10: D10;
  /** Everyone who watches is at one screen, so a question with one answer may have nobody to hide a secret from. */
  readonly oneScreen: boolean;
}

/** What a front end lends to the loop. */
export interface Host extends DiceSource {
  /** The duel as it is stored, or `null` while there is none to play. */
  duel(): Duel | null;
  /** Stores the duel, and only then shows it. */
  commit(duel: Duel): Promise<unknown> | unknown;
  /** The advice without its words. With none, the usual answer is played. */
  ranking(view: View, prompt: Prompt): Promise<readonly RankedOption[]> | readonly RankedOption[];
  /** The standing orders that may be played now for a person's seat. */
  orders?(seat: Seat): Orders | null;
}

/** Every move is stored together with the dice that it calls for, so that no stored duel has a die left to roll. */
export function withDiceRolled(duel: Duel, { d10, oneScreen }: DiceSource): Duel {
  for (let rolled = duel; ; ) {
    const input = programInput(rolled, d10, () => null) ?? (oneScreen ? forcedInput(rolled) : null);
    if (!input) return rolled;
    rolled = apply(rolled, input);
  }
}

/** The first of these lines that this duelist has not yet spoken with a move. */
function untold({ log }: Duel, by: Seat, lines: readonly string[]): { prose?: string } {
  const prose = lines.find(
    (line) => !movesInForce(log).some(({ input }) => input.prose === line && makerOf(input) === by),
  );
  return prose ? { prose } : {};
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
      const { actor } = prompt;
      if (actor === 'gm') continue;
      const asked = { ...prompt, actor };
      const turn =
        duel.state.sitters[actor].player === 'person'
          ? this.ordersTurn(duel, asked)
          : this.computerTurn(duel, asked);
      if (turn) return turn;
    }
    return null;
  }

  private computerTurn(duel: Duel, prompt: Prompt & { actor: Seat }): Turn {
    const { host } = this;
    const by = prompt.actor;
    const controller = duel.state.sitters[by];
    return async () => {
      const ranked = needsAdvice(controller, prompt) ? await host.ranking(viewOf(duel, by), prompt) : [];
      const { answer, line } = computerMove(controller, prompt, ranked, host.d10);
      if (!answer) throw new Error(`The computer has no answer to "${prompt.topic}".`);
      return this.make(duel, by, {
        type: 'answer',
        by,
        answer,
        auto: true,
        ...untold(duel, by, line ? [line] : []),
      });
    };
  }

  private ordersTurn(duel: Duel, prompt: Prompt & { actor: Seat }): Turn | null {
    const { host } = this;
    const by = prompt.actor;
    const orders = host.orders?.(by);
    if (!orders) return null;
    if (prompt.shape === 'dice' && orders.rollForMe) {
      const answer = throwDice(prompt.dice, host.d10);
      return () => this.make(duel, by, { type: 'answer', by, answer, auto: true, ordered: true });
    }
    const view = viewOf(duel, by);
    const wish = obey(orders, view, prompt);
    if (!wish) return null;
    if (wish === 'concede') return () => this.make(duel, by, { type: 'action', by, action: 'concede' });
    const advised = async ({ among, usual }: LeftToAdvice): Promise<Answer> => {
      const options = (await host.ranking(view, prompt)).filter(({ id }) => among.includes(id));
      return { pick: bestOf(options ?? [], host.d10) ?? usual };
    };
    return async () => {
      const answer = 'among' in wish ? await advised(wish) : wish;
      // An ordered choice is its duelist's own, so an undo stops at it.
      return (
        host.orders?.(by) === orders &&
        this.make(duel, by, {
          type: 'answer',
          by,
          answer,
          auto: hasOneAnswer(prompt),
          ...untold(duel, by, linesFor(orders, prompt, answer)),
        })
      );
    };
  }

  /** People may have moved since `asked`, while advice was being sought. */
  private async make(asked: Duel, by: Seat, input: Input): Promise<unknown> {
    const { host } = this;
    const now = host.duel();
    const isCurrent = now?.setup === asked.setup && now.numbers[by] === asked.numbers[by];
    return isCurrent && host.commit(withDiceRolled(apply(now, input), host));
  }
}
