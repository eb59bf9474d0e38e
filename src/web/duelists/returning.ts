import type { Sheet } from '../../game/sheet.ts';
import {
  type Career,
  type CareerEntry,
  careerOf,
  eventOf,
  fullPointsOf,
  sheetOf,
  withEntry,
  withoutEntries,
} from '../../referee/career.ts';
import { type CarriedPart, only } from '../../referee/changes.ts';
import { idFor, inRoster, type Member, roster, storeCareers } from './roster.ts';
import { conditionOf } from './words.ts';

/** A duelist who comes home from a duel or a tournament. */
export interface ReturningDuelist {
  /** As they went. */
  readonly sheet: Sheet;
  readonly entry: CareerEntry & { readonly id: string };
  /** Where in the roster they came from, if that is known. */
  readonly source?: string | null;
  /** A tournament's duels, which may once have been carried back one by one. */
  readonly covers?: readonly string[];
  /** What the first release added to the source's sheet, without noting it there. */
  readonly counted?: CareerEntry['changes'];
}

/** One who returns, as the roster has them now. */
export interface ReturningMember extends ReturningDuelist {
  readonly member: Member | undefined;
  readonly career: Career;
  /** The entry that they have of it already. */
  readonly earlier: CareerEntry | undefined;
}

export function returningMember(returning: ReturningDuelist): ReturningMember {
  const { sheet, entry, source, counted } = returning;
  const isOwn = ({ id }: CareerEntry): boolean => id === entry.id;
  const holders = (roster.value ?? []).filter(({ ledger }) => ledger.some(isOwn));
  const usual = inRoster(sheet, source);
  const member = (usual && holders.includes(usual) ? usual : holders[0]) ?? usual;
  // What the table judged to hold was for this duel alone.
  const { holds: _, ...own } = sheet;
  const career =
    member && counted && member.id === source && !holders.length
      ? careerOf(member.sheet, [{ ...entry, changes: counted }, ...member.ledger], fullPointsOf(member))
      : (member ?? careerOf(own));
  return { ...returning, member, career, earlier: career.ledger.find(isOwn) };
}

export function careerAfter(
  { career, entry, covers }: ReturningMember,
  parts: readonly CarriedPart[],
): Career {
  return withEntry(career, { ...entry, changes: only(parts, entry.changes) }, covers);
}

export function isUpToDate({ earlier, entry }: ReturningMember, parts: readonly CarriedPart[]): boolean {
  const changes = only(parts, entry.changes);
  const isSame = (key: string): boolean => (earlier?.changes[key] ?? 0) === (changes[key] ?? 0);
  return earlier !== undefined && Object.keys({ ...earlier.changes, ...changes }).every(isSame);
}

/** Wounds that add up can kill as surely as the duel itself. */
export function dies(each: ReturningMember, parts: readonly CarriedPart[]): boolean {
  const isDead = (career: Career): boolean => conditionOf(sheetOf(career)) === 'Dead';
  return !isDead(each.career) && isDead(careerAfter(each, parts));
}

export function carryBack(all: readonly ReturningMember[], parts: readonly CarriedPart[]): Promise<void> {
  return storeCareers(
    all.map((each) => ({
      id: each.member?.id ?? idFor(each.sheet),
      career: careerAfter(each, parts),
      over: each.member,
    })),
  );
}

export function takeBack(all: readonly ReturningMember[]): Promise<void> {
  return storeCareers(
    all.flatMap(({ member, career, entry }) =>
      member
        ? {
            id: member.id,
            career: withoutEntries(career, (each) => eventOf(each) === eventOf(entry)),
            over: member,
          }
        : [],
    ),
  );
}
