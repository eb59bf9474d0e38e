import type { JSX } from 'preact';
import type { Forecast } from '../../analysis/forecast.ts';
import { ifUndecidedForOdds } from '../../analysis/matchup.ts';
import type { WhatIf } from '../../analysis/what-if.ts';
import { percent } from '../../common/words.ts';
import { pair, SEATS, type Seat } from '../../game/seat.ts';
import { type Sheet, withStat } from '../../game/sheet.ts';
import { rulesNamed } from '../../rules/index.ts';
import { betterChoice, headline, points } from '../../text/odds.ts';
import { changed, type Draft, statsUsed } from '../duelists/draft.ts';
import { Armor, Numbers } from '../duelists/form.tsx';
import { listFor, readyMade } from '../duelists/roster.ts';
import {
  type Agreed,
  ArmorChoice,
  IfUndecidedChoice,
  OptionsChoice,
  RulesChoice,
  setupOf,
  TermsChoice,
} from '../duelists/terms.tsx';
import { differences } from '../duelists/words.ts';
import { setQuery } from '../route.ts';
import { lanes } from '../solver/client.ts';
import { Chart, Figures, OutcomeBar } from '../ui/charts.tsx';
import { Select } from '../ui/controls.tsx';
import { Opens } from '../ui/dialog.tsx';
import { Copyable } from '../ui/files.tsx';
import { useAsync } from '../ui/hooks.ts';
import { Lines, Page, Trouble, Working } from '../ui/page.tsx';
import { linkAfter, linkedSheets, linkedTerms, linkFor, ODDS_TABS } from './linked.ts';

export function OddsPage(): JSX.Element {
  const agreed = linkedTerms();
  const rules = rulesNamed(agreed.rules);
  const listed = listFor(rules);
  const linked = linkedSheets(rules);
  const sheets = pair(
    (seat): Sheet =>
      linked?.[SEATS.indexOf(seat)] ?? readyMade(rules)[seat === 'a' ? 1 : 2]?.sheet ?? { name: '' },
  );
  const request = { ...setupOf(agreed), sheets };
  const key = JSON.stringify(request);
  const solved = useAsync(key, (unwanted) => lanes.odds.run((solver) => solver.forecast(request), unwanted));
  const changes = useAsync(key, (unwanted) => lanes.slow.run((solver) => solver.whatIf(request), unwanted));

  const terms = {
    agreed,
    brief: true,
    onChange: (next: Agreed) => setQuery(linkAfter(agreed, next, [sheets.a, sheets.b])),
  };
  const setSheet = (seat: Seat, sheet: object): void =>
    setQuery(
      linkFor(
        agreed,
        SEATS.map((each) => (each === seat ? sheet : sheets[each])),
      ),
    );
  const stats = statsUsed(rules, request.options, 'trait', 'skill', 'rank', 'points', 'wounds');
  const idOf = (sheet: Sheet): string | undefined =>
    listed.find(
      (each) => each.sheet.name === sheet.name && !differences({ sheet: each.sheet }, { sheet }).length,
    )?.id;
  const step = (seat: Seat, change: Draft): void => {
    for (const [stat, value] of Object.entries(change))
      setSheet(seat, withStat(rules.game, sheets[seat], stat, Number(value)));
  };

  return (
    <Page title="The odds of a duel" tabs={ODDS_TABS} wide>
      <div class="summary" aria-busy={solved.pending}>
        <Trouble text={solved.error} />
        {solved.pending && <Working>Working out the odds…</Working>}
        {solved.value && (
          <OutcomeBar
            chances={solved.value}
            labels={[`${solved.value.names.a} wins`, 'Draw', `${solved.value.names.b} wins`]}
          />
        )}
      </div>
      <div class="columns">
        <div>
          <div class="columns tight">
            <RulesChoice {...terms} />
            <TermsChoice {...terms} />
          </div>
          <div class="columns tight">
            {SEATS.map((seat) => (
              <section key={seat} class="card slim" aria-label={`Duelist ${seat.toUpperCase()}`}>
                <Select
                  label={seat === 'a' ? 'This duelist' : 'Against'}
                  value={idOf(sheets[seat]) ?? ''}
                  items={[
                    ...(idOf(sheets[seat]) ? [] : [{ value: '', label: `${sheets[seat].name}, as below` }]),
                    ...listed.map(({ id, sheet }) => ({ value: id, label: sheet.name })),
                  ]}
                  onChange={(id) =>
                    setSheet(seat, listed.find((each) => each.id === id)?.sheet ?? sheets[seat])
                  }
                />
                <Numbers
                  of={sheets[seat].name}
                  stats={stats}
                  draft={{ ...sheets[seat] }}
                  onChange={(change) => step(seat, change)}
                />
                {agreed.armored && (
                  <Armor
                    of={sheets[seat].name}
                    game={rules.game}
                    draft={{ ...sheets[seat] }}
                    onChange={(change) => setSheet(seat, changed({ ...sheets[seat] }, change))}
                  />
                )}
              </section>
            ))}
          </div>
          <IfUndecidedChoice {...terms} usual={ifUndecidedForOdds(agreed.terms)} />
          <ArmorChoice {...terms} />
          <OptionsChoice {...terms} />
        </div>
        <div class="answer">
          {solved.value && (
            <Answer
              solved={solved.value}
              link={`${location.origin}${location.pathname}#/odds?${new URLSearchParams(linkFor(agreed, [sheets.a, sheets.b]))}`}
            />
          )}
          {solved.value && changes.pending && <Working>Working out what each rank is worth…</Working>}
          {solved.value && changes.value && <Changes solved={solved.value} changes={changes.value} />}
        </div>
      </div>
    </Page>
  );
}

