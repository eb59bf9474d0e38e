import { count } from '../../common/words.ts';
import { afterBonusDie, KeepSolver, meanOf } from '../../dice/keeping.ts';
import { bonusDiceIn, countedAs, type Keep, keepOf, nextBonusDie, ONE, symbolsIn } from '../../dice/keeps.ts';
import { faceInWords, poolOf, type SymbolDie, shortFace, symbolsInWords } from '../../dice/symbols.ts';
import { explainTn } from '../../game/roll.ts';
import { other } from '../../game/seat.ts';
import { statOf } from '../../game/sheet.ts';
import {
  keepId,
  keepsOpen,
  ruledSymbols,
  type SymbolCheck,
  type SymbolCheckState,
  type SymbolRoll,
  targetOf,
} from '../../game/symbol-check.ts';
import { notice } from '../facts.ts';
import { askOne, type OptionWithAction, type Waiting } from '../question.ts';
import { canPay, nameOf, pay, priceFor, type Referee, sheetOf, tell } from '../referee.ts';
import { newProgress } from '../state.ts';
import { follow } from './follow.ts';
import { askSymbols, reroll } from './symbol-dice.ts';
import { optionFor, sceneFor } from './wording.ts';

/** An ordinary samurai counts on no more than so many successes past the TN. */
const FORESEEN = 3;

export function symbolCheck(referee: Referee, step: SymbolCheck): Waiting {
  const roll = ruledSymbols(referee.state.overrules, step.roll);
  const { seat, id } = roll;
  const hand = referee.state.duelists[seat].progress?.hand;
  if (!hand) return throwDice(referee, step, roll);
  const rerolling = reroll(referee, seat, hand);
  if (rerolling) return rerolling;
  if (hand.kept === null || hand.bonus) return offerKeeps(referee, step, roll, hand);
  const { kept } = hand;
  const kind = nextBonusDie(kept);
  if (kind)
    return askSymbols(referee, { seat, id: 'bonus die', pool: poolOf([{ kind }]) }, ([die]) => {
      const counted = countedAs(die as SymbolDie, roll.stakes);
      hand.kept = kept - ONE[kind];
      if (afterBonusDie(hand.kept, counted).length > 1) hand.bonus = die ?? null;
      else if (counted) hand.kept += keepOf(die as SymbolDie);
    });
  const [symbols, tn] = [symbolsIn(kept), targetOf(roll)];
  const text = `${nameOf(referee, seat)} keeps ${symbolsInWords(symbols)}.`;
  tell(referee, 'kept', text, { seat, data: { ...symbols, tn } });
  delete referee.state.overrules[seat].tns[id];
  return follow(referee, step.next(symbols, tn, hand.twists));
}

function throwDice(referee: Referee, { warded }: SymbolCheck, roll: SymbolRoll): Waiting {
  const { seat, id, pool, paid, isRuled } = roll;
  const { stats, point } = referee.rules.game;
  const sources = [
    ...roll.sources.map(
      (key) => `${stats.find((stat) => stat.key === key)?.label} ${statOf(sheetOf(referee, seat), key)}`,
    ),
    ...(paid ? [point] : []),
    ...(isRuled ? ['changed by the game master'] : []),
  ].join(', ');
  const tnSources = explainTn(roll.target, 0);
  return askSymbols(
    referee,
    { seat, id, pool, sources, tn: targetOf(roll), ...(tnSources && { tnSources }) },
    (dice) => {
      const ward = warded ? ({ count: warded, among: 'successes' } as const) : null;
      const hand = {
        dice,
        limit: pool.ring,
        twists: [],
        reroll: ward,
        rerolling: null,
        kept: null,
        bonus: null,
      };
      referee.state.duelists[seat].progress = newProgress({ roll: id, hand });
      for (const key of roll.sources) notice(referee, other(seat), key);
      delete referee.state.overrules[seat].pools[id];
    },
  );
}

function offerKeeps(referee: Referee, step: SymbolCheck, roll: SymbolRoll, hand: SymbolCheckState): Waiting {
  const { seat, stakes } = roll;
  const [scene, tn] = [sceneFor(referee, seat), targetOf(roll)];
  const { dice, kept, ways } = keepsOpen(step, hand);
  const of = (keep: Keep): number => step.merit(scene, symbolsIn(keep), tn);
  const keeping = new KeepSolver({ of, merit: Number, mean: meanOf }, stakes, tn + FORESEEN);
  const keeps = ways
    .map((way) => ({ merit: keeping.worth(way.keep), ...way }))
    .sort((x, y) => Number(x.isLesser) - Number(y.isLesser) || y.merit - x.merit)
    .map(({ keep, places, isLesser }): OptionWithAction => {
      const [symbols, { ring, skill }] = [symbolsIn(keep), bonusDiceIn(keep)];
      const faces = places.map((at) => shortFace(dice[at] as SymbolDie)).join(' ');
      const label = hand.bonus ? (faces ? 'Keep it' : 'Drop it') : `Keep ${faces || 'none'}`;
      const more = ring + skill ? `, ${count(ring + skill, 'bonus die', 'bonus dice')}` : '';
      const warning = step.warning(scene, symbols);
      return {
        ...{ id: keepId(keep), label, keeps: places, ...(warning && { warning }) },
        ...(isLesser && { isLesser, isRare: true }),
        leadsTo: `${symbolsInWords(symbols)}${more}`,
        brief: [hand.bonus ? label : 'Keep these', `${symbolsInWords(symbols)}${more}`],
        take() {
          const reserved = places.flatMap((at) =>
            hand.bonus || at < hand.dice.length ? [] : shortFace(dice[at] as SymbolDie),
          );
          if (reserved.length)
            tell(
              referee,
              'reserve',
              `${scene.name} brings in dice that were set by: ${reserved.join(' ')}.`,
              { seat },
            );
          Object.assign(hand, { kept: keep, bonus: null });
        },
      };
    });
  const [isBarred, setBy] = [stakes.strife === 'barred', step.reserve.length];
  const text = hand.bonus
    ? `${scene.name}: the bonus die shows ${faceInWords(hand.bonus)}. Keep it?`
    : `${scene.name}: keep up to ${count(hand.limit, 'die', 'dice')}${isBarred ? ' with no strife' : ''}, for TN ${tn}.${setBy ? ` The last ${setBy > 1 ? `${setBy} were` : 'was'} set by earlier.` : ''}`;
  const shown = hand.bonus ? {} : { hand: { dice, kept, limit: hand.limit, tn, isBarred } };
  return askOne({ actor: seat, topic: 'keep', text, publicText: 'chooses dice to keep', ...shown }, [
    ...keeps,
    ...(hand.bonus ? [] : twistsOpen(referee, step, hand)),
  ]);
}

function twistsOpen(
  referee: Referee,
  { roll: { seat }, twists }: SymbolCheck,
  hand: SymbolCheckState,
): OptionWithAction[] {
  const scene = sceneFor(referee, seat);
  return twists
    .filter(({ id, opposite }) => !hand.twists.some((used) => used === id || used === opposite))
    .filter((twist) => canPay(referee, seat, priceFor(referee, seat, twist)))
    .map((twist) => {
      const option = optionFor(scene, { ...twist, isRare: true, isUncounted: true });
      return {
        ...option,
        take() {
          pay(referee, seat, priceFor(referee, seat, twist), 'openly');
          tell(referee, 'twist', `${scene.name}: ${option.label}.`, { seat });
          Object.assign(hand, { twists: [...hand.twists, twist.id], reroll: twist.rerolls ?? null });
        },
      };
    });
}
