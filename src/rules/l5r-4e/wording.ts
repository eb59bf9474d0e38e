import { capitalised, count, listed, percent } from '../../common/words.ts';
import type {
  Ask,
  Declaration,
  Effect,
  Happening,
  Offer,
  Quote,
  Reason,
  Seat,
  Table,
} from '../../game/index.ts';
import { aside, explanation, happenings, heading } from '../../game/index.ts';
import { bracketed, type RollWords, studying, whyBlows } from '../common/wording.ts';
import type { Samurai } from '../l5r/sheet.ts';
import { blowLeadsTo, declaring } from '../l5r/wording.ts';
import { EDGE } from './formulas.ts';
import { levelName } from './wounds.ts';

type Named = { effect: string };

export const told = happenings({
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
      'Whoever wins the Focus roll by 5 strikes first, with a free Raise for each further 5. Any closer, and both strike at once.',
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
  forgiven: ({ name }, { effect }: Named) => ({
    kind: 'hit',
    text: `By ${effect}, ${name}'s cut lands all the same, without its Raises.`,
  }),
  stunned: ({ name }, { effect }: Named) => `${name} is Stunned by ${effect}, and cannot cut.`,
  resisted: ({ name }, { effect }: Named) => `${name} shakes off ${effect}.`,
  regained: ({ name }, { effect }: Named) => `By ${effect}, ${name} regains a Void point.`,
  guarded: (table, { by }: { by: number }) => spends(table, `on +${by} Armor TN`),
  boosted: (table) => spends(table, 'on damage'),
  shielded: ({ name }, { point, effects }: { point: boolean; effects: string }) => ({
    kind: 'declared',
    text: `${name} ${listed([...(point ? ['spends a Void point'] : []), ...(effects ? [`calls on ${effects}`] : [])])} to lessen the wounds.`,
  }),
});

export function shielded(seat: Seat, { point, invokes = [] }: Declaration): Happening {
  return told.shielded(seat, { point, effects: listed(invokes) });
}

function spends({ name }: Table, purpose: string): { kind: string; text: string } {
  return { kind: 'declared', text: `${name} spends a Void point ${purpose}.` };
}

export function emphases({ emphases = [] }: Samurai): string {
  return emphases.length ? `an emphasis in ${listed(emphases)}` : 'no Iaijutsu emphasis';
}

export function woundLevel(sheet: Samurai, effects: readonly Effect[]): string {
  return `wound level ${levelName(sheet, effects)}`;
}

export const rollsInitiative = (): string => 'rolls for initiative';

export function assessing(unknown: number, knownTn: (declared: Declaration) => number): RollWords {
  return {
    ask: ({ name, foe }) => ({
      text: `${name} assesses ${foe}.${unknown ? ' Each Raise adds a fact, but a miss gives none.' : ''}`,
      publicText: 'chooses whether to spend Void on the Assessment',
    }),
    offer: declaring('Roll', ({ duel, foe }, quote) => {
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
    offer: declaring('Roll', (_, { pool }) => pool),
    why: ({ wins }, foe) => `You strike first ${percent(wins)} of the time, if ${foe} spends no Void.`,
  };
}

export function guard(first: Seat | null): Ask {
  return ({ name, seat }) => ({
    text: `${name}: ${first ? `you cut ${first === seat ? 'first' : 'second'}` : 'you both cut at once'}. Guard with this round's Void point?`,
    publicText: 'chooses whether to spend Void on Armor TN',
  });
}

export function guardWith(armorTn: () => number): Offer {
  return (table, quote) => {
    const hit = `you stand at Armor TN ${armorTn()}`;
    if (quote.point)
      return [
        'Spend a Void point on Armor TN',
        `${hit}, and can spend no other this round${table.leftAfter(quote)}`,
      ];
    return [
      'Stand as you are',
      table.points ? `${hit}, and can still spend one on your cut, its damage or a wound` : hit,
    ];
  };
}

export function whyGuard(freeRaises: number): Reason {
  const eased = freeRaises ? ' Free Raises can lower the first TN, and are counted in it.' : '';
  return (...given) => whyBlows(...given) + eased;
}

export function freeRaises(amount: number): Ask {
  return ({ name }, offered) => ({
    text: `${name} has ${count(amount, 'free Raise')}. Each takes 5 off the TN, or adds a damage die.`,
    publicText: offered.length > 1 ? 'puts each free Raise to the TN or to damage' : undefined,
  });
}

export function placeFreeRaises(eased: number, dice: number): Offer {
  return (table, quote) => [
    !dice ? 'All on the TN' : !eased ? 'All on damage' : `${dice} on damage, ${eased} on the TN`,
    blowLeadsTo(table, quote),
  ];
}

function orNothing(table: Table, quote: Quote, leadsTo: string): ReturnType<Offer> {
  const { point, invokes } = quote;
  const label = listed([
    ...(point ? ['spend a Void point'] : []),
    ...(invokes ? [`call on ${listed(invokes)}`] : []),
  ]);
  return [capitalised(label || 'spend nothing'), leadsTo + table.leftAfter(quote)];
}

export function boost(mayPay: boolean): Ask {
  return ({ name }) => ({
    text: `${name} has hit. ${mayPay ? "Spend this round's Void point on" : 'Add to'} the damage?`,
    publicText: 'chooses whether to spend Void on damage',
  });
}

export const boostWith: Offer = (table, quote) => orNothing(table, quote, `${quote.damage} damage`);
export const whyBoost: Reason = ({ damage }) => `It does about ${Math.round(damage)} damage.`;

export function shield(by: number): (dealt: number) => Ask {
  return (dealt) =>
    ({ name }) => ({
      text: `${name} is about to take ${count(dealt, 'wound')}. ${by ? `Spend this round's Void point to take ${by} off?` : 'Lessen them?'}`,
      publicText: 'chooses whether to spend Void on the wounds',
    });
}

export function shieldWith(taken: number): Offer {
  return (table, quote) => {
    const { label = 'Healthy' } = table.condition('wounds', taken);
    return orNothing(table, quote, `you take ${count(taken, 'wound')}, and are ${label}`);
  };
}
