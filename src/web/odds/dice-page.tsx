import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { range } from '../../common/lists.ts';
import { capitalised, percent } from '../../common/words.ts';
import { distributionOf } from '../../dice/distribution.ts';
import { behaviourOf, parseNotation } from '../../dice/notation.ts';
import { formatPool, limitPool, pool } from '../../dice/pool.ts';
import type { Dice } from '../../dice/throw.ts';
import { explainLimit } from '../../game/roll.ts';
import { HIGHEST_TN } from '../../referee/rulings/ruling.ts';
import { rulesNamed } from '../../rules/index.ts';
import { editionInUse, noteEdition } from '../duelists/table-rules.ts';
import { RulesChoice, USUAL } from '../duelists/terms.tsx';
import { messageOf } from '../notices.ts';
import { route, setQuery } from '../route.ts';
import { recall, remember } from '../storage/remembered.ts';
import { Chart } from '../ui/charts.tsx';
import { TextField, Tick } from '../ui/controls.tsx';
import { Page, Trouble } from '../ui/page.tsx';
import { isMistyped, MISTYPED, Stepper } from '../ui/stepper.tsx';
import { ODDS_TABS } from './linked.ts';
import { SymbolDicePage } from './symbol-dice.tsx';

const NUMBERS = {
  rolled: { label: 'Dice rolled', min: 1, max: 30, usual: 5 },
  kept: { label: 'Dice kept', min: 1, max: 30, usual: 3 },
  flat: { label: 'Bonus', min: -50, max: 100, usual: 0 },
  tn: { label: 'TN', min: 0, max: HIGHEST_TN, usual: 25, step: 5 },
};

type Key = keyof typeof NUMBERS;

/** What a typed roll sets on this page, or why it sets nothing. */
function settingsFor(text: string): { settings?: object; readings?: readonly string[]; fault?: string } {
  if (!text.trim()) return {};
  try {
    const { pool: dice, tn, explodes, emphasis, keepsLowest = false, readings } = parseNotation(text);
    const asked = { ...dice, ...(tn !== undefined && { tn }) };
    const stray = (Object.keys(NUMBERS) as Key[]).find((key) => {
      const value = asked[key];
      return value !== undefined && (value < NUMBERS[key].min || value > NUMBERS[key].max);
    });
    if (stray)
      return {
        fault: `${NUMBERS[stray].label} must be from ${NUMBERS[stray].min} to ${NUMBERS[stray].max}.`,
      };
    return { settings: { ...asked, explodes: explodes ?? false, emphasis, lowest: keepsLowest }, readings };
  } catch (error) {
    return { fault: messageOf(error) };
  }
}

export function DicePage(): JSX.Element {
  const { query } = route.value;
  // A link names its own rules. An address that was made here follows the edition in use.
  const isOwn = `${query}` === recall('dice', '', 'tab');
  const rules = rulesNamed((!isOwn && query.get('rules')) || editionInUse());
  const change = (changes: Readonly<Record<string, unknown>>): void => {
    const texts = Object.entries(changes).map(([key, value]) => [key, `${value}`]);
    const next = { ...Object.fromEntries(query), rules: rules.id, ...Object.fromEntries(texts) };
    remember('dice', `${new URLSearchParams(next)}`, 'tab');
    noteEdition(next.rules);
    setQuery(next);
  };
  useLayoutEffect(() => {
    if (query.get('rules') !== rules.id) change({});
  });
  const typed = query.get('typed') ?? '';
  const { settings = {}, readings = [], fault } = settingsFor(typed);
  const set = (key: string, value: unknown): void =>
    change({ [key]: value, typed: key === 'rules' || (key === 'tn' && !(key in settings)) ? typed : '' });
  if (rules.game.hasSymbolDice) return <SymbolDicePage rules={rules.id} set={set} />;
  const read = (key: Key): number => {
    const { min, max, usual } = NUMBERS[key];
    const value = Number(query.get(key) ?? usual);
    return Number.isInteger(value) && value >= min && value <= max ? value : usual;
  };
  const tn = read('tn');
  const behaviour: Omit<Dice, 'pool'> = {
    explodes: query.get('explodes') === 'false' ? null : query.get('explodes') === '9' ? 9 : 10,
    emphasis: query.get('emphasis') === 'true',
    keepsLowest: query.get('lowest') === 'true',
  };
  const asked = pool(read('rolled'), read('kept'), read('flat'));
  const thrown = limitPool(asked, rules.game.tenDice);
  const totals = distributionOf({ pool: thrown, ...behaviour });
  const last =
    5 *
    Math.ceil(
      Math.max(10, tn, totals.chances.findLastIndex((_, total) => totals.atLeast(total) > 0.003) + 1) / 5,
    );
  const unusual = [...behaviourOf(behaviour), ...readings].join('; ');
  const limit = explainLimit(asked, thrown);
  return (
    <Page title="The odds of a roll" tabs={ODDS_TABS} wide>
      <p class="headline" role="status">
        {isMistyped.value ? (
          MISTYPED
        ) : (
          <>
            <b>{formatPool(thrown)}</b>
            {unusual && ` (${unusual})`} reaches TN {tn} in <b>{percent(totals.atLeast(tn), 2)}</b> of rolls,
            and averages {totals.mean.toFixed(2)}, under {rules.name}. {limit && `${capitalised(limit)}.`}
          </>
        )}
      </p>
      <div class="columns">
        <Chart
          title={`The chance of ${formatPool(thrown)} to reach each TN`}
          across="TN"
          series={[
            {
              label: 'The chance to reach it',
              points: range(0, last).map((each) => [each, totals.atLeast(each)]),
            },
          ]}
          rule={{ x: tn, label: `TN ${tn}` }}
          table={[
            ['TN', 'Chance'],
            ...range(1, last / 5).map((step) => [`${5 * step}`, percent(totals.atLeast(5 * step), 2)]),
          ]}
        />
        <div>
          <TextField
            label="Type or paste a roll"
            hint="6k3e, 7k4 TN 25, or 5d10o10k2"
            longest={60}
            value={typed}
            onChange={(text) => change({ typed: text, ...settingsFor(text).settings })}
          />
          <Trouble text={fault} />
          <div class="steppers">
            {(Object.keys(NUMBERS) as Key[]).map((key) => (
              <Stepper key={key} {...NUMBERS[key]} value={read(key)} onChange={(value) => set(key, value)} />
            ))}
          </div>
          <Tick
            label="Tens explode"
            value={behaviour.explodes !== null}
            onChange={(on) => set('explodes', on)}
          />
          <Tick
            label="Nines explode too"
            value={behaviour.explodes === 9}
            onChange={(on) => set('explodes', on ? 9 : true)}
          />
          <Tick
            label="Keep the lowest"
            detail="As in sparring"
            value={behaviour.keepsLowest === true}
            onChange={(on) => set('lowest', on)}
          />
          <Tick
            label="Emphasis"
            detail="Each 1 is rerolled once"
            value={behaviour.emphasis}
            onChange={(on) => set('emphasis', on)}
          />
          <RulesChoice
            brief
            agreed={{ ...USUAL, rules: rules.id }}
            onChange={(next) => set('rules', next.rules)}
          />
        </div>
      </div>
    </Page>
  );
}
