import { count } from '../../common/words.ts';
import { askDice, conclude } from '../../game/check.ts';
import { endIfFallen, finish } from '../../game/ending.ts';
import type { Condition } from '../../game/rule-set.ts';
import { other } from '../../game/seat.ts';
import type { Step } from '../../referee/question.ts';
import { explain, goTo, nameOf, setStat, sheetOf, tell } from '../../referee/scene.ts';
import { attempt } from '../../referee/state.ts';
import { rollWithDrama } from './drama.ts';
import { damageRoll, dramaticWoundsFor, isCrippled, knockOutAt, woundCheckRoll } from './formulas.ts';
import type { Duel, Wounding } from './phases.ts';
import type { Swordsman } from './sheet.ts';

export function condition(sheet: Swordsman): Condition {
  if (sheet['dramatic-wounds'] >= knockOutAt(sheet))
    return { label: 'Knocked Out', fights: false, dead: false };
  return { ...(isCrippled(sheet) && { label: 'Crippled' }), fights: true, dead: false };
}

export function land(duel: Duel, hit: Omit<Wounding, 'name'>): undefined {
  return duel.state.terms === 'touch' ? finish(duel, hit.striker) : goTo(duel, { name: 'damage', ...hit });
}

export function damage(duel: Duel, phase: Wounding): Step {
  const { striker, focuses, raises } = phase;
  const seat = other(striker);
  return askDice(
    duel,
    { seat: striker, roll: damageRoll(sheetOf(duel, striker), focuses, raises) },
    ({ total }) => {
      const flesh = sheetOf(duel, seat)['flesh-wounds'] + total;
      setStat(duel, seat, 'flesh-wounds', flesh);
      duel.state.landed ||= total > 0;
      duel.state.duelists[seat].attempt = attempt();
      const inAll = flesh > total ? `, ${flesh} in all` : '';
      tell(duel, 'wounds', `${nameOf(duel, seat)} takes ${count(total, 'Flesh Wound')}${inAll}.`, { seat });
      goTo(duel, { ...phase, name: 'wound-check' });
    },
  );
}

export function woundCheck(duel: Duel, phase: Wounding): Step {
  const seat = other(phase.striker);
  const [name, before] = [nameOf(duel, seat), sheetOf(duel, seat)];
  const firstBlood = duel.state.terms === 'first-blood';
  const check = { seat, roll: woundCheckRoll(before), target: { base: before['flesh-wounds'] } };
  const at = (total: number, tn: number): string =>
    `you take ${count(dramaticWoundsFor(tn - total), 'Dramatic Wound')}${firstBlood ? ', and lose the duel' : ''}`;
  const waiting = rollWithDrama(duel, check, { at });
  if (waiting) return waiting;

  const { total, tn } = conclude(duel, check);
  const taken = dramaticWoundsFor(tn - total);
  if (!taken) {
    tell(duel, 'scratch', `${name} does not flinch. The Flesh Wounds stay.`, { seat });
    if (firstBlood) explain(duel, 'Only a Dramatic Wound counts as first blood.');
    return goTo(duel, phase.ifScratched);
  }

  setStat(duel, seat, 'flesh-wounds', 0);
  setStat(duel, seat, 'dramatic-wounds', before['dramatic-wounds'] + taken);
  duel.state.duelists[seat].seenHurt = true;
  const after = sheetOf(duel, seat);
  const inAll = before['dramatic-wounds'] ? `, ${after['dramatic-wounds']} in all` : '';
  tell(
    duel,
    'dramatic-wound',
    `Blood. ${name} takes ${count(taken, 'Dramatic Wound')}${inAll}, and the Flesh Wounds clear.`,
    { seat },
  );
  const { label, fights } = condition(after);
  if (label !== condition(before).label) {
    tell(
      duel,
      'condition',
      `${name} is ${label}${fights ? ': dice no longer explode, except on Wound Checks' : ''}.`,
      { seat },
    );
  }
  if (endIfFallen(duel, firstBlood ? { winner: phase.striker } : undefined)) return;
  if (phase.ifScratched.name === 'strike')
    explain(duel, `The Dramatic Wound costs ${name} the strike in reply.`);
  return goTo(duel, phase.ifWounded);
}
