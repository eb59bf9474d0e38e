import { range } from '../../common/lists.ts';
import { count } from '../../common/words.ts';
import { rollAttempt } from '../../game/check.ts';
import { tnOf } from '../../game/roll.ts';
import { other, pair, SEATS, type Seat } from '../../game/seat.ts';
import { askOne, both, type Choice, type Step } from '../../referee/question.ts';
import { goTo, nameOf, sheetOf, spendPoint, tell } from '../../referee/scene.ts';
import { attempt } from '../../referee/state.ts';
import { declare, declareTogether, show } from '../l5r/declare.ts';
import { type Blow, blowCheck, blowLeadsTo, declaringBlow, settleBlow, sizeUp } from './blows.ts';
import { armorTn, VOID_SHIELD } from './formulas.ts';
import { type Duel, FRESH_ROUND, footingOf, type Guard, type Round, type Strike } from './phases.ts';

export function guard(duel: Duel, { first, freeRaises }: Guard): Step {
  const waiting = both((seat) => askGuard(duel, seat, first));
  if (waiting) return waiting;

  const guarded = pair(
    (seat) => duel.state.duelists[seat].attempt?.point === true && sheetOf(duel, seat)['void-points'] > 0,
  );
  for (const seat of SEATS) {
    duel.state.duelists[seat].attempt = null;
    if (guarded[seat]) spendOnGuard(duel, seat);
    if (!first || seat === first) sizeUp(duel, seat);
  }
  const round = { ...FRESH_ROUND, spent: guarded, guarded };
  return goTo(
    duel,
    first
      ? {
          name: 'strike',
          round,
          striker: first,
          replying: false,
          freeRaises,
          freeDice: freeRaises ? null : 0,
        }
      : { name: 'clash', round },
  );
}

export function spendOnGuard(duel: Duel, seat: Seat): void {
  spendPoint(duel, seat, 'void-points', 'openly');
  tell(duel, 'declared', `${nameOf(duel, seat)} spends a Void point on +${VOID_SHIELD} Armor TN.`, { seat });
}

function askGuard(duel: Duel, seat: Seat, first: Seat | null): Step {
  const duelist = duel.state.duelists[seat];
  if (duelist.attempt) return;
  const points = duelist.sheet['void-points'];
  const choices = (points ? [false, true] : [false]).map((guarded): Choice => {
    const tn = tnOf(
      armorTn(duelist.sheet, { ...footingOf(FRESH_ROUND, duel.state.initiative, seat), guarded }, 'strike'),
    );
    const after = guarded
      ? `, and can spend no other this round (${points - 1} Void left after it)`
      : points
        ? ', and can still spend one on your cut, its damage or a wound'
        : '';
    return {
      id: guarded ? 'guard' : 'no-guard',
      label: guarded ? 'Spend a Void point on Armor TN' : 'Stand as you are',
      leadsTo: `you are hit at TN ${tn}${after}`,
      take: () => {
        duelist.attempt = attempt({ point: guarded });
      },
    };
  });
  const order = first ? `you cut ${first === seat ? 'first' : 'second'}` : 'you both cut at once';
  const asked = {
    actor: seat,
    topic: 'guard',
    text: `${duelist.name}: ${order}. Guard with this round's Void point?`,
    publicText: 'chooses whether to spend Void on Armor TN',
  };
  return askOne(asked, choices, first === other(seat) ? 'guard' : 'no-guard');
}

export function strike(duel: Duel, phase: Strike): Step {
  const { striker: seat, round, replying, freeRaises, freeDice } = phase;
  const blowWith = (dice: number): Blow => ({
    kind: 'strike',
    seat,
    round,
    eased: freeRaises - dice,
    freeDice: dice,
  });
  if (freeDice === null) return placeFreeRaises(duel, phase, blowWith);

  const blow = blowWith(freeDice);
  const text = `${nameOf(duel, seat)} ${replying ? 'strikes back' : 'cuts first'}.`;
  const waiting =
    declare(duel, declaringBlow(duel, blow, text), () => show(duel, seat, 'openly')) ??
    rollAttempt(duel, blowCheck(duel, blow));
  if (waiting) return waiting;

  const settled = settleBlow(duel, blow);
  const next = replying
    ? ({ name: 'lull' } as const)
    : { ...phase, round: settled.round, striker: other(seat), replying: true, freeRaises: 0, freeDice: 0 };
  return goTo(duel, settled.hits.length ? { name: 'hits', ...settled, winner: seat, next } : next);
}

function placeFreeRaises(duel: Duel, phase: Strike, blowWith: (dice: number) => Blow): Step {
  const { striker, freeRaises } = phase;
  const choices = range(0, duel.state.terms === 'touch' ? 0 : freeRaises).map((dice) => ({
    id: `damage-${dice}`,
    label:
      dice === 0
        ? 'All on the TN'
        : dice === freeRaises
          ? 'All on damage'
          : `${dice} on damage, ${freeRaises - dice} on the TN`,
    leadsTo: blowLeadsTo(duel, blowWith(dice), 0, false),
    take: (): undefined => goTo(duel, { ...phase, freeDice: dice }),
  }));
  const text = `${nameOf(duel, striker)} has ${count(freeRaises, 'free Raise')}. Each takes 5 off the TN, or adds a damage die.`;
  return askOne(
    {
      actor: striker,
      topic: 'free-raises',
      text,
      publicText: choices[1] && 'puts each free Raise to the TN or to damage',
    },
    choices,
  );
}

export function clash(duel: Duel, round: Round): Step {
  const blows = pair((seat): Blow => ({ kind: 'strike', seat, round }));
  const waiting =
    declareTogether(duel, (seat) =>
      declaringBlow(
        duel,
        blows[seat],
        `${nameOf(duel, seat)} cuts in the same instant as ${nameOf(duel, other(seat))}.`,
        false,
      ),
    ) ?? both((seat) => rollAttempt(duel, blowCheck(duel, blows[seat])));
  if (waiting) return waiting;

  const a = settleBlow(duel, blows.a);
  const b = settleBlow(duel, blows.b, a.round);
  return goTo(duel, {
    name: 'hits',
    round: b.round,
    hits: duel.state.initiative === 'b' ? [...b.hits, ...a.hits] : [...a.hits, ...b.hits],
    winner: null,
    next: { name: 'lull' },
  });
}
