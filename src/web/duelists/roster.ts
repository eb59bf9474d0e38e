import { computed } from '@preact/signals';
import { once, weakMemo } from '../../common/memo.ts';
import { slug } from '../../common/words.ts';
import type { RuleSet } from '../../game/rule-set.ts';
import type { Sheet } from '../../game/sheet.ts';
import { bundledDuelists } from '../../referee/bundled.ts';
import { type Career, careerOf, edited, fullPointsOf, sheetOf } from '../../referee/career.ts';
import { checkDuelist } from '../../referee/ceremony/meeting.ts';
import { ruleSetsFor, rulesOf } from '../../referee/setup.ts';
import { GAMES, RULE_SETS } from '../../rules/index.ts';
import { newId } from '../storage/database.ts';
import type { StoredDuelist } from '../storage/kept.ts';
import { duelists } from '../storage/stores.ts';
import { type FormSheet, filledIn, sheetFrom, statsUsed } from './draft.ts';
import { withRank } from './revised.ts';
import type { ExportedCareer } from './upkeep.ts';

export interface ListedDuelist {
  readonly id: string;
  readonly sheet: Sheet;
  /** Only a ready-made duelist has this. */
  readonly about?: string;
}

/** A duelist chosen for a seat: one of those listed, or `NEW` with a draft. */
export interface SeatChoice {
  readonly id: string;
  readonly draft?: FormSheet;
  /** For a listed one, the conditions that the table has judged to hold in this duel. */
  readonly holds?: readonly string[];
}

export const NEW = 'new';

const bundled = once(bundledDuelists);

/** One of the roster's duelists, with their sheet as it stands. */
export interface Member extends StoredDuelist {
  readonly sheet: Sheet;
}

const memberOf = weakMemo((kept: StoredDuelist): Member => ({ ...kept, sheet: sheetOf(kept) }));

/** `null` until it has been read. */
export const roster = computed(() => duelists.items.value?.map(memberOf) ?? null);

export function memberWith(id: string | null | undefined): Member | undefined {
  return roster.value?.find((member) => member.id === id);
}

export function isReadyMade(id: string): boolean {
  return bundled().some((each) => each.id === id);
}

const identityOf = weakMemo(
  (sheet: Sheet) => `${slug(sheet.name) || sheet.name} ${ruleSetsFor(sheet)[0]?.id}`,
);

export function isSame(one: Sheet, two: Sheet): boolean {
  return identityOf(one) === identityOf(two);
}

/** Whom a sheet is of in the roster: the duelist that it was taken from, or else the one of that name. */
export function inRoster(sheet: Sheet, id?: string | null): Member | undefined {
  return memberWith(id) ?? roster.value?.find((kept) => isSame(kept.sheet, sheet));
}

export function checkNameIsFree(sheet: Sheet, id?: string): void {
  if (roster.value?.some((kept) => kept.id !== id && isSame(kept.sheet, sheet)))
    throw new Error(`Your roster already has ${sheet.name}. Use that one, or give this one another name.`);
}

export function isListed(sheet: Sheet): boolean {
  return listFor(rulesOf(sheet)).some((each) => isSame(each.sheet, sheet));
}

/** A ready-made duelist keeps the same id on joining the roster. */
export function idFor(sheet: Sheet): string {
  const { id = '' } = bundled().find((each) => isSame(each.sheet, sheet)) ?? {};
  return id && !duelists.find(id) ? id : newId();
}

/** The ready-made duelists of these rules, each as the roster has them once they have joined it. */
export function readyMade(rules: RuleSet): ListedDuelist[] {
  return bundled()
    .filter((each) => each.rules === rules)
    .map((each) => inRoster(each.sheet, each.id) ?? each);
}

/** Everyone who can duel under these rules: the roster, and then the ready-made duelists, this edition's first. */
export function listFor(rules: RuleSet): ListedDuelist[] {
  const own = (roster.value ?? []).filter(({ sheet }) => ruleSetsFor(sheet).includes(rules));
  return [
    ...own.toSorted((x, y) => x.sheet.name.localeCompare(y.sheet.name)),
    ...bundled()
      .filter((each) => each.rules.game === rules.game && !inRoster(each.sheet, each.id))
      .sort((x, y) => Number(y.rules === rules) - Number(x.rules === rules)),
  ];
}

/** The duelists of the other games, whom a menu offers too, since the rules follow the sheets. */
export function othersThan({ game }: RuleSet): ListedDuelist[] {
  return GAMES.filter((each) => each !== game).flatMap((each) =>
    listFor(RULE_SETS.find((rules) => rules.game === each) as RuleSet),
  );
}

