import { Refusal } from '../../common/refusal.ts';
import { count, listed } from '../../common/words.ts';
import { conditionOf } from '../../game/counter.ts';
import { SEATS, type Seat } from '../../game/seat.ts';
import { pointsStat, statOf, woundStats } from '../../game/sheet.ts';
import { over } from '../ceremony/reward.ts';
import { isCeremony, isDecided, settle } from '../flow.ts';
import {
  confide,
  contextOf,
  goTo,
  heading,
  nameOf,
  pointsOf,
  type Referee,
  sheetOf,
  tell,
  woundsOf,
} from '../referee.ts';

/** Stops the duel with no result, and tells what is needed to go on with it by hand. */
export function adjourn(referee: Referee): void {
  const { rules, state } = referee;
  if (isDecided(state.phase))
    throw new Refusal('bad-ruling', 'The duel has been decided, so no fight is left to take.');
  const hurt = (seat: Seat): string => {
    const sheet = sheetOf(referee, seat);
    const shown = woundsOf(referee, seat, referee.setup.open || !referee.setup.gm);
    const wounds = woundStats(rules.game).flatMap(({ key, label }) =>
      shown[key] ? `${label} ${statOf(sheet, key)}` : [],
    );
    const conditions = rules.conditions?.(contextOf(referee), seat);
    if (conditions?.length || (conditions && !wounds.length))
      return `${nameOf(referee, seat)} ${wounds.length ? `has ${listed(wounds)}, and ` : ''}${conditions.length ? `is ${listed(conditions)}` : 'shows no hurt'}.`;
    const condition =
      state.duelists[seat].seenHurt && conditionOf(rules, sheet, state.duelists[seat].effects).label;
    return `${nameOf(referee, seat)} ${wounds.length ? `has ${listed(wounds)}` : 'is unhurt'}${condition ? ` (${condition})` : ''}.`;
  };
  const marker = isCeremony(state.phase) ? null : rules.marker(contextOf(referee), state.phase);
  const asked = settle(referee).flatMap(({ prompt: { actor } }) =>
    actor === 'gm' ? [] : nameOf(referee, actor),
  );
  if (marker)
    tell(
      referee,
      'stopped',
      `It stops at ${marker.label} ${marker.value}${asked.length ? `, with ${listed(asked)} to act` : ''}.`,
    );
  for (const seat of SEATS) {
    const left = count(pointsOf(referee, seat), rules.game.point, pointsStat(rules.game)?.label);
    const reserves = rules.reserves?.(contextOf(referee), state.phase, seat, sheetOf(referee, seat)) ?? [];
    const text = `${nameOf(referee, seat)} has ${left} left.${reserves.map(({ label, value }) => ` ${label}: ${value}.`).join('')}`;
    // Where there is no game master, whoever stops the duel has both duelists to run.
    if (referee.setup.gm) confide(referee, seat, 'points', text);
    else tell(referee, 'points', text, { seat });
  }
  heading(referee, 'Adjourned');
  tell(referee, 'adjourned', `The rest is fought at the table. ${SEATS.map(hurt).join(' ')}`, {
    tone: 'result',
  });
  goTo(referee, over({ winner: null, awards: { a: 0, b: 0 }, dead: [], adjourned: true }));
}
