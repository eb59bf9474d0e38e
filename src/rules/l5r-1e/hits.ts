import { range } from '../../common/lists.ts';
import { count } from '../../common/words.ts';
import { askDice, type Check, poolFor } from '../../game/check.ts';
import { endIfFallen } from '../../game/ending.ts';
import { other, type Seat } from '../../game/seat.ts';
import { askOne, askText, type Step } from '../../referee/question.ts';
import { goTo, nameOf, sheetOf, tell } from '../../referee/scene.ts';
import { hitLeadsTo, wound } from '../l5r/wounds.ts';
import { damageRoll } from './formulas.ts';
import type { Duel, Hit, Hits } from './phases.ts';

export function blowLeadsTo(duel: Duel, striker: Seat, focuses: number, raises: number): string {
  return hitLeadsTo(
    duel.state.terms,
    poolFor(duel, damageCheck(duel, { striker, focuses, raises, freeDice: 0 })),
  );
}

export function hits(duel: Duel, phase: Hits): Step {
  const [hit, ...later] = phase.hits;
  if (!hit) {
    const ended = endIfFallen(duel, duel.state.terms === 'death' ? undefined : { winner: phase.winner });
    return ended ? undefined : goTo(duel, phase.next);
  }
  const goOn = (...current: Hit[]): undefined => goTo(duel, { ...phase, hits: [...current, ...later] });
  if (hit.freeRaises) return spendFreeRaises(duel, hit, goOn);
  if (hit.flourish) return flourish(duel, hit, goOn);
  if (duel.state.terms === 'touch') return goOn();
  return askDice(duel, damageCheck(duel, hit), ({ total }) => {
    wound(duel, other(hit.striker), total);
    goOn();
  });
}

function spendFreeRaises(duel: Duel, hit: Hit, then: (hit: Hit) => void): Step {
  const { striker, freeRaises } = hit;
  const choices = range(0, freeRaises).map((flourishes) => {
    const dice = freeRaises - flourishes;
    const spent = { ...hit, freeDice: dice, freeRaises: 0, flourish: flourishes > 0 };
    return {
      id: `damage-${dice}`,
      label: [
        ...(dice ? [count(dice, 'damage die', 'damage dice')] : []),
        ...(flourishes ? ['a flourish'] : []),
      ]
        .join(' and ')
        .replace(/^a/, 'A'),
      leadsTo: `${poolFor(duel, damageCheck(duel, spent))} damage${flourishes ? ', and you describe the flourish' : ''}`,
      take: (): void => then(spent),
    };
  });
  const text = `${nameOf(duel, striker)}'s hit earns ${count(freeRaises, 'free Raise')}. What do they buy?`;
  return askOne(
    {
      actor: striker,
      topic: 'free-raises',
      text,
      publicText: 'spends two free Raises on damage or a flourish',
    },
    choices,
  );
}

function flourish(duel: Duel, hit: Hit, then: (hit: Hit) => void): Step {
  const name = nameOf(duel, hit.striker);
  const asked = {
    actor: hit.striker,
    topic: 'flourish',
    text: `${name}'s hit earns a flourish. Describe it.`,
  };
  return askText(asked, 'A cut sleeve drifts to the ground', (said) => {
    tell(duel, 'flourish', `${name}'s flourish: ${said}`, { seat: hit.striker });
    then({ ...hit, flourish: false });
  });
}

function damageCheck(
  duel: Duel,
  { striker, focuses, raises, freeDice }: Omit<Hit, 'freeRaises' | 'flourish'>,
): Check {
  return {
    seat: striker,
    roll: damageRoll(sheetOf(duel, striker), duel.setup.options, focuses, raises, freeDice),
  };
}
