import { range } from '../../common/lists.ts';
import { count } from '../../common/words.ts';
import { breakTie, type Check, conclude, poolFor, rollAttempt, tnFor } from '../../game/check.ts';
import { chooseFacts, type Fact, revealChosen, statFact, unknownFacts } from '../../game/facts.ts';
import { other, type Pair, pair, SEATS, type Seat } from '../../game/seat.ts';
import { askOne, both, type Step } from '../../referee/question.ts';
import { explain, goTo, heading, nameOf, sheetOf, tell } from '../../referee/scene.ts';
import { attempt } from '../../referee/state.ts';
import { raiseChoice } from '../raises.ts';
import { offerDrama } from './drama.ts';
import { PERCEPTION_TN, perceptionLeader, perceptionRoll } from './formulas.ts';
import type { Duel } from './phases.ts';
import type { Swordsman } from './sheet.ts';

export const FACTS: readonly Fact<Swordsman>[] = [
  statFact('finesse', 'Finesse'),
  statFact('first-strike', 'First Strike'),
  statFact('panache', 'Panache'),
  statFact('drama-dice', 'Drama Dice', true),
  {
    id: 'school',
    label: 'School and Mastery Level',
    say: ({ school, mastery }) => `${school ? `School ${school}` : 'no School'} (Mastery Level ${mastery})`,
    read: ({ mastery }) => ({ mastery }),
  },
];

export function beginPerception(duel: Duel): void {
  heading(duel, 'Assessment');
  tell(duel, 'assessment', 'A few steps apart, each studies the other.');
  explain(duel, 'The higher Perception Check chooses who has the first turn.');
  goTo(duel, { name: 'perception' });
}

export function perception(duel: Duel): Step {
  const checks = pair((seat): Check => {
    const roll = perceptionRoll(sheetOf(duel, seat));
    return {
      seat,
      roll,
      target: { base: PERCEPTION_TN },
      publicText: `studies ${nameOf(duel, other(seat))}`,
    };
  });
  const waiting = both((seat) => {
    const check = checks[seat];
    return (
      declare(duel, check) ??
      rollAttempt(duel, check) ??
      improve(duel, check) ??
      chooseFacts(duel, check, FACTS)
    );
  });
  if (waiting) return waiting;

  for (const seat of SEATS) revealChosen(duel, seat, FACTS);
  const totals = pair((seat) => conclude(duel, checks[seat]).total);
  const winner = leader(duel, totals);
  if (totals.a === totals.b && duel.setup.open)
    explain(duel, 'Equal totals go to the higher Wits, then to the higher Panache.');
  return winner ? keener(duel, winner) : goTo(duel, { name: 'tie' });
}

export function tie(duel: Duel): Step {
  return breakTie(duel, true, (winner) => keener(duel, winner));
}

function declare(duel: Duel, check: Check): Step {
  const { seat, publicText } = check;
  const duelist = duel.state.duelists[seat];
  if (duelist.attempt) return;
  const unknown = unknownFacts(duel, seat, FACTS).length;
  const choices = range(0, Math.max(0, unknown - 1)).map((raises) => {
    const gain = unknown ? `, to learn ${count(1 + raises, 'fact')}` : '';
    return raiseChoice(
      { raises, point: false },
      `${poolFor(duel, check)} at TN ${tnFor(duel, check, raises)}${gain}`,
      () => {
        duelist.attempt = attempt({ raises });
      },
    );
  });
  const text = `${duelist.name} studies ${nameOf(duel, other(seat))}. Each Raise adds a fact, but a miss gives none.`;
  return askOne({ actor: seat, topic: 'assessment', text, publicText }, choices);
}

/** In secret any total may be too low. At an open table, only one who is behind has a reason to add to it. */
function improve(duel: Duel, check: Check): Step {
  const { seat } = check;
  const curious = unknownFacts(duel, seat, FACTS).length > 0;
  const facts = (success: boolean): string =>
    curious ? `you learn ${success ? 'your facts' : 'nothing'}; ` : '';
  const at = (total: number, tn: number): string =>
    `${facts(total >= tn)}the higher total chooses who goes first`;
  if (!duel.setup.open) return offerDrama(duel, check, { at, higherIsBetter: true });

  const foes = duel.state.duelists[other(seat)].attempt?.total ?? null;
  if (foes === null) return [];
  const toLead =
    foes +
    Number(
      leader(
        duel,
        pair(() => foes),
      ) !== seat,
    );
  if (curious && tnFor(duel, check) >= toLead) return offerDrama(duel, check, { at });
  return offerDrama(duel, check, {
    at,
    goal: { total: toLead, words: `needs ${toLead} to beat ${nameOf(duel, other(seat))}'s ${foes}` },
  });
}

function leader(duel: Duel, totals: Pair<number>): Seat | null {
  return perceptionLeader(
    pair((seat) => sheetOf(duel, seat)),
    totals,
  );
}

function keener(duel: Duel, chooser: Seat): undefined {
  tell(duel, 'contest', `${nameOf(duel, chooser)} has the keener eye.`, { seat: chooser });
  return goTo(duel, { name: 'concession', chooser, asking: 'a' });
}
