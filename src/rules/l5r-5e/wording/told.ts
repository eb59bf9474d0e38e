import { capitalised, count, listed } from '../../../common/words.ts';
import { LEGEND } from '../../../dice/symbols.ts';
import {
  aside,
  explanation,
  heading,
  type Pair,
  type RuleEvent,
  ruleEvents,
  type Seat,
  type Spend,
  type WordingContext,
} from '../../../game/index.ts';
import { hasAilment, injuriesOf, ringOf } from '../conditions.ts';
import { amount } from '../counters.ts';
import { victoryOf } from '../formulas.ts';
import type { Context } from '../sheet.ts';

export function contextOf({ duel }: WordingContext): Context {
  return duel as Context;
}

export function spendsInWords(
  uses: readonly Spend[],
  times: Readonly<Record<string, number>>,
  inFull: boolean,
): string[] {
  return uses.flatMap(({ name, about }) => {
    const [label, gain] =
      (times[name] ?? 0) > 1 ? [`${name} ×${times[name]}`, `for each, ${about}`] : [name, about];
    return times[name] ? `${label}${inFull ? ` (${gain})` : ''}` : [];
  });
}

type Severity = { severity: number };
type Ringed = { ring: string };

const said = ruleEvents({
  initiativeBegins: ({ name }) => [
    heading('Initiative'),
    { kind: 'legend', text: `On the dice: ${LEGEND}.`, tone: 'aside', isGeneral: true },
    aside(`${name} counts as the higher in Honor, and rolls first.`),
  ],
  ready: ({ name }, { ring }: Ringed) => `${name} is ready, in ${capitalised(ring)} stance.`,
  initiative: (scene, { successes }: { successes: number }) =>
    `${scene.name}'s initiative is Focus + ${successes}, in ${capitalised(ringOf(contextOf(scene), scene.seat))} stance.`,
  round: (scene) => heading(`Round ${amount(contextOf(scene), 'a', 'round')}`),
  staredown: (scene) => `The staredown: each takes ${amount(contextOf(scene), 'a', 'round')} strife.`,
  bids: ({ name, names }, { a, b }: Pair<number>) =>
    `${a + b ? `${names.a} bids ${a} strife, and ${names.b} ${b}` : 'Nobody bids'}. ${name} acts first.`,
  concede: ({ name }) => `${name} concedes.`,
  unmask: ({ name }) => `${name} unmasks, and sheds all strife. The judges take off 2 points.`,
  stance: ({ name }, { ring }: Ringed) => `${name} takes ${capitalised(ring)} stance.`,
  predicts: ({ name, foe }) => `${name} watches, to Predict ${foe}'s next stance.`,
  predicted: ({ name, foe }, { named, ring, strife }: Ringed & { named: string; strife: number }) =>
    named === ring
      ? `${name} predicted ${capitalised(named)}, rightly. ${foe} takes ${strife} strife, and must find another stance.`
      : `${name} predicted ${capitalised(named)}, wrongly.`,
  oneHand: ({ name }) => `${name} holds the blade in one hand.`,
  prepare: ({ name }, { grip }: { grip: string }) =>
    grip === 'sheathed' ? `${name} sheathes the blade.` : `${name} draws, ${grip}.`,
  breathes: ({ name }) => `${name} takes a Calming Breath.`,
  breathed: (_, { strife, fatigue }: { strife: number; fatigue: number }) =>
    aside(
      `It sheds ${listed([...(strife ? ['1 strife'] : []), ...(fatigue ? ['1 fatigue'] : [])]) || 'nothing'}.`,
    ),
  center: ({ name }, { skill }: { skill: string }) =>
    `${name} Centers, and sets dice by for ${capitalised(skill)}.`,
  compromised: ({ name, foe }) => `${name} is Compromised, and ${foe} has a Finishing Blow.`,
  goesOn: ({ name }) => `${name}'s own attack goes on.`,
  forgone: ({ name }) => `${name} makes no Finishing Blow, and the moment is gone.`,
  attacks: ({ name }, { attack, isFinishing }: { attack: string; isFinishing: boolean }) =>
    `${name} ${isFinishing ? 'makes the Finishing Blow' : 'attacks'}: ${attack}.`,
  menaced: ({ name }, { strife }: { strife: number }) =>
    `That costs ${name} ${strife} strife, for the foe's menace.`,
  dragon: ({ name, foe }, { way, rank }: { way: string; rank: number }) =>
    way === 'Ward'
      ? `By Way of the Dragon, ${name} wards it: ${foe} must reroll ${count(rank, 'success', 'successes')}.`
      : `By Way of the Dragon, ${name} traps the blade, for TN −${rank} on the next attack.`,
  phoenix: ({ name, names }, { roller, rank }: { roller: Seat; rank: number }) =>
    `By Way of the Phoenix, ${name} cancels that strife. ${names[roller]} sheds ${rank} strife and ${rank} fatigue.`,
  lion: ({ name }, { times }: { times: number }) =>
    `By Way of the Lion, ${name} turns ${times} strife into fatigue, for ${count(times, 'bonus success', 'bonus successes')}.`,
  heartened: ({ name }) => `${name} gains a Void point, if there is room for one.`,
  strained: ({ name }, { gained, bled, fanned }: { gained: number; bled: number; fanned: number }) => [
    gained + bled > 0 &&
      `${name} takes ${listed([...(gained ? [`${gained} strife`] : []), ...(bled ? [`${bled} fatigue for Bleeding`] : [])])}.`,
    fanned > 0 &&
      explanation(
        `In Fire stance that strife is ${count(fanned, 'more bonus success', 'more bonus successes')}.`,
      ),
  ],
  miss: ({ name }) => `${name} misses.`,
  hit: ({ name }, { points }: { points: number }) =>
    `${name} hits${points ? `, and has ${points} points for striking first` : ''}.`,
  damage: (_, { dealt, resisted }: { dealt: number; resisted: number }) =>
    aside(`${dealt} damage${resisted ? `, less ${resisted} for resistance` : ''}.`),
  defends: (scene, { damage }: { damage: number }) =>
    `${scene.name} defends, and takes ${damage} fatigue.${hasAilment(contextOf(scene), scene.seat, 'Incapacitated') ? ` ${scene.name} is Incapacitated, and can neither attack nor defend.` : ''}`,
  cutShort: ({ name }) => `${name}'s own attack never lands.`,
  undefended: ({ name }, { isChosen }: { isChosen: boolean }) =>
    isChosen ? `${name} spends a Void point, and does not defend.` : `${name} cannot defend.`,
  damaged: (scene, { thing, state }: { thing: string; state: string }) => {
    const what =
      thing === 'blade' ? 'blade is' : scene.duel.sheets[scene.seat].armor ? 'armour is' : 'clothes are';
    return `${scene.name}'s ${what} ${capitalised(state)}.`;
  },
  critical: ({ name }, { severity }: Severity) => `${name} inflicts a critical of severity ${severity}.`,
  moved: ({ name }, { ability, severity }: Severity & { ability: string }) =>
    `By ${ability}, ${name} makes the severity ${severity}.`,
  braced: ({ name }, { severity }: Severity) => `${name} was braced, which makes the severity ${severity}.`,
  wounds: ({ name }, { severity, what }: Severity & { what: string }) =>
    `The final severity is ${severity}.${what && ` ${name} is ${what}.`}`,
  objective: ({ name }) => `${name} has met the duel's objective.`,
  fallen: ({ name }) => `${name} falls Unconscious.`,
  death: ({ name, duel }) => [
    `${name} falls dead.`,
    duel.terms !== 'death' && explanation('The duel was not to the death, so this may cost Honor.'),
  ],
  injuries: (scene) => {
    const injuries = listed(injuriesOf(contextOf(scene), scene.seat));
    return injuries && `${scene.name} is left ${injuries}.`;
  },
  judged: (scene) => {
    const [duel, { names, seat }] = [contextOf(scene), scene];
    const points = `${names.a} ${amount(duel, 'a', 'score')}, ${names.b} ${amount(duel, 'b', 'score')}`;
    return `The judges give their points: ${points}. It is ${victoryOf(duel, seat)?.name ?? 'even'}.`;
  },
  declared: ({ name }, { ring, voided }: Ringed & { voided: boolean }) =>
    `${name} declares ${capitalised(ring)}${voided ? ', with Void' : ''}.`,
  onlyCut: ({ name }, { severity, isEven }: Severity & { isEven: boolean }) => ({
    kind: 'hit',
    text: `${isEven ? 'They are even, and each' : `${name} has more successes, and`} inflicts a critical of severity ${severity}.`,
  }),
});

export const told = {
  ...said,
  onlyCut: (seat: Seat | undefined, { severity }: Severity): RuleEvent =>
    said.onlyCut(seat, { severity, isEven: !seat }),
  spends: (seat: Seat, uses: readonly Spend[], times: Readonly<Record<string, number>>): RuleEvent => ({
    kind: 'spends',
    seat,
    data: times,
    words: ({ name }) => `${name} spends opportunities: ${spendsInWords(uses, times, true).join('; ')}.`,
  }),
};
