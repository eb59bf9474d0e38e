import { range, sum } from '../../common/lists.ts';
import { memo } from '../../common/memo.ts';
import { capitalised } from '../../common/words.ts';
import {
  adjust,
  type Choice,
  learn,
  type Next,
  type OfferedOption,
  other,
  rule,
  type Seat,
  type Spend,
  tell,
} from '../../game/index.ts';
import { AS_EARTH, AS_FIRE, AS_WATER, has } from './abilities.ts';
import { type KeptCheck, result, shown } from './check.ts';
import { hasAilment, isLastAttack, ringOf, suffers } from './conditions.ts';
import { become, IGNORABLE, mark, type NumberKey } from './counters.ts';
import { ATTACKS, isOverkill } from './formulas.ts';
import { type Context, RINGS, type Rule } from './sheet.ts';
import * as say from './wording/asked.ts';
import { told } from './wording/told.ts';

/** What opportunities add to the attack in hand. */
export interface AttackBoosts {
  readonly deadlier: number;
  readonly piercing: number;
  readonly isCritical: boolean;
}

interface Use extends Spend {
  readonly repeats?: boolean;
  /** What an ordinary samurai makes of it. One that the odds leave out has none. */
  readonly merit?: number;
  /** Only one of a group can be taken. */
  readonly group?: string;
  act?(seat: Seat, times: number, next: Next): Next;
}

/** More than this would give too many ways to spend them, and is all but never kept. */
const MOST_SPENT = 8;

function raising(counter: NumberKey, kata?: string): Pick<Use, 'cost' | 'repeats' | 'act'> {
  const act: Use['act'] = (seat, times, next) =>
    adjust(seat, counter, times, kata ? shown(seat, kata, next) : next);
  return { cost: 1, repeats: true, act };
}

function shedding(counter: 'strife' | 'fatigue', each: number): Pick<Use, 'cost' | 'act'> {
  return { cost: 1, act: (seat, times, next) => adjust(seat, counter, -each * times, next) };
}

const CRITICAL: Use = { name: 'Critical', about: 'inflict a critical too', cost: 2, merit: 10 };
const CALM: Use = {
  name: 'Calm',
  about: 'shed 1 of this strife',
  repeats: true,
  merit: 2.4,
  ...shedding('strife', 1),
};
const DEADLIER: Use = { name: 'Deadlier', about: 'deadliness +1', cost: 1, repeats: true, merit: 2.2 };
const INFLAME: Use = {
  ...{ name: 'Inflame', about: 'the foe takes 2 strife', cost: 1, merit: 4 },
  act: (seat, _, next) => adjust(other(seat), 'strife', 2, next),
};
const SOOTHE: Use = { name: 'Soothe', about: 'shed 2 strife', merit: 3.5, ...shedding('strife', 2) };
const REFRESH: Use = { name: 'Refresh', about: 'shed 1 fatigue', merit: 1, ...shedding('fatigue', 1) };
const PIERCE: Use = { name: 'Pierce', about: "the foe's resistance −1", cost: 1, repeats: true, merit: 1.5 };
const FIRE_KATA: Use = {
  name: 'Kindle',
  about: `${AS_FIRE}: the foe's next critical +1`,
  merit: 2.1,
  ...raising('as-fire', AS_FIRE),
};
const WATER_KATA: Use = {
  name: 'Erode',
  about: `${AS_WATER}: the foe's resistance −1, for a turn`,
  merit: 1.6,
  ...raising('as-water', AS_WATER),
};
const EARTH_KATA: Use = {
  name: 'Harden',
  about: `${AS_EARTH}: resistance +1 until your turn`,
  merit: 1.6,
  ...raising('as-earth', AS_EARTH),
};

