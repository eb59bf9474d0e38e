import { diceOf, sumOf } from '../../game/roll.ts';
import { other } from '../../game/seat.ts';
import type { Damage } from '../../game/step.ts';
import { askNumber, askOne, type Waiting } from '../question.ts';
import { type Referee, tellOfRoll } from '../referee.ts';
import { ruledRoll } from './overrules.ts';
import { sceneFor } from './wording.ts';

/**
 * Having rolled damage, the striker may keep the lowest dice. A person is asked only where that could keep the foe on
 * his feet, or in a duel to the death, alive. The computer is asked whenever the duel is already won.
 */
export function offerPull(referee: Referee, { attempt, wounds, reduction, pull }: Damage): Waiting {
  const { seat } = attempt;
  const { progress } = referee.state.duelists[seat];
  if (!pull || !progress || progress.total === null || progress.pull === 'asked') return;
  const { total, lowest } = progress;
  const { name: foe, foe: name, condition } = sceneFor(referee, other(seat));
  const after = (damage: number): ReturnType<typeof condition> =>
    condition(wounds, Math.max(0, damage - sumOf(reduction)));
  const { rolled, kept, flat } = diceOf(ruledRoll(referee, attempt), referee.rules.game.tenDice).pool;
  const least = lowest ?? (rolled > kept ? Math.min(total, Math.max(0, kept + flat)) : total);
  const keep = (low: number): void => {
    Object.assign(progress, { total: low, pull: 'asked', stands: true });
    const text = `${name} pulls the blow, and keeps the lowest dice: ${low} damage.`;
    tellOfRoll(referee, attempt, 'pulled', text, { data: { total: low } });
  };
  if (progress.pull === 'chosen') {
    const text = `What do the lowest ${kept} dice of ${name}'s damage come to${flat ? ', with the bonus' : ''}?`;
    return askNumber(
      { actor: seat, topic: 'pulled', purpose: 'pull', text },
      { min: least, max: total, usual: least },
      keep,
    );
  }

  const couldMatter =
    pull === 'usual'
      ? !after(total).fights || referee.state.sitters[seat].player !== 'person'
      : lowest !== undefined && after(total).dead && !after(lowest).dead && !after(lowest).fights;
  if (!couldMatter || least >= total) return;
  const state = (damage: number): string => after(damage).label ?? 'barely hurt';
  const leaves = (damage: number): string => `${damage} damage, and ${foe} is ${state(damage)}`;
  const choices = [
    {
      id: 'pull',
      label: 'Pull the blow',
      leadsTo: `keep the lowest dice${lowest === undefined ? ', and say what they come to' : `: ${leaves(lowest)}`}`,
      brief: [
        'Pull the blow',
        lowest === undefined ? 'keep the lowest dice' : `${lowest} damage · ${state(lowest)}`,
      ] as const,
      take: () => (lowest === undefined ? Object.assign(progress, { pull: 'chosen' }) : keep(lowest)),
    },
    {
      id: 'full',
      label: 'Cut in earnest',
      leadsTo: leaves(total),
      brief: ['Cut in earnest', `${total} damage · ${state(total)}`] as const,
      take: () => Object.assign(progress, { pull: 'asked' }),
    },
  ];
  const text = `${name}'s damage is ${total}. Pull the blow?`;
  return askOne(
    { actor: seat, topic: 'pull', purpose: 'pull', text, publicText: 'considers' },
    choices,
    pull === 'usual' ? 'pull' : 'full',
  );
}
