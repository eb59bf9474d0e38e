import * as z from 'zod/mini';
import { Refusal } from '../common/refusal.ts';
import { listed, quoted } from '../common/words.ts';
import type { Fact } from '../game/facts.ts';
import { type Answer, hasOneAnswer, type Option, type Prompt, usualAnswer } from '../game/prompt.ts';
import type { RuleSet } from '../game/rule-set.ts';
import type { Seat } from '../game/seat.ts';
import { IF_UNDECIDED } from '../game/setup.ts';
import { type Stat, whole } from '../game/sheet.ts';
import type { View } from '../referee/view.ts';
import { rulesNamed } from '../rules/index.ts';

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
  mercy: z.optional(z.enum(['kill', 'spare'])),
});

export type Orders = z.infer<typeof ordersSchema>;

/** The wounds that `yieldAtWounds` counts: the gravest kind that the game has. */
export function graveWounds(rules: RuleSet): Stat | undefined {
  return rules.game.stats.findLast(({ kind }) => kind === 'wounds');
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
  if (prompt.shape === 'dice') return null;
  const { inside, actions, wounds } = view.duelists[prompt.actor];
  const offers = (id: string): boolean =>
    prompt.shape === 'one' && prompt.options.some((each) => each.id === id);
  if (orders.concedeIf?.some(({ fact, atLeast }) => Number(inside?.knows[fact] ?? Number.NaN) >= atLeast)) {
    if (offers('concede')) return { pick: 'concede' };
    if (actions.some(({ id }) => id === 'concede')) return 'concede';
  }
  const hurt = wounds[graveWounds(rulesNamed(view.rules))?.key ?? ''] ?? 0;
  if (offers('yield') && hurt >= (orders.yieldAtWounds ?? Number.POSITIVE_INFINITY)) return { pick: 'yield' };
  if (hasOneAnswer(prompt)) return usualAnswer(prompt);
  if (prompt.shape === 'several' && orders.learn?.length) {
    const ids = prompt.options.map(({ id }) => id);
    return {
      picks: [...new Set([...orders.learn.filter((id) => ids.includes(id)), ...ids])].slice(0, prompt.count),
    };
  }
  if (prompt.shape !== 'one') return orders.otherwise === 'wait' ? null : usualAnswer(prompt);

  const wishes = wishesAt(orders, view, prompt).filter((wish) => wish !== undefined);
  const left = wishes.reduce(
    (options, wish) => (options.some(wish) ? options.filter(wish) : options),
    prompt.options.filter(({ surrenders }) => !surrenders),
  );
  const among = left.map(({ id }) => id);
  const usual = ordinaryAmong(left, prompt) ?? among[0] ?? prompt.usual;
  if (orders.otherwise === 'wait') return among.length === 1 && wishes.length ? { pick: usual } : null;
  return orders.otherwise === 'advice' && among.length > 1 ? { among, usual } : { pick: usual };
}

/** Says whether an option is as ordered. One that no option meets, such as to spend a point that is gone, lapses. */
type Wish = (option: Option) => boolean;

/** Each order narrows the options in its own respect, and leaves the rest of the choice open. */
function wishesAt(orders: Orders, view: View, prompt: Prompt & { shape: 'one' }): (Wish | undefined)[] {
  const { spendOnCut, focus, learn, goFirst } = orders;
  const picking = (wanted: string | undefined): Wish | undefined =>
    wanted === undefined ? undefined : ({ id }) => id === wanted;
  const spending = (spends: boolean | undefined): Wish | undefined =>
    spendOnCut === undefined ? undefined : (option) => costsAPoint(option) === spends;
  const raising = (wanted: number | undefined): Wish | undefined => {
    const most = Math.max(...prompt.options.map(({ declares }) => declares?.raises ?? 0));
    return wanted === undefined ? undefined : ({ declares }) => declares?.raises === Math.min(wanted, most);
  };

  switch (prompt.topic) {
    case 'assessment': {
      const wanted = assessedFacts(rulesNamed(view.rules)).filter(({ id }) => learn?.includes(id));
      return [raising(learn?.length ? Math.max(0, wanted.length - 1) : undefined), spending(false)];
    }
    case 'concession':
      return [picking(orders.concedeIf && 'continue')];
    case 'first':
      return [picking(goFirst === undefined ? undefined : goFirst ? 'first' : 'pass')];
    case 'ladder': {
      if (!focus) return [spending(false)];
      const lifts = prompt.options.find(({ id }) => id === 'focus')?.lifts;
      return [
        picking(lifts && lifts.tn <= focus.upToTn && lifts.paid <= focus.payForAtMost ? 'focus' : 'strike'),
      ];
    }
    case 'strike':
    case 'attack':
    case 'action':
      return [raising(orders.raises), spending(spendOnCut)];
    case 'drama':
      return [spending(view.phase.name === 'wound-check' || (spendOnCut && view.phase.name === 'strike'))];
    case 'contest':
    case 'focus':
    case 'boost':
    case 'guard':
      return [spending(false)];
    case 'shield':
      return [spending(prompt.usual === 'void')];
    default:
      return [
        picking({ sequel: orders.undecided, stance: orders.stance, mercy: orders.mercy }[prompt.topic]),
      ];
  }
}

function costsAPoint({ id, declares, lifts }: Option): boolean {
  return Boolean(declares?.point || lifts?.paid) || ['void', 'spend', 'guard'].includes(id);
}

/** The usual option, or where orders have ruled that out, one that spends as it does. */
function ordinaryAmong(options: readonly Option[], prompt: Prompt & { shape: 'one' }): string | undefined {
  const spends = prompt.options.some((option) => option.id === prompt.usual && costsAPoint(option));
  return (
    options.find(({ id }) => id === prompt.usual) ?? options.find((option) => costsAPoint(option) === spends)
  )?.id;
}