const GIFT: Use = {
  name: 'Foresee',
  about: 'an opportunity on your next check',
  cost: 1,
  act: (seat, _, next) => mark(seat, 'gifted', next),
};
const OBSERVE: Use = {
  name: 'Observe',
  about: "learn the foe's strife",
  cost: 1,
  act: (seat, _, next) => learn(seat, 'strife', next),
};
const BRACE: Use = {
  name: 'Brace',
  about: 'the next critical on you −1, until your turn',
  ...raising('braced'),
};
const PRESS: Use = {
  name: 'Press',
  about: "the foe's next Fitness TN +1, until your turn",
  ...raising('pressing'),
};
const MENACE: Use = {
  name: 'Menace',
  about: 'attacking you costs 2 strife, until your turn',
  cost: 2,
  act: (seat, _, next) => mark(seat, 'menacing', next),
};
const ATTUNE = RINGS.slice(0, -1).map(
  (ring): Use => ({
    ...{
      name: `Attune ${capitalised(ring)}`,
      about: 'TN −1 on your next check, in that ring',
      cost: 1,
      group: 'attune',
    },
    act: (seat, _, next) => become(seat, 'attuned', ring, next),
  }),
);
const IGNORE = IGNORABLE.map(
  (ailment): Use => ({
    ...{ name: `Ignore ${ailment}`, about: 'until your next turn ends', cost: 2, group: 'ignore' },
    act: (seat, _, next) => become(seat, 'ignoring', ailment, next),
  }),
);

const ALL = [
  CRITICAL,
  INFLAME,
  SOOTHE,
  CALM,
  DEADLIER,
  FIRE_KATA,
  WATER_KATA,
  EARTH_KATA,
  PIERCE,
  REFRESH,
  GIFT,
  OBSERVE,
  BRACE,
  PRESS,
  MENACE,
  ...ATTUNE,
  ...IGNORE,
];

/** Those that could do anything on this check. */
function usesOn(duel: Context, { seat, aim, bonus, strife }: KeptCheck): (Use | false)[] {
  const isAttack = aim.for === 'attack';
  const isHit = isAttack && bonus !== null;
  const wounds = isHit && !aim.isFinishing && !ATTACKS[aim.attack].isCritical;
  const mayBuy = wounds && aim.attack === 'strike' && ringOf(duel, other(seat)) !== 'earth';
  const inflames = !duel.options.includes('no-inflaming');
  const always = [
    strife > 0 && CALM,
    mayBuy && CRITICAL,
    (mayBuy || (isHit && isDeadly(duel, seat, aim))) && DEADLIER,
  ];
  if (isLastAttack(duel)) {
    const inRing = {
      fire: [inflames && INFLAME, has(duel, seat, AS_FIRE) && FIRE_KATA],
      water: [wounds && PIERCE],
    };
    return isHit ? [...always.slice(1), ...(Reflect.get(inRing, ringOf(duel, seat)) ?? [])] : [];
  }
  const kata = (name: string, use: Use): Use | false => isAttack && has(duel, seat, name) && use;
  switch (ringOf(duel, seat)) {
    case 'air':
      return [...always, GIFT, !duel.open && OBSERVE];
    case 'earth':
      return [...always, kata(AS_EARTH, EARTH_KATA), BRACE];
    case 'fire':
      return [...always, inflames && INFLAME, kata(AS_FIRE, FIRE_KATA), isAttack && PRESS, MENACE];
    case 'water':
      return [...always, SOOTHE, REFRESH, kata(AS_WATER, WATER_KATA) || (wounds && PIERCE)];
    case 'void':
      return [
        ...always,
        ...ATTUNE,
        ...IGNORABLE.map((ailment, at) => hasAilment(duel, seat, ailment) && (IGNORE[at] as Use)),
      ];
  }
}

/** Whether deadliness counts on a hit, with no critical bought. */
function isDeadly(duel: Context, seat: Seat, aim: KeptCheck['aim']): boolean {
  return (
    aim.for === 'attack' &&
    (aim.attack !== 'strike' || aim.isFinishing || suffers(duel, other(seat), 'Incapacitated'))
  );
}

