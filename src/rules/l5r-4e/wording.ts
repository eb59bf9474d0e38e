import { count, listed, percent } from '../../common/words.ts';
import type {
  Ask,
  Declaration,
  Effect,
  Offer,
  Quote,
  RuleEvent,
  Seat,
  WordingContext,
} from '../../game/index.ts';
import { aside, explanation, heading, isWith, ruleEvents } from '../../game/index.ts';
import { bracketed, figures, type RollWords, rollInBrief, studying } from '../common/wording.ts';
import type { Context, Samurai } from '../l5r/sheet.ts';
import { DISARM, EXTRA_ATTACK, FEINT, KNOCKDOWN, ON_INITIATIVE } from '../l5r/tactics.ts';
import { blowLeadsTo, declaring, orNothing } from '../l5r/wording.ts';
import { EDGE } from './formulas.ts';
import { feintCap } from './maneuvers.ts';
import { FULL_DEFENSE, STANCES, type Stance } from './stances.ts';
import { levelName } from './wounds.ts';

type Named = { effect: string };

export const BY_VOID = 'the Void point';
export const BY_CENTER = 'Center Stance';
export const BY_CENTER_ENDING = "the end of Center Stance's bonus";

const TAKING: Record<Stance, string> = {
  attack: 'keeps a guard up',
  'full-attack': 'drops all guard: Full Attack',
  defense: 'stays on guard, in Defense',
  'full-defense': 'gives ground, in Full Defense',
  center: 'stays still, in Center Stance',
};

export const told = ruleEvents({
  faster: ({ name }) => ({ kind: 'contest', text: `${name} has the higher initiative.` }),
  overtakes: ({ name, foe }, { effect }: Named) => `By ${effect}, ${name}'s initiative passes ${foe}'s.`,
  assessment: () => [
    heading('Assessment'),
    'Each settles into Center Stance, and studies the other.',
    explanation(
      `A total ${EDGE} or more above the other's earns a bonus on Focus. Each may spend one Void point a round.`,
    ),
  ],
  hasEdge: ({ name, foe }) => ({
    kind: 'contest',
    text: `${name} reads ${foe} far the better, and has the edge.`,
  }),
  edge: (_, { bonus }: { bonus: string }) => aside(`That is ${bonus} on the Focus roll.`),
  noEdge: () => ({ kind: 'contest', text: 'Neither gains an edge.' }),
  focusing: () => [
    heading('Focus'),
    explanation(
      'As a rule, whoever wins the Focus roll by 5 strikes first, with a free Raise for each further 5. Any closer, and both strike at once.',
    ),
  ],
  opening: ({ name }, { freeRaises }: { freeRaises: number }) => [
    heading('The strikes'),
    `${name} finds the opening, and will cut first${freeRaises ? `, with ${count(freeRaises, 'free Raise')}` : ''}.`,
  ],
  technique: (_, { name, margin }: { name: string; margin: number }) =>
    aside(`By ${name}, each ${margin} of the margin counts.`),
  clash: ({ duel }) => [
    heading('The strikes'),
    'Neither finds an opening. Both blades move at once: a kharmic strike.',
    duel.terms !== 'death' && explanation('The heavens have spoken: it is a final draw, whatever lands.'),
  ],
  stunned: ({ name }, { effect }: Named) => `${name} is reeling from ${effect}, and cannot cut.`,
  noReply: ({ name }) => `${name} is in no state to cut back.`,
  cutsBack: ({ name }) => `${name} means to cut back, whatever lands.`,
  defiance: ({ name }) => ({
    kind: 'dishonor',
    text: `${name} has lost, and cuts back all the same. It is a deep dishonour.`,
  }),
  stance: ({ name }, { stance }: { stance: Stance }) => `${name} ${TAKING[stance]}.`,
  defended: ({ name, duel, seat }) =>
    `That adds ${duel.level(seat, FULL_DEFENSE.key).from} to ${name}'s Armor TN.`,
  waits: ({ name, foe }) => `${name} waits, and lets ${foe} go first.`,
  contest: ({ name }) => `${name} wins the contested roll.`,
  tied: () => 'It is a tie, so both roll again.',
  prevailed: ({ name }, { effect }: Named) => `${name}'s ${effect} takes hold.`,
  disarmed: ({ name }) => `${name}'s sword falls to the ground.`,
  floored: ({ name }) => `${name} is knocked Prone.`,
  stands: ({ name }) => `${name} stands up.`,
  rearms: ({ name }) => `${name} takes the sword up again.`,
  resisted: ({ name }, { effect }: Named) => `${name} shakes off ${effect}.`,
  lingers: ({ name }, { effect }: Named) => aside(`${name} still suffers from ${effect}.`),
  regained: ({ name }, { effect }: Named) => `By ${effect}, ${name} regains a Void point.`,
  guarded: ({ name }, { by, effects, cutsBack }: { by: number; effects?: string; cutsBack?: boolean }) => ({
    kind: 'declared',
    text: `${name} spends a Void point on ${by ? `+${by} Armor TN` : '+10 initiative'}${effects ? `, and calls on ${effects}` : ''}${cutsBack ? ', and means to cut back, whatever lands' : ''}.`,
  }),
  shielded: ({ name }, { point, effects }: { point: boolean; effects: string }) => ({
    kind: 'declared',
    text: `${name} ${listed([...(point ? ['spends a Void point'] : []), ...(effects ? [`calls on ${effects}`] : [])])} to lessen the wounds.`,
  }),
});

