import { capitalised, quoted } from '../../common/words.ts';
import { pool } from '../../dice/pool.ts';
import { SKILLS } from '../../rules/l5r/sheet.ts';
import { at, listAt, numberAt, textAt } from '../documents.ts';
import { asText, badSheet, type Draft, type DraftEntry } from '../draft.ts';
import { schoolIn } from '../known.ts';
import { SIDE_KEYS, words } from '../labels.ts';
import { kataEntries } from '../perks.ts';
import { type SchoolRanks, trainingEntries } from '../schools.ts';
import * as character from './character.ts';
import { adding, aimOf, type Modifier, type TargetsByKey, woundMultipliers } from './modifiers.ts';
import { familyTrait, schoolOrigin } from './origins.ts';

/** In the order in which a save numbers them. */
const TRAITS = words('stamina willpower reflexes awareness strength perception agility intelligence');
/** What `crane_kakita_bushi_school` has besides its name. */
const AROUND_NAME =
  /^(?:crab|crane|dragon|lion|mantis|phoenix|scorpion|spider|unicorn|imperial)_(?:ob_)?|_school$|_rank\d$/g;

/** By the program's own kinds. Those of a skill or a weapon name it, or else are for all. */
const MODIFIED: TargetsByKey = {
  anyr: 'any',
  atkr: 'hit',
  wdmg: 'damage',
  init: 'initiative',
  artn: 'armor-tn',
  arrd: 'reduction',
  hrnk: 'wounds-a-level',
  wpen: 'wound-penalty',
  skir: 'skill-rolls',
};

export function isManagerSave(value: unknown): boolean {
  return Array.isArray(at(value, 'advans'));
}

function advances(save: unknown, type: string): unknown[] {
  return listAt(save, 'advans').filter((advance) => at(advance, 'type') === type);
}

/** A path stands for a rank of the school before it, whose technique is then not learned. */
function trainingOf(ranks: readonly unknown[]): SchoolRanks[] {
  const training: SchoolRanks[] = [];
  const taken: string[] = [];
  for (const [index, advance] of ranks.entries()) {
    const [id, isPath] = [textAt(advance, 'school'), Boolean(at(advance, 'replaced'))];
    const name = character.titled(id.replace(AROUND_NAME, ''));
    // A path at rank 1 is saved beside the school's own first rank, and not after it.
    const isBeside = isPath && at(advance, 'rank') === at(ranks[index - 1], 'rank');
    if (!isBeside) taken.push(isPath ? (taken.at(-1) ?? '') : name);
    const rank = taken.filter((each) => each === taken.at(-1)).length;
    // The clan is part of some names, as of Crab Berserker's.
    const path = schoolIn(character.titled(id.replace('dragon_flame', 'dragons_flame')))?.name;
    if (id) training.push({ school: isPath ? (path ?? `${name} Path`) : name, rank, isPath });
  }
  const schools = new Map(training.filter(({ isPath }) => !isPath).map((each) => [each.school, each]));
  return [...schools.values(), ...training.filter(({ isPath }) => isPath)];
}

function traitEntries(save: unknown, perks: readonly unknown[], gifts: readonly unknown[]): DraftEntry[] {
  const gifted = (key: string): number => gifts.filter((gift) => gift === key).length;
  const traits = TRAITS.map((key, index) => {
    const start = listAt(save, 'starting_traits')[index];
    const bought = advances(save, 'attrib').filter((advance) => at(advance, 'attrib') === index).length;
    const weak = perks.some((perk) => [at(perk, 'rule'), at(perk, 'perk')].includes(`weak_${key}`));
    return { key, value: typeof start === 'number' ? start + bought + gifted(key) - Number(weak) : start };
  });
  const value = numberAt(save, 'starting_void') + advances(save, 'void').length + gifted('void');
  return [...traits, { key: 'void', value }];
}

/** A skill's id, once for each of its ranks. */
function ranksLearned(save: unknown, ranks: readonly unknown[]): unknown[] {
  return [
    ...ranks.flatMap((rank) => listAt(rank, 'skills')),
    ...advances(save, 'skill').map((advance) => at(advance, 'skill')),
  ];
}

/** The program has two other ways to count it, which are house rules. */
function insightOf(save: unknown, ranks: readonly unknown[], traits: readonly DraftEntry[]): DraftEntry[] {
  const learned = new Map<string, number>();
  for (const id of ranksLearned(save, ranks).map(asText)) learned.set(id, (learned.get(id) ?? 0) + 1);
  const skills = [...learned].map(([name, rank]) => ({ name, rank }));
  return numberAt(save, 'insight_calculation') > 1 ? [] : character.insightOf(traits, skills);
}

function skillsOf(save: unknown, ranks: readonly unknown[]): character.SkillRanks[] {
  const learned = ranksLearned(save, ranks);
  const skills = [...SKILLS, ...SIDE_KEYS].map((key) => ({
    key,
    rank: learned.filter((id) => id === key || id === `lore_${key}`).length,
    emphases: [
      ...ranks.flatMap((rank) => listAt(rank, `emphases.${key}`)),
      ...advances(save, 'emph').map((advance) => at(advance, 'skill') === key && at(advance, 'text')),
    ],
  }));
  return skills.filter(({ key, rank }) => rank || !SIDE_KEYS.includes(key));
}

