import { capitalised, count, listed, percent } from '../../../common/words.ts';
import { chanceToReach } from '../../../dice/keeping.ts';
import { poolInWords } from '../../../dice/symbols.ts';
import {
  type Ask,
  type Offer,
  other,
  type Seat,
  type Spend,
  type SymbolRoll,
  targetOf,
  type WordingContext,
} from '../../../game/index.ts';
import { hasAilment, isCompromised, mayBeFinished } from '../conditions.ts';
import { amount, stateOf } from '../counters.ts';
import {
  ATTACKS,
  type AttackAim,
  breathOf,
  deadlinessOf,
  FATAL,
  initiativeOf,
  KATANA_DAMAGE,
  MAIMING,
  MENACE,
  OBJECTIVE,
  SCARRING,
  testsVigilance,
} from '../formulas.ts';
import type { Ring } from '../sheet.ts';
import { contextOf, spendsInWords } from './told.ts';

type Warn = (scene: WordingContext) => string | undefined;

function composureOf(scene: WordingContext): number {
  return contextOf(scene).sheets[scene.seat].composure;
}

function wouldBreak(scene: WordingContext, strife: number): boolean {
  return !isCompromised(contextOf(scene), scene.seat) && scene.stat('strife') + strife > composureOf(scene);
}

export function bringsOnBlow(scene: WordingContext, strife: number): boolean {
  return wouldBreak(scene, strife) && mayBeFinished(contextOf(scene), scene.seat);
}

export function ifStrained(strife: number): Warn {
  return (scene) =>
    bringsOnBlow(scene, strife)
      ? 'Brings on a Finishing Blow'
      : wouldBreak(scene, strife)
        ? 'Leaves you Compromised'
        : undefined;
}

export const ifMenaced: Warn = (scene) =>
  ifStrained(MENACE * amount(contextOf(scene), other(scene.seat), 'menacing'))(scene);

export function ifWinded(fatigue: number): Warn {
  return (scene) => (scene.condition('fatigue', fatigue).label ? 'Leaves you Incapacitated' : undefined);
}

function secretly(text: (scene: WordingContext) => string, publicText: string): Ask {
  return (scene) => ({ text: `${scene.name}: ${text(scene)}`, publicText });
}

/** A roll's dice, TN and chance. */
function quote(
  scene: WordingContext,
  unruled: SymbolRoll,
): { dice: string; tn: string; chance: string; withVoid: string } {
  const roll = scene.ruled(unruled);
  const chance = chanceToReach(roll.pool, targetOf(roll), roll.stakes.strife === 'barred');
  return {
    dice: poolInWords(roll.pool),
    tn: `TN ${targetOf(roll)}`,
    chance: percent(chance),
    withVoid: roll.paid ? ', with Void' : '',
  };
}

const STANCES: Record<Ring, string> = {
  air: 'harder to hit',
  earth: 'no criticals from opportunities',
  fire: 'strife adds bonus successes',
  water: 'attack and support',
  void: 'no strife from dice',
};

export const initiative = secretly(
  () => 'which ring for initiative? After the roll it is your stance.',
  'picks a ring for initiative',
);

export function firstRing(ring: Ring, roll: () => SymbolRoll): Offer {
  return (scene) => {
    const { dice, withVoid } = quote(scene, roll());
    const label = `${capitalised(ring)}${withVoid}`;
    return [
      label,
      `roll ${dice}, and add the successes to your Focus; ${STANCES[ring]}`,
      [`${capitalised(ring)} ${scene.stat(ring)}${withVoid}`, STANCES[ring]],
    ];
  };
}

export const lastChance = secretly(
  (scene) =>
    stateOf(contextOf(scene), scene.seat, 'finishing') === 'to-come'
      ? `this round's strife Compromises you, and gives ${scene.foe} a Finishing Blow. Stand?`
      : 'you are Compromised, and cannot bid. Stand?',
  'may concede',
);
export const stand: Offer = () => ['Stand', 'the duel goes on'];
export const concede: Offer = ({ duel, foe }) => [
  'Concede',
  `you lose, and ${foe} ${duel.terms === 'death' ? 'kills or spares you' : 'wins'}`,
];

export const bidding = secretly(
  (scene) =>
    `bid strife to act first?${scene.duel.open ? ` ${scene.foe}'s initiative is ${initiativeOf(contextOf(scene), other(scene.seat))}.` : ''}`,
  'makes a secret bid',
);

export function bid(strife: number): Offer {
  return (scene) => {
    const [total, after] = [
      initiativeOf(contextOf(scene), scene.seat) + strife,
      scene.stat('strife') + strife,
    ];
    const label = strife ? `Bid ${strife}` : 'No bid';
    return [
      label,
      `your initiative is ${total} this round, and your strife ${after} of ${composureOf(scene)}`,
      [label, `initiative ${total}`],
    ];
  };
}

