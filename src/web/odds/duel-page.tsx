import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { ifUndecidedForOdds } from '../../analysis/matchup.ts';
import { other, pair, SEATS, type Seat } from '../../game/seat.ts';
import { rulesNamed } from '../../rules/index.ts';
import type { FormSheet } from '../duelists/draft.ts';
import { NamedRulesChoice } from '../duelists/named-rules.tsx';
import { type ListedDuelist, rulesFollowing, usualDuelists } from '../duelists/roster.ts';
import {
  ArmorChoice,
  IfUndecidedChoice,
  OptionsChoice,
  RulesChoice,
  StartChoice,
  setupOf,
  TermsChoice,
} from '../duelists/terms.tsx';
import { UnderWay } from '../solver/under-way.tsx';
import { OutcomeBar } from '../ui/charts.tsx';
import { Button } from '../ui/controls.tsx';
import { Page, Trouble, Working } from '../ui/page.tsx';
import { isMistyped, MISTYPED } from '../ui/stepper.tsx';
import { Answer, Changes, Stakes } from './answer.tsx';
import { DuelistCard } from './duelist-card.tsx';
import {
  chosen,
  linkFor,
  ODDS_TABS,
  type OddsDuelist,
  sheetTried,
  useLinked,
  withChanges,
} from './linked.ts';
import { useSolved } from './solved.ts';
import { TrainPanel } from './train.tsx';
import { TunePanel } from './tune.tsx';

export function OddsPage(): JSX.Element {
  const { agreed, duelists, setAgreed, setDuelists } = useLinked((usual) => usualDuelists(usual).slice(0, 2));
  const rules = rulesNamed(agreed.rules);
  const tried = pair(
    (seat): OddsDuelist =>
      duelists[SEATS.indexOf(seat)] ?? usualDuelists(rules)[SEATS.indexOf(seat)] ?? { sheet: { name: '' } },
  );
  const sheets = pair((seat) => sheetTried(rules, tried[seat]));
  const request = { ...setupOf(agreed), sheets };
  const { solved: answer, sequels, changes } = useSolved(request);
  const solved = isMistyped.value ? { error: MISTYPED, pending: false, value: undefined } : answer;

  // Tune waits for the first answer, so that the page draws sooner, and then stays, to keep its results.
  const hasAnswered = useRef(false);
  hasAnswered.current ||= !answer.pending;

  const terms = { agreed, brief: true, onChange: setAgreed };
  const change = (seat: Seat, more: FormSheet): void =>
    setDuelists(Object.values({ ...tried, [seat]: withChanges(rules, tried[seat], more) }));
  const choose = (seat: Seat, duelist: ListedDuelist): void => {
    const next = rulesFollowing(rules, duelist.sheet, seat === 'b' ? sheets.a : undefined);
    const [usual = duelist] = usualDuelists(next).filter(({ id }) => id !== duelist.id);
    const opponent = next.game === rules.game ? tried[other(seat)] : chosen(usual);
    setDuelists(
      SEATS.map((each) => (each === seat ? chosen(duelist) : opponent)),
      next.id,
    );
  };
  const { sheets: _, ...conditions } = request;
  const search = {
    sheet: sheets.a,
    foes: [sheets.b],
    conditions,
    onTry: (sheet: object) => change('a', { ...sheet }),
  };

  return (
    <Page title="The odds of a duel" tabs={ODDS_TABS} wide>
      <div class="summary tall" aria-busy={solved.pending}>
        <Trouble text={solved.error} />
        {!solved.value && solved.pending && <Working>Working out the odds…</Working>}
        {solved.value && (
          <OutcomeBar
            chances={solved.value}
            labels={[`${solved.value.names.a} wins`, 'Draw', `${solved.value.names.b} wins`]}
          />
        )}
        {solved.value && <Stakes solved={solved.value} />}
      </div>
      <div class="columns">
        <div>
          <NamedRulesChoice {...terms} />
          <div class="columns tight">
            <RulesChoice {...terms} />
            <TermsChoice {...terms} />
          </div>
          <div class="columns tight">
            {SEATS.map((seat) => (
              <DuelistCard
                key={seat}
                label={seat === 'a' ? 'This duelist' : 'Against'}
                title={`Duelist ${seat.toUpperCase()}`}
                {...{ rules, options: request.options, armored: agreed.armored, sheet: sheets[seat] }}
                onChoose={(duelist) => choose(seat, duelist)}
                onChange={(more) => change(seat, more)}
              />
            ))}
          </div>
          <Button kind="quiet" onClick={() => setDuelists([tried.b, tried.a])}>
            Swap the duelists
          </Button>
          <StartChoice {...terms} />
          <IfUndecidedChoice {...terms} usual={ifUndecidedForOdds(agreed.terms)} />
          <ArmorChoice {...terms} />
          <OptionsChoice {...terms} />
        </div>
        <div class="answer">
          {solved.value && (
            <Answer
              solved={solved.value}
              sequels={sequels}
              path={`odds?${new URLSearchParams(linkFor(agreed, [sheets.a, sheets.b]))}`}
            />
          )}
          {hasAnswered.current && <TunePanel {...search} />}
          {hasAnswered.current && <TrainPanel {...search} />}
          {solved.value && changes && <h2>What one more rank would buy</h2>}
          {solved.value && changes && <UnderWay job={changes}>Working out what each rank is worth…</UnderWay>}
          {solved.value && changes?.value && <Changes solved={solved.value} changes={changes.value} />}
        </div>
      </div>
    </Page>
  );
}