/** A Weakness is left out, since it has already been taken off its Trait. */
function ofPerk(perk: unknown): DraftEntry[] {
  const id = textAt(perk, 'perk').replace(/^(ancestor)_[a-z]+|^sacred_weapon_|_1$/, '$1');
  const name = /^(?:great_potential|doubt)$/.test(id)
    ? character.withChoice(character.titled(id), textAt(perk, 'extra'))
    : character.titled(id);
  const rank = numberAt(perk, 'rank');
  const key = at(perk, 'tag') === 'flaw' ? 'disadvantages' : 'advantages';
  const value = [`${name}${rank > 1 ? ` ${rank}` : ''}`.slice(0, 80)];
  return id && !id.startsWith('weak') ? [{ key, value }] : [];
}

function ofModifier(modifier: unknown): Modifier[] {
  if (!at(modifier, 'active')) return [];
  const [type, detail] = [textAt(modifier, 'type'), textAt(modifier, 'dtl').toLowerCase()];
  const name = textAt(modifier, 'reason') || 'A modifier';
  const kind = !detail || /katana|blade/.test(detail) ? type : `${type}:${detail}`;
  const to = aimOf(MODIFIED, kind.replace('skir:', 'skill:'));
  const [rolled = 0, kept = 0, flat = 0] = listAt(modifier, 'value').map(Number);
  if (!to) return /^(?:skir|atkr|wdmg|none)$/.test(type) ? [] : [name];
  // The program takes its wound penalty modifier off.
  if (type === 'wpen') return adding(name, to, -flat);
  return adding(name, to, /^(?:artn|arrd|hrnk)$/.test(type) ? flat : pool(rolled, kept, flat));
}

function unknownGift(kind: string, id: string): string {
  const which = id ? `The ${kind} ${quoted(id)} is not one that we know` : `The save names no ${kind}`;
  return `${which}, so the Trait that it raises may be one short.`;
}

/** A save of L5R Character Manager: a history of purchases, from which the scores are added up. */
export function managerDraft(save: unknown): Draft {
  if (!listAt(save, 'starting_traits').length) {
    throw badSheet(
      'This seems to be a save from an early L5R Character Manager, without starting Traits. Open and save it in a current version, or paste its stat block.',
    );
  }
  const ranks = advances(save, 'rank').slice(0, 20);
  const granted = ranks.flatMap((rank) => [...listAt(rank, 'merits'), ...listAt(rank, 'flaws')]);
  const perks = [...advances(save, 'perk'), ...granted];
  const [family, school] = [textAt(save, 'family'), textAt(ranks[0], 'school')];
  const [gift, origin] = [familyTrait(family), schoolOrigin(school)];
  const traits = traitEntries(save, perks, [gift, origin?.trait]);
  const surname = /^(?!monks|house)[a-z]+_([a-z]+)$/i.exec(family)?.[1] ?? '';
  const given = textAt(save, 'name');
  const name = given.toLowerCase().includes(surname) ? given : `${capitalised(surname)} ${given}`;
  // The save holds only how far Honor has moved from the school's.
  const honor = Math.round(10 * (Number(origin?.honor) + numberAt(save, 'honor'))) / 10;
  const kata = advances(save, 'kata').map((advance) => character.titled(textAt(advance, 'kata')));
  const [healthy, later] = [numberAt(save, 'health_base_multiplier'), numberAt(save, 'health_multiplier')];
  return character.programDraft(
    {
      name: name || 'Unnamed duelist',
      clan: capitalised(textAt(save, 'clan').replaceAll('_', ' ')),
      'void-points': numberAt(save, 'void_points') || undefined,
      wounds: at(save, 'wounds'),
      honor: Number.isNaN(honor) ? undefined : Math.max(0, Math.min(10, honor)),
      taint: Math.floor(numberAt(save, 'taint')) || undefined,
      'school-skills': ranks.length ? SKILLS.filter((key) => listAt(ranks[0], 'skills').includes(key)) : null,
    },
    [
      ...trainingEntries(trainingOf(ranks), numberAt(ranks.at(-1), 'rank') || undefined),
      ...traits,
      ...insightOf(save, ranks, traits),
      ...character.skillEntries(skillsOf(save, ranks)),
      ...character.armorEntries(
        numberAt(save, 'armor.tn'),
        numberAt(save, 'armor.rd'),
        textAt(save, 'armor.name'),
      ),
      ...character.weaponEntries(listAt(save, 'weapons')),
      ...perks.slice(0, 40).flatMap(ofPerk),
      ...kataEntries(kata.slice(0, 40)),
    ],
    [...woundMultipliers(healthy || 5, later || 2), ...listAt(save, 'modifiers').flatMap(ofModifier)],
    [
      !gift && unknownGift('family', family),
      !origin && unknownGift('school', school),
      !numberAt(save, 'void_points') && character.RESTED,
    ],
  );
}