export const unmasking = secretly(() => 'you are Compromised. Unmask? You may once in a duel.', 'may unmask');
export const unmask: Offer = () => ['Unmask', 'strife goes to 0, and you lose 2 points'];
export const endure: Offer = () => ['Endure', 'keep no die with strife, and make no bid'];

export const stancing = secretly(
  (scene) =>
    amount(contextOf(scene), other(scene.seat), 'predicting')
      ? `which stance? ${scene.foe} is Predicting it, and cannot name Void.`
      : 'which stance?',
  'picks a stance',
);

export function stance(ring: Ring): Offer {
  return (scene) => {
    const wound = stateOf(contextOf(scene), scene.seat, `${ring}-wound`);
    const about = `${STANCES[ring]}${wound === 'none' ? '' : '; Wounded'}`;
    return [
      capitalised(ring),
      `${count(scene.stat(ring), 'ring die', 'ring dice')}; ${about}`,
      [`${capitalised(ring)} ${scene.stat(ring)}`, about],
    ];
  };
}

export function ifPredicted(ring: Ring, strife: number): Warn {
  return (scene) =>
    ring !== 'void' && bringsOnBlow(scene, strife) ? 'Finishing Blow if predicted' : undefined;
}

export const predicting = secretly(({ foe }) => `which stance will ${foe} take?`, 'names a ring in secret');

export function prediction(ring: Ring): Offer {
  return ({ foe }) => [
    capitalised(ring),
    `${foe} is caught out in ${capitalised(ring)} stance`,
    [capitalised(ring), ''],
  ];
}

export const acting = secretly(
  (scene) =>
    stateOf(contextOf(scene), scene.seat, 'turn') === 'acting'
      ? 'what do you do?'
      : 'Water stance gives one more action.',
  'chooses an action',
);

function harmOf(scene: WordingContext, { attack, isFinishing }: AttackAim): string {
  const deadliness = deadlinessOf(contextOf(scene), scene.seat);
  if (isFinishing || ATTACKS[attack].isCritical) return `critical ${(isFinishing ? 2 : 1) * deadliness}+`;
  return attack === 'rising'
    ? `damage ${deadliness}`
    : `damage ${attack === 'strike' ? KATANA_DAMAGE : deadliness}+`;
}

export function attack(aim: AttackAim, roll: () => SymbolRoll): Offer {
  return (scene) => {
    const { dice, tn, chance, withVoid } = quote(scene, roll());
    const { label } = ATTACKS[aim.attack];
    const isOpen =
      aim.attack === 'rising' &&
      !aim.isFinishing &&
      hasAilment(contextOf(scene), other(scene.seat), 'Compromised');
    const harm = isOpen ? `critical ${deadlinessOf(contextOf(scene), scene.seat)}` : harmOf(scene, aim);
    const isSecret = testsVigilance(contextOf(scene), scene.seat, aim.attack) && !scene.knows('vigilance');
    const [inFull, inBrief] = isSecret
      ? [`${scene.foe}'s Vigilance`, 'TN is Vigilance']
      : [`${tn} (${chance} to hit)`, `${tn} · ${chance}`];
    return [
      `${label}${withVoid}`,
      `roll ${dice} at ${inFull}, for ${harm}`,
      [`${label}${withVoid}`, `${inBrief} · ${harm}`],
    ];
  };
}

export function predict(strife: number): Offer {
  return ({ foe }) => [
    'Predict',
    `name ${foe}'s next stance; if you are right, ${foe} takes ${strife} strife and must pick another`,
    ['Predict', `guess the next stance, for ${strife} strife`],
  ];
}

export function prepare(grip: string): Offer {
  const label = { sheathed: 'Sheathe', 'one-handed': 'Draw in one hand' }[grip] ?? 'Draw';
  return () => [label, grip === 'sheathed' ? 'ready for another Cut' : `ready to Strike, ${grip}`];
}

export const breathe: Offer = (scene) => {
  const { strife, fatigue } = breathOf(contextOf(scene), scene.seat);
  const shed = listed([...(strife ? ['1 strife'] : []), ...(fatigue ? ['1 fatigue'] : [])]);
  return ['Calming Breath', shed ? `shed ${shed}` : 'nothing to shed yet'];
};

export function center(skill: string): Offer {
  return () => [`Center for ${capitalised(skill)}`, 'set dice by for your next such check'];
}

export const hold: Offer = () => ['End the turn', 'take no more actions'];
export const oneHand: Offer = () => ['Free a hand', 'deadliness 5, not 7; it is no action'];

export const finishing: Ask = ({ name, foe }, offered) => ({
  text: `${name}: ${offered.length > 1 ? `make the Finishing Blow on ${foe}?` : 'you have no attack for the Finishing Blow.'}`,
  publicText: 'may make a Finishing Blow',
});
export const forgo: Offer = () => ['Let it pass', 'there will be no other'];

