import { range } from '../../common/lists.ts';
import { marksOn, type SymbolDie } from '../../dice/symbols.ts';
import {
  adjust,
  adjustUnseen,
  assign,
  type Choice,
  type Choose,
  confide,
  type DeclarationQuestion,
  type Next,
  type OfferedOption,
  other,
  pair,
  rule,
  type Seat,
  tell,
} from '../../game/index.ts';
import { attackChoices, menaced } from './attack.ts';
import { bestRing } from './choices.ts';
import { isCompromised, ringOf, suffers } from './conditions.ts';
import { amount, atTurnEnd, atTurnStart, become, lasting, mark, RESERVABLE, stateOf } from './counters.ts';
import { attacksOpen, breathOf } from './formulas.ts';
import { POINTS } from './judges.ts';
import { carryOn } from './round.ts';
import { type Context, RINGS, type Ring, type Rule } from './sheet.ts';
import * as say from './wording/asked.ts';
import { told } from './wording/told.ts';

export const CAUGHT_OUT = 4;

export const turnStart: Rule<{ seat: Seat }> = rule('turn-start', (duel, { seat }) => {
  const next = atTurnStart(duel, seat, unmasking({ seat, isLast: false }));
  return become(
    seat,
    'turn',
    'acting',
    stateOf(duel, seat, 'balance') === 'off' ? become(seat, 'balance', 'recovering', next) : next,
  );
});

export const unmasking: Rule<{ seat: Seat; isLast: boolean }> = rule(
  'unmasking',
  (duel, { seat, isLast }) => {
    const next = isLast ? become(seat, 'turn', 'over', carryOn()) : stance({ seat });
    if (!isCompromised(duel, seat) || amount(duel, seat, 'unmasked')) return next;
    const unmask = (): Next =>
      mark(
        seat,
        'unmasked',
        assign(seat, 'strife', 0, adjust(seat, 'score', POINTS.unmasking, tell(told.unmask(seat), next))),
      );
    return {
      kind: 'choose',
      seat,
      topic: 'unmask',
      ask: say.unmasking,
      choices: [
        { id: 'unmask', offer: say.unmask, next: unmask },
        { id: 'endure', offer: say.endure, next: () => next },
      ],
    };
  },
);

export const stance: Rule<{ seat: Seat }> = rule('stance', (duel, { seat }) => {
  const [foe, barred] = [other(seat), stateOf(duel, seat, 'barred')];
  const rings = RINGS.filter((ring) => ring !== barred);
  const mustDraw =
    stateOf(duel, seat, 'grip') === 'sheathed' && !attacksOpen(duel, seat, false, 'water').length;
  const question = {
    topic: 'stance',
    ask: say.stancing,
    usual: mustDraw && barred !== 'water' ? 'water' : bestRing(duel, seat, rings),
  };
  const offered = (ring: Ring): OfferedOption => ({ id: ring, offer: say.stance(ring) });
  const take = (ring: Ring): Next =>
    become(
      seat,
      'barred',
      'none',
      become(seat, 'in-stance', ring, tell(told.stance(seat, { ring }), gripping({ seat }))),
    );
  if (!amount(duel, foe, 'predicting'))
    return {
      kind: 'choose',
      seat,
      choices: rings.map((ring) => ({ ...offered(ring), next: () => take(ring) })),
      ...question,
    };
  const naming: DeclarationQuestion = {
    topic: 'predict',
    ask: say.predicting,
    usual: ringOf(duel, seat),
    choices: RINGS.flatMap((ring) => (ring === 'void' ? [] : { id: ring, offer: say.prediction(ring) })),
  };
  return {
    kind: 'sealed',
    sides: pair((each) =>
      each === seat
        ? {
            ...question,
            choices: rings.map((ring) => ({ ...offered(ring), warn: say.ifPredicted(ring, CAUGHT_OUT) })),
          }
        : naming,
    ),
    next(_, picked) {
      const [ring, named] = [picked[seat] as Ring, picked[foe] as Ring];
      const caught = (): Next => become(seat, 'barred', ring, adjust(seat, 'strife', CAUGHT_OUT, carryOn()));
      const shown = told.predicted(foe, { named, ring, strife: CAUGHT_OUT });
      return assign(foe, 'predicting', 0, tell(shown, ring === named ? caught() : take(ring)));
    },
  };
});

function usualGrip(duel: Context, seat: Seat): 'one-handed' | 'two-handed' {
  return lasting(duel, seat, 'off-hand') ? 'one-handed' : 'two-handed';
}

/** A drawn blade is taken in both hands, unless its owner then says otherwise. */
export const gripping: Rule<{ seat: Seat }> = rule('gripping', (duel, { seat }) =>
  stateOf(duel, seat, 'grip') === 'sheathed'
    ? action({ seat })
    : become(seat, 'grip', usualGrip(duel, seat), action({ seat })),
);

