import type { CatalogueEntry, WrittenEffect } from '../../game/index.ts';

// Short ways to write the entries of a catalogue.

type Effects = CatalogueEntry['effects'];
type Details = Partial<Omit<CatalogueEntry, 'kind' | 'name' | 'effects'>>;
/** An entry's effects alone, or with whatever else it has to say. */
type Body = Effects | (Details & { readonly effects?: Effects });

function entry(kind: CatalogueEntry['kind'], name: string, body: Body, shared: Details = {}): CatalogueEntry {
  return { kind, name, effects: [], ...shared, ...(Array.isArray(body) ? { effects: body } : body) };
}

/** A school's techniques by rank. A rank that is left out has no bearing on one katana against another. */
export function school(
  name: string,
  shared: Details,
  techniques: Readonly<Record<number, Body>>,
): CatalogueEntry[] {
  return Object.entries(techniques).map(([rank, body]) =>
    entry('technique', name, body, { skills: ['kenjutsu'], ranks: [Number(rank)], ...shared }),
  );
}

export function entries(
  kind: CatalogueEntry['kind'],
  bodies: Readonly<Record<string, Body>>,
): CatalogueEntry[] {
  return Object.entries(bodies).map(([name, body]) => entry(kind, name, body));
}

/** Effects that are chosen and paid for as one. */
export function together(terms: WrittenEffect, ...effects: WrittenEffect[]): Effects {
  return effects.map((effect) => ({ ...terms, ...effect }));
}

/** Entries that came with this revision of their rules. */
export function since(revision: number, added: readonly CatalogueEntry[]): CatalogueEntry[] {
  return added.map((each) => ({ since: revision, ...each }));
}

export const SECOND_SWORD: Details = { except: 'it needs a second sword, and a duel is fought with one' };

/** For one that could matter, and says what it would do. */
export function notBuilt(what: string, mattersIn?: CatalogueEntry['mattersIn']): Details {
  return { except: `${what} is not built in`, mattersIn };
}

export const TWO_ATTACKS: Details & { effects: Effects } = {
  effects: [{ set: 2, to: 'attacks' }],
  about: 'Two attacks a turn.',
};

export const LUCK: Body = { levels: 3, aliases: ['Lucky'], effects: [{ reroll: 'any', uses: 'Level' }] };
