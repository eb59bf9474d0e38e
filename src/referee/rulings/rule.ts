import { Refusal } from '../../common/refusal.ts';
import { listed, quoted } from '../../common/words.ts';
import { formatBonus } from '../../dice/pool.ts';
import { parseThrow } from '../../dice/typed.ts';
import { counterOf } from '../../game/context.ts';
import { canFight, unlessFallen } from '../../game/ending.ts';
import { isBonus } from '../../game/overrules.ts';
import { runningStats } from '../../game/rule-set.ts';
import { other, type Seat } from '../../game/seat.ts';
import { mostOn } from '../../game/sheet.ts';
import { finish } from '../ceremony/reward.ts';
import { reveal } from '../facts.ts';
import { isDecided, settle } from '../flow.ts';
import { checkText } from '../question.ts';
import { contextOf, nameOf, pay, priceFor, type Referee, setStat, tell } from '../referee.ts';
import { follow } from '../steps/follow.ts';
import { overrulePool, tidyDiceRuling } from '../steps/overrules.ts';
import { adjourn } from './adjourn.ts';
import { handOver } from './hand-over.ts';
import { mend } from './mending.ts';
import { HIGHEST_TN, type Ruling, toInflict } from './ruling.ts';

export function rule(referee: Referee, ruling: Ruling): void {
  const { rules, state } = referee;
  if (ruling.kind === 'adjourn') {
    adjourn(referee);
    return;
  }
  if (ruling.kind === 'hand-over') {
    announce(referee, handOver(referee, ruling.seats, ruling));
    return;
  }
  if (ruling.kind === 'end') {
    const verdict = ruling.winner ? `in ${nameOf(referee, ruling.winner)}'s favour` : 'as a draw';
    announce(referee, `ends the duel ${verdict}: ${checkText(ruling.reason)}`);
    finish(referee, ruling.winner);
    return;
  }
  const { seat } = ruling;
  const name = nameOf(referee, seat);
  const isDown = (roll: string): boolean => state.duelists[seat].progress?.roll === roll;
  switch (ruling.kind) {
    case 'pool': {
      const { id } = find(
        rules.rolls.filter(({ isPart }) => !isPart),
        'id',
        ruling.roll,
      );
      const pool = tidyDiceRuling(rules.game, ruling.pool);
      const adds = isBonus(pool);
      overrulePool(referee, seat, id, pool);
      const inAll = state.overrules[seat].pools[id];
      if (ruling.made) announceCorrection(referee, seat);
      const which = `${name}'s ${ruling.made ? '' : 'next '}${id}`;
      const stands = isDown(id) ? ' The one that has been rolled stands.' : '';
      announce(
        referee,
        `${adds ? 'gives' : 'makes'} ${which} ${pool}${inAll === pool ? '' : `, which makes ${inAll}`}.${stands}`,
        {
          seat,
          publicText: `changes the dice of ${which}.`,
        },
      );
      return;
    }
    case 'tn': {
      const { id } = find(
        rules.rolls.filter(({ hasTn }) => hasTn),
        'id',
        ruling.roll,
      );
      state.overrules[seat].tns[id] = within(ruling.tn, 'A TN', 0, HIGHEST_TN);
      if (ruling.made) announceCorrection(referee, seat);
      const which = ruling.made || isDown(id) ? `the ${id} that ${name} has rolled` : `${name}'s next ${id}`;
      announce(
        referee,
        `sets the TN of ${which} to ${ruling.tn}${rules.game.hasSymbolDice ? '' : ', before Raises'}.`,
        {
          seat,
          publicText: `changes the TN of ${name}'s ${id}.`,
        },
      );
      return;
    }
    case 'dice': {
      const question = settle(referee).find(({ prompt }) => prompt.actor === seat);
      if (question?.prompt.shape !== 'dice')
        throw new Refusal('bad-ruling', 'That roll cannot be corrected.');
      announceCorrection(referee, seat);
      question.take(parseThrow(ruling.dice, question.prompt.dice));
      return;
    }
    case 'inflict': {
      const { id } = find(rules.rolls, 'id', ruling.roll);
      const left = toInflict(state.duelists[seat]);
      if (!left.length)
        throw new Refusal('bad-ruling', `${name} has nothing left for the game master to inflict.`);
      const { name: effect, again, add } = find(left, 'name', ruling.effect);
      if (again && !ruling.made)
        throw new Refusal('bad-ruling', `${effect} rerolls a roll that has been made. Name the last ${id}.`);
      pay(referee, seat, priceFor(referee, seat, { invokes: [effect] }), 'openly');
      const dice = typeof add === 'object' ? formatBonus(add) : '';
      if (dice) overrulePool(referee, seat, id, dice);
      if (ruling.made) announceCorrection(referee, seat);
      const what = again
        ? `${name} rolls the ${id} again, and the second stands`
        : `${name}'s ${ruling.made ? '' : 'next '}${id} is at ${dice}`;
      announce(referee, `calls on ${effect}: ${what}.`);
      return;
    }
    case 'stat': {
      const { key, label, min } = find(runningStats(rules), 'key', ruling.key);
      const max = mostOn(rules.game, state.duelists[seat].sheet, key);
      setStat(referee, seat, key, within(ruling.value, label, min, max));
      const secret =
        counterOf(rules, key).seenBy !== 'everyone'
          ? { seat, publicText: `changes ${name}'s ${label}.` }
          : undefined;
      announce(referee, `sets ${name}'s ${label} to ${ruling.value}.`, secret);
      fellIfBeaten(referee, seat);
      return;
    }
    case 'sheet': {
      mend(referee, seat, ruling.sheet, ruling.armored);
      announce(referee, `mends ${name}'s sheet.`);
      fellIfBeaten(referee, seat);
      return;
    }
    case 'reveal': {
      const { id, label } = find(rules.facts, 'id', ruling.fact);
      announce(referee, `tells ${name} of ${nameOf(referee, other(seat))}'s ${label}.`);
      reveal(referee, seat, [id]);
    }
  }
}