export const action: Rule<{ seat: Seat }> = rule('action', (duel, { seat }): Choose | Next => {
  const turn = stateOf(duel, seat, 'turn');
  const done = (kind: 'attacked' | 'supported', next: Next): Next =>
    turn === 'acting' ? become(seat, 'turn', kind, next) : become(seat, 'turn', 'finished', next);
  const attacks = turn === 'attacked' ? [] : [...attackChoices(duel, seat, false), predict(duel, seat)];
  const supports = turn === 'supported' ? [] : supportsOf(duel, seat);
  const isSteady = stateOf(duel, seat, 'balance') === 'steady';
  const choices: Choice[] = [
    ...attacks.map((each) => ({ ...each, next: () => done('attacked', each.next(false)) })),
    ...supports.map((each) => ({
      ...each,
      next: () =>
        done('supported', isSteady ? each.next(false) : become(seat, 'balance', 'off', each.next(false))),
    })),
    {
      id: 'hold',
      offer: say.hold,
      isRare: turn === 'acting' && isSteady,
      isLesser: turn !== 'supported' && isSteady,
      next: () => turnEnd({ seat }),
    },
  ];
  if (turn === 'acting' && stateOf(duel, seat, 'grip') === 'two-handed') {
    const next = (): Next => become(seat, 'grip', 'one-handed', tell(told.oneHand(seat), action({ seat })));
    choices.push({ id: 'one-hand', offer: say.oneHand, isRare: true, isUncounted: true, next });
  }
  const wishes = [
    attacks[0]?.id === 'predict' ? '' : attacks[0]?.id,
    suffers(duel, seat, 'Incapacitated') ? '' : 'draw',
    'breathe',
    'hold',
  ];
  const usual = wishes.find((id) => choices.some((each) => each.id === id));
  return { kind: 'choose', seat, topic: 'action', purpose: 'cut', ask: say.acting, usual, choices };
});

function predict(duel: Context, seat: Seat): Choice {
  return {
    id: 'predict',
    offer: say.predict(CAUGHT_OUT),
    warn: say.ifMenaced,
    next: () => mark(seat, 'predicting', tell(told.predicts(seat), menaced(duel, seat, carryOn()))),
  };
}

function supportsOf(duel: Context, seat: Seat): Choice[] {
  const prepare = (
    id: string,
    grip: 'sheathed' | 'one-handed' | 'two-handed',
    traits?: Partial<Choice>,
  ): Choice => ({
    id,
    offer: say.prepare(grip),
    next: () => become(seat, 'grip', grip, tell(told.prepare(seat, { grip }), carryOn())),
    ...traits,
  });
  const grip = usualGrip(duel, seat);
  const mayCenter = ringOf(duel, seat) === 'void' && !duel.options.includes('one-cut');
  return [
    ...(stateOf(duel, seat, 'grip') !== 'sheathed'
      ? [prepare('sheathe', 'sheathed', { isRare: true })]
      : [
          prepare('draw', grip),
          ...(grip === 'one-handed'
            ? []
            : [prepare('draw-in-one-hand', 'one-handed', { isRare: true, isUncounted: true })]),
        ]),
    { id: 'breathe', offer: say.breathe, next: () => breathe(duel, seat) },
    ...(['melee', 'fitness'] as const)
      .filter((skill) => mayCenter && duel.sheets[seat][skill])
      .map((skill) => ({
        id: `center-${skill}`,
        offer: say.center(skill),
        isRare: true,
        isUncounted: true,
        next: () => tell(told.center(seat, { skill }), center({ seat, skill })),
      })),
  ];
}

function breathe(duel: Context, seat: Seat): Next {
  const shed = breathOf(duel, seat);
  const next = tell(told.breathes(seat), confide(told.breathed(seat, shed), carryOn()));
  return adjustUnseen(seat, 'strife', -shed.strife, adjustUnseen(seat, 'fatigue', -shed.fatigue, next));
}

export function reserveOf(duel: Context, seat: Seat, skill: string): SymbolDie[] {
  return stateOf(duel, seat, 'centered') === skill
    ? RESERVABLE.flatMap(({ die, key }) => range(1, amount(duel, seat, key)).map(() => die))
    : [];
}

export function withReserve(duel: Context, seat: Seat, dice: readonly SymbolDie[], next: Next): Next {
  return RESERVABLE.reduce((rest, { die, key }) => {
    const alike = dice.filter((each) => marksOn(each) === marksOn(die));
    return adjustUnseen(seat, key, alike.length - amount(duel, seat, key), rest);
  }, next);
}

/** A die in reserve need never be used, so the best are set by without asking. */
export const center: Rule<{ seat: Seat; skill: 'melee' | 'fitness' }> = rule(
  'center',
  (duel, { seat, skill }) => ({
    kind: 'symbol-faces',
    seat,
    id: 'Center',
    pool: { ring: 0, skill: duel.sheets[seat][skill] },
    next(rolled) {
      const all = [...reserveOf(duel, seat, skill), ...rolled];
      const best = RESERVABLE.flatMap(({ die }) => all.filter((each) => marksOn(each) === marksOn(die)));
      return withReserve(
        duel,
        seat,
        best.slice(0, duel.sheets[seat][skill]),
        become(seat, 'centered', skill, carryOn()),
      );
    },
  }),
);

export const turnEnd: Rule<{ seat: Seat }> = rule('turn-end', (duel, { seat }) => {
  const next = atTurnEnd(duel, seat, unmasking({ seat, isLast: true }));
  return stateOf(duel, seat, 'balance') === 'recovering' ? become(seat, 'balance', 'steady', next) : next;
});
