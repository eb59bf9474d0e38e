import type { Prompt } from '../game/prompt.ts';
import { type Actor, pair } from '../game/seat.ts';
import type { Setup } from '../game/setup.ts';
import type { Sheet } from '../game/sheet.ts';
import { rulesNamed } from '../rules/index.ts';
import { newState } from './ceremony/meeting.ts';
import { resultOf, settle } from './flow.ts';
import type { History } from './log.ts';
import type { Referee } from './referee.ts';
import { type SetupRequest, setUp } from './setup.ts';
import type { DuelState, Result } from './state.ts';

/** A duel at one moment. It is plain data, and is never changed: `apply` gives the next one. */
export interface Duel extends History {
  readonly state: DuelState;
  /** At most one for each actor. */
  readonly prompts: readonly Prompt[];
  /** The number of each actor's present or next prompt. It counts only what that actor can see. */
  readonly numbers: Readonly<Record<Actor, number>>;
}

export function startDuel(request: SetupRequest): Duel {
  return begin(setUp(request));
}

function withoutEffects({ effects: _, ...sheet }: Sheet): Sheet {
  return sheet;
}

/** A duel that was set up earlier, at its start again. It keeps the effects that it began with. */
export function restartDuel(setup: Setup): Duel {
  // Its house effects were worked out then, and a sheet's own list of them need not pass today's checks.
  const checked = setUp({ ...setup, sheets: pair((seat) => withoutEffects(setup.sheets[seat])) });
  const sheets = pair((seat) => {
    const { effects } = setup.sheets[seat];
    return { ...checked.sheets[seat], ...(effects && { effects }) };
  });
  return begin({ ...checked, sheets, revision: setup.revision, effects: setup.effects });
}

function begin(setup: Setup): Duel {
  const referee = newReferee(setup);
  return { setup, log: [], ...momentOf(referee), opening: referee.events, numbers: { a: 1, b: 1, gm: 1 } };
}

export function newReferee(setup: Setup): Referee {
  return refereeOf({ setup, state: newState(rulesNamed(setup.rules), setup) });
}

export function refereeOf({ setup, state }: Pick<Duel, 'setup' | 'state'>): Referee {
  return { setup, rules: rulesNamed(setup.rules), state, events: [] };
}

export function actorName({ state }: Pick<Duel, 'state'>, actor: Actor): string {
  return actor === 'gm' ? 'the game master' : state.duelists[actor].name;
}

export function momentOf(referee: Referee): { state: DuelState; prompts: Prompt[]; result: Result | null } {
  const prompts = settle(referee).map(({ prompt }) => prompt);
  return { state: referee.state, prompts, result: resultOf(referee.state.phase) };
}
