import { slug } from '../../common/words.ts';
import { pool } from '../../dice/pool.ts';
import { l5rGame, RINGS } from '../../rules/l5r/sheet.ts';
import { at, listAt, numberAt, textAt } from '../documents.ts';
import type { Draft, DraftEntry } from '../draft.ts';
import { entryListed, schoolIn } from '../known.ts';
import { words } from '../labels.ts';
import { namesIn, perkEntries } from '../perks.ts';
import { trainingIn } from '../schools.ts';
import * as character from './character.ts';
import { adding, aimOf, type Modifier, type TargetsByKey } from './modifiers.ts';

/** The program is French, and so are its ids. */
const ENGLISH = words(`courtisan:courtier enqueteur:investigator infiltre:infiltrator acteur:actor barde:bard
  heraut:herald emissaire:emissary maitre-du-savoir:loremaster moine:tattooed-order athletisme:athletics
  bataille:battle equitation:horsemanship discretion:stealth furtivite:stealth connaissance:lore
  theologie:theology concentration:focus evaluation:assessment`).map((pair) => pair.split(':'));

const TARGETS: TargetsByKey = {
  all: ['skill-rolls', 'trait'],
  attack: 'hit',
  damage: 'damage',
  initiative: 'initiative',
  armor: 'armor-tn',
  wounds: 'wound-penalty',
};

export function isCarnet(value: unknown): boolean {
  return at(value, 'schemaVersion') !== undefined && at(value, 'voidRing') !== undefined;
}

function english(text: string): string {
  const translated = (word: string): string => ENGLISH.find(([french]) => french === word)?.[1] ?? word;
  return character.titled(slug(text.slice(0, 80)).replace(/maitre-du-savoir|[a-z]+/g, translated));
}

/** The program has one school, by its id. A path or a second school can only be in the free text. */
function schoolsOf(sheet: unknown, techniques: readonly string[]): DraftEntry[] {
  const written = trainingIn(textAt(sheet, 'school').slice(0, 200));
  const [first, ...later] = written.map(({ school, rank }) => ({ name: school, rank }));
  const name = english(textAt(sheet, 'schoolId')) || first?.name;
  const isAnother = first && schoolIn(first.name) && schoolIn(first.name) !== schoolIn(name ?? '');
  const own = { name, rank: numberAt(sheet, 'schoolRank') || (isAnother || !later.length ? 0 : first?.rank) };
  const paths = techniques.map((each) => ({ name: character.pathIn(each) }));
  const schools = [own, ...(isAnother ? [first] : []), ...later, ...paths];
  return character.schoolsEntries(schools, at(sheet, 'insightRank'));
}

function ofModifier(modifier: unknown): Modifier[] {
  const [name, target] = [textAt(modifier, 'name') || 'A modifier', textAt(modifier, 'appliesTo')];
  const to = aimOf(TARGETS, target === 'skill' ? `skill:${slug(textAt(modifier, 'skill'))}` : target);
  const flat = numberAt(modifier, 'flat');
  // The program takes this one off the penalty, whatever its mode and stance.
  if (to === 'wound-penalty') return adding(name, to, -flat);
  if (!to) return target === 'skill' || target === 'social' ? [] : [name];
  if (at(modifier, 'mode') === 'optional' || at(modifier, 'stance')) return [name];
  if (to === 'armor-tn') return adding(name, to, flat);
  const rest = at(modifier, 'tn') || at(modifier, 'freeRaises') ? [`the TN or free Raises of ${name}`] : [];
  return [...adding(name, to, pool(numberAt(modifier, 'rolled'), numberAt(modifier, 'kept'), flat)), ...rest];
}

/** An export of the carnet-l5r web sheet, whose scores are final. */
export function carnetDraft(sheet: unknown): Draft {
  const techniques = listAt(sheet, 'techniques').slice(0, 20).map(character.nameOf);
  const schools = schoolsOf(sheet, techniques);
  const modifiers = listAt(sheet, 'modifiers');
  const isTakenIn = (name: string): boolean =>
    modifiers.some((modifier) => textAt(modifier, 'name') === name) ||
    String(schools[0]?.value).includes(character.pathIn(name) ?? entryListed(name)?.name ?? name);
  const skills = listAt(sheet, 'skills').map((skill) => ({
    key: character.skillKey(english(textAt(skill, 'name'))),
    rank: numberAt(skill, 'rank'),
    emphases: namesIn(at(skill, 'emphases')).map(english),
  }));
  const perks = ['advantages', 'disadvantages'].flatMap((list) =>
    namesIn(at(sheet, list)).map((written) => ({ written, list })),
  );
  const armor = textAt(sheet, 'armor.catalogId') || textAt(sheet, 'armor.name');
  return character.programDraft(
    {
      name: at(sheet, 'name'),
      clan: at(sheet, 'clan'),
      rank: at(sheet, 'insightRank'),
      void: at(sheet, 'voidRing'),
      'void-points': at(sheet, 'voidPoints'),
      wounds: at(sheet, 'wounds'),
      honor: at(sheet, 'honor'),
    },
    [
      ...Object.values(RINGS).flatMap((keys) =>
        keys.map((key) => ({ key, value: at(sheet, `traits.${key}`) })),
      ),
      ...schools,
      ...character.skillEntries(skills),
      ...perkEntries(perks, l5rGame, true),
      ...character.armorEntries(numberAt(sheet, 'armor.bonus'), numberAt(sheet, 'armor.reduction'), armor),
      ...character.weaponEntries(listAt(sheet, 'weapons')),
    ],
    [...modifiers.flatMap(ofModifier), ...techniques.filter((name) => !isTakenIn(name))],
    [numberAt(sheet, 'schemaVersion') > 2 && 'This export is of a newer format than we know, so check it.'],
  );
}
