import { askNumber, askOne, type Choice, type Step } from '../referee/question.ts';
import { explain, goTo, heading, nameOf, type Scene, sheetOf, tell } from '../referee/scene.ts';
import type { Result } from '../referee/state.ts';
import { other, type Pair, pair, SEATS, type Seat } from './seat.ts';
import { IF_UNDECIDED, type IfUndecided, TERMS_IN_WORDS } from './setup.ts';

/** Unskilled dice cannot reach every TN, so a duel needs a limit on rounds without a blow. */
export const QUIET_LIMIT = 20;

export type EndingPhase =
  | { readonly name: 'lull' }
  | { readonly name: 'undecided'; readonly wishes: Partial<Pair<IfUndecided>> }
  | { readonly name: 'mercy'; readonly victor: Seat }
  | { readonly name: 'reward'; readonly winner: Seat | null }
  | { readonly name: 'own-reward'; readonly winner: Seat | null; readonly first: number | null }
  | { readonly name: 'over'; readonly result: Result };

export function playEnding(scene: Scene, phase: EndingPhase): Step {
  switch (phase.name) {
    case 'lull':
      return lull(scene);
    case 'undecided':
      return undecided(scene, phase.wishes);
    case 'mercy':
      return mercy(scene, phase.victor);
    case 'reward':
      return reward(scene, phase.winner);
    case 'own-reward':
      return ownReward(scene, phase.winner, phase.first);
    case 'over':
      return [];
  }
}

export function finish(scene: Scene, winner: Seat | null): undefined {
  for (const seat of SEATS) scene.state.duelists[seat].attempt = null;
  return goTo(scene, { name: 'reward', winner });
}

export function die(scene: Scene, seat: Seat, text: string): void {
  const duelist = scene.state.duelists[seat];
  duelist.dead = true;
  tell(scene, 'death', text, { seat });
  if (duelist.dishonored)
    tell(scene, 'disgrace', `${duelist.name} would not stand down, and dies in disgrace.`, { seat });
}

/** Ends the duel if either can no longer fight, unless a first hit has already won it. */
export function endIfFallen(scene: Scene, firstHit?: { winner: Seat | null }): boolean {
  const fallen = SEATS.filter((seat) => {
    const duelist = scene.state.duelists[seat];
    const { fights, dead } = scene.rules.condition(duelist.sheet);
    if (dead && !duelist.dead) die(scene, seat, `${duelist.name} falls dead.`);
    else if (!fights && !duelist.dead)
      tell(scene, 'fallen', `${duelist.name} falls, and can fight no more.`, { seat });
    return duelist.dead || !fights;
  });
  const [loser] = fallen;
  if (firstHit) finish(scene, firstHit.winner);
  else if (fallen.length === 2) finish(scene, null);
  else if (loser) defeat(scene, loser);
  return firstHit !== undefined || loser !== undefined;
}

/** Closes a round or an exchange, and says whether it was one too many without a blow. */
export function endIfStalled(scene: Scene): boolean {
  const { state } = scene;
  state.quiet = state.landed ? 0 : state.quiet + 1;
  state.landed = false;
  if (state.quiet < QUIET_LIMIT) return false;
  tell(scene, 'stalemate', `${QUIET_LIMIT} times running, no blow has landed. The witnesses call a halt.`);
  finish(scene, null);
  return true;
}

export function yieldChoice(scene: Scene, seat: Seat): Choice {
  const foe = nameOf(scene, other(seat));
  return {
    id: 'yield',
    label: 'Yield',
    leadsTo:
      scene.state.terms === 'death'
        ? `you lose, and ${foe} kills or spares you`
        : `you lose, and ${foe} wins`,
    surrenders: true,
    fatal: scene.state.terms === 'death',
    take: () => {
      tell(scene, 'yield', `${nameOf(scene, seat)} lowers the blade and yields.`, { seat });
      defeat(scene, seat);
    },
  };
}

function defeat(scene: Scene, loser: Seat): void {
  const victor = other(loser);
  finish(scene, victor);
  if (scene.state.terms === 'death' && !scene.state.duelists[loser].dead)
    goTo(scene, { name: 'mercy', victor });
}

function lull(scene: Scene): Step {
  if (endIfStalled(scene)) return;
  tell(scene, 'undecided', 'The strikes have decided nothing.');
  const { undecided } = scene.state;
  return undecided === 'ask' ? goTo(scene, { name: 'undecided', wishes: {} }) : follow(scene, undecided);
}

const SEQUEL_LABELS: Record<IfUndecided, string> = {
  fight: 'Fight on',
  resheathe: 'Resheathe',
  draw: 'Call it a draw',
};

