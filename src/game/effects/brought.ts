import { capitalised, listed, slug } from '../../common/words.ts';
import { formatPool } from '../../dice/pool.ts';
import type { RuleSet } from '../rule-set.ts';
import { BONUS_ROLLS, type Game, type Sheet, statOf } from '../sheet.ts';
import { ranksIn, WOUND_PENALTY } from './amount.ts';
import {
  aboutOf,
  bareName,
  type CatalogueEntry,
  FIRST_CATALOGUE,
  FROM_MEMORY,
  hasNoBearing,
  listedOn,
  type SheetListing,
  schoolsOn,
} from './catalogue.ts';
import type { Effect, WrittenEffect } from './effect.ts';
import { limitedIn } from './price.ts';
import { CIRCUMSTANCES, DEEDS, GROUPS, oneOrMore, ownWord, type Subject } from './vocabulary.ts';
import { subjectInWords } from './wording.ts';
import { type EffectOwner, workOut } from './work-out.ts';

/** What else than the sheet decides a duelist's effects. */
export interface EffectSettings {
  readonly revision?: number;
  readonly options?: readonly string[];
  /** Those to leave out, by name. */
  readonly without?: readonly string[];
  /** If it is given, what cannot be applied against this sheet is said too. */
  readonly foe?: Sheet;
  /** If these are false, nothing is said of what could matter only then. */
  readonly mayFight?: boolean;
  readonly armored?: boolean;
}

/** One thing that a sheet lists, and what becomes of it in a duel. */
export interface SheetEntry {
  readonly name: string;
  readonly label: string;
  readonly kind: CatalogueEntry['kind'] | 'house' | 'unknown';
  readonly about: string;
  /** None if it is not applied. */
  readonly effects: readonly Effect[];
  /** Why it is not applied, or what of it is not. */
  readonly fault?: string;
  readonly onlyIf?: string;
}

/** Each line starts with the name of its effect. */
export interface EffectsReport {
  readonly applied: readonly string[];
  /** Of those that are applied. */
  readonly labels: readonly string[];
  readonly notApplied: readonly string[];
}

type Item = Omit<SheetListing, 'entry'> & {
  readonly entry?: Omit<CatalogueEntry, 'kind'> & { readonly kind: SheetEntry['kind'] };
};

/** What a sheet's `bonuses` are called on a roll. */
export const BONUS = 'bonus';

/** A sheet's own effects, those of one name together. Its `bonuses` are the simplest kind. */
function houseItems({ effects = [], bonuses = {} }: Sheet): Item[] {
  const item = (name: string, label: string, own: readonly WrittenEffect[], onlyIf?: string): Item => ({
    ...{ name, label, level: 1 },
    entry: { kind: 'house', name, effects: own, onlyIf, since: 1 },
  });
  const named = [...new Set(effects.map(({ name }) => name))].map((name) => {
    const own = effects.filter((each) => each.name === name);
    return item(name, name, own, own.find((each) => each['only-if'])?.['only-if']);
  });
  return [
    ...named,
    ...BONUS_ROLLS.flatMap((to) =>
      bonuses[to] ? item(BONUS, `${to} bonus`, [{ add: bonuses[to], to }]) : [],
    ),
  ];
}

export function broughtBy(rules: RuleSet, sheet: Sheet, bringing: EffectSettings = {}): SheetEntry[] {
  const { revision = rules.revision, options = [], without = [] } = bringing;
  if (rules.brings) return rules.brings(sheet, options).filter(({ name }) => !without.includes(name));
  const own = houseItems(sheet);
  const known = listedOn(rules.catalogue, sheet, options, revision).filter(
    (listed) => !own.some(({ name }) => standsInFor(name, listed)),
  );
  const items = [...known, ...own].filter(({ name }) => !without.includes(name));
  const bring = (from: Sheet): SheetEntry[] =>
    together(
      rules,
      items,
      items.map((item) => broughtAs(rules, from, item, bringing)),
    );
  // Amounts go by the ranks as they count, so the effects that change those come first.
  const first = bring(sheet);
  const onStats = first.flatMap(({ effects }) => effects.filter(({ stat }) => stat));
  const all = onStats.length
    ? bring(asItCounts(rules.game, sheet, onStats)).map((each, at) =>
        each.effects.some(({ stat }) => stat) ? (first[at] ?? each) : each,
      )
    : first;
  return without.length ? all : [...all, ...strays(sheet, all)];
}