function Answer({ solved, link }: { solved: Forecast; link: string }): JSX.Element {
  const { names, ladder, dying } = solved;
  const call = ladder.find(({ best }) => best === 'strike');
  return (
    <>
      <p class="headline" role="status">
        {headline(solved, 'names')}
      </p>
      <p>Chance of dying: {SEATS.map((seat) => `${names[seat]} ${percent(dying[seat], 1)}`).join(', ')}.</p>
      <Opens label="Share these odds">
        {() => (
          <>
            <h3>The answer, in one line</h3>
            <Copyable label="the answer in one line" rows={3} text={headline(solved, 'names')} />
            <h3>A link to this page</h3>
            <Copyable label="the link to this page" rows={3} text={link} />
            <p class="muted">The link holds both duelists' numbers.</p>
          </>
        )}
      </Opens>
      {call && <h2>When to Strike, if {names[ladder[0]?.seat ?? 'a']} goes first</h2>}
      {call && (
        <Chart
          title="Each duelist's chance to hit, by the TN at which Strike is called"
          across="TN when Strike is called"
          series={SEATS.map((seat) => ({
            label: `${names[seat]} hits`,
            points: ladder.map(({ tn, hits }) => [tn, hits[seat]]),
          }))}
          rule={{ x: call.tn, label: `Best play: ${names[call.seat]} calls Strike at ${call.tn}` }}
          table={[
            ['TN', 'To act', `${names.a} hits`, `${names.b} hits`, 'Better choice'],
            ...ladder.map((turn) => [
              `${turn.tn}`,
              names[turn.seat],
              percent(turn.hits.a),
              percent(turn.hits.b),
              betterChoice(turn),
            ]),
          ]}
        />
      )}
      {solved.outline.length > 0 && <h2>How it goes</h2>}
      <Lines class="outline" lines={solved.outline} />
      <Lines
        class="muted small"
        lines={[
          `A score is the chance to win plus half the chance to draw. ${solved.exact ? 'These figures are exact.' : 'These figures are estimates.'} ${solved.assumed.join(' ')}`,
          ...solved.caveats,
        ]}
      />
    </>
  );
}

function Changes({
  solved: { names },
  changes: { ranks, options },
}: {
  solved: Forecast;
  changes: WhatIf;
}): JSX.Element {
  const gains = ranks.map(({ label, gain }) => [
    label,
    ...SEATS.map((seat) => (gain[seat] === null ? 'at most' : points(gain[seat], true))),
  ]);
  const outcomes = options.map((each) => [
    `${each.added ? 'With' : 'Without'} ${each.label}`,
    ...[each.win, each.draw, each.loss].map((chance) => percent(chance, 1)),
  ]);
  return (
    <div class="what-if">
      <h2>What one more rank would buy</h2>
      <Figures
        caption="Points of score gained by one more rank"
        rows={[['Points of score', names.a, names.b], ...gains]}
      />
      {options.length > 0 && <h2>What each optional rule does</h2>}
      {options.length > 0 && (
        <Figures
          caption="The odds with each optional rule"
          rows={[[`For ${names.a}`, 'Win', 'Draw', 'Loss'], ...outcomes]}
        />
      )}
    </div>
  );
}
