import { memo, weakMemo } from '../common/memo.ts';
import { listed } from '../common/words.ts';
import { addPools, formatPool, limitPool, type Pool, pool } from '../dice/pool.ts';
import { asItCounts, effectsOf } from '../game/effects/brought.ts';
import type { CompletedSheet, Effect, EffectTarget, Game, RuleSet, Sheet, Subject } from '../game/index.ts';
import { RULE_SETS } from '../rules/index.ts';
import { type Draft, type DraftEntry, type Find, type PrintedFigure, withFind } from './draft.ts';
import { unusedOn } from './finds.ts';

// A stat block prints figures that follow from the rest of it. They are worked out from the reading, and compared.

/** Effects on these count toward the figure too. */
const PARTS: Partial<Record<Subject, EffectTarget>> = { 'armor-tn': 'armor', reduction: 'armor-reduction' };
const MOST_EFFECTS = 8;

interface Verdict {
  readonly figure: PrintedFigure;
  readonly fits: boolean;
  /** What the reading gives, with the effects that always count, and what they add. */
  readonly usual: Pool;
  readonly added: number;
}

function written(value: Pool): string {
  return value.rolled ? formatPool(value) : `${value.flat}`;
}

const effectsUnder = memo((rules: RuleSet) => weakMemo((sheet: Sheet) => effectsOf(rules, sheet)));

/** A block counts whichever effects its author thought of, so any of them may be in a total. */
function verdicts(
  rules: RuleSet,
  given: Sheet,
  printed: readonly PrintedFigure[],
  effects: readonly Effect[] = effectsUnder(rules)(given),
): Verdict[] {
  const { game } = rules;
  const sheet = asItCounts(game, given, effects);
  const healthy = (own: readonly Effect[]): Pool =>
    pool(0, 0, (rules.wounds.levels(sheet, own)[1]?.from ?? 0) - 1);
  const bases = [sheet, given].map((each, at) => ({
    ...rules.figures?.(each),
    healthy: healthy(at ? [] : effects),
  }));
  const worn = { 'armor-tn': game.armor(sheet), reduction: game.reduction?.(sheet) };
  const waysOf = (subject: Subject): { all: Pool[]; always: Pool[] } => {
    const own = effects.filter(
      ({ to, cost, before, again }) =>
        !cost && !before && !again && to.some((aim) => aim === subject || aim === PARTS[subject]),
    );
    const adds = (some: readonly Effect[]): Pool[] =>
      some.flatMap(({ add }) => (typeof add === 'object' ? add : []));
    const armor = pool(0, 0, Reflect.get(worn, subject) ?? 0);
    let all = bases.flatMap((base) => (base[subject] ? addPools([base[subject], armor]) : []));
    for (const add of adds(own).slice(0, MOST_EFFECTS))
      all = [...all, ...all.map((way) => addPools([way, add]))];
    return { all, always: adds(own.filter(({ when = 'armored', byGm }) => when === 'armored' && !byGm)) };
  };
  return printed.flatMap((figure) => {
    const ways = figure.ways ? [{ all: figure.ways, always: [] }] : figure.subjects.map(waysOf);
    const [{ all: [least] = [], always = [] } = {}] = ways;
    if (!least) return [];
    const all = new Set(
      ways
        .flatMap((each) => each.all)
        .flatMap((way) => [way, limitPool(way, game.tenDice)])
        .map(written),
    );
    // Beside a TN without armour, a higher one is a sign of some.
    const isBare = !sheet.armor && figure.subjects[0] === 'armor-tn';
    const values = isBare ? figure.values.toSorted((x, y) => y.flat - x.flat).slice(0, 1) : figure.values;
    const fits = values.some((value) => all.has(written(value)));
    const usual = addPools([least, ...always]);
    return {
      figure,
      fits,
      usual: usual.rolled ? limitPool(usual, game.tenDice) : usual,
      added: addPools(always).flat,
    };
  });
}

function fitting(all: readonly Verdict[]): PrintedFigure[] {
  return all.flatMap(({ figure, fits }) => (fits ? figure : []));
}

function named(figures: readonly PrintedFigure[]): string {
  return listed([...new Set(figures.map(({ label }) => label))]);
}

