import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { Tournament } from '../../analysis/court/tournament.ts';
import { range } from '../../common/lists.ts';
import { percent } from '../../common/words.ts';
import { secureRandom } from '../../dice/random.ts';
import { ruleSetsFor } from '../../referee/setup.ts';
import { rulesNamed } from '../../rules/index.ts';
import { boutInWords, nameIn } from '../../text/bouts.ts';
import { exactnessOf } from '../../text/odds.ts';
import { ImportDuelists } from '../duelists/import.tsx';
import { listFor, readyMade } from '../duelists/roster.ts';
import { ArmorChoice, OptionsChoice, RulesChoice, setupOf, TermsChoice } from '../duelists/terms.tsx';
import { notify } from '../notices.ts';
import { route, setQuery } from '../route.ts';
import { workers } from '../solver/client.ts';
import { useJob } from '../solver/job.ts';
import { UnderWay } from '../solver/under-way.tsx';
import { Figures } from '../ui/charts.tsx';
import { Button, SomeOf } from '../ui/controls.tsx';
import { useAsync } from '../ui/hooks.ts';
import { Lines, Page } from '../ui/page.tsx';
import { chosen, linkFor, ODDS_TABS, type OddsDuelist, sheetTried, useLinked } from './linked.ts';

export function TournamentPage(): JSX.Element {
  const { agreed, duelists, sheets, setAgreed, setDuelists } = useLinked((usual) =>
    readyMade(usual)
      .filter(({ sheet }) => !sheet.dead)
      .reverse(),
  );
  const rules = rulesNamed(agreed.rules);
  const conditions = { ...setupOf(agreed), undecided: undefined, from: undefined };
  const solved = useJob<Tournament>(
    JSON.stringify([sheets, conditions]),
    workers.slow,
    sheets.length < 2
      ? undefined
      : (solver, ...helping) => solver.tournament([...sheets], conditions, ...helping),
  );

  const terms = { agreed, brief: true, onChange: setAgreed };
  // An entrant who came only by link stays in the list when unticked.
  const seen = useRef(new Map<string, OddsDuelist>()).current;
  for (const duelist of duelists.filter(({ id }) => !id)) seen.set(duelist.sheet.name, duelist);
  const fromLink = [...seen.values()].filter(({ sheet }) => ruleSetsFor(sheet).includes(rules));
  const byName = (all: readonly OddsDuelist[]): Map<string, OddsDuelist> =>
    new Map(all.map((each) => [sheetTried(rules, each).name, each]));
  const known = byName([
    ...listFor(rules)
      .filter(({ sheet }) => !sheet.dead)
      .map(chosen),
    ...fromLink,
    ...duelists,
  ]);
  const names = sheets.map(({ name }) => name);
  const admit = (ids: string[]): void => {
    const added = ids.flatMap((id) => listFor(rules).find((each) => each.id === id) ?? []).map(chosen);
    if (added.length < ids.length)
      notify(`Only sheets for ${rules.game.name} were entered. The others are in your roster.`);
    setDuelists([...byName([...duelists, ...added]).values()]);
  };
  return (
    <Page title="A tournament" tabs={ODDS_TABS} wide>
      <div class="summary">
        {sheets.length < 2 ? (
          <p>Choose at least two entrants.</p>
        ) : (
          <UnderWay job={solved}>Solving every pairing…</UnderWay>
        )}
        {solved.value && <Favourite field={solved.value} soFar={solved.pending} />}
      </div>
      <div class="columns">
        <div>
          <SomeOf
            label="Entrants, seeded in the order that you tick them"
            value={names}
            items={[...known.keys()].map((name) => ({
              value: name,
              label: names.includes(name) ? `${name} (${names.indexOf(name) + 1})` : name,
            }))}
            onChange={(ticked) => setDuelists(ticked.flatMap((name) => known.get(name) ?? []))}
          />
          <div class="buttons">
            <ImportDuelists onAdded={admit} />
            <Button disabled={!sheets.length} onClick={() => setDuelists([])}>
              Untick all
            </Button>
          </div>
        </div>
        <div>
          <RulesChoice {...terms} />
          <TermsChoice {...terms} />
          <ArmorChoice {...terms} />
          <OptionsChoice {...terms} />
        </div>
      </div>
      <p class="muted">
        This page forecasts a knock-out. To hold one, bout by bout, start{' '}
        <a href="#/new-tournament">a new tournament</a>.
      </p>
      <div class="answer">
        {solved.value && !solved.pending && <Solved field={solved.value} link={linkFor(agreed, sheets)} />}
      </div>
    </Page>
  );
}

