import * as z from 'zod/mini';
import { Refusal } from '../../common/refusal.ts';
import { listed, plain, quoted } from '../../common/words.ts';
import type { Fact } from '../../game/facts.ts';
import { whole } from '../../game/fields.ts';
import {
  type Answer,
  hasOneAnswer,
  type Option,
  type Preferences,
  type Prompt,
  usualAnswer,
} from '../../game/prompt.ts';
import type { RuleSet } from '../../game/rule-set.ts';
import type { Seat } from '../../game/seat.ts';
import { IF_UNDECIDED } from '../../game/setup.ts';
import { type Stat, woundStats } from '../../game/sheet.ts';
import { LONGEST_TEXT } from '../../referee/question.ts';
import type { View } from '../../referee/view.ts';
import { rulesNamed } from '../../rules/index.ts';

const line = z.string().check(z.maxLength(LONGEST_TEXT));

/** What a duelist wants done in their absence. Whatever an order leaves open falls to `otherwise`. */
export const ordersSchema = z.strictObject({
  otherwise: z.enum(['wait', 'ordinary', 'advice']),
  /** The facts to ask for, most wanted first. Enough Raises are declared to learn them all. */
  learn: z.optional(z.array(z.string().check(z.maxLength(40))).check(z.maxLength(10))),
  concedeIf: z.optional(
    z
      .array(z.strictObject({ fact: z.string().check(z.maxLength(40)), atLeast: whole(0, 20) }))
      .check(z.maxLength(10)),
  ),
  goFirst: z.optional(z.boolean()),
  focus: z.optional(z.strictObject({ upToTn: whole(5, 500), payForAtMost: whole(0, 20) })),
  /** Whether points go on the cut. Either way, the only others go on a wound, or on Focuses that `focus` pays for. */
  spendOnCut: z.optional(z.boolean()),
  raises: z.optional(whole(0, 20)),
  undecided: z.optional(z.enum(IF_UNDECIDED)),
  stance: z.optional(z.enum(['attack', 'full-attack'])),
  yieldAtWounds: z.optional(whole(0, 500)),
  /** By a question's topic, the id of the answer to give if it brings on nothing grave, or `usual`. */
  picks: z.optional(z.record(z.string().check(z.maxLength(40)), z.string().check(z.maxLength(40)))),
  /** Without this a fallen foe is spared, or waits, since killing is only ever done by a person's word. */
  mercy: z.optional(z.enum(['kill', 'spare'])),
  /** For a duelist with real dice: the program rolls in their place. */
  rollForMe: z.optional(z.boolean()),
  /** Prose to go with ordered moves. Each line is told once, and those for Focuses in turn. */
  lines: z.optional(
    z.strictObject({
      focus: z.optional(z.array(line).check(z.maxLength(20))),
      strike: z.optional(line),
      cut: z.optional(line),
      mercy: z.optional(line),
    }),
  ),
});

/** Orders that come with an answer, and are added to any that stand. */
export const aheadSchema = z.omit(ordersSchema, { otherwise: true });

export type AddedOrders = z.infer<typeof aheadSchema>;

export function withAhead(orders: Orders | null, ahead: AddedOrders): Orders {
  const lines = { ...orders?.lines, ...ahead.lines };
  const standing = (orders?.concedeIf ?? []).filter(
    ({ fact }) => !ahead.concedeIf?.some((each) => each.fact === fact),
  );
  return {
    otherwise: 'wait',
    ...orders,
    ...ahead,
    ...(ahead.concedeIf && { concedeIf: [...standing, ...ahead.concedeIf] }),
    ...(Object.keys(lines).length && { lines }),
  };
}

export type Orders = z.infer<typeof ordersSchema>;

/** The wounds that `yieldAtWounds` counts: the gravest kind that the game has. */
export function graveWounds(rules: RuleSet): Stat | undefined {
  return woundStats(rules.game).at(-1);
}

/** The facts that `learn` can bring. */
export function assessedFacts(rules: RuleSet): Fact[] {
  return rules.facts.filter(({ learnedApart }) => !learnedApart);
}

/** The ranks that `concedeIf` can name. */
export function learnableRanks(rules: RuleSet): Stat[] {
  return rules.game.stats.filter(
    ({ key, kind }) => kind !== 'points' && rules.facts.some(({ id }) => id === key),
  );
}

