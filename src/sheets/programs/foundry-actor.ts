import { sum } from '../../common/lists.ts';
import { at, isRecord, listAt, numberAt, textAt } from '../documents.ts';
import { numeric } from '../draft.ts';
import { entryListed, schoolIn } from '../known.ts';
import { keyOf } from '../labels.ts';
import { katanaOf, nameOf, type SkillRanks, skillKey, withChoice } from './character.ts';

// An export holds what is stored. Active Effects and the rules on items are still to be applied to that.

/** By their names since Foundry 14, in the order in which they apply. */
const CHANGES = new Map<string, (base: number, amount: number) => number>([
  ['multiply', (base, amount) => base * amount],
  ['add', (base, amount) => base + amount],
  ['subtract', (base, amount) => base - amount],
  ['downgrade', Math.min],
  ['upgrade', Math.max],
  ['override', (_, amount) => amount],
]);
/** Before that they had numbers. */
const MODES = ['custom', 'multiply', 'add', 'downgrade', 'upgrade', 'override'];

/** Before Foundry 10, `system` was `data`. */
export function systemOf(document: unknown): unknown {
  return isRecord(at(document, 'system')) ? at(document, 'system') : at(document, 'data');
}

export function isWorn({ system }: FoundryItem): boolean {
  return Boolean(at(system, 'equipped') ?? at(system, 'equiped'));
}

export function isUnconditional(rule: unknown): boolean {
  return !listAt(rule, 'predicate').length && !at(rule, 'optional') && at(rule, 'range') !== 'ranged';
}

/** An item or an Active Effect. */
export interface FoundryItem {
  readonly document: unknown;
  readonly type: string;
  readonly name: string;
  readonly system: unknown;
  readonly rank: number;
  readonly rules: readonly unknown[];
}

/** An ancestor has a bare name. What a player chose, such as the Trait of a Weakness, is only in a ChoiceSet. */
function itemOf(document: unknown): FoundryItem {
  const [system, type] = [systemOf(document), textAt(document, 'type')];
  const stored = listAt(system, 'rules');
  const choices = stored.filter((rule) => at(rule, 'key') === 'ChoiceSet').slice(0, 10);
  const chosen = (rule: unknown, path: string): string =>
    textAt(rule, path).replace(/\{choice:([^{}]*)\}/g, (_, flag: string) =>
      textAt(
        choices.find((choice) => at(choice, 'flag') === flag),
        'selection',
      ),
    );
  const rules = stored.filter(isRecord).map((rule) => ({
    ...rule,
    trait: chosen(rule, 'trait'),
    selector: chosen(rule, 'selector').toLowerCase().replace(/ ?: ?/, ':'),
  }));
  const selection = textAt(choices[0], 'selection');
  const option = listAt(choices[0], 'options').find((each) => at(each, 'value') === selection);
  const choice = textAt(option, 'label').replace(/\(.*/s, '') || (keyOf(selection) ?? selection);
  const own = nameOf(document);
  const isBare = at(system, 'type') === 'ancestor' && !/ancestor/i.test(own);
  const name = isBare ? `Ancestor (${own})` : type.endsWith('advantage') ? withChoice(own, choice) : own;
  return { document, type, name, system, rank: numberAt(system, 'rank'), rules };
}

function skillOf(item: FoundryItem): FoundryItem & SkillRanks {
  const emphases = [at(item.system, 'emphasis'), ...listAt(item.system, 'trainedEmphases')];
  return { ...item, key: skillKey(item.name), emphases, isOfSchool: at(item.system, 'school') === true };
}

export class FoundryActor {
  readonly system: unknown;
  readonly isNpc: boolean;
  readonly katana: FoundryItem | undefined;
  readonly hasKnownSchool: boolean;
  readonly skills: readonly (FoundryItem & SkillRanks)[];
  readonly effects: readonly FoundryItem[];
  readonly changes: readonly { readonly path: string; readonly type: string; readonly value: unknown }[];
  /** Each with the name of the item or effect that has it. */
  readonly rules: readonly { readonly name: string; readonly rule: unknown }[];
  private readonly owned: readonly FoundryItem[];

  constructor(readonly document: unknown) {
    this.system = systemOf(document);
    this.isNpc = at(document, 'type') === 'npc';
    this.owned = listAt(document, 'items').map(itemOf);
    this.katana = katanaOf(this.items('weapon'));
    this.skills = this.items('skill').map(skillOf);
    const school = this.items('school')[0]?.name || textAt(this.system, 'school').slice(0, 80);
    this.hasKnownSchool = schoolIn(school) !== undefined;
    const items = this.owned.filter((item) => this.isAtWork(item));
    const carried = items
      .flatMap((item) => listAt(item.document, 'effects'))
      .filter((effect) => at(effect, 'transfer') !== false);
    const effects = [...listAt(document, 'effects'), ...carried];
    this.effects = effects.filter((effect) => !at(effect, 'disabled')).map(itemOf);
    const own = this.effects.filter(({ name }) => !entryListed(name)?.effects.length);
    const order = [...CHANGES.keys()];
    this.changes = own
      .flatMap((effect) => [...listAt(effect.document, 'changes'), ...listAt(effect.system, 'changes')])
      .map((change) => ({
        path: textAt(change, 'key').replace(/^(?:system|data)\./, ''),
        type: textAt(change, 'type') || (MODES[numberAt(change, 'mode')] ?? ''),
        value: numeric(at(change, 'value')),
      }))
      .sort((x, y) => order.indexOf(x.type) - order.indexOf(y.type));
    // These put their rules on an Active Effect for as long as they run.
    const lasting = items.filter(
      ({ type, system }) => !/^(?:kata|kiho|tattoo)$/.test(type) || at(system, 'passive'),
    );
    this.rules = [...lasting, ...own].flatMap(({ name, rules }) =>
      rules.map((rule) => ({ name: name || 'A rule', rule })),
    );
  }

  items(...types: string[]): FoundryItem[] {
    return this.owned.filter(({ type }) => types.includes(type));
  }

  /** A stored value with every change to it. */
  value(path: string, usual?: number): unknown {
    const stored = numeric(at(this.system, path)) ?? usual;
    if (typeof stored !== 'number') return stored;
    return this.changes.reduce(
      (now, { path: own, type, value }) =>
        own === path && typeof value === 'number' ? (CHANGES.get(type)?.(now, value) ?? now) : now,
      stored,
    );
  }

  number(path: string, usual: number = 0): number {
    return Number(this.value(path, usual)) || 0;
  }

  /** By the sheet's key for a Trait, or `void`. */
  trait(key: string): unknown {
    const name = key === 'void' ? key : key.slice(0, 3);
    const value = key === 'void' ? this.value('rings.void.rank', 0) : this.value(`traits.${name}`);
    const adjustments = this.rules
      .filter(({ rule }) => at(rule, 'key') === 'TraitAdjust' && at(rule, 'trait') === name)
      .map(({ rule }) => (isUnconditional(rule) ? numberAt(rule, 'value') : 0));
    return typeof value === 'number' ? value + sum(adjustments) : value;
  }

  /** What the catalogue applies is left to it, so that nothing counts twice. So is all but the katana and the armour that is worn. */
  private isAtWork(item: FoundryItem): boolean {
    const { type, name } = item;
    if (type === 'technique') return !this.hasKnownSchool && !schoolIn(name);
    if (['advantage', 'disadvantage', 'kata'].includes(type)) return !entryListed(name);
    if (type === 'weapon' || type === 'bow') return item === this.katana;
    return type === 'armor' ? isWorn(item) : type !== 'skill';
  }
}
