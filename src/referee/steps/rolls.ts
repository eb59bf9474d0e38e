import { formatPool, pool } from '../../dice/pool.ts';
import { type Dice, type Tally, tally } from '../../dice/throw.ts';
import type { Rolled } from '../../game/event.ts';
import type { Answer } from '../../game/prompt.ts';
import { type Attempt, diceOf, explainRoll, explainTn, RAISE } from '../../game/roll.ts';
import { other, SEATS, type Seat } from '../../game/seat.ts';
import { notice } from '../facts.ts';
import { badAnswer, type Waiting } from '../question.ts';
import { isHidden, nameOf, type Referee, tell, tellOfRoll } from '../referee.ts';
import { newProgress, rollsByHand } from '../state.ts';
import { ruledRoll, ruledTarget, tnFor } from './overrules.ts';
import { sceneFor } from './wording.ts';

/** Asks for a roll's dice, tells what they showed, and hands the tally on. */
export function askDice(
  referee: Referee,
  attempt: Attempt,
  then: (result: Tally) => void,
  facesOnly: boolean = false,
): Waiting {
  const { seat } = attempt;
  const { tenDice } = referee.rules.game;
  const roll = ruledRoll(referee, attempt);
  const dice = diceOf(roll, tenDice);
  const sources = explainRoll(roll, tenDice);
  const against = attempt.target && !hidesTn(referee, attempt) ? ` at TN ${tnFor(referee, attempt)}` : '';
  const text = `${nameOf(referee, seat)}'s ${roll.id}: roll ${formatPool(dice.pool)} (${sources})${against}.`;
  const publicText = isHidden(referee, attempt) ? attempt.publicText?.(sceneFor(referee, seat)) : undefined;
  const take = (answer: Answer): void => {
    const result = tallyAnswer(dice, answer, facesOnly);
    const { flat } = dice.pool;
    tellRoll(referee, attempt, {
      id: roll.id,
      pool: formatPool(dice.pool),
      sources,
      flat,
      ...result,
      ...(facesOnly && { facesOnly }),
      ...(referee.setup.realDice[seat] && !rollsByHand(referee.state.sitters[seat]) && { handedOver: true }),
    });
    for (const { shows, label } of roll.sources)
      if (shows && !publicText) notice(referee, other(seat), shows, label);
    delete referee.state.overrules[seat].pools[roll.id];
    then(result);
  };
  return [
    { prompt: { actor: seat, topic: roll.id, text, publicText, shape: 'dice', dice, facesOnly }, take },
  ];
}

/** Rolls an attempt, unless that has been done. */
export function roll(referee: Referee, attempt: Attempt, isPullable: boolean = false): Waiting {
  const duelist = referee.state.duelists[attempt.seat];
  if (duelist.progress?.roll || duelist.progress?.final) return;
  const ruledPool = referee.state.overrules[attempt.seat].pools[attempt.roll.id] ?? null;
  const dice = diceOf(ruledRoll(referee, attempt), referee.rules.game.tenDice);
  return askDice(referee, attempt, ({ total, dice: thrown }) => {
    const faces = thrown.map((die) => die.faces);
    duelist.progress = Object.assign(duelist.progress ?? newProgress(), {
      roll: attempt.roll.id,
      total,
      firstTotal: total,
      ...(isPullable && faces.length && { lowest: tally({ ...dice, keepsLowest: true }, { faces }).total }),
      ruledPool,
      isOpen: !isHidden(referee, attempt),
    });
  });
}

export function totalOf({ state }: Referee, seat: Seat): number | null {
  return state.duelists[seat].progress?.total ?? null;
}

/** How far a rolled attempt is short of its TN. It has succeeded at 0 or less. */
export function shortfall(referee: Referee, attempt: Attempt): number {
  return tnFor(referee, attempt) - (totalOf(referee, attempt.seat) ?? Number.NEGATIVE_INFINITY);
}

/** Whether a rolled attempt has missed only by Raises that an effect forgives. */
export function isNearMiss({ forgivenBy, raises = 0 }: Attempt, short: number): boolean {
  return forgivenBy !== undefined && short > 0 && short <= RAISE * raises;
}

/** An attempt's final shortfall. Any ruling on its TN is used up. */
export function conclude(referee: Referee, attempt: Attempt): number {
  const short = shortfall(referee, attempt);
  delete referee.state.overrules[attempt.seat].tns[attempt.roll.id];
  return short;
}

/** Has the game master settle a dead heat with one die. */
export function breakTie(referee: Referee, secret: boolean, then: (winner: Seat) => void): Waiting {
  const dice: Dice = { pool: pool(1, 1), explodes: null, emphasis: false };
  const meaning = `odd for ${nameOf(referee, 'a')}, even for ${nameOf(referee, 'b')}`;
  const take = (answer: Answer): void => {
    const { total } = tallyAnswer(dice, answer, false);
    const audience = secret && !referee.setup.open && !referee.setup.openDice ? { to: ['gm' as const] } : {};
    const text = `A dead heat, so one die decides, ${meaning}: it shows ${total}.`;
    tell(referee, 'tie', text, { tone: 'aside', ...audience });
    then(total % 2 ? 'a' : 'b');
  };
  const text = `A dead heat. Roll one die: ${meaning}.`;
  const asked = { actor: 'gm', topic: 'tie', text, publicText: 'considers' } as const;
  return [{ prompt: { ...asked, shape: 'dice', dice, facesOnly: false }, take }];
}

function tallyAnswer(dice: Dice, answer: Answer, facesOnly: boolean): Tally {
  if ('faces' in answer || ('total' in answer && !facesOnly)) return tally(dice, answer);
  throw badAnswer(
    facesOnly ? 'Give the face of each die: a total does not say enough here.' : 'This calls for dice.',
  );
}

function tellRoll(referee: Referee, attempt: Attempt, rolled: Rolled): void {
  const { seat, raises = 0 } = attempt;
  const text = `${nameOf(referee, seat)}'s ${attempt.roll.id}`;
  const target = ruledTarget(referee, attempt);
  const tnSources = target && explainTn(target, raises);
  const roll = target ? { tn: tnFor(referee, attempt), ...(tnSources && { tnSources }), ...rolled } : rolled;
  if (hidesTn(referee, attempt)) {
    tell(referee, 'roll', text, {
      seat,
      roll: rolled,
      to: isHidden(referee, attempt) ? [seat] : [...SEATS, 'audience'],
    });
    tell(referee, 'roll', text, { seat, roll, to: ['gm'] });
  } else tellOfRoll(referee, attempt, 'roll', text, { roll });
}

export function hidesTn({ setup }: Referee, { secretTn = false }: Attempt): boolean {
  return secretTn && !setup.open;
}