/** Refuses an order about a fact that these rules do not have, since it would never be played. */
export function checkOrders(rules: RuleSet, { learn = [], concedeIf = [], picks = {} }: Orders): void {
  const among = (order: string, facts: readonly string[], ids: readonly string[]): void => {
    const unknown = facts.find((fact) => !ids.includes(fact));
    if (unknown !== undefined)
      throw new Refusal(
        'bad-answer',
        `${order} cannot name ${quoted(unknown)}. ${ids.length ? `Choose ${listed(ids, 'or')}.` : 'These rules have nothing for it.'}`,
      );
  };
  among(
    'learn',
    learn,
    rules.facts.map(({ id }) => id),
  );
  const { habits = [] } = rules;
  among(
    'picks',
    Object.keys(picks),
    habits.map(({ topic }) => topic),
  );
  for (const { topic, picks: open } of habits)
    among(
      `picks.${topic}`,
      [picks[topic] ?? []].flat(),
      open.map(({ id }) => id),
    );
  among(
    'concedeIf',
    concedeIf.map(({ fact }) => fact),
    learnableRanks(rules).map(({ key }) => key),
  );
}

/** An order to concede on a fact can be played only once that is known, so those come first. */
function factsWanted({ concedeIf = [], learn = [] }: Orders): string[] {
  return [...concedeIf.map(({ fact }) => fact), ...learn];
}

/** Where orders leave it to the advice, it chooses among these options. If it has nothing to say, `usual` is played. */
export interface LeftToAdvice {
  readonly among: readonly string[];
  readonly usual: string;
}

/** What standing orders make of a seat's prompt: an answer, a concession out of turn, the advice, or nothing yet. */
export function obey(
  orders: Orders,
  view: View,
  prompt: Prompt & { actor: Seat },
): Answer | 'concede' | LeftToAdvice | null {
  // The total of the lowest dice is read from the table, as a roll is.
  if (prompt.shape === 'dice' || (prompt.shape === 'number' && prompt.purpose === 'pull')) return null;
  const { inside, actions, wounds } = view.duelists[prompt.actor];
  const wayTo = (givingUp: 'concede' | 'yield', options: readonly Option[]): Option | undefined =>
    options.find(({ meets }) => meets?.givingUp === givingUp);
  const offered = prompt.shape === 'one' ? prompt.options : [];
  if (orders.concedeIf?.some(({ fact, atLeast }) => Number(inside?.knows[fact] ?? Number.NaN) >= atLeast)) {
    const conceding = wayTo('concede', offered);
    if (conceding) return { pick: conceding.id };
    if (wayTo('concede', actions)) return 'concede';
  }
  const hurt = wounds[graveWounds(rulesNamed(view.rules))?.key ?? ''] ?? 0;
  const yielding = wayTo('yield', offered);
  if (yielding && hurt >= (orders.yieldAtWounds ?? Number.POSITIVE_INFINITY)) return { pick: yielding.id };
  if (hasOneAnswer(prompt)) return usualAnswer(prompt);
  const wanted = factsWanted(orders);
  if (prompt.shape === 'several' && wanted.length) {
    const ids = prompt.options.map(({ id }) => id);
    return {
      picks: [...new Set([...wanted.filter((id) => ids.includes(id)), ...ids])].slice(0, prompt.count),
    };
  }
  if (prompt.shape !== 'one') return orders.otherwise === 'wait' ? null : usualAnswer(prompt);

  const { otherwise } = orders;
  const wishes = [habitAt(orders, prompt), ...wishesAt(orders, view, prompt)].filter(
    (wish) => wish !== undefined,
  );
  const left = wishes.reduce(
    (options, wish) => (options.some(wish) ? options.filter(wish) : options),
    prompt.options.filter(
      ({ surrenders, isRare, isForShow, isUncounted }) =>
        !surrenders && !isForShow && !isUncounted && (!isRare || otherwise === 'advice'),
    ),
  );
  const among = left.map(({ id }) => id);
  const usual = ordinaryAmong(left, prompt) ?? among[0] ?? prompt.usual;
  if (otherwise === 'wait') return among.length === 1 && wishes.length ? { pick: usual } : null;
  return otherwise === 'advice' && among.length > 1 ? { among, usual } : { pick: usual };
}