/** A house effect takes the place of whatever has its name, and of all of a school that is built in only from memory. */
function standsInFor(house: string, { name, label, entry }: SheetListing): boolean {
  if (!entry) return isCalled(label, house);
  const isUnsure = entry.fromMemory || entry.onlyWith;
  return [name, entry.title, isUnsure && entry.name].some((each) => each && isCalled(house, each));
}

/** What one entry does to the others: it may have one within it, or change what their points cost. */
function together({ game }: RuleSet, items: readonly Item[], brought: readonly SheetEntry[]): SheetEntry[] {
  const applied = items.flatMap(({ entry }, at) => (brought[at]?.effects.length && entry ? entry : []));
  return brought.map((each) => {
    if (applied.some(({ hasWithin }) => hasWithin === each.name)) return { ...each, effects: [] };
    const pricing = applied.filter(({ reprices }) => reprices?.kinds.includes(each.kind));
    const paid = each.effects.flatMap(({ name, cost = 0 }) => (cost > 0 ? name : []));
    const barring = pricing.find(({ reprices }) => reprices?.cost === null);
    if (!paid.length || !pricing.length) return each;
    if (!barring)
      return {
        ...each,
        effects: each.effects.map((effect) =>
          effect.cost === 1 ? { ...effect, cost: pricing[0]?.reprices?.cost ?? 1 } : effect,
        ),
      };
    const effects = each.effects.filter(
      ({ name, cost, before }) => !(paid.includes(name) && (cost || before)),
    );
    return { ...each, effects, fault: `${barring.name} allows no ${game.point} for it` };
  });
}

/** Names under `holds` and `uses-left` that are no effect's. */
function strays(sheet: Sheet, brought: readonly SheetEntry[]): SheetEntry[] {
  const named = { holds: sheet.holds ?? [], 'uses-left': Object.keys(sheet['uses-left'] ?? {}) };
  return Object.entries(named).flatMap(([key, names]) =>
    names
      .filter((typed) => !brought.some(({ name }) => isCalled(typed, name)))
      .map((name) => ({
        name,
        label: name,
        kind: 'unknown',
        about: '',
        effects: [],
        fault: `it is under ${key}, but the sheet has no such effect`,
      })),
  );
}

export function isHeld({ holds = [] }: Sheet, name: string): boolean {
  return holds.some((each) => isCalled(each, name));
}

/** Whether someone who typed this meant that effect. A level after the name makes no difference. */
export function isCalled(typed: string, name: string): boolean {
  const [one, two] = [typed, name].map((each) => slug(each.replace(FROM_MEMORY, '')));
  return one === two || (!/\d/.test(name) && bareName(name) !== '' && bareName(typed) === bareName(name));
}

export function effectsOf(rules: RuleSet, sheet: Sheet, bringing?: EffectSettings): Effect[] {
  return broughtBy(rules, sheet, bringing).flatMap(({ effects }) => effects);
}

export function reportOn(brought: readonly SheetEntry[]): EffectsReport {
  const told = brought.filter(({ kind }) => kind !== 'rule');
  return {
    applied: told.flatMap(({ label, about, effects }) => (effects.length ? `${label}: ${about}` : [])),
    labels: told.flatMap(({ label, effects }) => (effects.length ? label : [])),
    notApplied: [
      ...new Set(
        told.flatMap(({ label, fault, effects }) =>
          fault ? `${label}${effects.length ? ', in part' : ''}: ${fault}.` : [],
        ),
      ),
    ],
  };
}

