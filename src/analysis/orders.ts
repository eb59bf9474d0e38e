import * as z from 'zod/mini';
import { type Answer, hasOneAnswer, type Option, type Prompt, usualAnswer } from '../kernel/prompt.ts';
import type { RuleSet } from '../kernel/rule-set.ts';
import type { Seat } from '../kernel/seat.ts';
import { SEQUELS } from '../kernel/setup.ts';
import { type Stat, whole } from '../kernel/sheet.ts';
import type { View } from '../referee/view.ts';
import { Refusal } from '../refusal.ts';
import { rulesNamed } from '../rules/index.ts';
import { listed, quoted } from '../words.ts';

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
  /** Whether points go on the cut. Either way, none goes on anything else but saving the duelist from a wound. */
  spendOnCut: z.optional(z.boolean()),
  raises: z.optional(whole(0, 20)),
  undecided: z.optional(z.enum(SEQUELS)),
  stance: z.optional(z.enum(['attack', 'full-attack'])),
  yieldAtWounds: z.optional(whole(0, 500)),
  mercy: z.optional(z.enum(['kill', 'spare'])),
});

export type Orders = z.infer<typeof ordersSchema>;

/** The wounds that `yieldAtWounds` counts: the gravest kind that the game has. */
export function graveWounds(rules: RuleSet): Stat | undefined {
  return rules.game.stats.findLast(({ kind }) => kind === 'wounds');
}

/** The ranks that `concedeIf` can name. */
export function learnableRanks(rules: RuleSet): Stat[] {
  return rules.game.stats.filter(
    ({ key, kind }) => kind !== 'points' && rules.facts.some(({ id }) => id === key),
  );
}

/** Refuses an order about a fact that these rules do not have, since it would never be played. */
export function checkOrders(rules: RuleSet, { learn = [], concedeIf = [] }: Orders): void {
  const among = (order: string, facts: readonly string[], ids: readonly string[]): void => {
    const unknown = facts.find((fact) => !ids.includes(fact));
    if (unknown !== undefined)
      throw new Refusal(
        'bad-answer',
        `${order} cannot name ${quoted(unknown)}. Choose ${listed(ids, 'or')}.`,
      );
  };
  among(
    'learn',
    learn,
    rules.facts.map(({ id }) => id),
  );
  among(
    'concedeIf',
    concedeIf.map(({ fact }) => fact),
    learnableRanks(rules).map(({ key }) => key),
  );
}

/** What standing orders make of a seat's prompt: an answer, a concession out of turn, the advice, or nothing yet. */
export function obey(
  orders: Orders,
  view: View,
  prompt: Prompt & { actor: Seat },
): Answer | 'concede' | 'advice' | null {
  if (prompt.shape === 'dice') return null;
  const { inside, actions } = view.duelists[prompt.actor];
  const outmatched =
    orders.concedeIf?.some(({ fact, atLeast }) => Number(inside?.knows[fact] ?? Number.NaN) >= atLeast) ??
    false;
  const offered = prompt.shape === 'one' && prompt.options.some(({ id }) => id === 'concede');
  if (outmatched && offered) return { pick: 'concede' };
  if (outmatched && actions.some(({ id }) => id === 'concede')) return 'concede';
  if (hasOneAnswer(prompt)) return usualAnswer(prompt);
  if (prompt.shape === 'several' && orders.learn?.length) {
    const ids = prompt.options.map(({ id }) => id);
    return {
      picks: [...new Set([...orders.learn.filter((id) => ids.includes(id)), ...ids])].slice(0, prompt.count),
    };
  }
  const pick = prompt.shape === 'one' ? ordered(orders, view, prompt) : undefined;
  if (pick) return { pick };
  return orders.otherwise === 'wait' ? null : orders.otherwise === 'advice' ? 'advice' : usualAnswer(prompt);
}

function ordered(
  orders: Orders,
  view: View,
  prompt: Prompt & { actor: Seat; shape: 'one' },
): string | undefined {
  const { options, topic, actor } = prompt;
  const offered = (id: string | undefined): string | undefined =>
    options.find((option) => option.id === id)?.id;
  const wounds = view.duelists[actor].wounds[graveWounds(rulesNamed(view.rules))?.key ?? ''] ?? 0;
  if (offered('yield') && wounds >= (orders.yieldAtWounds ?? Number.POSITIVE_INFINITY)) return 'yield';
  const { spendOnCut, focus, learn } = orders;
  const thrifty = spendOnCut !== undefined;

  switch (topic) {
    case 'assessment':
      return learn?.length
        ? nearest(options, learn.length - 1, false)
        : thrifty && orders.otherwise === 'advice'
          ? nearest(options, 0, false)
          : undefined;
    case 'concession':
      return orders.concedeIf && 'continue';
    case 'first':
      return orders.goFirst === undefined ? undefined : orders.goFirst ? 'first' : 'pass';
    case 'ladder': {
      const lifts = options.find(({ id }) => id === 'focus')?.lifts;
      return (
        focus && (lifts && lifts.tn <= focus.upToTn && lifts.paid <= focus.payForAtMost ? 'focus' : 'strike')
      );
    }
    case 'strike':
    case 'attack':
    case 'action':
      return thrifty || orders.raises !== undefined
        ? nearest(options, orders.raises ?? 0, spendOnCut ?? false)
        : undefined;
    case 'drama':
      if (!thrifty) return undefined;
      return view.phase.name === 'wound-check' || (spendOnCut && view.phase.name === 'strike')
        ? 'spend'
        : 'stop';
    case 'contest':
    case 'focus':
    case 'boost':
    case 'guard':
      return thrifty ? options[0]?.id : undefined;
    case 'shield':
      return thrifty ? prompt.usual : undefined;
    default:
      return offered({ sequel: orders.undecided, stance: orders.stance, mercy: orders.mercy }[topic]);
  }
}

/** The declaration closest to the one ordered, where the rules allow fewer Raises or there is no point left. */
function nearest(options: readonly Option[], raises: number, point: boolean): string | undefined {
  return options.findLast(
    ({ declares }) => declares && declares.raises <= raises && (point || !declares.point),
  )?.id;
}