type Way = Required<Pick<OfferedOption, 'id' | 'spends' | 'isUncounted' | 'isLesser' | 'offer'>>;

/** Every way to spend so many on the uses whose bits are set, the likeliest first. */
const waysToSpend = memo(
  (bits: number, opportunities: number, calming: number, isDeadlyAnyway: boolean): Way[] => {
    const uses = ALL.filter((_, at) => bits & (1 << at));
    type Times = ReadonlyMap<Use, number>;
    const left = (times: Times): number =>
      opportunities - sum([...times].map(([{ cost }, each]) => cost * each));
    const most = (times: Times, use: Use): number => {
      if (use === DEADLIER && !isDeadlyAnyway && !times.has(CRITICAL)) return 0;
      if ([...times.keys()].some((each) => each !== use && use.group && each.group === use.group)) return 0;
      return use === CALM ? calming : use.repeats ? opportunities : 1;
    };
    const all = uses.reduce(
      (ways: Times[], use) =>
        ways.flatMap((times) => [
          times,
          ...range(1, Math.min(most(times, use), Math.floor(left(times) / use.cost))).map(
            (each) => new Map([...times, [use, each]]),
          ),
        ]),
      [new Map()],
    );
    const byName = (times: Times): Way['spends'] =>
      Object.fromEntries([...times].map(([{ name }, each]) => [name, each]));
    const meritOf = (times: Times): number => sum([...times].map(([{ merit = -0.1 }, each]) => merit * each));
    return all
      .sort((x, y) => meritOf(y) - meritOf(x))
      .map((times) => ({
        id:
          [...times]
            .map(([{ name }, each]) => `${name.toLowerCase().replace(' ', '-')}${each > 1 ? `-${each}` : ''}`)
            .join('+') || 'none',
        spends: byName(times),
        offer: say.spend(uses, byName(times)),
        isUncounted: [...times.keys()].some(({ merit }) => !merit),
        isLesser: uses.some(
          (use) => use.merit && use.cost <= left(times) && (times.get(use) ?? 0) < most(times, use),
        ),
      }));
  },
);

export const spending: Rule<KeptCheck> = rule('spending', (duel, kept) => {
  const { seat, aim, bonus, strife, mood } = kept;
  const opportunities = Math.min(MOST_SPENT, kept.opportunities);
  const uses = opportunities ? usesOn(duel, kept) : [];
  const open = ALL.filter((use) => uses.includes(use) && use.cost <= opportunities);
  const spend = (spends: Way['spends']): Next => {
    const times = ({ name }: Use): number => spends[name] ?? 0;
    const keener = { deadlier: times(DEADLIER), piercing: times(PIERCE), isCritical: times(CRITICAL) > 0 };
    const next = adjust(seat, 'strife', mood, result({ seat, aim, bonus, keener }));
    const taken = open.filter(times);
    const acted = taken.reduce((rest, use) => use.act?.(seat, times(use), rest) ?? rest, next);
    return tell(taken.length ? told.spends(seat, taken, spends) : null, acted);
  };
  if (!open.length) return spend({});
  const bits = sum(open.map((use) => 1 << ALL.indexOf(use)));
  const ways = waysToSpend(bits, opportunities, strife, bonus !== null && isDeadly(duel, seat, aim));
  const isGentle = ({ spends }: Way): boolean => !spends[DEADLIER.name] && !spends[FIRE_KATA.name];
  return {
    kind: 'choose',
    seat,
    topic: 'opportunities',
    ask: say.spending(opportunities, open),
    usual: isOverkill(duel, aim) ? ways.find(isGentle)?.id : undefined,
    choices: ways.map(
      ({ id, spends, isUncounted, isLesser, offer }): Choice => ({
        id,
        spends,
        isUncounted,
        isLesser,
        offer,
        isRare: isUncounted || isLesser,
        next: () => spend(spends),
      }),
    ),
  };
});
