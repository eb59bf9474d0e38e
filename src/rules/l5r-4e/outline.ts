import { percent } from '../../common/words.ts';
import {
  isWith,
  type OutlineSolver,
  type Pair,
  type Phase,
  pair,
  SEATS,
  type Seat,
} from '../../game/index.ts';
import type { Context } from '../l5r/sheet.ts';
import { ON_INITIATIVE } from '../l5r/tactics.ts';
import { assessment } from './assessment.ts';
import { focus } from './focus.ts';
import { blowOf } from './formulas.ts';
import { initiative } from './initiative.ts';
import { guard } from './strikes.ts';

export function outline(duel: Context, names: Pair<string>, probe: OutlineSolver): string[] {
  const ahead = probe.wins(initiative({ next: assessment() }));
  const fasterA = (1 + ahead.a - ahead.b) / 2;
  const edges = probe.wins(assessment());
  const given = (edge: Seat | null): Pair<number> => probe.wins(focus({ edge }));
  const first = pair(
    (seat) =>
      edges.a * given('a')[seat] + edges.b * given('b')[seat] + (1 - edges.a - edges.b) * given(null)[seat],
  );
  const hits = (seat: Seat, faster: Seat): number =>
    probe.chance(blowOf({ ...duel, initiative: faster }, { seat, blow: 'strike' }));
  const each = (chances: Pair<number>): string =>
    SEATS.map((seat) => `${names[seat]} ${percent(chances[seat])}`).join(', ');
  const spending = (next: Phase, onInitiative: boolean): Pair<number> =>
    probe.spends(initiative({ next }), (declared) => isWith(declared, ON_INITIATIVE) === onInitiative);
  const spends = (phase: Phase): string => each(spending(phase, false));
  const hastens = spending(assessment(), true);
  return [
    'On the dice alone, before Void:',
    `  The edge in Assessment goes to ${names.a} ${percent(edges.a)} of the time, and to ${names.b} ${percent(edges.b)}.`,
    `  ${names.a} strikes first ${percent(first.a)} of the time, ${names.b} ${percent(first.b)}, and both at once ${percent(1 - first.a - first.b)}.`,
    `  A strike hits, with no free Raise: ${each(pair((seat) => fasterA * hits(seat, 'a') + (1 - fasterA) * hits(seat, 'b')))}.`,
    'How often best play spends a Void point, with the points that they start with:',
    `  On Assessment: ${spends(assessment())}.`,
    ...(hastens.a || hastens.b ? [`  On initiative, in that round: ${each(hastens)}.`] : []),
    `  On Focus, if neither has the edge: ${spends(focus({ edge: null }))}.`,
    ...SEATS.map(
      (seat) =>
        `  On Armor TN, if ${names[seat]} strikes first with no free Raise: ${spends(guard({ first: seat, freeRaises: 0 }))}.`,
    ),
  ];
}
