import { checkText } from '../../kernel/question.ts';
import type { RuleSet } from '../../kernel/rule-set.ts';
import { other, SEATS, type Seat } from '../../kernel/seat.ts';
import { HIGHEST_TN, type Ruling, runningStats } from '../../referee/ruling.ts';
import type { View } from '../../referee/view.ts';
import { capitalised } from '../../words.ts';
import { numberIn, type Terminal } from '../terminal.ts';

/** Asks the game master for a ruling. `at` is the prompt that she interrupted, which suggests its subject. */
export async function askRuling(
  terminal: Terminal,
  rules: RuleSet,
  view: View,
  at: { actor: string; topic: string },
): Promise<Ruling | null> {
  const kind = await terminal.choose<Ruling['kind'] | null>(
    'The game master has the last word. What is the ruling?',
    [
      { value: null, label: 'Nothing', detail: 'back to the duel' },
      { value: 'pool', label: 'Change the dice of a coming roll' },
      { value: 'tn', label: 'Change the TN of a coming roll' },
      { value: 'stat', label: 'Change wounds or points' },
      { value: 'reveal', label: 'Reveal a fact' },
      { value: 'end', label: 'End the duel' },
    ],
  );
  const name = (seat: Seat): string => view.duelists[seat].name;
  const seats = SEATS.map((value) => ({ value, label: name(value) }));
  if (kind === null) return null;
  if (kind === 'end') {
    const winner = await terminal.choose<Seat | null>(
      'Who wins?',
      [...seats, { value: null, label: 'Nobody', detail: 'a draw' }],
      2,
    );
    return { kind, winner, reason: await terminal.ask('Why? The record will say so.', checkText) };
  }

  const seat = await terminal.choose(
    kind === 'reveal' ? 'Who learns it?' : 'For whom?',
    seats,
    at.actor === 'b' ? 1 : 0,
  );
  if (kind === 'reveal') {
    const facts = rules.facts.map(({ id, label }) => ({ value: id, label }));
    return { kind, seat, fact: await terminal.choose(`Which fact about ${name(other(seat))}?`, facts) };
  }
  if (kind === 'stat') {
    const { key, label, min, max } = await terminal.choose(
      'Which?',
      runningStats(rules).map((value) => ({ value, label: value.label })),
    );
    return {
      kind,
      seat,
      key,
      value: await terminal.ask(`${name(seat)}'s ${label} should now be?`, numberIn(min, max)),
    };
  }

  const rolls = rules.rolls.filter(({ hasTn }) => hasTn || kind === 'pool').map(({ id }) => id);
  const usual = rolls.indexOf(rolls.includes(at.topic) ? at.topic : 'strike');
  const roll = await terminal.choose(
    `Which of ${name(seat)}'s rolls? The ruling holds for the next one.`,
    rolls.map((value) => ({ value, label: capitalised(value) })),
    usual,
  );
  if (kind === 'tn')
    return {
      kind,
      seat,
      roll,
      tn: await terminal.ask('What TN, before any Raises?', numberIn(0, HIGHEST_TN)),
    };
  return {
    kind,
    seat,
    roll,
    pool: await terminal.ask(
      'What dice? 7k4 replaces the pool, before Void and Raises; +1k0 or -5 adds to it.',
      checkText,
    ),
  };
}
