import type { JSX } from 'preact';
import type { Forecast, Sequels } from '../../analysis/odds/forecast.ts';
import type { WhatIf } from '../../analysis/odds/what-if.ts';
import { percent } from '../../common/words.ts';
import { SEATS } from '../../game/seat.ts';
import {
  betterChoice,
  effectsCounted,
  effectWorths,
  estimates,
  headline,
  ifTheyGoOn,
  margin,
  smallPrint,
} from '../../text/odds.ts';
import { Chart, Figures } from '../ui/charts.tsx';
import { Opens } from '../ui/dialog.tsx';
import { Copyable } from '../ui/files.tsx';
import { Lines } from '../ui/page.tsx';
import { PageLink } from '../ui/page-link.tsx';

/** What must be seen beside the bar, however small the screen. It is always two lines, so that nothing below jumps. */
export function Stakes({ solved }: { solved: Forecast }): JSX.Element {
  const { names, dying, exact, error, isFinal, caveats } = solved;
  const estimate = isFinal ? `The final estimate, good to ±${margin(error)}.` : 'Rough figures. Refining…';
  return (
    <div class="stakes small">
      <p>Dies: {SEATS.map((seat) => `${names[seat]} ${percent(dying[seat], 1)}`).join(', ')}.</p>
      <p class="muted" role="status">
        {exact
          ? caveats.length
            ? 'Exact, but leaves out effects named below.'
            : 'These figures are exact.'
          : estimate}
      </p>
    </div>
  );
}

export function Answer({
  solved,
  sequels,
  path,
}: {
  solved: Forecast;
  sequels?: Sequels | null;
  path: string;
}): JSX.Element {
  const { names, ladder } = solved;
  const call = ladder.find(({ best }) => best === 'strike');
  return (
    <>
      <p class="headline" role="status">
        {headline(solved, 'names')}
      </p>
      <Lines class="small" lines={[...effectsCounted(solved), ...solved.setAside]} />
      {sequels && <Lines lines={ifTheyGoOn(solved, sequels)} />}
      <Opens label="Share these odds">
        {() => (
          <>
            <h3>The answer, in one line</h3>
            <Copyable label="the answer in one line" rows={3} text={headline(solved, 'names')} />
            <PageLink title="A link to this page" label="the link to this page" path={path}>
              <p class="muted">The link holds both duelists' numbers.</p>
            </PageLink>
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
          rule={{ x: call.tn, label: `Best play calls Strike at ${call.tn}` }}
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
      <details>
        <summary>What the figures take for granted</summary>
        <p class="muted small">{smallPrint(solved.exact, solved)}</p>
      </details>
    </>
  );
}

export function Changes({
  solved: { names },
  changes: { ranks, options, effects, exact, error },
}: {
  solved: Forecast;
  changes: WhatIf;
}): JSX.Element {
  const gains = ranks.map(({ label, gain }) => [
    label,
    ...SEATS.map((seat) => (gain[seat] === null ? 'at most' : margin(gain[seat], true))),
  ]);
  const outcomes = options.map((each) => [
    `${each.added ? 'With' : 'Without'} ${each.label}`,
    ...[each.win, each.draw, each.loss].map((chance) => percent(chance, 1)),
  ]);
  return (
    <div class="what-if">
      {!exact && <p class="muted small">These are {estimates(error)}.</p>}
      <Figures
        caption="What one more rank adds to the score"
        rows={[['Adds to the score of', names.a, names.b], ...gains]}
      />
      {effects.length > 0 && <h2>What each effect is worth here</h2>}
      {effects.length > 0 && (
        <Figures
          caption="What each effect adds to its owner's score"
          rows={[
            ['Effect', 'Adds'],
            ...effectWorths(names, effects).map(([name, label, worth = '']) => [`${name}: ${label}`, worth]),
          ]}
        />
      )}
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
