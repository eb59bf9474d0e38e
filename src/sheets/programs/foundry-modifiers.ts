import { type Pool, pool } from '../../dice/pool.ts';
import { SKILLS } from '../../rules/l5r/sheet.ts';
import { at, listAt, numberAt, textAt } from '../documents.ts';
import { labelOf } from '../labels.ts';
import { copiesOf } from './character.ts';
import { type FoundryActor, isUnconditional } from './foundry-actor.ts';
import { adding, aimOf, type Modifier, type TargetsByKey, woundMultipliers } from './modifiers.ts';

const SELECTORS: TargetsByKey = {
  any: ['skill-rolls', 'trait', 'initiative'],
  skill: 'skill-rolls',
  attack: 'hit',
  damage: 'damage',
  initiative: 'initiative',
};
/** Rules that only concern buying things, or other scenes. */
const IDLE = /^(?:Note|RollOption|Movement|Cost|Ledger|Prerequisite|ChoiceSet|GrantItem)$/;
const IDLE_SELECTOR = /^(?:skill:(?!iaijutsu|kenjutsu|$)|skill-tag:social|spell)/;
/** The changes that the other readings here have taken in. */
const READ =
  /^(?:traits\.|rings\.void\.|insight\.rank|suffered|wounds(?:Multiplier|Mod|PenaltyMod)$|armorTn\.(?:mod|reductionMod)$|armor\.(?:armorTn|reduction|bonus)$|initiative\.\w+Mod$|bonuses\.skill\.)/;
const OF_NO_DUEL = /^(?:glory|status|xp|wealth|spellSlots|movement|wounds\.(?:mod|heal))/;

function dice(part: (name: string) => number): Pool {
  return pool(part('roll'), part('keep'), part('total'));
}

function ofRule(name: string, rule: unknown): Modifier[] {
  const [key, selector] = [textAt(rule, 'key'), textAt(rule, 'selector')];
  if (IDLE.test(key) || IDLE_SELECTOR.test(selector)) return [];
  const hasFormula = ['value', 'roll', 'keep', 'total', 'perRank', 'penalty'].some((field) =>
    Number.isNaN(Number(at(rule, field) ?? 0)),
  );
  if (hasFormula || !isUnconditional(rule)) return [name];
  const amount = (field: string): number => numberAt(rule, field);
  const to = aimOf(SELECTORS, key === 'Initiative' ? 'initiative' : selector);
  if (key === 'TraitAdjust') return at(rule, 'trait') ? [] : [name];
  if ((key === 'RollModifier' || key === 'Initiative') && to) return adding(name, to, dice(amount));
  if (key === 'ArmorTN' && (at(rule, 'mode') || 'add') === 'add')
    return adding(name, 'armor-tn', amount('value'));
  if (key === 'Reduction') return adding(name, 'reduction', amount('value'));
  if (key !== 'Wounds') return [name];
  return [
    ...adding(name, 'wounds-a-level', amount('perRank')),
    ...adding(name, 'wound-penalty', amount('penalty')),
  ];
}

function ofSkill(actor: FoundryActor, skill: string): Modifier[] {
  const [best] = copiesOf(actor.skills, skill);
  const amount = (part: string): number =>
    numberAt(best?.system, `${part}Bonus`) + actor.number(`bonuses.skill.${skill}.${part}`);
  return adding(`${labelOf(skill)} bonus`, aimOf(SELECTORS, `skill:${skill}`), dice(amount));
}

function ofKatana(explodesOn: number): Modifier[] {
  if (explodesOn === 9) return [{ name: "The katana's 9s", explodes: 9, to: 'damage' }];
  return explodesOn === 10 ? [] : [`The katana's dice exploding on ${explodesOn}`];
}

/** Every setting, Active Effect and rule that could change a duel. */
export function modifiersOf(actor: FoundryActor): Modifier[] {
  const initiative = dice((part) => actor.number(`initiative.${part}Mod`));
  const unread = actor.changes.filter(
    ({ path, value }) => !OF_NO_DUEL.test(path) && !(READ.test(path) && typeof value === 'number'),
  );
  const statuses = actor.effects.flatMap(({ document }) => listAt(document, 'statuses'));
  return [
    ...woundMultipliers(5, actor.number('woundsMultiplier', 2) || 2),
    ...adding('Wounds modifier', 'wounds-a-level', actor.number('woundsMod')),
    ...adding('Wound penalty modifier', 'wound-penalty', actor.number('woundsPenaltyMod')),
    ...adding('Armor TN modifier', 'armor-tn', actor.number('armorTn.mod')),
    ...adding('Reduction modifier', 'reduction', actor.number('armorTn.reductionMod')),
    ...adding('Initiative modifier', 'initiative', initiative),
    ...SKILLS.flatMap((skill) => ofSkill(actor, skill)),
    ...ofKatana(numberAt(actor.katana?.system, 'explodesOn') || 10),
    ...actor.rules.flatMap(({ name, rule }) => ofRule(name, rule)),
    ...unread.map(({ path }) => `the Active Effect on ${path}`),
    ...statuses.map((status) => `the condition ${status}`),
  ];
}
