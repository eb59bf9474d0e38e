import { parseXml, XmlElement } from '@rgrove/parse-xml';
import { plain } from '../../common/words.ts';
import { DERIVED_KEYS, RINGS, SKILLS } from '../../rules/l5r-5e/sheet.ts';
import { at, isRecord, listAt, numberAt, textAt } from '../documents.ts';
import { badSheet, type Draft, type DraftEntry } from '../draft.ts';
import { wrongKind } from '../foreign.ts';
import { FIFTH, fifthKey, MARTIAL } from './labels.ts';

function draftOf(values: Readonly<Record<string, unknown>>, notes: readonly (string | false)[] = []): Draft {
  const entries = Object.entries(values).flatMap(([key, value]): DraftEntry[] =>
    Array.isArray(value) && !value.length ? [] : [{ key, value }],
  );
  return { entries, ignored: [], notes: notes.flatMap((note) => note || []), rules: FIFTH };
}

/** What is worn, or else the best that is carried. */
function bestArmor(suits: readonly { resistance: number; isWorn: boolean }[]): number | undefined {
  const worn = suits.some(({ isWorn }) => isWorn) ? suits.filter(({ isWorn }) => isWorn) : suits;
  return worn.length ? Math.max(...worn.map(({ resistance }) => resistance)) : undefined;
}

function systemOf(document: unknown): unknown {
  return at(document, 'system') ?? at(document, 'data');
}

export function isFifthActor(actor: unknown): boolean {
  return (
    typeof at(systemOf(actor), 'rings.air') !== 'object' &&
    at(systemOf(actor), 'rings.air') !== undefined &&
    at(systemOf(actor), 'traits') === undefined
  );
}

/** An actor exported from the l5r5e system for Foundry VTT. */
export function fifthActorDraft(actor: unknown): Draft {
  const system = systemOf(actor);
  const first = (...paths: string[]): unknown =>
    paths.map((path) => at(system, path)).find((value) => value != null && !isRecord(value));
  const items = listAt(actor, 'items').map((item) => ({
    name: textAt(item, 'name'),
    type: textAt(item, 'type'),
    system: systemOf(item),
  }));
  const ofType = (type: string): typeof items => items.filter((item) => item.type === type && item.name);
  const peculiar = (isGood: boolean): string[] =>
    ofType('peculiarity').flatMap(({ name, system }) =>
      /^(?:distinction|passion)$/.test(textAt(system, 'peculiarity_type')) === isGood ? name : [],
    );
  const [points, isMinion] = [
    first('void_points.value', 'void_points.current'),
    textAt(system, 'type') === 'minion',
  ];
  return draftOf(
    {
      name: at(actor, 'name'),
      ...Object.fromEntries(RINGS.map((ring) => [ring, first(`rings.${ring}`)])),
      ...Object.fromEntries(SKILLS.map((skill) => [skill, first(`skills.martial.${skill}`)])),
      [MARTIAL]: first('skills.martial'),
      // The system works these out afresh for a character, so the stored ones can be 0.
      ...Object.fromEntries(
        DERIVED_KEYS.map((key) => [key, first(key, key.replace('vigilance', 'vigilante')) || undefined]),
      ),
      clan: textAt(system, 'identity.clan'),
      school: textAt(system, 'identity.school'),
      rank: first('identity.school_rank') || undefined,
      honor: first('social.honor'),
      glory: first('social.glory'),
      strife: first('strife.value', 'strife'),
      fatigue: first('fatigue.value', 'fatigue'),
      'void-points': isMinion ? 0 : points || undefined,
      armor: bestArmor(
        ofType('armor').map(({ system }) => ({
          resistance: numberAt(system, 'armor.physical'),
          isWorn: at(system, 'equipped') === true,
        })),
      ),
      techniques: ofType('technique').map(({ name }) => name),
      advantages: peculiar(true),
      disadvantages: peculiar(false),
    },
    [
      points === 0 &&
        !isMinion &&
        'The export has 0 Void points, as a fresh character does, so the usual number is assumed.',
    ],
  );
}

function rootOf(text: string): XmlElement | null {
  try {
    return parseXml(text.trimStart()).root;
  } catch (error) {
    if (!(error instanceof Error)) throw error;
    throw badSheet(
      `The XML is damaged: ${plain(error.message.split('\n')[0]?.slice(0, 120) ?? '')}. Export it again.`,
    );
  }
}

export function isPaperBlossoms(text: string): boolean {
  return /^\s*(?:<\?xml[^>]*>\s*)?(?:<!DOCTYPE[^>]*>\s*)?<Character\b/.test(text.slice(0, 1000));
}

/** The XML that Paper Blossoms exports. */
export function paperBlossomsDraft(text: string): Draft {
  const root = rootOf(text);
  const under = (path: string): Record<string, string | undefined>[] =>
    path
      .split('/')
      .reduce(
        (all, name) =>
          all.flatMap(({ children }) =>
            children.filter((each): each is XmlElement => each instanceof XmlElement && each.name === name),
          ),
        root ? [root] : [],
      )
      .map(({ attributes }) => attributes);
  const one = (path: string, attribute: string = 'value'): string | undefined => under(path)[0]?.[attribute];
  if (!under('Rings').length) throw wrongKind('XML that is not from Paper Blossoms');
  const named = (isWanted: (type: string) => boolean): string[] =>
    under('Techniques/Technique').flatMap(({ name, type = '' }) => (name && isWanted(type) ? name : []));
  const [good, bad] = [/^(?:distinction|passion)/i, /^(?:adversit|anxiet)/i];
  const [family = '', name = ''] = [one('Family'), one('Name')];
  return draftOf({
    name: name.startsWith(`${family} `) ? name : `${family} ${name}`.trim(),
    clan: one('Clan'),
    school: one('School'),
    ...Object.fromEntries(
      RINGS.map((ring) => [ring, one(`Rings/${ring[0]?.toUpperCase()}${ring.slice(1)}`)]),
    ),
    ...Object.fromEntries(
      SKILLS.map((skill) => [
        skill,
        under('Skills/Skill').find(({ name = '' }) => fifthKey(name) === skill)?.value,
      ]),
    ),
    ...Object.fromEntries(DERIVED_KEYS.map((key) => [key, one('Derived', key)])),
    honor: one('Social', 'honor'),
    glory: one('Social', 'glory'),
    rank: /Rank: ?(\d+)/.exec(one('RankStatus', 'curricstatus') ?? '')?.[1],
    armor: bestArmor(
      under('Equipment/Equipment').flatMap(({ a_physres }) =>
        a_physres ? { resistance: Number(a_physres), isWorn: false } : [],
      ),
    ),
    techniques: [
      ...under('Abilities/Ability').flatMap(({ name }) => name || []),
      ...named((type) => !good.test(type) && !bad.test(type)),
    ],
    advantages: named((type) => good.test(type)),
    disadvantages: named((type) => bad.test(type)),
  });
}
