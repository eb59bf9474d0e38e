import { effectsOf } from '../../game/effects/brought.ts';
import { type Pair, pair, SEATS, type Seat } from '../../game/seat.ts';
import { TERMS_IN_WORDS } from '../../game/setup.ts';
import { askOne, askSheet, askText, badAnswer, type OptionWithAction, type Waiting } from '../question.ts';
import { goTo, heading, nameOf, type Referee, tell } from '../referee.ts';
import type { Challenge, ChallengePhase } from '../state.ts';
import { checkDuelist, enter, nameDuelists } from './meeting.ts';
import { over } from './reward.ts';
import { checkSpan } from './span.ts';

/** What is said where nobody says otherwise. */
export function usualChallenge(names: Pair<string>): Required<Challenge> {
  return {
    reason: 'An insult to my family',
    stakes: 'The loser apologises before the court',
    place: 'The castle courtyard',
    time: 'at once',
    'witness-a': `A cousin of ${names.a}`,
    'witness-b': `A cousin of ${names.b}`,
  };
}

function usual(referee: Referee, key: keyof Challenge): string {
  return usualChallenge(pair((seat) => referee.state.duelists[seat].fightsFor ?? nameOf(referee, seat)))[key];
}

export function playChallenge(referee: Referee, phase: ChallengePhase): Waiting {
  switch (phase.step) {
    case 'opening':
      heading(referee, 'The challenge');
      return goTo(referee, { name: 'challenge', step: 'lord', seat: 'a' });
    case 'lord':
      return lord(referee, phase.seat);
    case 'champion':
      return champion(referee, phase.seat);
    case 'involved':
      return involved(referee, phase.seat);
    case 'witness':
      return witness(referee, phase.seat);
    default:
      return { reason, stakes, weight, reply, place, setting, time }[phase.step](referee);
  }
}

function lord(referee: Referee, seat: Seat): Waiting {
  const name = nameOf(referee, seat);
  const act = seat === 'a' ? 'challenge' : 'accept';
  const text = `${name} asks leave to ${act}${seat === 'a' ? ` ${nameOf(referee, 'b')}` : ''}. What does ${name}'s lord say?`;
  return askOne({ actor: 'gm', topic: 'lord', text }, [
    {
      id: 'permit',
      label: 'Permit it',
      leadsTo: `${name} may ${act}`,
      take: () => {
        tell(referee, 'permitted', `${name}'s lord gives leave to ${act}.`, { seat });
        afterLord(referee, seat);
      },
    },
    noDuel(
      referee,
      'refuse',
      'Forbid it',
      `${name}'s lord forbids it: a samurai's life belongs to the lord.`,
    ),
    {
      id: 'substitute',
      label: 'Name another duelist',
      leadsTo: `someone else, even the lord, fights in ${name}'s place`,
      take: () => goTo(referee, { name: 'challenge', step: 'champion', seat }),
    },
  ]);
}

function afterLord(referee: Referee, seat: Seat): void {
  goTo(referee, { name: 'challenge', step: seat === 'a' ? 'reason' : 'place' });
}

function champion(referee: Referee, seat: Seat): Waiting {
  const { duelists } = referee.state;
  const fightsFor = duelists[seat].sheet.name;
  return askSheet(
    { actor: 'gm', topic: 'champion', text: `Who fights in place of ${fightsFor}?` },
    (written) => {
      const sheet = checkDuelist(referee.rules, written);
      if (SEATS.some((each) => duelists[each].sheet.name === sheet.name)) {
        throw badAnswer(`${sheet.name} is already in this duel. Name someone else.`);
      }
      const { rules, setup } = referee;
      const effects = effectsOf(rules, sheet, { revision: setup.revision, options: setup.options });
      duelists[seat] = { ...enter(rules, sheet, effects, setup.armored[seat]), fightsFor };
      nameDuelists(duelists);
      tell(referee, 'champion', `The lord names ${sheet.name} to fight for ${fightsFor}.`, { seat });
      goTo(referee, { name: 'challenge', step: 'involved', seat });
    },
  );
}

function involved(referee: Referee, seat: Seat): Waiting {
  const name = nameOf(referee, seat);
  return askOne({ actor: 'gm', topic: 'involved', text: `Did ${name} have a part in the incident?` }, [
    { id: 'yes', label: 'Yes', leadsTo: 'a proper choice', take: () => afterLord(referee, seat) },
    {
      id: 'no',
      label: 'No',
      leadsTo: 'allowed, but recorded as rude',
      take: () => {
        tell(
          referee,
          'rude',
          `${name} had no part in the quarrel. The choice is allowed, and thought rude.`,
          {
            seat,
          },
        );
        afterLord(referee, seat);
      },
    },
  ]);
}

function reason(referee: Referee): Waiting {
  const text = `${nameOf(referee, 'a')}: what is the reason for the challenge?`;
  return askText({ actor: 'a', topic: 'reason', text }, usual(referee, 'reason'), (said) => {
    referee.state.challenge.reason = said;
    goTo(referee, { name: 'challenge', step: 'stakes' });
  });
}