/** Words of its own would tell everyone that the duelist has it. */
export function calling(ability: string): Ask {
  return secretly(() => `call on ${ability}?`, 'considers');
}

export const save: Offer = () => ['Not now', 'keep it for later'];

export function ward(rank: number): Offer {
  return () => ['Ward', `the attacker rerolls ${count(rank, 'success', 'successes')}`];
}

export function trap(rank: number): Offer {
  return () => ['Trap', `your next attack is at TN −${rank}`];
}

export function lion(times: number): Offer {
  return () =>
    times
      ? [`Trade ${times}`, `−${times} strife, +${times} fatigue, +${times} bonus successes`]
      : ['Not now', 'the hit stands as it is'];
}

export function phoenix(roller: Seat, strife: number, rank: number): Offer {
  return ({ seat }) => [
    `Cancel ${strife} strife`,
    `${seat === roller ? 'you shed' : 'the foe sheds'} ${rank} strife and fatigue`,
  ];
}

export function crane(severity: number, by: number): Offer {
  return () =>
    by
      ? [`Severity ${severity + by}`, `${by > 0 ? 'up' : 'down'} from ${severity}`]
      : ['Not now', `it stays ${severity}`];
}

/** In a duel that is not to the death, and before Fitness takes any off. */
export function ifDeadly(severity: number): Warn {
  const harms = [
    [FATAL, 'May kill'],
    [OBJECTIVE.death, 'May leave the foe Dying'],
    [MAIMING, 'May maim'],
    [SCARRING, 'May scar'],
  ] as const;
  return ({ duel }) => (duel.terms === 'death' ? undefined : harms.find(([least]) => severity >= least)?.[1]);
}

export function crab(severity: number, left: number): Offer {
  return () => [`Severity ${left}`, `down from ${severity}`];
}

export const defending = secretly(() => 'defend?', 'may defend');

export function defend(damage: number): Offer {
  return () => ['Defend', `take ${damage} fatigue`];
}

export function standOpen(severity: number): Offer {
  return () => ['Do not defend', `spend Void, and take a critical of ${severity}`];
}

export function resisting(severity: (scene: WordingContext) => number): Ask {
  return secretly(
    (scene) => `resist a critical of severity ${severity(scene)}.`,
    'may spend Void on Fitness',
  );
}

export function resist(roll: () => SymbolRoll): Offer {
  return (scene) => {
    const { dice, tn, chance, withVoid } = quote(scene, roll());
    const label = `Resist${withVoid}`;
    return [
      label,
      `roll ${dice} at ${tn} (${chance}); success takes off 1, and each bonus success 1 more`,
      [label, `${tn} · ${chance}`],
    ];
  };
}

export function scarInWords(isMaimed: boolean): string {
  return `Bleeding, with ${isMaimed ? 'a maiming' : 'a scar'} for the game master to name`;
}

export function woundInWords(wound: string, ring: Ring): string {
  return `${capitalised(wound)}ly Wounded in ${capitalised(ring)} and Bleeding`;
}

export function spending(opportunities: number, uses: readonly Spend[]): Ask {
  return ({ name }) => ({
    text: `${name}: spend ${count(opportunities, 'opportunity', 'opportunities')}.`,
    publicText: 'spends opportunities',
    spends: uses.map(({ name, cost, about }) => ({ name, cost, about })),
  });
}

export function spend(uses: readonly Spend[], times: Readonly<Record<string, number>>): Offer {
  return () => {
    const label = spendsInWords(uses, times, false).join(', ');
    const abouts = uses.flatMap(({ name, about }) => (times[name] ? about : []));
    return label
      ? [label, abouts.join('; '), ['Spend', label]]
      : ['Spend none', 'they are lost', ['Spend none', '']];
  };
}

export const parry: Offer = () => ['Shattering Parry', 'spend Void, reroll every die, and Damage your blade'];
export const distinction: Offer = () => ['A distinction applies', 'if the game master agrees: reroll 2 dice'];
export const adversity: Offer = () => ['An adversity applies', 'reroll 2 successes; gain Void if you fail'];

export function passion(strife: number): Offer {
  return () => ['A passion applies', `if the game master agrees: shed ${strife} strife`];
}

export function anxiety(strife: number): Offer {
  return () => ['An anxiety applies', `take ${strife} strife; gain Void the first time`];
}

export const oneRoll = secretly(() => 'which ring do you cut with?', 'declares a ring in secret');

export function onlyRing(ring: Ring, roll: () => SymbolRoll): Offer {
  return (scene) => {
    const { dice, withVoid } = quote(scene, roll());
    return [`${capitalised(ring)}${withVoid}`, `roll ${dice}`];
  };
}
