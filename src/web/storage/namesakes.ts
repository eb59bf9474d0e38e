import { sheetOf } from '../../referee/career.ts';
import { freeName, isReadyMade, isSame, roster } from '../duelists/roster.ts';
import { differences } from '../duelists/words.ts';
import type { StoredDuelist } from './kept.ts';

/** Two copies of one duelist have fought the same duel, or have yet to differ. A name alone proves nothing. */
function areCopies(one: StoredDuelist, two: StoredDuelist): boolean {
  const [ones = [], twos = []] = [one, two].map(({ ledger }) => ledger.flatMap(({ id }) => id ?? []));
  if (ones.length && twos.length) return ones.some((id) => twos.includes(id));
  return isSame(one.rested, two.rested) && !differences(sheetOf(one), sheetOf(two)).length;
}

/** A backup's duelists by their ids in it, each with the id and the name that they are to have here. */
export function placedInRoster(restored: readonly StoredDuelist[]): {
  placed: Map<string, StoredDuelist>;
  renamed: string[];
} {
  const here = roster.value ?? [];
  const unmatched = new Set(
    here.filter(({ id }) => isReadyMade(id) || !restored.some((each) => each.id === id)),
  );
  const placed = new Map<string, StoredDuelist>();
  const renamed: string[] = [];
  for (const duelist of restored) {
    // A ready-made duelist has the same id in every browser, so that is no more proof than a name.
    const isTaken = isReadyMade(duelist.id) && here.some(({ id }) => id === duelist.id);
    const ownId = isTaken ? `${duelist.id}-${duelist.updated}` : duelist.id;
    const copy =
      here.find(({ id }) => id === ownId) ?? [...unmatched].find((each) => areCopies(each, duelist));
    if (copy) unmatched.delete(copy);
    const others = [...here.filter((each) => each !== copy), ...placed.values()].map(({ rested }) => rested);
    // A number that another roster had to add is not brought back.
    const isNumbered = copy && duelist.rested.name.replace(/ \(\d+\)$/, '') === copy.rested.name;
    const name = isNumbered ? copy.rested.name : freeName(duelist.rested, others);
    if (!copy && name !== duelist.rested.name) renamed.push(name);
    placed.set(duelist.id, { ...duelist, id: copy?.id ?? ownId, rested: { ...duelist.rested, name } });
  }
  return { placed, renamed };
}
