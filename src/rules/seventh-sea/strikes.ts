import { range } from '../../common/lists.ts';
import { type Check, conclude, poolFor, tnFor } from '../../game/check.ts';
import { tnOf } from '../../game/roll.ts';
import { other, type Seat } from '../../game/seat.ts';
import { askOne, type Choice, type Step } from '../../referee/question.ts';
import { goTo, nameOf, sheetOf, tell } from '../../referee/scene.ts';
import { attempt } from '../../referee/state.ts';
import { tellBlow } from '../blows.ts';
import { cutsInTurn, type LadderRules } from '../ladder.ts';
import { raiseChoice } from '../raises.ts';
import { rollWithDrama } from './drama.ts';
import { damageRoll, MOST_RAISES, strikeRoll, strikeTarget } from './formulas.ts';
import type { Duel, Strike } from './phases.ts';
import { land } from './wounds.ts';

export function ladderRules(duel: Duel): LadderRules {
  return {
    free: 'panache',
    points: 'drama-dice',
    point: 'Drama Die',
    forecast(caller, focuses, you) {
      const tn = (seat: Seat): number => {
        // Being unskilled raises the TN, which only the striker may know.
        const striker = duel.setup.open || seat === you ? sheetOf(duel, seat) : null;
        const target = strikeTarget(striker, sheetOf(duel, other(seat)), focuses, seat === caller);
        return (striker && duel.state.overrules[seat].tns.strike) ?? tnOf(target);
      };
      return cutsInTurn(duel, caller, you, tn);
    },
    strike(caller, focuses) {
      tell(duel, 'opening', `That is ${nameOf(duel, other(caller))}'s opening.`, { seat: other(caller) });
      goTo(duel, { name: 'strike', striker: other(caller), focuses, earlierRaises: null });
    },
  };
}

export function strike(duel: Duel, phase: Strike): Step {
  const { striker, focuses, earlierRaises } = phase;
  const sheet = sheetOf(duel, striker);
  const foe = nameOf(duel, other(striker));
  const replying = earlierRaises !== null;
  const check = {
    seat: striker,
    roll: strikeRoll(sheet),
    target: strikeTarget(sheet, sheetOf(duel, other(striker)), focuses, replying),
  };
  const miss = replying ? 'you miss, and the strikes decide nothing' : `you miss, and ${foe} strikes back`;
  const waiting = declare(duel, phase, check) ?? rollWithDrama(duel, check, { at: () => miss });
  if (waiting) return waiting;

  const { success, raises } = conclude(duel, check);
  const lull = { name: 'lull' } as const;
  const next = replying ? lull : { ...phase, striker: other(striker), earlierRaises: raises };
  tellBlow(duel, 'strike', striker, success);
  if (success) {
    return land(duel, {
      striker,
      focuses,
      raises: raises + (earlierRaises ?? 0),
      ifScratched: next,
      ifWounded: lull,
    });
  }
  return goTo(duel, next);
}

function declare(duel: Duel, { striker, focuses, earlierRaises }: Strike, check: Check): Step {
  const duelist = duel.state.duelists[striker];
  if (duelist.attempt) return;
  const choices = blowChoices(duel, check, 'Cut', focuses, earlierRaises ?? 0, (raises) => {
    duelist.attempt = attempt({ raises });
  });
  const text = `${duelist.name} ${earlierRaises === null ? 'cuts first' : 'strikes back'}. Add Raises?`;
  const publicText = choices.length > 1 ? 'cuts, with or without Raises' : undefined;
  return askOne({ actor: striker, topic: 'strike', text, publicText }, choices);
}

/** A blow with each number of Raises. They buy only damage, so a touch has no use for them. */
export function blowChoices(
  duel: Duel,
  check: Check,
  verb: string,
  focuses: number,
  earlierRaises: number,
  take: (raises: number) => void,
): Choice[] {
  const { seat } = check;
  const touch = duel.state.terms === 'touch';
  const dice = poolFor(duel, check);
  return range(0, touch ? 0 : MOST_RAISES).map((raises) => {
    const damage = poolFor(duel, {
      seat,
      roll: damageRoll(sheetOf(duel, seat), focuses, earlierRaises + raises),
    });
    const leadsTo = `${dice} at TN ${tnFor(duel, check, raises)}; a hit ${touch ? 'wins' : `does ${damage} damage`}`;
    return raiseChoice({ raises, point: false }, leadsTo, () => take(raises), verb);
  });
}