function broughtAs(rules: RuleSet, sheet: Sheet, item: Item, bringing: EffectSettings): SheetEntry {
  const { revision = rules.revision, options = [], foe, mayFight = true, armored = true } = bringing;
  const { name, label, entry, level, key, meant } = item;
  if (!entry) {
    if (hasNoBearing(rules.noBearing ?? [], item))
      return { name, label, kind: 'unknown', about: 'It has no bearing on a duel.', effects: [] };
    const lack = key === 'school' ? 'its techniques are not built in' : 'it is not built in';
    return {
      name,
      label,
      kind: 'unknown',
      about: '',
      effects: [],
      fault: meant ? `${lack} (did you mean ${meant}?)` : lack,
    };
  }
  const { kind, onlyIf, levels, mattersIn, onlyWith, notWith, since = FIRST_CATALOGUE } = entry;
  const except = { fight: mayFight, armor: armored, always: true }[mattersIn ?? 'always']
    ? entry.except
    : undefined;
  const about = aboutOf(entry, rules.game.point)
    .replace(/\bLevel\b/g, levels ? `${level}` : 'Level')
    .replace(/^([12]) times/, (_, times) => (times === '1' ? 'Once' : 'Twice'));
  const result = (effects: readonly Effect[], fault?: string): SheetEntry => ({
    name,
    label,
    kind,
    about,
    effects,
    fault,
    onlyIf,
  });
  const built = entry.effects.filter((each) => (each.since ?? since) <= revision);
  const optionNamed = (id?: string): string | undefined =>
    rules.options.find((each) => each.id === id)?.label;
  if (onlyWith && !options.includes(onlyWith))
    return {
      ...result(
        [],
        `it is written for another weapon, and counts only with the optional rule ${optionNamed(onlyWith)}`,
      ),
      label: entry.name,
    };
  if (!built.length)
    return result([], entry.effects.length ? 'the duel began before it was built in' : except);
  if (levels && (level < 1 || level > levels)) return result([], `its rank must be from 1 to ${levels}`);
  const instead = optionNamed(notWith?.find((id) => options.includes(id)));
  if (instead) return result([], `it is set aside for the ${instead.toLowerCase()}`);
  const unheld =
    onlyIf && !isHeld(sheet, name) ? `counts only if ${onlyIf}, and the set-up does not say so` : undefined;
  const written = unheld ? built.filter(({ ifHeld }) => !ifHeld) : built;
  if (unheld && written.length === built.length) return result([], `it ${unheld}`);

  const owner = ownerOf(rules, sheet, item);
  const worked = written.map((each) => ({
    each,
    effect: workOut(each.apart ? `${name} ${each.apart}` : name, each, owner, key),
  }));
  const blocks = worked.map(({ each, effect }) => blockOn(rules, owner, each, effect));
  const gaps = worked.flatMap(({ each }) => [lackIn(rules, each), foe && foeLacks(rules.game, foe, each)]);
  const effects = worked.flatMap(({ effect }, at) => (blocks[at] ? [] : effect));
  return result(
    effects,
    [...blocks, ...gaps, unheld && `some of it ${unheld}`, except && `it leaves out ${except}`].find(Boolean),
  );
}

function ownerOf(
  { game, catalogue, vocabulary }: RuleSet,
  sheet: Sheet,
  { entry, level }: Item,
): EffectOwner {
  const schoolRolls = (): Subject[] => {
    const skills: readonly string[] =
      Reflect.get(sheet, 'school-skills') ??
      schoolsOn(catalogue, sheet).flatMap((school) => school.entry?.skills ?? []);
    return [
      ...(skills.includes('iaijutsu') ? GROUPS['iaijutsu-rolls'].rolls : []),
      ...(skills.includes('kenjutsu') ? (['attack'] as const) : []),
    ];
  };
  return {
    vocabulary,
    schoolRolls,
    rankOf: (rank) =>
      rank === 'level' || (rank === 'school rank' && entry?.kind === 'technique')
        ? level
        : game.ranks[rank]?.(sheet),
  };
}

