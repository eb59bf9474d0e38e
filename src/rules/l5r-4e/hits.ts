import { count } from '../../common/words.ts';
import { askDice, type Check, poolFor } from '../../game/check.ts';
import { endIfFallen } from '../../game/ending.ts';
import { other, type Seat } from '../../game/seat.ts';
import { askOne, type Choice, type Step } from '../../referee/question.ts';
import { explain, goTo, nameOf, sheetOf, spendPoint, tell } from '../../referee/scene.ts';
import { wound } from '../l5r/wounds.ts';
import { condition, damageRoll, reductionOf, VOID_SHIELD } from './formulas.ts';
import { afterSpending, type Duel, type Hit, type Hits } from './phases.ts';

export function hits(duel: Duel, phase: Hits): Step {
  const { round, next } = phase;
  const [hit] = phase.hits;
  if (!hit || duel.state.terms === 'touch') {
    if (endIfFallen(duel, duel.state.terms === 'death' ? undefined : { winner: phase.winner })) return;
    return goTo(duel, 'round' in next ? { ...next, round } : next);
  }
  if (hit.boosted === null) return boost(duel, phase, hit);
  if (hit.dealt !== null) return bear(duel, phase, hit, hit.dealt);

  const target = other(hit.striker);
  return askDice(duel, damageCheck(duel, hit, hit.boosted), ({ total }) => {
    const absorbed = Math.min(total, reductionOf(sheetOf(duel, target)));
    if (absorbed) explain(duel, `${nameOf(duel, target)}'s Reduction takes ${absorbed} off.`);
    duel.state.landed ||= total > absorbed;
    goTo(duel, { ...phase, hits: phase.hits.with(0, { ...hit, dealt: total - absorbed }) });
  });
}

function boost(duel: Duel, phase: Hits, hit: Hit): Step {
  const seat = hit.striker;
  const choose = (boosted: boolean): undefined =>
    goTo(duel, {
      ...phase,
      round: afterSpending(phase.round, seat, boosted),
      hits: phase.hits.with(0, { ...hit, boosted }),
    });
  if (phase.round.spent[seat]) return choose(false);
  const leadsTo = (boosted: boolean): string => `${poolFor(duel, damageCheck(duel, hit, boosted))} damage`;
  const asked = {
    actor: seat,
    topic: 'boost',
    text: `${nameOf(duel, seat)} has hit. Spend this round's Void point on the damage?`,
    publicText: 'chooses whether to spend Void on damage',
  };
  return askOne(asked, voidChoices(duel, seat, 'on damage', leadsTo, choose));
}

function bear(duel: Duel, phase: Hits, { striker }: Hit, dealt: number): Step {
  const seat = other(striker);
  const sheet = sheetOf(duel, seat);
  const taken = (shielded: boolean): number => Math.max(0, dealt - (shielded ? VOID_SHIELD : 0));
  const choose = (shielded: boolean): undefined => {
    wound(duel, seat, taken(shielded));
    return goTo(duel, {
      ...phase,
      round: afterSpending(phase.round, seat, shielded),
      hits: phase.hits.slice(1),
    });
  };
  if (phase.round.spent[seat] || !dealt) return choose(false);
  const leadsTo = (shielded: boolean): string => {
    const { label = 'Healthy' } = condition({ ...sheet, wounds: sheet.wounds + taken(shielded) });
    return `you take ${count(taken(shielded), 'wound')}, and are ${label}`;
  };
  const text = `${nameOf(duel, seat)} is about to take ${count(dealt, 'wound')}. Spend this round's Void point to take ${VOID_SHIELD} off?`;
  return askOne(
    { actor: seat, topic: 'shield', text, publicText: 'chooses whether to spend Void on the wounds' },
    voidChoices(duel, seat, 'to lessen the wounds', leadsTo, choose),
    condition({ ...sheet, wounds: sheet.wounds + taken(true) }).dead ? 'plain' : 'void',
  );
}

function voidChoices(
  duel: Duel,
  seat: Seat,
  purpose: string,
  leadsTo: (spends: boolean) => string,
  then: (spends: boolean) => void,
): Choice[] {
  const points = sheetOf(duel, seat)['void-points'];
  const spend: Choice = {
    id: 'void',
    label: 'Spend a Void point',
    leadsTo: `${leadsTo(true)} (${points - 1} Void left after it)`,
    take: () => {
      spendPoint(duel, seat, 'void-points', 'openly');
      tell(duel, 'declared', `${nameOf(duel, seat)} spends a Void point ${purpose}.`, { seat });
      then(true);
    },
  };
  return [
    { id: 'plain', label: 'Spend nothing', leadsTo: leadsTo(false), take: () => then(false) },
    ...(points ? [spend] : []),
  ];
}

function damageCheck(duel: Duel, { striker, raises, freeDice }: Hit, boosted: boolean): Check {
  return { seat: striker, roll: damageRoll(sheetOf(duel, striker), raises, freeDice, boosted) };
}
