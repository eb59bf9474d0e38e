import { sum } from '../../common/lists.ts';
import { type Pool, pool } from '../../dice/pool.ts';
import { OTHER_WEAPONS } from '../../rules/l5r/names.ts';
import type { PrintedFigure } from '../draft.ts';
import { WEIGHT } from './evidence.ts';
import type { ScoredLine } from './numbers.ts';
import { numberOf } from './wrapping.ts';

// The figures that a block prints, and that a duel works out afresh.

interface Figure extends Pick<PrintedFigure, 'label' | 'subjects' | 'key'> {
  readonly pattern: string;
  /** Those that stand after its label. `before` ends at it. */
  read(after: string, before: string): Pool[];
}

const DICE = /(?<![\d.+-]|\+ )(\d{1,2})k(\d{1,2})(?: ?\+ ?(\d+)\b(?!k))?/gi;
const FORMULA = /^\s?\([^()]*\)(?=\W*\d)/;
const NUMBERS = /^\W*(\d+(?:\s?[/+=×]\s?\d+|\s?[([][^()[\]]*[)\]]|,?\s\d+ (?:in|with|w\/)[^,;]{0,20})*)/;
const IN_A_STANCE =
  /[+-]?\d+[^\d,;()/]*(?:stance|defen[cs]e|attack|void|mounted|guard)|(?:stance|defen[cs]e|attack)\W*[+-]?\d+/gi;
const SWORD = /katana|blade|daisho|sword/i;
const OTHER_ARMS = new RegExp(
  `\\b(?:${OTHER_WEAPONS.join('|')}|unarmed|bow|claws?|bite|spear|staff|ranged|spell)\\b`,
  'i',
);