export function shielded(seat: Seat, { point, invokes = [] }: Declaration): RuleEvent {
  return told.shielded(seat, { point, effects: listed(invokes) });
}

export function duelingEmphases({ emphases = [] }: Samurai): string[] {
  return emphases.filter((each) => each !== 'katana');
}

export function emphases(sheet: Samurai): string {
  return duelingEmphases(sheet).length
    ? `an emphasis in ${listed(duelingEmphases(sheet))}`
    : 'no Iaijutsu emphasis';
}

export function woundLevel(sheet: Samurai, effects: readonly Effect[]): string {
  return `wound level ${levelName(sheet, effects)}`;
}

function withManeuvers(scene: WordingContext, quote: Quote): string {
  const gains: Readonly<Record<string, string>> = {
    [FEINT]: ` plus half of what the roll beats the TN by, up to ${feintCap(scene.duel as Context, scene.seat)}`,
    [DISARM]: ', and winning a Strength roll takes the sword',
    [KNOCKDOWN]: ', and winning a Strength roll floors the foe',
    [EXTRA_ATTACK]: ', and you attack again',
  };
  return blowLeadsTo(scene, quote, quote.tactics?.map((each) => gains[each] ?? '').join(''));
}

export const cut: Offer = declaring('Cut', withManeuvers);
export const attack: Offer = declaring('Attack', withManeuvers);

export const rollsInitiative = (): string => 'rolls for initiative';

/** Where the round's Void point may go on initiative instead. */
function rolling(leadsTo: Parameters<typeof declaring>[1]): Offer {
  const plainly = declaring('Roll', leadsTo, ({ duel }, quote) => rollInBrief(quote, duel.open));
  return (scene, quote) => {
    if (!isWith(quote, ON_INITIATIVE)) return plainly(scene, quote);
    const [label, , brief] = plainly(scene, { ...quote, point: false });
    return [
      label,
      `${leadsTo(scene, quote)}; +10 initiative for the whole duel${scene.leftAfter(quote)}`,
      brief,
    ];
  };
}

export function assessing(unknown: number, knownTn: (declared: Declaration) => number): RollWords {
  return {
    ask: ({ name, foe }) => ({
      text: `${name} assesses ${foe}.${unknown ? ' Each Raise adds a fact, but a miss gives none.' : ''}`,
      publicText: 'chooses whether to spend Void on the Assessment',
    }),
    offer: rolling(({ duel, foe }, quote) => {
      const { pool, tn, raises, chance } = quote;
      const against = duel.open ? tn : `${knownTn(quote)} + 5 × ${foe}'s Insight Rank`;
      return `${pool} at TN ${against}${bracketed(chance())}${unknown ? `, to learn ${count(1 + raises, 'fact')}` : ''}`;
    }),
    why: ({ learns, wins }, foe) =>
      `It succeeds ${percent(learns)} of the time, and gains the edge, a bonus on Focus, ${percent(wins)} of the time if ${foe} spends no Void.`,
    publicText: studying,
  };
}

