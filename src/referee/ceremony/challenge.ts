import { pair, SEATS, type Seat } from '../../game/seat.ts';
import { TERMS_IN_WORDS } from '../../game/setup.ts';
import { askOne, askSheet, askText, badAnswer, type Choice, type Step } from '../question.ts';
import { goTo, heading, nameOf, type Scene, tell } from '../scene.ts';
import { checkDuelist, enter, nameDuelists } from './meeting.ts';
import { checkSpan } from './span.ts';

/** What has been said so far in the formal challenge. */
export type Challenge = Partial<Record<'reason' | 'stakes' | 'place' | `witness-${Seat}` | 'time', string>>;

export type ChallengePhase = { readonly name: 'challenge' } & (
  | { readonly step: 'opening' | 'reason' | 'stakes' | 'weight' | 'reply' | 'place' | 'setting' | 'time' }
  | { readonly step: 'lord' | 'champion' | 'involved' | 'witness'; readonly seat: Seat }
);

export function playChallenge(scene: Scene, phase: ChallengePhase): Step {
  switch (phase.step) {
    case 'opening':
      heading(scene, 'The challenge');
      return goTo(scene, { name: 'challenge', step: 'lord', seat: 'a' });
    case 'lord':
      return lord(scene, phase.seat);
    case 'champion':
      return champion(scene, phase.seat);
    case 'involved':
      return involved(scene, phase.seat);
    case 'witness':
      return witness(scene, phase.seat);
    default:
      return { reason, stakes, weight, reply, place, setting, time }[phase.step](scene);
  }
}

function lord(scene: Scene, seat: Seat): Step {
  const name = nameOf(scene, seat);
  const act = seat === 'a' ? 'challenge' : 'accept';
  const text = `${name} asks leave to ${act}${seat === 'a' ? ` ${nameOf(scene, 'b')}` : ''}. What does ${name}'s lord say?`;
  return askOne({ actor: 'gm', topic: 'lord', text }, [
    {
      id: 'permit',
      label: 'Permit it',
      leadsTo: `${name} may ${act}`,
      take: () => {
        tell(scene, 'permitted', `${name}'s lord gives leave to ${act}.`, { seat });
        afterLord(scene, seat);
      },
    },
    noDuel(scene, 'refuse', 'Forbid it', `${name}'s lord forbids it: a samurai's life belongs to the lord.`),
    {
      id: 'substitute',
      label: 'Name another duelist',
      leadsTo: `someone else, even the lord, fights in ${name}'s place`,
      take: () => goTo(scene, { name: 'challenge', step: 'champion', seat }),
    },
  ]);
}

function afterLord(scene: Scene, seat: Seat): void {
  goTo(scene, { name: 'challenge', step: seat === 'a' ? 'reason' : 'place' });
}

function champion(scene: Scene, seat: Seat): Step {
  const { duelists } = scene.state;
  const fightsFor = duelists[seat].sheet.name;
  return askSheet(
    { actor: 'gm', topic: 'champion', text: `Who fights in place of ${fightsFor}?` },
    (written) => {
      const sheet = checkDuelist(scene.rules, written);
      if (SEATS.some((each) => duelists[each].sheet.name === sheet.name)) {
        throw badAnswer(`${sheet.name} is already in this duel. Name someone else.`);
      }
      duelists[seat] = { ...enter(scene.rules, sheet, scene.setup.armored[seat]), fightsFor };
      nameDuelists(duelists);
      tell(scene, 'champion', `The lord names ${sheet.name} to fight for ${fightsFor}.`, { seat });
      goTo(scene, { name: 'challenge', step: 'involved', seat });
    },
  );
}

function involved(scene: Scene, seat: Seat): Step {
  const name = nameOf(scene, seat);
  return askOne({ actor: 'gm', topic: 'involved', text: `Did ${name} have a part in the incident?` }, [
    { id: 'yes', label: 'Yes', leadsTo: 'a proper choice', take: () => afterLord(scene, seat) },
    {
      id: 'no',
      label: 'No',
      leadsTo: 'allowed, but recorded as rude',
      take: () => {
        tell(scene, 'rude', `${name} had no part in the quarrel. The choice is allowed, and thought rude.`, {
          seat,
        });
        afterLord(scene, seat);
      },
    },
  ]);
}

function reason(scene: Scene): Step {
  const text = `${nameOf(scene, 'a')}: what is the reason for the challenge?`;
  return askText({ actor: 'a', topic: 'reason', text }, 'An insult to my family', (said) => {
    scene.state.challenge.reason = said;
    goTo(scene, { name: 'challenge', step: 'stakes' });
  });
}