/** The lines that were left for this answer. */
export function linesFor({ lines = {} }: Orders, prompt: Prompt, answer: Answer): string[] {
  const option =
    prompt.shape === 'one' && prompt.options.find(({ id }) => 'pick' in answer && id === answer.pick);
  if (!option || option.surrenders) return [];
  const left = option.lifts
    ? lines.focus
    : prompt.purpose === 'focuses'
      ? lines.strike
      : prompt.purpose === 'cut'
        ? lines.cut
        : option.meets?.mercy && lines.mercy;
  return [left ?? []].flat().filter((each) => plain(each).trim());
}

/** Says whether an option is as ordered. One that no option meets, such as to spend a point that is gone, lapses. */
type Wish = (option: Option) => boolean;

function habitAt({ picks }: Orders, { topic, usual }: Prompt & { shape: 'one' }): Wish | undefined {
  const pick = picks?.[topic];
  return pick ? ({ id, warning }) => !warning && id === (pick === 'usual' ? usual : pick) : undefined;
}

/** Each order narrows the options in its own respect, and leaves the rest of the choice open. */
function wishesAt(orders: Orders, view: View, prompt: Prompt & { shape: 'one' }): (Wish | undefined)[] {
  const { spendOnCut, otherwise, focus, goFirst, stance, undecided, mercy, concedeIf } = orders;
  const { purpose, options } = prompt;
  const sparing = mercy ?? (otherwise === 'wait' ? undefined : 'spare');
  const preferring = <Key extends keyof Preferences>(key: Key, wanted: Preferences[Key]): Wish | undefined =>
    wanted !== undefined && options.some(({ meets }) => meets?.[key] === wanted)
      ? ({ meets }) => meets?.[key] === wanted
      : undefined;
  const spending = (spends: boolean | undefined): Wish | undefined =>
    spendOnCut === undefined
      ? undefined
      : ({ costsPoint = false, invokes }) => costsPoint === spends && !invokes;
  const raising = (wanted: number | undefined): Wish | undefined => {
    const most = Math.max(
      ...options.map(({ declares, isRare }) => (declares && !isRare ? declares.raises : -1)),
    );
    return wanted === undefined || most < 0
      ? undefined
      : ({ declares }) => declares?.raises === Math.min(wanted, most);
  };

  switch (purpose) {
    case 'facts': {
      const wanted = factsWanted(orders);
      const assessed = assessedFacts(rulesNamed(view.rules)).filter(({ id }) => wanted.includes(id));
      return [raising(wanted.length ? Math.max(0, assessed.length - 1) : undefined), spending(false)];
    }
    case 'focuses': {
      if (!focus) return [spending(false)];
      const goesOn = options.some(
        ({ lifts }) => lifts && lifts.tn <= focus.upToTn && lifts.paid <= focus.payForAtMost,
      );
      return [({ lifts }) => (lifts !== undefined) === goesOn];
    }
    case 'cut':
      return [
        preferring('stance', stance),
        raising(orders.raises),
        spending(spendOnCut),
        // With no point left to spend, no effect is called on in its place.
        spending(false),
        // One who must first take up the sword has no cut to declare.
        spendOnCut === undefined || options.some(({ declares }) => declares)
          ? undefined
          : ({ id }) => id === prompt.usual,
      ];
    case 'wound':
      return [spending(usuallySpends(prompt))];
    case 'other':
      return [spending(false)];
    case 'pull': {
      const wanted = view.terms === 'death' ? sparing : 'spare';
      return [wanted && (({ id }) => (id === 'pull') === (wanted === 'spare'))];
    }
    default:
      return [
        preferring('goFirst', goFirst),
        preferring('stance', stance),
        preferring('undecided', undecided),
        preferring('mercy', sparing),
        preferring('givingUp', concedeIf && 'no'),
      ];
  }
}

/** An ordinary samurai pays to lessen a wound only where that has a fair chance to help. */
function usuallySpends({ options, usual }: Prompt & { shape: 'one' }): boolean {
  return options.some(({ id, costsPoint }) => id === usual && costsPoint);
}

/** The usual option, or where orders have ruled that out, one that spends as it does. */
function ordinaryAmong(options: readonly Option[], prompt: Prompt & { shape: 'one' }): string | undefined {
  return (
    options.find(({ id }) => id === prompt.usual) ??
    options.find(({ costsPoint = false }) => costsPoint === usuallySpends(prompt))
  )?.id;
}
