import { Refusal } from '../../common/refusal.ts';
import type { Game } from '../../game/sheet.ts';
import { l5rGame, SKILLS } from '../../rules/l5r/sheet.ts';
import { seventhSeaGame } from '../../rules/seventh-sea/sheet.ts';
import type { Draft, DraftEntry } from '../draft.ts';
import { fifthBlockDrafts, isFifthBlock } from '../fifth/stat-block.ts';
import { refuseOtherEditions, refuseOtherTongues, wrongKind } from '../foreign.ts';
import { RING_KEYS, TRAIT_KEYS } from '../labels.ts';
import { type Block, blocksOf, headedRank, withEarlierRanks } from './blocks.ts';
import { conditionIn } from './condition.ts';
import { WEIGHT } from './evidence.ts';
import type { Field } from './fields.ts';
import { isFigure, printedIn } from './figures.ts';
import { plainLines } from './layout.ts';
import { nameOf, traitsOn } from './name.ts';
import { findingsIn, numbersFrom, type ScoredLine } from './numbers.ts';
import { particularsIn } from './particulars.ts';
import { perksIn } from './perks.ts';
import { insightIn, statedInsight } from './rank.ts';
import { findsOn, guessesFor, unbuiltKnacks, unranked } from './rest.ts';
import { namedSchools } from './school.ts';
import { scan } from './scores.ts';
import { placed } from './sections.ts';
import { labelAt, tokensOf } from './tokens.ts';
import { samuraiTraining, swordsmanTraining } from './training.ts';

const LONGEST_TEXT = 100_000;
/** What may bear on a duel, and has no place on a sheet. */
const UNREAD = /\b(?:special abilit(?:y|ies)|(?:\w+ )?powers|kihos?|tattoos?|hp|hit points)(?=:)/gi;

/** A school's name and rank are no scores, though "Courtier" is a skill and "Rank 2" a rank. */
function withoutSchools(lines: readonly ScoredLine[], fields: readonly Field[]): ScoredLine[] {
  return lines.map((line) => {
    const own = fields.find(({ from }) => from === line)?.text;
    return own
      ? { ...line, scores: scan({ ...line, text: line.text.replace(own, '\t'.repeat(own.length)) }) }
      : line;
  });
}

function gameOf(text: string, lines: Block): Game {
  const keys = TRAIT_KEYS.filter((key) =>
    lines.some(({ scores }) => scores.some((each) => each.key === key)),
  );
  refuseOtherEditions(text);
  if (keys.length < 5) refuseOtherTongues(text);
  if (!keys.length) throw wrongKind('text with no Traits or rings in it');
  return keys.includes('brawn') || keys.includes('panache') ? seventhSeaGame : l5rGame;
}

function blockDraft(block: Block, at: number, [first = []]: readonly Block[]): Draft {
  const [all, text] = [placed(block), block.map((line) => line.text).join('\n')];
  // A later rank of a duelist may give few Traits or none.
  const game = gameOf(text, block.flatMap(traitsOn).length < 5 ? [...first, ...block] : block);
  const isSeventhSea = game === seventhSeaGame;
  const school = namedSchools(all);
  const lines = withoutSchools(all, school.fields);
  const findings = findingsIn(lines)
    .map((each) =>
      isSeventhSea && each.key === 'iaijutsu'
        ? {
            ...each,
            key: 'first-strike',
            weight: WEIGHT.aside,
            doubt: 'Iaijutsu was taken for First Strike.',
          }
        : each,
    )
    .filter(({ key }) => key in game.written.shape || /^(?:skill|insight|void-)/.test(key));
  const wanted = isSeventhSea
    ? ['first-strike', 'parry', 'footwork']
    : [...SKILLS, ...TRAIT_KEYS.filter((key) => !RING_KEYS.includes(key))];
  const lacking = wanted.filter((key) => !findings.some((each) => each.key === key && !each.isBought));
  const numbers = numbersFrom([...findings, ...unranked(lines, lacking)]).filter(
    ({ key }) => key !== 'reduction',
  );
  const entries = [
    ...[nameOf(all) ?? []].flat(),
    ...numbers,
    ...(isSeventhSea ? [] : statedInsight(findings)),
    ...(isSeventhSea
      ? swordsmanTraining(school, lines, numbers)
      : samuraiTraining(school, lines, [...(at ? headedRank(block) : []), ...findings], numbers)),
    ...conditionIn(lines, numbers, isSeventhSea),
    ...particularsIn(lines, isSeventhSea),
    ...perksIn(lines, game),
  ];
  const draft = {
    entries,
    ignored: text.match(UNREAD) ?? [],
    finds: lines.flatMap((line, at) => findsOn(line, game, entries, lines[at - 1])),
  };
  if (isSeventhSea) return { ...draft, notes: unbuiltKnacks(text) };
  const printed = [...printedIn(lines), ...insightIn(findings, numbers)];
  return { ...draft, notes: [], printed, guesses: guessesFor(entries, printed, text) };
}

/** Stat blocks as they are pasted from wikis, forums and books. */
export function statBlockDrafts(written: readonly string[]): Draft[] {
  if (written.join().length > LONGEST_TEXT) {
    throw new Refusal(
      'too-large',
      `This is neither a sheet nor a roster, and stat blocks may run to ${LONGEST_TEXT / 1000} kB at most. Keep only the characters' numbers.`,
    );
  }
  const plain = plainLines(written);
  if (isFifthBlock(plain.map(({ text }) => text).join('\n'))) return fifthBlockDrafts(plain);
  const lines = plain.map((line, at, all) => ({
    ...line,
    scores: scan(line, all[at + 1]?.text),
  }));
  return withEarlierRanks(blocksOf(lines).map(blockDraft));
}

/** The scores in one line of a sheet, such as its `skills`. */
export function scoresIn(text: string): DraftEntry[] {
  return numbersFrom(scan({ text, starts: [] })).map(({ line: _, ...entry }) => entry);
}

/** Whether a stat block would make something of a label that is no key of a sheet. */
export function isLooseLabel(label: string): boolean {
  const text = label.slice(0, 80);
  return isFigure(text) || (labelAt(tokensOf(text).tokens, 0)?.key ?? 'skill') !== 'skill';
}