/** The find that explains the most figures. It may do so by chance, unless it is armour that explains two. */
function repair(
  rules: RuleSet,
  sheet: Sheet,
  printed: readonly PrintedFigure[],
  candidates: readonly Find[],
): Find | undefined {
  const firm = printed.filter(({ isLoose }) => !isLoose);
  const now = verdicts(rules, sheet, firm);
  const before = fitting(now);
  if (before.length === now.length) return undefined;
  const gainOf = (find: Find): PrintedFigure[] => {
    const changed = { ...sheet, [find.key]: withFind(Reflect.get(sheet, find.key), find) };
    const after = fitting(
      verdicts(rules, changed, firm, effectsUnder(rules)(find.key === 'armor' ? sheet : changed)),
    );
    return before.every((figure) => after.includes(figure))
      ? after.filter((each) => !before.includes(each))
      : [];
  };
  const [best] = candidates
    .filter(({ key }) => key !== 'bonuses' && !(key === 'school' && sheet.school))
    .map((find) => ({ ...find, gained: gainOf(find) }))
    .sort((x, y) => y.gained.length - x.gained.length);
  if (!best?.gained.length) return undefined;
  const { key, value, label, gained, line = gained[0]?.line } = best;
  const doubt = `${label} was taken, since it explains the block's ${named(gained)}.`;
  const taken = { key, value, line, label: `${label} (from the block's ${named(gained)})` };
  return key === 'armor' && gained.length > 1 ? taken : { ...taken, doubt };
}

/** What a figure that nothing explains comes to. A Reduction stands, less what the duel will add to it. */
function leftOver({ figure: { label, key, line, values }, usual, added }: Verdict, sheet: Sheet): DraftEntry {
  const printed = listed([...new Set(values.map(written))], 'or');
  const doubt = `The block's ${label} is ${printed} on line ${line}, but this reading gives ${written(usual)}.`;
  if (key !== 'reduction') return { key, line, value: undefined, doubt };
  const total = Math.max(...values.map(({ flat }) => flat));
  const value = total >= added ? total - added : total;
  const doubts = [
    values.some(({ flat }) => flat !== total) && `Reduction is given as ${printed}, and ${total} was taken.`,
    added &&
      `Reduction ${total} was taken ${value < total ? 'to include' : 'to leave out'} the ${added} that techniques add.`,
    !sheet.armor && value && `No armour was found, so Reduction ${value} counts even when armour is off.`,
  ];
  return { key, line, value, doubt: doubts.filter(Boolean).join(' ') || undefined };
}

export interface CheckedDraft extends CompletedSheet {
  readonly entries: readonly DraftEntry[];
  readonly unused: readonly Find[];
  readonly agreement?: string;
}

/** The entries, mended by what the printed figures show, and their sheet. */
export function checked(
  { printed = [], finds = [], guesses = [] }: Draft,
  game: Game,
  read: readonly DraftEntry[],
  complete: (entries: readonly DraftEntry[]) => CompletedSheet,
): CheckedDraft {
  let [entries, { sheet, assumed }] = [read, complete(read)];
  const unused = unusedOn(sheet, game, finds);
  const only = sheet.rules ?? printed.find(({ rules }) => rules)?.rules;
  // Where two editions fit as well, it is the later.
  const fit = (each: RuleSet): number => fitting(verdicts(each, sheet, printed)).length;
  const editions = RULE_SETS.filter(({ id, figures }) => figures && printed.length && id === (only ?? id));
  const [rules] = editions.toReversed().sort((x, y) => fit(y) - fit(x));
  if (!rules) return { entries, sheet, assumed, unused };

  const repairs: Find[] = [];
  const take = (taken: readonly DraftEntry[]): void => {
    const replaces = (key: string): boolean =>
      taken.some((each) => each.key === key && each.value !== undefined && !Array.isArray(each.value));
    entries = [...entries.filter(({ key }) => !replaces(key)), ...taken];
    ({ sheet, assumed } = complete(entries));
  };
  for (let left = printed.length; left; left--) {
    const entry = repair(rules, sheet, printed, [...unused, ...guesses]);
    if (!entry) break;
    take([entry]);
    repairs.push(entry);
  }
  const all = verdicts(rules, sheet, printed).filter(({ fits, figure }) => fits || !figure.isLoose);
  const left = all.flatMap((verdict) => (verdict.fits ? [] : leftOver(verdict, sheet)));
  if (left.length) take(left);
  // One that may come to any of several ways is only near enough.
  const agreeing = fitting(all.filter(({ figure }) => !figure.ways));
  const agreement =
    agreeing.length && ![...repairs, ...left].some(({ doubt }) => doubt)
      ? `This reading gives the block's own ${named(agreeing)}.`
      : undefined;
  return {
    entries,
    sheet,
    assumed: [...assumed, ...repairs.flatMap(({ label, doubt }) => (doubt ? [] : label))],
    unused: repairs.length ? unusedOn(sheet, game, unused) : unused,
    agreement,
  };
}
