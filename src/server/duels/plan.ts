import { checkSheet } from '../../game/check-sheet.ts';
import { pair, SEATS, type Seat } from '../../game/seat.ts';
import type { Setup } from '../../game/setup.ts';
import type { CreateRequest, Lobby, Plan } from '../../host/api.ts';
import { apply } from '../../referee/apply.ts';
import { checkDuelist } from '../../referee/ceremony/meeting.ts';
import { type Duel, startDuel } from '../../referee/duel.ts';
import { rulesFor, setUp } from '../../referee/setup.ts';
import { rulesNamed } from '../../rules/index.ts';
import { ApiError } from '../api-error.ts';

export function planFrom({ sheets = {}, turnSeconds, discord: _, ...request }: CreateRequest): Plan {
  const rules = rulesNamed(request.rules);
  // Any duelist will do, to check the rest of the set-up before the real ones arrive.
  const { sheet: standIn } = checkSheet(rules.game, rules.duelists[0]?.sheet);
  const setup = agreedIn(setUp({ ...request, gm: request.gm ?? false, sheets: pair(() => standIn) }));
  const computer = pair((seat) => setup.players[seat] !== 'person');
  if (SEATS.some((seat) => computer[seat] && !sheets[seat]))
    throw new ApiError('bad-request', "The computer's seat needs a sheet.");
  const plan: Plan = {
    ...setup,
    realDice: pair((seat) => setup.realDice[seat] && !computer[seat]),
    sheets: pair(() => null),
    ready: computer,
    turnSeconds,
  };
  return SEATS.reduce((planned, seat) => withSheet(planned, seat, sheets[seat]), plan);
}

/** The plan of a duel that has been started already. */
export function planOf({ setup }: Duel): Plan {
  return { ...agreedIn(setup), ready: pair(() => true) };
}

function agreedIn({
  revision: _revision,
  effects: _effects,
  known: _known,
  open: _open,
  ...agreed
}: Setup): Omit<Plan, 'ready'> {
  return agreed;
}

function withSheet(plan: Plan, seat: Seat, sheet: { name: string } | undefined): Plan {
  return sheet
    ? { ...plan, sheets: { ...plan.sheets, [seat]: checkDuelist(rulesFor([sheet], plan.rules), sheet) } }
    : plan;
}

export function withSeatReady(plan: Plan, seat: Seat, sheet: { name: string } | undefined): Plan {
  const next = withSheet(plan, seat, sheet);
  if (!next.sheets[seat]) throw new ApiError('bad-request', 'This seat has no duelist yet. Bring a sheet.');
  return { ...next, ready: { ...plan.ready, [seat]: true } };
}

/** The seat as it was before its player took it. */
export function withSeatEmptied(plan: Plan, seat: Seat): Plan {
  const { [seat]: sheet = plan.sheets[seat], ...displaced } = plan.displaced ?? {};
  return {
    ...plan,
    displaced,
    sheets: { ...plan.sheets, [seat]: sheet },
    ready: { ...plan.ready, [seat]: false },
  };
}

export function startIfReady({ sheets: { a, b }, ready, remarks = [], ...setup }: Plan): Duel | null {
  return a && b && ready.a && ready.b
    ? remarks.reduce(apply, startDuel({ ...setup, sheets: { a, b } }))
    : null;
}

export function lobbyOf({ sheets, displaced: _, remarks = [], ...plan }: Plan): Lobby {
  return {
    ...plan,
    names: pair((seat) => sheets[seat]?.name ?? null),
    announced: remarks.flatMap((remark) => (remark.type === 'notice' ? remark.text : [])),
  };
}