function Favourite({ field, soFar }: { field: Tournament; soFar: boolean }): JSX.Element {
  const titles = field.reach.map((reach) => reach.at(-1) ?? 0);
  const best = Math.max(...titles);
  return (
    <p class="note-line">
      <span role="status">
        The favourite {field.unfinished ? 'so far ' : ''}is <b>{nameIn(field, titles.indexOf(best))}</b>, with{' '}
        {percent(best)}.
      </span>
      {!soFar && (
        <Button onClick={() => document.querySelector('.bracket')?.scrollIntoView()}>See the bracket</Button>
      )}
    </p>
  );
}

function Solved({ field, link }: { field: Tournament; link: Record<string, string> }): JSX.Element {
  const seed = route.value.query.get('seed');
  const played = useAsync(seed, async (signal) =>
    seed ? workers.slow.run((solver) => solver.playOut(field, Number(seed)), signal) : null,
  ).value;
  return (
    <>
      {field.unfinished && <p class="note-line">{field.unfinished}</p>}
      <Bracket field={field} />
      <p class="muted small">Each place shows who is likeliest to hold it, and how likely that is.</p>
      <div class="columns">
        <div>
          <h2>Each entrant's chances</h2>
          <Figures
            caption="Each entrant's chance to reach each round"
            rows={[
              ['Entrant', ...field.stages.slice(1)],
              ...field.reach.map((reach, at) => [
                `${at + 1}. ${nameIn(field, at)}`,
                ...reach.slice(1).map((chance) => percent(chance, 1)),
              ]),
            ]}
          />
        </div>
        <div>
          <h2>The likeliest finals</h2>
          <Figures
            caption="The likeliest finals"
            rows={[
              ['Final', 'Chance'],
              ...field.finals.map(({ between, chance }) => [
                between.map((entrant) => nameIn(field, entrant)).join(' and '),
                percent(chance, 1),
              ]),
            ]}
          />
        </div>
      </div>
      <Button onClick={() => setQuery({ ...link, seed: `${Math.floor(secureRandom() * 1e9)}` })}>
        {seed ? 'Play it out again' : 'Play one out'}
      </Button>
      <div role="status">
        {played?.map((round, at) => (
          <Lines
            key={at}
            class="sheet"
            lines={[field.stages[at] ?? '', ...round.map((bout) => boutInWords(field, bout))]}
          />
        ))}
      </div>
      <Lines
        class="muted small"
        lines={[
          `${field.exact ? `These figures are ${exactnessOf(field)}.` : 'These figures are estimates.'} ${field.assumed.join(' ')}`,
          ...field.caveats,
        ]}
      />
    </>
  );
}

function Bracket({ field }: { field: Tournament }): JSX.Element {
  const { draw, stages, reach } = field;
  const place = (stage: number, index: number): JSX.Element => {
    const chance = (entrant: number): number => reach[entrant]?.[stage] ?? 0;
    const entrants = draw
      .slice(index * 2 ** stage, (index + 1) * 2 ** stage)
      .flatMap((entrant) => entrant ?? []);
    const [likeliest] = entrants.sort((x, y) => chance(y) - chance(x));
    return (
      <li key={index}>
        <span>
          {likeliest === undefined ? <i>bye</i> : nameIn(field, likeliest)}{' '}
          {likeliest !== undefined && stage > 0 && <b>{percent(chance(likeliest))}</b>}
        </span>
      </li>
    );
  };
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a bracket that scrolls must be reachable by keyboard
    <section class="bracket" tabIndex={0} aria-label="The bracket">
      {stages.map((name, stage) => (
        <div key={name}>
          <h2>{name}</h2>
          <ol>{range(0, draw.length / 2 ** stage - 1).map((index) => place(stage, index))}</ol>
        </div>
      ))}
    </section>
  );
}
