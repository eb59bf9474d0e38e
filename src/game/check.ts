import { formatPool, parseBonus, pool } from '../dice/pool.ts';
import { type Dice, type Tally, tally } from '../dice/throw.ts';
import { badAnswer, type Question, type Step } from '../referee/question.ts';
import { confide, nameOf, type Scene, sheetOf, tell } from '../referee/scene.ts';
import type { Event, Rolled } from './event.ts';
import type { Answer } from './prompt.ts';
import { diceOf, explainRoll, explainTn, modifier, type Roll, type Target, tnOf } from './roll.ts';
import { other, type Seat } from './seat.ts';

/** A roll as it is made at the table: by whom, against what, and who may watch. */
export interface Check {
  readonly seat: Seat;
  readonly roll: Roll;
  readonly target?: Target;
  /** Makes the roll secret, and is what the others are told while it is made. */
  readonly publicText?: string;
  /** The TN comes from the other's sheet, so that only the game master sees it. */
  readonly secretTn?: boolean;
  readonly facesOnly?: boolean;
}

/** The check's pool in the form `6k3`, after any ruling. */
export function poolFor(scene: Scene, check: Check): string {
  return formatPool(diceOf(ruledRoll(scene, check), scene.rules.game.tenDice).pool);
}

/** The check's TN after any ruling, with the Raises declared for it unless others are given. */
export function tnFor(scene: Scene, check: Check, raises: number = raisesOn(scene, check)): number {
  return tnOf(ruledTarget(scene, check) ?? { base: 0 }, raises);
}

/** Asks for a roll's dice, tells what they showed, and hands the tally on. */
export function askDice(scene: Scene, check: Check, then: (result: Tally) => void): Question[] {
  const { seat, publicText, facesOnly = false } = check;
  const roll = ruledRoll(scene, check);
  const dice = diceOf(roll, scene.rules.game.tenDice);
  const sources = explainRoll(roll, scene.rules.game.tenDice);
  const against = check.target && !hidesTn(scene, check) ? ` at TN ${tnFor(scene, check)}` : '';
  const text = `${nameOf(scene, seat)}'s ${roll.id}: roll ${formatPool(dice.pool)} (${sources})${against}.`;
  const take = (answer: Answer): void => {
    const result = tallyAnswer(dice, answer, facesOnly);
    const { flat } = dice.pool;
    tellRoll(scene, check, {
      ...result,
      pool: formatPool(dice.pool),
      sources,
      flat,
      ...(facesOnly && { facesOnly }),
    });
    if (!publicText) showSources(scene, seat, roll);
    delete scene.state.overrules[seat].pools[roll.id];
    then(result);
  };
  return [
    { prompt: { actor: seat, topic: roll.id, text, publicText, shape: 'dice', dice, facesOnly }, take },
  ];
}

/** Rolls a duelist's declared attempt, unless that has been done. */
export function rollAttempt(scene: Scene, check: Check): Step {
  const { attempt } = scene.state.duelists[check.seat];
  if (!attempt || attempt.total !== null || attempt.final) return;
  return askDice(scene, check, ({ total }) => {
    attempt.roll = check.roll.id;
    attempt.total = total;
  });
}

export function succeeds(scene: Scene, check: Check): boolean {
  const total = scene.state.duelists[check.seat].attempt?.total ?? null;
  return total !== null && total >= tnFor(scene, check);
}

export interface Outcome {
  readonly success: boolean;
  readonly total: number;
  readonly tn: number;
  readonly raises: number;
}

/** Closes a duelist's attempt, and says how it came out. */
export function conclude(scene: Scene, check: Check): Outcome {
  const duelist = scene.state.duelists[check.seat];
  const outcome = {
    success: succeeds(scene, check),
    total: duelist.attempt?.total ?? 0,
    tn: tnFor(scene, check),
    raises: raisesOn(scene, check),
  };
  duelist.attempt = null;
  delete scene.state.overrules[check.seat].tns[check.roll.id];
  return outcome;
}

/** Has the game master settle a dead heat with one die. */
export function breakTie(scene: Scene, secret: boolean, then: (winner: Seat) => void): Question[] {
  const dice: Dice = { pool: pool(1, 1), explodes: null, emphasis: false };
  const meaning = `odd for ${nameOf(scene, 'a')}, even for ${nameOf(scene, 'b')}`;
  const take = (answer: Answer): void => {
    const { total } = tallyAnswer(dice, answer, false);
    const audience = secret && !scene.setup.open ? { to: ['gm' as const] } : {};
    tell(scene, 'tie', `A dead heat, so one die decides, ${meaning}: it shows ${total}.`, {
      tone: 'aside',
      ...audience,
    });
    then(total % 2 ? 'a' : 'b');
  };
  const text = `A dead heat. Roll one die: ${meaning}.`;
  return [
    {
      prompt: {
        actor: 'gm',
        topic: 'tie',
        text,
        publicText: 'considers',
        shape: 'dice',
        dice,
        facesOnly: false,
      },
      take,
    },
  ];
}

function tallyAnswer(dice: Dice, answer: Answer, facesOnly: boolean): Tally {
  if ('faces' in answer || ('total' in answer && !facesOnly)) return tally(dice, answer);
  throw badAnswer(
    facesOnly ? 'Give the face of each die: a total does not say enough here.' : 'This calls for dice.',
  );
}

function tellRoll(scene: Scene, check: Check, rolled: Rolled): void {
  const { seat } = check;
  const text = `${nameOf(scene, seat)}'s ${check.roll.id}`;
  const target = ruledTarget(scene, check);
  const tnSources = target && explainTn(target, raisesOn(scene, check));
  const roll = { ...rolled, ...(target && { tn: tnFor(scene, check) }), ...(tnSources && { tnSources }) };
  if (hidesTn(scene, check)) {
    tell(scene, 'roll', text, { seat, roll: rolled, to: [seat] });
    tell(scene, 'roll', text, { seat, roll, to: ['gm'] });
  } else if (check.publicText) confide(scene, seat, 'roll', text, { roll });
  else tell(scene, 'roll', text, { seat, roll });
}

export function isRollOf(event: Event, seat: Seat, roll: string): boolean {
  return event.kind === 'roll' && event.seat === seat && event.text.endsWith(`'s ${roll}`);
}

function showSources(scene: Scene, seat: Seat, roll: Roll): void {
  for (const { shows } of roll.sources) {
    if (shows) scene.state.duelists[other(seat)].knows[shows] = Reflect.get(sheetOf(scene, seat), shows);
  }
}

function hidesTn(scene: Scene, check: Check): boolean {
  return check.secretTn === true && !scene.setup.open;
}

function raisesOn(scene: Scene, check: Check): number {
  return scene.state.duelists[check.seat].attempt?.raises ?? 0;
}

function ruledRoll(scene: Scene, { seat, roll }: Check): Roll {
  const ruled = scene.state.overrules[seat].pools[roll.id];
  if (ruled === undefined) return roll;
  const dice = parseBonus(ruled);
  const sources = /^[+-]/.test(ruled)
    ? [...roll.sources, ...modifier('game master', dice)]
    : [{ label: 'set by the game master', pool: dice }, ...roll.sources.filter(({ declared }) => declared)];
  return { ...roll, sources };
}

function ruledTarget(scene: Scene, { seat, roll, target }: Check): Target | undefined {
  const base = scene.state.overrules[seat].tns[roll.id];
  return target && base !== undefined ? { base } : target;
}