function stakes(referee: Referee): Waiting {
  const [name, terms] = [nameOf(referee, 'a'), TERMS_IN_WORDS[referee.state.terms]];
  const text = `${name}: the duel is ${terms}. What exactly is won and lost?`;
  return askText({ actor: 'a', topic: 'stakes', text }, usual(referee, 'stakes'), (said) => {
    referee.state.challenge.stakes = said;
    tell(referee, 'challenge', `${name} challenges ${nameOf(referee, 'b')} to a duel ${terms}.`, {
      seat: 'a',
    });
    tell(referee, 'reason', `The reason: ${referee.state.challenge.reason}`);
    tell(referee, 'stakes', `At stake: ${said}`);
    goTo(referee, { name: 'challenge', step: 'weight' });
  });
}

function weight(referee: Referee): Waiting {
  return askOne(
    { actor: 'gm', topic: 'weight', text: 'Duels are not fought over trifles. Is this cause grave enough?' },
    [
      {
        id: 'grave',
        label: 'It is',
        leadsTo: `${nameOf(referee, 'b')} must answer`,
        take: () => goTo(referee, { name: 'challenge', step: 'reply' }),
      },
      noDuel(referee, 'trifle', 'It is a trifle', 'The matter is judged too slight for swords.'),
    ],
  );
}

function reply(referee: Referee): Waiting {
  const name = nameOf(referee, 'b');
  return askOne({ actor: 'b', topic: 'reply', text: `${name}: do you agree to the duel?` }, [
    {
      id: 'agree',
      label: 'Agree',
      leadsTo: 'you ask your lord for leave to accept',
      take: () => {
        tell(referee, 'agreed', `${name} agrees.`, { seat: 'b' });
        goTo(referee, { name: 'challenge', step: 'lord', seat: 'b' });
      },
    },
    noDuel(referee, 'decline', 'Decline', `${name} declines.`),
  ]);
}

function place(referee: Referee): Waiting {
  const text = `${nameOf(referee, 'b')}: name the place. It must be public, and inside the Empire.`;
  return askText({ actor: 'b', topic: 'place', text }, usual(referee, 'place'), (said) => {
    referee.state.challenge.place = said;
    goTo(referee, { name: 'challenge', step: 'setting' });
  });
}

function setting(referee: Referee): Waiting {
  const named = referee.state.challenge.place;
  const unfit = (id: string, label: string, why: string): OptionWithAction => ({
    id,
    label,
    leadsTo: `refused; ${nameOf(referee, 'b')} names another`,
    take: () => {
      tell(referee, 'place-refused', `"${named}" is refused: ${why}.`);
      goTo(referee, { name: 'challenge', step: 'place' });
    },
  });
  return askOne({ actor: 'gm', topic: 'setting', text: `What kind of place is "${named}"?` }, [
    {
      id: 'proper',
      label: 'Public, and inside the Empire',
      leadsTo: 'each camp names a witness',
      take: () => goTo(referee, { name: 'challenge', step: 'witness', seat: 'a' }),
    },
    unfit('private', 'Private', 'a duel is fought in public'),
    unfit('abroad', 'Outside the Empire', 'a duel is fought inside the Empire'),
  ]);
}

function witness(referee: Referee, seat: Seat): Waiting {
  const name = nameOf(referee, seat);
  const text = `Each camp must send a witness. Who stands witness for ${name}?`;
  return askText({ actor: seat, topic: 'witness', text }, usual(referee, `witness-${seat}`), (said) => {
    referee.state.challenge[`witness-${seat}`] = said;
    goTo(
      referee,
      seat === 'a' ? { name: 'challenge', step: 'witness', seat: 'b' } : { name: 'challenge', step: 'time' },
    );
  });
}

function time(referee: Referee): Waiting {
  const name = nameOf(referee, 'b');
  const text = `${name}: when is the duel? It must be within a year: "at once", "at dawn tomorrow", "3 months".`;
  return askText({ actor: 'b', topic: 'time', text }, usual(referee, 'time'), (said) => {
    checkSpan(said);
    const { challenge } = referee.state;
    challenge.time = said;
    tell(referee, 'appointment', `${name} names the place (${challenge.place}) and the time (${said}).`, {
      seat: 'b',
    });
    tell(
      referee,
      'witnesses',
      `The witnesses: ${challenge['witness-a']} for ${nameOf(referee, 'a')}; ${challenge['witness-b']} for ${name}.`,
    );
    goTo(referee, { name: 'meeting' });
  });
}

function noDuel(referee: Referee, id: string, label: string, text: string): OptionWithAction {
  const take = (): void => {
    tell(referee, id, text);
    tell(referee, 'no-duel', 'There is no duel.', { tone: 'result' });
    goTo(referee, over(null));
  };
  return { id, label, leadsTo: 'there is no duel', surrenders: true, take };
}
