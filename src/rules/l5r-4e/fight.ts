import type { DeclarationQuestion, Next, OfferedOption, Phase, Seat, Stage } from '../../game/index.ts';
import {
  assign,
  declarationOf,
  deedOf,
  isWith,
  newRound,
  noteRecent,
  other,
  pair,
  roundOver,
  rule,
  SEATS,
  tell,
  unlessFallen,
} from '../../game/index.ts';
import type { Context, Rule } from '../l5r/sheet.ts';
import { staring } from './assessment.ts';
import { initiative, orderMatters, shifting, shiftOf } from './initiative.ts';
import { hastening, readied, readinessOf, shiftBy, waysToReady } from './readying.ts';
import { afterCuts } from './round-end.ts';
import {
  DISARMED,
  HASTENED,
  has,
  holdCenterBonus,
  PRONE,
  STANCES,
  type Stance,
  stanceOf,
  stancesOpenTo,
  takeStance,
} from './stances.ts';
import { defending, turn } from './turn.ts';
import * as say from './wording.ts';
import { told } from './wording.ts';

/** Whether an effect needs initiative is a secret, so only an open table can put the roll off. */
export function begin(duel: Context, stage: Stage): Next {
  if (stage === 'fight' && duel.stage === 'fight') return newRound({ start: drawn() });
  const start = stage === 'fight' ? newRound({ start: round() }) : staring();
  const isNeeded =
    stage === 'fight' || (stage === 'exchange' && (duel.terms === 'death' || orderMatters(duel)));
  const next = !duel.initiative && isNeeded ? initiative({ next: start }) : start;
  if (stage !== 'resheathe') return next;
  return SEATS.reduce(
    (rest: Next, seat) => assign(seat, PRONE.key, 0, assign(seat, DISARMED.key, 0, rest)),
    next,
  );
}

/** With swords already drawn, the first stances are declared in secret, before initiative is rolled. */
export const drawn: Rule = rule('drawn', (duel) => ({
  kind: 'sealed',
  sides: pair((seat) => firstStance(duel, seat)),
  next: (declared) => {
    const stances = pair(
      (seat) => stancesOpenTo(duel, seat).find((each) => isWith(declared[seat], STANCES[each])) ?? 'attack',
    );
    const rolled: Phase = SEATS.reduceRight(
      (next: Phase, seat) =>
        stances[seat] === 'full-defense' ? defending({ seat, point: false, next }) : next,
      initiative({ shift: shiftBy(declared), next: turns({ isSet: true }) }),
    );
    const onward = SEATS.reduceRight(
      (next: Next, seat) =>
        takeStance(seat, stances[seat], tell(told.stance(seat, { stance: stances[seat] }), next)),
      rolled,
    );
    return readied(duel, declared, onward);
  },
}));

function firstStance(duel: Context, seat: Seat): DeclarationQuestion {
  const waysIn = (stance: Stance): OfferedOption[] =>
    waysToReady(duel, seat, stance).map((way) => ({
      ...way,
      id: way.id.replace(/^(?:no-guard)?/, (plain) => (plain ? stance : `${stance}-`)),
      tactics: [STANCES[stance], ...(way.tactics ?? [])],
      isRare: way.isRare || (stance !== 'attack' && stance !== 'full-attack'),
      meets:
        way.id === 'no-guard' && (stance === 'attack' || stance === 'full-attack') ? { stance } : undefined,
      offer: say.firstStance(stance, way.offer),
    }));
  return {
    topic: 'stance',
    ask: say.stance,
    choices: stancesOpenTo(duel, seat).flatMap(waysIn),
    shown: (declared) => readinessOf(duel, seat, declared),
  };
}

/** Whoever ended the last round in Center Stance has its bonus in this one, and is the quicker for it. */
export const round: Rule = rule('round', (duel) => {
  const centered = SEATS.filter((seat) => stanceOf(duel, seat) === 'center');
  const next = shifting(
    shiftOf((seat) => centered.includes(seat)),
    say.BY_CENTER,
    readying({}),
  );
  const [only, both] = centered;
  return centered.reduce(
    (rest, seat) => holdCenterBonus(seat, rest),
    only && !both ? assign(only, HASTENED.key, 1, next) : next,
  );
});

/** The slower says first what the round's Void point goes on, if not on the cuts. */
export const readying: Rule<{ last?: Seat }> = rule('readying', (duel, { last }) => {
  const seat = last ?? other(duel.initiative ?? 'a');
  const choices = waysToReady(duel, seat).map((way) => ({
    ...way,
    next: (): Next => {
      const declared = { [seat]: declarationOf(way) };
      const next = last ? turns({}) : readying({ last: other(seat) });
      return tell(
        readinessOf(duel, seat, declarationOf(way)),
        readied(duel, declared, hastening(declared, next)),
      );
    },
  }));
  return { kind: 'choose', seat, topic: 'guard', purpose: 'other', ask: say.readying, choices };
});

/** The faster has the first turn. One who has fallen, and has called on nothing that keeps him up, has lost by now. */
export const turns: Rule<{ isSet?: boolean }> = rule('turns', (duel, { isSet }) => {
  const first = turn({ seat: duel.initiative ?? 'a', isFirst: true, isSet });
  const next = noteRecent(
    duel,
    pair(() => ({ 'attacked-last-round': false })),
    first,
  );
  if (!SEATS.some((seat) => mayFightOn(duel, seat))) return next;
  return unlessFallen({ ...duel, rules: { ...duel.rules, holdsOn: fightsOn } }, next);
});

export function fightsOn(duel: Context, seat: Seat): boolean {
  return deedOf(duel, seat, 'fight-on') !== undefined;
}

/** One who could call on such an effect as the next round starts is not beaten until then. */
export function mayFightOn(duel: Context, seat: Seat): boolean {
  return (
    duel.terms === 'death' &&
    duel.undecided === 'fight' &&
    duel.effects[seat].some(({ to }) => to.includes('fight-on'))
  );
}

export const roundEnd: Rule = rule('round-end', (duel) =>
  shifting(
    -shiftOf((seat) => has(duel, seat, HASTENED)),
    say.BY_CENTER_ENDING,
    afterCuts(duel, roundOver({ start: round() })),
  ),
);