function fellIfBeaten(referee: Referee, seat: Seat): void {
  const { phase } = referee.state;
  if (!isDecided(phase) && !canFight(contextOf(referee), seat))
    follow(referee, unlessFallen(contextOf(referee), phase));
}

function announceCorrection(referee: Referee, seat: Seat): void {
  const text = `The game master corrects a roll of ${nameOf(referee, seat)}'s, and the duel goes on from there.`;
  tell(referee, 'correction', text, { tone: 'ruling' });
}

/** Everyone sees that a ruling was made, but one about a duelist's secrets shows its numbers to that duelist alone. */
function announce(referee: Referee, text: string, secret?: { seat: Seat; publicText: string }): void {
  if (!secret || referee.setup.open) {
    tell(referee, 'ruling', `The game master ${text}`, { tone: 'ruling' });
    return;
  }
  tell(referee, 'ruling', `The game master ${secret.publicText}`, { tone: 'ruling' });
  tell(referee, 'ruling', `The ruling ${text}`, { tone: 'aside', to: [secret.seat, 'gm'] });
}

function find<Key extends string, T extends Record<Key, string>>(
  items: readonly T[],
  key: Key,
  wanted: string,
): T {
  const found = items.find((item) => item[key] === wanted);
  if (found) return found;
  throw new Refusal(
    'bad-ruling',
    `A ruling cannot name ${quoted(wanted)}. Choose ${listed(
      items.map((item) => item[key]),
      'or',
    )}.`,
  );
}

function within(value: number, what: string, min: number, max: number): number {
  if (Number.isInteger(value) && value >= min && value <= max) return value;
  throw new Refusal('bad-ruling', `${what} must be a whole number from ${min} to ${max}.`);
}