function undecided(scene: Scene, wishes: Partial<Pair<IfUndecided>>): Step {
  const leadsTo: Record<IfUndecided, string> = {
    fight: `an ordinary sword fight, still ${TERMS_IN_WORDS[scene.state.terms]}`,
    resheathe: 'begin again from the stances; wounds and spent points stay',
    draw: `the duel ends with no winner and no ${scene.rules.reward.name}`,
  };
  const choices = (take: (sequel: IfUndecided) => void): Choice[] =>
    IF_UNDECIDED.map((id) => ({ id, label: SEQUEL_LABELS[id], leadsTo: leadsTo[id], take: () => take(id) }));
  const seat = SEATS.find((each) => !wishes[each]);
  if (seat) {
    const name = nameOf(scene, seat);
    const text = `${name}: how should the duel go on? If the two of you differ, ${scene.setup.gm ? 'the game master decides' : 'you fight on'}.`;
    return askOne(
      { actor: seat, topic: 'sequel', text },
      choices((sequel) => {
        tell(scene, 'wish', `${name} would ${SEQUEL_LABELS[sequel].toLowerCase()}.`, { seat });
        goTo(scene, { name: 'undecided', wishes: { ...wishes, [seat]: sequel } });
      }),
    );
  }
  if (wishes.a && wishes.a === wishes.b) return follow(scene, wishes.a);
  const text = 'The duelists differ. How does the duel go on?';
  return askOne(
    { actor: 'gm', topic: 'sequel', text },
    choices((sequel) => follow(scene, sequel)),
  );
}

function follow(scene: Scene, sequel: IfUndecided): undefined {
  if (sequel === 'draw') return finish(scene, null);
  if (sequel === 'fight') {
    tell(scene, 'fight', 'The blades stay out. It is an ordinary sword fight now.');
  } else {
    tell(scene, 'resheathe', 'Both blades slide home, and the duelists take their stances again.');
    explain(scene, 'Wounds, spent points and facts learned stay. All else starts afresh.');
  }
  scene.rules.begin(scene, sequel);
}

function mercy(scene: Scene, victor: Seat): Step {
  const loser = other(victor);
  const [name, foe] = [nameOf(scene, victor), nameOf(scene, loser)];
  const text = `${name} has won, and ${foe} still breathes. The duel was to the death.`;
  return askOne({ actor: victor, topic: 'mercy', text }, [
    {
      id: 'kill',
      label: 'Kill',
      leadsTo: `${foe} dies`,
      take: () => {
        die(scene, loser, `${name} ends it with one stroke. ${foe} is dead.`);
        finish(scene, victor);
      },
    },
    {
      id: 'spare',
      label: 'Spare',
      leadsTo: `${foe} lives, and you still win`,
      take: () => {
        tell(scene, 'spared', `${name} sheathes the blade, and spares ${foe}.`, { seat: loser });
        finish(scene, victor);
      },
    },
  ]);
}

function usualAwards(scene: Scene, winner: Seat | null): Pair<number> {
  if (!winner) return pair(() => 0);
  return pair((seat) => (seat === winner ? scene.rules.reward.forBeating(sheetOf(scene, other(seat))) : 1));
}

function reward(scene: Scene, winner: Seat | null): Step {
  const awards = usualAwards(scene, winner);
  const { name, suggested } = scene.rules.reward;
  if (!suggested) return close(scene, winner, awards);
  const text = `${winner ? `${nameOf(scene, winner)} has won` : 'The duel is a draw'}. How much ${name} is earned?`;
  return askOne({ actor: 'gm', topic: 'reward', text }, [
    {
      id: 'usual',
      label: 'As suggested',
      leadsTo: SEATS.map((seat) => `${nameOf(scene, seat)} ${awards[seat]}`).join(', '),
      take: () => close(scene, winner, awards),
    },
    {
      id: 'change',
      label: 'Other amounts',
      leadsTo: 'you name each',
      take: () => goTo(scene, { name: 'own-reward', winner, first: null }),
    },
  ]);
}

function ownReward(scene: Scene, winner: Seat | null, first: number | null): Step {
  const seat = first === null ? 'a' : 'b';
  const text = `How many points of ${scene.rules.reward.name} does ${nameOf(scene, seat)} gain?`;
  const limits = { min: -100, max: 100, usual: usualAwards(scene, winner)[seat] };
  return askNumber({ actor: 'gm', topic: 'reward-amount', text }, limits, (amount) => {
    if (first === null) goTo(scene, { name: 'own-reward', winner, first: amount });
    else close(scene, winner, { a: first, b: amount });
  });
}

function close(scene: Scene, winner: Seat | null, awards: Pair<number>): undefined {
  const { duelists } = scene.state;
  const forWhom = winner && duelists[winner].fightsFor ? ` for ${duelists[winner].fightsFor}` : '';
  heading(scene, 'The result');
  if (winner)
    tell(scene, 'victory', `${duelists[winner].name} wins the duel${forWhom}.`, {
      tone: 'result',
      seat: winner,
    });
  else tell(scene, 'draw', 'The duel is a draw.', { tone: 'result' });
  const gains = SEATS.map(
    (seat) =>
      `${duelists[seat].name} ${awards[seat]}${duelists[seat].dead && awards[seat] ? ' (posthumously)' : ''}`,
  );
  tell(scene, 'reward', `${scene.rules.reward.name} gained: ${gains.join(', ')}.`);
  return goTo(scene, {
    name: 'over',
    result: { winner, awards, dead: SEATS.filter((seat) => duelists[seat].dead) },
  });
}