function stakes(scene: Scene): Step {
  const [name, terms] = [nameOf(scene, 'a'), TERMS_IN_WORDS[scene.state.terms]];
  const text = `${name}: the duel is ${terms}. What exactly is won and lost?`;
  return askText({ actor: 'a', topic: 'stakes', text }, 'The loser apologises before the court', (said) => {
    scene.state.challenge.stakes = said;
    tell(scene, 'challenge', `${name} challenges ${nameOf(scene, 'b')} to a duel ${terms}.`, { seat: 'a' });
    tell(scene, 'reason', `The reason: ${scene.state.challenge.reason}`);
    tell(scene, 'stakes', `At stake: ${said}`);
    goTo(scene, { name: 'challenge', step: 'weight' });
  });
}

function weight(scene: Scene): Step {
  return askOne(
    { actor: 'gm', topic: 'weight', text: 'Duels are not fought over trifles. Is this cause grave enough?' },
    [
      {
        id: 'grave',
        label: 'It is',
        leadsTo: `${nameOf(scene, 'b')} must answer`,
        take: () => goTo(scene, { name: 'challenge', step: 'reply' }),
      },
      noDuel(scene, 'trifle', 'It is a trifle', 'The matter is judged too slight for swords.'),
    ],
  );
}

function reply(scene: Scene): Step {
  const name = nameOf(scene, 'b');
  return askOne({ actor: 'b', topic: 'reply', text: `${name}: do you agree to the duel?` }, [
    {
      id: 'agree',
      label: 'Agree',
      leadsTo: 'you ask your lord for leave to accept',
      take: () => {
        tell(scene, 'agreed', `${name} agrees.`, { seat: 'b' });
        goTo(scene, { name: 'challenge', step: 'lord', seat: 'b' });
      },
    },
    noDuel(scene, 'decline', 'Decline', `${name} declines.`),
  ]);
}

function place(scene: Scene): Step {
  const text = `${nameOf(scene, 'b')}: name the place. It must be public, and inside the Empire.`;
  return askText({ actor: 'b', topic: 'place', text }, 'The castle courtyard', (said) => {
    scene.state.challenge.place = said;
    goTo(scene, { name: 'challenge', step: 'setting' });
  });
}

function setting(scene: Scene): Step {
  const named = scene.state.challenge.place;
  const unfit = (id: string, label: string, why: string): Choice => ({
    id,
    label,
    leadsTo: `refused; ${nameOf(scene, 'b')} names another`,
    take: () => {
      tell(scene, 'place-refused', `"${named}" is refused: ${why}.`);
      goTo(scene, { name: 'challenge', step: 'place' });
    },
  });
  return askOne({ actor: 'gm', topic: 'setting', text: `What kind of place is "${named}"?` }, [
    {
      id: 'proper',
      label: 'Public, and inside the Empire',
      leadsTo: 'each camp names a witness',
      take: () => goTo(scene, { name: 'challenge', step: 'witness', seat: 'a' }),
    },
    unfit('private', 'Private', 'a duel is fought in public'),
    unfit('abroad', 'Outside the Empire', 'a duel is fought inside the Empire'),
  ]);
}

function witness(scene: Scene, seat: Seat): Step {
  const name = nameOf(scene, seat);
  const text = `Each camp must send a witness. Who stands witness for ${name}?`;
  return askText({ actor: seat, topic: 'witness', text }, `A cousin of ${name}`, (said) => {
    scene.state.challenge[`witness-${seat}`] = said;
    goTo(
      scene,
      seat === 'a' ? { name: 'challenge', step: 'witness', seat: 'b' } : { name: 'challenge', step: 'time' },
    );
  });
}

function time(scene: Scene): Step {
  const name = nameOf(scene, 'b');
  const text = `${name}: how long until the duel? A year at most: "at once", "10 days", "3 months".`;
  return askText({ actor: 'b', topic: 'time', text }, 'at once', (said) => {
    checkSpan(said);
    const { challenge } = scene.state;
    challenge.time = said;
    tell(scene, 'appointment', `${name} names the place (${challenge.place}) and the time (${said}).`, {
      seat: 'b',
    });
    tell(
      scene,
      'witnesses',
      `The witnesses: ${challenge['witness-a']} for ${nameOf(scene, 'a')}; ${challenge['witness-b']} for ${name}.`,
    );
    goTo(scene, { name: 'meeting' });
  });
}

function noDuel(scene: Scene, id: string, label: string, text: string): Choice {
  const take = (): void => {
    tell(scene, id, text);
    tell(scene, 'no-duel', 'There is no duel.', { tone: 'result' });
    goTo(scene, { name: 'over', result: { winner: null, awards: pair(() => 0), dead: [] } });
  };
  return { id, label, leadsTo: 'there is no duel', surrenders: true, take };
}