/** The rules that a newly chosen duelist brings. An edition is kept for one that names none, or for an `opponent` who names it. */
export function rulesFollowing(now: RuleSet, sheet: Sheet, opponent?: Sheet): RuleSet {
  const isKept = ruleSetsFor(sheet).includes(now) && (!sheet.rules || opponent?.rules === now.id);
  return isKept ? now : rulesOf(sheet);
}

/** The roster's living, with the last to be touched first. */
export function latest(): Member[] {
  return (roster.value ?? []).filter(({ sheet }) => !sheet.dead).sort((x, y) => y.updated - x.updated);
}

/** Those who fill the seats until others are chosen: the roster's own for these rules, and then the ready-made. */
export function usualDuelists(rules: RuleSet): ListedDuelist[] {
  const own = latest().filter(({ id, sheet }) => !isReadyMade(id) && rulesFollowing(rules, sheet) === rules);
  return [...own.slice(0, 2), ...readyMade(rules).slice(1)];
}

/** A choice that does not fit the rules falls back to the first of these. */
export function choiceOrFallback(
  rules: RuleSet,
  choice: SeatChoice | undefined,
  usual: readonly ListedDuelist[],
): SeatChoice {
  const original = bundled().find(({ id }) => id === choice?.id);
  const id = (original && inRoster(original.sheet, original.id)?.id) ?? choice?.id ?? '';
  const fits = id === NEW || listFor(rules).some((each) => each.id === id);
  return { ...choice, id: fits ? id : (usual[0]?.id ?? NEW) };
}

export function draftOf(rules: RuleSet, options: readonly string[], { draft }: SeatChoice): FormSheet {
  return {
    ...withRank(rules, filledIn(statsUsed(rules, options, 'trait', 'skill', 'rank'), draft)),
    rules: rules.id,
  };
}

/** `who` is such as "the challenger". */
export function sheetOfChoice(
  rules: RuleSet,
  options: readonly string[],
  choice: SeatChoice,
  who: string,
): Sheet {
  const listed = listFor(rules).find(({ id }) => id === choice.id);
  if (listed?.sheet.dead)
    throw new Error(
      `${listed.sheet.name} is dead. Choose someone else, or change that on their page under Duelists.`,
    );
  const sheet = listed?.sheet ?? sheetFrom(rules.game, draftOf(rules, options, choice), who);
  if (!listed) checkNameIsFree(sheet);
  return checkDuelist(rules, listed ? withHolds(sheet, choice) : sheet);
}

export function withHolds(sheet: Sheet, { holds }: SeatChoice): Sheet {
  return holds ? { ...sheet, holds } : sheet;
}

/** A second duelist of one name gets a number, to be told from the first. */
export function freeName(sheet: Sheet, others: readonly Sheet[]): string {
  let named = sheet;
  for (let copy = 2; others.some((other) => isSame(other, named)); copy++)
    named = { ...sheet, name: `${sheet.name.slice(0, 74)} (${copy})` };
  return named.name;
}

export async function addToRoster(sheet: Sheet, past?: ExportedCareer): Promise<string> {
  const id = newId();
  const name = freeName(
    sheet,
    (roster.value ?? []).map((member) => member.sheet),
  );
  await storeCareers([{ id, career: careerOf({ ...sheet, name }, past?.ledger, past?.['full-points']) }]);
  return id;
}

/** A ready-made duelist who is mended joins the roster. */
export async function mendInRoster(mended: Sheet, member: Member | undefined): Promise<void> {
  const career = member ? edited(member, mended, fullPointsOf(member)) : careerOf(mended);
  await storeCareers([{ id: member?.id ?? idFor(mended), career, over: member }]);
}

interface Storing {
  readonly id: string;
  readonly career: Career;
  /** The copy that it was made from, if there was one. */
  readonly over?: StoredDuelist;
}

/** Stores all of these, or none. */
export async function storeCareers(all: readonly Storing[]): Promise<void> {
  const items = all.map(({ id, career: { rested, brought, ledger }, over }) => ({
    ...{ id, rested, brought, ledger },
    revision: (over?.revision ?? 0) + 1,
    updated: Date.now(),
  }));
  if (!(await duelists.putAll(items)))
    throw new Error('Your roster has just been changed in another tab. Check the numbers, and try again.');
}

/** The roster's id for a choice, once a newly made duelist has been added to it. */
export async function storedIdOf(choice: SeatChoice, sheet: Sheet): Promise<string> {
  return choice.id === NEW ? addToRoster(sheet) : choice.id;
}