function ranksNamedBy({
  add,
  set,
  uses,
  lasts,
  stacks,
  stat,
  when,
}: WrittenEffect): { rank: string; isFoes: boolean }[] {
  const amounts = [add, set, uses, stacks, lasts === 'turn' || lasts === 'duel' ? 0 : lasts];
  const compares = oneOrMore(when).includes('foe-less-honor') ? "honor + foe's honor" : '';
  return ranksIn([...amounts, compares, stat === 'honor' ? stat : ''].join(' + '));
}

function rankInWords(rank: string): string {
  return capitalised(rank.replace(/ rank$/, ''));
}

/** Why an effect cannot be applied at all, if it cannot. */
function blockOn(
  rules: RuleSet,
  owner: EffectOwner,
  written: WrittenEffect,
  effect: Effect,
): string | undefined {
  const { circumstances, followsHits } = rules.vocabulary;
  const unranked = ranksNamedBy(written).find(
    ({ rank, isFoes }) => !isFoes && owner.rankOf(rank) === undefined,
  );
  const unknown = [...oneOrMore(written.when), ...oneOrMore(written.unless)].find(
    (each) => !circumstances[each],
  );
  if (unranked) return `the sheet gives no ${rankInWords(unranked.rank)}`;
  if (unknown) return `these rules have nothing that happens ${CIRCUMSTANCES[unknown]}`;
  if (!followsHits && (written.after || written.lasts === 'turn'))
    return 'these rules have nothing that lasts from a hit, or to a turn';
  if (written.resisted && !(written.does === 'shrug-off' || followsHits))
    return 'these rules have no roll to resist it';
  if (effect.before?.length === 0) return 'these rules ask nothing before that roll';
  if (effect.to.length || effect.stat) return undefined;
  return (
    lackIn(rules, written) ??
    (written.to === 'school-skills' ? 'the sheet names no school skills' : 'these rules have no such roll')
  );
}

/** A roll or number that an effect names, and that these rules do not have. */
function lackIn({ vocabulary }: RuleSet, { to, reroll, does }: WrittenEffect): string | undefined {
  if (does)
    return vocabulary.subjects.includes(does)
      ? undefined
      : `these rules have no way that ${DEEDS[does].replace(/:.*/, '')}`;
  const lacking = oneOrMore<string>(reroll ?? to)
    .map(ownWord)
    .filter((word) => !(word in GROUPS) && !vocabulary.subjects.includes(word as Subject));
  return lacking.length
    ? `these rules have no use for ${listed(lacking.map(subjectInWords), 'or')}`
    : undefined;
}

function foeLacks(game: Game, foe: Sheet, written: WrittenEffect): string | undefined {
  const unranked = ranksNamedBy(written).find(
    ({ rank, isFoes }) => isFoes && rank !== WOUND_PENALTY && game.ranks[rank]?.(foe) === undefined,
  );
  return unranked && `the sheet of ${foe.name} gives no ${rankInWords(unranked.rank)} to compare`;
}

/** A sheet with the values that its effects make count as more or less. */
export function asItCounts<S extends Sheet>(game: Game<S>, sheet: S, effects: readonly Effect[]): S {
  let counted = sheet;
  for (const { stat, add, set } of effects) {
    if (!stat || typeof add === 'string' || typeof set === 'string') continue;
    const { min = 0, max = 10 } = game.stats.find(({ key }) => key === stat) ?? {};
    const value = Math.max(min, Math.min(max, set?.flat ?? statOf(counted, stat) + (add?.flat ?? 0)));
    counted = Object.assign({}, counted, { [stat]: stat === 'katana' && set ? formatPool(set) : value });
  }
  return counted;
}

/** The uses that a duelist starts a duel with, by the effects' own names. Those that the sheet does not count are all there. */
export function usesAtStart(sheet: Sheet, effects: readonly Effect[]): Record<string, number> {
  const written = Object.entries(sheet['uses-left'] ?? {});
  const left = ({ name, uses = 0, perDuel }: Effect): number => {
    const [, given = uses] =
      written.find(([key]) => key === name) ?? written.find(([key]) => isCalled(key, name)) ?? [];
    return perDuel ? uses : Math.min(uses, given);
  };
  return Object.fromEntries(limitedIn(effects).map((effect) => [effect.name, left(effect)]));
}
