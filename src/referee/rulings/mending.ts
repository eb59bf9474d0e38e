import { effectsOf } from '../../game/effects/index.ts';
import { other, type Seat } from '../../game/seat.ts';
import { checkDuelist, enter } from '../ceremony/meeting.ts';
import { changesIn, withChanges } from '../changes.ts';
import { learn } from '../facts.ts';
import type { Referee } from '../referee.ts';

/** Goes on as if the duelist had brought this sheet, with all that has happened to him since. */
export function mend(referee: Referee, seat: Seat, written: object, isArmored: boolean): void {
  const { rules, setup, state } = referee;
  const [was, foe] = [state.duelists[seat], state.duelists[other(seat)]];
  const brought = checkDuelist(rules, { ...written, name: was.sheet.name });
  const effects = effectsOf(rules, brought, { revision: setup.revision, options: setup.options });
  const now = withChanges({ ...brought, rules: rules.id }, changesIn(was, 0));
  const { sheet, setAside } = enter(rules, now, effects, isArmored);
  // The uses that come back after each duel are on no sheet but the duel's own.
  const spent = effects.flatMap(({ name, perDuel, uses = 0 }) =>
    perDuel ? [[name, Math.min(uses, was.sheet['uses-left']?.[name] ?? uses)]] : [],
  );
  const left = { ...sheet['uses-left'], ...Object.fromEntries(spent) };
  Object.assign(was, { sheet: { ...sheet, 'uses-left': left }, broughtSheet: brought, effects, setAside });
  state.running = state.running.filter(
    (each) => each.seat !== seat || effects.some(({ name }) => name === each.name),
  );
  // What the other had made out was about the old sheet.
  Object.assign(foe, { knows: {}, clues: [] });
  learn(referee, other(seat), Object.keys(foe.learned));
}