export function focus(margin: number): RollWords {
  return {
    ask: ({ name, foe }) => ({
      text: `${name} focuses. Beat ${foe}'s total by ${margin} to strike first.`,
      publicText: 'chooses whether to spend Void on Focus',
    }),
    offer: rolling((_, { pool }) => pool),
    why: ({ wins }, foe) => `You strike first ${percent(wins)} of the time, if ${foe} spends no Void.`,
  };
}

export function guard(first: Seat | null): Ask {
  return ({ name, seat }) => ({
    text: `${name}: ${first ? `you cut ${first === seat ? 'first' : 'second'}` : 'you both cut at once'}. Guard with this round's Void point?`,
    publicText: 'chooses whether to spend Void on Armor TN',
  });
}

export const readying: Ask = ({ name }) => ({
  text: `${name}: a new round begins. Spend a Void point on Armor TN?`,
  publicText: 'chooses whether to spend Void on Armor TN or initiative',
});

export function readyWith(armorTn: () => number): Offer {
  return (scene, quote) => {
    const { point, invokes } = quote;
    const calling = invokes ? listed(invokes) : '';
    const [hit, tn] = [`you stand at Armor TN ${armorTn()}`, `Armor TN ${armorTn()}`];
    if (!point) {
      const rest = scene.points
        ? `${hit}, and can still spend a Void point on your cut, its damage or a wound`
        : hit;
      const verb = calling || (scene.points ? 'Keep your Void' : 'Stand as you are');
      return [calling ? `Call on ${calling}` : verb, rest + scene.leftAfter(quote), [verb, tn]];
    }
    const [verb, gain, brief] = isWith(quote, ON_INITIATIVE)
      ? ['Hasten', '+10 initiative for the rest of the duel', '+10 initiative']
      : ['Guard', hit, tn];
    return [
      `${verb} with a Void point${calling && `, and call on ${calling}`}`,
      `${gain}, and you can spend no other this round${scene.leftAfter(quote)}`,
      [listed([verb, ...(invokes ?? [])]), figures(brief, !invokes && '1 Void')],
    ];
  };
}

export function cutBack(offer: Offer): Offer {
  return (scene, quote) => [
    `${offer(scene, quote)[0]}, and cut back even if beaten`,
    'if you are cut first you still lose, and are deeply dishonoured',
    [`${offer(scene, quote)[2]?.[0]}, and cut back`, 'even if beaten, with dishonour'],
  ];
}

export const stance: Ask = ({ name }) => ({
  text: `${name}: which stance, for the first round?`,
  publicText: 'chooses a stance',
});

const FIRST_STANCES: Record<Stance, string> = {
  attack: '',
  'full-attack': '+2k1 to hit; ',
  defense: 'no attack; ',
  'full-defense': 'no attack; before half of a Defense roll is added, ',
  center: 'no action, for a bonus next round; ',
};

export function firstStance(stance: Stance, offer: Offer): Offer {
  return (scene, quote) => {
    const [label, leadsTo, [verb = '', tn = ''] = []] = offer(scene, quote);
    const more = quote.point || quote.invokes ? `, and ${label[0]?.toLowerCase()}${label.slice(1)}` : '';
    return [
      STANCES[stance] + more,
      FIRST_STANCES[stance] + leadsTo,
      [
        STANCES[stance] + (more && `, ${verb}`),
        figures(stance === 'full-attack' && !more && '+2k1 to hit', tn),
      ],
    ];
  };
}

export function strike(ask: Ask, freeRaises: number = 0): Ask {
  return (scene, offered) => {
    const asked = ask(scene, offered);
    const free = ` The TN is already lower for ${count(freeRaises, 'free Raise')}.`;
    return freeRaises ? { ...asked, text: asked.text + free } : asked;
  };
}

export const turn: Ask = ({ name }) => ({
  text: `${name}'s turn.`,
  publicText: 'takes a stance and acts, or yields',
});