function dice(after: string, before: string): Pool[] {
  const text = /^\W*:/.test(after) ? after : `${/\S+ $/.exec(before.slice(-40)) ?? ''}${after}`;
  const own = /^(?:[^.,;(]|\([^()]*\)|\((?=\d+k)|, (?=\d+k)){0,40}\d+k/i.test(text) ? text.slice(0, 120) : '';
  return [...own.matchAll(DICE)].map(([, rolled, kept, flat = 0]) =>
    pool(Number(rolled), Number(kept), Number(flat)),
  );
}

/** `20 (25 in armour)`, `20/25` and `20 + 5` each give 25. */
function tns(after: string): Pool[] {
  const text = (NUMBERS.exec(after.replace(FORMULA, '').replace(/^\W*ref[^:=\t]*[:=]/i, ''))?.[1] ?? '')
    .replace(IN_A_STANCE, '')
    .replace(/^[^(]*=/, '');
  const [first = 0, ...later] =
    text
      .replace(/^(\d+(?: ?\+ ?\d+)+)/, (all) => `${sum(all.split('+').map(Number))}`)
      .match(/\d+/g)
      ?.map(Number) ?? [];
  return first < 10 ? [] : [first, ...later.filter((tn) => tn >= 15)].map((tn) => pool(0, 0, tn));
}

function firstLevel(after: string): Pool[] {
  const [, ...amounts] =
    /^\W*(?:0\W+)?(?:0\W+)?([1-9]\d*)(?: ?\/ ?(\d+))?(?!\d| ?×)/.exec(
      after.replace(FORMULA, '').replace(/^\W*1 ?[–-]/, ''),
    ) ?? [];
  return amounts.flatMap((amount) => (amount ? pool(0, 0, Number(amount)) : []));
}

const FIGURES: readonly Figure[] = [
  {
    label: 'Armor TN',
    subjects: ['armor-tn'],
    key: 'armor',
    pattern: String.raw`(?:ar?mou?r ?|a)tn(?! bonus|:?\s\+)|tn to (?:be )?hit|tn ?[2t]?bh|(?:^|current )tn(?=:?\s\d\d)|armou?red(?=:)`,
    read: tns,
  },
  { label: 'initiative', subjects: ['initiative'], key: 'rank', pattern: 'init(?:iative)?', read: dice },
  {
    label: 'attack',
    subjects: ['attack', 'strike'],
    key: 'kenjutsu',
    pattern: '(?<!full )attacks?|atk|to hit',
    read: dice,
  },
  { label: 'damage', subjects: ['damage'], key: 'strength', pattern: 'damage|dmg', read: dice },
  { label: 'Kenjutsu roll', subjects: ['attack'], key: 'kenjutsu', pattern: '^kenjutsu', read: dice },
  {
    label: 'Iaijutsu roll',
    subjects: ['strike', 'assess', 'focus'],
    key: 'iaijutsu',
    pattern: '^iaijutsu',
    read: dice,
  },
  {
    label: 'first wound level',
    subjects: ['healthy'],
    key: 'stamina',
    pattern: String.raw`healthy|wounds?(?: levels)?(?=\W+\d+\W+(?:0\)|0$|0,|healthy))`,
    read: firstLevel,
  },
];
const LABELS = new RegExp(`\\b(?:${FIGURES.map(({ pattern }) => `(${pattern})`).join('|')})\\b`, 'gi');

/** Whether a label that is no key of a sheet heads one. */
export function isFigure(label: string): boolean {
  return label.search(LABELS) >= 0;
}

function printedOn(line: ScoredLine): PrintedFigure[] {
  const { text, section, isProse, scores } = line;
  const labels = [...text.matchAll(LABELS)];
  const reductions = scores.filter(
    ({ key, weight, isBought }) => key === 'reduction' && weight > WEIGHT.prose && !isBought,
  );
  // Techniques and stories speak of the same things.
  const opens =
    (labels[0]?.index === 0 && /^\W*(?:\d|\S+\W+\d)/.test(text.slice(labels[0][0].length))) ||
    reductions[0]?.opensLine;
  const isOwn = section === 'equipment' || (!isProse && ['fields', 'skills'].includes(section));
  if (section === 'companions' || !(opens || isOwn)) return [];
  const figures = labels.flatMap((found, at): PrintedFigure[] => {
    const { read, pattern: _, ...figure } = FIGURES[found.slice(1).findIndex(Boolean)] as Figure;
    const values = read(
      text.slice(found.index + found[0].length, labels[at + 1]?.index),
      text.slice(0, found.index),
    );
    // A weapon's own rating is often given as its damage.
    const rolls = values.filter(({ rolled }) => figure.label !== 'damage' || rolled > 4);
    const isLoose = /^(?:attack|damage)/.test(figure.label) && !SWORD.test(text);
    const rules = /mou?r ?tn/i.test(found[0]) ? 'l5r-4e' : undefined;
    return rolls.length && !(isLoose && OTHER_ARMS.test(text))
      ? [{ ...figure, values: rolls, line: numberOf(line, found.index), isLoose, rules }]
      : [];
  });
  return [
    ...figures,
    ...reductions.map(
      ({ value, line = 0 }): PrintedFigure => ({
        label: 'Reduction',
        subjects: ['reduction'],
        key: 'reduction',
        values: [pool(0, 0, Number(value))],
        line,
        rules: 'l5r-4e',
      }),
    ),
  ];
}

/** Each figure once, with all the values that are given for it. A roll that names no weapon is the katana's if there is no other. */
export function printedIn(lines: readonly ScoredLine[]): PrintedFigure[] {
  const all = lines.flatMap(printedOn).slice(0, 100);
  const hasOthers =
    lines.some(({ text }) => OTHER_ARMS.test(text.replace(/wakizashi|tanto/gi, ''))) ||
    !lines.some(({ text }) => /kenjutsu|katana/i.test(text));
  return all.flatMap((first, at) => {
    const own = all.filter(({ label }) => label === first.label);
    const isLoose = hasOthers && own.every((each) => each.isLoose);
    return all.indexOf(own[0] ?? first) < at
      ? []
      : { ...first, values: own.flatMap(({ values }) => values), isLoose };
  });
}
