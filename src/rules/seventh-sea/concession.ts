import { amend, end, type Next, other, rule, type Seat, tell } from '../../game/index.ts';
import { goOnOrConcede } from '../common/concession.ts';
import type { Rule } from './sheet.ts';
import { ladder } from './strikes.ts';
import * as say from './wording.ts';
import { told } from './wording.ts';

/** `chooser` has won the Perception Check, and `seat` is being asked. */
interface Asking {
  readonly chooser: Seat;
  readonly seat: Seat;
}

type Conceded = Asking & { readonly conceder: Seat; readonly refused: boolean };

export const concession: Rule<Asking> = rule('concession', (_, { chooser, seat }) =>
  goOnOrConcede(seat, seat === 'a' ? concession({ chooser, seat: 'b' }) : ladder.whoGoesFirst({ chooser }), {
    id: 'concede',
    offer: say.concede,
    surrenders: true,
    meets: { givingUp: 'concede' },
    next: () => tell(told.concede(seat), disengaging({ chooser, seat: 'a', conceder: seat, refused: false })),
  }),
);

/** A concession ends the duel only if both disengage. One who will not is dishonoured. */
export const disengaging: Rule<Conceded> = rule('disengaging', (duel, at) => {
  const { chooser, seat, conceder, refused } = at;
  const next = (refused: boolean): Next => {
    if (seat === 'a') return disengaging({ chooser, seat: 'b', conceder, refused });
    return refused ? escalation({ chooser }) : end(other(conceder));
  };
  const stepBack = (): Next => tell(told.disengage(seat), next(refused));
  const refuse = (): Next =>
    amend({ dishonored: [...duel.dishonored, seat] }, tell(told.dishonor(seat), next(true)));
  const choices = [
    { id: 'disengage', offer: say.disengage(other(conceder), refused), next: stepBack },
    { id: 'refuse', offer: say.refuse, next: refuse },
  ];
  return { kind: 'choose', seat, topic: 'disengage', ask: say.disengaging, honour: true, choices };
});

/** After such dishonour, the game master may make it a duel to the death. */
export const escalation: Rule<{ chooser: Seat }> = rule('escalation', (duel, { chooser }) => {
  const goOn = ladder.whoGoesFirst({ chooser });
  if (duel.terms === 'death') return goOn;
  const usual = duel.rules.undecided;
  const undecided = duel.undecided === usual?.[duel.terms] ? usual.death : duel.undecided;
  const escalate = (): Next => amend({ terms: 'death', undecided }, tell(told.escalation(), goOn));
  const choices = [
    { id: 'same', offer: say.sameTerms, next: () => goOn },
    { id: 'death', offer: say.toTheDeath, next: escalate },
  ];
  return { kind: 'choose', seat: chooser, byGm: true, topic: 'escalation', ask: say.escalation, choices };
});
