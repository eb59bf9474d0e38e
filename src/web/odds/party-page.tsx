import type { JSX } from 'preact';
import { ifUndecidedForOdds } from '../../analysis/matchup.ts';
import type { Forecast } from '../../analysis/odds/forecast.ts';
import { percent } from '../../common/words.ts';
import type { RuleSet } from '../../game/rule-set.ts';
import type { Sheet } from '../../game/sheet.ts';
import { rulesNamed } from '../../rules/index.ts';
import { margin, smallPrint } from '../../text/odds.ts';
import type { FormSheet } from '../duelists/draft.ts';
import { NamedRulesChoice } from '../duelists/named-rules.tsx';
import {
  isSame,
  type ListedDuelist,
  latest,
  listFor,
  readyMade,
  rulesFollowing,
} from '../duelists/roster.ts';
import {
  ArmorChoice,
  IfUndecidedChoice,
  OptionsChoice,
  RulesChoice,
  StartChoice,
  setupOf,
  TermsChoice,
} from '../duelists/terms.tsx';
import { nameInList } from '../duelists/words.ts';
import { workers } from '../solver/client.ts';
import { useJob } from '../solver/job.ts';
import { Figures } from '../ui/charts.tsx';
import { Tick } from '../ui/controls.tsx';
import { Lines, Page, Trouble } from '../ui/page.tsx';
import { isMistyped, MISTYPED } from '../ui/stepper.tsx';
import { DuelistCard } from './duelist-card.tsx';
import { chosen, ODDS_TABS, type OddsDuelist, useLinked, withChanges } from './linked.ts';
import { TrainPanel } from './train.tsx';
import { TunePanel } from './tune.tsx';

const USUAL_PARTY = 4;

/** From the side of the player's character. A column that says nothing of anyone is left out. */
const COLUMNS: readonly { label: string; cell(odds: Forecast): string; isShown?(odds: Forecast): boolean }[] =
  [
    { label: 'Wins', cell: ({ loss }) => percent(loss) },
    { label: 'Draws', cell: ({ draw }) => percent(draw), isShown: ({ draw }) => draw >= 0.005 },
    { label: 'Dies', cell: ({ kills }) => percent(kills) },
    { label: 'Kills', cell: ({ dies }) => percent(dies), isShown: ({ dies }) => dies >= 0.005 },
    {
      label: 'Error',
      cell: ({ error, isFinal }) => `±${margin(error)}${isFinal ? '' : '…'}`,
      isShown: ({ exact }) => !exact,
    },
  ];

/** The latest of the roster's duelists against the rest of them, or else the ready-made. */
function usualCast(rules: RuleSet): ListedDuelist[] {
  const own = latest().filter(({ sheet }) => rulesFollowing(rules, sheet) === rules);
  return (own.length > 1 ? own : [...own, ...readyMade(rules).toReversed()]).slice(0, 1 + USUAL_PARTY);
}

export function PartyPage(): JSX.Element {
  const { agreed, duelists, sheets, setAgreed, setDuelists } = useLinked(usualCast);
  const rules = rulesNamed(agreed.rules);
  const [villain = { sheet: { name: '' } }, ...members] = duelists;
  const [sheet = villain.sheet, ...party] = sheets;
  const conditions = setupOf(agreed);
  const job = useJob<Forecast[]>(
    JSON.stringify([sheets, conditions]),
    workers.slow,
    party.length ? (solver, ...helping) => solver.party(sheet, party, conditions, ...helping) : undefined,
  );
  const solved = (!isMistyped.value && job.value) || [];
  const change = (more: FormSheet): void => setDuelists([withChanges(rules, villain, more), ...members]);
  const besides = (one: Sheet, all: readonly OddsDuelist[]): OddsDuelist[] =>
    all.filter((each) => !isSame(each.sheet, one));
  const choose = (duelist: ListedDuelist): void => {
    const next = rulesFollowing(rules, duelist.sheet);
    const others = next.game === rules.game ? members : usualCast(next).map(chosen);
    setDuelists([chosen(duelist), ...besides(duelist.sheet, others)], next.id);
  };
  const listed = listFor(rules).map(chosen);
  const candidates = besides(sheet, [
    ...members.filter((each) => besides(each.sheet, listed).length === listed.length),
    ...listed,
  ]);
  const figures = party.map(({ name }) => solved.find(({ setup }) => setup.sheets.b.name === name));
  const columns = COLUMNS.filter(({ isShown }) => !isShown || solved.some(isShown));
  const rows = [
    [`Against ${sheet.name}`, ...columns.map(({ label }) => label)],
    ...party.map(({ name }, at) => [
      name,
      ...columns.map(({ cell }) => (figures[at] ? cell(figures[at]) : '…')),
    ]),
  ];
  const terms = { agreed, brief: true, onChange: setAgreed };
  const search = { sheet, foes: party, conditions, onTry: (tried: Sheet) => change({ ...tried }) };
  return (
    <Page title="Villain and party" tabs={ODDS_TABS} wide>
      <div class="summary party" aria-busy={job.pending}>
        <Trouble text={isMistyped.value ? MISTYPED : job.error} />
        <Figures caption={`Each one's chances against ${sheet.name}`} rows={rows} />
        {!party.length && <p>Tick the party below.</p>}
      </div>
      <div class="columns">
        <div>
          <div class="columns tight">
            <RulesChoice {...terms} />
            <TermsChoice {...terms} />
          </div>
          <DuelistCard
            label="The villain"
            title="The one who faces them all"
            {...{ rules, sheet, options: conditions.options, armored: agreed.armored }}
            onChoose={choose}
            onChange={change}
          />
          <fieldset>
            <legend>The party</legend>
            {candidates.map((each) => {
              const others = besides(each.sheet, members);
              return (
                <Tick
                  key={each.sheet.name}
                  label={nameInList(each.sheet)}
                  value={others.length < members.length}
                  onChange={(isIn) => setDuelists([villain, ...others, ...(isIn ? [each] : [])])}
                />
              );
            })}
          </fieldset>
          <NamedRulesChoice {...terms} />
          <StartChoice {...terms} />
          <IfUndecidedChoice {...terms} usual={ifUndecidedForOdds(agreed.terms)} />
          <ArmorChoice {...terms} />
          <OptionsChoice {...terms} />
        </div>
        <div>
          <Lines
            class="small"
            lines={[...new Set(solved.flatMap(({ caveats, setAside }) => [...caveats, ...setAside]))]}
          />
          {party.length > 0 && <TunePanel {...search} />}
          {party.length > 0 && <TrainPanel {...search} />}
          {solved[0] && (
            <details>
              <summary>What the figures take for granted</summary>
              <p class="muted small">
                Each fights {sheet.name} alone, and both start as on their sheets.{' '}
                {smallPrint(
                  solved.every(({ exact }) => exact),
                  solved[0],
                )}
              </p>
            </details>
          )}
        </div>
      </div>
    </Page>
  );
}
