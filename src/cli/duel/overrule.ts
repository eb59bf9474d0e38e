import { Refusal } from '../../common/refusal.ts';
import { runningStats } from '../../game/rule-set.ts';
import { other, SEATS, type Seat } from '../../game/seat.ts';
import { actorName, type Duel } from '../../referee/duel.ts';
import { storyOf } from '../../referee/log.ts';
import { checkText } from '../../referee/question.ts';
import { howToRuleOnDice, type RollToRule, rollsToRule } from '../../referee/rulings/corrections.ts';
import { rulingsOpen } from '../../referee/rulings/on-offer.ts';
import { HIGHEST_TN, type Overruling, type Ruling, toInflict } from '../../referee/rulings/ruling.ts';
import { type View, viewOf } from '../../referee/view.ts';
import { rulesNamed } from '../../rules/index.ts';
import { typedDice } from '../../text/transcript.ts';
import { numberIn, type Terminal } from '../terminal.ts';

/** Asks the game master for a ruling. `at` is the prompt that she interrupted, which suggests its subject. */
export async function askRuling(
  terminal: Terminal,
  duel: Duel,
  viewFor: (whose?: Seat) => Promise<View>,
  at: { actor: string; topic: string } | undefined,
): Promise<Ruling | null> {
  const rules = rulesNamed(duel.setup.rules);
  const inflictions = SEATS.flatMap((seat) =>
    toInflict(duel.state.duelists[seat]).map((effect) => ({ seat, effect })),
  );
  const kind = await terminal.choose<Overruling | null>(
    'The game master has the last word. What is the ruling?',
    [
      { value: null, label: 'Nothing', detail: 'back to the duel' },
      ...rulingsOpen(viewOf(duel, 'gm'), storyOf(duel, 'gm')),
    ],
  );
  const name = (seat: Seat): string => actorName(duel, seat);
  const seats = SEATS.map((value) => ({ value, label: name(value) }));

  async function askRoll(kind: 'pool' | 'tn' | 'dice', seat: Seat): Promise<RollToRule> {
    const view = await viewFor(kind === 'dice' ? seat : undefined);
    const rolls = rollsToRule({ view, story: storyOf(duel, view.viewer) }, kind, seat, at?.topic);
    if (!rolls.length)
      throw new Refusal('bad-ruling', `${name(seat)} has made no roll that can be seen here.`);
    const chosen = await terminal.choose(
      `Which of ${name(seat)}'s rolls?`,
      rolls.map((value) => ({ value, label: value.label })),
    );
    if (chosen.made)
      terminal.hint('The duel will go back to that roll, and choices made since will be asked again.');
    return chosen;
  }

  if (kind === null) return null;
  if (kind === 'end') {
    const winner = await terminal.choose<Seat | null>(
      'Who wins?',
      [...seats, { value: null, label: 'Nobody', detail: 'a draw' }],
      2,
    );
    return { kind, winner, reason: await terminal.ask('Why? The record will say so.', checkText) };
  }

  if (kind === 'inflict') {
    const { seat, effect } = await terminal.choose(
      'Which?',
      inflictions.map((value) => ({ value, label: `${name(value.seat)}'s ${value.effect.name}` })),
    );
    const { roll, made } = await askRoll(effect.again ? 'dice' : 'pool', seat);
    return { kind, seat, effect: effect.name, roll, made };
  }

  const seat = await terminal.choose(
    kind === 'reveal' ? 'Who learns it?' : 'For whom?',
    seats,
    at?.actor === 'b' ? 1 : 0,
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

  const { roll, made, rolled } = await askRoll(kind, seat);
  if (kind === 'dice') {
    terminal.question('What did the dice show? Change what is wrong.');
    return { kind, seat, roll, dice: checkText(await terminal.line('> ', rolled && typedDice(rolled))) };
  }
  if (kind === 'tn')
    return {
      kind,
      seat,
      roll,
      made,
      tn: await terminal.ask(
        `What TN${rules.game.hasSymbolDice ? '' : ', before any Raises'}?`,
        numberIn(0, HIGHEST_TN),
      ),
    };
  const question = `What dice? ${howToRuleOnDice(rules.game)}.`;
  return { kind, seat, roll, made, pool: await terminal.ask(question, checkText) };
}
