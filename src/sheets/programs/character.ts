import { capitalised, listed, quoted } from '../../common/words.ts';
import { MOST_HOUSE_EFFECTS } from '../../game/effects/house-schema.ts';
import { insightFrom, masteryInsight } from '../../rules/l5r/insight.ts';
import { ARMORS, SKILLS } from '../../rules/l5r/sheet.ts';
import { textAt } from '../documents.ts';
import { type Draft, type DraftEntry, valueIn } from '../draft.ts';
import { entryListed, schoolIn } from '../known.ts';
import { emphasesIn, keyOf, SIDE_KEYS } from '../labels.ts';
import { bladeIn } from '../perks.ts';
import { insightEntries, schoolEntries } from '../schools.ts';
import type { Modifier } from './modifiers.ts';

// What the programs have in common, once each has been taken out of its own file's shape.

export const RESTED =
  'The file has 0 Void points, as every new character does, so the duelist was taken as rested.';

export function nameOf(item: unknown): string {
  return textAt(item, 'name').slice(0, 80);
}

export function titled(id: string): string {
  return id.split(/[_-]/).map(capitalised).join(' ');
}

/** `Great Potential (Kenjutsu)`, where the catalogue has that choice. */
export function withChoice(name: string, choice: string): string {
  return (choice && entryListed(`${name} (${choice})`.slice(0, 80))?.name) || name;
}

export interface SkillRanks {
  readonly key: string | undefined;
  readonly name?: string;
  readonly rank: number;
  readonly emphases: readonly unknown[];
  readonly isOfSchool?: boolean;
}

export function skillKey(name: string): string | undefined {
  const bare = name.replace(/^lore\W+/i, '').replace(/[([:/].*/s, '');
  return keyOf(bare) ?? SIDE_KEYS.find((key) => key === bare.trim().toLowerCase());
}

/** Players keep a copy of Iaijutsu for each Trait that it is rolled with. The highest comes first. */
export function copiesOf<Each extends SkillRanks>(skills: readonly Each[], key: string): Each[] {
  return skills.filter((skill) => skill.key === key).sort((x, y) => y.rank - x.rank);
}

/** For a program that works its Insight out afresh, and does not save it. */
export function insightOf(
  traits: readonly DraftEntry[],
  skills: readonly Pick<SkillRanks, 'name' | 'rank'>[],
): DraftEntry[] {
  const given = skills.map(({ name = '', rank }) => rank + masteryInsight(name, rank));
  return insightEntries(insightFrom((trait) => valueIn(traits, trait), given));
}

export function skillEntries(skills: readonly SkillRanks[]): DraftEntry[] {
  const ofSchool = skills.filter(({ isOfSchool }) => isOfSchool).map(({ key }) => key);
  const own = [...SKILLS, ...SIDE_KEYS].flatMap((key) => {
    const copies = copiesOf(skills, key);
    const said = copies.flatMap(({ name, emphases }) => [...emphases, copies.length === 1 && name]);
    const emphases = said.filter((each) => typeof each === 'string');
    return [{ key, value: copies[0]?.rank }, ...emphasesIn(emphases.join(' '), key)];
  });
  const value = ofSchool.length ? SKILLS.filter((key) => ofSchool.includes(key)) : undefined;
  return [...own, { key: 'school-skills', value }];
}

/** A path may be listed among the techniques, by its own name or by its technique's. */
export function pathIn(technique: string): string | undefined {
  return [schoolIn(technique), entryListed(technique)].find((entry) => entry?.kind === 'path')?.name;
}

export function schoolsEntries(
  schools: readonly { name?: string; rank?: number }[],
  rank: unknown,
): DraftEntry[] {
  const written = schools
    .filter(({ name }, at) => name && schools.findIndex((each) => each.name === name) === at)
    .map((school) => `${school.name} ${school.rank || ''}`.trim());
  return schoolEntries(written.join(', '), Number(rank) || undefined);
}

/** A special blade comes before a plain katana. */
export function katanaOf<Weapon>(weapons: readonly Weapon[]): Weapon | undefined {
  return (
    weapons.find((each) => bladeIn(nameOf(each))) ?? weapons.find((each) => /katana/i.test(nameOf(each)))
  );
}

/** Each has a `name`, and its dice as `dr`. French writes 3k2 as 3g2. */
export function weaponEntries(weapons: readonly unknown[]): DraftEntry[] {
  const katana = katanaOf(weapons);
  const others = weapons.filter((each) => nameOf(each) && (each !== katana || bladeIn(nameOf(each))));
  return [
    { key: 'katana', value: textAt(katana, 'dr').replace(/g/i, 'k') },
    { key: 'weapons', value: others.length ? others.slice(0, 20).map(nameOf) : undefined },
  ];
}

/** By name where it is a standard suit, since heavy and riding armour have a penalty that numbers lack. */
export function armorEntries(bonus: number, reduction: number, name: string): DraftEntry[] {
  const [suit, usual] =
    Object.entries(ARMORS).find(
      ([key, each]) =>
        each.bonus === bonus && (name.toLowerCase().includes(key) || (bonus && each.reduction === reduction)),
    ) ?? [];
  const doubt =
    !suit && /heavy|riding/i.test(name)
      ? `The armour ${quoted(name)} has an unusual bonus, so only its numbers count, and no penalty.`
      : undefined;
  return [
    { key: 'armor', value: suit ?? (bonus || undefined), doubt },
    { key: 'reduction', value: reduction === (usual?.reduction ?? 0) ? undefined : reduction },
  ];
}

function namesOf(modifiers: readonly Modifier[]): string {
  const names = modifiers.map((each) => (typeof each === 'string' ? each.slice(0, 60) : each.name));
  return listed([...new Set(names)].slice(0, 20));
}

/** `values` are those that need no more than their key on a sheet. */
export function programDraft(
  values: Readonly<Record<string, unknown>>,
  entries: readonly DraftEntry[],
  modifiers: readonly Modifier[],
  notes: readonly (string | false)[],
): Draft {
  const effects = modifiers.filter((each) => typeof each !== 'string').slice(0, MOST_HOUSE_EFFECTS);
  const left = namesOf(modifiers.filter((each) => !effects.some((kept) => kept === each)));
  const doubt = `The file's own modifiers became house effects: ${namesOf(effects)}. Remove any that stands for a technique or advantage, since those are counted already.`;
  const lost = `These settings were not applied: ${left}. Make a house effect of any that bears on a duel.`;
  const plain = Object.entries(values).map(([key, value]) => ({ key, value }));
  return {
    entries: [...plain, ...entries, ...(effects.length ? [{ key: 'effects', value: effects, doubt }] : [])],
    ignored: [],
    notes: [...notes, left && lost].flatMap((note) => note || []),
    rules: 'l5r-4e',
  };
}
