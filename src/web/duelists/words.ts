import { capitalised, signed } from '../../common/words.ts';
import { effectInWords } from '../../game/effects/wording.ts';
import { runningStats } from '../../game/rule-set.ts';
import { pointsKey, type Sheet, statOf } from '../../game/sheet.ts';
import type { CareerEntry } from '../../referee/career.ts';
import { conditionOn } from '../../referee/ceremony/meeting.ts';
import { DEAD, USES } from '../../referee/changes.ts';
import { ruleSetsFor, rulesOf } from '../../referee/setup.ts';
import { RULE_SETS } from '../../rules/index.ts';
import type { MenuOption } from '../ui/controls.tsx';
import type { ListedDuelist } from './roster.ts';

/** "Dead", or how the wounds tell. A sheet that names no edition is given what all of them agree on. */
export function conditionOf(sheet: Sheet): string | undefined {
  const sets = sheet.rules ? [rulesOf(sheet)] : ruleSetsFor(sheet);
  const conditions = sets.map((rules) => conditionOn(rules, sheet));
  if (sheet.dead || conditions.every((each) => each.dead)) return 'Dead';
  const [first] = conditions;
  if (first?.label && conditions.every(({ label }) => label === first.label)) return capitalised(first.label);
  return conditions.every(({ fights }) => !fights) ? 'Cannot fight' : undefined;
}

export function nameInList(sheet: Sheet): string {
  return `${sheet.name}${conditionOf(sheet) === 'Dead' ? ' (dead)' : ''}`;
}

/** For a menu of these rules' duelists, followed by those of the other games. */
export function menuItems(
  own: readonly ListedDuelist[],
  others: readonly ListedDuelist[] = [],
): MenuOption<string>[] {
  return [...own, ...others].map(({ id, sheet }, at) => ({
    value: id,
    label: nameInList(sheet),
    group: at < own.length ? undefined : rulesOf(sheet).game.name,
  }));
}

/** One line for a list of duelists. */
export function summaryOf(sheet: Sheet): string {
  const rules = rulesOf(sheet);
  return [
    conditionOf(sheet),
    sheet.rules ? rules.name : rules.game.name,
    sheet.school,
    ...runningStats(rules)
      .filter(({ key, kind }) => kind === 'points' || statOf(sheet, key))
      .map(({ key, label }) => `${label} ${statOf(sheet, key)}`),
    'glory' in sheet && `Glory ${sheet.glory}${sheet.renown ? ' on the sheet' : ''}`,
    'insight' in sheet && `Insight ${sheet.insight}`,
    sheet.renown && `${rules.reward.name} earned ${sheet.renown}`,
  ]
    .filter(Boolean)
    .join(' · ');
}

/** A line for each thing that differs, such as "Wounds: 13 → 30". */
export function differences(before: Sheet, after: Sheet): string[] {
  const used = Object.keys({ ...before['uses-left'], ...after['uses-left'] });
  const entriesOf = ({ 'uses-left': left = {}, ...sheet }: Sheet): Map<string, string> =>
    new Map(
      Object.entries({
        renown: 0,
        ...sheet,
        ...Object.fromEntries(used.map((name) => [USES + name, left[name] ?? 'all'])),
        dead: sheet.dead ? 'yes' : 'no',
      }).map(([key, value]) => [key, inWords(key, value)]),
    );
  const [was, is] = [entriesOf(before), entriesOf(after)];
  return [...new Set([...was.keys(), ...is.keys()])]
    .map((key) => [labelOf(after, key), was.get(key) || 'none', is.get(key) || 'none'])
    .filter(([, from, to]) => from !== to)
    .map(([label, from, to]) => `${label}: ${from} → ${to}`);
}

/** Such as "Wounds +13, Glory earned +1". */
export function entryInWords(sheet: Sheet, { changes, restores = [] }: CareerEntry): string {
  const said = [
    ...(changes.dead ? ['Died'] : []),
    ...Object.entries(changes).flatMap(([key, change]) =>
      change && key !== DEAD.key ? `${labelOf(sheet, key)} ${signed(change)}` : [],
    ),
    ...restores.map((key) => (key === DEAD.key ? 'Alive again' : `${labelOf(sheet, key)} restored`)),
  ];
  return said.join(', ') || 'No change';
}

export function labelOf(sheet: Sheet, key: string): string {
  const { game, reward } = rulesOf(sheet);
  const labels: Record<string, string> = {
    ...Object.fromEntries(game.stats.map((stat) => [stat.key, stat.label])),
    renown: `${reward.name} earned`,
    armor: 'Armour',
    effects: 'House effects',
  };
  if (key === 'fullPoints') return `${labels[pointsKey(game)]} when rested`;
  return labels[key] ?? capitalised(key.replace('-', ' '));
}

function inWords(key: string, value: unknown): string {
  if (key === 'rules') return RULE_SETS.find(({ id }) => id === value)?.name ?? '';
  if (key === 'effects' && Array.isArray(value))
    return value
      .map((effect) => `${effect.name} (${effectInWords(effect, 'point').slice(0, -1)})`)
      .join(', ');
  if (Array.isArray(value)) return value.join(', ');
  if (value instanceof Object)
    return inWords(
      key,
      Object.entries(value).map((entry) => entry.join(' ')),
    );
  return `${value ?? ''}`;
}
