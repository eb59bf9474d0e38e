import type { Orders } from '../analysis/orders.ts';
import type { Pair, Viewer } from '../kernel/seat.ts';
import type { Duel } from '../referee/duel.ts';
import { type Entry, storyOf, undoable } from '../referee/log.ts';
import { viewOf } from '../referee/view.ts';
import { isSeat, type Plan, type Snapshot } from './api.ts';
import { Denial } from './denial.ts';
import { lobbyOf } from './plan.ts';
import type { Link } from './store.ts';

/** One shared duel, as it stands in the database. */
export interface Room {
  readonly id: string;
  readonly plan: Plan;
  readonly links: readonly Link[];
  readonly orders: Pair<Orders | null>;
  readonly duel: Duel | null;
  readonly shelved: readonly Entry[];
}

export function duelIn({ duel }: Room): Duel {
  if (duel) return duel;
  throw new Denial('not-started', 'The duel has not started. It does when both seats have been taken.');
}

/** Everything that the server ever says of a duel's state comes from here, and so from the role's own view. */
export function snapshotOf({ plan, duel, orders }: Room, role: Viewer, since: number): Snapshot {
  const story = duel ? storyOf(duel, role) : [];
  const from = since > story.length || story.slice(since).some(({ kind }) => kind === 'undo') ? 0 : since;
  return {
    role,
    lobby: lobbyOf(plan),
    view: duel && viewOf(duel, role),
    from,
    events: story.slice(from),
    orders: isSeat(role) ? orders[role] : null,
    undoable: role === 'gm' && duel !== null && undoable(duel) !== null,
  };
}
