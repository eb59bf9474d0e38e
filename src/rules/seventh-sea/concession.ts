import { finish } from '../../kernel/ending.ts';
import { askOne, type Step } from '../../kernel/question.ts';
import { goTo, nameOf, tell } from '../../kernel/scene.ts';
import { other, type Seat } from '../../kernel/seat.ts';
import { TERMS_IN_WORDS } from '../../kernel/setup.ts';
import type { Disengaging, Duel } from './phases.ts';

export function concession(duel: Duel, chooser: Seat, seat: Seat): Step {
  const [name, foe] = [nameOf(duel, seat), nameOf(duel, other(seat))];
  return askOne(
    { actor: seat, topic: 'concession', text: `${name}: go on, or concede? This is the only moment for it.` },
    [
      {
        id: 'continue',
        label: 'Go on',
        leadsTo: `the duel is fought ${TERMS_IN_WORDS[duel.bout.terms]}`,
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
        duel.bout.duelists[seat].dishonored = true;
        tell(duel, 'dishonor', `${name} will not stand down, and is dishonoured.`, { seat });
        next(true);
      },
    },
  ]);
}

export function escalation(duel: Duel, chooser: Seat): Step {
  const { bout } = duel;
  const goOn = (): undefined => goTo(duel, { name: 'first', chooser });
  if (bout.terms === 'death') return goOn();
  return askOne(
    { actor: 'gm', topic: 'escalation', text: 'After such dishonour, is the duel now to the death?' },
    [
      { id: 'same', label: 'No', leadsTo: `it stays ${TERMS_IN_WORDS[bout.terms]}`, take: goOn },
      {
        id: 'death',
        label: 'Yes',
        leadsTo: 'it goes on until one of them cannot fight',
        take: () => {
          if (bout.undecided === duel.rules.undecided[bout.terms])
            bout.undecided = duel.rules.undecided.death;
          bout.terms = 'death';
          tell(duel, 'escalation', 'The duel is now to the death.', { tone: 'ruling' });
          goOn();
        },
      },
    ],
  );
}