export function defense(armorTn: () => number): Offer {
  return () => [
    'Defense',
    `no attack, and you stand at Armor TN ${armorTn()} until your next turn`,
    ['Defense', `Armor TN ${armorTn()}`],
  ];
}

export const fullDefense: Offer = (scene, quote) => [
  `Full Defense${quote.point ? ' with a Void point' : ''}`,
  `no attack, and half of ${quote.pool} goes on your Armor TN until your next turn${scene.leftAfter(quote)}`,
  [`Full Defense${quote.point ? ' with Void' : ''}`, `half of ${quote.pool} on Armor TN`],
];

export function keepDefense(bonus: number): Offer {
  return () => [
    'Full Defense as it is',
    `by Defense 3, you keep +${bonus} Armor TN without a roll`,
    ['Keep Full Defense', `+${bonus} Armor TN`],
  ];
}

export const center: Offer = () => [
  'Center',
  'no action, and next round +1k1 plus your Void on one roll, and +10 initiative',
  ['Center', 'a bonus next round'],
];
export const wait: Offer = ({ foe }) => [
  'Wait',
  `${foe} has the first turn of this round`,
  ['Wait', `${foe} goes first`],
];

/** `armorTn` is `null` where an attack follows, and left out where the stance is already set. */
export function recover(stands: boolean, rearms: boolean, armorTn?: (() => number) | null): Offer {
  const deed = stands ? `Stand up${rearms ? ' and take up the sword' : ''}` : 'Take up the sword';
  return () =>
    armorTn === null
      ? [`${deed}, then attack`, 'that takes one of your attacks', [`${deed}, then attack`, '']]
      : [
          armorTn ? `${deed}, in Defense` : deed,
          `no attack${armorTn ? `, and you stand at Armor TN ${armorTn() + (stands ? 10 : 0)}` : ''}`,
          [deed, armorTn ? `Armor TN ${armorTn() + (stands ? 10 : 0)}` : 'no attack'],
        ];
}

export function wrestling(tactic: string, isOwn: boolean): RollWords {
  const stake =
    tactic === DISARM
      ? ['takes the sword', 'keeps hold of your sword']
      : ['floors the foe', 'keeps you on your feet'];
  return {
    ask: ({ name }) => ({
      text: `${name}: winning contested Strength ${stake[isOwn ? 0 : 1]}.`,
      publicText: 'chooses whether to spend Void on the Strength roll',
    }),
    offer: declaring('Roll', (_, { pool }) => pool),
    why: ({ wins }, foe) => `You win it ${percent(wins)} of the time, if ${foe} spends no Void.`,
  };
}

export function mayCallOn(effect: string): Ask {
  return ({ name }) => ({ text: `${name}: call on ${effect}?`, publicText: 'considers' });
}

export const noTest: Offer = () => ['No', 'the duel goes on'];

export function test(effect: string, roll: string): Offer {
  return (scene, quote) => [
    `Call on ${effect}`,
    `it takes hold if your ${quote.pool} wins a contest of ${roll}${scene.leftAfter(quote)}`,
    ['Call on it', `your ${quote.pool} must win a contest`],
  ];
}

export const takeTheBlow: Offer = () => ['Take the blow', 'the hit stands'];

export function forceReroll(effect: string): Offer {
  return (scene, quote) => [
    `Call on ${effect}`,
    `${scene.foe} must roll the cut again${scene.leftAfter(quote)}`,
    ['Call on it', `${scene.foe} rolls the cut again`],
  ];
}

export function shield(by: number): (dealt: number) => Ask {
  return (dealt) =>
    ({ name }) => ({
      text: `${name} is about to take ${count(dealt, 'wound')}. ${by ? `Spend this round's Void point to take ${by} off?` : 'Lessen them?'}`,
      publicText: 'chooses whether to spend Void on the wounds',
    });
}

export function shieldWith(taken: number): Offer {
  return (scene, quote) => {
    const { label = 'Healthy' } = scene.condition('wounds', taken);
    return orNothing(scene, quote, `you take ${count(taken, 'wound')}, and are ${label}`, [
      `Take ${count(taken, 'wound')}`,
      label,
    ]);
  };
}
