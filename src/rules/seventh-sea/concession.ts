import { finish } from '../../game/ending.ts';
import { other, type Seat } from '../../game/seat.ts';
import { TERMS_IN_WORDS } from '../../game/setup.ts';
import { askOne, type Step } from '../../referee/question.ts';
import { goTo, nameOf, tell } from '../../referee/scene.ts';
import type { Disengaging, Duel } from './phases.ts';

export function concession(duel: Duel, chooser: Seat, seat: Seat): Step {
  const [name, foe] = [nameOf(duel, seat), nameOf(duel, other(seat))];
  return askOne(
    { actor: seat, topic: 'concession', text: `${name}: go on, or concede? This is the only moment for it.` },
    [
      {
        id: 'continue',
        label: 'Go on',
        leadsTo: `the duel is fought ${TERMS_IN_WORDS[duel.state.terms]}`,
        take: () =>
          goTo(
            duel,
            seat === 'a' ? { name: 'concession', chooser, asking: 'b' } : { name: 'first', chooser },
          ),
      },
      {
        id: 'concede',
        label: 'Concede',
        leadsTo: `name ${foe} the victor, which is noble and no cowardice; it ends if you both disengage`,
        surrenders: true,
        take: () => {
          tell(duel, 'concede', `${name} bows, and names ${foe} the victor. There is no shame in it.`, {
            seat,
          });
          goTo(duel, { name: 'disengaging', chooser, conceder: seat, asking: 'a', refused: false });
        },
      },
    ],
  );
}

export function disengaging(duel: Duel, phase: Disengaging): Step {
  const { asking: seat, chooser, conceder } = phase;
  const name = nameOf(duel, seat);
  const next = (refused: boolean): void => {
    if (seat === 'a') goTo(duel, { ...phase, asking: 'b', refused });
    else if (refused) goTo(duel, { name: 'escalation', chooser });
    else finish(duel, other(conceder));
  };
  return askOne({ actor: seat, topic: 'disengage', text: `${name}: do you disengage?` }, [
    {
      id: 'disengage',
      label: 'Disengage',
      leadsTo: phase.refused
        ? 'your honour is safe, but the duel goes on'
        : `if you both do, ${nameOf(duel, other(conceder))} wins`,
      take: () => {
        tell(duel, 'disengage', `${name} steps back.`, { seat });
        next(phase.refused);
      },
    },
    {
      id: 'refuse',
      label: 'Refuse',
      leadsTo: 'you are dishonoured, and the duel goes on, perhaps to the death',
      take: () => {
        duel.state.duelists[seat].dishonored = true;
        tell(duel, 'dishonor', `${name} will not stand down, and is dishonoured.`, { seat });
        next(true);
      },
    },
  ]);
}

export function escalation(duel: Duel, chooser: Seat): Step {
  const { state } = duel;
  const goOn = (): undefined => goTo(duel, { name: 'first', chooser });
  if (state.terms === 'death') return goOn();
  return askOne(
    { actor: 'gm', topic: 'escalation', text: 'After such dishonour, is the duel now to the death?' },
    [
      { id: 'same', label: 'No', leadsTo: `it stays ${TERMS_IN_WORDS[state.terms]}`, take: goOn },
      {
        id: 'death',
        label: 'Yes',
        leadsTo: 'it goes on until one of them cannot fight',
        take: () => {
          if (state.undecided === duel.rules.undecided[state.terms])
            state.undecided = duel.rules.undecided.death;
          state.terms = 'death';
          tell(duel, 'escalation', 'The duel is now to the death.', { tone: 'ruling' });
          goOn();
        },
      },
    ],
  );
}
