import { Refusal } from '../common/refusal.ts';
import { EFFECT_KEYS } from '../game/effects/house-schema.ts';
import { at, parseDocuments } from './documents.ts';
import { badSheet, type Draft, eachDuelist, numeric } from './draft.ts';
import { fifthActorDraft, isFifthActor, isPaperBlossoms, paperBlossomsDraft } from './fifth/programs.ts';
import { refuseOtherFiles, wrongKind } from './foreign.ts';
import { NUMBER_KEYS, TRAIT_KEYS } from './labels.ts';
import { LARGEST_FILE } from './limit.ts';
import { nativeDraft, sheetsIn, withLines } from './native.ts';
import { carnetDraft, isCarnet } from './programs/carnet.ts';
import { isManagerSave, managerDraft } from './programs/character-manager.ts';
import { foundryDraft, isFoundry } from './programs/foundry.ts';
import { type Reading, readingsOf } from './reading.ts';
import { readRoster, refuseSidewaysRoster, rosterDelimiter } from './roster.ts';
import { isLooseLabel, statBlockDrafts } from './stat-block/index.ts';

const JSON_START = /^(?:\{(?![{|])|\[\s*[{\]"\d])/;
const YAML_LINE = /^\s*(?:- +)?(?:["']?[a-z$<][a-z_< -]{0,30}["']?:(?!.*\w: ).*|[&{].*)$|^\s+- |^-$/i;

/** What no stat block has: a mapping in braces, `dead: true`, or house effects. */
const ONLY_IN_YAML = new RegExp(
  String.raw`^[ \t]*(?:-|[\w -]{1,40}:)[ \t[]*\{[ \t]*[\w"' -]{1,40}:|^[ \t]*dead: true$|^[ \t-]*(?:house[ _-]?)?effects?:\s+(?:- +|[^\n:]{1,60}:\s+)?(?:${EFFECT_KEYS.join('|')}):`,
  'im',
);

/** Discord's coloured code blocks have them. */
const COLOUR_CODES = /\p{Cc}\[[\d;]{0,20}m/gu;

function jsonIn(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    // YAML's reader takes a trailing comma, and says on which line any other fault is.
    return parseDocuments(text)[0];
  }
}

function nativeDrafts(text: string): Draft[] {
  const sheets = parseDocuments(text).flatMap((document) => sheetsIn(document));
  if (!sheets.length)
    throw wrongKind('YAML or JSON with no duelist in it', 'A sheet needs a name and Traits.');
  const drafts = eachDuelist(sheets, (sheet) => nativeDraft(Object.entries(sheet)));
  return withLines(drafts, text.split('\n'));
}

function jsonDrafts(text: string): Draft[] {
  const value = jsonIn(text);
  if (at(value, 'format') === 'iaijutsu-duel')
    throw wrongKind('a saved duel', 'Resume or replay it instead.');
  if (isManagerSave(value)) return [managerDraft(value)];
  if (isCarnet(value)) return [carnetDraft(value)];
  const actors = [value].flat();
  if (actors.length && actors.every(isFifthActor)) return actors.map(fifthActorDraft);
  return actors.length && actors.every(isFoundry) ? actors.map(foundryDraft) : nativeDrafts(text);
}

/** Lines of keys that open in lower case, or that hold what only YAML can, have their faults reported and not read around. */
function isMeantAsYaml(text: string): boolean {
  const lines = text.split('\n', 2000).map((line) => line.slice(0, 200).trimEnd());
  const meant = lines.filter((line) => line && !/^\s*#|^---|^\.\.\.|^%/.test(line));
  const keyed = meant.filter((line) => YAML_LINE.test(line));
  if (ONLY_IN_YAML.test(meant.join('\n'))) return true;
  return keyed[0] === meant[0] && /^\W*[a-z]/.test(keyed[0] ?? '') && keyed.length >= meant.length * 0.7;
}

function isTidy({ entries, ignored, finds, rules }: Draft): boolean {
  const numbers = entries.filter(({ key }) => NUMBER_KEYS.includes(key) && key !== 'mastery');
  return (
    entries.some(({ key }) => key === 'name') &&
    numbers.filter(({ key }) => TRAIT_KEYS.includes(key)).length >= 3 &&
    !ignored.some((label) => rules || isLooseLabel(label)) &&
    !finds?.length &&
    numbers.every(({ value }) => typeof numeric(value) === 'number')
  );
}

/** Many a stat block is YAML by accident. It is read as YAML only if each of its numbers stands alone, under its proper key. */
function tidyDrafts(text: string): Draft[] | undefined {
  try {
    const drafts = nativeDrafts(text);
    return drafts.every(isTidy) ? drafts : undefined;
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

/** Chat programs wrap a sheet in a code fence. Its lines are blanked, so that line numbers hold. */
function unfenced(text: string): string {
  return text.replace(/^```[a-z]*$/gim, '');
}

function readText(text: string): Reading[] {
  const uncommented = text.replace(/^[ \t]*\/\/.*/gm, '');
  const lines = text.split('\n');
  if (JSON_START.test(uncommented.trimStart())) return readingsOf(jsonDrafts(uncommented), lines);
  const delimiter = rosterDelimiter(text);
  if (delimiter) return readRoster(text, delimiter);
  refuseSidewaysRoster(text);
  return readingsOf(
    isMeantAsYaml(text) ? nativeDrafts(text) : (tidyDrafts(text) ?? statBlockDrafts(lines)),
    lines,
  );
}

function withLostLetters(reading: Reading): Reading {
  const { name, clan, school } = reading.sheet;
  if (![name, clan, school].join().includes('\ufffd')) return reading;
  return {
    ...reading,
    notes: [...reading.notes, 'Some letters could not be read. Save the file as UTF-8 to keep them.'],
  };
}

/** Every duelist in a file of any kind that we read. The kind is told from the content. */
export function readSheets(source: Uint8Array | string): Reading[] {
  if (source.length > LARGEST_FILE) {
    throw new Refusal(
      'too-large',
      'The file is over 1 MB, which is far more than any sheet or roster needs.',
    );
  }
  const text = typeof source === 'string' ? source.replace(/^\ufeff/, '') : new TextDecoder().decode(source);
  if (!text.trim()) throw badSheet('The file is empty. A sheet needs a name and Traits.');
  if (isPaperBlossoms(text)) return readingsOf([paperBlossomsDraft(text)], []).map(withLostLetters);
  refuseOtherFiles(text);
  const plain = text.replace(/\r\n?/g, '\n').replaceAll('\u00a0', ' ').replace(COLOUR_CODES, '');
  return readText(unfenced(plain)).map(withLostLetters);
}
