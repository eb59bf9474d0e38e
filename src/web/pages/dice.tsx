import type { JSX } from 'preact';
import { range } from '../../common/lists.ts';
import { capitalised, percent } from '../../common/words.ts';
import { distributionOf } from '../../dice/distribution.ts';
import { formatPool, limitPool, pool } from '../../dice/pool.ts';
import { explainLimit } from '../../game/roll.ts';
import { HIGHEST_TN } from '../../referee/ruling.ts';
import { rulesNamed } from '../../rules/index.ts';
import { RulesChoice } from '../duelists/terms.tsx';
import { route, setQuery } from '../route.ts';
import { Chart } from '../ui/charts.tsx';
import { Tick } from '../ui/controls.tsx';
import { Page } from '../ui/page.tsx';
import { Stepper } from '../ui/stepper.tsx';
import { linkedTerms, ODDS_TABS } from './linked.ts';

const NUMBERS = {
  rolled: { label: 'Dice rolled', min: 1, max: 30, usual: 5 },
  kept: { label: 'Dice kept', min: 1, max: 30, usual: 3 },
  flat: { label: 'Bonus', min: -50, max: 100, usual: 0 },
  tn: { label: 'TN', min: 0, max: HIGHEST_TN, usual: 25, step: 5 },
};

type Key = keyof typeof NUMBERS;

export function DicePage(): JSX.Element {
  const { query } = route.value;
  const agreed = linkedTerms();
  const set = (key: string, value: unknown): void =>
    setQuery({ rules: agreed.rules, ...Object.fromEntries(query), [key]: `${value}` });
  const read = (key: Key): number => {
    const { min, max, usual } = NUMBERS[key];
    const value = Number(query.get(key) ?? usual);
    return Number.isInteger(value) && value >= min && value <= max ? value : usual;
  };
  const [tn, emphasis, explodes] = [
    read('tn'),
    query.get('emphasis') === 'true',
    query.get('explodes') !== 'false',
  ];
  const asked = pool(read('rolled'), read('kept'), read('flat'));
  const thrown = limitPool(asked, rulesNamed(agreed.rules).game.tenDice);
  const totals = distributionOf({ pool: thrown, explodes: explodes ? 10 : null, emphasis });
  const last =
    5 *
    Math.ceil(
      Math.max(10, tn, totals.chances.findLastIndex((_, total) => totals.atLeast(total) > 0.003) + 1) / 5,
    );
  const limit = explainLimit(asked, thrown);
  return (
    <Page title="The odds of a roll" tabs={ODDS_TABS} wide>
      <p class="headline" role="status">
        <b>{formatPool(thrown)}</b> reaches TN {tn} in <b>{percent(totals.atLeast(tn), 2)}</b> of rolls, and
        averages {totals.mean.toFixed(2)}. {limit && `${capitalised(limit)}.`}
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
          <div class="steppers">
            {(Object.keys(NUMBERS) as Key[]).map((key) => (
              <Stepper key={key} {...NUMBERS[key]} value={read(key)} onChange={(value) => set(key, value)} />
            ))}
          </div>
          <Tick label="Tens explode" value={explodes} onChange={(on) => set('explodes', on)} />
          <Tick
            label="Emphasis"
            detail="Each 1 is rerolled once"
            value={emphasis}
            onChange={(on) => set('emphasis', on)}
          />
          <RulesChoice brief agreed={agreed} onChange={({ rules }) => set('rules', rules)} />
        </div>
      </div>
    </Page>
  );
}
