import type { JSX } from 'preact';
import { range } from '../../common/lists.ts';
import { percent } from '../../common/words.ts';
import { keepingToReach } from '../../dice/keeping.ts';
import { poolInWords } from '../../dice/symbols.ts';
import { RulesChoice, USUAL } from '../duelists/terms.tsx';
import { route } from '../route.ts';
import { Figures } from '../ui/charts.tsx';
import { Tick } from '../ui/controls.tsx';
import { Page } from '../ui/page.tsx';
import { isMistyped, MISTYPED, Stepper } from '../ui/stepper.tsx';
import { ODDS_TABS } from './linked.ts';

const NUMBERS = {
  ring: { label: 'Ring dice', min: 1, max: 7, usual: 3 },
  skill: { label: 'Skill dice', min: 0, max: 6, usual: 2 },
  successes: { label: 'TN', min: 1, max: 8, usual: 2 },
};

type Key = keyof typeof NUMBERS;

export function SymbolDicePage({
  rules,
  set,
}: {
  rules: string;
  set(key: string, value: unknown): void;
}): JSX.Element {
  const { query } = route.value;
  const read = (key: Key): number => {
    const { min, max, usual } = NUMBERS[key];
    const value = Number(query.get(key) ?? usual);
    return Number.isInteger(value) && value >= min && value <= max ? value : usual;
  };
  const [pool, tn, isBarred] = [
    { ring: read('ring'), skill: read('skill') },
    read('successes'),
    query.get('compromised') === 'true',
  ];
  const rows = range(1, NUMBERS.successes.max).map((each) => keepingToReach(each, isBarred).expected(pool));
  const { chance = 0, strife = 0 } = rows[tn - 1] ?? {};
  return (
    <Page title="The odds of a roll" tabs={ODDS_TABS} wide>
      <p class="headline" role="status">
        {isMistyped.value ? (
          MISTYPED
        ) : (
          <>
            With <b>{poolInWords(pool)}</b>, TN {tn} is reached in <b>{percent(chance, 2)}</b> of rolls, for{' '}
            {strife.toFixed(2)} strife on average.
          </>
        )}
      </p>
      <div class="columns">
        <div>
          <div class="steppers">
            {(Object.keys(NUMBERS) as Key[]).map((key) => (
              <Stepper key={key} {...NUMBERS[key]} value={read(key)} onChange={(value) => set(key, value)} />
            ))}
          </div>
          <Tick
            label="Compromised"
            detail="No die that shows strife is kept"
            value={isBarred}
            onChange={(on) => set('compromised', on)}
          />
          <RulesChoice brief agreed={{ ...USUAL, rules }} onChange={(next) => set('rules', next.rules)} />
        </div>
        <Figures
          caption="The chance to reach each TN, and the strife that is kept on the way"
          rows={[
            ['TN', 'Chance', 'Strife'],
            ...rows.map((row, at) => [`${at + 1}`, percent(row.chance, 2), row.strife.toFixed(2)]),
          ]}
        />
      </div>
    </Page>
  );
}
