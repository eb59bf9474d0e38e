import { sum } from '../../common/lists.ts';
import { quoted } from '../../common/words.ts';
import { insightFrom, insightRank, masteryInsight } from '../../rules/l5r/insight.ts';
import { l5rGame, RINGS } from '../../rules/l5r/sheet.ts';
import { at, isRecord, numberAt, textAt } from '../documents.ts';
import type { Draft, DraftEntry } from '../draft.ts';
import { wrongKind } from '../foreign.ts';
import { kataEntries, perkEntries } from '../perks.ts';
import { insightEntries } from '../schools.ts';
import * as character from './character.ts';
import { FoundryActor, type FoundryItem, isWorn, systemOf } from './foundry-actor.ts';
import { modifiersOf } from './foundry-modifiers.ts';
import { adding } from './modifiers.ts';

export function isFoundry(value: unknown): boolean {
  const marked = isRecord(at(value, 'system')) || Array.isArray(at(value, 'items'));
  return marked && typeof at(value, 'type') === 'string' && isRecord(systemOf(value));
}

function refuseOtherSystems(actor: unknown): void {
  const id = textAt(actor, '_stats.systemId') || textAt(actor, 'flags.exportSource.system');
  if (id === 'l5r5e') throw wrongKind('a Foundry export for the fifth edition that has no rings');
  if (id && !id.startsWith('l5r4')) throw wrongKind(`a Foundry export for the system ${quoted(id)}`);
  if (at(systemOf(actor), 'traits.sta') !== undefined) return;
  throw wrongKind(
    `a Foundry export of something other than an l5r4 character (its type is ${quoted(textAt(actor, 'type'))})`,
  );
}

/** An NPC has a finished Armor TN. Newer versions say how much of it is armour, and the `rest` is its own. */
function armorOf(actor: FoundryActor): { bonus: number; reduction: number; name: string; rest: number } {
  if (actor.isNpc) {
    const tn = actor.number('armor.armorTn') || actor.number('armor.armor_tn');
    const extra = tn ? tn - 5 - 5 * Number(actor.trait('reflexes')) : 0;
    const bonus = actor.number('armor.bonus', Math.max(0, extra));
    return { bonus, reduction: actor.number('armor.reduction'), name: '', rest: tn ? extra - bonus : 0 };
  }
  const worn = actor.items('armor').filter(isWorn);
  const total = (path: string): number => {
    const each = worn.map(({ system }) => numberAt(system, path)).sort((x, y) => y - x);
    return Math.max(0, sum(at(actor.document, 'flags.l5r4.allowArmorStacking') ? each : each.slice(0, 1)));
  };
  const name = worn.map((each) => each.name).join(', ');
  return { bonus: total('bonus'), reduction: total('reduction'), name, rest: 0 };
}

/** The system leaves the masteries of Courtier and Etiquette to the player, who may have typed them in. */
function skillInsight({ name, rank, system }: FoundryItem): number {
  const typed = Math.max(numberAt(system, 'insightBonus'), numberAt(system, 'insight_bonus'));
  return rank + Math.max(masteryInsight(name, rank), typed);
}

/** The system works the rank out afresh each time, so the stored one often stays at 1. */
function rankOf(actor: FoundryActor, insight: number): DraftEntry {
  const [stored, value] = [actor.number('insight.rank') || undefined, insightRank(insight)];
  const isSetByHand = actor.isNpc || at(actor.system, 'insight.autoCalculate') === false;
  if (isSetByHand || !(value > (stored ?? 1))) return { key: 'rank', value: stored };
  const doubt = `Rank ${value} follows from Insight ${insight}, with any from masteries, though the export stores Rank ${stored ?? 1}.`;
  return { key: 'rank', value, doubt };
}

/** A school's own rank is set only where there are several. */
function trainingOf(actor: FoundryActor, rank: unknown): DraftEntry[] {
  const [first = { name: textAt(actor.system, 'school') }, ...later] = actor.items('school').slice(0, 5);
  const techniques = actor.items('technique').slice(0, 20);
  const paths = techniques.map((item) => ({ ...item, name: character.pathIn(item.name) }));
  return first.name ? character.schoolsEntries([first, ...later, ...paths], rank) : [];
}

/** A kata runs while its effect is on the actor. */
function perksOf(actor: FoundryActor): DraftEntry[] {
  const kata = actor
    .items('kata')
    .map(({ name }) => name)
    .slice(0, 40);
  const running = kata.filter((name) => actor.effects.some((effect) => effect.name === name));
  const perks = [actor.items('advantage'), actor.items('disadvantage')].flatMap((all) => all.slice(0, 40));
  const items = perks.map(({ name, type, system }) => {
    const cost = Math.abs(numberAt(system, 'cost'));
    return { written: name + (cost ? ` (${cost} points)` : ''), list: `${type}s` };
  });
  return [...perkEntries(items, l5rGame, false), ...kataEntries(running.length ? running : kata)];
}

/** An actor exported from the l5r4 system for Foundry VTT. */
export function foundryDraft(document: unknown): Draft {
  refuseOtherSystems(document);
  const actor = new FoundryActor(document);
  const insight = insightFrom((trait) => actor.trait(trait), actor.skills.map(skillInsight));
  const [rank, armor, points] = [rankOf(actor, insight), armorOf(actor), actor.value('rings.void.value')];
  const honor = actor.number('honor.rank') + actor.number('honor.points') / 10;
  const weapons = actor.items('weapon', 'bow').map(({ name, system }) => {
    const [rolled, kept] = [numberAt(system, 'damageRoll'), numberAt(system, 'damageKeep')];
    return { name, dr: rolled && kept ? `${rolled}k${kept}` : undefined };
  });
  return character.programDraft(
    {
      name: at(document, 'name'),
      clan: actor.items('clan')[0]?.name || textAt(actor.system, 'clan'),
      'void-points': points || undefined,
      wounds: actor.value('suffered'),
      honor: honor > 0 && honor <= 10 ? honor : undefined,
      taint: actor.number('shadowTaint.rank') || undefined,
    },
    [
      rank,
      ...(actor.isNpc ? [] : insightEntries(insight)),
      ...trainingOf(actor, rank.value),
      ...[...Object.values(RINGS).flat(), 'void'].map((key) => ({ key, value: actor.trait(key) })),
      ...character.skillEntries(actor.skills),
      ...perksOf(actor),
      ...character.armorEntries(armor.bonus, armor.reduction, armor.name),
      ...character.weaponEntries(weapons),
    ],
    [...adding("The NPC's own Armor TN", 'armor-tn', armor.rest), ...modifiersOf(actor)],
    [
      points === 0 && Boolean(actor.trait('void')) && character.RESTED,
      actor.isNpc &&
        "An NPC's own attacks, initiative and wound levels are not used: the duel works them out from its Traits.",
      actor.isNpc &&
        (actor.hasKnownSchool || actor.items('advantage', 'disadvantage', 'kata').length > 0) &&
        "Techniques and advantages are added to an NPC's Armor TN and Reduction. Lower those if they count any already.",
    ],
  );
}
